//! The loop around a caller's own call of a model, in place of the client's.

use std::sync::Arc;

use anyhow::Result;
use futures::future::BoxFuture;
use serde::Serialize;
use serde_json::Value;

use super::{Extractor, SendOriginal, Settings, work::Work};
use crate::{
    Validator,
    claude::{self, Client, Config, Mode, Reply},
    store::CallKey,
};

/// It gives the record as JSON text, or as JSON a whole response of Anthropic's or OpenAI's API.
pub type Ask = dyn Fn(Asked) -> BoxFuture<'static, Result<String, claude::Error>> + Send + Sync;

/// One request, which stands alone.
#[derive(Debug, Clone, Serialize)]
pub struct Asked {
    /// The document.
    pub text: String,
    /// For a correction, what was wrong.
    pub feedback: Option<String>,
    /// And the record that it was wrong with, as JSON text.
    pub failed: Option<String>,
    /// For a blind reading.
    pub question: Option<String>,
    /// The whole request, as parameters of the Messages API.
    pub anthropic: Value,
    /// The same for a chat completion.
    pub openai: Value,
}

impl Extractor {
    /// `ask` is shown no pictures, so a scan must come with its text. `settings.model` only names it in the store.
    pub fn asking(validator: Validator, ask: Arc<Ask>, settings: Settings) -> Result<Self> {
        let settings = Settings { fresh: true, mode: Mode::Json, send_original: SendOriginal::Never, ..settings };
        Self::build(validator, Client::new(Config::new("", None)), Some(ask), settings)
    }
}

impl Work<'_> {
    pub async fn send(&self, key: &CallKey) -> Result<Reply, claude::Error> {
        let request = self.request(key);
        let Some(ask) = &self.extractor.ask else { return self.extractor.client.send(&request).await };
        if self.document.source.needs_transcription() {
            return Err(claude::Error::Failed(
                "it is a scan, and `ask` is shown no pictures: give its OCR text".to_owned(),
            ));
        }
        let [anthropic, openai] = request.for_callers();
        let failed = key.ask.answers.map(|attempt| &self.records[attempt]).filter(|record| !record.is_null());
        let (feedback, question) = (key.ask.feedback.clone(), key.ask.question.clone());
        let asked = Asked {
            text: self.document.text(),
            failed: failed.map(Value::to_string),
            feedback,
            question,
            anthropic,
            openai,
        };
        Ok(Reply::from_callers(&ask(asked).await?))
    }
}
