//! Where two records say different things of their document.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{child, decimal, kind_at};
use crate::wire::{Kind, SpecInfo};

/// Pointers to the values that differ. 262.5 is 262.50, a key that is left out is null or an empty list, and the
/// self-check fields say nothing of the document.
pub fn differences(spec: &SpecInfo, one: &Value, other: &Value) -> Vec<String> {
    let mut found = Vec::new();
    compare(spec, String::new(), one, other, &mut found);
    found
}

fn compare(spec: &SpecInfo, pointer: String, one: &Value, other: &Value, found: &mut Vec<String>) {
    if one == other || (is_absent(one) && is_absent(other)) || spec.self_checks.all.contains(&pointer) {
        return;
    }
    match (one, other) {
        (Value::Object(ours), Value::Object(theirs)) => {
            for key in BTreeSet::from_iter(ours.keys().chain(theirs.keys())) {
                compare(spec, child(&pointer, key), &one[key], &other[key], found);
            }
        }
        (Value::Array(ours), Value::Array(theirs)) if ours.len() == theirs.len() => {
            for (index, (one, other)) in ours.iter().zip(theirs).enumerate() {
                compare(spec, format!("{pointer}/{index}"), one, other, found);
            }
        }
        _ => {
            let is_number = (one.is_number() && other.is_number()) || kind_at(spec, &pointer) == Some(Kind::Number);
            if !(is_number && decimal(one).is_some_and(|number| Some(number) == decimal(other))) {
                found.push(pointer);
            }
        }
    }
}

fn is_absent(value: &Value) -> bool {
    value.is_null() || value.as_array().is_some_and(Vec::is_empty) || value == ""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_record_says_of_its_document_counts() {
        let invoice = crate::spec::load("invoice").unwrap();
        let differ = |one, other| {
            let [one, other] = [one, other].map(|json| serde_json::from_str(json).unwrap());
            differences(invoice.info(), &one, &other)
        };
        let rewritten = r#"{"tax": 262.50, "iban": null, "line_items": [], "calculated_total": 7}"#;
        assert_eq!(differ(r#"{"tax": 262.5}"#, rewritten), [""; 0]);
        assert_eq!(differ(r#"{"invoice_number": "1.1"}"#, r#"{"invoice_number": "1.10"}"#), ["/invoice_number"]);
        let [one, other] = [r#"{"line_items": [{"amount": 1}]}"#, r#"{"line_items": [{"amount": 2}], "tax": 0}"#];
        assert_eq!(differ(one, other), ["/line_items/0/amount", "/tax"]);
    }
}
