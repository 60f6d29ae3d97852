//! Records as CSV, with a column for each field, in which text stays text.

use std::{
    collections::{HashMap, HashSet},
    io::{self, Write},
};

use anyhow::Result;
use serde_json::Value;

use super::Selection;
use crate::store::Store;

const COLUMNS: [&str; 9] =
    ["cursor", "id", "path", "spec", "status", "verified_against", "updated_at", "decisions", "reason"];

/// Reads the rows twice, first for their fields, so that they need not fit in memory.
pub async fn write(store: &Store, selection: &Selection, out: &mut impl Write) -> Result<()> {
    let (mut fields, mut seen, mut until) = (Vec::new(), HashSet::new(), 0);
    selection
        .each_row(store, i64::MAX, |row| {
            until = row.cursor.max(until);
            fields
                .extend(cells(&row.record).into_iter().map(|(name, _)| name).filter(|name| seen.insert(name.clone())));
            Ok(())
        })
        .await?;

    // Without the mark, Excel reads UTF-8 as a local code page.
    out.write_all("\u{feff}".as_bytes())?;
    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
    let heading = |field: &String| {
        if COLUMNS.contains(&field.as_str()) { format!("record.{field}") } else { inert(field) }
    };
    writer.write_record(COLUMNS.map(str::to_owned).into_iter().chain(fields.iter().map(heading))).map_err(plain)?;
    selection
        .each_row(store, until, |mut row| {
            let record = row.record.take();
            let values: HashMap<_, _> = cells(&record).into_iter().collect();
            let about = serde_json::to_value(&row)?;
            let values = COLUMNS
                .iter()
                .map(|column| Some(&about[column]))
                .chain(fields.iter().map(|field| values.get(field).copied()));
            Ok(writer.write_record(values.map(|value| value.map(cell).unwrap_or_default())).map_err(plain)?)
        })
        .await?;
    Ok(writer.flush()?)
}

/// A closed pipe must stay recognisable.
fn plain(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => io::Error::other(error),
    }
}

/// The record's values by dotted name. A list stays one cell.
fn cells(record: &Value) -> Vec<(String, &Value)> {
    let Value::Object(fields) = record else {
        return if record.is_null() { Vec::new() } else { vec![("record".to_owned(), record)] };
    };
    let mut found = Vec::new();
    for (name, value) in fields {
        match value {
            Value::Object(_) => {
                found.extend(cells(value).into_iter().map(|(inner, value)| (format!("{name}.{inner}"), value)))
            }
            _ => found.push((name.clone(), value)),
        }
    }
    found
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Array(items) if items.is_empty() => String::new(),
        Value::String(text) => inert(text),
        Value::Array(_) => inert(&value.to_string()),
        other => other.to_string(),
    }
}

/// What a spreadsheet would run as a formula gets an apostrophe before it. One that is set to split at semicolons
/// or tabs ignores the quotes, and starts cells in the middle of ours. Numbers never come here.
fn inert(text: &str) -> String {
    let is_padding = |letter: char| letter.is_whitespace() || letter == '"';
    let is_formula =
        |piece: &str| piece.trim_start_matches(is_padding).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let pieces = text.split_inclusive([';', '\t', '\r', '\n']).enumerate();
    pieces
        .flat_map(|(index, piece)| {
            [if is_formula(piece) || (index == 0 && is_formula(text)) { "'" } else { "" }, piece]
        })
        .collect()
}
