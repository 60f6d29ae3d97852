//! `reread export`: the final records since a cursor, as JSON Lines or as CSV.

use std::{
    collections::HashSet,
    io::{self, BufWriter, Write},
};

use anyhow::Result;
use reread::store::{Entry, Exported, Store};
use serde_json::Value;

use super::{Exit, store_arg::StoreArg};

const PAGE: u32 = 500;
const COLUMNS: [&str; 9] =
    ["cursor", "id", "path", "spec", "status", "verified_against", "updated_at", "decisions", "reason"];

/// Print the final records: those accepted, and those that a person decided
///
/// A document comes again, under the same id, whenever its record or status changes. Keep the cursor of the
/// last row, and pass it to --since next time.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  reread export > all.jsonl
  reread export --since 1041 --format csv --spec invoice > new.csv")]
pub struct Args {
    /// Only what changed after this cursor
    #[arg(long, value_name = "CURSOR", default_value_t = 0)]
    since: i64,

    /// JSON Lines, or CSV with a column for each field
    #[arg(long, value_enum, default_value_t = Format::Jsonl)]
    format: Format,

    /// Only documents of the spec with this name
    #[arg(long, value_name = "NAME")]
    spec: Option<String>,

    /// Also documents in review and failed ones, with their unverified records
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    store: StoreArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Jsonl,
    Csv,
}

pub fn run(args: Args) -> Result<Exit> {
    super::block_on(async {
        let store = args.store.open_existing().await?;
        let mut out = BufWriter::new(io::stdout());
        match args.format {
            Format::Jsonl => {
                each_row(&store, &args, i64::MAX, |row| {
                    serde_json::to_writer(&mut out, &row)?;
                    Ok(writeln!(out)?)
                })
                .await?;
            }
            Format::Csv => csv(&store, &args, &mut out).await?,
        }
        out.flush()?;
        store.close().await;
        Ok(Exit::Accepted)
    })
}

async fn each_row(store: &Store, args: &Args, until: i64, mut take: impl FnMut(Exported) -> Result<()>) -> Result<()> {
    let mut cursor = args.since;
    loop {
        let page = store.changes(cursor, args.all, PAGE).await?;
        let Some(last) = page.last() else { return Ok(()) };
        cursor = last.sequence;
        let wanted =
            |entry: &Entry| entry.sequence <= until && args.spec.as_ref().is_none_or(|name| *name == entry.spec_name);
        for entry in page.into_iter().filter(wanted) {
            take(Exported::new(entry, args.all))?;
        }
    }
}

/// Reads the rows twice, first for their fields, so that they need not fit in memory.
async fn csv(store: &Store, args: &Args, out: &mut impl Write) -> Result<()> {
    let (mut fields, mut seen, mut until) = (Vec::new(), HashSet::new(), args.since);
    each_row(store, args, i64::MAX, |row| {
        until = row.cursor;
        fields.extend(cells(&row.record).into_iter().map(|(name, _)| name).filter(|name| seen.insert(name.clone())));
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
    each_row(store, args, until, |mut row| {
        let record = row.record.take();
        let values: std::collections::HashMap<_, _> = cells(&record).into_iter().collect();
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
