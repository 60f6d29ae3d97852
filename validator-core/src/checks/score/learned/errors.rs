//! The errors that a lesson takes back. It never raises one.

use crate::{
    checks::{
        context::Check,
        record::NodeId,
        score::{Judgement, cues},
    },
    wire::{Finding, Severity},
};

/// Turns the errors that a field's right values have often got into doubts.
pub fn soften(check: &mut Check) {
    for id in check.ids() {
        let codes = &check.nodes[id].field.mere_doubts;
        if !codes.is_empty() {
            into_doubt(check, id, &|error| codes.contains(&error.code));
        }
    }
}

/// Puts a doubt in the place of a value's errors, if all of them pass the test.
pub fn into_doubt(check: &mut Check, id: NodeId, is_fallible: &dyn Fn(&Finding) -> bool) {
    if take_back(check, id, is_fallible) {
        check.judgements.retain(|judgement| judgement.id != id);
        check.judgements.push(Judgement::of_cues(id, cues::SUSPECTED));
    }
}

/// Takes back a value's errors if all of them pass the test, and tells whether it did.
pub fn take_back(check: &mut Check, id: NodeId, is_fallible: &dyn Fn(&Finding) -> bool) -> bool {
    let node = &mut check.nodes[id];
    let is_own = |finding: &Finding| finding.field == node.pointer && finding.severity == Severity::Error;
    let may = node.is_faulty && check.findings.iter().all(|finding| !is_own(finding) || is_fallible(finding));
    if may {
        check.findings.retain(|finding| !is_own(finding));
        node.is_faulty = false;
    }
    may
}
