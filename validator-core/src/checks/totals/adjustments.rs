//! Mistakes in a discount, a rounding or a tax that the sums alone would let pass.

use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        lookup::Printed,
        totals::figures::{self, Figure},
    },
    read::meaning::Meaning::*,
    rule::Value,
    text::Run,
    wire::Code,
};

pub fn reductions_are_positive(check: &mut Check) {
    let is_credit = [Total, Subtotal]
        .into_iter()
        .any(|meaning| check.figure(meaning).is_some_and(|figure| figure.value < Decimal::ZERO));
    for Figure { id, value } in [check.figure(Discount), check.figure(Paid)].into_iter().flatten() {
        if value < Decimal::ZERO && !is_credit && !check.nodes[id].field.is_inferred && !check.nodes[id].is_faulty {
            let message = format!(
                "{}, but it is positive when it reduces what is owed, whatever sign it is printed with.",
                check.claim(id)
            );
            check.raise(Code::InvalidFormat, "sign", id, message);
        }
    }
}

/// A cent or two the wrong way would pass for rounding itself.
pub fn rounding_has_its_sign(check: &mut Check) {
    let Some((rounding, total)) =
        check.figure(Rounding).zip(check.figure(Total)).filter(|(rounding, _)| !rounding.value.is_zero())
    else {
        return;
    };
    let mut adjustments = check.adjustments();
    adjustments.iter_mut().filter(|figure| figure.id == rounding.id).for_each(|figure| figure.value = -figure.value);
    let bases = || {
        check.figure(Subtotal).map(|subtotal| subtotal.value).into_iter().chain(check.lines().map(|lines| lines.sum))
    };
    let closes =
        |adjustments: &[Figure]| bases().any(|base| figures::reachable(base, adjustments).contains(&total.value));
    if !check.nodes[rounding.id].is_faulty && closes(&adjustments) && !closes(&check.adjustments()) {
        let (message, place) = (
            format!("{}, but it is negative only where it lowers the total.", check.claim(rounding.id)),
            check.nodes[rounding.id].place(),
        );
        check.raise(Code::TotalMismatch, "sign", rounding.id, message).related(&[total.id]).at(place);
    }
}

/// Where prices include the tax, no sum shows that a second rate was left out.
pub fn tax_has_every_rate(check: &mut Check) {
    let Some(tax) = check.figure(Tax).filter(|tax| !check.nodes[tax.id].is_faulty && !figures::closes_the_total(check))
    else {
        return;
    };
    let rate_on = |run: Run| {
        check
            .document
            .numbers()
            .within(check.text.line_around(run))
            .iter()
            .find(|number| number.is_percent)
            .map(|rate| rate.magnitude)
    };
    let node = &check.nodes[tax.id];
    let Some(own) = node
        .place()
        .and_then(rate_on)
        .filter(|_| !node.is_derivable && node.hits.iter().all(|hit| rate_on(hit.run).is_some()))
    else {
        return;
    };
    let is_other_rate = |printed: &&Printed| {
        rate_on(printed.run).is_some_and(|rate| rate != own) && printed.value != Value::Number(Decimal::ZERO)
    };
    if let Some(run) = check.printed_for(node.field).iter().find(is_other_rate).map(|printed| printed.run) {
        let message =
            format!("{}, but {} prints more tax, which that leaves out.", check.claim(tax.id), check.cite(run));
        check.raise(Code::TotalMismatch, "total", tax.id, message).at([run]);
    }
}
