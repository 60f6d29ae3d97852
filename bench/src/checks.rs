//! Times checks within one process: through wasmtime, or in core built for this machine.

use std::{
    cell::Cell,
    collections::{HashMap, hash_map::Entry},
    fs,
    hint::black_box,
    time::Instant,
};

use anyhow::{Result, bail};
use reread::{Validator, wire::Options};
use serde::Deserialize;
use serde_json::value::RawValue;
use validator_core::{Document, Spec};

/// A line of `reread check --jsonl`.
#[derive(Deserialize)]
struct Case {
    spec: Box<RawValue>,
    text: String,
    record: Box<RawValue>,
    partial: bool,
    locale: Option<String>,
    today: Option<String>,
}

impl Case {
    /// A name, or JSON text.
    fn spec(&self) -> &str {
        self.spec.get().trim_matches('"')
    }

    fn options(&self) -> Options {
        Options { partial: self.partial, locale: self.locale.clone(), today: self.today.clone(), ..Options::default() }
    }
}

/// Both ways of checking go from JSON text to JSON text, and read the document anew each time.
pub fn measure(mode: &str, file: &str, seconds: f64) -> Result<()> {
    let cases: Vec<Case> = fs::read_to_string(file)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let wasmtime = |spec: &str| Ok(Validator::new(spec)?);
    let check = |validator: &Validator, case: &Case| {
        Ok(validator.check_json(&case.text, case.record.get(), &case.options())?)
    };
    let loads = Cell::new(0);
    let times = match mode {
        "wasmtime" => shortest(&cases, seconds, wasmtime, check),
        "native" => shortest(
            &cases,
            seconds,
            |spec| Ok(Spec::load(spec)?),
            |spec, case| {
                let report = spec.check(&Document::new(case.text.clone())?, case.record.get(), &case.options())?;
                Ok(serde_json::to_string(&report)?)
            },
        ),
        "specs" => shortest(&cases, seconds, wasmtime, |validator, case| {
            // Space makes it a text that has not been seen lately, and so must be compiled.
            let spaces = " ".repeat(loads.replace(loads.get() + 1) % 251 + 1);
            check(&Validator::new(&(spaces + validator.spec_json()))?, case)
        }),
        _ => bail!("there is no mode {mode}"),
    }?;
    println!("{}", serde_json::to_string(&times)?);
    Ok(())
}

/// Goes through all the cases again and again, so that none finds its own data in the CPU's nearest caches.
fn shortest<S, T>(
    cases: &[Case],
    seconds: f64,
    load: impl Fn(&str) -> Result<S>,
    work: impl Fn(&S, &Case) -> Result<T>,
) -> Result<Vec<f64>> {
    let mut specs = HashMap::new();
    for case in cases {
        if let Entry::Vacant(entry) = specs.entry(case.spec()) {
            entry.insert(load(case.spec())?);
        }
    }
    let (begun, mut times) = (Instant::now(), vec![f64::INFINITY; cases.len()]);
    while begun.elapsed().as_secs_f64() < seconds {
        for (case, time) in cases.iter().zip(&mut times) {
            let spec = &specs[case.spec()];
            let start = Instant::now();
            black_box(work(spec, case)?);
            *time = time.min(start.elapsed().as_secs_f64() * 1e6);
        }
    }
    Ok(times)
}
