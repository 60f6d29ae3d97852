//! Checks a record without storing anything.

use std::{marker::PhantomData, sync::Arc};

use axum::Json;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, value::RawValue};

use crate::{
    Validator,
    serve::{
        App, Problem,
        body::JsonText,
        openapi::{Call, NoQuery},
    },
    wire::{Confidence, Offsets, Options, Report},
};

/// Up to this size, a check takes less time than handing it to another thread is worth.
const QUICK_BYTES: usize = 32 << 10;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CheckRequest {
    spec: SpecChoice,
    /// The document. Spans count its UTF-16 units.
    text: String,
    #[schemars(with = "Value")]
    record: Box<RawValue>,
    /// As `POST /api/text` gave it with the text. Spans then have boxes.
    places: Option<String>,
    /// The same. The report warns of it.
    hidden: Option<String>,
    /// An omitted key claims nothing, as in a half-filled form.
    #[serde(default)]
    partial: bool,
    /// A tag such as `en-US`. It settles day and month only where the document does not.
    locale: Option<String>,
    /// An ISO date. The server's own by default.
    today: Option<String>,
    /// A value with less confidence is a doubt, and 0 raises none. The server's own by default.
    min_confidence: Option<Confidence>,
    /// Another reading of the document, made without sight of `record`. It settles the doubts on which it agrees.
    #[schemars(with = "Option<Value>")]
    second: Option<Box<RawValue>>,
    /// Gives each grounding the reasons for its confidence.
    #[serde(default)]
    explain: bool,
}

/// The name of one of the server's specs, or the spec itself.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "`spec` must be a name or an object")]
enum SpecChoice {
    Name(String),
    Schema(Map<String, Value>),
}

pub async fn check(app: Arc<App>, call: Call<NoQuery, Json<CheckRequest>>) -> Result<JsonText<Report>, Problem> {
    let CheckRequest { spec, text, record, places, hidden, partial, locale, today, min_confidence, second, explain } =
        call.body.0;
    let defaults = app.options(locale);
    let options = Options {
        partial,
        explain,
        places,
        hidden,
        today: today.or(defaults.today),
        min_confidence: min_confidence.or(defaults.min_confidence),
        second: second.map(|second| second.get().to_owned()),
        ..defaults
    };
    let bytes = text.len() + record.get().len() + options.second.as_ref().map_or(0, String::len);
    let is_quick = matches!(spec, SpecChoice::Name(_)) && bytes <= QUICK_BYTES;

    let shared = app.clone();
    let judge = move || -> Result<_, Problem> {
        let validator = match spec {
            SpecChoice::Name(name) => shared.specs.get(&name)?.clone(),
            SpecChoice::Schema(schema) => {
                Validator::new(&Value::from(schema).to_string())?.with_offsets(Offsets::Utf16)
            }
        };
        Ok(JsonText(validator.check_json(&text, record.get(), &options)?, PhantomData))
    };
    if is_quick { judge() } else { app.off_thread(judge).await? }
}
