//! One document on its way to an outcome: its replies so far, and the calls that it needs next.
//!
//! It makes no difference here whether a reply is new or stored, or whether it came in a batch.

use std::path::Path;

use serde_json::Value;
use validator_core::wire::{Event, Finding, History, Step};

use super::{
    Document, Extractor, Feedback, Outcome, Status,
    document::{self, Source},
    prompt::{Earlier, TRY_AGAIN},
    reason,
};
use crate::{
    claude::{self, Answer, MAX_OUTPUT_TOKENS, Mode, Recording, Request, Usage},
    fingerprint::fingerprint,
    store::{self, Ask, Call, CallKey, Change, Entry, Known, Queued, Saved},
};

pub(super) enum Next {
    /// One for each part of the schema that has no reply yet.
    Calls(Vec<CallKey>),
    Done(Box<Outcome>),
}

pub(super) struct Work<'a> {
    pub extractor: &'a Extractor,
    pub document: Document,
    pub id: String,
    pub job: String,
    /// By attempt, then by part.
    pub calls: Vec<Call>,
    /// The record of each finished attempt, or null.
    pub records: Vec<Value>,
    pub transcription_usage: Usage,
    pub entry: Option<Entry>,
    pub is_copy: bool,
    /// The attempt whose record has another document's key, with the finding that says so.
    pub duplicate: Option<(usize, Finding)>,
    /// None until the store has been read, and again when what was read is out of date.
    known: Option<Known>,
    unsaved: Vec<Call>,
}

impl<'a> Work<'a> {
    pub fn new(extractor: &'a Extractor, document: Document) -> Self {
        Self {
            id: extractor.document_id(&document),
            job: extractor.prompts.job(&document),
            calls: Vec::new(),
            records: Vec::new(),
            transcription_usage: Usage::default(),
            entry: None,
            is_copy: false,
            duplicate: None,
            known: None,
            unsaved: Vec::new(),
            extractor,
            document,
        }
    }

    /// Unlike the job, it stays the same through transcription.
    pub fn claim_name(&self) -> String {
        format!("{} {}", self.extractor.prompts.identity, self.document.source.content)
    }

    pub fn is_batched(&self) -> bool {
        self.known.is_some_and(|known| known.batched)
    }

    /// Stores what is new, and goes as far as the replies at hand allow.
    pub async fn next(&mut self) -> Next {
        loop {
            match self.step().await {
                Ok(Some(next)) => return next,
                Ok(None) => {}
                Err(error) => return Next::Done(Box::new(self.store_failed(&error))),
            }
        }
    }

    /// `None` asks for another step.
    async fn step(&mut self) -> Result<Option<Next>, store::Error> {
        let done = |outcome: Option<Outcome>| outcome.map(|outcome| Next::Done(Box::new(outcome)));
        self.load().await?;
        if let Some(outcome) = self.decided() {
            self.save(self.leaving_queue()).await?;
            return Ok(done(Some(outcome)));
        }
        if self.document.source.needs_transcription() {
            return match self.take_transcription().await? {
                Ok(call) => Ok(call.map(|call| Next::Calls(vec![call]))),
                Err(outcome) => self.finish(*outcome).await.map(done),
            };
        }
        let (validator, settings) = (&self.extractor.validator, &self.extractor.settings);
        let history = History { options: settings.options.clone(), policy: settings.policy, events: self.events() };
        let decision = match validator.decide(&self.document.text(), &history) {
            Ok(decision) => decision,
            Err(error) => return self.finish(self.failure(reason::NOT_JUDGED, error.to_string())).await.map(done),
        };
        if let Step::Ask { max_tokens, feedback, answers } = decision.step {
            let calls = self.calls_for(max_tokens, feedback, answers);
            return Ok((self.save(Change::default()).await? == Saved::Done).then_some(Next::Calls(calls)));
        }
        self.record_exchanges();
        self.conclude(&history.events, decision).await.map(done)
    }

    pub async fn load(&mut self) -> Result<(), store::Error> {
        let Some(store) = self.extractor.store.as_ref().filter(|_| self.known.is_none()) else { return Ok(()) };
        let mut known = store.known(&self.id, &self.job).await?;
        self.entry = if known.entry { store.get(&self.id).await? } else { None };
        let origin = &self.document.source.origin;
        if let Some(first) = self.entry.as_ref().filter(|entry| !self.is_copy && entry.origin != *origin) {
            // While the first file is still there, this is a second one. Otherwise it has only moved.
            let copy_id = fingerprint(&[self.id.as_bytes(), origin.as_bytes()]);
            let copy = store.get(&copy_id).await?;
            let is_file = |origin: &str| Path::new(origin).is_absolute() && Path::new(origin).is_file();
            if copy.is_some() || (is_file(origin) && is_file(&first.origin)) {
                known = store.known(&copy_id, &self.job).await?;
                (self.id, self.entry, self.is_copy) = (copy_id, copy, true);
            }
        }
        // What a person saw attached, or attached themselves, stays attached.
        if let Some(entry) = self.entry.as_ref().filter(|entry| !entry.outcome.decisions.is_empty())
            && let Some(stored) = Document::stored(store, entry).await?
        {
            let given = std::mem::replace(&mut self.document.attachments, stored.attachments);
            given.into_iter().for_each(|attachment| self.document.add_attachment(attachment));
            self.job = self.extractor.prompts.job(&self.document);
            known = store.known(&self.id, &self.job).await?;
        }
        self.calls = if known.calls { store.calls(&self.job).await? } else { Vec::new() };
        self.known = Some(known);
        Ok(())
    }

    /// Writes the change together with any new replies.
    pub async fn save(&mut self, mut change: Change) -> Result<Saved, store::Error> {
        change.calls = std::mem::take(&mut self.unsaved);
        let Some(store) = self.extractor.store.as_ref().filter(|_| !change.is_empty()) else { return Ok(Saved::Done) };
        let saved = store.save(change).await?;
        if saved == Saved::Stale {
            self.known = None;
        }
        Ok(saved)
    }

    pub fn leaving_queue(&self) -> Change {
        Change { dequeue: self.known.filter(|known| known.queued).map(|_| self.id.clone()), ..Change::default() }
    }

    /// Leaves the document in the store for any worker with these settings.
    pub async fn enqueue(&mut self, settings: &str) -> Result<(), store::Error> {
        let Source { content, origin, .. } = &self.document.source;
        let queued = Queued {
            document_id: self.id.clone(),
            settings: settings.to_owned(),
            content: content.clone(),
            origin: origin.clone(),
            input: self.document.to_json(),
        };
        self.save(Change { enqueue: Some(queued), ..Change::default() }).await.map(drop)
    }

    /// Makes the first of the calls. The others wait until its reply is stored.
    pub async fn call(&mut self, mut calls: Vec<CallKey>) -> Result<(), claude::Error> {
        let mut key = calls.swap_remove(0);
        tracing::debug!(document = self.id, attempt = key.attempt, part = key.part, "calling");
        let mut sent = self.extractor.client.send(&self.request(&key)).await;
        let turned_down = match &sent {
            Ok(reply) => reply.answer() == Answer::TooLong,
            Err(error) => matches!(error, claude::Error::Failed(_)),
        };
        // The PDF is only a help to a correction, which can do without one that the API does not take.
        if turned_down && std::mem::take(&mut key.ask.with_original) {
            sent = self.extractor.client.send(&self.request(&key)).await;
        }
        let call = Call { key, reply: sent? };
        self.unsaved.push(call.clone());
        self.calls.push(call);
        self.calls.sort_by_key(|call| (call.key.attempt, call.key.part));
        Ok(())
    }

    pub fn request(&self, key: &CallKey) -> Request<'a> {
        let earlier = |attempt: usize| {
            let call = &self.calls[attempt * self.parts() + key.part];
            Earlier { ask: &call.key.ask, reply: &call.reply, record: &self.records[attempt] }
        };
        self.extractor.prompts.request(&self.document, key, &earlier)
    }

    pub fn parts(&self) -> usize {
        self.extractor.prompts.lowered.parts().len()
    }

    fn key(&self, attempt: usize, part: usize, ask: Ask) -> CallKey {
        let Source { content, origin, .. } = &self.document.source;
        CallKey { job: self.job.clone(), attempt, part, content: content.clone(), origin: origin.clone(), ask }
    }

    fn calls_for(&self, max_tokens: u32, feedback: Option<String>, answers: Option<usize>) -> Vec<CallKey> {
        let Extractor { settings, prompts, .. } = self.extractor;
        let attempt = self.records.len();
        let begun = &self.calls[attempt * self.parts()..];
        let ask = begun.first().map(|call| call.key.ask.clone()).unwrap_or_else(|| Ask {
            with_original: feedback.is_some() && prompts.shows_later(&self.document.source),
            feedback: feedback
                .map(|exact| if settings.feedback == Feedback::Bare { TRY_AGAIN.to_owned() } else { exact }),
            fresh: settings.fresh,
            max_tokens,
            answers,
        });
        let missing = (0..self.parts()).filter(|part| begun.iter().all(|call| call.key.part != *part));
        missing.map(|part| self.key(attempt, part, ask.clone())).collect()
    }

    /// Also fills in `records`.
    fn events(&mut self) -> Vec<Event> {
        let mut events: Vec<_>;
        (events, self.records) = self.calls.chunks_exact(self.parts()).map(|attempt| self.event(attempt)).unzip();
        if let Some((attempt, finding)) = &self.duplicate
            && let Some(Event::Record { findings, .. }) = events.get_mut(*attempt)
        {
            findings.push(finding.clone());
        }
        events
    }

    fn event(&self, attempt: &[Call]) -> (Event, Value) {
        let mut parts = Vec::new();
        for call in attempt {
            let event = match call.reply.answer() {
                Answer::ToolInput(input) => {
                    parts.push(input.clone());
                    continue;
                }
                Answer::Text(text) if self.extractor.settings.mode == Mode::Json => match serde_json::from_str(text) {
                    Ok(part) => {
                        parts.push(part);
                        continue;
                    }
                    Err(_) => Event::Record { record: text.to_owned(), findings: Vec::new() },
                },
                Answer::Text(_) | Answer::Nothing => Event::NoRecord,
                Answer::DifferingToolInputs => Event::SeveralRecords,
                Answer::Truncated => Event::Truncated,
                Answer::Interrupted => Event::Interrupted,
                Answer::Refused => Event::Refused,
                Answer::TooLong => Event::TooLong,
            };
            return (event, Value::Null);
        }
        let record = self.extractor.prompts.lowered.restore(parts);
        (Event::Record { record: record.to_string(), findings: Vec::new() }, record)
    }

    /// A recording must also hold the replies that came from the store or from a batch.
    fn record_exchanges(&self) {
        let client = &self.extractor.client;
        if matches!(client.recording(), Some(Recording::Record(_))) {
            self.calls.iter().for_each(|call| client.record(&self.request(&call.key), &call.reply));
        }
    }

    /// Fills in the scan's text if its reply is here, and otherwise gives the call for it.
    async fn take_transcription(&mut self) -> Result<Result<Option<CallKey>, Box<Outcome>>, store::Error> {
        if self.save(Change::default()).await? == Saved::Stale {
            return Ok(Ok(None));
        }
        let Some(Call { reply, .. }) = self.calls.first() else {
            if self.document.source.original.is_none() {
                return Ok(Err(Box::new(self.failure(reason::NOT_TRANSCRIBED, document::unsendable()))));
            }
            return Ok(Ok(Some(self.key(0, 0, Ask { max_tokens: MAX_OUTPUT_TOKENS, ..Ask::default() }))));
        };
        self.record_exchanges();
        let has_other_pages = !self.document.source.text.trim().is_empty();
        let problem = match reply.answer() {
            Answer::Text(_) => None,
            Answer::Nothing if has_other_pages => None,
            Answer::Nothing => Some("the model found no text in it"),
            Answer::Refused => Some("the model refused to transcribe it"),
            Answer::Truncated | Answer::TooLong => Some("it is too long to transcribe; split it"),
            _ => Some("the transcription broke off"),
        };
        if let Some(problem) = problem {
            let outcome =
                self.failure(reason::NOT_TRANSCRIBED, format!("{problem}; you can supply its text with --ocr"));
            return Ok(Err(Box::new(Outcome { status: Status::Review, ..outcome })));
        }
        self.transcription_usage = self.usage();
        self.document.source.fill_in(&reply.texts().collect::<String>());
        (self.job, self.known) = (self.extractor.prompts.job(&self.document), None);
        self.calls.clear();
        Ok(Ok(None))
    }

    /// Only transcribes: for an attachment.
    pub async fn transcribe(mut self) -> Result<Source, String> {
        while self.document.source.needs_transcription() {
            self.load().await.map_err(|error| error.to_string())?;
            match self.take_transcription().await.map_err(|error| error.to_string())? {
                Ok(Some(call)) => self.call(vec![call]).await.map_err(|error| error.to_string())?,
                Ok(None) => {}
                Err(outcome) => return Err(outcome.message.unwrap_or_default()),
            }
        }
        Ok(self.document.source)
    }
}
