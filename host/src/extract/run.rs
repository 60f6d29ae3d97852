//! Many documents at once. Only those in flight are in memory; those that wait are in the store's queue.

use std::{
    collections::HashSet,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use futures::{Stream, StreamExt, channel::mpsc, stream};

use super::{
    Document, Extractor, Files, Outcome, RECHECK,
    document::Source,
    files, origin_of, reason,
    work::{Next, Work},
};
use crate::{
    fingerprint::fingerprint,
    store::{self, Change, Store},
};

/// One of this run's documents that is in the queue.
pub(super) struct Ticket {
    pub id: String,
    name: String,
    origin: String,
}

pub(super) struct Run<'a> {
    pub extractor: &'a Extractor,
    emit: Mutex<&'a mut (dyn FnMut(Outcome) + Send)>,
    attachments: Vec<Source>,
    ocr: Option<Arc<PathBuf>>,
    /// Workers with the same one can finish each other's documents.
    queue: String,
    /// Documents that an earlier run could not read.
    unreadable: HashSet<String>,
}

impl Extractor {
    /// Gives `emit` exactly one outcome for each file, as each is finished.
    ///
    /// On PostgreSQL the files join a queue that all workers with the same spec and settings share, and the run
    /// helps with that queue until its own files are done. If the run had to stop, the client has the reason.
    pub async fn run(&self, files: Files, mut emit: impl FnMut(Outcome) + Send) {
        let (run, paths) = Run::new(self, files, &mut emit, "direct").await;
        let shared = self.store.as_ref().filter(|store| store.is_postgres());
        let (sender, tickets) = mpsc::unbounded();
        let feed = run.admit(paths, shared.is_some()).map(Ok).forward(sender);
        let (_, mut waiting) = futures::join!(feed, run.redeem_all(tickets));
        loop {
            if let Some(store) = shared
                && let Err(error) = run.help_others(store).await
            {
                self.client.stop(error.to_string());
            }
            if waiting.is_empty() {
                return;
            }
            let _ = self.client.sleep(RECHECK).await;
            waiting = run.redeem_all(stream::iter(waiting)).await;
        }
    }
}

impl<'a> Run<'a> {
    pub async fn new(
        extractor: &'a Extractor,
        files: Files,
        emit: &'a mut (dyn FnMut(Outcome) + Send),
        kind: &str,
    ) -> (Self, Vec<PathBuf>) {
        let Extractor { client, settings, prompts, spec_name, spec_version, .. } = extractor;
        let mut attachments: Vec<_> = files.attachments.into_iter().map(|attachment| attachment.source).collect();
        if let Err(cause) = extractor.transcribe_attachments(&mut attachments).await {
            client.stop(cause);
        }
        let unreadable = match &extractor.store {
            Some(store) => store.unreadable().await.inspect_err(|error| client.stop(error.to_string())),
            None => Ok(Vec::new()),
        };
        let (identity, policy, locale) = (&prompts.identity, settings.policy, &settings.options.locale);
        let doubts = (settings.options.min_confidence, &settings.confirm_model, settings.recheck);
        let run = Self {
            queue: fingerprint(&[format!(
                "{kind} {identity} {spec_name} {spec_version} {policy:?} {locale:?} {doubts:?}"
            )
            .as_bytes()]),
            unreadable: unreadable.unwrap_or_default().into_iter().collect(),
            emit: Mutex::new(emit),
            attachments,
            ocr: files.ocr.map(Arc::new),
            extractor,
        };
        (run, files.paths)
    }

    pub fn emit(&self, outcome: Outcome) {
        self.stop_if_unstored(&outcome);
        self.emit.lock().unwrap_or_else(PoisonError::into_inner)(outcome);
    }

    /// No more is paid for once replies cannot be kept.
    fn stop_if_unstored(&self, outcome: &Outcome) {
        if outcome.reason.as_deref() == Some(reason::STORE_FAILED) {
            self.extractor.client.stop(outcome.message.clone().unwrap_or_default());
        }
    }

    /// The outcome of a document that is left undone, once the run has stopped.
    pub fn stopped(&self, name: &str, id: &str) -> Option<Outcome> {
        self.extractor.client.stop_reason().map(|why| Outcome::failed(name, id, reason::STOPPED, why))
    }

    fn width(&self) -> usize {
        self.extractor.settings.concurrency.get()
    }

    /// Reads the files, and finishes each or yields its ticket. With `queue_all`, no call is made here.
    pub fn admit(&self, paths: Vec<PathBuf>, queue_all: bool) -> impl Stream<Item = Ticket> {
        let admitted = stream::iter(paths).map(move |path| async move {
            let finished = match self.read(path).await {
                Ok(document) if queue_all => self.queue_unless_done(document).await,
                Ok(document) => match self.extractor.try_extract(document).await {
                    Ok(outcome) => Ok(outcome),
                    Err(held) => self.queue_unless_done(*held).await,
                },
                Err(outcome) => Ok(*outcome),
            };
            finished.map(|outcome| self.emit(outcome)).err()
        });
        admitted.buffer_unordered(self.width()).filter_map(std::future::ready)
    }

    async fn read(&self, path: PathBuf) -> Result<Document, Box<Outcome>> {
        let name = path.display().to_string();
        if let Some(outcome) = self.stopped(&name, "") {
            return Err(Box::new(outcome));
        }
        let (file, ocr) = (path.clone(), self.ocr.clone());
        let read = tokio::task::spawn_blocking(move || files::read(&file, ocr.as_deref().map(PathBuf::as_path)));
        let read = read
            .await
            .map_err(|panic| format!("{name}: {panic}"))
            .and_then(|read| read.map_err(|error| error.to_string()));
        // A file that cannot be read has no content, so its path stands for it.
        let placeholder = || {
            let mut document = Document::from_text(&name, "");
            document.source.origin = origin_of(&path);
            document.source.content = fingerprint(&[reason::UNREADABLE.as_bytes(), document.source.origin.as_bytes()]);
            document
        };
        match read {
            Ok(document) => {
                if let Some(store) = self.extractor.store.as_ref().filter(|_| !self.unreadable.is_empty()) {
                    let id = self.extractor.document_id(&placeholder());
                    if self.unreadable.contains(&id) {
                        store
                            .forget_unreadable(&id)
                            .await
                            .unwrap_or_else(|error| self.extractor.client.stop(error.to_string()));
                    }
                }
                self.extractor.transcribe_enclosed(Document { attachments: self.attachments.clone(), ..document }).await
            }
            Err(message) => {
                Err(Box::new(Work::new(self.extractor, placeholder()).fail(reason::UNREADABLE, message).await))
            }
        }
    }

    async fn queue_unless_done(&self, document: Document) -> Result<Outcome, Ticket> {
        let mut work = Work::new(self.extractor, document);
        if let Next::Done(outcome) = work.next().await {
            return Ok(*outcome);
        }
        match work.enqueue(&self.queue).await {
            Ok(()) => Err(Ticket { id: work.id, name: work.document.source.name, origin: work.document.source.origin }),
            Err(error) => Ok(work.store_failed(&error)),
        }
    }

    /// Finishes the documents that no other worker holds, and gives back the tickets of the rest.
    async fn redeem_all(&self, tickets: impl Stream<Item = Ticket>) -> Vec<Ticket> {
        let redeemed = tickets.map(|ticket| async move {
            let outcome = match self.fetch(&ticket).await {
                Ok(document) => match self.extractor.try_extract(document).await {
                    Ok(outcome) => outcome,
                    Err(_held) => return Some(ticket),
                },
                Err(outcome) => *outcome,
            };
            // A copy waited under the id of the first file. Should this fail, the next run clears the row.
            if let Some(store) = self.extractor.store.as_ref().filter(|_| outcome.document_id != ticket.id) {
                let _ = store.save(Change { dequeue: Some(ticket.id), ..Change::default() }).await;
            }
            self.emit(outcome);
            None
        });
        redeemed.buffer_unordered(self.width()).filter_map(std::future::ready).collect().await
    }

    /// The ticket's document: from the queue, or from beside its outcome if another worker has finished it.
    pub async fn fetch(&self, Ticket { id, name, origin }: &Ticket) -> Result<Document, Box<Outcome>> {
        if let Some(outcome) = self.stopped(name, id) {
            return Err(Box::new(outcome));
        }
        let store = self.extractor.store.as_ref().expect("only a store gives tickets");
        let found = async {
            match queued(store, id).await? {
                None if let Some(entry) = store.get(id).await? => Document::stored(store, &entry).await,
                document => Ok(document),
            }
        };
        match found.await {
            Ok(Some(Document { source, .. })) => Ok(Document::of(
                Source { name: name.clone(), origin: origin.clone(), ..source },
                self.attachments.clone(),
            )),
            Ok(None) => {
                Err(Box::new(Outcome::failed(name, id, reason::NOT_JUDGED, "it was purged while it waited".to_owned())))
            }
            Err(error) => Err(Box::new(Outcome::failed(name, id, reason::STORE_FAILED, error.to_string()))),
        }
    }

    /// One pass over the shared queue. It finds what other hosts brought, and what a dead one left.
    async fn help_others(&self, store: &Store) -> Result<(), store::Error> {
        let mut after = String::new();
        while self.extractor.client.stop_reason().is_none() {
            let page = store.queue(&self.queue, &after).await?;
            let Some(last) = page.last() else { break };
            after.clone_from(last);
            let helped = stream::iter(page).map(|id| async move {
                if self.extractor.client.stop_reason().is_none()
                    && let Some(document) = queued(store, &id).await?
                    && let Ok(outcome) = self.extractor.try_extract(document).await
                {
                    self.stop_if_unstored(&outcome);
                }
                Ok(())
            });
            let results: Vec<Result<(), store::Error>> = helped.buffer_unordered(self.width()).collect().await;
            results.into_iter().collect::<Result<(), _>>()?;
        }
        Ok(())
    }
}

async fn queued(store: &Store, id: &str) -> Result<Option<Document>, store::Error> {
    Ok(store.queued(id).await?.and_then(|json| serde_json::from_str(&json).ok()))
}
