//! The text layer of a PDF, laid out as it is printed.
//!
//! A PDF only says where each glyph is drawn, in any order. `glyphs` collects them, `lines` groups them by baseline,
//! `cells` reads each line as words and cells, and `columns` gives each cell its place in the text.

mod cells;
mod columns;
mod damage;
mod glyphs;
mod lines;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, num::NonZero, panic::resume_unwind, thread};

use hayro_interpret::{
    InterpreterCache,
    hayro_syntax::{DecryptionError, LoadPdfError, Pdf, page::Page},
};

use super::Converted;
use glyphs::Glyph;

/// The most pages that a PDF may have.
pub const MAX_PAGES: usize = 2000;

pub fn convert(bytes: Vec<u8>) -> Result<Converted, String> {
    if !damage::has_its_end(&bytes) {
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

    let mut converted = Converted::default();
    for (number, page) in (1..).zip(read_in_parallel(pdf.pages())) {
        converted.text.push_str(&page.text);
        converted.text.push('\x0c');
        converted.pages_without_text.extend(page.is_incomplete.then_some(number));
    }
    Ok(converted)
}

struct PageText {
    text: String,
    is_incomplete: bool,
}

fn read_in_parallel(pages: &[Page<'_>]) -> Vec<PageText> {
    // Each thread has to load the fonts again.
    const MIN_PAGES_PER_THREAD: usize = 8;
    const MAX_THREADS: usize = 4;

    if pages.len() < 2 * MIN_PAGES_PER_THREAD {
        return read(pages);
    }
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS);
    let shares = pages.chunks(pages.len().div_ceil(threads).max(MIN_PAGES_PER_THREAD));
    thread::scope(|scope| {
        let readers: Vec<_> = shares.map(|share| scope.spawn(|| read(share))).collect();
        readers.into_iter().flat_map(|reader| reader.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

fn read(pages: &[Page<'_>]) -> Vec<PageText> {
    let fonts = InterpreterCache::new();
    let read_page = |page| {
        let drawn = glyphs::collect(page, &fonts);
        let is_incomplete = drawn.lacks_text_layer() || !damage::content_is_whole(page);
        PageText { text: lay_out(&drawn.glyphs), is_incomplete }
    };
    pages.iter().map(read_page).collect()
}

/// Writes one page. Text that runs in another direction than most, such as a watermark or a note up the margin,
/// follows the rest, so that it never lands in the middle of a row.
fn lay_out(glyphs: &[Glyph]) -> String {
    const DEGREES_PER_DIRECTION: f32 = 10.0;

    let mut by_direction = BTreeMap::<i32, Vec<Glyph>>::new();
    for stretch in glyphs.chunk_by(|a, b| a.degrees == b.degrees) {
        let direction = (stretch[0].degrees / DEGREES_PER_DIRECTION).round() * DEGREES_PER_DIRECTION;
        by_direction.entry((direction as i32).rem_euclid(360)).or_default().extend_from_slice(stretch);
    }
    let mut groups: Vec<_> = by_direction.into_values().collect();
    groups.sort_by_key(|glyphs| std::cmp::Reverse(glyphs.len()));

    let mut text = String::new();
    for mut glyphs in groups {
        if !text.is_empty() {
            text.push('\n');
        }
        turn_upright(&mut glyphs);
        let spacing = cells::Spacing::of(&glyphs);
        let rows: Vec<_> = lines::group(&glyphs).into_iter().map(|line| cells::read(line, spacing)).collect();
        columns::write(&rows, &mut text);
    }
    text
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
