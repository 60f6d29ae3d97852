//! Each pattern's dismissal rate, and what to do about it.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;

use crate::{
    Rate,
    spec::lines::spec_lines,
    store::{self, Store},
};

/// Fewer answers than this say nothing, however they fall.
const FEWEST_ANSWERS: u64 = 10;
const FIELD: &str = "/findings/*/detected_pattern";

#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Pattern {
    pub detected_pattern: String,
    pub dismissed: u64,
    pub accepted: u64,
    pub dismissal: Rate,
    pub recommendation: Recommendation,
    /// The recommendation in words.
    pub advice: String,
    /// A spec that carries it out, in YAML.
    pub spec_lines: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Recommendation {
    DisableOrNarrow,
    Tighten,
    TuneLightly,
    Keep,
    TooEarly,
}

impl Recommendation {
    /// It goes by the interval, not the rate, so that a harsher step needs more answers.
    pub fn of(dismissed: u64, accepted: u64) -> Self {
        match Rate::of(dismissed, dismissed + accepted).filter(|_| dismissed + accepted >= FEWEST_ANSWERS) {
            None => Self::TooEarly,
            Some(Rate { low, .. }) if low >= 0.75 => Self::DisableOrNarrow,
            Some(Rate { low, .. }) if low >= 0.5 => Self::Tighten,
            Some(Rate { rate, high, .. }) if rate <= 0.3 && high < 0.55 => Self::Keep,
            Some(_) => Self::TuneLightly,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::DisableOrNarrow => "disable or narrow",
            Self::Tighten => "tighten the criteria",
            Self::TuneLightly => "keep or tune lightly",
            Self::Keep => "keep",
            Self::TooEarly => "too early to say",
        }
    }
}

/// Every pattern that has an answer, the worst first.
pub async fn patterns(store: &Store) -> Result<Vec<Pattern>, store::Error> {
    let mut patterns = Vec::new();
    for (name, dismissed, accepted) in store.count_feedback().await? {
        let (dismissed, accepted) = (dismissed.cast_unsigned(), accepted.cast_unsigned());
        let Some(dismissal) = Rate::of(dismissed, dismissed + accepted) else { continue };
        let recommendation = Recommendation::of(dismissed, accepted);
        let change = match recommendation {
            Recommendation::DisableOrNarrow => Some(json!({"disabled": true})),
            Recommendation::Tighten => Some(tightened(&name, counter_examples(store, &name).await?)),
            Recommendation::TuneLightly => {
                let examples = counter_examples(store, &name).await?;
                (!examples.is_empty()).then(|| json!({"counter-examples": examples}))
            }
            Recommendation::Keep | Recommendation::TooEarly => None,
        };
        patterns.push(Pattern {
            spec_lines: change
                .map(|change| spec_lines(Some("code-review"), FIELD, json!({"x-values": {&name: change}}))),
            advice: recommendation.words().to_owned(),
            detected_pattern: name,
            dismissed,
            accepted,
            dismissal,
            recommendation,
        });
    }
    patterns.sort_by(|a, b| {
        let by_rate = || b.dismissal.rate.total_cmp(&a.dismissal.rate);
        a.recommendation.cmp(&b.recommendation).then_with(by_rate).then(a.detected_pattern.cmp(&b.detected_pattern))
    });
    Ok(patterns)
}

/// A spec's criteria replace the built-in ones, so those are repeated.
fn tightened(name: &str, counter_examples: Vec<String>) -> serde_json::Value {
    let built_in = crate::spec::built_in_json("code-review").and_then(|json| serde_json::from_str(json).ok());
    let built_in: serde_json::Value = built_in.unwrap_or_default();
    let values = &built_in["properties"]["findings"]["items"]["properties"]["detected_pattern"]["x-values"];
    let demand = "Report it only where the diff itself shows the input or path that goes wrong, and name that.";
    let criteria = Vec::from_iter(values[name]["criteria"].as_str().into_iter().chain([demand]));
    let mut change = json!({"criteria": criteria});
    if !counter_examples.is_empty() {
        change["counter-examples"] = counter_examples.into();
    }
    change
}

/// The three commonest reasons among the latest dismissals.
async fn counter_examples(store: &Store, pattern: &str) -> Result<Vec<String>, store::Error> {
    let mut reasons = store.dismissals(pattern).await?;
    reasons.retain(|reason| !reason.trim().is_empty());
    reasons.sort();
    let mut alike = Vec::from_iter(reasons.chunk_by(PartialEq::eq));
    alike.sort_by_key(|alike| std::cmp::Reverse(alike.len()));
    Ok(alike.iter().take(3).map(|alike| store::indexable(&alike[0])).collect())
}

#[cfg(test)]
mod tests {
    use super::Recommendation::{self, *};

    #[test]
    fn a_harsher_step_needs_more_answers() {
        let cases = [(1, 12, Keep), (8, 7, TuneLightly), (15, 2, Tighten), (22, 1, DisableOrNarrow), (1, 0, TooEarly)];
        let more = [(0, 0, TooEarly), (9, 0, TooEarly), (10, 0, Tighten), (450, 550, TuneLightly), (0, 10, Keep)];
        for (dismissed, accepted, expected) in cases.into_iter().chain(more) {
            assert_eq!(Recommendation::of(dismissed, accepted), expected, "{dismissed}/{accepted}");
        }
    }

    #[test]
    fn turning_an_acceptance_into_a_dismissal_never_softens_it() {
        for total in 10..200 {
            assert!((0..=total).rev().map(|dismissed| Recommendation::of(dismissed, total - dismissed)).is_sorted());
        }
    }
}
