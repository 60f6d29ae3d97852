//! The text layer of a PDF, laid out as it is printed.
//!
//! A PDF only says where each glyph is drawn, in any order. `glyphs` collects them, `lines` groups them by baseline,
//! `cells` reads each line as words and cells, and `columns` gives each cell its place in the text.

mod cells;
mod columns;
mod glyphs;
mod lines;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use hayro_interpret::{
    InterpreterCache,
    hayro_syntax::{DecryptionError, LoadPdfError, Pdf},
};
use memchr::memmem;

use super::Converted;
use glyphs::Glyph;

/// The most pages that a PDF may have.
pub const MAX_PAGES: usize = 2000;

pub fn convert(bytes: Vec<u8>) -> Result<Converted, String> {
    // The parser would salvage what it can, and pages would be missing without a word.
    if !has_its_end(&bytes) {
        return Err("it is damaged or cut short: it does not end as a PDF does".into());
    }
    let pdf = Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected) => "it is protected by a password",
        LoadPdfError::Decryption(_) => "it is encrypted in a way that reread cannot read",
        LoadPdfError::Invalid => "it is damaged: it has no readable pages",
    })?;
    if pdf.pages().len() > MAX_PAGES {
        return Err(format!("it has {} pages, and the limit is {MAX_PAGES}", pdf.pages().len()));
    }

    let fonts = InterpreterCache::new();
    let mut converted = Converted::default();
    for (number, page) in (1..).zip(pdf.pages().iter()) {
        let drawn = glyphs::collect(page, &fonts).ok_or_else(|| format!("page {number} is damaged"))?;
        if drawn.lacks_text_layer() {
            converted.pages_without_text.push(number);
        }
        lay_out(drawn.glyphs, &mut converted.text);
        converted.text.push('\x0c');
    }
    Ok(converted)
}

fn has_its_end(bytes: &[u8]) -> bool {
    memmem::rfind(bytes, b"%%EOF").is_some_and(|end| memmem::find(&bytes[end..], b" obj").is_none())
}

/// Writes one page. Text that runs in another direction than most, such as a watermark or a note up the margin,
/// follows the rest, so that it never lands in the middle of a row.
fn lay_out(glyphs: Vec<Glyph>, text: &mut String) {
    const DEGREES_PER_DIRECTION: f32 = 10.0;

    let mut by_direction = BTreeMap::<i32, Vec<Glyph>>::new();
    for glyph in glyphs {
        let direction = (glyph.degrees / DEGREES_PER_DIRECTION).round() * DEGREES_PER_DIRECTION;
        by_direction.entry((direction as i32).rem_euclid(360)).or_default().push(glyph);
    }
    let mut groups: Vec<_> = by_direction.into_values().collect();
    groups.sort_by_key(|glyphs| std::cmp::Reverse(glyphs.len()));

    for (index, mut glyphs) in groups.into_iter().enumerate() {
        if index > 0 {
            text.push('\n');
        }
        turn_upright(&mut glyphs);
        let spacing = cells::Spacing::of(&glyphs);
        let rows: Vec<_> = lines::group(&glyphs).into_iter().map(|line| cells::read(line, spacing)).collect();
        columns::write(&rows, text);
    }
}

/// Turning by the measured angle also straightens the text layer of a crooked scan.
fn turn_upright(glyphs: &mut [Glyph]) {
    let (sin, cos) = median(glyphs.iter().map(|glyph| glyph.degrees)).to_radians().sin_cos();
    for glyph in glyphs {
        (glyph.x, glyph.y) = (glyph.x * cos + glyph.y * sin, glyph.y * cos - glyph.x * sin);
    }
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}
