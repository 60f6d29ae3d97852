//! Runs and comparisons for people.

use std::io::{self, Write};

use reread::{
    Rate,
    eval::{Accuracy, Arm, Change, Comparison, Ending, Graded, Mistake, Run, Summary},
    wire::Status,
};
use serde_json::Value;

use crate::cli::tables::{interval, name, one_line, percent, write_table};

/// JSON output has the rest.
const MISTAKES_PER_CASE: usize = 10;
const LONGEST_VALUE: usize = 120;

const HEADINGS: [(Ending, &str); 4] = [
    (Ending::Escaped, "Wrong, and passed validation"),
    (Ending::Caught, "Wrong, and sent to a person"),
    (Ending::Held, "Right, but sent to a person"),
    (Ending::NotJudged, "Not judged"),
];

pub fn run(out: &mut impl Write, run: &Run) -> io::Result<()> {
    for (ending, heading) in HEADINGS {
        let cases = Vec::from_iter(run.cases.iter().filter(|case| case.ending == ending));
        if ending == Ending::Escaped || !cases.is_empty() {
            writeln!(out, "{}{heading}: {}", if ending == Ending::Escaped { "" } else { "\n" }, cases.len())?;
        }
        cases.into_iter().try_for_each(|case| write_case(out, case))?;
    }
    let rows = run.fields.iter().map(|Accuracy { field, right, graded, accuracy, escaped, .. }| {
        [field.clone(), format!("{right}/{graded}"), percent(*accuracy), escaped.to_string()]
    });
    write_table(out, ["Field", ">Right", ">Accuracy", ">Escaped"], rows)?;

    let Summary { cases, passed, not_judged, ungraded, calls, tokens, .. } = run.summary;
    let rate = Rate::of(passed, cases - not_judged);
    let rate = rate.map(|rate| format!(": {} (95% interval {})", percent(Some(rate.rate)), interval(&rate)));
    writeln!(
        out,
        "\nPassed {passed} of {}{}. Calls: {calls}. Tokens: {tokens}.",
        cases - not_judged,
        rate.unwrap_or_default()
    )?;
    if ungraded > 0 {
        writeln!(out, "Values of free text in other words than expected, and not graded: {ungraded}. See --grader.")?;
    }
    write_ids(out, "Drafts left out until `reread eval confirm`", &run.unconfirmed)
}

fn write_case(out: &mut impl Write, case: &Graded) -> io::Result<()> {
    writeln!(out, "  {}", one_line(&case.id))?;
    case.message.iter().try_for_each(|message| writeln!(out, "    {}", one_line(message)))?;
    write_mistakes(out, "", &case.mistakes)
}

fn write_mistakes(out: &mut impl Write, lead: &str, mistakes: &[Mistake]) -> io::Result<()> {
    for Mistake { field, expected, found, remark, grounding } in mistakes.iter().take(MISTAKES_PER_CASE) {
        let unchecked = (*grounding == Some(Status::Unchecked)).then_some("the validator cannot check it");
        let remark = remark.as_deref().or(unchecked).map(|remark| format!(" ({remark})")).unwrap_or_default();
        let line = format!("{lead}{field}: expected {}, got {}{remark}", brief(expected), brief(found));
        writeln!(out, "    {}", one_line(&line))?;
    }
    match mistakes.len().saturating_sub(MISTAKES_PER_CASE) {
        0 => Ok(()),
        more => writeln!(out, "    and {more} more"),
    }
}

fn brief(value: &Value) -> String {
    let text = value.to_string();
    text.char_indices().nth(LONGEST_VALUE).map_or_else(|| text.clone(), |(end, _)| format!("{}...", &text[..end]))
}

fn write_ids(out: &mut impl Write, heading: &str, ids: &[String]) -> io::Result<()> {
    if ids.is_empty() { Ok(()) } else { writeln!(out, "{heading}: {}", one_line(&ids.join(", "))) }
}

fn write_summaries<'a>(out: &mut impl Write, runs: impl IntoIterator<Item = (String, &'a Summary)>) -> io::Result<()> {
    let rows =
        runs.into_iter().map(|(name, Summary { escaped, caught, held, not_judged, passed, calls, tokens, .. })| {
            let [a, b, c, d, e, f, g] = [passed, escaped, caught, held, not_judged, calls, tokens].map(u64::to_string);
            [name, a, b, c, d, e, f, g]
        });
    write_table(out, ["Run", ">Passed", ">Escaped", ">Caught", ">Held", ">Not judged", ">Calls", ">Tokens"], rows)
}

pub fn comparison(out: &mut impl Write, title: &str, comparison: &Comparison) -> io::Result<()> {
    write_changes(out, title, comparison)?;
    write_summaries(out, [("before".to_owned(), &comparison.before), ("after".to_owned(), &comparison.after)])
}

fn write_changes(out: &mut impl Write, title: &str, comparison: &Comparison) -> io::Result<()> {
    let Comparison { regressions, improvements, unchanged, p_value, .. } = comparison;
    let (worse, better) = (regressions.len(), improvements.len());
    let chance = match p_value {
        _ if worse + better == 0 => String::new(),
        ..0.001 => " (sign test: p < 0.001)".to_owned(),
        _ => format!(" (sign test: p = {p_value:.3})"),
    };
    writeln!(out, "{title}: {worse} worse, {better} better, {unchanged} unchanged{chance}")?;
    for (word, changes) in [("worse ", regressions), ("better", improvements)] {
        for Change { id, before, after, broken, mended } in changes {
            writeln!(out, "  {word} {}: {} -> {}", one_line(id), name(before), name(after))?;
            write_mistakes(out, "now ", broken)?;
            write_mistakes(out, "before ", mended)?;
        }
    }
    write_ids(out, "Not judged in one of the runs", &comparison.not_judged)?;
    write_ids(out, "Edited, so not compared", &comparison.edited)?;
    write_ids(out, "Added", &comparison.added)?;
    write_ids(out, "Removed", &comparison.removed)
}

pub fn arms(out: &mut impl Write, arms: &[(Arm, Run)], comparisons: &[(Arm, Comparison)]) -> io::Result<()> {
    let words = |arm: &Arm| match arm {
        Arm::Exact => "exact feedback",
        Arm::Bare => "a bare \"try again\"",
        Arm::NoRetries => "no retries",
    };
    writeln!(out, "With exact feedback")?;
    arms.iter().take(1).try_for_each(|(_, exact)| run(out, exact))?;
    for (arm, comparison) in comparisons {
        write_changes(out, &format!("\nExact feedback against {}", words(arm)), comparison)?;
    }
    write_summaries(out, arms.iter().map(|(arm, run)| (words(arm).to_owned(), &run.summary)))
}
