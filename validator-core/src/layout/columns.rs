//! Gives each cell a character position, so that what lines up on the page lines up in the text.
//!
//! Printed letters differ in width and characters do not, so a cell can keep only one of its edges. It keeps the
//! one that it shares with the most other cells: the right edge of an amount, the left edge of a description.

use super::{
    ascending,
    cells::{Cell, Row},
    median,
};

/// The fewest spaces between two cells.
pub const CELL_GAP: usize = 2;
/// Edges that are closer than this many points are the same edge.
const SAME_EDGE: f32 = 0.6;
/// Past this position cells no longer line up, which bounds the text that a strange page can become.
const MAX_POSITION: f32 = 1000.0;

/// The point of a cell that keeps its place.
#[derive(Clone)]
struct Anchor {
    row: usize,
    cell: usize,
    x: f32,
    /// How many of the cell's characters lie to the left of it.
    before: usize,
}

/// The position at which each cell starts. Crosses the page from left to right at an even pace, and where a cell
/// would run into its left neighbour, moves everything from there on to the right.
pub fn positions(rows: &[Row]) -> Vec<Vec<usize>> {
    let pitch = pitch(rows);
    let mut starts: Vec<_> = rows.iter().map(|row| vec![0; row.cells.len()]).collect();
    let anchors = ascending(&anchors(rows), |anchor| anchor.x);

    let mut x = rows.iter().map(|row| row.cells[0].left).fold(f32::INFINITY, f32::min);
    let mut position = 0.0;
    let mut rest = anchors.as_slice();
    while let Some(first) = rest.first() {
        let aligned;
        (aligned, rest) = rest.split_at(rest.partition_point(|anchor| anchor.x - first.x <= SAME_EDGE).max(1));
        let needed = aligned.iter().map(|anchor| {
            let neighbour = anchor.cell.checked_sub(1);
            let free =
                neighbour.map_or(0, |cell| starts[anchor.row][cell] + length(&rows[anchor.row].cells[cell]) + CELL_GAP);
            (free + anchor.before) as f32
        });
        position = needed.fold(position + (first.x - x) / pitch, f32::max).min(MAX_POSITION);
        x = first.x;
        for anchor in aligned {
            starts[anchor.row][anchor.cell] = (libm::roundf(position) as usize).saturating_sub(anchor.before);
        }
    }
    starts
}

/// The points that one character stands for. A little under the usual width, so that most cells fit their room.
fn pitch(rows: &[Row]) -> f32 {
    let width =
        median(rows.iter().flat_map(|row| &row.cells).map(|cell| (cell.right - cell.left) / length(cell) as f32));
    let size = median(rows.iter().map(|row| row.size));
    0.9 * width.clamp(0.3 * size, 0.6 * size)
}

fn anchors(rows: &[Row]) -> Vec<Anchor> {
    // As shares of a cell's width. Of edges that are shared equally often, the last is taken.
    const EDGES: [f32; 3] = [0.5, 1.0, 0.0];
    let x_of = |cell: &Cell, edge: f32| cell.left + (cell.right - cell.left) * edge;
    let all_edges = EDGES.map(|edge| {
        let xs = Vec::from_iter(rows.iter().flat_map(|row| &row.cells).map(|cell| x_of(cell, edge)));
        (edge, ascending(&xs, |x| *x))
    });

    let mut anchors = Vec::new();
    for (row, cells) in rows.iter().map(|row| &row.cells).enumerate() {
        for (index, cell) in cells.iter().enumerate() {
            let sharing = |(edge, xs): &&(f32, Vec<f32>)| {
                let x = x_of(cell, *edge);
                xs.partition_point(|other| *other <= x + SAME_EDGE) - xs.partition_point(|other| *other < x - SAME_EDGE)
            };
            let edge = all_edges.iter().max_by_key(sharing).map_or(0.0, |(edge, _)| *edge);
            anchors.push(Anchor {
                row,
                cell: index,
                x: x_of(cell, edge),
                before: (length(cell) as f32 * edge) as usize,
            });
        }
    }
    anchors
}

fn length(cell: &Cell) -> usize {
    cell.letters.len()
}
