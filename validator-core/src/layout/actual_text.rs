//! A PDF's `/ActualText` says what some glyphs, or a drawing, stand for. It can also lie, so plain print goes first.

use super::{Glyph, Sheet};

/// More letters than a ligature has are a word of their own.
const LIGATURE: usize = 3;
/// In points: a narrower letter cannot have been drawn.
const NARROWEST: f32 = 1.0;

impl Sheet {
    /// For the glyphs from `first` on or, if there are none, for a drawing in the place of this glyph.
    pub fn take_actual_text(&mut self, first: usize, text: &str, drawing: Option<Glyph>) {
        let glyphs = &self.glyphs[first..];
        let Some(mut whole) = span(glyphs).or(drawing) else { return };
        let is_the_same = letters(glyphs.iter().map(|it| it.character)) == letters(text.chars());
        if text.trim().is_empty() || (is_the_same && is_legible(glyphs)) {
            return;
        }
        let ends_with_space = self.after_space && !glyphs.is_empty();
        if is_plain_print(glyphs, text) || whole.width < NARROWEST * text.chars().count() as f32 {
            whole.ink.clipped = true;
        } else {
            self.after_space = glyphs.first().map_or(self.after_space, |glyph| glyph.follows_space);
            self.remove(first, |_| true);
        }
        self.write(text, whole);
        self.after_space |= ends_with_space;
    }
}

/// One glyph as wide as all of them.
fn span(glyphs: &[Glyph]) -> Option<Glyph> {
    let (mut whole, last) = (*glyphs.first()?, glyphs.last()?);
    whole.width = libm::hypotf(last.x - whole.x, last.y - whole.y) + last.width;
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
