//! What the model says of its own record: that the document contradicts itself, that the totals differ, that
//! fields are missing. A flag that is set is believed. One that is not set proves nothing.

use crate::{
    checks::{context::Check, quotes, record::Content, wording::excerpt},
    exact::Exact,
    read::meaning::Meaning,
    spec::Role,
    wire::{Code, Severity, Status},
};

/// The rule of the finding that a model's own flag raises.
pub const CONFLICT_FLAG: &str = "conflict_flag";

pub fn check(check: &mut Check) {
    conflict(check);
    discrepancy(check);
    missing_fields(check);
}

fn conflict(check: &mut Check) {
    let Some(flag) =
        check.with_role(Role::ConflictFlag).filter(|flag| check.nodes[*flag].content == Content::Bool(true))
    else {
        return;
    };
    let details = check.with_role(Role::ConflictDetails).and_then(|details| check.nodes[details].text());
    let details = details.map(|details| format!(": {}", excerpt(details))).unwrap_or_default();
    let message =
        format!("The model says that the document contradicts itself{details}. A person must decide what holds.");
    check.raise(Code::SourceConflict, CONFLICT_FLAG, flag, message);
}

fn discrepancy(check: &mut Check) {
    let Some(flag) = check.with_role(Role::DiscrepancyFlag) else { return };
    let Content::Bool(is_set) = check.nodes[flag].content else { return };
    let calculated = check.with_role(Role::CalculatedTotal).and_then(|id| Some((id, check.nodes[id].amount()?)));
    let Some(((calculated, sum), stated)) = calculated.zip(check.figure(Meaning::Total)) else {
        if is_set && check.findings.is_empty() {
            check.raise(
                Code::SourceConflict,
                CONFLICT_FLAG,
                flag,
                "The model says that the totals differ, and gives no sum to check. A person must compare them.".into(),
            );
        }
        return;
    };
    let differ = sum != stated.value;
    check.nodes[flag].status = (is_set == differ).then_some(Status::Derived);
    let has_operands = check.nodes[calculated].status.is_some();
    let is_far = sum.minus(stated.value).is_none_or(|gap| gap.abs() > check.units(stated.id, 10));
    if !check.findings.is_empty() && check.findings.iter().any(|finding| finding.severity == Severity::Error) {
        return;
    }
    if is_set && !differ {
        let message =
            format!("{}, but {} and {} are equal.", check.claim(flag), check.name(calculated), check.name(stated.id));
        check.raise(Code::TotalMismatch, "discrepancy_flag", flag, message).related(&[calculated, stated.id]);
    } else if is_far && !has_operands {
        let message = format!(
            "{} and {}, and the record has no lines that explain the difference. A person must compare them.",
            check.claim(calculated),
            check.claim(stated.id)
        );
        check.raise(Code::SourceConflict, "discrepancy_flag", stated.id, message).related(&[calculated]);
    }
}

fn missing_fields(check: &mut Check) {
    let Some(list) = check.with_role(Role::MissingFields) else { return };
    for entry in check.nodes[list].children.clone() {
        let named = check.nodes[entry].text().and_then(|name| quotes::resolve(check, name));
        if let Some(id) = named.filter(|id| check.nodes[*id].status == Some(Status::Printed)) {
            let message = format!("{} is listed as missing, but has a value that the document prints.", check.name(id));
            check.warn(Code::SchemaViolation, "missing_fields", entry, message).related(&[id]);
        }
    }
}
