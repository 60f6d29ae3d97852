//! Lays words with places out as text: the cells of a row share a line, two or more spaces apart, and columns line up.
//!
//! A PDF only says where each glyph is drawn, in any order, and `words` brings an OCR's words into that form. On a
//! `sheet`, `sight` tells which glyphs a person sees, and `scan` whether they are all that the page shows. Then `lines`
//! groups them by baseline, `cells` reads each line as words and cells, `columns` gives each cell its place in the
//! text, and `write` writes them.

mod actual_text;
mod area;
mod bidi;
mod cells;
mod columns;
mod lines;
mod scan;
mod sheet;
mod sight;
mod words;
mod write;

pub use area::Area;
pub use bidi::is_right_to_left;
pub use sheet::{Glyph, Look, PageText, Patch, Sheet, UNKNOWN, raised};

use crate::{
    limits,
    order::sorted_by,
    places::Places,
    wire::{Failure, FailureKind, Hidden, LaidOut, Page},
};

/// Lays out pages of words. Pictures count by their size alone.
pub fn lay_out(pages: &[Page]) -> Result<LaidOut, Failure> {
    let bytes: usize = pages.iter().flat_map(|page| &page.words).map(|word| word.text.len()).sum();
    if bytes > limits::DOCUMENT_BYTES {
        let message = format!("the words have {bytes} bytes of text; the limit is {}", limits::DOCUMENT_BYTES);
        return Err(Failure::new(FailureKind::Document, message));
    }
    let read = |(number, page): (usize, &Page)| {
        let named = |cause| Failure::new(FailureKind::Document, format!("page {}: {cause}", number + 1));
        Ok(words::sheet(page).map_err(named)?.read(number, &mut |_, _| None))
    };
    Ok(join(pages.iter().enumerate().map(read).collect::<Result<_, Failure>>()?))
}

/// Takes all pages of a document, in their order.
pub fn join(pages: Vec<PageText>) -> LaidOut {
    let (mut whole, mut places) = (LaidOut::default(), Places::default());
    for (number, page) in (1..).zip(pages) {
        places.append(&page.places, whole.text.len(), 0);
        whole.text.push_str(&page.text);
        whole.text.push('\x0c');
        whole.hidden.extend((!page.hidden.is_empty()).then_some(Hidden { page: Some(number), text: page.hidden }));
        whole.pages_without_text.extend(page.is_incomplete.then_some(number));
    }
    LaidOut { is_ocr: places.has_noise(), places: places.write(), ..whole }
}

/// Items with equal keys keep their order.
fn ascending<T: Clone>(items: &[T], key: impl Fn(&T) -> f32) -> Vec<T> {
    // With these bits turned, floats sort as whole numbers do.
    let ordered = |bits: u32| if bits >> 31 == 1 { !bits } else { bits | 1 << 31 };
    sorted_by(items, |item| ordered((key(item) + 0.0).to_bits()) as usize)
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let values: Vec<f32> = values.collect();
    let are_equal = values.iter().all(|value| *value == values[0]);
    let sorted = if are_equal { values } else { ascending(&values, |value| *value) };
    sorted.get(sorted.len() / 2).copied().unwrap_or_default()
}

/// The sine and cosine, with the same digits on every platform.
fn turn(degrees: f32) -> (f32, f32) {
    if degrees == 0.0 { (0.0, 1.0) } else { libm::sincosf(degrees.to_radians()) }
}

/// From -180 to 180.
fn degrees_from(base: f32, degrees: f32) -> f32 {
    degrees - base - 360.0 * libm::roundf((degrees - base) / 360.0)
}
