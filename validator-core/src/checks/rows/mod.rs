//! Items are rows: each stands on a line of its own, and its values stand on that line or next to it.
//!
//! Catches a description beside another row's amount, and a row that is repeated or invented.

pub mod alignment;
mod anchor;
pub mod arithmetic;
pub mod balances;
pub mod bullets;
pub mod carried;
pub mod columns;
pub mod direction;
pub mod dropped;
pub mod empty;
pub mod footing;
pub mod headings;
pub mod missing;
mod neighbours;
mod off_row;
pub mod periods;
mod rates;
mod reliability;
mod second_table;
mod side_by_side;
mod transposed;

use std::cell::OnceCell;

pub use reliability::Evidence;

use crate::{
    checks::{
        context::Check,
        record::{Content, NodeId},
    },
    read::meaning::Meaning,
    text::{Run, squeeze},
};

/// How far from its row an item's figures, and its words, may stand.
const FIGURE_LINES: usize = 4;
const WORD_LINES: usize = 40;
/// Items that lie further apart than this are no table.
const TABLE_GAP: usize = 25;

/// A list whose items were found as rows.
pub struct Listing {
    pub list: NodeId,
    /// Each item that has a row, with the value that fixed it, in the order of the document.
    pub rows: Vec<Row>,
    /// The totals have shown that no row is missing.
    pub is_complete: bool,
    is_reliable: OnceCell<bool>,
}

/// Where an item stands.
#[derive(Clone, Copy)]
pub struct Row {
    pub item: NodeId,
    /// The value by which the row was found. `run` is its place.
    pub anchor: NodeId,
    pub run: Run,
    pub line: usize,
}

pub fn check(check: &mut Check) {
    for list in check.ids() {
        let node = &check.nodes[list];
        if node.content == Content::List
            && node.field.role.is_none()
            && node.children.iter().any(|item| check.nodes[*item].content == Content::Object)
            && !transposed::check(check, list)
        {
            let rows = anchor::find_rows(check, list);
            let is_priced = rows.first().is_some_and(|row| is_line_amount(check, row.anchor));
            let table_of = |row: &Row| check.document.tables().row_at(row.line).map(|(table, _)| table);
            let are_together = |pair: &[Row]| {
                pair[1].line - pair[0].line <= TABLE_GAP
                    || table_of(&pair[0]).is_some_and(|table| table_of(&pair[1]) == Some(table))
            };
            if !rows.is_empty() && (is_priced || rows.windows(2).all(are_together)) {
                check.row_lines.resize(check.text.line_count() + 1, false);
                check.listings.push(Listing {
                    list,
                    rows: rows.clone(),
                    is_complete: false,
                    is_reliable: OnceCell::new(),
                });
                for (position, row) in rows.iter().enumerate() {
                    check.row_lines[row.line] = !check.text.is_prose(row.line);
                    check.nodes[row.item].row = Some(row.line);
                    read_row(check, &rows, position);
                }
            }
        }
    }
}

fn is_line_amount(check: &Check, id: NodeId) -> bool {
    check.nodes[id].field.meaning == Some(Meaning::LineAmount)
}

fn values<'c>(check: &'c Check, item: NodeId) -> impl DoubleEndedIterator<Item = NodeId> + Clone + 'c {
    check.nodes[item]
        .children
        .iter()
        .copied()
        .filter(|id| check.nodes[*id].is_looked_up() && !check.nodes[*id].field.may_be_reworded)
}

/// The lines around a row, up to the rows before and after it. Sentences share lines, so prose reaches onto those too.
fn band(check: &Check, rows: &[Row], position: usize, reach: usize) -> Run {
    let line = rows[position].line;
    let shared = usize::from(check.text.is_prose(line));
    let first = position.checked_sub(1).map_or(0, |before| rows[before].line + 1 - shared).min(line);
    let end = rows.get(position + 1).map_or(usize::MAX, |after| after.line + shared).max(line + 1);
    let lines = check.text.lines(first.max(line.saturating_sub(reach))..end.min(line + 1 + reach));
    let run = rows[position].run;
    Run::new(lines.from.max(run.from.saturating_sub(1_000)), lines.to.min(run.to + 1_000))
}

fn read_row(check: &mut Check, rows: &[Row], position: usize) {
    let row = rows[position];
    let line = check.text.line_around(row.run);
    for id in values(check, row.item).collect::<Vec<_>>() {
        check.nodes[id].row = Some(row.line);
        if !check.nodes[id].hits.is_empty() {
            continue;
        }
        let reach = if check.nodes[id].text().is_some() { WORD_LINES } else { FIGURE_LINES };
        let on_line = check.nodes[id].text().map(|words| check.text.find(&squeeze(words), line).next().is_some());
        let mut hits = if on_line == Some(false) { Vec::new() } else { check.locate(id, line, 4) };
        if hits.is_empty() {
            hits = check.locate(id, band(check, rows, position, reach), 4);
        }
        // Of equal figures, one that the amount has not taken is the better place.
        if let Some(free) = hits.iter().position(|hit| hit.run != row.run) {
            hits.swap(0, free);
        }
        check.nodes[id].hits = hits;
    }
    arithmetic::mark_derivable(check, row.item, line);
    for id in values(check, row.item).collect::<Vec<_>>() {
        if check.nodes[id].hits.is_empty() {
            off_row::judge(check, rows, row, id);
        }
    }
}
