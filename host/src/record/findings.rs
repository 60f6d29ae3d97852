//! A record's findings, as a person meets them.

use crate::wire::{ConfirmedBy, Finding, Groundings, Severity, Status};

/// A person who accepts a record is its second reading: of all that the text left open, or spoke against.
pub fn vouch(findings: &mut Vec<Finding>, grounding: &mut Groundings) {
    for (pointer, grounding) in &mut grounding.0 {
        let is_named = || findings.iter().any(|it| it.severity != Severity::Warning && it.field == *pointer);
        if grounding.confirmed_by.is_none() && (grounding.status != Status::Unchecked || is_named()) {
            grounding.confirmed_by = Some(ConfirmedBy::Person);
        }
    }
    findings.retain(|finding| !finding.is_doubt());
}

/// The first error, or else the first doubt.
pub fn gravest(findings: &[Finding]) -> Option<&Finding> {
    [Severity::Error, Severity::Doubt].iter().find_map(|severity| findings.iter().find(|it| it.severity == *severity))
}
