//! A learned spec as a file, and what it says of itself.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{lines::write_mapping, yaml};

const KEYWORD: &str = "x-learned";
const COMMENT: &str = "# Written by `reread learn`, which replaces all of x-learned when it runs again.\n";

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Learned {
    /// The type of document, where the spec has no title to give it.
    pub name: Option<String>,
    pub examples: u64,
}

/// None for a spec that was not learned. Takes its JSON text.
pub fn learned(spec: &str) -> Option<Learned> {
    #[derive(Deserialize)]
    struct Spec {
        #[serde(rename = "x-learned")]
        learned: Learned,
    }
    serde_json::from_str::<Spec>(spec).ok().map(|spec| spec.learned)
}

/// A spec's YAML or JSON text without what it has learned, and whether it had.
pub fn unlearned(text: &str) -> Option<(Value, bool)> {
    let mut spec: Value =
        serde_json::from_str(text).ok().or_else(|| serde_json::from_str(&yaml::to_json(text).ok()?).ok())?;
    let was_learned = spec.as_object_mut()?.shift_remove(KEYWORD).is_some();
    Some((spec, was_learned))
}

/// Lets a learned spec keep its documents in the store, whatever its file is called.
pub fn keep_name(spec: &mut Value, name: &str) {
    if let Some(learned) = spec[KEYWORD].as_object_mut() {
        learned.shift_insert(0, "name".into(), name.into());
    }
}

/// `original` is the text of the spec that it was learned from. If that is YAML, its comments and layout stay.
pub fn to_yaml(spec: &Value, original: &str) -> String {
    let mut is_learned = false;
    let is_the_authors = |line: &&str| {
        if line.starts_with(|first: char| !first.is_whitespace()) {
            is_learned = line.starts_with(KEYWORD) || line.trim_end() == COMMENT.trim_end();
        }
        !is_learned
    };
    let own: String = original.split_inclusive('\n').filter(is_the_authors).collect();
    let appended = format!("{}\n\n{COMMENT}{}", own.trim_end(), mapping(&json!({KEYWORD: spec[KEYWORD]})));
    // Nothing can be appended to JSON, or to YAML in its style. The order of keys is part of the request.
    let is_the_same = yaml::to_json(&appended).ok() == Some(spec.to_string());
    if is_the_same { appended } else { mapping(spec) }
}

fn mapping(value: &Value) -> String {
    let mut lines = String::new();
    write_mapping(&mut lines, value, 0, exactly);
    lines
}

/// JSON is YAML, but for the characters that YAML wants escaped.
fn exactly(value: &Value) -> String {
    let is_special = |letter: char| letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{feff}');
    let escaped = |letter: char| if is_special(letter) { format!("\\u{:04x}", letter as u32) } else { letter.into() };
    value.to_string().chars().map(escaped).collect()
}
