//! Where a document prints a value. Values are compared, not strings: `1240` is `1.240,00 €`.

use chrono::{Datelike, NaiveDate};

use crate::{
    checks::{
        context::Check,
        record::{Content, Hit, NodeId},
    },
    document::date_order,
    exact::Exact,
    read::{
        date::{self, Form},
        duration::Length,
        label,
        meaning::{Family, Meaning},
        vocabulary,
    },
    text::Run,
    wire::Kind,
};

/// How far from a printed year's dates a day without a year may lie.
const DAYS_FROM_YEAR: i64 = 330;

impl<'a> Check<'a> {
    /// The first places, up to `most`, where a value is printed within a stretch of the document.
    pub fn locate(&self, id: NodeId, within: Run, most: usize) -> Vec<Hit<'a>> {
        let node = &self.nodes[id];
        match (node.content, node.field.kind) {
            (Content::Number(_), Kind::Days | Kind::Months) => self.locate_duration(id, within),
            (Content::Number(_), _) => {
                node.amount().map(|value| self.locate_number(id, value, within, most)).unwrap_or_default()
            }
            (Content::Date(value), _) => self.locate_date(value, node.field.is_in_list, within, most),
            (Content::Text(value), _) => self.locate_text(id, value, within, most),
            _ => Vec::new(),
        }
    }

    fn locate_duration(&self, id: NodeId, within: Run) -> Vec<Hit<'a>> {
        let mut hits = Vec::new();
        let node = &self.nodes[id];
        let count = node.number().filter(|count| count.is_whole()).and_then(|count| u32::try_from(count).ok());
        let length = count.map(if node.field.kind == Kind::Days { Length::Days } else { Length::Months });
        let durations = self.document.durations_within(within).iter();
        let is_it = |printed: Length| length.is_some_and(|length| printed.equals(length));
        hits.extend(
            durations
                .filter(|found| is_it(found.length) || found.contradicted_by.is_some_and(is_it))
                .map(|found| Hit::from(found.run)),
        );
        if count == Some(0) {
            let on_receipt =
                vocabulary::phrases(self.text, within).filter(|phrase| phrase.senses.general.has(Meaning::OnReceipt));
            hits.extend(on_receipt.map(|phrase| Hit::from(phrase.run)));
        }
        if hits.is_empty() {
            // "Term (months): 12".
            hits = node.amount().map(|value| self.locate_number(id, value, within, 16)).unwrap_or_default();
            let is_keyed = |hit: &Hit| {
                node.field
                    .meaning
                    .is_some_and(|meaning| label::of(self.text, hit.run, Family::Duration).senses.specific.has(meaning))
            };
            // The 1 of "one (1) year" has another unit, and that of "the 1st day of June" has none.
            let is_in_a_period = |hit: &Hit| {
                let near = self.text.line_around(hit.run);
                self.document.durations_within(near).iter().any(|period| period.run.overlaps(hit.run))
                    || self.document.dates_within(near).iter().any(|date| date.run.overlaps(hit.run))
            };
            hits.retain(|hit| (node.field.is_inferred || is_keyed(hit)) && !is_in_a_period(hit));
        }
        hits
    }

    fn locate_date(&self, value: NaiveDate, is_in_list: bool, within: Run, most: usize) -> Vec<Hit<'a>> {
        let is_year_printed = || {
            let is_near = |date: &date::Date| {
                date.form != Form::NoYear
                    && date.first_reading().is_some_and(|other| (other - value).num_days().abs() < DAYS_FROM_YEAR)
            };
            self.document.dates().iter().take(200).any(is_near)
        };
        let as_hit = |date: &date::Date| {
            let readings = date_order::readings(self.document, date, self.settings.locale.date_order);
            let own = readings.iter().position(|reading| reading.is_some_and(|reading| date.agrees(reading, value)))?;
            let other_reading = readings[1 - own].filter(|_| matches!(date.form, Form::Digits { .. }));
            (date.form != Form::NoYear || is_year_printed()).then_some(Hit { other_reading, ..date.run.into() })
        };
        let mut hits: Vec<Hit> = self.document.dates_on(value, within).filter_map(as_hit).take(most).collect();
        if hits.is_empty() {
            let is_open =
                |date: &&date::Date| date_order::is_guessed(self.document, date, self.settings.locale.date_order);
            let turned = self.document.dates_on(value, within).filter(is_open).take(most);
            hits.extend(turned.map(|date| Hit { is_exact: false, ..date.run.into() }));
        }
        if hits.is_empty() {
            // Data files write a date as eight digits, with nothing to say that it is one.
            let digits = format!("{:04}{:02}{:02}", value.year(), value.month(), value.day());
            let is_one_token = |run: &Run| run.tokens().len() == 1;
            hits.extend(self.text.find(digits.as_bytes(), within).filter(is_one_token).take(most).map(Hit::from));
        }
        if hits.is_empty() && is_in_list && is_year_printed() {
            hits.extend(date::without_year(self.text, value, within).map(Hit::from));
        }
        hits
    }
}
