//! Cues of the words that take a value back: it is outdated, or meant for a model.

use super::Sighting;
use crate::{
    checks::lookup::{Match, Standing, is_money},
    read::{
        code,
        hint::{Hint, Hints},
        meaning::Meaning::*,
    },
    spec::Sort,
    text::Run,
};

/// "Our old account … is closed", "Excluded drivers".
pub fn called_outdated(place: &Sighting) -> bool {
    let hints = place.field.path_hints.union(place.field.description_hints);
    let is_asked_for =
        hints.has_any(&[Hint::Outdated, Hint::Previous]) || (hints.has(Hint::Opening) && place.sort == Sort::Number);
    if is_asked_for || (place.is_of_clause() && !place.field.is_inferred) || is_money(place.field) || place.means(Party)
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
