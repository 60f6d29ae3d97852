//! What differs from one provider to the next.

use axum::http::request::Parts;
use serde_json::Value;

use super::{
    KEY, Limits, Refusal, Reply, check_request,
    message::{error_body, events},
    request::require,
    script::BreakOff,
};

pub(super) trait Protocol: Send + Sync {
    /// Checks the credential, and gives the request as it is kept.
    fn admit(&self, head: &Parts, body: &[u8]) -> Result<Value, Refusal>;

    /// Checks the request, and gives it in the shape of the Messages API, which scripts read.
    fn check(&self, request: &Value, limits: Limits) -> Result<Value, Refusal> {
        check_request(request).and_then(|()| limits.check(request)).map(|()| request.clone())
    }

    /// The content type and the body.
    fn stream(&self, message: &Value, break_off: Option<BreakOff>) -> (&'static str, Vec<u8>) {
        let frame = |event: &Value| format!("event: {}\ndata: {event}\n\n", event["type"].as_str().unwrap_or_default());
        ("text/event-stream", String::from_iter(events(message, break_off).iter().map(frame)).into())
    }

    /// It may add headers to the reply.
    fn error(&self, status: u16, message: &str, reply: &mut Reply) -> Value {
        error_body(status, message, reply.error_code.as_deref())
    }
}

pub(super) struct Anthropic;

impl Anthropic {
    pub fn check_headers(head: &Parts) -> Result<(), Refusal> {
        if header(head, "x-api-key") != Some(KEY) {
            require_bearer(head, KEY)?;
        }
        let version = header(head, "anthropic-version");
        require(matches!(version, Some("2026-10-21" | "2023-06-01")), "anthropic-version: required")?;
        if head.method == "POST" { require_json(head) } else { Ok(()) }
    }
}

impl Protocol for Anthropic {
    fn admit(&self, head: &Parts, body: &[u8]) -> Result<Value, Refusal> {
        Self::check_headers(head)?;
        parse(body, 32_000_000)
    }
}

pub(super) fn header<'a>(head: &'a Parts, name: &str) -> Option<&'a str> {
    head.headers.get(name)?.to_str().ok()
}

pub(super) fn require_bearer(head: &Parts, key: &str) -> Result<(), Refusal> {
    let given = header(head, "authorization").and_then(|value| value.strip_prefix("Bearer "));
    (given == Some(key)).then_some(()).ok_or_else(|| Refusal { status: 401, message: "invalid API key".to_owned() })
}

pub(super) fn require_json(head: &Parts) -> Result<(), Refusal> {
    require(header(head, "content-type") == Some("application/json"), "content-type: must be application/json")
}

pub(super) fn parse(body: &[u8], limit: usize) -> Result<Value, Refusal> {
    if body.len() > limit {
        return Err(Refusal { status: 413, message: "Request exceeds the maximum size".to_owned() });
    }
    serde_json::from_slice(body).map_err(|error| error.to_string().into())
}
