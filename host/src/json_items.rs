//! The items of a file that is JSON Lines, a JSON array, or indented objects one after another.

use std::ops::Range;

use serde_json::{Deserializer, Value, value::RawValue};

use crate::input::JsonFault;

pub struct Item {
    /// Where it starts, from 1.
    pub line: usize,
    pub bytes: Range<usize>,
    pub value: Result<Value, String>,
}

/// A broken item costs only itself: reading goes on at the next line that starts an object.
pub fn json_items(text: &str) -> Vec<Item> {
    let mut items = Vec::new();
    let (mut line, mut counted) = (1, 0);
    let mut push = |bytes: Range<usize>, value: serde_json::Result<Value>| {
        (line, counted) = (line + text[counted..bytes.start].matches('\n').count(), bytes.start);
        let value = value.map_err(|error| {
            let fault = JsonFault::new(&text[bytes.start..], &error);
            format!("this is not valid JSON: {}", JsonFault { line: line + fault.line - 1, ..fault })
        });
        items.push(Item { line, bytes, value });
    };
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let length = match Deserializer::from_str(rest).into_iter::<&RawValue>().next() {
            Some(Ok(whole)) => {
                for item in serde_json::from_str(whole.get()).unwrap_or_else(|_| vec![whole]) {
                    let at = item.get().as_ptr().addr() - text.as_ptr().addr();
                    push(at..at + item.get().len(), serde_json::from_str(item.get()));
                }
                whole.get().len()
            }
            Some(Err(error)) => {
                let length = rest.find("\n{").unwrap_or(rest.len());
                push(start..start + length, Err(error));
                length
            }
            None => break,
        };
        rest = rest[length..].trim_start();
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layout_gives_the_items_with_their_lines() {
        let read = |text| Vec::from_iter(json_items(text).into_iter().map(|item| (item.line, item.value.is_ok())));
        assert_eq!(read("{\"a\": 1}\r\n\r\n{\"a\": \r\n{}"), [(1, true), (3, false), (4, true)]);
        assert_eq!(read("[\n {},\n {}\n]\n"), [(2, true), (3, true)]);
        assert_eq!(read("{\n \"a\": {\n}}\n{}"), [(1, true), (4, true)]);
        assert_eq!(read(" \n"), []);
    }
}
