//! The file of `reread extract --sarif`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use reread::{Validator, sarif::Log, store::Store};
use serde_json::Value;

pub struct Draft {
    pub log: Log,
    path: PathBuf,
}

impl Draft {
    /// Fails before anything is paid for, and replaces an earlier run's log with one that says this run did not end.
    pub fn new(path: &Path, validator: &Validator) -> Result<Self> {
        let has = |key| validator.info().fields.iter().any(|field| field.pointer == format!("/findings/*/{key}"));
        ensure!(
            ["file", "line", "detected_pattern"].into_iter().all(has),
            "--sarif needs the spec code-review, or one that extends it"
        );
        // `--sarif *.diff` would otherwise empty the first diff.
        let is_named = path.extension().is_some_and(|end| end == "sarif" || end == "json");
        ensure!(is_named, "{}: the name of the SARIF file must end in .sarif or .json", path.display());
        let is_log = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).is_ok_and(|json| json["runs"].is_array());
        let is_other_json = path.extension().is_some_and(|end| end == "json")
            && path.is_file()
            && fs::read(path).is_ok_and(|bytes| !bytes.is_empty() && !is_log(&bytes));
        ensure!(!is_other_json, "{}: it is no SARIF file, and is left as it is; name another", path.display());
        let log = Log::new(validator, &path.file_name().unwrap_or_default().to_string_lossy());
        save(path, &log.unfinished())?;
        Ok(Self { log, path: path.to_owned() })
    }

    pub async fn write(mut self, store: Option<&Store>, stop_reason: Option<String>) -> Result<()> {
        if let Some(reason) = stop_reason {
            self.log.add_gap(format!("The run stopped early: {reason}"));
        }
        save(&self.path, &self.log.finish(store).await?)
    }
}

fn save(path: &Path, log: &Value) -> Result<()> {
    fs::write(path, format!("{log:#}\n")).with_context(|| format!("{}: cannot be written", path.display()))
}
