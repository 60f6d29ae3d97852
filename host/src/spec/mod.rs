//! Finds a spec by name or path, turns it into the JSON that the module takes, and says where a broken one is wrong.

mod learned;
pub(crate) mod lines;
pub(crate) mod yaml;

use std::{fmt, io, ops::Range, path::Path};

use serde::de::IgnoredAny;
use validator_core::{BUILT_IN, BUILT_IN_YAML};

pub use learned::{Learned, keep_name, learned, to_yaml, unlearned};

use crate::{Validator, engine, input};

/// Loads a built-in spec by its name, or a YAML or JSON file.
pub fn load(name_or_path: impl AsRef<Path>) -> Result<Validator, Error> {
    Ok(load_with_source(name_or_path)?.0)
}

/// As [`load`], and also gives the text that the spec is written in.
pub fn load_with_source(name_or_path: impl AsRef<Path>) -> Result<(Validator, String), Error> {
    let path = name_or_path.as_ref();
    let name = input::name_of(path);
    if let Some(source) = built_in_yaml(&name) {
        return Ok((Validator::new(&name).map_err(|error| Error::new(&name, error))?, source.to_owned()));
    }
    let source = input::read_text(path).map_err(|error| match error.cause {
        input::Cause::Io(error) if error.kind() == io::ErrorKind::NotFound => Error {
            suggestion: Some(format!("the built-in specs are {}", built_in_names().collect::<Vec<_>>().join(", "))),
            ..Error::new(&name, "there is no such file, and no built-in spec of that name")
        },
        cause => Error::new(&name, cause),
    })?;
    Ok((from_source(&name, &source)?, source))
}

/// The type of document, as the store knows it, for the validator that [`load`] gave. That is the spec's title. Specs
/// without one must not share their documents' ids and unique keys, so each goes by its file's name.
pub fn name(name_or_path: impl AsRef<Path>, validator: &Validator) -> String {
    let (path, title) = (name_or_path.as_ref(), &validator.info().title);
    let is_built_in = path.to_str().and_then(built_in_yaml).is_some();
    let file_name =
        path.file_stem().filter(|_| is_built_in || title == "document").map(|it| it.to_string_lossy().into());
    learned(validator.spec_json()).and_then(|learned| learned.name).or(file_name).unwrap_or_else(|| title.clone())
}

/// Compiles a spec from its YAML or JSON text. `name` stands in messages.
pub fn from_source(name: &str, source: &str) -> Result<Validator, Error> {
    let broken = |message: String, bytes: Option<Range<usize>>, suggestion| Error {
        place: bytes.map(|bytes| Box::new(Place { source: source.to_owned(), bytes })),
        suggestion,
        ..Error::new(name, message)
    };

    // JSON is not read as YAML, which lacks escapes such as \ud83d and would take a `//` comment for part of a key.
    let json = if source.trim_start().starts_with('{') {
        serde_json::from_str::<IgnoredAny>(source).map_err(|error| {
            let input::JsonFault { cause, offset, .. } = input::JsonFault::new(source, &error);
            broken(format!("this is not valid JSON: {cause}"), Some(offset..offset), None)
        })?;
        source.to_owned()
    } else {
        yaml::to_json(source).map_err(|error| broken(error.message, Some(error.bytes), None))?
    };
    Validator::new(&json).map_err(|error| match error {
        engine::Error::Refused(failure) => {
            match failure.pointer.as_deref().and_then(|pointer| yaml::locate(source, pointer)) {
                Some(bytes) => broken(failure.message, Some(bytes), failure.suggestion),
                None => Error::new(name, failure),
            }
        }
        other => Error::new(name, other),
    })
}

pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.iter().map(|(name, _)| *name)
}

/// A built-in spec as it was written, comments included.
pub fn built_in_yaml(name: &str) -> Option<&'static str> {
    find(BUILT_IN_YAML, name)
}

pub(crate) fn built_in_json(name: &str) -> Option<&'static str> {
    find(BUILT_IN, name)
}

fn find(specs: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    specs.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}

/// Why a spec cannot be used. It displays as `file:line: message; suggestion`.
#[derive(Debug, Clone)]
pub struct Error {
    /// The file, or the name that was asked for.
    pub name: String,
    pub message: String,
    pub suggestion: Option<String>,
    pub place: Option<Box<Place>>,
}

/// The part of a spec's text that is at fault.
#[derive(Debug, Clone)]
pub struct Place {
    pub source: String,
    pub bytes: Range<usize>,
}

impl Place {
    /// Counts from 1.
    pub fn line(&self) -> usize {
        self.source.bytes().take(self.bytes.start).filter(|byte| *byte == b'\n').count() + 1
    }
}

impl Error {
    fn new(name: &str, message: impl ToString) -> Self {
        Self { name: name.to_owned(), message: message.to_string(), suggestion: None, place: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        if let Some(place) = &self.place {
            write!(f, ":{}", place.line())?;
        }
        write!(f, ": {}", self.message)?;
        self.suggestion.iter().try_for_each(|suggestion| write!(f, "; {suggestion}"))
    }
}

impl std::error::Error for Error {}
