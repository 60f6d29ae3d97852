//! Does the bookkeeping that a person who types or corrects a record should not have to.

use serde_json::Value;

use crate::{
    Document, Spec, checks,
    checks::parse_record,
    compare::{differing, figure},
    json::{Json, Owned, from_value, key_of, to_value},
    lower::Plan,
    wire::{Code, Failure, Options, Report, SelfChecks, Severity, SpecInfo, Tidied},
};

/// Judges a record, if it can.
type Judge<'a> = &'a dyn Fn(&Owned) -> Option<Report>;

impl Spec {
    /// Writes out the required keys that a record leaves out, and brings its account of itself in line with the values
    /// that were changed since `before`. What the person changed in that account themselves is left.
    pub fn tidy(&self, document: &Document, before: &str, record: &str, options: &Options) -> Result<Tidied, Failure> {
        let settings = checks::Settings::new(options)?;
        let (before, mut record) = (parse_record(before)?.into_owned(), parse_record(record)?.into_owned());
        let judge = |record: &Owned| checks::run(self, document, record, &settings, &[]).ok();
        let unfilled = tidy_in_place(&self.describe(), &before, &mut record, &judge);
        Ok(Tidied { record: record.to_string(), unfilled })
    }
}

/// As [`Spec::tidy`], for a caller that judges records by itself. Gives [`Tidied::unfilled`].
pub fn tidy(
    spec: &SpecInfo,
    before: &Value,
    record: &mut Value,
    judge: impl Fn(&Value) -> Option<Report>,
) -> Vec<String> {
    let mut tidied = from_value(record);
    let unfilled = tidy_in_place(spec, &from_value(before), &mut tidied, &|record| judge(&to_value(record)));
    *record = to_value(&tidied);
    unfilled
}

fn tidy_in_place(spec: &SpecInfo, before: &Owned, record: &mut Owned, judge: Judge) -> Vec<String> {
    // A recursive schema has no plan. The check names what its records lack.
    let plan = Plan::of(spec).ok();
    let complete = |record: &mut Owned| plan.as_ref().map(|plan| plan.complete(record, &spec.self_checks.all));
    complete(record);

    let changed = differing(spec, before, record);
    if let Some(pointer) = &spec.self_checks.missing_fields {
        drop_given_names(pointer, &changed, record);
    }
    let is_figure = |value: &Json| figure(value).is_some() || value.as_array().is_some() || value.is_object();
    let has_figures = |pointer: &String| [before, &*record].iter().any(|it| it.at(pointer).is_some_and(is_figure));
    let has_new_sum = spec.self_checks.calculated_total.iter().any(|sum| before.at(sum) != record.at(sum));
    if has_new_sum || changed.iter().any(has_figures) {
        refresh_totals(&spec.self_checks, before, record, judge);
    }
    complete(record).unwrap_or_default()
}

/// From the list of missing fields at `pointer`.
fn drop_given_names(pointer: &str, changed: &[String], record: &mut Owned) {
    let is_given = |name: &str| {
        let field = format!("/{}", name.trim_start_matches('/').replace('.', "/"));
        changed.contains(&field) && record.at(&field).is_some_and(|value| *value != Json::Null)
    };
    if let Some(Json::Array(names)) = record.at(pointer) {
        let missing = names.iter().filter(|name| !name.as_str().is_some_and(is_given)).cloned().collect();
        record.set(pointer, Json::Array(missing));
    }
}

fn refresh_totals(fields: &SelfChecks, before: &Owned, record: &mut Owned, judge: Judge) {
    let (Some(calculated), Some(stated)) = (&fields.calculated_total, &fields.stated_total) else { return };
    let at = |record: &Owned, pointer: &str| record.at(pointer).cloned().unwrap_or(Json::Null);
    let with_sum = |sum: Owned| {
        let mut record = record.clone();
        if let Some(flag) = &fields.discrepancy_flag {
            let totals = figure(&sum).zip(figure(&at(&record, stated)));
            set(&mut record, flag, Json::Bool(totals.is_some_and(|(sum, total)| sum != total)));
        }
        set(&mut record, calculated, sum);
        record
    };
    let sum_is_faulted = |report: &Report| report.findings.iter().any(|found| found.field == *calculated);
    let is_sound = |record: &Owned| judge(record).is_some_and(|report| !sum_is_faulted(&report));
    // The validator does the arithmetic. Without a printed total to lean on, it takes only the plain sum.
    let is_plain_sum = |record: &Owned| {
        let mut without_total = record.clone();
        set(&mut without_total, stated, Json::Null);
        is_sound(&without_total)
    };
    // Lines may include their tax, and totals may be rounded: then the total is the sum unless something fails to add up.
    let adds_up = |report: Report| {
        let is_about_sums = |code| matches!(code, Code::TotalMismatch | Code::SourceConflict);
        let mut errors = report.findings.iter().filter(|found| found.severity == Severity::Error);
        !sum_is_faulted(&report) && !errors.any(|error| error.field == *stated || is_about_sums(error.code))
    };

    let given = at(record, calculated);
    let is_their_own = given != Json::Null && given != at(before, calculated);
    let kept = with_sum(given);
    *record = match (with_sum(at(record, stated)), with_sum(Json::Null)) {
        _ if is_their_own => kept,
        (agreeing, _) if is_plain_sum(&agreeing) || judge(&agreeing).is_some_and(adds_up) => agreeing,
        (_, without_sum) if !is_sound(&kept) && is_sound(&without_sum) => without_sum,
        _ => kept,
    };
}

/// Does nothing where the object around it is missing, or for a null whose key is left out already.
fn set(record: &mut Owned, pointer: &str, value: Owned) {
    let (parent, key) = pointer.rsplit_once('/').unwrap_or_default();
    if record.at(parent).is_some_and(|it| it.is_object() && (value != Json::Null || it.get(&key_of(key)).is_some())) {
        record.set(pointer, value);
    }
}
