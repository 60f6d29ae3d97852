//! OpenAI's chat protocol, as OpenAI, llama.cpp, vLLM, Ollama and gateways speak it.

mod reply;
mod request;
mod schema;

use bytes::Bytes;
use futures::{StreamExt, TryStreamExt, future::BoxFuture, stream};
use reqwest::{
    Url,
    header::{AUTHORIZATION, HeaderMap},
};
use serde_json::Value;

use super::{Chunks, Endpoint, Try, base_url, bearer, post, secret};
use crate::claude::{
    Config, Reply,
    error::{Fault, Refusal},
    events,
};

pub(super) use reply::of_completion;
pub(super) use request::body;

const VARIABLES: (&str, &str) = ("OPENAI_API_KEY", "OPENAI_BASE_URL");

pub struct OpenAi {
    base: Url,
    headers: HeaderMap,
}

impl OpenAi {
    pub fn new(config: &Config) -> Result<Self, String> {
        let (key, base) = (config.variable("OPENAI_API_KEY"), config.variable("OPENAI_BASE_URL"));
        if key.is_none() && base.is_none() {
            return Err("no API key: set OPENAI_API_KEY, or OPENAI_BASE_URL for a server that needs none".to_owned());
        }
        let key = key.map(|key| bearer(key, "OPENAI_API_KEY")).transpose()?;
        let mut headers = HeaderMap::from_iter(key.map(|key| (AUTHORIZATION, key)));
        for (header, variable) in [("openai-organization", "OPENAI_ORG_ID"), ("openai-project", "OPENAI_PROJECT_ID")] {
            config.variable(variable).and_then(secret).map(|value| headers.insert(header, value));
        }
        Ok(Self { base: base_url(base.unwrap_or("https://api.openai.com/v1"), "OPENAI_BASE_URL")?, headers })
    }
}

impl Endpoint for OpenAi {
    fn base(&self) -> &Url {
        &self.base
    }

    fn variables(&self) -> (&'static str, &'static str) {
        VARIABLES
    }

    fn write(&self, call: Try<'_>) -> http::Request<Bytes> {
        post(&self.base, &["chat", "completions"], &self.headers, body(call).to_string().into_bytes())
    }

    fn read<'a>(&'a self, call: Try<'a>, body: Chunks<'a>, reply: &'a mut Reply) -> BoxFuture<'a, Result<(), Fault>> {
        Box::pin(async move { reply::read(events::server_sent(as_events(body).await), call.max_tokens, reply).await })
    }

    fn fault(&self, status: u16, headers: &HeaderMap, body: &Value) -> Fault {
        fault(Refusal::new(status, headers, body))
    }
}

/// Some servers pass over `stream`, and answer with the whole completion. It becomes a stream of one event.
async fn as_events(body: Chunks<'_>) -> Chunks<'_> {
    let mut body = body.fuse();
    let first = body.next().await;
    let is_whole = matches!(&first, Some(Ok(bytes)) if bytes.trim_ascii_start().starts_with(b"{"));
    let body = stream::iter(first).chain(body);
    if !is_whole {
        return body.boxed();
    }
    let in_one_line = body.map_ok(|bytes| bytes.into_iter().filter(|byte| !b"\r\n".contains(byte)).collect());
    let [start, end] = ["data:", "\n\n"].map(|text| stream::iter([Ok(Bytes::from(text))]));
    start.chain(in_one_line).chain(end).boxed()
}

fn fault(refusal: Refusal<'_>) -> Fault {
    let is_past_context = refusal.code == "context_length_exceeded"
        || refusal.kind == Some("exceed_context_size_error")
        || refusal.mentions(&["context length", "context size", "max_model_len"]);
    match () {
        () if refusal.code == "insufficient_quota" => Refusal { status: 402, ..refusal }.fault(VARIABLES),
        () if is_past_context && refusal.mentions(&["completion", "max_tokens", "output tokens"]) => Fault::NoRoom,
        () if is_past_context => Fault::TooLong,
        // So llama.cpp turns down a picture or a PDF.
        () if refusal.status == 500 && refusal.message.contains("not supported") => Fault::failed(refusal.cause()),
        () => refusal.fault(VARIABLES),
    }
}
