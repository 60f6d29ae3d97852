//! Claude on Amazon Bedrock, through InvokeModelWithResponseStream.

use aws_smithy_eventstream::{frame::read_message_from, smithy::parse_response_headers};
use base64::{Engine, prelude::BASE64_STANDARD};
use bytes::Bytes;
use futures::{StreamExt, future::BoxFuture};
use reqsign::aws::v4::{DefaultSigner, PercentEncodingMode, RequestSigner, default_signer};
use reqwest::{
    Url,
    header::{AUTHORIZATION, HeaderMap},
};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio_util::codec::LengthDelimitedCodec;

use super::{
    Chunks, Endpoint, Try, anthropic::API_VERSION, base_url, bearer, cloud_body, credential_context, post, region,
    unsigned,
};
use crate::claude::{
    Config, Reply,
    error::{Fault, Refusal},
    events::Event,
    lines::{MAX_REPLY_BYTES, framed},
    stream,
};

const KEY: &str = "AWS_BEARER_TOKEN_BEDROCK";
const VARIABLES: (&str, &str) = ("AWS_BEARER_TOKEN_BEDROCK, or your AWS credentials and their rights", "AWS_REGION");

pub struct Bedrock {
    base: Url,
    headers: HeaderMap,
    /// None beside an API key.
    signer: Option<DefaultSigner>,
}

impl Bedrock {
    pub fn new(config: &Config) -> Result<Self, String> {
        let region = region(config, &["AWS_REGION", "AWS_DEFAULT_REGION"])?;
        let usual = format!("https://bedrock-runtime.{region}.amazonaws.com");
        let base = config.variable("ANTHROPIC_BEDROCK_BASE_URL").unwrap_or(&usual);
        let key = config.variable(KEY).map(|key| bearer(key, KEY)).transpose()?;
        Ok(Self {
            base: base_url(base, "ANTHROPIC_BEDROCK_BASE_URL")?,
            signer: key.is_none().then(|| signer(config, region)),
            headers: HeaderMap::from_iter(key.map(|key| (AUTHORIZATION, key))),
        })
    }
}

/// The library's default escapes the path as S3 alone wants it, which fails for a model's ARN.
fn signer(config: &Config, region: &str) -> DefaultSigner {
    let rules = RequestSigner::new("bedrock", region).with_percent_encoding_mode(PercentEncodingMode::Double);
    default_signer(credential_context(config), "bedrock", region).with_request_signer(rules)
}

impl Endpoint for Bedrock {
    fn base(&self) -> &Url {
        &self.base
    }

    fn variables(&self) -> (&'static str, &'static str) {
        VARIABLES
    }

    fn write(&self, call: Try<'_>) -> http::Request<Bytes> {
        // Models whose ids end in a version are older, and refuse the API's present one.
        let version = if call.model.contains("-v1") { "bedrock-2023-05-31" } else { API_VERSION };
        let body = cloud_body(call, version, false);
        let hash = String::from_iter(Sha256::digest(&body).iter().map(|byte| format!("{byte:02x}")));
        let mut request = post(&self.base, &["model", call.model, "invoke-with-response-stream"], &self.headers, body);
        request.headers_mut().insert("x-amz-content-sha256", hash.parse().expect("digits make a header"));
        request
    }

    fn sign<'a>(&'a self, request: &'a mut http::request::Parts) -> BoxFuture<'a, Result<(), Fault>> {
        Box::pin(async move {
            let Some(signer) = &self.signer else { return Ok(()) };
            let advice = "set AWS_BEARER_TOKEN_BEDROCK or AWS_PROFILE";
            signer.sign(request, None).await.map_err(|error| unsigned(&error, advice))
        })
    }

    fn read<'a>(&'a self, _: Try<'a>, body: Chunks<'a>, reply: &'a mut Reply) -> BoxFuture<'a, Result<(), Fault>> {
        // A frame begins with its whole length.
        let frames = LengthDelimitedCodec::builder().num_skip(0).max_frame_length(MAX_REPLY_BYTES).new_codec();
        Box::pin(stream::read(framed(body, frames).map(|frame| event(&frame?)), reply))
    }

    fn fault(&self, status: u16, headers: &HeaderMap, body: &Value) -> Fault {
        let kind = headers.get("x-amzn-errortype").and_then(|value| value.to_str().ok()?.split(':').next());
        fault(status, kind, headers, body)
    }
}

fn fault(status: u16, kind: Option<&str>, headers: &HeaderMap, body: &Value) -> Fault {
    let refusal = Refusal::new(status, headers, body);
    let refusal = Refusal { kind: kind.or(refusal.kind), ..refusal };
    if refusal.mentions(&["model identifier", "inference profile"]) {
        return Fault::NotFound(format!("check the model's name; {}", refusal.cause()));
    }
    // 424 is a fault of the model's server.
    if status == 424 { Fault::transient(refusal.cause()) } else { refusal.fault(VARIABLES) }
}

/// Each frame holds one of the Messages API's events, or an exception.
fn event(frame: &[u8]) -> Result<Event, Fault> {
    let message = read_message_from(frame).map_err(|_| stream::malformed())?;
    let headers = parse_response_headers(&message).map_err(|_| stream::malformed())?;
    let (payload, kind) = (serde_json::from_slice(message.payload()).unwrap_or(Value::Null), headers.smithy_type);
    if headers.message_type.as_str() != "event" {
        let status = match kind.as_str() {
            "validationException" => 400,
            "throttlingException" => 429,
            _ => 500,
        };
        return Err(fault(status, Some(kind.as_str()), &HeaderMap::new(), &payload));
    }
    let bytes = BASE64_STANDARD.decode(payload["bytes"].as_str().unwrap_or_default());
    let data = bytes.ok().and_then(|bytes| String::from_utf8(bytes).ok()).ok_or_else(stream::malformed)?;
    let inner: Value = serde_json::from_str(&data).unwrap_or_default();
    Ok(Event { name: inner["type"].as_str().unwrap_or_default().to_owned(), data })
}
