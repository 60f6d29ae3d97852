//! `reread purge`: erases documents from the store.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, anyhow};
use reread::{
    extract::origin_of,
    store::{self, Purge},
};

use super::{Exit, store_arg::StoreArg, terminal::print_error};

/// Erase documents from the store, with their replies, records and decisions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  reread purge invoices/0412.pdf
  reread purge --older-than 90d")]
pub struct Args {
    /// The path or document_id of each document
    #[arg(value_name = "DOCUMENT", required_unless_present = "older_than", conflicts_with = "older_than")]
    documents: Vec<String>,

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
        for name in &args.documents {
            let mut found = store.purge(&Purge::Document(origin_of(Path::new(name)))).await?;
            if found == 0 {
                found = store.purge(&Purge::Document(name.clone())).await?;
            }
            if found == 0 {
                print_error(&anyhow!("{name}: the store has no such document"));
                exit = Exit::NotJudged;
            }
            erased += found;
        }
        store.compact().await?;
        store.close().await;
        writeln!(io::stdout(), "Erased {erased} document{}.", if erased == 1 { "" } else { "s" })?;
        Ok(exit)
    })
}

fn milliseconds(age: &str) -> Result<i64, &'static str> {
    let units = [('s', 1), ('m', 60), ('h', 3600), ('d', 86_400), ('w', 604_800)];
    let in_unit = |&(unit, seconds): &(char, i64)| {
        i64::from(age.strip_suffix(unit)?.parse::<u32>().ok()?).checked_mul(seconds * 1000)
    };
    units.iter().find_map(in_unit).ok_or("write a whole number and one of s, m, h, d or w, such as 90d")
}
