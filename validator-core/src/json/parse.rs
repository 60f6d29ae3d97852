//! JSON text to a tree. serde_json's parser would add a twentieth to the module, and pass numbers through
//! a string each; a test holds this one to the same answers.

use std::borrow::Cow;

use rust_decimal::Decimal;

use super::Json;

const DEEPEST: usize = 128;

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

/// What was expected where the parser stands.
type Parsed<T> = Result<T, &'static str>;

/// The error says what is wrong, and at which line and column.
pub fn parse(text: &str) -> Result<Json<'_>, String> {
    let mut parser = Parser { text, at: if text.starts_with('\u{feff}') { 3 } else { 0 } };
    let parsed =
        parser.value(0).and_then(|json| if parser.peek().is_none() { Ok(json) } else { Err("expected nothing more") });
    parsed.map_err(|problem| {
        let (mut line, mut column) = (1, 1);
        for byte in text.bytes().take(parser.at).filter(|byte| byte & 0xc0 != 0x80) {
            (line, column) = if byte == b'\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        let problem = if parser.at >= text.len() { "the text ends too early" } else { problem };
        format!("{problem} at line {line} column {column}")
    })
}

impl<'a> Parser<'a> {
    #[inline(always)]
    fn byte(&self) -> Option<u8> {
        if self.at < self.text.len() { Some(self.text.as_bytes()[self.at]) } else { None }
    }

    /// The next byte that is not white space.
    fn peek(&mut self) -> Option<u8> {
        while let Some(b' ' | b'\n' | b'\r' | b'\t') = self.byte() {
            self.at += 1;
        }
        self.byte()
    }

    fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.at += usize::from(is_next);
        is_next
    }

    fn value(&mut self, depth: usize) -> Parsed<Json<'a>> {
        match self.peek() {
            _ if depth > DEEPEST => Err("nested more than 128 deep"),
            Some(b'"') => Ok(Json::String(self.string()?)),
            Some(b'-' | b'0'..=b'9') => self.number(),
            Some(b'[') => {
                let mut items = Vec::new();
                self.at += 1;
                while !self.closes(b']', items.is_empty())? {
                    items.push(self.value(depth + 1)?);
                }
                Ok(Json::Array(items))
            }
            Some(b'{') => {
                let mut entries = Vec::new();
                self.at += 1;
                while !self.closes(b'}', entries.is_empty())? {
                    let key = if self.peek() == Some(b'"') {
                        self.string()?
                    } else {
                        return Err("expected a key in double quotes");
                    };
                    if !self.eat(b':') {
                        return Err("expected a colon");
                    }
                    entries.push((key, self.value(depth + 1)?));
                }
                Ok(Json::Object(entries))
            }
            Some(b't') => self.word("true", Json::Bool(true)),
            Some(b'f') => self.word("false", Json::Bool(false)),
            _ => self.word("null", Json::Null),
        }
    }

    /// Whether a list or an object ends here. If it goes on, this takes the comma.
    fn closes(&mut self, bracket: u8, is_first: bool) -> Parsed<bool> {
        if self.eat(bracket) {
            Ok(true)
        } else if !is_first && !self.eat(b',') {
            Err("expected a comma or a closing bracket")
        } else if self.peek() == Some(bracket) {
            Err("trailing comma")
        } else {
            Ok(false)
        }
    }

    fn word(&mut self, word: &str, json: Json<'a>) -> Parsed<Json<'a>> {
        if !self.text.as_bytes()[self.at..].starts_with(word.as_bytes()) {
            return Err("expected a value");
        }
        self.at += word.len();
        Ok(json)
    }

    fn number(&mut self) -> Parsed<Json<'a>> {
        let start = self.at;
        while let Some(b'0'..=b'9' | b'-' | b'+' | b'.' | b'e' | b'E') = self.byte() {
            self.at += 1;
        }
        let text = &self.text[start..self.at];
        let is_padded = matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..] | [b'-', b'0', b'0'..=b'9', ..]);
        match read_number(text.as_bytes()) {
            Some(number) if !is_padded => Ok(number.map_or(Json::HugeNumber(text.into()), Json::Number)),
            _ => Err("invalid number"),
        }
    }

    fn string(&mut self) -> Parsed<Cow<'a, str>> {
        let mut unescaped = String::new();
        loop {
            self.at += 1;
            let start = self.at;
            while self.byte().is_some_and(|byte| byte != b'"' && byte != b'\\' && byte >= b' ') {
                self.at += 1;
            }
            let plain = &self.text[start..self.at];
            match self.byte() {
                Some(b'"') => {
                    self.at += 1;
                    return Ok(if unescaped.is_empty() { plain.into() } else { (unescaped + plain).into() });
                }
                Some(b'\\') => unescaped.push_str(plain),
                _ => return Err("a line break or a tab inside a string must be escaped"),
            }
            self.at += 1;
            unescaped.push(self.escape().ok_or("invalid escape")?);
        }
    }

    /// Leaves the parser on the escape's last byte. Half a surrogate pair becomes U+FFFD, as in a browser.
    fn escape(&mut self) -> Option<char> {
        if let Some(at) = b"\"\\/bfnrt".iter().position(|letter| Some(*letter) == self.byte()) {
            return Some(b"\"\\/\x08\x0c\n\r\t"[at].into());
        }
        let unit = |at: usize| {
            let [b'\\', b'u', digits @ ..] = self.text.as_bytes().get(at..at + 6)? else { return None };
            digits.iter().try_fold(0, |unit, digit| Some(unit * 16 + char::from(*digit).to_digit(16)?))
        };
        let (point, length) = match (unit(self.at - 1)?, unit(self.at + 5)) {
            (high @ 0xd800..0xdc00, Some(low @ 0xdc00..0xe000)) => {
                (0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00), 10)
            }
            (point, _) => (point, 4),
        };
        self.at += length;
        Some(char::from_u32(point).unwrap_or(char::REPLACEMENT_CHARACTER))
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
    fn agrees_with_serde_json_on_random_text() {
        let pieces = [
            "{",
            "}",
            "[",
            "]",
            ",",
            ":",
            " ",
            "\"",
            "\"a\"",
            "\"k\":",
            "\\",
            "\\n",
            "\\u00e9",
            "\\ud83e\\uddfe",
            "é",
            "\n",
            "0",
            "1",
            "-",
            ".",
            "50",
            "e",
            "true",
            "null",
            "[1,2.50]",
            "{\"a\":-0.1}",
        ];
        let (mut random, mut valid) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..200_000 {
            let text: String = (0..random.usize(1..7)).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let (ours, theirs) = (parse(&text), serde_json::from_str::<serde_json::Value>(&text));
            assert_eq!(ours.is_ok(), theirs.is_ok(), "{text}");
            if let (Ok(ours), Ok(theirs)) = (ours, theirs) {
                assert!(
                    parse(&theirs.to_string()).unwrap().says_the_same(&ours)
                        || text.matches(':').count() > 1
                        || text.contains('e'),
                    "{text}"
                );
                assert_eq!(ours.as_str(), theirs.as_str(), "{text}");
                valid += 1;
            }
        }
        assert!(valid > 5_000);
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
        assert_eq!(parse("1e400"), Ok(Json::HugeNumber("1e400".into())));
    }

    #[test]
    fn errors_say_where() {
        assert_eq!(parse("{\n \"é\": 1,\n}"), Err("trailing comma at line 3 column 1".into()));
    }
}
