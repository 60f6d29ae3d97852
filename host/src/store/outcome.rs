//! What became of a document.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use validator_core::wire::{Confidence, Finding, Groundings};

use super::Decided;
use crate::claude::Usage;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Accepted,
    /// It waits for a person.
    Review,
    /// It could not be judged. The next run tries again.
    Failed,
    /// A person turned it down.
    Rejected,
}

/// Where the text that the record was checked against came from. Later members deserve less trust.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum VerifiedAgainst {
    /// The document's own text.
    #[default]
    Text,
    /// Text that the user supplied for a scan.
    Ocr,
    /// A model's transcription of a scan.
    Transcription,
}

/// The result for one document: a line of `reread extract`.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Outcome {
    /// The document's path, or the name that it was given.
    pub id: String,
    pub status: Status,
    /// Why it was not accepted, as a code.
    pub reason: Option<String>,
    /// The same as a sentence.
    pub message: Option<String>,
    /// The accepted record, or the best attempt. Null if no attempt gave one.
    pub record: Value,
    pub findings: Vec<Finding>,
    pub grounding: Groundings,
    /// How many times the model was asked for the record, blind readings included.
    pub attempts: u32,
    /// Summed over all calls, transcription included.
    pub usage: Usage,
    pub verified_against: VerifiedAgainst,
    /// The document's stable id in the store.
    pub document_id: String,
    /// For a code review, the stable id of each of the record's `findings`, in their order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub finding_ids: Vec<String>,
    /// And the path of each as the repository has it, however the model spelt it.
    #[serde(skip)]
    pub finding_files: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub history: Vec<Attempt>,
    /// What people decided about it, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub decisions: Vec<Decided>,
}

impl Outcome {
    /// An outcome with no record.
    pub fn failed(id: &str, document_id: &str, reason: &str, message: String) -> Self {
        Self {
            id: id.to_owned(),
            status: Status::Failed,
            reason: Some(reason.to_owned()),
            message: Some(message),
            record: Value::Null,
            findings: Vec::new(),
            grounding: Groundings::default(),
            attempts: 0,
            usage: Usage::default(),
            verified_against: VerifiedAgainst::Text,
            document_id: document_id.to_owned(),
            finding_ids: Vec::new(),
            finding_files: Vec::new(),
            history: Vec::new(),
            decisions: Vec::new(),
        }
    }
}

/// One time that the model was asked for the record.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Attempt {
    /// The correction that it was asked with.
    pub feedback: Option<String>,
    /// For a blind reading, what it was asked. Its findings are the doubted values on which it differs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    /// `record`, `no_record`, `several_records`, `truncated`, `interrupted`, `refused` or `too_long`.
    pub result: String,
    pub record: Value,
    pub findings: Vec<Finding>,
    pub usage: Usage,
}

impl Attempt {
    /// It gave a record that was checked as a whole, which a blind reading's is not.
    pub(crate) fn was_judged(&self) -> bool {
        self.result == "record" && self.question.is_none()
    }
}

/// An outcome with what the store knows about it.
#[derive(Debug, Clone)]
pub struct Entry {
    pub outcome: Outcome,
    pub spec_name: String,
    /// See [`super::Store::spec`].
    pub spec_version: String,
    pub model: String,
    pub locale: Option<String>,
    pub min_confidence: Option<Confidence>,
    /// The status is a person's.
    pub decided: bool,
    /// It was judged with checks that were added in Rust.
    pub own_checks: bool,
    /// Name it in a [`super::Decision`].
    pub version: i64,
    /// The export cursor.
    pub sequence: i64,
    /// Milliseconds since 1970.
    pub updated_at: i64,
    pub(crate) origin: String,
    pub(crate) content: String,
    pub(crate) wording: String,
    pub(crate) job: String,
    /// An earlier release named its job.
    pub(crate) has_old_job: bool,
    pub(crate) question: String,
    pub(crate) digest: String,
}
