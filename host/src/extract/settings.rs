//! What a caller may choose about a run.

use std::num::NonZeroUsize;

use validator_core::wire::{Options, Policy};

use crate::claude::{DEFAULT_MODEL, Effort, Mode};

#[derive(Debug, Clone)]
pub struct Settings {
    /// With its [provider](crate::claude::Provider) in front, unless that is Anthropic.
    pub model: String,
    /// Makes the blind readings that settle doubts, in place of `model`.
    pub confirm_model: Option<String>,
    pub mode: Mode,
    pub effort: Option<Effort>,
    /// The bounds of the loop.
    pub policy: Policy,
    /// The locale, the threshold for doubts, and today's date, which is the local one unless it is set.
    pub options: Options,
    pub feedback: Feedback,
    /// Send each correction as a new request that holds the failed record, not as the next turn.
    pub fresh: bool,
    pub send_original: SendOriginal,
    /// Have the doubts in records that the store holds as accepted settled too.
    pub recheck: bool,
    /// How many documents may have a call in flight.
    pub concurrency: NonZeroUsize,
    /// Names the kind of document in the store, whatever the spec's version. The spec's title by default.
    pub spec_name: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            model: DEFAULT_MODEL.to_owned(),
            confirm_model: None,
            mode: Mode::default(),
            effort: None,
            policy: Policy::default(),
            options: Options::default(),
            feedback: Feedback::default(),
            fresh: false,
            send_original: SendOriginal::default(),
            recheck: false,
            concurrency: NonZeroUsize::new(8).expect("8 is not 0"),
            spec_name: None,
        }
    }
}

/// What a correction says.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Feedback {
    /// The validator's findings
    #[default]
    Exact,
    /// Only "try again", to measure what the findings are worth
    Bare,
}

/// When the model gets the PDF or image itself, beside its text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum SendOriginal {
    /// Scans at once; a PDF with a text layer with its first correction
    #[default]
    Auto,
    /// With the first request
    Always,
    /// Only to have it transcribed
    Never,
}
