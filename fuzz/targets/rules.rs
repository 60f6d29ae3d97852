//! An expression, as a rule or a derivation in the plain schema, then a document and a record to work it out on.

#![no_main]

use std::sync::LazyLock;

use reread_fuzz::{Input, Subject};
use serde_json::{Value, json};
use validator_core::wire::Kind;

static PLAIN: LazyLock<Value> = LazyLock::new(|| serde_json::from_str(include_str!("../plain.json")).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(input) = Input::read(bytes) else { return };
    let [expression, text, record] = input.texts();
    let mut spec = PLAIN.clone();
    match input.spec {
        0 => spec["x-rules"] = json!([expression]),
        1 => spec["properties"]["rows"]["items"]["x-rules"] = json!([expression]),
        2 => spec["properties"]["total"]["x-derived"] = json!(expression),
        _ => spec["properties"]["end"]["x-derived"] = json!(expression),
    }
    if let Some(subject) = Subject::load(&spec.to_string()) {
        subject.check(&input, text, record, &[Kind::Number, Kind::Date]);
    }
});
