//! Lines, cells, columns and sentences.

use std::ops::Range;

use super::{Class, Gap, Run, Text};

/// How far a look along a line goes. Text that has lost its line breaks is one endless line.
const REACH: usize = 160;

impl Text {
    pub fn is_padded(&self) -> bool {
        self.is_padded
    }

    /// Whether the line is a row of a table whose markup says which column each cell is in.
    pub fn is_grid(&self, line: usize) -> bool {
        self.lines[line.min(self.line_count())].is_grid
    }

    /// Whether a form feed comes before the line.
    pub fn starts_page(&self, line: usize) -> bool {
        self.lines[line.min(self.line_count())].starts_page
    }

    pub fn follows_blank_line(&self, line: usize) -> bool {
        self.token(self.line(line).from).gap == Gap::Paragraph
    }

    /// The column at which a line's first cell starts.
    pub fn indent(&self, line: usize) -> usize {
        self.columns(self.cell(self.line(line).from)).start
    }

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
        let first = self.cells[self.token(index).cell as usize].first as usize;
        Run::new(first.max(index.saturating_sub(REACH)), self.cell_end(index))
    }

    pub fn cell_end(&self, index: usize) -> usize {
        match self.cells.get(self.token(index).cell as usize + 1) {
            Some(next) => (next.first as usize).min(index + REACH),
            None => index + 1,
        }
    }

    pub fn cells(&self, within: Run) -> Cells<'_> {
        Cells { text: self, rest: within }
    }

    /// The cells that start a line, as far as a reader would look along it.
    pub fn cells_of(&self, line: usize) -> Cells<'_> {
        let line = self.line(line);
        self.cells(Run::new(line.from, line.to.min(line.from + REACH)))
    }

    /// The numbers of a line's cells.
    fn cell_numbers(&self, line: usize) -> Range<usize> {
        let first = |line: usize| self.lines[line.min(self.line_count())].first_cell as usize;
        first(line)..first(line + 1).min(first(line) + REACH)
    }

    /// How many cells of its line come before a token's.
    pub fn cell_position(&self, index: usize) -> usize {
        let token = self.token(index);
        (token.cell - self.lines[token.line()].first_cell) as usize
    }

    pub fn cell_count(&self, line: usize) -> usize {
        self.cell_numbers(line).len()
    }

    /// Where a run stands on its line, in characters.
    pub fn columns(&self, run: Run) -> Range<usize> {
        let cell = &self.cells[self.token(run.from).cell as usize];
        if self.is_grid(self.line_of(run)) || (self.token(run.from).starts_cell() && run.to == self.cell_end(run.from))
        {
            return cell.left as usize..cell.right as usize;
        }
        let margin = self.utf16(self.lines[self.line_of(run)].start as usize);
        let bytes = self.bytes(run);
        self.utf16(bytes.start).saturating_sub(margin)..self.utf16(bytes.end).saturating_sub(margin)
    }

    /// The cell of another line that is in the same column as `cell`.
    ///
    /// Cells that share an edge belong together. Failing that, lines with as many cells pair off in order.
    pub fn cell_in_line(&self, cell: Run, line: usize) -> Option<Run> {
        let own_number = self.token(cell.from).cell as usize;
        let (beside, others) = (self.cell_numbers(self.line_of(cell)), self.cell_numbers(line));
        let own = &self.cells[own_number];
        let (mut best, mut shares_edge) = ((0, None), false);
        for number in others.clone() {
            let other = &self.cells[number];
            let overlap = (own.right.min(other.right) + 1).saturating_sub(own.left.max(other.left));
            let are_first = own_number == beside.start && number == others.start;
            if overlap > 0 && overlap >= best.0 && (self.is_padded || are_first) {
                (best, shares_edge) = ((overlap, Some(number)), own.left == other.left || own.right == other.right);
            }
        }
        let least = if self.is_padded { 3 } else { 2 };
        if !shares_edge
            && !self.is_grid(line)
            && beside.len() >= least
            && beside.len() == others.len()
            && beside.contains(&own_number)
        {
            best.1 = Some(others.start + own_number - beside.start);
        }
        let first = self.cells[best.1?].first as usize;
        Some(Run::new(first, self.cell_end(first)))
    }

    /// Whether a line is running text rather than part of a form or a table.
    pub fn is_prose(&self, line: usize) -> bool {
        let (run, cells) = (self.line(line), self.cell_count(line));
        if run.to - run.from <= 8.max(4 * cells) || (cells > 1 && self.is_grid(line)) {
            return false;
        }
        let (mut words, mut numbers) = (0, 0);
        for token in run.tokens().take(REACH).map(|index| self.token(index)) {
            words += usize::from(token.is_letters());
            numbers += usize::from(token.is_digits());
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

/// The cells of a stretch of text, from left to right.
#[derive(Clone)]
pub struct Cells<'a> {
    text: &'a Text,
    rest: Run,
}

impl Iterator for Cells<'_> {
    type Item = Run;

    fn next(&mut self) -> Option<Run> {
        if self.rest.is_empty() {
            return None;
        }
        let cell = Run::new(self.rest.from, self.text.cell_end(self.rest.from).min(self.rest.to));
        self.rest.from = cell.to;
        Some(cell)
    }
}
