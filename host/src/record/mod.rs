//! What the host needs to know of a record beside its verdict: its unique key, its shape, and what confirmed it.

mod findings;
mod key;
pub mod remark;
mod shape;

pub use findings::{gravest, vouch};
pub use key::UniqueKey;
pub use shape::{complete, schema_of};
pub use validator_core::{compare::differences, wire::any_row};

/// The pointer to a member of the object at `pointer`.
pub fn child(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// A JSON number, or the string that Pydantic writes for a `Decimal`.
fn decimal(value: &serde_json::Value) -> Option<rust_decimal::Decimal> {
    value.as_number().map(serde_json::Number::as_str).or(value.as_str())?.trim().parse().ok()
}
