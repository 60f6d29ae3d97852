//! `reread eval`: measure a spec on known cases, compare runs, and grow the set.

mod drafts;
mod files;
mod measure;
mod show;

use std::io::{self, Write};

use anyhow::Result;
use reread::eval::Corrections;

use super::{Exit, store_arg::StoreArg};

/// Measure extraction on documents whose right records are known
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  reread eval run cases.yaml --spec invoice --out before.json
  reread eval run cases.yaml --spec changed.yaml --baseline before.json")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Extract and grade each case; exits with 1 if one fails, and with 2 if one could not be judged
    Run(measure::RunArgs),
    /// Run a set three ways from the same first replies: exact feedback, a bare "try again", and no retries
    Arms(measure::Common),
    /// Compare two saved runs case by case; exits with 1 on a regression
    Compare(measure::CompareArgs),
    Export(ExportArgs),
    Draft(drafts::DraftArgs),
    Confirm(drafts::ConfirmArgs),
}

/// Print what people corrected in review as cases, one line of JSON each
#[derive(clap::Args)]
struct ExportArgs {
    /// The type of document, as `reread stats` names it, where the store has several
    #[arg(long, value_name = "NAME")]
    spec: Option<String>,

    /// Also the records that people approved unchanged
    #[arg(long)]
    approved: bool,

    #[command(flatten)]
    store: StoreArg,
}

pub fn run(args: Args) -> Result<Exit> {
    match args.command {
        Command::Run(args) => super::block_on(measure::run(args)),
        Command::Arms(args) => super::block_on(measure::arms(args)),
        Command::Compare(args) => measure::compare(&args),
        Command::Export(args) => super::block_on(export(args)),
        Command::Draft(args) => super::block_on(drafts::draft(args)),
        Command::Confirm(args) => drafts::confirm(args),
    }
}

async fn export(args: ExportArgs) -> Result<Exit> {
    let store = args.store.open_existing().await?;
    let mut corrections = Corrections::find(&store, args.spec.as_deref(), args.approved).await?;
    let (mut out, mut count) = (io::BufWriter::new(io::stdout()), 0);
    while let Some(case) = corrections.next().await? {
        writeln!(out, "{}", serde_json::to_string(&case)?)?;
        count += 1;
    }
    out.flush()?;
    store.close().await;
    if count == 0 {
        writeln!(io::stderr(), "Nobody has corrected a record yet: see `reread review`.")?;
    }
    Ok(Exit::Accepted)
}
