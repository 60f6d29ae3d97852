//! Describes each pattern of a code review, in the words of its spec's `x-values`.

use serde_json::{Map, Value, json};

use super::{
    github::LONGEST_DESCRIPTION,
    text::{message, message_within},
};
use crate::Validator;

/// The rule of the alerts that stand for what was not reviewed.
pub const INCOMPLETE: &str = "reread/incomplete_review";

#[derive(Debug, Default)]
pub struct Rules {
    /// The `x-values` of `detected_pattern`: the spec's own, then those of the spec that it extends.
    layers: Vec<Map<String, Value>>,
}

impl Rules {
    pub fn of(validator: &Validator) -> Self {
        let own: Value = serde_json::from_str(validator.spec_json()).unwrap_or_default();
        let extended = validator_core::BUILT_IN.iter().find(|(name, _)| own["x-extends"] == *name);
        let extended = extended.and_then(|(_, json)| serde_json::from_str(json).ok());
        Self { layers: [Some(own), extended].iter().flatten().flat_map(pattern_values).cloned().collect() }
    }

    pub fn describe(&self, id: &str) -> Value {
        if id == INCOMPLETE {
            let about = "Some of the change was not reviewed, so the other alerts may not be all that there are.";
            return descriptor(
                id,
                "incomplete review",
                about,
                "Remove the cause that the alert names, and run the review again.",
            );
        }
        let name = id.replace('_', " ");
        let mut about = self.sentences(id, "criteria").join(" ");
        if about.is_empty() {
            about = format!("A problem that the review filed under \"{name}\".");
        }
        let mut help = vec![about.clone()];
        for (key, lead) in [("examples", "For example"), ("counter-examples", "It does not apply to")] {
            help.extend(self.sentences(id, key).iter().map(|sentence| format!("{lead}: {sentence}")));
        }
        descriptor(id, &name, &about, &help.join("\n\n"))
    }

    fn sentences(&self, pattern: &str, key: &str) -> Vec<&str> {
        let Some(written) = self.layers.iter().find_map(|values| values.get(pattern)?.get(key)) else {
            return Vec::new();
        };
        let items = written.as_array().map_or(std::slice::from_ref(written), Vec::as_slice);
        items.iter().filter_map(Value::as_str).map(str::trim).filter(|sentence| !sentence.is_empty()).collect()
    }
}

fn descriptor(id: &str, name: &str, about: &str, help: &str) -> Value {
    json!({
        "id": id,
        "shortDescription": message_within(LONGEST_DESCRIPTION, name),
        "fullDescription": message_within(LONGEST_DESCRIPTION, about),
        "help": message(help),
    })
}

fn pattern_values(spec: &Value) -> impl Iterator<Item = &Map<String, Value>> {
    let steps = ["/properties/findings", "/items", "/properties/detected_pattern", "/x-values"];
    let found = steps.iter().fold(vec![spec], |schemas, step| {
        with_parts(spec, schemas).into_iter().filter_map(|schema| schema.pointer(step)).collect()
    });
    found.into_iter().filter_map(Value::as_object)
}

/// The schemas, and all that they refer to or are made of.
fn with_parts<'a>(spec: &'a Value, mut schemas: Vec<&'a Value>) -> Vec<&'a Value> {
    let mut next = 0;
    while let Some(&schema) = schemas.get(next) {
        let target = schema["$ref"].as_str().and_then(|reference| spec.pointer(reference.strip_prefix('#')?));
        let members = ["allOf", "anyOf", "oneOf"].iter().filter_map(|keyword| schema[keyword].as_array()).flatten();
        for part in members.chain(target) {
            if !schemas.iter().any(|known| std::ptr::eq(*known, part)) {
                schemas.push(part);
            }
        }
        next += 1;
    }
    schemas
}
