//! `reread check --jsonl`: one case in each line, one report for each.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use reread::{input, wire::Options};
use serde_json::value::RawValue;

use crate::cli::{
    Exit,
    lines::{
        self, Case, Specs,
        batches::{self, Batch},
    },
};

struct Judge {
    specs: Specs,
    defaults: Options,
}

pub fn run(file: &Path, specs: Specs, defaults: Options) -> Result<Exit> {
    let judge = Judge { specs, defaults };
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
        for (number, line) in batch.lines() {
            let exit = self.line(line, &mut out).unwrap_or_else(|error| {
                out.extend(lines::refusal(number, line, &error).bytes());
                Exit::NotJudged
            });
            worst = worst.max(exit);
        }
        (out, worst)
    }

    fn line(&self, line: &[u8], out: &mut Vec<u8>) -> Result<Exit> {
        let mut case = Case::parse(line)?;
        let ((_, validator), options) = (self.specs.get(case.spec)?, case.options(&self.defaults));
        let report = validator.check_json(&case.text, case.record.get(), &options)?;
        Ok(write_report(out, case.id.map_or("null", RawValue::get), &report))
    }
}
