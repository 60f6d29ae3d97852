//! Documents of one spec that have the same content, or only the same text, and what a decision on one means for the others.

use std::fmt;

use serde_json::Value;
use sqlx::AnyConnection;
use validator_core::wire::{Code, Finding};

use super::{Action, Entry, Error, Status, Store, from_json, from_name, now, storable, write::reserve_sequence};

/// A new file is compared with no more of them than this, however many copies there are.
const COMPARED: i64 = 8;

/// What documents are found to be alike by.
#[derive(Debug, Clone)]
pub(crate) struct Likeness {
    pub spec_name: String,
    pub content: String,
    /// See [`crate::fingerprint::wording`].
    pub wording: String,
}

/// A document with the same content.
#[derive(Debug, Clone)]
pub(crate) struct Twin {
    pub id: String,
    pub origin: String,
    pub has_key: bool,
    /// A person has corrected, approved or rejected it, now or earlier.
    pub was_ruled_on: bool,
}

/// Another document with the same unique key, content or text.
#[derive(Debug, Clone, serde::Serialize, schemars::JsonSchema)]
pub struct Related {
    pub id: String,
    pub path: String,
    pub status: Status,
}

/// A person's last ruling on another document with the same text.
#[derive(Debug)]
pub(crate) struct RulingElsewhere {
    pub path: String,
    pub action: Action,
    pub by: String,
    pub record: Value,
}

impl fmt::Display for RulingElsewhere {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}, which has the same text", self.by, self.action.in_the_past(), self.path)
    }
}

impl Store {
    /// The one at `origin` first, then any that holds a key, then those that people ruled on, then the oldest.
    pub(crate) async fn twins(&self, spec_name: &str, content: &str, origin: &str) -> Result<Vec<Twin>, Error> {
        let sql = "SELECT id, origin, CAST(CASE WHEN unique_key IS NULL THEN 0 ELSE 1 END AS BIGINT) AS keys,
                (SELECT count(*) FROM decisions
                    WHERE document = documents.id AND action IN ('correct', 'approve', 'reject')) AS rulings
            FROM documents WHERE content = $1 AND spec_name || '' = $2
            ORDER BY origin = $3 DESC, keys DESC, rulings DESC, created_at, id LIMIT $4";
        let query = || sqlx::query_as(sql).bind(content).bind(spec_name).bind(origin).bind(COMPARED);
        let ask = || self.database.on_busiest(async |connection| query().fetch_all(connection).await);
        let twin = |(id, origin, keys, rulings): (_, _, i64, i64)| Twin {
            id,
            origin,
            has_key: keys > 0,
            was_ruled_on: rulings > 0,
        };
        Ok(self.patiently(ask).await?.into_iter().map(twin).collect())
    }

    /// Leaves out a document that holds a key, of which this one is simply a duplicate, and one that was itself
    /// turned down as a duplicate.
    pub(crate) async fn rulings_elsewhere(&self, id: &str, likeness: &Likeness) -> Result<Vec<RulingElsewhere>, Error> {
        let sql = "SELECT path, action, decided_by, decisions.record, findings FROM documents
            JOIN details ON details.document = id JOIN decisions ON decisions.document = id AND decisions.version = (
                SELECT max(version) FROM decisions WHERE document = id AND action IN ('correct', 'approve', 'reject'))
            WHERE (content = $1 OR wording = $2) AND spec_name || '' = $3 AND id <> $4 AND unique_key IS NULL
            ORDER BY decided_at DESC LIMIT $5";
        self.patiently(|| async {
            let query = sqlx::query_as(sql).bind(&likeness.content).bind(&likeness.wording).bind(&likeness.spec_name);
            let rows: Vec<(_, String, _, String, String)> =
                query.bind(id).bind(COMPARED).fetch_all(self.pool()).await?;
            let mut rulings = Vec::new();
            for (path, action, by, record, findings) in rows {
                if !is_duplicate(&findings)? {
                    rulings.push(RulingElsewhere {
                        path,
                        action: from_name(&action)?,
                        by,
                        record: from_json(&record)?,
                    });
                }
            }
            Ok(rulings)
        })
        .await
    }

    /// `key` is the hash of the entry's own unique key, whether it holds that or not.
    pub(crate) async fn related(&self, entry: &Entry, key: Option<&str>) -> Result<Vec<Related>, Error> {
        let sql = "SELECT id, path, status FROM documents WHERE (unique_key = $1 OR content = $2 OR wording = $3)
            AND spec_name || '' = $4 AND id <> $5 ORDER BY unique_key IS NULL, created_at LIMIT $6";
        let wording = Some(&entry.wording).filter(|wording| !wording.is_empty());
        self.patiently(|| async {
            let query = sqlx::query_as(sql).bind(key).bind(&entry.content).bind(wording).bind(&entry.spec_name);
            let rows = query.bind(&entry.outcome.document_id).bind(COMPARED).fetch_all(self.pool()).await?;
            let related = |(id, path, status): (_, _, String)| Ok(Related { id, path, status: from_name(&status)? });
            rows.into_iter().map(related).collect()
        })
        .await
    }

    /// The id of a document that has this content or text, if there is one.
    pub(crate) async fn alike(
        &self,
        Likeness { spec_name, content, wording }: &Likeness,
    ) -> Result<Option<String>, Error> {
        let sql = "SELECT id FROM documents WHERE (content = $1 OR wording = $2) AND spec_name || '' = $3 LIMIT 1";
        let query = || sqlx::query_scalar(sql).bind(content).bind(wording).bind(spec_name);
        self.patiently(|| query().fetch_optional(self.pool())).await
    }
}

/// Whether these stored findings call their document a duplicate.
pub(super) fn is_duplicate(findings: &str) -> sqlx::Result<bool> {
    Ok(from_json::<Vec<Finding>>(findings)?.iter().any(|finding| finding.code == Code::DuplicateKey))
}

/// Tells the undecided documents with the same text of a ruling. Accepted ones go to review, unless they have the very
/// record that the person accepted. Nothing is decided for them: a copy may have been rejected just for being one.
pub(super) async fn reopen(
    connection: &mut AnyConnection,
    likeness: &Likeness,
    ruling: &RulingElsewhere,
) -> sqlx::Result<()> {
    let sql = "SELECT id, status, record FROM documents JOIN details ON document = id
        WHERE (content = $1 OR wording = $2) AND spec_name || '' = $3 AND status || '' IN ('accepted', 'review')
            AND NOT EXISTS (SELECT 1 FROM decisions WHERE document = id AND action IN ('correct', 'approve', 'reject'))";
    let query = sqlx::query_as(sql).bind(&likeness.content).bind(&likeness.wording).bind(&likeness.spec_name);
    let undecided: Vec<(String, String, String)> = query.fetch_all(&mut *connection).await?;
    for (id, status, record) in undecided {
        if status == "accepted" && ruling.action != Action::Reject && from_json::<Value>(&record)? == ruling.record {
            continue;
        }
        let sequence = reserve_sequence(connection, 1).await?;
        let sql = "UPDATE documents SET status = 'review', reason = 'decided_before', unique_key = NULL, digest = '',
            version = version + 1, sequence = $2, updated_at = $3 WHERE id = $1";
        sqlx::query(sql).bind(&id).bind(sequence).bind(now()).execute(&mut *connection).await?;
        let query = sqlx::query("UPDATE details SET message = $2 WHERE document = $1").bind(&id);
        query.bind(storable(&format!("{ruling}."))).execute(&mut *connection).await?;
    }
    Ok(())
}
