//! The documents that wait for extraction.

use std::sync::Arc;

use axum::{Json, http::StatusCode};
use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    serve::{App, Problem, openapi::Call, worker::Extraction},
    store::Unfinished,
};

const LISTED: u32 = 200;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PendingState {
    /// For a free slot.
    Waiting,
    Extracting,
    /// The API is silent, or keeps failing.
    Delayed,
    Paused,
    /// It belongs to a run of `reread extract --batch`, and cannot be cancelled here.
    InBatch,
}

#[derive(Serialize, JsonSchema)]
pub struct Pending {
    id: String,
    path: String,
    spec: Option<String>,
    state: PendingState,
    /// What holds it up.
    problem: Option<String>,
    /// It has an outcome already, which stays if this run is cancelled.
    is_rerun: bool,
    #[schemars(with = "String")]
    since: DateTime<Utc>,
}

#[derive(Serialize, JsonSchema)]
pub struct PendingList {
    /// The oldest 200.
    items: Vec<Pending>,
    total: i64,
}

pub async fn list_pending(app: Arc<App>, _: Call) -> Result<Json<PendingList>, Problem> {
    let (all, total) = app.store.unfinished(LISTED).await?;
    let (extraction, hold_up) = (app.worker.extraction(), app.worker.hold_up());
    let describe = |Unfinished { document_id: id, path, order, has_outcome, created_at }| {
        let (state, problem) = match extraction {
            _ if order.is_none() => (PendingState::InBatch, Some("`reread extract --batch` collects it".to_owned())),
            Extraction::NoKey | Extraction::Paused => (PendingState::Paused, hold_up.clone()),
            Extraction::Delayed => (PendingState::Delayed, hold_up.clone()),
            Extraction::Ready if app.worker.is_running(&id) => (PendingState::Extracting, None),
            Extraction::Ready => (PendingState::Waiting, None),
        };
        let since = DateTime::from_timestamp_millis(created_at).unwrap_or_default();
        Pending { id, path, spec: order.map(|order| order.spec_name), state, problem, is_rerun: has_outcome, since }
    };
    Ok(Json(PendingList { items: all.into_iter().map(describe).collect(), total }))
}

/// Answers with what is left.
pub async fn cancel(app: Arc<App>, call: Call) -> Result<Json<PendingList>, Problem> {
    if !app.store.cancel(&call.id).await? {
        return Err(Problem::new(StatusCode::CONFLICT, "the document does not wait for a server to extract it"));
    }
    app.worker.note_cancellation();
    list_pending(app, call).await
}
