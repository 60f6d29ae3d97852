//! The lines among and next to a list's rows that have their shape. This needs no table: blocks and till rolls have none.

use std::iter::successors;

use super::{Row, TABLE_GAP};
use crate::{
    checks::{
        context::Check,
        record::{Content, NodeId},
    },
    text::{Class, Run, Text},
};

/// So many rows show the shapes that a list has.
const SAMPLED_ROWS: usize = 50;
/// No item takes more lines than this.
const LONGEST_ITEM: usize = 8;

/// What a line must share with a row to be one.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shape {
    cells: usize,
    /// A bit for each cell that is a figure.
    figures: u64,
    opens_with: Class,
}

impl Shape {
    fn of(text: &Text, line: usize) -> Self {
        let is_figure = |cell: Run| {
            let characters = text.squeezed(cell);
            text.has_digits(Run::new(cell.from, cell.to.min(cell.from + 3)))
                && 3 * characters.iter().filter(|byte| byte.is_ascii_digit()).count() >= characters.len()
        };
        let mut shape = Self { cells: 0, figures: 0, opens_with: text.token(text.line(line).from).class };
        for cell in text.cells_of(line) {
            (shape.cells, shape.figures) = (shape.cells + 1, shape.figures << 1 | u64::from(is_figure(cell)));
        }
        shape
    }
}

/// What a list's rows look like. Its first row is the sample for all that `shapes` does not say.
struct Pattern<'c, 'a> {
    check: &'c Check<'a>,
    text: &'a Text,
    rows: &'c [Row],
    list: NodeId,
    is_bill: bool,
    shapes: Vec<Shape>,
    /// Where each item is a block of keys and values, the word that every row starts with.
    opening_key: Option<&'a [u8]>,
    /// For each line, whether a value of the record stands on it.
    used: Vec<bool>,
}

pub fn lines_like(check: &Check, rows: &[Row]) -> Vec<usize> {
    let (pattern, text) = (Pattern::of(check, rows), check.text);
    let (reach, is_spaced) = (pattern.lines_to_next_row(), pattern.has_blank_lines());
    let are_joined = |upper: usize, lower: usize| {
        (is_spaced || !(upper + 1..=lower).any(|line| text.follows_blank_line(line)))
            && !(upper + 1..lower).any(|line| check.is_summary_line(pattern.list, line))
    };
    let step_up = |line: &usize| {
        (line.saturating_sub(reach)..*line).rev().find(|upper| pattern.matches(*upper) && are_joined(*upper, *line))
    };
    let step_down = |line: &usize| {
        (line + 1..text.line_count().min(line + 1 + reach))
            .find(|lower| pattern.matches(*lower) && are_joined(*line, *lower))
    };
    let above = successors(step_up(&rows[0].line), step_up);
    let below = successors(step_down(&rows[rows.len() - 1].line), step_down);
    let gaps = rows.windows(2).map(|pair| pair[0].line..pair[1].line);
    let between = gaps.filter(|gap| pattern.is_bill || gap.len() <= TABLE_GAP).flatten();
    above.chain(between.filter(|line| pattern.matches(*line))).chain(below).collect()
}

fn first_word(text: &Text, line: usize) -> &[u8] {
    text.word(text.line(line).from)
}

impl<'c, 'a> Pattern<'c, 'a> {
    fn of(check: &'c Check<'a>, rows: &'c [Row]) -> Self {
        let (text, list) = (check.text, check.nodes[rows[0].item].parent);
        let mut shapes = Vec::new();
        for shape in rows.iter().take(SAMPLED_ROWS).map(|row| Shape::of(text, row.line)) {
            shapes.extend((!shapes.contains(&shape)).then_some(shape));
        }
        let mut used = vec![false; text.line_count() + 1];
        for place in check.nodes.iter().flat_map(|node| node.claimed_places()) {
            used[text.line_of(place)..=text.before(place.to).line()].fill(true);
        }
        let ends_key = |at: usize| text.token(at).mark == b':' && text.before(at).is_letters();
        let opening_key = Some(first_word(text, rows[0].line)).filter(|word| {
            rows.len() > 1
                && text.line(rows[0].line).tokens().take(4).any(ends_key)
                && rows.iter().take(3).all(|row| first_word(text, row.line) == *word)
        });
        Self { check, text, rows, list, is_bill: check.priced_list() == Some(list), shapes, opening_key, used }
    }

    fn matches(&self, line: usize) -> bool {
        !self.used[line]
            && self.opening_key.is_none_or(|key| first_word(self.text, line) == key)
            && (self.shapes.contains(&Shape::of(self.text, line)) || self.lines_up(line))
            && self.could_anchor_an_item(self.text.line(line))
            && !self.check.is_summary_line(self.list, line)
    }

    /// A row may have a cell more or less than the others, such as a flag.
    fn lines_up(&self, line: usize) -> bool {
        let (text, sample) = (self.text, self.rows[0]);
        let (own, usual) = (Shape::of(text, line), self.shapes[0]);
        own.cells.min(usual.cells) >= 3
            && own.cells.abs_diff(usual.cells) <= 1
            && own.opens_with == usual.opens_with
            && own.figures != 0
            && text.indent(line) == text.indent(sample.line)
            && text.cell_in_line(text.cell(sample.run.from), line).is_some_and(|cell| text.has_digits(cell))
    }

    /// Whether a line holds a value of the sort by which the rows were found.
    fn could_anchor_an_item(&self, line: Run) -> bool {
        let (text, sample, cells) = (self.text, self.rows[0], self.shapes[0].cells);
        let anchor = &self.check.nodes[sample.anchor];
        let numbers = || self.check.document.numbers().within(line).iter();
        match anchor.content {
            Content::Number(_) if anchor.hits.first().and_then(|hit| hit.number).is_some_and(|it| it.is_formatted) => {
                // In a table of results, a whole number may fill the cell in which others have decimals.
                let is_result = |run: Run| !self.is_bill && cells > 2 && text.cell(run.from) == run;
                numbers().any(|number| (number.is_formatted || is_result(number.run)) && !number.is_zero())
            }
            Content::Number(_) => numbers()
                .any(|number| cells > 1 || text.word(number.run.from).len() == text.word(sample.run.from).len()),
            Content::Date(_) => !self.check.document.dates_within(line).is_empty(),
            _ => text.cell_count(text.line_of(line)) > 1 && (text.has_digits(line) || self.has_columns_of_sample(line)),
        }
    }

    /// Words alone are a row only below the first, since above it stand the headings.
    fn has_columns_of_sample(&self, line: Run) -> bool {
        let (text, sample) = (self.text, self.text.line(self.rows[0].line));
        let starts = |line: Run| text.cells(line).map(|cell| text.columns(cell).start);
        self.rows.len() > 1 && line.from > sample.from && text.is_padded() && starts(line).eq(starts(sample))
    }

    fn lines_to_next_row(&self) -> usize {
        let cells = self.shapes[0].cells;
        let is_table = cells > 2;
        let is_worded_pair = cells == 2 && self.check.nodes[self.rows[0].anchor].number().is_none();
        // One row does not show how many lines an item takes. On a till roll it is one.
        let assumed = if is_table || is_worded_pair { 3 } else { 1 };
        let least = self.rows.windows(2).map(|pair| pair[1].line - pair[0].line).min().unwrap_or(assumed);
        // A table's description may wrap once more than the others do.
        least.clamp(1, LONGEST_ITEM) + usize::from(is_table)
    }

    /// Whether blank lines may part the rows. A single row of a wide table does not show that they do not.
    fn has_blank_lines(&self) -> bool {
        let is_spaced = |pair: &[Row]| (pair[0].line + 1..=pair[1].line).any(|line| self.text.follows_blank_line(line));
        (self.rows.len() == 1 && self.shapes[0].cells > 3) || self.rows.windows(2).any(is_spaced)
    }
}
