//! One document, with all that a reviewer needs to judge it.

use chrono::{DateTime, Local, Utc};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::Error;
use crate::{
    Validator,
    extract::{Document, FilePart, SUBMITTED, reason},
    naming,
    record::UniqueKey,
    store::{Action, Attempt, Decided, Entry, Likeness, Related, Revision, Status, Store, VerifiedAgainst, name_of},
    wire::{Finding, Groundings, Kind, Offsets, Options, Report, Verdict},
};

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Case {
    pub id: String,
    pub path: String,
    /// Name it in a decision.
    pub version: i64,
    pub status: Status,
    /// Why the loop did not accept it, as a code.
    pub reason: Option<String>,
    /// The same as a sentence.
    pub message: Option<String>,
    /// It was accepted, and waits for an audit.
    pub in_audit: bool,
    /// A server is running it again. No decision is taken meanwhile.
    pub pending: bool,
    pub spec: String,
    /// The version of the spec that judged it, as JSON text.
    pub spec_json: String,
    pub model: String,
    /// What corrections are checked with.
    pub options: Options,
    /// The document, then its attachments.
    pub text: String,
    /// The files that `text` is made of.
    pub files: Vec<FilePart>,
    /// The names of those that were attached.
    pub attachments: Vec<String>,
    pub verified_against: VerifiedAgainst,
    /// The present record: the best attempt, or a person's. Null if no attempt gave one.
    pub record: Value,
    /// The findings on that record, as they were stored.
    pub findings: Vec<Finding>,
    /// Those among them that checking the record alone does not give, such as a duplicate key.
    pub outside_findings: Vec<Finding>,
    /// What confirmed each of its values, as it was stored.
    pub grounding: Groundings,
    /// Only doubts hold it up, so a person's word confirms it, and needs no reason.
    pub has_only_doubts: bool,
    /// The status is a person's, which a further decision overrules.
    pub decided: bool,
    /// Its place in the queue, as `after` takes it.
    pub cursor: String,
    pub twins: Vec<Related>,
    /// Every attempt and blind reading.
    pub history: Vec<Attempt>,
    pub decisions: Vec<Decided>,
    /// For each of those, the record before and after it.
    pub revisions: Vec<Revision>,
    #[schemars(with = "String")]
    pub updated_at: DateTime<Utc>,
    #[serde(skip)]
    pub(super) entry: Entry,
    #[serde(skip)]
    pub(super) validator: Validator,
}

impl Case {
    /// Its record is another pipeline's, so running it again costs no call.
    pub fn is_submitted(&self) -> bool {
        self.model == SUBMITTED
    }
    /// Checks that were added in Rust are not stored: pass them with [`Self::with_checks_of`].
    pub async fn open(store: &Store, id: &str) -> Result<Self, Error> {
        let unknown = || Error::Unknown(id.to_owned());
        // Read first: an outcome that arrives in between must not pass for one that is settled.
        let pending = store.is_submitted(id).await?;
        let entry = store.get(id).await?.ok_or_else(unknown)?;
        let source = store.source(id).await?.ok_or_else(unknown)?;
        let document = source.input.and_then(|json| serde_json::from_str(&json).ok());
        let document = document.unwrap_or_else(|| Document::from_text("", ""));
        let spec_json = store.spec(&entry.spec_version).await?.ok_or_else(unknown)?;
        let is_sampled = store.audit_sample().await?.holds(id);
        let today = Local::now().date_naive().to_string();
        let outcome = entry.outcome.clone();
        let has_only_doubts = outcome.status == Status::Review
            && outcome.reason.as_deref() != Some(reason::DECIDED_BEFORE)
            && Verdict::of(&outcome.findings) == Verdict::Confirm;
        let validator = Validator::new(&spec_json)?;
        let in_audit = is_sampled && outcome.status == Status::Accepted && !entry.decided;
        let mut files = document.files();
        files[0].name.clone_from(&outcome.id);
        let mut case = Self {
            twins: twins(store, &entry, &validator).await?,
            revisions: store.revisions(id).await?,
            decided: entry.decided,
            cursor: if in_audit { id.to_owned() } else { entry.sequence.to_string() },
            id: outcome.document_id,
            path: outcome.id,
            version: entry.version,
            status: outcome.status,
            reason: outcome.reason,
            message: outcome.message,
            in_audit,
            spec: entry.spec_name.clone(),
            model: entry.model.clone(),
            options: Options {
                locale: entry.locale.clone(),
                today: Some(today),
                min_confidence: entry.min_confidence,
                ..document.options(&Options::default())
            },
            verified_against: outcome.verified_against,
            record: outcome.record,
            findings: outcome.findings,
            outside_findings: Vec::new(),
            grounding: outcome.grounding,
            has_only_doubts,
            history: outcome.history,
            decisions: outcome.decisions,
            updated_at: DateTime::from_timestamp_millis(entry.updated_at).unwrap_or_default(),
            validator,
            files,
            pending,
            spec_json,
            text: source.text,
            attachments: document.attachments().map(|(name, _)| name.to_owned()).collect(),
            entry,
        };
        // A document that cannot be judged can still be looked at and rejected.
        let found = case.check(&case.record, Offsets::Utf16).map(|report| report.findings).unwrap_or_default();
        let is_found =
            |stored: &Finding| found.iter().any(|new| (new.code, &new.field) == (stored.code, &stored.field));
        let outside = case.findings.iter().filter(|stored| !stored.is_doubt() && !is_found(stored));
        case.outside_findings = outside.cloned().collect();
        Ok(case)
    }

    /// Has records judged by the checks that were added to `validator` with [`Validator::with_check`] too.
    #[must_use]
    pub fn with_checks_of(self, validator: &Validator) -> Self {
        Self { validator: self.validator.with_checks_of(validator), ..self }
    }

    /// Fails if the document was judged with checks that are not at hand, which a new record might break.
    pub(super) fn require_all_checks(&self, otherwise: &str) -> Result<(), Error> {
        if !self.entry.own_checks || self.validator.has_own_checks() {
            return Ok(());
        }
        let missing = "was judged with checks written in Rust, which this program lacks: use the one that has them";
        Err(Error::Invalid(format!("{} {missing}{otherwise}", self.path)))
    }

    /// Judges a record against this document. Values that readings or people have confirmed raise no doubts.
    pub fn check(&self, record: &Value, offsets: Offsets) -> Result<Report, Error> {
        let mut report =
            self.validator.clone().with_offsets(offsets).check(&self.text, &record.to_string(), &self.options)?;
        self.entry.outcome.carry_over(record, &mut report);
        Ok(report)
    }

    /// None if the spec has no single value at this pointer.
    pub fn kind_of(&self, pointer: &str) -> Option<Kind> {
        self.validator.info().kind_at(pointer)
    }

    /// Fails unless the reviewer has seen the document as it is now. One who names no version is taken to have
    /// seen it only while nobody has settled it and nobody else has touched it.
    pub(super) fn require_current(&self, seen: Option<i64>, by: &str) -> Result<(), Error> {
        if self.pending {
            return Err(Error::Pending(self.path.clone()));
        }
        let is_untouched = !self.entry.decided && self.decisions.last().is_none_or(|last| last.by == by);
        if seen.map_or(is_untouched, |seen| seen == self.version) { Ok(()) } else { Err(self.changed()) }
    }

    /// Fails if a person has rejected another document with the same text, which one who names no version has not seen.
    pub(super) async fn require_no_rejected_twin(&self, store: &Store) -> Result<(), Error> {
        let Entry { spec_name, content, wording, .. } = self.entry.clone();
        let rulings = store.rulings_elsewhere(&self.id, &Likeness { spec_name, content, wording }).await?;
        match rulings.iter().find(|ruling| ruling.action == Action::Reject) {
            Some(ruling) => Err(Error::Conflict(format!("{} is at version {}, and {ruling}", self.path, self.version))),
            None => Ok(()),
        }
    }

    pub(super) fn changed(&self) -> Error {
        let last = self.decisions.last().map(|Decided { action, by, at, .. }| {
            format!("; the last decision was `{}` by {by} at {}", name_of(action), at.format("%F %R UTC"))
        });
        let (path, version, last) = (&self.path, self.version, last.unwrap_or_default());
        Error::Conflict(format!("{path} has changed, and is now at version {version}{last}"))
    }
}

pub(crate) async fn twins(store: &Store, entry: &Entry, spec: &Validator) -> Result<Vec<Related>, Error> {
    let key = UniqueKey::of(&entry.spec_name, spec.info(), &entry.content, &entry.outcome.record);
    Ok(store.related(entry, key.as_ref().map(|key| key.hash.as_str())).await?)
}

/// The id of the document that a person names by its path, its id or the start of its id.
pub async fn find(store: &Store, name: &str) -> Result<String, Error> {
    match &naming::loosely(store, name).await?[..] {
        [] => Err(Error::Unknown(name.to_owned())),
        [only] => Ok(only.id.clone()),
        several => Err(Error::Invalid(format!(
            "{name} names several documents; give one of their ids:{}",
            naming::listed(several)
        ))),
    }
}
