//! Brings the words of a page into the form of glyphs.
//!
//! An OCR's boxes fit the ink, so "ace", "Ty" and "." of one line differ in height and in their edges. Their middles
//! vary least.

use super::{Glyph, Sheet, ascending, degrees_from, median, sheet::ASCENT, turn};
use crate::{
    order::sorted_by,
    places::Noise,
    wire::{Fill, Ink, Page, Word},
};

/// The size of a font, in heights of its words' boxes.
const EM: f32 = 1.15;
/// Words that an OCR is surer of are seldom misread, and of those under the second figure many are.
const SURE: f32 = 0.95;
const UNSURE: f32 = 0.8;
/// A word whose angle is within this of its page's, or of a quarter turn from it, has been measured badly.
const WOBBLE: f32 = 25.0;
/// The longer side of a page is taken to have so many points, whatever its unit.
const PAGE_POINTS: f32 = 842.0;

pub fn sheet(page: &Page) -> Result<Sheet, &'static str> {
    let is_a_length = |length: f32| length.is_finite() && length >= 0.0;
    if !(is_a_length(page.width) && is_a_length(page.height) && page.width * page.height > 0.0) {
        return Err("its width and height must be more than 0");
    }
    let has_a_box =
        |it: &Word| (it.left + it.top + it.degrees).is_finite() && is_a_length(it.width) && is_a_length(it.height);
    if !page.words.iter().all(has_a_box) {
        return Err("each word needs a finite place, and a width and height of at least 0");
    }
    if page.words.iter().any(|word| word.confidence.is_some_and(|it| !(0.0..=1.0).contains(&it))) {
        return Err("a word's confidence is a number from 0 to 1");
    }
    Ok(if page.words.iter().all(|word| word.ink.is_some()) { drawn(page) } else { given(page) })
}

fn drawn(page: &Page) -> Sheet {
    let (mut sheet, mut counts) = (Sheet::new(page.width, page.height), vec![0]);
    for word in &page.words {
        let ((sin, cos), down) = (turn(word.degrees), ASCENT * word.height);
        let start = (word.left - down * sin, word.top + down * cos);
        let first = Glyph::new(' ', start, word.width, word.height, word.degrees, word.ink.unwrap_or(Ink::BLACK));
        match word.replaces {
            Some(count) => {
                let from = (counts.len() - 1).saturating_sub(count);
                let start = counts[from];
                sheet.take_actual_text(start, &word.text, None);
                counts[from..].iter_mut().for_each(|count| *count = sheet.glyphs.len().min(*count));
            }
            None => sheet.write(&word.text, first),
        }
        counts.push(sheet.glyphs.len());
    }
    let in_glyphs = |fill: &Fill| Fill { after: counts[fill.after.min(page.words.len())], ..*fill };
    sheet.fills = page.fills.iter().map(in_glyphs).collect();
    sheet
}

fn given(page: &Page) -> Sheet {
    let scale = PAGE_POINTS / page.width.max(page.height);
    let mut sheet = Sheet::new(page.width * scale, page.height * scale);
    let words = Vec::from_iter(page.words.iter().filter(|word| !word.text.trim().is_empty()));
    let (slant, usual_height) = (slant(&words), median(words.iter().map(|word| word.height)));
    let whole = |word: &&Word| {
        let quarters = 90.0 * libm::roundf(degrees_from(slant, word.degrees) / 90.0);
        let is_wobble = degrees_from(slant + quarters, word.degrees).abs() < WOBBLE || word.width < 2.0 * word.height;
        let degrees = if is_wobble { slant + quarters } else { word.degrees };
        let [left, top, width, height] = [word.left, word.top, word.width, word.height].map(|length| length * scale);
        let (sin, cos) = turn(word.degrees);
        let middle = (left + (width * cos - height * sin) / 2.0, top + (width * sin + height * cos) / 2.0);
        let size = EM * height.max(usual_height * scale).max(0.1);
        let ((sin, cos), down) = (turn(degrees), (ASCENT - 0.5) * size);
        let start = (middle.0 - width / 2.0 * cos - down * sin, middle.1 - width / 2.0 * sin + down * cos);
        Glyph {
            extent: (height / 2.0 + down, height / 2.0 - down),
            noise: word.confidence.map_or(Noise::None, noise),
            is_given: true,
            cell: word.cell,
            ..Glyph::new(' ', start, width, size, degrees, Ink::BLACK)
        }
    };
    let mut wholes = Vec::from_iter(words.iter().map(whole));
    level_rows(&mut wholes);
    for (word, whole) in words.iter().zip(wholes) {
        sheet.draw(whole);
        sheet.write(word.text.trim(), whole);
    }
    sheet
}

fn noise(confidence: f32) -> Noise {
    match confidence {
        SURE.. => Noise::Low,
        UNSURE.. => Noise::Some,
        _ => Noise::High,
    }
}

/// The angle of the page. Long words show it best.
fn slant(words: &[&Word]) -> f32 {
    let by_width = ascending(words, |word| word.width);
    let long = &by_width[by_width.len() * 2 / 3..];
    let upright = median(long.iter().map(|word| degrees_from(-45.0, word.degrees) - 45.0));
    upright + median(long.iter().map(|word| degrees_from(upright, word.degrees)))
}

/// Moves the first lines of a row's cells onto one baseline, as they may be centred, or the paper curved.
fn level_rows(words: &mut [Glyph]) {
    let baseline = |word: &Glyph| {
        let (sin, cos) = turn(word.degrees);
        word.y * cos - word.x * sin
    };
    let cells = Vec::from_iter(words.iter().enumerate().filter_map(|(at, word)| Some((at, word.cell?))));
    let cells = sorted_by(&sorted_by(&cells, |(_, cell)| cell.column as usize), |(_, cell)| cell.row as usize);
    for row in cells.chunk_by(|(_, one), (_, other)| one.row == other.row) {
        let first_line = |cell: &[(usize, _)], words: &[Glyph]| {
            let baselines = cell.iter().map(|(at, _)| baseline(&words[*at]));
            let top = baselines.clone().fold(f32::INFINITY, f32::min);
            median(baselines.filter(|it| *it < top + words[cell[0].0].size / 2.0))
        };
        let cells =
            Vec::from_iter(row.chunk_by(|(_, one), (_, other)| one == other).map(|it| (it, first_line(it, words))));
        let level = cells.iter().map(|(_, line)| *line).fold(f32::INFINITY, f32::min);
        for (cell, line) in cells {
            for (at, _) in cell {
                let (word, up) = (&mut words[*at], line - level);
                let (sin, cos) = turn(word.degrees);
                (word.x, word.y) = (word.x + up * sin, word.y - up * cos);
                word.extent = (word.extent.0 - up, word.extent.1 + up);
            }
        }
    }
}
