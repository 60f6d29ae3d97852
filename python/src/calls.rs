//! The calls that wait: for a file, a model, the store or a reviewer.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Result, bail};
use futures::FutureExt;
use pyo3::prelude::*;
use reread::{
    claude::{self, Config, Provider},
    extract::{Asked, Extractor, Outcome, Settings, SubmittedRecord, Submitter, reason},
    serve::{Server, Specs},
    wire::{Options, Policy},
};
use serde::Deserialize;

use crate::{
    document::{Document, File, Ocr},
    failure,
    job::Job,
    spans,
    spec::{Spec, parse_options},
};

/// It comes as JSON.
#[derive(Deserialize)]
struct Order {
    options: Options,
    db: Option<String>,
    #[serde(default)]
    policy: Policy,
    provider: Option<String>,
    model: Option<String>,
    confirm_model: Option<String>,
}

impl Order {
    fn settings(&self) -> Result<Settings> {
        let name = self.provider.as_deref().unwrap_or(Provider::default().name());
        let Some(provider) = Provider::ALL.into_iter().find(|provider| provider.name() == name) else {
            bail!("there is no provider {name}; there are {}", Provider::ALL.map(Provider::name).join(", "));
        };
        let Some(model) = self.model.as_deref().map(|name| provider.model(name)).or(provider.default_model()) else {
            bail!("the provider {name} has no default model: name one");
        };
        let confirm_model = self.confirm_model.as_deref().map(|name| provider.model(name));
        Ok(Settings { model, confirm_model, policy: self.policy, options: self.options.clone(), ..Settings::default() })
    }
}

#[pyfunction]
pub fn read(file: File, name: Option<String>, ocr: Option<Ocr>, notify: Py<PyAny>) -> PyResult<Job> {
    Job::start(notify, async |_, _| Ok(tokio::task::spawn_blocking(|| Document::read(file, name, ocr)).await??))
}

/// The first of the files is the document, and the others are its attachments.
#[pyfunction]
pub fn extract(spec: &Spec, files: Vec<Py<Document>>, order: &str, asks: bool, notify: Py<PyAny>) -> PyResult<Job> {
    let (validator, order) = (spec.with_validators.clone(), parse_options::<Order>(order).map_err(failure)?);
    let config = Config::from_env();
    let settings = Settings { spec_name: Some(spec.name.clone()), ..order.settings().map_err(failure)? };
    Job::start(notify, async move |shared, caller| {
        let ask = move |asked: Asked| {
            let answer = caller.ask(serde_json::to_string(&asked).expect("a request is JSON"));
            answer.map(|answer| answer.map_err(|_| claude::Error::Stopped("nobody answered".to_owned()))).boxed()
        };
        let (mut extractor, _slot) = if asks {
            (Extractor::asking(validator, Arc::new(ask), settings)?, None)
        } else {
            (Extractor::new(validator, shared.client(config), settings)?, Some(shared.slots.acquire().await))
        };
        if let Some(db) = &order.db {
            extractor = extractor.with_store(shared.store(db).await?).await?;
        }
        for_python(extractor.extract_with_text(joined(&files)).await)
    })
}

#[pyfunction]
pub fn submit(spec: &Spec, files: Vec<Py<Document>>, record: String, order: &str, notify: Py<PyAny>) -> PyResult<Job> {
    let (validator, name) = (spec.with_validators.clone(), spec.name.clone());
    let Order { mut options, db, .. } = parse_options(order).map_err(failure)?;
    let record = SubmittedRecord { record, second: options.second.take() };
    Job::start(notify, async move |shared, _| {
        let submitter = Submitter::new(validator, name, options, shared.store(&db.unwrap_or_default()).await?).await?;
        for_python(submitter.submit_with_text(joined(&files), record).await)
    })
}

/// It tells its link as the event `listening`, and runs until it is cancelled.
#[pyfunction]
pub fn serve(specs: Vec<Py<Spec>>, address: &str, order: &str, notify: Py<PyAny>) -> PyResult<Job> {
    let own = Vec::from_iter(specs.iter().map(|spec| (spec.get().name.clone(), spec.get().with_validators.clone())));
    let address = address.parse::<SocketAddr>().map_err(failure)?;
    let order = parse_options::<Order>(order).map_err(failure)?;
    let claude = Config::from_env();
    Job::start(notify, async move |shared, caller| {
        let (settings, token) = (order.settings()?, claude.environment.get("REREAD_TOKEN").cloned());
        let specs = Specs::with_built_in(own)?;
        let server = Server::bind(reread::serve::Config { address, token, specs, settings, claude }).await?;
        let store = shared.store(&order.db.unwrap_or_default()).await?;
        caller.tell("listening", server.link()?);
        // A task of its own outlives the cancelled job, and so closes its connections.
        let (_running, cancelled) = tokio::sync::oneshot::channel::<()>();
        tokio::spawn(server.run(store, cancelled.map(drop), Duration::from_secs(5))).await?
    })
}

fn joined(files: &[Py<Document>]) -> reread::extract::Document {
    files
        .iter()
        .map(|file| file.get().for_the_loop())
        .reduce(reread::extract::Document::attach)
        .expect("there is a document")
}

/// What is wrong with the set-up, and not with this document, is an error.
fn for_python((outcome, text): (Outcome, String)) -> Result<(String, String)> {
    if matches!(outcome.reason.as_deref(), Some(reason::STOPPED | reason::STORE_FAILED)) && outcome.record.is_null() {
        bail!(outcome.message.unwrap_or_default());
    }
    Ok((spans::in_characters(serde_json::to_string(&outcome)?, &text)?, text))
}
