//! A report's groundings: an object by JSON pointer on the wire, and a list in the spec's order in memory.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{MapAccess, Visitor},
};

use super::Grounding;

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
