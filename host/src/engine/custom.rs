//! Findings of a user's own checks, written in Rust.

use std::ops::Range;

use crate::wire::{Code, Finding, Offsets, Severity, Span};

/// What a check given to [`Validator::with_check`](super::Validator::with_check) found wrong.
#[derive(Debug, Clone)]
pub struct CustomFinding {
    finding: Finding,
    places: Vec<Range<usize>>,
}

impl From<Finding> for CustomFinding {
    /// Its spans are left out.
    fn from(finding: Finding) -> Self {
        Self { finding, places: Vec::new() }
    }
}

impl CustomFinding {
    /// An error that the model is asked to fix. `field` is a JSON pointer, and the model reads `message`.
    pub fn retry(rule: impl Into<String>, field: impl Into<String>, message: impl Into<String>) -> Self {
        let finding = Finding {
            code: Code::RuleFailed,
            rule: rule.into(),
            severity: Severity::Error,
            retryable: true,
            field: field.into(),
            related: Vec::new(),
            spans: Vec::new(),
            message: message.into(),
            candidate: None,
        };
        finding.into()
    }

    /// An error that reading the document again cannot fix, so that a person has to decide.
    pub fn review(rule: impl Into<String>, field: impl Into<String>, message: impl Into<String>) -> Self {
        let mut custom = Self::retry(rule, field, message);
        custom.finding.retryable = false;
        custom
    }

    /// A remark that leaves the verdict as it is.
    pub fn warning(rule: impl Into<String>, field: impl Into<String>, message: impl Into<String>) -> Self {
        let mut custom = Self::review(rule, field, message);
        custom.finding.severity = Severity::Warning;
        custom
    }

    /// Points at these bytes of the document's text.
    pub fn at(mut self, bytes: Range<usize>) -> Self {
        self.places.push(bytes);
        self
    }

    pub(super) fn into_finding(self, text: &str, offsets: Offsets) -> Finding {
        let before = |byte| &text[..text.floor_char_boundary(byte)];
        let offset = |byte| match offsets {
            Offsets::Bytes => before(byte).len() as u32,
            Offsets::Utf16 => before(byte).encode_utf16().count() as u32,
        };
        let spans = self.places.iter().map(|place| Span {
            start: offset(place.start),
            end: offset(place.end.max(place.start)),
            // The module finds these.
            line: 0,
            boxes: Vec::new(),
        });
        Finding { spans: spans.collect(), ..self.finding }
    }
}
