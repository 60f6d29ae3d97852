//! What the store holds as accepted is taken back only for an error. A doubt that a new release, spec or threshold
//! raises does not reopen it or cost a call, unless the user asks for that.

use super::{Extractor, Outcome, Status, replay::Replay, work::Work};
use crate::{
    record::{self, differences},
    store::Entry,
    wire::{ReviewReason, Step},
};

impl Work<'_> {
    /// The stored outcome, where it stands although the loop would not come to it again.
    pub fn standing_acceptance(&self, replay: &Replay) -> Option<Outcome> {
        let Extractor { validator, prompts, settings, .. } = self.extractor;
        let stored = &self.entry.as_ref().filter(|entry| !settings.recheck && self.was_accepted(entry))?.outcome;
        let is_left_to_loop = match replay.decision.step {
            Step::Accept { .. } => differences(validator.info(), &stored.record, &replay.record()).is_empty(),
            // The user now allows fewer corrections than it took.
            Step::Review { reason, .. } => reason == ReviewReason::RetriesExhausted,
            Step::Ask { .. } | Step::Check { .. } => false,
        };
        if is_left_to_loop {
            return None;
        }
        let mut record = stored.record.clone();
        record::complete(validator.info(), &prompts.lowered, &mut record);
        let mut report = validator.check(&self.document.text(), &record.to_string(), &settings.options).ok()?;
        if report.verdict.has_errors() {
            return None;
        }
        record::carry_over(stored, &record, &mut report);
        // The grounding still shows which values nothing has confirmed.
        report.findings.retain(|finding| !finding.is_doubt());
        let (id, findings, grounding) = (self.document.name().to_owned(), report.findings, report.grounding);
        Some(Outcome { id, record, findings, grounding, ..stored.clone() })
    }

    /// By the loop, and for what is asked now. An upgrade may reword the requests, which is no new order.
    fn was_accepted(&self, entry: &Entry) -> bool {
        let is_reworded =
            entry.has_old_job && entry.model == self.extractor.settings.model && entry.question == self.question();
        entry.outcome.status == Status::Accepted && !entry.decided && (entry.job == self.job || is_reworded)
    }
}
