//! Checks what a model extracted against the document itself: accept, retry, or send to a person.

pub mod engine;
pub mod input;
pub mod spec;

pub use engine::{CustomFinding, Validator};
pub use validator_core::wire;
