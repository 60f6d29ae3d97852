//! The validator and the store count UTF-16 units, Python counts characters, and a terminal's report takes bytes.

use pyo3::prelude::*;
use reread::wire::Report;
use serde_json::Value;

use crate::failure;

type Unit = fn(char) -> usize;

/// A report or an outcome, with spans that index a Python string.
pub fn in_characters(json: String, text: &str) -> serde_json::Result<String> {
    let differs = text.bytes().max().is_some_and(|byte| byte >= 0xf0);
    Ok(if differs { recounted(&json, text, [char::len_utf16, |_| 1])?.to_string() } else { json })
}

/// A report or an outcome, as `reread check` prints a report, without colour.
#[pyfunction]
pub fn explain(name: &str, text: &str, judged: &str) -> PyResult<String> {
    let (mut judged, mut written) = (recounted(judged, text, [|_| 1, char::len_utf8]).map_err(failure)?, Vec::new());
    let status = judged["status"].as_str().map(|status| match judged["message"].as_str() {
        Some(message) if status != "accepted" => format!("{status}: {message}"),
        _ => status.to_owned(),
    });
    // An outcome has none, and its status is printed in that place.
    judged["verdict"] = judged.get("verdict").cloned().unwrap_or("review".into());
    let report: Report = serde_json::from_value(judged).map_err(failure)?;
    reread::cli::explain(&mut written, (name, text), &report, status.as_deref())?;
    Ok(anstream::adapter::strip_str(&String::from_utf8_lossy(&written)).to_string())
}

fn recounted(json: &str, text: &str, [from, to]: [Unit; 2]) -> serde_json::Result<Value> {
    // Where each character that the units count differently ends, in both.
    let (mut ends, mut at) = (vec![(0, 0)], (0, 0));
    for letter in text.chars() {
        at = (at.0 + from(letter), at.1 + to(letter));
        ends.extend((from(letter) != to(letter)).then_some(at));
    }
    let mut whole = serde_json::from_str(json)?;
    move_spans(&mut whole, &|offset| {
        let (old, new) = ends[ends.partition_point(|(end, _)| *end <= offset) - 1];
        offset - old + new
    });
    Ok(whole)
}

fn move_spans(value: &mut Value, moved: &dyn Fn(usize) -> usize) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| move_spans(item, moved)),
        Value::Object(fields) => {
            for (key, inner) in fields.iter_mut().filter(|(key, _)| *key != "record") {
                match inner.as_u64() {
                    Some(offset) if key == "start" || key == "end" => *inner = moved(offset as usize).into(),
                    _ => move_spans(inner, moved),
                }
            }
        }
        _ => {}
    }
}
