//! A document's tables, found once and without a record: their columns, and their rows over all pages.
//!
//! `line` splits each line into cells, `segment` gathers lines under their `heading`, `place` gives each cell its
//! column, and this file joins the segments that a page break has parted.

mod heading;
mod line;
mod place;
mod segment;
pub mod stacked;

use segment::Segment;

use super::hint::{Hint, Hints};
use crate::text::{Run, Text};

/// How many lines, and how many lesser tables, the foot of one page and the head of the next may take.
const PAGE_MARGIN_LINES: usize = 60;
const PAGE_MARGIN_TABLES: usize = 8;
/// So many of a document's first lines may head each of its pages.
const RUNNING_HEAD_LINES: usize = 3;

#[derive(Debug, Clone, Copy)]
pub struct Cell {
    pub run: Run,
    /// None where the layout does not show it.
    pub column: Option<usize>,
    /// A number, a date or a range.
    pub is_figure: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Item,
    /// A total or a subtotal.
    Sum,
    /// What stands under a sum and is less than a row: tax, cash, change.
    Summary,
    /// A balance that is brought or carried forward.
    Carried,
}

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    pub role: Role,
    pub cells: Vec<Cell>,
    /// Counts the table's pages, from 0.
    pub page: usize,
}

impl Row {
    pub fn is_item(&self) -> bool {
        self.role == Role::Item
    }
    pub fn cell_in(&self, column: usize) -> Option<Run> {
        self.cells.iter().find(|cell| cell.column == Some(column)).map(|cell| cell.run)
    }

    pub fn column_of(&self, run: Run) -> Option<usize> {
        self.cells.iter().find(|cell| cell.run.overlaps(run))?.column
    }

    /// The first cell of words.
    pub fn label(&self, text: &Text) -> Option<Run> {
        self.cells.iter().find(|cell| !cell.is_figure && !text.squeezed(cell.run).is_empty()).map(|cell| cell.run)
    }

    /// Whether both have words and figures in the same order.
    pub fn is_shaped_like(&self, other: &Row) -> bool {
        self.cells.iter().map(|cell| cell.is_figure).eq(other.cells.iter().map(|cell| cell.is_figure))
    }
}

#[derive(Debug, Default)]
pub struct Column {
    /// Its heading's lines, from the top. Empty where it has none.
    pub heading: Vec<Run>,
    pub hints: Hints,
    pub year: Option<u32>,
}

#[derive(Debug)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

impl Table {
    pub fn has_results(&self) -> bool {
        self.columns.iter().any(|column| column.hints.has(Hint::Result))
    }

    pub fn is_headed_on(&self, text: &Text, line: usize) -> bool {
        self.columns.iter().any(|column| column.heading.iter().any(|run| text.line_of(*run) == line))
    }

    pub fn items(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.is_item())
    }
}

pub struct Tables {
    pub all: Vec<Table>,
    /// For each line, its table and its row there.
    by_line: Vec<Option<(u32, u32)>>,
}

impl Tables {
    pub fn read(text: &Text) -> Self {
        let mut joined: Vec<(Segment, Table)> = Vec::new();
        for mut segment in segment::all(text) {
            let earlier = joined
                .iter_mut()
                .rev()
                .take(PAGE_MARGIN_TABLES)
                .find(|(last, table)| continues(text, &segment, last, table));
            match earlier {
                Some((last, table)) => {
                    if segment.heading.letters(text) != last.heading.letters(text) {
                        segment.heading = std::mem::take(&mut last.heading);
                    }
                    let page = table.rows.last().map_or(0, |row| row.page + 1);
                    table.rows.extend(place::rows(text, &mut segment).into_iter().map(|row| Row { page, ..row }));
                    *last = segment;
                }
                None => {
                    let table = Table { rows: place::rows(text, &mut segment), columns: segment.heading.columns(text) };
                    joined.push((segment, table));
                }
            }
        }
        let all: Vec<Table> = joined.into_iter().map(|(_, table)| table).collect();

        let mut by_line = vec![None; text.line_count()];
        for (table, number) in all.iter().zip(0..) {
            table.rows.iter().zip(0..).for_each(|(row, at)| by_line[row.line] = Some((number, at)));
        }
        Self { all, by_line }
    }

    /// The number of a line's table, and its row.
    pub fn row_at(&self, line: usize) -> Option<(usize, &Row)> {
        let (table, row) = (*self.by_line.get(line)?)?;
        Some((table as usize, &self.all[table as usize].rows[row as usize]))
    }
}

/// Whether a segment is the next part of a table: after a page break, under the same headings or under none.
fn continues(text: &Text, segment: &Segment, last: &Segment, table: &Table) -> bool {
    let (Some(end), Some(start)) = (table.rows.last(), segment.rows.first()) else { return false };
    let has_own_heading = segment.heading.is_printed()
        && (segment.heading.is_usual(text) || segment.heading.width() >= last.heading.width());
    let top = segment.heading.first_line(text).filter(|_| has_own_heading).unwrap_or(start.line);
    if start.line - end.line > PAGE_MARGIN_LINES {
        return false;
    }
    let between = Run::new(text.line(end.line).to, text.line(top).from.max(text.line(end.line).to));
    let is_next = text.squeezed(between).is_empty() && end.role == Role::Item;
    let is_page_break = || {
        let is_running_head = |line: usize| {
            (0..RUNNING_HEAD_LINES.min(table.rows[0].line)).any(|head| {
                text.squeezed(text.line(head)).len() > 3
                    && text.squeezed(text.line(head)) == text.squeezed(text.line(line))
            })
        };
        let says_so = |line: usize| !text.is_prose(line) && Hints::within(text, text.line(line)).has(Hint::PageBreak);
        [end.role, start.role].contains(&Role::Carried)
            || (end.line + 1..=start.line)
                .any(|line| text.starts_page(line) || (line < top && (says_so(line) || is_running_head(line))))
    };

    if has_own_heading {
        return segment.heading.letters(text) == last.heading.letters(text) && (is_next || is_page_break());
    }
    let is_like_its_rows =
        |row: &Row| table.rows.iter().rev().take(40).any(|known| known.role == Role::Item && known.is_shaped_like(row));
    let first = segment.rows.iter().find(|row| row.is_item());
    let is_open = matches!(end.role, Role::Item | Role::Carried) || first.is_some_and(|row| row.cells.len() > 2);
    // Words and one figure are the shape of any form's lines, so those must line up as well.
    let right_edge = |row: &Row| row.cells.last().map(|cell| text.columns(cell.run).end);
    // However long an item's notes are, so many cells in the same places are the same table.
    let is_in_its_columns = |row: &Row| {
        end.role == Role::Item
            && row.cells.len() > 3
            && table.items().take(40).any(|known| right_edge(known) == right_edge(row))
    };
    let is_telling = |row: &Row| {
        row.cells.len() > 2
            || text.cell_count(row.line) == 1
            || table.items().take(40).any(|known| right_edge(known) == right_edge(row))
            || last.heading.is_usual(text)
    };
    is_open
        && first
            .is_some_and(|row| row.cells.len() + 2 >= last.heading.width() && is_like_its_rows(row) && is_telling(row))
        && ((is_next && text.is_grid(start.line)) || first.is_some_and(is_in_its_columns) || is_page_break())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each row of the longest table, as its role and its cells' columns.
    fn rows(source: &str) -> Vec<String> {
        let text = Text::new(source.into());
        let tables = Tables::read(&text);
        let shown = |row: &Row| {
            let columns = row.cells.iter().map(|cell| cell.column.map_or("?".into(), |column| column.to_string()));
            format!("{:?} {}", row.role, columns.collect::<String>())
        };
        tables.all.iter().max_by_key(|table| table.rows.len()).unwrap().rows.iter().map(shown).collect()
    }

    #[test]
    fn a_table_goes_on_past_a_page_break() {
        let source = "\
Date     Details         Paid out   Paid in
2 May    Ferry              18.00
         to the island
9 May    Wages                       900.00
         Carried forward             882.00

Tern Bank                          Page 2
11 May   Kiosk               4.20
         Total              22.20    900.00";
        assert_eq!(rows(source), ["Item 012", "Item 013", "Carried 13", "Item 012", "Sum 123"]);
    }

    #[test]
    fn empty_and_spanning_cells_of_markup_keep_their_columns() {
        let markdown = "| Fee | Net | Tax |\n|--|--|--|\n| Post | | 1.00 |\n| Ink | 3.00 | |";
        let html = "<table><tr><th>Day<th>Fee<th>Net</tr><tr><td rowspan=2>Mon<td>Post<td>1.00</tr><tr><td>Ink<td>3.00</tr></table>";
        assert_eq!([rows(markdown), rows(html)], [["Item 02", "Item 01"], ["Item 012", "Item 12"]]);
    }
}
