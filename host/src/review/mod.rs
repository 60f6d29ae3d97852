//! What people do with documents that were not accepted, and with the audited sample of those that were.
//!
//! `reread review` and `reread serve` both come here, so the same rules hold in the terminal and in the browser.

mod audit;
mod case;
mod decide;
mod rerun;

pub use audit::{Audit, audit, set_audit_share};
pub(crate) use case::twins;
pub use case::{Case, find};
pub use decide::{Judgement, decide};
pub(crate) use decide::{person, tidy};
pub use rerun::{Detach, Rerun, prepare_detach, prepare_rerun};

use crate::{engine, store, wire::Report};
pub use crate::{record::gravest, store::Ruling};

/// Why a reviewer's request was not carried out. Nothing was changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}: the store has no such document")]
    Unknown(String),
    /// Somebody or something else came first.
    #[error("{0}")]
    Conflict(String),
    #[error("{0} is being run again by `reread serve`: wait for its new outcome")]
    Pending(String),
    #[error("{0}")]
    Invalid(String),
    /// The validator does not let the record pass.
    #[error("{message}")]
    Faulty { message: String, report: Box<Report> },
    #[error(transparent)]
    Engine(#[from] engine::Error),
    #[error(transparent)]
    Store(#[from] store::Error),
}

impl Error {
    fn invalid(message: &str) -> Self {
        Self::Invalid(message.to_owned())
    }
}
