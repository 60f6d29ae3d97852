//! What a check answers.

use serde::{Deserialize, Serialize};

use super::{Confidence, Groundings};

/// The judgement on one record.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Report {
    pub verdict: Verdict,
    pub findings: Vec<Finding>,
    /// For each value, null and list of the record, by JSON pointer: where it stands, and how sure that is.
    pub grounding: Groundings,
    /// The correction to send to the model. Null unless the verdict is `retry`.
    pub feedback: Option<String>,
    /// A reader of the schema would refuse the record. Your own checks are not run on it, and nobody can approve it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub breaks_schema: bool,
}

/// The first that applies: `retry` with a retryable error, `review` with any other error, `confirm` with a doubt, else
/// `accept`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accept,
    Confirm,
    Retry,
    Review,
}

impl Verdict {
    pub fn of(findings: &[Finding]) -> Self {
        let of_severity = |severity| findings.iter().filter(move |finding| finding.severity == severity);
        if of_severity(Severity::Error).any(|error| error.retryable) {
            Self::Retry
        } else if of_severity(Severity::Error).next().is_some() {
            Self::Review
        } else if of_severity(Severity::Doubt).next().is_some() {
            Self::Confirm
        } else {
            Self::Accept
        }
    }

    /// Doubts are no errors, and do not stop a person, who is a second reading.
    pub fn has_errors(self) -> bool {
        matches!(self, Self::Retry | Self::Review)
    }
}

/// One thing that is wrong with a record or with its document.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Finding {
    pub code: Code,
    /// The check, or the spec's own rule, that raised it.
    pub rule: String,
    pub severity: Severity,
    /// Whether reading the document again can fix an error, or confirm a doubted value. Readings cannot confirm a
    /// value while another stands plainly under the field's own label.
    pub retryable: bool,
    /// A JSON pointer into the record; empty for the record as a whole.
    pub field: String,
    /// Other fields that take part.
    #[serde(default)]
    pub related: Vec<String>,
    /// Where to look in the source.
    #[serde(default)]
    pub spans: Vec<Span>,
    pub message: String,
    /// What the document prints in this field's place, written as the record would hold it: a plain
    /// decimal, an ISO date or the text. Its place is the first of `spans`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub candidate: Option<String>,
}

impl Finding {
    /// The rule of the doubt that a later reading gets for each doubted value on which it differs from the first.
    /// Its `candidate` is that reading's value.
    pub const READINGS_DIFFER: &str = "readings_differ";

    /// The rule of the error that the document is not of the spec's kind.
    pub const DOCUMENT_KIND: &str = "document_kind";

    /// The rule under which a caller hands in the failure of a schema's own validator. `related` names the values that it
    /// concerns, with `*` for any index. The source then decides whether it is retryable.
    pub const VALIDATOR: &str = "schema_validator";

    /// Whether it is an error against the schema itself, whatever the document says.
    pub(crate) fn is_about_form(&self) -> bool {
        self.severity == Severity::Error && (self.code == Code::SchemaViolation || self.rule == "format")
    }

    pub fn is_doubt(&self) -> bool {
        self.severity == Severity::Doubt
    }
}

/// The stable name of a kind of finding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Code {
    SchemaViolation,
    InvalidFormat,
    NotInSource,
    WrongFieldPlacement,
    MissedValue,
    QuoteNotInSource,
    ValueNotInQuote,
    EvidenceMissing,
    TotalMismatch,
    DateOrderInvalid,
    DateInFuture,
    CurrencyMismatch,
    DerivableDateMissing,
    LineNotInDiff,
    PreExisting,
    RuleFailed,
    SourceConflict,
    AmbiguousDate,
    MissingFromSource,
    ExternalReference,
    Illegible,
    DuplicateKey,
    HiddenText,
    Unchecked,
    Unconfirmed,
}

/// The text refutes a value (an error) or leaves it open (a doubt). Warnings never change the verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Doubt,
    Warning,
}

/// A stretch of the source, in the unit that the options name. `line` counts from 1. A span of your own finding
/// whose `line` is 0 gets its line and its boxes from the check.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Span {
    pub start: u32,
    pub end: u32,
    pub line: u32,
    /// One for each of its lines, where the words of the document have places.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boxes: Vec<super::PageBox>,
}

/// How far one value was verified.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Grounding {
    pub status: Status,
    #[serde(default)]
    pub spans: Vec<Span>,
    /// How likely the value is to be right, going by the text alone. For a list: to be complete.
    #[serde(default)]
    pub confidence: Confidence,
    /// Left out where nothing has confirmed the value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub confirmed_by: Option<ConfirmedBy>,
    /// With the option `explain`: what went into the confidence.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<Reason>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ConfirmedBy {
    Text,
    /// Two readings agree on it.
    Readings,
    Person,
}

/// One cue that spoke for a value or against it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Reason {
    /// The cue's name.
    pub cue: String,
    /// What it added to the value's score: 100 points multiply the odds by e.
    pub points: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The document prints the value.
    Printed,
    /// The document prints something like it: the same words tidied or in another order, or blurred by OCR.
    Similar,
    /// The value follows from others by a rule.
    Derived,
    /// The source can neither confirm nor deny a value of this kind.
    Unchecked,
    /// The value was looked for and not found.
    NotFound,
    /// The record says that the document gives no such value.
    Absent,
}
