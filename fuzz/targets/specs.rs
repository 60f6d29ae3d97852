//! A spec, then a document and a record. Or a `pattern`, then a string to match.

#![no_main]

use reread_fuzz::{Input, Subject};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(input) = Input::read(bytes) else { return };
    let [spec, text, record] = input.texts();
    if input.spec == 1 {
        let spec = json!({"properties": {"code": {"type": "string", "pattern": spec}}});
        if let Some(subject) = Subject::load(&spec.to_string()) {
            subject.check(&input, text, &json!({"code": text}).to_string(), &[]);
        }
    } else if let Some(subject) = Subject::load(spec) {
        subject.check(&input, text, record, &[]);
    }
});
