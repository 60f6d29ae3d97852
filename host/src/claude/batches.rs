//! The Message Batches API: submit, find again, poll, and read results.

use chrono::{DateTime, Utc};
use futures::{StreamExt, stream::BoxStream};
use reqwest::Method;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Client, Error, Reply, connection::whole_body, error::Fault, lines::lines};

/// A batch as the API describes it.
#[derive(Debug, Clone, Deserialize)]
pub struct Batch {
    pub id: String,
    pub created_at: Option<DateTime<Utc>>,
    processing_status: String,
    #[serde(default)]
    request_counts: std::collections::BTreeMap<String, usize>,
}

impl Batch {
    pub fn has_ended(&self) -> bool {
        self.processing_status == "ended"
    }

    pub fn size(&self) -> usize {
        self.request_counts.values().sum()
    }
}

/// How one request of a batch ended.
#[derive(Debug)]
pub enum BatchResult {
    Reply(Reply),
    /// It expired, was cancelled or met a passing fault. It cost nothing, and may be sent again.
    Unanswered(String),
    /// Its `max_tokens` was more than the model can write, which the API may have `stated`.
    OverCeiling {
        stated: Option<u32>,
        cause: String,
    },
    Failed(Error),
}

/// The results of a batch, read one at a time.
pub struct Results<'a> {
    client: &'a Client,
    path: String,
    lines: Option<BoxStream<'static, Result<String, Fault>>>,
    /// A download that breaks starts over, and its results come in any order.
    seen: std::collections::HashSet<String>,
}

impl Client {
    /// How many more requests the token budget allows.
    pub fn affordable_calls(&self) -> Result<u64, Error> {
        self.pace().affordable_calls()
    }

    /// Submits `{"requests": [...]}` once. `None` means that it failed in transport, and the wait before the
    /// next try is over. The batch may exist all the same, so look for it before submitting again.
    pub async fn submit_batch(&self, body: bytes::Bytes, tries: &mut u32) -> Result<Option<Batch>, Error> {
        self.pace().unpaused().await?;
        match self.json(Method::POST, "messages/batches", Some(body)).await {
            Ok(batch) => Ok(Some(batch)),
            Err(fault) => self.recover(fault, tries).await.map(|()| None),
        }
    }

    /// The newest batches of the workspace.
    pub async fn recent_batches(&self) -> Result<Vec<Batch>, Error> {
        #[derive(Deserialize)]
        struct Page {
            data: Vec<Batch>,
        }
        Ok(self.get::<Page>("messages/batches?limit=1000").await?.map(|page| page.data).unwrap_or_default())
    }

    /// `None` if the API no longer knows it.
    pub async fn batch(&self, id: &str) -> Result<Option<Batch>, Error> {
        self.get(&format!("messages/batches/{id}")).await
    }

    pub fn batch_results(&self, id: &str) -> Results<'_> {
        let path = format!("messages/batches/{id}/results");
        Results { client: self, path, lines: None, seen: Default::default() }
    }

    async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<Option<T>, Error> {
        let mut tries = 0;
        loop {
            self.pace().unpaused().await?;
            match self.json(Method::GET, path, None).await {
                Ok(value) => return Ok(Some(value)),
                Err(Fault::NotFound(_)) => return Ok(None),
                Err(fault) => self.recover(fault, &mut tries).await?,
            }
        }
    }

    async fn json<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        body: Option<bytes::Bytes>,
    ) -> Result<T, Fault> {
        let body = whole_body(&mut self.http(method, path, body).await?).await?;
        let value = serde_json::from_slice(&body).map_err(|_| Fault::transient("the answer is malformed"))?;
        self.pace().succeeded();
        Ok(value)
    }
}

impl Results<'_> {
    /// The next `custom_id` with its result. Results that the API has deleted are simply absent.
    pub async fn next(&mut self) -> Result<Option<(String, BatchResult)>, Error> {
        let mut tries = 0;
        loop {
            match self.line().await {
                Ok(Some(line)) if !self.seen.insert(line.custom_id.clone()) => {}
                Ok(Some(line)) => return Ok(Some((line.custom_id, self.result(line.result)))),
                Ok(None) | Err(Fault::NotFound(_)) => return Ok(None),
                Err(fault) => {
                    self.lines = None;
                    self.client.recover(fault, &mut tries).await?;
                }
            }
        }
    }

    async fn line(&mut self) -> Result<Option<Line>, Fault> {
        let download = match &mut self.lines {
            Some(download) => download,
            none => none.insert(lines(self.client.http(Method::GET, &self.path, None).await?.bytes_stream()).boxed()),
        };
        while let Some(line) = download.next().await.transpose()? {
            if !line.is_empty() {
                return serde_json::from_str(&line).map_err(|_| Fault::transient("the batch's results are malformed"));
            }
        }
        Ok(None)
    }

    fn result(&self, result: Outcome) -> BatchResult {
        match (result.message, result.error.as_ref().map(Fault::from_body)) {
            (Some(reply), _) => {
                self.client.pace().spend(reply.usage);
                BatchResult::Reply(reply)
            }
            (_, Some(Fault::TooLong | Fault::NoRoom)) => BatchResult::Reply(Reply::too_long()),
            (_, Some(Fault::OverCeiling { stated, cause })) => BatchResult::OverCeiling { stated, cause },
            (_, Some(Fault::GrammarTooLarge(cause))) => {
                BatchResult::Reply(Reply::grammar_too_large(self.client.without_secrets(cause)))
            }
            (_, Some(Fault::JobRefused(cause) | Fault::NotFound(cause))) => {
                BatchResult::Failed(self.client.refuse_job(cause))
            }
            (_, Some(Fault::Final(error))) => BatchResult::Failed(self.client.report(error)),
            (_, Some(Fault::Transient { cause, .. })) => BatchResult::Unanswered(cause),
            (None, None) => BatchResult::Unanswered(format!("the request was {}", result.r#type)),
        }
    }
}

#[derive(Deserialize)]
struct Line {
    custom_id: String,
    result: Outcome,
}

#[derive(Deserialize)]
struct Outcome {
    r#type: String,
    message: Option<Reply>,
    error: Option<Value>,
}
