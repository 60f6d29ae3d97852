//! Runs the validator: the same WebAssembly module that browsers load, in wasmtime.
//!
//! The module is compiled once per machine (`cache`), loaded once per process (`runtime`) and instantiated once
//! per thread (`instance`). A [`Validator`] hides all three.

mod cache;
mod custom;
mod instance;
mod recent;
mod runtime;
mod validator;

pub use custom::CustomFinding;
pub use runtime::{MAX_MEMORY, MAX_SECONDS};
pub use validator::Validator;

use crate::wire::Failure;

/// The WebAssembly module that gives every verdict.
pub static MODULE: &[u8] = include_bytes!(concat!(env!("REREAD_MODULE_DIR"), "/reread_bg.wasm"));

/// The SHA-256 of [`MODULE`], in hexadecimal. While it stays the same, so do the verdicts.
pub const MODULE_SHA256: &str = env!("REREAD_MODULE_SHA256");

/// The functions of that module which only learning needs.
pub static EXTRAS: &[u8] = include_bytes!(concat!(env!("REREAD_MODULE_DIR"), "/extras.wasm"));

/// Why nothing could be judged. A wrong record is no error: it gets a report.
#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    /// The spec, document, record or options cannot be used.
    #[error(transparent)]
    Refused(#[from] Failure),
    #[error("the check took too long, and was stopped after {MAX_SECONDS} seconds")]
    TimedOut,
    /// The module ran out of memory, or has a bug. Other checks are not affected.
    #[error("the validator stopped: {0}")]
    Trapped(String),
    /// The module cannot run on this machine.
    #[error("the validator could not be started: {0}")]
    Unavailable(String),
}
