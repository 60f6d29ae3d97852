//! A document as the loop sees it: text to check against, and perhaps a file for the model to look at.

use std::path::Path;

use serde::{Deserialize, Serialize};
use validator_core::{Places, wire::Options};

use super::{SubmittedRecord, VerifiedAgainst, origin_of, original::Original};
use crate::{
    fingerprint::fingerprint,
    input::{self, Input, MediaType},
    store::{self, Action, Entry, Store},
};

pub(super) const PAGE_END: char = '\x0c';

/// One document, with any attachments.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Document {
    pub(super) source: Source,
    pub(super) attachments: Vec<Source>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) amendment: Option<Amendment>,
    /// Another pipeline's record, in place of a model's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) submitted: Option<SubmittedRecord>,
}

/// A person's change to a stored document's attachments. It takes effect with the outcome that it leads to.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Amendment {
    pub action: Action,
    pub by: String,
    /// Of the files.
    pub names: String,
    /// The contents of those that are taken away.
    pub removed: Vec<String>,
}

/// One file.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Source {
    pub name: String,
    /// The canonical path of a file, else its name.
    pub origin: String,
    /// A hash of the text, or of the bytes where they hold more: a PDF, an image, or other files.
    pub content: String,
    pub text: String,
    pub verified_against: VerifiedAgainst,
    /// The pages, from 1, that `text` lacks.
    pub missing_pages: Vec<usize>,
    /// None unless it is a PDF or an image.
    pub original: Option<Original>,
    /// As [`Input::places`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub places: String,
    /// As [`Input::hidden_text`].
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub hidden: String,
    /// The files in it, such as an e-mail's attachments. `text` lacks theirs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub enclosed: Vec<Source>,
    /// As [`Input::unread`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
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
            places: String::new(),
            hidden: String::new(),
            enclosed: Vec::new(),
            unread: Vec::new(),
            name,
            text,
        };
        Self::of(source, Vec::new())
    }

    pub(super) fn of(source: Source, attachments: Vec<Source>) -> Self {
        Self { source, attachments, amendment: None, submitted: None }
    }

    /// Reads a file, or standard input for `-`. It blocks.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, input::Error> {
        let mut document = Self::from(input::read(&path)?);
        document.source.name = path.as_ref().display().to_string();
        Ok(document.at(path))
    }

    /// Says which file it was read from, by which the store tells it from a copy.
    #[must_use]
    pub fn at(mut self, path: impl AsRef<Path>) -> Self {
        self.source.origin = origin_of(path.as_ref());
        self
    }

    /// The document of a stored outcome, to run it again. None if it has been purged or was unreadable.
    pub async fn stored(store: &Store, entry: &Entry) -> Result<Option<Self>, store::Error> {
        let Some(mut document) = Self::without_originals(store, entry).await? else { return Ok(None) };
        document.fetch_originals(store, &entry.outcome.document_id).await?;
        Ok(Some(document))
    }

    pub(crate) async fn without_originals(store: &Store, entry: &Entry) -> Result<Option<Self>, store::Error> {
        let source = store.source(&entry.outcome.document_id).await?;
        let document = source.and_then(|source| match source.input {
            Some(json) => serde_json::from_str(&json).ok(),
            None if source.text.is_empty() => None,
            None => {
                let mut document = Self::from_text("", source.text);
                document.source.content.clone_from(&entry.content);
                document.source.verified_against = entry.outcome.verified_against;
                Some(document)
            }
        });
        // The entry follows a file that moves.
        let (name, origin) = (entry.outcome.id.clone(), entry.origin.clone());
        Ok(document.map(|it| Self { source: Source { name, origin, ..it.source }, amendment: None, ..it }))
    }

    /// Checks against this text, such as your own OCR's, and makes no transcription call.
    #[must_use]
    pub fn with_ocr_text(mut self, text: impl Into<String>) -> Self {
        self.source.text = text.into();
        self.source.verified_against = VerifiedAgainst::Ocr;
        self.source.missing_pages.clear();
        self.source.places.clear();
        // It stands for the whole file. The model is still shown the scans in that.
        self.source.unread.clear();
        self.source.enclosed.retain(Source::is_scan);
        for scan in &mut self.source.enclosed {
            (scan.text, scan.places, scan.missing_pages) = Default::default();
            scan.verified_against = VerifiedAgainst::Ocr;
        }
        self
    }

    /// The same, with what [`input::read_ocr`] gives. Its words keep their places.
    #[must_use]
    pub fn with_ocr(self, ocr: Input) -> Self {
        let mut document = self.with_ocr_text(ocr.text);
        document.source.places = ocr.places;
        document
    }

    /// Adds an appendix or master agreement. The model reads it, and values may come from it.
    #[must_use]
    pub fn attach(mut self, attachment: Self) -> Self {
        self.add_attachment(attachment.source);
        self
    }

    /// A second file of the same name gets a number, so that each can be detached by itself.
    pub(super) fn add_attachment(&mut self, attachment: Source) {
        if self.attachments.iter().all(|known| known.content != attachment.content) {
            let numbered = (2..).map(|number| format!("{} ({number})", attachment.name));
            let is_free = |name: &String| self.attachments.iter().all(|known| known.name != *name);
            let name = [attachment.name.clone()].into_iter().chain(numbered).find(is_free).expect("numbers never end");
            self.attachments.push(Source { name, ..attachment });
        }
    }

    /// The name and the content's hash of each attachment.
    pub(crate) fn attachments(&self) -> impl Iterator<Item = (&str, &str)> {
        self.attachments.iter().map(|attachment| (attachment.name.as_str(), attachment.content.as_str()))
    }

    pub(crate) fn amended(mut self, amendment: Amendment) -> Self {
        self.attachments.retain(|attachment| !amendment.removed.contains(&attachment.content));
        Self { amendment: Some(amendment), ..self }
    }

    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// The media type and base64 of the PDF or image, or of the first scan in the file.
    pub fn original(&self) -> Option<(&str, &str)> {
        let scan = self.source.enclosed.iter().find(|file| file.is_scan()).unwrap_or(&self.source);
        scan.original.as_ref().map(|original| (original.media_type.as_str(), original.base64.as_str()))
    }

    /// What records are checked against: its own text, then that of each attachment.
    pub fn text(&self) -> String {
        Vec::from_iter(self.sources().map(|source| source.text.as_str())).join("\n\n")
    }

    /// Adds what a check of [`Self::text`] should know of the files.
    pub(crate) fn options(&self, others: &Options) -> Options {
        let places = input::places::joined(self.sources().map(|source| (source.text.len(), &*source.places)));
        let hidden = self.sources().map(|source| source.hidden.clone()).find(|hidden| !hidden.is_empty());
        Options { places, hidden, ..others.clone() }
    }

    pub(super) fn sources(&self) -> impl Iterator<Item = &Source> {
        std::iter::once(&self.source).chain(&self.attachments).flat_map(Source::with_enclosed)
    }

    /// For the queue.
    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a document is JSON")
    }
}

impl From<Input> for Document {
    fn from(input: Input) -> Self {
        Self::of(input.into(), Vec::new())
    }
}

impl From<Input> for Source {
    fn from(input: Input) -> Self {
        let (own_length, hidden) = (input.own_text().len(), input.hidden_text());
        let Input {
            name,
            bytes,
            media_type,
            mut text,
            places,
            is_ocr,
            pages_without_text,
            enclosed,
            unread,
            as_pdf,
            ..
        } = input;
        text.truncate(own_length);
        let mut source = Document::from_text(name, text).source;
        (source.places, source.hidden) = (places, hidden);
        source.verified_against = if is_ocr { VerifiedAgainst::Ocr } else { VerifiedAgainst::Text };
        let is_more_than_text = media_type == MediaType::Pdf || media_type.is_image() || !enclosed.is_empty();
        if is_more_than_text || !unread.is_empty() {
            source.content = fingerprint(&[&bytes]);
        }
        (source.enclosed, source.unread) = (enclosed.into_iter().map(Self::from).collect(), unread);
        let (media_type, bytes) = if as_pdf.is_empty() { (media_type, bytes) } else { (MediaType::Pdf, as_pdf) };
        match media_type {
            MediaType::Pdf => source.missing_pages = pages_without_text,
            _ if media_type.is_image() => source.missing_pages = vec![1],
            _ => return source,
        }
        source.original = Some(Original::of(&source, media_type, &bytes));
        source
    }
}

impl Source {
    /// Itself, and then the files in it.
    pub fn with_enclosed(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.enclosed)
    }

    pub fn needs_transcription(&self) -> bool {
        !self.missing_pages.is_empty()
    }

    pub fn is_scan(&self) -> bool {
        self.verified_against != VerifiedAgainst::Text || self.needs_transcription()
    }

    /// Puts the transcription where the first missing page belongs. Pages with a text layer keep their own.
    pub fn fill_in(&mut self, transcription: &str) {
        let before = self.text.split_inclusive(PAGE_END).take(self.missing_pages[0] - 1).map(str::len).sum();
        let mut transcription = self.without_known_lines(transcription);
        let is_page_blank = self.text[before..].chars().next().is_none_or(|first| first == PAGE_END);
        transcription.extend((!is_page_blank && !transcription.ends_with('\n')).then_some('\n'));
        self.text.insert_str(before, &transcription);
        let mut places = Places::parse(&self.places).unwrap_or_default();
        places.make_room(before, transcription.len());
        self.places = places.write();
        self.missing_pages.clear();
        self.verified_against = VerifiedAgainst::Transcription;
    }

    /// A page that is a scan only in part has some of its lines already, and what it hides must not come back.
    fn without_known_lines(&self, transcription: &str) -> String {
        const SHORTEST: usize = 12;
        let letters = |line: &str| String::from_iter(line.chars().filter(|it| it.is_alphanumeric()));
        let pages = (1..).zip(self.text.split(PAGE_END)).filter(|(number, _)| self.missing_pages.contains(number));
        let mut own = Vec::from_iter(pages.flat_map(|(_, page)| page.lines()).map(letters).filter(|it| !it.is_empty()));
        let hidden = letters(&self.hidden);
        let is_new = |line: &&str| {
            let line = letters(line);
            let known = own.iter().position(|own| *own == line).map(|at| own.swap_remove(at));
            known.is_none() && !(line.len() >= SHORTEST && hidden.contains(&line))
        };
        transcription.split_inclusive('\n').filter(is_new).collect()
    }
}
