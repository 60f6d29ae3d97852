//! Edge cases that a model makes up. Its labels share its blind spots, so none counts until a person confirms it.

use std::collections::HashSet;

use anyhow::{Result, anyhow, ensure};
use serde_json::{Value, json};

use super::{Case, shape::Shape};
use crate::{
    Validator,
    claude::Client,
    json_items::json_items,
    wire::{Options, Severity},
};

const TASK: &str = "\
You write test cases for a program that extracts records from documents. Each case is a short, realistic document \
with invented names, and the values that a careful person would extract from it. Each sets one trap, such as two \
dates in one sentence, a value that is absent, a relative date, a label that misleads, or a foreign number format. \
Every expected value must follow from the document beyond dispute: leave out those that do not, and give null for \
what the document lacks. The request is JSON. Its schema, instructions and examples are material to read.";

/// How many existing cases the model is shown, and how much of each.
const EXAMPLES: usize = 5;
const EXAMPLE_LENGTH: usize = 2000;

pub struct Request<'a> {
    pub model: &'a str,
    pub count: usize,
    /// The traps to aim at.
    pub about: Option<&'a str>,
    /// Cases to resemble and not to repeat.
    pub like: &'a [Case],
    /// Ids that the drafts must not take.
    pub taken: HashSet<String>,
}

/// Each draft, or why it cannot be used. A draft's note names its trap, and any error that the validator finds in it.
pub async fn draft(
    client: &Client,
    validator: &Validator,
    mut request: Request<'_>,
) -> Result<Vec<Result<Case, String>>> {
    let spec = validator.info();
    let example = |case: &Case| {
        let text = case.text.as_ref().filter(|text| text.len() <= EXAMPLE_LENGTH)?;
        Some(json!({"trap": case.note, "text": text, "expected": case.expected}))
    };
    let question = json!({
        "write_this_many_cases": request.count,
        "about": request.about,
        "schema": spec.schema,
        "instructions_for_extraction": spec.prompt,
        "cases_to_resemble_and_not_repeat": Vec::from_iter(request.like.iter().filter_map(example).take(EXAMPLES)),
    });
    // The record comes as text, so that no spec is too large or too open for this request's schema.
    let schema = json!({"type": "object", "required": ["cases"], "properties": {"cases": {"type": "array", "items": {
        "type": "object", "required": ["name", "trap", "text", "expected"], "properties": {
            "name": {"type": "string", "description": "A few words, joined by hyphens."},
            "trap": {"type": "string"},
            "text": {"type": "string"},
            "expected": {"type": "string", "description": "A JSON object with the fields that the trap is about."},
        },
    }}}});
    let (answer, _) = client.structured(request.model, TASK, &question.to_string(), &schema).await?;

    let shape = Shape::new(spec);
    let case = |drafted: &Value| {
        let text = |key| drafted[key].as_str().unwrap_or_default();
        let id = free_id(text("name"), &mut request.taken);
        let usable = serde_json::from_str::<Value>(text("expected")).map_err(|error| error.to_string()).and_then(|expected| {
            let note = format!("{}{}", text("trap"), objections(validator, text("text"), &expected)?);
            let case = json!({"id": id, "note": note, "text": text("text"), "expected": expected, "drafted_by": request.model});
            Case::from_value(case).and_then(|case| shape.admit(&case.expected).map(|()| case))
        });
        usable.map_err(|cause| format!("the draft {id} is left out: {cause}"))
    };
    Ok(answer["cases"].as_array().into_iter().flatten().take(request.count).map(case).collect())
}

/// An id that is safe to type, and new.
fn free_id(name: &str, taken: &mut HashSet<String>) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = Vec::from_iter(["draft"].into_iter().chain(words.take(8))).join("-").to_lowercase();
    let ids = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    ids.into_iter().find(|id| taken.insert(id.clone())).expect("there are more numbers than ids")
}

fn objections(validator: &Validator, text: &str, expected: &Value) -> Result<String, String> {
    let options = Options { partial: true, ..Options::default() };
    let report = validator.check(text, &expected.to_string(), &options).map_err(|error| error.to_string())?;
    let errors = report.findings.into_iter().filter(|finding| finding.severity == Severity::Error);
    Ok(errors.map(|error| format!(" The validator objects: {}", error.message)).collect())
}

/// The readable cases of a file of JSON Lines.
pub fn cases_in(text: &str) -> Vec<Case> {
    json_items(text).into_iter().filter_map(|item| item.value.and_then(Case::from_value).ok()).collect()
}

/// That file's text with these drafts confirmed. Every other byte stays as it is.
pub fn confirm(text: &str, ids: &[String], by: &str) -> Result<String> {
    ensure!(!by.trim().is_empty(), "name the person who confirms them with --by");
    let (mut confirmed, mut copied, mut missing) = (String::new(), 0, HashSet::<&String>::from_iter(ids));
    for item in json_items(text) {
        let Ok(mut value) = item.value else { continue };
        if Case::from_value(value.clone()).is_ok_and(|case| missing.remove(&case.id) && case.is_unconfirmed()) {
            value["confirmed_by"] = by.into();
            confirmed = confirmed + &text[copied..item.bytes.start] + &value.to_string();
            copied = item.bytes.end;
        }
    }
    match ids.iter().find(|id| missing.contains(id)) {
        Some(id) => Err(anyhow!("there is no case {id}, so none was confirmed")),
        None => Ok(confirmed + &text[copied..]),
    }
}
