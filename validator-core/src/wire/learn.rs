//! What `learn` takes, and what it tells.

use serde::{Deserialize, Serialize};

/// A document with its right record.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Example {
    pub text: String,
    /// As JSON text.
    pub record: String,
    /// An omitted key says nothing. Otherwise it says that the document lacks the value.
    #[serde(default)]
    pub partial: bool,
    #[serde(default)]
    pub locale: Option<String>,
    /// For a record that no person has seen: other readings of the document, as JSON text. Only the values on which
    /// one of them agrees with the record are learned from, and they weigh less.
    #[serde(default)]
    pub readings: Option<Vec<String>>,
}

/// The learned spec, and how it did on examples that it was not learned from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Learning {
    /// The whole spec, as JSON text.
    pub spec: String,
    /// Of those given, the different documents.
    pub examples: usize,
    /// How many of them the figures come from.
    pub tried: usize,
    /// Of whole records.
    pub records: Gain,
    pub fields: Vec<FieldLearning>,
    /// Values of the examples that look wrong, and were not learned from.
    pub suspects: Vec<Suspect>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct FieldLearning {
    /// A JSON pointer, with `*` for each list index.
    pub pointer: String,
    /// The documents that have an example of it.
    pub examples: usize,
    pub result: LearningResult,
    /// The errors that its right values often got, and that are now only doubts.
    pub mere_doubts: Vec<String>,
    pub gain: Gain,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum LearningResult {
    Learned,
    /// It was settled in every example already.
    NotNeeded,
    /// What could be learned gained nothing, or made a figure worse.
    NoGain,
    TooFewExamples,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Gain {
    /// Under the spec with nothing learned.
    pub before: Figures,
    pub after: Figures,
    /// For each 100 documents. A document that is now settled saves one, which the fields that settled it share.
    pub calls_saved: f64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Figures {
    /// Documents whose right answer gets no doubt and no error.
    pub settled: Share,
    /// Made-up faults that get a doubt or an error.
    pub caught: Share,
    /// Documents whose right answer gets an error.
    pub false_alarms: Share,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Share {
    pub count: usize,
    pub of: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Suspect {
    /// Its example's place in the list that was given, from 0.
    pub example: usize,
    /// Empty for the whole record.
    pub pointer: String,
    pub cause: Suspicion,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Suspicion {
    /// The other examples show the field in another place.
    Contradicted,
    NotPrinted,
    /// Hardly any of the record is in its text, or in the spec.
    OtherDocument,
}

impl Share {
    pub fn add(&mut self, is_so: bool) {
        (self.count, self.of) = (self.count + usize::from(is_so), self.of + 1);
    }
}
