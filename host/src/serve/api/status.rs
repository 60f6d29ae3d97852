//! What the server says about itself.

use std::{sync::Arc, time::Duration};

use axum::{Json, http::StatusCode};
use schemars::JsonSchema;
use serde::Serialize;

use crate::serve::{App, Problem, openapi::Call, worker::Extraction};

/// A health check must answer, though other requests wait for a store that restarts.
const STORE_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Serialize, JsonSchema)]
pub struct Health {
    version: &'static str,
    extraction: Extraction,
}

pub async fn health(app: Arc<App>, _: Call) -> Result<Json<Health>, Problem> {
    match tokio::time::timeout(STORE_PATIENCE, app.store.audit_sample()).await {
        Ok(Ok(_)) => Ok(Json(Health { version: env!("CARGO_PKG_VERSION"), extraction: app.worker.extraction() })),
        // Anybody may ask, so the store is not named.
        _ => Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, "the store does not answer")),
    }
}

#[derive(Serialize, JsonSchema)]
pub struct NamedSpec {
    name: String,
    /// The whole spec as JSON text, which the npm package takes.
    json: String,
}

#[derive(Serialize, JsonSchema)]
pub struct SpecList {
    /// Those that the server was started with come first, and then `invoice`.
    specs: Vec<NamedSpec>,

    /// What applies where a request names no locale or date.
    options: crate::wire::Options,
}

pub async fn list_specs(app: Arc<App>, _: Call) -> Result<Json<SpecList>, Problem> {
    let specs =
        app.specs.iter().map(|(name, spec)| NamedSpec { name: name.clone(), json: spec.spec_json().to_owned() });
    Ok(Json(SpecList { specs: specs.collect(), options: app.options(None) }))
}
