//! Fields and values as questions and messages name them.

pub use crate::checks::excerpt;
use crate::json::{Json, key_of, steps};

/// `line_items[0].amount`, and `line_items[].amount` for a field's path.
pub fn name(pointer: &str) -> String {
    let mut name = String::new();
    for step in steps(pointer) {
        name += &match step {
            "*" => "[]".into(),
            row if row.parse::<usize>().is_ok() => format!("[{row}]"),
            key if name.is_empty() => key_of(key),
            key => format!(".{}", key_of(key)),
        };
    }
    if name.is_empty() { "the record".into() } else { name }
}

pub fn shown(value: &Json) -> String {
    match value {
        Json::String(text) => excerpt(text),
        Json::Array(rows) => format!("a list of {}", rows.len()),
        Json::Object(_) | Json::HugeNumber(_) => value.type_name().into(),
        _ => value.to_string(),
    }
}
