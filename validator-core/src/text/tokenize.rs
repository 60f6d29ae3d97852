//! The one pass over a text. Runs of ASCII, which are most of any document, go eight bytes at a time.

use super::{
    Cell, Class, Gap, Line, Text, Token,
    fold::{self, Char},
    grid,
    markup::{self, Markup},
};

const ONES: u64 = u64::from_le_bytes([1; 8]);
const HIGH_BITS: u64 = ONES * 0x80;
const LOWER_CASE: u64 = ONES * 0x20;

/// How many of the eight bytes, from the first, are ASCII within the bounds.
#[inline(always)]
fn leading_within(bytes: u64, low: u8, high: u8) -> usize {
    let seven = bytes & !HIGH_BITS;
    let within = (seven + ONES * u64::from(0x80 - low)) & !(seven + ONES * u64::from(0x7f - high)) & !bytes;
    (!within & HIGH_BITS).trailing_zeros() as usize / 8
}

/// Eight bytes from `at`, with zeros past the end.
#[inline(always)]
pub fn eight(bytes: &[u8], at: usize) -> u64 {
    match bytes.get(at..).and_then(|rest| rest.first_chunk()) {
        Some(chunk) => u64::from_le_bytes(*chunk),
        None => fewer_than_eight(bytes, at),
    }
}

/// Two reads that overlap take any length without a loop.
#[inline(never)]
fn fewer_than_eight(bytes: &[u8], at: usize) -> u64 {
    let rest = bytes.get(at..).unwrap_or_default();
    match (rest.first_chunk().zip(rest.last_chunk()), rest) {
        (Some((first, last)), _) => {
            u64::from(u32::from_le_bytes(*first)) | u64::from(u32::from_le_bytes(*last)) << (8 * (rest.len() - 4))
        }
        (None, []) => 0,
        (None, _) => {
            [0, rest.len() / 2, rest.len() - 1].iter().fold(0, |word, at| word | u64::from(rest[*at]) << (8 * at))
        }
    }
}

struct Tokenizer<'a> {
    source: &'a str,
    at: usize,
    /// How much of the squeezed text is written. There is always room for the rest of the source, and eight more.
    filled: usize,
    letter: Vec<u8>,
    gap: Gap,
    line_start: usize,
    line_number: u32,
    /// By how much bytes outnumber UTF-16 units: so far, at the line's start, and at the last token's end.
    excess: usize,
    line_excess: usize,
    token_excess: usize,
    /// The margin of the last cell's line, unless a grid has given the cell its ends.
    margin: Option<usize>,
    starts_page: bool,
    /// An HTML table has closed since the last row.
    follows_table: bool,
    grid: grid::Cursor,
    /// How many bars the last Markdown table has in a row.
    bars: usize,
    /// Where the last formula's closing `$` stands. None in a text that has no formulas.
    formula_end: Option<usize>,
    out: Text,
}

pub fn tokenize(source: String) -> Text {
    let out = Text {
        source: String::new(),
        squeezed: vec![0; source.len() + 8],
        tokens: Vec::with_capacity(source.len() / 4 + 4),
        end: Token { start: 0, end: 0, at: 0, line: 0, cell: 0, class: Class::End, gap: Gap::Paragraph, mark: 0 },
        cells: Vec::with_capacity(source.len() / 24 + 2),
        lines: Vec::with_capacity(source.len() / 32 + 2),
        is_padded: false,
        excess_bytes: Vec::new(),
    };
    let mut tokenizer = Tokenizer {
        source: &source,
        at: 0,
        filled: 0,
        letter: Vec::new(),
        gap: Gap::Paragraph,
        line_start: 0,
        line_number: 1,
        excess: 0,
        line_excess: 0,
        token_excess: 0,
        margin: None,
        starts_page: false,
        follows_table: false,
        grid: grid::Cursor::default(),
        bars: 0,
        formula_end: memchr::memchr2(b'\\', b'^', source.as_bytes()).map(|_| usize::MAX),
        out,
    };
    tokenizer.run();
    let out = tokenizer.out;
    Text { source, end: out.tokens[out.tokens.len() - 1], ..out }
}

impl<'a> Tokenizer<'a> {
    fn run(&mut self) {
        let bytes = self.source.as_bytes();
        while let Some(&byte) = bytes.get(self.at) {
            if (byte | 0x20).is_ascii_lowercase() {
                self.ascii_run(Class::Word, LOWER_CASE, b'a', b'z');
            } else if byte.is_ascii_digit() {
                self.ascii_run(Class::Digits, 0, b'0', b'9');
            } else if byte == b' ' {
                let spaces = leading_within(eight(bytes, self.at), b' ', b' ');
                self.at += spaces;
                self.widen(if spaces > 1 { Gap::Cell } else { Gap::Space });
            } else if matches!(byte, b'<' | b'&' | b'\\' | b'|' | b'*' | b'#' | b'$') && self.markup(byte) {
                continue;
            } else if byte.is_ascii_punctuation() {
                self.at += 1;
                self.mark(byte, self.at - 1);
            } else if let Some(c) = self.source[self.at..].chars().next() {
                self.other(c);
            }
        }
        self.gap = Gap::Paragraph;
        self.push(Class::End, 0, self.at, self.filled);
    }

    #[inline(always)]
    fn ascii_run(&mut self, class: Class, case: u64, low: u8, high: u8) {
        let bytes = self.source.as_bytes();
        let (start, squeezed_at) = (self.at, self.filled);
        loop {
            let chunk = eight(bytes, self.at) | case;
            let length = leading_within(chunk, low, high);
            if let Some(room) = self.out.squeezed[self.filled..].first_chunk_mut() {
                *room = chunk.to_le_bytes();
            }
            self.filled += length;
            self.at += length;
            if length < 8 {
                break;
            }
        }
        self.push(class, 0, start, squeezed_at);
        // Most words are followed by one space; taking it here spares a turn of the main loop.
        if bytes.get(self.at) == Some(&b' ') {
            self.at += 1;
            self.gap = Gap::Space;
        }
    }

    fn other(&mut self, c: char) {
        let start = self.at;
        self.at += c.len_utf8();
        let excess = c.len_utf8() - c.len_utf16();
        if excess > 0 {
            self.out.excess_bytes.push((self.at as u32, (self.excess + excess) as u32));
        }
        let class = if c == '\u{ad}' && self.is_visible_hyphen(start) { Char::Mark(b'-') } else { fold::classify(c) };
        self.character(c, class, start);
        self.excess += excess;
        if self.gap == Gap::None && class != Char::Invisible {
            self.token_excess = self.excess;
        }
    }

    /// A soft hyphen belongs within a word. Next to a digit, it is what a PDF's font made of a hyphen or a minus.
    fn is_visible_hyphen(&self, start: usize) -> bool {
        let is_figure = |c: char| matches!(fold::classify(c), Char::Digit(_) | Char::Mark(b'$' | fold::CURRENCY_SIGN));
        self.source[..start].ends_with(is_figure)
            || self.source[self.at..].trim_start_matches(' ').starts_with(is_figure)
    }

    fn character(&mut self, c: char, class: Char, start: usize) {
        match class {
            Char::Letter => self.folded(Class::Word, c, start),
            Char::Unspaced => self.folded(Class::Unspaced, c, start),
            Char::Digit(_) => self.folded(Class::Digits, c, start),
            Char::Mark(mark) => self.mark(mark, start),
            Char::Space => self.widen(if c == '\u{3000}' { Gap::Cell } else { Gap::Space }),
            Char::Divider => self.widen(Gap::Cell),
            Char::Newline => self.newline(c),
            Char::Invisible => {}
        }
    }

    /// Steps over the markup that starts with this byte. False where the byte is plain punctuation.
    fn markup(&mut self, byte: u8) -> bool {
        let (start, rest) = (self.at, &self.source[self.at..]);
        let found = match byte {
            b'|' => Some(self.bar()),
            b'$' => self.is_formula_sign().then_some((Markup::Nothing, 1)),
            b'*' => {
                let is_pair =
                    rest.starts_with("**") && !rest.starts_with("***") && !self.source[..start].ends_with('*');
                is_pair.then_some((Markup::Nothing, 2))
            }
            b'#' if start == self.line_start => {
                let title = self.rest_of_line().trim_start_matches('#');
                let is_title = title.starts_with(' ') && !title.trim_end().contains("  ");
                is_title.then_some((Markup::Nothing, self.rest_of_line().len() - title.len()))
            }
            _ => markup::at(rest),
        };
        let Some((markup, length)) = found else { return false };
        self.skip(length);
        let is_in_row = self.grid.columns.is_some();
        match markup {
            Markup::Block | Markup::Break if is_in_row => self.gap = self.gap.max(Gap::Space),
            Markup::Block | Markup::Break => self.break_line(),
            Markup::Row => {
                // White space between rows is no blank line.
                self.gap = if self.out.lines.last().is_some_and(|line| line.is_grid) && !self.follows_table {
                    Gap::Line
                } else {
                    Gap::Paragraph
                };
                self.follows_table = false;
                self.grid.open_row(true);
            }
            Markup::RowEnd => {
                self.follows_table |= !is_in_row;
                self.grid.close_row();
                self.break_line();
            }
            Markup::Cell { columns, rows } => {
                self.gap = self.gap.max(Gap::Cell);
                if is_in_row {
                    self.grid.open_cell(columns, rows);
                }
            }
            Markup::Character(c) => self.character(c, fold::classify(c), start),
            Markup::Nothing => {}
        }
        true
    }

    /// Moves past markup, whose attributes may hold any character.
    fn skip(&mut self, length: usize) {
        for c in self.source[self.at..self.at + length].chars() {
            self.at += c.len_utf8();
            self.line_number += u32::from(c == '\n');
            if !c.is_ascii() {
                self.excess += c.len_utf8() - c.len_utf16();
                self.out.excess_bytes.push((self.at as u32, self.excess as u32));
            }
        }
    }

    fn rest_of_line(&self) -> &'a str {
        self.source[self.at..].lines().next().unwrap_or_default()
    }

    /// A bar parts cells. One that starts a line may open a row of a Markdown table.
    fn bar(&mut self) -> (Markup, usize) {
        if self.gap >= Gap::Line && self.grid.columns.is_none() && self.at < self.line_start + 4 {
            let mut lines = self.source[self.at..].lines();
            let (line, next) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
            if markup::is_delimiter_row(line) {
                let with_line_end = self.source[self.at..].find('\n').map_or(line.len(), |end| end + 1);
                (self.line_start, self.line_excess) = (self.at + with_line_end, self.excess);
                return (Markup::Nothing, with_line_end);
            }
            if markup::is_delimiter_row(next) {
                self.bars = markup::count_bars(next);
            }
            // A table that is drawn with bars lines its cells up with spaces, and leaves bars out where cells are joined.
            if markup::count_bars(line) == self.bars || (markup::count_bars(line) > 2 && !line.contains("   ")) {
                self.grid.open_row(false);
            }
        }
        (if self.grid.is_html { Markup::Break } else { Markup::Cell { columns: 1, rows: 1 } }, 1)
    }

    /// Whether the `$` here opens or closes a formula, and so is no currency.
    fn is_formula_sign(&mut self) -> bool {
        let Some(last_end) = self.formula_end else { return false };
        let end = || markup::formula_end(&self.source.as_bytes()[self.at..]).map(|end| self.at + end);
        let end = if last_end == self.at { Some(last_end) } else { end() };
        self.formula_end = end.or(self.formula_end);
        end.is_some()
    }

    fn break_line(&mut self) {
        self.gap = self.gap.max(Gap::Line);
        (self.line_start, self.line_excess) = (self.at, self.excess);
    }

    fn folded(&mut self, class: Class, c: char, start: usize) {
        self.letter.clear();
        fold::squeeze_into(c.encode_utf8(&mut [0; 4]), &mut self.letter);
        let (from, to) = (self.filled, self.filled + self.letter.len());
        let needed = to + self.source.len() - self.at + 8;
        if needed > self.out.squeezed.len() {
            self.out.squeezed.resize(needed, 0);
        }
        self.out.squeezed[from..to].copy_from_slice(&self.letter);
        self.filled = to;
        self.push(class, 0, start, from);
    }

    /// A row of dots leads the eye across a page, and counts as the space that it fills.
    fn mark(&mut self, mark: u8, start: usize) {
        let rest = &self.source.as_bytes()[start..];
        if let [b'.', b'.', b'.', ..] = rest {
            self.at = start + rest.iter().take_while(|byte| **byte == b'.').count();
            self.widen(Gap::Cell);
        } else {
            self.push(Class::Mark, mark, start, self.filled);
        }
    }

    fn newline(&mut self, c: char) {
        if c == '\r' && self.source.as_bytes().get(self.at) == Some(&b'\n') {
            return;
        }
        if self.grid.is_html {
            self.gap = self.gap.max(Gap::Space);
        } else {
            self.gap = if self.gap >= Gap::Line { Gap::Paragraph } else { Gap::Line };
            self.grid.close_row();
        }
        self.starts_page |= c == '\u{c}';
        (self.line_start, self.line_excess) = (self.at, self.excess + c.len_utf8() - 1);
        self.line_number += u32::from(matches!(c, '\n' | '\r'));
    }

    #[inline(always)]
    fn widen(&mut self, gap: Gap) {
        let gap = if self.gap == Gap::Space { Gap::Cell } else { gap };
        self.gap = self.gap.max(if self.grid.columns.is_some() { Gap::Space } else { gap });
    }

    #[inline(always)]
    fn push(&mut self, class: Class, mark: u8, start: usize, squeezed_at: usize) {
        let gap = std::mem::replace(&mut self.gap, Gap::None);
        if gap == Gap::None && matches!(class, Class::Word | Class::Digits) {
            // An accent or an invisible character stopped the fast run inside a word.
            if let Some(last) = self.out.tokens.last_mut().filter(|last| last.class == class) {
                last.end = self.at as u32;
                return;
            }
        }
        if gap >= Gap::Cell {
            self.open_cell(gap, start);
        }
        self.token_excess = self.excess;
        let (line, cell) = (self.out.lines.len() as u32 - 1, self.out.cells.len() as u32 - 1);
        self.out.tokens.push(Token {
            start: start as u32,
            end: self.at as u32,
            at: squeezed_at as u32,
            line,
            cell,
            class,
            gap,
            mark,
        });
    }

    fn open_cell(&mut self, gap: Gap, start: usize) {
        let Text { tokens, cells, lines, is_padded, .. } = &mut self.out;
        if let (Some(cell), Some(last), Some(margin)) = (cells.last_mut(), tokens.last(), self.margin) {
            cell.right = (last.end as usize - self.token_excess).saturating_sub(margin) as u32;
            *is_padded |= gap == Gap::Cell && start > last.end as usize + 4;
        }
        let ends = self.grid.columns.as_ref().filter(|columns| !columns.is_empty()).map(grid::ends);
        let (first, margin) = (tokens.len() as u32, self.line_start - self.line_excess);
        if gap >= Gap::Line {
            let (first_cell, starts_page) = (cells.len() as u32, std::mem::take(&mut self.starts_page));
            lines.push(Line { first, first_cell, start: self.line_start as u32, is_grid: ends.is_some(), starts_page });
        }
        let (left, right) = ends.unwrap_or(((start - self.excess).saturating_sub(margin) as u32, 0));
        cells.push(Cell { first, left, right, line_number: self.line_number });
        *is_padded |= ends.is_some();
        self.margin = ends.is_none().then_some(margin);
    }
}
