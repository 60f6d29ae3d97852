//! Files that are replaced whole or not at all.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Made before anything is paid for, to learn then that the file cannot be written.
pub struct Replacement {
    path: PathBuf,
    is_private: bool,
}

impl Replacement {
    pub fn new(path: &Path) -> Result<Self> {
        let prepare = || {
            let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
            ensure!(!path.exists() || path.is_file(), "it is not a file");
            ensure!(path.parent().is_none_or(Path::exists), "its folder does not exist");
            let replacement = Self { path, is_private: true };
            // Not kept, since a killed run would leave it behind.
            replacement.draft()?;
            Ok(replacement)
        };
        prepare().with_context(|| format!("{}: cannot be written", path.display()))
    }

    /// For a file that tells nothing of any document: whoever may read other new files may read it.
    pub fn shared(path: &Path) -> Result<Self> {
        Ok(Self { is_private: false, ..Self::new(path)? })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(self, text: &str) -> Result<()> {
        let written = self.draft().and_then(|mut draft| {
            draft.as_file_mut().write_all(text.as_bytes())?;
            Ok(draft.persist(&self.path)?)
        });
        written.map(drop).with_context(|| format!("{}: cannot be written", self.path.display()))
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(if self.is_private { 0o600 } else { 0o666 }));
        // The draft's name would mean nothing in a message.
        let draft = builder.tempfile_in(self.path.parent().unwrap_or(&self.path)).map_err(|error| error.kind())?;
        if let Ok(old) = self.path.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(draft)
    }
}
