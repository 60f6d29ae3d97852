//! A strict stand-in, on loopback, for Claude's Messages and Message Batches APIs, for Claude on Bedrock and Vertex,
//! and for OpenAI's chat completions.
//!
//! It refuses what the real API is documented to refuse, and answers the rest from scripts. It is no model:
//! nothing that it answers says anything about Claude.
//!
//! ```
//! use reread_tests::mock::{Mock, Reply};
//!
//! let mock = Mock::start();
//! mock.script("Invoice 7", [Reply::status(529), Reply::record(serde_json::json!({"total": 12.5}))]);
//! assert!(mock.url().starts_with("http://127.0.0.1:"));
//! ```

mod batches;
mod chat;
mod clouds;
mod history;
mod limits;
mod message;
mod protocol;
mod request;
mod schema;
mod script;
mod server;

use std::{
    collections::{HashSet, VecDeque},
    net::{Ipv4Addr, TcpListener},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use serde::Serialize;
use serde_json::Value;
use tokio::sync::oneshot;

pub use chat::{CHAT_MODEL, OPENAI_KEY};
pub use clouds::{AWS_KEY_ID, AWS_SECRET, BEDROCK_KEY};
pub use limits::Limits;
pub use request::{Refusal, check_request};
pub use schema::check_schemas;
pub use script::{Reply, documents};

/// The one key that the mock takes as Anthropic.
pub const KEY: &str = "dummy-key";

/// A running mock. It stops when dropped.
pub struct Mock {
    url: String,
    state: Shared,
    _stop: oneshot::Sender<()>,
}

/// What the mock has seen so far.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Counts {
    /// Calls that got a whole reply, in batches too: those that would be paid for.
    pub answered: u64,
    /// Those among them whose request had been answered before.
    pub repeated: u64,
    /// Injected by [`Mock::inject_faults`].
    pub faults: u64,
    pub refused: u64,
    pub batches: u64,
    pub most_in_flight: u64,
}

type Responder = Box<dyn FnMut(&Value) -> Reply + Send>;

#[derive(Default)]
struct State {
    scripts: Vec<(String, VecDeque<Reply>)>,
    otherwise: Option<Responder>,
    faults: Option<(f64, fastrand::Rng)>,
    latency: Duration,
    limits: Limits,
    forgetful: bool,
    requests: Vec<Value>,
    headers: axum::http::HeaderMap,
    refusals: Vec<String>,
    counts: Counts,
    in_flight: u64,
    answered: HashSet<u64>,
    cached: HashSet<u64>,
    batches: batches::Batches,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<State>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Mock {
    /// On a free port, in a thread of its own, so that both plain and async tests can use it.
    pub fn start() -> Self {
        Self::on_port(0).expect("a free loopback port")
    }

    pub fn on_port(port: u16) -> std::io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let (url, state) = (format!("http://{}", listener.local_addr()?), Shared::default());
        let (stop, stopped) = oneshot::channel();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let serving = server::serve(listener, state.clone(), stopped);
        std::thread::spawn(move || runtime.block_on(serving));
        Ok(Self { url, state, _stop: stop })
    }

    /// For `ANTHROPIC_BASE_URL`.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The variables that lead every provider here, each with a credential of its own.
    pub fn environment(&self) -> Vec<(&'static str, String)> {
        let (url, versioned) = (self.url.as_str(), format!("{}/v1", self.url));
        let variables = [
            ("ANTHROPIC_BASE_URL", url),
            ("ANTHROPIC_API_KEY", KEY),
            ("OPENAI_BASE_URL", &versioned),
            ("OPENAI_API_KEY", OPENAI_KEY),
            ("ANTHROPIC_BEDROCK_BASE_URL", url),
            ("AWS_REGION", clouds::REGION),
            ("AWS_BEARER_TOKEN_BEDROCK", BEDROCK_KEY),
            ("AWS_EC2_METADATA_DISABLED", "true"),
            ("ANTHROPIC_VERTEX_BASE_URL", &versioned),
            ("ANTHROPIC_VERTEX_PROJECT_ID", clouds::PROJECT),
            ("CLOUD_ML_REGION", clouds::REGION),
            ("GCE_METADATA_HOST", url.trim_start_matches("http://")),
            // Or a developer's own login would be found.
            ("CLOUDSDK_CONFIG", "/nonexistent"),
            ("AWS_CONFIG_FILE", "/nonexistent"),
            ("AWS_SHARED_CREDENTIALS_FILE", "/nonexistent"),
        ];
        variables.into_iter().map(|(name, value)| (name, value.to_owned())).collect()
    }

    /// Requests whose first message contains `needle` get these replies in turn, and then the last one again.
    /// Where several scripts match, the newest is used.
    pub fn script(&self, needle: &str, replies: impl IntoIterator<Item = Reply>) {
        self.state.lock().scripts.push((needle.to_owned(), replies.into_iter().collect()));
    }

    /// Answers the requests that no script matches. Without it they are refused.
    pub fn otherwise(&self, reply: impl FnMut(&Value) -> Reply + Send + 'static) {
        self.state.lock().otherwise = Some(Box::new(reply));
    }

    /// This share of calls meets a transport fault, and takes no reply from its script.
    pub fn inject_faults(&self, share: f64, seed: u64) {
        self.state.lock().faults = Some((share, fastrand::Rng::with_seed(seed)));
    }

    pub fn set_latency(&self, latency: Duration) {
        self.state.lock().latency = latency;
    }

    pub fn set_limits(&self, limits: Limits) {
        self.state.lock().limits = limits;
    }

    /// The values of this header in the latest request.
    pub fn header(&self, name: &str) -> Vec<String> {
        self.state
            .lock()
            .headers
            .get_all(name)
            .iter()
            .map(|value| String::from_utf8_lossy(value.as_bytes()).into())
            .collect()
    }

    /// Keeps no requests, for long runs.
    pub fn forget_requests(&self) {
        self.state.lock().forgetful = true;
    }

    /// While held, no batch ends.
    pub fn hold_batches(&self, held: bool) {
        self.state.lock().batches.held = held;
    }

    /// The next batch is created, but its submitter gets this in place of the confirmation.
    pub fn spoil_next_submission(&self, reply: Reply) {
        self.state.lock().batches.spoiled = Some(reply);
    }

    /// The body of every call, in order of arrival.
    pub fn requests(&self) -> Vec<Value> {
        self.state.lock().requests.clone()
    }

    /// Why each refused request was refused.
    pub fn refusals(&self) -> Vec<String> {
        self.state.lock().refusals.clone()
    }

    pub fn counts(&self) -> Counts {
        self.state.lock().counts
    }
}
