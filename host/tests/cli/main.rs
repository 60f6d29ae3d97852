//! The `reread` program and library, used from outside.

mod check;
mod conformance;
mod docs;
mod doubts;
mod formats;
mod jsonl;
mod learn;
mod library;
mod package;
mod spec;
mod support;
