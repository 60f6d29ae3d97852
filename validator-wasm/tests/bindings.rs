//! The exports, compiled to WebAssembly and run in Node, with their replies read as JavaScript reads them.
#![cfg(target_family = "wasm")]

use serde::de::DeserializeOwned;
use validator_core::wire::{Decision, LaidOut, Report, Span, Step, Verdict};
use validator_wasm::*;
use wasm_bindgen_test::wasm_bindgen_test;

const TEXT: &str = "🧾 Total: 12.50";
const PARTIAL: &str = r#"{"partial":true}"#;

fn read<T: DeserializeOwned>(reply: String) -> T {
    serde_wasm_bindgen::from_value(js_sys::JSON::parse(&reply).unwrap()).unwrap_or_else(|_| panic!("{reply}"))
}

#[wasm_bindgen_test]
fn a_text_is_checked_with_spans_in_utf16() {
    let report: Report = read(check_text(read(load_spec("invoice")), TEXT.into(), r#"{"stated_total":12.5}"#, PARTIAL));
    assert_eq!(report.verdict, Verdict::Accept);
    assert_eq!(
        report.grounding.get("/stated_total").unwrap().spans,
        [Span { start: 10, end: 15, line: 1, boxes: Vec::new() }]
    );
}

#[wasm_bindgen_test]
fn an_open_document_serves_until_it_is_released() {
    let (spec, document) = (read(load_spec("receipt")), read(open_document(TEXT.into())));
    let check = || check_document(spec, document, r#"{"stated_total":15.2}"#, PARTIAL);
    assert_eq!(read::<Report>(check()).verdict, Verdict::Retry);
    release_document(document);
    assert!(check().starts_with(r#"{"error":{"kind":"document""#));
}

#[wasm_bindgen_test]
fn the_loop_is_driven_by_events() {
    let (spec, document) = (read(load_spec("invoice")), read(open_document(TEXT.into())));
    let history =
        r#"{"options":{"partial":true},"events":["truncated",{"record":{"record":"{\"stated_total\":12.5}"}}]}"#;
    assert_eq!(read::<Decision>(decide(spec, document, history)).step, Step::Accept { attempt: 1 });
}

#[wasm_bindgen_test]
fn a_spec_describes_itself_until_it_is_released() {
    let specs: Vec<(String, String)> = read(built_in_specs());
    let spec = read(load_spec(&specs[0].1));
    assert!(describe_spec(spec).starts_with(&format!(r#"{{"title":"{}""#, specs[0].0)));
    release_spec(spec);
    assert!(describe_spec(spec).starts_with(r#"{"error":{"kind":"spec""#));
}

#[wasm_bindgen_test]
fn a_schema_is_lowered_and_its_reply_restored() {
    let spec = read(load_spec(r#"{"type":"array","items":{"type":"number"}}"#));
    assert!(lower_schema(spec).starts_with(r#"[{"type":"object","properties":{"value":{"type":"array""#));
    assert_eq!(read::<String>(restore_record(spec, r#"["{\"value\":[12.50]}"]"#)), "[12.50]");
    assert!(restore_record(spec, "[]").starts_with(r#"{"error":{"kind":"record""#));
}

#[wasm_bindgen_test]
fn bad_input_is_a_reply_and_not_a_trap() {
    let spec = read(load_spec("invoice"));
    assert!(load_spec("invoce").contains("did you mean"));
    assert!(check_text(spec, TEXT.into(), "{", "{}").starts_with(r#"{"error":{"kind":"record""#));
    assert!(check_text(spec, TEXT.into(), "{}", r#"{"partail":true}"#).starts_with(r#"{"error":{"kind":"options""#));
}

#[wasm_bindgen_test]
fn words_come_as_objects_and_give_a_text_with_places() {
    let pages = r#"[{"width":100,"height":100,"words":[{"text":"12.50","left":10,"top":20,"width":9,"height":2}]}]"#;
    let laid_out: LaidOut =
        serde_wasm_bindgen::from_value(lay_out(js_sys::JSON::parse(pages).unwrap()).unwrap()).unwrap();
    assert_eq!((&*laid_out.text, laid_out.places.is_empty()), ("12.50\n\x0c", false));
    assert!(lay_out(js_sys::JSON::parse("[{}]").unwrap()).is_err());
}
