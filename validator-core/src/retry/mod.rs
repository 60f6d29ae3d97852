//! The retry policy: a state machine that is handed what happened, and says what to do next.

pub mod feedback;

use crate::{
    Document, Spec,
    checks::{self, CONFLICT_FLAG, Settings},
    json::Json,
    wire::{Code, Decision, Event, Failure, Finding, History, Policy, Report, ReviewReason, Severity, Step, Verdict},
};

/// How often a request that stops early for no stated reason is sent again.
const RESENDS: u32 = 2;

struct Attempt<'a> {
    event: usize,
    record: Json<'a>,
    report: Report,
}

impl Attempt<'_> {
    fn errors(&self) -> impl Iterator<Item = &Finding> {
        self.report.findings.iter().filter(|finding| finding.severity == Severity::Error)
    }

    fn conflict_flag(&self) -> Option<&Finding> {
        self.errors().find(|finding| finding.rule == CONFLICT_FLAG)
    }

    /// A misreading that broke a rule makes a sound document look contradictory.
    fn has_failed_rule(&self) -> bool {
        let is_of_rule =
            |code| matches!(code, Code::TotalMismatch | Code::DateOrderInvalid | Code::DateInFuture | Code::RuleFailed);
        self.errors().any(|finding| finding.retryable && is_of_rule(finding.code))
    }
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
}

pub fn decide(spec: &Spec, document: &Document, history: &History) -> Result<Decision, Failure> {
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
    };
    let (mut step, mut read) = (machine.ask(), 0);
    while let (Step::Ask { .. }, Some(event)) = (&step, history.events.get(read)) {
        step = machine.advance(read, event);
        read += 1;
    }
    let mut reports = vec![None; read];
    for attempt in machine.attempts {
        reports[attempt.event] = Some(attempt.report);
    }
    Ok(Decision { step, reports })
}

impl<'a> Machine<'a> {
    fn advance(&mut self, index: usize, event: &'a Event) -> Step {
        match event {
            Event::Record { record, findings } => self.judge(index, record, findings),
            Event::NoRecord => self.correct(index, feedback::NO_RECORD.into()),
            Event::SeveralRecords => self.correct(index, feedback::SEVERAL_RECORDS.into()),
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

    fn judge(&mut self, event: usize, record: &'a str, callers: &[Finding]) -> Step {
        let judged = crate::parse_record(record)
            .and_then(|record| Ok((checks::run(self.spec, self.document, &record, &self.settings, callers)?, record)));
        let (report, record) = match judged {
            Ok(judged) => judged,
            Err(failure) => return self.correct(event, feedback::unreadable(&failure)),
        };
        let is_repeat = self.attempts.iter().any(|earlier| earlier.record.says_the_same(&record));
        let (verdict, correction) = (report.verdict, report.feedback.clone());
        self.attempts.push(Attempt { event, record, report });
        match verdict {
            Verdict::Accept if self.unexplained_conflict().is_some() => self.review(ReviewReason::ConflictDropped),
            Verdict::Accept => Step::Accept { attempt: event },
            Verdict::Review | Verdict::Confirm => self.review(ReviewReason::NeedsPerson),
            Verdict::Retry if is_repeat => self.review(ReviewReason::RepeatedRecord),
            Verdict::Retry => self.correct(event, correction.unwrap_or_default()),
        }
    }

    fn unexplained_conflict(&self) -> Option<&Finding> {
        self.attempts.iter().filter(|attempt| !attempt.has_failed_rule()).find_map(Attempt::conflict_flag)
    }

    fn correct(&mut self, event: usize, feedback: String) -> Step {
        if self.corrections >= self.policy.max_retries {
            return self.review(ReviewReason::RetriesExhausted);
        }
        self.corrections += 1;
        self.correction = Some((feedback, event));
        self.ask()
    }

    fn ask(&self) -> Step {
        let (feedback, answers) = self.correction.clone().unzip();
        Step::Ask { max_tokens: self.max_tokens, feedback, answers }
    }

    fn review(&self, reason: ReviewReason) -> Step {
        // The fewest mistakes of the model's own, and the latest of those.
        let best = self
            .attempts
            .iter()
            .rev()
            .min_by_key(|attempt| attempt.errors().filter(|finding| finding.retryable).count());
        let mut findings = best.map_or_else(Vec::new, |best| best.report.findings.clone());
        if best.is_some_and(|best| best.conflict_flag().is_none()) {
            findings.extend(self.unexplained_conflict().cloned());
        }
        let message = match reason {
            ReviewReason::NeedsPerson => "No retry can mend what is left.",
            ReviewReason::ConflictDropped => {
                "The model flagged a conflict in the document, and later dropped the flag."
            }
            ReviewReason::RepeatedRecord => "The model gave the same wrong record again.",
            ReviewReason::RetriesExhausted => "No right record came within the corrections allowed.",
            ReviewReason::Refused => "The model refused to answer.",
            ReviewReason::Truncated => "The record does not fit the model's longest reply.",
            ReviewReason::Interrupted => "The model repeatedly stopped before it finished the record.",
            ReviewReason::TooLong => "The document does not fit the model's context window.",
        };
        Step::Review { reason, message: message.into(), attempt: best.map(|best| best.event), findings }
    }
}
