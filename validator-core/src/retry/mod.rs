//! The retry policy: a state machine that is handed what happened, and says what to do next.
//!
//! Errors come first, and get corrections. A record that has only doubts then gets blind readings, which `vote`.

mod answer;
mod vote;

pub use answer::Answer;
pub use vote::{Alignment, settle_by_second};

use crate::{
    Document, Spec,
    checks::{self, CONFLICT_FLAG, Settings, correction, parse_record},
    json::Json,
    wire::{
        Code, Decision, Event, Failure, FailureKind, Finding, History, Policy, Report, ReviewReason, Severity,
        SourceKind, Step, Verdict,
    },
};
use vote::Vote;

/// How often a request that stops early for no stated reason is sent again.
const RESENDS: u32 = 2;

struct Attempt<'a> {
    event: usize,
    record: Json<'a>,
    report: Report,
    /// A misreading that broke a rule makes a sound document look contradictory. The report may name only the misreading.
    has_failed_rule: bool,
}

impl Attempt<'_> {
    fn errors(&self) -> impl Iterator<Item = &Finding> {
        self.report.findings.iter().filter(|finding| finding.severity == Severity::Error)
    }

    fn conflict_flag(&self) -> Option<&Finding> {
        self.errors().find(|finding| finding.rule == CONFLICT_FLAG)
    }
}

fn is_failed_rule(finding: &Finding) -> bool {
    let is_of_rule =
        matches!(finding.code, Code::TotalMismatch | Code::DateOrderInvalid | Code::DateInFuture | Code::RuleFailed);
    is_of_rule && finding.severity == Severity::Error && finding.retryable
}

struct Machine<'a> {
    spec: &'a Spec,
    document: &'a Document,
    settings: Settings,
    policy: Policy,
    max_tokens: u32,
    corrections: u32,
    interruptions: u32,
    /// The correction that is being asked, and the event that it answers.
    correction: Option<(String, usize)>,
    attempts: Vec<Attempt<'a>>,
    /// On the doubts of the last attempt.
    vote: Option<Vote<'a>>,
    /// By event. Those of attempts are filled in at the end.
    reports: Vec<Option<Report>>,
}

pub fn decide(spec: &Spec, document: &Document, history: &History) -> Result<Decision, Failure> {
    let misuse = |message| Err(Failure::new(FailureKind::Options, message));
    if history.options.second.is_some() {
        return misuse("`second` is an option of a check: the loop asks for its own readings");
    }
    let policy = history.policy;
    let mut machine = Machine {
        spec,
        document,
        settings: Settings::new(&history.options)?,
        policy,
        max_tokens: policy.max_tokens.clamp(1, policy.max_tokens_limit.max(1)),
        corrections: 0,
        interruptions: 0,
        correction: None,
        attempts: Vec::new(),
        vote: None,
        reports: Vec::new(),
    };
    let mut step = history.events.is_empty().then(|| machine.hopeless()).flatten().unwrap_or_else(|| machine.ask());
    for (index, event) in history.events.iter().enumerate() {
        if matches!(step, Step::Accept { .. } | Step::Review { .. }) {
            break;
        }
        machine.reports.push(None);
        step = match (step, event) {
            (Step::Check { .. }, Event::Record { record, findings }) => {
                machine.judge_merged(index, record, findings)?
            }
            (Step::Check { .. }, _) => return misuse("the event after the step `check` must be its record"),
            _ => machine.advance(index, event),
        };
    }
    let Machine { attempts, mut reports, vote, .. } = machine;
    for attempt in attempts {
        reports[attempt.event] = Some(attempt.report);
    }
    Ok(Decision { step, reports, settled: vote.map(|vote| vote.report) })
}

impl<'a> Machine<'a> {
    /// No review of a text that is no diff could pass, so none is paid for.
    fn hopeless(&self) -> Option<Step> {
        let empty = (self.spec.source == SourceKind::Diff).then_some(Json::Object(Vec::new()))?;
        let mut findings = checks::run(self.spec, self.document, &empty, &self.settings, &[]).ok()?.findings;
        findings.retain(|finding| finding.rule == Finding::DOCUMENT_KIND);
        let message = findings.first()?.message.clone();
        Some(Step::Review { reason: ReviewReason::NeedsPerson, message, attempt: None, findings })
    }

    fn advance(&mut self, index: usize, event: &'a Event) -> Step {
        let is_reading = self.vote.is_some();
        match event {
            Event::Record { record, .. } if is_reading => self.count(index, parse_record(record).ok()),
            Event::NoRecord | Event::SeveralRecords if is_reading => self.count(index, None),
            Event::Record { record, findings } => self.judge(index, record, findings),
            Event::NoRecord => self.correct(index, correction::NO_RECORD.into()),
            Event::SeveralRecords => self.correct(index, correction::SEVERAL_RECORDS.into()),
            Event::Truncated if self.max_tokens >= self.policy.max_tokens_limit => self.review(ReviewReason::Truncated),
            Event::Truncated => {
                self.max_tokens = self.max_tokens.saturating_mul(2).min(self.policy.max_tokens_limit);
                self.ask()
            }
            Event::Interrupted if self.interruptions >= RESENDS => self.review(ReviewReason::Interrupted),
            Event::Interrupted => {
                self.interruptions += 1;
                self.ask()
            }
            Event::Refused => self.review(ReviewReason::Refused),
            Event::TooLong => self.review(ReviewReason::TooLong),
        }
    }

    fn attempt(&self, event: usize, record: &'a str, callers: &[Finding]) -> Result<Attempt<'a>, Failure> {
        let record = parse_record(record)?;
        let check = checks::examine(self.spec, self.document, &record, &self.settings)?;
        let has_failed_rule = check.findings.iter().any(is_failed_rule);
        let report = checks::report(check, callers);
        let has_failed_rule = has_failed_rule || report.findings.iter().any(is_failed_rule);
        Ok(Attempt { event, record, report, has_failed_rule })
    }

    fn judge(&mut self, event: usize, record: &'a str, callers: &[Finding]) -> Step {
        let attempt = match self.attempt(event, record, callers) {
            Ok(attempt) => attempt,
            Err(failure) => return self.correct(event, correction::unreadable(&failure)),
        };
        let is_repeat = self.attempts.iter().any(|earlier| earlier.record.says_the_same(&attempt.record));
        let (verdict, correction) = (attempt.report.verdict, attempt.report.feedback.clone());
        self.attempts.push(attempt);
        match verdict {
            Verdict::Accept | Verdict::Confirm if self.unexplained_conflict().is_some() => {
                self.review(ReviewReason::ConflictDropped)
            }
            Verdict::Accept => Step::Accept { attempt: event },
            Verdict::Confirm => self.open_vote(),
            Verdict::Review => self.review(ReviewReason::NeedsPerson),
            Verdict::Retry if is_repeat => self.review(ReviewReason::RepeatedRecord),
            Verdict::Retry => self.correct(event, correction.unwrap_or_default()),
        }
    }

    fn unexplained_conflict(&self) -> Option<&Finding> {
        self.attempts.iter().filter(|attempt| !attempt.has_failed_rule).find_map(Attempt::conflict_flag)
    }

    fn correct(&mut self, event: usize, feedback: String) -> Step {
        if self.corrections >= self.policy.max_retries {
            return self.review(ReviewReason::RetriesExhausted);
        }
        self.corrections += 1;
        self.correction = Some((feedback, event));
        self.ask()
    }

    fn open_vote(&mut self) -> Step {
        let Attempt { record, report, .. } = &self.attempts[self.attempts.len() - 1];
        self.vote = Some(Vote::new(self.spec, record.clone(), report.clone(), self.settings.partial));
        self.correction = None;
        self.follow_vote()
    }

    /// A reply that holds no record is a reading too, and has no vote.
    fn count(&mut self, event: usize, reading: Option<Json<'a>>) -> Step {
        self.reports[event] = self.vote.as_mut().and_then(|vote| vote.count(reading));
        self.follow_vote()
    }

    fn follow_vote(&self) -> Step {
        let check = |record: &Json| checks::run(self.spec, self.document, record, &self.settings, &[]).ok();
        match self.vote.as_ref().zip(self.attempts.last()) {
            Some((vote, first)) if vote.report.verdict == Verdict::Accept => Step::Accept { attempt: first.event },
            Some((vote, _)) if vote.may_yet_settle() => self.ask(),
            Some((vote, _)) if let Some(merged) = vote.merged(&check) => Step::Check { record: merged.to_string() },
            _ => self.review(ReviewReason::Unconfirmed),
        }
    }

    /// The text has passed the merged record. Now the caller's own checks have their say.
    fn judge_merged(&mut self, event: usize, record: &'a str, callers: &[Finding]) -> Result<Step, Failure> {
        let merged = self.attempt(event, record, callers)?;
        self.reports[event] = Some(merged.report.clone());
        let Some(vote) = &mut self.vote else { unreachable!("only a vote merges records") };
        let settled = vote.settle(&merged.record, merged.report.clone());
        let verdict = settled.verdict;
        if matches!(verdict, Verdict::Retry | Verdict::Confirm) {
            return Ok(self.review(ReviewReason::Unconfirmed));
        }
        vote.report = settled;
        self.attempts.push(merged);
        Ok(if verdict == Verdict::Accept {
            Step::Accept { attempt: event }
        } else {
            self.review(ReviewReason::NeedsPerson)
        })
    }

    fn ask(&self) -> Step {
        let (feedback, answers) = self.correction.clone().unzip();
        let question = self.vote.as_ref().map(|vote| vote.question(self.document));
        Step::Ask { max_tokens: self.max_tokens, feedback, answers, question }
    }

    fn review(&self, reason: ReviewReason) -> Step {
        // The fewest mistakes of the model's own, and the latest of those.
        let best = self
            .attempts
            .iter()
            .rev()
            .min_by_key(|attempt| attempt.errors().filter(|finding| finding.retryable).count());
        let report = self.vote.as_ref().map(|vote| &vote.report).or(best.map(|best| &best.report));
        let mut findings = report.map_or_else(Vec::new, |report| report.findings.clone());
        if best.is_some_and(|best| best.conflict_flag().is_none()) {
            findings.extend(self.unexplained_conflict().cloned());
        }
        Step::Review { reason, message: reason.sentence().into(), attempt: best.map(|best| best.event), findings }
    }
}
