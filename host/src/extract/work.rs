//! One document on its way to an outcome: its replies so far, and the calls that it needs next.
//!
//! It makes no difference here whether a reply is new or stored, or whether it came in a batch.

use std::sync::OnceLock;

use serde_json::Value;
use validator_core::wire::Step;

use super::{
    Document, Extractor, Feedback, Outcome,
    document::Source,
    identity::{Identity, identify},
    prompt::{Earlier, TRY_AGAIN},
    reason,
    replies::Replies,
};
use crate::{
    claude::{self, Answer, Recording, Reply, Request, Usage},
    fingerprint::wording,
    store::{self, Ask, Call, CallKey, Change, Entry, Foothold, Known, Likeness, Queued, Saved},
};

pub(super) const PURGED: &str = "it was purged while it was being extracted";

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
    pub replies: Replies,
    /// The record of each finished attempt, or null.
    pub records: Vec<Value>,
    pub transcription_usage: Usage,
    pub entry: Option<Entry>,
    /// False for a second file with the content of a document that people have decided on.
    pub takes_path: bool,
    /// None until the store has been read, and again when what was read is out of date.
    known: Option<Known>,
    unsaved: Vec<Call>,
    /// It takes a pass over the whole text.
    likeness: OnceLock<Likeness>,
    foothold: Option<Foothold>,
    pub is_purged: bool,
}

impl<'a> Work<'a> {
    pub fn new(extractor: &'a Extractor, document: Document) -> Self {
        Self {
            id: extractor.document_id(&document),
            job: extractor.prompts.job(&document),
            replies: Replies::default(),
            records: Vec::new(),
            transcription_usage: Usage::default(),
            entry: None,
            takes_path: true,
            known: None,
            unsaved: Vec::new(),
            likeness: OnceLock::new(),
            foothold: None,
            is_purged: false,
            extractor,
            document,
        }
    }

    /// Unlike the job, it stays the same through transcription.
    pub fn claim_name(&self) -> String {
        format!("{} {}", self.extractor.prompts.identity, self.document.source.content)
    }

    pub fn likeness(&self) -> &Likeness {
        self.likeness.get_or_init(|| {
            let source @ Source { content, .. } = &self.document.source;
            let text = Vec::from_iter(source.with_enclosed().map(|file| file.text.as_str())).join("\n");
            Likeness {
                spec_name: self.extractor.spec_name.clone(),
                content: content.clone(),
                wording: wording(&text, content),
            }
        })
    }

    /// False if no other document has its content or text.
    pub fn may_have_twins(&self) -> bool {
        self.known.is_some_and(|known| known.wording || (known.content && self.document.source.is_scan()))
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
        if self.is_purged {
            return Ok(done(Some(self.failure(reason::NOT_JUDGED, PURGED.to_owned()))));
        }
        self.load().await?;
        if let Some((outcome, upkeep)) = self.standing_decision() {
            let saved = self.save(Change { upkeep, ..self.leaving_queue() }).await?;
            return Ok(done((saved == Saved::Done).then_some(outcome)));
        }
        if let Some(submitted) = &self.document.submitted {
            return self.finish(self.judge(submitted)).await.map(done);
        }
        if self.document.source.needs_transcription() {
            return match self.take_transcription().await? {
                Ok(call) => Ok(call.map(|call| Next::Calls(vec![call]))),
                Err(outcome) => self.finish(*outcome).await.map(done),
            };
        }
        let replay = match self.replay() {
            Ok(replay) => replay,
            Err(error) => return self.finish(self.failure(reason::NOT_JUDGED, error.to_string())).await.map(done),
        };
        if let Some(outcome) = self.standing_review(&replay) {
            return Ok(done((self.save(self.leaving_queue()).await? == Saved::Done).then_some(outcome)));
        }
        let standing = self.standing_acceptance(&replay);
        if standing.is_none()
            && let Step::Ask { max_tokens, feedback, answers, question } = replay.decision.step
        {
            let calls = self.calls_for(max_tokens, feedback, answers.map(|event| replay.attempts[event]), question);
            return Ok((self.save(Change::default()).await? == Saved::Done).then_some(Next::Calls(calls)));
        }
        self.record_exchanges();
        self.finish(standing.unwrap_or_else(|| self.conclusion(replay))).await.map(done)
    }

    pub async fn load(&mut self) -> Result<(), store::Error> {
        let Some(store) = self.extractor.store.as_ref().filter(|_| self.known.is_none()) else { return Ok(()) };
        let Extractor { spec_name, prompts, .. } = self.extractor;
        let first_id = self.extractor.document_id(&self.document);
        let wording = self.likeness().wording.clone();
        let mut known = store.known([&first_id, &first_id], &self.job, &wording).await?;
        let mut identity = Identity { id: first_id.clone(), takes_path: true };
        self.entry = None;
        if known.content {
            identity = identify(store, spec_name, &first_id, &self.document).await?;
            self.entry = store.get(&identity.id).await?;
        }
        Identity { id: self.id, takes_path: self.takes_path } = identity;
        // What a person saw attached, or attached themselves, stays attached until one of them takes it away.
        let amendment = self.document.amendment.clone();
        let touched = self.entry.as_ref().filter(|entry| !entry.outcome.decisions.is_empty() || amendment.is_some());
        if let Some(entry) = touched
            && let Some(stored) = Document::stored(store, entry).await?
        {
            let stored = amendment.into_iter().fold(stored, Document::amended);
            let given = std::mem::replace(&mut self.document.attachments, stored.attachments);
            given.into_iter().for_each(|attachment| self.document.add_attachment(attachment));
            self.job = prompts.job(&self.document);
        }
        if touched.is_some() || self.id != first_id {
            known = store.known([&self.id, &first_id], &self.job, &wording).await?;
        }
        self.replies = Replies::default();
        if known.calls {
            self.replies.add(prompts, store.calls(&self.job).await?);
        }
        if self.entry.is_some() || known.queued || known.calls || self.document.amendment.is_some() {
            self.foothold = Some(Foothold { document_id: self.id.clone(), job: self.job.clone() });
        }
        self.known = Some(known);
        Ok(())
    }

    /// For when the document has changed what it sends.
    pub fn start_next_job(&mut self) {
        (self.job, self.known) = (self.extractor.prompts.job(&self.document), None);
        self.likeness = OnceLock::new();
        self.replies = Replies::default();
    }

    /// Writes the change together with any new replies.
    pub async fn save(&mut self, mut change: Change) -> Result<Saved, store::Error> {
        change.calls = std::mem::take(&mut self.unsaved);
        let Some(store) = self.extractor.store.as_ref().filter(|_| !change.is_empty()) else { return Ok(Saved::Done) };
        let stored_job = change.calls.first().map(|call| call.key.job.clone());
        match store.save(Change { foothold: self.foothold.clone(), ..change }).await? {
            Saved::Purged => self.is_purged = true,
            Saved::Stale => self.known = None,
            saved => {
                let foothold = stored_job.map(|job| Foothold { document_id: self.id.clone(), job });
                self.foothold = foothold.or(self.foothold.take());
                return Ok(saved);
            }
        }
        Ok(Saved::Stale)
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
        let mut sent = match self.foregone_reply(&key) {
            Some(reply) => Ok(reply),
            None => self.send(&key).await,
        };
        let turned_down = match &sent {
            Ok(reply) => reply.answer() == Answer::TooLong,
            Err(error) => matches!(error, claude::Error::Failed(_)),
        };
        // The PDF is only a help to a correction, which can do without one that the API does not take.
        if turned_down && std::mem::take(&mut key.ask.with_original) {
            sent = self.send(&key).await;
        }
        self.take(self.extractor.admit(Call { key, reply: sent? })?);
        Ok(())
    }

    /// It is stored with the next step.
    pub fn take(&mut self, call: Call) {
        self.unsaved.push(call.clone());
        self.replies.add(&self.extractor.prompts, [call]);
    }

    /// The refusal of a part that the API has refused for another document.
    pub fn foregone_reply(&self, key: &CallKey) -> Option<Reply> {
        let is_first_request = key.attempt == 0 && !self.document.source.needs_transcription();
        (is_first_request && self.extractor.prompts.part(key.part).is_known_too_large())
            .then(|| Reply::grammar_too_large("it was refused for another document".to_owned()))
    }

    pub fn request(&self, key: &CallKey) -> Request<'a> {
        let earlier = |attempt: usize| {
            let call = self.replies.calls.iter().find(|call| (call.key.attempt, call.key.part) == (attempt, key.part));
            let call = call.expect("a correction answers an attempt that has all its parts");
            Earlier { ask: &call.key.ask, reply: &call.reply, record: &self.records[attempt] }
        };
        let mut request = self.extractor.prompts.request(&self.document, key, &earlier);
        request.cut_off_at = self.replies.cut_off_before(key.attempt).unwrap_or(0);
        request
    }

    pub fn key(&self, attempt: usize, part: usize, ask: Ask) -> CallKey {
        let Source { content, origin, .. } = &self.document.source;
        CallKey { job: self.job.clone(), attempt, part, content: content.clone(), origin: origin.clone(), ask }
    }

    fn calls_for(
        &self,
        max_tokens: u32,
        feedback: Option<String>,
        answers: Option<usize>,
        question: Option<String>,
    ) -> Vec<CallKey> {
        let Extractor { settings, prompts, .. } = self.extractor;
        let attempt = self.records.len();
        let parts = self.replies.parts(prompts);
        let begun = &self.replies.calls[attempt * parts.len()..];
        let ask = begun.first().map(|call| call.key.ask.clone()).unwrap_or_else(|| Ask {
            with_original: feedback.is_some() && prompts.shows_later(&self.document.source),
            feedback: feedback
                .map(|exact| if settings.feedback == Feedback::Bare { TRY_AGAIN.to_owned() } else { exact }),
            fresh: settings.fresh,
            max_tokens,
            answers,
            model: self.model_for(&question),
            question,
        });
        let missing = parts.iter().map(|part| part.id).filter(|part| begun.iter().all(|call| call.key.part != *part));
        missing.map(|part| self.key(attempt, part, ask.clone())).collect()
    }

    /// A recording must also hold the replies that came from the store or from a batch.
    pub fn record_exchanges(&self) {
        let client = &self.extractor.client;
        if matches!(client.recording(), Some(Recording::Record(_))) {
            let calls = self.replies.calls.iter().chain(&self.replies.divided);
            calls.for_each(|call| client.record(&self.request(&call.key), &call.reply));
        }
    }
}
