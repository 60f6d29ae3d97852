//! `reread review correct`, `approve` and `reject`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, bail};
use reread::{
    input,
    review::{self, Case, Judgement, Ruling},
    store::Store,
    wire::Kind,
};
use serde_json::Value;

use super::{DocumentArg, Reviewer, show, with_remedy};
use crate::cli::{Exit, terminal::printable};

/// Accept a corrected record. It is checked again, and stored only if it has no error
#[derive(clap::Args)]
#[command(override_usage = "reread review correct <DOCUMENT> <RECORD|--set <FIELD=VALUE>...> [OPTIONS]")]
#[command(group = clap::ArgGroup::new("change").args(["record", "set"]).required(true).multiple(true))]
pub struct Correct {
    #[command(flatten)]
    common: Common,

    #[command(flatten)]
    edits: Edits,
}

/// Accept a record in spite of its findings, or confirm one that has only doubts or is sampled for audit
#[derive(clap::Args)]
pub struct Approve {
    #[command(flatten)]
    common: Common,

    #[command(flatten)]
    edits: Edits,
}

/// Turn a document down
#[derive(clap::Args)]
pub struct Reject {
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
struct Common {
    #[command(flatten)]
    document: DocumentArg,

    /// Why. It is kept with the decision, and needed to overrule the validator
    #[arg(long)]
    reason: Option<String>,

    #[command(flatten)]
    reviewer: Reviewer,
}

#[derive(Default, clap::Args)]
struct Edits {
    /// The whole record as a JSON file, or - for standard input
    record: Option<PathBuf>,

    /// Change one field, as in due_date=2026-09-30, line_items/0/amount=12.50 or iban=null; may be repeated
    #[arg(long, value_name = "FIELD=VALUE")]
    set: Vec<String>,
}

pub async fn correct(store: &Store, args: Correct) -> Result<Exit> {
    decide(store, Ruling::Correct, args.common, args.edits).await
}

pub async fn approve(store: &Store, args: Approve) -> Result<Exit> {
    decide(store, Ruling::Approve, args.common, args.edits).await
}

pub async fn reject(store: &Store, args: Reject) -> Result<Exit> {
    decide(store, Ruling::Reject, args.common, Edits::default()).await
}

async fn decide(
    store: &Store,
    action: Ruling,
    Common { document, reason, reviewer }: Common,
    edits: Edits,
) -> Result<Exit> {
    let case = document.open(store).await?;
    let record = edits.applied_to(&case)?;
    let judgement =
        Judgement { action, version: reviewer.if_version, by: reviewer.name()?, reason, record: Some(record.clone()) };
    match review::decide(store, &case, judgement).await {
        Ok(()) => {
            let done = if action == Ruling::Reject { "rejected" } else { "accepted" };
            writeln!(io::stdout(), "{}: {done}", printable(&case.path))?;
            Ok(Exit::Accepted)
        }
        Err(review::Error::Faulty { message, .. }) => {
            let mut out = anstream::stdout().lock();
            show::write_report(&mut out, &case, &record)?;
            writeln!(out, "Nothing was stored, because {message}.")?;
            Ok(Exit::NotAccepted)
        }
        Err(error) => Err(with_remedy(error)),
    }
}

impl Edits {
    fn applied_to(&self, case: &Case) -> Result<Value> {
        let mut record = match &self.record {
            Some(path) => input::read_json(path)?,
            None => case.record.clone(),
        };
        for edit in &self.set {
            set(&mut record, edit, case).with_context(|| format!("--set {edit}"))?;
        }
        Ok(record)
    }
}

fn set(record: &mut Value, edit: &str, case: &Case) -> Result<()> {
    let Some((field, text)) = edit.split_once('=') else { bail!("write it as FIELD=VALUE") };
    let pointer = format!("/{}", field.trim().trim_start_matches('/'));
    let (parent, key) = pointer.rsplit_once('/').expect("it starts with a slash");
    if let Some(Value::Object(parent)) = record.pointer_mut(parent)
        && case.kind_of(&pointer).is_some()
    {
        parent.entry(key).or_insert(Value::Null);
    }
    // In a field for text, 4417 is no number.
    let holds_text = case
        .kind_of(&pointer)
        .is_some_and(|kind| !matches!(kind, Kind::Number | Kind::Days | Kind::Months | Kind::DiffLine | Kind::Choice));
    let slot = record.pointer_mut(&pointer).with_context(|| format!("the record has no field {pointer}"))?;
    let is_text = holds_text && !slot.is_number();
    *slot = match serde_json::from_str(text) {
        Ok(Value::Number(_) | Value::Bool(_)) if is_text => text.into(),
        Ok(value) => value,
        Err(_) => text.into(),
    };
    Ok(())
}
