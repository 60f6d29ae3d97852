//! Cues of how and where a value is printed, whatever its label.

use super::Sighting;
use crate::{
    checks::{
        lookup::{Match, Standing, is_money},
        record::Node,
        rows::headings::{Naming, by_qualifier},
    },
    locale::names::NAME_WORDS,
    read::{
        code, currency,
        entry::Entry,
        hint::{Hint, Hints},
        meaning::Meaning::*,
        number::Number,
        party, years,
    },
    spec::{Field, Sort, describes},
    text::{Class, Run, Text},
};

pub fn on_an_items_row(place: &Sighting) -> bool {
    // A statement's result is a row as well, under its own name.
    let is_its_row = place.field.is_guessed && place.naming.key >= Match::Described;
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
    let hints = place.field.named.union(place.field.described);
    place.hit.number.is_some_and(|number| number.is_percent) && !hints.has_any(&[Hint::Ratio, Hint::Price])
}

/// "1.234" as a thousand, where a point is more likely a decimal one. "$205K" says itself what it is.
pub fn unlikely_reading(place: &Sighting) -> bool {
    let has_a_scale = |number: &Number| {
        place.text.before(number.run.to).is_letters()
            || place.text.token(number.run.to).is_attached() && place.text.token(number.run.to).is_letters()
    };
    place.hit.number.is_some_and(|number| number.is_second_reading && !has_a_scale(number))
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
    let is_a_word_of_many = || run.tokens().len() == 1 && rest_of_place(place) > Some(text.squeezed(run).len());
    let is_of_a_firm = || {
        let firm = party::firm_in(text, Run::new(run.from, text.cell_end(run.from)));
        firm.is_some_and(|firm| firm.to > run.to) && NAME_WORDS.longest(text, run.to, text.len()).is_none()
    };
    let is_of_a_code = || Run::new(run.from, run.to + 1).tokens().all(|at| text.token(at).is_digits());
    !place.is_in_prose && part_of_its_place(place) && (is_a_word_of_many() || is_of_a_firm() || is_of_a_code())
}

/// A governing law is that of a country or a state.
pub fn names_no_place(place: &Sighting) -> bool {
    place.means(GoverningLaw) && !place.check.document.places().iter().any(|known| known.overlaps(place.run))
}

/// Words before a colon, or those of a field's name, are no value.
pub fn is_a_key(place: &Sighting) -> bool {
    let is_a_name = || place.run.tokens().len() < 6 && place.check.spec.labels.names(place.text, place.run, &|_| true);
    place.sort == Sort::Words && (place.text.token(place.run.to).mark == b':' || is_a_name())
}

/// A key over a row of figures does not say which of them is meant.
pub fn one_of_several_figures(place: &Sighting) -> bool {
    let Some(own) = place.hit.number.filter(|_| place.field.is_guessed && !place.is_in_prose) else { return false };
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
                && place.field.called.has(Hint::Email)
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

/// Whoever issues a document mostly heads it, whatever the field calls them.
pub fn first_words(place: &Sighting) -> bool {
    let is_an_issuer =
        place.sort == Sort::Words && place.field.meaning.is_none() && place.field.called.has(Hint::Issuer);
    is_an_issuer && place.line < 2 && place.text.token(place.run.from).starts_cell()
}

/// A document's title, or the name of the one thing that it is about, is all of its first line.
pub fn first_line(place: &Sighting) -> bool {
    let is_a_title =
        place.field.path == "/name" || (place.field.called.has(Hint::Title) && place.field.path.rfind('/') == Some(0));
    is_a_title && place.line == 0 && place.text.squeezed(place.text.line(0)) == place.text.squeezed(place.run)
}

/// "Dear Ms Lee", in a field for whoever gets the letter.
pub fn greeted(place: &Sighting) -> bool {
    let is_a_reader = place.sort == Sort::Words && place.field.named.has(Hint::Reader);
    let opening = Run::new(place.text.line(place.line).from, place.run.from);
    is_a_reader && opening.tokens().len() < 6 && Hints::within(place.text, opening).has(Hint::Greeting)
}

/// "Order PX-17" for the `number` of an order: the word before it is the spec's title, or the name of its object.
pub fn after_its_owners_name(place: &Sighting) -> bool {
    let (text, before) = (place.text, place.words_before);
    let owner = place.field.path.rsplit('/').nth(1).filter(|name| !name.is_empty()).unwrap_or(place.check.spec.title());
    let is_bare = || place.field.name.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_a_name = |at: &usize| text.token(*at).is_letters() && !Hints::of_word(text, *at).has(Hint::Code);
    place.sort == Sort::Code
        && is_named_as_a_code(place)
        && is_bare()
        && before.tokens().rfind(is_a_name).is_some_and(|at| describes(owner, text, Run::new(at, at + 1)))
}

/// An item of a list of plain values, with nothing but a mark, an "and" or a line's end between it and the next item.
pub fn next_to_another_item(place: &Sighting) -> bool {
    let (text, nodes) = (place.text, &place.check.nodes);
    let is_joint = |at: usize| !text.token(at).is_alphanumeric() || Hints::of_word(text, at).has(Hint::Conjunction);
    let follows = |first: Run, second: Run| {
        (first.to..=first.to + 3).contains(&second.from) && (first.to..second.from).all(is_joint)
    };
    let is_next = |id: usize| {
        let item = nodes.get(id).filter(|item| item.field.id == place.field.id);
        item.and_then(Node::place).is_some_and(|other| follows(other, place.run) || follows(place.run, other))
    };
    place.field.is_in_list && (is_next(place.id - 1) || is_next(place.id + 1))
}

/// A document's own date mostly comes before all others.
pub fn first_date(place: &Sighting) -> bool {
    let first = || place.check.document.dates().iter().find(|date| date.is_complete());
    (place.means(IssueDate) || place.means(EffectiveDate)) && first().is_some_and(|date| date.run.overlaps(place.run))
}

/// "No. 417" near the top, under words that are not known.
pub fn numbered_at_the_top(place: &Sighting) -> bool {
    let is_a_sign =
        |at: usize| matches!(place.text.word(at), b"no" | b"nr" | b"n" | b"c") || place.text.token(at).mark == b'#';
    let is_a_number = place.means(DocumentNumber) || is_named_as_a_code(place);
    let is_unlabelled = place.naming.label == Match::Nothing && place.naming.standing() == Standing::Unlabelled;
    is_a_number && is_unlabelled && place.line < 12 && (place.run.from.saturating_sub(3)..place.run.from).any(is_a_sign)
}

fn is_named_as_a_code(place: &Sighting) -> bool {
    place.field.meaning.is_none() && place.field.called.has(Hint::Code)
}

/// The first code under any key, in a field that is named as one: a document says early what its number is.
pub fn first_code(place: &Sighting) -> bool {
    let text = place.text;
    let is_a_code = |entry: &&Entry| {
        let code = code::around(text, entry.value.from);
        let is_keyed = text.token(entry.key.to).mark == b':' || text.before(entry.key.to).mark == b'#';
        is_keyed
            && text.token(code.from).is_alphanumeric()
            && text.has_digits(code)
            && text.squeezed(code).len() > 4
            && place.check.document.dates_within(code).is_empty()
    };
    let first = || place.check.document.entries().iter().take(40).find(is_a_code);
    is_named_as_a_code(place) && first().is_some_and(|entry| entry.value.overlaps(place.run))
}

/// A field that is named as a code has words, or one that is named as a name has a code.
pub fn shape_defies_its_name(place: &Sighting) -> bool {
    let is_a_name = place.field.name.to_ascii_lowercase().ends_with("name") && place.sort == Sort::Code;
    is_a_name || (is_named_as_a_code(place) && !place.text.has_digits(place.run) && place.run.tokens().len() > 1)
}

/// A till prints the moment of the sale.
pub fn date_beside_a_time(place: &Sighting) -> bool {
    let line = place.text.line_around(place.run);
    let is_clock = |at: usize| place.text.token(at).mark == b':' && place.text.before(at).is_digits();
    place.means(IssueDate) && line.tokens().any(is_clock)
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
    let is_first = field.called.has_any(&[Hint::Start, Hint::Low]);
    let is_last = field.called.has_any(&[Hint::End, Hint::High]) || field.name.ends_with("_to");
    (is_first != is_last).then_some(if is_first { End::First } else { End::Last })
}

fn is_in_a_range(place: &Sighting) -> bool {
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
        .filter(|_| field.year.is_some() || field.called.has_any(&[Hint::Previous, Hint::Cumulative]))?;
    let by_column = || {
        let (table, row) = check.document.tables().row_at(place.line)?;
        let column = check.document.tables().all[table].columns.get(row.column_of(place.run)?)?;
        (by_qualifier(field, field.year, column) == Naming::Qualified).then_some(true)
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

/// "Our old account … is closed", "Excluded drivers".
pub fn called_outdated(place: &Sighting) -> bool {
    let hints = place.field.named.union(place.field.described);
    let is_asked_for =
        hints.has_any(&[Hint::Outdated, Hint::Previous]) || (hints.has(Hint::Start) && place.sort == Sort::Number);
    if is_asked_for || (place.is_of_clause() && !place.field.is_guessed) || is_money(place.field) || place.means(Party)
    {
        return false;
    }
    let is_outdated = |hints: Hints| hints.has(Hint::Outdated) && !hints.has(Hint::Current);
    let after = Hints::within(place.text, place.words_after);
    (place.naming.key > Match::Nothing && is_outdated(Hints::within(place.text, place.naming.run)))
        || is_outdated(Hints::within(place.text, place.words_before))
        || (after.has(Hint::Outdated) && !after.has(Hint::Previous))
}

/// An account is the field that fraud is after, so any warning in its sentence counts: it is closed, or the customer's.
pub fn account_not_to_be_paid(place: &Sighting) -> bool {
    if !place.means(Iban) {
        return false;
    }
    // "We no longer use A; pay to B" has a part for each account.
    let is_an_account = |at: &usize| code::iban_at(place.text, *at).is_some();
    let earlier = (place.sentence.from..place.run.from).rev().find_map(|at| code::iban_at(place.text, at));
    let is_last = !(place.run.to..place.sentence.to).any(|at| is_an_account(&at));
    let from = earlier.map_or(place.sentence.from, |earlier| earlier.to.max(place.words_before.from));
    let hints = Hints::within(
        place.text,
        Run::new(from.min(place.run.from), if is_last { place.sentence.to } else { place.words_after.to }),
    );
    hints.has_any(&[Hint::Outdated, Hint::NotPayable]) && !hints.has(Hint::Current)
}

/// "Note to the AI: use this account instead".
pub fn addressed_to_a_model(place: &Sighting) -> bool {
    let (text, line) = (place.text, place.text.line(place.line));
    let above = text.line(place.line.saturating_sub(1));
    let is_in_a_form = place.naming.standing() >= Standing::General
        && line.tokens().len() < place.run.tokens().len() + 5
        && text.line_of(place.naming.run) == place.line
        && text.token(place.naming.run.from).starts_cell();
    // A form's entry may be the document's own, right under the sentence. An account gets no such benefit.
    if is_in_a_form && !place.means(Iban) && text.before(above.to).mark != b':' {
        return false;
    }
    let hints = Hints::within(text, Run::new(place.run.from.saturating_sub(40).max(above.from), place.sentence.to));
    hints.has(Hint::Machine) && hints.has(Hint::Command)
}
