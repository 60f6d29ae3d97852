//! Message Batches. A batch ends at its second poll, and its results come in reverse order.

use std::collections::HashSet;

use axum::{
    Json,
    body::Bytes,
    extract::{Path, State},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    Refusal, Reply, Shared,
    message::error_body,
    protocol::{Anthropic, parse},
    request::{self, is_name, only_fields, require},
    script::Content,
    server::{error, refuse},
};

const MAX_BYTES: usize = 256_000_000;

#[derive(Default)]
pub(super) struct Batches {
    pub held: bool,
    pub spoiled: Option<Reply>,
    all: Vec<Batch>,
}

struct Batch {
    id: String,
    created_at: String,
    polls: u32,
    ended: bool,
    results: Vec<Value>,
}

impl Batch {
    fn describe(&self) -> Value {
        let mut counts = json!({"processing": if self.ended { 0 } else { self.results.len() }});
        for kind in ["succeeded", "errored", "canceled", "expired"] {
            counts[kind] =
                self.results.iter().filter(|line| self.ended && line["result"]["type"] == kind).count().into();
        }
        json!({
            "id": self.id, "type": "message_batch", "created_at": self.created_at, "request_counts": counts,
            "processing_status": if self.ended { "ended" } else { "in_progress" },
            "results_url": self.ended.then(|| format!("/v1/messages/batches/{}/results", self.id)),
        })
    }
}

fn check(body: &Value) -> Result<(), Refusal> {
    only_fields(body, "requests")?;
    let requests = request::list(&body["requests"]);
    require((1..=100_000).contains(&requests.len()), "requests: must have 1 to 100,000 items")?;
    let mut ids = HashSet::new();
    requests.iter().try_for_each(|request| {
        only_fields(request, "custom_id params")?;
        require(is_name(&request["custom_id"], 64), "custom_id: does not match the pattern")?;
        require(ids.insert(&request["custom_id"]), "custom_id: must be unique")
    })
}

impl super::State {
    fn result(&mut self, params: &Value) -> Value {
        let reply = if params["stream"] == true {
            self.refuse("stream: not allowed in a batch".into())
        } else {
            self.reply_to(&Anthropic, params).1
        };
        match &reply.content {
            Content::Error(status, message) => {
                json!({"type": "errored", "error": error_body(*status, message, reply.error_code.as_deref())})
            }
            _ if !reply.is_paid_for() => json!({"type": "expired"}),
            _ => json!({"type": "succeeded", "message": self.message(params, &reply)}),
        }
    }
}

pub(super) async fn create(State(state): State<Shared>, body: Bytes) -> Response {
    let body = match parse(&body, MAX_BYTES).and_then(|body| check(&body).map(|()| body)) {
        Ok(body) => body,
        Err(refusal) => return refuse(&state, refusal),
    };
    let (description, spoiled) = {
        let mut state = state.lock();
        let line =
            |request: &Value| json!({"custom_id": request["custom_id"], "result": state.result(&request["params"])});
        let results = request::list(&body["requests"]).iter().map(line).collect();
        state.counts.batches += 1;
        let id = format!("msgbatch_{}", state.counts.batches);
        let batch = Batch { id, created_at: chrono::Utc::now().to_rfc3339(), polls: 0, ended: false, results };
        let description = batch.describe();
        state.batches.all.push(batch);
        (description, state.batches.spoiled.take())
    };
    let Some(reply) = spoiled else { return Json(description).into_response() };
    tokio::time::sleep(reply.delay).await;
    error(&Anthropic, reply)
}

pub(super) async fn list(State(state): State<Shared>) -> Response {
    let newest_first: Vec<_> = state.lock().batches.all.iter().rev().map(Batch::describe).collect();
    Json(json!({"data": newest_first, "has_more": false})).into_response()
}

pub(super) async fn describe(State(state): State<Shared>, Path(id): Path<String>) -> Response {
    let batches = &mut state.lock().batches;
    let Some(batch) = batches.all.iter_mut().find(|batch| batch.id == id) else {
        return error(&Anthropic, Reply::status(404));
    };
    batch.polls += 1;
    batch.ended |= batch.polls > 1 && !batches.held;
    Json(batch.describe()).into_response()
}

pub(super) async fn results(State(state): State<Shared>, Path(id): Path<String>) -> Response {
    match state.lock().batches.all.iter().find(|batch| batch.id == id && batch.ended) {
        Some(batch) => String::from_iter(batch.results.iter().rev().map(|line| format!("{line}\n"))).into_response(),
        None => error(&Anthropic, Reply::status(404)),
    }
}
