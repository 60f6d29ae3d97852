//! What the host needs to know of a record beside its verdict: its unique key, how it differs from another, and
//! what a person's record needs before others can read it.

mod confirmed;
mod differences;
mod key;
mod tidy;

pub use confirmed::{carry_over, gravest, vouch};
pub use differences::differences;
pub use key::UniqueKey;
pub use tidy::{breaks_schema, complete, refresh_self_checks, schema_of};

/// The pointer to a member of the object at `pointer`.
pub fn child(pointer: &str, key: &str) -> String {
    format!("{pointer}/{}", key.replace('~', "~0").replace('/', "~1"))
}

/// `/line_items/3/amount` becomes `/line_items/*/amount`.
pub fn any_row(pointer: &str) -> String {
    Vec::from_iter(pointer.split('/').map(|step| if step.parse::<u32>().is_ok() { "*" } else { step })).join("/")
}

/// None if the spec has no single value at this pointer.
pub fn kind_at(spec: &crate::wire::SpecInfo, pointer: &str) -> Option<crate::wire::Kind> {
    let pattern = any_row(pointer);
    spec.fields.iter().find(|field| field.pointer == pattern).map(|field| field.kind)
}

/// A JSON number, or the string that Pydantic writes for a `Decimal`.
fn decimal(value: &serde_json::Value) -> Option<rust_decimal::Decimal> {
    value.as_number().map(serde_json::Number::as_str).or(value.as_str())?.trim().parse().ok()
}
