//! `reread check --explain`: each value with its confidence, and the cues behind that.

use std::{
    cmp::Reverse,
    io::{self, Write},
};

use reread::wire::{Grounding, Reason, Report, Severity};
use serde_json::Value;

use crate::cli::tables::{name, write_table};

/// In characters.
const LONGEST_VALUE: usize = 32;

pub fn write(out: &mut impl Write, record: &Value, report: &Report) -> io::Result<()> {
    let rows = report.grounding.iter().map(|(pointer, grounding)| {
        [
            pointer.trim_start_matches('/').to_owned(),
            shown(record.pointer(pointer).unwrap_or(&Value::Null)),
            grounding.spans.first().map(|span| span.line.to_string()).unwrap_or_default(),
            grounding.confidence.to_string(),
            standing(pointer, grounding, report),
            reasons(&grounding.reasons),
        ]
    });
    write_table(out, ["Field", "Value", ">Line", ">Confidence", "Standing", "Reasons"], rows)
}

fn shown(value: &Value) -> String {
    let text = value.as_array().map_or_else(|| value.to_string(), |items| format!("a list of {}", items.len()));
    match text.char_indices().nth(LONGEST_VALUE) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text,
    }
}

fn standing(pointer: &str, grounding: &Grounding, report: &Report) -> String {
    let has = |severity| report.findings.iter().any(|it| it.severity == severity && it.field == pointer);
    match grounding.confirmed_by {
        _ if has(Severity::Error) => "error".to_owned(),
        Some(by) => format!("confirmed by {}", name(&by)),
        None if has(Severity::Doubt) => "doubted".to_owned(),
        None => name(&grounding.status).replace('_', " "),
    }
}

/// The weightiest first.
fn reasons(reasons: &[Reason]) -> String {
    let mut reasons = Vec::from_iter(reasons);
    reasons.sort_by_key(|reason| Reverse(reason.points.unsigned_abs()));
    Vec::from_iter(reasons.iter().map(|Reason { cue, points }| format!("{points:+} {cue}"))).join(", ")
}

#[test]
fn the_weightiest_reason_comes_first_with_its_sign() {
    let given = [("near_top", 20), ("rival", -310), ("own_label", 150)];
    let given = given.map(|(cue, points)| Reason { cue: cue.to_owned(), points });
    assert_eq!(reasons(&given), "-310 rival, +150 own_label, +20 near_top");
}
