//! Lays a sheet's cells out as a table. Empty columns take no room, and any number of empty rows is one blank line.

use std::collections::BTreeSet;

use super::sheet::Filled;
use crate::input::table::{self, Cell};

pub fn lay_out(cells: Vec<Filled>) -> Vec<String> {
    let used = Vec::from_iter(BTreeSet::from_iter(cells.iter().map(|cell| cell.column)));
    let place = |column: usize| used.partition_point(|used| *used < column);
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    let mut cells = cells.into_iter().peekable();
    while let Some(cell) = cells.next() {
        let next = cells.peek().map(|next| (next.row, next.column));
        let neighbour = next.filter(|(row, _)| *row == cell.row).map(|(_, column)| column);
        // A title or an address runs on over empty cells, and must not widen its column.
        let room = neighbour.unwrap_or(usize::MAX);
        let end = if cell.is_text { room } else { room.min(cell.column + cell.width) };
        row.push(Cell { columns: place(cell.column)..place(end), lines: lines_of(cell.text) });
        if neighbour.is_none() {
            rows.push(std::mem::take(&mut row));
            if next.is_some_and(|(next_row, _)| next_row - cell.row > 1) {
                rows.push(Cell::row([String::new()]));
            }
        }
    }
    table::lay_out(&rows)
}

fn lines_of(text: String) -> Vec<String> {
    if text.trim().len() == text.len() && !text.contains(['\n', '\r', '\t']) {
        return vec![text];
    }
    text.trim().lines().map(|line| line.trim().replace(['\r', '\t'], " ")).collect()
}
