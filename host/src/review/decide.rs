//! Corrects, approves or rejects a document. Whatever record a reviewer sends is checked here again.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{Case, Error};
use crate::{
    Validator,
    record::{self, UniqueKey},
    store::{Decision, DecisionError, Ruling, Status, Store},
    wire::{Code, Offsets, Report},
};

const LONGEST_NAME: usize = 200;
const LONGEST_REASON: usize = 10_000;

/// A reviewer's decision.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Judgement {
    pub action: Ruling,
    /// The version that the reviewer saw. Without it, only a document that nobody else has decided on is changed.
    pub version: Option<i64>,
    /// The reviewer's name.
    pub by: String,
    /// Needed to approve anything but an unchanged record that is accepted, or has only doubts.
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
    if judgement.version.is_none() && judgement.action != Ruling::Reject {
        case.require_no_rejected_twin(store).await?;
    }

    let is_confirmed_unchanged = case.has_only_doubts && judgement.record.as_ref() == Some(&case.record);
    let action = match judgement.action {
        Ruling::Correct if is_confirmed_unchanged => Ruling::Approve,
        action => action,
    };
    let spec = case.validator.info();
    let record = match action {
        Ruling::Correct => Some(corrected(case, judgement.record)?),
        Ruling::Approve => approved(case, judgement.record, reason)?,
        Ruling::Reject => None,
    };
    let accepted = record.as_ref().map_or(&case.record, |(record, _)| record);
    let decision = Decision {
        document_id: case.id.clone(),
        version: case.version,
        by: by.to_owned(),
        reason: reason.map(str::to_owned),
        unique_key: UniqueKey::of(&case.spec, spec, &case.entry.content, accepted),
        record,
        action,
    };
    if case.in_audit {
        store.mark_audit(&case.id, case.version).await?;
    }
    match store.decide(&decision).await {
        Ok(()) => Ok(()),
        Err(DecisionError::Conflict) => Err(Case::open(store, &case.id).await?.changed()),
        Err(DecisionError::Duplicate(holder)) => {
            // Now that the reviewer has been told, an approval may overrule it.
            let mut findings = case.findings.clone();
            findings.retain(|finding| finding.code != Code::DuplicateKey);
            findings.push(UniqueKey::taken(spec, &holder));
            // A record that was typed in is in no other place.
            let typed = decision.record.as_ref().filter(|_| case.record.is_null()).map(|(record, _)| record);
            store.set_findings(&case.id, case.version, &findings, typed).await?;
            let remedy = if action == Ruling::Approve { "approve it again" } else { "approve the record" };
            Err(Error::Invalid(format!("{holder} has the same unique key: {remedy} to accept it all the same")))
        }
        Err(DecisionError::Store(error)) => Err(error.into()),
    }
}

fn corrected(case: &Case, given: Option<Value>) -> Result<(Value, Report), Error> {
    let record = given.filter(|record| *record != case.record);
    let record = record.ok_or_else(|| Error::invalid("the record is unchanged: change it, or approve it"))?;
    case.require_all_checks(", or approve the record with a reason")?;
    let (record, report) = tidied(case, record)?;
    if report.verdict.has_errors() {
        return Err(faulty("the corrected record still has errors: fix them, or approve it with a reason", report));
    }
    Ok((record, report))
}

/// None where the stored record is approved exactly as it is.
fn approved(case: &Case, given: Option<Value>, reason: Option<&str>) -> Result<Option<(Value, Report)>, Error> {
    let record = given.unwrap_or_else(|| case.record.clone());
    if record.is_null() {
        return Err(Error::invalid("the document has no record to approve: enter one, or reject the document"));
    }
    let is_changed = !record::differences(case.validator.info(), &case.record, &record).is_empty();
    let overrules_nothing = !is_changed && (case.status == Status::Accepted || case.has_only_doubts);
    if reason.is_none() && !overrules_nothing {
        return Err(Error::invalid("an approval overrules the validator, so it needs a reason"));
    }
    // A person may know better than the document, but the readers of an export rely on the record's shape.
    let (record, report) = tidied(case, record)?;
    if report.breaks_schema {
        return Err(faulty("a record that does not fit the schema cannot be approved", report));
    }
    Ok((record != case.record).then_some((record, report)))
}

fn tidied(case: &Case, record: Value) -> Result<(Value, Report), Error> {
    tidy(&case.validator, &case.record, record, |record| case.check(record, Offsets::Utf16))
}

/// A person's record as it is stored, and the report on that.
pub(crate) fn tidy(
    validator: &Validator,
    before: &Value,
    mut record: Value,
    check: impl Fn(&Value) -> Result<Report, Error>,
) -> Result<(Value, Report), Error> {
    let unfilled = validator_core::form::tidy(validator.info(), before, &mut record, |record| check(record).ok());
    let report = check(&record)?;
    match unfilled.first() {
        Some(pointer) => Err(faulty(&format!("the schema requires {}", pointer.trim_start_matches('/')), report)),
        None => Ok((record, report)),
    }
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
