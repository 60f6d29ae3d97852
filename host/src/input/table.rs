//! Lays a table out as lines of text whose columns line up.

use std::iter::repeat_n;

use super::MAX_BYTES;

pub const CELL_GAP: usize = 3;
/// No column starts further right than this, so one long cell cannot multiply the size of a table.
pub const MAX_START: usize = 400;

pub struct Cell {
    pub lines: Vec<String>,
    /// The first column that it covers, and the one after its last.
    pub columns: std::ops::Range<usize>,
}

impl Cell {
    /// One line in each column.
    pub fn row(texts: impl IntoIterator<Item = String>) -> Vec<Self> {
        let cell = |(column, text)| Self { lines: vec![text], columns: column..column + 1 };
        texts.into_iter().enumerate().map(cell).collect()
    }
}

/// Each row takes as many lines as its tallest cell. Its cells are given from left to right. It stops once the text
/// is past the limit, for which the document is then refused.
pub fn lay_out(rows: &[Vec<Cell>]) -> Vec<String> {
    let starts = column_starts(rows);
    let (mut lines, mut size) = (Vec::new(), 0);
    'rows: for row in rows {
        let first = lines.len();
        for cell in row {
            lines.resize(lines.len().max(first + cell.lines.len()), (String::new(), 0));
            for ((line, length), text) in
                lines[first..].iter_mut().zip(&cell.lines).filter(|(_, text)| !text.is_empty())
            {
                let gap = if line.is_empty() { 0 } else { CELL_GAP };
                let spaces = starts[cell.columns.start].saturating_sub(*length).max(gap);
                line.extend(repeat_n(' ', spaces));
                line.push_str(text);
                *length += spaces + text.chars().count();
                size += spaces + text.len();
                if size > MAX_BYTES {
                    break 'rows;
                }
            }
        }
    }
    lines.into_iter().map(|(line, _)| line).collect()
}

fn column_starts(rows: &[Vec<Cell>]) -> Vec<usize> {
    let mut cells: Vec<_> = rows.iter().flatten().collect();
    cells.sort_by_cached_key(|cell| cell.columns.end);
    let mut starts = vec![0];
    for cell in cells {
        starts.resize(cell.columns.end + 1, starts[starts.len() - 1]);
        let width = cell.lines.iter().map(|line| line.chars().count() + CELL_GAP).max().unwrap_or(0);
        starts[cell.columns.end] = (starts[cell.columns.start] + width).min(MAX_START).max(starts[cell.columns.end]);
    }
    starts
}
