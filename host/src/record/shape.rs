//! Whether a record has the shape that the readers of an export rely on.

use serde_json::Value;

use crate::{
    claude::schema::{self, Lowered},
    wire::SpecInfo,
};

pub fn schema_of(spec: &SpecInfo) -> anyhow::Result<Lowered> {
    schema::lower(&serde_json::from_str(spec.schema.get())?)
}

/// Writes out the required keys that the record leaves out, so that any reader of the schema takes it. Gives the
/// pointers of those that only their writer can fill.
pub fn complete(spec: &SpecInfo, schema: &Lowered, record: &mut Value) -> Vec<String> {
    schema.complete(record, &spec.self_checks.all)
}
