//! Whether a record has the shape that the readers of an export rely on.

use serde_json::Value;

use crate::{
    claude::schema::{self, Lowered},
    wire::{Code, Report, Severity, SpecInfo},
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
