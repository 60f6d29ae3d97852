//! A record's values, each paired with its field and with what the checks learn of it.

use chrono::NaiveDate;
use rust_decimal::Decimal;

use crate::{
    exact::Exact,
    json::Json,
    limits,
    read::{meaning::Meaning, number::Number},
    spec::Field,
    text::Run,
    wire::{Failure, FailureKind, Kind, Status},
};

/// An index into `Check::nodes`. The record itself is 0.
pub type NodeId = usize;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Content<'a> {
    Object,
    List,
    /// Claims that the document lacks the value.
    Null,
    /// Left out of a partial record; claims nothing.
    Omitted,
    /// Breaks the schema, and is checked no further.
    Invalid,
    Number(Decimal),
    Date(NaiveDate),
    Text(&'a str),
    Bool(bool),
}

/// A place where the document prints a value.
#[derive(Debug, Clone, Copy)]
pub struct Hit<'a> {
    pub run: Run,
    pub number: Option<&'a Number>,
    /// The other date that the same digits may mean.
    pub other_reading: Option<NaiveDate>,
    /// False where the words were tidied, reordered or blurred.
    pub is_exact: bool,
    /// The value is the number in the scale that its table states.
    pub is_scaled: bool,
}

impl<'a> From<&'a Number> for Hit<'a> {
    fn from(number: &'a Number) -> Self {
        Self { number: Some(number), ..number.run.into() }
    }
}

impl From<Run> for Hit<'_> {
    fn from(run: Run) -> Self {
        Self { run, number: None, other_reading: None, is_exact: true, is_scaled: false }
    }
}

pub struct Node<'a> {
    pub pointer: String,
    pub field: &'a Field,
    pub json: &'a Json<'a>,
    pub content: Content<'a>,
    pub parent: NodeId,
    pub children: Vec<NodeId>,
    /// Where it is printed, the likeliest place first.
    pub hits: Vec<Hit<'a>>,
    /// Set once a check has settled it.
    pub status: Option<Status>,
    /// It follows from other values, whether or not it is printed too.
    pub is_derivable: bool,
    /// A retryable error names it.
    pub is_faulty: bool,
    /// A check holds something against it, on evidence too weak for an error.
    pub is_suspect: bool,
    /// For an item of a list, and for its values: the line of its row.
    pub row: Option<usize>,
}

impl<'a> Node<'a> {
    pub fn number(&self) -> Option<Decimal> {
        if let Content::Number(number) = self.content { Some(number) } else { None }
    }

    /// The number as the document would print it.
    pub fn amount(&self) -> Option<Decimal> {
        let mut amount = self.number()?;
        amount.set_scale(amount.scale() + self.field.minor_units).ok()?;
        // Binary floating point leaves dust in the last of seventeen digits.
        Some(if amount.scale() > 10 { amount.rounded(10) } else { amount })
    }

    /// How many decimals the document prints it with, or else the record.
    pub fn decimals(&self) -> u32 {
        let printed = self
            .hits
            .first()
            .and_then(|hit| hit.number)
            .map(|number| u32::from(number.decimals).saturating_sub(self.field.minor_units));
        printed.or(self.number().map(|number| number.scale())).unwrap_or(0)
    }

    pub fn text(&self) -> Option<&'a str> {
        if let Content::Text(text) = self.content { Some(text) } else { None }
    }

    pub fn has_value(&self) -> bool {
        matches!(self.content, Content::Number(_) | Content::Date(_) | Content::Text(_) | Content::Bool(_))
    }

    /// Whether it is null, or a list with nothing in it.
    pub fn is_denied(&self) -> bool {
        self.content == Content::Null || (self.content == Content::List && self.children.is_empty())
    }

    /// Whether the document should print it, in one form or another.
    pub fn is_looked_up(&self) -> bool {
        let is_elsewhere = matches!(
            self.field.kind,
            Kind::FreeText | Kind::Choice | Kind::Currency | Kind::Country | Kind::DiffFile | Kind::DiffLine
        );
        self.has_value() && self.field.role.is_none() && !is_elsewhere && !matches!(self.content, Content::Bool(_))
    }

    /// Whether each of its places may as well be another day.
    pub fn is_ambiguous_date(&self) -> bool {
        !self.hits.is_empty() && self.hits.iter().all(|hit| hit.other_reading.is_some())
    }

    pub fn is_unprinted(&self) -> bool {
        self.is_looked_up() && self.hits.is_empty()
    }

    /// Its likeliest place; for a total, which a bill may print many times, all of them.
    pub fn claimed_places(&self) -> impl Iterator<Item = Run> {
        let is_total = matches!(self.field.meaning, Some(Meaning::Total | Meaning::Subtotal));
        self.hits.iter().take(if is_total { usize::MAX } else { 1 }).map(|hit| hit.run)
    }

    pub fn place(&self) -> Option<Run> {
        self.hits.first().map(|hit| hit.run)
    }
}

pub fn parse_record(record: &str) -> Result<Json<'_>, Failure> {
    let failure = |message| Failure::new(FailureKind::Record, message);
    if record.len() > limits::RECORD_BYTES {
        return Err(failure(format!("the record has {} bytes; the limit is {}", record.len(), limits::RECORD_BYTES)));
    }
    Json::parse(record).map_err(|error| failure(format!("the record is not valid JSON: {error}")))
}
