//! `reread review`: the queue, and people's decisions on it.

mod audit;
mod decide;
mod list;
mod rerun;
mod show;

use anyhow::{Context, Result};
use reread::{
    review::{self, Case},
    store::Store,
};

use super::{Exit, person::PersonArg, store_arg::StoreArg};

/// Look at what was not accepted, and correct, approve or reject it. `reread serve` does the same in a browser
#[derive(clap::Args)]
#[command(
    mut_arg("db", |db| db.global(true)),
    after_help = "\
Examples:
  reread review list
  reread review show in/0042.pdf
  reread review correct in/0042.pdf --set stated_total=1240.00
  reread review approve in/0043.pdf --reason 'The vendor confirmed the total'
  reread review attach in/0044.pdf appendix-b.pdf
  reread review audit --share 2%"
)]
pub struct Args {
    #[command(subcommand)]
    command: Command,

    #[command(flatten)]
    store: StoreArg,
}

#[derive(clap::Subcommand)]
enum Command {
    List(list::Args),
    Show(show::Args),
    Correct(decide::Correct),
    Approve(decide::Approve),
    Reject(decide::Reject),
    Attach(rerun::Attach),
    Detach(rerun::Detach),
    Rerun(rerun::Again),
    Audit(audit::Args),
}

pub fn run(args: Args) -> Result<Exit> {
    super::block_on(async {
        let store = args.store.open_existing().await?;
        let exit = match args.command {
            Command::List(args) => list::run(&store, args).await,
            Command::Show(args) => show::run(&store, args).await,
            Command::Correct(args) => decide::correct(&store, args).await,
            Command::Approve(args) => decide::approve(&store, args).await,
            Command::Reject(args) => decide::reject(&store, args).await,
            Command::Attach(args) => rerun::attach(&store, args).await,
            Command::Detach(args) => rerun::detach(&store, args).await,
            Command::Rerun(args) => rerun::run(&store, args, Vec::new()).await,
            Command::Audit(args) => audit::run(&store, args).await,
        };
        store.close().await;
        exit
    })
}

#[derive(clap::Args)]
struct DocumentArg {
    /// Its path, its id, or the first six or more digits of its id
    document: String,
}

impl DocumentArg {
    async fn open(&self, store: &Store) -> Result<Case> {
        Ok(Case::open(store, &review::find(store, &self.document).await?).await?)
    }
}

/// Who decides, and on which version.
#[derive(clap::Args)]
struct Reviewer {
    #[command(flatten)]
    person: PersonArg,

    /// The version that you saw. Needed to overrule a decision
    #[arg(long, value_name = "N")]
    if_version: Option<i64>,
}

impl Reviewer {
    fn name(&self) -> Result<String> {
        self.person.name().context("a decision is kept with a name: give yours with --by")
    }
}

/// Says what to do about a conflict, in this command's terms.
fn with_remedy(error: review::Error) -> anyhow::Error {
    match error {
        review::Error::Conflict(what) => {
            anyhow::anyhow!("{what}. See it with `reread review show`, and name its version with --if-version")
        }
        other => other.into(),
    }
}
