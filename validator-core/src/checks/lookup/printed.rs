//! A stretch of the document, read as a field would hold it.

use super::Standing;
use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        lookup::is_money,
        record::{Content, NodeId},
    },
    document::date_order,
    exact::Exact,
    read::{
        date::Date,
        duration::Length,
        hint::{Hint, Hints},
        meaning::Meaning::*,
        number::Number,
        sign::Sign,
    },
    rule::Value,
    spec::{Field, Fit},
    text::Run,
    wire::Kind,
};

/// What a form writes where it has no value.
const BLANKS: [&[u8]; 12] = [
    b"",
    b"na",
    b"none",
    b"nil",
    b"null",
    b"tbd",
    b"tba",
    b"tbc",
    b"unknown",
    b"notapplicable",
    b"notprovided",
    b"pending",
];

/// A value that the document prints for a field, or may print for it.
#[derive(Debug, Clone)]
pub struct Printed {
    pub run: Run,
    pub label: Run,
    /// As a record would hold it.
    pub value: Value,
    pub standing: Standing,
}

impl Check<'_> {
    /// Whether the record's value is this one.
    pub fn holds(&self, id: NodeId, printed: &Printed) -> bool {
        let node = &self.nodes[id];
        match (node.content, &printed.value) {
            (Content::Number(own), Value::Number(other)) if own.abs() == other.abs() => true,
            (Content::Date(own), Value::Date(other)) if own == *other => true,
            _ => node.hits.iter().any(|hit| {
                hit.run.overlaps(printed.run)
                    && hit.number.is_none_or(|number| {
                        !number.is_less_likely || number.run.contains(printed.run) || node.field.meaning.is_none()
                    })
            }),
        }
    }

    /// The first value of the field's kind in a stretch of the document.
    pub fn values_in(&self, field: &Field, within: Run) -> Option<(Run, Value)> {
        let text = self.text;
        let date = || {
            self.document
                .dates_within(within)
                .iter()
                .find(|date| date.is_complete())
                .and_then(|date| self.date_value(date))
        };
        let is_in_date = |number: &Number| {
            self.document.dates_within(within).iter().any(|date| date.run.overlaps(number.run))
                && number.size().mantissa() < 1000
        };
        let number = || {
            let mut numbers = self
                .document
                .numbers()
                .within(within)
                .iter()
                .filter(|number| !number.is_less_likely && !is_in_date(number));
            numbers
                .find(|number| !is_money(field) || number.is_amount())
                .map(|number| (number.run, self.number_value(field, number)))
        };
        let duration = || {
            let found = self.document.durations_within(within).iter().find(|duration| within.contains(duration.run))?;
            Some((found.run, Value::Number(length_for(field, found.length)?)))
        };
        let cell = Run::new(within.from, text.cell_end(within.from).min(within.to));
        match field.kind {
            _ if self.is_blank(within) => None,
            Kind::Date => date(),
            Kind::Number => number(),
            Kind::Days | Kind::Months => duration().or_else(number),
            Kind::Choice | Kind::FreeText => None,
            _ if field.path_hints.has(Hint::Date) => date(),
            Kind::Identifier | Kind::TaxId | Kind::Iban
                if self
                    .document
                    .numbers()
                    .within(cell)
                    .first()
                    .is_some_and(|number| self.is_sum_of_money(number.run)) =>
            {
                None
            }
            _ => date()
                .filter(|(run, _)| run.from == within.from)
                .or_else(|| Some((cell, Value::Text(text.shown(cell).into())))),
        }
    }

    /// "Discount 5.00" gives no `discount_code`, though "Tariff no. 84.71" gives a `tariff_code`.
    pub fn is_amount_instead(&self, field: &Field, key: Run, value: Run) -> bool {
        let is_amount = |number: &Number| {
            (number.is_percent || !number.is_bare(self.text))
                && self.text.squeezed(value).len() <= self.text.squeezed(number.run).len() + 3
        };
        field.is_no_amount
            && self.document.numbers().within(value).first().is_some_and(is_amount)
            && !Hints::within(self.text, key).has(Hint::Code)
            && !self.spec.labels.matches(self.text, key).contains(&(field.id, Fit::SameWords))
    }

    /// Whether a stretch starts with what a form writes where it has no value.
    pub fn is_blank(&self, within: Run) -> bool {
        let text = self.text;
        let cell = Run::new(within.from, text.cell_end(within.from).min(within.to));
        let first_word = cell.tokens().map(|at| text.word(at)).find(|word| !word.is_empty()).unwrap_or_default();
        text.printed(cell).contains("***")
            || BLANKS.contains(&text.squeezed(cell))
            || matches!(first_word, b"not" | b"none" | b"nil" | b"nicht" | b"keine")
            || (first_word == b"no" && !text.has_digits(cell))
            || self.document.illegible().iter().any(|gap| gap.overlaps(cell))
    }

    pub fn date_value(&self, date: &Date) -> Option<(Run, Value)> {
        Some((date.run, Value::Date(date_order::readings(self.document, date, self.settings.locale.date_order)[0]?)))
    }

    /// Whether a number looks like one of the document's sums, rather than a count or a stray digit.
    pub fn is_summary_amount(&self, number: &Number) -> bool {
        let (text, numbers) = (self.text, self.document.numbers());
        let ends_cell = || {
            text.token(number.run.to).starts_cell()
                && (!numbers.has_decimals
                    || text.token(number.run.from).starts_cell() && text.word(number.run.from).len() < 7)
        };
        number.is_amount()
            && !number.is_less_likely
            && !self.is_on_row(number.run)
            && (number.is_formatted || ends_cell() || !number.is_bare(text))
    }

    pub fn number_value(&self, field: &Field, number: &Number) -> Value {
        let is_negative = self.sign_for(field, number) == Sign::Minus
            && !number.is_zero()
            && !matches!(field.meaning, Some(Discount | Paid | Change));
        let value = if is_negative { -number.size() } else { number.size() };
        let mut scaled = value.times(10u64.pow(field.minor_units).into()).unwrap_or(value);
        scaled.rescale(u32::from(number.decimals).saturating_sub(field.minor_units).max(scaled.normalize().scale()));
        Value::Number(scaled)
    }
}

/// A length in the field's unit, where it is printed in a unit that the field is likely to be given in.
pub fn length_for(field: &Field, length: Length) -> Option<Decimal> {
    match (field.kind, length) {
        (Kind::Days, Length::Days(count)) | (Kind::Months, Length::Months(count)) => Some(count.into()),
        (Kind::Days, Length::Months(count @ ..=6)) if field.meaning != Some(PaymentTerms) => Some((30 * count).into()),
        _ => None,
    }
}
