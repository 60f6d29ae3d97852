//! JSON text to a tree, through serde_json. Its own `Value` would copy each string and hide a key that comes twice.

use std::{borrow::Cow, fmt};

use rust_decimal::Decimal;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::Json;

const DEEPEST: usize = 128;
/// With `arbitrary_precision`, serde_json hands over a number's digits as an object with this one key.
const DIGITS_KEY: &str = "$serde_json::private::Number";

/// The error says what is wrong, and at which line and column.
pub fn parse(text: &str) -> Result<Json<'_>, String> {
    let text = text.trim_start_matches('\u{feff}');
    parse_strictly(text).or_else(|error| match with_whole_characters(text) {
        Cow::Owned(repaired) => parse_strictly(&repaired).map(Json::into_owned),
        Cow::Borrowed(_) => Err(error),
    })
}

fn parse_strictly(text: &str) -> Result<Json<'_>, String> {
    let mut parser = serde_json::Deserializer::from_str(text);
    parser.disable_recursion_limit();
    Tree { depth: 0 }
        .deserialize(&mut parser)
        .and_then(|json| parser.end().map(|()| json))
        .map_err(|error| error.to_string())
}

/// JavaScript escapes half a surrogate pair, which serde_json refuses. It becomes U+FFFD, as in a browser.
fn with_whole_characters(text: &str) -> Cow<'_, str> {
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let (mut repaired, mut next) = (Cow::Borrowed(text), 0);
    for at in memchr::memchr_iter(b'\\', text.as_bytes()) {
        match (unit(at), unit(at + 6)) {
            _ if at < next => {}
            (Some(0xd800..0xdc00), Some(0xdc00..0xe000)) => next = at + 12,
            (Some(0xd800..0xe000), _) => repaired.to_mut().replace_range(at..at + 6, "\\ufffd"),
            _ => next = at + 2,
        }
    }
    repaired
}

#[derive(Clone, Copy)]
struct Tree {
    depth: usize,
}

impl<'a> DeserializeSeed<'a> for Tree {
    type Value = Json<'a>;

    fn deserialize<D: Deserializer<'a>>(self, parser: D) -> Result<Json<'a>, D::Error> {
        if self.depth > DEEPEST {
            return Err(D::Error::custom(format_args!("nested more than {DEEPEST} deep")));
        }
        parser.deserialize_any(Self { depth: self.depth + 1 })
    }
}

impl<'a> Visitor<'a> for Tree {
    type Value = Json<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<Json<'a>, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Json<'a>, E> {
        Ok(Json::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Json<'a>, E> {
        Ok(Json::Number(value.into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Json<'a>, E> {
        Ok(Json::Number(value.into()))
    }

    /// Never called, since fractions come as digits. The default would bring the printing of floats into the module.
    fn visit_f64<E: Error>(self, _: f64) -> Result<Json<'a>, E> {
        Err(E::custom("a number lost its digits"))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Json<'a>, E> {
        Ok(Json::String(text.into()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Json<'a>, E> {
        self.visit_string(text.into())
    }

    fn visit_string<E>(self, text: String) -> Result<Json<'a>, E> {
        Ok(Json::String(text.into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Json<'a>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Json::Array(items))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Json<'a>, A::Error> {
        let mut entries = Vec::new();
        while let Some(Json::String(key)) = object.next_key_seed(Self { depth: 0 })? {
            if key == DIGITS_KEY {
                let Json::String(digits) = object.next_value_seed(Self { depth: 0 })? else {
                    return Err(A::Error::custom("invalid number"));
                };
                return Ok(decimal(&digits).map_or(Json::HugeNumber(digits), Json::Number));
            }
            entries.push((key, object.next_value_seed(self)?));
        }
        Ok(Json::Object(entries))
    }
}

/// An exact decimal from the text of a number.
pub fn decimal(text: &str) -> Option<Decimal> {
    read_number(text.as_bytes())?
}

/// None for what is no number, and `Some(None)` for one that 28 digits cannot hold.
fn read_number(text: &[u8]) -> Option<Option<Decimal>> {
    fn digits(text: &[u8]) -> Option<(&[u8], &[u8])> {
        Some(text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count()))
            .filter(|(digits, _)| !digits.is_empty())
    }
    let (is_negative, text) = if let [b'-', rest @ ..] = text { (true, rest) } else { (false, text) };
    let (whole, rest) = digits(text)?;
    let (fraction, rest) = if let [b'.', rest @ ..] = rest { digits(rest)? } else { (&rest[..0], rest) };
    let ((exponent, rest), direction) = match rest {
        [b'e' | b'E', b'-', rest @ ..] => (digits(rest)?, -1),
        [b'e' | b'E', b'+', rest @ ..] | [b'e' | b'E', rest @ ..] => (digits(rest)?, 1),
        _ => ((&rest[..0], rest), 1),
    };
    let exponent = exponent.iter().fold(0, |value, digit| (value * 10 + i32::from(digit - b'0')).min(1_000));
    let (mut mantissa, mut scale) = (0i128, fraction.len() as i32 - direction * exponent);
    for digit in [whole, fraction].into_iter().flatten() {
        if mantissa >= 10i128.pow(27) {
            scale -= 1;
        } else {
            mantissa = mantissa * 10 + i128::from(digit - b'0');
        }
    }
    while scale < 0 && mantissa < 10i128.pow(27) {
        (mantissa, scale) = (mantissa * 10, scale + 1);
    }
    let number = Decimal::try_from_i128_with_scale(if is_negative { -mantissa } else { mantissa }, scale as u32);
    rest.is_empty().then_some(number.ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_surrogate_pair_is_replaced() {
        assert_eq!(parse(r#""\ud83e\uddfe \ud83e \\ud83e""#).unwrap().as_str(), Some("🧾 \u{fffd} \\ud83e"));
    }

    #[test]
    fn numbers_are_exact() {
        for (text, expected) in [
            ("0.10", "0.10"),
            ("-12345678901234567.89", "-12345678901234567.89"),
            ("1.2994E3", "1299.4"),
            ("5e-3", "0.005"),
            ("12e2", "1200"),
        ] {
            assert_eq!(decimal(text).unwrap().to_string(), expected);
        }
        assert_eq!(parse("1e400"), Ok(Json::HugeNumber("1e+400".into())));
    }

    #[test]
    fn errors_say_where() {
        assert_eq!(parse("{\n \"é\": 1,\n}"), Err("trailing comma at line 3 column 1".into()));
    }
}
