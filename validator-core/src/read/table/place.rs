//! Which column each cell of a segment is in.

use std::ops::Range;

use super::{Cell, Role, Row, segment::Segment};
use crate::text::Text;

/// How far beside its heading a cell may stand and still be under it, in characters.
const NEAR: usize = 4;

type Span = Range<usize>;

/// Takes the segment's rows, and gives their cells columns.
pub fn rows(text: &Text, segment: &mut Segment) -> Vec<Row> {
    let headings: Vec<Span> = segment.heading.spans().cloned().collect();
    let mut rows = std::mem::take(&mut segment.rows);
    // Headings may be set off from their columns. Where the body has as many, it shows where they are.
    let body =
        Some(body_columns(text, &rows)).filter(|body| body.len() == headings.len() && !contradicts(body, &headings));
    for row in &mut rows {
        let has_positions = text.is_padded() && text.cell_count(row.line) > 1;
        let is_grid = text.is_grid(row.line);
        let is_out_of_order = || {
            let figures: Vec<Span> =
                row.cells.iter().map(|cell| if cell.is_figure { text.columns(cell.run) } else { 0..0 }).collect();
            has_positions
                && (contradicts(&figures, &headings) || (body.is_none() && has_unheaded_first(text, row, &headings)))
        };
        if row.cells.len() == headings.len() && !is_grid && !is_out_of_order() {
            row.cells.iter_mut().zip(0..).for_each(|(cell, column)| cell.column = Some(column));
        } else if has_positions {
            by_position(text, &mut row.cells, body.as_ref().filter(|_| !is_grid).unwrap_or(&headings), is_grid);
        }
    }
    rows
}

/// Whether taking them in order would put one of the spans under a heading that it misses, when it ends just where
/// another heading does.
fn contradicts(spans: &[Span], headings: &[Span]) -> bool {
    let misses =
        |span: &Span, heading: &Span| !span.is_empty() && (span.end <= heading.start || heading.end <= span.start);
    spans
        .iter()
        .zip(headings)
        .any(|(span, own)| misses(span, own) && headings.iter().any(|other| other.end == span.end))
}

fn has_unheaded_first(text: &Text, row: &Row, headings: &[Span]) -> bool {
    text.columns(row.cells[0].run).end + NEAR < headings[0].start
}

/// The stretches of the page that the items' cells cover.
fn body_columns(text: &Text, rows: &[Row]) -> Vec<Span> {
    let mut columns: Vec<Span> = Vec::new();
    for cell in rows.iter().filter(|row| row.role == Role::Item).take(100).flat_map(|row| &row.cells) {
        let span = text.columns(cell.run);
        let touched = columns.partition_point(|column| column.end <= span.start)
            ..columns.partition_point(|column| column.start < span.end);
        let touched = touched.start..touched.end.max(touched.start);
        let merged = columns
            .drain(touched.clone())
            .fold(span, |all, column| all.start.min(column.start)..all.end.max(column.end));
        columns.insert(touched.start, merged);
    }
    columns
}

fn by_position(text: &Text, cells: &mut [Cell], columns: &[Span], is_grid: bool) {
    for cell in cells.iter_mut() {
        let span = text.columns(cell.run);
        let overlap = |column: &Span| span.end.min(column.end) as isize - span.start.max(column.start) as isize;
        let mut over = (0..columns.len()).filter(|at| overlap(&columns[*at]) > 0);
        cell.column = match (over.next(), over.next()) {
            (Some(only), None) => Some(only),
            (Some(first), Some(_)) => Some(first).filter(|_| !cell.is_figure && !text.has_digits(cell.run)),
            _ => (0..columns.len())
                .max_by_key(|at| overlap(&columns[*at]))
                .filter(|at| !is_grid && overlap(&columns[*at]) >= -(NEAR as isize)),
        };
    }
    // Of two cells under one heading, nobody knows which it means.
    for same in cells.chunk_by_mut(|a, b| a.column == b.column).filter(|same| same.len() > 1) {
        // A row's long label may come near the first heading, with the figure that is under it beside it.
        let is_short_of = |cell: &Cell| cell.column.is_some_and(|at| text.columns(cell.run).end <= columns[at].start);
        if let [label, figure] = same
            && !label.is_figure
            && is_short_of(label)
            && !is_short_of(figure)
        {
            label.column = None;
            continue;
        }
        let has_figure = same.iter().any(|cell| cell.is_figure);
        same.iter_mut().skip(usize::from(!has_figure)).for_each(|cell| cell.column = None);
    }
}
