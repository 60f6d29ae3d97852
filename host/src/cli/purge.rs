//! `reread purge`: erases documents from the store.

use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use reread::{
    naming,
    store::{self, Named, Purge, Store},
};

use super::{Exit, store_arg::StoreArg, terminal::print_error};

/// Erase documents from the store, with their replies, records and decisions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  reread purge invoices/0412.pdf
  reread purge --older-than 90d")]
pub struct Args {
    /// The document_id or the path of each document, or an upload's name
    #[arg(value_name = "DOCUMENT", required_unless_present = "older_than", conflicts_with = "older_than")]
    documents: Vec<String>,

    /// Erase every document that a name means, such as all uploads of that name or all that a file has held
    #[arg(long, conflicts_with = "older_than")]
    all: bool,

    /// All that have not changed for this long, such as 90d or 12h
    #[arg(long, value_name = "AGE", value_parser = milliseconds)]
    older_than: Option<i64>,

    #[command(flatten)]
    store: StoreArg,
}

pub fn run(args: Args) -> Result<Exit> {
    super::block_on(async {
        let store = args.store.open_existing().await?;
        let (mut erased, mut exit) = (0, Exit::Accepted);
        if let Some(age) = args.older_than {
            erased += store.purge(&Purge::Before(store::now() + 1 - age)).await?;
        }
        let mut documents = Vec::new();
        for name in &args.documents {
            match meant_by(&store, name, args.all).await {
                Ok(found) => documents.extend(found),
                Err(error) if error.is::<store::Error>() => return Err(error),
                Err(error) => {
                    print_error(&error);
                    exit = Exit::NotJudged;
                }
            }
        }
        if !documents.is_empty() {
            erased += store.purge(&Purge::Documents(documents)).await?;
        }
        store.compact().await?;
        store.close().await;
        writeln!(io::stdout(), "Erased {erased} document{}.", if erased == 1 { "" } else { "s" })?;
        Ok(exit)
    })
}

/// Nothing is erased on a guess.
async fn meant_by(store: &Store, name: &str, takes_all: bool) -> Result<Vec<Named>> {
    let found = naming::exactly(store, name).await?;
    let Some(first) = found.first() else {
        let near = naming::loosely(store, name).await?;
        let hint = if near.is_empty() { "" } else { " here; if you mean one of these, give its whole id or path:" };
        bail!("{name}: the store has no such document{hint}{}", naming::listed(&near));
    };
    ensure!(
        takes_all || !naming::is_another_file(name, &found).await,
        "{name} is now another file than the store has by that name, so nothing was erased; give an id, or --all:{}",
        naming::listed(&found)
    );
    ensure!(
        takes_all || found.iter().all(|named| named.content == first.content),
        "{name} names several documents, so none of them was erased; give their ids, or --all:{}",
        naming::listed(&found)
    );
    let originals = naming::accepted_copies(store, &found).await?;
    ensure!(
        takes_all || originals.is_empty(),
        "{name} has an accepted copy, which would be erased with it; give that one's id, or --all:{}",
        naming::listed(&originals)
    );
    Ok(found)
}

fn milliseconds(age: &str) -> Result<i64, &'static str> {
    let units = [('s', 1), ('m', 60), ('h', 3600), ('d', 86_400), ('w', 604_800)];
    let in_unit = |&(unit, seconds): &(char, i64)| {
        i64::from(age.strip_suffix(unit)?.parse::<u32>().ok()?).checked_mul(seconds * 1000)
    };
    units.iter().find_map(in_unit).ok_or("write a whole number and one of s, m, h, d or w, such as 90d")
}
