//! Look-ups by key, and the pages of an export.

use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use super::{Call, CallKey, Entry, Error, Outcome, Store, from_json, from_name};
use crate::Validator;
use crate::claude::Usage;

pub(super) const ENTRIES: &str = "SELECT documents.*, message, record, findings, grounding, history
    FROM documents JOIN details ON details.document = documents.id";

/// What a document's record was checked against.
#[derive(Debug, Clone)]
pub struct Source {
    /// The document, then its attachments. The spans of findings index this.
    pub text: String,
    pub(crate) input: Option<String>,
}

/// What the store has on a document and its job. For a new one, this is the only question asked.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Known {
    /// A document of this spec has the same content: this one, or a twin.
    pub content: bool,
    /// Another document has the same text.
    pub wording: bool,
    pub calls: bool,
    pub queued: bool,
    pub batched: bool,
}

impl Store {
    pub async fn get(&self, document_id: &str) -> Result<Option<Entry>, Error> {
        self.patiently(|| async {
            let query = sqlx::query(AssertSqlSafe(format!("{ENTRIES} WHERE id = $1"))).bind(document_id);
            match query.fetch_optional(self.pool()).await? {
                Some(row) => self.entry(&row).await.map(Some),
                None => Ok(None),
            }
        })
        .await
    }

    /// Up to `limit` outcomes that changed after the cursor `since`, in the cursor's order. Without `all`,
    /// only those that are or have been final: accepted, or decided by a person.
    pub async fn changes(&self, since: i64, all: bool, limit: u32) -> Result<Vec<Entry>, Error> {
        self.patiently(|| async {
            let sql = format!("{ENTRIES} WHERE sequence > $1 AND published >= $2 ORDER BY sequence LIMIT $3");
            let query = sqlx::query(AssertSqlSafe(sql)).bind(since).bind(i64::from(!all)).bind(i64::from(limit));
            self.entries(query.fetch_all(self.pool()).await?).await
        })
        .await
    }

    pub async fn source(&self, document_id: &str) -> Result<Option<Source>, Error> {
        let query = || sqlx::query_as("SELECT text, input FROM details WHERE document = $1").bind(document_id);
        let row = self.patiently(|| query().fetch_optional(self.pool())).await?;
        Ok(row.map(|(text, input)| Source { text, input }))
    }

    /// The JSON of a spec that has judged a document. `Validator::new` takes it.
    pub async fn spec(&self, version: &str) -> Result<Option<String>, Error> {
        let query = || sqlx::query_scalar("SELECT json FROM specs WHERE version = $1").bind(version);
        self.patiently(|| query().fetch_optional(self.pool())).await
    }

    /// None also for a spec that an earlier release took and this one refuses.
    pub(crate) async fn validator(&self, version: &str) -> Result<Option<Validator>, Error> {
        Ok(self.spec(version).await?.and_then(|json| Validator::new(&json).ok()))
    }

    /// `first_id` is that of the first file with the document's content.
    pub(crate) async fn known(&self, [id, first_id]: [&str; 2], job: &str, wording: &str) -> Result<Known, Error> {
        let sql = "SELECT (SELECT count(*) FROM documents WHERE id = $3), (SELECT count(*) FROM calls WHERE job = $2),
            (SELECT count(*) FROM queue WHERE document = $1), (SELECT count(*) FROM batched_calls WHERE document = $1),
            (SELECT count(*) FROM (SELECT 1 FROM documents WHERE wording = $4 AND id <> $1 LIMIT 1) AS others)";
        let query =
            || sqlx::query_as::<_, (i64, i64, i64, i64, i64)>(sql).bind(id).bind(job).bind(first_id).bind(wording);
        let ask = || self.database.on_busiest(async |connection| query().fetch_one(connection).await);
        let [content, calls, queued, batched, wording] =
            <[i64; 5]>::from(self.patiently(ask).await?).map(|count| count > 0);
        Ok(Known { content, wording, calls, queued, batched })
    }

    pub(crate) async fn calls(&self, job: &str) -> Result<Vec<Call>, Error> {
        self.patiently(|| async {
            let query = sqlx::query("SELECT * FROM calls WHERE job = $1 ORDER BY attempt, part").bind(job);
            query.fetch_all(self.pool()).await?.iter().map(call).collect()
        })
        .await
    }

    /// The document that waits under this id, as JSON.
    pub(crate) async fn queued(&self, document_id: &str) -> Result<Option<String>, Error> {
        let query = || sqlx::query_scalar("SELECT input FROM queue WHERE document = $1").bind(document_id);
        self.patiently(|| query().fetch_optional(self.pool())).await
    }

    /// A page of the ids that wait for a worker with these settings.
    pub(crate) async fn queue(&self, settings: &str, after: &str) -> Result<Vec<String>, Error> {
        let sql = "SELECT document FROM queue WHERE settings = $1 AND document > $2 ORDER BY document LIMIT 1000";
        self.patiently(|| sqlx::query_scalar(sql).bind(settings).bind(after).fetch_all(self.pool())).await
    }

    /// The ids of files that could not be read.
    pub(crate) async fn unreadable(&self) -> Result<Vec<String>, Error> {
        let sql = "SELECT id FROM documents WHERE status = 'failed' AND reason = 'unreadable'";
        self.patiently(|| sqlx::query_scalar(sql).fetch_all(self.pool())).await
    }

    pub(super) async fn entries(&self, rows: Vec<AnyRow>) -> sqlx::Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for row in rows {
            entries.push(self.entry(&row).await?);
        }
        Ok(entries)
    }

    async fn entry(&self, row: &AnyRow) -> sqlx::Result<Entry> {
        let count = |column| row.try_get::<i64, _>(column).map(i64::cast_unsigned);
        let text = |column| row.try_get::<String, _>(column);
        let (document_id, version) = (text("id")?, row.try_get("version")?);
        let mut outcome = Outcome {
            id: text("path")?,
            status: from_name(&text("status")?)?,
            reason: row.try_get("reason")?,
            message: row.try_get("message")?,
            record: from_json(&text("record")?)?,
            findings: from_json(&text("findings")?)?,
            grounding: from_json(&text("grounding")?)?,
            attempts: count("attempts")? as u32,
            usage: Usage {
                input_tokens: count("input_tokens")?,
                output_tokens: count("output_tokens")?,
                cache_creation_input_tokens: count("cache_creation_input_tokens")?,
                cache_read_input_tokens: count("cache_read_input_tokens")?,
            },
            verified_against: from_name(&text("verified_against")?)?,
            history: from_json(&text("history")?)?,
            // Each decision raises the version.
            decisions: if version > 1 { self.decisions(&document_id).await? } else { Vec::new() },
            finding_ids: Vec::new(),
            finding_files: Vec::new(),
            document_id,
        };
        (outcome.finding_ids, outcome.finding_files) = self.identify_remarks(&outcome).await?;
        Ok(Entry {
            outcome,
            spec_name: text("spec_name")?,
            spec_version: text("spec_version")?,
            model: text("model")?,
            locale: row.try_get("locale")?,
            min_confidence: row.try_get::<Option<String>, _>("min_confidence")?.and_then(|least| least.parse().ok()),
            decided: count("decided")? == 1,
            own_checks: count("own_checks")? == 1,
            version,
            sequence: row.try_get("sequence")?,
            updated_at: row.try_get("updated_at")?,
            origin: text("origin")?,
            content: text("content")?,
            wording: text("wording")?,
            job: text("job")?,
            has_old_job: count("has_old_job")? == 1,
            question: text("question")?,
            digest: text("digest")?,
        })
    }
}

fn call(row: &AnyRow) -> sqlx::Result<Call> {
    let index = |column| row.try_get::<i64, _>(column).map(|index| index as usize);
    let key = CallKey {
        job: row.try_get("job")?,
        attempt: index("attempt")?,
        part: index("part")?,
        content: row.try_get("content")?,
        origin: row.try_get("origin")?,
        ask: from_json(&row.try_get::<String, _>("ask")?)?,
    };
    Ok(Call { key, reply: from_json(&row.try_get::<String, _>("reply")?)? })
}
