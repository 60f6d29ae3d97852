//! The boundary between the client and those who serve models.
//!
//! Requests and replies have the shape of Claude's Messages API on this side of it. A provider writes a request in
//! its own protocol, with its own credential, and reads its stream and its refusals back.

mod anthropic;
mod bedrock;
mod callers;
mod openai;
mod vertex;

use bytes::Bytes;
use futures::{future::BoxFuture, stream::BoxStream};
use reqwest::{
    Url,
    header::{CONTENT_TYPE, HeaderMap, HeaderValue},
};
use serde_json::Value;

pub(super) use anthropic::Anthropic;

use super::{
    Config, DEFAULT_MODEL, Error, Reply, Request,
    error::{Fault, Refusal},
    events, stream,
};

/// Who serves a model. A model's name says so, as in `openai:llama3`; one that names nobody is Anthropic's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Provider {
    /// Claude, at Anthropic
    #[default]
    Anthropic,
    /// Claude, on Amazon Bedrock
    Bedrock,
    /// Claude, on Google's Vertex AI
    Vertex,
    /// Any server of OpenAI's chat protocol, local ones too
    Openai,
}

impl Provider {
    pub const ALL: [Self; 4] = [Self::Anthropic, Self::Bedrock, Self::Vertex, Self::Openai];

    pub fn name(self) -> &'static str {
        ["anthropic", "bedrock", "vertex", "openai"][self as usize]
    }

    /// A model's provider, and its name there.
    pub fn of(model: &str) -> (Self, &str) {
        Self::default().unless_named_in(model)
    }

    fn unless_named_in(self, model: &str) -> (Self, &str) {
        let named = |provider: Self| Some((provider, model.strip_prefix(provider.name())?.strip_prefix(':')?));
        Self::ALL.into_iter().find_map(named).unwrap_or((self, model))
    }

    /// The full name of one of this provider's models. A name that has a provider already keeps it.
    pub fn model(self, name: &str) -> String {
        match self.unless_named_in(name) {
            (Self::Anthropic, name) => name.to_owned(),
            (provider, name) => format!("{}:{name}", provider.name()),
        }
    }

    /// By its full name. None where each server has models of its own.
    pub fn default_model(self) -> Option<String> {
        match self {
            Self::Anthropic | Self::Vertex => Some(self.model(DEFAULT_MODEL)),
            // An inference profile could take documents out of the region.
            Self::Bedrock => Some(self.model(&format!("anthropic.{DEFAULT_MODEL}"))),
            Self::Openai => None,
        }
    }

    /// The error says what is not set.
    pub(super) fn endpoint(self, config: &Config) -> Result<Box<dyn Endpoint>, String> {
        Ok(match self {
            Self::Anthropic => Box::new(Anthropic::new(config)?),
            Self::Bedrock => Box::new(bedrock::Bedrock::new(config)?),
            Self::Vertex => Box::new(vertex::Vertex::new(config)?),
            Self::Openai => Box::new(openai::OpenAi::new(config)?),
        })
    }
}

pub(super) type Chunks<'a> = BoxStream<'a, reqwest::Result<Bytes>>;

/// One try at a request.
#[derive(Clone, Copy)]
pub(super) struct Try<'a> {
    pub request: &'a Request<'a>,
    /// As its provider names it.
    pub model: &'a str,
    pub max_tokens: u32,
    /// False once a server has found no room for `max_tokens` beside the document.
    pub names_limit: bool,
}

pub(super) trait Endpoint: Send + Sync {
    fn base(&self) -> &Url;

    /// What to check when the credential, or the address, is wrong.
    fn variables(&self) -> (&'static str, &'static str);

    fn write(&self, call: Try<'_>) -> http::Request<Bytes>;

    /// For credentials that are fetched, and renewed.
    fn sign<'a>(&'a self, _request: &'a mut http::request::Parts) -> BoxFuture<'a, Result<(), Fault>> {
        Box::pin(async { Ok(()) })
    }

    /// Reads into `reply`, which keeps the usage so far even when the stream breaks.
    fn read<'a>(&'a self, _call: Try<'a>, body: Chunks<'a>, reply: &'a mut Reply) -> BoxFuture<'a, Result<(), Fault>> {
        Box::pin(stream::read(events::server_sent(body), reply))
    }

    fn fault(&self, status: u16, headers: &HeaderMap, body: &Value) -> Fault {
        Refusal::new(status, headers, body).fault(self.variables())
    }
}

fn base_url(url: &str, variable: &str) -> Result<Url, String> {
    let base = Url::parse(url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    base.ok_or_else(|| format!("{variable} must be a URL that starts with https:// or http://"))
}

/// A region goes into the name of the host that gets the credential.
fn region<'a>(config: &'a Config, variables: &[&str]) -> Result<&'a str, String> {
    let region = variables.iter().find_map(|name| config.variable(name));
    let is_name = |region: &&str| region.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    region.filter(is_name).ok_or_else(|| format!("no region: set {} to its name", variables[0]))
}

fn secret(text: &str) -> Option<HeaderValue> {
    let mut value = HeaderValue::try_from(text).ok()?;
    value.set_sensitive(true);
    Some(value)
}

fn bearer(key: &str, variable: &str) -> Result<HeaderValue, String> {
    secret(&format!("Bearer {key}")).ok_or_else(|| format!("{variable} holds a character that no key has"))
}

fn post(base: &Url, path: &[&str], headers: &HeaderMap, body: Vec<u8>) -> http::Request<Bytes> {
    let mut url = base.clone();
    url.path_segments_mut().expect("it is an HTTP address").pop_if_empty().extend(path);
    let request = http::Request::post(url.as_str()).header(CONTENT_TYPE, "application/json");
    let mut request = request.body(body.into()).expect("a URL is a URI");
    request.headers_mut().extend(headers.clone());
    request
}

/// For clouds that take the model in the address, and the API's version in the body.
fn cloud_body(call: Try<'_>, version: &str, is_stream_named: bool) -> Vec<u8> {
    let mut body = call.request.parameters(call.max_tokens);
    body.retain(|key, _| key != "model" && (is_stream_named || key != "stream"));
    body.insert("anthropic_version".to_owned(), version.into());
    serde_json::to_vec(&body).expect("a request is JSON")
}

/// Where the clouds' own rules look for a credential: the environment, files, helper programs and the machine's role.
fn credential_context(config: &Config) -> reqsign::Context {
    super::connection::install_crypto();
    let environment = reqsign::StaticEnv { home_dir: dirs::home_dir(), envs: config.environment.clone() };
    reqsign::default_context().with_env(environment)
}

fn unsigned(error: &reqsign::Error, advice: &str) -> Fault {
    if error.is_retryable() {
        Fault::transient(format!("no credential could be fetched: {error}"))
    } else {
        Fault::Final(Error::Stopped(format!("no usable credential: {advice} ({error})")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_its_own_provider_and_its_other_colons() {
        assert_eq!(Provider::Openai.model("llama3:8b"), "openai:llama3:8b");
        assert_eq!(Provider::Openai.model("anthropic:claude-opus-5-6"), "claude-opus-5-6");
        assert_eq!(Provider::of("bedrock:anthropic.claude-v1:0"), (Provider::Bedrock, "anthropic.claude-v1:0"));
        assert_eq!(Provider::of("openai/gpt"), (Provider::Anthropic, "openai/gpt"));
    }
}
