//! A document as the loop sees it: text to check against, and perhaps a file for the model to look at.

use std::path::Path;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use super::VerifiedAgainst;
use crate::{
    fingerprint::fingerprint,
    input::{self, Input, MediaType},
    store::{self, Entry, Store},
};

/// In base64 these stay within the API's limits for a request and for an image.
const MAX_PDF_BYTES: usize = 22 << 20;
const MAX_IMAGE_BYTES: usize = 7_500_000;
const MAX_PDF_PAGES: usize = 600;
const PAGE_END: char = '\x0c';

/// One document, with any attachments.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Document {
    pub(super) source: Source,
    pub(super) attachments: Vec<Source>,
}

/// One file.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Source {
    pub name: String,
    /// The canonical path of a file, else its name.
    pub origin: String,
    /// A hash of a PDF's or image's bytes, else of the text.
    pub content: String,
    pub text: String,
    pub verified_against: VerifiedAgainst,
    /// The pages, from 1, that `text` lacks.
    pub missing_pages: Vec<usize>,
    /// None also for a PDF or image that the API would refuse.
    pub original: Option<Original>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Original {
    pub media_type: String,
    pub base64: String,
}

impl Document {
    /// `name` comes back as the outcome's `id`. It is not sent to the model.
    pub fn from_text(name: impl Into<String>, text: impl Into<String>) -> Self {
        let (name, text) = (name.into(), text.into());
        let source = Source {
            origin: name.replace('\0', ""),
            content: fingerprint(&[text.as_bytes()]),
            verified_against: VerifiedAgainst::Text,
            missing_pages: Vec::new(),
            original: None,
            name,
            text,
        };
        Self { source, attachments: Vec::new() }
    }

    /// Reads a file, or standard input for `-`. It blocks.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, input::Error> {
        let mut document = Self::from(input::read(&path)?);
        document.source.name = path.as_ref().display().to_string();
        document.source.origin = origin_of(path.as_ref());
        Ok(document)
    }

    /// The document of a stored outcome, to run it again. None if it has been purged or was unreadable.
    pub async fn stored(store: &Store, entry: &Entry) -> Result<Option<Self>, store::Error> {
        let source = store.source(&entry.outcome.document_id).await?;
        Ok(source.and_then(|source| match source.input {
            Some(json) => serde_json::from_str(&json).ok(),
            None if source.text.is_empty() => None,
            None => {
                let mut document = Self::from_text(&entry.outcome.id, source.text);
                document.source.origin.clone_from(&entry.origin);
                document.source.content.clone_from(&entry.content);
                document.source.verified_against = entry.outcome.verified_against;
                Some(document)
            }
        }))
    }

    /// Checks against this text, such as your own OCR's, and makes no transcription call.
    #[must_use]
    pub fn with_ocr_text(mut self, text: impl Into<String>) -> Self {
        self.source.text = text.into();
        self.source.verified_against = VerifiedAgainst::Ocr;
        self.source.missing_pages.clear();
        self
    }

    /// Adds an appendix or master agreement. The model reads it, and values may come from it.
    #[must_use]
    pub fn attach(mut self, attachment: Self) -> Self {
        self.add_attachment(attachment.source);
        self
    }

    pub(super) fn add_attachment(&mut self, attachment: Source) {
        if self.attachments.iter().all(|known| known.content != attachment.content) {
            self.attachments.push(attachment);
        }
    }

    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// The media type and base64 of the PDF or image. The store keeps it if the model was sent it.
    pub fn original(&self) -> Option<(&str, &str)> {
        self.source.original.as_ref().map(|original| (original.media_type.as_str(), original.base64.as_str()))
    }

    /// What records are checked against: its own text, then that of each attachment.
    pub fn text(&self) -> String {
        Vec::from_iter(self.sources().map(|source| source.text.as_str())).join("\n\n")
    }

    pub(super) fn sources(&self) -> impl Iterator<Item = &Source> {
        std::iter::once(&self.source).chain(self.attachments.iter())
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a document is JSON")
    }
}

impl From<Input> for Document {
    fn from(input: Input) -> Self {
        let Input { name, bytes, media_type, text, pages_without_text } = input;
        let mut document = Self::from_text(name, text);
        let source = &mut document.source;
        let sendable = match media_type {
            MediaType::Pdf => {
                source.missing_pages = pages_without_text;
                bytes.len() <= MAX_PDF_BYTES
                    && source.text.matches(PAGE_END).count() <= MAX_PDF_PAGES
                    && memchr::memmem::find(&bytes, b"/Encrypt").is_none()
            }
            _ if media_type.is_image() => {
                source.missing_pages = vec![1];
                bytes.len() <= MAX_IMAGE_BYTES
            }
            _ => return document,
        };
        source.content = fingerprint(&[&bytes]);
        source.original = sendable
            .then(|| Original { media_type: media_type.as_str().to_owned(), base64: BASE64_STANDARD.encode(bytes) });
        document
    }
}

impl Source {
    pub fn needs_transcription(&self) -> bool {
        !self.missing_pages.is_empty()
    }

    pub fn is_scan(&self) -> bool {
        self.verified_against != VerifiedAgainst::Text || self.needs_transcription()
    }

    /// Puts the transcription where the first missing page belongs. Pages with a text layer keep their own.
    pub fn fill_in(&mut self, transcription: &str) {
        let before = self.text.split_inclusive(PAGE_END).take(self.missing_pages[0] - 1).map(str::len).sum();
        self.text.insert_str(before, transcription);
        self.missing_pages.clear();
        self.verified_against = VerifiedAgainst::Transcription;
    }
}

/// Why a scan has no [`Original`].
pub(super) fn unsendable() -> String {
    format!(
        "it needs transcription, and the API takes only images up to {:.1} MB and unencrypted PDFs up to {} MiB \
         and {MAX_PDF_PAGES} pages; shrink it, or supply its text with --ocr",
        MAX_IMAGE_BYTES as f64 / 1e6,
        MAX_PDF_BYTES >> 20
    )
}

/// The one name of a file, however its path was spelt.
pub fn origin_of(path: &Path) -> String {
    let absolute = || path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    (path != "-").then(absolute).flatten().as_deref().unwrap_or(path).display().to_string()
}
