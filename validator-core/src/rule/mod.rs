//! The language of rules: exact decimals, dates, conditions and lists. docs/rules.md describes it, and
//! `spec/rule.rs` parses it.

mod evaluate;

use chrono::NaiveDate;
pub use evaluate::{Operands, Outcome, evaluate};
use rust_decimal::Decimal;

use crate::wire::{Code, Severity};

pub struct Rule {
    pub name: String,
    /// The check as its author wrote it.
    pub written: String,
    pub check: Expression,
    pub message: Option<String>,
    pub severity: Severity,
    /// None lets the source decide.
    pub retryable: Option<bool>,
    pub code: Code,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// Null, omitted, or the result of working with either.
    Missing,
    Number(Decimal),
    Date(NaiveDate),
    Text(String),
    Bool(bool),
    List(Vec<Value>),
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Missing => f.write_str("null"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Date(date) => write!(f, "{date}"),
            Self::Text(text) => f.write_str(text),
            Self::Bool(value) => write!(f, "{value}"),
            Self::List(items) => write!(f, "a list of {}", items.len()),
        }
    }
}

pub enum Expression {
    Literal(Value),
    Today,
    /// A field: how many objects outwards its path starts, and the names that lead to it.
    Path {
        outwards: usize,
        names: Vec<String>,
        /// It starts at the item before that object.
        is_previous: bool,
    },
    /// Every operator and function.
    Apply(Function, Vec<Expression>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Function {
    Add,
    Subtract,
    Multiply,
    Divide,
    Equal,
    /// Equal but for rounding.
    Close,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    And,
    Or,
    Not,
    If,
    List,
    Sum,
    Count,
    Min,
    Max,
    Abs,
    Round,
    All,
    Any,
    Unique,
    Present,
    Contains,
    Year,
    AddMonths,
    MonthsBetween,
    EndOfMonth,
    MonthsIn,
    Mentions,
}
