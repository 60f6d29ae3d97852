//! Tables whose columns are counted and not lined up: Markdown's, HTML's, and those printed one cell to a line.
//!
//! Their cells get the positions that they would have on a page, so that all else treats them as any other table.

use std::ops::Range;

use super::{Gap, Line, Text};

const COLUMN_WIDTH: u32 = 64;
const GUTTER: u32 = 8;
const MOST_COLUMNS: u32 = 4_096;

/// The left and the right end of a cell that covers these columns.
pub fn ends(columns: &Range<u32>) -> (u32, u32) {
    (columns.start * COLUMN_WIDTH, columns.end * COLUMN_WIDTH - GUTTER)
}

/// Where the tokenizer stands in a table.
#[derive(Default)]
pub struct Cursor {
    /// None outside a row.
    pub columns: Option<Range<u32>>,
    /// An HTML row may take many lines of the source.
    pub is_html: bool,
    /// For each column, how many more rows a cell above covers.
    covered: Vec<u32>,
}

impl Cursor {
    pub fn open_row(&mut self, is_html: bool) {
        (self.columns, self.is_html) = (Some(0..0), is_html);
        self.covered.iter_mut().for_each(|rows| *rows = rows.saturating_sub(1));
    }

    pub fn close_row(&mut self) {
        (self.columns, self.is_html) = (None, false);
    }

    pub fn open_cell(&mut self, columns: u32, rows: u32) {
        let after = self.columns.as_ref().map_or(0, |last| last.end).min(MOST_COLUMNS);
        let start = after + self.covered.iter().skip(after as usize).take_while(|rows| **rows > 0).count() as u32;
        let end = start + columns;
        if rows > 1 && end < MOST_COLUMNS {
            self.covered.resize(self.covered.len().max(end as usize), 0);
            self.covered[start as usize..end as usize].fill(rows);
        }
        self.columns = Some(start..end);
    }
}

/// Consecutive lines, each of one cell, that make a row.
pub struct StackedRow {
    pub first_line: usize,
    /// The columns of each line. Lines with the same columns are one wrapped cell.
    pub columns: Vec<Range<u32>>,
}

impl Text {
    /// Makes one line of each row. The rows come in order.
    pub fn join_rows(&mut self, rows: &[StackedRow]) {
        let mut places = vec![None; self.lines.len()];
        for row in rows {
            for (at, columns) in row.columns.iter().enumerate() {
                places[row.first_line + at] = Some((columns, at == 0));
            }
        }
        let mut lines: Vec<Line> = Vec::with_capacity(self.lines.len());
        for (number, line) in self.lines.iter().enumerate() {
            if let Some((columns, _)) = places[number] {
                let cell = &mut self.cells[line.first_cell as usize];
                (cell.left, cell.right) = ends(columns);
            }
            match places[number] {
                Some((_, false)) => self.tokens[line.first as usize].gap = Gap::Cell,
                place => lines.push(Line { is_grid: line.is_grid || place.is_some(), ..*line }),
            }
            let end = self.lines.get(number + 1).map_or(self.tokens.len(), |next| next.first as usize);
            self.tokens[line.first as usize..end].iter_mut().for_each(|token| token.line = lines.len() as u32 - 1);
        }
        self.end.line = lines.len() as u32 - 1;
        (self.lines, self.is_padded) = (lines, true);
    }
}
