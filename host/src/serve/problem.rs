//! The one shape of every refusal, and the status that each kind of error gets.

use std::fmt::Display;

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{engine, input, review, store, wire::Report};

/// Why a request was not carried out.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Problem {
    #[serde(skip)]
    status: StatusCode,
    /// The cause, as a sentence.
    error: String,
    /// The server's own report, where a record was turned down.
    #[serde(skip_serializing_if = "Option::is_none")]
    report: Option<Box<Report>>,
    /// The stored document at which the work can go on.
    #[serde(skip_serializing_if = "Option::is_none")]
    document_id: Option<String>,
}

impl Problem {
    pub fn new(status: StatusCode, error: impl Display) -> Self {
        Self { status, error: format!("{error:#}"), report: None, document_id: None }
    }

    #[must_use]
    pub fn about(self, document_id: String) -> Self {
        Self { document_id: Some(document_id), ..self }
    }

    /// The request is well formed, but what it holds cannot be used.
    pub fn unusable(error: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, error)
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.error)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        tracing::error!(%error);
        Self::new(StatusCode::SERVICE_UNAVAILABLE, error)
    }
}

impl From<engine::Error> for Problem {
    fn from(error: engine::Error) -> Self {
        match error {
            engine::Error::Unavailable(_) => Self::new(StatusCode::SERVICE_UNAVAILABLE, error),
            _ => Self::unusable(error),
        }
    }
}

impl From<input::Error> for Problem {
    fn from(error: input::Error) -> Self {
        Self::unusable(error)
    }
}

impl From<review::Error> for Problem {
    fn from(error: review::Error) -> Self {
        match error {
            review::Error::Unknown(_) => Self::new(StatusCode::NOT_FOUND, error),
            review::Error::Conflict(_) | review::Error::Pending(_) => Self::new(StatusCode::CONFLICT, error),
            review::Error::Invalid(_) => Self::unusable(error),
            review::Error::Faulty { message, report } => Self { report: Some(report), ..Self::unusable(message) },
            review::Error::Engine(error) => error.into(),
            review::Error::Store(error) => error.into(),
        }
    }
}
