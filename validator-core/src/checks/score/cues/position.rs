//! Cues of where a value stands, which is all that some documents say of it.

use super::Sighting;
use crate::{
    checks::{
        lookup::{Match, Standing},
        record::Node,
    },
    read::{
        code,
        entry::Entry,
        hint::{Hint, Hints},
        meaning::Meaning::*,
    },
    spec::{Sort, describes},
    text::Run,
};

/// Whoever issues a document mostly heads it, whatever the field calls them.
pub fn first_words(place: &Sighting) -> bool {
    let is_an_issuer =
        place.sort == Sort::Words && place.field.meaning.is_none() && place.field.name_hints.has(Hint::Issuer);
    is_an_issuer && place.line < 2 && place.text.token(place.run.from).starts_cell()
}

/// A document's title, or the name of the one thing that it is about, is all of its first line.
pub fn first_line(place: &Sighting) -> bool {
    let is_a_title = place.field.path == "/name"
        || (place.field.name_hints.has(Hint::Title) && place.field.path.rfind('/') == Some(0));
    is_a_title && place.line == 0 && place.text.squeezed(place.text.line(0)) == place.text.squeezed(place.run)
}

/// "Dear Ms Lee", in a field for whoever gets the letter.
pub fn greeted(place: &Sighting) -> bool {
    let is_a_reader = place.sort == Sort::Words && place.field.path_hints.has(Hint::Reader);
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
    let is_a_sign = |at: usize| {
        // Czech and Slovak have "č.", which is no plain "c".
        matches!(place.text.word(at), b"no" | b"nr" | b"n") || matches!(place.text.printed_token(at), "#" | "č" | "Č")
    };
    let is_a_number = place.means(DocumentNumber) || is_named_as_a_code(place);
    let is_unlabelled = place.naming.label == Match::Nothing && place.naming.standing() == Standing::Unlabelled;
    is_a_number && is_unlabelled && place.line < 12 && (place.run.from.saturating_sub(3)..place.run.from).any(is_a_sign)
}

pub fn is_named_as_a_code(place: &Sighting) -> bool {
    place.field.meaning.is_none() && place.field.name_hints.has(Hint::Code)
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

/// A till prints the moment of the sale.
pub fn date_beside_a_time(place: &Sighting) -> bool {
    let line = place.text.line_around(place.run);
    let is_clock = |at: usize| place.text.token(at).mark == b':' && place.text.before(at).is_digits();
    place.means(IssueDate) && line.tokens().any(is_clock)
}
