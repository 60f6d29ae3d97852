//! Draws records from a document, so that checks find their values and go on to compare them.

use std::{cell::LazyCell, iter};

use fastrand::Rng;
use serde_json::{Value, json};
use validator_core::{
    Document, Spec,
    wire::{Event, History, Kind, Report, SpecInfo, Step, Verdict},
};

use crate::{Input, SPECS, judge, printed};

const MOST_ROWS: usize = 6;

thread_local! {
    static SUBJECTS: LazyCell<[Subject; SPECS.len()]> = LazyCell::new(|| {
        SPECS.map(|name| Subject::load(if name == "plain" { include_str!("../plain.json") } else { name }).unwrap())
    });
}

/// A spec, and what it says of its fields.
pub struct Subject {
    spec: Spec,
    info: SpecInfo,
}

impl Subject {
    pub fn load(spec: &str) -> Option<Self> {
        let spec = Spec::load(spec).ok()?;
        Some(Self { info: spec.describe(), spec })
    }

    /// Takes a document and its record, and checks them under the spec that the input names.
    pub fn check_chosen(bytes: &[u8], redrawn: &[Kind]) {
        let Some(input) = Input::read(bytes) else { return };
        let [text, record] = input.texts();
        SUBJECTS.with(|subjects| subjects[input.spec].check(&input, text, record, redrawn));
    }

    /// Checks `given` as it is; then with values drawn from the text, for the kinds in `redrawn` and where it has
    /// none; then as a model would correct that, through the loop.
    pub fn check(&self, input: &Input, text: &str, given: &str, redrawn: &[Kind]) {
        let document = Document::new(text.into()).unwrap();
        let judge = |record: &str| judge(&self.spec, text, &document, record, &input.options);
        judge(given);

        let mut record = serde_json::from_str(given).unwrap_or(json!({}));
        self.draw(&mut record, text, redrawn, &mut Rng::with_seed(input.seed.into()));
        let drawn = record.to_string();
        let Some(report) = judge(&drawn).filter(|report| report.verdict == Verdict::Retry) else { return };

        take_candidates(&mut record, &report);
        let corrected = record.to_string();
        let Some(last) = judge(&corrected) else { return };
        if input.seed.is_multiple_of(4) {
            let events = [drawn, corrected].map(|record| Event::Record { record, findings: Vec::new() }).into();
            let history = History { options: input.options.clone(), events, ..History::default() };
            if let Step::Accept { attempt } = self.spec.decide(&document, &history).unwrap().step {
                assert_eq!((attempt, last.verdict), (1, Verdict::Accept), "the loop accepts what a check does not");
            }
        }
    }

    fn draw(&self, record: &mut Value, text: &str, redrawn: &[Kind], random: &mut Rng) {
        let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let is_blank = record.as_object().is_none_or(|entries| entries.is_empty());
        let mut line = || lines.get(random.usize(..lines.len().max(1))..).unwrap_or_default();
        let (rows, count) = (line(), 1 + line().len() % MOST_ROWS);
        for field in &self.info.fields {
            if !is_blank && (!redrawn.contains(&field.kind) || random.u8(..4) > 0) {
                continue;
            }
            // A list's items come from neighbouring lines, each from its own.
            if field.pointer.contains("/*") {
                let column = random.usize(..60);
                for (index, row) in rows.iter().take(count).enumerate() {
                    let pointer = field.pointer.replacen("/*", &format!("/{index}"), 1).replace("/*", "/0");
                    put(record, &pointer, value(field.kind, row, column).unwrap_or_default());
                }
            } else {
                let (above, below) = lines.split_at(random.usize(..=lines.len()));
                let column = random.usize(..60);
                let found = below.iter().chain(above).find_map(|line| value(field.kind, line, column));
                put(record, &field.pointer, found.unwrap_or_default());
            }
        }
    }
}

/// One of the line's values of this kind.
fn value(kind: Kind, line: &str, column: usize) -> Option<Value> {
    let is_number = matches!(kind, Kind::Number | Kind::Days | Kind::Months | Kind::DiffLine);
    let values = match kind {
        _ if is_number => printed::numbers(line),
        Kind::Date => printed::dates(line),
        Kind::Choice => return None,
        Kind::Quote | Kind::FreeText => iter::once(line.into()).collect(),
        Kind::Identifier | Kind::Currency | Kind::Country | Kind::DiffFile => printed::words(line),
        _ => printed::cells(line),
    };
    let value = values.get(column.checked_rem(values.len())?)?;
    if is_number { serde_json::from_str(value).ok() } else { Some(value.as_str().into()) }
}

fn take_candidates(record: &mut Value, report: &Report) {
    for finding in &report.findings {
        let Some(candidate) = &finding.candidate else { continue };
        let is_text = record.pointer(&finding.field).is_some_and(Value::is_string);
        let number = candidate.parse().ok().filter(|_| !is_text);
        put(record, &finding.field, number.map_or_else(|| candidate.as_str().into(), Value::Number));
    }
}

/// Sets a value, and makes the lists and objects on the way to it.
fn put(record: &mut Value, pointer: &str, value: Value) {
    let mut place = record;
    for key in pointer.split('/').skip(1) {
        place = if let Ok(index) = key.parse::<u8>().map(usize::from) {
            let mut items = place.as_array_mut().map(std::mem::take).unwrap_or_default();
            items.resize(items.len().max(index + 1), Value::Null);
            *place = items.into();
            &mut place[index]
        } else {
            if !place.is_object() {
                *place = json!({});
            }
            &mut place[key]
        };
    }
    *place = value;
}
