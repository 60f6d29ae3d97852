//! `reread review audit`: the share of accepted records that people check, and the escape rate that they found.

use std::io::{self, Write};

use anyhow::Result;
use reread::{
    review::{self, Audit},
    store::Store,
};

use crate::cli::{
    Exit,
    tables::{interval, percent},
};

/// Show how many accepted records turned out to be wrong, or set the share that is sampled to find out
#[derive(clap::Args)]
pub struct Args {
    /// From now on, sample this share of all accepted records, such as 2% or 0.02. It is 0 in a new store
    #[arg(long, value_parser = share)]
    share: Option<f64>,

    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

pub async fn run(store: &Store, args: Args) -> Result<Exit> {
    if let Some(share) = args.share {
        review::set_audit_share(store, share).await?;
    }
    let audit = review::audit(store).await?;
    writeln!(io::stdout(), "{}", if args.json { serde_json::to_string(&audit)? } else { summary(&audit) })?;
    Ok(Exit::Accepted)
}

fn summary(Audit { share, waiting, audited, wrong, escape_rate }: &Audit) -> String {
    let found = match escape_rate {
        Some(rate) => {
            let (measured, interval) = (percent(Some(rate.rate)), interval(rate));
            format!("Escape rate: {measured} ({wrong} wrong of {audited} audited; 95% interval {interval})")
        }
        None => "Escape rate: unknown, because no record has been audited".to_owned(),
    };
    format!("Sampled: {}% of accepted records\nWaiting: {waiting}\n{found}", (share * 1e6).round() / 1e4)
}

fn share(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    number.trim().parse::<f64>().map(|number| number / whole).map_err(|_| "write it as 2% or as 0.02")
}
