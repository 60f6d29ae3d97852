//! The key that no two documents may share (`x-unique`).

use rust_decimal::Decimal;
use serde_json::Value;
use validator_core::wire::{Code, Finding, Severity, SpecInfo};

use crate::fingerprint::fingerprint;

/// None if the spec names no key, or the record lacks a part of it. Case, spaces and punctuation do not count.
pub fn unique_key(spec_name: &str, spec: &SpecInfo, record: &Value) -> Option<String> {
    let mut parts = vec![spec_name.to_owned()];
    for pointer in &spec.unique {
        let part: String = match record.pointer(pointer)? {
            Value::Null => return None,
            Value::String(text) => text.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect(),
            Value::Number(number) if let Ok(exact) = number.as_str().parse::<Decimal>() => {
                exact.normalize().to_string()
            }
            other => other.to_string(),
        };
        parts.push(Some(part).filter(|part| !part.is_empty())?);
    }
    (parts.len() > 1).then(|| fingerprint(&Vec::from_iter(parts.iter().map(String::as_bytes))))
}

pub(super) fn duplicate(spec: &SpecInfo, first_path: &str) -> Finding {
    let names: Vec<_> = spec.unique.iter().map(|pointer| pointer.trim_start_matches('/')).collect();
    let (field, related) = spec.unique.split_last().expect("only a spec with a key has duplicates");
    Finding {
        code: Code::DuplicateKey,
        rule: "unique".to_owned(),
        severity: Severity::Error,
        retryable: false,
        field: field.clone(),
        related: related.to_vec(),
        spans: Vec::new(),
        message: format!("Another document, {first_path}, has the same {}.", names.join(" and ")),
        candidate: None,
    }
}
