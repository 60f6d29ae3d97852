//! Tables that are printed one cell to a line, as Textract's plain text has them: some headings, and then words and
//! figures in an order that repeats. The lines "Item", "Qty", "Amount", "Lamp", "2", "40.00" are a heading and a row.

use std::{cmp::Reverse, ops::Range};

use super::heading;
use crate::{
    read::{
        hint::{Hint, Hints},
        number::joins_digits,
        vocabulary,
    },
    text::{Class, StackedRow, Text},
};

const MOST_COLUMNS: usize = 12;
/// How many cells of words may come before a row's first figure.
const MOST_LEADING: usize = 3;
/// How many lines more than it has columns a row's words may take.
const WRAPPED_LINES: usize = 2;
const CELL_TOKENS: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Words,
    Figure,
    /// Several cells, a whole row, a sentence, or a key with its colon.
    Other,
}

fn shape(text: &Text, line: usize) -> Shape {
    let run = text.line(line);
    if run.to - run.from > CELL_TOKENS || text.cell_count(line) != 1 || text.before(run.to).mark == b':' {
        return Shape::Other;
    }
    let is_code = text.token(run.from).class == Class::Word && text.token(run.from + 1).is_attached();
    let digits = text.squeezed(run).iter().filter(|byte| byte.is_ascii_digit()).count();
    let letters = text.squeezed(run).len() - digits;
    let has = |is_it: &dyn Fn(usize) -> bool| run.tokens().any(is_it);
    let is_whole_row = || {
        has(&|at| text.token(at).is_letters() && text.word(at).len() > 3)
            && has(&|at| joins_digits(text, at) && matches!(text.token(at).mark, b'.' | b','))
    };
    if digits > 2 && is_whole_row() {
        Shape::Other
    } else if digits > 0 && !is_code && letters <= 3.max(3 * digits / 2) {
        Shape::Figure
    } else {
        Shape::Words
    }
}

/// The order of words and figures in a table's rows.
#[derive(Clone)]
struct Layout {
    shapes: Vec<Shape>,
    /// How many more headings there are than cells in a row. An empty cell leaves no line.
    empty: u32,
}

impl Layout {
    /// The columns that a row's cells may stand in. Words are taken to start from the left, and the last cell to be last.
    fn columns(&self, cells: Range<usize>) -> Range<u32> {
        let first_open = self.shapes.iter().position(|shape| *shape == Shape::Words).map_or(0, |words| words + 1);
        let start = cells.start as u32 + if cells.start + 1 == self.shapes.len() { self.empty } else { 0 };
        start..cells.end as u32 + if cells.end > first_open { self.empty } else { 0 }
    }

    fn row_at(&self, shapes: &[Shape], first_line: usize) -> Option<StackedRow> {
        let (mut columns, mut cell) = (Vec::new(), 0);
        for group in self.shapes.chunk_by(|a, b| a == b) {
            let alike = shapes[first_line + columns.len()..].iter().take_while(|shape| **shape == group[0]);
            let may_wrap = group[0] == Shape::Words && cell + group.len() < self.shapes.len();
            let count = alike.take(group.len() + if may_wrap { WRAPPED_LINES } else { 0 }).count();
            if count == group.len() {
                columns.extend((cell..cell + count).map(|cell| self.columns(cell..cell + 1)));
            } else if may_wrap && count > 0 {
                columns.extend(std::iter::repeat_n(self.columns(cell..cell + group.len()), count));
            } else {
                return None;
            }
            cell += group.len();
        }
        Some(StackedRow { first_line, columns })
    }

    fn rows_from(&self, shapes: &[Shape], line: usize) -> impl Iterator<Item = StackedRow> {
        std::iter::successors(self.row_at(shapes, line), move |row| {
            self.row_at(shapes, row.first_line + row.columns.len())
        })
    }

    fn is_by_turns(&self) -> bool {
        self.shapes.len().is_multiple_of(2) && self.shapes.windows(2).all(|pair| pair[0] != pair[1])
    }

    fn figures(&self) -> usize {
        self.shapes.iter().filter(|shape| **shape == Shape::Figure).count()
    }

    fn leading(&self) -> usize {
        self.shapes.iter().take_while(|shape| **shape == Shape::Words).count()
    }
}

pub fn rows(text: &Text) -> Vec<StackedRow> {
    let is_short = |line: usize| text.line(line).tokens().len() <= 8 && text.cell_count(line) == 1;
    let is_cell = |line: usize| text.cell_count(line) == 1 && text.squeezed(text.line(line)).len() <= 40;
    let may_be_figure = |line: usize| {
        is_short(line) && is_cell(line - 1) && text.has_digits(text.line(line)) && shape(text, line) == Shape::Figure
    };
    // Page numbers stand alone as well, but far apart.
    let figures: Vec<usize> = (2..text.line_count()).filter(|line| may_be_figure(*line)).collect();
    if !figures.windows(2).any(|pair| pair[1] - pair[0] <= MOST_COLUMNS) {
        return Vec::new();
    }
    let shapes: Vec<Shape> = (0..text.line_count()).map(|line| shape(text, line)).collect();
    let (mut rows, mut last, mut floor) = (Vec::new(), None::<Layout>, 0);
    for figure in (0..shapes.len()).filter(|line| shapes[*line] == Shape::Figure) {
        if figure < floor {
            continue;
        }
        // On its next page a table may go on without headings.
        let continued = || {
            let layout = last.clone()?;
            let start = figure.checked_sub(layout.leading()).filter(|start| *start >= floor)?;
            (layout.rows_from(&shapes, start).take(3).count() * layout.figures() >= 3).then_some((layout, start, 0))
        };
        let Some((layout, start, headings)) = under_headings(text, &shapes, floor, figure).or_else(continued) else {
            continue;
        };
        let columns = (0..headings as u32).map(|column| column..column + 1).collect();
        rows.extend((headings > 0).then_some(StackedRow { first_line: start - headings, columns }));
        let is_one_row = layout.shapes.len() == 2 || layout.figures() == layout.shapes.len();
        rows.extend(layout.rows_from(&shapes, start).take(if is_one_row { 1 } else { usize::MAX }));
        floor = rows.last().map_or(floor, |row| row.first_line + row.columns.len());
        last = Some(layout).filter(|layout| layout.rows_from(&shapes, start).nth(1).is_some() && !is_one_row).or(last);
    }
    rows
}

/// Of two ways to read the same lines, the first of these that differs decides.
#[derive(PartialEq, PartialOrd)]
struct Rank {
    repeats: bool,
    known_less_unknown_headings: i32,
    rows: usize,
    nearness_to_one_leading_cell: Reverse<usize>,
}

/// The layout, the first line and the number of headings of the table whose first figure is on this line.
fn under_headings(text: &Text, shapes: &[Shape], floor: usize, figure: usize) -> Option<(Layout, usize, usize)> {
    let words = shapes[floor..figure]
        .iter()
        .rev()
        .take(MOST_COLUMNS + MOST_LEADING)
        .take_while(|shape| **shape == Shape::Words)
        .count();
    let is_all_vocabulary = |line: &usize| {
        let run = text.line(*line);
        run.to - run.from <= 4
            && (heading::is_usual(text, run)
                || vocabulary::phrases(text, run).map(|phrase| phrase.run.to - phrase.run.from).sum::<usize>()
                    == run.tokens().filter(|at| text.token(*at).is_letters()).count().max(1))
    };
    let mut best = None;
    for leading in 0..=MOST_LEADING.min(words) {
        let start = figure - leading;
        for width in 2..=MOST_COLUMNS.min(words - leading).min(shapes.len() - start) {
            let mut layout = Layout { shapes: shapes[start..start + width].into(), empty: 0 };
            if layout.shapes.contains(&Shape::Other) || layout.figures() == 0 {
                continue;
            }
            let count =
                if width > 2 && layout.figures() < width { layout.rows_from(shapes, start).take(8).count() } else { 1 };
            let usual = (start - width..start).filter(|line| heading::is_usual(text, text.line(*line))).count();
            let known = (start - width..start).filter(is_all_vocabulary).count();
            // One row proves nothing by its order, so its headings must all be known, and fit their values.
            let fits = |line: usize| {
                let names_date = Hints::within(text, text.line(line - width)).has(Hint::Date);
                shapes[line] == Shape::Figure || (!names_date && !is_all_vocabulary(&line))
            };
            let is_regular = || layout.rows_from(shapes, start).take(3).all(|row| row.columns.len() == width);
            let is_table = match count {
                // A form has words and figures by turns as well.
                _ if layout.is_by_turns() && usual + 1 < width && count > 1 => false,
                0 | 1 => known == width && usual > 0 && layout.figures() >= 2 && (start..start + width).all(fits),
                _ if 2 * usual > width => true,
                _ => (usual >= 2 || count > 2) && is_regular() && !text.has_digits(text.lines(start - width..start)),
            };
            if !is_table {
                continue;
            }
            let is_usual = |line: &usize| heading::is_usual(text, text.line(*line)) && is_all_vocabulary(line);
            layout.empty =
                (figure - words..start - width).rev().take(if count > 1 { 2 } else { 0 }).take_while(is_usual).count()
                    as u32;
            let rank = Rank {
                repeats: count > 1,
                known_less_unknown_headings: known as i32 - (width - known) as i32,
                rows: count,
                nearness_to_one_leading_cell: Reverse(leading.abs_diff(1)),
            };
            if best.as_ref().is_none_or(|(other, _)| rank > *other) {
                let headings = width + layout.empty as usize;
                best = Some((rank, (layout, start, headings)));
            }
        }
    }
    best.map(|(_, table)| table)
}
