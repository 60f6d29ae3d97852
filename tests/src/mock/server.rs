//! The mock's routes, and how any call is answered.

use std::io;

use axum::{
    Json, Router,
    body::{Body, Bytes},
    extract::{DefaultBodyLimit, Path, Request, State},
    http::{StatusCode, header::CONTENT_TYPE, request::Parts},
    middleware::{self, Next},
    response::{AppendHeaders, IntoResponse, Response},
    routing::{get, post},
    serve::ListenerExt,
};
use futures::{StreamExt, stream};
use tokio::{net::TcpListener, sync::oneshot};

use super::{
    Refusal, Reply, Shared, batches,
    chat::Chat,
    clouds::{Bedrock, Vertex, google_token},
    protocol::{Anthropic, Protocol},
    script::{BreakOff, Content},
};

pub(super) async fn serve(listener: std::net::TcpListener, state: Shared, stopped: oneshot::Receiver<()>) {
    let bedrock = async |state, Path(model), head, body| call(&Bedrock { model }, state, head, body).await;
    let vertex = async |state, Path((project, region, action)), head, body| {
        call(&Vertex { project, region, action }, state, head, body).await
    };
    let routes = Router::new()
        .route("/v1/messages/batches", post(batches::create).get(batches::list))
        .route("/v1/messages/batches/{id}", get(batches::describe))
        .route("/v1/messages/batches/{id}/results", get(batches::results))
        .layer(middleware::from_fn_with_state(state.clone(), admit_to_batches))
        .route("/v1/messages", post(async |state, head, body| call(&Anthropic, state, head, body).await))
        .route("/v1/chat/completions", post(async |state, head, body| call(&Chat, state, head, body).await))
        .route("/model/{model}/invoke-with-response-stream", post(bedrock))
        .route("/v1/projects/{project}/locations/{region}/publishers/anthropic/models/{action}", post(vertex))
        .route("/computeMetadata/v1/instance/service-accounts/default/token", get(google_token))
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

async fn admit_to_batches(State(state): State<Shared>, request: Request, next: Next) -> Response {
    let (head, body) = request.into_parts();
    state.lock().headers.clone_from(&head.headers);
    match Anthropic::check_headers(&head) {
        Ok(()) => next.run(Request::from_parts(head, body)).await,
        Err(refusal) => refuse(&state, refusal),
    }
}

pub(super) fn refuse(state: &Shared, refusal: Refusal) -> Response {
    error(&Anthropic, state.lock().refuse(refusal))
}

pub(super) fn error(protocol: &dyn Protocol, mut reply: Reply) -> Response {
    let (status, message) = match std::mem::take(&mut reply.content) {
        Content::Error(status, message) => (status, message),
        _ => (500, "scripted".to_owned()),
    };
    let body = Json(protocol.error(status, &message, &mut reply));
    let status = StatusCode::from_u16(status).expect("a scripted status is valid");
    (status, [("request-id", "req_mock")], AppendHeaders(reply.headers), body).into_response()
}

/// Counts a call as in flight until it is answered or its client has gone.
struct InFlight(Shared);

impl Drop for InFlight {
    fn drop(&mut self) {
        self.0.lock().in_flight -= 1;
    }
}

async fn call(protocol: &dyn Protocol, State(state): State<Shared>, head: Parts, body: Bytes) -> Response {
    state.lock().headers.clone_from(&head.headers);
    let request = match protocol.admit(&head, &body) {
        Ok(request) => request,
        Err(refusal) => return error(protocol, state.lock().refuse(refusal)),
    };
    let ((request, reply), latency) = {
        let mut state = state.lock();
        state.in_flight += 1;
        state.counts.most_in_flight = state.counts.most_in_flight.max(state.in_flight);
        (state.reply_to(protocol, &request), state.latency)
    };
    let _in_flight = InFlight(state.clone());
    if !(latency + reply.delay).is_zero() {
        tokio::time::sleep(latency + reply.delay).await;
    }
    if matches!(reply.content, Content::Error(..) | Content::Expired) {
        return error(protocol, reply);
    }
    let message = state.lock().message(&request, &reply);
    if request["stream"] != true {
        return Json(message).into_response();
    }
    let (content_type, events) = protocol.stream(&message, reply.break_off);
    let body = match reply.break_off {
        Some(BreakOff::ConnectionLost) => Body::from_stream(stream::iter([Ok(events)]).chain(stream::once(async {
            // What came before must reach the client first.
            tokio::task::yield_now().await;
            Err(io::Error::other("scripted"))
        }))),
        _ => Body::from(events),
    };
    ([(CONTENT_TYPE, content_type)], [("request-id", "req_mock")], body).into_response()
}
