//! `reread export`: the final records since a cursor, as JSON Lines or as CSV.

use std::io::{self, BufWriter};

use anyhow::Result;
use reread::export::{self, Format, Selection};

use super::{Exit, store_arg::StoreArg};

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

pub fn run(Args { since, format, spec, all, store }: Args) -> Result<Exit> {
    super::block_on(async {
        let store = store.open_existing().await?;
        export::write(&store, &Selection::Changes { since, all, spec }, format, &mut BufWriter::new(io::stdout()))
            .await?;
        store.close().await;
        Ok(Exit::Accepted)
    })
}
