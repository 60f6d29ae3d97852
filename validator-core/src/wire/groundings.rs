//! A report's groundings: an object by JSON pointer on the wire, and a list in the spec's order in memory.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{MapAccess, Visitor},
};

use super::{Grounding, Report, Status};
use crate::json::quoted;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(inline, transparent))]
pub struct Groundings(
    #[cfg_attr(feature = "json-schema", schemars(with = "std::collections::BTreeMap<String, Grounding>"))]
    pub  Vec<(String, Grounding)>,
);

impl Groundings {
    pub fn get(&self, pointer: &str) -> Option<&Grounding> {
        self.iter().find(|(known, _)| *known == pointer).map(|(_, grounding)| grounding)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Grounding)> + Clone {
        self.0.iter().map(|(pointer, grounding)| (pointer, grounding))
    }
}

impl Report {
    /// The same text as serde_json writes, in a third of the time: most of a report is its groundings, and
    /// serde_json writes those a few bytes at a time.
    pub fn to_json(mut self) -> String {
        const EMPTY: &str = r#""grounding":{"#;
        let groundings = std::mem::take(&mut self.grounding).0;
        let rest = serde_json::to_string(&self).unwrap_or_default();
        // Within a string these quotes would be escaped, so this is the key itself.
        let (before, after) =
            rest.split_at(memchr::memmem::find(rest.as_bytes(), EMPTY.as_bytes()).map_or(0, |at| at + EMPTY.len()));
        let mut json = String::with_capacity(rest.len() + 100 * groundings.len());
        json.push_str(before);
        for (index, (pointer, grounding)) in groundings.iter().enumerate() {
            json.push_str(if index > 0 { ",\"" } else { "\"" });
            if pointer.bytes().all(|byte| byte >= b' ' && byte != b'"' && byte != b'\\') {
                json.push_str(pointer);
            } else {
                let escaped = quoted(pointer);
                json.push_str(&escaped[1..escaped.len() - 1]);
            }
            json.push_str(match grounding.status {
                Status::Printed => r#"":{"status":"printed","spans":["#,
                Status::Derived => r#"":{"status":"derived","spans":["#,
                Status::Unchecked => r#"":{"status":"unchecked","spans":["#,
                Status::NotFound => r#"":{"status":"not_found","spans":["#,
            });
            for (index, span) in grounding.spans.iter().enumerate() {
                push_number(&mut json, if index > 0 { r#"},{"start":"# } else { r#"{"start":"# }, span.start);
                push_number(&mut json, r#","end":"#, span.end);
                push_number(&mut json, r#","line":"#, span.line);
            }
            json.push_str(if grounding.spans.is_empty() { "]}" } else { "}]}" });
        }
        json + after
    }
}

fn push_number(json: &mut String, key: &str, number: u32) {
    json.push_str(key);
    json.push_str(itoa::Buffer::new().format(number));
}

impl Serialize for Groundings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Groundings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Groundings {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("groundings by JSON pointer")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
