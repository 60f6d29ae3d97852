//! `reread stats`: what fails, where, and what to change.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::HumanCount;
use reread::{
    feedback::Pattern,
    review::Audit,
    stats::{self, Count, Doubted, Failure, Filter, Slice, Standout, Stats, Tally},
};

use super::{
    Exit,
    store_arg::StoreArg,
    tables::{interval, name, one_line, percent, write_indented, write_table},
};

/// Show what fails and where, what retries fix and cost, and what to change
#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object, with every row
    #[arg(long)]
    json: bool,

    /// How many rows each table shows
    #[arg(long, value_name = "N", default_value_t = 10, conflicts_with = "json")]
    top: usize,

    #[command(flatten)]
    filter: Filter,

    #[command(flatten)]
    store: StoreArg,
}

pub fn run(args: Args) -> Result<Exit> {
    super::block_on(async {
        let store = args.store.open_existing().await?;
        let stats = stats::collect(&store, &args.filter).await?;
        store.close().await;
        let mut out = io::BufWriter::new(io::stdout());
        if args.json {
            serde_json::to_writer(&mut out, &stats)?;
            writeln!(out)?;
        } else {
            write_stats(&mut out, &stats, args.top)?;
        }
        out.flush()?;
        Ok(Exit::Accepted)
    })
}

fn number(count: u64) -> String {
    HumanCount(count).to_string()
}

fn tokens_each(tally: &Tally) -> String {
    tally.tokens_per_accepted.map_or_else(|| "-".to_owned(), |tokens| number(tokens.round() as u64))
}

fn mended(count: &Count) -> String {
    let share = |rate| format!("{} of {}", percent(Some(rate)), number(count.retried));
    count.mend_rate.map_or_else(|| "-".to_owned(), share)
}

fn write_stats(out: &mut impl Write, stats: &Stats, top: usize) -> io::Result<()> {
    write_totals(out, stats)?;
    for advice in &stats.learning {
        writeln!(out, "\n{}\n  {}", one_line(&advice.summary), one_line(&advice.command))?;
    }
    stats.standouts.iter().try_for_each(|standout| write_standout(out, standout))?;
    for (heading, failures) in [("Failure", &stats.failures), ("Warning", &stats.warnings)] {
        let row = |Failure { code, rule, field, count }: &Failure| {
            [name(code), rule.clone(), field.clone(), number(count.documents), mended(count)]
        };
        write_table(out, [heading, "Rule", "Field", ">Documents", ">Fixed"], failures.iter().take(top).map(row))?;
        write_rest(out, failures.len(), top)?;
    }
    for (heading, groups) in [("Code", &stats.by_code), ("Rule", &stats.by_rule), ("Field", &stats.by_field)] {
        let rows = groups.iter().take(top).map(|group| {
            [group.name.clone(), number(group.count.documents), number(group.count.count), mended(&group.count)]
        });
        write_table(out, [heading, ">Documents", ">Findings", ">Fixed"], rows)?;
        write_rest(out, groups.len(), top)?;
    }
    write_doubts(out, &stats.doubts, top)?;
    write_slices(out, "Document type", &stats.by_document_type, top)?;
    write_slices(out, "Locale", &stats.by_locale, top)?;
    write_slices(out, "Country", &stats.by_country, top)?;
    write_slices(out, "Spec version", &stats.by_spec_version, top)?;
    let reasons = stats.reasons.iter().map(|reason| [reason.reason.clone(), number(reason.documents)]);
    write_table(out, ["Not accepted by the loop", ">Documents"], reasons)?;
    write_patterns(out, &stats.patterns)
}

fn write_totals(out: &mut impl Write, stats: &Stats) -> io::Result<()> {
    let totals = &stats.totals;
    if totals.documents == 0 {
        return writeln!(out, "There are no documents to count.");
    }
    let [documents, accepted, review, rejected, failed] =
        [totals.documents, totals.accepted, totals.review, totals.rejected, totals.failed].map(number);
    let [first_pass, mended, calls, saved, tokens] =
        [totals.first_pass, totals.mended_by_retry, totals.calls, totals.calls_saved, totals.tokens].map(number);
    writeln!(
        out,
        "Documents   {documents}: {accepted} accepted, {review} for review, {rejected} rejected, {failed} failed"
    )?;
    writeln!(out, "First pass  {} ({first_pass}); {mended} more after a retry", percent(totals.first_pass_rate))?;
    writeln!(out, "Calls       {calls} made; {saved} saved by not retrying")?;
    writeln!(out, "Tokens      {tokens}; {} per accepted record", tokens_each(totals))?;
    let Audit { wrong, audited, waiting, escape_rate, .. } = &stats.audit;
    match escape_rate {
        Some(rate) => writeln!(
            out,
            "Escape rate {} ({wrong} wrong of {audited} audited; 95% interval {})",
            percent(Some(rate.rate)),
            interval(rate)
        ),
        None if *waiting > 0 => writeln!(out, "Escape rate not measured yet; {waiting} wait for their audit"),
        None => writeln!(out, "Escape rate not measured; see `reread review audit`"),
    }
}

fn write_standout(out: &mut impl Write, standout: &Standout) -> io::Result<()> {
    writeln!(out, "\n{}", one_line(&standout.summary).replace(". ", ".\n"))?;
    for example in &standout.examples {
        writeln!(out, "  {}: {}", one_line(&example.path), one_line(&example.message))?;
    }
    for remedy in &standout.remedies {
        writeln!(out, "\n  {}", remedy.advice)?;
        write_indented(out, 4, remedy.spec_lines.as_deref().unwrap_or_default())?;
    }
    Ok(())
}

fn write_doubts(out: &mut impl Write, doubts: &[Doubted], top: usize) -> io::Result<()> {
    let share = |rate, count| format!("{} ({})", percent(rate), number(count));
    let rows =
        doubts.iter().take(top).map(|Doubted { document_type, field, doubted, doubt_rate, differed, differ_rate }| {
            [field.clone(), document_type.clone(), share(*doubt_rate, *doubted), share(*differ_rate, *differed)]
        });
    write_table(out, ["Doubted field", "Document type", ">Doubted", ">Readings differ"], rows)?;
    write_rest(out, doubts.len(), top)
}

fn write_slices(out: &mut impl Write, heading: &str, slices: &[Slice], top: usize) -> io::Result<()> {
    if slices.iter().all(|slice| slice.name.is_none()) {
        return Ok(());
    }
    let commonest =
        |Failure { code, field, count, .. }: &Failure| format!("{} {field} ({})", name(code), count.documents);
    let rows = slices.iter().take(top).map(|Slice { name, tally, failures }| {
        let (name, commonest) = (name.as_deref().unwrap_or("(none)"), failures.first().map(commonest));
        let [documents, review] = [tally.documents, tally.review].map(number);
        [
            name.into(),
            documents,
            percent(tally.first_pass_rate),
            review,
            tokens_each(tally),
            commonest.unwrap_or_default(),
        ]
    });
    write_table(out, [heading, ">Documents", ">First pass", ">Review", ">Tokens each", "Commonest failure"], rows)?;
    write_rest(out, slices.len(), top)
}

fn write_rest(out: &mut impl Write, rows: usize, top: usize) -> io::Result<()> {
    if rows > top { writeln!(out, "and {} more (see --top)", rows - top) } else { Ok(()) }
}

fn write_patterns(out: &mut impl Write, patterns: &[Pattern]) -> io::Result<()> {
    let rows = patterns.iter().map(|Pattern { detected_pattern, dismissed, accepted, dismissal, advice, .. }| {
        let rate = percent(Some(dismissal.rate));
        [detected_pattern.clone(), number(*dismissed), number(*accepted), rate, interval(dismissal), advice.clone()]
    });
    write_table(out, ["Review pattern", ">Dismissed", ">Accepted", ">Rate", ">95% interval", "Recommendation"], rows)?;
    for pattern in patterns {
        if let Some(lines) = &pattern.spec_lines {
            writeln!(out, "\n  {}: {}", one_line(&pattern.detected_pattern), pattern.advice)?;
            write_indented(out, 4, lines)?;
        }
    }
    Ok(())
}
