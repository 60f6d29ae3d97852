//! The HTTP API and the review pages.
//!
//! A request passes the `guard`, and reaches a handler in `api` or a file in `pages`. Handlers only translate:
//! the rules are in [`crate::review`] and the validator. Submitted documents wait in the store for the `worker`.

mod api;
mod body;
mod connections;
mod guard;
mod openapi;
mod pages;
mod previews;
mod problem;
mod specs;
mod worker;

use std::{net::SocketAddr, num::NonZeroUsize, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::{Router, http::StatusCode, middleware};
use tokio::{net::TcpListener, sync::Semaphore};
use tokio_util::sync::CancellationToken;

pub use specs::Specs;

use crate::{claude, extract::Settings, review::Case, store::Store};
use guard::Guard;
use previews::Previews;
use problem::Problem;
use worker::Worker;

/// What a server is started with. It has no `Debug`, because it holds the token and the key.
pub struct Config {
    pub address: SocketAddr,
    /// What callers must send as `Authorization: Bearer`. Without one the server makes its own, which
    /// [`Server::link`] holds, and the address must be loopback.
    pub token: Option<String>,
    pub specs: Specs,
    /// For submitted documents. Where `options.today` is not set, it is the local date of each request.
    pub settings: Settings,
    pub claude: claude::Config,
}

/// A server that listens, and answers once it is [run](Self::run).
pub struct Server {
    listener: TcpListener,
    guard: Guard,
    /// The token that the server made, if it was given none.
    own_token: Option<String>,
    config: Config,
}

/// What the handlers share.
struct App {
    store: Store,
    specs: Specs,
    settings: Settings,
    worker: Worker,
    previews: Previews,
    /// Bounds the threads, child processes and memory of conversions and large checks.
    heavy_work: Arc<Semaphore>,
    large_bodies: Semaphore,
}

impl Server {
    pub async fn bind(config: Config) -> Result<Self> {
        let (guard, own_token) = match &config.token {
            Some(token) => (Guard::with_token(token)?, None),
            None => Guard::on_loopback(config.address).map(|(guard, token)| (guard, Some(token)))?,
        };
        let listener = TcpListener::bind(config.address).await;
        let listener = listener.with_context(|| format!("cannot listen on {}", config.address))?;
        Ok(Self { listener, guard, own_token, config })
    }

    /// Lets in every program and user of this machine, where the server made its own token.
    #[must_use]
    pub fn without_own_token(self) -> Self {
        let guard = if self.own_token.is_some() { self.guard.without_token() } else { self.guard };
        Self { guard, own_token: None, ..self }
    }

    /// The token that the server made, because it was given none.
    pub fn own_token(&self) -> Option<&str> {
        self.own_token.as_deref()
    }

    /// Opens the pages, and hands them the server's own token. A browser sends that part of a link to nobody.
    pub fn link(&self) -> std::io::Result<String> {
        let token = self.own_token().map(|token| format!("#token={token}")).unwrap_or_default();
        Ok(format!("http://{}/{token}", self.address()?))
    }

    pub fn address(&self) -> std::io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until `stop`, and then waits up to `grace` for open requests and for replies that are paid for.
    pub async fn run(self, store: Store, stop: impl Future<Output = ()>, grace: Duration) -> Result<()> {
        let Config { specs, settings, claude, .. } = self.config;
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let heavy_work = Arc::new(Semaphore::new(2 * cores));
        let large_bodies = Semaphore::new(body::LARGE_BODIES_AT_ONCE);
        let (worker, previews) = (Worker::new(claude, &settings.model), Previews::default());
        let app = Arc::new(App { store, specs, settings, worker, previews, heavy_work, large_bodies });
        let router = Router::new()
            .merge(api::router())
            .merge(pages::router())
            .fallback(async || Problem::new(StatusCode::NOT_FOUND, "there is nothing at this path"))
            .layer(middleware::from_fn_with_state(self.guard, guard::admit))
            .with_state(app.clone());

        let stopping = CancellationToken::new();
        let serving = connections::serve(self.listener, router, stopping.clone());
        let patience = async {
            stop.await;
            stopping.cancel();
            tokio::time::sleep(grace).await;
        };
        tokio::select! {
            _ = async { tokio::join!(serving, worker::run(&app, &stopping)) } => Ok(()),
            () = patience => Ok(()),
        }
    }
}

impl App {
    /// A stored document, with any checks that were added in Rust to the server's spec of its name.
    async fn case(&self, id: &str) -> Result<Case, Problem> {
        let case = Case::open(&self.store, id).await?;
        Ok(match self.specs.get(&case.spec) {
            Ok(validator) => case.with_checks_of(validator),
            Err(_) => case,
        })
    }

    /// The locale of a request, or else the server's, with the server's date and threshold.
    fn options(&self, locale: Option<String>) -> crate::wire::Options {
        let given = &self.settings.options;
        crate::wire::Options {
            locale: locale.filter(|locale| !locale.is_empty()).or_else(|| given.locale.clone()),
            today: given.today.clone().or_else(|| Some(chrono::Local::now().date_naive().to_string())),
            min_confidence: given.min_confidence,
            ..Default::default()
        }
    }

    /// Runs blocking work without holding up other requests.
    async fn off_thread<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
        // The turn goes with the work, which goes on if the caller hangs up.
        let turn = self.heavy_work.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || (work(), drop(turn)).0).await;
        done.map_err(|error| Problem::new(StatusCode::INTERNAL_SERVER_ERROR, error))
    }
}
