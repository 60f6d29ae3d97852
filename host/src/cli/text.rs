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
    /// A PDF, DOCX, XLSX, e-mail, HTML, XML, Markdown or text file, or - for standard input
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
    if !document.hidden.is_empty() {
        let name = terminal::printable(&document.name);
        eprintln!("note: {name} also holds hidden text, which a person does not see. It is left out.");
    }
    require_text_layer(&document)?;
    Ok(Exit::Accepted)
}

/// Refuses a document whose text lacks some of what it shows.
pub fn require_text_layer(document: &Input) -> Result<()> {
    if !document.unread.is_empty() {
        bail!("{}: a part of it was not read: {}", document.name, document.unread.join(". "));
    }
    let in_files = document.enclosed.iter().filter_map(|file| Some(format!("{}: {}", file.name, missing_text(file)?)));
    let problems = Vec::from_iter(missing_text(document).into_iter().chain(in_files)).join("; ");
    if !problems.is_empty() {
        bail!("{}: {problems}; give its OCR text in its place, or let `reread extract` transcribe it", document.name);
    }
    Ok(())
}

fn missing_text(file: &Input) -> Option<String> {
    let pages: Vec<_> = file.pages_without_text.iter().map(usize::to_string).collect();
    match pages.as_slice() {
        _ if file.media_type.is_image() => Some("it is an image, and has no text".to_owned()),
        [] => None,
        [page] => Some(format!("page {page} has no usable text layer")),
        pages => Some(format!("pages {} have no usable text layer", pages.join(", "))),
    }
}
