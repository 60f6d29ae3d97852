//! Which of several printed totals is the total.

use super::sum::figure_or_printed;
use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        lookup::{Printed, Standing},
        totals::figures::{self, Figure, Lines},
    },
    exact::Exact,
    read::{
        meaning::{Meaning::*, Meanings},
        number::Number,
    },
    text::Run,
    wire::Code,
};

/// A bill may print several totals. The right one is where its arithmetic ends.
pub fn total_is_the_last_word(check: &mut Check, adjustments: &[Figure], lines: Option<&Lines>) {
    let Some(total) = check.figure(Total).filter(|total| !check.nodes[total.id].is_faulty) else { return };
    if check.standing_of(total.id).is_none_or(|standing| standing == Standing::Specific) {
        return;
    }
    let value_of = |meaning| {
        figure_or_printed(check, meaning)
            .filter(|(figure, _)| !check.nodes[figure.id].is_faulty)
            .map(|(figure, _)| figure.value)
    };
    let is_sound = |figure: &Figure| !check.nodes[figure.id].is_faulty;
    let base = check
        .figure(Subtotal)
        .map(|subtotal| subtotal.value)
        .or(lines.map(|lines| lines.sum))
        .filter(|_| adjustments.iter().all(is_sound));
    let from_parts = base
        .filter(|_| !adjustments.is_empty())
        .and_then(|base| figures::reachable(base, adjustments).first().copied());
    let from_cash = value_of(Change).zip(value_of(Paid)).and_then(|(change, paid)| paid.minus(change));
    let is_same = |other: Decimal| {
        other.minus(total.value).is_none_or(|gap| {
            gap.abs() <= check.units(total.id, 2)
                || figures::is_cash_rounding(check, other, gap)
                || figures::is_cash_rounding(check, total.value, gap)
        })
    };
    if [from_parts, from_cash].into_iter().flatten().any(is_same) {
        return;
    }
    let field = check.nodes[total.id].field;
    let place = check.nodes[total.id].place().unwrap_or_default();
    let is_a_total = |number: &&Number| {
        let senses = check.document.amount_label(number).senses;
        check.is_summary_amount(number)
            && (senses.possible.has(Total) || senses.is_empty())
            && !senses.general.has(Subtotal)
    };
    let is_withheld = |other: Decimal| {
        figures::explain(
            total.value.minus(other).unwrap_or_default(),
            &check.spare_amounts(Meanings::of(&[Adjustment, Paid, Discount]), Run::default()),
            Decimal::ZERO,
        )
        .is_some()
    };
    let is_an_operand = base == Some(total.value) || adjustments.iter().any(|figure| figure.value.abs() == total.value);
    let other = from_cash.or(from_parts.filter(|other| {
        is_an_operand
            || !is_withheld(*other) && check.standing(field, &check.nodes[total.id].hits[0]) < Standing::General
    }));
    let Some(number) = other
        .and_then(|other| check.document.numbers().equal(other).filter(|number| !number.is_zero()).find(is_a_total))
    else {
        return;
    };
    let Some((run, value)) = check.values_in(field, number.run) else { return };
    let printed = Printed { run, label: check.document.amount_label(number).run, value, standing: Standing::General };
    let message = format!(
        "{}, from {}, but the document's sums end elsewhere: {}.",
        check.claim(total.id),
        check.cite(place),
        check.prints(&printed)
    );
    check.findings.retain(|finding| finding.code != Code::SourceConflict || finding.field != field.path);
    check.raise(Code::WrongFieldPlacement, "placement", total.id, message).candidate(Some(&printed)).at([place]);
}
