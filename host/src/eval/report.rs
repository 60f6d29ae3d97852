//! The result of a run, as it is printed, saved and compared.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{store::Status, wire};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub spec: String,
    pub spec_version: String,
    pub model: String,
    /// The model of blind readings, if it was another.
    #[serde(default)]
    pub confirm_model: Option<String>,
    #[serde(default)]
    pub min_confidence: Option<wire::Confidence>,
    /// Corrections said only "try again".
    pub bare_feedback: bool,
    pub max_retries: u32,
    /// The model that graded free text.
    pub grader: Option<String>,
    pub summary: Summary,
    /// The least accurate first.
    pub fields: Vec<Accuracy>,
    /// The worst first.
    pub cases: Vec<Graded>,
    /// The ids of drafts that were left out, because nobody has confirmed them.
    pub unconfirmed: Vec<String>,
    /// What could not be read of the set.
    pub problems: Vec<String>,
}

/// How a case ended, from worst to best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// A wrong record passed validation, or a document that needed a person did.
    Escaped,
    /// A wrong record went to a person.
    Caught,
    /// A right record went to a person.
    Held,
    /// A file or a call failed, so that nothing is known.
    NotJudged,
    Passed,
}

/// How many cases had each [`Ending`], and what they cost.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub cases: u64,
    pub escaped: u64,
    pub caught: u64,
    pub held: u64,
    pub not_judged: u64,
    pub passed: u64,
    /// Values of free text that differ from the expected ones, and that no grader looked at.
    pub ungraded: u64,
    pub calls: u64,
    pub tokens: u64,
    pub grader_tokens: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Accuracy {
    /// With `*` for each list index. One that ends in `*` counts the rows that are neither missing nor extra.
    pub field: String,
    pub right: u64,
    pub graded: u64,
    pub accuracy: Option<f64>,
    /// Wrong values in records that passed validation.
    pub escaped: u64,
    pub ungraded: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    pub id: String,
    pub ending: Ending,
    pub status: Status,
    /// Why the loop did not accept it, or why it should not have.
    pub message: Option<String>,
    pub mistakes: Vec<Mistake>,
    pub record: Value,
    pub calls: u32,
    pub tokens: u64,
    /// A hash of what the case expects, to notice that it was edited between runs.
    pub expectation: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// A pointer into the expected record. A row that it lacks is `-`.
    pub field: String,
    pub expected: Value,
    pub found: Value,
    pub remark: Option<String>,
    /// What the validator made of the value that was found.
    pub grounding: Option<wire::Status>,
}

impl Run {
    /// Whether every case could be read and judged.
    pub fn is_complete(&self) -> bool {
        self.problems.is_empty() && self.summary.not_judged == 0
    }
}

impl Summary {
    pub(super) fn count(&mut self, case: &Graded) {
        self.cases += 1;
        *match case.ending {
            Ending::Escaped => &mut self.escaped,
            Ending::Caught => &mut self.caught,
            Ending::Held => &mut self.held,
            Ending::NotJudged => &mut self.not_judged,
            Ending::Passed => &mut self.passed,
        } += 1;
        self.calls += u64::from(case.calls);
        self.tokens += case.tokens;
    }
}
