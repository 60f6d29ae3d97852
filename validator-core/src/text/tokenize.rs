//! The one pass over a text. Runs of ASCII, which are most of any document, go eight bytes at a time.

use super::{
    Cell, Class, Gap, Line, Text, Token,
    fold::{self, Char},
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
        None => bytes.iter().skip(at).rev().fold(0, |word, byte| word << 8 | u64::from(*byte)),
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
    out: Text,
}

pub fn tokenize(source: String) -> Text {
    let out = Text {
        source: String::new(),
        squeezed: vec![0; source.len() + 8],
        tokens: Vec::with_capacity(source.len() / 4 + 4),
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
        out,
    };
    tokenizer.run();
    let out = tokenizer.out;
    Text { source, ..out }
}

impl Tokenizer<'_> {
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
            } else if byte.is_ascii_punctuation() && byte != b'|' {
                self.at += 1;
                self.mark(byte, self.at - 1);
            } else {
                self.other();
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

    fn other(&mut self) {
        let start = self.at;
        let Some(c) = self.source[start..].chars().next() else { return };
        self.at += c.len_utf8();
        let excess = c.len_utf8() - c.len_utf16();
        if excess > 0 {
            self.out.excess_bytes.push((self.at as u32, (self.excess + excess) as u32));
        }
        let class = fold::classify(c);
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
        self.excess += excess;
        if self.gap == Gap::None && class != Char::Invisible {
            self.token_excess = self.excess;
        }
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
        self.gap = if self.gap >= Gap::Line { Gap::Paragraph } else { Gap::Line };
        (self.line_start, self.line_excess) = (self.at, self.excess + c.len_utf8() - 1);
        self.line_number += u32::from(matches!(c, '\n' | '\r'));
    }

    #[inline(always)]
    fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(if self.gap == Gap::Space { Gap::Cell } else { gap });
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
        // Until it is closed, a cell's right end holds its line's margin.
        if let Some((cell, last)) = cells.last_mut().zip(tokens.last()) {
            cell.right = (last.end as usize - self.token_excess) as u32 - cell.right;
            *is_padded |= gap == Gap::Cell && start > last.end as usize + 4;
        }
        let (first, margin) = (tokens.len() as u32, (self.line_start - self.line_excess) as u32);
        if gap >= Gap::Line {
            lines.push(Line {
                first,
                first_cell: cells.len() as u32,
                start: self.line_start as u32,
                number: self.line_number,
            });
        }
        cells.push(Cell { first, left: (start - self.excess) as u32 - margin, right: margin });
    }
}
