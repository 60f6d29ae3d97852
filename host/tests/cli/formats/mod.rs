//! The text of each format, and the refusal of files that are damaged or built to exhaust the reader.

mod docx;
mod files;
mod html;
mod mail;
mod ocr;
mod refusals;
mod tiff;
mod xlsx;
mod xml;

use reread::input::{self, Input};

/// It has no name, so its bytes must tell its format.
#[track_caller]
fn read(bytes: impl Into<Vec<u8>>) -> Input {
    input::from_bytes("file", bytes.into()).unwrap()
}

fn hidden(input: &Input) -> Vec<&str> {
    input.hidden.iter().map(|hidden| hidden.text.as_str()).collect()
}
