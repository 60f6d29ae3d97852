//! Examples from a file: one in each line.

use std::{
    io::{BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use reread::{
    input::{self, JsonFault},
    wire::Example,
};
use serde::Deserialize;
use serde_json::value::RawValue;
use validator_core::limits::EXAMPLE_BYTES;

/// Other keys are ignored, so that the lines of `check --jsonl` will do.
#[derive(Deserialize)]
#[serde(expecting = "an object with text and record")]
struct Line {
    text: String,
    record: Box<RawValue>,
    partial: Option<bool>,
    locale: Option<String>,
}

/// Each with the name of its line.
pub fn read(file: &Path, partial: bool) -> Result<Vec<(String, Example)>> {
    let (name, mut examples, mut bytes) = (input::name_of(file), Vec::new(), 0);
    let lines = BufReader::new(input::open_lines(file)?.take(EXAMPLE_BYTES as u64 + 1)).split(b'\n');
    for (number, line) in (1..).zip(lines) {
        let (line, place) = (line.with_context(|| name.clone())?, format!("{name}, line {number}"));
        bytes += line.len() + 1;
        ensure!(bytes <= EXAMPLE_BYTES, "{name}: it is larger than the limit of {} MiB", EXAMPLE_BYTES >> 20);
        if line.trim_ascii().is_empty() {
            continue;
        }
        let read: Line = serde_json::from_slice(&line).map_err(|error| {
            let JsonFault { cause, column, .. } = JsonFault::new(&String::from_utf8_lossy(&line), &error);
            anyhow!("{place}: {cause} (column {column}); each example is one object on one line")
        })?;
        let record = read.record.get().to_owned();
        ensure!(record.starts_with(['{', '[']), "{place}: its record must be an object or a list");
        let partial = read.partial.unwrap_or(partial);
        examples.push((place, Example { text: read.text, record, partial, locale: read.locale, readings: None }));
    }
    Ok(examples)
}
