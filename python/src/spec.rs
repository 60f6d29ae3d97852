//! A compiled spec, and a check under it.

use std::path::PathBuf;

use pyo3::{prelude::*, pybacked::PyBackedStr};
use reread::{
    CustomFinding, Validator, spec,
    wire::{Finding, Offsets, Options},
};
use serde_json::Value;

use crate::{document::Document, failure, spans};

#[pyclass(frozen, module = "reread._native")]
pub struct Spec {
    /// That which the store knows it by.
    #[pyo3(get)]
    pub name: String,
    validator: Validator,
    /// The same with a model's validators, for the loop. A single check is handed their findings.
    pub with_validators: Validator,
}

#[derive(FromPyObject)]
enum Source {
    Text(PyBackedStr),
    Path(PathBuf),
}

#[derive(FromPyObject)]
enum Checked {
    Text(PyBackedStr),
    Read(Py<Document>),
}

#[pymethods]
impl Spec {
    /// `validate` takes a text and a record, and gives its findings. Both of those are JSON.
    #[new]
    fn new(py: Python<'_>, source: Source, validate: Option<Py<PyAny>>, has_own_validators: bool) -> PyResult<Self> {
        let load = |path: PathBuf| spec::load(&path).map(|validator| (spec::name(path, &validator), validator));
        let (name, validator) = py
            .detach(|| match source {
                Source::Text(text) if text.contains(['{', '\n']) => {
                    spec::from_source("the spec", &text).map(|validator| (spec::name("", &validator), validator))
                }
                Source::Text(name) => load(PathBuf::from(&*name)),
                Source::Path(path) => load(path),
            })
            .map_err(failure)?;
        let validator = validator.with_offsets(Offsets::Utf16);
        let check = validate.map(|validate| move |text: &str, record: &Value| findings(&validate, text, record));
        let with_validators = match check {
            Some(check) => validator.clone().with_schema_check(check, has_own_validators),
            None => validator.clone(),
        };
        Ok(Self { name, validator, with_validators })
    }

    #[getter]
    fn json(&self) -> &str {
        self.validator.spec_json()
    }

    /// `options` is JSON, or empty.
    fn check(&self, py: Python<'_>, document: Checked, record: &str, options: &str) -> PyResult<String> {
        py.detach(|| {
            let mut options = if options.is_empty() { Options::default() } else { parse_options(options)? };
            let text: &str = match &document {
                Checked::Text(text) => text,
                Checked::Read(document) => {
                    let input = &document.get().input;
                    reread::cli::require_text_layer(input)?;
                    Options { places: options.places, hidden: options.hidden, .. } = input.options();
                    &input.text
                }
            };
            anyhow::Ok(spans::in_characters(self.validator.check_json(text, record, &options)?, text)?)
        })
        .map_err(failure)
    }
}

pub fn parse_options<T: serde::de::DeserializeOwned>(json: &str) -> anyhow::Result<T> {
    serde_json::from_str(json).or_else(|_| {
        // Its name means something to the caller, and a line and a column do not.
        serde_path_to_error::deserialize(serde_json::from_str::<Value>(json)?).map_err(|error| {
            let name = error.path().iter().next_back().map(ToString::to_string).unwrap_or_default();
            anyhow::anyhow!("the option {name} is wrong: {}", error.inner())
        })
    })
}

fn findings(validate: &Py<PyAny>, text: &str, record: &Value) -> Vec<CustomFinding> {
    let found = Python::try_attach(|py| validate.call1(py, (text, record.to_string()))?.extract::<String>(py));
    match found.and_then(|json| serde_json::from_str::<Vec<Finding>>(&json.ok()?).ok()) {
        Some(findings) => findings.into_iter().map(Into::into).collect(),
        None => vec![CustomFinding::review("validators", "", "The model's validators could not be run.")],
    }
}
