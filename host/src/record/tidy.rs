//! Does the bookkeeping that a person who types or corrects a record should not have to.

use serde_json::Value;

use super::{decimal, differences};
use crate::{
    claude::schema::{self, Lowered},
    wire::{Code, Report, SelfChecks, Severity, SpecInfo},
};

pub fn schema_of(spec: &SpecInfo) -> anyhow::Result<Lowered> {
    schema::lower(&serde_json::from_str(spec.schema.get())?)
}

/// Whether a reader of the schema would refuse the record that this report is on.
pub fn breaks_schema(report: &Report) -> bool {
    let mut errors = report.findings.iter().filter(|found| found.severity == Severity::Error);
    errors.any(|error| error.code == Code::SchemaViolation || error.rule == "format")
}

/// Writes out the required keys that the record leaves out, so that any reader of the schema takes it. Gives the
/// pointers of those that only their writer can fill.
pub fn complete(spec: &SpecInfo, schema: &Lowered, record: &mut Value) -> Vec<String> {
    schema.complete(record, &spec.self_checks.all)
}

/// Brings the record's account of itself in line with the values that were changed since `before`. What the
/// person changed in that account themselves is left. `check` judges a record.
pub fn refresh_self_checks(
    spec: &SpecInfo,
    before: &Value,
    record: &mut Value,
    check: impl Fn(&Value) -> Option<Report>,
) {
    let changed = differences(spec, before, record);
    if let Some(pointer) = &spec.self_checks.missing_fields {
        let is_given = |name: &str| {
            let field = format!("/{}", name.trim_start_matches('/').replace('.', "/"));
            changed.contains(&field) && record.pointer(&field).is_some_and(|value| !value.is_null())
        };
        let names = record.pointer(pointer).and_then(Value::as_array).cloned();
        if let Some(mut names) = names {
            names.retain(|name| !name.as_str().is_some_and(is_given));
            set(record, pointer, names.into());
        }
    }
    let has_figures = |pointer: &String| {
        let mut values = [before, &*record].into_iter().filter_map(|record| record.pointer(pointer));
        values.any(|value| decimal(value).is_some() || value.is_array() || value.is_object())
    };
    let has_new_sum = spec.self_checks.calculated_total.iter().any(|sum| before.pointer(sum) != record.pointer(sum));
    if has_new_sum || changed.iter().any(has_figures) {
        refresh_totals(&spec.self_checks, before, record, check);
    }
}

fn refresh_totals(fields: &SelfChecks, before: &Value, record: &mut Value, check: impl Fn(&Value) -> Option<Report>) {
    let (Some(calculated), Some(stated)) = (&fields.calculated_total, &fields.stated_total) else { return };
    let at = |record: &Value, pointer: &str| record.pointer(pointer).cloned().unwrap_or_default();
    let with_sum = |sum: Value| {
        let mut record = record.clone();
        if let Some(flag) = &fields.discrepancy_flag {
            let totals = decimal(&sum).zip(decimal(&at(&record, stated)));
            set(&mut record, flag, totals.is_some_and(|(sum, total)| sum != total).into());
        }
        set(&mut record, calculated, sum);
        record
    };
    let sum_is_faulted = |report: &Report| report.findings.iter().any(|found| found.field == *calculated);
    // The validator does the arithmetic. Without a printed total to lean on, it takes only the plain sum.
    let is_plain_sum = |record: &Value| {
        let mut without_total = record.clone();
        set(&mut without_total, stated, Value::Null);
        check(&without_total).is_some_and(|report| !sum_is_faulted(&report))
    };
    // Lines may include their tax, and totals may be rounded: then the total is the sum unless something fails to add up.
    let adds_up = |report: Report| {
        let is_about_sums = |code| matches!(code, Code::TotalMismatch | Code::SourceConflict);
        let mut errors = report.findings.iter().filter(|found| found.severity == Severity::Error);
        !sum_is_faulted(&report) && !errors.any(|error| error.field == *stated || is_about_sums(error.code))
    };
    let is_sound = |record: &Value| check(record).is_some_and(|report| !sum_is_faulted(&report));

    let given = at(record, calculated);
    let is_their_own = !given.is_null() && given != at(before, calculated);
    let kept = with_sum(given);
    *record = match (with_sum(at(record, stated)), with_sum(Value::Null)) {
        _ if is_their_own => kept,
        (agreeing, _) if is_plain_sum(&agreeing) || check(&agreeing).is_some_and(adds_up) => agreeing,
        (_, without_sum) if !is_sound(&kept) && is_sound(&without_sum) => without_sum,
        _ => kept,
    };
}

/// Does nothing where the object around it is missing, or for a null whose key is left out already.
fn set(record: &mut Value, pointer: &str, value: Value) {
    let (parent, key) = pointer.rsplit_once('/').unwrap_or_default();
    if let Some(Value::Object(parent)) = record.pointer_mut(parent)
        && (!value.is_null() || parent.contains_key(key))
    {
        parent.insert(key.to_owned(), value);
    }
}
