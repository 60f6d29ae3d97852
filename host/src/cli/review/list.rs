//! `reread review list`: the documents that wait for a person.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use reread::{
    review,
    store::{QueueCounts, QueueFilter, QueueItem, Status, Store},
};

use crate::cli::{
    Exit,
    tables::{name, one_line},
};

const PAGE: u32 = 500;

/// List what was not accepted, oldest first, and then what is sampled for audit
#[derive(clap::Args)]
pub struct Args {
    /// Print one line of JSON for each document
    #[arg(long)]
    json: bool,

    /// Only the accepted records that are sampled for audit
    #[arg(long)]
    audit: bool,

    /// Only documents of the spec with this name
    #[arg(long, value_name = "NAME")]
    spec: Option<String>,

    /// Only documents of which an attempt broke this rule, as `reread stats` names it
    #[arg(long)]
    rule: Option<String>,

    /// No more than this many
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
}

pub async fn run(store: &Store, args: Args) -> Result<Exit> {
    let mut out = BufWriter::new(io::stdout());
    let mut left = args.limit.unwrap_or(usize::MAX);
    for audit in [false, true].into_iter().filter(|audit| *audit || !args.audit) {
        let (spec, rule) = (args.spec.clone(), args.rule.clone());
        let mut filter = QueueFilter { audit, spec, rule, after: None, limit: Some(PAGE) };
        while left > 0 {
            let page = store.waiting(&filter).await?;
            let Some(last) = page.last() else { break };
            filter.after = Some(last.cursor.clone());
            for item in page.iter().take(left) {
                writeln!(out, "{}", if args.json { serde_json::to_string(item)? } else { line(item) })?;
            }
            left = left.saturating_sub(page.len());
        }
    }
    if !args.json {
        let QueueCounts { review, failed, audit } = store.queue_counts().await?;
        writeln!(out, "The queue has {review} in review, {failed} failed and {audit} to audit.")?;
    }
    out.flush()?;
    Ok(Exit::Accepted)
}

fn line(item: &QueueItem) -> String {
    let error = review::gravest(&item.findings);
    let why = error.map(|error| format!("{}: {}", name(&error.code), error.message)).or_else(|| item.message.clone());
    let kind = if item.status == Status::Accepted { "audit".to_owned() } else { name(&item.status) };
    let why = why.map(|why| format!("\n{:20}{}", "", one_line(&why))).unwrap_or_default();
    format!("{:.10}  {kind:6}  {}  ({}){why}", item.id, one_line(&item.path), one_line(&item.spec))
}
