//! Checks a record that a model extracted against the document that it came from.

pub mod wire;
