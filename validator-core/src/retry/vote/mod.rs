//! Settles a record's doubts by other readings of its document. Two that agree confirm a value.
//!
//! A later reading is never checked as a whole, since it may leave rows out. Where it agrees with the first, the text
//! has judged its value already. Where it differs, the value counts only once the text has passed it in a `merge`.

mod align;
mod merge;
mod question;
mod wording;

use crate::{
    Document, Spec,
    json::Json,
    wire::{ConfirmedBy, Failure, FailureKind, Finding, Grounding, Groundings, Report, Verdict},
};
pub use align::Alignment;
use wording::{name, shown};

const MOST_READINGS: usize = 3;

pub struct Vote<'a> {
    spec: &'a Spec,
    is_partial: bool,
    /// Those that gave a record. The first is the one that is doubted.
    readings: Vec<Json<'a>>,
    /// Also those that gave none.
    count: usize,
    /// On the first, by the text alone.
    unsettled: Report,
    /// On the record that stands, less the doubts that are settled.
    pub report: Report,
}

/// The option `second` of a check.
pub fn settle_by_second<'a>(
    spec: &'a Spec,
    record: Json<'a>,
    report: Report,
    second: &'a str,
    is_partial: bool,
) -> Result<Report, Failure> {
    let unusable = |why: &str| Failure::new(FailureKind::Options, format!("the second reading cannot be used: {why}"));
    let second = crate::checks::parse_record(second).map_err(|failure| unusable(&failure.message))?;
    if second.type_name() != record.type_name() {
        return Err(unusable(&format!("it is {}, and the record {}", second.type_name(), record.type_name())));
    }
    let mut vote = Vote::new(spec, record, report, is_partial);
    vote.count(Some(second));
    Ok(vote.report)
}

impl<'a> Vote<'a> {
    pub fn new(spec: &'a Spec, first: Json<'a>, report: Report, is_partial: bool) -> Self {
        Self { spec, is_partial, readings: vec![first], count: 1, unsettled: report.clone(), report }
    }

    fn first(&self) -> &Json<'a> {
        &self.readings[0]
    }

    fn open_doubts(&self) -> impl Iterator<Item = &Finding> {
        self.report.findings.iter().filter(|finding| finding.is_doubt())
    }

    /// What to ask of the next reading.
    pub fn question(&self, document: &Document) -> String {
        question::write(self, document)
    }

    /// Takes in a reading. Its report holds the open doubts on which it differs from the first.
    pub fn count(&mut self, reading: Option<Json<'a>>) -> Option<Report> {
        self.count += 1;
        let reading =
            reading.filter(|reading| reading.type_name() == self.first().type_name() && !self.gives_up(reading))?;
        let mut alignment = self.align(self.first(), &reading, &self.report.findings);
        let mut findings = Vec::new();
        for doubt in self.open_doubts() {
            if let Some(other) = alignment.at(&doubt.field).filter(|other| !other.agrees) {
                let (name, theirs, ours) = (name(&doubt.field), shown(other.theirs), shown(other.ours));
                let message = format!("For {name} this reading gives {theirs}, and the first {ours}.");
                let candidate = match other.theirs {
                    Json::String(text) => Some(text.to_string()),
                    Json::Number(_) | Json::Bool(_) => Some(other.theirs.to_string()),
                    _ => None,
                };
                findings.push(Finding { rule: Finding::READINGS_DIFFER.into(), message, candidate, ..doubt.clone() });
            }
        }
        self.readings.push(reading);
        self.report = self.settle(self.first(), self.unsettled.clone());
        Some(Report {
            verdict: Verdict::of(&findings),
            findings,
            grounding: Groundings::default(),
            feedback: None,
            breaks_schema: false,
        })
    }

    /// Whether a reading has null for most of the values that the text confirmed. Then its other nulls mean nothing either.
    fn gives_up(&self, reading: &Json) -> bool {
        let mut alignment = self.align(self.first(), reading, &[]);
        let is_printed = |grounding: &Grounding| grounding.confirmed_by.is_some() && !grounding.spans.is_empty();
        let confirmed = self.unsettled.grounding.iter().filter(|(_, grounding)| is_printed(grounding));
        let (mut nulls, mut all) = (0, 0);
        for other in confirmed.filter_map(|(pointer, _)| alignment.at(pointer)) {
            (nulls, all) = (nulls + usize::from(*other.theirs == Json::Null), all + 1);
        }
        nulls > 1 && 2 * nulls > all
    }

    /// Drops each doubt whose value two readings give. Those that stay say what other readings gave.
    pub fn settle(&self, record: &Json, mut report: Report) -> Report {
        let findings = std::mem::take(&mut report.findings);
        let mut alignments = Vec::from_iter(self.readings.iter().map(|reading| self.align(record, reading, &findings)));
        // Doubts come in the order of the groundings, so each search starts at the last one found.
        let (groundings, mut next) = (&mut report.grounding.0, 0);
        for finding in &findings {
            let (mut kept, mut votes) = (finding.clone(), 0);
            for alignment in alignments.iter_mut().filter(|_| finding.is_doubt()) {
                match alignment.at(&finding.field) {
                    Some(other) if other.agrees => votes += 1,
                    Some(other) => kept.message += &format!(" Another reading gives {}.", shown(other.theirs)),
                    None => {}
                }
            }
            // A doubt that is not retryable has another value under its label, which no number of readings outweighs.
            if votes < 2 || !finding.retryable {
                report.findings.push(kept);
            } else if let Some(at) =
                (next..groundings.len()).chain(0..next).find(|at| groundings[*at].0 == finding.field)
            {
                (groundings[at].1.confirmed_by, next) = (Some(ConfirmedBy::Readings), at);
            }
        }
        report.verdict = Verdict::of(&report.findings);
        report
    }

    /// Whether a further reading is allowed, and could settle all that is open.
    pub fn may_yet_settle(&self) -> bool {
        let mut second = self.readings.get(1).map(|second| self.align(self.first(), second, &self.report.findings));
        let mut may_be_outvoted = |doubt: &Finding| {
            let has_rival = second.as_mut().and_then(|second| second.at(&doubt.field)).is_some_and(|it| !it.agrees);
            self.count == 1 || has_rival
        };
        self.count < MOST_READINGS && self.open_doubts().all(|doubt| doubt.retryable || may_be_outvoted(doubt))
    }

    /// The first record with the values on which two later readings outvote it, if that leaves no error and no doubt.
    pub fn merged(&self, check: &dyn Fn(&Json) -> Option<Report>) -> Option<Json<'a>> {
        let outvoted = merge::outvoted(self)?;
        // The first reading's account of itself may no longer hold, and a later one's may be of fewer rows.
        let mut best: Option<(usize, Json)> = None;
        for reading in self.readings.iter().rev() {
            let record = merge::with_self_checks_of(self, &outvoted, reading);
            let Report { verdict, findings, .. } = self.settle(&record, check(&record)?);
            if verdict == Verdict::Accept && best.as_ref().is_none_or(|(warnings, _)| findings.len() < *warnings) {
                best = Some((findings.len(), record));
            }
        }
        best.map(|(_, record)| record)
    }

    fn align<'r, 'j>(&'r self, ours: &'r Json<'j>, theirs: &'r Json<'j>, findings: &'r [Finding]) -> Alignment<'r, 'j> {
        Alignment::new(self.spec, [ours, theirs], findings, self.is_partial)
    }
}
