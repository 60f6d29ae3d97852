//! A JSON tree that borrows from its text, keeps key order, and keeps each number's digits.

mod edit;
mod parse;
mod pointer;
mod value;

use std::{borrow::Cow, fmt};

pub use edit::Owned;
pub use parse::decimal;
pub use pointer::{below, key_of, pointer_to, steps};
use rust_decimal::Decimal;
pub use value::{from_value, to_value};

use crate::order::sorted_by;

#[derive(Debug, Clone, PartialEq)]
pub enum Json<'a> {
    Null,
    Bool(bool),
    Number(Decimal),
    /// A number that 28 decimal digits cannot hold.
    HugeNumber(Cow<'a, str>),
    String(Cow<'a, str>),
    Array(Vec<Json<'a>>),
    Object(Vec<(Cow<'a, str>, Json<'a>)>),
}

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        parse::parse(text)
    }

    pub fn get(&self, key: &str) -> Option<&Json<'a>> {
        self.entries().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    pub fn entries(&self) -> &[(Cow<'a, str>, Json<'a>)] {
        if let Json::Object(entries) = self { entries } else { &[] }
    }

    /// The items of an array; anything else stands for a list of one.
    pub fn items(&self) -> &[Json<'a>] {
        if let Json::Array(items) = self { items } else { std::slice::from_ref(self) }
    }

    pub fn as_array(&self) -> Option<&[Json<'a>]> {
        if let Json::Array(items) = self { Some(items) } else { None }
    }

    pub fn is_object(&self) -> bool {
        matches!(self, Json::Object(_))
    }

    /// The value at a JSON pointer.
    pub fn at(&self, pointer: &str) -> Option<&Json<'a>> {
        let mut steps = pointer.split('/');
        steps.next().filter(|before_first_slash| before_first_slash.is_empty())?;
        steps.try_fold(self, |parent, step| match parent {
            Json::Array(items) => items.get(step.parse::<usize>().ok()?),
            _ => parent.get(&key_of(step)),
        })
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Json::String(text) = self { Some(text) } else { None }
    }

    pub fn as_number(&self) -> Option<Decimal> {
        if let Json::Number(number) = self { Some(*number) } else { None }
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Json::Null => "null",
            Json::Bool(_) => "a boolean",
            Json::Number(_) | Json::HugeNumber(_) => "a number",
            Json::String(_) => "a string",
            Json::Array(_) => "an array",
            Json::Object(_) => "an object",
        }
    }

    pub fn into_owned(self) -> Json<'static> {
        let own = |text: Cow<str>| Cow::Owned(text.into_owned());
        match self {
            Json::Null => Json::Null,
            Json::Bool(value) => Json::Bool(value),
            Json::Number(number) => Json::Number(number),
            Json::HugeNumber(text) => Json::HugeNumber(own(text)),
            Json::String(text) => Json::String(own(text)),
            Json::Array(items) => Json::Array(items.into_iter().map(Json::into_owned).collect()),
            Json::Object(entries) => Json::Object(entries.into_iter().map(|(k, v)| (own(k), v.into_owned())).collect()),
        }
    }

    /// A number that is the same for values that say the same, and seldom for others.
    fn fingerprint(&self) -> u32 {
        let mix = |hash: u32, part: u32| (hash.rotate_left(5) ^ part).wrapping_mul(0x9e37_79b9);
        let of_text = |text: &str| text.bytes().map(u32::from).fold(1, mix);
        match self {
            Json::Null => 0,
            Json::String(text) => of_text(text),
            Json::Number(number) => of_text(&number.normalize().to_string()),
            Json::Array(items) => items.iter().map(Json::fingerprint).fold(2, mix),
            Json::Object(entries) => entries
                .iter()
                .fold(3, |hash, (key, value)| hash.wrapping_add((of_text(key) | 1).wrapping_mul(value.fingerprint()))),
            other => of_text(&other.to_string()),
        }
    }

    /// Equality that ignores key order, and takes an omitted key for null.
    pub fn says_the_same(&self, other: &Json) -> bool {
        let covers = |a: &Json, b: &Json| {
            a.entries().iter().all(|(key, value)| value.says_the_same(b.get(key).unwrap_or(&Json::Null)))
        };
        match (self, other) {
            (Json::Object(_), Json::Object(_)) => {
                covers(self, other) && other.entries().iter().all(|(k, v)| *v == Json::Null || self.get(k).is_some())
            }
            (Json::Array(a), Json::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.says_the_same(b)),
            _ => self == other,
        }
    }
}

pub fn has_repeats(items: &[Json]) -> bool {
    let marked: Vec<_> = items.iter().map(|item| (item.fingerprint(), item)).collect();
    let sorted = sorted_by(&marked, |(fingerprint, _)| *fingerprint as usize);
    let repeats = |alike: &[(u32, &Json)]| {
        (1..alike.len()).any(|at| alike[..at].iter().any(|(_, earlier)| earlier.says_the_same(alike[at].1)))
    };
    sorted.chunk_by(|a, b| a.0 == b.0).any(repeats)
}

pub fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

impl fmt::Display for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index| if index > 0 { "," } else { "" };
        match self {
            Json::Null => f.write_str("null"),
            Json::Bool(value) => write!(f, "{value}"),
            Json::Number(number) => write!(f, "{number}"),
            Json::HugeNumber(text) => f.write_str(text),
            Json::String(text) => f.write_str(&quoted(text)),
            Json::Array(items) => {
                f.write_str("[")?;
                items.iter().enumerate().try_for_each(|(index, item)| write!(f, "{}{item}", comma(index)))?;
                f.write_str("]")
            }
            Json::Object(entries) => {
                f.write_str("{")?;
                for (index, (key, value)) in entries.iter().enumerate() {
                    write!(f, "{}{}:{value}", comma(index), quoted(key))?;
                }
                f.write_str("}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_digits() {
        let text = r#"{"a":[0.10,12345678901234567.89,-3,1e+400],"b":"x\"y"}"#;
        assert_eq!(Json::parse(text).unwrap().to_string(), text);
    }

    #[test]
    fn records_that_differ_only_in_form_say_the_same() {
        let same = |a, b| Json::parse(a).unwrap().says_the_same(&Json::parse(b).unwrap());
        assert!(same(r#"{"a":1.50,"b":null,"c":[1]}"#, r#"{"c":[1],"a":1.5}"#));
        assert!(!same(r#"{"a":1}"#, r#"{"a":1,"b":2}"#));
    }
}
