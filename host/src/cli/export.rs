//! `reread export`: the final records since a cursor, as JSON Lines, CSV or a workbook.

use std::io::{self, BufWriter, IsTerminal};

use anyhow::{Result, ensure};
use reread::export::{Export, Format, Selection};

use super::{Exit, store_arg::StoreArg};

/// Print the final records: those accepted, and those that a person decided
///
/// A document comes again, under the same id, whenever its record or status changes. Keep the cursor of the
/// last row, and pass it to --since next time.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  reread export > all.jsonl
  reread export --since 1041 --format csv --spec invoice > new.csv
  reread export --format xlsx --rows line_items > items.xlsx")]
pub struct Args {
    /// Only what changed after this cursor
    #[arg(long, value_name = "CURSOR", default_value_t = 0)]
    since: i64,

    /// JSON Lines, or CSV or a workbook with a column for each field
    #[arg(long, value_enum, default_value_t = Format::Jsonl)]
    format: Format,

    /// One row for each item of this list, such as line_items, in place of one for each document
    #[arg(long, value_name = "LIST")]
    rows: Option<String>,

    /// Only documents of the spec with this name
    #[arg(long, value_name = "NAME")]
    spec: Option<String>,

    /// Also documents in review and failed ones, with their unverified records
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    store: StoreArg,
}

pub fn run(Args { since, format, rows, spec, all, store }: Args) -> Result<Exit> {
    ensure!(format != Format::Xlsx || !io::stdout().is_terminal(), "a workbook is no text: add > records.xlsx");
    super::block_on(async {
        let store = store.open_existing().await?;
        let export = Export { store: &store, selection: Selection::Changes { since, all, spec }, rows };
        export.write(format, &mut BufWriter::new(io::stdout())).await?;
        store.close().await;
        Ok(Exit::Accepted)
    })
}
