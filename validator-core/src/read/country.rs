//! Which countries a text points to.

use super::code;
use crate::{
    locale::places::{self, PLACES},
    text::{Class, Gap, Run, Text},
};

/// The countries that addresses and bank accounts point to.
pub fn all(text: &Text, within: Run) -> Vec<(Run, String)> {
    let mut found = Vec::new();
    for index in within.tokens().filter(|index| text.token(*index).class == Class::Word && text.is_capitalised(*index))
    {
        let pair = Run::new(index, index + 2);
        let postcode_digits = text.token(index + 1).is_digits().then(|| text.word(index + 1).len());
        let region_of = |country| {
            text.word(index).len() <= 3 && places::is_region(&format!("{country}-{}", text.printed_token(index)))
        };
        if postcode_digits == Some(5) && region_of("US") && text.token(index + 1).gap > Gap::None {
            found.push((pair, "US".into()));
        } else if postcode_digits == Some(4) && region_of("AU") && text.token(index + 1).gap > Gap::None {
            found.push((pair, "AU".into()));
        } else if is_british_postcode(text, index) {
            found.push((pair, "GB".into()));
        } else if let Some(iban) = code::iban_at(text, index) {
            found.extend(places::country_of_prefix(text.squeezed(iban)).map(|country| (iban, country)));
        } else if let Some((to, place)) =
            PLACES.longest(text, index, text.len()).filter(|(_, place)| !place.is_alias || text.is_upper_case(index))
        {
            found.extend(place.region.or(place.country).map(|code| (Run::new(index, to), code[..2].to_string())));
        }
    }
    found
}

/// `LS1 4AP`.
fn is_british_postcode(text: &Text, index: usize) -> bool {
    let inward = if text.token(index + 2).is_attached() { index + 3 } else { index + 2 };
    let is_digits = |at: usize, most| text.token(at).is_digits() && text.word(at).len() <= most;
    text.word(index).len() <= 2
        && (is_digits(index + 1, 2) && text.token(index + 1).is_attached())
        && (is_digits(inward, 1) && text.token(inward).gap == Gap::Space)
        && (text.is_upper_case(inward + 1) && text.word(inward + 1).len() == 2 && text.token(inward + 1).is_attached())
}
