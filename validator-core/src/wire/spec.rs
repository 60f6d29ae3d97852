//! What a compiled spec tells its callers.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// All that a host or a form needs to know of a spec.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct SpecInfo {
    /// The spec's `title`, or "document".
    pub title: String,
    pub source: SourceKind,
    /// The JSON Schema alone, in the author's order: no `x-` keyword and no disabled enum value.
    #[cfg_attr(feature = "json-schema", schemars(with = "serde_json::Map<String, serde_json::Value>"))]
    pub schema: Box<RawValue>,
    /// The instructions for the model, with the spec's criteria and examples. The same for every document.
    pub prompt: String,
    /// Pointers to the fields that together identify a record (`x-unique`).
    pub unique: Vec<String>,
    /// Every field that holds a single value, in schema order.
    pub fields: Vec<FieldInfo>,
    pub self_checks: SelfChecks,
}

impl SpecInfo {
    /// None if the spec has no single value at this pointer.
    pub fn kind_at(&self, pointer: &str) -> Option<Kind> {
        let pattern = any_row(pointer);
        self.fields.iter().find(|field| field.pointer == pattern).map(|field| field.kind)
    }
}

/// `/line_items/3/amount` becomes `/line_items/*/amount`.
pub fn any_row(pointer: &str) -> String {
    Vec::from_iter(pointer.split('/').map(|step| if step.parse::<u32>().is_ok() { "*" } else { step })).join("/")
}

/// Pointers to the fields in which a record speaks of itself, as far as the spec has them.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct SelfChecks {
    /// Each such field, and all that it holds.
    pub all: Vec<String>,
    pub calculated_total: Option<String>,
    /// The printed total that `calculated_total` is compared with. It is no self-check itself.
    pub stated_total: Option<String>,
    pub discrepancy_flag: Option<String>,
    pub missing_fields: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum SourceKind {
    Text,
    /// A unified diff.
    Diff,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct FieldInfo {
    /// A JSON pointer, with `*` for each list index: `/line_items/*/amount`.
    pub pointer: String,
    pub kind: Kind,
}

/// How a field's value is looked for in the source (`x-kind`).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Any number: money, a count, a year.
    Number,
    /// A length of time in days.
    Days,
    /// A length of time in months.
    Months,
    Date,
    /// Matched whole, whatever its spaces and separators.
    Identifier,
    Iban,
    TaxId,
    /// A person or a firm.
    Name,
    /// An address or a jurisdiction.
    Place,
    /// A short string as the document prints it.
    Text,
    Currency,
    Country,
    /// A passage of the document, word for word.
    Quote,
    /// The model's own words.
    FreeText,
    /// An enum or a boolean.
    Choice,
    /// A path that a diff changes.
    DiffFile,
    /// A line that a diff changes, in the file that its neighbour names.
    DiffLine,
}
