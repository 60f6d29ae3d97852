//! The queue, reviewers' decisions, and the audit.

use std::sync::Arc;

use axum::Json;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    documents::{self, Progress},
    files, submitted,
};
use crate::{
    extract::{Document, Extractor},
    review::{self, Audit, Case, Detach, Judgement, Rerun},
    serve::{
        App, Problem,
        body::{Accepted, Upload},
        openapi::{Call, NoQuery},
    },
    store::{QueueCounts, QueueFilter, QueueItem},
};

#[derive(Serialize, JsonSchema)]
pub struct Queue {
    items: Vec<QueueItem>,
    /// The next page's `after`. Null on a page that is not full.
    next: Option<String>,
    counts: QueueCounts,
    /// How many submitted documents wait for extraction.
    pending: i64,
}

pub async fn list_queue(app: Arc<App>, Call { query, .. }: Call<QueueFilter>) -> Result<Json<Queue>, Problem> {
    let store = &app.store;
    let (items, counts, pending) =
        tokio::try_join!(store.waiting(&query), store.queue_counts(), store.count_submissions())?;
    let next = items.get(query.page_size() as usize - 1).map(|last| last.cursor.clone());
    Ok(Json(Queue { items, next, counts, pending }))
}

pub async fn get_case(app: Arc<App>, call: Call) -> Result<Json<Case>, Problem> {
    Ok(Json(app.case(&call.id).await?))
}

pub async fn decide(app: Arc<App>, call: Call<NoQuery, Json<Judgement>>) -> Result<Json<Progress>, Problem> {
    review::decide(&app.store, &app.case(&call.id).await?, call.body.0).await?;
    documents::progress(&app, call.id).await.map(Json)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AttachQuery {
    /// The attachment's name.
    name: String,
    /// The reviewer's name.
    by: String,
    /// The version that the reviewer saw.
    version: Option<i64>,
}

pub async fn attach(app: Arc<App>, call: Call<AttachQuery, Upload>) -> Result<Accepted<Progress>, Problem> {
    let AttachQuery { name, by, version } = call.query;
    let attachments = vec![files::document(&app, &name, call.body).await?];
    run_again(&app, call.id, Rerun { version, by, attachments }).await
}

pub async fn detach(app: Arc<App>, call: Call<Detach>) -> Result<Accepted<Progress>, Problem> {
    let case = app.case(&call.id).await?;
    let prepared = review::prepare_detach(&app.store, &case, call.query, app.worker.client(), app.settings.clone());
    start(&app, &case, prepared.await?).await
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RerunRequest {
    /// The reviewer's name.
    by: String,
    /// The version that the reviewer saw.
    version: Option<i64>,
}

pub async fn rerun(app: Arc<App>, call: Call<NoQuery, Json<RerunRequest>>) -> Result<Accepted<Progress>, Problem> {
    let RerunRequest { by, version } = call.body.0;
    run_again(&app, call.id, Rerun { version, by, attachments: Vec::new() }).await
}

async fn run_again(app: &App, id: String, request: Rerun) -> Result<Accepted<Progress>, Problem> {
    let case = app.case(&id).await?;
    let prepared = review::prepare_rerun(&app.store, &case, request, app.worker.client(), app.settings.clone());
    start(app, &case, prepared.await?).await
}

async fn start(
    app: &App,
    case: &Case,
    (extractor, document): (Extractor, Document),
) -> Result<Accepted<Progress>, Problem> {
    if case.is_submitted() {
        return submitted::stored(app, extractor.extract(document).await).await.map(Accepted);
    }
    app.worker.require_key()?;
    documents::hand_over(app, &extractor, document, case.id.clone()).await
}

pub async fn get_audit(app: Arc<App>, _: Call) -> Result<Json<Audit>, Problem> {
    Ok(Json(review::audit(&app.store).await?))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AuditSetting {
    #[schemars(range(min = 0, max = 1))]
    share: f64,
}

pub async fn set_audit(app: Arc<App>, call: Call<NoQuery, Json<AuditSetting>>) -> Result<Json<Audit>, Problem> {
    review::set_audit_share(&app.store, call.body.share).await?;
    Ok(Json(review::audit(&app.store).await?))
}
