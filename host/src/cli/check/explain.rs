//! A report for people: each finding with its lines of the document, then the verdict and what it does not cover.

use std::{
    collections::HashSet,
    io::{self, Write},
    ops::Range,
};

use annotate_snippets::{AnnotationKind, Group, Level, Snippet};
use anstyle::{AnsiColor, Style};
use reread::wire::{Finding, Report, Severity, Span, Status, Verdict};

use crate::cli::terminal::{self, printable, printable_source};

/// More than this are only counted. `--json` has them all.
const MAX_FINDINGS_SHOWN: usize = 100;

/// The report's spans count bytes. An outcome's `status` takes the place of its verdict.
pub fn write(
    out: &mut impl Write,
    (name, text): (&str, &str),
    report: &Report,
    status: Option<&str>,
) -> io::Result<()> {
    let source = printable_source(text);
    // A long table's doubts must not crowd out an error.
    let (doubts, others): (Vec<_>, Vec<_>) = report.findings.iter().partition(|finding| finding.is_doubt());
    for finding in others.into_iter().chain(doubts).take(MAX_FINDINGS_SHOWN) {
        let own_place = report.grounding.get(&finding.field).and_then(|grounding| grounding.spans.first());
        writeln!(out, "{}\n", terminal::render(&[diagnostic(finding, own_place, name, &source)]))?;
    }
    if report.findings.len() > MAX_FINDINGS_SHOWN {
        writeln!(out, "{} more findings are not shown; --json has all.\n", report.findings.len() - MAX_FINDINGS_SHOWN)?;
    }
    match status {
        Some(status) => writeln!(out, "{}", printable(status))?,
        None => write_verdict(out, report)?,
    }
    write_coverage(out, report)
}

fn diagnostic<'a>(finding: &'a Finding, own_place: Option<&Span>, name: &'a str, source: &'a str) -> Group<'a> {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Doubt => Level::INFO.with_name("doubt"),
        Severity::Warning => Level::WARNING,
    };
    let code = serde_json::to_value(finding.code).ok().and_then(|code| code.as_str().map(str::to_owned));
    let group = Group::with_title(level.primary_title(printable(&finding.message)).id(code.unwrap_or_default()));

    if finding.spans.is_empty() {
        return group;
    }
    let annotations = finding.spans.iter().enumerate().map(|(index, span)| {
        let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
        let role = if Some(span) == own_place { "the record's" } else { "a rival" };
        kind.span(place(source, span.start, span.end)).label(finding.is_doubt().then_some(role))
    });
    group.element(Snippet::source(source).path(printable(name)).annotations(annotations))
}

/// The renderer panics on a range that is not in its text.
fn place(source: &str, start: u32, end: u32) -> Range<usize> {
    source.floor_char_boundary(start as usize)..source.ceil_char_boundary(end.max(start) as usize)
}

fn write_verdict(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let count = |wanted: fn(&Finding) -> bool| report.findings.iter().filter(|finding| wanted(finding)).count();
    let retryable = count(|finding| finding.severity == Severity::Error && finding.retryable);
    let for_a_person = count(|finding| finding.severity == Severity::Error && !finding.retryable);
    let doubts = count(Finding::is_doubt);
    let warnings = count(|finding| finding.severity == Severity::Warning);

    let (word, colour) = match report.verdict {
        Verdict::Accept => ("accept", AnsiColor::Green),
        Verdict::Confirm => ("confirm", AnsiColor::Blue),
        Verdict::Retry => ("retry", AnsiColor::Red),
        Verdict::Review => ("review", AnsiColor::Yellow),
    };
    let parts = [
        (retryable + for_a_person == 0).then(|| "no errors".to_owned()),
        (retryable > 0).then(|| format!("{} that the model can fix", counted(retryable, "error"))),
        (for_a_person > 0).then(|| format!("{} for a person to settle", counted(for_a_person, "error"))),
        (doubts > 0).then(|| format!("{} for a second reading", counted(doubts, "doubt"))),
        (warnings > 0).then(|| counted(warnings, "warning")),
    ];
    let style = Style::new().bold().fg_color(Some(colour.into()));
    writeln!(out, "{style}{word}{style:#}: {}", parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

fn write_coverage(out: &mut impl Write, report: &Report) -> io::Result<()> {
    // A list has a grounding of its own, and is no value.
    let pointers = report.grounding.iter().map(|(pointer, _)| pointer);
    let lists = HashSet::<&str>::from_iter(pointers.flat_map(|it| it.match_indices('/').map(|(at, _)| &it[..at])));
    let values = report.grounding.iter().filter(|(pointer, _)| !lists.contains(pointer.as_str()));
    let with_status = |status| values.clone().filter(move |(_, grounding)| grounding.status == status);
    let counts: Vec<_> = [
        (Status::Printed, "printed in the document"),
        (Status::Similar, "printed in like words"),
        (Status::Derived, "derived"),
        (Status::NotFound, "not found"),
        (Status::Unchecked, "unchecked"),
    ]
    .into_iter()
    .map(|(status, words)| (with_status(status).count(), words))
    .filter(|(count, _)| *count > 0)
    .map(|(count, words)| format!("{count} {words}"))
    .collect();
    writeln!(out, "values: {}", if counts.is_empty() { "none".to_owned() } else { counts.join(", ") })?;

    let mut unchecked: Vec<_> = with_status(Status::Unchecked).map(|(pointer, _)| any_row(pointer)).collect();
    unchecked.sort();
    unchecked.dedup();
    if unchecked.is_empty() { Ok(()) } else { writeln!(out, "unchecked: {}", printable(&unchecked.join(", "))) }
}

/// `/line_items/3/note` as `line_items[].note`, so that a field is named once however long its list is.
fn any_row(pointer: &str) -> String {
    let steps = pointer.split('/').skip(1).map(|step| match step.parse::<usize>() {
        Ok(_) => "[]".to_owned(),
        Err(_) => format!(".{}", step.replace("~1", "/").replace("~0", "~")),
    });
    steps.collect::<String>().trim_start_matches('.').to_owned()
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
