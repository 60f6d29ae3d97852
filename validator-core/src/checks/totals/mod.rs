//! Do the lines, the subtotal and the totals add up, and if not, whose fault is it?
//!
//! A misread figure or a printed row with no item is the model's. Tax-inclusive lines, withholding, deposits and
//! cash rounding are nobody's. What is left, with every figure copied faithfully, is the document's.

mod adjustments;
mod calculated;
mod dropped_row;
pub mod figures;
mod last_word;
mod lines;
mod sum;

use adjustments::{reductions_are_positive, rounding_has_its_sign, tax_has_every_rate};
use calculated::calculated_total;
use last_word::total_is_the_last_word;
use lines::{lines_add_up, unpriced_item};
use rust_decimal::Decimal;
use sum::Sum;

use crate::{
    checks::{context::Check, record::NodeId, totals::figures::ADJUSTMENTS},
    exact::Exact,
    read::meaning::{Meaning::*, Meanings},
    spec::Role,
};

pub fn check(check: &mut Check) {
    if !check.spec.meanings.meets(Meanings::of(&[Total, Subtotal])) && !check.spec.has_role(Role::CalculatedTotal) {
        return;
    }
    reductions_are_positive(check);
    rounding_has_its_sign(check);
    tax_has_every_rate(check);
    let adjustments = check.adjustments();
    let lines = check.lines();
    if let Some(lines) = &lines {
        lines_add_up(check, lines, &adjustments);
    } else if let Some(list) = check.priced_list() {
        unpriced_item(check, list);
    }
    if let (Some(subtotal), Some(total)) = (check.figure(Subtotal), check.figure(Total)) {
        let operands: Vec<NodeId> = [subtotal].iter().chain(&adjustments).map(|figure| figure.id).collect();
        let reached = figures::reachable(subtotal.value, &adjustments);
        let after = check.nodes[subtotal.id].place();
        Sum { rule: "total", target: total, operands, reached, after, labels: ADJUSTMENTS, terms: 2 }
            .raise_unless_sound(check);
    }
    total_is_the_last_word(check, &adjustments, lines.as_ref());
    payment_adds_up(check);
    calculated_total(check, &adjustments, lines.as_ref());
}

fn payment_adds_up(check: &mut Check) {
    let Some(total) = check.figure(Total) else { return };
    let (paid, after) = (check.figure(Paid), check.nodes[total.id].place());
    let operands: Vec<NodeId> = [Some(total), paid].into_iter().flatten().map(|figure| figure.id).collect();
    let labels = Meanings::of(&[Paid, Adjustment, Rounding, Discount]);
    if let Some(due) = check.figure(Due) {
        // A paid invoice may still say what was payable.
        let mut reached: Vec<Decimal> =
            paid.and_then(|paid| total.value.minus(paid.value)).into_iter().chain([total.value]).collect();
        reached.extend(check.figure(Rounding).and_then(|rounding| reached[0].plus(rounding.value)));
        Sum { rule: "amount_due", target: due, operands: operands.clone(), reached, after, labels, terms: 2 }
            .raise_unless_sound(check);
    }
    if let Some((change, paid)) = check.figure(Change).zip(paid) {
        let reached: Vec<_> = paid.value.minus(total.value).into_iter().flat_map(|rest| [rest, -rest]).collect();
        let sum = Sum { rule: "change", target: change, operands, reached, after, labels, terms: 2 };
        if !sum.reached.is_empty()
            && !sum.gaps().any(|gap| {
                paid.value.minus(change.value).is_some_and(|kept| figures::is_cash_rounding(check, kept, gap))
            })
        {
            sum.raise_unless_sound(check);
        }
    }
}
