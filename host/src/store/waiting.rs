//! Finds the documents that wait for a person.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sqlx::{AssertSqlSafe, Row, any::AnyRow};
use validator_core::wire::Finding;

use super::{Error, Status, Store, from_json, from_name, storable};

const NOT_ACCEPTED: &str = "status IN ('review', 'failed')";
/// The `+ 0` and `|| ''` keep the planners on the id's index, which leaves out all but the sample.
const NOT_AUDITED: &str = "status || '' = 'accepted' AND decided + 0 = 0";
const DEFAULT_PAGE: u32 = 50;
const LARGEST_PAGE: u32 = 500;

/// Which part of the queue to list.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct QueueFilter {
    /// The accepted records that are sampled for audit, in place of the documents that were not accepted.
    pub audit: bool,
    /// Only documents of the spec with this name.
    pub spec: Option<String>,
    /// Only documents of which an attempt broke this rule.
    pub rule: Option<String>,
    /// The `cursor` of the last item of the page before.
    pub after: Option<String>,
    /// 50 by default, and at most 500.
    pub limit: Option<u32>,
}

impl QueueFilter {
    pub fn page_size(&self) -> u32 {
        self.limit.unwrap_or(DEFAULT_PAGE).clamp(1, LARGEST_PAGE)
    }
}

/// A document that waits for a person.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct QueueItem {
    pub id: String,
    /// As it was given to `extract`, or the name of the upload.
    pub path: String,
    pub spec: String,
    /// `accepted` for a record that is sampled for audit.
    pub status: Status,
    pub reason: Option<String>,
    pub message: Option<String>,
    pub findings: Vec<Finding>,
    pub attempts: i64,
    /// Name it in a decision.
    pub version: i64,
    #[schemars(with = "String")]
    pub updated_at: DateTime<Utc>,
    /// Its place in the queue.
    pub cursor: String,
}

/// The lengths of the queue's parts, whatever the filter.
#[derive(Debug, Clone, Copy, Serialize, JsonSchema)]
pub struct QueueCounts {
    pub review: i64,
    pub failed: i64,
    pub audit: i64,
}

impl Store {
    /// The oldest first. Audits come in the order of their ids, so that any first few are a random sample too.
    pub async fn waiting(&self, filter: &QueueFilter) -> Result<Vec<QueueItem>, Error> {
        let (part, order) = match filter.audit {
            true => (format!("{NOT_AUDITED} AND id > $4 AND id < $5"), "id"),
            false => (format!("{NOT_ACCEPTED} AND sequence > $4"), "sequence"),
        };
        let sql = format!(
            "SELECT page.*, message, findings FROM (
                SELECT id, path, spec_name, status, reason, attempts, version, updated_at, sequence FROM documents
                WHERE {part} AND ($1 = '' OR spec_name = $1)
                    AND ($2 = '' OR EXISTS (SELECT 1 FROM findings WHERE document = documents.id AND rule || '' = $2))
                ORDER BY {order} LIMIT $3
            ) AS page JOIN details ON details.document = page.id ORDER BY {order}"
        );
        let [spec, rule, after] =
            [&filter.spec, &filter.rule, &filter.after].map(|text| storable(text.as_deref().unwrap_or_default()));
        let bound = self.audit_sample().await?.bound();
        self.patiently(|| async {
            let query = sqlx::query(AssertSqlSafe(sql.as_str())).bind(&spec).bind(&rule);
            let query = query.bind(i64::from(filter.page_size()));
            let query = match filter.audit {
                true => query.bind(&after).bind(&bound),
                false => query.bind(after.parse::<i64>().unwrap_or(0)),
            };
            query.fetch_all(self.pool()).await?.iter().map(|row| item(row, filter.audit)).collect()
        })
        .await
    }

    pub async fn queue_counts(&self) -> Result<QueueCounts, Error> {
        let sql = format!(
            "SELECT (SELECT count(*) FROM documents WHERE status = 'review'),
                (SELECT count(*) FROM documents WHERE status = 'failed'),
                (SELECT count(*) FROM documents WHERE {NOT_AUDITED} AND id > '' AND id < $1)"
        );
        let bound = self.audit_sample().await?.bound();
        let query = || sqlx::query_as(AssertSqlSafe(sql.as_str())).bind(&bound).fetch_one(self.pool());
        let (review, failed, audit) = self.patiently(query).await?;
        Ok(QueueCounts { review, failed, audit })
    }
}

fn item(row: &AnyRow, is_audit: bool) -> sqlx::Result<QueueItem> {
    let text = |column| row.try_get::<String, _>(column);
    Ok(QueueItem {
        id: text("id")?,
        path: text("path")?,
        spec: text("spec_name")?,
        status: from_name(&text("status")?)?,
        reason: row.try_get("reason")?,
        message: row.try_get("message")?,
        findings: from_json(&text("findings")?)?,
        attempts: row.try_get("attempts")?,
        version: row.try_get("version")?,
        updated_at: DateTime::from_timestamp_millis(row.try_get("updated_at")?).unwrap_or_default(),
        cursor: if is_audit { text("id")? } else { row.try_get::<i64, _>("sequence")?.to_string() },
    })
}
