//! Cues of the words around a place that no key names, as in a letter or a lease.

use super::Sighting;
use crate::{
    checks::lookup::Standing,
    spec::{FieldTerms, Sort, Term},
    text::Run,
};

pub fn has_own_words(place: &Sighting) -> bool {
    place.check.spec.labels.covers(place.field.id) && place.naming.standing() < Standing::General
}

fn terms<'a>(place: &Sighting<'_, 'a>) -> &'a FieldTerms {
    place.check.spec.terms.of(place.field)
}

fn nearby(place: &Sighting) -> impl Iterator<Item = Term> + Clone {
    let mentions = place.check.mentions();
    mentions.within(place.words_before).chain(mentions.within(place.words_after))
}

/// "a monthly rent of $900" for `monthly_rent`.
pub fn name_nearby(place: &Sighting) -> bool {
    let words = nearby(place);
    let is_there = |term: &Term| words.clone().any(|word| word == *term);
    terms(place).labels.iter().any(|label| !label.is_empty() && label.iter().all(is_there))
}

/// "a late charge of $75" for `late_fee`.
pub fn word_of_name_nearby(place: &Sighting) -> bool {
    nearby(place).any(|word| terms(place).is_named_by(word))
}

pub fn word_of_name_in_sentence(place: &Sighting) -> bool {
    place.check.mentions().within(place.sentence).any(|word| terms(place).is_named_by(word))
}

/// "Cedar Bank" for `bank_name`.
pub fn holds_word_of_name(place: &Sighting) -> bool {
    place.sort == Sort::Words
        && place.run.tokens().len() > 1
        && place.check.mentions().within(place.run).any(|word| terms(place).is_named_by(word))
}

pub fn description_nearby(place: &Sighting) -> bool {
    nearby(place).any(|word| terms(place).described.contains(&word) && !terms(place).is_named_by(word))
}

pub fn other_name_nearby(place: &Sighting) -> bool {
    nearby(place).any(|word| is_anothers(place, word))
}

fn is_anothers(place: &Sighting, word: Term) -> bool {
    place.check.spec.terms.is_in_a_name(word)
        && !terms(place).is_named_by(word)
        && !terms(place).described.contains(&word)
}

/// The words in the brackets that follow: `Ann Lee (the "Tenant")`.
fn definition(place: &Sighting) -> impl Iterator<Item = Term> {
    let text = place.text;
    let open = (place.run.to..place.run.to + 3)
        .take_while(|at| text.word(*at).is_empty())
        .find(|at| text.token(*at).mark == b'(');
    let close = open.and_then(|open| (open..open + 10).find(|at| text.token(*at).mark == b')'));
    let words = open.zip(close).map(|(open, close)| Run::new(open, close)).filter(|words| !text.has_digits(*words));
    place.check.mentions().within(words.unwrap_or_default())
}

pub fn defined_as_it(place: &Sighting) -> bool {
    definition(place).any(|word| terms(place).is_named_by(word))
}

pub fn defined_as_another(place: &Sighting) -> bool {
    definition(place).any(|word| is_anothers(place, word)) && !defined_as_it(place)
}
