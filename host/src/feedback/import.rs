//! Answers in bulk: CSV as spreadsheets save it, JSON Lines, or a JSON array.

use serde_json::Value;

use super::{Feedback, Verdict};
use crate::json_items::json_items;

/// The names that each column goes by, in the order id, verdict, pattern, by, reason.
const COLUMNS: [&[&str]; 5] = [
    &["id", "finding_id", "finding"],
    &["verdict", "action", "decision", "status"],
    &["detected_pattern", "pattern"],
    &["by", "reviewer"],
    &["reason", "comment"],
];

/// A line's number, with its answer or what is wrong with it.
pub type Line = (usize, Result<Feedback, String>);

/// Other columns and keys are ignored, and so are rows whose verdict is empty: nobody has answered those yet.
pub fn parse(text: &str) -> Vec<Line> {
    let opens_json = |text: &str| text.trim_start().starts_with(['{', '[']);
    match (!opens_json(text)).then(|| from_csv(text)).flatten() {
        Some(lines) => lines,
        // What stands above the JSON, such as a comment, is then named as a bad line.
        None if text.lines().any(opens_json) => from_json(text),
        None => vec![(1, Err("there is no header with the columns id and verdict".to_owned()))],
    }
}

fn from_json(text: &str) -> Vec<Line> {
    let answer = |value: Value| {
        let Value::Object(object) = value else { return Err("this is not an object".to_owned()) };
        let cells = Vec::from_iter(object.values().map(|value| match value {
            Value::String(text) => text.clone(),
            Value::Null => String::new(),
            other => other.to_string(),
        }));
        let columns = columns(object.keys().map(String::as_str)).ok_or("it needs the keys id and verdict")?;
        answer(&columns, |index| cells.get(index).map(String::as_str))
    };
    json_items(text)
        .into_iter()
        .filter_map(|item| Some((item.line, item.value.and_then(answer).transpose()?)))
        .collect()
}

/// `None` if there is no header.
fn from_csv(text: &str) -> Option<Vec<Line>> {
    for delimiter in *b",;\t|" {
        let mut builder = csv::ReaderBuilder::new();
        let reader = builder.has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
        let mut rows = reader.into_records().flatten();
        // Titles may stand above the header.
        let Some((width, header)) = rows.by_ref().take(20).find_map(|row| Some((row.len(), columns(row.iter())?)))
        else {
            continue;
        };
        let (mut line, mut counted) = (1, 0);
        let read = |row: csv::StringRecord| {
            // The reader's own count leaves out the line ends that it has yet to skip.
            let start = row.position().map_or(0, |position| position.byte() as usize);
            let start = text.len() - text[start..].trim_start_matches(['\r', '\n']).len();
            (line, counted) = (line + text[counted..start].matches('\n').count(), start);
            if row.iter().skip(width).any(|cell| !cell.trim().is_empty()) {
                return Some((line, Err("it has more cells than the header; put quotes around the text".to_owned())));
            }
            let is_header_again = columns(row.iter()).is_some();
            Some((line, answer(&header, |index| row.get(index)).transpose().filter(|_| !is_header_again)?))
        };
        return Some(rows.filter_map(read).collect());
    }
    None
}

/// Where each of [`COLUMNS`] is, if the first two are there.
fn columns<'a>(names: impl Iterator<Item = &'a str>) -> Option<[Option<usize>; 5]> {
    let names = Vec::from_iter(names.map(|name| name.trim().to_lowercase().replace([' ', '-'], "_")));
    let found = COLUMNS.map(|known| known.iter().find_map(|known| names.iter().position(|name| name == known)));
    (found[0].is_some() && found[1].is_some()).then_some(found)
}

fn answer<'a>(
    columns: &[Option<usize>; 5],
    cell: impl Fn(usize) -> Option<&'a str>,
) -> Result<Option<Feedback>, String> {
    let [id, verdict, detected_pattern, by, reason] =
        columns.map(|column| Some(cell(column?)?.trim().to_owned()).filter(|text| !text.is_empty()));
    let Some(verdict) = verdict else { return Ok(None) };
    let verdict = match verdict.to_lowercase().as_str() {
        "accept" | "accepted" => Verdict::Accepted,
        "dismiss" | "dismissed" => Verdict::Dismissed,
        _ => return Err(format!("the verdict is {verdict:?}: write accepted or dismissed")),
    };
    Ok(Some(Feedback { id: id.ok_or("it has no id")?, verdict, detected_pattern, by, reason }))
}
