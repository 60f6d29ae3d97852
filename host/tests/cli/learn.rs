//! `reread learn --jsonl`.

use reread::spec;
use reread_tests::permits::{self, permit};
use serde_json::{Value, json};

use crate::support::{Folder, utf16};

const LEARN: &str = "learn --spec permit.json --jsonl right.jsonl --out";

fn lines(seeds: std::ops::Range<u64>) -> String {
    seeds.map(permit).map(|it| format!("{}\n", json!({"id": 1, "text": it.text, "record": it.record}))).collect()
}

fn folder(examples: u64) -> Folder {
    let folder = Folder::new();
    folder.write("permit.json", permits::spec().to_string());
    folder.write("right.jsonl", lines(0..examples));
    folder
}

fn loaded(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(spec::load(folder.path(name)).unwrap().spec_json()).unwrap()
}

#[test]
fn it_writes_what_core_learns_as_json_or_yaml_and_says_how_that_did() {
    let folder = folder(24);
    let shown = ["24 documents", "/sites/*/span", "0% -> 100%", "Whole records", "Wrote learned.yaml"];
    folder.run(&format!("{LEARN} learned.yaml")).assert_shows(0, &shown);
    let figures = folder.run(&format!("{LEARN} learned.json --json")).json_lines().remove(0);

    let examples = Vec::from_iter((0..24).map(|seed| permit(seed).example()));
    let native = validator_core::learn(&permits::spec().to_string(), &examples).unwrap();
    assert_eq!(figures["records"], json!(native.records));
    assert_eq!(["learned.yaml", "learned.json"].map(|name| loaded(&folder, name).to_string()), [&*native.spec; 2]);
    let verdict = |spec| folder.pipe(lines(100..110), &format!("check --jsonl - --spec {spec}")).status;
    assert_eq!(["permit.json", "learned.yaml"].map(verdict), [1, 0]);
}

#[test]
fn a_yaml_spec_keeps_its_text_and_may_be_learned_into_again_and_again() {
    let folder = folder(9);
    let own = "# Ours.\nproperties:\n  cost: {type: number} # the fee\n  'no': {type: [string, 'null']}\n";
    folder.write("ours.yaml", own);
    let learn = || {
        folder
            .run("learn --spec ours.yaml --jsonl right.jsonl --partial --out ours.yaml")
            .assert_shows(0, &["too few"]);
        String::from_utf8(folder.read("ours.yaml")).unwrap()
    };
    let first = learn();
    assert!(first.starts_with(own) && first.contains("  name: \"ours\"\n") && first.contains("levy: "), "{first}");
    assert_eq!(learn(), first);

    folder.run(&format!("{LEARN} ours.yaml")).assert_shows(2, &["differs from --spec"]);
    assert_eq!(folder.read("ours.yaml"), first.as_bytes());

    let bill = |number| json!({"text": format!("Invoice no. A-{number}"), "record": {"invoice_number": format!("A-{number}")}});
    folder.write("right.jsonl", String::from_iter((10..15).map(|number| format!("{}\n", bill(number)))));
    for _ in 0..2 {
        assert_eq!(folder.run("learn --spec invoice --jsonl right.jsonl --partial --out invoice.yml").status, 0);
    }
    assert!(folder.read("invoice.yml").starts_with(b"x-extends: invoice\n"));
}

#[test]
fn any_schema_survives_being_written_as_yaml() {
    let (folder, mut schema) = (folder(5), permits::spec());
    let odd = ["no", "1.0", "a: b", "# c", " d ", "", "\u{85}\u{7f}\u{2028}\t\n\"\\", "🧾", "*", "~", "<<"];
    for words in odd {
        schema["properties"][words] =
            json!({"description": words, "enum": [words, null, 1.50], "default": {}, "examples": []});
    }
    folder.write("permit.json", schema.to_string());
    assert_eq!(folder.run(&format!("{LEARN} learned.yaml")).status, 0);
    let mut learned = loaded(&folder, "learned.yaml");
    learned.as_object_mut().unwrap().shift_remove("x-learned");
    assert_eq!(learned.to_string(), schema.to_string());
}

#[test]
fn a_file_as_windows_saves_it_teaches_the_same() {
    let folder = folder(5);
    folder.run(&format!("{LEARN} plain.json"));
    folder.write("right.jsonl", utf16(&lines(0..5).replace("}\n", "}\r\n\r\n")));
    folder.run(&format!("{LEARN} windows.json"));
    assert_eq!(folder.read("plain.json"), folder.read("windows.json"));
}

#[test]
fn bad_input_is_named_and_no_file_is_lost() {
    let folder = folder(3);
    let learn = |out: &str| folder.run(&format!("{LEARN} {out}"));
    learn("learned.json").assert_shows(2, &["too few examples"]);
    learn("right.jsonl").assert_shows(2, &["not a learned spec"]);
    learn("schema.json").assert_shows(2, &["not a learned spec"]);
    learn("nowhere/learned.json").assert_shows(2, &["its folder does not exist"]);
    learn("learned.json --db other.db").assert_shows(2, &["not both"]);
    for (line, words) in [
        (r#"{"text": "a""#, "each example is one object on one line"),
        (r#"{"text": "a"}"#, "record"),
        (r#"{"text": "a", "record": "{}"}"#, "must be an object"),
        (r#"{"text": "a", "record": {}, "locale": "?"}"#, "en-US"),
    ] {
        folder.write("right.jsonl", lines(0..5) + line);
        learn("learned.json").assert_shows(2, &["right.jsonl, line 6", words]);
    }
    assert!(!folder.path("learned.json").exists());
}
