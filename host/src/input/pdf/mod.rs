//! The text of a PDF, as a person sees it.
//!
//! `drawing` follows each page's instructions, and core's `layout` makes text of what they draw.

mod actual_text;
mod annotations;
mod damage;
mod drawing;
mod fields;
mod glyphs;
mod gradient;
mod layers;
mod letters;
mod overlay;
mod pictures;
pub mod render;
mod rendered;
mod shape;
mod stand_in;
mod strings;
#[cfg(test)]
mod tests;
mod ticks;

use std::{num::NonZero, panic::resume_unwind, thread};

use hayro_interpret::{
    InterpreterCache,
    hayro_syntax::{DecryptionError, LoadPdfError, Pdf, page::Page},
};
use validator_core::layout::{self, Area, PageText, Patch};

use super::{Converted, Hidden};
use drawing::{Detail, Drawing};
use layers::Layers;
use pictures::Pictures;

/// A page with no text and more curves has had its letters turned into outlines.
const CURVES_IN_A_FEW_LINES: usize = 1500;
/// The most pages that a PDF may have.
pub const MAX_PAGES: usize = 2000;

fn open(bytes: Vec<u8>) -> Result<Pdf, String> {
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
    Ok(pdf)
}

pub fn convert(bytes: Vec<u8>) -> Result<Converted, String> {
    let pdf = open(bytes)?;
    let mut laid_out = layout::join(read_in_parallel(pdf.pages()));
    if pdf.pages().first().and_then(Layers::of).is_some_and(|layers| layers.any_is_off()) {
        laid_out.hidden.push(Hidden { page: None, text: "(a layer that is switched off)".to_owned() });
    }
    Ok(laid_out.into())
}

fn read_in_parallel(pages: &[Page<'_>]) -> Vec<PageText> {
    // Each thread has to load the fonts again.
    const MIN_PAGES_PER_THREAD: usize = 8;
    const MAX_THREADS: usize = 4;

    let pages = Vec::from_iter(pages.iter().enumerate());
    if pages.len() < 2 * MIN_PAGES_PER_THREAD {
        return read(&pages);
    }
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS);
    let shares = pages.chunks(pages.len().div_ceil(threads).max(MIN_PAGES_PER_THREAD));
    thread::scope(|scope| {
        let readers: Vec<_> = shares.map(|share| scope.spawn(|| read(share))).collect();
        readers.into_iter().flat_map(|reader| reader.join().unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}

fn read(pages: &[(usize, &Page<'_>)]) -> Vec<PageText> {
    let fonts = InterpreterCache::new();
    pages.iter().map(|(number, page)| read_page(page, *number, &fonts)).collect()
}

fn read_page<'a>(page: &Page<'a>, number: usize, fonts: &InterpreterCache<'a>) -> PageText {
    let (Drawing { sheet, details, curves, .. }, mut pictures) = (Drawing::of(page, fonts), Pictures::new(page, fonts));
    let fills = sheet.fills.clone();
    let mut look = |fill: usize, area: Area| match &details[fill] {
        Detail::Picture(picture) => pictures.look(*picture, area),
        Detail::Shapes(shapes) => shape::look(shapes, fills[fill].colour, area),
        Detail::Gradient(gradient, shapes) => match shape::look(shapes, None, area)? {
            Patch { opacity: 1.0, .. } => gradient.look(fills[fill].area(), area),
            in_part => Some(in_part),
        },
        Detail::None => None,
    };
    let mut text = sheet.read(number, &mut look);
    text.is_incomplete |= (text.is_blank() && curves > CURVES_IN_A_FEW_LINES) || !damage::content_is_whole(page);
    text
}
