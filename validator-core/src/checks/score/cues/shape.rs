//! Cues of how a value is printed, whatever its label.

use super::{
    Sighting,
    position::is_named_as_a_code,
    range::{end_of_range, in_its_years_column, is_in_a_range, its_end_of_a_range},
};
use crate::read::clause;
use crate::{
    checks::lookup::{Match, is_money},
    locale::names::NAME_WORDS,
    read::{
        currency,
        hint::{Hint, Hints},
        meaning::Meaning::*,
        number::Number,
        party,
    },
    spec::Sort,
    text::{Class, Run},
};

pub fn on_an_items_row(place: &Sighting) -> bool {
    // A statement's result is a row as well, under its own name.
    let is_its_row = place.field.is_inferred && place.naming.key >= Match::Described;
    place.check.is_on_row(place.run) && !is_its_row
}

/// The 9 of "9:00", "AB-9" or "9/4/2026", and the 17.30 of "9.00 - 17.30".
pub fn part_of_a_code(place: &Sighting) -> bool {
    let is_an_hour = || {
        is_money(place.field)
            && end_of_range(place.text, place.run).is_some()
            && !place.check.document.times_within(place.run).is_empty()
    };
    place.hit.number.is_some_and(|number| number.is_embedded || is_an_hour())
        && place.sort == Sort::Number
        && !is_in_a_range(place)
}

/// Bare digits for a sum of money, in a document whose amounts have decimals.
pub fn mere_count(place: &Sighting) -> bool {
    let is_bare = |number: &Number| number.is_bare(place.text) && !number.is_zero();
    is_money(place.field) && place.check.document.numbers().has_decimals && place.hit.number.is_some_and(is_bare)
}

pub fn percentage_for_a_sum(place: &Sighting) -> bool {
    let hints = place.field.path_hints.union(place.field.description_hints);
    place.hit.number.is_some_and(|number| number.is_percent) && !hints.has_any(&[Hint::Ratio, Hint::Price])
}

/// "1.234" as a thousand, where a point is more likely a decimal one. "$205K" says itself what it is.
pub fn unlikely_reading(place: &Sighting) -> bool {
    let has_a_scale = |number: &Number| {
        place.text.before(number.run.to).is_letters()
            || place.text.token(number.run.to).is_attached() && place.text.token(number.run.to).is_letters()
    };
    place.hit.number.is_some_and(|number| number.is_less_likely && !has_a_scale(number))
}

/// The letters and digits of its cell, or of its key's value, that are not the value's.
fn rest_of_place(place: &Sighting) -> Option<usize> {
    let (text, run) = (place.text, place.run);
    let cells = Run::new(text.cell(run.from).from, text.cell_end(run.to - 1));
    let whole = if place.naming.keyed.overlaps(run) {
        Run::new(cells.from.max(place.naming.keyed.from), cells.to)
    } else {
        cells
    };
    let is_words = matches!(place.sort, Sort::Words | Sort::Code)
        && place.field.meaning.is_none_or(|it| matches!(it, Vendor | Customer));
    is_words.then(|| text.squeezed(whole).len().saturating_sub(text.squeezed(run).len()))
}

/// "Ann" of "Name: Ann Lee", or "Tools" of "Harbour Tools Ltd".
pub fn part_of_its_place(place: &Sighting) -> bool {
    let text = place.text;
    let goes_on = |outer: usize, joint: usize| {
        let is_alike =
            text.token(outer).class == Class::Word && text.is_capitalised(outer) || text.token(outer).is_digits();
        let is_an_address = || Hints::of_word(text, outer).has_any(&[Hint::Greeting, Hint::Honorific]);
        is_alike && !text.token(joint).starts_cell() && !place.naming.run.tokens().contains(&outer) && !is_an_address()
    };
    rest_of_place(place).is_some_and(|rest| rest > 0)
        && (goes_on(place.run.from.wrapping_sub(1), place.run.from) || goes_on(place.run.to, place.run.to))
}

/// "Harbour" of "Harbour Tools and Fixings", "Harbour Tools" of "Harbour Tools Direct Ltd", "4410 22" of "4410 22 09".
pub fn cut_short(place: &Sighting) -> bool {
    let (text, run) = (place.text, place.run);
    let is_one_word = || {
        run.tokens().len() == 1
            || (place.sort == Sort::Words && run.tokens().skip(1).all(|at| text.token(at).is_attached()))
    };
    let is_a_word_of_many = || is_one_word() && rest_of_place(place) > Some(text.squeezed(run).len());
    // "Friends of the Earth", under a key.
    let goes_on_in_small = || {
        let mut rest = (run.to..text.cell_end(run.from)).take(3);
        place.naming.keyed.from == run.from && text.token(run.to).is_letters() && rest.any(|at| text.is_capitalised(at))
    };
    let is_of_a_firm = || {
        let firm = party::firm_in(text, Run::new(run.from, text.cell_end(run.from)));
        firm.is_some_and(|firm| firm.to > run.to) && NAME_WORDS.longest(text, run.to, text.len()).is_none()
    };
    let is_of_a_code = || Run::new(run.from, run.to + 1).tokens().all(|at| text.token(at).is_digits());
    // A sentence may call a firm by its first word, but not where it gives the whole name.
    let is_a_first_name = || {
        let goes_on = text.is_capitalised(run.to) && !text.token(run.to).starts_cell();
        run.tokens().len() == 1 && goes_on && NAME_WORDS.longest(text, run.to, text.len()).is_none()
    };
    if place.means(Party) {
        return is_a_first_name();
    }
    let is_a_part = || part_of_its_place(place) && (is_a_word_of_many() || is_of_a_firm() || is_of_a_code());
    !place.is_in_prose && (is_a_part() || (goes_on_in_small() && is_a_word_of_many()))
}

/// A governing law is that of a country or a state.
pub fn names_no_place(place: &Sighting) -> bool {
    // "Deutschland" of "Bundesrepublik Deutschland" does, and "New" of "New York" does not.
    let is_named = |known: &Run| known.overlaps(place.run) && known.to <= place.run.to;
    place.means(GoverningLaw) && !clause::places(place.text, place.text.sentence(place.run, 12)).iter().any(is_named)
}

/// Words before a colon, or those of a field's name, are no value.
pub fn is_a_key(place: &Sighting) -> bool {
    let is_a_name = || place.run.tokens().len() < 6 && place.check.spec.labels.names(place.text, place.run, &|_| true);
    place.sort == Sort::Words && (place.text.token(place.run.to).mark == b':' || is_a_name())
}

/// A key over a row of figures does not say which of them is meant.
pub fn one_of_several_figures(place: &Sighting) -> bool {
    let Some(own) = place.hit.number.filter(|_| place.field.is_inferred && !place.is_in_prose) else { return false };
    let is_keyed = place.naming.keyed.overlaps(place.run) && place.naming.key >= Match::SharesWord;
    let row = if is_keyed { place.naming.keyed } else { place.text.line_around(place.run) };
    let is_like = |other: &Number| {
        other.magnitude != own.magnitude
            && !other.run.overlaps(own.run)
            && !other.is_embedded
            && (other.is_percent, other.is_formatted) == (own.is_percent, own.is_formatted)
    };
    let has_its_column =
        place.naming.label >= Match::General || in_its_years_column(place) || its_end_of_a_range(place);
    !has_its_column && place.check.document.numbers().within(row).iter().any(is_like)
}

/// The document prints no other date, time, period, number or e-mail address.
pub fn only_one_of_its_sort(place: &Sighting) -> bool {
    let (document, text) = (place.check.document, place.text);
    let is_same = |run: Run| run.overlaps(place.run) || text.squeezed(run) == text.squeezed(place.run);
    match place.sort {
        _ if matches!(place.naming.label, Match::Unrelated | Match::OtherField) => false,
        Sort::Date => {
            let own = document.dates_within(place.run).first().map(|date| date.readings);
            document.dates().iter().all(|date| !date.is_complete() || Some(date.readings) == own)
        }
        Sort::Time => document.times().iter().all(|time| is_same(time.run)),
        Sort::Duration => document.durations().iter().all(|duration| is_same(duration.run)),
        Sort::Number => document.numbers().all.iter().all(|number| number.is_embedded || is_same(number.run)),
        Sort::Code | Sort::Words => {
            let is_at = |at: &usize| text.token(*at).mark == b'@';
            let is_its_own = |at: usize| place.places.iter().any(|hit| hit.run.tokens().contains(&at));
            place.run.tokens().any(|at| is_at(&at))
                && place.field.name_hints.has(Hint::Email)
                && text.all().tokens().filter(is_at).all(is_its_own)
        }
    }
}

/// "15 May" may be of any year.
pub fn year_not_printed(place: &Sighting) -> bool {
    let date = || place.check.document.dates_within(place.run).first();
    place.sort == Sort::Date && date().is_some_and(|date| !date.is_complete())
}

/// "15 May next year".
pub fn year_in_words(place: &Sighting) -> bool {
    year_not_printed(place) && Hints::within(place.text, place.words_after).has(Hint::Year)
}

/// A field that is named as a code has words, or one that is named as a name has a code.
pub fn shape_defies_its_name(place: &Sighting) -> bool {
    let is_a_name = place.field.name.to_ascii_lowercase().ends_with("name") && place.sort == Sort::Code;
    is_a_name || (is_named_as_a_code(place) && !place.text.has_digits(place.run) && place.run.tokens().len() > 1)
}

/// Only the cash that is handed over is more than the total.
pub fn largest_amount(place: &Sighting) -> bool {
    let is_money = || place.naming.label >= Match::StandIn || currency::beside(place.text, place.run).is_some();
    let Some(own) = place.hit.number.filter(|_| place.means(Total) && is_money()) else { return false };
    let is_larger =
        |other: &&Number| other.is_formatted && other.size() > own.size() && place.check.is_summary_amount(other);
    let is_a_sum = |other: &Number| {
        let senses = place.check.document.amount_label(other).senses.possible;
        !senses.is_empty() && !senses.has(Paid) && !senses.has(Change)
    };
    !place.check.document.numbers().all.iter().filter(is_larger).any(is_a_sum)
}

pub fn zero_total(place: &Sighting) -> bool {
    place.means(Total) && place.hit.number.is_some_and(Number::is_zero)
}
