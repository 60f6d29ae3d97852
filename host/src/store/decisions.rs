//! People's decisions. Each names the version that it was made on, so that no two overwrite each other.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use validator_core::wire::Report;

use super::{
    Error, Status, Store, from_name, name_of, now, storable, to_json,
    write::{key_holder, reserve_sequence},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Accept a mended record. Refused if another document holds its unique key.
    Correct,
    /// Accept the record in spite of its findings.
    Approve,
    Reject,
    /// Note that the document is about to be run again with more attachments. The status stays.
    Attach,
}

/// A decision to store. Checking the record is the caller's job.
#[derive(Debug, Clone)]
pub struct Decision {
    pub document_id: String,
    /// [`super::Entry::version`], as the person saw it.
    pub version: i64,
    pub action: Action,
    pub by: String,
    pub reason: Option<String>,
    /// A record to replace the stored one, with the report on it.
    pub record: Option<(Value, Report)>,
    /// [`crate::extract::unique_key`] of the record that is accepted.
    pub unique_key: Option<String>,
}

/// A stored decision.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Decided {
    pub action: Action,
    pub by: String,
    pub reason: Option<String>,
    #[schemars(with = "String")]
    pub at: DateTime<Utc>,
}

#[derive(Debug, thiserror::Error)]
pub enum DecisionError {
    #[error("the document has changed or is gone since it was read: look at it again")]
    Conflict,
    #[error("{0} has the same unique key: approve the record to accept it all the same")]
    Duplicate(String),
    #[error(transparent)]
    Store(#[from] Error),
}

impl Store {
    /// Stores the decision, and puts the document at the end of the export.
    pub async fn decide(&self, decision: &Decision) -> Result<(), DecisionError> {
        self.patiently(|| self.try_to_decide(decision)).await?
    }

    async fn try_to_decide(&self, decision: &Decision) -> sqlx::Result<Result<(), DecisionError>> {
        let Decision { document_id, version, action, .. } = decision;
        let mut transaction = self.pool().begin().await?;
        let sequence = reserve_sequence(&mut transaction, 1).await?;

        let sql = "UPDATE documents SET version = version + 1, sequence = $3, updated_at = $4
            WHERE id = $1 AND version = $2";
        let query = sqlx::query(sql).bind(document_id).bind(version).bind(sequence).bind(now());
        if query.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(Err(DecisionError::Conflict));
        }
        let record = decision.record.as_ref().map(|(record, _)| to_json(record));
        let sql = "INSERT INTO decisions
            SELECT document, $2, $3, $4, $5, record, coalesce($6, record), $7 FROM details WHERE document = $1";
        let query = sqlx::query(sql).bind(document_id).bind(version).bind(name_of(action)).bind(storable(&decision.by));
        let query = query.bind(decision.reason.as_deref().map(storable)).bind(&record).bind(now());
        query.execute(&mut *transaction).await?;

        if *action != Action::Attach {
            let status = if *action == Action::Reject { Status::Rejected } else { Status::Accepted };
            let mut key = decision.unique_key.as_deref().filter(|_| status == Status::Accepted);
            if let Some(wanted) = key
                && let Some(path) = key_holder(&mut transaction, wanted, document_id).await?
            {
                if *action == Action::Correct {
                    return Ok(Err(DecisionError::Duplicate(path)));
                }
                key = None;
            }
            let sql = "UPDATE documents SET status = $2, unique_key = $3, decided = 1, published = 1 WHERE id = $1";
            sqlx::query(sql).bind(document_id).bind(name_of(&status)).bind(key).execute(&mut *transaction).await?;
        }
        if let Some((mended, report)) = &decision.record {
            let sql = "UPDATE details SET record = $2, findings = $3, grounding = $4 WHERE document = $1";
            let query = sqlx::query(sql).bind(document_id).bind(&record).bind(to_json(&report.findings));
            query.bind(to_json(&report.grounding)).execute(&mut *transaction).await?;
            super::remarks::put(&mut transaction, document_id, mended, &report.grounding).await?;
        }
        transaction.commit().await.map(Ok)
    }

    pub(super) async fn decisions(&self, document_id: &str) -> sqlx::Result<Vec<Decided>> {
        let sql = "SELECT action, decided_by, reason, decided_at FROM decisions WHERE document = $1 ORDER BY version";
        let rows: Vec<(String, _, _, _)> = sqlx::query_as(sql).bind(document_id).fetch_all(self.pool()).await?;
        let decided = |(action, by, reason, at): (String, _, _, _)| {
            let at = DateTime::from_timestamp_millis(at).unwrap_or_default();
            Ok(Decided { action: from_name(&action)?, by, reason, at })
        };
        rows.into_iter().map(decided).collect()
    }
}
