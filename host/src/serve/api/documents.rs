//! Takes documents in, and gives their results out.

use std::sync::Arc;

use axum::Json;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::files;
use crate::{
    extract::{Document, Extractor, Settings},
    review,
    serve::{
        App, Problem,
        body::{Accepted, Upload},
        openapi::Call,
    },
    store::{Entry, Exported, Status},
    wire::{Code, Finding, Options, SourceKind},
};

const DEFAULT_PAGE: u32 = 100;
const LARGEST_PAGE: u32 = 1000;

/// How far a document is.
#[derive(Serialize, JsonSchema)]
pub struct Progress {
    id: String,
    /// It waits for extraction. Ask again until this is false.
    pending: bool,
    /// What holds it up, or why its last run came to nothing.
    problem: Option<String>,
    /// Null until it has an outcome. It grows with each change.
    version: Option<i64>,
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
    let version = entry.as_ref().map(|entry| entry.version);
    Ok(Progress {
        version,
        result: entry.map(|entry| Exported::new(entry, false)),
        id,
        pending,
        problem,
        message,
        findings,
    })
}

/// Answers only once the document is in the store.
pub async fn hand_over(
    app: &App,
    extractor: &Extractor,
    document: Document,
    id: String,
) -> Result<Accepted<Progress>, Problem> {
    extractor.enqueue(document).await?;
    app.worker.wake(&id);
    progress(app, id).await.map(Accepted)
}

pub async fn extractor(app: &App, spec: String, locale: Option<String>) -> Result<Extractor, Problem> {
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
    /// Refuses a file that can be seen to be of another kind than the spec is for.
    #[serde(default)]
    check_kind: bool,
}

pub async fn submit(app: Arc<App>, call: Call<SubmitQuery, Upload>) -> Result<Accepted<Progress>, Problem> {
    let SubmitQuery { spec, name, locale, check_kind } = call.query;
    app.worker.require_key()?;
    let extractor = extractor(&app, spec, locale).await?;
    let document = files::document(&app, &name, call.body).await?;
    let (id, order) = (extractor.document_id(&document), extractor.order());

    // Sending a file twice, as after a lost answer, changes nothing.
    let is_done = |entry: Entry| {
        entry.outcome.status != Status::Failed
            && (&entry.spec_version, &entry.model, &entry.locale) == (&order.spec_version, &order.model, &order.locale)
    };
    if app.store.is_queued(&id).await? || app.store.get(&id).await?.is_some_and(is_done) {
        return progress(&app, id).await.map(Accepted);
    }
    if check_kind {
        require_right_kind(&app, &order.spec_name, &document).await?;
    }
    hand_over(&app, &extractor, document, id).await
}

async fn require_right_kind(app: &App, spec: &str, document: &Document) -> Result<(), Problem> {
    let (validator, text) = (app.specs.get(spec)?.clone(), document.text());
    // Nothing can be seen of a scan yet, except that it is no diff.
    if text.trim().is_empty() && validator.info().source == SourceKind::Text {
        return Ok(());
    }
    let options = Options { partial: true, ..Options::default() };
    let mut report = app.off_thread(move || validator.check(&text, "{}", &options)).await??;
    report.findings.retain(|finding| finding.rule == Finding::DOCUMENT_KIND && finding.code != Code::Illegible);
    match report.findings.first().map(|finding| finding.message.clone()) {
        Some(message) => Err(review::Error::Faulty { message, report: Box::new(report) }.into()),
        None => Ok(()),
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
