//! A job's replies so far, and what the validator's loop makes of them.

use serde_json::Value;
use validator_core::wire::Event;

use super::prompt::Prompts;
use crate::{
    claude::{Answer, Mode, Part},
    store::Call,
};

#[derive(Default)]
pub(super) struct Replies {
    /// By attempt, then in the order of the parts.
    pub calls: Vec<Call>,
    /// Those whose grammar was too large. Their halves are asked for in their place.
    pub divided: Vec<Call>,
}

impl Replies {
    pub fn add(&mut self, prompts: &Prompts, calls: impl IntoIterator<Item = Call>) {
        for call in calls {
            if call.reply.grammar_refusal().is_some() { self.divided.push(call) } else { self.calls.push(call) }
        }
        let parts = self.parts(prompts);
        self.calls.sort_by_key(|call| (call.key.attempt, parts.iter().position(|part| part.id == call.key.part)));
    }

    /// What each attempt asks for.
    pub fn parts<'a>(&self, prompts: &'a Prompts) -> Vec<&'a Part> {
        let is_divided = |id| self.divided.iter().any(|call| call.key.part == id);
        prompts.parts.iter().flat_map(|part| part.leaves(&is_divided)).collect()
    }

    /// The calls of each attempt that has them all.
    pub fn attempts(&self, prompts: &Prompts) -> impl Iterator<Item = &[Call]> {
        self.calls.chunks_exact(self.parts(prompts).len())
    }

    /// The `max_tokens` at which the attempt before this one was cut off, if it was.
    pub fn cut_off_before(&self, attempt: usize) -> Option<u32> {
        let is_cut_off = |call: &&Call| call.key.attempt + 1 == attempt && call.reply.answer() == Answer::Truncated;
        self.calls.iter().find(is_cut_off).map(|call| call.key.ask.max_tokens)
    }

    /// The most that the model turned out to be able to write, where a record needed more.
    pub fn ceiling(&self) -> Option<u32> {
        let refused = self.calls.iter().find(|call| call.reply.is_over_ceiling() && call.key.ask.question.is_none())?;
        self.cut_off_before(refused.key.attempt)
    }
}

/// How an attempt ended, with its record or null.
pub(super) fn event(prompts: &Prompts, mode: Mode, attempt: &[Call]) -> (Event, Value) {
    let mut answers = Vec::new();
    for call in attempt {
        let answer = match call.reply.answer() {
            Answer::ToolInput(input) => input.clone(),
            Answer::Text(_) if mode == Mode::Tool => return (Event::NoRecord, Value::Null),
            Answer::Text(text) if let Ok(answer) = serde_json::from_str(text) => answer,
            other => return (other.into(), Value::Null),
        };
        answers.push((call.key.part, answer));
    }
    let mut answer = |id| answers.iter_mut().find(|(part, _)| *part == id).map(|(_, answer)| answer.take());
    let record = prompts.lowered.restore(prompts.parts.iter().map(|part| part.join(&mut answer)).collect());
    (Event::Record { record: record.to_string(), findings: Vec::new() }, record)
}
