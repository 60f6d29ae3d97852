//! Prints the invented documents of `tests/cases` as JSONL for `accuracy`, with their faults as wrong answers.

use std::{collections::BTreeSet, fs, path::Path};

use reread_tests::cases::{self, Case};
use serde_json::{Value, json};
use validator_core::wire::Verdict;

const FOLDERS: [&str; 5] = ["bills", "messy-bills", "forms", "own-schemas", "messy-own-schemas"];

fn main() {
    let files = FOLDERS.iter().flat_map(|folder| fs::read_dir(cases::folder().join(folder)).unwrap());
    for path in BTreeSet::from_iter(files.map(|file| file.unwrap().path())) {
        let (all, kind) = (cases::load(&path), path.file_stem().unwrap().to_string_lossy());
        let folder = path.parent().and_then(Path::file_name).unwrap().to_string_lossy();
        for right in all.iter().filter(|case| !case.id.contains(": ") && case.expect.verdict == Verdict::Accept) {
            let changed = all.iter().filter(|case| case.id.starts_with(&format!("{}: ", right.id)));
            let answers = changed.map(|case| {
                let is_wrong = case.expect.verdict != Verdict::Accept;
                let wrong = if is_wrong { differences("", &right.record, &case.record) } else { Vec::new() };
                json!({"record": case.record, "partial": case.options.partial, "wrong": wrong})
            });
            let Case { id, spec, text, record, options, .. } = right;
            let sample = json!({
                "id": format!("invented/{folder}/{id}"), "kind": kind, "spec": spec, "text": text, "record": record,
                "partial": options.partial, "locale": options.locale, "answers": answers.collect::<Vec<_>>(),
            });
            println!("{sample}");
        }
    }
}

fn differences(pointer: &str, right: &Value, wrong: &Value) -> Vec<String> {
    match (right, wrong) {
        (Value::Object(_), Value::Object(values)) => values
            .iter()
            .flat_map(|(key, value)| differences(&format!("{pointer}/{key}"), &right[key], value))
            .collect(),
        (Value::Array(items), Value::Array(others)) if items.len() <= others.len() => {
            let of_item = |(at, other)| differences(&format!("{pointer}/{at}"), &right[at], other);
            others.iter().enumerate().flat_map(of_item).collect()
        }
        _ if right == wrong => Vec::new(),
        _ => vec![pointer.into()],
    }
}
