//! Documents that were handed to a server. They share the table `queue` with those of batch runs, so that purging
//! reaches them, and a document leaves it in the commit that stores its outcome.

use serde::{Deserialize, Serialize};
use validator_core::wire::Confidence;

use super::{Error, Store, from_json, to_json};

/// How a submitted document is to be extracted. As JSON, it stands where a batch run puts a hash.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Order {
    pub spec_name: String,
    pub spec_version: String,
    pub model: String,
    pub locale: Option<String>,
    #[serde(default)]
    pub min_confidence: Option<Confidence>,
    /// Only a server that has checks of its own for the spec may take it.
    #[serde(default)]
    pub own_checks: bool,
}

impl Order {
    pub fn to_json(&self) -> String {
        to_json(self)
    }
}

#[derive(Debug)]
pub(crate) struct Submission {
    pub document_id: String,
    pub order: Order,
    created_at: i64,
}

/// A document in the queue.
#[derive(Debug)]
pub(crate) struct Unfinished {
    pub document_id: String,
    pub path: String,
    /// None for one of a batch run.
    pub order: Option<Order>,
    pub has_outcome: bool,
    pub created_at: i64,
}

impl Store {
    /// The oldest, and how many there are.
    pub(crate) async fn unfinished(&self, limit: u32) -> Result<(Vec<Unfinished>, i64), Error> {
        let sql = "SELECT document, queue.origin, path, settings, queue.created_at FROM queue
            LEFT JOIN documents ON id = document ORDER BY queue.created_at, document LIMIT $1";
        let rows = self.patiently(|| sqlx::query_as(sql).bind(i64::from(limit)).fetch_all(self.pool())).await?;
        let read = |(document_id, origin, path, settings, created_at): (_, _, Option<String>, String, _)| Unfinished {
            has_outcome: path.is_some(),
            path: path.unwrap_or(origin),
            order: from_json(&settings).ok(),
            document_id,
            created_at,
        };
        let count = self.patiently(|| sqlx::query_scalar("SELECT count(*) FROM queue").fetch_one(self.pool())).await?;
        Ok((rows.into_iter().map(read).collect(), count))
    }

    /// Takes a submitted document out of the queue. False if it is not there.
    pub(crate) async fn cancel(&self, document_id: &str) -> Result<bool, Error> {
        let query = || sqlx::query("DELETE FROM queue WHERE document = $1 AND settings LIKE '{%'").bind(document_id);
        Ok(self.patiently(|| query().execute(self.pool())).await?.rows_affected() > 0)
    }

    /// The oldest first. Those that need checks of a server's own are left out unless it `has_own_checks`.
    pub(crate) async fn submissions(&self, limit: usize, has_own_checks: bool) -> Result<Vec<Submission>, Error> {
        let sql = r#"SELECT document, settings, created_at FROM queue WHERE settings LIKE '{%'
            AND ($2 = 1 OR settings NOT LIKE '%"own_checks":true}') ORDER BY created_at, document LIMIT $1"#;
        self.patiently(|| async {
            let query = sqlx::query_as(sql).bind(limit as i64).bind(i64::from(has_own_checks));
            let rows: Vec<(_, String, _)> = query.fetch_all(self.pool()).await?;
            let submission = |(document_id, order, created_at): (_, String, _)| {
                Ok(Submission { document_id, order: from_json(&order)?, created_at })
            };
            rows.into_iter().map(submission).collect()
        })
        .await
    }

    pub(crate) async fn count_submissions(&self) -> Result<i64, Error> {
        let query = || sqlx::query_scalar("SELECT count(*) FROM queue WHERE settings LIKE '{%'");
        self.patiently(|| query().fetch_one(self.pool())).await
    }

    /// Whether the document waits for a call, in a server or in a batch run.
    pub(crate) async fn is_queued(&self, document_id: &str) -> Result<bool, Error> {
        let query = || sqlx::query("SELECT 1 FROM queue WHERE document = $1").bind(document_id);
        Ok(self.patiently(|| query().fetch_optional(self.pool())).await?.is_some())
    }

    pub(crate) async fn is_submitted(&self, document_id: &str) -> Result<bool, Error> {
        let query = || sqlx::query("SELECT 1 FROM queue WHERE document = $1 AND settings LIKE '{%'").bind(document_id);
        Ok(self.patiently(|| query().fetch_optional(self.pool())).await?.is_some())
    }

    /// A later submission of the same document stays.
    pub(crate) async fn withdraw(&self, submission: &Submission) -> Result<(), Error> {
        let sql = "DELETE FROM queue WHERE document = $1 AND created_at = $2";
        let query = || sqlx::query(sql).bind(&submission.document_id).bind(submission.created_at);
        self.patiently(|| query().execute(self.pool())).await.map(drop)
    }
}
