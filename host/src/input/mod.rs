//! Turns a file into the source text that records are checked against.
//!
//! Text stays as it is, but for a terminal's colours. PDFs, HTML and Markdown tables are laid out as the validator
//! reads a page: the cells of a row share a line, two or more spaces apart, and columns line up from line to line.

mod contain;
mod html;
mod json;
mod markdown;
mod media_type;
mod pdf;
mod plain;
mod table;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub use contain::{CONVERT_COMMAND, MAX_MEMORY, TIME_LIMIT, convert_for_parent, convert_in};
pub use json::JsonFault;
pub use media_type::{MediaType, is_document};
pub use pdf::MAX_PAGES;

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// Lining up a table can make it a hundred times larger. Up to this size, that is not worth a process.
const SMALL_MARKDOWN: usize = 64 << 10;

/// A document, with its text.
#[derive(Debug, Clone)]
pub struct Input {
    /// The path, as it was given.
    pub name: String,
    /// The file as it was read.
    pub bytes: Vec<u8>,
    pub media_type: MediaType,
    /// Empty for an image. Each page of a PDF ends with a form feed.
    pub text: String,
    /// The pages of a PDF, counted from 1, that are not blank and yet have no usable text layer: scans, as a rule.
    pub pages_without_text: Vec<usize>,
}

impl Input {
    /// Whether `text` lacks some of what a person would see.
    pub fn needs_transcription(&self) -> bool {
        self.media_type.is_image() || !self.pages_without_text.is_empty()
    }
}

/// Why a file cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {cause}")]
pub struct Error {
    pub name: String,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error("line {line} is not UTF-8 text; save the file as UTF-8")]
    Encoding { line: usize },
    #[error("it is not a format that reread reads (UTF-8 text, Markdown, HTML, PDF, PNG, JPEG, GIF or WebP)")]
    Format,
    #[error("it is not valid JSON: {0}")]
    Json(JsonFault),
    /// A PDF, HTML or Markdown file that is damaged, locked or past a limit.
    #[error("{0}")]
    Conversion(String),
}

/// What converting a file gives.
#[derive(Debug, Default, serde::Serialize, serde::Deserialize)]
struct Converted {
    text: String,
    pages_without_text: Vec<usize>,
}

/// Reads a document. The path `-` is standard input.
pub fn read(path: impl AsRef<Path>) -> Result<Input, Error> {
    from_bytes(&name_of(path.as_ref()), read_bytes(path)?)
}

/// Reads a document that is already in memory. `name` stands in messages, and its extension tells Markdown and
/// HTML from plain text.
pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Input, Error> {
    let media_type = MediaType::of(name, &bytes);
    match convert(media_type, &bytes) {
        Ok(Converted { text, pages_without_text }) => {
            Ok(Input { name: name.to_owned(), bytes, media_type, text, pages_without_text })
        }
        Err(cause) => Err(Error { name: name.to_owned(), cause }),
    }
}

/// Reads a text file that is no document, such as a record or a spec.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, Error> {
    decode(&read_bytes(&path)?).map_err(|cause| error_at(path.as_ref(), cause))
}

/// Reads a JSON file, such as a record.
pub fn read_json<T: serde::de::DeserializeOwned>(path: impl AsRef<Path>) -> Result<T, Error> {
    let text = read_text(&path)?;
    serde_json::from_str(&text).map_err(|error| error_at(path.as_ref(), Cause::Json(JsonFault::new(&text, &error))))
}

/// Reads a file of at most [`MAX_BYTES`].
pub fn read_bytes(path: impl AsRef<Path>) -> Result<Vec<u8>, Error> {
    let path = path.as_ref();
    let size = path.metadata().map_or(0, |metadata| metadata.len());
    if size > MAX_BYTES as u64 {
        return Err(error_at(path, Cause::TooLarge));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| error_at(path, error))?;
    if bytes.len() > MAX_BYTES { Err(error_at(path, Cause::TooLarge)) } else { Ok(bytes) }
}

/// Opens a text file of any length, such as JSON Lines, as a stream of UTF-8. Invalid bytes pass through, so that
/// they cost only their own line.
pub fn open_lines(path: impl AsRef<Path>) -> Result<impl Read + Send + 'static, Error> {
    let file = open(path.as_ref())?;
    Ok(encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file))
}

/// How messages name a path.
pub fn name_of(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

fn open(path: &Path) -> Result<Box<dyn Read + Send>, Error> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| error_at(path, error))?))
}

fn error_at(path: &Path, cause: impl Into<Cause>) -> Error {
    Error { name: name_of(path), cause: cause.into() }
}

fn convert(media_type: MediaType, bytes: &[u8]) -> Result<Converted, Cause> {
    let from_text = |text| Converted { text, ..Converted::default() };
    let converted = match media_type {
        _ if bytes.len() > MAX_BYTES => return Err(Cause::TooLarge),
        _ if bytes.is_empty() => return Err(Cause::Empty),
        MediaType::Png | MediaType::Jpeg | MediaType::Gif | MediaType::Webp => return Ok(Converted::default()),
        MediaType::Text => from_text(plain::without_colours(decode(bytes)?)),
        MediaType::Markdown if bytes.len() <= SMALL_MARKDOWN => from_text(markdown::align_tables(&decode(bytes)?)),
        MediaType::Markdown => contain::convert(contain::Format::Markdown, decode(bytes)?.as_bytes())?,
        MediaType::Html => contain::convert(contain::Format::Html, decode(bytes)?.as_bytes())?,
        MediaType::Pdf => contain::convert(contain::Format::Pdf, bytes)?,
    };
    let is_blank = converted.text.trim().is_empty() && converted.pages_without_text.is_empty();
    if is_blank { Err(Cause::Empty) } else { Ok(converted) }
}

/// UTF-8, or the UTF-16 that a byte order mark announces.
fn decode(bytes: &[u8]) -> Result<String, Cause> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // Fixed-width exports leave a few NULs in text. Other formats, and UTF-16 with no mark, are full of them.
    let nuls = memchr::memchr_iter(0, text.as_bytes()).count();
    if nuls * 4 > text.len() || (is_malformed && nuls > 0) {
        return Err(Cause::Format);
    }
    if is_malformed {
        let line = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count() + 1;
        return Err(Cause::Encoding { line });
    }
    // Some spreadsheets on macOS still end lines with a carriage return alone.
    Ok(if text.contains('\n') { text.into_owned() } else { text.replace('\r', "\n") })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text_of(name: &str, bytes: impl Into<Vec<u8>>) -> Result<String, String> {
        from_bytes(name, bytes.into()).map(|input| input.text).map_err(|error| error.to_string())
    }

    #[test]
    fn byte_order_marks_choose_the_encoding_and_are_dropped() {
        let text = "Größe  12,50 €\r\n";
        let marked = format!("\u{feff}{text}");
        let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.into(), marked.into_bytes(), little, big] {
            assert_eq!(text_of("a.txt", bytes).unwrap(), text);
        }
    }

    #[test]
    fn colours_and_lone_carriage_returns_read_as_they_looked() {
        let coloured = "\x1b[1;36m@@ -1 +1 @@\x1b[m\n\x1b[32m+\x1b[K12\x1b[0m \x1b[2J \x1b] kept\n";
        assert_eq!(text_of("a.diff", coloured).unwrap(), "@@ -1 +1 @@\n+12 \x1b[2J \x1b] kept\n");
        assert_eq!(text_of("a.diff", "@@ -1 +1 @@\r+12\r").unwrap(), "@@ -1 +1 @@\n+12\n");
        assert_eq!(text_of("a.diff", "+a\rb\n").unwrap(), "+a\rb\n");
    }

    #[test]
    fn html_with_no_name_is_known_in_every_encoding() {
        let page = "\u{feff}<!doctype html><p>Total &euro;12";
        for bytes in [page.into(), Vec::from_iter(page.encode_utf16().flat_map(u16::to_le_bytes))] {
            assert_eq!(text_of("standard input", bytes).unwrap().trim(), "Total €12");
        }
    }

    #[test]
    fn a_long_page_is_read_whole() {
        let text = text_of("a.html", "<div>é&euro;</div>".repeat(9000)).unwrap();
        assert_eq!(text, "é€\n".repeat(9000));
    }

    #[test]
    fn markdown_of_any_size_is_aligned_until_its_text_passes_the_limit() {
        let table = |width, rows| format!("{}|b\n-\t|-\n{}", "a".repeat(width), "a|b\n".repeat(rows));
        for rows in [1, SMALL_MARKDOWN] {
            assert!(text_of("a.md", table(3, rows)).unwrap().ends_with("\na     b\n"));
        }
        assert!(text_of("a.md", table(400, MAX_BYTES / 400)).unwrap_err().contains("more than 64 MiB of text"));
    }

    #[test]
    fn a_stray_nul_does_not_make_text_binary() {
        assert_eq!(text_of("a.txt", "Total\0 12.50").unwrap(), "Total\0 12.50");
    }

    #[test]
    fn what_is_not_text_is_refused_with_its_name_and_cause() {
        for (name, bytes, message) in [
            ("a.txt", b"one\nGr\xf6\xdfe".as_slice(), "a.txt: line 2 is not UTF-8"),
            ("a.docx", b"PK\x03\x04\0\0", "a.docx: it is not a format"),
            ("a.txt", b" \n", "a.txt: it is empty"),
            ("a.pdf", b"", "a.pdf: it is empty"),
            ("a.pdf", b"<html>Please log in</html>", "a.pdf: it is damaged"),
            ("a.html", &b"<div>".repeat(1 << 20), "a.html: its elements are nested more than"),
            ("a.txt", &vec![b'a'; MAX_BYTES + 1], "a.txt: it is larger than the limit"),
        ] {
            let error = text_of(name, bytes).unwrap_err();
            assert!(error.starts_with(message), "{error}");
        }
    }

    #[test]
    fn an_image_keeps_its_bytes_and_needs_transcription() {
        let bytes = b"\xff\xd8\xff\xe0 and so on";
        let input = from_bytes("misnamed.png", bytes.to_vec()).unwrap();
        assert!(input.needs_transcription());
        assert_eq!((input.media_type.as_str(), input.bytes.as_slice()), ("image/jpeg", bytes.as_slice()));
    }
}
