//! Extracts records with a model, and corrects or confirms them until the validator accepts or hands over to a person.
//!
//! The validator decides every step. This module makes the calls, and stores each reply before acting on it.
//!
//! ```no_run
//! use reread::claude::{Client, Config};
//! use reread::extract::{Document, Extractor, Settings};
//!
//! # async fn example() -> anyhow::Result<()> {
//! let invoice = reread::spec::load("invoice")?;
//! let extractor = Extractor::new(invoice, Client::new(Config::from_env()), Settings::default())?;
//! let outcome = extractor.extract(Document::read("invoice.pdf")?).await;
//! println!("{:?}: {}", outcome.status, outcome.record);
//! # Ok(())
//! # }
//! ```

mod asked;
mod batch;
mod conclude;
mod decided;
mod document;
mod files;
mod identity;
mod original;
mod prompt;
mod queue;
mod replay;
mod replies;
mod run;
mod settings;
mod standing;
mod submitted;
mod transcribe;
mod work;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::Result;
use tokio::sync::Semaphore;
use validator_core::wire::History;

pub use crate::store::{Attempt, Outcome, Status, VerifiedAgainst};
pub use asked::{Ask, Asked};
pub(crate) use document::Amendment;
pub use document::Document;
pub use files::Files;
pub(crate) use identity::content_at;
pub use identity::origin_of;
pub use original::FilePart;
pub(crate) use original::Picture;
pub use settings::{Feedback, SendOriginal, Settings};
pub use submitted::{SubmittedRecord, Submitter};

use crate::{
    Validator,
    claude::{self, Client},
    fingerprint::fingerprint,
    store::{self, Call, Store},
};
use conclude::KeyHolder;
use prompt::Prompts;
pub(crate) use queue::ENTERED_BY_HAND;
pub(crate) use submitted::SUBMITTED;
use work::{Next, Work};

/// The reasons that an outcome can have beside the validator's own.
pub mod reason {
    /// The file could not be read.
    pub const UNREADABLE: &str = "unreadable";
    /// The API turned this request down, or kept failing.
    pub const CALL_FAILED: &str = "call_failed";
    /// The validator could not judge the document.
    pub const NOT_JUDGED: &str = "not_judged";
    /// The run stopped before the document was finished.
    pub const STOPPED: &str = "stopped";
    pub const STORE_FAILED: &str = "store_failed";
    /// Its call is in a Message Batch, which only a batch run collects.
    pub const IN_BATCH: &str = "in_batch";
    /// The model would not or could not transcribe the scan.
    pub const NOT_TRANSCRIBED: &str = "not_transcribed";
    /// A part of the file, such as an e-mail's attachment, could not be read.
    pub const PARTLY_READ: &str = "partly_read";
    /// The document contradicts a record that was submitted.
    pub const REFUTED: &str = "refuted";
    /// A person decided on it before its spec or attachments changed, or overruled the same text in another document.
    pub const DECIDED_BEFORE: &str = "decided_before";
}

/// How often a document that another worker holds is looked at again.
const RECHECK: Duration = Duration::from_millis(200);

/// Runs documents through one spec and model. Share it behind an `Arc`.
pub struct Extractor {
    validator: Validator,
    client: Client,
    /// In place of the client.
    ask: Option<Arc<Ask>>,
    settings: Settings,
    prompts: Prompts,
    spec_name: String,
    spec_version: String,
    is_learned: bool,
    store: Option<Store>,
    /// Without a store: who holds the unique keys with each hash.
    keys: Mutex<HashMap<String, Vec<KeyHolder>>>,
    slots: Semaphore,
}

impl Extractor {
    /// Keeps nothing, until [`Self::with_store`]. Fails if the spec's schema cannot be sent or an option is wrong.
    pub fn new(validator: Validator, client: Client, settings: Settings) -> Result<Self> {
        Self::build(validator, client, None, settings)
    }

    fn build(validator: Validator, client: Client, ask: Option<Arc<Ask>>, settings: Settings) -> Result<Self> {
        let history = History { options: settings.options.clone(), policy: settings.policy, events: Vec::new() };
        if let Err(crate::engine::Error::Refused(failure)) = validator.decide("-", &history)
            && failure.kind == validator_core::wire::FailureKind::Options
        {
            return Err(failure.into());
        }
        Ok(Self {
            prompts: Prompts::new(validator.info(), &settings, ask.is_some() || settings.model == SUBMITTED)?,
            spec_name: settings.spec_name.clone().unwrap_or_else(|| validator.info().title.clone()),
            spec_version: fingerprint(&[validator.spec_json().as_bytes()])[..12].to_owned(),
            is_learned: crate::spec::learned(validator.spec_json()).is_some(),
            slots: Semaphore::new(settings.concurrency.get()),
            keys: Mutex::default(),
            store: None,
            validator,
            client,
            ask,
            settings,
        })
    }

    /// Keeps every reply and outcome, and never pays for one that is there already.
    pub async fn with_store(mut self, store: Store) -> Result<Self, store::Error> {
        store.register_spec(&self.spec_version, &self.spec_name, &self.validator).await?;
        self.store = Some(store);
        Ok(self)
    }

    /// The spec's name and version, as the store keeps them.
    pub fn spec(&self) -> (&str, &str) {
        (&self.spec_name, &self.spec_version)
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    /// The id that the document has or will have in the store, unless it is a second file with the same content.
    pub fn document_id(&self, document: &Document) -> String {
        fingerprint(&[self.spec_name.as_bytes(), document.source.content.as_bytes()])
    }

    /// Takes one document to its outcome. What goes wrong is an outcome too, with the status `failed`.
    pub async fn extract(&self, document: Document) -> Outcome {
        self.extract_with_text(document).await.0
    }

    /// Also gives the text that the outcome's spans index, with any transcription in it.
    pub async fn extract_with_text(&self, mut document: Document) -> (Outcome, String) {
        if document.submitted.is_none() {
            if let Err(cause) = self.transcribe_attachments(&mut document.attachments).await {
                let id = self.document_id(&document);
                return (Outcome::failed(document.name(), &id, reason::NOT_TRANSCRIBED, cause), String::new());
            }
            document = match self.transcribe_enclosed(document).await {
                Ok(document) => document,
                Err(outcome) => return (*outcome, String::new()),
            };
        }
        loop {
            let mut work = Work::new(self, document);
            if let Some(outcome) = self.try_work(&mut work).await {
                return (outcome, work.document.text());
            }
            document = work.document;
            tokio::time::sleep(RECHECK).await;
        }
    }

    /// Gives the document back if another worker is paying for the same job.
    async fn try_extract(&self, document: Document) -> Result<Outcome, Box<Document>> {
        let mut work = Work::new(self, document);
        self.try_work(&mut work).await.ok_or_else(|| Box::new(work.document))
    }

    async fn try_work(&self, work: &mut Work<'_>) -> Option<Outcome> {
        // A slot is held until the reply is stored, so that a kill loses no more calls than there are slots.
        let _slot = self.slots.acquire().await;
        let _claim = match &self.store {
            None => None,
            Some(store) => match store.claim(&work.claim_name()).await {
                Ok(None) => return None,
                Ok(claim) => claim,
                Err(error) => return Some(work.store_failed(&error)),
            },
        };
        loop {
            let calls = match work.next().await {
                Next::Done(outcome) => return Some(*outcome),
                Next::Calls(_) if work.is_batched() => {
                    let message = "its call is in a Message Batch: run again with --batch to collect it";
                    return Some(work.failure(reason::IN_BATCH, message.to_owned()));
                }
                Next::Calls(calls) => calls,
            };
            if let Err(error) = work.call(calls).await {
                return Some(work.call_failed(error).await);
            }
        }
    }

    /// Whether the reply is one to keep. The refusal of a grammar is, where the halves of its part can take over.
    fn admit(&self, call: Call) -> Result<Call, claude::Error> {
        let Some(cause) = call.reply.grammar_refusal() else { return Ok(call) };
        let part = self.prompts.part(call.key.part);
        if call.key.attempt > 0 || part.halves().is_none() {
            let advice = format!("the spec's schema was refused, and {} cannot be split further", part.fields());
            return Err(self.client.refuse_job(format!("{advice}: simplify it; {cause}")));
        }
        part.note_too_large();
        Ok(call)
    }
}
