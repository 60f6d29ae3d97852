//! Writes what a run learns. Changes that arrive together share a transaction.

use std::{collections::HashSet, sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, Connection};
use tokio::sync::{mpsc, oneshot};
use validator_core::wire::Finding;

use super::{
    Attempt, Database, Decided, Error, Likeness, Outcome, Status, Store, Upkeep, claims::Claims, decisions, keys,
    name_of, now, remarks, standing, storable, to_json,
};
use crate::{
    claude::Reply,
    record::{UniqueKey, any_row},
};

const LARGEST_GROUP: usize = 256;
/// How long a change waits for others to share its commit: nothing, beside a call.
const LINGER: Duration = Duration::from_millis(10);

/// A reply, with what it answered.
#[derive(Debug, Clone)]
pub(crate) struct Call {
    pub key: CallKey,
    pub reply: Reply,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct CallKey {
    pub job: String,
    pub attempt: usize,
    pub part: usize,
    pub content: String,
    pub origin: String,
    pub ask: Ask,
}

/// What a request added to its job. It is kept as sent, because signed thinking binds the history before it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ask {
    pub max_tokens: u32,
    pub feedback: Option<String>,
    /// The attempt that the feedback is about.
    pub answers: Option<usize>,
    /// Sent as a new request, not as the next turn.
    pub fresh: bool,
    /// The PDF itself joined the history with this correction, or with one before it.
    pub with_original: bool,
}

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
    /// The version that this replaces, or 0.
    pub replaces: i64,
    /// The export cursor to keep, where status and record are as before.
    pub sequence: Option<i64>,
}

#[derive(Debug)]
pub(crate) struct Queued {
    pub document_id: String,
    pub settings: String,
    pub content: String,
    pub origin: String,
    pub input: String,
}

/// What one document adds to the store at once.
#[derive(Debug, Default)]
pub(crate) struct Change {
    pub calls: Vec<Call>,
    pub finished: Option<Arc<Finished>>,
    pub upkeep: Option<Upkeep>,
    pub enqueue: Option<Queued>,
    /// The id of a document that no longer waits.
    pub dequeue: Option<String>,
    pub foothold: Option<Foothold>,
}

/// What the store was seen to hold of a document: a row under this id, or a reply of this job. If it holds neither
/// any more, the document has been purged, and nothing of it may come back.
#[derive(Debug, Clone)]
pub(crate) struct Foothold {
    pub document_id: String,
    pub job: String,
}

impl Change {
    pub fn is_empty(&self) -> bool {
        let Self { calls, finished, upkeep, enqueue, dequeue, .. } = self;
        calls.is_empty() && finished.is_none() && upkeep.is_none() && enqueue.is_none() && dequeue.is_none()
    }
}

/// New replies are kept, unless their document has been purged.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Saved {
    Done,
    /// Another worker or a person wrote first: read again.
    Stale,
    Purged,
    /// The outcome was not written, because the document at this path holds its unique key.
    Duplicate(String),
}

type Waiting = (Change, oneshot::Sender<Result<Saved, Error>>);

#[derive(Clone)]
pub(super) struct Writer(mpsc::UnboundedSender<Waiting>);

impl Writer {
    /// The task ends with the last handle.
    pub fn start(database: Database, claims: Arc<Claims>) -> Self {
        let (sender, mut receiver) = mpsc::unbounded_channel::<Waiting>();
        tokio::spawn(async move {
            let mut group = Vec::new();
            while receiver.recv_many(&mut group, LARGEST_GROUP).await > 0 {
                let half_of_those_in_flight = async {
                    while group.len() < claims.count() / 2 && receiver.recv_many(&mut group, LARGEST_GROUP).await > 0 {}
                };
                let _ = tokio::time::timeout(LINGER, half_of_those_in_flight).await;
                let write = || database.on_busiest(async |connection| commit(connection, &group).await);
                let results = database.patiently(write).await;
                for (index, (change, caller)) in group.drain(..).enumerate() {
                    // The caller takes its outcome back without a copy once this share of it is gone.
                    drop(change);
                    let _ = caller.send(results.as_ref().map(|saved| saved[index].clone()).map_err(Error::clone));
                }
            }
        });
        Self(sender)
    }
}

impl Store {
    /// Returns once the change is committed.
    pub(crate) async fn save(&self, change: Change) -> Result<Saved, Error> {
        let (sender, result) = oneshot::channel();
        let _ = self.writer.0.send((change, sender));
        result.await.unwrap_or_else(|_| Err(self.database.location.error("is closed".to_owned())))
    }

    /// Drops the note that a file was unreadable.
    pub(crate) async fn forget_unreadable(&self, document_id: &str) -> Result<(), Error> {
        let query = || sqlx::query("DELETE FROM documents WHERE id = $1 AND reason = 'unreadable'").bind(document_id);
        self.patiently(|| query().execute(self.pool())).await.map(drop)
    }
}

async fn commit(connection: &mut AnyConnection, group: &[Waiting]) -> sqlx::Result<Vec<Saved>> {
    let mut transaction = connection.begin().await?;
    let mut sequence = reserve_sequence(&mut transaction, group.len()).await?;
    let mut results = Vec::with_capacity(group.len());
    for (change, _) in group {
        results.push(apply(&mut transaction, change, sequence).await?);
        sequence += 1;
    }
    transaction.commit().await?;
    Ok(results)
}

/// The first of `count` new cursor values. Other writers wait from here until the commit.
pub(super) async fn reserve_sequence(connection: &mut AnyConnection, count: usize) -> sqlx::Result<i64> {
    let sql = "UPDATE export_cursor SET sequence = sequence + $1 RETURNING sequence - $1 + 1";
    sqlx::query_scalar(sql).bind(count as i64).fetch_one(connection).await
}

async fn apply(connection: &mut AnyConnection, change: &Change, sequence: i64) -> sqlx::Result<Saved> {
    if let Some(Foothold { document_id, job }) = &change.foothold {
        let sql = "SELECT 1 FROM documents WHERE id = $1 UNION ALL SELECT 1 FROM queue WHERE document = $1
            UNION ALL SELECT 1 FROM calls WHERE job = $2 LIMIT 1";
        if sqlx::query(sql).bind(document_id).bind(job).fetch_optional(&mut *connection).await?.is_none() {
            return Ok(Saved::Purged);
        }
    }
    let mut all_new = true;
    for call in &change.calls {
        all_new &= insert_call(connection, call).await?;
    }
    if !all_new {
        return Ok(Saved::Stale);
    }
    if let Some(upkeep) = &change.upkeep
        && !standing::keep_up(connection, upkeep, sequence).await?
    {
        return Ok(Saved::Stale);
    }
    if let Some(finished) = &change.finished {
        let Outcome { document_id, record, grounding, .. } = &finished.outcome;
        if let Some(key) = &finished.unique_key
            && let Some(path) = keys::holder(connection, key, document_id, &finished.likeness).await?
        {
            return Ok(Saved::Duplicate(path));
        }
        if !put_document(connection, finished, sequence).await? {
            return Ok(Saved::Stale);
        }
        if let Some(amendment) = &finished.amendment {
            decisions::note(connection, (document_id, finished.replaces), amendment, None).await?;
        }
        put_details(connection, finished).await?;
        put_findings(connection, finished).await?;
        remarks::put(connection, document_id, record, grounding, remarks::By::Model).await?;
    }
    if let Some(Queued { document_id, settings, content, origin, input }) = &change.enqueue {
        let sql = "INSERT INTO queue VALUES ($1, $2, $3, $4, $5, $6)
            ON CONFLICT (document) DO UPDATE SET settings = excluded.settings, input = excluded.input
            WHERE queue.settings <> excluded.settings OR queue.input <> excluded.input";
        let query = sqlx::query(sql).bind(document_id).bind(settings).bind(content).bind(origin).bind(input);
        query.bind(now()).execute(&mut *connection).await?;
    }
    if let Some(document_id) = &change.dequeue {
        sqlx::query("DELETE FROM queue WHERE document = $1").bind(document_id).execute(connection).await?;
    }
    Ok(Saved::Done)
}

async fn insert_call(connection: &mut AnyConnection, Call { key, reply }: &Call) -> sqlx::Result<bool> {
    let query = sqlx::query("INSERT INTO calls VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING")
        .bind(&key.job)
        .bind(key.attempt as i64)
        .bind(key.part as i64)
        .bind(&key.content)
        .bind(&key.origin)
        .bind(to_json(&key.ask))
        .bind(to_json(reply))
        .bind(now());
    Ok(query.execute(connection).await?.rows_affected() == 1)
}

async fn put_document(connection: &mut AnyConnection, row: &Finished, sequence: i64) -> sqlx::Result<bool> {
    let sql = "INSERT INTO documents (id, path, origin, content, job, question, spec_name, spec_version, model, locale,
            country, verified_against, status, loop_status, reason, decided, attempts, corrections, max_retries,
            input_tokens, output_tokens, cache_creation_input_tokens, cache_read_input_tokens, unique_key, digest,
            version, sequence, published, created_at, updated_at, legal_forms, own_checks, wording)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $13, $14, 0, $15, $16, $17, $18, $19, $20, $21,
            $22, $23, $24, $25, $26, $27, $27, $28, $29, $30)
        ON CONFLICT (id) DO UPDATE SET path = $2, origin = $3, job = $5, question = $6, spec_version = $8, model = $9,
            locale = $10, country = $11, verified_against = $12, status = $13, loop_status = $13, reason = $14,
            decided = 0, attempts = $15, corrections = $16, max_retries = $17, input_tokens = $18, output_tokens = $19,
            cache_creation_input_tokens = $20, cache_read_input_tokens = $21, digest = $23,
            version = $24, sequence = $25, published = documents.published | $26, updated_at = $27,
            own_checks = $29, wording = $30, unique_key = CASE WHEN $31 = 1 THEN documents.unique_key ELSE $22 END,
            legal_forms = CASE WHEN $31 = 1 THEN documents.legal_forms ELSE $28 END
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
        .bind(i64::from(row.keeps_key));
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
        let next = history[index + 1..].iter().find(|later| later.result == "record").map(kinds);
        for finding in &attempt.findings {
            let field = counted_field(&finding.field);
            let query =
                sqlx::query("INSERT INTO findings VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)")
                    .bind(document_id)
                    .bind(index as i64)
                    .bind(name_of(&finding.code))
                    .bind(indexable(&finding.rule))
                    .bind(field.clone())
                    .bind(name_of(&finding.severity))
                    .bind(i64::from(finding.retryable))
                    .bind(next.as_ref().map(|kinds| i64::from(!kinds.contains(&kind(finding)))))
                    .bind(&row.likeness.spec_name)
                    .bind(&row.spec_version)
                    .bind(&row.locale)
                    .bind(&row.country)
                    .bind(seen.firsts(finding, field));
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
