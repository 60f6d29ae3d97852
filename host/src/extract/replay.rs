//! Takes the validator's loop through the replies at hand.
//!
//! They may have been asked for under other rules, so each step gets only a reply of its own kind: a correction
//! must never pass for a blind reading, nor the reading of a few rows for a whole record.

use serde_json::Value;
use validator_core::wire::{Decision, Event, History, Report, Step};

use super::{Extractor, replies, work::Work};
use crate::{engine, store::Ask};

pub(super) struct Replay {
    pub decision: Decision,
    pub events: Vec<Event>,
    /// The attempt behind each event. A record that the validator merged comes last, and has none.
    pub attempts: Vec<usize>,
}

impl Replay {
    /// The record that the decision names, or null.
    pub fn record(&self) -> Value {
        let event = match self.decision.step {
            Step::Accept { attempt } => Some(attempt),
            Step::Review { attempt, .. } => attempt,
            Step::Ask { .. } | Step::Check { .. } => None,
        };
        match event.map(|event| &self.events[event]) {
            Some(Event::Record { record, .. }) => serde_json::from_str(record).unwrap_or_default(),
            _ => Value::Null,
        }
    }
}

impl Work<'_> {
    /// Goes as far as a conclusion, or a request that has no reply yet. Also fills in `records`.
    pub fn replay(&mut self) -> Result<Replay, engine::Error> {
        let Extractor { validator, prompts, settings, .. } = self.extractor;
        let stored = Vec::from_iter(self.replies.attempts(prompts));
        let events: Vec<_>;
        (events, self.records) = stored.iter().map(|calls| replies::event(prompts, settings.mode, calls)).unzip();
        let mut unused = Vec::from_iter(events.into_iter().enumerate());

        let (text, mut attempts) = (self.document.text(), Vec::new());
        let mut history =
            History { options: self.document.options(&settings.options), policy: settings.policy, events: Vec::new() };
        history.policy.max_tokens_limit = self.replies.ceiling().unwrap_or(settings.policy.max_tokens_limit);
        // The first request is the same under any rules.
        let mut next = (!unused.is_empty()).then_some(0);
        loop {
            if let Some((attempt, event)) = next.take().map(|at| unused.remove(at)) {
                attempts.push(attempt);
                history.events.push(event);
            }
            let decision = validator.decide(&text, &history)?;
            if let Step::Check { record } = decision.step {
                history.events.push(Event::Record { record, findings: Vec::new() });
                continue;
            }
            if let Step::Ask { question, .. } = &decision.step {
                let answers_it = |ask: &Ask| ask.question == *question && ask.model == self.model_for(question);
                next = unused.iter().position(|(attempt, _)| answers_it(&stored[*attempt][0].key.ask));
            }
            if next.is_none() {
                return Ok(Replay { decision, events: history.events, attempts });
            }
        }
    }

    /// Judges a record by itself, outside the loop.
    pub fn check(&self, record: &Value) -> Result<Report, engine::Error> {
        let Extractor { validator, settings, .. } = self.extractor;
        validator.check(&self.document.text(), &record.to_string(), &self.document.options(&settings.options))
    }

    /// None for the job's own.
    pub fn model_for(&self, question: &Option<String>) -> Option<String> {
        let settings = &self.extractor.settings;
        settings.confirm_model.clone().filter(|model| question.is_some() && *model != settings.model)
    }
}
