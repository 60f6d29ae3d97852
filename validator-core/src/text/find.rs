//! Finding a string whatever its case, accents, spaces and punctuation.

use memchr::memmem;

use super::{Run, Text};

/// How many places are tried as the start of a wrapped string.
const WRAPPED_STARTS: usize = 400;
/// How many lines down a cell may go on.
const WRAPPED_LINES: usize = 3;

impl Text {
    /// Each run of whole tokens that squeezes to the needle.
    pub fn find<'a>(&'a self, needle: &'a [u8], within: Run) -> impl Iterator<Item = Run> + 'a {
        let base = self.token(within.from).at as usize;
        let haystack = if needle.is_empty() { &[] } else { self.squeezed(within) };
        let mut next = 0;
        // Building a searcher costs more than a short search does.
        let finder = (haystack.len() > 256).then(|| memmem::Finder::new(needle));
        std::iter::from_fn(move || {
            loop {
                let rest = haystack.get(next..).filter(|rest| !rest.is_empty())?;
                let found = match &finder {
                    Some(finder) => finder.find(rest)?,
                    None => rest.windows(needle.len()).position(|window| window[0] == needle[0] && window == needle)?,
                };
                let start = base + next + found;
                next += found + 1;
                if let Some(run) = self.run_at(start, start + needle.len(), within) {
                    return Some(run);
                }
            }
        })
    }

    pub fn contains(&self, needle: &[u8], within: Run) -> bool {
        self.find(needle, within).next().is_some()
    }

    /// Whether the needle stands here, whole or up to the end of a cell, from where it may wrap.
    pub fn has_opening_of(&self, needle: &[u8], within: Run) -> bool {
        within.tokens().any(|from| {
            let rest = self.squeezed(Run::new(from, within.to));
            !self.word(from).is_empty()
                && rest.first() == needle.first()
                && (rest.starts_with(needle) || {
                    let cell = self.squeezed(Run::new(from, self.cell_end(from)));
                    cell.len() >= 6 && needle.starts_with(cell)
                })
        })
    }

    fn run_at(&self, start: usize, end: usize, within: Run) -> Option<Run> {
        let tokens = &self.tokens[within.from..=within.to.min(self.len())];
        // Marks have no letters and share their offset with the next token, so the last one there is the word.
        let from = tokens.partition_point(|token| token.at as usize <= start) - 1;
        if tokens[from].at as usize != start {
            return None;
        }
        let to = from + tokens[from..].iter().position(|token| token.at as usize >= end)?;
        (tokens[to].at as usize == end).then(|| Run::new(within.from + from, within.from + to))
    }

    /// A needle that fills a cell to its end and goes on below it or further along, past other cells.
    pub fn find_wrapped(&self, needle: &[u8], within: Run) -> Option<Run> {
        let opens = |index: &usize| !self.word(*index).is_empty() && needle.starts_with(self.word(*index));
        let mut steps = 20 * (needle.len() + WRAPPED_STARTS);
        let mut starts = within.tokens().filter(opens).take(WRAPPED_STARTS);
        starts.find_map(|from| Some(Run::new(from, self.follow(needle, from, &mut steps)?)))
    }

    /// The token after the needle, read from `from`.
    fn follow(&self, needle: &[u8], from: usize, steps: &mut usize) -> Option<usize> {
        let mut pending = vec![(from, needle)];
        while let Some((index, rest)) = pending.pop() {
            *steps = steps.checked_sub(1)?;
            let Some(rest) = rest.strip_prefix(self.word(index)).filter(|_| index < self.len()) else { continue };
            if rest.is_empty() {
                return Some(index + 1);
            }
            if self.token(index + 1).starts_cell() {
                let (cell, line) = (self.cell(index), self.token(index).line());
                let below = (line + 1..=line + WRAPPED_LINES).filter(|line| *line < self.line_count());
                let along = self.cells(Run::new(index + 1, self.line_around(cell).to));
                pending.extend(
                    below.filter_map(|line| self.cell_in_line(cell, line)).chain(along).map(|c| (c.from, rest)),
                );
            }
            pending.push((index + 1, rest));
        }
        None
    }
}
