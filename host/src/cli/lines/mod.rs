//! JSON Lines of documents with their records, as `check --jsonl` and `submit --jsonl` take them.

pub mod batches;
mod specs;

use std::borrow::Cow;

use anyhow::{Result, anyhow, ensure};
use reread::{
    input::{JsonFault, MAX_BYTES},
    wire::{Confidence, Options},
};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

pub use specs::Specs;

/// Other keys are ignored, so that lines may carry their owner's data.
#[derive(Deserialize)]
#[serde(expecting = "an object with id, spec, text and record")]
pub struct Case<'a> {
    #[serde(borrow)]
    pub id: Option<&'a RawValue>,
    #[serde(borrow)]
    pub spec: Option<&'a RawValue>,
    #[serde(borrow)]
    pub text: Cow<'a, str>,
    #[serde(borrow)]
    pub record: &'a RawValue,
    #[serde(borrow)]
    second: Option<&'a RawValue>,
    partial: Option<bool>,
    min_confidence: Option<Confidence>,
    locale: Option<String>,
    today: Option<String>,
    places: Option<String>,
}

impl<'a> Case<'a> {
    pub fn parse(line: &'a [u8]) -> Result<Self> {
        ensure!(line.len() <= MAX_BYTES, "it is longer than the limit of {} MiB", MAX_BYTES >> 20);
        serde_json::from_slice(line).map_err(|error| {
            let JsonFault { cause, column, .. } = JsonFault::new(&String::from_utf8_lossy(line), &error);
            let is_an_object = matches!(line.trim_ascii(), [b'{', .., b'}']);
            let layout = if is_an_object { "" } else { "; each case is one object on one line" };
            anyhow!("{cause} (column {column}){layout}")
        })
    }

    /// Takes them out of the case.
    pub fn options(&mut self, defaults: &Options) -> Options {
        Options {
            partial: self.partial.unwrap_or(defaults.partial),
            locale: self.locale.take().or_else(|| defaults.locale.clone()),
            today: self.today.take().or_else(|| defaults.today.clone()),
            min_confidence: self.min_confidence.or(defaults.min_confidence),
            second: self.second.map(|second| second.get().to_owned()),
            explain: defaults.explain,
            places: self.places.take(),
            ..Options::default()
        }
    }
}

/// What is printed for a line that could not be judged.
pub fn refusal(number: usize, line: &[u8], error: &anyhow::Error) -> String {
    let error = Value::from(format!("line {number}: {error:#}"));
    format!("{{\"id\":{},\"error\":{error}}}\n", salvage_id(line))
}

/// The id of a line that could not be judged, as JSON text. It is found if it comes before the line's first
/// syntax error, so a line that was cut short keeps its id.
fn salvage_id(line: &[u8]) -> &str {
    struct Finder<'a, 'b>(&'b mut &'a str);

    impl<'a> serde::de::Visitor<'a> for Finder<'a, '_> {
        type Value = ();

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<M: serde::de::MapAccess<'a>>(self, mut entries: M) -> Result<(), M::Error> {
            while let Some(key) = entries.next_key::<String>()? {
                if key == "id" {
                    *self.0 = entries.next_value::<&RawValue>()?.get();
                    break;
                }
                entries.next_value::<serde::de::IgnoredAny>()?;
            }
            Ok(())
        }
    }

    let mut id = "null";
    _ = serde::Deserializer::deserialize_map(&mut serde_json::Deserializer::from_slice(line), Finder(&mut id));
    id
}
