//! A value that is not on its item's row: misread, or taken from another row, or printed once for many.

use super::{
    Evidence, Row, columns,
    second_table::{self, Elsewhere},
};
use crate::{
    checks::{context::Check, presence::MOST_MISSES, record::NodeId},
    read::meaning::Meaning,
    wire::{Code, Kind, Status},
};

/// So many rows show how a table is laid out.
const SAMPLED_ROWS: usize = 20;
const SAMPLED_SIBLINGS: usize = 200;

pub fn judge(check: &mut Check, rows: &[Row], row: Row, id: NodeId) {
    if check.nodes[id].is_derivable {
        check.nodes[id].status = Some(Status::Derived);
        return;
    }
    let in_second_table =
        (check.values_off_row <= MOST_MISSES).then(|| second_table::find(check, rows, row, id)).flatten();
    let on_anothers_row = match in_second_table {
        Some(Elsewhere::Own(hit)) => return check.nodes[id].hits = vec![hit],
        Some(Elsewhere::Others(hit)) => Some(hit),
        None => None,
    };
    check.values_off_row += 1;
    if check.values_off_row > MOST_MISSES && !check.findings.is_empty() {
        return;
    }
    // A value that is printed nowhere gets its error from `presence`.
    let Some(hit) = on_anothers_row.or_else(|| check.locate(id, check.text.all(), 1).pop()) else { return };
    check.nodes[id].hits = vec![hit];
    let stray = Stray { check, rows, row, id, line: check.text.line_of(hit.run) };
    if stray.has_text_without_rows() || !(on_anothers_row.is_some() || stray.belongs_on_its_row()) {
        return;
    }
    if on_anothers_row.is_none() && stray.is_in_raised_column() {
        check.nodes[id].is_suspect = true;
    } else if check.hold_rows_against(id) == Evidence::Hard {
        let printed = columns::printed_in_row(check, id);
        let message = format!(
            "{}, but that is not on the row of {}, {}.",
            check.claim(id),
            check.name(row.anchor),
            check.cite(row.run)
        );
        check
            .raise(Code::WrongFieldPlacement, "rows", id, message)
            .candidate(printed.as_ref())
            .at([row.run, hit.run])
            .related(&[row.anchor]);
    }
}

struct Stray<'c, 'a> {
    check: &'c Check<'a>,
    rows: &'c [Row],
    row: Row,
    id: NodeId,
    /// Where the value is printed instead.
    line: usize,
}

impl Stray<'_, '_> {
    /// The same field in the other items.
    fn siblings(&self) -> impl Iterator<Item = NodeId> {
        let others = self.rows.iter().take(SAMPLED_SIBLINGS).filter(|other| other.item != self.row.item);
        others.filter_map(|other| self.check.child(other.item, &self.check.nodes[self.id].field.name))
    }

    /// Text taken from a page column by column has each amount alone on its line.
    fn has_text_without_rows(&self) -> bool {
        let (text, sample) = (self.check.text, &self.rows[..self.rows.len().min(SAMPLED_ROWS)]);
        let is_alone = |row: &&Row| {
            text.cell_count(row.line) == 1
                && text.squeezed(text.line(row.line)).len() <= text.squeezed(row.run).len() + 3
        };
        2 * sample.iter().filter(is_alone).count() > sample.len()
    }

    fn belongs_on_its_row(&self) -> bool {
        let Self { check, rows, row, id, line } = *self;
        let (node, text) = (&check.nodes[id], check.text);
        // With one item, its description may be the document's title, and an inferred meaning may be wrong.
        let has_meaning_of_a_column = node
            .field
            .meaning
            .is_some_and(|meaning| rows.len() > 1 || (meaning != Meaning::Description && !node.field.is_inferred));
        if has_meaning_of_a_column {
            return true;
        }
        // A date or a group's heading is printed once, above all the rows that share it.
        let is_shared = node.field.kind != Kind::Number
            && line < row.line
            && self.siblings().any(|other| check.nodes[other].json == node.json);
        if is_shared {
            let has_own_cell =
                || columns::printed_in_row(check, id).is_some() || text.cell_count(row.line) >= text.cell_count(line);
            let may_have_own_value =
                || node.text().is_some() || !check.document.dates_within(text.line(row.line)).is_empty();
            return self.is_column() && has_own_cell() && may_have_own_value();
        }
        let is_in_table =
            rows.len() > 1 && (rows[0].line.saturating_sub(1)..=rows[rows.len() - 1].line + 1).contains(&line);
        is_in_table || self.is_column()
    }

    /// Whether another item has this field on its row.
    fn is_column(&self) -> bool {
        let mut siblings = self.siblings().map(|other| &self.check.nodes[other]);
        siblings.any(|other| other.place().is_some_and(|place| Some(self.check.text.line_of(place)) == other.row))
    }

    /// A column that starts above the first row is printed a line too high throughout.
    fn is_in_raised_column(&self) -> bool {
        let first = self.siblings().next().and_then(|first| self.check.nodes[first].place());
        self.check.nodes[self.id].field.is_inferred
            && self.line < self.row.line
            && first.is_some_and(|place| self.check.text.line_of(place) < self.rows[0].line)
    }
}
