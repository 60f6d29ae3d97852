//! What has confirmed a record's values beside the text, which a new check of the record knows nothing of.

use std::collections::HashMap;

use serde_json::Value;

use crate::{
    store::Outcome,
    wire::{ConfirmedBy, Finding, Groundings, Report, Severity, Status, Verdict},
};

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

/// For each doubted value that is still as it was stored, tells the report what readings and people made of it.
pub fn carry_over(stored: &Outcome, record: &Value, report: &mut Report) {
    let confirmers = stored.grounding.iter().filter_map(|(pointer, it)| Some((pointer, it.confirmed_by?)));
    let confirmers = HashMap::<_, _>::from_iter(confirmers.filter(|(_, by)| *by != ConfirmedBy::Text));
    let mut settled = HashMap::new();
    report.findings.retain_mut(|finding| {
        if !finding.is_doubt() || record.pointer(&finding.field) != stored.record.pointer(&finding.field) {
            return true;
        }
        // Its message says what the other readings gave.
        if let Some(open) = stored.findings.iter().find(|open| open.is_doubt() && open.field == finding.field) {
            finding.message.clone_from(&open.message);
        }
        settled.extend(confirmers.get(&finding.field).map(|by| (finding.field.clone(), *by)));
        !settled.contains_key(&finding.field)
    });
    for (pointer, grounding) in &mut report.grounding.0 {
        grounding.confirmed_by = settled.get(&*pointer).copied().or(grounding.confirmed_by);
    }
    report.verdict = Verdict::of(&report.findings);
}

/// The first error, or else the first doubt.
pub fn gravest(findings: &[Finding]) -> Option<&Finding> {
    [Severity::Error, Severity::Doubt].iter().find_map(|severity| findings.iter().find(|it| it.severity == *severity))
}
