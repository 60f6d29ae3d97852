//! The cases of `tests/cases`, each with what its report must say.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use serde_json::{Map, Value};
use validator_core::{
    Document, Spec,
    wire::{Code, Finding, Options, Report, Severity, Verdict},
};

pub const TODAY: &str = "2027-01-02";

/// One record to check against one document.
#[derive(Debug, Clone)]
pub struct Case {
    pub id: String,
    /// A built-in name, or a schema.
    pub spec: Value,
    pub text: String,
    pub record: Value,
    pub options: Options,
    pub expect: Expectation,
    /// For a fault, the record that it was put into.
    pub right_record: Option<Value>,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Expectation {
    pub verdict: Verdict,
    pub code: Option<Code>,
    pub field: Option<String>,
}

#[derive(Deserialize)]
struct Written {
    id: String,
    spec: Value,
    text: String,
    record: Value,
    #[serde(default)]
    options: Options,
    expect: Option<Expectation>,
    #[serde(default)]
    faults: Vec<Change>,
    #[serde(default)]
    also: Vec<Change>,
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct Change {
    name: String,
    set: Map<String, Value>,
    remove: Vec<String>,
    append: Map<String, Value>,
    field: Option<String>,
    code: Option<Code>,
    /// For a fault that the text does not refute: `confirm`.
    verdict: Option<Verdict>,
}

pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("cases")
}

/// The cases of one file, or of every file below a folder but `cues.yaml`, which has a shape of its own.
pub fn load(path: &Path) -> Vec<Case> {
    if path.is_dir() {
        let mut entries: Vec<_> = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()).collect();
        entries.retain(|entry| entry.is_dir() || entry.extension().is_some_and(|extension| extension == "yaml"));
        entries.retain(|entry| !entry.ends_with("cues.yaml"));
        entries.sort();
        return entries.iter().flat_map(|entry| load(entry)).collect();
    }
    let written: Vec<Written> = serde_saphyr::from_str(&fs::read_to_string(path).unwrap())
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    written.into_iter().flat_map(Written::expand).collect()
}

impl Written {
    fn expand(self) -> Vec<Case> {
        let expect = self.expect.unwrap_or(Expectation { verdict: Verdict::Accept, code: None, field: None });
        let options = Options { today: Some(TODAY.into()), ..self.options };
        let right = Case {
            id: self.id,
            spec: self.spec,
            text: self.text,
            record: self.record,
            options,
            expect,
            right_record: None,
        };
        let changed = |change: &Change, expect| Case {
            id: format!("{}: {}", right.id, change.name),
            record: change.apply(&right.record),
            expect,
            ..right.clone()
        };
        let harmless = self.also.iter().map(|change| changed(change, right.expect.clone()));
        let faults = self.faults.iter().map(|fault| {
            let verdict = fault.verdict.unwrap_or(Verdict::Retry);
            let expect = Expectation { verdict, code: fault.code, field: fault.field.clone() };
            Case { right_record: Some(right.record.clone()), ..changed(fault, expect) }
        });
        [right.clone()].into_iter().chain(harmless).chain(faults).collect()
    }
}

impl Change {
    fn apply(&self, record: &Value) -> Value {
        let mut record = record.clone();
        for (pointer, value) in &self.set {
            match owner(&mut record, pointer) {
                (Value::Array(items), index) => items[index.parse::<usize>().unwrap()] = value.clone(),
                (object, key) => object[key] = value.clone(),
            }
        }
        for pointer in &self.remove {
            match owner(&mut record, pointer) {
                (Value::Array(items), index) => drop(items.remove(index.parse().unwrap())),
                (object, key) => drop(object.as_object_mut().unwrap().remove(key)),
            }
        }
        for (pointer, value) in &self.append {
            record.pointer_mut(pointer).and_then(Value::as_array_mut).unwrap().push(value.clone());
        }
        record
    }
}

fn owner<'a>(record: &'a mut Value, pointer: &'a str) -> (&'a mut Value, &'a str) {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    (record.pointer_mut(parent).unwrap(), key)
}

impl Case {
    /// The spec as `Spec::load` takes it.
    pub fn spec_text(&self) -> String {
        self.spec.as_str().map_or_else(|| self.spec.to_string(), String::from)
    }

    pub fn check_natively(&self) -> Report {
        self.report_on(&self.record)
    }

    fn report_on(&self, record: &Value) -> Report {
        let spec = Spec::load(&self.spec_text()).unwrap_or_else(|failure| panic!("{}: {failure}", self.id));
        spec.check(&Document::new(self.text.clone()).unwrap(), &record.to_string(), &self.options).unwrap()
    }

    /// A right record may get doubts, but no error.
    pub fn holds(&self, report: &Report) -> bool {
        match self.expect.verdict {
            Verdict::Accept => matches!(report.verdict, Verdict::Accept | Verdict::Confirm),
            Verdict::Confirm => report.verdict == Verdict::Confirm && self.has_finding(report, Severity::Doubt),
            verdict => report.verdict == verdict && self.has_finding(report, Severity::Error),
        }
    }

    /// Whether the report has a finding of this severity, with the expected code and on the expected field.
    /// An error that the right record gets too says nothing of a fault. A doubt does: its second reading finds the fault.
    pub fn has_finding(&self, report: &Report, severity: Severity) -> bool {
        let Expectation { code, field, .. } = &self.expect;
        let is_within =
            |inner: &str, outer: &str| !outer.is_empty() && format!("{inner}/").starts_with(&format!("{outer}/"));
        let names = |finding: &Finding, field: &str| {
            [&finding.field]
                .into_iter()
                .chain(&finding.related)
                .any(|named| is_within(named, field) || is_within(field, named))
        };
        let right = self.right_record.as_ref().filter(|_| severity == Severity::Error).map(|it| self.report_on(it));
        let is_old = |finding: &Finding| {
            let mut old = right.iter().flat_map(|right| &right.findings);
            old.any(|old| (old.severity, old.code, &old.field) == (severity, finding.code, &finding.field))
        };
        report.findings.iter().any(|finding| {
            finding.severity == severity
                && !is_old(finding)
                && code.is_none_or(|code| code == finding.code || severity == Severity::Doubt)
                && field.as_ref().is_none_or(|field| names(finding, field))
        })
    }

    /// What went wrong, for a test's message.
    pub fn describe(&self, report: &Report) -> String {
        let messages: Vec<_> =
            report.findings.iter().map(|finding| format!("\n    {:?} {}", finding.code, finding.message)).collect();
        format!("{}: wanted {:?}, got {:?}{}", self.id, self.expect, report.verdict, messages.concat())
    }
}
