//! A file of the format that `FORMAT` names by its extension, through the host's readers and then through a check.
//!
//! A DOCX or XLSX is given unpacked, so that mutations reach its XML: each part starts with `PART` and its name, on a line.

#![no_main]

use std::{
    env,
    io::{Cursor, Write},
    panic, process,
    sync::LazyLock,
};

use serde_json::json;
use validator_core::{Document, Spec, wire::Options};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const PART: &str = "\n@@ ";

static FORMAT: LazyLock<String> = LazyLock::new(|| env::var("FORMAT").expect("fuzz/run sets it"));

thread_local! {
    static SPEC: Spec = Spec::load(r#"{"properties": {"words": {"type": "array", "items": {"type": "string"}}}}"#).unwrap();
}

fn packed(parts: &str) -> Option<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts.split(PART).filter_map(|part| part.split_once('\n')) {
        archive.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).ok()?;
        archive.write_all(content.as_bytes()).ok()?;
    }
    Some(archive.finish().ok()?.into_inner())
}

/// The host turns a reader's panic into an error. One in a library is not ours to fix, and would hide those that are.
fn stop_at_own_panics() {
    panic::set_hook(Box::new(|panic| {
        if panic.location().is_none_or(|place| !place.file().contains("/registry/")) {
            eprintln!("{panic}");
            process::abort();
        }
    }));
}

libfuzzer_sys::fuzz_target!(init: stop_at_own_panics(), |bytes: &[u8]| {
    let file = match FORMAT.as_str() {
        "docx" | "xlsx" => packed(&String::from_utf8_lossy(bytes)).unwrap_or_default(),
        _ => bytes.to_vec(),
    };
    let Ok(input) = reread::input::from_bytes(&format!("file.{}", *FORMAT), file) else { return };
    let Ok(document) = Document::new(input.text.clone()) else { return };
    let record = json!({"words": Vec::from_iter(input.text.split_whitespace().step_by(7).take(3))}).to_string();
    let options: Options = input.options();
    SPEC.with(|spec| reread_fuzz::judge(spec, &input.text, &document, &record, &options));
});
