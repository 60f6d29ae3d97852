//! What a caller may set, and what it gets when nothing could be judged.

use serde::{Deserialize, Serialize};

use super::{Confidence, Finding};

/// The options of a check. A misspelt one is an error.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// An omitted key claims nothing, as in a half-filled form.
    pub partial: bool,
    /// A tag such as `en-US`. It settles day and month only where the document does not.
    pub locale: Option<String>,
    /// An ISO date. Without it, no date counts as being in the future.
    pub today: Option<String>,
    /// The unit of every span, those in `findings` included.
    pub offsets: Offsets,
    /// Findings of the caller's own checks. They join the report, its verdict and its feedback.
    pub findings: Vec<Finding>,
    /// A value with less confidence is a doubt, and 0 raises none. A field's `x-min-confidence` goes first, unless
    /// this is 0.
    pub min_confidence: Option<Confidence>,
    /// Gives each grounding the reasons for its confidence.
    pub explain: bool,
    /// Another reading of the document, as JSON text, made without sight of the record. It settles each doubt on
    /// which it agrees. The loop gets its own readings, and refuses this.
    pub second: Option<String>,
    /// Where the words of the text stand, as reread gave it with the text. Spans then have boxes, and words that an OCR
    /// was unsure of are weak evidence.
    pub places: Option<String>,
    /// Text that the file holds and does not show. The report warns of it.
    pub hidden: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Offsets {
    /// As JavaScript indexes a string.
    #[default]
    Utf16,
    /// As Rust indexes a string.
    Bytes,
}

/// Why nothing could be judged. A wrong record is never a failure: it gets a report.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Failure {
    pub kind: FailureKind,
    pub message: String,
    /// For a broken spec, a JSON pointer to the place in it.
    pub pointer: Option<String>,
    pub suggestion: Option<String>,
}

/// The input that is at fault.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum FailureKind {
    Spec,
    Document,
    Record,
    Options,
}

impl Failure {
    pub fn new(kind: FailureKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), pointer: None, suggestion: None }
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)?;
        if let Some(pointer) = self.pointer.as_ref().filter(|pointer| !pointer.is_empty()) {
            write!(f, " (at {pointer})")?;
        }
        self.suggestion.iter().try_for_each(|suggestion| write!(f, "; {suggestion}"))
    }
}

impl std::error::Error for Failure {}
