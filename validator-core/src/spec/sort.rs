//! The sorts of value that can be taken for one another.

use super::{
    Field,
    constraint::{Constraint, Format},
};
use crate::{read::hint::Hint, wire::Kind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Number,
    Duration,
    Date,
    Time,
    Code,
    Words,
}

impl Field {
    /// As far as the spec says. A plain string may turn out to hold a date or a code.
    pub fn sort(&self) -> Sort {
        let is_time = |constraint: &Constraint| matches!(constraint, Constraint::Format(Format::Time));
        match self.kind {
            Kind::Number => Sort::Number,
            Kind::Days | Kind::Months => Sort::Duration,
            Kind::Date => Sort::Date,
            Kind::Identifier | Kind::Iban | Kind::TaxId => Sort::Code,
            Kind::Text if self.constraints.iter().any(is_time) => Sort::Time,
            Kind::Text if self.path_hints.has(Hint::Date) => Sort::Date,
            _ => Sort::Words,
        }
    }
}
