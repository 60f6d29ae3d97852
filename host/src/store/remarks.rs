//! The findings of code reviews, as they come and go with the records that hold them.

use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe, Row, any::AnyRow};
use validator_core::wire::Groundings;

use super::answers::{Listed, Query, Verdict};
use super::{Error, Outcome, Store, from_json, from_name, indexable, now, storable};
use crate::record::remark;

const TEXT: &str = "SELECT text FROM details WHERE document = $1";

/// Who wrote a record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum By {
    Model,
    Person,
}

/// What shows two rows of `remarks` to be one finding.
struct Made {
    id: String,
    file: String,
    line: i64,
    pattern: String,
    message: String,
}

/// Notes the findings of a record, if it is a review, whose details are already written. Those that it no longer
/// has can still be answered, but are not listed.
pub(super) async fn put(
    connection: &mut AnyConnection,
    document_id: &str,
    record: &Value,
    grounding: &Groundings,
    by: By,
) -> sqlx::Result<()> {
    if !record["findings"].is_array() {
        return Ok(());
    }
    let before = retire(connection, document_id).await?;
    let present = found_in(connection, document_id, record, grounding).await?;
    for Made { id, file, line, pattern, message } in &present {
        let sql = "INSERT INTO remarks (id, document, pattern, file, line, message, seen_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id, document)
            DO UPDATE SET line = $5, message = $6, seen_at = $7, is_present = 1, successor = NULL";
        let query = sqlx::query(sql).bind(id).bind(document_id).bind(pattern).bind(file).bind(line).bind(message);
        query.bind(now()).execute(&mut *connection).await?;
    }
    if by == By::Person {
        let likenesses: [fn(&Made, &Made) -> bool; 3] = [
            |old, new| old.message == new.message,
            |old, new| (&old.file, old.line) == (&new.file, new.line),
            |old, new| (&old.file, &old.pattern) == (&new.file, &new.pattern),
        ];
        let (mut gone, mut new) = (only_in(&before, &present), only_in(&present, &before));
        for is_like in likenesses {
            hand_on(connection, document_id, &mut gone, &mut new, is_like).await?;
        }
    }
    Ok(())
}

/// For a store whose rows do not yet say which findings are present, or what corrections made of them.
pub(super) async fn rederive(connection: &mut AnyConnection) -> sqlx::Result<()> {
    let sql = "SELECT id, decided FROM documents WHERE id IN (SELECT document FROM remarks)";
    for (id, decided) in sqlx::query_as::<_, (String, i64)>(sql).fetch_all(&mut *connection).await? {
        let query = sqlx::query_as("SELECT record, grounding FROM details WHERE document = $1").bind(&id);
        let (record, grounding): (String, String) = query.fetch_one(&mut *connection).await?;
        let present = found_in(connection, &id, &from_json(&record)?, &from_json(&grounding)?).await?;
        let before = retire(connection, &id).await?;
        for kept in &present {
            let query = sqlx::query("UPDATE remarks SET is_present = 1 WHERE document = $1 AND id = $2");
            query.bind(&id).bind(&kept.id).execute(&mut *connection).await?;
        }
        if decided == 1 {
            let (mut gone, mut new) = (only_in(&before, &present), present.iter().collect());
            hand_on(connection, &id, &mut gone, &mut new, |old, new| old.message == new.message).await?;
        }
    }
    Ok(())
}

/// Marks all of a document's findings as gone, and gives those that were present.
async fn retire(connection: &mut AnyConnection, document_id: &str) -> sqlx::Result<Vec<Made>> {
    let sql = "UPDATE remarks SET is_present = 0 WHERE document = $1 AND is_present = 1
        RETURNING id, file, line, pattern, message";
    let rows = sqlx::query_as(sql).bind(document_id).fetch_all(connection).await?.into_iter();
    Ok(rows.map(|(id, file, line, pattern, message)| Made { id, file, line, pattern, message }).collect())
}

async fn found_in(
    connection: &mut AnyConnection,
    document_id: &str,
    record: &Value,
    grounding: &Groundings,
) -> sqlx::Result<Vec<Made>> {
    if !remark::is_review(record) {
        return Ok(Vec::new());
    }
    let diff: String = sqlx::query_scalar(TEXT).bind(document_id).fetch_one(connection).await?;
    let (ids, files) = remark::identify(record, grounding, &diff);
    let made = ids.into_iter().zip(files).zip(remark::all(record)).map(|((id, file), found)| Made {
        id,
        file: storable(&file),
        line: found.line.into(),
        pattern: indexable(found.pattern),
        message: storable(found.message),
    });
    Ok(made.collect())
}

fn only_in<'a>(these: &'a [Made], others: &[Made]) -> Vec<&'a Made> {
    these.iter().filter(|made| others.iter().all(|other| other.id != made.id)).collect()
}

/// A finding whose line or pattern a person corrects gets a new id. It is still one finding, with one answer.
/// Takes the pairs that are alike out of both lists.
async fn hand_on(
    connection: &mut AnyConnection,
    document_id: &str,
    gone: &mut Vec<&Made>,
    new: &mut Vec<&Made>,
    is_like: fn(&Made, &Made) -> bool,
) -> sqlx::Result<()> {
    for old in std::mem::take(gone) {
        let Some(heir) = new.iter().position(|new| is_like(old, new)).map(|at| new.remove(at)) else {
            gone.push(old);
            continue;
        };
        let sql = "UPDATE remarks SET successor = $3 WHERE document = $1 AND (id = $2 OR successor = $2)";
        sqlx::query(sql).bind(document_id).bind(&old.id).bind(&heir.id).execute(&mut *connection).await?;
        let sql = "INSERT INTO feedback
            SELECT $2, document, $3, verdict, given_by, reason, given_at, earlier FROM feedback WHERE remark = $1
            ON CONFLICT DO NOTHING";
        sqlx::query(sql).bind(&old.id).bind(&heir.id).bind(&heir.pattern).execute(&mut *connection).await?;
    }
    Ok(())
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

    pub(crate) async fn list_remarks(&self, wanted: &Query) -> Result<Vec<Listed>, Error> {
        // Without a document, an id that several diffs share is listed under the latest.
        let sql = format!(
            "SELECT remarks.*, path, verdict, given_by, feedback.reason, earlier FROM remarks
            JOIN documents ON documents.id = remarks.document LEFT JOIN feedback ON remark = remarks.id
            WHERE remarks.id > $1 AND is_present = 1 AND {} AND {} ORDER BY remarks.id LIMIT $3",
            if wanted.open { "verdict IS NULL" } else { "1 = 1" },
            if wanted.document_id.is_some() {
                "remarks.document = $2"
            } else {
                "$2 = '' AND remarks.document = (SELECT document FROM remarks AS same
                    JOIN documents AS diff ON diff.id = same.document AND diff.status <> 'rejected'
                    WHERE same.id = remarks.id AND same.is_present = 1 ORDER BY seen_at DESC, document LIMIT 1)"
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
        earlier: row.try_get::<Option<&str>, _>("earlier")?.map(from_json).transpose()?.unwrap_or_default(),
    })
}
