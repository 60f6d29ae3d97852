//! The HTTP API and the review pages.
//!
//! A request passes the `guard`, and reaches a handler in `api` or a file in `pages`. Handlers only translate:
//! the rules are in [`crate::review`] and the validator. Submitted documents wait in the store for the `worker`.

mod api;
mod body;
mod guard;
mod openapi;
mod pages;
mod problem;
mod specs;
mod worker;

use std::{net::SocketAddr, num::NonZeroUsize, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::{Router, http::StatusCode, middleware, serve::ListenerExt};
use tokio::{net::TcpListener, sync::Semaphore};
use tokio_util::sync::CancellationToken;

pub use specs::Specs;

use crate::{claude, extract::Settings, store::Store};
use guard::Guard;
use problem::Problem;
use worker::Worker;

/// What a server is started with. It has no `Debug`, because it holds the token and the key.
pub struct Config {
    pub address: SocketAddr,
    /// What callers must send as `Authorization: Bearer`. Without one, the address must be loopback.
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
    config: Config,
}

/// What the handlers share.
struct App {
    store: Store,
    specs: Specs,
    settings: Settings,
    worker: Worker,
    /// Bounds the threads, child processes and memory of conversions and large checks.
    heavy_work: Arc<Semaphore>,
    large_bodies: Semaphore,
}

impl Server {
    pub async fn bind(config: Config) -> Result<Self> {
        let guard = Guard::new(config.address, config.token.as_deref())?;
        let listener = TcpListener::bind(config.address).await;
        Ok(Self { listener: listener.with_context(|| format!("cannot listen on {}", config.address))?, guard, config })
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
        let app = Arc::new(App { store, specs, settings, worker: Worker::new(claude), heavy_work, large_bodies });
        let router = Router::new()
            .merge(api::router())
            .merge(pages::router())
            .fallback(async || Problem::new(StatusCode::NOT_FOUND, "there is nothing at this path"))
            .layer(middleware::from_fn_with_state(self.guard, guard::admit))
            .with_state(app.clone());

        let stopping = CancellationToken::new();
        let listener = self.listener.tap_io(|connection| _ = connection.set_nodelay(true));
        let serving = axum::serve(listener, router).with_graceful_shutdown(stopping.clone().cancelled_owned());
        let patience = async {
            stop.await;
            stopping.cancel();
            tokio::time::sleep(grace).await;
        };
        tokio::select! {
            (served, ()) = async { tokio::join!(serving.into_future(), worker::run(&app, &stopping)) } => Ok(served?),
            () = patience => Ok(()),
        }
    }
}

impl App {
    /// The locale and date of a request, or else the server's.
    fn options(&self, locale: Option<String>) -> crate::wire::Options {
        let given = &self.settings.options;
        crate::wire::Options {
            locale: locale.filter(|locale| !locale.is_empty()).or_else(|| given.locale.clone()),
            today: given.today.clone().or_else(|| Some(chrono::Local::now().date_naive().to_string())),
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
