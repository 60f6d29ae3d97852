//! Where replies, outcomes and people's decisions are kept: a SQLite file, or PostgreSQL for several hosts.
//!
//! The tables are described in `migrations/`. Every statement is written once, for both databases.

pub(crate) mod answers;
mod audits;
mod batches;
mod claims;
mod confirmed;
mod connect;
mod corrections;
pub(crate) mod counts;
mod decisions;
mod examples;
mod exported;
mod feedback;
mod finished;
mod keys;
mod location;
mod naming;
mod originals;
mod outcome;
mod purge;
mod read;
mod rederive;
mod remarks;
mod search;
mod standing;
mod submissions;
mod twins;
mod upgrade;
mod waiting;
mod write;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use sqlx::{AnyConnection, AnyPool, Connection};

pub(crate) use batches::{BatchedCall, OpenBatch};
pub(crate) use decisions::PersonsRecord;
pub use decisions::{Action, Decided, Decision, DecisionError, Revision, Ruling};
pub use exported::Exported;
pub(crate) use feedback::Subject;
pub(crate) use finished::{Finished, counted_field, indexable};
pub use naming::Named;
pub use outcome::{Attempt, Entry, Outcome, Status, VerifiedAgainst};
pub use purge::Purge;
pub(crate) use read::Known;
pub use read::Source;
pub use search::Search;
pub(crate) use standing::Upkeep;
pub(crate) use submissions::{Order, Submission, Unfinished};
pub(crate) use twins::Likeness;
pub use twins::Related;
pub use waiting::{QueueCounts, QueueFilter, QueueItem};
pub(crate) use write::{Ask, Call, CallKey, Change, Foothold, Queued, Saved};

/// How long a locked file or a restarting server is waited for.
const PATIENCE: Duration = Duration::from_secs(30);

/// The store could not be used. The message names it, without any password.
#[derive(Debug, Clone, thiserror::Error)]
#[error("the store {location} {problem}")]
pub struct Error {
    location: String,
    problem: String,
}

/// A handle to the store. Its clones share connections.
#[derive(Clone)]
pub struct Store {
    database: Database,
    writer: write::Writer,
    claims: Arc<claims::Claims>,
}

#[derive(Clone)]
struct Database {
    pool: AnyPool,
    location: Arc<location::Location>,
    /// For what a run does for every document. One connection keeps its page cache, and needs no checks
    /// between uses, as those of the pool do.
    busiest: Arc<tokio::sync::Mutex<Option<AnyConnection>>>,
}

impl Store {
    /// Opens a file or a `postgres://` URL, and creates or upgrades the tables.
    pub async fn open(path_or_url: &str) -> Result<Self, Error> {
        connect::open(path_or_url, true).await
    }

    /// As [`Self::open`], but a missing store is an error: for commands that only make sense after a run.
    pub async fn open_existing(path_or_url: &str) -> Result<Self, Error> {
        connect::open(path_or_url, false).await
    }

    /// For queries of your own. Placeholders are `$1`, `$2` on both databases.
    pub fn pool(&self) -> &AnyPool {
        &self.database.pool
    }

    /// As it was given. None for PostgreSQL, whose address may hold a password.
    pub(crate) fn file_name(&self) -> Option<&str> {
        self.database.location.file_name()
    }

    pub fn is_postgres(&self) -> bool {
        self.database.location.file().is_none()
    }

    /// Runs `query`, and again while the file is locked or the server is away.
    pub async fn patiently<T, F>(&self, query: impl FnMut() -> F) -> Result<T, Error>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        self.database.patiently(query).await
    }

    /// Closes the connections, which folds SQLite's log into the one file.
    pub async fn close(&self) {
        if let Some(connection) = self.database.busiest.lock().await.take() {
            let _ = connection.close().await;
        }
        self.database.pool.close().await;
    }
}

impl Database {
    /// A connection that fails, or whose work is abandoned, is not used again.
    async fn on_busiest<T>(&self, work: impl AsyncFnOnce(&mut AnyConnection) -> sqlx::Result<T>) -> sqlx::Result<T> {
        let mut kept = self.busiest.lock().await;
        let mut connection = match kept.take() {
            Some(connection) => connection,
            None => self.location.connect().await?,
        };
        let value = work(&mut connection).await?;
        *kept = Some(connection);
        Ok(value)
    }

    async fn patiently<T, F>(&self, mut query: impl FnMut() -> F) -> Result<T, Error>
    where
        F: Future<Output = sqlx::Result<T>>,
    {
        let (start, mut pause) = (Instant::now(), Duration::from_millis(50));
        loop {
            let error = match query().await {
                Ok(value) => return Ok(value),
                Err(error) => error,
            };
            let (problem, may_pass) = diagnose(&error);
            if !may_pass || start.elapsed() > PATIENCE {
                let detail = error.as_database_error().map_or_else(|| error.to_string(), |said| said.message().into());
                return Err(self.location.error(format!("{problem} ({detail})")));
            }
            tracing::info!("the store {problem}; trying again");
            tokio::time::sleep(pause).await;
            pause = (pause * 2).min(Duration::from_secs(1));
        }
    }
}

/// What is wrong in plain words, and whether waiting may help.
fn diagnose(error: &sqlx::Error) -> (&'static str, bool) {
    const UNREACHABLE: (&str, bool) = ("cannot be reached", true);
    let code = match error {
        sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut => return UNREACHABLE,
        sqlx::Error::Database(error) => error.code().unwrap_or_default(),
        _ => return ("failed", false),
    };
    // SQLite's extended codes are numbers whose low byte is the kind. PostgreSQL's have five characters.
    let sqlite = code.parse::<u16>().ok().filter(|_| code.len() < 5).map(|code| code & 0xff);
    match (sqlite, &*code) {
        (Some(5 | 6), _) | (_, "40001" | "40P01" | "55P03") => ("is locked by another program", true),
        (Some(8), _) | (_, "25006" | "42501") => ("is read-only", false),
        (Some(13), _) | (_, "53100") => ("is on a full disk", false),
        (Some(10), _) => ("cannot be read or written (is the disk full?)", false),
        (Some(14), _) => ("cannot be opened", false),
        (Some(11 | 26), _) => ("is damaged, or is not a reread store", false),
        (None, code) if code.starts_with("08") || code.starts_with("57P0") || code == "53300" => UNREACHABLE,
        _ => ("failed", false),
    }
}

/// Milliseconds since 1970, as the store keeps times.
pub fn now() -> i64 {
    chrono::Utc::now().timestamp_millis()
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("stored types have only string keys")
}

fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> sqlx::Result<T> {
    serde_json::from_str(json).map_err(|error| sqlx::Error::Decode(error.into()))
}

/// The name under which an enum's member is serialised, and stored.
pub(crate) fn name_of(member: &impl serde::Serialize) -> String {
    to_json(member).trim_matches('"').to_owned()
}

fn from_name<T: serde::de::DeserializeOwned>(name: &str) -> sqlx::Result<T> {
    from_json(&to_json(&name))
}

/// PostgreSQL's text cannot hold NUL. Its stand-in has the same length in UTF-16, so spans still fit.
fn storable(text: &str) -> String {
    text.replace('\0', "\u{fffd}")
}
