//! People's decisions. Each names the version that it was made on, so that no two overwrite each other.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::AnyConnection;
use validator_core::wire::{Finding, Groundings, Report};

use super::{
    Error, Status, Store, from_json, from_name, keys, name_of, now, remarks, storable, to_json,
    twins::{self, Likeness, RulingElsewhere},
    write::reserve_sequence,
};
use crate::record::{self, UniqueKey};

/// How a person settles a document.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    /// Accept a changed record. The validator must find no error in it, and its unique key must be free.
    Correct,
    /// Accept the record, changed or not, in spite of its findings. It must fit the schema.
    Approve,
    Reject,
}

/// What a person did: a ruling, or a change to the attachments with which the document was then run again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Correct,
    Approve,
    Reject,
    Attach,
    Detach,
}

impl From<Ruling> for Action {
    fn from(ruling: Ruling) -> Self {
        match ruling {
            Ruling::Correct => Self::Correct,
            Ruling::Approve => Self::Approve,
            Ruling::Reject => Self::Reject,
        }
    }
}

impl Action {
    pub fn is_ruling(self) -> bool {
        matches!(self, Self::Correct | Self::Approve | Self::Reject)
    }

    pub(crate) fn in_the_past(self) -> &'static str {
        match self {
            Self::Correct => "corrected",
            Self::Approve => "approved",
            Self::Reject => "rejected",
            Self::Attach => "attached",
            Self::Detach => "detached",
        }
    }
}

/// A ruling to store. Checking the record is the caller's job.
#[derive(Debug, Clone)]
pub struct Decision {
    pub document_id: String,
    /// [`super::Entry::version`], as the person saw it.
    pub version: i64,
    pub action: Ruling,
    pub by: String,
    pub reason: Option<String>,
    /// A record to replace the stored one, with the report on it.
    pub record: Option<(Value, Report)>,
    /// That of the record which is accepted.
    pub unique_key: Option<UniqueKey>,
}

/// A stored decision.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Decided {
    pub action: Action,
    pub by: String,
    pub reason: Option<String>,
    #[schemars(with = "String")]
    pub at: DateTime<Utc>,
}

impl Decided {
    /// As it will be read back from the store.
    pub(crate) fn now(action: Action, by: &str, reason: Option<&str>) -> Self {
        let at = DateTime::from_timestamp_millis(now()).unwrap_or_default();
        Self { action, by: storable(by), reason: reason.map(storable), at }
    }
}

/// A document's record on either side of a decision.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Revision {
    pub before: Value,
    pub after: Value,
}

#[derive(Debug)]
pub(crate) struct PersonsRecord {
    pub record: Value,
    pub by: String,
    /// The spec as it was then.
    pub spec_json: String,
}

#[derive(Debug, thiserror::Error)]
pub enum DecisionError {
    #[error("the document has changed or is gone since it was read: look at it again")]
    Conflict,
    #[error("{0} has the same unique key")]
    Duplicate(String),
    #[error(transparent)]
    Store(#[from] Error),
}

impl Store {
    /// Stores the decision, and puts the document at the end of the export. Other documents with the same text
    /// then wait for a person too, unless they agree with it.
    pub async fn decide(&self, decision: &Decision) -> Result<(), DecisionError> {
        self.patiently(|| self.try_to_decide(decision)).await?
    }

    async fn try_to_decide(&self, decision: &Decision) -> sqlx::Result<Result<(), DecisionError>> {
        let Decision { document_id, version, action, by, .. } = decision;
        let mut transaction = self.pool().begin().await?;
        let sequence = reserve_sequence(&mut transaction, 1).await?;

        let sql = "SELECT spec_name, content, wording, path, record, findings FROM documents
            JOIN details ON document = id WHERE id = $1 AND version = $2";
        let query = sqlx::query_as::<_, (_, _, _, _, String, String)>(sql).bind(document_id).bind(version);
        let Some((spec_name, content, wording, path, stored, findings)) =
            query.fetch_optional(&mut *transaction).await?
        else {
            return Ok(Err(DecisionError::Conflict));
        };
        let (likeness, is_known_duplicate) =
            (Likeness { spec_name, content, wording }, twins::is_duplicate(&findings)?);
        let key = decision.unique_key.as_ref().filter(|_| *action != Ruling::Reject);
        // An approval overrules only the findings that were there to be seen.
        if let Some(key) = key.filter(|_| *action == Ruling::Correct || !is_known_duplicate)
            && let Some(holder) = keys::holder(&mut transaction, key, document_id, &likeness).await?
        {
            return Ok(Err(DecisionError::Duplicate(holder)));
        }
        settle(&mut transaction, decision, key, sequence).await?;
        // While this one holds a key, the others are simply its duplicates.
        if !is_known_duplicate && key.is_none() {
            let record =
                decision.record.as_ref().map_or_else(|| from_json(&stored), |(record, _)| Ok(record.clone()))?;
            let ruling = RulingElsewhere { path, action: (*action).into(), by: by.clone(), record };
            twins::reopen(&mut transaction, &likeness, &ruling).await?;
        }
        transaction.commit().await.map(Ok)
    }

    /// For a finding that arose after the document was judged, with the `record` that it is on if the document had
    /// none. Its version stays.
    pub(crate) async fn set_findings(
        &self,
        document_id: &str,
        version: i64,
        findings: &[Finding],
        record: Option<&Value>,
    ) -> Result<(), Error> {
        let sql = "UPDATE details SET findings = $3, record = coalesce($4, record)
            WHERE document = (SELECT id FROM documents WHERE id = $1 AND version = $2)";
        let query = || sqlx::query(sql).bind(document_id).bind(version).bind(to_json(&findings));
        self.patiently(|| query().bind(record.map(to_json)).execute(self.pool())).await.map(drop)
    }

    /// The record that a person last accepted for this document.
    pub(crate) async fn persons_record(&self, document_id: &str) -> Result<Option<PersonsRecord>, Error> {
        let sql = "SELECT record, decided_by, json FROM decisions JOIN specs ON specs.version = spec_version
            WHERE document = $1 AND action IN ('correct', 'approve') ORDER BY decisions.version DESC LIMIT 1";
        self.patiently(|| async {
            let row: Option<(String, _, _)> = sqlx::query_as(sql).bind(document_id).fetch_optional(self.pool()).await?;
            row.map(|(record, by, spec_json)| Ok(PersonsRecord { record: from_json(&record)?, by, spec_json }))
                .transpose()
        })
        .await
    }

    /// One for each decision, oldest first.
    pub(crate) async fn revisions(&self, document_id: &str) -> Result<Vec<Revision>, Error> {
        let sql = "SELECT replaced, record FROM decisions WHERE document = $1 ORDER BY version";
        self.patiently(|| async {
            let rows: Vec<(String, String)> = sqlx::query_as(sql).bind(document_id).fetch_all(self.pool()).await?;
            rows.iter()
                .map(|(before, after)| Ok(Revision { before: from_json(before)?, after: from_json(after)? }))
                .collect()
        })
        .await
    }

    pub(super) async fn decisions(&self, document_id: &str) -> sqlx::Result<Vec<Decided>> {
        let sql = "SELECT action, decided_by, reason, decided_at FROM decisions WHERE document = $1 ORDER BY version";
        let rows: Vec<(String, _, _, _)> = sqlx::query_as(sql).bind(document_id).fetch_all(self.pool()).await?;
        let decided = |(action, by, reason, at): (String, _, _, _)| {
            let at = DateTime::from_timestamp_millis(at).unwrap_or_default();
            Ok(Decided { action: from_name(&action)?, by, reason, at })
        };
        rows.into_iter().map(decided).collect()
    }
}

async fn settle(
    connection: &mut AnyConnection,
    decision: &Decision,
    key: Option<&UniqueKey>,
    sequence: i64,
) -> sqlx::Result<()> {
    let Decision { document_id: id, version, action, by, reason, .. } = decision;
    let status = if *action == Ruling::Reject { Status::Rejected } else { Status::Accepted };
    // A document of a version of the spec that had no key may have been given one under a later version.
    let sql = "UPDATE documents SET version = version + 1, sequence = $2, updated_at = $3, status = $4, decided = 1,
        unique_key = CASE WHEN $4 = 'accepted' THEN coalesce($5, unique_key) END, legal_forms = $6, published = 1
        WHERE id = $1";
    let query = sqlx::query(sql).bind(id).bind(sequence).bind(now()).bind(name_of(&status));
    let query = query.bind(key.map(|key| &key.hash)).bind(key.map_or(0, |key| key.legal_forms));
    query.execute(&mut *connection).await?;

    let json = decision.record.as_ref().map(|(record, _)| to_json(record));
    note(connection, (id, *version), &Decided::now((*action).into(), by, reason.as_deref()), json.as_deref()).await?;
    let (mut findings, mut grounding) = match &decision.record {
        Some((_, report)) => (report.findings.clone(), report.grounding.clone()),
        None => stored_report(connection, id).await?,
    };
    if status == Status::Accepted {
        record::vouch(&mut findings, &mut grounding);
    }
    let sql = "UPDATE details SET record = coalesce($2, record), findings = $3, grounding = $4 WHERE document = $1";
    let query = sqlx::query(sql).bind(id).bind(json).bind(to_json(&findings)).bind(to_json(&grounding));
    query.execute(&mut *connection).await?;
    if let Some((record, _)) = &decision.record {
        remarks::put(connection, id, record, &grounding, remarks::By::Person).await?;
    }
    Ok(())
}

async fn stored_report(connection: &mut AnyConnection, id: &str) -> sqlx::Result<(Vec<Finding>, Groundings)> {
    let query = sqlx::query_as("SELECT findings, grounding FROM details WHERE document = $1").bind(id);
    let (findings, grounding): (String, String) = query.fetch_one(connection).await?;
    Ok((from_json(&findings)?, from_json(&grounding)?))
}

/// Call it before the details are changed. `record` is the one that replaces theirs, if any.
pub(super) async fn note(
    connection: &mut AnyConnection,
    (id, version): (&str, i64),
    Decided { action, by, reason, at }: &Decided,
    record: Option<&str>,
) -> sqlx::Result<()> {
    let sql = "INSERT INTO decisions
        SELECT document, $2, $3, $4, $5, record, coalesce($6, record), $7, spec_version
        FROM details JOIN documents ON id = document WHERE document = $1";
    let query = sqlx::query(sql).bind(id).bind(version).bind(name_of(action)).bind(by).bind(reason);
    query.bind(record).bind(at.timestamp_millis()).execute(connection).await.map(drop)
}
