//! People's answers to the findings of code reviews, as they are given, kept and listed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "FeedbackVerdict")]
pub enum Verdict {
    Accepted,
    Dismissed,
}

/// A person's answer to one finding.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Feedback {
    /// One of an outcome's `finding_ids`.
    pub id: String,
    pub verdict: Verdict,
    /// Needed only for a finding that this store has not seen.
    pub detected_pattern: Option<String>,
    pub by: Option<String>,
    pub reason: Option<String>,
}

/// What one person said of a finding.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Answer {
    pub verdict: Verdict,
    pub by: Option<String>,
    pub reason: Option<String>,
}

impl Answer {
    /// Makes it the last of a finding's answers. One that only agrees does not displace a reason.
    pub(crate) fn add_to(mut self, answers: &mut Vec<Self>) {
        self.reason = self.reason.filter(|reason| !reason.trim().is_empty());
        let adds_nothing = |last: &Self| last.verdict == self.verdict && self.reason.is_none() && last.reason.is_some();
        if !answers.last().is_some_and(adds_nothing) {
            answers.retain(|earlier| *earlier != self);
            answers.push(self);
        }
    }
}

/// Which findings to list. They come in the order of their ids.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Query {
    pub document_id: Option<String>,
    /// Only those that nobody has answered.
    pub open: bool,
    pub limit: Option<u32>,
    /// The last id of the page before.
    pub after: Option<String>,
}

/// A finding, with its answer if it has one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Listed {
    pub id: String,
    pub document_id: String,
    /// Of the diff.
    pub path: String,
    pub file: String,
    pub line: u32,
    pub detected_pattern: String,
    pub message: String,
    pub verdict: Option<Verdict>,
    pub by: Option<String>,
    pub reason: Option<String>,
    /// The answers before that one, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Answer>,
}
