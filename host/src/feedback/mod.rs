//! Which findings of code reviews people accepted or dismissed, and what that says about each pattern.

pub mod import;
mod pattern;
pub(crate) mod remark;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use pattern::{Pattern, Recommendation, patterns};

use crate::store::{self, Store, Subject};

/// The most characters in an id or a pattern.
const LONGEST_NAME: usize = 200;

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

/// Why one answer was not stored.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the store has no finding {0}; for one that was made elsewhere, give its pattern too")]
    Unknown(String),
    #[error("the finding {id} has the pattern {stored}, not {given}")]
    OtherPattern { id: String, stored: String, given: String },
    #[error("the {0} must have 1 to {LONGEST_NAME} characters, and no control character")]
    Invalid(&'static str),
}

/// Stores the answers that can be, and says of each whether it was. A finding counts once, with its last answer.
pub async fn record(store: &Store, answers: &[Feedback]) -> Result<Vec<Result<(), Refusal>>, store::Error> {
    let mut known = store.subjects(&Vec::from_iter(answers.iter().map(|answer| answer.id.as_str()))).await?;
    let (mut admitted, mut results) = (Vec::new(), Vec::with_capacity(answers.len()));
    for answer in answers {
        let result = admit(answer, known.get(&answer.id).map(|(pattern, _)| pattern));
        results.push(result.map(|pattern| {
            let made_elsewhere = || (pattern.clone(), Subject { id: answer.id.clone(), pattern, document: None });
            admitted.push((answer, known.entry(answer.id.clone()).or_insert_with(made_elsewhere).1.clone()));
        }));
    }
    store.put_feedback(&admitted).await?;
    Ok(results)
}

/// The pattern under which the answer counts.
fn admit(answer: &Feedback, stored: Option<&String>) -> Result<String, Refusal> {
    let is_name = |name: &str| (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
    match (stored, &answer.detected_pattern) {
        _ if !is_name(&answer.id) => Err(Refusal::Invalid("id")),
        (_, Some(given)) if !is_name(given) => Err(Refusal::Invalid("pattern")),
        (Some(stored), Some(given)) if stored != given => {
            Err(Refusal::OtherPattern { id: answer.id.clone(), stored: stored.clone(), given: given.clone() })
        }
        (Some(pattern), _) | (None, Some(pattern)) => Ok(pattern.clone()),
        (None, None) => Err(Refusal::Unknown(answer.id.clone())),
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

pub async fn list(store: &Store, query: &Query) -> Result<Vec<Listed>, store::Error> {
    store.list_remarks(query).await
}
