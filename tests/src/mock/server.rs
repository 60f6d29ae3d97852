//! The mock's routes, and what it refuses before it reads a body.

use std::io;

use axum::{
    Json, Router,
    body::{Body, Bytes},
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderMap, StatusCode, header::CONTENT_TYPE},
    middleware::{self, Next},
    response::{AppendHeaders, IntoResponse, Response},
    routing::{get, post},
    serve::ListenerExt,
};
use futures::{StreamExt, stream};
use serde_json::Value;
use tokio::{net::TcpListener, sync::oneshot};

use super::{
    KEY, Refusal, Reply, Shared, batches,
    message::{error_body, events},
    request::require,
    script::{BreakOff, Content},
};

const MAX_REQUEST_BYTES: usize = 32_000_000;

pub(super) async fn serve(listener: std::net::TcpListener, state: Shared, stopped: oneshot::Receiver<()>) {
    let routes = Router::new()
        .route("/v1/messages", post(messages))
        .route("/v1/messages/batches", post(batches::create).get(batches::list))
        .route("/v1/messages/batches/{id}", get(batches::describe))
        .route("/v1/messages/batches/{id}/results", get(batches::results))
        .layer(middleware::from_fn_with_state(state.clone(), admit))
        .route("/counts", get(async |State(state): State<Shared>| Json(state.lock().counts)))
        .layer(DefaultBodyLimit::disable())
        .with_state(state);
    let listener = TcpListener::from_std(listener).expect("the listener is non-blocking");
    let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
    tokio::select! {
        _ = axum::serve(listener, routes) => {}
        _ = stopped => {}
    }
}

async fn admit(State(state): State<Shared>, request: Request, next: Next) -> Response {
    state.lock().headers.clone_from(request.headers());
    match check_headers(request.headers(), request.method() == "POST") {
        Ok(()) => next.run(request).await,
        Err(refusal) => refuse(&state, refusal),
    }
}

fn check_headers(headers: &HeaderMap, has_body: bool) -> Result<(), Refusal> {
    let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    if header("x-api-key").or(header("authorization").and_then(|value| value.strip_prefix("Bearer "))) != Some(KEY) {
        return Err(Refusal { status: 401, message: "invalid API key".to_owned() });
    }
    require(matches!(header("anthropic-version"), Some("2026-10-21" | "2023-06-01")), "anthropic-version: required")?;
    require(!has_body || header("content-type") == Some("application/json"), "content-type: must be application/json")
}

pub(super) fn parse(body: &[u8], limit: usize) -> Result<Value, Refusal> {
    if body.len() > limit {
        return Err(Refusal { status: 413, message: "Request exceeds the maximum size".to_owned() });
    }
    serde_json::from_slice(body).map_err(|error| error.to_string().into())
}

pub(super) fn refuse(state: &Shared, refusal: Refusal) -> Response {
    error(&state.lock().refuse(refusal))
}

pub(super) fn error(reply: &Reply) -> Response {
    let (status, message) = match &reply.content {
        Content::Error(status, message) => (*status, message.as_str()),
        _ => (500, "scripted"),
    };
    let body = Json(error_body(status, message, reply.error_code.as_deref()));
    let status = StatusCode::from_u16(status).expect("a scripted status is valid");
    (status, [("request-id", "req_mock")], AppendHeaders(reply.headers.clone()), body).into_response()
}

/// Counts a call as in flight until it is answered or its client has gone.
struct InFlight(Shared);

impl Drop for InFlight {
    fn drop(&mut self) {
        self.0.lock().in_flight -= 1;
    }
}

async fn messages(State(state): State<Shared>, body: Bytes) -> Response {
    let request = match parse(&body, MAX_REQUEST_BYTES) {
        Ok(request) => request,
        Err(refusal) => return refuse(&state, refusal),
    };
    let (reply, latency) = {
        let mut state = state.lock();
        state.in_flight += 1;
        state.counts.most_in_flight = state.counts.most_in_flight.max(state.in_flight);
        (state.reply_to(&request), state.latency)
    };
    let _in_flight = InFlight(state.clone());
    if !(latency + reply.delay).is_zero() {
        tokio::time::sleep(latency + reply.delay).await;
    }
    if matches!(reply.content, Content::Error(..) | Content::Expired) {
        return error(&reply);
    }
    let message = state.lock().message(&request, &reply);
    if request["stream"] != true {
        return Json(message).into_response();
    }
    let events = events(&message, reply.break_off);
    let body = match reply.break_off {
        Some(BreakOff::ConnectionLost) => Body::from_stream(stream::iter([Ok(events)]).chain(stream::once(async {
            // What came before must reach the client first.
            tokio::task::yield_now().await;
            Err(io::Error::other("scripted"))
        }))),
        _ => Body::from(events),
    };
    ([(CONTENT_TYPE, "text/event-stream")], [("request-id", "req_mock")], body).into_response()
}
