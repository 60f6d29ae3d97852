//! A finding of a code review, called a remark here to tell it from the validator's findings, and its stable id.

use std::collections::HashMap;

use serde_json::Value;
use validator_core::wire::Groundings;

use crate::fingerprint::fingerprint;

/// One item of a record's `findings`. What it lacks is empty, or 0.
pub struct Remark<'a> {
    pub file: &'a str,
    pub line: u32,
    pub pattern: &'a str,
    pub message: &'a str,
    pub whole: &'a Value,
}

/// Whether the record has findings in the shape of the `code-review` spec.
pub fn is_review(record: &Value) -> bool {
    all(record).any(|remark| !remark.pattern.is_empty() && !remark.file.is_empty())
}

pub fn all(record: &Value) -> impl Iterator<Item = Remark<'_>> {
    record["findings"].as_array().into_iter().flatten().map(|whole| {
        let text = |key| whole[key].as_str().unwrap_or_default();
        let line = whole["line"].as_f64().unwrap_or_default() as u32;
        Remark { file: text("file"), line, pattern: text("detected_pattern"), message: text("message"), whole }
    })
}

/// The id and the plain path of each remark. An id is made of the file, the pattern and the code on the line. Line
/// numbers, indentation, the model's wording and the other remarks all change between runs, so none of them counts.
pub fn identify(record: &Value, grounding: &Groundings, diff: &str) -> (Vec<String>, Vec<String>) {
    let diff = diff.replace("\r\n", "\n");
    let lines: Vec<&str> = diff.split(['\n', '\r']).collect();
    let mut taken = HashMap::new();
    let id = |(index, remark): (usize, Remark)| {
        let line_of = |key| {
            let span = grounding.get(&format!("/findings/{index}/{key}"))?.spans.first()?;
            (span.line as usize).checked_sub(1).filter(|line| *line < lines.len())
        };
        let header = line_of("file");
        let place = match (header, line_of("line")) {
            (Some(header), Some(line)) if header <= line => place(&lines[header..=line]),
            _ => format!("line {}", remark.line),
        };
        let file = path(remark.file, header.map_or("", |header| lines[header]));
        let id = fingerprint(&[file.as_bytes(), remark.pattern.as_bytes(), place.as_bytes()])[..16].to_owned();
        let count = taken.entry(id.clone()).and_modify(|count| *count += 1).or_insert(1);
        (if *count == 1 { id } else { format!("{id}-{count}") }, file.to_owned())
    };
    all(record).enumerate().map(id).unzip()
}

/// Describes the last of a file's lines. One such as `}` or `else:` is in every change to the file, so the
/// nearest telling line above it is taken in too.
fn place(lines: &[&str]) -> String {
    let is_telling =
        |line: &str| line.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).count() > 1;
    let above = lines.iter().copied().rev().take_while(|line| !line.starts_with("@@")).position(is_telling);
    let (before, code) = lines.split_at(lines.len() - 1 - above.unwrap_or(0));
    let twins = before.iter().filter(|other| words(other).eq(words(code[0]))).count();
    format!("{twins} {}", Vec::from_iter(code.iter().flat_map(|line| words(line))).join(" "))
}

/// A line's sign, then its words.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let (sign, code) = line.split_at_checked(1).unwrap_or(("", line));
    [sign].into_iter().chain(code.split_whitespace())
}

/// The validator also takes a path with `./`, `a/` or `b/` before it. The file's header tells those from real folders.
fn path<'a>(written: &'a str, header: &str) -> &'a str {
    let file = written.strip_prefix("./").unwrap_or(written);
    let named = header.strip_prefix("+++ b/").and_then(|rest| rest.split('\t').next()).map(str::trim_end);
    file.strip_prefix("a/").or(file.strip_prefix("b/")).filter(|rest| named == Some(rest)).unwrap_or(file)
}
