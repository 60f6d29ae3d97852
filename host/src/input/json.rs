//! Says why a text is not JSON, in terms of what its author did.

use std::fmt;

/// A parser's error, with its cause where that is one of the usual ones.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct JsonFault {
    pub cause: String,
    /// Counts from 1.
    pub line: usize,
    pub column: usize,
    /// In bytes.
    pub offset: usize,
}

impl JsonFault {
    /// `text` is what the parser was given.
    pub fn new(text: &str, error: &serde_json::Error) -> Self {
        let (line, column) = (error.line().max(1), error.column());
        let line_start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let offset = text.floor_char_boundary(line_start + column.saturating_sub(1));
        let message = error.to_string();
        let parsers_words = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let cause = match text.split_at(offset) {
            _ if text.trim().is_empty() => "it is empty",
            _ if error.is_eof() => "it ends before its value does",
            (before, at) if error.is_syntax() => usual_cause(before, at).unwrap_or(parsers_words),
            _ => parsers_words,
        };
        Self { cause: cause.to_owned(), line, column, offset }
    }
}

fn usual_cause(before: &str, at: &str) -> Option<&'static str> {
    let opens_with = |starts: &[&str]| starts.iter().any(|start| at.starts_with(start));
    Some(match () {
        () if opens_with(&["```"]) => "a Markdown code fence must be taken off",
        () if opens_with(&["//", "/*", "#"]) => "JSON has no comments",
        () if opens_with(&["NaN", "Infinity"]) => "JSON has no NaN or Infinity; write null",
        () if opens_with(&["None", "True", "False"]) => "JSON writes null, true and false",
        () if opens_with(&["'", "“", "”", "„", "‘"]) => "JSON takes only straight double quotes",
        () if opens_with(&["\u{a0}"]) => "a no-break space stands where only a plain one may",
        () if opens_with(&["}", "]"]) && before.trim_end().ends_with(',') => "JSON has no comma after the last item",
        () if opens_with(&["{"]) && before.trim_end().ends_with('}') => "one object follows another",
        () => return None,
    })
}

impl fmt::Display for JsonFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (line {}, column {})", self.cause, self.line, self.column)
    }
}

#[cfg(test)]
mod tests {
    use serde::de::IgnoredAny;

    use super::*;

    #[test]
    fn what_people_write_in_place_of_json_is_named() {
        for (text, line, cause) in [
            ("```json\n{}\n```", 1, "code fence"),
            ("{\r\n  // a note\r\n}", 2, "no comments"),
            ("{\"é\": NaN}", 1, "NaN"),
            ("{\"a\": -Infinity}", 1, "Infinity"),
            ("{\"a\": None}", 1, "writes null"),
            ("{'a': 1}", 1, "double quotes"),
            ("{“a”: 1}", 1, "double quotes"),
            ("{\"a\":\u{a0}1}", 1, "no-break space"),
            ("{\"a\": [1,\n]}", 2, "no comma"),
            ("{\"a\": 1,\n}", 2, "no comma"),
            ("{}\n{}", 2, "follows another"),
            ("{\"a\":\n\"é", 2, "ends before"),
            ("", 1, "empty"),
            ("{a: 1}", 1, "key must be a string"),
        ] {
            let fault = JsonFault::new(text, &serde_json::from_str::<IgnoredAny>(text).unwrap_err());
            assert!(fault.line == line && fault.cause.contains(cause), "{text}: {fault}");
        }
    }
}
