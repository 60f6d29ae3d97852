//! The headings of a table: one line of them, or several stacked.

use crate::read::date::RECENT_YEARS;
use std::ops::Range;

use super::{Cell, Column};
use crate::{
    read::{
        hint::{Hint, Hints},
        sign::{self, Sign},
    },
    text::{Run, Text},
};

/// No heading has more tokens on one line.
const LONGEST: usize = 16;

/// Whether a cell has a word that heads many tables.
pub fn is_usual(text: &Text, run: Run) -> bool {
    run.to - run.from <= 6 && Hints::within(text, run).has(Hint::Heading)
}

fn year_in(text: &Text, run: Run) -> Option<u32> {
    let mut years = run.tokens().filter_map(|at| text.integer(at)).filter(|year| RECENT_YEARS.contains(year));
    years.next().filter(|_| years.next().is_none())
}

/// Whether a line could be headings: words, or periods such as "2025" and "£'000".
pub fn may_be(text: &Text, cells: &[Cell]) -> bool {
    // "Qty:" may head a column, but not where it is the only cell with a colon.
    let are_all_keys = || cells.iter().all(|cell| text.before(cell.run.to).mark == b':');
    let is_keyed = |cell: &Cell| cell.run.tokens().any(|at| text.token(at).mark == b':') && !are_all_keys();
    let is_period = |cell: &Cell| year_in(text, cell.run).is_some() || text.squeezed(cell.run) == b"000";
    let periods = || cells.iter().filter(|cell| cell.is_figure);
    let has_only_periods =
        || periods().next().is_none() || (periods().all(is_period) && periods().count() > 1 && are_years(text, cells));
    cells.len() > 1
        && has_only_periods()
        && cells.iter().all(|cell| cell.run.to - cell.run.from <= LONGEST && !is_keyed(cell))
        && cells.iter().any(|cell| !text.squeezed(cell.run).is_empty())
}

/// Two dates in a row are more often an item's start and end. As headings they are the same day at the end of the
/// line, or follow a word that heads many tables.
fn are_years(text: &Text, cells: &[Cell]) -> bool {
    let without_year = |cell: &Cell| -> Vec<&[u8]> {
        cell.run.tokens().map(|at| text.word(at)).filter(|word| word.len() != 4).collect()
    };
    matches!(cells, [.., a, b] if a.is_figure && b.is_figure && without_year(a) == without_year(b))
        || Hints::of_phrase(text, cells[0].run).has(Hint::Heading)
        || cells.iter().filter(|cell| cell.is_figure).all(|cell| text.squeezed(cell.run).len() <= 6)
}

#[derive(Default)]
pub struct Heading {
    /// From left to right: where each column stands, and its headings from the top.
    columns: Vec<(Range<usize>, Vec<Run>)>,
}

impl Heading {
    /// The fullest line gives the columns. A cell of another line joins those that it stands over or under.
    pub fn stacked(text: &Text, lines: &[&[Cell]]) -> Self {
        let main = (0..lines.len()).max_by_key(|at| lines[*at].len()).unwrap_or(0);
        let mut columns: Vec<_> = lines[main].iter().map(|cell| (text.columns(cell.run), Vec::new())).collect();
        for (at, cells) in lines.iter().enumerate() {
            for (position, cell) in cells.iter().enumerate() {
                let span = text.columns(cell.run);
                let is_in_order = at == main || (!text.is_padded() && cells.len() == lines[main].len());
                let mut is_new = text.is_padded() && !is_in_order;
                for (number, (known, runs)) in columns.iter_mut().enumerate() {
                    let is_over_it = if text.is_padded() {
                        known.start < span.end && span.start < known.end
                    } else {
                        is_in_order && number == position
                    };
                    if is_over_it && (at != main || *known == span) {
                        runs.push(cell.run);
                        is_new = false;
                    }
                }
                if is_new {
                    columns
                        .insert(columns.partition_point(|(known, _)| known.start < span.start), (span, vec![cell.run]));
                }
            }
        }
        Self { columns }
    }

    /// For a table without headings, its fullest row shows where the columns are.
    pub fn unprinted(text: &Text, cells: &[Cell]) -> Self {
        Self { columns: cells.iter().map(|cell| (text.columns(cell.run), Vec::new())).collect() }
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        self.columns.iter().flat_map(|(_, runs)| runs).copied()
    }

    pub fn is_printed(&self) -> bool {
        self.runs().next().is_some()
    }

    pub fn is_usual(&self, text: &Text) -> bool {
        self.runs().filter(|run| is_usual(text, *run)).count() >= 2
    }

    pub fn has(&self, text: &Text, hint: Hint) -> bool {
        self.runs().any(|run| Hints::within(text, run).has(hint))
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn spans(&self) -> impl Iterator<Item = &Range<usize>> {
        self.columns.iter().map(|(span, _)| span)
    }

    pub fn first_line(&self, text: &Text) -> Option<usize> {
        self.runs().map(|run| text.line_of(run)).min()
    }

    /// What two pages' headings are compared by: the lowest line of each column.
    pub fn letters<'a>(&self, text: &'a Text) -> Vec<&'a [u8]> {
        self.columns.iter().filter_map(|(_, runs)| Some(text.squeezed(*runs.last()?))).collect()
    }

    pub fn columns(&self, text: &Text) -> Vec<Column> {
        let column = |runs: &Vec<Run>| {
            // "Paid" above "out" is one phrase.
            let whole = || Hints::of(&runs.iter().map(|run| text.shown(*run)).collect::<Vec<_>>().join(" "));
            Column {
                heading: runs.clone(),
                hints: if let [only] = runs[..] {
                    Hints::within(text, only)
                } else if runs.is_empty() {
                    Hints::default()
                } else {
                    whole()
                },
                year: runs.iter().rev().find_map(|run| year_in(text, *run)),
            }
        };
        let mut columns: Vec<Column> = self.columns.iter().map(|(_, runs)| column(runs)).collect();
        // Beside a balance, "Out" and "In" are money and no times of day.
        if columns.iter().any(|column| column.hints.has(Hint::Balance)) {
            for column in &mut columns {
                if let Some(sign) = column.heading.first().and_then(|words| sign::marked_by(text, *words)) {
                    column.hints =
                        column.hints.union(if sign == Sign::Debit { Hint::Outflow } else { Hint::Inflow }.into());
                }
            }
        }
        columns
    }
}
