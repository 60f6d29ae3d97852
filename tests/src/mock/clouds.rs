//! Claude on Amazon Bedrock and on Google's Vertex AI: the model is in the address, and the version in the body.

use aws_smithy_eventstream::frame::write_message_to;
use aws_smithy_types::event_stream::{Header, HeaderValue, Message};
use axum::{
    Json,
    http::{HeaderMap, StatusCode, request::Parts},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{
    Refusal, Reply,
    message::events,
    protocol::{Protocol, header, parse, require_bearer, require_json},
    request::require,
    script::BreakOff,
};

pub const BEDROCK_KEY: &str = "dummy-bedrock-key";
pub const AWS_KEY_ID: &str = "DUMMYKEYID";
pub const AWS_SECRET: &str = "dummy-aws-secret";
pub const REGION: &str = "mock-west-1";
pub const PROJECT: &str = "mock-project";
const GOOGLE_TOKEN: &str = "dummy-google-token";

/// Moves the model into the body, and the version out of it.
fn as_messages(mut body: Value, model: &str, own_version: &str) -> Result<Value, Refusal> {
    let fields = body.as_object_mut().ok_or("the body must be an object")?;
    let version = fields.remove("anthropic_version").ok_or("anthropic_version: Field required")?;
    require(version == "2026-10-21" || version == own_version, "anthropic_version: invalid")?;
    require(fields.insert("model".to_owned(), model.into()).is_none(), "model: Extra inputs are not permitted")?;
    Ok(body)
}

pub(super) struct Bedrock {
    pub model: String,
}

impl Protocol for Bedrock {
    fn admit(&self, head: &Parts, body: &[u8]) -> Result<Value, Refusal> {
        if require_bearer(head, BEDROCK_KEY).is_err() && is_signed(head, body) != Some(true) {
            return Err(Refusal { status: 403, message: "The request signature does not match".to_owned() });
        }
        require_json(head)?;
        let (_, model) = self.model.split_once("anthropic.").ok_or("The provided model identifier is invalid.")?;
        let mut request = as_messages(parse(body, 20_000_000)?, model, "bedrock-2023-05-31")?;
        require(request.get("stream").is_none(), "stream: Extra inputs are not permitted")?;
        request["stream"] = true.into();
        Ok(request)
    }

    fn stream(&self, message: &Value, break_off: Option<BreakOff>) -> (&'static str, Vec<u8>) {
        let mut body = Vec::new();
        for event in events(message, break_off) {
            let (headers, payload) = if event["type"] == "error" {
                ([(":message-type", "exception"), (":exception-type", "throttlingException")], event["error"].clone())
            } else {
                let bytes = BASE64_STANDARD.encode(event.to_string());
                ([(":message-type", "event"), (":event-type", "chunk")], json!({"bytes": bytes}))
            };
            let headers = headers.map(|(name, value)| Header::new(name, HeaderValue::String(value.into())));
            let frame = Message::new_from_parts(headers.into(), payload.to_string());
            write_message_to(&frame, &mut body).expect("a frame is short");
        }
        ("application/vnd.amazon.eventstream", body)
    }

    fn error(&self, status: u16, message: &str, reply: &mut Reply) -> Value {
        let kind = match status {
            400 => "ValidationException",
            403 => "AccessDeniedException",
            404 => "ResourceNotFoundException",
            429 => "ThrottlingException",
            _ => "InternalServerException",
        };
        reply.headers.push(("x-amzn-errortype", format!("{kind}:mock")));
        json!({"message": message})
    }
}

/// AWS's Signature Version 4, worked out apart from the library that signs.
fn is_signed(head: &Parts, body: &[u8]) -> Option<bool> {
    let hex = |bytes: &[u8]| String::from_iter(bytes.iter().map(|byte| format!("{byte:02x}")));
    let given = header(head, "authorization")?.strip_prefix("AWS4-HMAC-SHA256 ")?;
    let part = |name: &str| given.split(',').find_map(|part| part.trim().strip_prefix(name)?.strip_prefix('='));
    let (time, names) = (header(head, "x-amz-date")?, part("SignedHeaders")?);
    let scope = format!("{}/{REGION}/bedrock/aws4_request", time.get(..8)?);
    let lines = names.split(';').map(|name| Some(format!("{name}:{}\n", header(head, name)?)));
    // The path is escaped once more than it was sent.
    let escape = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"-._~/".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    let (path, lines) = (String::from_iter(head.uri.path().bytes().map(escape)), lines.collect::<Option<String>>()?);
    let canonical = format!("POST\n{path}\n\n{lines}\n{names}\n{}", hex(&Sha256::digest(body)));
    let signed = format!("AWS4-HMAC-SHA256\n{time}\n{scope}\n{}", hex(&Sha256::digest(canonical)));
    let signature =
        scope.split('/').chain([signed.as_str()]).try_fold(format!("AWS4{AWS_SECRET}").into_bytes(), |key, text| {
            Some(Hmac::<Sha256>::new_from_slice(&key).ok()?.chain_update(text).finalize().into_bytes().to_vec())
        })?;
    Some(part("Credential")? == format!("{AWS_KEY_ID}/{scope}") && part("Signature")? == hex(&signature))
}

pub(super) struct Vertex {
    pub project: String,
    pub region: String,
    /// The model, a colon and the method.
    pub action: String,
}

impl Protocol for Vertex {
    fn admit(&self, head: &Parts, body: &[u8]) -> Result<Value, Refusal> {
        require_bearer(head, GOOGLE_TOKEN)?;
        require_json(head)?;
        if self.project != PROJECT {
            return Err(Refusal { status: 403, message: format!("Permission denied on project {}", self.project) });
        }
        let model = self.action.strip_suffix(":streamRawPredict").filter(|_| self.region == REGION);
        let model = model.ok_or_else(|| Refusal { status: 404, message: "Publisher model not found".to_owned() })?;
        as_messages(parse(body, 30_000_000)?, model, "vertex-2023-10-16")
    }

    fn error(&self, status: u16, message: &str, _: &mut Reply) -> Value {
        let kind = match status {
            400 => "INVALID_ARGUMENT",
            401 => "UNAUTHENTICATED",
            403 => "PERMISSION_DENIED",
            404 => "NOT_FOUND",
            429 => "RESOURCE_EXHAUSTED",
            _ => "INTERNAL",
        };
        json!([{"error": {"code": status, "message": message, "status": kind}}])
    }
}

/// What a machine in Google's cloud is told of its own account.
pub(super) async fn google_token(headers: HeaderMap) -> Result<Json<Value>, StatusCode> {
    let token = json!({"access_token": GOOGLE_TOKEN, "expires_in": 3599, "token_type": "Bearer"});
    headers.get("metadata-flavor").map(|_| Json(token)).ok_or(StatusCode::FORBIDDEN)
}
