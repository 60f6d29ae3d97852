//! One sum of a bill, and whose fault it is when it fails.

use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        lookup::Printed,
        operands::{self, Purpose},
        record::{Content, NodeId},
        totals::{
            dropped_row,
            figures::{self, Figure, Part},
        },
    },
    exact::Exact,
    read::meaning::{
        Meaning::{self, *},
        Meanings,
    },
    rule::Value,
    spec::Role,
    text::Run,
    wire::{Code, Status},
};

/// A figure, and what others say that it should be.
pub struct Sum {
    pub rule: &'static str,
    pub target: Figure,
    pub operands: Vec<NodeId>,
    /// The values that the operands allow. The first is the one that a message gives, and that most documents mean.
    pub reached: Vec<Decimal>,
    /// Where the operands end. Unlabelled amounts from there to the target may go into the sum.
    pub after: Option<Run>,
    pub labels: Meanings,
    /// How many roundings lie behind it.
    pub terms: usize,
}

impl Sum {
    pub fn gaps(&self) -> impl Iterator<Item = Decimal> {
        self.reached.iter().filter_map(|reached| self.target.value.minus(*reached))
    }

    pub fn tolerance(&self, check: &Check) -> Decimal {
        // Roundings fall both ways, so those of many lines add up more slowly than their number.
        check.units(self.target.id, (self.terms / 2).min(2 * self.terms.isqrt()) + 1)
    }

    pub fn holds(&self, check: &Check) -> bool {
        let is_payable = check.nodes[self.target.id].field.meaning != Some(Subtotal);
        self.gaps().any(|gap| {
            gap.abs() <= self.tolerance(check)
                || (is_payable && figures::is_cash_rounding(check, self.target.value, gap))
        })
    }

    pub fn relation(&self, check: &Check) -> String {
        let names: Vec<String> = self.operands.iter().map(|id| check.name(*id)).collect();
        format!("{}, which does not follow from {}", check.claim(self.target.id), operands::listed(&names))
    }

    /// Raises the finding that a failed sum calls for, if any. True where the sum is sound.
    pub fn raise_unless_sound(&self, check: &mut Check) -> bool {
        if self.holds(check) {
            return true;
        }
        let target = self.target.id;
        let has_faulty_item = |id: NodeId| {
            check.nodes[id].children.iter().any(|item| {
                check.nodes[*item].is_faulty
                    || check.nodes[*item].children.iter().any(|value| {
                        check.nodes[*value].is_faulty && check.nodes[*value].field.meaning == Some(LineAmount)
                    })
            })
        };
        let is_missed = |meaning: Meaning| {
            check
                .with_meaning(meaning)
                .is_some_and(|id| check.nodes[id].is_faulty || check.nodes[id].content == Content::Invalid)
        };
        if self.operands.iter().chain([&target]).any(|id| check.nodes[*id].is_faulty || has_faulty_item(*id))
            || self.labels.iter().any(is_missed)
        {
            let (message, place) = (format!("{}.", self.relation(check)), check.nodes[target].place());
            check
                .raise_without_faulting(Code::TotalMismatch, self.rule, target, message)
                .related(&self.operands)
                .at(place);
            return false;
        }
        let last_place = check.nodes[target].hits.iter().map(|hit| hit.run.from).max();
        let between = self
            .after
            .zip(last_place)
            .map_or(Run::default(), |(after, last)| Run::new(check.text.line_around(after).to, last));
        let pool = check.spare_amounts(self.labels, between);
        let Some(parts) = self.gaps().find_map(|gap| figures::explain(gap, &pool, check.units(target, 1))) else {
            self.blame_document(check);
            return false;
        };
        if let Some((id, run)) = self.denied_charge(check, &parts).or_else(|| self.denied_tax(check, &parts)) {
            let message = format!("{}, but the sum needs the amount on {}.", check.claim(id), check.cite(run));
            check.raise(Code::MissedValue, "left_empty", id, message).at([run]).related(&[target]);
            return false;
        }
        let is_unnamed = |part: &Part| part.meanings.is_empty() && part.number.value() > Decimal::ZERO;
        let falls_short = self.rule == "lines"
            && check.nodes[target].field.meaning == Some(Subtotal)
            && self.gaps().next().is_some_and(|gap| gap > Decimal::ZERO);
        if falls_short && parts.iter().all(is_unnamed) {
            dropped_row::raise(
                check,
                self.operands[0],
                target,
                &Vec::from_iter(parts.iter().map(|part| part.number.run)),
            );
            return false;
        }
        // A second rate of tax is no excuse: the field holds them all.
        let tax = check.figure(Tax).filter(|tax| !check.nodes[tax.id].field.is_inferred && self.rule == "total");
        let is_plain_gap = || {
            self.gaps().next().is_some_and(|gap| {
                gap > Decimal::ZERO && figures::explain(gap, &parts, check.units(target, 1)).is_some()
            })
        };
        if let Some(tax) = tax.filter(|_| parts.iter().all(|part| part.meanings.has(Tax)) && is_plain_gap()) {
            let message = format!(
                "{}, but {} prints more tax, which that leaves out.",
                check.claim(tax.id),
                check.cite(parts[0].number.run)
            );
            check
                .raise(Code::TotalMismatch, self.rule, tax.id, message)
                .at(parts.iter().map(|part| part.number.run))
                .related(&[target]);
            return false;
        }
        true
    }

    /// A null field whose label, however loosely worded, stands by an amount that the sum needs.
    fn denied_charge(&self, check: &Check, parts: &[Part]) -> Option<(NodeId, Run)> {
        let denied = |meaning| check.with_meaning(meaning).filter(|id| check.nodes[*id].content == Content::Null);
        let is_in_summary = |part: &&Part| {
            !check.is_among_rows(part.number.run) && self.after.is_some_and(|after| after.to <= part.number.run.from)
        };
        parts
            .iter()
            .filter(is_in_summary)
            .find_map(|part| Some((part.meanings.intersection(self.labels).iter().find_map(denied)?, part.number.run)))
    }

    /// A tax is known without its label: it is added, and it is a whole percentage of what it is added to.
    fn denied_tax(&self, check: &Check, parts: &[Part]) -> Option<(NodeId, Run)> {
        let id =
            check.with_meaning(Tax).filter(|id| check.nodes[*id].content == Content::Null && self.labels.has(Tax))?;
        let base = self.reached[0];
        let is_tax = |part: &&Part| {
            let rate = part.number.size().times(Decimal::ONE_HUNDRED).and_then(|amount| amount.over(base.abs()));
            let is_whole = |rate: Decimal| {
                rate.is_within(Decimal::new(2, 2), rate.rounded(0))
                    && (5..=27).contains(&i32::try_from(rate.rounded(0)).unwrap_or(0))
            };
            part.meanings.without(Tax.into()).is_empty()
                && self.target.value.abs() > base.abs()
                && rate.is_some_and(is_whole)
        };
        Some((id, parts.iter().find(is_tax)?.number.run))
    }

    fn blame_document(&self, check: &mut Check) {
        let target = self.target.id;
        let is_open = |id: &NodeId| {
            check
                .findings
                .iter()
                .any(|finding| finding.code == Code::Illegible && finding.field == check.nodes[*id].pointer)
        };
        if self.operands.iter().any(is_open) {
            return;
        }
        // Only a figure under its own label is surely the document's; in a guessed schema it may be any amount.
        let is_in_prose =
            || check.nodes[target].place().is_some_and(|place| check.text.is_prose(check.text.line_of(place)));
        let has_a_rival = || check.has_rival(target, self.reached[0]);
        if (has_a_rival() || (check.nodes[target].field.is_inferred && is_in_prose())) && !check.is_labelled(target) {
            let (message, place) = (format!("{}.", self.relation(check)), check.nodes[target].place());
            check.raise(Code::TotalMismatch, self.rule, target, message).related(&self.operands).at(place);
            return;
        }
        let places: Vec<Run> =
            [target].iter().chain(&self.operands).filter_map(|id| check.nodes[*id].place()).collect();
        let message = format!(
            "{}: they come to {}. All are copied as printed, so a person must decide which is right, or ask the issuer.",
            self.relation(check),
            self.reached[0]
        );
        // Where names alone suggest that these figures are a sum, they may not be one.
        let is_sum_guessed = check.nodes[target].field.is_inferred
            && !check.spec.has_role(Role::CalculatedTotal)
            && !check.spec.meanings.has(Subtotal);
        let mut raised = if is_sum_guessed {
            check.warn(Code::SourceConflict, self.rule, target, message)
        } else {
            check.raise(Code::SourceConflict, self.rule, target, message)
        };
        raised.related(&self.operands).at(places);
    }
}

/// The record's figure, or else the one that the document prints for a key that is left out.
pub fn figure_or_printed(check: &Check, meaning: Meaning) -> Option<(Figure, Option<Run>)> {
    let id = check.with_meaning(meaning)?;
    match (check.figure(meaning), check.stand_in(id, Purpose::Faulting)) {
        (Some(figure), _) => {
            Some((figure, check.nodes[id].place())).filter(|_| check.nodes[id].status != Some(Status::Derived))
        }
        (None, Some(Printed { value: Value::Number(value), run, .. })) if check.nodes[id].field.minor_units == 0 => {
            Some((Figure { id, value: *value }, Some(*run)))
        }
        _ => None,
    }
}
