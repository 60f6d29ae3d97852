//! Anthropic's own API.

use bytes::Bytes;
use reqwest::{
    Method, Url,
    header::{AUTHORIZATION, HeaderMap, HeaderName, HeaderValue},
};

use super::{Endpoint, Try, base_url, bearer, post, secret};
use crate::claude::{Config, error::ANTHROPIC_VARIABLES};

pub const API_VERSION: &str = "2026-10-21";

pub struct Anthropic {
    base: Url,
    headers: HeaderMap,
}

impl Anthropic {
    pub fn new(config: &Config) -> Result<Self, String> {
        let mut headers = HeaderMap::new();
        headers.insert("anthropic-version", HeaderValue::from_static(API_VERSION));
        if let Some(key) = &config.api_key {
            headers.insert(AUTHORIZATION, bearer(key, "ANTHROPIC_API_KEY")?);
        }
        for (number, line) in (1..).zip(config.header_lines()) {
            let header = line.and_then(|(name, value)| HeaderName::try_from(name).ok().zip(secret(value)));
            let malformed = || format!("ANTHROPIC_CUSTOM_HEADERS: line {number} is not of the form `Name: value`");
            let (name, value) = header.ok_or_else(malformed)?;
            headers.insert(name, value);
        }
        if !headers.contains_key(AUTHORIZATION) && !headers.contains_key("x-api-key") {
            return Err("no API key: set ANTHROPIC_API_KEY".to_owned());
        }
        Ok(Self { base: base_url(&config.base_url, "ANTHROPIC_BASE_URL")?, headers })
    }

    /// `path` follows `/v1/`; no address that the API names is ever sent the key.
    pub fn request(&self, method: Method, path: &str, body: Option<Bytes>) -> http::Request<Bytes> {
        let mut base = self.base.clone();
        base.set_query(path.split_once('?').map(|(_, query)| query));
        let path = Vec::from_iter(["v1"].into_iter().chain(path.split('?').take(1).flat_map(|path| path.split('/'))));
        let mut request = post(&base, &path, &self.headers, Vec::new()).map(|_| body.unwrap_or_default());
        *request.method_mut() = method;
        request
    }
}

impl Endpoint for Anthropic {
    fn base(&self) -> &Url {
        &self.base
    }

    fn variables(&self) -> (&'static str, &'static str) {
        ANTHROPIC_VARIABLES
    }

    fn write(&self, Try { request, model, max_tokens, .. }: Try<'_>) -> http::Request<Bytes> {
        let body = if model == request.model() {
            request.streamed_body(max_tokens)
        } else {
            request.clone().with_model(model).streamed_body(max_tokens)
        };
        post(&self.base, &["v1", "messages"], &self.headers, body)
    }
}
