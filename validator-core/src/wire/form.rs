//! What a form asks for while a person fills it in.

use serde::{Deserialize, Serialize};

use super::Kind;

/// A value as a person gave it: typed, or pointed at in the document.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct GivenValue {
    /// That of its field.
    pub kind: Kind,
    #[serde(default)]
    pub typed: Option<String>,
    /// Without `typed`, a place in the document, in UTF-16 units.
    #[serde(default)]
    pub start: u32,
    /// The end of a selection. Without it, the whole value at `start` is meant.
    #[serde(default)]
    pub end: Option<u32>,
    #[serde(default)]
    pub locale: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct ReadValue {
    /// What was read, as it was typed or is printed.
    pub text: String,
    /// As a record holds it: a plain decimal, an ISO date or code, or the text. There is none if the text is no
    /// value of this kind, and there are several if the document does not settle which is meant.
    pub values: Vec<String>,
}

/// A person's record, as it is stored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Tidied {
    /// JSON text.
    pub record: String,
    /// Pointers to the required keys that it leaves out, and that only its writer can fill.
    pub unfilled: Vec<String>,
}
