//! What of a value counts when two are compared. Only differences that change no meaning are tidied away.

use rust_decimal::Decimal;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::wire::Kind;

/// Two values are the same if these are. None for null and for blank text.
pub(super) fn tidy(kind: Option<Kind>, value: &Value) -> Option<String> {
    let text = match value {
        Value::Null => return None,
        Value::String(text) if text.trim().is_empty() => return None,
        Value::String(text) => text.trim().to_owned(),
        Value::Array(_) | Value::Object(_) => return Some(value.to_string()),
        other => other.to_string(),
    };
    let folded = || text.nfkc().collect::<String>().to_lowercase();
    let number = || decimal(value).map(|number| number.normalize().to_string());
    Some(match kind {
        Some(Kind::Number | Kind::Days | Kind::Months | Kind::DiffLine) => number().unwrap_or(text),
        Some(Kind::Choice) | None => number().filter(|_| value.is_number()).unwrap_or(text),
        Some(Kind::Date) => text,
        Some(Kind::DiffFile) => text.trim_start_matches("./").to_owned(),
        Some(Kind::Identifier | Kind::Currency | Kind::Country) => {
            folded().trim_start_matches('#').replace(char::is_whitespace, "").replace(is_dash, "-")
        }
        Some(Kind::Iban | Kind::TaxId) => folded().replace(|letter: char| !letter.is_alphanumeric(), ""),
        Some(Kind::Name | Kind::Place | Kind::Text | Kind::Quote | Kind::FreeText) => words(&folded()),
    })
}

/// A JSON number, or a plain one in a string, with every digit.
pub(super) fn decimal(value: &Value) -> Option<Decimal> {
    let digits = value.as_number().map(|number| number.as_str()).or(value.as_str())?.trim();
    Decimal::from_str_exact(digits).or_else(|_| Decimal::from_scientific(digits)).ok()
}

fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Drops punctuation, but not where it is part of a number: 1.5 is not 15, nor -5 5. Accents and symbols stay.
fn words(text: &str) -> String {
    let letters = Vec::from_iter(text.chars());
    let mut kept = String::with_capacity(text.len());
    for (index, &letter) in letters.iter().enumerate() {
        let before = index.checked_sub(1).map_or(' ', |before| letters[before]);
        let is_in_number = !before.is_alphabetic() && letters.get(index + 1).is_some_and(char::is_ascii_digit);
        match letter {
            _ if is_dash(letter) => kept.push(if is_in_number { '-' } else { ' ' }),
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
        if tidied.ends_with(|last: char| last.is_numeric()) && word.starts_with(char::is_numeric) {
            tidied.push(' ');
        }
        tidied.push_str(word);
    }
    tidied
}

#[cfg(test)]
mod tests {
    use super::{Kind::*, tidy};

    #[test]
    fn only_harmless_differences_go() {
        for (kind, a, b, same) in [
            (Number, "1240", "1240.00", true),
            (Number, "1.24e3", r#""1240.0""#, true),
            (Number, "-0.0", "0", true),
            (Number, "0.1", "0.10000000000000001", false),
            (Number, "9007199254740993", "9007199254740992", false),
            (Number, "5", "-5", false),
            (Number, "0", "null", false),
            (Name, r#""Holm & Søn, S.A.""#, r#""HOLM AND  SØN SA""#, true),
            (Name, r#""Cafe\u0301 J. R. O’Neil""#, r#""Café J.R. O'Neil""#, true),
            (Name, r#""Holm GmbH""#, r#""Holm AG""#, false),
            (Name, r#""Holm Ltd""#, r#""Holm""#, false),
            (Name, r#""Müller""#, r#""Muller""#, false),
            (Text, r#""Pipe 1.5 m""#, r#""Pipe 15 m""#, false),
            (Text, r#""Pipe 1 5""#, r#""Pipe 15""#, false),
            (Text, r#""Rebate -5%""#, r#""Rebate 5%""#, false),
            (Text, r#""C++ course""#, r#""C course""#, false),
            (Identifier, "1042", r##""#1042""##, true),
            (Identifier, "42", r#""0042""#, false),
            (Identifier, r#""1-23""#, r#""12-3""#, false),
            (Iban, r#""de89 3704""#, r#""DE893704""#, true),
            (Choice, r#""Nit""#, r#""nit""#, false),
            (Text, r#"" ""#, "null", true),
        ] {
            let [a, b] = [a, b].map(|json| serde_json::from_str(json).unwrap());
            assert_eq!(tidy(Some(kind), &a) == tidy(Some(kind), &b), same, "{a} {b}");
        }
    }
}
