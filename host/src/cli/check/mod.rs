//! `reread check`: one record against its document, or a stream of them.

mod confidences;
pub(super) mod explain;
mod jsonl;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Result, bail};
use reread::{
    engine,
    input::{self, Input},
    wire::{FailureKind, Offsets, Options},
};
use serde_json::value::RawValue;

use super::{
    Exit,
    lines::Specs,
    options::{ReadingArgs, SpecArg},
    text::require_text_layer,
};

/// Check a record against the document that it was extracted from. Needs no model and no key
#[derive(clap::Args)]
#[command(
    override_usage = "reread check <DOCUMENT> <RECORD> --spec <SPEC> [OPTIONS]\n       reread check --jsonl <FILE> [OPTIONS]",
    mut_arg("spec", |spec| spec.required(false).required_unless_present("jsonl")),
    after_help = "\
Examples:
  reread check invoice.pdf record.json --spec invoice
  reread check cv.html record.json --spec cv.yaml --partial --json
  reread check invoice.pdf record.json --spec invoice --second again.json --explain
  reread check --jsonl cases.jsonl > reports.jsonl

Exit status: 0 when all is accepted, 1 when something is wrong or unconfirmed, 2 when something could not be judged."
)]
pub struct Args {
    /// A PDF, DOCX, XLSX, e-mail, HTML, XML, Markdown or text file, or - for standard input
    #[arg(required_unless_present = "jsonl")]
    document: Option<PathBuf>,

    /// The extracted record, as a JSON file, or - for standard input
    #[arg(required_unless_present = "jsonl")]
    record: Option<PathBuf>,

    #[command(flatten)]
    spec: Option<SpecArg>,

    /// Print the report as one line of JSON
    #[arg(long)]
    json: bool,

    /// The record is a half-filled form: a key that it omits claims nothing
    #[arg(long)]
    partial: bool,

    /// Another record, made without sight of the first. It settles the doubts on which the two agree
    #[arg(long, value_name = "FILE", conflicts_with = "jsonl")]
    second: Option<PathBuf>,

    /// What an OCR made of the document, to check against: text, hOCR, or the JSON of Textract or Document Intelligence
    #[arg(long, value_name = "FILE", conflicts_with = "jsonl")]
    ocr: Option<PathBuf>,

    /// Show each value's confidence, and the reasons for it
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    reading: ReadingArgs,

    /// Check each line {id, spec, text, record, second?, partial?, locale?, today?, min_confidence?} of this file, or
    /// of standard input for -, and print one report for each, in order. The other options stand in for keys that a line lacks
    #[arg(long, value_name = "FILE", conflicts_with_all = ["document", "record"])]
    jsonl: Option<PathBuf>,

    /// A folder whose files the lines of --jsonl may name as their spec, beside the working folder; may be repeated
    #[arg(long, value_name = "FOLDER", requires = "jsonl")]
    spec_dir: Vec<PathBuf>,
}

pub fn run(args: Args) -> Result<Exit> {
    let options = Options { partial: args.partial, explain: args.explain, ..args.reading.options() };
    match (args.jsonl, args.document, args.record, args.spec) {
        (Some(file), _, _, spec) => jsonl::run(&file, Specs::new(spec.as_ref(), &args.spec_dir)?, options),
        (None, Some(document), Some(record), Some(spec)) => {
            let paths = [&document, &record, Path::new(&spec.spec)].into_iter().chain(args.second.as_deref());
            if paths.filter(|path| *path == "-").count() > 1 {
                bail!("only one of the document, the records and the spec can come from standard input");
            }
            let second = args.second.as_deref().map(input::read_json::<Box<RawValue>>).transpose()?;
            let options = Options { second: second.map(|second| second.get().to_owned()), ..options };
            check_one(&document, args.ocr.as_deref(), &record, &spec, options, args.json)
        }
        _ => unreachable!("clap requires one of the two forms"),
    }
}

fn check_one(
    document: &Path,
    ocr: Option<&Path>,
    record_path: &Path,
    spec: &SpecArg,
    options: Options,
    json: bool,
) -> Result<Exit> {
    // Starting the validator takes about as long as reading a PDF.
    let (validator, document) = thread::scope(|scope| {
        let with_ocr = |ocr| Ok(Input { name: input::name_of(document), ..input::read_ocr(ocr)? });
        let reading = scope.spawn(move || ocr.map_or_else(|| input::read(document), with_ocr));
        (spec.load(), reading.join().expect("reading contains its parsers' panics"))
    });
    let (validator, document) = (validator?, document?);
    let record: Box<RawValue> = input::read_json(record_path)?;
    require_text_layer(&document)?;
    let Options { places, hidden, .. } = document.options();
    let options = &Options { places, hidden, ..options };

    let name_the_input = |error: engine::Error| {
        let name = match &error {
            engine::Error::Refused(failure) if failure.kind == FailureKind::Options => return error.into(),
            engine::Error::Refused(failure) if failure.kind == FailureKind::Record => input::name_of(record_path),
            _ => document.name.clone(),
        };
        anyhow::Error::new(error).context(name)
    };

    if json {
        let mut report = validator.check_json(&document.text, record.get(), options).map_err(name_the_input)?;
        if document.has_ocr() {
            report.insert_str(report.len() - 1, r#","verified_against":"ocr""#);
        }
        let mut line = Vec::new();
        let exit = jsonl::write_report(&mut line, &serde_json::to_string(&document.name)?, &report);
        io::stdout().write_all(&line)?;
        return Ok(exit);
    }
    let validator = validator.with_offsets(Offsets::Bytes);
    let report = validator.check(&document.text, record.get(), options).map_err(name_the_input)?;
    let mut out = anstream::stdout().lock();
    explain::write(&mut out, (&document.name, &document.text), &report, None)?;
    if options.explain {
        confidences::write(&mut out, &serde_json::from_str(record.get())?, &report)?;
    }
    Ok(report.verdict.into())
}
