//! The accuracy figures.

use anyhow::Result;
use fastrand::Rng;
use validator_core::{
    training::{Contest, Weights},
    wire::{Confidence, Finding, Report, Severity, Verdict},
};

use crate::{
    faults::{self, Faulty},
    sample::{Sample, is_within},
    tally::Tally,
};

const THRESHOLDS: [f64; 5] = [0.5, 0.8, 0.9, 0.95, 0.99];
const BANDS: [f64; 6] = [0.0, 0.5, 0.8, 0.9, 0.97, 0.99];

/// `judges` has the weights for each sample.
pub fn print(samples: &[Sample], judges: &[Weights]) -> Result<()> {
    let mut tally = Tally::default();
    for (sample, judge) in samples.iter().zip(judges) {
        let origin = if sample.source() == "invented" { "Invented" } else { "Real" };
        let set = format!("{origin}, {}", if sample.is_plain() { "plain schemas" } else { "built-in specs" });
        right_record_and_faults(&mut tally, &set, sample, *judge)?;
        answers(&mut tally, &set, sample, *judge)?;
    }
    tally.print("Documents", &["False alarms", "Settled", "Values doubted", "Faults caught", "Faults refuted"]);
    tally.print("Fault", &["Caught, built-in specs", "Caught, plain schemas"]);
    tally.print("Answers", &["Escaped", "False alarms", "Settled"]);
    tally.print("Threshold", &["Settled", "Faults caught"]);
    tally.print("Confidence", &["Right, in real answers", "Right, among injected faults"]);
    Ok(())
}

pub fn is_refused(report: &Report) -> bool {
    matches!(report.verdict, Verdict::Retry | Verdict::Review)
}

fn names(finding: &Finding, wrong: &[String]) -> bool {
    let mut named = [&finding.field].into_iter().chain(&finding.related);
    named.any(|named| wrong.iter().any(|wrong| is_within(named, wrong) || is_within(wrong, named)))
}

/// Whether a fault is caught, and whether it is refuted. `right` is the report on the record without it.
pub fn outcome_of(faulty: &Faulty, report: &Report, right: &Report) -> (bool, bool) {
    let is_new =
        |error: &Finding| !right.findings.iter().any(|old| (old.code, &old.field) == (error.code, &error.field));
    let about_it = || report.findings.iter().filter(|finding| names(finding, &faulty.wrong));
    let is_refuted = about_it().any(|finding| finding.severity == Severity::Error && is_new(finding));
    (is_refuted || about_it().any(|finding| finding.severity == Severity::Doubt), is_refuted)
}

fn confidence(report: &Report, pointer: &str) -> f64 {
    report.grounding.get(pointer).map_or(Confidence::NONE, |grounding| grounding.confidence).share()
}

fn band(confidence: f64) -> String {
    format!("from {:.2}", BANDS.iter().rfind(|least| confidence >= **least).unwrap_or(&0.0))
}

fn right_record_and_faults(tally: &mut Tally, set: &str, sample: &Sample, judge: Weights) -> Result<()> {
    let Some(record) = &sample.record else { return Ok(()) };
    let (opened, partial) = (sample.open()?, sample.partial.unwrap_or(true));
    let (right, contests) = opened.check(record, partial, judge)?;
    let is_whole = contests.iter().any(|contest| record.pointer(&contest.pointer).is_some_and(|value| value.is_null()));
    let rows = [Some(set.to_string()), is_whole.then(|| format!("{set}: those with nulls"))];
    let lowest = contests.iter().map(|contest| confidence(&right, &contest.pointer)).fold(1.0, f64::min);
    for row in rows.iter().flatten() {
        tally.count("Documents", row, "False alarms", is_refused(&right));
        tally.count("Documents", row, "Settled", right.verdict == Verdict::Accept);
        for Contest { pointer, .. } in &contests {
            let is_doubted = right.findings.iter().any(|it| it.severity == Severity::Doubt && it.field == *pointer);
            tally.count("Documents", row, "Values doubted", is_doubted);
        }
    }
    for threshold in THRESHOLDS {
        tally.count("Threshold", &format!("{set}, {threshold}"), "Settled", !is_refused(&right) && lowest >= threshold);
    }
    for contest in &contests {
        tally.count("Confidence", &band(confidence(&right, &contest.pointer)), "Right, among injected faults", true);
    }
    for faulty in faults::inject(&opened, record, &right, 1, &mut Rng::with_seed(!sample.seed())) {
        let (report, contests) = opened.check(&faulty.record, partial, judge)?;
        let (is_caught, is_refuted) = outcome_of(&faulty, &report, &right);
        for row in rows.iter().flatten() {
            tally.count("Documents", row, "Faults caught", is_caught);
            tally.count("Documents", row, "Faults refuted", is_refuted);
        }
        let column = if sample.is_plain() { "Caught, plain schemas" } else { "Caught, built-in specs" };
        tally.count("Fault", faulty.kind, column, is_caught);
        let wrong_ones = contests.iter().filter(|contest| faulty.wrong.contains(&contest.pointer));
        let lowest = wrong_ones.map(|contest| confidence(&report, &contest.pointer)).fold(1.0, f64::min);
        for threshold in THRESHOLDS {
            tally.count("Threshold", &format!("{set}, {threshold}"), "Faults caught", is_refuted || lowest < threshold);
        }
        tally.count("Confidence", &band(confidence(&report, &faulty.wrong[0])), "Right, among injected faults", false);
    }
    Ok(())
}

fn answers(tally: &mut Tally, set: &str, sample: &Sample, judge: Weights) -> Result<()> {
    let opened = sample.open()?;
    for answer in &sample.answers {
        let (report, _) = opened.check(&answer.record, answer.partial, judge)?;
        let is_accepted = report.verdict == Verdict::Accept;
        if answer.wrong.is_empty() {
            tally.count("Answers", set, "False alarms", is_refused(&report));
            tally.count("Answers", set, "Settled", is_accepted);
        } else {
            tally.count("Answers", set, "Escaped", is_accepted);
        }
        // One long table would outweigh all the other documents.
        let outside_lists = report.grounding.iter().filter(|(pointer, _)| !faults::path(pointer).contains('*'));
        for (pointer, grounding) in outside_lists.filter(|_| sample.source() != "invented") {
            let is_right = !answer.wrong.iter().any(|wrong| is_within(pointer, wrong));
            tally.count("Confidence", &band(grounding.confidence.share()), "Right, in real answers", is_right);
        }
    }
    Ok(())
}
