//! Whether a document writes the day or the month first, from the strongest evidence that it gives.

use chrono::{Datelike, NaiveDate};

use super::Document;
use crate::{
    locale::places::{
        self,
        DateOrder::{self, *},
    },
    read::{
        country,
        date::{self, Date, Form},
        duration::Length,
        meaning::Family,
        vocabulary,
    },
    text::{Class, Run, Text},
};

/// How many dates are compared with each other. Evidence that exists shows among the first few.
pub const COMPARED: usize = 24;

/// What the document shows, for dates of one separator.
#[derive(Clone, Copy)]
pub struct Evidence {
    /// Beats the caller's locale.
    pub shown: Option<DateOrder>,
    /// Counts only where the caller gave no locale.
    hinted: Option<DateOrder>,
    /// Nothing but habits speak for the order, such as the decimal mark.
    is_a_guess: bool,
}

/// The readings of a date that stay possible: one, or two where nothing settles the order.
pub fn readings(document: &Document, date: &Date, locale: Option<DateOrder>) -> [Option<NaiveDate>; 2] {
    let [day_first, month_first, year_first] = date.readings;
    let Form::Digits { separator } = date.form else {
        return [date.first_reading(), year_first.filter(|_| day_first.is_some())];
    };
    let is_open = day_first.is_some() && month_first.is_some() && day_first != month_first;
    let only = day_first.or(month_first).or(year_first);
    if !is_open && (year_first.is_none() || year_first == only) {
        return [only, None];
    }
    let evidence = document.date_evidence(separator);
    let order = own_evidence(document, date).or(evidence.shown).or(locale).or(evidence.hinted);
    match order.and_then(|order| date.read_as(order)) {
        Some(settled) => [Some(settled), None],
        None => [only, month_first.filter(|_| is_open)],
    }
}

/// Whether a date's order is only a guess, which cannot prove another reading wrong.
pub fn is_guessed(document: &Document, date: &Date, locale: Option<DateOrder>) -> bool {
    let Form::Digits { separator } = date.form else { return false };
    locale.is_none() && document.date_evidence(separator).is_a_guess && own_evidence(document, date).is_none()
}

/// The order that all votes agree on.
fn unanimous(mut votes: impl Iterator<Item = DateOrder>) -> Option<DateOrder> {
    let first = votes.next()?;
    votes.all(|vote| vote == first).then_some(first)
}

/// The same date spelled out, a weekday beside it, or a year of Thailand's calendar.
fn own_evidence(document: &Document, date: &Date) -> Option<DateOrder> {
    let text = document.text();
    let fitting = |fits: &dyn Fn(NaiveDate) -> bool| {
        unanimous([DayFirst, MonthFirst, YearFirst].into_iter().filter(|order| date.read_as(*order).is_some_and(fits)))
    };
    // An invoice of 04.03. may well fall due on 3 April.
    let label = |date: &Date| document.label(date.run, Family::Date).senses.possible;
    let may_be_same =
        |other: &Date| label(other).is_empty() || label(date).is_empty() || label(other).meets(label(date));
    let spelled = || document.unambiguous_dates().iter();
    let word_end = date.run.from - usize::from(text.before(date.run.from).mark == b',');
    let weekday = date::word_ending_at(text, word_end, 0, 1).and_then(|(_, word)| word.weekday);
    fitting(&|reading| spelled().any(|other| other.first_reading() == Some(reading) && may_be_same(other)))
        .or_else(|| fitting(&|reading| Some(reading.weekday().num_days_from_monday() as u16) == weekday))
        .or_else(|| text.integer(date.run.to - 1).filter(|year| (2400..2700).contains(year)).map(|_| DayFirst))
}

impl Evidence {
    pub fn gather(document: &Document, separator: u8) -> Self {
        let alike: Vec<_> = document.dates().iter().filter(|date| date.form == Form::Digits { separator }).collect();
        let shown = printed_pattern(document.text())
            .or_else(|| unanimous(alike.iter().filter_map(|date| forced_order(document, date))))
            .or_else(|| unanimous(alike.iter().take(COMPARED).filter_map(|date| own_evidence(document, date))))
            .or_else(|| from_terms(document, &alike))
            .or_else(|| from_script(document.text()))
            .or((separator == b'.').then_some(DayFirst))
            .or_else(|| from_language(document));
        // An address may be the customer's, so it yields to a caller who knows the issuer.
        let countries = || {
            country::all(document.text(), document.text().all())
                .into_iter()
                .map(|(_, country)| places::date_order(&country))
        };
        let by_comma = (shown.is_none() && document.numbers().has_decimal_comma).then_some(DayFirst);
        let hinted = shown.or_else(|| unanimous(countries()).filter(|order| *order != YearFirst && by_comma.is_none()));
        Self {
            shown: shown.or(by_comma),
            hinted: hinted.or_else(|| from_habits(document)),
            is_a_guess: hinted.is_none(),
        }
    }
}

fn printed_pattern(text: &Text) -> Option<DateOrder> {
    let patterns = [
        ("ddmmyy", DayFirst),
        ("ttmmjj", DayFirst),
        ("jjmmaa", DayFirst),
        ("ddmmaa", DayFirst),
        ("mmddyy", MonthFirst),
    ];
    let is_printed = |pattern: &str| memchr::memmem::find(text.squeezed(text.all()), pattern.as_bytes()).is_some();
    unanimous(patterns.into_iter().filter(|(pattern, _)| is_printed(pattern)).map(|(_, order)| order))
}

/// The order of a date with a part above 12.
fn forced_order(document: &Document, date: &Date) -> Option<DateOrder> {
    match date.readings {
        [Some(_), None, Some(_)] => from_script(document.text()).or(Some(DayFirst)),
        [Some(_), None, None] => Some(DayFirst),
        [None, Some(_), _] => Some(MonthFirst),
        _ => None,
    }
}

/// The order in which two dates lie a printed number of days apart.
fn from_terms(document: &Document, alike: &[&Date]) -> Option<DateOrder> {
    let is_printed = |days| document.durations().iter().any(|duration| duration.length == Length::Days(days));
    let fits = |order: &DateOrder| {
        let read =
            |date: &Date| if date.form == Form::Unambiguous { date.first_reading() } else { date.read_as(*order) };
        let others = || document.dates().iter().filter(|date| date.is_complete()).take(COMPARED).filter_map(read);
        let mut own = alike.iter().take(COMPARED).filter_map(|date| date.read_as(*order));
        own.any(|own| others().any(|other| other != own && is_printed((other - own).num_days().unsigned_abs() as u32)))
    };
    unanimous([DayFirst, MonthFirst].into_iter().filter(fits))
}

fn from_script(text: &Text) -> Option<DateOrder> {
    // In UTF-8 the other unspaced scripts, such as Thai and Lao, start with this byte.
    const THAI: u8 = 0xe0;
    let is_east_asian = |index: &usize| text.token(*index).class == Class::Unspaced && text.word(*index)[0] > THAI;
    (text.all().tokens().take(2_000).filter(is_east_asian).count() > 10).then_some(YearFirst)
}

/// Among languages with Latin letters, only English is written month first.
fn from_language(document: &Document) -> Option<DateOrder> {
    let text = document.text();
    let phrases = vocabulary::phrases(text, Run::new(0, text.len().min(2_000)));
    let (mut english, mut other) = (0, 0);
    for phrase in phrases.filter(|phrase| text.squeezed(phrase.run).len() > 4) {
        *(if phrase.language == "en" { &mut english } else { &mut other }) += 1;
    }
    (other >= 2 && other > english).then_some(DayFirst)
}

/// The currency, and the order of dates that are spelled out.
fn from_habits(document: &Document) -> Option<DateOrder> {
    let currencies = document.currencies().iter().filter(|(_, sign)| !sign.is_everyday_word);
    let by_currency = currencies.filter_map(|(_, sign)| match sign.currencies[..] {
        // A currency's code starts with its country. The US dollar is billed everywhere.
        [code] if code != "USD" => Some(places::date_order(&code[..2])).filter(|order| *order != YearFirst),
        _ => None,
    });
    let spelled = document.dates().iter().filter(|date| date.form == Form::Unambiguous);
    let by_spelling =
        spelled.filter_map(|date| [DayFirst, MonthFirst].into_iter().find(|order| date.read_as(*order).is_some()));
    unanimous(by_currency.chain(by_spelling))
}
