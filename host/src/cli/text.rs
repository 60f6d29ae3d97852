//! `reread text`.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use anyhow::{Result, bail};
use reread::input::{self, Input};

use super::{Exit, terminal};

/// Print a document's text as reread reads it, which is what lines and offsets refer to
#[derive(clap::Args)]
pub struct Args {
    /// A text, Markdown, HTML or PDF file, or - for standard input
    document: PathBuf,
}

pub fn run(args: Args) -> Result<Exit> {
    let document = input::read(&args.document)?;
    let mut stdout = io::stdout().lock();
    if stdout.is_terminal() {
        stdout.write_all(terminal::printable_source(&document.text).as_bytes())?;
    } else {
        stdout.write_all(document.text.as_bytes())?;
    }
    stdout.flush()?;
    require_text_layer(&document)?;
    Ok(Exit::Accepted)
}

/// Refuses a document whose text lacks some of what it shows.
pub fn require_text_layer(document: &Input) -> Result<()> {
    if !document.needs_transcription() {
        return Ok(());
    }
    let pages: Vec<_> = document.pages_without_text.iter().map(usize::to_string).collect();
    let problem = match pages.as_slice() {
        [] => "it is an image, and has no text".to_owned(),
        [page] => format!("page {page} has no usable text layer"),
        pages => format!("pages {} have no usable text layer", pages.join(", ")),
    };
    bail!("{}: {problem}; give its OCR text in its place, or let `reread extract` transcribe it", document.name)
}
