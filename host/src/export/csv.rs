//! The table as CSV, in which text stays text.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::Value;

use super::table::Table;

pub async fn write(table: Table<'_>, out: &mut impl Write) -> Result<()> {
    // Without the mark, Excel reads UTF-8 as a local code page.
    out.write_all("\u{feff}".as_bytes())?;
    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(out);
    writer.write_record(table.headings().map(|heading| inert(&heading))).map_err(plain)?;
    table.each(|_, cells| Ok(writer.write_record(cells.iter().copied().map(cell)).map_err(plain)?)).await?;
    Ok(writer.flush()?)
}

/// A closed pipe must stay recognisable.
fn plain(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => io::Error::other(error),
    }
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
