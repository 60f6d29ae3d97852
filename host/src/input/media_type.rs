//! Tells what kind of document a file is.

use std::path::Path;

use super::{Cause, charset, mail, ocr, office};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum MediaType {
    #[default]
    Text,
    Markdown,
    Html,
    Xml,
    Mail,
    Docx,
    Xlsx,
    Pdf,
    Png,
    Jpeg,
    Gif,
    Webp,
    Tiff,
    Hocr,
    /// Of Textract or of Document Intelligence.
    OcrJson,
}

impl MediaType {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Text => "text/plain",
            Self::Markdown => "text/markdown",
            Self::Html => "text/html",
            Self::Xml => "application/xml",
            Self::Mail => "message/rfc822",
            Self::Docx => "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            Self::Pdf => "application/pdf",
            Self::Png => "image/png",
            Self::Jpeg => "image/jpeg",
            Self::Gif => "image/gif",
            Self::Webp => "image/webp",
            Self::Tiff => "image/tiff",
            Self::Hocr => "text/vnd.hocr+html",
            Self::OcrJson => "application/json",
        }
    }

    pub fn is_image(self) -> bool {
        matches!(self, Self::Png | Self::Jpeg | Self::Gif | Self::Webp | Self::Tiff)
    }

    pub fn is_ocr(self) -> bool {
        matches!(self, Self::Hocr | Self::OcrJson)
    }

    /// The first bytes decide where they can, since uploads and standard input have no name to trust.
    pub(super) fn of(name: &str, bytes: &[u8]) -> Result<Self, Cause> {
        let opening = charset::opening(bytes).trim_ascii_start().to_ascii_lowercase();
        let first_tag = opening.split('>').next().filter(|tag| tag.starts_with('<')).unwrap_or_default();
        let is_page = |markup: &str| ["<!doctype html", "<html"].iter().any(|tag| markup.starts_with(tag));
        let after_declaration = opening.split_once("?>").filter(|_| first_tag.starts_with("<?xml"));
        Ok(match (bytes, Self::of_extension(Path::new(name))) {
            ([0x89, b'P', b'N', b'G', ..], _) => Self::Png,
            ([0xff, 0xd8, 0xff, ..], _) => Self::Jpeg,
            ([b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..], _) => Self::Gif,
            ([b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..], _) => Self::Webp,
            ([b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..], _) => Self::Tiff,
            ([b'P', b'K', 3, 4, ..], _) => office::kind_of_archive(bytes)?,
            ([0xd0, 0xcf, 0x11, 0xe0, ..], _) => return Err(office::refusal_of_compound_file(bytes)),
            ([b'{', b'\\', b'r', b't', b'f', ..], Some(Self::Docx)) => {
                return Err(Cause::Conversion("it is RTF under another name; save it as DOCX or PDF".to_owned()));
            }
            _ if opening.starts_with("%pdf-") => Self::Pdf,
            _ if ocr::is_hocr(&opening) => Self::Hocr,
            _ if opening.starts_with(['{', '[']) && charset::decode(bytes, None).is_ok_and(|it| ocr::is_json(&it)) => {
                Self::OcrJson
            }
            (_, Some(named)) if !named.is_image() => named,
            _ if is_page(after_declaration.map_or(&opening, |(_, rest)| rest.trim_start())) => Self::Html,
            _ if first_tag.starts_with("<?xml") || first_tag.contains("xmlns") => Self::Xml,
            _ if mail::opens_as_message(bytes) => Self::Mail,
            _ => Self::Text,
        })
    }

    fn of_extension(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "txt" | "text" | "diff" | "patch" => Self::Text,
            "md" | "markdown" => Self::Markdown,
            "html" | "htm" | "xhtml" => Self::Html,
            "hocr" => Self::Hocr,
            "xml" => Self::Xml,
            "eml" => Self::Mail,
            "docx" | "docm" => Self::Docx,
            "xlsx" | "xlsm" => Self::Xlsx,
            "pdf" => Self::Pdf,
            "png" => Self::Png,
            "jpg" | "jpeg" => Self::Jpeg,
            "gif" => Self::Gif,
            "webp" => Self::Webp,
            "tif" | "tiff" => Self::Tiff,
            _ => return None,
        })
    }
}

/// Whether a file that is found in a folder is a document, by its extension. Of JSON files, only an OCR's are.
pub fn is_document(path: impl AsRef<Path>) -> bool {
    let is_json = path.as_ref().extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    MediaType::of_extension(path.as_ref()).is_some()
        || (is_json && super::read_text(path).is_ok_and(|text| ocr::is_json(&text)))
}
