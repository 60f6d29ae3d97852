//! Extracts the documents that were submitted. They wait in the store, so a restart or another server takes them up.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use axum::http::StatusCode;
use schemars::JsonSchema;
use serde::Serialize;
use tokio::{
    sync::Notify,
    task::{AbortHandle, JoinSet},
};
use tokio_util::sync::CancellationToken;

use super::{App, Problem};
use crate::{
    Validator,
    claude::{Client, Config},
    extract::{Extractor, Settings, Status, reason},
    store::{Order, Submission},
    wire::{Offsets, Options},
};

/// How often the store is asked for what other servers have left.
const POLL: Duration = Duration::from_secs(2);
/// How long extraction rests after the API has refused the key or stayed away.
const PAUSE: Duration = Duration::from_secs(30);
const FAILURES_KEPT: usize = 1000;

pub struct Worker {
    config: Config,
    /// Why the server's model cannot be called at all.
    lack: Option<String>,
    submitted: Notify,
    cancelled: Notify,
    state: Mutex<State>,
}

struct State {
    client: Client,
    stopped_at: Option<Instant>,
    running: HashMap<String, AbortHandle>,
    /// By document, with their times. The store keeps an earlier outcome rather than a failure, so it cannot tell of these.
    failures: HashMap<String, (i64, String)>,
}

/// Whether submitted documents are being extracted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Extraction {
    Ready,
    /// The server has no API key. Everything else works.
    NoKey,
    /// Calls are under way, but the API is silent or keeps failing.
    Delayed,
    /// The API refused the key or stayed away, or the token budget is spent. Submissions are kept.
    Paused,
}

impl Worker {
    pub fn new(config: Config, model: &str) -> Self {
        let lack = config.lack(model).map(|why| format!("the server cannot extract: {why}"));
        let state = State {
            client: Client::for_many_jobs(config.clone()),
            stopped_at: None,
            running: HashMap::new(),
            failures: HashMap::new(),
        };
        Self { config, lack, submitted: Notify::new(), cancelled: Notify::new(), state: Mutex::new(state) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn client(&self) -> Client {
        self.state().client.clone()
    }

    pub fn extraction(&self) -> Extraction {
        match self.client() {
            _ if self.lack.is_some() => Extraction::NoKey,
            client if client.stop_reason().is_some() => Extraction::Paused,
            client if client.delay().is_some() => Extraction::Delayed,
            _ => Extraction::Ready,
        }
    }

    /// Why submitted documents wait longer than their calls should take.
    pub fn hold_up(&self) -> Option<String> {
        let client = self.client();

        client.stop_reason().or_else(|| client.delay()).or_else(|| self.lack.clone())
    }

    pub fn require_key(&self) -> Result<(), Problem> {
        self.lack.as_ref().map_or(Ok(()), |why| Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, why)))
    }

    /// Call it once a submission is stored.
    pub fn wake(&self, document_id: &str) {
        self.state().failures.remove(document_id);
        self.submitted.notify_one();
    }

    /// Call it once a submission is taken out of the store.
    pub fn note_cancellation(&self) {
        self.cancelled.notify_one();
    }

    pub fn is_running(&self, document_id: &str) -> bool {
        self.state().running.contains_key(document_id)
    }

    /// Why this server's last run of the document came to nothing, unless the document has changed since.
    pub fn failure(&self, document_id: &str, changed_at: i64) -> Option<String> {
        self.state().failures.get(document_id).filter(|(at, _)| *at >= changed_at).map(|(_, why)| why.clone())
    }

    fn note_failure(&self, document_id: &str, message: String) {
        let failures = &mut self.state().failures;
        if failures.len() == FAILURES_KEPT {
            failures.clear();
        }
        failures.insert(document_id.to_owned(), (crate::store::now(), message));
    }

    /// A stopped client stays stopped. A new one would have a new budget, so with a budget there is none.
    fn resume_after_pause(&self) {
        let mut state = self.state();
        if state.client.stop_reason().is_some()
            && self.config.token_budget.is_none()
            && state.stopped_at.get_or_insert_with(Instant::now).elapsed() >= PAUSE
        {
            (state.client, state.stopped_at) = (Client::for_many_jobs(self.config.clone()), None);
        }
    }
}

/// Returns once `stopping` is cancelled and the calls in flight are stored.
pub async fn run(app: &Arc<App>, stopping: &CancellationToken) {
    let (worker, slots) = (&app.worker, app.settings.concurrency.get());
    let (mut tasks, mut poll) = (JoinSet::new(), tokio::time::interval(POLL));
    let has_own_checks = app.specs.iter().any(|(_, spec)| spec.has_own_checks());
    while !stopping.is_cancelled() {
        worker.resume_after_pause();
        if tasks.len() < slots && matches!(worker.extraction(), Extraction::Ready | Extraction::Delayed) {
            let waiting =
                app.store.submissions(slots, has_own_checks).await.inspect_err(|error| tracing::error!(%error));
            for submission in waiting.unwrap_or_default() {
                let id = submission.document_id.clone();
                if tasks.len() < slots && !worker.is_running(&id) {
                    worker.state().running.insert(id, tasks.spawn(take_up(app.clone(), submission)));
                }
            }
        }
        tokio::select! {
            Some(ended) = tasks.join_next_with_id() => {
                let task = ended.map_or_else(|error| error.id(), |(task, ())| task);
                worker.state().running.retain(|_, running| running.id() != task);
            }
            () = worker.submitted.notified() => {}
            () = worker.cancelled.notified() => drop_cancelled(app).await,
            _ = poll.tick() => drop_cancelled(app).await,
            () = stopping.cancelled() => {}
        }
    }
    worker.client().stop("the server is stopping");
    while tasks.join_next().await.is_some() {}
}

/// Hangs up on the documents that have left the queue, through this server or another.
async fn drop_cancelled(app: &App) {
    let running = app.worker.state().running.clone();
    for (id, task) in running {
        if app.store.is_queued(&id).await.is_ok_and(|is_queued| !is_queued) {
            task.abort();
        }
    }
}

async fn take_up(app: Arc<App>, submission: Submission) {
    let id = submission.document_id.clone();
    let stays = match extract(&app, &submission).await {
        Ok(stays) => stays,
        Err(error) if error.is::<crate::store::Error>() => true,
        Err(error) => {
            app.worker.note_failure(&id, format!("{error:#}"));
            false
        }
    };
    if stays || app.store.withdraw(&submission).await.is_err() {
        // Whatever is in the way must not be run into again at once.
        tokio::time::sleep(POLL).await;
    }
}

/// True if the document is to be tried again.
async fn extract(app: &App, Submission { document_id, order, .. }: &Submission) -> anyhow::Result<bool> {
    // It has been finished elsewhere, or purged.
    let Some(document) = app.store.queued(document_id).await? else { return Ok(false) };
    let Order { spec_name, spec_version, model, locale, min_confidence, own_checks } = order.clone();
    let spec = app.store.spec(&spec_version).await?.context("its spec is gone from the store")?;
    let validator = Validator::new(&spec)?.with_offsets(Offsets::Utf16);
    let validator = app.specs.get(&spec_name).into_iter().fold(validator, Validator::with_checks_of);
    ensure!(validator.has_own_checks() || !own_checks, "it was submitted with checks that this server lacks");
    let options = Options { min_confidence, ..app.options(locale) };
    let settings = Settings { model, spec_name: Some(spec_name), options, ..app.settings.clone() };
    let extractor = Extractor::new(validator, app.worker.client(), settings)?;
    let extractor = extractor.with_store(app.store.clone()).await?;

    let outcome = extractor.extract(serde_json::from_str(&document)?).await;
    if outcome.status != Status::Failed {
        return Ok(false);
    }
    let is_held_up = matches!(outcome.reason.as_deref(), Some(reason::STOPPED | reason::STORE_FAILED));
    if is_held_up || extractor.client().stop_reason().is_some() {
        return Ok(true);
    }
    anyhow::bail!(outcome.message.unwrap_or_default())
}
