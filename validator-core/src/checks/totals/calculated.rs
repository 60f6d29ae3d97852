//! The self-check field `calculated_total`.

use super::sum::Sum;
use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        totals::figures::{self, Figure, Lines},
    },
    exact::Exact,
    read::meaning::{Meaning::*, Meanings},
    spec::Role,
    wire::{Code, Status},
};

/// The model's own sum, against the figures that it says it added.
pub fn calculated_total(check: &mut Check, adjustments: &[Figure], lines: Option<&Lines>) {
    let Some((id, value)) = check.with_role(Role::CalculatedTotal).and_then(|id| Some((id, check.nodes[id].amount()?)))
    else {
        return;
    };
    let subtotal = check.figure(Subtotal);
    let bases: Vec<Decimal> =
        lines.map(|lines| lines.sum).into_iter().chain(subtotal.map(|subtotal| subtotal.value)).collect();
    let operands: Vec<_> = lines
        .map(|lines| lines.list)
        .into_iter()
        .chain(subtotal.iter().chain(adjustments).map(|figure| figure.id))
        .collect();
    let total = check.figure(Total);
    let has_failed = check.findings.iter().any(|finding| matches!(&*finding.rule, "total" | "lines"));
    // A sum that leaves an adjustment out is right only where the document's own total shows it to be included.
    let plain = bases.iter().filter_map(|base| figures::reachable(*base, adjustments).first().copied());
    let without_rounding = check
        .figure(Rounding)
        .into_iter()
        .flat_map(|rounding| plain.clone().filter_map(move |sum| sum.minus(rounding.value)));
    let mut reached: Vec<Decimal> = plain.clone().chain(without_rounding).collect();
    reached.extend(total.filter(|_| !has_failed && !bases.is_empty()).map(|total| total.value));
    reached.extend(bases.iter().filter(|_| has_failed).flat_map(|base| figures::reachable(*base, adjustments)));
    let sum = Sum {
        rule: "calculated_total",
        target: Figure { id, value },
        operands,
        reached,
        after: None,
        labels: Meanings::NONE,
        terms: lines.map_or(2, |lines| lines.count + 1),
    };
    if sum.reached.is_empty() {
        return;
    }
    let holds = sum.gaps().any(|gap| gap.abs() <= sum.tolerance(check));
    check.nodes[id].status = Some(if holds { Status::Derived } else { Status::NotFound });
    if !holds {
        let message = format!("{}. Add them again.", sum.relation(check));
        // Where the document contradicts itself a person gets it anyway, and a better sum would change nothing.
        let is_moot = check.findings.iter().any(|finding| finding.code == Code::SourceConflict);
        let mut raised = if is_moot {
            check.warn(Code::TotalMismatch, sum.rule, id, message)
        } else {
            check.raise(Code::TotalMismatch, sum.rule, id, message)
        };
        raised.related(&sum.operands);
    }
}
