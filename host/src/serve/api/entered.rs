//! Stores a record that a person typed in.

use std::sync::Arc;

use axum::{Json, http::StatusCode};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{
    documents::{self, Progress},
    files::file_name,
};
use crate::{
    extract::Document,
    review::{self, Judgement, Ruling},
    serve::{
        App, Problem,
        openapi::{Call, NoQuery},
    },
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EnteredRecord {
    /// The name of one of the server's specs.
    spec: String,
    /// The document's name.
    name: String,
    text: Option<String>,
    /// In place of `text`, the preview that `POST /api/text` made of the file. The file is then stored too.
    preview: Option<String>,
    /// Nothing is stored if the server's validator finds an error in it. Doubts do not stop it.
    record: Value,
    /// Who entered it.
    by: String,
    /// Approves the record in spite of its errors, as long as it fits the schema.
    reason: Option<String>,
    locale: Option<String>,
}

pub async fn enter_record(app: Arc<App>, call: Call<NoQuery, Json<EnteredRecord>>) -> Result<Json<Progress>, Problem> {
    let EnteredRecord { spec, name, text, preview, record, by, reason, locale } = call.body.0;
    review::person(&by)?;
    let document = match (text, preview) {
        (Some(text), None) => Document::from_text(file_name(&name)?, text),
        (None, Some(preview)) => Arc::unwrap_or_clone(app.previews.get(&preview)?),
        _ => return Err(Problem::new(StatusCode::BAD_REQUEST, "give either `text` or `preview`")),
    };
    let reason = reason.filter(|reason| !reason.trim().is_empty());
    let (validator, options) = (app.specs.get(&spec)?.clone(), document.options(&app.options(locale.clone())));
    let text = document.text();
    let judge = move || {
        let check = |record: &Value| Ok(validator.check(&text, &record.to_string(), &options)?);
        review::tidy(&validator, &Value::Null, record, check)
    };
    let (record, report) = app.off_thread(judge).await??;
    if report.verdict.has_errors() && (reason.is_none() || report.breaks_schema) {
        let message = "the record has errors, and was not stored".to_owned();
        return Err(review::Error::Faulty { message, report: Box::new(report) }.into());
    }

    let extractor = documents::extractor(&app, spec, locale).await?;
    let id = extractor.document_id(&document);
    let taken = |id: String| {
        Problem::new(StatusCode::CONFLICT, format!("the store has this document already, as {id}")).about(id)
    };
    if app.store.is_queued(&id).await? {
        return Err(taken(id));
    }
    // One whose extraction failed is there too, and lacks just this.
    let case = app.case(&extractor.enter(document).await?).await?;
    if !case.record.is_null() || case.decided {
        return Err(taken(case.id));
    }
    let action = if reason.is_some() { Ruling::Approve } else { Ruling::Correct };
    let judgement = Judgement { action, version: Some(case.version), by, reason, record: Some(record) };
    match review::decide(&app.store, &case, judgement).await {
        Ok(()) => documents::progress(&app, case.id).await.map(Json),
        Err(review::Error::Invalid(why)) => {
            Err(Problem::unusable(format!("{why}. The document waits in the queue")).about(case.id))
        }
        Err(other) => Err(Problem::from(other).about(case.id)),
    }
}
