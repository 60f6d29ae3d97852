//! What the store holds as accepted is taken back only for an error. A doubt that a new release, spec or threshold
//! raises does not reopen it or cost a call, unless the user asks for that. Nor does a learned spec take a
//! document out of review whose readings differed.

use super::{Extractor, Outcome, Status, replay::Replay, work::Work};
use crate::{
    record::{self, differences},
    store::{Entry, name_of},
    wire::{ReviewReason, Step},
};

impl Work<'_> {
    /// The stored outcome, where it stands although the loop would not come to it again.
    pub fn standing_acceptance(&self, replay: &Replay) -> Option<Outcome> {
        let Extractor { validator, prompts, settings, .. } = self.extractor;
        let stored = &self.entry.as_ref().filter(|entry| !settings.recheck && self.was_accepted(entry))?.outcome;
        let is_left_to_loop = match replay.decision.step {
            // Readings that are no longer needed stay on record: they were paid for, and can be learned from.
            Step::Accept { .. } => {
                differences(validator.info(), &stored.record, &replay.record()).is_empty()
                    && !stored.history.iter().skip(replay.attempts.len()).any(|attempt| attempt.question.is_some())
            }
            // The user now allows fewer corrections than it took.
            Step::Review { reason, .. } => reason == ReviewReason::RetriesExhausted,
            Step::Ask { .. } | Step::Check { .. } => false,
        };
        if is_left_to_loop {
            return None;
        }
        let mut record = stored.record.clone();
        record::complete(validator.info(), &prompts.lowered, &mut record);
        let mut report = self.check(&record).ok()?;
        if report.verdict.has_errors() {
            return None;
        }
        stored.carry_over(&record, &mut report);
        // The grounding still shows which values nothing has confirmed.
        report.findings.retain(|finding| !finding.is_doubt());
        let (id, findings, grounding) = (self.document.name().to_owned(), report.findings, report.grounding);
        Some(Outcome { id, record, findings, grounding, ..stored.clone() })
    }

    /// The stored outcome of a document that its readings could not settle, where a learned spec would ask for them
    /// again in other words, or would accept a value although they differed on it.
    pub fn standing_review(&self, replay: &Replay) -> Option<Outcome> {
        let Extractor { settings, is_learned, .. } = self.extractor;
        let entry = self.entry.as_ref().filter(|entry| *is_learned && !settings.recheck && entry.job == self.job)?;
        let stored = &entry.outcome;
        let is_unsettled = stored.reason == Some(name_of(&ReviewReason::Unconfirmed))
            && !entry.decided
            && (entry.min_confidence, &entry.locale) == (settings.options.min_confidence, &settings.options.locale);
        let stands = match &replay.decision.step {
            Step::Ask { question: question @ Some(_), .. } => {
                let mut asks = self.replies.calls.iter().map(|call| &call.key.ask);
                asks.any(|ask| ask.question.is_some() && ask.model == self.model_for(question))
            }
            Step::Accept { .. } => stored.history.iter().any(|it| it.question.is_some() && !it.findings.is_empty()),
            Step::Ask { .. } | Step::Check { .. } | Step::Review { .. } => false,
        };
        (is_unsettled && stands).then(|| Outcome { id: self.document.name().to_owned(), ..stored.clone() })
    }

    /// By the loop, and for what is asked now. An upgrade may reword the requests, which is no new order.
    fn was_accepted(&self, entry: &Entry) -> bool {
        let is_reworded =
            entry.has_old_job && entry.model == self.extractor.settings.model && entry.question == self.question();
        entry.outcome.status == Status::Accepted && !entry.decided && (entry.job == self.job || is_reworded)
    }
}
