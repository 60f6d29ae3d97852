//! Plain words as SARIF's messages.

use serde_json::{Value, json};

/// In a message, braces are placeholders and `[text](target)` is a link. The model's words stay text.
pub fn message(text: &str) -> Value {
    json!({"text": escaped(text)})
}

/// As [`message`], cut to `limit` UTF-16 units.
pub fn message_within(limit: usize, text: &str) -> Value {
    let fits = |text: &str| escaped(text).encode_utf16().count() <= limit;
    if fits(text) {
        return message(text);
    }
    let ends = Vec::from_iter(text.char_indices().map(|(end, _)| end).take(limit));
    let cut = |end: &usize| format!("{}…", &text[..*end]);
    message(&cut(&ends[ends.partition_point(|end| fits(&cut(end))) - 1]))
}

fn escaped(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}").replace("](", "] (")
}
