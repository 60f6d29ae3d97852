//! The key that no two accepted documents may share (`x-unique`).

use serde_json::Value;
use validator_core::NameKey;

use super::decimal;
use crate::{
    fingerprint::fingerprint,
    wire::{Code, Finding, Kind, Severity, SpecInfo},
};

/// Raise it with any change to how keys are made, so that stores make theirs again.
const VERSION: &[u8] = b"2";

/// Case, spaces, punctuation and the usual spellings of a name do not count.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct UniqueKey {
    pub(crate) hash: String,
    /// See [`NameKey::legal_forms`].
    pub(crate) legal_forms: i64,
}

impl UniqueKey {
    /// None if the spec names no key, or there is no record. Where the record lacks a part of the key, the
    /// document's `content` stands in, so that a second file with the same content is still a duplicate.
    pub(crate) fn of(spec_name: &str, spec: &SpecInfo, content: &str, record: &Value) -> Option<Self> {
        if spec.unique.is_empty() || record.is_null() {
            return None;
        }
        let parts: Option<Vec<_>> = spec.unique.iter().map(|pointer| part(spec, pointer, record)).collect();
        let parts = parts.unwrap_or_else(|| vec![plain(content)]);
        let words = parts.iter().map(|part| part.words.as_slice());
        Some(Self {
            hash: fingerprint(&Vec::from_iter([spec_name.as_bytes()].into_iter().chain(words))),
            legal_forms: parts.iter().fold(0, |forms, part| forms | i64::from(part.legal_forms)),
        })
    }

    /// A legal form tells two firms apart only where both records give one.
    pub(crate) fn clashes_with(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.legal_forms, other.legal_forms);
        self.hash == other.hash && (ours == 0 || theirs == 0 || ours & theirs != 0)
    }

    /// Names the way in which keys are made.
    pub(crate) fn rules() -> String {
        fingerprint(&[VERSION, NameKey::RULES.as_bytes()])
    }

    /// The finding on a document whose key the one at `holder` has.
    pub(crate) fn taken(spec: &SpecInfo, holder: &str) -> Finding {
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
            message: format!("Another document, {holder}, has the same {}.", names.join(" and ")),
            candidate: None,
        }
    }
}

fn part(spec: &SpecInfo, pointer: &str, record: &Value) -> Option<NameKey> {
    let part = match (record.pointer(pointer)?, spec.kind_at(pointer)) {
        (Value::Null, _) => return None,
        (value, kind)
            if (value.is_number() || kind == Some(Kind::Number))
                && let Some(exact) = decimal(value) =>
        {
            plain(&exact.normalize().to_string())
        }
        (Value::String(name), Some(Kind::Name | Kind::Place)) => NameKey::of(name),
        // In a plain schema, nothing but its digits tells a name from a reference such as "CO 17".
        (Value::String(name), Some(Kind::Text)) if !is_reference(name) => NameKey::of(name),
        (Value::String(text), _) => plain(&text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")),
        (other, _) => plain(&other.to_string()),
    };
    Some(part).filter(|part| !part.words.is_empty())
}

fn plain(text: &str) -> NameKey {
    NameKey { words: text.into(), legal_forms: 0 }
}

fn is_reference(text: &str) -> bool {
    let count = |is_of_kind: fn(char) -> bool| text.chars().filter(|letter| is_of_kind(*letter)).count();
    3 * count(char::is_numeric) >= count(char::is_alphabetic)
}
