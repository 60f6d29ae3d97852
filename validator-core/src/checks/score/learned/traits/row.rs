//! The traits of a whole line, as a row of a list that lacks it.

use super::{
    Place,
    words::{self, NEAR_IN_FORM, Terms, is_of_figure},
};
use crate::{
    spec::lesson::{FIGURE, Group},
    text::Text,
};

const CELLS: usize = 16;

pub fn add(place: &mut Place) {
    let (check, text, line) = (place.check, place.text, place.line);
    words::each(place, Group::With, Terms::first(text, text.line(line), NEAR_IN_FORM).words());
    place.has(Group::Under, Terms::first(text, text.line(line.wrapping_sub(1)), 1).words());
    place.has(Group::Over, Terms::first(text, text.line(line + 1), 1).words());
    if place.uses(Group::Heading) {
        words::heading(place);
    }
    let kinds = cell_kinds(text, line);
    let shape = &kinds[..text.cell_count(line).clamp(1, CELLS)];
    place.has(Group::Shape, &[shape]);
    place.has(Group::Shape, &[b"starts with", &shape[..1]]);
    place.has(Group::Shape, &[b"ends with", &shape[shape.len() - 1..]]);

    let rows = check.rows_of(place.id);
    let (over, rest) = rows.split_at(rows.partition_point(|row| row.line < line));
    let under = &rest[rest.partition_point(|row| row.line == line)..];
    let mut near = over.iter().rev().take(3).chain(under.iter().take(3));
    place.stands("like another row", near.any(|row| cell_kinds(text, row.line) == kinds));
    place.stands("between rows", !over.is_empty() && !under.is_empty());
    place.stands("with no other row", over.is_empty() && under.is_empty());
    for (row, side) in [(over.last(), "line under a row"), (under.first(), "line over a row")] {
        row.into_iter().for_each(|row| place.stands_nth(row.line.abs_diff(line) - 1, side));
    }
    place.stands("holds another field", check.is_anothers_place(place.id, text.line(line)));
    place.stands("an item of a table", check.document.tables().row_at(line).is_some_and(|(_, row)| row.is_item()));
}

/// `a` for each cell that ends in a word, and `FIGURE` for each other.
pub fn cell_kinds(text: &Text, line: usize) -> [u8; CELLS] {
    let mut kinds = [0; CELLS];
    for (kind, cell) in kinds.iter_mut().zip(text.cells_of(line)) {
        let last = cell.tokens().rfind(|at| !text.word(*at).is_empty());
        *kind = if last.is_some_and(|last| !is_of_figure(text, last)) { b'a' } else { FIGURE };
    }
    kinds
}
