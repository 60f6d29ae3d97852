//! Cues of the words that a place stands under: a label of the built-in vocabulary, a clause of an agreement, or a
//! key in the spec's own words.

use super::Sighting;
use crate::{
    checks::lookup::{Match, Printed},
    read::meaning::{Family, Meaning},
};

fn label(place: &Sighting) -> Match {
    if place.is_of_clause() { Match::Nothing } else { place.naming.label }
}

fn clause(place: &Sighting) -> Match {
    match place.naming.label {
        _ if !place.is_of_clause() => Match::Nothing,
        // A letter's date starts an agreement, but not whatever else a field may call a start.
        found if place.field.is_inferred && place.naming.run.is_empty() => found.min(Match::Possible),
        found => found,
    }
}

/// "Grand total", "Invoice date", "Bill to".
pub fn specific_label(place: &Sighting) -> bool {
    label(place) == Match::Specific
}

/// "Total", "Date".
pub fn general_label(place: &Sighting) -> bool {
    label(place) == Match::General
}

/// "Balance" may be the total, and so may a figure in a row of several.
pub fn possible_label(place: &Sighting) -> bool {
    label(place) == Match::Possible
}

/// The field's meaning is only a guess from its name.
pub fn label_of_a_guessed_meaning(place: &Sighting) -> bool {
    place.field.is_inferred && place.naming.label >= Match::Possible
}

/// "Total Care shampoo".
pub fn label_among_other_words(place: &Sighting) -> bool {
    label(place) >= Match::Possible && place.naming.unknown_words > 0
}

pub fn label_of_another_field(place: &Sighting) -> bool {
    label(place) == Match::OtherField
}

pub fn label_of_something_else(place: &Sighting) -> bool {
    place.naming.label == Match::Unrelated
}

/// "effective as of", "governed by".
pub fn specific_clause(place: &Sighting) -> bool {
    clause(place) == Match::Specific
}

/// "commences", "notice".
pub fn general_clause(place: &Sighting) -> bool {
    clause(place) == Match::General
}

pub fn possible_clause(place: &Sighting) -> bool {
    clause(place) == Match::Possible
}

/// "made this 4th day of May".
pub fn day_of_signing(place: &Sighting) -> bool {
    let senses = || place.check.label_of(&place.hit, Family::ClauseDate).senses;
    place.means(Meaning::EffectiveDate)
        && clause(place) != Match::Specific
        && senses().general.has(Meaning::SigningDate)
}

/// Another date is said to be the one on which it starts.
pub fn signed_before_it_starts(place: &Sighting) -> bool {
    let is_the_start = |other: &Printed| {
        let senses = place.check.document.label(other.run, Family::ClauseDate).senses.general;
        senses.has(Meaning::EffectiveDate)
            && !senses.has(Meaning::SigningDate)
            && !other.label.is_empty()
            && place.text.squeezed(other.run) != place.text.squeezed(place.run)
    };
    day_of_signing(place) && place.check.candidates(place.field).iter().take(8).any(is_the_start)
}

pub fn clause_of_another_field(place: &Sighting) -> bool {
    clause(place) == Match::OtherField
}

/// "Policy number" for `policy_number`.
pub fn key_is_its_name(place: &Sighting) -> bool {
    place.naming.key == Match::Specific
}

/// "Approved by" for `approver`.
pub fn key_is_like_its_name(place: &Sighting) -> bool {
    place.naming.key == Match::General
}

/// "Study name Acute toxicity", where OCR lost the gap.
pub fn key_runs_on(place: &Sighting) -> bool {
    place.naming.key == Match::RunsOn
}

pub fn key_in_its_description(place: &Sighting) -> bool {
    place.naming.key == Match::Described
}

/// The key has the name among other words, or the layout does not prove that the value is the key's.
pub fn key_may_be_its_name(place: &Sighting) -> bool {
    place.naming.key == Match::Possible
}

/// "Ordering physician" for `ordering_provider`.
pub fn key_shares_a_word(place: &Sighting) -> bool {
    place.naming.key == Match::SharesWord && !place.is_in_prose
}

pub fn key_of_another_field(place: &Sighting) -> bool {
    place.naming.key == Match::OtherField
}

/// A key that says nothing of any field, where the vocabulary knows no better.
pub fn key_of_something_else(place: &Sighting) -> bool {
    place.naming.key == Match::Unrelated && place.naming.label < Match::Possible
}
