//! A list claims to have all its rows. Catches a printed line that is shaped like the others and has no item.
//!
//! Where the totals show that a priced list is whole, they have the last word.

use crate::checks::rows::Evidence;
use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        record::NodeId,
        rows::{Listing, Row, TABLE_GAP, direction, neighbours, reliability, side_by_side},
    },
    exact::Exact,
    order::sorted_by,
    read::{
        hint::{Hint, Hints},
        label::Label,
        meaning::{Family, Meaning},
        number::Number,
        table::{self, Role},
    },
    text::Run,
    wire::Code,
};

/// Among results, only the table's arithmetic tells "Total assets" from "Total protein".
fn is_worded_as_sum(check: &Check, row: &table::Row) -> bool {
    let label = row.label(check.text).filter(|_| row.cells.len() <= 3).unwrap_or_default();
    Label::read(check.text, label, Family::Amount).senses.general.has(Meaning::Total)
}

impl<'a> Check<'a> {
    /// Whether a value of the record is printed here.
    pub fn is_claimed(&self, run: Run) -> bool {
        self.is_on_row(run)
            || self.singles.iter().any(|id| self.nodes[*id].claimed_places().any(|place| place.overlaps(run)))
    }

    /// The amounts of this size that no value of the record accounts for.
    pub fn unclaimed_amount(&self, size: Decimal, within: Run) -> impl Iterator<Item = &'a Number> {
        let amounts = self
            .document
            .numbers()
            .equal(size.abs())
            .take(200)
            .filter(move |number| within.contains(number.run) && !number.is_zero());
        amounts.filter(|number| self.is_summary_amount(number) && !self.is_claimed(number.run))
    }

    /// Under a bill's items, "Tax" is no item. Among a payslip's deductions it is one.
    pub fn is_summary_line(&self, list: NodeId, line: usize) -> bool {
        let text = self.text;
        let words = text.cells_of(line).find(|cell| text.token(cell.from).is_letters()).unwrap_or_default();
        let label = Label::read(text, words, Family::Amount);
        let sums = [Meaning::Total, Meaning::Subtotal, Meaning::Due, Meaning::Paid, Meaning::OtherAmount];
        let is_result = || {
            let tables = self.document.tables();
            tables.row_at(line).is_some_and(|(table, row)| row.role == Role::Item && tables.all[table].has_results())
        };
        let is_full_row = label.unknown_words > 0 && (text.cell_count(line) > 3 || is_result())
            || !self.document.dates_within(text.line(line)).is_empty() && text.cell_count(line) > 2;
        let is_labelled = !label.senses.general.is_empty()
            && ((label.unknown_words == 0 && self.priced_list() == Some(list))
                || sums.iter().any(|sum| label.senses.general.has(*sum)));
        // "Class average" sums up, and "Mean cell volume" is an item.
        let is_average = words.tokens().next_back().is_some_and(|last| Hints::of_word(text, last).has(Hint::Average));
        is_average
            || !is_full_row
                && (is_labelled || self.spec.labels.names(text, words, &|field| !self.spec.fields[field].is_in_list))
    }

    /// The lines that are like a list's rows and have no item, in order.
    pub fn unclaimed_rows(&self, rows: &[Row]) -> Vec<usize> {
        let tables = self.document.tables();
        let is_no_item = |line: &usize| match tables.row_at(*line) {
            Some((_, row)) => matches!(row.role, Role::Carried | Role::Sum) || is_worded_as_sum(self, row),
            None => (1..=3)
                .filter_map(|down| tables.row_at(line + down))
                .any(|(table, _)| tables.all[table].is_headed_on(self.text, *line)),
        };
        let mut lines = self.missing_rows(rows);
        lines.append(&mut side_by_side::missing_rows(self, rows));
        lines.append(&mut direction::other_section(self, rows));
        lines.extend(neighbours::lines_like(self, rows).into_iter().filter(|line| !is_no_item(line)));
        lines = sorted_by(&lines, |line| *line);
        lines.dedup();
        lines
    }
}

/// Whether the next figure in a list's column is the sum of its rows and these lines. Then the table was read right.
fn complete_a_sum(check: &Check, rows: &[Row], lines: &[Run]) -> Option<bool> {
    let tables = check.document.tables();
    let column = tables.row_at(rows[0].line)?.1.column_of(rows[0].run)?;
    let figure = |line: usize| {
        let cell = tables.row_at(line)?.1.cell_in(column)?;
        check.document.numbers().within(cell).first().filter(|number| number.is_formatted).map(Number::value)
    };
    let all = || rows.iter().map(|row| row.line).chain(lines.iter().map(|line| check.text.line_of(*line)));
    let is_item = |line: &usize| tables.row_at(*line).is_none_or(|(_, row)| row.role != Role::Carried);
    let sum = all().filter(is_item).try_fold(Decimal::ZERO, |sum, line| sum.plus(figure(line)?))?;
    Some((all().max()? + 1..).take(TABLE_GAP).find_map(figure)? == sum)
}

pub fn check(check: &mut Check) {
    for listing in 0..check.listings.len() {
        let Listing { list, ref rows, is_complete, .. } = check.listings[listing];
        let has_faulty_item = || {
            check.nodes[list].children.len() > rows.len()
                && check.nodes[list].children.iter().any(|item| {
                    check.nodes[*item].row.is_none()
                        && check.nodes[*item].children.iter().any(|id| check.nodes[*id].is_faulty)
                })
        };
        let field = check.nodes[list].field;
        let is_selection = field.name_hints.union(field.description_hints).has(Hint::Selection) && field.is_inferred;
        if is_complete || is_selection || check.nodes[list].is_faulty || has_faulty_item() {
            continue;
        }
        let lines: Vec<Run> = check.unclaimed_rows(rows).iter().map(|line| check.text.line(*line)).collect();
        let is_proved = !lines.is_empty() && complete_a_sum(check, rows, &lines) == Some(true);
        if !lines.is_empty() && reliability::may_be_no_items(check, list, rows, &lines) {
            check.nodes[list].is_suspect = true;
        } else if let Some(first) =
            lines.first().filter(|_| is_proved || check.hold_rows_against(list) == Evidence::Hard)
        {
            let more =
                if lines.len() > 1 { format!(", nor for {} more like it", lines.len() - 1) } else { String::new() };
            let message = format!("{} has no item for {}{more}.", check.name(list), check.cite(*first));
            check.raise(Code::MissedValue, "rows", list, message).at(lines);
        }
    }
}
