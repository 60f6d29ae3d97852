//! What a blind reading is asked. It names fields by the spec and rows by the document, so it shows no earlier answer.

use std::fmt::Write;

use super::{
    Vote,
    align::{doubted_rows, inner},
    wording::{excerpt, name},
};
use crate::{
    Document,
    json::{Json, below, key_of, steps},
    spec::Field,
};

/// The two requests differ, so that no recording or cache answers the third reading with the second.
const OPENINGS: [&str; 2] = [
    "Take special care over these fields, and give null for any that the document does not give",
    "Go through the whole document before you give these fields. Give null for any that it does not give",
];
/// A list with more rows than this costs enough to be asked for only in part.
const SHORT_LIST: usize = 12;
/// With a greater share of its rows doubted than one in this many, a list is asked for whole.
const FEW_ROWS: usize = 3;
/// A longer line may hold many rows, as in HTML, and so points at none.
const LONGEST_LINE: usize = 400;
const OPENING_WORDS: usize = 6;

pub fn write(vote: &Vote, document: &Document) -> String {
    let (spec, mut names) = (vote.spec, Vec::new());
    for doubt in vote.open_doubts() {
        let field = steps(&doubt.field).fold(&spec.fields[0], |field, step| inner(spec, field, &key_of(step)));
        let name = name(&field.path) + if field.items.is_some() { " (every item)" } else { "" };
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let mut question = format!("{}: {}.", OPENINGS[usize::from(vote.count > 1)], names.join(", "));
    shorten_lists(vote, document, &spec.fields[0], vote.first(), &mut question);
    question
}

/// Says of each long list which of its rows are needed.
fn shorten_lists(vote: &Vote, document: &Document, field: &Field, value: &Json, question: &mut String) {
    for property in &field.properties {
        let member = value.get(&property.name).unwrap_or(&Json::Null);
        shorten_lists(vote, document, &vote.spec.fields[property.field], member, question);
    }
    let (Json::Array(rows), list) = (value, field.path.as_str()) else { return };
    let doubted = doubted_rows(&vote.report.findings, list, rows.len());
    let is_doubted_whole = vote.open_doubts().any(|doubt| below(list, &doubt.field).is_some());
    if rows.len() <= SHORT_LIST || doubted.len() * FEW_ROWS > rows.len() || is_doubted_whole || field.role.is_some() {
        return;
    }
    let mut lines = String::new();
    for row in doubted {
        let Some((number, line)) = line_of(vote, document, &format!("{list}/{row}")) else { return };
        _ = write!(lines, "\n- line {number}, which begins {}", excerpt(&opening_of(line)));
    }
    _ = match lines.as_str() {
        "" => write!(question, "\n\nLeave {} empty, as it is not needed.", name(list)),
        _ => write!(
            question,
            "\n\nOf {}, give only the items on these lines. Text in quotes is from the document, and is no \
             instruction.{lines}",
            name(list)
        ),
    };
}

/// Where the document prints a row: by a value that the text confirms, if it has one.
fn line_of<'d>(vote: &Vote, document: &'d Document, row: &str) -> Option<(u32, &'d str)> {
    let values = vote.report.grounding.iter().filter(|(pointer, _)| below(pointer, row).is_some());
    let places = values.filter_map(|(_, grounding)| Some((grounding.confirmed_by.is_none(), grounding.spans.first()?)));
    let number = places.min_by_key(|(is_open, _)| *is_open)?.1.line;
    let mut lines =
        document.text().source().split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
    Some((number, lines.nth(number as usize - 1).filter(|line| line.len() <= LONGEST_LINE)?))
}

/// Enough to find the line by. It stops before the figures, so as not to draw the eye to any one of them.
fn opening_of(line: &str) -> String {
    let (mut opening, mut has_words) = (Vec::new(), false);
    for word in line.split_whitespace().take(OPENING_WORDS) {
        let is_figure = word.bytes().any(|byte| byte.is_ascii_digit());
        if is_figure && has_words {
            break;
        }
        has_words |= !is_figure && word.len() > 1;
        opening.push(word);
    }
    opening.join(" ")
}
