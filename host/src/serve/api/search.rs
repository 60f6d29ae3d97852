//! The list of all documents, and the download of their records.

use std::{
    collections::{HashMap, hash_map},
    io::{BufWriter, Seek},
    sync::Arc,
};

use axum::{Json, http::StatusCode};
use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    export::{Export, Format, Selection, Unfit},
    review,
    serve::{App, Problem, body::Records, openapi::Call},
    store::{Decided, Entry, Related, Search, Status},
    wire::{Kind, SpecInfo},
};

const PAGE: u32 = 50;
const SUMMARY_VALUES: usize = 4;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SearchQuery {
    #[serde(flatten)]
    search: Search,
    /// The `next` of the page before.
    after: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Found {
    id: String,
    path: String,
    spec: String,
    status: Status,
    /// Why it waits for a person.
    message: Option<String>,
    /// The few values that tell it from others, by JSON pointer.
    summary: Map<String, Value>,
    /// For a code review, how many findings it has.
    remarks: usize,
    /// Oldest first.
    decisions: Vec<Decided>,
    twins: Vec<Related>,
    #[schemars(with = "String")]
    updated_at: DateTime<Utc>,
}

#[derive(Serialize, JsonSchema)]
pub struct FoundPage {
    items: Vec<Found>,
    /// Null on the last page.
    next: Option<String>,
    /// Of all pages.
    total: i64,
    /// What `spec` and `by` can be.
    specs: Vec<String>,
    people: Vec<String>,
}

pub async fn search(app: Arc<App>, call: Call<SearchQuery>) -> Result<Json<FoundPage>, Problem> {
    let (store, SearchQuery { search, after }) = (&app.store, call.query);
    let before = after.as_deref().map_or(Ok(i64::MAX), str::parse);
    let before = before.map_err(|_| Problem::new(StatusCode::BAD_REQUEST, "`after` must be the `next` of a page"))?;
    let mut entries = store.search(&search, before, PAGE + 1).await?;
    let is_last = entries.len() <= PAGE as usize;
    let total = if is_last && after.is_none() { entries.len() as i64 } else { store.count(&search).await? };
    entries.truncate(PAGE as usize);
    let next = entries.last().filter(|_| !is_last).map(|last| last.sequence.to_string());

    let (mut validators, mut items) = (HashMap::new(), Vec::new());
    for entry in entries {
        let validator = match validators.entry(entry.spec_version.clone()) {
            hash_map::Entry::Occupied(known) => known.into_mut(),
            hash_map::Entry::Vacant(place) => {
                // A spec that an earlier release stored, and this one refuses, must not hide any document.
                place.insert(store.validator(&entry.spec_version).await?)
            }
        };
        items.push(match validator {
            Some(spec) => found(review::twins(store, &entry, spec).await?, entry, Some(spec.info())),
            None => found(Vec::new(), entry, None),
        });
    }
    let (specs, people) = store.specs_and_people().await?;
    Ok(Json(FoundPage { items, next, total, specs, people }))
}

fn found(twins: Vec<Related>, Entry { outcome, spec_name, updated_at, .. }: Entry, spec: Option<&SpecInfo>) -> Found {
    let waits = matches!(outcome.status, Status::Review | Status::Failed);
    let gravest = review::gravest(&outcome.findings).map(|finding| finding.message.clone());
    Found {
        summary: spec.map(|spec| summary(spec, &outcome.record)).unwrap_or_default(),
        message: gravest.or(outcome.message).filter(|_| waits),
        id: outcome.document_id,
        path: outcome.id,
        spec: spec_name,
        status: outcome.status,
        remarks: outcome.finding_ids.len(),
        decisions: outcome.decisions,
        twins,
        updated_at: DateTime::from_timestamp_millis(updated_at).unwrap_or_default(),
    }
}

/// Its key, its first date and its total, as far as it has them, and then its first other values.
fn summary(spec: &SpecInfo, record: &Value) -> Map<String, Value> {
    let is_short = |kind| !matches!(kind, Kind::FreeText | Kind::Quote | Kind::Choice);
    let fields = || spec.fields.iter().filter(|it| is_short(it.kind) && !spec.self_checks.all.contains(&it.pointer));
    let date = fields().find(|field| field.kind == Kind::Date).map(|field| &field.pointer);
    let chief = spec.unique.iter().chain(date).chain(&spec.self_checks.stated_total);
    let mut summary = Map::new();
    for pointer in chief.chain(fields().map(|field| &field.pointer)) {
        if let Some(value) = record.pointer(pointer).filter(|it| !it.is_null() && summary.len() < SUMMARY_VALUES) {
            summary.insert(pointer.clone(), value.clone());
        }
    }
    summary
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DownloadQuery {
    #[serde(flatten)]
    search: Search,
    #[serde(default)]
    format: Format,
    /// A list, such as `line_items`, each of whose items gets a row.
    rows: Option<String>,
}

/// The whole file is written first, so that a failure cannot pass for its end.
pub async fn download(app: Arc<App>, call: Call<DownloadQuery>) -> Result<Records, Problem> {
    let DownloadQuery { search, format, rows } = call.query;
    let export = Export { store: &app.store, selection: Selection::Found(search), rows };
    let written = async {
        let mut file = tempfile::tempfile()?;
        export.write(format, &mut BufWriter::new(&file)).await?;
        let length = file.stream_position()?;
        file.rewind()?;
        anyhow::Ok(Records { format, file, length })
    };
    written.await.map_err(|error| {
        if error.is::<Unfit>() {
            Problem::unusable(error)
        } else {
            Problem::new(StatusCode::SERVICE_UNAVAILABLE, error)
        }
    })
}
