//! Checks what a model extracted against the document itself: accept, confirm, retry, or send to a person.
//!
//! ```
//! use reread::wire::{Options, Verdict};
//!
//! let validator = reread::spec::load("invoice")?;
//! let options = Options { partial: true, ..Options::default() };
//! let report = validator.check("Total  1,240.00", r#"{"stated_total": 240}"#, &options)?;
//! assert_eq!(report.verdict, Verdict::Retry);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The command line uses the library as any other program would.
extern crate self as reread;

pub mod claude;
/// It is here for the Python package, which installs the program too.
#[doc(hidden)]
pub mod cli;
pub mod engine;
pub mod eval;
pub mod export;
pub mod extract;
pub mod feedback;
mod fingerprint;
pub mod input;
mod json_items;
pub mod learn;
pub mod naming;
mod rate;
mod record;
mod resources;
pub mod review;
pub mod sarif;
pub mod serve;
pub mod spec;
pub mod stats;
pub mod store;

pub use engine::{CustomFinding, Validator};
pub use rate::Rate;
pub use validator_core::wire;

#[cfg(doctest)]
#[doc = include_str!("../../docs/checking-in-rust.md")]
struct CheckingInRust;

#[cfg(doctest)]
#[doc = include_str!("../../docs/loop.md")]
struct TheLoop;
