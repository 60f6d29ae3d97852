//! Options that several subcommands take.

use anyhow::Result;
use chrono::{Local, NaiveDate};
use reread::{
    Validator,
    wire::{Confidence, Offsets, Options},
};

#[derive(Debug, Clone, clap::Args)]
pub struct SpecArg {
    /// A built-in spec (see `reread spec list`), or a YAML or JSON file
    #[arg(long, value_hint = clap::ValueHint::FilePath)]
    pub spec: String,
}

impl SpecArg {
    /// Its spans count UTF-16 units, as all JSON of the command line does.
    pub fn load(&self) -> Result<Validator> {
        Ok(reread::spec::load(&self.spec)?.with_offsets(Offsets::Utf16))
    }
}

/// How documents are read, beside what their text says.
#[derive(Debug, Clone, clap::Args)]
pub struct ReadingArgs {
    /// Settles dates such as 01/02/2026 where the document does not, for example en-US or de-DE
    #[arg(long, value_name = "TAG")]
    pub locale: Option<String>,

    /// The day after which a date is in the future, as YYYY-MM-DD [default: the local date]
    #[arg(long, value_name = "DATE", value_parser = iso_date)]
    pub today: Option<NaiveDate>,

    /// A value with less confidence than this, from 0 to 1, is a doubt; 0 raises none
    #[arg(long, value_name = "X")]
    pub min_confidence: Option<Confidence>,
}

impl ReadingArgs {
    pub fn options(&self) -> Options {
        let today = self.today.unwrap_or_else(|| Local::now().date_naive());
        Options {
            locale: self.locale.clone(),
            today: Some(today.to_string()),
            min_confidence: self.min_confidence,
            ..Options::default()
        }
    }
}

/// chrono alone would take 01-02-26 for a day in the year 1.
fn iso_date(text: &str) -> Result<NaiveDate, &'static str> {
    text.parse().ok().filter(|_| text.find('-') == Some(4)).ok_or("write it as YYYY-MM-DD")
}
