//! Accepts connections, and sees to it that those which ask for nothing cannot keep others out.

use std::{
    collections::BTreeMap,
    pin::Pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll},
    time::Duration,
};

use axum::Router;
use hyper::{
    Request,
    body::{Body, Bytes, Frame, Incoming, SizeHint},
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout},
};
use tokio_util::sync::CancellationToken;

use crate::resources;

const MOST_CONNECTIONS: u64 = 4096;
/// How long a connection may take to send a request's head, or stay idle between requests.
const HEAD_PATIENCE: Duration = Duration::from_secs(30);
/// How long a connection is safe from being closed for a newer one, so that an honest one gets its request in.
const GRACE: Duration = Duration::from_millis(200);

/// The connections on which the server waits for the other end, each with the time since when.
#[derive(Default)]
struct Idle(Mutex<BTreeMap<u64, (Instant, CancellationToken)>>);

impl Idle {
    fn all(&self) -> MutexGuard<'_, BTreeMap<u64, (Instant, CancellationToken)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn close_longest(&self) {
        let mut all = self.all();
        let longest =
            all.iter().min_by_key(|(_, (since, _))| *since).filter(|(_, (since, _))| since.elapsed() >= GRACE);
        let number = longest.map(|(number, _)| *number);
        if let Some((_, closing)) = number.and_then(|number| all.remove(&number)) {
            closing.cancel();
        }
    }
}

/// One connection's entry among the idle.
#[derive(Clone)]
struct Activity {
    number: u64,
    idle: Arc<Idle>,
    closing: CancellationToken,
}

impl Activity {
    fn waits(&self) {
        self.idle.all().entry(self.number).or_insert_with(|| (Instant::now(), self.closing.clone()));
    }

    fn works(&self) {
        self.idle.all().remove(&self.number);
    }
}

/// A request's body. A sender who falls silent in the middle of it is idle too.
struct Watched(Incoming, Activity);

impl Body for Watched {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let frame = Pin::new(&mut self.0).poll_frame(context);
        if frame.is_pending() {
            self.1.waits()
        } else {
            self.1.works()
        }
        frame
    }

    fn size_hint(&self) -> SizeHint {
        self.0.size_hint()
    }
}

/// Returns once `stopping` is cancelled and the open requests are answered.
pub async fn serve(listener: TcpListener, router: Router, stopping: CancellationToken) {
    // The other half of the open files is for the store, conversions and calls to the API.
    let most = resources::open_files().map_or(MOST_CONNECTIONS, |files| (files / 2).clamp(1, MOST_CONNECTIONS));
    let (places, idle) = (Arc::new(Semaphore::new(most as usize)), Arc::new(Idle::default()));
    let accepting = async {
        for number in 0.. {
            let Ok((stream, _)) = listener.accept().await else {
                idle.close_longest();
                tokio::time::sleep(GRACE).await;
                continue;
            };
            let place = place_among(&places, &idle).await;
            let activity = Activity { number, idle: idle.clone(), closing: CancellationToken::new() };
            tokio::spawn(answer(stream, router.clone(), activity, stopping.clone(), place));
        }
    };
    stopping.run_until_cancelled(accepting).await;
    drop(listener);
    let _all_closed = places.acquire_many(most as u32).await;
}

async fn place_among(places: &Arc<Semaphore>, idle: &Idle) -> OwnedSemaphorePermit {
    loop {
        if places.available_permits() == 0 {
            idle.close_longest();
        }
        if let Ok(Ok(place)) = timeout(GRACE / 4, places.clone().acquire_owned()).await {
            return place;
        }
    }
}

async fn answer(
    stream: TcpStream,
    router: Router,
    activity: Activity,
    stopping: CancellationToken,
    _place: OwnedSemaphorePermit,
) {
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    activity.waits();
    let service = service_fn(|request: Request<Incoming>| {
        activity.works();
        let response = router.call(request.map(|body| Watched(body, activity.clone())));
        async { (response.await, activity.waits()).0 }
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(HEAD_PATIENCE);
    let mut connection = std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service));
    let until_stopped = async {
        if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            _ = connection.await;
        }
    };
    activity.closing.run_until_cancelled(until_stopped).await;
    activity.idle.all().remove(&activity.number);
}
