//! The files of a run: folders walked, and each scan paired with the user's own text for it.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use super::Document;
use crate::input;

const OCR_ENDINGS: [&str; 3] = ["json", "hocr", "txt"];

/// The documents to run. They are read one by one, as their turn comes.
#[derive(Debug, Clone, Default)]
pub struct Files {
    pub(super) paths: Vec<PathBuf>,
    pub(super) attachments: Vec<Document>,
    pub(super) ocr: Option<PathBuf>,
    passed_over: Vec<PathBuf>,
}

impl Files {
    /// Takes files as they are, `-` as standard input, and from folders all documents but hidden ones.
    pub fn list(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        let mut files = Self::default();
        for path in paths.into_iter().map(Into::into) {
            if path != Path::new("-") && path.is_dir() { files.walk(&path) } else { files.paths.push(path) }
        }
        files
    }

    fn walk(&mut self, folder: &Path) {
        let start = self.paths.len();
        // Office keeps a hidden `~$` file beside each one that is open.
        let is_hidden = |name: &[u8]| name.starts_with(b".") || name.starts_with(b"~$");
        let shown = |entry: &walkdir::DirEntry| entry.depth() == 0 || !is_hidden(entry.file_name().as_encoded_bytes());
        for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(shown) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if entry.file_type().is_file() && input::is_document(entry.path()) => {
                    self.paths.push(entry.into_path())
                }
                Ok(entry) => self.passed_over.push(entry.into_path()),
                Err(error) if error.loop_ancestor().is_some() => {}
                // Reading it fails too, and so it gets an outcome that says why.
                Err(error) => self.paths.push(error.path().unwrap_or(folder).to_owned()),
            }
        }
        self.passed_over.sort();
        self.paths[start..].sort_unstable_by(|left, right| left.as_os_str().cmp(right.as_os_str()));
    }

    /// Adds this to every document.
    pub fn attach(&mut self, attachment: Document) {
        self.attachments.push(attachment);
    }

    /// What an OCR made of the one document, or a folder with `scan.png.txt` or `scan.txt` for each `scan.png`. They
    /// may end in `.hocr` or `.json` too.
    pub fn use_ocr(&mut self, file_or_folder: PathBuf) -> Result<()> {
        let name = file_or_folder.display();
        ensure!(file_or_folder.exists(), "{name}: there is no such file or folder");
        ensure!(
            file_or_folder.is_dir() || self.paths.len() == 1,
            "{name}: one text can serve only one document; name a folder"
        );
        if file_or_folder.is_dir() {
            let mut taken = HashSet::new();
            for text in self.paths.iter().filter_map(|scan| ocr_text(&file_or_folder, scan)) {
                let shared = text.display().to_string();
                ensure!(
                    taken.insert(text.canonicalize()?),
                    "{shared} matches two documents; run their folders one at a time, or name it after the whole file name"
                );
            }
            // The texts may lie among the scans, and are no documents themselves.
            self.paths.retain(|path| !path.canonicalize().is_ok_and(|path| taken.contains(&path)));
        }
        self.ocr = Some(file_or_folder);
        Ok(())
    }

    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// Files in the folders that are of no kind that reread reads.
    pub fn passed_over(&self) -> &[PathBuf] {
        &self.passed_over
    }
}

/// It blocks.
pub(super) fn read(path: &Path, ocr: Option<&Path>) -> Result<Document, input::Error> {
    let document = Document::read(path)?;
    let text = match ocr {
        Some(folder) if folder.is_dir() => ocr_text(folder, path),
        file => file.map(Path::to_owned),
    };
    let Some(file) = text else { return Ok(document) };
    Ok(document.with_ocr(input::read_ocr(file)?))
}

/// Words with places go before plain text. Other JSON may be a record.
fn ocr_text(folder: &Path, scan: &Path) -> Option<PathBuf> {
    let named = folder.join(scan.file_name().filter(|_| !is_of_ocr(scan))?);
    let mut names = OCR_ENDINGS.iter().flat_map(|end| [named.with_added_extension(end), named.with_extension(end)]);
    names.find(|file| file.is_file() && input::is_document(file))
}

fn is_of_ocr(file: &Path) -> bool {
    file.extension().is_some_and(|own| OCR_ENDINGS.iter().any(|end| own == *end))
}
