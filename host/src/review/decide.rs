//! Corrects, approves or rejects a document. Whatever record a reviewer sends is checked here again.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{Case, Error};
use crate::{
    extract::unique_key,
    store::{Action, Decision, DecisionError, Status, Store},
    wire::{Code, Offsets, Report, Severity, Verdict},
};

const LONGEST_NAME: usize = 200;
const LONGEST_REASON: usize = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    /// Accept a changed record. The validator must accept it too.
    Correct,
    /// Accept the record, changed or not, in spite of its findings. It must fit the schema.
    Approve,
    Reject,
}

/// A reviewer's decision.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Judgement {
    pub action: Ruling,
    /// The version that the reviewer saw. Without it, only a document that nobody else has decided on is changed.
    pub version: Option<i64>,
    /// The reviewer's name.
    pub by: String,
    /// Needed to approve anything but an accepted record as it stands.
    pub reason: Option<String>,
    /// The whole record, in place of the stored one.
    pub record: Option<Value>,
}

/// Stores the decision on a case that was just opened.
pub async fn decide(store: &Store, case: &Case, judgement: Judgement) -> Result<(), Error> {
    let by = person(&judgement.by)?;
    let reason = judgement.reason.as_deref().map(str::trim).filter(|reason| !reason.is_empty());
    if reason.is_some_and(|reason| reason.chars().count() > LONGEST_REASON) {
        return Err(Error::Invalid(format!("the reason is longer than {LONGEST_REASON} characters")));
    }
    case.require_current(judgement.version, by)?;

    let changed = judgement.record.filter(|record| *record != case.record);
    let (action, record) = match judgement.action {
        Ruling::Correct => (Action::Correct, Some(corrected(case, changed)?)),
        Ruling::Approve => (Action::Approve, approved(case, changed, reason)?),
        Ruling::Reject => (Action::Reject, None),
    };
    let accepted = record.as_ref().map_or(&case.record, |(record, _)| record);
    let decision = Decision {
        unique_key: unique_key(&case.spec, case.validator.info(), accepted),
        record,
        ..decision_on(case, action, by, reason)
    };
    if case.in_audit {
        store.mark_audit(&case.id, case.version).await?;
    }
    commit(store, &decision).await
}

fn corrected(case: &Case, changed: Option<Value>) -> Result<(Value, Report), Error> {
    let record = changed.ok_or_else(|| Error::invalid("the record is unchanged: change it, or approve it"))?;
    let report = case.check(&record, Offsets::Utf16)?;
    if report.verdict != Verdict::Accept {
        return Err(faulty("the corrected record still has errors: mend them, or approve it with a reason", report));
    }
    Ok((record, report))
}

fn approved(case: &Case, changed: Option<Value>, reason: Option<&str>) -> Result<Option<(Value, Report)>, Error> {
    let record = changed.as_ref().unwrap_or(&case.record);
    if record.is_null() {
        return Err(Error::invalid("the document has no record to approve: enter one, or reject the document"));
    }
    if reason.is_none() && (changed.is_some() || case.status != Status::Accepted) {
        return Err(Error::invalid("an approval overrules the validator, so it needs a reason"));
    }
    // A person may know better than the document, but the readers of an export rely on the record's shape.
    let report = case.check(record, Offsets::Utf16)?;
    if report.findings.iter().any(|found| found.code == Code::SchemaViolation && found.severity == Severity::Error) {
        return Err(faulty("a record that does not fit the schema cannot be approved", report));
    }
    Ok(changed.map(|record| (record, report)))
}

fn faulty(message: &str, report: Report) -> Error {
    Error::Faulty { message: message.to_owned(), report: Box::new(report) }
}

pub(crate) fn person(name: &str) -> Result<&str, Error> {
    let name = name.trim();
    if name.is_empty() || name.chars().count() > LONGEST_NAME || name.contains(char::is_control) {
        return Err(Error::Invalid(format!("the reviewer's name must be one line of 1 to {LONGEST_NAME} characters")));
    }
    Ok(name)
}

pub(super) fn decision_on(case: &Case, action: Action, by: &str, reason: Option<&str>) -> Decision {
    Decision {
        document_id: case.id.clone(),
        version: case.version,
        by: by.to_owned(),
        reason: reason.map(str::to_owned),
        record: None,
        unique_key: None,
        action,
    }
}

pub(super) async fn commit(store: &Store, decision: &Decision) -> Result<(), Error> {
    match store.decide(decision).await {
        Ok(()) => Ok(()),
        Err(DecisionError::Conflict) => Err(Case::open(store, &decision.document_id).await?.changed()),
        Err(duplicate @ DecisionError::Duplicate(_)) => Err(Error::Invalid(duplicate.to_string())),
        Err(DecisionError::Store(error)) => Err(error.into()),
    }
}
