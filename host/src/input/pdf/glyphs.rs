//! Turns the glyphs that a page draws into characters, each with its place.

use hayro_interpret::{
    font::{self, GlyphRun},
    hayro_cmap::WritingMode,
    kurbo::{Affine, Vec2},
};
use unicode_normalization::{UnicodeNormalization, char::compose};
use validator_core::{
    layout::{Glyph, Sheet},
    wire::Ink,
};

use super::letters;

/// Glyphs are measured in thousandths of the font's size.
const EM: f64 = 1000.0;

pub fn draw(sheet: &mut Sheet, run: &GlyphRun<'_, '_>, transform: Affine, ink: Ink) {
    let Some(first) = run.glyphs().first() else { return };
    // A run has one font, at one size and in one direction.
    let (to_page, is_vertical) = (transform * first.transform(), run.writing_mode() == WritingMode::Vertical);
    let [a, b, c, d, ..] = to_page.as_coeffs();
    let along = if is_vertical { Vec2::new(-c, -d) } else { Vec2::new(a, b) };
    let (scale, degrees) = (along.length(), along.atan2().to_degrees() as f32);
    let size = to_page.determinant().abs() / scale * EM;

    // Asking the font is the slow part, and once for each code is enough.
    let mut letters: Vec<Letter> = Vec::with_capacity(run.glyphs().len().min(64));
    let mut slots = [0u8; 256];
    for glyph in run.glyphs() {
        let code = glyph.char_code();
        let slot = &mut slots[code as usize % 256];
        if letters.get(usize::from(*slot)).is_none_or(|letter| letter.code != code) {
            letters.truncate(usize::from(u8::MAX));
            *slot = letters.len() as u8;
            letters.push(Letter::of(glyph, is_vertical));
        }
        let (Letter { text, advance, .. }, mut start) =
            (&letters[usize::from(*slot)], transform * glyph.transform().translation().to_point());
        let width = advance * scale;
        // A Type 3 font has a scale of its own choosing, so only its widths tell its size.
        let is_scaled = matches!(**glyph, font::Glyph::Type3(_)) && !(0.15..1.5).contains(&(width / size));
        let size = if is_scaled { 2.0 * width } else { size };
        for character in text.chars() {
            add(
                sheet,
                Glyph::new(character, (start.x as f32, start.y as f32), width as f32, size as f32, degrees, ink),
            );
            start += along * *advance;
        }
    }
}

fn add(sheet: &mut Sheet, glyph: Glyph) {
    let Some(previous) = sheet.glyphs.last_mut() else { return sheet.draw(glyph) };
    if let Some(accented) = with_accent(previous, &glyph) {
        previous.character = accented;
    } else if let Some(accented) = with_accent(&glyph, previous) {
        (previous.character, previous.x, previous.y, previous.width) = (accented, glyph.x, glyph.y, glyph.width);
    } else {
        sheet.draw(glyph);
    }
}

/// What is the same each time that a run draws one glyph of its font.
struct Letter {
    code: u32,
    text: String,
    /// Of each character.
    advance: f64,
}

impl Letter {
    fn of(glyph: &font::Glyph<'_>, is_vertical: bool) -> Self {
        let advance = match glyph {
            _ if is_vertical => Some(EM as f32),
            font::Glyph::Outline(glyph) => glyph.advance_width(),
            font::Glyph::Type3(glyph) => glyph.advance_width(),
        };
        let text = letters::of(glyph);
        let advance = advance.map_or(EM / 2.0, f64::from).abs() / text.chars().count() as f64;
        Self { code: glyph.char_code(), text, advance }
    }
}

/// TeX and others draw an accent as a glyph of its own, over its letter.
fn with_accent(letter: &Glyph, accent: &Glyph) -> Option<char> {
    let combining = match accent.character {
        '`' => '\u{300}',
        'ˆ' => '\u{302}',
        'ˇ' => '\u{30c}',
        '´' | '¨' | '¯' | '¸' | '˘'..='˝' => accent.character.nfkd().last()?,
        _ => return None,
    };
    let offset = (letter.x + letter.width / 2.0 - accent.x - accent.width / 2.0).abs();
    let is_over = offset < letter.width.max(accent.width) / 3.0 && (letter.y - accent.y).abs() < letter.size / 2.0;
    let base = if letter.character == 'ı' { 'i' } else { letter.character };
    compose(base, combining).filter(|_| is_over)
}
