//! Gives core's comparison the values of a set.

use rust_decimal::Decimal;
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use validator_core::compare;

use crate::wire::Kind;

/// Two values are the same if these are. None for null and for blank text.
pub(super) fn tidy(kind: Option<Kind>, value: &Value) -> Option<String> {
    match (kind.unwrap_or(Kind::Choice), value) {
        (_, Value::Null) => None,
        (_, Value::Array(_) | Value::Object(_)) => Some(value.to_string()),
        (Kind::Choice, Value::Number(number)) => compare::tidy(Kind::Number, number.as_str()),
        (Kind::Choice, Value::String(text)) => compare::tidy(Kind::Choice, text),
        // People paste expected values in any of Unicode's forms, whose tables the module has no room for.
        (kind, Value::String(text)) => compare::tidy(kind, &text.nfkc().collect::<String>()),
        (kind, _) => compare::tidy(kind, &value.to_string()),
    }
}

/// A JSON number, or a plain one in a string, with every digit.
pub(super) fn decimal(value: &Value) -> Option<Decimal> {
    let digits = value.as_number().map(|number| number.as_str()).or(value.as_str())?.trim();
    Decimal::from_str_exact(digits).or_else(|_| Decimal::from_scientific(digits)).ok()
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
