//! A text as tokens: where each stands, what separates it from the last, and its folded letters.
//!
//! Nothing here knows what a token means.

mod find;
pub mod fold;
mod grid;
mod layout;
mod lexicon;
mod markup;
mod tokenize;
mod word_index;

use std::{borrow::Cow, ops::Range};

pub use grid::StackedRow;
pub use lexicon::Lexicon;
pub use word_index::WordIndex;

use crate::wire::{Offsets, Span};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Word,
    Digits,
    /// One character of a script that has no spaces between its words.
    Unspaced,
    Mark,
    /// What lies before the first token and after the last.
    End,
}

/// What separates a token from the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    /// Two spaces or more, a tab or a table rule.
    Cell,
    Line,
    Paragraph,
}

#[derive(Debug, Clone, Copy)]
pub struct Token {
    start: u32,
    end: u32,
    /// Where its letters start in the squeezed text.
    at: u32,
    /// Counts only lines that hold a token.
    line: u32,
    cell: u32,
    pub class: Class,
    pub gap: Gap,
    /// For punctuation, its nearest ASCII; else 0.
    pub mark: u8,
}

impl Token {
    #[inline(always)]
    pub fn is_digits(&self) -> bool {
        self.class == Class::Digits
    }

    #[inline(always)]
    pub fn is_letters(&self) -> bool {
        matches!(self.class, Class::Word | Class::Unspaced)
    }

    #[inline(always)]
    pub fn is_alphanumeric(&self) -> bool {
        matches!(self.class, Class::Word | Class::Digits)
    }

    /// Whether it touches the token before it.
    #[inline(always)]
    pub fn is_attached(&self) -> bool {
        self.gap == Gap::None
    }

    #[inline(always)]
    pub fn starts_cell(&self) -> bool {
        self.gap >= Gap::Cell
    }

    #[inline(always)]
    pub fn line(&self) -> usize {
        self.line as usize
    }
}

struct Cell {
    first: u32,
    /// Where it starts and ends on its line, in characters.
    left: u32,
    right: u32,
    /// The number of its line in an editor.
    line_number: u32,
}

#[derive(Clone, Copy)]
struct Line {
    first: u32,
    first_cell: u32,
    start: u32,
    /// Its cells stand in counted columns: see `grid`.
    is_grid: bool,
    starts_page: bool,
}

/// Consecutive tokens, `to` excluded.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Run {
    pub from: usize,
    pub to: usize,
}

impl Run {
    #[inline(always)]
    pub fn new(from: usize, to: usize) -> Self {
        Self { from, to }
    }

    #[inline(always)]
    pub fn tokens(self) -> Range<usize> {
        self.from..self.to
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.from >= self.to
    }

    #[inline(always)]
    pub fn overlaps(self, other: Run) -> bool {
        self.from < other.to && other.from < self.to
    }

    #[inline(always)]
    pub fn contains(self, other: Run) -> bool {
        self.from <= other.from && other.to <= self.to
    }
}

pub struct Text {
    source: String,
    /// Every letter and digit, folded, with nothing between them. Any run of tokens is a slice of it.
    squeezed: Vec<u8>,
    /// Ends with one token of class `End`, on a line of its own.
    tokens: Vec<Token>,
    /// A copy of that last token, so that a look at any index needs no way to fail.
    end: Token,
    cells: Vec<Cell>,
    /// Whether spaces keep its columns in line. Text whose padding was collapsed has cells, but no positions.
    is_padded: bool,
    lines: Vec<Line>,
    /// After each character outside ASCII: its end, and by how much bytes outnumber UTF-16 units so far.
    excess_bytes: Vec<(u32, u32)>,
}

/// Only the letters and digits of a string, folded and without markup: the form in which all text is compared.
pub fn squeeze(text: &str) -> Vec<u8> {
    if memchr::memchr3(b'<', b';', b'\\', text.as_bytes()).is_some() {
        let text = Text::new(text.into());
        return text.squeezed(text.all()).into();
    }
    let mut letters = Vec::with_capacity(text.len());
    fold::squeeze_into(text, &mut letters);
    letters
}

impl Text {
    pub fn new(source: String) -> Self {
        tokenize::tokenize(source)
    }

    pub fn is_ascii(&self) -> bool {
        self.excess_bytes.is_empty()
    }

    /// Whether it has the marks with which a PDF converter turns lines to read from right to left. It often leaves
    /// words and digits in the wrong order.
    pub fn has_turned_lines(&self) -> bool {
        !self.is_ascii() && memchr::memmem::find(self.source.as_bytes(), "\u{202b}".as_bytes()).is_some()
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.tokens.len() - 1
    }

    pub fn all(&self) -> Run {
        Run::new(0, self.len())
    }

    /// Any index is safe: past either end stands the `End` token.
    #[inline(always)]
    pub fn token(&self, index: usize) -> &Token {
        self.tokens.get(index).unwrap_or(&self.end)
    }

    #[inline(always)]
    pub fn before(&self, index: usize) -> &Token {
        self.token(index.wrapping_sub(1))
    }

    /// The folded letters or digits of one token.
    pub fn word(&self, index: usize) -> &[u8] {
        match self.tokens.get(index..) {
            Some([token, next, ..]) => self.squeezed.get(token.at as usize..next.at as usize).unwrap_or_default(),
            _ => &[],
        }
    }

    pub fn squeezed(&self, run: Run) -> &[u8] {
        self.squeezed.get(self.token(run.from).at as usize..self.token(run.to).at as usize).unwrap_or_default()
    }

    /// The value of a token of up to nine digits.
    pub fn integer(&self, index: usize) -> Option<u32> {
        let digits = self.word(index);
        (self.token(index).is_digits() && digits.len() <= 9)
            .then(|| digits.iter().fold(0, |value, digit| value * 10 + u32::from(digit - b'0')))
    }

    /// The run as the source has it.
    pub fn printed(&self, run: Run) -> &str {
        self.source.get(self.bytes(run)).unwrap_or_default()
    }

    /// The run as a reader sees it, without the markup between its tokens.
    pub fn shown(&self, run: Run) -> Cow<'_, str> {
        let printed = self.printed(run);
        if !printed.contains(['<', '&', '\\', '*']) {
            return printed.into();
        }
        let mut shown = String::new();
        for index in run.tokens() {
            if index > run.from && !self.token(index).is_attached() {
                shown.push(' ');
            }
            match markup::at(self.printed_token(index)) {
                Some((markup::Markup::Character(c), _)) => shown.push(c),
                _ => shown.push_str(self.printed_token(index)),
            }
        }
        shown.into()
    }

    pub fn printed_token(&self, index: usize) -> &str {
        self.printed(Run::new(index, index.saturating_add(1)))
    }

    pub fn is_capitalised(&self, index: usize) -> bool {
        match self.source.as_bytes().get(self.token(index).start as usize) {
            Some(byte) if byte.is_ascii() => byte.is_ascii_uppercase(),
            _ => {
                self.token(index).class == Class::Word
                    && self.printed_token(index).starts_with(|c| fold::lower_case(c) != c)
            }
        }
    }

    pub fn is_upper_case(&self, index: usize) -> bool {
        self.token(index).class == Class::Word && self.printed_token(index).bytes().all(|b| b.is_ascii_uppercase())
    }

    pub fn has_digits(&self, run: Run) -> bool {
        run.tokens().any(|index| self.token(index).is_digits())
    }

    pub fn bytes(&self, run: Run) -> Range<usize> {
        self.token(run.from).start as usize..self.before(run.to).end as usize
    }

    /// The tokens that start within a stretch of the source's bytes.
    pub fn run_of_bytes(&self, bytes: Range<usize>) -> Run {
        let first_from = |offset| self.tokens.partition_point(|token| (token.start as usize) < offset);
        Run::new(first_from(bytes.start), first_from(bytes.end))
    }

    fn utf16(&self, offset: usize) -> usize {
        let passed = self.excess_bytes.partition_point(|(end, _)| *end as usize <= offset);
        offset - passed.checked_sub(1).map_or(0, |last| self.excess_bytes[last].1 as usize)
    }

    /// The start of the character at one of the caller's offsets.
    pub fn byte_at(&self, offset: u32, unit: Offsets) -> usize {
        let passed =
            self.excess_bytes.partition_point(|(end, excess)| unit == Offsets::Utf16 && end - excess <= offset);
        let excess = passed.checked_sub(1).map_or(0, |last| self.excess_bytes[last].1);
        self.source.floor_char_boundary(offset.saturating_add(excess) as usize)
    }

    pub fn span(&self, run: Run, unit: Offsets) -> Span {
        let convert = |offset| if unit == Offsets::Utf16 { self.utf16(offset) } else { offset } as u32;
        let bytes = self.bytes(run);
        let (start, end) = (convert(bytes.start), convert(bytes.end.max(bytes.start)));
        Span { start, end, line: self.line_number(run), boxes: Vec::new() }
    }

    /// The number that an editor shows for the run's first line.
    pub fn line_number(&self, run: Run) -> u32 {
        self.cells[self.token(run.from).cell as usize].line_number
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(source: &str) -> Vec<String> {
        let text = Text::new(source.into());
        let words = text.all().tokens().map(|index| String::from_utf8(text.word(index).to_vec()).unwrap());
        words.filter(|word| !word.is_empty()).collect()
    }

    #[test]
    fn case_accents_and_width_are_folded() {
        assert_eq!(words("GRÖSSE Straße o\u{fb03}ce Zu\u{308}rich"), ["grosse", "strasse", "office", "zurich"]);
        assert_eq!(
            words("Rech\u{ad}nungsnummer ＡＢ１２３ ١٢٣ 合計"),
            ["rechnungsnummer", "ab", "123", "123", "合", "計"]
        );
    }

    #[test]
    fn spans_count_the_callers_units() {
        let text = Text::new("🧾 é\r\nTotal".into());
        let total = Run::new(2, 3);
        assert_eq!(text.span(total, Offsets::Utf16), Span { start: 6, end: 11, line: 2, boxes: Vec::new() });
        assert_eq!(text.span(total, Offsets::Bytes), Span { start: 9, end: 14, line: 2, boxes: Vec::new() });
        assert_eq!([0, 1, 2, 6, 99].map(|offset| text.byte_at(offset, Offsets::Utf16)), [0, 0, 4, 9, 14]);
    }
}
