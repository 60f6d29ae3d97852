//! Sends requests, and sends them again when transport fails.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
    time::Duration,
};

use futures::StreamExt;
use reqwest::{Method, Response};

use super::{
    Config, Error, Provider, Recording, Reply, Request, Usage,
    connection::Connection,
    delay::Delay,
    error::Fault,
    pace::Pace,
    provider::{Anthropic, Try},
    recording,
};

/// How long the API usually takes at most to begin its answer, and to go on with one: its pings are 30 s apart.
const USUAL_START: Duration = Duration::from_secs(20);
const USUAL_GAP: Duration = Duration::from_secs(45);
/// A refusal of a lower `max_tokens` than this is about something else.
const LOWEST_CEILING: u32 = 256;

/// A handle to the providers. Its clones share connections, backoff and budget, and stop together.
#[derive(Clone)]
pub struct Client(Arc<Shared>);

struct Shared {
    config: Config,
    pace: Pace,
    delay: Delay,
    /// The highest `max_tokens` of each model that has refused a higher one.
    ceilings: Mutex<HashMap<String, u32>>,
    serves_many_jobs: bool,
    /// By provider. Each is made at its first call, so that a run which needs none needs no key.
    connections: [OnceLock<Result<Connection, String>>; Provider::ALL.len()],
}

impl Client {
    /// For a run with one schema and model. It stops when the API refuses either.
    pub fn new(config: Config) -> Self {
        Self::start(config, false)
    }

    /// For a server. A refused schema or model fails its own call, and the others go on.
    pub fn for_many_jobs(config: Config) -> Self {
        Self::start(config, true)
    }

    fn start(config: Config, serves_many_jobs: bool) -> Self {
        Self(Arc::new(Shared {
            pace: Pace::new(config.token_budget),
            delay: Delay::new(config.on_delay),
            ceilings: Mutex::default(),
            connections: Default::default(),
            serves_many_jobs,
            config,
        }))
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
        let _calling = self.0.delay.calling();
        let (mut usage, mut tries, mut names_limit) = (Usage::default(), 0, true);
        let (provider, model) = Provider::of(request.model());
        let mut reply = loop {
            let Some(max_tokens) = self.max_tokens_for(request) else { break Reply::over_ceiling() };
            let turn = self.pace().turn().await?;
            let mut reply = Reply::default();
            let result = self.stream(provider, Try { request, model, max_tokens, names_limit }, &mut reply).await;
            self.pace().spend(reply.usage);
            usage += reply.usage;
            drop(turn);
            match result {
                Ok(()) => break reply,
                Err(Fault::NoRoom) if names_limit => names_limit = false,
                Err(Fault::TooLong | Fault::NoRoom) => break Reply::too_long(),
                Err(Fault::GrammarTooLarge(cause)) => break Reply::grammar_too_large(self.without_secrets(cause)),
                Err(Fault::OverCeiling { stated, cause }) => {
                    self.lower_ceiling(request.model(), max_tokens, stated, cause)?
                }
                Err(fault) => self.recover(fault, &mut tries).await?,
            }
        };
        self.pace().succeeded();
        self.0.delay.end();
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

    /// Why the calls in flight are held up, if they are.
    pub fn delay(&self) -> Option<String> {
        self.0.delay.cause()
    }

    /// What the request is sent with. None if the model can write no more than it did when it was cut off.
    pub(crate) fn max_tokens_for(&self, request: &Request) -> Option<u32> {
        let allowed = request.max_tokens.min(self.ceiling(request.model()));
        (allowed == request.max_tokens || allowed > request.cut_off_at).then_some(allowed)
    }

    pub(crate) fn ceiling(&self, model: &str) -> u32 {
        self.ceilings().get(model).copied().unwrap_or(u32::MAX)
    }

    /// Where the refusal states no ceiling, half of what was `sent` is tried.
    pub(crate) fn lower_ceiling(
        &self,
        model: &str,
        sent: u32,
        stated: Option<u32>,
        cause: String,
    ) -> Result<(), Error> {
        let ceiling = stated.filter(|stated| *stated < sent).unwrap_or(sent / 2);
        if ceiling < LOWEST_CEILING {
            return Err(Error::Failed(self.without_secrets(cause)));
        }
        self.ceilings().entry(model.to_owned()).and_modify(|known| *known = ceiling.min(*known)).or_insert(ceiling);
        Ok(())
    }

    fn ceilings(&self) -> MutexGuard<'_, HashMap<String, u32>> {
        self.0.ceilings.lock().unwrap_or_else(PoisonError::into_inner)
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

    async fn stream(&self, provider: Provider, call: Try<'_>, reply: &mut Reply) -> Result<(), Fault> {
        let (delay, connection) = (&self.0.delay, self.connection(provider)?);
        let response = delay.watch(USUAL_START, connection.send(connection.endpoint.write(call))).await?;
        let chunks = futures::stream::unfold(response.bytes_stream(), |mut chunks| async move {
            Some((delay.watch(USUAL_GAP, chunks.next()).await?, chunks))
        });
        connection.endpoint.read(call, chunks.fuse().boxed(), reply).await
    }

    fn connection(&self, provider: Provider) -> Result<&Connection, Fault> {
        let made = self.0.connections[provider as usize].get_or_init(|| Connection::new(provider, &self.0.config));
        made.as_ref().map_err(|reason| Fault::Final(Error::Stopped(reason.clone())))
    }

    /// One try at another endpoint of Anthropic's than that for messages.
    pub(super) async fn http(&self, method: Method, path: &str, body: Option<bytes::Bytes>) -> Result<Response, Fault> {
        let anthropic = Anthropic::new(&self.0.config).map_err(|reason| Fault::Final(Error::Stopped(reason)))?;
        self.connection(Provider::Anthropic)?.send(anthropic.request(method, path, body)).await
    }

    /// Waits before the next try, or fails if there is to be none.
    pub(super) async fn recover(&self, fault: Fault, tries: &mut u32) -> Result<(), Error> {
        let Config { backoff, transport_retries, .. } = self.0.config;
        match fault {
            Fault::Transient { cause, wait, throttled } if *tries < transport_retries => {
                let wait = self.pace().faulted(backoff, *tries, wait, throttled);
                *tries += 1;
                tracing::info!(cause, tries, wait_ms = wait.as_millis(), "sending again");
                self.0.delay.note(cause, wait);
                self.sleep(wait).await
            }
            Fault::Transient { cause, .. } => Err(self.pace().gave_up(format!("{cause} ({} tries)", *tries + 1))),
            Fault::TooLong | Fault::NoRoom => Err(Error::Failed("the request is too large for the API".to_owned())),
            Fault::OverCeiling { cause, .. } => Err(self.report(Error::Failed(cause))),
            Fault::GrammarTooLarge(cause) | Fault::JobRefused(cause) | Fault::NotFound(cause) => {
                Err(self.refuse_job(cause))
            }
            Fault::Final(error) => Err(self.report(error)),
        }
    }

    /// No call with this schema or model can succeed.
    pub(crate) fn refuse_job(&self, cause: String) -> Error {
        self.report(if self.0.serves_many_jobs { Error::Failed(cause) } else { Error::Stopped(cause) })
    }

    /// Stops the client if the error calls for it.
    pub(super) fn report(&self, error: Error) -> Error {
        match error {
            Error::Stopped(reason) => self.pace().stop(self.without_secrets(reason)),
            Error::Failed(cause) => Error::Failed(self.without_secrets(cause)),
        }
    }

    pub(super) fn without_secrets(&self, text: String) -> String {
        self.0.config.without_secrets(text)
    }
}
