//! Runs documents through Message Batches, in rounds: transcriptions, first requests, then corrections and readings.

use std::{
    collections::{HashMap, HashSet},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use futures::{StreamExt, future::try_join_all};

use super::{
    Extractor, Files, Outcome, RECHECK, reason,
    run::{Run, Ticket},
    work::{Next, Work},
};
use crate::{
    claude::{self, BatchResult, Client, Provider, Reply},
    store::{BatchedCall, Call, CallKey, Change, OpenBatch, Store},
};

/// Far below the API's limit, because a batch is built in memory.
const MAX_BYTES: usize = 8 << 20;
const LONGEST_POLL: Duration = Duration::from_secs(60);
/// How often a request may expire or meet a passing fault before its document fails.
const UNANSWERED_LIMIT: u32 = 5;
/// How far this host's clock may be ahead of the API's.
const CLOCK_SKEW_MS: i64 = 60_000;

impl Extractor {
    /// As [`Self::run`], at half the price and within hours. It needs a store, in which a later run finds the
    /// batches of one that was cut off.
    pub async fn run_in_batches(&self, files: Files, mut emit: impl FnMut(Outcome) + Send) -> Result<()> {
        let store = self.store.as_ref().context("batches need a store")?;
        for model in [&self.settings.model].into_iter().chain(&self.settings.confirm_model) {
            let (provider, _) = Provider::of(model);
            ensure!(provider == Provider::Anthropic, "{} has no Message Batches: run without --batch", provider.name());
        }
        let (run, paths) = Run::new(self, files, &mut emit, "batch").await;
        let mut tickets: Vec<_> = run.admit(paths, true).collect().await;
        let mut rounds = Rounds {
            run: &run,
            client: &self.client,
            template: &self.prompts.identity,
            store,
            remote_ids: HashSet::new(),
            unanswered: HashMap::new(),
            text_only: HashSet::new(),
            draft: Draft::default(),
        };
        if let Err(error) = rounds.finish(&mut tickets).await {
            self.client.stop(error.to_string());
        }
        for ticket in tickets {
            run.fetch(&ticket).await.err().into_iter().for_each(|stopped| run.emit(*stopped));
        }
        Ok(())
    }
}

struct Rounds<'a> {
    run: &'a Run<'a>,
    client: &'a Client,
    store: &'a Store,
    template: &'a str,
    /// Batches that are accounted for.
    remote_ids: HashSet<String>,
    /// By `custom_id`: how often a request went unanswered, and why it did last.
    unanswered: HashMap<String, (u32, String)>,
    /// Jobs whose PDF the API turned down, and whose corrections go without it.
    text_only: HashSet<String>,
    draft: Draft,
}

#[derive(Default)]
struct Draft {
    calls: Vec<BatchedCall>,
    body: Vec<u8>,
}

impl Rounds<'_> {
    /// On an error, `tickets` holds those that have no outcome yet.
    async fn finish(&mut self, tickets: &mut Vec<Ticket>) -> Result<()> {
        // One worker at a time submits. The others find their documents done, or take over if it dies.
        let _claim = loop {
            match self.store.claim(&format!("batches {}", self.template)).await? {
                Some(claim) => break claim,
                None => self.client.sleep(RECHECK).await?,
            }
        };
        while !tickets.is_empty() {
            let open = self.store.open_batches(self.template).await?;
            self.remote_ids.extend(open.iter().filter_map(|batch| batch.remote_id.clone()));
            for batch in open {
                self.collect(&batch).await?;
            }
            self.round(tickets).await?;
        }
        Ok(())
    }

    /// Finishes the documents that need no more calls, and submits the calls of the others.
    async fn round(&mut self, tickets: &mut Vec<Ticket>) -> Result<()> {
        let affordable = self.client.affordable_calls();
        let mut asked = HashSet::new();
        let mut submitted = Ok(());
        for ticket in std::mem::take(tickets) {
            let room = *affordable.as_ref().unwrap_or(&0) > asked.len() as u64 && submitted.is_ok();
            match self.advance(&ticket, room.then_some(&mut asked)).await {
                Some(outcome) => self.run.emit(outcome),
                None => tickets.push(ticket),
            }
            if self.draft.body.len() >= MAX_BYTES {
                submitted = self.submit().await;
            }
        }
        submitted?;
        if !tickets.is_empty() {
            affordable?;
        }
        self.submit().await
    }

    /// Adds the document's calls to the draft, if there is room in this round, or gives its outcome.
    async fn advance(&mut self, ticket: &Ticket, asked: Option<&mut HashSet<String>>) -> Option<Outcome> {
        let mut work = match self.run.fetch(ticket).await {
            Ok(document) => Work::new(self.run.extractor, document),
            Err(outcome) => return Some(*outcome),
        };
        let calls = loop {
            let calls = match work.next().await {
                Next::Done(outcome) => return Some(*outcome),
                Next::Calls(calls) => calls,
            };
            // What the API is known to refuse is not worth a round.
            let is_over_ceiling = |key| self.client.max_tokens_for(&work.request(key)).is_none();
            let foregone = calls.iter().find_map(|key| {
                let reply = work.foregone_reply(key).or_else(|| is_over_ceiling(key).then(Reply::over_ceiling))?;
                Some(Call { key: key.clone(), reply })
            });
            match foregone {
                Some(call) => work.take(call),
                None => break calls,
            }
        };
        let mut failures = calls.iter().filter_map(|key| self.unanswered.get(&custom_id(key)));
        if let Some((_, cause)) = failures.find(|(times, _)| *times >= UNANSWERED_LIMIT) {
            return Some(work.fail(reason::CALL_FAILED, cause.clone()).await);
        }
        let asked = asked?;
        // Files with the same content share their calls.
        for mut key in calls.into_iter().filter(|key| asked.insert(custom_id(key))) {
            key.ask.with_original &= !self.text_only.contains(&key.job);
            let Draft { calls, body } = &mut self.draft;
            // Growing by steps would leave the allocator holding every smaller buffer too.
            body.reserve((MAX_BYTES + MAX_BYTES / 8).saturating_sub(body.len()));
            let opening = if calls.is_empty() { r#"{"requests":["# } else { "," };
            body.extend(format!(r#"{opening}{{"custom_id":"{}","params":"#, custom_id(&key)).bytes());
            let mut request = work.request(&key);
            request.max_tokens = self.client.max_tokens_for(&request).unwrap_or(request.max_tokens);
            serde_json::to_writer(&mut *body, &request).expect("a request is JSON");
            body.push(b'}');
            calls.push(BatchedCall { custom_id: custom_id(&key), document_id: ticket.id.clone(), key });
        }
        None
    }

    async fn submit(&mut self) -> Result<()> {
        let Draft { calls, mut body } = std::mem::take(&mut self.draft);
        if calls.is_empty() {
            return Ok(());
        }
        body.extend(b"]}");
        let (body, mut tries) = (bytes::Bytes::from(body), 0);
        let batch = self.store.open_batch(self.template, &calls).await?;
        let remote_id = loop {
            match self.client.submit_batch(body.clone(), &mut tries).await {
                Ok(Some(remote)) => break remote.id,
                Ok(None) => {}
                Err(error) => {
                    // Only a refusal of the very first try proves that there is no such batch.
                    if tries == 0 {
                        self.store.close_batch(&batch.id).await?;
                    }
                    return Err(error.into());
                }
            }
            if let Some(remote_id) = self.find(&batch).await? {
                break remote_id;
            }
        };
        tracing::info!(batch = remote_id, requests = batch.size, "submitted");
        self.store.name_batch(&batch.id, &remote_id).await?;
        self.remote_ids.insert(remote_id);
        Ok(())
    }

    /// Looks for a batch whose submission was never confirmed. Results are matched by `custom_id`, so
    /// taking another's batch for it can cost time but never gives a wrong reply.
    async fn find(&self, batch: &OpenBatch) -> Result<Option<String>, claude::Error> {
        let since = batch.created_at - CLOCK_SKEW_MS;
        let found = self.client.recent_batches().await?.into_iter().find(|remote| {
            remote.size() == batch.size
                && remote.created_at.is_some_and(|time| time.timestamp_millis() >= since)
                && !self.remote_ids.contains(&remote.id)
        });
        Ok(found.map(|remote| remote.id))
    }

    /// Waits for the batch to end, and stores its replies.
    async fn collect(&mut self, batch: &OpenBatch) -> Result<()> {
        let remote_id = match &batch.remote_id {
            Some(remote_id) => Some(remote_id.clone()),
            None => self.find(batch).await?,
        };
        if let Some(remote_id) = remote_id {
            self.store.name_batch(&batch.id, &remote_id).await?;
            let mut pause = RECHECK;
            while self.client.batch(&remote_id).await?.is_some_and(|remote| !remote.has_ended()) {
                self.client.sleep(pause).await?;
                pause = LONGEST_POLL.min(pause.mul_f32(1.3));
            }
            self.store_results(batch, &remote_id).await?;
            self.remote_ids.insert(remote_id);
        }
        Ok(self.store.close_batch(&batch.id).await?)
    }

    async fn store_results(&mut self, batch: &OpenBatch, remote_id: &str) -> Result<()> {
        let mut expected = self.store.batched_calls(&batch.id).await?;
        let mut results = self.client.batch_results(remote_id);
        let (extractor, mut saves) = (self.run.extractor, Vec::new());
        // As they were when the batch was sent, whatever its own results teach.
        let mut ceilings = HashMap::new();
        while let Some((custom_id, result)) = results.next().await? {
            let Some(key) = expected.remove(&custom_id) else { continue };
            match result {
                BatchResult::Failed(_) if key.ask.with_original => drop(self.text_only.insert(key.job)),
                BatchResult::Reply(reply) => match extractor.admit(Call { key, reply }) {
                    Ok(call) => saves.push(self.store.save(Change { calls: vec![call], ..Change::default() })),
                    Err(error) => self.went_unanswered(custom_id, UNANSWERED_LIMIT, error.to_string()),
                },
                BatchResult::OverCeiling { stated, cause } => {
                    let model = key.ask.model.as_ref().unwrap_or(&extractor.settings.model);
                    let ceiling = *ceilings.entry(model.clone()).or_insert_with(|| self.client.ceiling(model));
                    if let Err(error) = self.client.lower_ceiling(model, key.ask.max_tokens.min(ceiling), stated, cause)
                    {
                        self.went_unanswered(custom_id, UNANSWERED_LIMIT, error.to_string());
                    }
                }
                BatchResult::Unanswered(cause) => self.went_unanswered(custom_id, 1, cause),
                BatchResult::Failed(error) => self.went_unanswered(custom_id, UNANSWERED_LIMIT, error.to_string()),
            }
            if saves.len() == 100 {
                try_join_all(saves.drain(..)).await?;
            }
        }
        try_join_all(saves).await?;
        expected
            .into_keys()
            .for_each(|lost| self.went_unanswered(lost, 1, "its batch has no result for it".to_owned()));
        Ok(())
    }

    fn went_unanswered(&mut self, custom_id: String, weight: u32, cause: String) {
        let entry = self.unanswered.entry(custom_id).or_default();
        *entry = (entry.0 + weight, cause);
    }
}

fn custom_id(key: &CallKey) -> String {
    format!("{}-{}-{}", key.job, key.attempt, key.part)
}
