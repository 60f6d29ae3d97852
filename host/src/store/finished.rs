//! Writes a document's outcome: its row, its details and its findings.

use std::collections::{BTreeMap, HashSet};

use sqlx::AnyConnection;
use validator_core::wire::{Confidence, Finding};

use super::{
    Attempt, Decided, Likeness, Outcome, Saved, Status, decisions, keys, name_of, now, originals, remarks, storable,
    to_json,
};
use crate::record::{UniqueKey, any_row};

/// A row of `documents`, with its details and findings.
#[derive(Debug, Clone)]
pub(crate) struct Finished {
    pub outcome: Outcome,
    pub path: String,
    pub origin: String,
    pub likeness: Likeness,
    pub job: String,
    pub question: String,
    pub spec_version: String,
    pub model: String,
    pub locale: Option<String>,
    pub min_confidence: Option<Confidence>,
    pub country: Option<String>,
    pub corrections: u32,
    pub max_retries: u32,
    /// Only an accepted document gets to hold it.
    pub unique_key: Option<UniqueKey>,
    /// It keeps any key that it has, because a person vouched for that.
    pub keeps_key: bool,
    pub own_checks: bool,
    /// The change to its attachments that led to this outcome.
    pub amendment: Option<Decided>,
    pub digest: String,
    pub text: String,
    pub input: Option<String>,
    /// The base64 of each PDF and image that `input` names, by its content.
    pub originals: BTreeMap<String, String>,
    /// The version that this replaces, or 0.
    pub replaces: i64,
    /// The export cursor to keep, where status and record are as before.
    pub sequence: Option<i64>,
}

pub(super) async fn put(connection: &mut AnyConnection, row: &Finished, sequence: i64) -> sqlx::Result<Saved> {
    let Outcome { document_id, record, grounding, .. } = &row.outcome;
    if let Some(key) = &row.unique_key
        && let Some(path) = keys::holder(connection, key, document_id, &row.likeness).await?
    {
        return Ok(Saved::Duplicate(path));
    }
    if !put_document(connection, row, sequence).await? {
        return Ok(Saved::Stale);
    }
    if let Some(amendment) = &row.amendment {
        decisions::note(connection, (document_id, row.replaces), amendment, None).await?;
    }
    put_details(connection, row).await?;
    originals::put(connection, row).await?;
    put_findings(connection, row).await?;
    remarks::put(connection, document_id, record, grounding, remarks::By::Model).await?;
    Ok(Saved::Done)
}

async fn put_document(connection: &mut AnyConnection, row: &Finished, sequence: i64) -> sqlx::Result<bool> {
    let sql = "INSERT INTO documents (id, path, origin, content, job, question, spec_name, spec_version, model, locale,
            country, verified_against, status, loop_status, reason, decided, attempts, corrections, max_retries,
            input_tokens, output_tokens, cache_creation_input_tokens, cache_read_input_tokens, unique_key, digest,
            version, sequence, published, created_at, updated_at, legal_forms, own_checks, wording, min_confidence)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $13, $14, 0, $15, $16, $17, $18, $19, $20, $21,
            $22, $23, $24, $25, $26, $27, $27, $28, $29, $30, $32)
        ON CONFLICT (id) DO UPDATE SET path = $2, origin = $3, job = $5, question = $6, spec_version = $8, model = $9,
            locale = $10, country = $11, verified_against = $12, status = $13, loop_status = $13, reason = $14,
            decided = 0, attempts = $15, corrections = $16, max_retries = $17, input_tokens = $18, output_tokens = $19,
            cache_creation_input_tokens = $20, cache_read_input_tokens = $21, digest = $23,
            version = $24, sequence = $25, published = documents.published | $26, updated_at = $27,
            own_checks = $29, wording = $30, unique_key = CASE WHEN $31 = 1 THEN documents.unique_key ELSE $22 END,
            legal_forms = CASE WHEN $31 = 1 THEN documents.legal_forms ELSE $28 END,
            min_confidence = $32, has_old_job = 0
        WHERE documents.version + 1 = $24";
    let Outcome { usage, status, .. } = row.outcome;
    let key = row.unique_key.as_ref().filter(|_| status == Status::Accepted);
    let query = sqlx::query(sql)
        .bind(&row.outcome.document_id)
        .bind(storable(&row.path))
        .bind(&row.origin)
        .bind(&row.likeness.content)
        .bind(&row.job)
        .bind(&row.question)
        .bind(&row.likeness.spec_name)
        .bind(&row.spec_version)
        .bind(&row.model)
        .bind(&row.locale)
        .bind(&row.country)
        .bind(name_of(&row.outcome.verified_against))
        .bind(name_of(&status))
        .bind(&row.outcome.reason)
        .bind(i64::from(row.outcome.attempts))
        .bind(i64::from(row.corrections))
        .bind(i64::from(row.max_retries))
        .bind(usage.input_tokens.cast_signed())
        .bind(usage.output_tokens.cast_signed())
        .bind(usage.cache_creation_input_tokens.cast_signed())
        .bind(usage.cache_read_input_tokens.cast_signed())
        .bind(key.map(|key| &key.hash))
        .bind(&row.digest)
        .bind(row.replaces + 1)
        .bind(row.sequence.unwrap_or(sequence))
        .bind(i64::from(status == Status::Accepted))
        .bind(now())
        .bind(key.map_or(0, |key| key.legal_forms))
        .bind(i64::from(row.own_checks))
        .bind(&row.likeness.wording)
        .bind(i64::from(row.keeps_key))
        .bind(row.min_confidence.map(|least| least.to_string()));
    Ok(query.execute(connection).await?.rows_affected() == 1)
}

async fn put_details(connection: &mut AnyConnection, row: &Finished) -> sqlx::Result<()> {
    let sql = "INSERT INTO details VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (document) DO UPDATE
        SET message = $2, record = $3, findings = $4, grounding = $5, history = $6, text = $7, input = $8";
    let outcome = &row.outcome;
    let query = sqlx::query(sql)
        .bind(&outcome.document_id)
        .bind(outcome.message.as_deref().map(storable))
        .bind(to_json(&outcome.record))
        .bind(to_json(&outcome.findings))
        .bind(to_json(&outcome.grounding))
        .bind(to_json(&outcome.history))
        .bind(storable(&row.text))
        .bind(&row.input);
    query.execute(connection).await.map(drop)
}

async fn put_findings(connection: &mut AnyConnection, row: &Finished) -> sqlx::Result<()> {
    let Outcome { document_id, history, .. } = &row.outcome;
    if row.replaces > 0 {
        sqlx::query("DELETE FROM findings WHERE document = $1").bind(document_id).execute(&mut *connection).await?;
    }
    let mut seen = super::counts::Seen::default();
    for (index, attempt) in history.iter().enumerate() {
        let next = history[index + 1..].iter().find(|later| later.was_judged()).map(kinds);
        for finding in &attempt.findings {
            let field = counted_field(&finding.field);
            let firsts = seen.firsts(finding, field.clone());
            // Doubts are counted by document, and a long table may have hundreds.
            if finding.is_doubt() && firsts == 0 {
                continue;
            }
            let query =
                sqlx::query("INSERT INTO findings VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)")
                    .bind(document_id)
                    .bind(index as i64)
                    .bind(name_of(&finding.code))
                    .bind(indexable(&finding.rule))
                    .bind(field)
                    .bind(name_of(&finding.severity))
                    .bind(i64::from(finding.retryable))
                    .bind(next.as_ref().map(|kinds| i64::from(!kinds.contains(&kind(finding)))))
                    .bind(&row.likeness.spec_name)
                    .bind(&row.spec_version)
                    .bind(&row.locale)
                    .bind(&row.country)
                    .bind(firsts);
            query.execute(&mut *connection).await?;
        }
    }
    Ok(())
}

fn kind(finding: &Finding) -> (&str, &str) {
    (&finding.rule, &finding.field)
}

fn kinds(attempt: &Attempt) -> HashSet<(&str, &str)> {
    attempt.findings.iter().map(kind).collect()
}

/// A finding's field as the table `findings` has it.
pub(crate) fn counted_field(pointer: &str) -> String {
    indexable(&any_row(pointer))
}

/// PostgreSQL limits the size of an index's entry.
pub(crate) fn indexable(text: &str) -> String {
    storable(text).chars().take(200).collect()
}
