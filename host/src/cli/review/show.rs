//! `reread review show`: one document, with its source, attempts, findings and decisions.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
};

use anyhow::{Context, Result};
use reread::{
    review::Case,
    store::{Decided, Store, VerifiedAgainst},
    wire::{Finding, Offsets},
};
use serde_json::Value;

use super::DocumentArg;
use crate::cli::{
    Exit,
    check::explain,
    tables::name,
    terminal::{printable, printable_source},
};

/// Show a document with its source, every attempt and reading, the findings and the decisions so far
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    document: DocumentArg,

    /// Print all of it as one line of JSON
    #[arg(long, conflicts_with = "record")]
    json: bool,

    /// Print only the record, to edit and give to `reread review correct`
    #[arg(long)]
    record: bool,

    /// With --record, print the model's record of this attempt, counted from 1
    #[arg(long, value_name = "N", requires = "record")]
    attempt: Option<NonZeroUsize>,
}

pub async fn run(store: &Store, args: Args) -> Result<Exit> {
    let case = args.document.open(store).await?;
    if args.json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&case)?)?;
    } else if args.record {
        let of_attempt = |number: NonZeroUsize| {
            let attempt = case.history.get(number.get() - 1).map(|attempt| &attempt.record);
            attempt.with_context(|| format!("{} has no attempt {number}", case.path))
        };
        writeln!(io::stdout(), "{:#}", args.attempt.map_or(Ok(&case.record), of_attempt)?)?;
    } else {
        write_case(&mut anstream::stdout().lock(), &case)?;
    }
    Ok(Exit::Accepted)
}

fn write_case(out: &mut impl Write, case: &Case) -> Result<()> {
    let Case { path, id, spec, version, .. } = case;
    let status = if case.in_audit { "accepted, and sampled for audit".to_owned() } else { name(&case.status) };
    writeln!(out, "{}", printable(&format!("{path}: {status}\n{spec}, id {id}, version {version}")))?;
    case.message.iter().try_for_each(|message| writeln!(out, "{}", printable(message)))?;
    if !case.attachments.is_empty() {
        writeln!(out, "Attached: {}", printable(&case.attachments.join(", ")))?;
    }

    let is_own_text = case.verified_against == VerifiedAgainst::Text;
    writeln!(
        out,
        "\nSource{}",
        if is_own_text { String::new() } else { format!(" ({})", name(&case.verified_against)) }
    )?;
    for (number, line) in (1..).zip(printable_source(&case.text).lines()) {
        writeln!(out, "{number:>5}  {}", line.trim_end())?;
    }
    for (number, attempt) in (1..).zip(&case.history) {
        let what = if attempt.record.is_null() { attempt.result.clone() } else { attempt.record.to_string() };
        let kind = if attempt.question.is_some() { ", a blind reading" } else { "" };
        writeln!(out, "\nAttempt {number}{kind}\n  {}", printable(&what))?;
        write_findings(out, &attempt.findings)?;
    }
    if !case.decisions.is_empty() {
        writeln!(out, "\nDecisions")?;
    }
    for Decided { action, by, reason, at } in &case.decisions {
        let reason = reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
        writeln!(out, "  {}", printable(&format!("{}  {} by {by}{reason}", at.format("%F %R UTC"), name(action))))?;
    }
    if !case.record.is_null() {
        writeln!(out, "\nRecord\n{}\n", printable(&format!("{:#}", case.record)))?;
        write_report(out, case, &case.record)?;
    }
    if !case.outside_findings.is_empty() {
        writeln!(out, "\nFound outside this record")?;
    }
    Ok(write_findings(out, &case.outside_findings)?)
}

fn write_findings(out: &mut impl Write, findings: &[Finding]) -> io::Result<()> {
    findings.iter().try_for_each(|finding| {
        writeln!(out, "  {}[{}]: {}", name(&finding.severity), name(&finding.code), printable(&finding.message))
    })
}

/// As `reread check` explains it.
pub fn write_report(out: &mut impl Write, case: &Case, record: &Value) -> Result<()> {
    Ok(explain::write(out, (&case.path, &case.text), &case.check(record, Offsets::Bytes)?, None)?)
}
