//! Turns a file into the source text that records are checked against.
//!
//! Text stays as it is, but for a terminal's colours. All other formats, and Markdown's tables, are laid out as the
//! validator reads a page: the cells of a row share a line, two or more spaces apart, and columns line up.

mod charset;
mod colour;
mod contain;
mod enclosed;
mod hidden;
mod html;
mod json;
mod mail;
mod markdown;
mod markup;
mod media_type;
mod ocr;
mod office;
mod pdf;
pub(crate) mod places;
mod plain;
mod symbols;
mod table;
mod tiff;
mod xml;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use charset::decode;
pub(crate) use contain::draw_page;
pub use contain::{CONVERT_COMMAND, MAX_MEMORY, TIME_LIMIT, convert_for_parent, convert_in, convert_in_script};

pub use json::JsonFault;
pub use media_type::{MediaType, is_document};
pub use pdf::MAX_PAGES;

pub use crate::wire::Hidden;
use crate::wire::{LaidOut, Options};

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// Lining up a table can make it a hundred times larger. Up to this size, that is not worth a process.
const SMALL_MARKDOWN: usize = 64 << 10;
const HIDDEN_KEPT: usize = 2000;

/// A document, with its text.
#[derive(Debug, Clone, Default)]
pub struct Input {
    /// The path, as it was given.
    pub name: String,
    /// The file as it was read.
    pub bytes: Vec<u8>,
    pub media_type: MediaType,
    /// Empty for an image. Each page of a PDF ends with a form feed. The texts of `enclosed` follow its own.
    pub text: String,
    /// The pages of a PDF or TIFF, counted from 1, that are not blank and yet have no usable text layer: scans, as a rule.
    pub pages_without_text: Vec<usize>,
    /// Where the words of its own text stand, for a PDF or an OCR's result. See [`Input::options`].
    pub places: String,
    /// An OCR has read some of its own text.
    pub is_ocr: bool,
    /// What it and the files in it hold and do not show, and `text` therefore lacks.
    pub hidden: Vec<Hidden>,
    /// The files in it, at any depth: an e-mail's attachments, and scans that were pasted into a document.
    pub enclosed: Vec<Input>,
    /// Each part of it that could not be read, such as an attachment, with the cause.
    pub unread: Vec<String>,
    /// A TIFF's pages in a form that the API and browsers take. Empty for other formats.
    pub as_pdf: Vec<u8>,
}

impl Input {
    /// Whether `text` lacks a scan, or a scanned page.
    pub fn needs_transcription(&self) -> bool {
        self.media_type.is_image()
            || !self.pages_without_text.is_empty()
            || self.enclosed.iter().any(Self::needs_transcription)
    }

    /// Whether an OCR has read some of `text`.
    pub fn has_ocr(&self) -> bool {
        self.is_ocr || self.enclosed.iter().any(Self::has_ocr)
    }

    /// What a check of `text` should know of the file. With these, spans have boxes.
    pub fn options(&self) -> Options {
        let files = self.enclosed.iter().map(|file| (file.text.len(), &*file.places));
        let places = places::joined([(self.own_text().len(), &*self.places)].into_iter().chain(files));
        Options { places, hidden: Some(self.hidden_text()).filter(|text| !text.is_empty()), ..Options::default() }
    }

    /// The start of all that it hides.
    pub fn hidden_text(&self) -> String {
        let pieces = self.hidden.iter().flat_map(|hidden| " … ".chars().chain(hidden.text.chars()));
        pieces.skip(3).take(HIDDEN_KEPT).collect()
    }

    /// The start of `text`, before that of the files in it.
    pub fn own_text(&self) -> &str {
        let theirs: usize = self.enclosed.iter().map(|file| enclosed::SEPARATOR.len() + file.text.len()).sum();
        let end = self.text.len().checked_sub(theirs);
        end.and_then(|end| self.text.get(..end)).unwrap_or(&self.text)
    }

    /// One file, and the files in it, which are yet to be read.
    fn alone(name: &str, bytes: Vec<u8>) -> Result<(Self, Vec<enclosed::File>), Cause> {
        let media_type = MediaType::of(name, &bytes)?;
        let Converted { text, places, is_ocr, pages_without_text, hidden, files, unread, as_pdf } =
            convert(media_type, &bytes)?;
        let (name, enclosed) = (name.to_owned(), Vec::new());
        Ok((
            Self {
                name,
                bytes,
                media_type,
                text,
                places,
                is_ocr,
                pages_without_text,
                hidden,
                enclosed,
                unread,
                as_pdf,
            },
            files,
        ))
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
    #[error(
        "it is not a format that reread reads (UTF-8 text, Markdown, HTML, XML, PDF, DOCX, XLSX, e-mail, PNG, JPEG, \
         GIF, WebP or TIFF)"
    )]
    Format,
    #[error("it is not valid JSON: {0}")]
    Json(JsonFault),
    /// A file that is damaged, locked or past a limit.
    #[error("{0}")]
    Conversion(String),
}

/// What converting a file gives.
#[derive(Debug, Default, serde::Serialize, serde::Deserialize)]
struct Converted {
    text: String,
    places: String,
    is_ocr: bool,
    pages_without_text: Vec<usize>,
    hidden: Vec<Hidden>,
    files: Vec<enclosed::File>,
    unread: Vec<String>,
    #[serde(with = "contain::in_base64")]
    as_pdf: Vec<u8>,
}

impl From<LaidOut> for Converted {
    fn from(LaidOut { text, places, hidden, pages_without_text, is_ocr }: LaidOut) -> Self {
        Self { text, places, is_ocr, pages_without_text, hidden, ..Self::default() }
    }
}

/// Reads what an OCR made of a document: plain text, hOCR, or the JSON of Textract or of Document Intelligence.
pub fn read_ocr(path: impl AsRef<Path>) -> Result<Input, Error> {
    let (name, bytes) = (name_of(path.as_ref()), read_bytes(&path)?);
    if MediaType::of(&name, &bytes).is_ok_and(MediaType::is_ocr) {
        return from_bytes(&name, bytes);
    }
    let text = decode(&bytes, None).and_then(|text| if text.trim().is_empty() { Err(Cause::Empty) } else { Ok(text) });
    Ok(Input { text: text.map_err(|cause| error_at(path.as_ref(), cause))?, name, is_ocr: true, ..Input::default() })
}

/// Reads a document. The path `-` is standard input.
pub fn read(path: impl AsRef<Path>) -> Result<Input, Error> {
    from_bytes(&name_of(path.as_ref()), read_bytes(path)?)
}

/// Reads a document that is already in memory. `name` stands in messages, and its extension tells the format
/// where the bytes do not.
pub fn from_bytes(name: &str, bytes: Vec<u8>) -> Result<Input, Error> {
    let whole =
        Input::alone(name, bytes).and_then(|(mut input, files)| enclosed::add(&mut input, files).map(|()| input));
    whole.map_err(|cause| Error { name: name.to_owned(), cause })
}

/// Reads a text file that is no document, such as a record or a spec.
pub fn read_text(path: impl AsRef<Path>) -> Result<String, Error> {
    decode(&read_bytes(&path)?, None).map_err(|cause| error_at(path.as_ref(), cause))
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
    use contain::Format;
    let from_text = |text| Converted { text, ..Converted::default() };
    let as_declared = |format, declared_charset: fn(&str) -> Option<String>| {
        contain::convert(format, decode(bytes, declared_charset(&charset::opening(bytes)).as_deref())?.as_bytes())
    };
    let converted = match media_type {
        _ if bytes.len() > MAX_BYTES => return Err(Cause::TooLarge),
        _ if bytes.is_empty() => return Err(Cause::Empty),
        MediaType::Png | MediaType::Jpeg | MediaType::Gif | MediaType::Webp => return Ok(Converted::default()),
        MediaType::Text => from_text(plain::without_colours(decode(bytes, None)?)),
        MediaType::Markdown if bytes.len() <= SMALL_MARKDOWN => {
            from_text(markdown::align_tables(&decode(bytes, None)?))
        }
        MediaType::Markdown => contain::convert(Format::Markdown, decode(bytes, None)?.as_bytes())?,
        MediaType::Html => as_declared(Format::Html, html::declared_charset)?,
        MediaType::Xml => as_declared(Format::Xml, markup::declared_charset)?,
        MediaType::Hocr | MediaType::OcrJson => contain::convert(Format::Ocr, decode(bytes, None)?.as_bytes())?,
        MediaType::Mail => contain::convert(Format::Mail, bytes)?,
        MediaType::Docx => contain::convert(Format::Docx, bytes)?,
        MediaType::Xlsx => contain::convert(Format::Xlsx, bytes)?,
        MediaType::Tiff => contain::convert(Format::Tiff, bytes)?,
        MediaType::Pdf => contain::convert(Format::Pdf, bytes)?,
    };
    let Converted { text, pages_without_text, files, unread, .. } = &converted;
    let is_blank = text.trim().is_empty() && pages_without_text.is_empty() && files.is_empty() && unread.is_empty();
    if is_blank { Err(Cause::Empty) } else { Ok(converted) }
}

fn too_much_text() -> String {
    format!("it comes to more than {} MiB of text", MAX_BYTES >> 20)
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
            ("a.bin", b"\x7fELF\xff\0\0", "a.bin: it is not a format"),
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
