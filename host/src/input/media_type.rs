//! Tells what kind of document a file is.

use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MediaType {
    Text,
    Markdown,
    Html,
    Pdf,
    Png,
    Jpeg,
    Gif,
    Webp,
}

impl MediaType {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Text => "text/plain",
            Self::Markdown => "text/markdown",
            Self::Html => "text/html",
            Self::Pdf => "application/pdf",
            Self::Png => "image/png",
            Self::Jpeg => "image/jpeg",
            Self::Gif => "image/gif",
            Self::Webp => "image/webp",
        }
    }

    pub fn is_image(self) -> bool {
        matches!(self, Self::Png | Self::Jpeg | Self::Gif | Self::Webp)
    }

    /// The first bytes decide where they can, since uploads and standard input have no name to trust.
    pub(super) fn of(name: &str, bytes: &[u8]) -> Self {
        let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1024)]);
        let opens_with = |tag: &[u8]| {
            start.as_bytes().trim_ascii_start().get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag))
        };
        match (bytes, Self::of_extension(Path::new(name))) {
            ([0x89, b'P', b'N', b'G', ..], _) => Self::Png,
            ([0xff, 0xd8, 0xff, ..], _) => Self::Jpeg,
            ([b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..], _) => Self::Gif,
            ([b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..], _) => Self::Webp,
            _ if opens_with(b"%PDF-") => Self::Pdf,
            (_, Some(named)) if !named.is_image() => named,
            _ if opens_with(b"<!doctype html") || opens_with(b"<html") => Self::Html,
            _ => Self::Text,
        }
    }

    fn of_extension(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "txt" | "text" | "diff" | "patch" => Self::Text,
            "md" | "markdown" => Self::Markdown,
            "html" | "htm" | "xhtml" => Self::Html,
            "pdf" => Self::Pdf,
            "png" => Self::Png,
            "jpg" | "jpeg" => Self::Jpeg,
            "gif" => Self::Gif,
            "webp" => Self::Webp,
            _ => return None,
        })
    }
}

/// Whether a file that is found in a folder is a document, by its extension.
pub fn is_document(path: impl AsRef<Path>) -> bool {
    MediaType::of_extension(path.as_ref()).is_some()
}
