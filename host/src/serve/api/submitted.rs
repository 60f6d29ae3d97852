//! Stores a record that another pipeline extracted.

use std::sync::Arc;

use axum::{Json, http::StatusCode};
use base64::{Engine, prelude::BASE64_STANDARD};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::{
    documents::{self, Progress},
    files,
};
use crate::{
    extract::{Document, Outcome, Status, SubmittedRecord, Submitter, reason},
    serve::{
        App, Problem,
        body::Upload,
        openapi::{Call, NoQuery},
    },
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SubmitRequest {
    /// The name of one of the server's specs.
    spec: String,
    /// The document's name. Its extension tells a file's format where the bytes do not.
    name: String,
    /// The document, or beside `file` what an OCR read in that.
    text: Option<String>,
    /// The document's file, in base64.
    file: Option<String>,
    /// It is stored whatever its verdict.
    #[schemars(with = "Value")]
    record: Box<RawValue>,
    /// Another reading of the document, made without sight of `record`. It settles the doubts on which it agrees.
    #[schemars(with = "Option<Value>")]
    second: Option<Box<RawValue>>,
    locale: Option<String>,
}

pub async fn submit_record(app: Arc<App>, call: Call<NoQuery, Json<SubmitRequest>>) -> Result<Json<Progress>, Problem> {
    let SubmitRequest { spec, name, text, file, record, second, locale } = call.body.0;
    let validator = app.specs.get(&spec)?.clone();
    let malformed = |why| Problem::new(StatusCode::BAD_REQUEST, why);
    let document = match file {
        Some(file) => {
            let bytes = BASE64_STANDARD.decode(file).map_err(|_| malformed("`file` must be base64"))?;
            text.into_iter().fold(files::document(&app, &name, Upload(bytes)).await?, Document::with_ocr_text)
        }
        None => Document::from_text(files::file_name(&name)?, text.ok_or_else(|| malformed("give `text` or `file`"))?),
    };
    let record = SubmittedRecord { record: record.get().to_owned(), second: second.map(|it| it.get().to_owned()) };
    let submitter = Submitter::new(validator, spec, app.options(locale), app.store.clone()).await;
    let submitter = submitter.map_err(|error| match error.downcast::<crate::store::Error>() {
        Ok(error) => error.into(),
        Err(error) => Problem::unusable(error),
    })?;
    stored(&app, submitter.submit(document, record).await).await.map(Json)
}

pub async fn stored(app: &App, outcome: Outcome) -> Result<Progress, Problem> {
    let message = outcome.message.unwrap_or_default();
    match outcome.reason.as_deref().filter(|_| outcome.status == Status::Failed) {
        Some(reason::STORE_FAILED) => Err(Problem::new(StatusCode::SERVICE_UNAVAILABLE, message)),
        Some(_) => Err(Problem::unusable(message).about(outcome.document_id)),
        None => documents::progress(app, outcome.document_id).await,
    }
}
