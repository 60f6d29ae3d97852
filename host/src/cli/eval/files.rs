//! Saved runs.

use std::{io, path::Path};

use anyhow::{Context, Result, ensure};
use reread::{eval::Run, input};
use serde::Deserialize;

use crate::cli::replacement::Replacement;

/// Takes what `--out` wrote, or what `--json` printed. A run is as large as its set, so no limit applies.
pub fn read_run(path: &Path) -> Result<Run> {
    let text = io::read_to_string(input::open_lines(path)?);
    let run = text
        .map_err(anyhow::Error::from)
        .and_then(|text| Ok(Run::deserialize(&mut serde_json::Deserializer::from_str(&text))?));
    run.with_context(|| format!("{}: this is not a run that `reread eval run --out` saved", input::name_of(path)))
}

/// A slip of the hand must not put a run in the place of the set or the spec.
pub fn for_run(path: &Path) -> Result<Replacement> {
    if path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
        ensure!(read_run(path).is_ok(), "{}: it is not a saved run, so it is not overwritten", path.display());
    }
    Replacement::new(path)
}
