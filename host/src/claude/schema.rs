//! Schemas in the form that Claude's strict mode accepts. Core lowers them, for the npm package too.

use anyhow::Result;
use serde_json::Value;
pub use validator_core::lower::Lowered;

/// Lowers `schema`, and splits it by its top-level properties where one request cannot hold it.
/// Fails, naming the place, on what has no strict form: recursion and references to other files.
pub fn lower(schema: &Value) -> Result<Lowered> {
    Ok(validator_core::lower::lower(schema)?)
}
