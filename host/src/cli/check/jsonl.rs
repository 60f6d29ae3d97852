//! `reread check --jsonl`: one case in each line, one report for each.

use std::{
    borrow::Cow,
    collections::HashMap,
    io::{self, Write},
    path::Path,
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result, anyhow, ensure};
use reread::{
    Validator,
    input::{self, JsonFault, MAX_BYTES},
    spec,
    wire::{Confidence, Offsets, Options},
};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::{
    batches::{self, Batch},
    spec_files::SpecFiles,
};
use crate::cli::Exit;

/// Bounds the memory of a stream in which every line brings its own schema.
const MAX_SPECS_KEPT: usize = 256;

/// Other keys are ignored, so that lines may carry their owner's data.
#[derive(Deserialize)]
#[serde(expecting = "an object with id, spec, text and record")]
struct Case<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow)]
    spec: Option<&'a RawValue>,
    #[serde(borrow)]
    text: Cow<'a, str>,
    #[serde(borrow)]
    record: &'a RawValue,
    #[serde(borrow)]
    second: Option<&'a RawValue>,
    partial: Option<bool>,
    min_confidence: Option<Confidence>,
    locale: Option<String>,
    today: Option<String>,
    places: Option<String>,
}

struct Judge {
    default_spec: Option<Validator>,
    files: SpecFiles,
    defaults: Options,
    /// By the JSON text of a line's `spec`.
    specs: Mutex<HashMap<String, Result<Validator, String>>>,
}

pub fn run(file: &Path, default_spec: Option<Validator>, files: SpecFiles, defaults: Options) -> Result<Exit> {
    let judge = Judge { default_spec, files, defaults, specs: Mutex::default() };
    let mut stdout = io::stdout().lock();
    let (mut worst, mut is_empty) = (Exit::Accepted, true);
    for result in batches::map(input::open_lines(file)?, move |batch| judge.batch(batch)) {
        let (reports, exit) = result.with_context(|| input::name_of(file))?;
        stdout.write_all(&reports)?;
        worst = worst.max(exit);
        is_empty &= reports.is_empty();
    }
    // A failed export leaves an empty file, which must not pass for one whose records are all right.
    ensure!(!is_empty, "{}: there are no cases in it", input::name_of(file));
    Ok(worst)
}

/// Writes the module's report with an id in front, without parsing it. Both are JSON text.
pub fn write_report(out: &mut Vec<u8>, id: &str, report: &str) -> Exit {
    for part in [r#"{"id":"#, id, ",", &report[1..], "\n"] {
        out.extend_from_slice(part.as_bytes());
    }
    if report.starts_with(r#"{"verdict":"accept""#) { Exit::Accepted } else { Exit::NotAccepted }
}

impl Judge {
    fn batch(&self, batch: &Batch) -> (Vec<u8>, Exit) {
        let (mut out, mut worst) = (Vec::new(), Exit::Accepted);
        for (number, line) in batch.lines().filter(|(_, line)| !line.trim_ascii().is_empty()) {
            let exit = self.line(line, &mut out).unwrap_or_else(|error| {
                let error = Value::from(format!("line {number}: {error:#}"));
                out.extend(format!("{{\"id\":{},\"error\":{error}}}\n", salvage_id(line)).bytes());
                Exit::NotJudged
            });
            worst = worst.max(exit);
        }
        (out, worst)
    }

    fn line(&self, line: &[u8], out: &mut Vec<u8>) -> Result<Exit> {
        ensure!(line.len() <= MAX_BYTES, "it is longer than the limit of {} MiB", MAX_BYTES >> 20);
        let case: Case = serde_json::from_slice(line).map_err(|error| {
            let JsonFault { cause, column, .. } = JsonFault::new(&String::from_utf8_lossy(line), &error);
            let is_an_object = matches!(line.trim_ascii(), [b'{', .., b'}']);
            let layout = if is_an_object { "" } else { "; each case is one object on one line" };
            anyhow!("{cause} (column {column}){layout}")
        })?;
        let options = Options {
            partial: case.partial.unwrap_or(self.defaults.partial),
            locale: case.locale.or_else(|| self.defaults.locale.clone()),
            today: case.today.or_else(|| self.defaults.today.clone()),
            min_confidence: case.min_confidence.or(self.defaults.min_confidence),
            second: case.second.map(|second| second.get().to_owned()),
            explain: self.defaults.explain,
            places: case.places,
            ..Options::default()
        };
        let report = self.validator(case.spec)?.check_json(&case.text, case.record.get(), &options)?;
        Ok(write_report(out, case.id.map_or("null", RawValue::get), &report))
    }

    fn validator(&self, spec: Option<&RawValue>) -> Result<Validator> {
        let Some(spec) = spec.map(RawValue::get) else {
            return self.default_spec.clone().context("it has no `spec`, and --spec was not given");
        };
        let mut specs = self.specs.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = specs.get(spec) {
            return known.clone().map_err(anyhow::Error::msg);
        }
        if specs.len() == MAX_SPECS_KEPT {
            specs.clear();
        }
        specs.entry(spec.to_owned()).or_insert(load(spec, &self.files)).clone().map_err(anyhow::Error::msg)
    }
}

/// `spec` is JSON: a name or a path as a string, or the schema itself.
fn load(spec: &str, files: &SpecFiles) -> Result<Validator, String> {
    let loaded = match serde_json::from_str::<String>(spec) {
        Ok(name) if name == "-" => Err("a line's spec cannot come from standard input".to_owned()),
        Ok(name) => {
            if spec::built_in_yaml(&name).is_none() {
                files.admit(&name)?;
            }
            spec::load(name).map_err(|error| error.to_string())
        }
        Err(_) => Validator::new(spec).map_err(|error| format!("its spec is broken: {error}")),
    };
    loaded.map(|validator| validator.with_offsets(Offsets::Utf16))
}

/// The id of a line that could not be judged, as JSON text. It is found if it comes before the line's first
/// syntax error, so a line that was cut short keeps its id.
fn salvage_id(line: &[u8]) -> &str {
    struct Finder<'a, 'b>(&'b mut &'a str);

    impl<'a> serde::de::Visitor<'a> for Finder<'a, '_> {
        type Value = ();

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<M: serde::de::MapAccess<'a>>(self, mut entries: M) -> Result<(), M::Error> {
            while let Some(key) = entries.next_key::<String>()? {
                if key == "id" {
                    *self.0 = entries.next_value::<&RawValue>()?.get();
                    break;
                }
                entries.next_value::<serde::de::IgnoredAny>()?;
            }
            Ok(())
        }
    }

    let mut id = "null";
    _ = serde::Deserializer::deserialize_map(&mut serde_json::Deserializer::from_slice(line), Finder(&mut id));
    id
}
