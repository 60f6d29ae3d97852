//! Consecutive rows with the headings above them: a table, or one page of it.

use std::{cell::OnceCell, ops::Range};

use super::{
    Cell, Role, Row,
    heading::{self, Heading},
    line,
};
use crate::{
    read::hint::{Hint, Hints},
    text::Text,
};

/// How many lines of wrapped words, or of group titles, may lie between two rows.
const WRAPPED_LINES: usize = 8;
/// How many such lines may lie between the headings and the first row.
const TITLE_LINES: usize = 4;
const STACKED_LINES: usize = 3;

pub struct Segment {
    pub heading: Heading,
    pub rows: Vec<Row>,
}

struct Lines<'a> {
    text: &'a Text,
    cells: Vec<Vec<Cell>>,
    /// For each line, once asked, whether it is the head or the foot of a page.
    margins: Vec<OnceCell<bool>>,
    /// The first row of the last table that has no figures.
    wordy: Option<usize>,
}

pub fn all(text: &Text) -> Vec<Segment> {
    let mut lines = Lines {
        text,
        cells: (0..text.line_count()).map(|line| line::cells(text, line)).collect(),
        margins: vec![OnceCell::new(); text.line_count()],
        wordy: None,
    };
    let (mut segments, mut floor, mut line) = (Vec::new(), 0, 0);
    while line < text.line_count() {
        if !lines.may_be_first_row(line, floor) {
            line += 1;
            continue;
        }
        let is_wordy = !lines.has_figure(line);
        let segment = lines.segment_from(line, floor);
        lines.wordy = if is_wordy && segment.rows.len() > 1 { Some(line) } else { lines.wordy };
        floor = segment.rows.last().map_or(line, |row| row.line) + 1;
        line = floor;
        segments.push(segment);
    }
    segments
}

impl Lines<'_> {
    fn has_figure(&self, line: usize) -> bool {
        self.cells[line].iter().any(|cell| cell.is_figure)
    }

    fn is_run_on(&self, line: usize) -> bool {
        self.text.cell_count(line) == 1
    }

    fn may_be_heading(&self, line: usize) -> bool {
        !self.is_run_on(line) && heading::may_be(self.text, &self.cells[line]) && !self.is_page_margin(line)
    }

    fn is_page_margin(&self, line: usize) -> bool {
        let names_page = |cell: &Cell| {
            let is_short = cell.run.to - cell.run.from < 6 || self.text.has_digits(cell.run);
            !cell.is_figure && is_short && Hints::of_word(self.text, cell.run.from).has(Hint::PageBreak)
        };
        *self.margins[line].get_or_init(|| self.cells[line].len() <= 3 && self.cells[line].iter().any(names_page))
    }

    fn is_sure_heading(&self, line: usize) -> bool {
        let opens_grid =
            self.text.is_grid(line) && (self.text.follows_blank_line(line) || !self.text.is_grid(line.wrapping_sub(1)));
        self.may_be_heading(line)
            && (opens_grid
                || self.cells[line].iter().filter(|cell| heading::is_usual(self.text, cell.run)).count() >= 2)
    }

    /// A row of words alone is known only by its headings.
    fn may_be_first_row(&self, line: usize, floor: usize) -> bool {
        let width = self.cells[line].len();
        let is_under_headings = || {
            let is_like_next = line + 1 == self.cells.len() || !self.has_figure(line + 1) || self.text.is_grid(line);
            let has_usual = || {
                self.cells[line - 1].iter().any(|cell| heading::is_usual(self.text, cell.run))
                    && self.text.cell_count(line + 1) == width
            };
            let is_lined_up = || {
                ((self.is_lined_up(line, line - 1) && self.is_lined_up(line, line + 1)) || has_usual())
                    && self.may_be_heading(line - 1)
            };
            line > floor
                && self.cells[line - 1].len() == width
                && is_like_next
                && (self.is_sure_heading(line - 1) || is_lined_up())
                && !self.is_sure_heading(line)
        };
        let goes_on = || {
            self.wordy.is_some_and(|row| {
                self.is_lined_up(line, row)
                    && self.text.squeezed(self.text.line(line))
                        != self.text.squeezed(self.text.line(row.wrapping_sub(1)))
            })
        };
        width > 1
            && (if self.has_figure(line) { !self.may_be_heading(line) } else { is_under_headings() || goes_on() })
            && !self.is_page_margin(line)
    }

    /// Whether two lines have three cells or more, which start in the same places.
    fn is_lined_up(&self, line: usize, other: usize) -> bool {
        let starts = |line| self.text.cells_of(line).map(|cell| self.text.columns(cell).start);
        self.text.cell_count(line) > 2
            && self.text.cell_count(line) == self.text.cell_count(other)
            && starts(line).eq(starts(other))
    }

    fn heading_above(&self, row: usize, floor: usize) -> Option<Heading> {
        let is_grid = self.text.is_grid(row);
        let is_title =
            |line: &usize| self.cells[*line].len() < 2 || self.text.squeezed(self.text.line(*line)).is_empty();
        let nearest =
            (floor..row).rev().take(TITLE_LINES + 1).find(|line| !is_title(line)).filter(|_| !self.is_run_on(row))?;
        let is_heading = |line: usize| self.may_be_heading(line) && self.text.is_grid(line) == is_grid;
        // Words of the first row's description may start above its figures.
        let lowest = (floor..=nearest).rev().take(STACKED_LINES).find(|line| self.is_sure_heading(*line)).map_or(
            nearest,
            |sure| {
                (sure..=nearest)
                    .take(STACKED_LINES)
                    .take_while(|line| *line == sure || (is_heading(*line) && !self.text.follows_blank_line(*line)))
                    .last()
                    .unwrap_or(sure)
            },
        );
        let is_stacked = |line: &usize| {
            let is_short = self.is_run_on(*line)
                && self.text.line(*line).tokens().len() <= 4
                && self.text.columns(self.text.line(*line)).start > 12;
            !self.text.follows_blank_line(line + 1) && (is_heading(*line) || is_short)
        };
        let top = (floor..lowest).rev().take(STACKED_LINES - 1).take_while(is_stacked).last().unwrap_or(lowest);
        let alone = |line: usize| vec![Cell { run: self.text.line(line), column: None, is_figure: false }];
        let stack: Vec<Vec<Cell>> = (top..=lowest)
            .map(|line| if self.is_run_on(line) { alone(line) } else { self.cells[line].clone() })
            .collect();
        let heading = is_heading(lowest)
            .then(|| Heading::stacked(self.text, &stack.iter().map(Vec::as_slice).collect::<Vec<_>>()))?;
        (heading.width() + 1 >= self.cells[row].len() || heading.is_usual(self.text)).then_some(heading)
    }

    fn segment_from(&mut self, first: usize, floor: usize) -> Segment {
        let printed = self.heading_above(first, floor);
        let heading_line = printed.as_ref().and_then(|heading| heading.first_line(self.text));
        let width = printed.as_ref().map_or(0, Heading::width);
        let (mut rows, mut fullest) = (Vec::<(usize, Role)>::new(), first);
        let mut known: Vec<Range<usize>> = printed.iter().flat_map(Heading::spans).cloned().collect();
        for line in first..self.cells.len() {
            if let Some(&(last, role)) = rows.last() {
                let is_closed = role != Role::Item && role != Role::Carried;
                let is_past_it = line - last > WRAPPED_LINES + 1
                    || self.text.is_grid(line) != self.text.is_grid(first)
                    || self.text.starts_page(line);
                let repeats_heading = heading_line.is_some_and(|heading| {
                    self.text.squeezed(self.text.line(heading)) == self.text.squeezed(self.text.line(line))
                });
                if is_past_it
                    || repeats_heading
                    || self.is_page_margin(line)
                    || self.starts_table(line, fullest, width)
                    || (is_closed && self.text.follows_blank_line(line) && printed.is_none())
                {
                    break;
                } else if !self.is_row(line, fullest, &known, width) {
                    continue;
                }
            }
            let follows_sum = rows.last().is_some_and(|(last, role)| {
                matches!(role, Role::Sum | Role::Summary) && (last + 1 == line || printed.is_none())
            });
            let is_measurement = || {
                self.cells[line].len() >= self.cells[fullest].len()
                    && printed.as_ref().is_some_and(|heading| heading.has(self.text, Hint::Result))
            };
            let role = match line::role(self.text, &self.cells[line], &is_measurement) {
                Role::Item if follows_sum && self.cells[line].len() < self.cells[fullest].len().clamp(3, 4) => {
                    Role::Summary
                }
                role => role,
            };
            let is_fuller = self.cells[line].len() > self.cells[fullest].len()
                || rows.iter().take(2).all(|(_, role)| *role != Role::Item) && rows.len() < 3;
            fullest = if role == Role::Item && is_fuller { line } else { fullest };
            known.extend(self.cells[line].iter().filter(|_| rows.len() < 4).map(|cell| self.text.columns(cell.run)));
            rows.push((line, role));
        }
        let heading = printed.unwrap_or_else(|| Heading::unprinted(self.text, &self.cells[fullest]));
        let row =
            |(line, role): (usize, Role)| Row { line, role, cells: std::mem::take(&mut self.cells[line]), page: 0 };
        Segment { heading, rows: rows.into_iter().map(row).collect() }
    }

    fn starts_table(&self, line: usize, model: usize, width: usize) -> bool {
        let cells = self.cells[line].len();
        let is_set_apart = self.text.follows_blank_line(line) || cells > width.max(self.cells[model].len());
        let is_new_shape =
            || self.has_figure(line) && is_set_apart && cells > self.cells[model].len() + 1 && width == 0;
        (self.may_be_heading(line)
            && ((is_set_apart && (self.has_figure(model) || cells != width))
                || self.is_sure_heading(line)
                || (self.has_figure(model) && self.is_between_title_and_figures(line))))
            || is_new_shape()
    }

    /// Without a blank line above it, a title may be a row's wrapped words, and then more cells must show a table.
    fn is_between_title_and_figures(&self, line: usize) -> bool {
        let width = self.cells[line].len();
        self.is_run_on(line - 1)
            && self.cells.get(line + 1).is_some_and(|next| next.len() == width && self.has_figure(line + 1))
            && (self.text.follows_blank_line(line - 1) || width > 2)
    }

    /// `model` is the fullest row so far, and `known` has the places of the headings and of earlier cells.
    fn is_row(&self, line: usize, model: usize, known: &[Range<usize>], width: usize) -> bool {
        let (text, cells) = (self.text, &self.cells[line]);
        if cells.len() < 2 || text.is_grid(line) {
            return cells.len() >= 2;
        }
        if self.is_run_on(line) || self.is_run_on(model) || !text.is_padded() {
            return self.has_figure(line) || (cells.len() == width && !self.has_figure(model));
        }
        let lines_up = |cell: &&Cell| {
            let own = text.columns(cell.run);
            known.iter().any(|other| own.start.abs_diff(other.start) <= 1 || own.end.abs_diff(other.end) <= 1)
        };
        if self.has_figure(line) {
            cells.len() == self.cells[model].len()
                || cells.len() == width
                || cells[1..].iter().any(|cell| lines_up(&cell))
                || (cells.len() > 2 && lines_up(&&cells[0]))
        } else {
            width > 0
                && cells.len() >= width.saturating_sub(1).max(3).min(width)
                && cells.iter().filter(lines_up).count() + 1 >= cells.len()
        }
    }
}
