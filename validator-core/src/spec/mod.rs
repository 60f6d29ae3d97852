//! Specs: a JSON Schema with `x-` keywords, compiled once.

mod compile;
mod constraint;
mod describe;
mod extend;
mod field;
mod guess;
mod keywords;
pub mod lesson;
mod members;
mod own_labels;
mod pattern;
mod problem;
mod rule;
mod sort;
mod terms;
mod wording;

pub use field::{Extras, Field, FieldId, Role, Types};
pub use own_labels::{Fit, OwnLabels, describes};
pub use problem::{Problem, nearest};
pub use sort::Sort;
pub use terms::{FieldTerms, Term, Terms};

use crate::{
    json::Json,
    limits,
    read::meaning::Meanings,
    wire::{Failure, SourceKind},
};

/// Each built-in spec's name and its JSON text.
pub static BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/specs_json.rs"));
/// Each built-in spec's name and the YAML that it is written in.
pub const BUILT_IN_YAML: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/specs_yaml.rs"));

/// A compiled spec.
pub struct Spec {
    schema: Json<'static>,
    /// The record itself comes first.
    pub(crate) fields: Vec<Field>,
    /// Stands for each key that the schema allows and says nothing of.
    pub(crate) anything: Field,
    pub(crate) labels: OwnLabels,
    pub(crate) terms: Terms,
    pub(crate) source: SourceKind,
    /// The kinds of document that it is for (`x-document`).
    pub(crate) documents: Meanings,
    /// By `x-document`, or else by its title and its fields' names.
    pub(crate) is_for_invoices: bool,
    /// What its fields mean, taken together.
    pub(crate) meanings: Meanings,
    unique: Vec<String>,
    /// What the spec's criteria and examples add to the prompt.
    guidance: String,
}

impl Spec {
    /// Takes a built-in spec's name, or a spec as JSON text.
    pub fn load(spec: &str) -> Result<Self, Failure> {
        if spec.len() > limits::SPEC_BYTES {
            return Err(Problem::new(
                "",
                format!("the spec has {} bytes; the limit is {}", spec.len(), limits::SPEC_BYTES),
            )
            .into());
        }
        let schema = extend::resolve(parse(if is_name(spec) { built_in(spec, "")? } else { spec })?)?;
        Ok(compile::compile(schema)?)
    }

    pub(crate) fn title(&self) -> &str {
        self.schema.get("title").and_then(Json::as_str).unwrap_or("document")
    }
}

pub fn is_name(spec: &str) -> bool {
    spec.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.' | '/'))
}

pub fn parse(text: &str) -> Result<Json<'static>, Problem> {
    Ok(Json::parse(text)
        .map_err(|error| Problem::new("", format!("the spec is not valid JSON: {error}")))?
        .into_owned())
}

fn built_in(name: &str, at: &str) -> Result<&'static str, Problem> {
    let found = BUILT_IN.iter().find(|(known, _)| *known == name).map(|(_, json)| *json);
    found.ok_or_else(|| Problem::unknown(at, "built-in spec", name, &mut BUILT_IN.iter().map(|(name, _)| *name)))
}
