//! Checks a record that a model extracted against the document that it came from.
//!
//! There is no I/O, clock or randomness here. Data flows one way: `text` splits a source into tokens,
//! `read` finds values and labels in them, `checks` compare a record with those, and `retry` decides
//! what happens next.
//!
//! ```
//! use validator_core::{Document, Spec, wire::{Options, Verdict}};
//!
//! let invoice = Spec::load("invoice")?;
//! let document = Document::new("Invoice 7\nTotal: $1,299.40".into())?;
//! let options = Options { partial: true, ..Options::default() };
//! assert_eq!(invoice.check(&document, r#"{"stated_total": 1299.4}"#, &options)?.verdict, Verdict::Accept);
//! assert_eq!(invoice.check(&document, r#"{"stated_total": 1929.4}"#, &options)?.verdict, Verdict::Retry);
//! # Ok::<(), validator_core::wire::Failure>(())
//! ```

mod checks;
pub mod compare;
mod document;
mod exact;
pub mod form;
mod json;
pub mod layout;
mod learn;
pub mod limits;
mod locale;
pub mod lower;
mod name_key;
mod order;
mod places;
mod read;
mod retry;
mod rule;
mod spec;
mod table;
mod text;
pub mod wire;

pub use checks::training;
pub use document::Document;
pub use learn::learn;
pub use name_key::NameKey;
pub use places::Places;
pub use retry::Answer;
pub use spec::{BUILT_IN, BUILT_IN_YAML, Spec};
use wire::{Decision, Failure, History, Options, Report};

impl Spec {
    /// Judges a record, given as JSON text. A wrong record gets a report; `Err` means nothing could be judged.
    pub fn check(&self, document: &Document, record: &str, options: &Options) -> Result<Report, Failure> {
        let settings = checks::Settings::new(options)?;
        let record = checks::parse_record(record)?;
        let report = checks::run(self, document, &record, &settings, &options.findings)?;
        match &options.second {
            Some(second) => retry::settle_by_second(self, record, report, second, options.partial),
            None => Ok(report),
        }
    }

    /// The next step of the loop, after all that has happened to this document.
    pub fn decide(&self, document: &Document, history: &History) -> Result<Decision, Failure> {
        retry::decide(self, document, history)
    }
}
