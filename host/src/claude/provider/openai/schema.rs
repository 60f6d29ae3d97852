//! What OpenAI's strict mode asks of a schema beyond Claude's.

use serde_json::{Value, json};

/// Every property becomes required, so one that was optional takes null, which is restored as its absence.
pub fn make_strict(schema: &mut Value) {
    let Some(keywords) = schema.as_object_mut() else { return };
    keywords.retain(|keyword, value| keyword != "default" && (keyword != "format" || value != "uri"));
    let required = keywords.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    if let Some(Value::Object(properties)) = keywords.get_mut("properties") {
        for (name, property) in properties.iter_mut() {
            make_strict(property);
            if !required.iter().any(|it| it == name) {
                allow_null(property);
            }
        }
        let all = Vec::from_iter(properties.keys().cloned());
        keywords.insert("required".to_owned(), all.into());
    }
    keywords.get_mut("items").map(make_strict);
    keywords.get_mut("anyOf").and_then(Value::as_array_mut).into_iter().flatten().for_each(make_strict);
}

fn allow_null(schema: &mut Value) {
    let nothing = json!({"type": "null"});
    if let Some(Value::Array(branches)) = schema.get_mut("anyOf") {
        branches.retain(|branch| *branch != nothing);
        branches.push(nothing);
    } else if !schema["type"].is_array() && schema["type"] != "null" {
        *schema = json!({"anyOf": [schema.take(), nothing]});
    }
}
