//! A document as other systems get it: a row of `reread export`, and a result of the HTTP API.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::{Decided, Entry, Status, VerifiedAgainst};

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Exported {
    /// It grows whenever the record or status changes.
    pub cursor: i64,
    pub id: String,
    pub path: String,
    pub spec: String,
    pub status: Status,
    /// Why it was not accepted, as a code.
    pub reason: Option<String>,
    pub verified_against: VerifiedAgainst,
    #[schemars(with = "String")]
    pub updated_at: DateTime<Utc>,
    /// What people decided about it, oldest first.
    pub decisions: Vec<Decided>,
    /// Null unless it is accepted, or unverified records were asked for.
    pub record: Value,
    /// For a code review, the stable id of each of the record's `findings`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub finding_ids: Vec<String>,
}

impl Exported {
    pub fn new(Entry { outcome, sequence, spec_name, updated_at, .. }: Entry, with_unverified: bool) -> Self {
        let is_accepted = outcome.status == Status::Accepted;
        Self {
            cursor: sequence,
            id: outcome.document_id,
            path: outcome.id,
            spec: spec_name,
            status: outcome.status,
            reason: outcome.reason.filter(|_| !is_accepted),
            verified_against: outcome.verified_against,
            updated_at: DateTime::from_timestamp_millis(updated_at).unwrap_or_default(),
            decisions: outcome.decisions,
            finding_ids: outcome.finding_ids,
            // Nobody should book a withdrawn record by overlooking its status.
            record: if is_accepted || with_unverified { outcome.record } else { Value::Null },
        }
    }
}
