//! The kinds of body that handlers take and give. Each knows its limit, and how OpenAPI describes it.

use std::{marker::PhantomData, time::Duration};

use axum::{
    Json,
    body::{Body, HttpBody},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use futures::TryStreamExt;
use schemars::{JsonSchema, SchemaGenerator};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio_util::io::ReaderStream;

use super::Problem;
use crate::{export::Format, input};

/// Room for the largest document, record and spec that the validator takes.
const MAX_JSON_BYTES: usize = 20 << 20;
/// Further ones wait unread, which bounds the memory that requests can take.
pub const LARGE_BODIES_AT_ONCE: usize = 16;
const SMALL_BYTES: u64 = 1 << 20;
/// How long a sender may fall silent in the middle of a body.
const PATIENCE: Duration = Duration::from_secs(60);

pub trait RequestBody: Sized + Send + 'static {
    const LIMIT: usize;

    fn parse(bytes: Vec<u8>) -> Result<Self, Problem>;

    /// OpenAPI's `content`.
    fn content(schemas: &mut SchemaGenerator) -> Option<Value>;
}

impl RequestBody for () {
    const LIMIT: usize = 0;

    fn parse(_: Vec<u8>) -> Result<Self, Problem> {
        Ok(())
    }

    fn content(_: &mut SchemaGenerator) -> Option<Value> {
        None
    }
}

impl<T: DeserializeOwned + JsonSchema + Send + 'static> RequestBody for Json<T> {
    const LIMIT: usize = MAX_JSON_BYTES;

    fn parse(bytes: Vec<u8>) -> Result<Self, Problem> {
        // Windows programs start their files with a byte order mark.
        let parsed = serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes));
        parsed
            .map(Json)
            .map_err(|error| Problem::new(StatusCode::BAD_REQUEST, format!("the body cannot be read: {error}")))
    }

    fn content(schemas: &mut SchemaGenerator) -> Option<Value> {
        Some(json_content::<T>(schemas))
    }
}

/// A file's bytes, as they are.
pub struct Upload(pub Vec<u8>);

impl RequestBody for Upload {
    const LIMIT: usize = input::MAX_BYTES;

    fn parse(bytes: Vec<u8>) -> Result<Self, Problem> {
        Ok(Self(bytes))
    }

    fn content(_: &mut SchemaGenerator) -> Option<Value> {
        Some(json!({"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}))
    }
}

pub fn may_be_large(body: &Body) -> bool {
    body.size_hint().upper().is_none_or(|length| length > SMALL_BYTES)
}

/// A body that declares too great a length is refused before any of it is read.
pub async fn read<B: RequestBody>(body: Body) -> Result<B, Problem> {
    let too_large = || {
        let message = format!("the body is larger than this endpoint's limit of {} MiB", B::LIMIT >> 20);
        Problem::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    };
    if body.size_hint().lower() > B::LIMIT as u64 {
        return Err(too_large());
    }
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    loop {
        match tokio::time::timeout(PATIENCE, chunks.try_next()).await {
            Ok(Ok(Some(chunk))) if bytes.len() + chunk.len() > B::LIMIT => return Err(too_large()),
            Ok(Ok(Some(chunk))) => bytes.extend_from_slice(&chunk),
            Ok(Ok(None)) => return B::parse(bytes),
            Ok(Err(_)) => return Err(Problem::new(StatusCode::BAD_REQUEST, "the body broke off")),
            Err(_) => return Err(Problem::new(StatusCode::REQUEST_TIMEOUT, "the rest of the body did not come")),
        }
    }
}

pub trait ResponseBody: IntoResponse {
    const STATUS: StatusCode = StatusCode::OK;

    /// OpenAPI's `content`.
    fn content(schemas: &mut SchemaGenerator) -> Value;
}

impl<T: Serialize + JsonSchema> ResponseBody for Json<T> {
    fn content(schemas: &mut SchemaGenerator) -> Value {
        json_content::<T>(schemas)
    }
}

/// The answer to a request whose work goes on afterwards.
pub struct Accepted<T>(pub T);

impl<T: Serialize + JsonSchema> IntoResponse for Accepted<T> {
    fn into_response(self) -> Response {
        (Self::STATUS, Json(self.0)).into_response()
    }
}

impl<T: Serialize + JsonSchema> ResponseBody for Accepted<T> {
    const STATUS: StatusCode = StatusCode::ACCEPTED;

    fn content(schemas: &mut SchemaGenerator) -> Value {
        json_content::<T>(schemas)
    }
}

/// A `T` that is JSON text already.
pub struct JsonText<T>(pub String, pub PhantomData<fn() -> T>);

impl<T> IntoResponse for JsonText<T> {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

impl<T: JsonSchema> ResponseBody for JsonText<T> {
    fn content(schemas: &mut SchemaGenerator) -> Value {
        json_content::<T>(schemas)
    }
}

/// A user's PDF or image. Browsers save it, so that it never runs as one of the server's pages.
pub struct Download {
    pub media_type: String,
    pub bytes: Vec<u8>,
}

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, &*self.media_type), (header::CONTENT_DISPOSITION, "attachment")], self.bytes)
            .into_response()
    }
}

impl ResponseBody for Download {
    fn content(_: &mut SchemaGenerator) -> Value {
        json!({"application/pdf": {}, "image/*": {}})
    }
}

/// Exported records, in a file that has no name.
pub struct Records {
    pub format: Format,
    pub file: std::fs::File,
    pub length: u64,
}

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

impl IntoResponse for Records {
    fn into_response(self) -> Response {
        let media_type = match self.format {
            Format::Jsonl => "application/jsonl",
            Format::Csv => "text/csv; charset=utf-8",
            Format::Xlsx => XLSX,
        };
        let body = Body::from_stream(ReaderStream::with_capacity(tokio::fs::File::from_std(self.file), 64 << 10));
        let headers = [(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, "attachment")];
        (headers, [(header::CONTENT_LENGTH, self.length)], body).into_response()
    }
}

impl ResponseBody for Records {
    fn content(_: &mut SchemaGenerator) -> Value {
        json!({"application/jsonl": {}, "text/csv": {}, XLSX: {}})
    }
}

fn json_content<T: JsonSchema>(schemas: &mut SchemaGenerator) -> Value {
    json!({"application/json": {"schema": schemas.subschema_for::<T>()}})
}
