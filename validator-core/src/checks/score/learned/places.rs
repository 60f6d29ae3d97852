//! The places that may hold a field's value.

use super::traits::cell_kinds;
use crate::{
    checks::{
        context::Check,
        record::{Hit, NodeId},
    },
    read::code,
    spec::{
        Sort,
        lesson::{Holds, Lead, Lesson},
    },
    text::{Class, Run, Text},
};

/// Of the first uses of a lesson's words, so many are followed up from either end.
const USES: usize = 24;
const USES_AT_EACH_END: usize = 2;
/// So many values after each use may be the field's.
const PER_USE: usize = 3;
/// How many tokens after its words a value may start, or how many lines under them.
const REACH: usize = 30;
const LINES_BELOW: usize = 3;
/// How many lines on either side of a row may be rows too, and how far off one that is shaped like them.
const BESIDE_ROWS: usize = 2;
const LOOK_ALIKE_LINES: usize = 150;
const MOST_LINES: usize = 400;

impl<'a> Check<'a> {
    /// Adds the first places of a sort that start within a stretch of the document.
    pub fn add_places(&self, holds: Holds, within: Run, most: usize, places: &mut Vec<Hit<'a>>) {
        let (document, text, end) = (self.document, self.text, places.len() + most);
        let Holds::Values(sort) = holds else { return };
        let mut add = |hit: Hit<'a>| {
            places.push(hit);
            places.len() < end
        };
        match sort {
            Sort::Number => document.numbers().within(within).iter().all(|it| !it.is_standalone() || add(it.into())),
            Sort::Duration => document.durations_within(within).iter().all(|it| add(it.run.into())),
            Sort::Date => document.dates_within(within).iter().all(|it| add(it.run.into())),
            Sort::Time => document.times_within(within).iter().all(|it| add(it.run.into())),
            Sort::Code => codes(text, within).all(|code| add(code.into())),
            Sort::Words => text.cells(within).all(|cell| phrases(text, cell).into_iter().all(|it| add(it.into()))),
        };
    }

    /// The places that a lesson's words lead to, and those where a list may go on. The likeliest come first.
    pub fn places_led_to(&self, id: NodeId, lesson: &Lesson) -> Vec<Hit<'a>> {
        let (text, holds, mut places) = (self.text, lesson.holds, Vec::new());
        let items = self.fellow_items(id).iter().filter(|_| !self.nodes[id].has_value());
        for item in items.filter_map(|item| self.nodes[*item].place()) {
            let next_line = text.line(text.before(item.to).line() + 1);
            let after = Run::new(item.to, next_line.from.min(item.to + REACH));
            for near in [after, next_line, text.line(text.line_of(item).wrapping_sub(1))] {
                self.add_places(holds, near, PER_USE - 1, &mut places);
            }
        }
        for Lead { letters, is_above } in &lesson.leads {
            let uses: Vec<Run> = text.find(letters, text.all()).take(USES).collect();
            let is_at_an_end = |at: usize| at.min(uses.len() - 1 - at) < USES_AT_EACH_END;
            for words in (0..uses.len()).filter(|at| is_at_an_end(*at)).map(|at| uses[at]) {
                let line = text.line_of(words);
                if *is_above {
                    for below in (line + 1..text.line_count()).take(LINES_BELOW) {
                        let cell =
                            text.cell_in_line(text.cell(words.from), below).filter(|_| text.cell_count(line) > 1);
                        self.add_places(holds, cell.unwrap_or(text.line(below)), PER_USE - 1, &mut places);
                    }
                } else {
                    let end = text.lines(0..line + 1 + usize::from(text.is_prose(line))).to;
                    self.add_places(
                        holds,
                        Run::new(words.to, end.clamp(words.to, words.to + REACH)),
                        PER_USE,
                        &mut places,
                    );
                }
            }
        }
        // Some values are known by their place alone.
        self.add_places(holds, text.all(), PER_USE - 1, &mut places);
        places
    }

    /// Of the lines that hold no value of a list's items: those beside its rows, and those that are shaped like them.
    pub fn lines_like_rows(&self, list: NodeId) -> Vec<Hit<'a>> {
        let (text, rows, mut lines) = (self.text, self.rows_of(list), Vec::new());
        let mut is_taken = vec![false; text.line_count()];
        let values = self.nodes[list].children.iter().flat_map(|item| &self.nodes[*item].children);
        values.filter_map(|value| self.nodes[*value].place()).for_each(|place| is_taken[text.line_of(place)] = true);
        let shapes: Vec<_> = rows.iter().take(4).map(|row| cell_kinds(text, row.line)).collect();
        let first = rows.first().map_or(0, |row| row.line.saturating_sub(LOOK_ALIKE_LINES));
        let end = rows.last().map_or(MOST_LINES, |row| row.line + LOOK_ALIKE_LINES).min(text.line_count());
        for line in (first..end).filter(|line| !is_taken[*line] && !self.is_on_row(text.line(*line))) {
            let is_beside =
                (line.saturating_sub(BESIDE_ROWS)..=line + BESIDE_ROWS).any(|it| is_taken.get(it) == Some(&true));
            if lines.len() < MOST_LINES && (rows.is_empty() || is_beside || shapes.contains(&cell_kinds(text, line))) {
                lines.push(text.line(line).into());
            }
        }
        lines
    }
}

fn codes(text: &Text, within: Run) -> impl Iterator<Item = Run> {
    let mut next = within.from;
    std::iter::from_fn(move || {
        let digits = (next..within.to).find(|at| text.token(*at).is_digits())?;
        let code = code::around(text, digits);
        next = code.to.max(digits + 1);
        Some(code)
    })
}

/// The runs of capitalised words in a cell, and its parts between colons and brackets.
fn phrases(text: &Text, cell: Run) -> Vec<Run> {
    let belongs = |at: usize, to_a_name: bool| match text.token(at).mark {
        b':' | b';' | b'(' | b')' | b'"' => !to_a_name && text.before(at).is_digits(),
        b'.' | b'&' | b'-' | b'\'' => true,
        _ => !to_a_name || text.is_capitalised(at) || text.token(at).is_digits(),
    };
    let mut found: Vec<Run> = Vec::new();
    for to_a_name in [true, false] {
        let mut run = Run::default();
        for at in cell.from..=cell.to {
            if at == cell.to || !belongs(at, to_a_name) {
                if run.tokens().any(|at| text.token(at).is_letters()) && !found.contains(&run) {
                    found.insert(found.partition_point(|known| known.from <= run.from), run);
                }
                run = Run::default();
            } else if text.token(at).class != Class::Mark {
                run = Run::new(if run.is_empty() { at } else { run.from }, at + 1);
            }
        }
    }
    found
}
