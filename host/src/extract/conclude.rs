//! Turns the validator's last decision, or a failure, into an outcome, and stores it.

use std::sync::{Arc, PoisonError};

use serde_json::Value;
use validator_core::wire::{Code, Decision, Event, Finding, Kind, ReviewReason, Step};

use super::{Attempt, Extractor, Outcome, Status, reason, replay::Replay, work::Work};
use crate::{
    claude::{self, Usage},
    fingerprint::fingerprint,
    record::remark,
    record::{self, UniqueKey},
    store::{self, Call, Change, Decided, Finished, Saved, name_of},
};

/// The first accepted document with a key.
pub(super) struct KeyHolder {
    key: UniqueKey,
    origin: String,
    path: String,
}

impl Work<'_> {
    /// A decision holds while this stays the same.
    pub fn question(&self) -> String {
        let attachments = self.document.attachments.iter().map(|attachment| attachment.content.as_bytes());
        fingerprint(&Vec::from_iter(attachments.chain([self.extractor.prompts.schema_identity.as_bytes()])))
    }

    pub fn conclusion(&self, replay: Replay) -> Outcome {
        let mut outcome = Outcome { record: replay.record(), ..self.failure("", String::new()) };
        let Replay { decision: Decision { step, mut reports, settled }, events, attempts } = replay;
        let calls = Vec::from_iter(self.replies.attempts(&self.extractor.prompts));
        let read = attempts.iter().zip(&events).zip(&reports);
        outcome.history = Vec::from_iter(read.map(|((&attempt, event), report)| Attempt {
            feedback: calls[attempt][0].key.ask.feedback.clone(),
            question: calls[attempt][0].key.ask.question.clone(),
            result: if matches!(event, Event::Record { .. }) { "record".to_owned() } else { name_of(event) },
            record: self.records[attempt].clone(),
            findings: report.as_ref().map(|report| report.findings.clone()).unwrap_or_default(),
            usage: self.usage_of(calls[attempt]),
        }));
        outcome.attempts = outcome.history.len() as u32;

        let (best, findings) = match step {
            Step::Accept { attempt } => {
                (outcome.status, outcome.reason, outcome.message) = (Status::Accepted, None, None);
                let Extractor { validator, prompts, .. } = self.extractor;
                record::complete(validator.info(), &prompts.lowered, &mut outcome.record);
                (Some(attempt), None)
            }
            Step::Review { reason, mut message, attempt, findings } => {
                let last = attempts.last().map_or(&[][..], |last| calls[*last]);
                if let Some(refusal) = last.iter().find_map(|call| call.reply.refusal()) {
                    message = format!("{message} ({refusal})");
                }
                (outcome.status, outcome.reason, outcome.message) =
                    (Status::Review, Some(name_of(&reason)), Some(message));
                (attempt, Some(findings))
            }
            Step::Ask { .. } | Step::Check { .. } => unreachable!("a request is no conclusion"),
        };
        if let Some(report) = settled.or_else(|| reports[best?].take()) {
            (outcome.findings, outcome.grounding) = (report.findings, report.grounding);
        }
        self.with_unread_parts(Outcome { findings: findings.unwrap_or(outcome.findings), ..outcome })
    }

    /// What could not be read may contradict the record, or hold what it lacks.
    pub fn with_unread_parts(&self, outcome: Outcome) -> Outcome {
        let unread = Vec::from_iter(self.document.sources().flat_map(|source| &source.unread).map(String::as_str));
        if unread.is_empty() {
            return outcome;
        }
        let sentence = format!("A part of it was not read: {}.", unread.join(". "));
        Outcome {
            status: Status::Review,
            reason: outcome.reason.or(Some(reason::PARTLY_READ.to_owned())),
            message: Some(outcome.message.map_or(sentence.clone(), |message| format!("{message} {sentence}"))),
            ..outcome
        }
    }

    /// Stores an outcome. `None` if the store must be read again first.
    pub async fn finish(&mut self, outcome: Outcome) -> Result<Option<Outcome>, store::Error> {
        let (mut saved, mut outcome) = self.put(outcome).await?;
        if let Saved::Duplicate(holder) = &saved {
            let finding = UniqueKey::taken(self.extractor.validator.info(), holder);
            (saved, outcome) = self.put(duplicate(outcome, finding)).await?;
        }
        Ok((saved == Saved::Done).then_some(outcome))
    }

    pub async fn call_failed(&mut self, error: claude::Error) -> Outcome {
        match error {
            claude::Error::Stopped(why) => self.failure(reason::STOPPED, why),
            claude::Error::Failed(why) => self.fail(reason::CALL_FAILED, why).await,
        }
    }

    pub async fn fail(&mut self, reason: &str, message: String) -> Outcome {
        if let Err(error) = self.load().await {
            return self.store_failed(&error);
        }
        let outcome = self.failure(reason, message);
        self.put(outcome).await.map_or_else(|error| self.store_failed(&error), |(_, outcome)| outcome)
    }

    /// It carries the last record, which was paid for and may be in no other place.
    pub fn store_failed(&self, error: &store::Error) -> Outcome {
        let record = self.records.last().cloned().unwrap_or_default();
        Outcome { record, ..self.failure(reason::STORE_FAILED, error.to_string()) }
    }

    pub fn failure(&self, reason: &str, message: String) -> Outcome {
        Outcome {
            attempts: self.records.len() as u32,
            usage: self.usage(),
            verified_against: self.document.sources().map(|source| source.verified_against).max().unwrap_or_default(),
            decisions: self.entry.as_ref().map(|entry| entry.outcome.decisions.clone()).unwrap_or_default(),
            ..Outcome::failed(self.document.name(), &self.id, reason, message)
        }
    }

    pub fn usage(&self) -> Usage {
        let mut usage = self.usage_of(&self.replies.calls);
        usage += self.transcription_usage;
        usage
    }

    /// A copy is not charged for the replies that it borrows.
    fn usage_of(&self, calls: &[Call]) -> Usage {
        let mut usage = Usage::default();
        let is_copy = self.id != self.extractor.document_id(&self.document);
        let own = |call: &&Call| !is_copy || call.key.origin == self.document.source.origin;
        calls.iter().filter(own).for_each(|call| usage += call.reply.usage);
        usage
    }

    async fn put(&mut self, outcome: Outcome) -> Result<(Saved, Outcome), store::Error> {
        let (extractor, content) = (self.extractor, &self.document.source.content);
        let mut outcome = self.defer_to_people(outcome).await?;
        if remark::is_review(&outcome.record) {
            (outcome.finding_ids, outcome.finding_files) =
                remark::identify(&outcome.record, &outcome.grounding, &self.document.text());
        }
        let is_duplicate = outcome.findings.iter().any(|finding| finding.code == Code::DuplicateKey);
        let is_settled_apart = is_duplicate || outcome.reason.as_deref() == Some(reason::DECIDED_BEFORE);
        let key = UniqueKey::of(&extractor.spec_name, extractor.validator.info(), content, &outcome.record);
        let key = key.filter(|_| !is_settled_apart);
        tracing::info!(document = self.id, status = ?outcome.status, reason = outcome.reason, "outcome");
        if extractor.store.is_none() {
            return Ok((key.map_or(Saved::Done, |key| self.take_key(key, outcome.status)), outcome));
        }
        let row = self.row(outcome, key);
        // A failure to judge anew is no reason to lose a judgement, and attaches nothing.
        let keep_stored = self.entry.as_ref().is_some_and(|entry| {
            let has_more_to_lose = entry.outcome.status != Status::Failed || row.amendment.is_some();
            entry.digest == row.digest || (row.outcome.status == Status::Failed && has_more_to_lose)
        });
        let row = Arc::new(row);
        let saved = self.save(Change { finished: (!keep_stored).then(|| row.clone()), ..self.leaving_queue() }).await?;
        let Finished { mut outcome, amendment, .. } = Arc::unwrap_or_clone(row);
        outcome.decisions.extend(amendment.filter(|_| !keep_stored && saved == Saved::Done));
        Ok((saved, outcome))
    }

    /// Without a store, the run remembers who holds each key.
    fn take_key(&self, key: UniqueKey, status: Status) -> Saved {
        let source = &self.document.source;
        let mut keys = self.extractor.keys.lock().unwrap_or_else(PoisonError::into_inner);
        let holders = keys.entry(key.hash.clone()).or_default();
        match holders.iter().find(|holder| holder.key.clashes_with(&key)) {
            Some(holder) if holder.origin != source.origin => return Saved::Duplicate(holder.path.clone()),
            None if status == Status::Accepted => {
                holders.push(KeyHolder { key, origin: source.origin.clone(), path: source.name.clone() });
            }
            _ => {}
        }
        Saved::Done
    }

    /// The path and origin that the store is to have for it.
    pub fn place(&self) -> (String, String) {
        match self.entry.as_ref().filter(|_| !self.takes_path) {
            Some(entry) => (entry.outcome.id.clone(), entry.origin.clone()),
            None => (self.document.source.name.clone(), self.document.source.origin.clone()),
        }
    }

    fn row(&self, outcome: Outcome, unique_key: Option<UniqueKey>) -> Finished {
        let extractor = self.extractor;
        let (path, origin) = self.place();
        let amendment = self.document.amendment.as_ref();
        let amendment = amendment.map(|change| Decided::now(change.action, &change.by, Some(&change.names)));
        let own_checks = extractor.validator.has_own_checks();
        let (locale, min_confidence) =
            (extractor.settings.options.locale.clone(), extractor.settings.options.min_confidence);
        let judgement = (outcome.status, &outcome.message, &outcome.history, &outcome.findings, &outcome.grounding);
        let key = unique_key.as_ref().map(|key| &key.hash);
        let context = (&origin, &self.job, &extractor.spec_version, &locale, key, min_confidence);
        let mut described = serde_json::to_vec(&(judgement, context)).expect("an outcome is JSON");
        // One that could not be checked is in no history.
        described.extend(self.document.submitted.iter().flat_map(|it| it.record.bytes()));
        let digest = fingerprint(&[&described]) + if own_checks { " with own checks" } else { "" };
        let unchanged = |entry: &&store::Entry| {
            entry.outcome.status == outcome.status && entry.outcome.record == outcome.record && amendment.is_none()
        };
        let (input, originals) = self.document.for_keeping();
        Finished {
            likeness: self.likeness().clone(),
            keeps_key: outcome.reason.as_deref() == Some(reason::DECIDED_BEFORE) && !outcome.decisions.is_empty(),
            job: self.job.clone(),
            question: self.question(),
            spec_version: extractor.spec_version.clone(),
            model: extractor.settings.model.clone(),
            country: self.country(&outcome.record),
            corrections: corrections(&outcome.history),
            max_retries: extractor.settings.policy.max_retries,
            text: self.document.text(),
            input,
            originals,
            replaces: self.entry.as_ref().map_or(0, |entry| entry.version),
            sequence: self.entry.as_ref().filter(unchanged).map(|entry| entry.sequence),
            path,
            origin,
            digest,
            locale,
            min_confidence,
            unique_key,
            own_checks,
            amendment,
            outcome,
        }
    }

    /// The first country in the record, if it is a plain name or code.
    fn country(&self, record: &Value) -> Option<String> {
        let fields = self.extractor.validator.info().fields.iter().filter(|field| field.kind == Kind::Country);
        let country = fields.filter_map(|field| record.pointer(&field.pointer)?.as_str()).next()?;
        (country.len() <= 60 && !country.contains(char::is_control)).then(|| country.to_uppercase())
    }
}

/// Only the store knows of other documents, so the validator's loop cannot have found this.
fn duplicate(mut outcome: Outcome, finding: Finding) -> Outcome {
    if outcome.status == Status::Accepted || outcome.reason == Some(name_of(&ReviewReason::Unconfirmed)) {
        let reason = ReviewReason::NeedsPerson;
        (outcome.reason, outcome.message) = (Some(name_of(&reason)), Some(reason.sentence().to_owned()));
    }
    let judged = outcome.history.iter_mut().filter(|attempt| attempt.was_judged());
    if let Some(best) = judged.max_by_key(|attempt| attempt.record == outcome.record) {
        best.findings.push(finding.clone());
    }
    outcome.findings.push(finding);
    Outcome { status: Status::Review, ..outcome }
}

/// A request that is sent again, because its reply broke off, is no further correction.
fn corrections(history: &[Attempt]) -> u32 {
    let broke_off =
        |attempt: &Attempt| [Event::Truncated, Event::Interrupted].iter().any(|it| name_of(it) == attempt.result);
    history.windows(2).filter(|pair| pair[1].feedback.is_some() && !broke_off(&pair[0])).count() as u32
}
