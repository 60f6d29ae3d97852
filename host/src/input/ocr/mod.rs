//! What an OCR service or program has read: its words, their places, its tables and its tick boxes.

mod azure;
mod hocr;
mod textract;

use memchr::memmem;
use validator_core::{
    layout,
    wire::{Page, Word},
};

use super::{Converted, MAX_PAGES};

/// For a word that comes with none: it is not known to be right, nor thought to be wrong.
const USUAL_CONFIDENCE: f32 = 0.9;

/// Other JSON is a text like any other.
pub fn is_json(json: &str) -> bool {
    let has = |key: &str| memmem::find(json.as_bytes(), format!("\"{key}\"").as_bytes()).is_some();
    let is_azures = || has("analyzeResult") || (has("polygon") && (has("pageNumber") || has("page_number")));
    has("BlockType") || has("DocumentMetadata") || is_azures()
}

pub fn is_hocr(start: &str) -> bool {
    ["'ocr_page'", "\"ocr_page\"", "ocr-system"].iter().any(|sign| start.contains(sign))
        && start.trim_start().starts_with('<')
}

pub fn convert(text: &str) -> Result<Converted, String> {
    let pages = if text.trim_start().starts_with('<') {
        hocr::pages(text)?
    } else if text.contains("\"BlockType\"") || text.contains("\"DocumentMetadata\"") {
        textract::pages(text).map_err(|cause| format!("it is not a whole result of Textract: {cause}"))?
    } else {
        azure::pages(text).map_err(|cause| format!("it is not a whole result of Document Intelligence: {cause}"))?
    };
    Ok(layout::lay_out(&pages).map_err(|failure| failure.message)?.into())
}

/// The page of a number from 1. Those before it are blank until they get words.
fn page_at(pages: &mut Vec<Page>, number: usize) -> Result<&mut Page, String> {
    if !(1..=MAX_PAGES).contains(&number) {
        return Err(format!("it has a page {number}, and pages count from 1 to {MAX_PAGES}"));
    }
    pages.resize_with(pages.len().max(number), || Page { width: 1.0, height: 1.0, ..Page::default() });
    Ok(&mut pages[number - 1])
}

/// The corners run clockwise from the top left of the text.
fn word(text: String, corners: [(f32, f32); 4], confidence: Option<f32>) -> Word {
    let [(left, top), top_right, bottom_right, bottom_left] = corners;
    let along = (
        (top_right.0 - left + bottom_right.0 - bottom_left.0) / 2.0,
        (top_right.1 - top + bottom_right.1 - bottom_left.1) / 2.0,
    );
    Word {
        text,
        left,
        top,
        width: along.0.hypot(along.1),
        height: (bottom_left.0 - left).hypot(bottom_left.1 - top),
        degrees: along.1.atan2(along.0).to_degrees(),
        confidence: Some(confidence.unwrap_or(USUAL_CONFIDENCE).clamp(0.0, 1.0)),
        ..Word::default()
    }
}

fn tick(is_ticked: bool) -> String {
    if is_ticked { "☒" } else { "☐" }.to_owned()
}
