//! Reads the files that are sent, and shows their pages.

use std::sync::Arc;

use axum::{Json, http::StatusCode};
use base64::{Engine, prelude::BASE64_STANDARD};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    extract::{Document, FilePart, Picture},
    fingerprint::fingerprint,
    input::{self, Input, MediaType},
    review,
    serve::{
        App, Problem,
        body::{Download, Upload},
        openapi::Call,
    },
    store::Entry,
    wire::Options,
};

const LONGEST_NAME: usize = 255;
const DEFAULT_WIDTH: u16 = 1200;
const LARGEST_WIDTH: u16 = 4000;

/// Only the last part of a name is kept, so that it can never pass for a file of this machine.
pub fn file_name(given: &str) -> Result<String, Problem> {
    let name = given.rsplit(['/', '\\']).next().unwrap_or_default().trim();
    if name.is_empty() || name.chars().count() > LONGEST_NAME || name.contains(char::is_control) {
        return Err(Problem::unusable(format!("a file's name must be one line of 1 to {LONGEST_NAME} characters")));
    }
    Ok(name.to_owned())
}

async fn convert(app: &App, name: &str, Upload(bytes): Upload) -> Result<Input, Problem> {
    let name = file_name(name)?;
    Ok(app.off_thread(move || input::from_bytes(&name, bytes)).await??)
}

pub async fn document(app: &App, name: &str, upload: Upload) -> Result<Document, Problem> {
    let input = convert(app, name, upload).await?;
    app.off_thread(|| Document::from(input)).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FileQuery {
    /// The file's name. Its extension tells the format where the bytes do not.
    name: String,
    /// Keeps the file in memory for a while, so that its pages can be shown.
    #[serde(default)]
    preview: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct FileText {
    text: String,
    /// It is an image, or some of its pages or attachments are. `text` lacks those.
    needs_transcription: bool,
    /// Each part that could not be read, such as an e-mail's attachment, with the cause.
    unread: Vec<String>,
    /// An OCR has read some of `text`.
    is_ocr: bool,
    /// Where its words stand, for a check. Null unless it is a PDF or an OCR's result.
    places: Option<String>,
    /// The start of the text that it holds and does not show, which `text` lacks.
    hidden: Option<String>,
    /// The files that `text` is made of.
    files: Vec<FilePart>,
    /// The id of the preview, if one was asked for.
    preview: Option<String>,
}

pub async fn read_text(app: Arc<App>, call: Call<FileQuery, Upload>) -> Result<Json<FileText>, Problem> {
    let (FileQuery { name, preview }, size) = (call.query, call.body.0.len());
    let input = convert(&app, &name, call.body).await?;
    let read = move || {
        let (needs_transcription, Options { places, hidden, .. }) = (input.needs_transcription(), input.options());
        let (is_ocr, text, unread) = (input.has_ocr(), input.text.clone(), input.unread.clone());
        let preview = preview.then(|| fingerprint(&[name.as_bytes(), &input.bytes]));
        let document = Document::from(input);
        (
            FileText { text, needs_transcription, unread, is_ocr, places, hidden, files: document.files(), preview },
            document,
        )
    };
    let (read, document) = app.off_thread(read).await?;
    if let Some(id) = &read.preview {
        app.previews.keep(id.clone(), document, size + read.text.len());
    }
    Ok(Json(read))
}

async fn entry(app: &App, id: &str) -> Result<Entry, Problem> {
    Ok(app.store.get(id).await?.ok_or_else(|| review::Error::Unknown(id.to_owned()))?)
}

fn only_text() -> Problem {
    Problem::new(StatusCode::NOT_FOUND, "the store has only this document's text")
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OriginalQuery {
    /// One of its `files`, from 0.
    file: Option<usize>,
}

pub async fn get_original(app: Arc<App>, call: Call<OriginalQuery>) -> Result<Download, Problem> {
    let entry = entry(&app, &call.id).await?;
    let document = Document::stored(&app.store, &entry).await?.ok_or_else(only_text)?;
    let found = match call.query.file {
        Some(file) => document.picture(file, &app.store, &call.id).await?.map(|it| (it.media_type, it.bytes)),
        None => {
            document.original().and_then(|(kind, base64)| Some((kind.to_owned(), BASE64_STANDARD.decode(base64).ok()?)))
        }
    };
    found.map(|(media_type, bytes)| Download { media_type, bytes }).ok_or_else(only_text)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PageQuery {
    /// One of its `files`, from 0.
    #[serde(default)]
    file: usize,
    /// From 1.
    page: usize,
    /// In pixels: 1200 by default, and at most 4000. An image comes as it is.
    width: Option<u16>,
}

pub async fn get_page(app: Arc<App>, call: Call<PageQuery>) -> Result<Download, Problem> {
    let document = Document::without_originals(&app.store, &entry(&app, &call.id).await?).await?;
    page(&app, &document.ok_or_else(only_text)?, call).await
}

pub async fn get_preview_page(app: Arc<App>, call: Call<PageQuery>) -> Result<Download, Problem> {
    page(&app, &*app.previews.get(&call.id)?, call).await
}

async fn page(app: &App, document: &Document, call: Call<PageQuery>) -> Result<Download, Problem> {
    let PageQuery { file, page, width } = call.query;
    let Picture { media_type, bytes } = document.picture(file, &app.store, &call.id).await?.ok_or_else(only_text)?;
    if media_type != MediaType::Pdf.as_str() {
        return Ok(Download { media_type, bytes });
    }
    let width = width.unwrap_or(DEFAULT_WIDTH).clamp(16, LARGEST_WIDTH);
    let bytes = app.off_thread(move || input::draw_page(bytes, page, width)).await?.map_err(Problem::unusable)?;
    Ok(Download { media_type: MediaType::Jpeg.as_str().to_owned(), bytes })
}
