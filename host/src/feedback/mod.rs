//! Which findings of code reviews people accepted or dismissed, and what that says about each pattern.

pub mod import;
mod pattern;

pub use pattern::{Pattern, Recommendation, patterns};

pub use crate::store::answers::{Answer, Feedback, Listed, Query, Verdict};
use crate::store::{self, Store, Subject};

/// The most characters in an id or a pattern.
const LONGEST_NAME: usize = 200;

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

pub async fn list(store: &Store, query: &Query) -> Result<Vec<Listed>, store::Error> {
    store.list_remarks(query).await
}
