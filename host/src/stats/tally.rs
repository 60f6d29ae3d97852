//! Adds up the store's groups of documents and findings.

use std::{cmp::Reverse, collections::BTreeMap};

use schemars::JsonSchema;
use serde::Serialize;
use validator_core::wire::Code;

use crate::rate::ratio;
use crate::store::{
    Status,
    counts::{By, Documents, Findings},
};

/// What became of some documents, and what they cost.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Tally {
    pub documents: u64,
    /// By the loop or by a person.
    pub accepted: u64,
    pub review: u64,
    pub failed: u64,
    pub rejected: u64,
    /// Accepted by the loop with no correction.
    pub first_pass: u64,
    /// Of the documents that the loop judged.
    pub first_pass_rate: Option<f64>,
    /// Accepted by the loop after a correction.
    pub mended_by_retry: u64,
    /// How often the model was asked for a record, blind readings included. A copy of a document borrows its replies.
    pub calls: u64,
    /// Corrections that were allowed and not made, because no retry could help or the model repeated itself.
    pub calls_saved: u64,
    /// Of all kinds.
    pub tokens: u64,
    /// All tokens, those spent on other documents too, over the accepted records.
    pub tokens_per_accepted: Option<f64>,
}

impl Tally {
    pub(super) fn of<'a>(groups: impl IntoIterator<Item = &'a Documents>) -> Self {
        let (mut tally, mut judged) = (Self::default(), 0);
        for group in groups {
            tally.documents += group.count;
            *match group.status {
                Status::Accepted => &mut tally.accepted,
                Status::Review => &mut tally.review,
                Status::Failed => &mut tally.failed,
                Status::Rejected => &mut tally.rejected,
            } += group.count;
            judged += self::judged(group);
            if group.loop_status == Status::Accepted {
                tally.first_pass += group.uncorrected;
                tally.mended_by_retry += group.count - group.uncorrected;
            }
            if matches!(group.reason.as_deref(), Some("needs_person" | "conflict_dropped" | "repeated_record")) {
                tally.calls_saved += group.retries_left;
            }
            tally.calls += group.attempts;
            tally.tokens += group.tokens;
        }
        Self {
            first_pass_rate: ratio(tally.first_pass, judged),
            tokens_per_accepted: ratio(tally.tokens, tally.accepted),
            ..tally
        }
    }
}

/// How many of these documents the loop judged.
pub(super) fn judged(group: &Documents) -> u64 {
    let by_hand = group.reason.as_deref() == Some(crate::extract::ENTERED_BY_HAND);
    if group.loop_status == Status::Failed || by_hand { 0 } else { group.count }
}

/// How often something was found, and how often a retry fixed it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, JsonSchema)]
pub struct Count {
    /// Those that had it in any attempt.
    pub documents: u64,
    /// Findings, over all attempts and rows.
    pub count: u64,
    /// Findings that a correction told the model of.
    pub retried: u64,
    /// Those of them that the next record was free of.
    pub mended: u64,
    pub mend_rate: Option<f64>,
}

impl Count {
    pub(super) fn of(groups: &[&Findings], by: By) -> Self {
        let sum = |part: &dyn Fn(&Findings) -> u64| groups.iter().map(|group| part(group)).sum();
        let (retried, mended) = (sum(&|group| group.retried), sum(&|group| group.mended));
        let (documents, count) = (sum(&|group| group.documents(by)), sum(&|group| group.count));
        Self { documents, count, retried, mended, mend_rate: ratio(mended, retried) }
    }

    pub(super) fn rank(&self) -> Reverse<(u64, u64)> {
        Reverse((self.documents, self.count))
    }
}

/// One kind of finding.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "FailureCount")]
pub struct Failure {
    pub code: Code,
    pub rule: String,
    /// With `*` for each list index.
    pub field: String,
    #[serde(flatten)]
    pub count: Count,
}

/// The commonest first.
pub(super) fn failures(groups: &[&Findings]) -> Vec<Failure> {
    let kinds = grouped(groups, |group| (group.code, &group.rule, &group.field));
    let mut failures = Vec::from_iter(kinds.into_iter().map(|((code, rule, field), groups)| Failure {
        code,
        rule: rule.clone(),
        field: field.clone(),
        count: Count::of(&groups, By::Failure),
    }));
    failures.sort_by_key(|failure| failure.count.rank());
    failures
}

pub(super) fn grouped<'a, T, K: Ord>(items: &[&'a T], key: impl Fn(&'a T) -> K) -> BTreeMap<K, Vec<&'a T>> {
    let mut groups = BTreeMap::<K, Vec<_>>::new();
    items.iter().for_each(|item| groups.entry(key(item)).or_default().push(*item));
    groups
}
