//! Checks what a model extracted against the document itself: accept, retry, or send to a person.

pub mod claude;
pub mod engine;
pub mod extract;
mod fingerprint;
pub mod input;
pub mod spec;
pub mod store;

pub use engine::{CustomFinding, Validator};
pub use validator_core::wire;
