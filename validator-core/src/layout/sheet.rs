//! All that one page draws, and the way from there to its text.

use super::{Area, bidi, cells, degrees_from, lines, median, scan, sight, turn, write::Writer};
use crate::{
    order::sorted_by,
    places::{Noise, Places},
    wire::{Fill, Ink, TableCell},
};

/// Stands for a glyph whose font does not say which letter it is.
pub const UNKNOWN: char = char::REPLACEMENT_CHARACTER;
/// The share of a font's size that lies over its baseline.
pub(super) const ASCENT: f32 = 0.8;
const DEGREES_PER_DIRECTION: f32 = 10.0;

/// One character. `y` grows down the page.
#[derive(Debug, Clone, Copy)]
pub struct Glyph {
    pub character: char,
    /// The start of its baseline.
    pub x: f32,
    pub y: f32,
    pub width: f32,
    /// The font's size.
    pub size: f32,
    /// The direction in which the text runs, clockwise from left to right.
    pub degrees: f32,
    pub ink: Ink,
    /// Whether a space was drawn just before it. Many PDFs draw none, and only leave room.
    pub(super) follows_space: bool,
    /// How far its box reaches over the baseline, and under it.
    pub(super) extent: (f32, f32),
    pub(super) noise: Noise,
    /// It is of a word that was given whole, and not drawn. A space before it is one, however narrow.
    pub(super) is_given: bool,
    pub(super) cell: Option<TableCell>,
}

impl Glyph {
    pub fn new(character: char, (x, y): (f32, f32), width: f32, size: f32, degrees: f32, ink: Ink) -> Self {
        let (extent, noise) = (extent(size), Noise::None);
        let (follows_space, is_given, cell) = (false, false, None);
        Self { character, x, y, width, size, degrees, ink, follows_space, extent, noise, is_given, cell }
    }

    pub(super) fn end(&self) -> f32 {
        self.x + self.width
    }

    /// The middle of a small letter.
    pub fn centre(&self) -> (f32, f32) {
        let ((sin, cos), along, up) = (turn(self.degrees), self.width / 2.0, 0.3 * self.size);
        (self.x + along * cos + up * sin, self.y + along * sin - up * cos)
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.character, UNKNOWN | '\u{e000}'..='\u{f8ff}')
    }
}

fn extent(size: f32) -> (f32, f32) {
    (ASCENT * size, (1.0 - ASCENT) * size)
}

/// What some part of a picture or a shape shows.
#[derive(Debug, Clone, Copy)]
pub struct Patch {
    /// If it is all of about one colour.
    pub plain: Option<u32>,
    /// The least that any of it has.
    pub opacity: f32,
    /// How many of its bands look like lines of text.
    pub lines_of_text: usize,
}

/// Looks at part of a fill, which is given by its number. That can be slow, and seldom needed.
pub type Look<'l> = dyn FnMut(usize, Area) -> Option<Patch> + 'l;

/// A PDF's lengths are in points.
#[derive(Default)]
pub struct Sheet {
    pub bounds: Area,
    pub glyphs: Vec<Glyph>,
    /// Their `after` counts glyphs.
    pub fills: Vec<Fill>,
    pub(super) after_space: bool,
}

pub struct PageText {
    pub(super) text: String,
    pub(super) places: Places,
    pub(super) hidden: String,
    /// The page shows more than its text tells.
    pub is_incomplete: bool,
}

impl PageText {
    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }
}

impl Sheet {
    pub fn new(width: f32, height: f32) -> Self {
        Self { bounds: Area { left: 0.0, top: 0.0, right: width, bottom: height }, ..Self::default() }
    }

    /// Takes spaces too.
    pub fn draw(&mut self, mut glyph: Glyph) {
        let is_measurable = (glyph.x + glyph.y + glyph.degrees).is_finite() && glyph.size < 1e4 && glyph.width < 1e5;
        glyph.follows_space = self.after_space;
        glyph.character = match glyph.character {
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => return,
            space if space.is_whitespace() => return self.after_space = true,
            _ if !is_measurable => return,
            // A soft hyphen that is drawn is a hyphen, or a minus.
            '\u{ad}' => '-',
            control if control.is_control() => UNKNOWN,
            character => character,
        };
        self.after_space = false;
        self.glyphs.push(glyph);
    }

    /// Spreads a text, in the order of reading, over the width of one glyph.
    pub fn write(&mut self, text: &str, whole: Glyph) {
        let characters = bidi::reordered(text.chars().collect(), |character| *character);
        let ((sin, cos), width) = (turn(whole.degrees), whole.width / characters.len() as f32);
        for (at, character) in characters.into_iter().enumerate() {
            let along = at as f32 * width;
            self.draw(Glyph { character, x: whole.x + along * cos, y: whole.y + along * sin, width, ..whole });
        }
    }

    /// Takes away some of the glyphs from `first` on.
    pub fn remove(&mut self, first: usize, is_gone: impl Fn(&Glyph) -> bool) {
        let gone = Vec::from_iter((first..self.glyphs.len()).filter(|at| is_gone(&self.glyphs[*at])));
        for fill in self.fills.iter_mut().rev().take_while(|fill| fill.after > first) {
            fill.after -= gone.partition_point(|at| *at < fill.after);
        }
        self.glyphs.extract_if(first.., |glyph| is_gone(glyph)).for_each(drop);
    }

    /// `number` counts from 0.
    pub fn read(mut self, number: usize, look: &mut Look) -> PageText {
        let hidden = sight::take_hidden(&mut self, look);
        let is_incomplete = scan::lacks_text_layer(&self, look);
        let mut writer = Writer::new(self.bounds, number);
        for (degrees, mut glyphs) in by_direction(self.glyphs) {
            // Turning by the measured angle also straightens the text layer of a crooked scan.
            let (sin, cos) = turn(degrees);
            for glyph in glyphs.iter_mut().filter(|_| degrees != 0.0) {
                (glyph.x, glyph.y) = (glyph.x * cos + glyph.y * sin, glyph.y * cos - glyph.x * sin);
            }
            raise_digits(&mut glyphs);
            let lines = lines::group(&glyphs);
            let spacing = cells::Spacing::of(&lines);
            writer.write(&Vec::from_iter(lines.iter().map(|line| cells::read(line, &spacing))), (sin, cos));
        }
        let Writer { text, places, .. } = writer;
        // Shadows, outlines and text that is drawn anew hide nothing.
        let hidden = Some(as_drawn(&hidden)).filter(|hidden| hidden.split(' ').any(|word| !has_word(&text, word)));
        PageText { text, places, hidden: hidden.unwrap_or_default(), is_incomplete }
    }
}

/// Text that runs in another direction than most, such as a watermark or a note up the margin, follows the rest, so
/// that it never lands in the middle of a row.
fn by_direction(glyphs: Vec<Glyph>) -> Vec<(f32, Vec<Glyph>)> {
    let usual = median(glyphs.iter().map(|glyph| glyph.degrees));
    if glyphs.iter().all(|glyph| glyph.degrees == usual) {
        return vec![(usual, glyphs)];
    }
    let direction = |glyph: &Glyph| {
        let steps = libm::roundf(degrees_from(usual, glyph.degrees) / DEGREES_PER_DIRECTION) as i32;
        steps.rem_euclid((360.0 / DEGREES_PER_DIRECTION) as i32) as usize
    };
    let glyphs = sorted_by(&glyphs, direction);
    let groups = Vec::from_iter(glyphs.chunk_by(|a, b| direction(a) == direction(b)));
    let with_angle = |group: &[Glyph]| {
        let first = group[0].degrees;
        (first + median(group.iter().map(|glyph| degrees_from(first, glyph.degrees))), group.to_vec())
    };
    sorted_by(&groups, |group| glyphs.len() - group.len()).into_iter().map(with_angle).collect()
}

/// Raised cents, or a footnote's number, must not become more digits of an amount.
fn raise_digits(glyphs: &mut [Glyph]) {
    let mut base = 0;
    for at in 1..glyphs.len() {
        let (number, next) = (&glyphs[base], &glyphs[at]);
        let is_raised = next.size < 0.9 * number.size
            && (0.15..0.7).contains(&((number.y - next.y) / number.size))
            && (next.x - glyphs[at - 1].end()).abs() < 0.15 * number.size
            && matches!(number.character, '0'..='9' | '.' | ',');
        match raised(next.character) {
            Some(digit) if is_raised => glyphs[at].character = digit,
            _ => base = at,
        }
    }
}

pub fn raised(digit: char) -> Option<char> {
    Some(['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][digit.to_digit(10)? as usize])
}

fn has_word(text: &str, word: &str) -> bool {
    memchr::memmem::find(text.as_bytes(), word.as_bytes()).is_some()
}

fn as_drawn(glyphs: &[Glyph]) -> String {
    let mut text = String::new();
    for (at, glyph) in glyphs.iter().enumerate() {
        let is_apart = |last: &Glyph| (glyph.x - last.end()).abs() + (glyph.y - last.y).abs() > 0.2 * glyph.size;
        text.extend((at > 0 && (glyph.follows_space || is_apart(&glyphs[at - 1]))).then_some(' '));
        text.push(glyph.character);
    }
    text
}
