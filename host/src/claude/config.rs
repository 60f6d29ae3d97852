//! Where the providers are, their credentials, and how patient to be with them.

use std::{collections::HashMap, ffi::OsString, time::Duration};

use super::{Provider, Recording};

const SECRET_VARIABLES: [&str; 4] =
    ["OPENAI_API_KEY", "AWS_BEARER_TOKEN_BEDROCK", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"];
/// A shorter value of a header is no secret, and could be a part of any word.
const SHORTEST_SECRET: usize = 8;

/// It has no `Debug`, because it holds the key.
#[derive(Clone)]
pub struct Config {
    /// Like the next two, it is for Anthropic alone.
    pub base_url: String,
    /// Needed only once a call has to be made.
    pub api_key: Option<String>,
    /// One `Name: value` on each line. They go with every request, in place of any of the same name.
    pub custom_headers: String,
    /// The variables from which the other providers take their addresses and credentials.
    pub environment: HashMap<String, String>,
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
            environment: HashMap::new(),
            transport_retries: 8,
            backoff: Duration::from_millis(500),
            timeout: Duration::from_secs(300),
            on_delay: None,
            token_budget: None,
            recording: None,
        }
    }

    /// Reads `ANTHROPIC_BASE_URL`, `ANTHROPIC_CUSTOM_HEADERS`, `ANTHROPIC_API_KEY` or else `ANTHROPIC_AUTH_TOKEN`, and
    /// the variables of the other providers.
    pub fn from_env() -> Self {
        let text = |(name, value): (OsString, OsString)| name.into_string().ok().zip(value.into_string().ok());
        Self::from_variables(std::env::vars_os().filter_map(text).collect())
    }

    /// As [`Self::from_env`], in this environment.
    pub fn from_variables(environment: HashMap<String, String>) -> Self {
        let config = Self { environment, ..Self::new("", None) };
        let read = |name| config.variable(name).map(str::to_owned);
        Self {
            base_url: read("ANTHROPIC_BASE_URL").unwrap_or_else(|| "https://api.anthropic.com".to_owned()),
            api_key: read("ANTHROPIC_API_KEY").or_else(|| read("ANTHROPIC_AUTH_TOKEN")),
            custom_headers: read("ANTHROPIC_CUSTOM_HEADERS").unwrap_or_default(),
            ..config
        }
    }

    /// Why this model cannot be called, as far as that shows before a call. A recording needs nothing.
    pub fn lack(&self, model: &str) -> Option<String> {
        let is_replayed = matches!(self.recording, Some(Recording::Replay(_)));
        Provider::of(model).0.endpoint(self).err().filter(|_| !is_replayed)
    }

    pub(super) fn variable(&self, name: &str) -> Option<&str> {
        self.environment.get(name).map(|text| text.trim()).filter(|text| !text.is_empty())
    }

    /// None for a line that has no colon.
    pub(super) fn header_lines(&self) -> impl Iterator<Item = Option<(&str, &str)>> {
        let lines = self.custom_headers.lines().filter(|line| !line.trim().is_empty());
        lines.map(|line| line.split_once(':').map(|(name, value)| (name.trim(), value.trim())))
    }

    /// A proxy's message may quote the key, or a header that holds one.
    pub(super) fn without_secrets(&self, text: String) -> String {
        let words = self.header_lines().flatten().flat_map(|(_, value)| value.split(' '));
        let words = words.chain(SECRET_VARIABLES.iter().filter_map(|name| self.variable(name)));
        let secrets = self.api_key.as_deref().into_iter().chain(words.filter(|word| word.len() >= SHORTEST_SECRET));
        secrets.fold(text, |text, secret| text.replace(secret, "[key]"))
    }
}
