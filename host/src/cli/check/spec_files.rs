//! Which files a line of `check --jsonl` may name as its spec. The lines may come from anybody.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};

pub struct SpecFiles {
    /// Files, and folders with all below them. Links are resolved.
    allowed: Vec<PathBuf>,
}

impl SpecFiles {
    /// The working folder, the file of `--spec` if it is one, and the `folders` of `--spec-dir`.
    pub fn new(spec: Option<&str>, folders: &[PathBuf]) -> Result<Self> {
        let resolve =
            |folder: &PathBuf| folder.canonicalize().with_context(|| format!("--spec-dir {}", folder.display()));
        let mut allowed = folders.iter().map(resolve).collect::<Result<Vec<_>>>()?;
        // Every file lies below the root, where services often run.
        allowed.extend(Path::new(".").canonicalize().ok().filter(|folder| folder.parent().is_some()));
        allowed.extend(spec.and_then(|spec| Path::new(spec).canonicalize().ok()).filter(|file| file.is_file()));
        Ok(Self { allowed })
    }

    /// A file that is out of bounds is refused in the same words as one that is not there.
    pub fn admit(&self, name: &str) -> Result<(), String> {
        let is_hidden = |part: Component| part.as_os_str().as_encoded_bytes().starts_with(b".");
        let is_allowed = |file: &PathBuf| {
            self.allowed
                .iter()
                .filter_map(|allowed| file.strip_prefix(allowed).ok())
                .any(|below| !below.components().any(is_hidden))
        };
        let file = Path::new(name).canonicalize().ok().filter(|file| file.is_file() && is_allowed(file));
        file.map(drop).ok_or_else(|| {
            let built_in = Vec::from_iter(reread::spec::built_in_names()).join(", ");
            format!(
                "{name}: there is no such file in the working folder or a --spec-dir, and no built-in spec of that name; \
                 the built-in specs are {built_in}"
            )
        })
    }
}
