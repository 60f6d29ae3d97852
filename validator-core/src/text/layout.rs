//! Lines, cells, columns and sentences.

use std::ops::Range;

use super::{Class, Gap, Run, Text};

/// How far a look along a line goes. Text that has lost its line breaks is one endless line.
const REACH: usize = 160;

impl Text {
    pub fn line_count(&self) -> usize {
        self.lines.len() - 1
    }

    pub fn line_of(&self, run: Run) -> usize {
        self.token(run.from).line()
    }

    pub fn line(&self, line: usize) -> Run {
        self.lines(line..line.saturating_add(1))
    }

    pub fn lines(&self, lines: Range<usize>) -> Run {
        let first = |line: usize| self.lines[line.min(self.line_count())].first as usize;
        Run::new(first(lines.start), first(lines.end))
    }

    /// The run's line, as far as a reader would look along it.
    pub fn line_around(&self, run: Run) -> Run {
        let line = self.line(self.line_of(run));
        Run::new(line.from.max(run.from.saturating_sub(REACH)), line.to.min(run.to + REACH))
    }

    /// The cell that holds a token.
    pub fn cell(&self, index: usize) -> Run {
        let earliest = index.saturating_sub(REACH);
        let from = (earliest..=index).rev().find(|at| self.token(*at).starts_cell()).unwrap_or(earliest);
        Run::new(from, self.cell_end(index))
    }

    pub fn cell_end(&self, index: usize) -> usize {
        (index + 1..index + REACH).find(|at| self.token(*at).starts_cell()).unwrap_or(index + REACH)
    }

    pub fn cells(&self, within: Run) -> impl Iterator<Item = Run> {
        let cell_at = move |from| (from < within.to).then(|| Run::new(from, self.cell_end(from).min(within.to)));
        std::iter::successors(cell_at(within.from), move |cell| cell_at(cell.to))
    }

    /// The cells that start a line, as far as a reader would look along it.
    pub fn cells_of(&self, line: usize) -> impl Iterator<Item = Run> {
        let line = self.line(line);
        self.cells(Run::new(line.from, line.to.min(line.from + REACH)))
    }

    /// Where a run stands on its line, in characters.
    pub fn columns(&self, run: Run) -> Range<usize> {
        let margin = self.utf16(self.lines[self.line_of(run)].start as usize);
        let bytes = self.bytes(run);
        self.utf16(bytes.start).saturating_sub(margin)..self.utf16(bytes.end).saturating_sub(margin)
    }

    /// The cell of another line that is in the same column as `cell`.
    ///
    /// Lines with as many cells as each other pair off in order, which holds even where padding was lost.
    pub fn cell_in_line(&self, cell: Run, line: usize) -> Option<Run> {
        let own_line = self.line_of(cell);
        let count = self.cells_of(own_line).count();
        let columns = self.columns(cell);
        let overlap = |other: &Run| {
            let other = self.columns(*other);
            (columns.end.min(other.end) + 1).saturating_sub(columns.start.max(other.start))
        };
        if count > 2 && count == self.cells_of(line).count() {
            return self.cells_of(line).nth(self.cells_of(own_line).position(|own| own.overlaps(cell))?);
        }
        self.cells_of(line).max_by_key(overlap).filter(|other| overlap(other) > 0)
    }

    /// Whether a line is running text rather than part of a form or a table.
    pub fn is_prose(&self, line: usize) -> bool {
        let (mut words, mut numbers, mut cells) = (0, 0, 0);
        for token in self.line(line).tokens().take(REACH).map(|index| self.token(index)) {
            words += usize::from(token.is_letters());
            numbers += usize::from(token.is_digits());
            cells += usize::from(token.starts_cell());
        }
        words >= 9 && words > 2 * numbers && words > 4 * cells
    }

    /// Whether a new sentence, or a new entry of a form, begins at this token.
    fn starts_sentence(&self, index: usize) -> bool {
        let (token, before) = (self.token(index), self.before(index));
        if token.is_attached() {
            return before.mark == b'.' && token.class == Class::Unspaced;
        }
        let is_abbreviation =
            || self.before(index - 1).class == Class::Word && self.word(index.wrapping_sub(2)).len() <= 3;
        let is_lower_case = || token.class == Class::Word && !self.is_capitalised(index);
        match before.mark {
            b'.' => !is_lower_case() && (token.gap >= Gap::Line || !is_abbreviation()),
            b':' | b',' => false,
            _ => {
                token.gap >= Gap::Line
                    && !is_lower_case()
                    && (token.gap == Gap::Paragraph || !self.is_prose(before.line()))
            }
        }
    }

    /// The sentence around a run, up to `reach` tokens on either side.
    pub fn sentence(&self, run: Run, reach: usize) -> Run {
        let (earliest, latest) = (run.from.saturating_sub(reach), (run.to + reach).min(self.len()));
        let from = (earliest + 1..=run.from).rev().find(|index| self.starts_sentence(*index)).unwrap_or(earliest);
        Run::new(from, (run.to..latest).find(|index| self.starts_sentence(*index)).unwrap_or(latest))
    }
}
