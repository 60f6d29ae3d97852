//! The findings of code reviews, and what people said of them.

use std::collections::HashMap;

use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Row, any::AnyRow};
use validator_core::wire::Groundings;

use super::{Error, Outcome, Store, from_name, indexable, name_of, now, storable};
use crate::feedback::{Feedback, Listed, Query, Verdict, remark};

const TEXT: &str = "SELECT text FROM details WHERE document = $1";
/// How many rows one statement names. Both databases limit its placeholders.
const CHUNK: usize = 500;

/// Notes the findings of a record, if it is a review, whose details are already written.
pub(super) async fn put(
    connection: &mut AnyConnection,
    document_id: &str,
    record: &Value,
    grounding: &Groundings,
) -> sqlx::Result<()> {
    if !remark::is_review(record) {
        return Ok(());
    }
    let diff: String = sqlx::query_scalar(TEXT).bind(document_id).fetch_one(&mut *connection).await?;
    let (ids, files) = remark::identify(record, grounding, &diff);
    for ((id, file), found) in ids.iter().zip(&files).zip(remark::all(record)) {
        let sql = "INSERT INTO remarks VALUES ($1, $2, $3, $4, $5, $6, $7)
            ON CONFLICT (id, document) DO UPDATE SET line = $5, message = $6, seen_at = $7";
        let query = sqlx::query(sql).bind(id).bind(document_id).bind(indexable(found.pattern));
        let query = query.bind(storable(file)).bind(i64::from(found.line)).bind(storable(found.message));
        query.bind(now()).execute(&mut *connection).await?;
    }
    Ok(())
}

/// `($1, $2), ($3, $4)` for two rows of two columns.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| Vec::from_iter((1..=columns).map(|column| format!("${}", row * columns + column))).join(", ");
    format!("({})", Vec::from_iter((0..rows).map(row)).join("), ("))
}

impl Store {
    pub(super) async fn identify_remarks(&self, outcome: &Outcome) -> sqlx::Result<(Vec<String>, Vec<String>)> {
        if !remark::is_review(&outcome.record) {
            return Ok(Default::default());
        }
        let diff = sqlx::query_scalar(TEXT).bind(&outcome.document_id).fetch_optional(self.pool()).await?;
        Ok(diff
            .map_or_else(Default::default, |diff: String| remark::identify(&outcome.record, &outcome.grounding, &diff)))
    }

    /// For each known id, its pattern and the latest document that has it.
    pub(crate) async fn remarks(&self, ids: &[&str]) -> Result<HashMap<String, (String, Option<String>)>, Error> {
        let answered = "SELECT remark, pattern, document FROM feedback WHERE remark IN {ids}";
        let mut known = self.by_id(answered, ids).await?;
        let made = "SELECT id, pattern, document FROM remarks WHERE id IN {ids} ORDER BY seen_at";
        known.extend(self.by_id(made, ids).await?);
        Ok(known)
    }

    /// Those of the ids that are dismissed, with the reason.
    pub(crate) async fn dismissed(&self, ids: &[&str]) -> Result<HashMap<String, Option<String>>, Error> {
        let sql = "SELECT remark, verdict, reason FROM feedback WHERE remark IN {ids} AND verdict = 'dismissed'";
        Ok(self.by_id(sql, ids).await?.into_iter().map(|(id, (_, reason))| (id, reason)).collect())
    }

    async fn by_id(&self, sql: &str, ids: &[&str]) -> Result<HashMap<String, (String, Option<String>)>, Error> {
        let mut found = HashMap::new();
        for ids in ids.chunks(CHUNK) {
            let sql = sql.replace("{ids}", &placeholders(1, ids.len()));
            let query = || ids.iter().fold(sqlx::query_as(AssertSqlSafe(&*sql)), |query, id| query.bind(storable(id)));
            let rows: Vec<(String, _, _)> = self.patiently(|| query().fetch_all(self.pool())).await?;
            found.extend(rows.into_iter().map(|(id, first, second)| (id, (first, second))));
        }
        Ok(found)
    }

    /// Stores all or none. Each comes with its pattern and document, and no id comes twice.
    pub(crate) async fn put_feedback(&self, given: &[(&Feedback, &(String, Option<String>))]) -> Result<(), Error> {
        self.patiently(|| async {
            let mut transaction = self.pool().begin().await?;
            for given in given.chunks(CHUNK) {
                let sql = format!(
                    "INSERT INTO feedback VALUES {} ON CONFLICT (remark) DO UPDATE SET document = excluded.document,
                    verdict = excluded.verdict, given_by = excluded.given_by, reason = excluded.reason,
                    given_at = excluded.given_at",
                    placeholders(given.len(), 7)
                );
                let mut query = sqlx::query(AssertSqlSafe(sql));
                for (Feedback { id, verdict, by, reason, .. }, (pattern, document)) in given {
                    query = query.bind(id).bind(document).bind(pattern).bind(name_of(verdict));
                    query = query.bind(by.as_deref().map(storable)).bind(reason.as_deref().map(storable)).bind(now());
                }
                query.execute(&mut *transaction).await?;
            }
            transaction.commit().await
        })
        .await
    }

    /// Each pattern with its dismissed and accepted findings.
    pub(crate) async fn count_feedback(&self) -> Result<Vec<(String, i64, i64)>, Error> {
        let sql = "SELECT pattern, count(*) FILTER (WHERE verdict = 'dismissed'),
            count(*) FILTER (WHERE verdict = 'accepted') FROM feedback GROUP BY pattern";
        self.patiently(|| sqlx::query_as(sql).fetch_all(self.pool())).await
    }

    /// Why a pattern's findings were last dismissed, or else what they said.
    pub(crate) async fn dismissals(&self, pattern: &str) -> Result<Vec<String>, Error> {
        let sql = "SELECT coalesce(reason, (SELECT min(message) FROM remarks WHERE id = remark), '')
            FROM feedback WHERE pattern = $1 AND verdict = 'dismissed' ORDER BY given_at DESC LIMIT 50";
        self.patiently(|| sqlx::query_scalar(sql).bind(pattern).fetch_all(self.pool())).await
    }

    pub(crate) async fn list_remarks(&self, wanted: &Query) -> Result<Vec<Listed>, Error> {
        // Without a document, an id that several diffs share is listed under the latest.
        let sql = format!(
            "SELECT remarks.*, path, verdict, given_by, feedback.reason FROM remarks
            JOIN documents ON documents.id = remarks.document LEFT JOIN feedback ON remark = remarks.id
            WHERE remarks.id > $1 AND {} AND {} ORDER BY remarks.id LIMIT $3",
            if wanted.open { "verdict IS NULL" } else { "1 = 1" },
            if wanted.document_id.is_some() {
                "remarks.document = $2"
            } else {
                "$2 = '' AND remarks.document = (SELECT document FROM remarks AS same WHERE same.id = remarks.id
                    ORDER BY seen_at DESC, document LIMIT 1)"
            }
        );
        let text = |given: &Option<String>| storable(given.as_deref().unwrap_or_default());
        self.patiently(|| async {
            let query = sqlx::query(AssertSqlSafe(&*sql)).bind(text(&wanted.after)).bind(text(&wanted.document_id));
            query
                .bind(wanted.limit.map_or(i64::MAX, i64::from))
                .fetch_all(self.pool())
                .await?
                .iter()
                .map(listed)
                .collect()
        })
        .await
    }
}

fn listed(row: &AnyRow) -> sqlx::Result<Listed> {
    let verdict: Option<String> = row.try_get("verdict")?;
    Ok(Listed {
        id: row.try_get("id")?,
        document_id: row.try_get("document")?,
        path: row.try_get("path")?,
        file: row.try_get("file")?,
        line: row.try_get::<i64, _>("line")? as u32,
        detected_pattern: row.try_get("pattern")?,
        message: row.try_get("message")?,
        verdict: verdict.as_deref().map(from_name::<Verdict>).transpose()?,
        by: row.try_get("given_by")?,
        reason: row.try_get("reason")?,
    })
}
