//! The printed row that makes up the gap between a list's lines and their sum.

use rust_decimal::Decimal;

use super::sum::Sum;
use crate::{
    checks::{context::Check, record::NodeId, rows::Row},
    exact::Exact,
    read::{
        label,
        meaning::{Meaning::*, Meanings},
        number::Number,
        table::Role,
    },
    text::Run,
    wire::Code,
};

/// How far above its first item a list may have lost rows.
const LINES_ABOVE: usize = 8;
/// How far below its last, where the sum is printed above the rows.
const TOKENS_BELOW: usize = 200;
/// A line of more cells is no label with its amount, as a bill's sums are.
const SUMMARY_CELLS: usize = 3;

struct Search<'c, 'a> {
    check: &'c Check<'a>,
    sum: &'c Sum,
    rows: &'c [Row],
    /// The amount of the last row, with which others are compared.
    sample: Run,
    /// The token before which a row of this sum stands.
    end: usize,
    /// The lines that have the rows' shape, and no item.
    shaped: Vec<usize>,
    /// The sum closes with some of the adjustments. Then only a line that surely is a row counts.
    may_be_whole: bool,
}

/// `place` is where the sum is printed, if the record does not give it.
pub fn find(check: &Check, sum: &Sum, place: Option<Run>, rows: &[Row], may_be_whole: bool) -> Option<Run> {
    let target = Some(&check.nodes[sum.target.id]).filter(|target| !target.is_faulty)?;
    let sample = rows.last()?.run;
    let last_place = target.hits.iter().map(|hit| hit.run).chain(place).map(|run| run.from).max()?;
    let end = if last_place > sample.from { last_place } else { sample.to + TOKENS_BELOW };
    let search = Search { check, sum, rows, sample, end, shaped: check.unclaimed_rows(rows), may_be_whole };
    search.row_equal_to_gap().or_else(|| search.rows_summing_to_gap()).or_else(|| search.row_aligned_with_items())
}

pub fn raise(check: &mut Check, list: NodeId, target: NodeId, rows: &[Run]) {
    let (list_name, target_name) = (check.name(list), check.name(target));
    let message = format!("{list_name} does not add up to {target_name}, and has no item for {}.", check.cite(rows[0]));
    check.raise(Code::TotalMismatch, "lines", list, message).at(rows.iter().copied()).related(&[target]);
}

impl Search<'_, '_> {
    fn gaps(&self) -> impl Iterator<Item = Decimal> {
        let readings = if self.may_be_whole { 1 } else { usize::MAX };
        self.sum.gaps().take(readings).filter(|gap| gap.abs() > self.sum.tolerance(self.check))
    }

    fn role_of(&self, line: usize) -> Option<Role> {
        self.check.document.tables().row_at(line).map(|(_, row)| row.role)
    }

    fn last_amount(&self, line: Run) -> Option<&Number> {
        let numbers = self.check.document.numbers().within(line);
        numbers.iter().rfind(|number| number.is_amount() && !number.is_bare(self.check.text))
    }

    fn row_equal_to_gap(&self) -> Option<Run> {
        self.gaps().find_map(|gap| {
            let has_its_sign = |number: &Number| gap.is_sign_negative() == number.value().is_sign_negative();
            let mut amounts = self.check.unclaimed_amount(gap, Run::new(0, self.end));
            Some(amounts.find(|number| (!self.may_be_whole || has_its_sign(number)) && self.is_of_a_row(number))?.run)
        })
    }

    fn is_of_a_row(&self, number: &Number) -> bool {
        let (&Self { check, sum, sample, .. }, text) = (self, self.check.text);
        let (label, line) = (check.document.amount_label(number), text.line_of(number.run));
        let is_in_column = text.columns(number.run).end.abs_diff(text.columns(sample).end) <= 1;
        let cells = text.cell_count(line);
        let is_as_wide = cells > SUMMARY_CELLS && cells == text.cell_count(text.line_of(sample));
        if self.role_of(line) == Some(Role::Carried) {
            return false;
        }
        if self.shaped.contains(&line) || (is_as_wide && is_in_column && !label.senses.general.has(Tax)) {
            return true;
        }
        let around = text.line_around(number.run);
        let is_last = self.last_amount(around).is_none_or(|last| last.run.overlaps(number.run));
        if self.may_be_whole || !(is_last || is_in_column) || label::is_aside(text, number.run.to - 1) {
            return false;
        }
        let is_subtotal = check.nodes[sum.target.id].field.meaning == Some(Subtotal);
        let is_among_rows = number.run.from < sample.from;
        if !label.senses.general.is_empty() && label.unknown_words == 0 {
            // "Shipping" is an item only where it is listed with the others, above the subtotal.
            let is_charge = label.senses.general.meets(Meanings::of(&[Shipping, ServiceCharge, Adjustment]));
            return is_charge && is_subtotal && is_among_rows;
        }
        let is_reduction = label.senses.possible.has(Discount)
            || number.value().is_sign_negative() != sum.target.value.is_sign_negative();
        // Between the rows and a total may also stand a tax under a label that is not known.
        let may_be_tax = || !label.is_empty() || check.document.numbers().within(around).iter().any(|it| it.is_percent);
        !is_reduction && (is_subtotal || is_among_rows || !may_be_tax())
    }

    fn rows_summing_to_gap(&self) -> Option<Run> {
        let mut lines = self.shaped.iter().map(|line| self.check.text.line(*line));
        let mut amounts = lines.clone().filter_map(|line| self.last_amount(line));
        let missing = amounts.try_fold(Decimal::ZERO, |missing, number| missing.plus(number.value()))?;
        let closes = |gap: Decimal| gap.minus(missing).is_some_and(|rest| rest.abs() <= self.sum.tolerance(self.check));
        lines.next().filter(|_| self.gaps().any(closes))
    }

    /// Among many amounts, some make up any gap by chance. A line that is set like the rows shows what it really is.
    fn row_aligned_with_items(&self) -> Option<Run> {
        let (&Self { check, sample, .. }, text) = (self, self.check.text);
        let gap = self.gaps().next().filter(|_| text.is_padded() && !self.may_be_whole && !self.sum.holds(check))?;
        let is_aligned = |number: &&Number| {
            let (line, sample_line) = (text.line_of(number.run), text.line_of(sample));
            let (cells, usual) = (text.cell_count(line), text.cell_count(sample_line));
            text.columns(number.run).end == text.columns(sample).end
                && text.indent(line) == text.indent(sample_line)
                && cells > 1
                && (cells == usual || cells.min(usual) > SUMMARY_CELLS)
                && !check.is_claimed(number.run)
                && (cells > SUMMARY_CELLS + 1 || check.document.amount_label(number).senses.possible.is_empty())
                && self.role_of(line).is_none_or(|role| role == Role::Item)
        };
        let from = text.line(self.rows[0].line.saturating_sub(LINES_ABOVE)).from;
        let amounts = check.document.numbers().within(Run::new(from, self.end)).iter();
        Some(amounts.filter(|it| it.is_formatted && !it.is_zero() && it.size() <= gap.abs()).find(is_aligned)?.run)
    }
}
