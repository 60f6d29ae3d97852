//! One result of the log: a finding of the review, or a gap in it.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use serde_json::{Value, json};
use validator_core::Document;

use super::{rules::INCOMPLETE, text::message};
use crate::{fingerprint::fingerprint, record::remark::Remark};

/// What the paths are relative to.
pub const ROOT: &str = "%SRCROOT%";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

#[derive(Debug, Clone)]
pub struct Alert {
    pub id: String,
    pub rule: String,
    pub level: Level,
    pub text: String,
    pub place: Place,
    properties: Value,
}

/// The most severe first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Error,
    Warning,
    Note,
}

/// A whole line of a file.
#[derive(Debug, Clone)]
pub struct Place {
    file: String,
    line: u64,
    end_column: usize,
}

impl Place {
    /// `length_in_diff` counts the line's sign too, which makes it the number of the column after the code.
    pub fn new(file: &str, line: u64, length_in_diff: usize) -> Self {
        Self { file: file.to_owned(), line: line.max(1), end_column: length_in_diff.max(1) }
    }

    pub fn first_change(diff: String) -> Option<Self> {
        let diff = Document::new(diff).ok()?;
        let (file, line, text) = diff.first_change()?;
        Some(Self::new(file, line, text.encode_utf16().count()))
    }
}

impl Alert {
    pub fn of_finding(id: &str, remark: &Remark, place: Place) -> Self {
        // GitHub takes no empty string for either of these.
        let rule = if remark.pattern.trim().is_empty() { "other" } else { remark.pattern };
        let mut text = if remark.message.trim().is_empty() { rule } else { remark.message }.to_owned();
        if let Some(fix) = remark.whole["suggested_fix"].as_str() {
            text = format!("{text}\n\nSuggested fix: {fix}");
        }
        let mut properties = json!({"id": id});
        for key in ["category", "severity", "detected_pattern_detail"] {
            if !remark.whole[key].is_null() {
                properties[key] = remark.whole[key].clone();
            }
        }
        let level = if remark.whole["severity"] == "nit" { Level::Note } else { Level::Warning };
        Self { id: id.to_owned(), rule: rule.to_owned(), level, text, place, properties }
    }

    /// Gaps of the same `subject` are one alert from run to run.
    pub fn of_gap(subject: &str, why: &str, place: Place) -> Self {
        let id = fingerprint(&[INCOMPLETE.as_bytes(), subject.as_bytes()])[..16].to_owned();
        Self {
            id,
            rule: INCOMPLETE.to_owned(),
            level: Level::Error,
            text: why.to_owned(),
            place,
            properties: json!({}),
        }
    }

    pub fn is_gap(&self) -> bool {
        self.level == Level::Error
    }

    pub fn result(&self) -> Value {
        let Place { file, line, end_column } = &self.place;
        json!({
            "ruleId": self.rule,
            "level": self.level,
            "message": message(&self.text),
            "locations": [{"physicalLocation": {
                "artifactLocation": {"uri": utf8_percent_encode(file, ESCAPED).to_string(), "uriBaseId": ROOT},
                "region": {"startLine": line, "startColumn": 1, "endLine": line, "endColumn": end_column},
            }}],
            // GitHub reads only the first.
            "partialFingerprints": {"primaryLocationLineHash": format!("{}:1", self.id), "reread/v1": self.id},
            "properties": self.properties,
        })
    }
}
