//! The PDFs and images of a document: which of them the model may be sent, and how the store keeps them.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Document,
    document::{PAGE_END, Source},
};
use crate::{
    input::MediaType,
    store::{self, Store},
};

/// In base64 these stay within the API's limits for a request and for an image.
const MAX_PDF_BYTES: usize = 22 << 20;
const MAX_IMAGE_BYTES: usize = 7_500_000;
const MAX_PDF_PAGES: usize = 600;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Original {
    pub media_type: String,
    /// Empty where the store has the bytes in a table of their own.
    pub base64: String,
    /// Stores of format 1 do not say.
    #[serde(default)]
    pages: Option<usize>,
    /// The API would refuse it, or the model would read what it hides.
    #[serde(default)]
    is_withheld: bool,
}

/// One of the files that a document's text is made of.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct FilePart {
    pub name: String,
    /// Where its text starts in that of the document, in UTF-16 units.
    pub start: usize,
    /// How many pages can be shown as pictures. 0 unless it is a PDF or an image that was kept.
    pub pages: usize,
}

/// A PDF or an image.
pub(crate) struct Picture {
    pub media_type: String,
    pub bytes: Vec<u8>,
}

impl Original {
    pub fn of(source: &Source, media_type: MediaType, bytes: &[u8]) -> Self {
        let pages = page_count(&source.text);
        let is_taken = match media_type {
            MediaType::Pdf => {
                let is_encrypted = memchr::memmem::find(bytes, b"/Encrypt").is_some();
                bytes.len() <= MAX_PDF_BYTES && pages <= MAX_PDF_PAGES && !is_encrypted
            }
            _ => bytes.len() <= MAX_IMAGE_BYTES,
        };
        Self {
            media_type: media_type.as_str().to_owned(),
            base64: BASE64_STANDARD.encode(bytes),
            pages: Some(pages),
            // Only a scan is worth showing the model what a file hides.
            is_withheld: !is_taken || !(source.hidden.is_empty() || source.is_scan()),
        }
    }
}

impl Source {
    pub fn sendable(&self) -> Option<&Original> {
        self.original.as_ref().filter(|original| !original.is_withheld)
    }
}

impl Document {
    /// In the order of its text. A box's `attachment` is a place in this list.
    pub(crate) fn files(&self) -> Vec<FilePart> {
        let mut next = 0;
        let part = |source: &Source| {
            let start = next;
            next += source.text.encode_utf16().count() + "\n\n".len();
            let pages = source.original.as_ref().map_or(0, |it| it.pages.unwrap_or_else(|| page_count(&source.text)));
            FilePart { name: source.name.clone(), start, pages }
        };
        self.sources().map(part).collect()
    }

    /// One of [`Self::files`]. What is not at hand is looked up under the document's id.
    pub(crate) async fn picture(&self, file: usize, store: &Store, id: &str) -> Result<Option<Picture>, store::Error> {
        let Some(Source { original: Some(original), content, .. }) = self.sources().nth(file) else { return Ok(None) };
        let bytes = match original.base64.as_str() {
            "" => store.original(id, content).await?,
            base64 => BASE64_STANDARD.decode(base64).ok(),
        };
        Ok(bytes.map(|bytes| Picture { media_type: original.media_type.clone(), bytes }))
    }

    /// For keeping beside its outcome, when any amendment is over: its JSON, unless its text says all, and apart from
    /// that the base64 of each original.
    pub(super) fn for_keeping(&self) -> (Option<String>, BTreeMap<String, String>) {
        let Source { original, places, hidden, unread, .. } = &self.source;
        let is_plain = original.is_none() && places.is_empty() && hidden.is_empty() && unread.is_empty();
        if is_plain && self.sources().count() == 1 && self.submitted.is_none() {
            return (None, BTreeMap::new());
        }
        let mut bare = Self { amendment: None, ..self.clone() };
        let originals =
            bare.originals().into_iter().map(|(content, it)| (content.to_owned(), std::mem::take(&mut it.base64)));
        let originals = originals.collect();
        (Some(bare.to_json()), originals)
    }

    pub(super) async fn fetch_originals(&mut self, store: &Store, id: &str) -> Result<(), store::Error> {
        for (content, original) in self.originals().into_iter().filter(|(_, it)| it.base64.is_empty()) {
            match store.original(id, content).await? {
                Some(bytes) => original.base64 = BASE64_STANDARD.encode(bytes),
                None => original.is_withheld = true,
            }
        }
        Ok(())
    }

    /// Each with the hash of its file's content.
    fn originals(&mut self) -> Vec<(&str, &mut Original)> {
        let mut found = Vec::new();
        let mut files = Vec::from_iter(std::iter::once(&mut self.source).chain(&mut self.attachments));
        while let Some(Source { content, original, enclosed, .. }) = files.pop() {
            found.extend(original.as_mut().map(|original| (content.as_str(), original)));
            files.extend(enclosed);
        }
        found
    }
}

fn page_count(text: &str) -> usize {
    text.matches(PAGE_END).count().max(1)
}

/// Why a scan is not [sendable](Source::sendable).
pub(super) fn unsendable() -> String {
    format!(
        "it needs transcription, and the API takes only images up to {:.1} MB and unencrypted PDFs up to {} MiB \
         and {MAX_PDF_PAGES} pages; shrink it, or supply its text with --ocr",
        MAX_IMAGE_BYTES as f64 / 1e6,
        MAX_PDF_BYTES >> 20
    )
}
