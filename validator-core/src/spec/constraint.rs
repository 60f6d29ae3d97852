//! The keywords of JSON Schema that judge one value.

use rust_decimal::Decimal;

use super::{
    Problem,
    pattern::{Pattern, Refusal},
};
use crate::{
    exact::Exact,
    json::{Json, has_repeats},
    read::{date, time},
    wire::Code,
};

pub enum Constraint {
    OneOf(Vec<Json<'static>>),
    Bound {
        keyword: &'static str,
        limit: Decimal,
    },
    Pattern(Pattern),
    Format(Format),
    UniqueItems,
    /// `propertyNames`.
    Keys(Vec<Constraint>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Date,
    DateTime,
    Time,
    Email,
    Uri,
    Uuid,
}

const BOUNDS: [&str; 11] = [
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "minProperties",
    "maxProperties",
];

/// Standard keywords that assert something which reread does not check.
const UNENFORCED: [&str; 13] = [
    "not",
    "if",
    "contains",
    "patternProperties",
    "dependencies",
    "dependentRequired",
    "dependentSchemas",
    "unevaluatedItems",
    "unevaluatedProperties",
    "$dynamicRef",
    "$recursiveRef",
    "contentSchema",
    "contentEncoding",
];

pub enum Compiled {
    Enforced(Constraint),
    Unenforced,
    /// An annotation, or a keyword that is handled elsewhere.
    Nothing,
}

pub fn compile(keyword: &str, value: &Json<'static>, at: &str) -> Result<Compiled, Problem> {
    if let Some(keyword) = BOUNDS.iter().find(|bound| **bound == keyword) {
        return match value {
            Json::Number(limit) if *keyword != "multipleOf" || *limit > Decimal::ZERO => {
                Ok(Compiled::Enforced(Constraint::Bound { keyword, limit: *limit }))
            }
            Json::Bool(_) | Json::HugeNumber(_) => Ok(Compiled::Unenforced),
            _ => Err(Problem::new(at, format!("{keyword} takes a number, and multipleOf one above zero"))),
        };
    }
    Ok(Compiled::Enforced(match (keyword, value) {
        ("enum", Json::Array(values)) => Constraint::OneOf(values.clone()),
        ("const", value) => Constraint::OneOf(vec![value.clone()]),
        ("uniqueItems", Json::Bool(true)) => Constraint::UniqueItems,
        ("pattern", Json::String(pattern)) => match Pattern::new(pattern) {
            Ok(pattern) => Constraint::Pattern(pattern),
            Err(Refusal::Unsupported) => return Ok(Compiled::Unenforced),
            Err(Refusal::Broken) => {
                return Err(Problem::new(at, "the pattern is not a regular expression")
                    .suggest("check its brackets and repeats"));
            }
        },
        ("format", Json::String(format)) => Constraint::Format(match &**format {
            "date" => Format::Date,
            "date-time" => Format::DateTime,
            "time" => Format::Time,
            "email" => Format::Email,
            "uri" => Format::Uri,
            "uuid" => Format::Uuid,
            _ => return Ok(Compiled::Unenforced),
        }),
        ("enum", _) => return Err(Problem::new(at, "enum takes a list")),
        ("pattern" | "format", _) => return Err(Problem::new(at, format!("{keyword} takes a string"))),
        _ if UNENFORCED.contains(&keyword) => return Ok(Compiled::Unenforced),
        _ => return Ok(Compiled::Nothing),
    }))
}

impl Constraint {
    /// What a value that breaks the constraint must be instead.
    pub fn demand(&self, value: &Json) -> Option<(Code, String)> {
        let schema = |demand| Some((Code::SchemaViolation, demand));
        match (self, value) {
            (Self::OneOf(allowed), _) if !allowed.iter().any(|allowed| allowed.says_the_same(value)) => schema(
                format!("be one of {}", allowed.iter().take(40).map(Json::to_string).collect::<Vec<_>>().join(", ")),
            ),
            (Self::Bound { keyword, limit }, _) if breaks_bound(keyword, *limit, value) => {
                schema(format!("keep to {keyword} {limit}"))
            }
            (Self::Pattern(regex), Json::String(text)) if !regex.is_match(text) => {
                Some((Code::InvalidFormat, format!("match {}", regex.written)))
            }
            (Self::Format(format), Json::String(text)) if !format.fits(text) => {
                Some((Code::InvalidFormat, format!("be {}", format.example())))
            }
            (Self::Keys(constraints), Json::Object(entries)) => entries.iter().find_map(|(key, _)| {
                let (_, demand) =
                    constraints.iter().find_map(|constraint| constraint.demand(&Json::String(key.clone())))?;
                schema(format!("have only keys that {demand}"))
            }),
            (Self::UniqueItems, Json::Array(items)) if has_repeats(items) => schema("not repeat an item".into()),
            _ => None,
        }
    }
}

fn breaks_bound(keyword: &str, limit: Decimal, value: &Json) -> bool {
    let size = match (keyword, value) {
        ("minLength" | "maxLength", Json::String(text)) => text.chars().count().into(),
        ("minItems" | "maxItems", Json::Array(items)) => items.len().into(),
        ("minProperties" | "maxProperties", Json::Object(entries)) => entries.len().into(),
        ("multipleOf", Json::Number(number)) => return !number.is_multiple_of(limit),
        ("exclusiveMinimum", Json::Number(number)) => return *number <= limit,
        ("exclusiveMaximum", Json::Number(number)) => return *number >= limit,
        ("minimum" | "maximum", Json::Number(number)) => *number,
        _ => return false,
    };
    if keyword.starts_with("min") { size < limit } else { size > limit }
}

impl Format {
    fn fits(self, text: &str) -> bool {
        match self {
            Self::Date => date::parse_iso(text).is_some(),
            Self::DateTime => text
                .split_once(['T', 't', ' '])
                .is_some_and(|(day, time)| Self::Date.fits(day) && Self::Time.fits(time)),
            Self::Time => time::parse_iso(text).is_some(),
            Self::Email => text
                .split_once('@')
                .is_some_and(|(user, host)| !user.is_empty() && host.contains('.') && !text.contains(' ')),
            Self::Uri => text.split_once(':').is_some_and(|(scheme, _)| {
                scheme.starts_with(|c: char| c.is_ascii_alphabetic()) && !text.contains(' ')
            }),
            Self::Uuid => {
                text.split('-').map(str::len).eq([8, 4, 4, 4, 12])
                    && text.bytes().all(|b| b == b'-' || b.is_ascii_hexdigit())
            }
        }
    }

    fn example(self) -> &'static str {
        match self {
            Self::Date => "a real date, written YYYY-MM-DD",
            Self::DateTime => "a date and time, written YYYY-MM-DDThh:mm:ss",
            Self::Time => "a time, written hh:mm:ss",
            Self::Email => "an email address",
            Self::Uri => "a URI with its scheme",
            Self::Uuid => "a UUID",
        }
    }
}
