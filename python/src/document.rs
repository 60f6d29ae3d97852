//! A file that has been read.

use std::path::PathBuf;

use pyo3::{prelude::*, pybacked::PyBackedBytes};
use reread::{
    extract,
    input::{self, Input},
};

/// A file's text, with the places of its words. `reread.read` makes one.
#[pyclass(frozen, module = "reread")]
pub struct Document {
    /// What records are checked against: the file's own text, or an OCR's.
    pub input: Input,
    /// The file itself, beside an OCR's text.
    scan: Option<Input>,
    path: Option<PathBuf>,
}

#[derive(FromPyObject)]
pub enum File {
    Bytes(PyBackedBytes),
    Path(PathBuf),
}

#[derive(FromPyObject)]
pub enum Ocr {
    Text(String),
    Path(PathBuf),
}

#[pymethods]
impl Document {
    /// Takes text as it is.
    #[new]
    #[pyo3(signature = (text, name = "text".to_owned()))]
    fn new(text: String, name: String) -> Self {
        Self { input: Input { text, name, ..Input::default() }, scan: None, path: None }
    }

    #[getter]
    fn text(&self) -> &str {
        &self.input.text
    }

    #[getter]
    fn name(&self) -> &str {
        &self.input.name
    }

    fn __repr__(&self) -> String {
        format!("<reread.Document {:?}: {} characters>", self.input.name, self.input.text.chars().count())
    }
}

impl Document {
    /// It blocks.
    pub fn read(file: File, name: Option<String>, ocr: Option<Ocr>) -> Result<Self, input::Error> {
        let (input, path) = match file {
            File::Bytes(bytes) => (input::from_bytes(name.as_deref().unwrap_or("upload"), bytes.to_vec())?, None),
            File::Path(path) => (input::read(&path)?, Some(path)),
        };
        let name = name.unwrap_or_else(|| input.name.clone());
        let ocr = match ocr {
            None => return Ok(Self { input: Input { name, ..input }, scan: None, path }),
            Some(Ocr::Text(text)) => Input { text, is_ocr: true, ..Input::default() },
            Some(Ocr::Path(path)) => input::read_ocr(path)?,
        };
        Ok(Self { input: Input { name: name.clone(), ..ocr }, scan: Some(Input { name, ..input }), path })
    }

    pub fn for_the_loop(&self) -> extract::Document {
        let document = match &self.scan {
            Some(scan) => extract::Document::from(scan.clone()).with_ocr(self.input.clone()),
            None => self.input.clone().into(),
        };
        self.path.iter().fold(document, extract::Document::at)
    }
}
