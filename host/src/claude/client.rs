//! Sends requests, and sends them again when transport fails.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use reqwest::{
    Method, Response, Url,
    header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue},
};

use super::{
    Error, Recording, Reply, Request, Usage,
    error::Fault,
    lines::{MAX_REPLY_BYTES, lines, too_large},
    pace::Pace,
    recording, stream,
};

const API_VERSION: &str = "2026-10-21";

/// Where the API is and how patient to be with it. It has no `Debug`, because it holds the key.
#[derive(Clone)]
pub struct Config {
    pub base_url: String,
    /// Needed only once a call has to be made.
    pub api_key: Option<String>,
    /// How often a request that failed in transport is sent again.
    pub transport_retries: u32,
    /// The first wait after such a failure. It doubles each time, up to 8 seconds.
    pub backoff: Duration,
    /// How long the API may stay silent.
    pub timeout: Duration,
    /// The tokens of all kinds that this client may spend.
    pub token_budget: Option<u64>,
    pub recording: Option<Recording>,
}

impl Config {
    pub fn new(base_url: impl Into<String>, api_key: Option<String>) -> Self {
        Self {
            base_url: base_url.into(),
            api_key,
            transport_retries: 8,
            backoff: Duration::from_millis(500),
            timeout: Duration::from_secs(300),
            token_budget: None,
            recording: None,
        }
    }

    /// Reads `ANTHROPIC_BASE_URL`, and `ANTHROPIC_API_KEY` or else `ANTHROPIC_AUTH_TOKEN`.
    pub fn from_env() -> Self {
        let read = |name| std::env::var(name).ok().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty());
        let base_url = read("ANTHROPIC_BASE_URL").unwrap_or_else(|| "https://api.anthropic.com".to_owned());
        Self::new(base_url, read("ANTHROPIC_API_KEY").or_else(|| read("ANTHROPIC_AUTH_TOKEN")))
    }
}

/// A handle to the API. Its clones share connections, backoff and budget, and stop together.
#[derive(Clone)]
pub struct Client(Arc<Shared>);

struct Shared {
    config: Config,
    pace: Pace,
    /// Made at the first call, so that a run which needs none needs no key.
    http: OnceLock<Result<(reqwest::Client, Url), String>>,
}

impl Client {
    pub fn new(config: Config) -> Self {
        Self(Arc::new(Shared { pace: Pace::new(config.token_budget), config, http: OnceLock::new() }))
    }

    /// Makes one call. The reply's usage includes that of tries which broke off.
    pub async fn send(&self, request: &Request<'_>) -> Result<Reply, Error> {
        if let Some(Recording::Replay(folder)) = &self.0.config.recording {
            return recording::replay(folder, request);
        }
        if let Some(Recording::Extend(folder)) = &self.0.config.recording
            && let Ok(reply) = recording::replay(folder, request)
        {
            return Ok(reply);
        }
        let body = bytes::Bytes::from(request.streamed_body());
        let mut usage = Usage::default();
        let mut tries = 0;
        let mut reply = loop {
            let turn = self.pace().turn().await?;
            let mut reply = Reply::default();
            let result = self.stream(body.clone(), &mut reply).await;
            self.pace().spend(reply.usage);
            usage += reply.usage;
            drop(turn);
            match result {
                Ok(()) => break reply,
                Err(Fault::TooLong) => break Reply::too_long(),
                Err(fault) => self.recover(fault, &mut tries).await?,
            }
        };
        self.pace().succeeded();
        reply.usage = usage;
        tracing::debug!(stop_reason = reply.stop_reason, tokens = usage.total(), "reply");
        self.record(request, &reply);
        Ok(reply)
    }

    /// Lets the calls in flight finish, and refuses all later ones with this reason.
    pub fn stop(&self, reason: impl Into<String>) {
        self.pace().stop(reason.into());
    }

    pub fn stop_reason(&self) -> Option<String> {
        self.pace().stop_reason()
    }

    /// All that this client has spent.
    pub fn usage(&self) -> Usage {
        self.pace().spent()
    }

    pub fn recording(&self) -> Option<&Recording> {
        self.0.config.recording.as_ref()
    }

    /// Writes the exchange down, if the client is recording. A recording with holes is useless, so a
    /// failure stops the run; the reply has been paid for, and is still used.
    pub fn record(&self, request: &Request, reply: &Reply) {
        if let Some(Recording::Record(folder) | Recording::Extend(folder)) = self.recording()
            && let Err(error) = recording::record(folder, request, reply)
        {
            self.stop(format!("cannot record in {}: {error}", folder.display()));
        }
    }

    /// Waits, unless the client is stopped first.
    pub async fn sleep(&self, time: Duration) -> Result<(), Error> {
        self.pace().sleep(time).await
    }

    pub(super) fn pace(&self) -> &Pace {
        &self.0.pace
    }

    async fn stream(&self, body: bytes::Bytes, reply: &mut Reply) -> Result<(), Fault> {
        let response = self.http(Method::POST, "messages", Some(body)).await?;
        stream::read(lines(response.bytes_stream()), reply).await
    }

    /// One try. `path` follows `/v1/`; no address that the API names is ever sent the key.
    pub(super) async fn http(&self, method: Method, path: &str, body: Option<bytes::Bytes>) -> Result<Response, Fault> {
        let made = self.0.http.get_or_init(|| connect(&self.0.config));
        let (http, base) = made.as_ref().map_err(|reason| Fault::Final(Error::Stopped(reason.clone())))?;
        let mut request = http.request(method, format!("{}/v1/{path}", base.as_str().trim_end_matches('/')));
        if let Some(body) = body {
            request = request.header(CONTENT_TYPE, "application/json").body(body);
        }
        let mut response = request.send().await?;
        if response.status().is_success() {
            return Ok(response);
        }
        // The status decides, even when the body breaks off.
        let body = whole_body(&mut response).await.unwrap_or_default();
        let body = serde_json::from_slice(&body).unwrap_or_default();
        Err(Fault::from_response(response.status().as_u16(), response.headers(), &body))
    }

    /// Waits before the next try, or fails if there is to be none.
    pub(super) async fn recover(&self, fault: Fault, tries: &mut u32) -> Result<(), Error> {
        let Config { backoff, transport_retries, .. } = self.0.config;
        match fault {
            Fault::Transient { cause, wait, throttled } if *tries < transport_retries => {
                let wait = self.pace().faulted(backoff, *tries, wait, throttled);
                *tries += 1;
                tracing::info!(cause, tries, wait_ms = wait.as_millis(), "sending again");
                self.sleep(wait).await
            }
            Fault::Transient { cause, .. } => Err(self.pace().gave_up(format!("{cause} ({} tries)", *tries + 1))),
            Fault::TooLong => Err(Error::Failed("the request is too large for the API".to_owned())),
            Fault::Final(error) | Fault::NotFound(error) => Err(self.report(error)),
        }
    }

    /// Stops the client if the error calls for it. A proxy may quote the key, so it is taken out.
    pub(super) fn report(&self, error: Error) -> Error {
        let hide = |text: String| match &self.0.config.api_key {
            Some(key) => text.replace(key, "[key]"),
            None => text,
        };
        match error {
            Error::Stopped(reason) => self.pace().stop(hide(reason)),
            Error::Failed(cause) => Error::Failed(hide(cause)),
        }
    }
}

pub(super) async fn whole_body(response: &mut Response) -> Result<Vec<u8>, Fault> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend_from_slice(&chunk);
        if body.len() > MAX_REPLY_BYTES {
            return Err(too_large());
        }
    }
    Ok(body)
}

fn connect(config: &Config) -> Result<(reqwest::Client, Url), String> {
    let key = config.api_key.as_ref().ok_or("no API key: set ANTHROPIC_API_KEY")?;
    let mut bearer = HeaderValue::try_from(format!("Bearer {key}"))
        .map_err(|_| "ANTHROPIC_API_KEY holds a character that no key has")?;
    bearer.set_sensitive(true);
    let base = Url::parse(&config.base_url).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let base = base.ok_or("ANTHROPIC_BASE_URL must be a URL that starts with https:// or http://")?;

    let mut headers = HeaderMap::new();
    headers.insert(AUTHORIZATION, bearer);
    headers.insert("anthropic-version", HeaderValue::from_static(API_VERSION));
    // It fails only when the program around the library has chosen a provider already.
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but it is what sqlx uses and builds anywhere")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let mut builder = reqwest::Client::builder()
        .default_headers(headers)
        .user_agent(concat!("reread/", env!("CARGO_PKG_VERSION")))
        .redirect(reqwest::redirect::Policy::none())
        .connect_timeout(Duration::from_secs(10))
        .read_timeout(config.timeout);
    if base.scheme() == "http" {
        // Loading the system's certificates takes longer than a local call.
        builder = builder.tls_certs_only([]);
    }
    let http = builder.build().map_err(|error| format!("cannot set up HTTPS: {:#}", anyhow::Error::from(error)))?;
    Ok((http, base))
}
