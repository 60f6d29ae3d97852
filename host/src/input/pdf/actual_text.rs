//! `/ActualText` says what some glyphs, or a drawing, stand for. It can also lie, so plain print goes first.

use hayro_interpret::{hayro_syntax::object::Dict, kurbo::Rect};
use validator_core::{
    layout::{Glyph, Sheet},
    wire::Ink,
};

use super::strings;

/// More letters than a ligature has are a word of their own.
const LIGATURE: usize = 3;
/// In points: a narrower letter cannot have been drawn.
const NARROWEST: f32 = 1.0;

#[derive(Default)]
pub struct Replacements {
    depth: usize,
    /// The outermost counts.
    open: Option<Open>,
}

struct Open {
    depth: usize,
    text: String,
    first: usize,
    /// Around the shapes and pictures in it.
    drawn: Option<Rect>,
}

impl Replacements {
    pub fn begin(&mut self, properties: Option<&Dict<'_>>, sheet: &Sheet) {
        self.depth += 1;
        if self.open.is_none() {
            let text = properties.and_then(|it| strings::text(&it.get(b"ActualText")?));
            self.open = text.map(|text| Open { depth: self.depth, text, first: sheet.glyphs.len(), drawn: None });
        }
    }

    pub fn cover(&mut self, bounds: Rect) {
        if let Some(open) = &mut self.open {
            open.drawn = Some(open.drawn.map_or(bounds, |drawn| drawn.union(bounds)));
        }
    }

    pub fn end(&mut self, sheet: &mut Sheet) {
        let closed = self.open.take_if(|open| open.depth == self.depth);
        self.depth = self.depth.saturating_sub(1);
        let Some(Open { text, first, drawn, .. }) = closed else { return };
        let glyphs = &sheet.glyphs[first..];
        let of_drawing = |it: Rect| {
            let (x, y) = (it.x0 as f32, (it.y1 - 0.2 * it.height()) as f32);
            Glyph::new(
                ' ',
                (x, y),
                it.width() as f32,
                it.height().min(30.0) as f32,
                0.0,
                Ink { colour: None, ..Ink::BLACK },
            )
        };
        let Some(mut whole) = span(glyphs).or(drawn.map(of_drawing)) else { return };
        if text.trim().is_empty()
            || letters(glyphs.iter().map(|it| it.character)) == letters(text.chars()) && is_legible(glyphs)
        {
            return;
        }
        if is_plain_print(glyphs, &text) || whole.width < NARROWEST * text.chars().count() as f32 {
            whole.ink.clipped = true;
        } else {
            return sheet.replace_from(first, &text, whole);
        }
        sheet.write(&text, whole);
    }
}

/// One glyph as wide as all of them.
fn span(glyphs: &[Glyph]) -> Option<Glyph> {
    let (mut whole, last) = (*glyphs.first()?, glyphs.last()?);
    whole.width = (last.x - whole.x).hypot(last.y - whole.y) + last.width;
    Some(whole)
}

fn letters(characters: impl Iterator<Item = char>) -> String {
    characters.filter(|character| !character.is_whitespace()).collect()
}

fn is_legible(glyphs: &[Glyph]) -> bool {
    !glyphs.is_empty() && !glyphs.iter().any(Glyph::is_unknown)
}

/// Whether the glyphs are figures or a word that a person reads otherwise.
fn is_plain_print(glyphs: &[Glyph], text: &str) -> bool {
    let only = |is_kept: fn(&char) -> bool| {
        let drawn = glyphs.iter().map(|glyph| glyph.character.to_ascii_lowercase());
        (String::from_iter(drawn.filter(is_kept)), String::from_iter(text.to_ascii_lowercase().chars().filter(is_kept)))
    };
    let ((digits, said_digits), (letters, said_letters)) =
        (only(char::is_ascii_digit), only(char::is_ascii_alphanumeric));
    is_legible(glyphs)
        && ((!digits.is_empty() && digits != said_digits) || (letters.len() > LIGATURE && letters != said_letters))
}
