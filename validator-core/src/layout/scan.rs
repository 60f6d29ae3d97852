//! Whether a page shows more than its glyphs tell.

use super::{Glyph, Look, Sheet, sight::picture_share};
use crate::places::Noise;

/// A stamp on a scan has no more lines, and no more characters.
const STAMP: (usize, usize) = (5, 400);
/// The least share of a page that its pictures take if it is a scan: with no text, with a stamp, and with more text.
const BARE_SCAN: f32 = 0.05;
const STAMPED_SCAN: f32 = 0.25;
const PART_OF_A_PAGE: f32 = 0.15;
/// A picture with fewer lines is a drawing, or a letterhead.
const LINES_OF_A_SCAN: usize = 4;

/// True for a scan with no OCR layer, and for fonts that do not say which letters they draw.
pub fn lacks_text_layer(sheet: &Sheet, look: &mut Look) -> bool {
    let (glyphs, share) = (&sheet.glyphs, picture_share(sheet));
    if glyphs.is_empty() {
        return share > BARE_SCAN;
    }
    if glyphs.iter().filter(|glyph| glyph.is_unknown()).count() * 3 > glyphs.len() {
        return true;
    }
    let (has_ocr, has_only_a_stamp) = (glyphs.iter().any(|it| it.noise > Noise::None), is_a_stamp(glyphs.iter()));
    if has_only_a_stamp && !has_ocr && share > STAMPED_SCAN {
        return true;
    }
    let smallest = sheet.bounds.size() * if has_only_a_stamp { BARE_SCAN } else { PART_OF_A_PAGE };
    // The OCR of a short note is as short as a stamp.
    let fewest_lines = if has_ocr { 2 * STAMP.0 } else { LINES_OF_A_SCAN };
    let pictures = sheet.fills.iter().enumerate().filter(|(_, fill)| fill.picture).map(|(at, fill)| (at, fill.area()));
    let mut bare = pictures.filter(|(_, area)| {
        area.size() > smallest && is_a_stamp(glyphs.iter().filter(|glyph| area.contains(glyph.centre())))
    });
    bare.any(|(at, area)| look(at, area).is_some_and(|patch| patch.lines_of_text >= fewest_lines))
}

fn is_a_stamp<'g>(glyphs: impl Iterator<Item = &'g Glyph>) -> bool {
    let glyphs = Vec::from_iter(glyphs.take(STAMP.1));
    let is_in_line = |last: &&Glyph, next: &&Glyph| (next.y - last.y).abs().min((next.x - last.x).abs()) < last.size;
    let is_level = |last: &&Glyph, next: &&Glyph| last.degrees != 0.0 || (next.y - last.y).abs() < last.size / 2.0;
    glyphs.len() < STAMP.1
        && glyphs.chunk_by(|last, next| is_in_line(last, next) && is_level(last, next)).count() <= STAMP.0
}
