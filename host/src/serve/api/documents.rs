//! Takes documents in, and gives their results out.

use std::sync::Arc;

use axum::{Json, http::StatusCode};
use base64::{Engine, prelude::BASE64_STANDARD};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    extract::{Document, Extractor, Settings},
    input::{self, Input},
    review::{self, Judgement, Ruling},
    serve::{
        App, Problem,
        body::{Accepted, Download, Upload},
        openapi::{Call, NoQuery},
    },
    store::{Entry, Exported, Status},
    wire::{Finding, Options},
};

const LONGEST_NAME: usize = 255;
const DEFAULT_PAGE: u32 = 100;
const LARGEST_PAGE: u32 = 1000;

/// Only the last part of a name is kept, so that it can never pass for a file of this machine.
fn file_name(given: &str) -> Result<String, Problem> {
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
}

pub async fn read_text(app: Arc<App>, call: Call<FileQuery, Upload>) -> Result<Json<FileText>, Problem> {
    let input = convert(&app, &call.query.name, call.body).await?;
    let (needs_transcription, Options { places, hidden, .. }) = (input.needs_transcription(), input.options());
    let is_ocr = input.has_ocr();
    Ok(Json(FileText { needs_transcription, is_ocr, text: input.text, unread: input.unread, places, hidden }))
}

/// How far a document is.
#[derive(Serialize, JsonSchema)]
pub struct Progress {
    id: String,
    /// It waits for extraction. Ask again until this is false.
    pending: bool,
    /// What holds it up, or why its last run came to nothing.
    problem: Option<String>,
    /// Null until it has an outcome. Its record is null unless it is accepted.
    result: Option<Exported>,
    /// Why it was not accepted, as a sentence.
    message: Option<String>,
    findings: Vec<Finding>,
}

pub async fn progress(app: &App, id: String) -> Result<Progress, Problem> {
    // In this order, an outcome that arrives in between is not missed.
    let pending = app.store.is_queued(&id).await?;
    let entry = app.store.get(&id).await?;
    let changed_at = entry.as_ref().map_or(0, |entry| entry.updated_at);
    let problem = if pending { app.worker.hold_up() } else { app.worker.failure(&id, changed_at) };
    if !pending && entry.is_none() && problem.is_none() {
        return Err(review::Error::Unknown(id).into());
    }
    let outcome = entry.as_ref().map(|entry| &entry.outcome);
    let message =
        outcome.filter(|outcome| outcome.status != Status::Accepted).and_then(|outcome| outcome.message.clone());
    let findings = outcome.map(|outcome| outcome.findings.clone()).unwrap_or_default();
    Ok(Progress { result: entry.map(|entry| Exported::new(entry, false)), id, pending, problem, message, findings })
}

/// Answers only once the document is in the store.
pub async fn hand_over(
    app: &App,
    extractor: &Extractor,
    document: Document,
    id: String,
) -> Result<Accepted<Progress>, Problem> {
    extractor.submit(document).await?;
    app.worker.wake(&id);
    progress(app, id).await.map(Accepted)
}

async fn extractor(app: &App, spec: String, locale: Option<String>) -> Result<Extractor, Problem> {
    let validator = app.specs.get(&spec)?.clone();
    let settings = Settings { spec_name: Some(spec), options: app.options(locale), ..app.settings.clone() };
    let extractor = Extractor::new(validator, app.worker.client(), settings).map_err(Problem::unusable)?;
    Ok(extractor.with_store(app.store.clone()).await?)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SubmitQuery {
    /// The name of one of the server's specs.
    spec: String,
    /// The file's name. Its extension tells the format where the bytes do not.
    name: String,
    /// A tag such as `en-US`. It settles day and month only where the document does not.
    locale: Option<String>,
}

pub async fn submit(app: Arc<App>, call: Call<SubmitQuery, Upload>) -> Result<Accepted<Progress>, Problem> {
    let SubmitQuery { spec, name, locale } = call.query;
    app.worker.require_key()?;
    let extractor = extractor(&app, spec, locale).await?;
    let document = document(&app, &name, call.body).await?;
    let (id, order) = (extractor.document_id(&document), extractor.order());

    // Sending a file twice, as after a lost answer, changes nothing.
    let is_done = |entry: Entry| {
        entry.outcome.status != Status::Failed
            && (entry.spec_version, entry.model, entry.locale) == (order.spec_version, order.model, order.locale)
    };
    if app.store.is_queued(&id).await? || app.store.get(&id).await?.is_some_and(is_done) {
        return progress(&app, id).await.map(Accepted);
    }
    hand_over(&app, &extractor, document, id).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EnteredRecord {
    /// The name of one of the server's specs.
    spec: String,
    /// The document's name.
    name: String,
    text: String,
    /// Nothing is stored if the server's validator finds an error in it. Doubts do not stop it.
    record: Value,
    /// Who entered it.
    by: String,
    locale: Option<String>,
}

pub async fn enter_record(app: Arc<App>, call: Call<NoQuery, Json<EnteredRecord>>) -> Result<Json<Progress>, Problem> {
    let EnteredRecord { spec, name, text, record, by, locale } = call.body.0;
    review::person(&by)?;
    let (validator, options) = (app.specs.get(&spec)?.clone(), app.options(locale.clone()));
    let source = text.clone();
    let judge = move || {
        let check = |record: &Value| Ok(validator.check(&source, &record.to_string(), &options)?);
        review::tidy(&validator, &Value::Null, record, check)
    };
    let (record, report) = app.off_thread(judge).await??;
    if report.verdict.has_errors() {
        let message = "the record has errors, and was not stored".to_owned();
        return Err(review::Error::Faulty { message, report: Box::new(report) }.into());
    }

    let (extractor, document) = (extractor(&app, spec, locale).await?, Document::from_text(file_name(&name)?, text));
    let id = extractor.document_id(&document);
    let entered = if app.store.is_queued(&id).await? { Err(id.clone()) } else { extractor.enter(document).await? };
    if let Err(id) = entered {
        return Err(Problem::new(StatusCode::CONFLICT, format!("the store has this document already, as {id}")));
    }
    let judgement = Judgement { action: Ruling::Correct, version: None, by, reason: None, record: Some(record) };
    match review::decide(&app.store, &app.case(&id).await?, judgement).await {
        Err(review::Error::Invalid(why)) => Err(Problem::unusable(format!("{why}. The document waits in the queue"))),
        Err(other) => Err(other.into()),
        Ok(()) => progress(&app, id).await.map(Json),
    }
}

pub async fn get_result(app: Arc<App>, call: Call) -> Result<Json<Progress>, Problem> {
    progress(&app, call.id).await.map(Json)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ResultsQuery {
    /// Only what changed after this cursor.
    #[serde(default)]
    since: i64,
    /// Also documents in review and failed ones, with their unverified records.
    #[serde(default)]
    all: bool,
    /// 100 by default, and at most 1000.
    limit: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
pub struct Results {
    /// Empty once there is nothing more.
    items: Vec<Exported>,
    /// The next request's `since`.
    cursor: i64,
}

pub async fn list_results(app: Arc<App>, call: Call<ResultsQuery>) -> Result<Json<Results>, Problem> {
    let ResultsQuery { since, all, limit } = call.query;
    let entries = app.store.changes(since, all, limit.unwrap_or(DEFAULT_PAGE).clamp(1, LARGEST_PAGE)).await?;
    let cursor = entries.last().map_or(since, |last| last.sequence);
    Ok(Json(Results { items: entries.into_iter().map(|entry| Exported::new(entry, all)).collect(), cursor }))
}

pub async fn get_original(app: Arc<App>, call: Call) -> Result<Download, Problem> {
    let entry = app.store.get(&call.id).await?.ok_or(review::Error::Unknown(call.id))?;
    let document = Document::stored(&app.store, &entry).await?;
    let download = document.as_ref().and_then(Document::original).and_then(|(media_type, base64)| {
        Some(Download { media_type: media_type.to_owned(), bytes: BASE64_STANDARD.decode(base64).ok()? })
    });
    download.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, "the store has only this document's text"))
}
