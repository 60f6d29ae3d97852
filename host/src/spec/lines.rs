//! Writes a change to a spec as YAML to paste.

use std::fmt::Write;

use serde_json::{Value, json};

/// `keywords` at the place of `field`, a pointer with `*` for lists, in a spec that extends `base` if there is one.
pub fn spec_lines(base: Option<&str>, field: &str, keywords: Value) -> String {
    let nested = Vec::from_iter(field.split('/').skip(1)).into_iter().rfold(keywords, |inner, step| match step {
        "*" => json!({"items": inner}),
        name => json!({"properties": {name.replace("~1", "/").replace("~0", "~"): inner}}),
    });
    let mut lines = base.map(|base| format!("x-extends: {base}\n")).unwrap_or_default();
    write_mapping(&mut lines, &nested, 0, on_one_line);
    lines
}

/// `scalar` writes each key that needs quotes, each item of a list, and each value that is no mapping.
pub(super) fn write_mapping(lines: &mut String, mapping: &Value, depth: usize, scalar: fn(&Value) -> String) {
    let indent = "  ".repeat(depth);
    for (key, value) in mapping.as_object().into_iter().flatten() {
        _ = write!(lines, "{indent}{}:", if is_plain(key) { key.clone() } else { scalar(&key.as_str().into()) });
        match value {
            Value::Object(entries) if !entries.is_empty() => {
                lines.push('\n');
                write_mapping(lines, value, depth + 1, scalar);
            }
            Value::Array(items) if !items.iter().all(Value::is_number) => {
                lines.push('\n');
                items.iter().for_each(|item| _ = writeln!(lines, "{indent}  - {}", scalar(item)));
            }
            other => _ = writeln!(lines, " {}", scalar(other)),
        }
    }
}

/// Older readers of YAML take `no` and the like for booleans, also as keys.
fn is_plain(key: &str) -> bool {
    const SPECIAL: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];
    key.starts_with(|first: char| first.is_alphabetic() || first == '/')
        && key.chars().all(|letter| letter.is_alphanumeric() || "_-/* ".contains(letter))
        && key.trim() == key
        && !SPECIAL.contains(&&*key.to_lowercase())
}

/// Text from documents is quoted and kept to one line, so that it cannot become keywords.
fn on_one_line(value: &Value) -> String {
    let Some(text) = value.as_str() else { return value.to_string() };
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_control();
    let words = Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty()));
    format!("'{}'", words.join(" ").replace('\'', "''"))
}
