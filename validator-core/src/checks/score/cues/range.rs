//! Cues of a value that is one of several in order: an end of a range, or the figure of one year.

use super::Sighting;
use crate::{
    checks::{
        lookup::Match,
        rows::headings::{HeadingMatch, by_qualifier},
    },
    document::years,
    read::hint::{Hint, Hints},
    spec::{Field, Sort},
    text::{Run, Text},
};

#[derive(PartialEq, Eq)]
pub enum End {
    First,
    Last,
}

/// Which end of "3.5-5.2" or "1 May to 4 June" a place is.
pub fn end_of_range(text: &Text, place: Run) -> Option<End> {
    let is_joint = |at: usize| text.token(at).mark == b'-' || Hints::of_word(text, at).has(Hint::Through);
    let has_figure = |from: usize| text.has_digits(Run::new(from, from + 3));
    if text.token(place.to).line() == text.line_of(place) && is_joint(place.to) && has_figure(place.to + 1) {
        Some(End::First)
    } else {
        (place.from > 1 && is_joint(place.from - 1) && has_figure(place.from.saturating_sub(4))).then_some(End::Last)
    }
}

/// The end of a range that a field's name asks for.
pub fn wanted_end(field: &Field) -> Option<End> {
    let is_first = field.name_hints.has_any(&[Hint::Start, Hint::Low]);
    let is_last = field.name_hints.has_any(&[Hint::End, Hint::High]) || field.name.ends_with("_to");
    (is_first != is_last).then_some(if is_first { End::First } else { End::Last })
}

pub fn is_in_a_range(place: &Sighting) -> bool {
    wanted_end(place.field).is_some() && end_of_range(place.text, place.run).is_some()
}

pub fn its_end_of_a_range(place: &Sighting) -> bool {
    place.sort != Sort::Words && is_in_a_range(place) && end_of_range(place.text, place.run) == wanted_end(place.field)
}

pub fn other_end_of_a_range(place: &Sighting) -> bool {
    place.sort != Sort::Words && is_in_a_range(place) && end_of_range(place.text, place.run) != wanted_end(place.field)
}

/// Whether it is of the year, or the earlier period, that the field's name or description gives.
fn is_of_its_period(place: &Sighting) -> Option<bool> {
    let Sighting { check, field, .. } = *place;
    let own = place
        .hit
        .number
        .filter(|_| field.year.is_some() || field.name_hints.has_any(&[Hint::Previous, Hint::Cumulative]))?;
    let by_column = || {
        let (table, row) = check.document.tables().row_at(place.line)?;
        let column = check.document.tables().all[table].columns.get(row.column_of(place.run)?)?;
        (by_qualifier(field, field.year, column) == HeadingMatch::Qualified).then_some(true)
    };
    let by_order = || {
        let years = years::of_row(check.document, place.run);
        let mut wanted = years.iter().filter(|(year, _)| Some(*year) == field.year);
        let is_paired = years.iter().any(|(_, figure)| figure.magnitude == own.magnitude);
        wanted
            .next()
            .filter(|_| is_paired && wanted.next().is_none())
            .map(|(_, figure)| figure.magnitude == own.magnitude)
    };
    by_column().or_else(by_order)
}

/// Every row has a figure there, so its own must also be named.
pub fn in_its_years_column(place: &Sighting) -> bool {
    let is_named = || {
        let mut words = place.check.mentions().within(place.text.line_around(place.run));
        let terms = place.check.spec.terms.of(place.field);
        place.naming.label >= Match::Possible
            || words.any(|word| terms.is_named_by(word) || terms.described.contains(&word))
    };
    is_of_its_period(place) == Some(true) && is_named()
}

pub fn in_another_years_column(place: &Sighting) -> bool {
    is_of_its_period(place) == Some(false)
}
