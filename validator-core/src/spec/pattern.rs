//! The regular expressions of `pattern`, matched by regex-lite, which never backtracks.
//!
//! It lacks two things that Pydantic and Zod export, so a pattern is translated for it:
//!
//! - **Unicode classes.** `\w` and `\p{L}` are written out as those characters of the value that belong to them.
//! - **Look-ahead.** Each is matched on its own. Wherever it holds, the value gets a marker, which the pattern then
//!   asks for in the look-ahead's place, and steps over everywhere else.

use std::str::Chars;

use regex_lite::Regex;

use crate::{order::sorted_by, text::fold};

/// Markers come from a private plane of Unicode.
const MARKERS: &str = "\u{10ff00}-\u{10fffd}";
const FIRST_MARKER: u32 = 0x10ff00;
const MOST_LOOK_AHEADS: usize = 32;
/// The bytes of the pattern times those that are searched.
const MOST_STEPS: usize = 20_000_000;

pub struct Pattern {
    pub written: String,
    for_ascii: Matcher,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Broken,
    /// Look-behind, back-references, flags, and most Unicode properties.
    Unsupported,
}

impl Pattern {
    pub fn new(written: &str) -> Result<Self, Refusal> {
        Ok(Self { written: written.into(), for_ascii: Matcher::new(written, "")? })
    }

    /// A string so long that matching it would take seconds does not match.
    pub fn is_match(&self, text: &str) -> bool {
        let budget = MOST_STEPS / (self.written.len() + 1);
        if text.is_ascii() {
            return self.for_ascii.is_match(text, budget);
        }
        Matcher::new(&self.written, text).is_ok_and(|matcher| matcher.is_match(text, budget))
    }
}

struct Matcher {
    whole: Regex,
    look_aheads: Vec<LookAhead>,
}

struct LookAhead {
    regex: Regex,
    is_negated: bool,
    /// It follows the pattern's `^`, and so is asked only once.
    is_at_start: bool,
}

impl Matcher {
    fn new(written: &str, value: &str) -> Result<Self, Refusal> {
        let mut alphabet: Vec<char> = ('\0'..='\x7f').chain(value.chars().filter(|c| !c.is_ascii())).collect();
        alphabet = sorted_by(&alphabet, |c| *c as usize);
        alphabet.dedup();
        let mut translator = Translator { rest: written.chars(), alphabet, look_aheads: Vec::new() };
        let has_markers = written.contains("(?=") || written.contains("(?!");
        let whole = translator.sequence(if has_markers { Level::Marked } else { Level::Plain })?;
        Ok(Self { whole, look_aheads: translator.look_aheads })
    }

    fn is_match(&self, text: &str, mut budget: usize) -> bool {
        if self.look_aheads.is_empty() || text.len() > budget {
            return text.len() <= budget && self.whole.is_match(text);
        }
        let mut marked = String::new();
        // For each look-ahead, where it next matches.
        let mut next_matches = vec![None; self.look_aheads.len()];
        for (at, c) in text.char_indices().map(|(at, c)| (at, Some(c))).chain([(text.len(), None)]) {
            for (number, ahead) in
                self.look_aheads.iter().enumerate().filter(|(_, ahead)| at == 0 || !ahead.is_at_start)
            {
                if next_matches[number].is_none_or(|start| start < at) {
                    let Some(left) = budget.checked_sub(text.len() - at) else { return false };
                    budget = left;
                    next_matches[number] =
                        Some(ahead.regex.find_at(text, at).map_or(usize::MAX, |found| found.start()));
                }
                if (next_matches[number] == Some(at)) != ahead.is_negated {
                    marked.push(marker(number));
                }
            }
            marked.extend(c);
        }
        self.whole.is_match(&marked)
    }
}

fn marker(number: usize) -> char {
    char::from_u32(FIRST_MARKER + number as u32).unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Plain,
    /// The whole of a pattern that has look-aheads.
    Marked,
    LookAhead,
}

struct Translator<'a> {
    rest: Chars<'a>,
    /// The characters that classes are written out with.
    alphabet: Vec<char>,
    look_aheads: Vec<LookAhead>,
}

impl Translator<'_> {
    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.as_str().strip_prefix(prefix).map(|rest| self.rest = rest.chars()).is_some()
    }

    fn until(&mut self, end: char) -> Result<String, Refusal> {
        let (taken, rest) = self.rest.as_str().split_once(end).ok_or(Refusal::Broken)?;
        self.rest = rest.chars();
        Ok(taken.into())
    }

    /// Compiles all up to the end of the pattern, or of the look-ahead.
    fn sequence(&mut self, level: Level) -> Result<Regex, Refusal> {
        let skip = if level == Level::Marked { format!("[{MARKERS}]*") } else { String::new() };
        let (mut out, mut depth, mut is_at_start) = (String::new(), 0, false);
        while let Some(c) = self.rest.next() {
            let was_at_start = std::mem::replace(&mut is_at_start, c == '^');
            let atom = |class: String| format!("(?:{skip}{class})");
            out += &match c {
                '(' if self.rest.as_str().starts_with("?=") || self.rest.as_str().starts_with("?!") => {
                    is_at_start = was_at_start;
                    atom(self.look_ahead(level, is_at_start)?.into())
                }
                '(' => {
                    depth += 1;
                    self.group()?
                }
                ')' if depth == 0 && level == Level::LookAhead => return compile(&out),
                ')' => {
                    depth -= 1;
                    c.into()
                }
                '{' if self.rest.as_str().starts_with(|c: char| c.is_ascii_digit()) => {
                    format!("{{{}}}", self.until('}')?)
                }
                '^' | '|' | '*' | '+' | '?' => c.into(),
                '$' => atom(c.into()),
                '.' => atom(format!("[^\n{MARKERS}]")),
                '[' => atom(self.class()?),
                '\\' => atom(format!("[{}]", self.escape()?)),
                _ => atom(literal(c)),
            };
        }
        if level == Level::LookAhead { Err(Refusal::Broken) } else { compile(&out) }
    }

    fn look_ahead(&mut self, level: Level, is_at_start: bool) -> Result<char, Refusal> {
        if level == Level::LookAhead || self.look_aheads.len() == MOST_LOOK_AHEADS {
            return Err(Refusal::Unsupported);
        }
        let is_negated = self.rest.nth(1) == Some('!');
        let regex = self.sequence(Level::LookAhead)?;
        self.look_aheads.push(LookAhead { regex, is_negated, is_at_start });
        Ok(marker(self.look_aheads.len() - 1))
    }

    fn group(&mut self) -> Result<String, Refusal> {
        if self.eat("?<=") || self.eat("?<!") {
            return Err(Refusal::Unsupported);
        } else if self.eat("?<") || self.eat("?P<") {
            self.until('>')?;
        } else if !self.eat("?:") && self.eat("?") {
            return Err(Refusal::Unsupported);
        }
        Ok("(?:".into())
    }

    fn class(&mut self) -> Result<String, Refusal> {
        let mut class = if self.eat("^") { format!("[^{MARKERS}") } else { format!("[{}", nothing()) };
        // A dash makes a range only between two single characters.
        let mut may_start_range = false;
        while !self.eat("]") {
            let is_range = may_start_range && !self.rest.as_str().starts_with("-]") && self.eat("-");
            let member = match self.rest.next().ok_or(Refusal::Broken)? {
                '\\' => self.escape()?,
                c => literal(c),
            };
            let is_single = member.matches('\\').count() == 1;
            if is_range {
                class += if is_single { "-" } else { "\\-" };
            }
            class += &member;
            may_start_range = is_single && !is_range;
        }
        Ok(class + "]")
    }

    /// What an escape stands for, as members of a class.
    fn escape(&mut self) -> Result<String, Refusal> {
        let letter = self.rest.next().ok_or(Refusal::Broken)?;
        let belongs: fn(char) -> bool = match letter {
            'd' | 'D' => |c| matches!(fold::classify(c), fold::Char::Digit(_)),
            'w' | 'W' => |c| matches!(c, '_' | '\u{300}'..='\u{36f}') || fold::is_letter_or_digit(c),
            's' | 'S' => char::is_whitespace,
            'p' | 'P' => match &*self.until('}').unwrap_or_default() {
                "{L" => |c| matches!(fold::classify(c), fold::Char::Letter | fold::Char::Unspaced),
                "{Lu" => char::is_uppercase,
                "{Ll" => char::is_lowercase,
                "{N" | "{Nd" => |c| matches!(fold::classify(c), fold::Char::Digit(_)),
                _ => return Err(Refusal::Unsupported),
            },
            'n' | 'r' | 't' | 'f' | 'v' => return Ok(format!("\\{letter}")),
            'u' | 'x' => {
                let digits: String = self.rest.by_ref().take(if letter == 'u' { 4 } else { 2 }).collect();
                return u32::from_str_radix(&digits, 16)
                    .ok()
                    .and_then(char::from_u32)
                    .map(literal)
                    .ok_or(Refusal::Unsupported);
            }
            _ if letter.is_ascii_alphanumeric() => return Err(Refusal::Unsupported),
            _ => return Ok(literal(letter)),
        };
        let members: Vec<char> =
            self.alphabet.iter().copied().filter(|c| belongs(*c) == letter.is_lowercase()).collect();
        let ranges = members.chunk_by(|a, b| *a as u32 + 1 == *b as u32);
        Ok(ranges.map(|range| format!("{}-{}", literal(range[0]), literal(range[range.len() - 1]))).collect())
    }
}

fn literal(c: char) -> String {
    format!("\\x{{{:x}}}", c as u32)
}

/// A member that no text has, since regex-lite takes no empty class.
fn nothing() -> String {
    literal(char::MAX)
}

fn compile(translated: &str) -> Result<Regex, Refusal> {
    Regex::new(translated).map_err(|error| {
        let is_too_large = ["size limit", "nesting"].iter().any(|limit| error.to_string().contains(limit));
        if is_too_large { Refusal::Unsupported } else { Refusal::Broken }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matches<const N: usize>(written: &str, texts: [&str; N]) -> [bool; N] {
        let pattern = Pattern::new(written).unwrap();
        texts.map(|text| pattern.is_match(text))
    }

    #[test]
    fn classes_know_unicode() {
        assert_eq!(matches(r"^\w+$", ["Müller", "山田", "a b", "5€"]), [true, true, false, false]);
        assert_eq!(matches(r"^\p{Lu}[\w-]*[^\W\d]$", ["Éva-Zoë", "éva", "Éva2"]), [true, false, false]);
    }

    #[test]
    fn reads_the_look_aheads_of_pydantics_decimal() {
        let decimal = r"^(?!^[-+.]*$)[+-]?0*(?:\d{0,3}$|(?=[\d.]{1,6}0*$)\d{0,4}\.\d{0,2}0*$)";
        assert_eq!(matches(decimal, ["-12.50", "123", ".", "1,5", "1234.56"]), [true, true, false, false, false]);
    }

    #[test]
    fn tells_broken_from_unsupported() {
        for written in ["(a", "[a", "*", "a{3,1}"] {
            assert_eq!(Pattern::new(written).err(), Some(Refusal::Broken), "{written}");
        }
        for written in [r"(?<=a)b", r"\p{Greek}", r"(a)\1"] {
            assert_eq!(Pattern::new(written).err(), Some(Refusal::Unsupported), "{written}");
        }
    }

    #[test]
    fn nested_repeats_end() {
        assert_eq!(matches("^(a+)+$", [&format!("{}b", "a".repeat(5_000))]), [false]);
    }
}
