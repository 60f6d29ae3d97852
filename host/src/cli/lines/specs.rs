//! The specs that lines name. The lines may come from anybody, so they cannot name every file.

use std::{
    collections::HashMap,
    path::{Component, Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result};
use reread::{Validator, spec, wire::Offsets};
use serde_json::value::RawValue;

use crate::cli::options::SpecArg;

/// Bounds the memory of a stream in which every line brings its own schema.
const MAX_KEPT: usize = 256;

/// With the name that the store knows it by.
type Named = (String, Validator);

pub struct Specs {
    default: Option<Named>,
    /// Files, and folders with all below them. Links are resolved.
    allowed: Vec<PathBuf>,
    /// By the JSON text of a line's `spec`.
    kept: Mutex<HashMap<String, Result<Named, String>>>,
}

impl Specs {
    /// Lines may name files in the working folder, the file of `--spec`, and files in the `folders` of `--spec-dir`.
    pub fn new(default: Option<&SpecArg>, folders: &[PathBuf]) -> Result<Self> {
        let resolve =
            |folder: &PathBuf| folder.canonicalize().with_context(|| format!("--spec-dir {}", folder.display()));
        let mut allowed = folders.iter().map(resolve).collect::<Result<Vec<_>>>()?;
        // Every file lies below the root, where services often run.
        allowed.extend(Path::new(".").canonicalize().ok().filter(|folder| folder.parent().is_some()));
        allowed.extend(default.and_then(|it| Path::new(&it.spec).canonicalize().ok()).filter(|file| file.is_file()));
        let default = default.map(|it| it.load().map(|loaded| (spec::name(&it.spec, &loaded), loaded))).transpose()?;
        Ok(Self { default, allowed, kept: Mutex::default() })
    }

    pub fn get(&self, spec: Option<&RawValue>) -> Result<Named> {
        let Some(spec) = spec.map(RawValue::get) else {
            return self.default.clone().context("it has no `spec`, and --spec was not given");
        };
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = kept.get(spec) {
            return known.clone().map_err(anyhow::Error::msg);
        }
        if kept.len() == MAX_KEPT {
            kept.clear();
        }
        kept.entry(spec.to_owned()).or_insert(self.load(spec)).clone().map_err(anyhow::Error::msg)
    }

    /// `spec` is JSON: a name or a path as a string, or the schema itself.
    fn load(&self, spec: &str) -> Result<Named, String> {
        let (name, validator) = match serde_json::from_str::<String>(spec) {
            Ok(name) if name == "-" => return Err("a line's spec cannot come from standard input".to_owned()),
            Ok(name) => {
                if spec::built_in_yaml(&name).is_none() {
                    self.admit(&name)?;
                }
                let validator = spec::load(&name).map_err(|error| error.to_string())?;
                (spec::name(name, &validator), validator)
            }
            Err(_) => {
                let validator = Validator::new(spec).map_err(|error| format!("its spec is broken: {error}"))?;
                (validator.info().title.clone(), validator)
            }
        };
        Ok((name, validator.with_offsets(Offsets::Utf16)))
    }

    /// A file that is out of bounds is refused in the same words as one that is not there.
    fn admit(&self, name: &str) -> Result<(), String> {
        let is_hidden = |part: Component| part.as_os_str().as_encoded_bytes().starts_with(b".");
        let is_allowed = |file: &PathBuf| {
            self.allowed
                .iter()
                .filter_map(|allowed| file.strip_prefix(allowed).ok())
                .any(|below| !below.components().any(is_hidden))
        };
        let file = Path::new(name).canonicalize().ok().filter(|file| file.is_file() && is_allowed(file));
        file.map(drop).ok_or_else(|| {
            let built_in = Vec::from_iter(spec::built_in_names()).join(", ");
            format!(
                "{name}: there is no such file in the working folder or a --spec-dir, and no built-in spec of that name; \
                 the built-in specs are {built_in}"
            )
        })
    }
}
