//! Where two records say different things of their document.

use rust_decimal::Decimal;
use serde_json::Value;

use crate::{
    json::{self, Json, from_value, pointer_to},
    wire::{Kind, SpecInfo},
};

/// Pointers to the values that differ. 262.5 is 262.50, a key that is left out is null or an empty list, and the
/// self-check fields say nothing of the document.
pub fn differences(spec: &SpecInfo, one: &Value, other: &Value) -> Vec<String> {
    let mut found = differing(spec, &from_value(one), &from_value(other));
    found.sort();
    found
}

pub(crate) fn differing(spec: &SpecInfo, one: &Json, other: &Json) -> Vec<String> {
    let mut found = Vec::new();
    compare(spec, String::new(), one, other, &mut found);
    found
}

/// A JSON number, or the string that Pydantic writes for a `Decimal`.
pub(crate) fn figure(value: &Json) -> Option<Decimal> {
    match value {
        Json::HugeNumber(text) | Json::String(text) => json::decimal(text.trim()),
        other => other.as_number(),
    }
}

fn compare(spec: &SpecInfo, pointer: String, one: &Json, other: &Json, found: &mut Vec<String>) {
    if one == other || (is_absent(one) && is_absent(other)) || spec.self_checks.all.contains(&pointer) {
        return;
    }
    match (one, other) {
        (Json::Object(ours), Json::Object(theirs)) => {
            for (key, _) in ours.iter().chain(theirs.iter().filter(|(key, _)| one.get(key).is_none())) {
                let [one, other] = [one, other].map(|object| object.get(key).unwrap_or(&Json::Null));
                compare(spec, pointer_to(&pointer, key), one, other, found);
            }
        }
        (Json::Array(ours), Json::Array(theirs)) if ours.len() == theirs.len() => {
            for (index, (one, other)) in ours.iter().zip(theirs).enumerate() {
                compare(spec, format!("{pointer}/{index}"), one, other, found);
            }
        }
        _ => {
            let is_number = one.as_str().or(other.as_str()).is_none() || spec.kind_at(&pointer) == Some(Kind::Number);
            if !(is_number && figure(one).is_some_and(|number| Some(number) == figure(other))) {
                found.push(pointer);
            }
        }
    }
}

fn is_absent(value: &Json) -> bool {
    *value == Json::Null || value.as_array().is_some_and(<[_]>::is_empty) || value.as_str() == Some("")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_record_says_of_its_document_counts() {
        let invoice = crate::Spec::load("invoice").unwrap().describe();
        let differ = |one, other| {
            let [one, other] = [one, other].map(|json| serde_json::from_str(json).unwrap());
            differences(&invoice, &one, &other)
        };
        let rewritten = r#"{"tax": 262.50, "iban": null, "line_items": [], "calculated_total": 7}"#;
        assert_eq!(differ(r#"{"tax": 262.5}"#, rewritten), [""; 0]);
        assert_eq!(differ(r#"{"invoice_number": "1.1"}"#, r#"{"invoice_number": "1.10"}"#), ["/invoice_number"]);
        let [one, other] = [r#"{"line_items": [{"amount": 1}]}"#, r#"{"line_items": [{"amount": 2}], "tax": 0}"#];
        assert_eq!(differ(one, other), ["/line_items/0/amount", "/tax"]);
    }
}
