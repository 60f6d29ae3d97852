//! The module's exports: decode, call core, encode.
//!
//! Requests and replies are JSON text (see `validator_core::wire`), so that wasmtime can make the same
//! calls as JavaScript. A reply that starts with `{"error":` holds a `Failure`.
//!
//! The exports that no check needs are split off into `extras.wasm`, which must be instantiated before they are
//! called. scripts/build-module names them.

mod encode;
mod handles;

use std::cell::RefCell;

use serde::Serialize;
use validator_core::{
    Document, Spec, layout,
    lower::{self, Plan},
    wire::{Event, Example, Failure, FailureKind, Page, decode},
};
use wasm_bindgen::prelude::*;

use encode::encode;
use handles::Handles;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static SPECS: RefCell<Handles<Spec>> = const { RefCell::new(Handles::new(FailureKind::Spec)) };
    static DOCUMENTS: RefCell<Handles<Document>> = const { RefCell::new(Handles::new(FailureKind::Document)) };
}

/// Compiles a built-in spec's name, or a spec as JSON text. Replies with a handle: a bare number.
#[wasm_bindgen]
pub fn load_spec(spec: &str) -> String {
    reply(Spec::load(spec).map(|spec| SPECS.with_borrow_mut(|specs| specs.insert(spec))))
}

/// Replies with a `SpecInfo`.
#[wasm_bindgen]
pub fn describe_spec(spec: u32) -> String {
    SPECS.with_borrow(|specs| reply(specs.get(spec).map(Spec::describe)))
}

#[wasm_bindgen]
pub fn release_spec(spec: u32) {
    SPECS.with_borrow_mut(|specs| specs.remove(spec));
}

/// Keeps a text, and all that checks learn of it, for many checks. Replies with a handle: a bare number.
#[wasm_bindgen]
pub fn open_document(text: String) -> String {
    reply(Document::new(text).map(|document| DOCUMENTS.with_borrow_mut(|documents| documents.insert(document))))
}

#[wasm_bindgen]
pub fn release_document(document: u32) {
    DOCUMENTS.with_borrow_mut(|documents| documents.remove(document));
}

/// Checks one record against a text that is not kept. Takes `Options`, and replies with a `Report`.
#[wasm_bindgen]
pub fn check_text(spec: u32, text: String, record: &str, options: &str) -> String {
    SPECS.with_borrow(|specs| {
        reply(specs.get(spec).and_then(|spec| spec.check(&Document::new(text)?, record, &decode(options)?)))
    })
}

/// Checks one record against an open document. Takes `Options`, and replies with a `Report`.
#[wasm_bindgen]
pub fn check_document(spec: u32, document: u32, record: &str, options: &str) -> String {
    reply(with_both(spec, document, |spec, document| spec.check(document, record, &decode(options)?)))
}

/// The correction loop. Takes a `History`, and replies with a `Decision`.
#[wasm_bindgen]
pub fn decide(spec: u32, document: u32, history: &str) -> String {
    reply(with_both(spec, document, |spec, document| spec.decide(document, &decode(history)?)))
}

/// Takes a message of the Messages API, and replies with the `Event` that it is to the loop.
#[wasm_bindgen]
pub fn event_of_message(message: &str) -> String {
    reply(Event::of_message(message))
}

/// Replies with the prompt that goes with a lowered schema of so many parts, as a string.
#[wasm_bindgen]
pub fn lowered_prompt(prompt: &str, parts: u32) -> String {
    reply(Ok(lower::instructions(prompt, parts > 1)))
}

/// Lowers the spec's schema to strict mode. Replies with a list of schemas: one for each request.
#[wasm_bindgen]
pub fn lower_schema(spec: u32) -> String {
    lowered(spec).map_or_else(failed, Plan::into_parts_text)
}

/// Takes a list with the text of the reply to each of those schemas. Replies with the record's text, as a string.
#[wasm_bindgen]
pub fn restore_record(spec: u32, replies: &str) -> String {
    reply(lowered(spec).and_then(|lowered| lowered.restore_text(&decode::<Vec<String>>(replies)?)))
}

/// Takes a built-in spec's name or a spec as JSON text, and a list of `Example`s. Replies with a `Learning`.
#[wasm_bindgen]
pub fn learn(spec: &str, examples: String) -> String {
    let decoded = decode::<Vec<Example>>(&examples);
    drop(examples);
    reply(decoded.and_then(|examples| validator_core::learn(spec, &examples)))
}

/// Takes a list of `Page` objects, and gives a `LaidOut` object or throws the cause. Only JavaScript calls it, through
/// wasm-bindgen's glue: a page has thousands of words, which need not be written out as JSON first.
#[wasm_bindgen]
pub fn lay_out(pages: JsValue) -> Result<JsValue, JsValue> {
    let pages: Vec<Page> = serde_wasm_bindgen::from_value(pages)?;
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    match layout::lay_out(&pages) {
        Ok(laid_out) => Ok(laid_out.serialize(&serializer)?),
        Err(failure) => Err(failure.message.into()),
    }
}

/// Takes a `GivenValue`, and replies with a `ReadValue`.
#[wasm_bindgen]
pub fn read_value(document: u32, given: &str) -> String {
    DOCUMENTS.with_borrow(|documents| reply(documents.get(document).and_then(|it| it.read_value(&decode(given)?))))
}

/// Replies with a `Span` for each word of a page.
#[wasm_bindgen]
pub fn words_on(document: u32, places: &str, attachment: u32, page: u32) -> String {
    DOCUMENTS
        .with_borrow(|documents| reply(documents.get(document).and_then(|it| it.words_on(places, attachment, page))))
}

/// Takes a record before and after a person's edits, and `Options`. Replies with a `Tidied`.
#[wasm_bindgen]
pub fn tidy_record(spec: u32, document: u32, before: &str, record: &str, options: &str) -> String {
    reply(with_both(spec, document, |spec, document| spec.tidy(document, before, record, &decode(options)?)))
}

/// Replies with a list of pairs: each built-in spec's name and its JSON text, `x-` keywords included.
#[wasm_bindgen]
pub fn built_in_specs() -> String {
    reply(Ok(validator_core::BUILT_IN))
}

fn lowered(spec: u32) -> Result<Plan, Failure> {
    SPECS.with_borrow(|specs| specs.get(spec)?.lower())
}

fn with_both<T>(
    spec: u32,
    document: u32,
    call: impl FnOnce(&Spec, &Document) -> Result<T, Failure>,
) -> Result<T, Failure> {
    SPECS.with_borrow(|specs| DOCUMENTS.with_borrow(|documents| call(specs.get(spec)?, documents.get(document)?)))
}

fn reply<T: Serialize>(result: Result<T, Failure>) -> String {
    result.map_or_else(failed, |value| encode(&value))
}

fn failed(error: Failure) -> String {
    #[derive(Serialize)]
    struct Failed {
        error: Failure,
    }
    encode(&Failed { error })
}
