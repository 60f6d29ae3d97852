//! What of a value counts when two are compared. Only differences that change no meaning are tidied away.

use crate::{
    json::decimal,
    text::fold::{Char, classify, is_letter_or_digit, lower_case},
    wire::Kind,
};

/// Takes a string, or the JSON of a number or a boolean. None for blank text, which says as much as null.
pub fn tidy(kind: Kind, value: &str) -> Option<String> {
    let text = Some(value.trim()).filter(|text| !text.is_empty())?;
    let folded = |keeps: fn(char) -> bool| {
        let plain = |letter| match lower_case(letter) {
            'ς' => 'σ',
            dash if is_dash(dash) => '-',
            other => other,
        };
        String::from_iter(text.chars().filter(|letter| keeps(*letter)).map(plain))
    };
    Some(match kind {
        Kind::Number | Kind::Days | Kind::Months | Kind::DiffLine => {
            decimal(text).map_or_else(|| text.into(), |number| number.normalize().to_string())
        }
        Kind::Choice | Kind::Date => text.into(),
        Kind::DiffFile => text.strip_prefix("./").unwrap_or(text).into(),
        Kind::Identifier | Kind::Currency | Kind::Country => {
            folded(|letter| !letter.is_whitespace()).trim_start_matches('#').into()
        }
        Kind::Iban | Kind::TaxId => folded(is_letter_or_digit),
        Kind::Name | Kind::Place | Kind::Text | Kind::Quote | Kind::FreeText => words(&folded(|_| true)),
    })
}

/// Both are tidied. Their quote may take in more of its sentence, but may not lose a word.
pub fn is_same(kind: Kind, ours: Option<&str>, theirs: Option<&str>) -> bool {
    match ours.zip(theirs) {
        Some((ours, theirs)) if kind == Kind::Quote => theirs.contains(ours),
        _ => ours == theirs,
    }
}

fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

fn is_letter(letter: char) -> bool {
    matches!(classify(letter), Char::Letter | Char::Unspaced)
}

fn is_digit(letter: char) -> bool {
    matches!(classify(letter), Char::Digit(_))
}

/// Drops punctuation, but not where it is part of a number: 1.5 is not 15, nor -5 5. Accents and symbols stay.
fn words(text: &str) -> String {
    let letters = Vec::from_iter(text.chars());
    let mut kept = String::with_capacity(text.len());
    for (index, &letter) in letters.iter().enumerate() {
        let before = index.checked_sub(1).map_or(' ', |before| letters[before]);
        let is_in_number = !is_letter(before) && letters.get(index + 1).is_some_and(char::is_ascii_digit);
        match letter {
            '-' => kept.push(if is_in_number { '-' } else { ' ' }),
            '.' | ',' | ':' if is_in_number => kept.push(letter),
            '.' | '\'' | '’' | '‘' | '`' => {}
            ',' | ':' | ';' | '"' | '“' | '”' | '„' | '«' | '»' | '(' | ')' => kept.push(' '),
            '&' => kept.push_str(" and "),
            _ => kept.push(letter),
        }
    }
    // Initials are written with and without spaces: "J. R." and "J.R.".
    let mut tidied = String::with_capacity(kept.len());
    for word in kept.split_whitespace() {
        if tidied.ends_with(is_digit) && word.starts_with(is_digit) {
            tidied.push(' ');
        }
        tidied.push_str(word);
    }
    tidied
}
