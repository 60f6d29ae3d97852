//! To and from serde_json's values, for callers that hold those. The module does not, and so carries one kind of tree.

use serde_json::Value;

use super::{Json, Owned, decimal};

pub fn from_value(value: &Value) -> Owned {
    match value {
        Value::Null => Json::Null,
        Value::Bool(value) => Json::Bool(*value),
        // A number goes back as it was written, though a decimal would round or respell it.
        Value::Number(number) => decimal(number.as_str())
            .filter(|exact| exact.to_string() == number.as_str())
            .map_or_else(|| Json::HugeNumber(number.to_string().into()), Json::Number),
        Value::String(text) => Json::text(text),
        Value::Array(items) => Json::Array(items.iter().map(from_value).collect()),
        Value::Object(entries) => {
            Json::Object(entries.iter().map(|(key, value)| (key.clone().into(), from_value(value))).collect())
        }
    }
}

pub fn to_value(json: &Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(value) => Value::Bool(*value),
        Json::Number(_) | Json::HugeNumber(_) => json.to_string().parse().map_or(Value::Null, Value::Number),
        Json::String(text) => Value::String(text.to_string()),
        Json::Array(items) => items.iter().map(to_value).collect(),
        Json::Object(entries) => entries.iter().map(|(key, value)| (key.to_string(), to_value(value))).collect(),
    }
}
