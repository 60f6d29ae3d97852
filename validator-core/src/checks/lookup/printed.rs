//! What the document prints in a field's own place.

use super::Standing;
use rust_decimal::Decimal;

use crate::{
    checks::{context::Check, lookup::is_money},
    exact::Exact,
    locale::places::PLACES,
    read::{
        code,
        cue::Cue,
        date::Date,
        date_order,
        duration::Length,
        entry::Entry,
        label::{self, Label},
        meaning::{
            Family,
            Meaning::{self, *},
            Strength,
        },
        number::Number,
        party,
        sign::Sign,
    },
    rule::Value,
    spec::Field,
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

/// A value under a field's own label.
#[derive(Debug, Clone)]
pub struct Printed {
    pub run: Run,
    pub label: Run,
    /// As a record would hold it.
    pub value: Value,
    pub standing: Standing,
}

impl Check<'_> {
    /// What the document prints under the field's own label, the surest first.
    pub fn printed_for(&self, field: &Field) -> &[Printed] {
        self.printed[field.id].get_or_init(|| {
            let mut found = Vec::new();
            if let Some(meaning) = field.meaning.filter(|_| {
                !field.is_in_list
                    && !matches!(field.kind, Kind::Country)
                    && (field.kind != Kind::Place || field.meaning == Some(GoverningLaw))
            }) {
                self.printed_by_meaning(field, meaning, &mut found);
            }
            for (entry, strength) in
                self.entries_of(field).filter(|(entry, strength)| *strength >= Strength::General && !entry.is_doubtful)
            {
                let is_next_key =
                    || !self.text.has_digits(entry.value) && self.spec.labels.names(self.text, entry.value, &|_| true);
                if let Some((run, value)) =
                    self.values_in(field, entry.value).filter(|(run, _)| !self.is_on_row(*run) && !is_next_key())
                {
                    found.push(Printed { run, label: entry.key, value, standing: strength.into() });
                }
            }
            let (mut surest, rest): (Vec<_>, Vec<_>) =
                found.into_iter().partition(|printed| printed.standing == Standing::Specific);
            surest.extend(rest);
            surest
        })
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
                .filter(|number| !number.is_second_reading && !is_in_date(number));
            numbers
                .find(|number| !is_money(field) || number.is_amount())
                .map(|number| (number.run, self.number_value(field, number)))
        };
        let duration = || {
            let found = self.document.durations_within(within).iter().find(|duration| within.contains(duration.run))?;
            Some((found.run, Value::Number(length_for(field, found.length)?)))
        };
        let cell = Run::new(within.from, text.cell_end(within.from).min(within.to));
        let first_word = cell.tokens().map(|at| text.word(at)).find(|word| !word.is_empty()).unwrap_or_default();
        let is_blank = text.printed(cell).contains("***")
            || BLANKS.contains(&text.squeezed(cell))
            || matches!(first_word, b"not" | b"none" | b"nil" | b"nicht" | b"keine")
            || (first_word == b"no" && !text.has_digits(cell))
            || self.document.illegible().iter().any(|gap| gap.overlaps(cell));
        match field.kind {
            _ if is_blank => None,
            Kind::Date => date(),
            Kind::Number => number(),
            Kind::Days | Kind::Months => duration().or_else(number),
            Kind::Choice | Kind::FreeText => None,
            _ if field.named.has(Cue::Date) => date(),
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

    fn date_value(&self, date: &Date) -> Option<(Run, Value)> {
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
            && !number.is_second_reading
            && !self.is_on_row(number.run)
            && (number.is_formatted || ends_cell() || !number.is_bare(text))
    }

    fn printed_by_meaning(&self, field: &Field, meaning: Meaning, found: &mut Vec<Printed>) {
        let (document, text) = (self.document, self.text);
        let Some(family) = Family::of(meaning) else { return };
        let mut offer = |run: Run, label: &Label, value: &dyn Fn() -> Option<Value>| {
            let Some(strength) = label.senses.strength(meaning).filter(|strength| *strength >= Strength::General)
            else {
                return;
            };
            let is_loose_guess = field.is_guessed && strength == Strength::General && text.is_prose(text.line_of(run));
            let is_remark = family == Family::Amount
                && meaning != Total
                && (label::is_aside(text, run.from) && text.token(run.to + 1).is_letters()
                    || text.is_prose(text.line_of(run)));
            if label.strays == 0 && !is_loose_guess && !is_remark && !self.is_on_row(run) {
                found.extend(value().map(|value| Printed { run, label: label.run, value, standing: strength.into() }));
            }
        };
        let as_text = |run: Run| Some(Value::Text(text.printed(run).into()));
        match family {
            Family::Amount => {
                for number in document
                    .numbers()
                    .all
                    .iter()
                    .filter(|number| self.is_summary_amount(number) && !self.is_among_rows(number.run))
                {
                    offer(number.run, document.amount_label(number), &|| Some(self.number_value(field, number)));
                }
            }
            Family::Date | Family::ClauseDate => {
                for date in document.dates().iter().filter(|date| date.is_complete() && !self.is_on_row(date.run)) {
                    offer(date.run, &document.label(date.run, family), &|| Some(self.date_value(date)?.1));
                }
            }
            Family::Code if meaning == Iban => {
                let ibans = text.all().tokens().filter_map(|at| code::iban_at(text, at));
                found.extend(ibans.map(|run| Printed {
                    run,
                    label: Run::default(),
                    value: Value::Text(text.printed(run).into()),
                    standing: Standing::General,
                }));
            }
            Family::Code => {
                for (run, label) in document.labelled_codes() {
                    let least = if meaning == TaxId {
                        7
                    } else if label.senses.specific.has(meaning) {
                        1
                    } else {
                        2
                    };
                    let is_postcode = text.token(run.from).starts_cell()
                        && !text.token(run.to).starts_cell()
                        && text.is_capitalised(run.to);
                    let is_customers = || meaning == TaxId && self.is_customers(*run, label);
                    offer(*run, label, &|| {
                        as_text(*run).filter(|_| text.squeezed(*run).len() >= least && !is_postcode && !is_customers())
                    });
                }
            }
            Family::Duration => {
                for duration in document.durations().iter().filter(|duration| !duration.is_article) {
                    let is_in_words = field.kind == Kind::Text && matches!(duration.length, Length::Days(_));
                    let Some(value) = length_for(field, duration.length)
                        .map(Value::Number)
                        .or_else(|| as_text(duration.run).filter(|_| is_in_words))
                    else {
                        continue;
                    };
                    offer(duration.run, &document.label(duration.run, family), &|| Some(value.clone()));
                }
            }
            Family::Law => {
                for run in document.places().iter().filter(|run| PLACES.get(text.squeezed(**run)).is_some()) {
                    offer(*run, &document.label(*run, family), &|| as_text(*run));
                }
            }
            Family::Words => {
                let is_heading = |entry: &&Entry| {
                    !entry.is_doubtful && party::named_by(text, entry.key) == Some((meaning, Strength::Specific))
                };
                let is_name = |run: Run| {
                    text.token(run.from).is_letters() && !text.has_digits(run) && party::named_by(text, run).is_none()
                };
                for entry in document.entries().iter().filter(is_heading) {
                    let name = self.values_in(field, entry.value).filter(|(run, _)| is_name(*run));
                    found.extend(name.map(|(run, value)| Printed {
                        run,
                        label: entry.key,
                        value,
                        standing: Standing::Specific,
                    }));
                }
            }
        }
    }

    fn number_value(&self, field: &Field, number: &Number) -> Value {
        let is_negative = self.sign_for(field, number) == Sign::Minus
            && !number.is_zero()
            && !matches!(field.meaning, Some(Discount | Paid | Change));
        let value = if is_negative { -number.size() } else { number.size() };
        let mut scaled = value.times(10u64.pow(field.minor_units).into()).unwrap_or(value);
        scaled.rescale(u32::from(number.places).saturating_sub(field.minor_units).max(scaled.normalize().scale()));
        Value::Number(scaled)
    }
}

/// A length in the field's unit, where it is printed in a unit that the field is likely to be given in.
fn length_for(field: &Field, length: Length) -> Option<Decimal> {
    match (field.kind, length) {
        (Kind::Days, Length::Days(count)) | (Kind::Months, Length::Months(count)) => Some(count.into()),
        (Kind::Days, Length::Months(count @ ..=6)) if field.meaning != Some(PaymentTerms) => Some((30 * count).into()),
        _ => None,
    }
}
