//! The file of `reread extract --sarif`.

use std::{
    fs::File,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use reread::{Validator, sarif::Log, store::Store};

pub struct Draft {
    pub log: Log,
    file: File,
    path: PathBuf,
}

impl Draft {
    /// Fails before anything is paid for, and leaves no earlier run's log to be taken for this one's.
    pub fn new(path: &Path, validator: &Validator) -> Result<Self> {
        let has = |key| validator.info().fields.iter().any(|field| field.pointer == format!("/findings/*/{key}"));
        ensure!(
            ["file", "line", "detected_pattern"].into_iter().all(has),
            "--sarif needs the spec code-review, or one that extends it"
        );
        // `--sarif *.diff` would otherwise empty the first diff.
        let is_named = path.extension().is_some_and(|end| end == "sarif" || end == "json");
        ensure!(is_named, "{}: the name of the SARIF file must end in .sarif or .json", path.display());
        let file = File::create(path).with_context(|| format!("{}: cannot be written", path.display()))?;
        Ok(Self { log: Log::default(), file, path: path.to_owned() })
    }

    pub async fn write(mut self, store: Option<&Store>, stop_reason: Option<String>) -> Result<()> {
        if let Some(reason) = stop_reason {
            self.log.add_gap(format!("The run stopped early: {reason}"));
        }
        let log = format!("{:#}\n", self.log.finish(store).await?);
        self.file.write_all(log.as_bytes()).with_context(|| format!("{}: cannot be written", self.path.display()))
    }
}
