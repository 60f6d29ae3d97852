//! Saved runs, and files that are replaced whole or not at all.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use reread::{eval::Run, input};
use serde::Deserialize;
use tempfile::NamedTempFile;

/// Takes what `--out` wrote, or what `--json` printed. A run is as large as its set, so no limit applies.
pub fn read_run(path: &Path) -> Result<Run> {
    let text = io::read_to_string(input::open_lines(path)?);
    let run = text
        .map_err(anyhow::Error::from)
        .and_then(|text| Ok(Run::deserialize(&mut serde_json::Deserializer::from_str(&text))?));
    run.with_context(|| format!("{}: this is not a run that `reread eval run --out` saved", input::name_of(path)))
}

/// Made before anything is paid for, to learn then that the file cannot be written.
pub struct Replacement {
    path: PathBuf,
}

impl Replacement {
    pub fn new(path: &Path) -> Result<Self> {
        let prepare = || {
            let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
            ensure!(!path.exists() || path.is_file(), "it is not a file");
            // Not kept, since a killed run would leave it behind.
            draft_beside(&path)?;
            Ok(Self { path })
        };
        prepare().with_context(|| format!("{}: cannot be written", path.display()))
    }

    /// A slip of the hand must not put a run in the place of the set or the spec.
    pub fn for_run(path: &Path) -> Result<Self> {
        if path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
            ensure!(read_run(path).is_ok(), "{}: it is not a saved run, so it is not overwritten", path.display());
        }
        Self::new(path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(self, text: &str) -> Result<()> {
        let written = draft_beside(&self.path).and_then(|mut draft| {
            draft.as_file_mut().write_all(text.as_bytes())?;
            Ok(draft.persist(&self.path)?)
        });
        written.map(drop).with_context(|| format!("{}: cannot be written", self.path.display()))
    }
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // The draft's name would mean nothing in a message.
    let draft = NamedTempFile::new_in(path.parent().unwrap_or(path)).map_err(|error| error.kind())?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}
