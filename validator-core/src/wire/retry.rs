//! The loop's input and output. The driver keeps the events; core keeps no state.

use serde::{Deserialize, Serialize};

use super::{Finding, Options, Report};

/// All that has happened to one document so far. With no events, the answer is the first request.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct History {
    pub options: Options,
    pub policy: Policy,
    pub events: Vec<Event>,
}

/// The bounds of the loop.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Policy {
    /// How many corrections a document may get.
    pub max_retries: u32,
    /// The output limit of the first request. Each truncation doubles it.
    pub max_tokens: u32,
    /// The model's own output limit.
    pub max_tokens_limit: u32,
}

impl Default for Policy {
    fn default() -> Self {
        Self { max_retries: 2, max_tokens: 16_000, max_tokens_limit: 128_000 }
    }
}

/// How one model call ended. Transport failures are the driver's to repeat, and are no events.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    /// A finished reply.
    Record {
        /// JSON text in the spec's shape. Text that is not JSON gets a correction.
        record: String,
        /// Findings of the caller's own checks on this record.
        #[serde(default)]
        findings: Vec<Finding>,
    },
    /// A finished reply with no record in it, such as prose in place of a tool call.
    NoRecord,
    /// Several tool calls whose records differ.
    SeveralRecords,
    /// `max_tokens` or `stop_sequence`.
    Truncated,
    /// `schema_enforcement_failed`, or another early stop that the same request may get past.
    Interrupted,
    /// `refusal`.
    Refused,
    /// The document does not fit the model's context window.
    TooLong,
}

/// What to do next, with the reasons.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Decision {
    pub step: Step,
    /// One entry for each event that was read, null where it held no record. Events past the end of
    /// the loop are not read. That of a blind reading holds only a doubt for each value on which it differs.
    pub reports: Vec<Option<Report>>,
    /// Once there are blind readings: the report on the record that stands, less the doubts that they settle.
    pub settled: Option<Report>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// Call the model.
    Ask {
        max_tokens: u32,
        /// The correction, or null for a new conversation. A truncated or interrupted call is asked
        /// again with the same one.
        feedback: Option<String>,
        /// The index of the event that `feedback` answers.
        answers: Option<usize>,
        /// For a blind reading: what to add to the first request. No earlier answer may be shown with it.
        question: Option<String>,
    },
    /// Two later readings have outvoted the first. Add this record as an event, with the findings of your own
    /// checks. It takes no call.
    Check { record: String },
    /// The record of this event is right.
    Accept { attempt: usize },
    /// Hand the document to a person.
    Review {
        reason: ReviewReason,
        /// The reason as a sentence.
        message: String,
        /// The index of the event with the best record, if any had one.
        attempt: Option<usize>,
        /// That record's findings, and any conflict that another attempt flagged.
        findings: Vec<Finding>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ReviewReason {
    /// No retry can fix what is left.
    NeedsPerson,
    /// An earlier attempt flagged a conflict, and a later one dropped the flag unexplained.
    ConflictDropped,
    RepeatedRecord,
    RetriesExhausted,
    Refused,
    Truncated,
    Interrupted,
    TooLong,
    /// Neither the text nor the readings confirm a value.
    Unconfirmed,
}

impl ReviewReason {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::NeedsPerson => "No retry can fix what is left.",
            Self::ConflictDropped => "The model flagged a conflict in the document, and later dropped the flag.",
            Self::RepeatedRecord => "The model gave the same wrong record again.",
            Self::RetriesExhausted => "No right record came within the corrections allowed.",
            Self::Refused => "The model refused to answer.",
            Self::Truncated => "The record does not fit the model's longest reply.",
            Self::Interrupted => "The model repeatedly stopped before it finished the record.",
            Self::TooLong => "The document does not fit the model's context window.",
            Self::Unconfirmed => "The text leaves a value open, and further readings did not settle it.",
        }
    }
}
