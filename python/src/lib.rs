//! Binds the host library for the Python package, which gives it its types. Reports and outcomes cross as JSON text.

mod calls;
mod document;
mod job;
mod json;
mod shared;
mod spans;
mod spec;

use std::{ffi::OsString, path::PathBuf};

use pyo3::{exceptions::PyException, prelude::*};

pyo3::create_exception!(reread, Error, PyException, "Nothing could be judged. A wrong record gets a report instead.");

fn failure(error: impl Into<anyhow::Error>) -> PyErr {
    error.into().downcast().unwrap_or_else(|other| Error::new_err(format!("{other:#}")))
}

/// Runs the command line, and gives its exit status.
#[pyfunction]
fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| reread::cli::main(arguments))
}

/// Has files converted in a process of their own.
#[pyfunction]
fn convert_in(interpreter: PathBuf, arguments: Vec<OsString>) {
    reread::input::convert_in_script(interpreter, arguments);
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        Error,
        calls::{extract, read, serve, submit},
        convert_in,
        document::Document,
        job::Job,
        json::to_json,
        main,
        spans::explain,
        spec::Spec,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
