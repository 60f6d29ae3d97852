//! Where the API is, what every request tells it, and how patient to be with it.

use std::time::Duration;

use reqwest::{
    Url,
    header::{AUTHORIZATION, HeaderMap, HeaderName, HeaderValue},
};

use super::Recording;

const API_VERSION: &str = "2026-10-21";
/// A shorter value of a header is no secret, and could be a part of any word.
const SHORTEST_SECRET: usize = 8;

/// It has no `Debug`, because it holds the key.
#[derive(Clone)]
pub struct Config {
    pub base_url: String,
    /// Needed only once a call has to be made.
    pub api_key: Option<String>,
    /// One `Name: value` on each line. They go with every request, in place of any of the same name.
    pub custom_headers: String,
    /// How often a request that failed in transport is sent again.
    pub transport_retries: u32,
    /// The first wait after such a failure. It doubles each time, up to 8 seconds.
    pub backoff: Duration,
    /// How long the API may stay silent.
    pub timeout: Duration,
    /// It is told, every few minutes at most, why calls have been held up for a while.
    pub on_delay: Option<fn(&str)>,
    /// The tokens of all kinds that this client may spend.
    pub token_budget: Option<u64>,
    pub recording: Option<Recording>,
}

impl Config {
    pub fn new(base_url: impl Into<String>, api_key: Option<String>) -> Self {
        Self {
            base_url: base_url.into(),
            api_key,
            custom_headers: String::new(),
            transport_retries: 8,
            backoff: Duration::from_millis(500),
            timeout: Duration::from_secs(300),
            on_delay: None,
            token_budget: None,
            recording: None,
        }
    }

    /// Reads `ANTHROPIC_BASE_URL`, `ANTHROPIC_CUSTOM_HEADERS`, and `ANTHROPIC_API_KEY` or else `ANTHROPIC_AUTH_TOKEN`.
    pub fn from_env() -> Self {
        let read = |name| std::env::var(name).ok().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
        let base_url = read("ANTHROPIC_BASE_URL").unwrap_or_else(|| "https://api.anthropic.com".to_owned());
        Self {
            custom_headers: read("ANTHROPIC_CUSTOM_HEADERS").unwrap_or_default(),
            ..Self::new(base_url, read("ANTHROPIC_API_KEY").or_else(|| read("ANTHROPIC_AUTH_TOKEN")))
        }
    }

    /// Whether it has a credential, or a recording to answer from.
    pub fn can_call(&self) -> bool {
        self.has_credential() || matches!(self.recording, Some(Recording::Replay(_)))
    }

    fn has_credential(&self) -> bool {
        let is_credential =
            |name: &str| ["authorization", "x-api-key"].iter().any(|key| name.eq_ignore_ascii_case(key));
        self.api_key.is_some() || self.header_lines().flatten().any(|(name, _)| is_credential(name))
    }

    /// None for a line that has no colon.
    fn header_lines(&self) -> impl Iterator<Item = Option<(&str, &str)>> {
        let lines = self.custom_headers.lines().filter(|line| !line.trim().is_empty());
        lines.map(|line| line.split_once(':').map(|(name, value)| (name.trim(), value.trim())))
    }

    /// A proxy's message may quote the key, or a header that holds one.
    pub(super) fn without_secrets(&self, text: String) -> String {
        let words = self.header_lines().flatten().flat_map(|(_, value)| value.split(' '));
        let secrets = self.api_key.as_deref().into_iter().chain(words.filter(|word| word.len() >= SHORTEST_SECRET));
        secrets.fold(text, |text, secret| text.replace(secret, "[key]"))
    }

    fn headers(&self) -> Result<HeaderMap, String> {
        let secret = |text: &str| {
            let mut value = HeaderValue::try_from(text).ok()?;
            value.set_sensitive(true);
            Some(value)
        };
        if !self.has_credential() {
            return Err("no API key: set ANTHROPIC_API_KEY".to_owned());
        }
        let mut headers = HeaderMap::new();
        headers.insert("anthropic-version", HeaderValue::from_static(API_VERSION));
        if let Some(key) = &self.api_key {
            let bearer = secret(&format!("Bearer {key}"));
            headers.insert(AUTHORIZATION, bearer.ok_or("ANTHROPIC_API_KEY holds a character that no key has")?);
        }
        for (number, line) in (1..).zip(self.header_lines()) {
            let header = line.and_then(|(name, value)| HeaderName::try_from(name).ok().zip(secret(value)));
            let malformed = || format!("ANTHROPIC_CUSTOM_HEADERS: line {number} is not of the form `Name: value`");
            let (name, value) = header.ok_or_else(malformed)?;
            headers.insert(name, value);
        }
        Ok(headers)
    }

    pub(super) fn connect(&self) -> Result<(reqwest::Client, Url), String> {
        let headers = self.headers()?;
        let base = Url::parse(&self.base_url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let base = base.ok_or("ANTHROPIC_BASE_URL must be a URL that starts with https:// or http://")?;

        // It fails only when the program around the library has chosen a provider already.
        #[expect(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but it is what sqlx uses and builds anywhere"
        )]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut builder = reqwest::Client::builder()
            .user_agent(concat!("reread/", env!("CARGO_PKG_VERSION")))
            .default_headers(headers)
            .redirect(reqwest::redirect::Policy::none())
            .connect_timeout(Duration::from_secs(10))
            .read_timeout(self.timeout);
        if base.scheme() == "http" {
            // Loading the system's certificates takes longer than a local call.
            builder = builder.tls_certs_only([]);
        }
        let http = builder.build().map_err(|error| format!("cannot set up HTTPS: {:#}", anyhow::Error::from(error)))?;
        Ok((http, base))
    }
}
