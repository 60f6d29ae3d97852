//! Statistics, and feedback on code review findings.

use std::sync::Arc;

use axum::Json;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    feedback::{self, Feedback, Listed},
    serve::{
        App, Problem,
        openapi::{Call, NoQuery},
    },
    stats::{self, Stats},
};

const DEFAULT_PAGE: u32 = 200;
const LARGEST_PAGE: u32 = 1000;

pub async fn get_stats(app: Arc<App>, call: Call<stats::Filter>) -> Result<Json<Stats>, Problem> {
    Ok(Json(stats::collect(&app.store, &call.query).await?))
}

pub async fn list_findings(app: Arc<App>, call: Call<feedback::Query>) -> Result<Json<Vec<Listed>>, Problem> {
    let limit = call.query.limit.unwrap_or(DEFAULT_PAGE).min(LARGEST_PAGE);
    Ok(Json(feedback::list(&app.store, &feedback::Query { limit: Some(limit), ..call.query }).await?))
}

#[derive(Serialize, JsonSchema)]
pub struct FeedbackResult {
    recorded: usize,
    /// One that is refused does not hold up the others.
    refused: Vec<RefusedFeedback>,
}

#[derive(Serialize, JsonSchema)]
pub struct RefusedFeedback {
    id: String,
    error: String,
}

/// A request of which nothing could be recorded is a failure, so that no caller overlooks it.
pub async fn give_feedback(
    app: Arc<App>,
    call: Call<NoQuery, Json<Vec<Feedback>>>,
) -> Result<Json<FeedbackResult>, Problem> {
    let given = call.body.0;
    let results = feedback::record(&app.store, &given).await?;
    let refused = Vec::from_iter(given.iter().zip(results).filter_map(|(feedback, result)| {
        Some(RefusedFeedback { id: feedback.id.clone(), error: result.err()?.to_string() })
    }));
    match refused.first() {
        Some(first) if refused.len() == given.len() => Err(Problem::unusable(&first.error)),
        _ => Ok(Json(FeedbackResult { recorded: given.len() - refused.len(), refused })),
    }
}
