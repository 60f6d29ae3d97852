//! Writes what a run learns. Changes that arrive together share a transaction.

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, Connection};
use tokio::sync::{mpsc, oneshot};

use super::{Database, Error, Finished, Store, Upkeep, claims::Claims, finished, now, standing, to_json};
use crate::claude::Reply;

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
    /// What a blind reading adds to the first request.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    /// That of a blind reading, where it is not the job's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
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
    if let Some(row) = &change.finished
        && let refused @ (Saved::Stale | Saved::Duplicate(_)) = finished::put(connection, row, sequence).await?
    {
        return Ok(refused);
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
