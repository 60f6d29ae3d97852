//! `reread submit`: stores records that another pipeline extracted.

use std::{
    collections::{HashMap, hash_map::Entry},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use reread::{
    extract::{Document, Outcome, SubmittedRecord, Submitter, reason},
    input,
    store::Store,
    wire::Options,
};
use serde_json::value::RawValue;

use super::{
    Exit,
    extract::output,
    lines::{self, Case, Specs, batches},
    options::{ReadingArgs, SpecArg},
    store_arg::StoreArg,
};

/// Store a record that your own pipeline extracted: it is accepted, or waits in review. Needs no model and no key
///
/// It prints one line of JSON for each document, as `reread extract` does.
#[derive(clap::Args)]
#[command(
    override_usage = "reread submit <DOCUMENT> <RECORD> --spec <SPEC> [OPTIONS]\n       reread submit --jsonl <FILE> [OPTIONS]",
    mut_arg("spec", |spec| spec.required(false).required_unless_present("jsonl")),
    after_help = "\
Examples:
  reread submit invoice.pdf record.json --spec invoice
  reread submit scan.png record.json --spec receipt --ocr scan.hocr --second again.json
  reread submit --jsonl cases.jsonl --spec invoice"
)]
pub struct Args {
    /// A file of any format that reread reads, or - for standard input
    #[arg(required_unless_present = "jsonl")]
    document: Option<PathBuf>,

    /// The extracted record, as a JSON file, or - for standard input
    #[arg(required_unless_present = "jsonl")]
    record: Option<PathBuf>,

    #[command(flatten)]
    spec: Option<SpecArg>,

    /// Another record, made without sight of the first. It settles the doubts on which the two agree
    #[arg(long, value_name = "FILE", conflicts_with = "jsonl")]
    second: Option<PathBuf>,

    /// What an OCR made of the document: text, hOCR, or the JSON of Textract or Document Intelligence
    #[arg(long, value_name = "FILE", conflicts_with = "jsonl")]
    ocr: Option<PathBuf>,

    /// An appendix or master agreement that belongs to the document; may be repeated
    #[arg(long, value_name = "FILE", conflicts_with = "jsonl")]
    attach: Vec<PathBuf>,

    #[command(flatten)]
    reading: ReadingArgs,

    /// Store each line {id, text, record, spec?, second?, locale?, today?, min_confidence?} of this file, or of
    /// standard input for -. The id becomes the document's name
    #[arg(long, value_name = "FILE", conflicts_with_all = ["document", "record"])]
    jsonl: Option<PathBuf>,

    /// A folder whose files the lines of --jsonl may name as their spec, beside the working folder; may be repeated
    #[arg(long, value_name = "FOLDER", requires = "jsonl")]
    spec_dir: Vec<PathBuf>,

    #[command(flatten)]
    store: StoreArg,
}

pub fn run(args: Args) -> Result<Exit> {
    let specs = Specs::new(args.spec.as_ref(), &args.spec_dir)?;
    super::block_on(async {
        match &args.jsonl {
            Some(file) => submit_lines(&args, file, specs).await,
            None => submit_one(&args, &specs).await,
        }
    })
}

async fn submit_one(args: &Args, specs: &Specs) -> Result<Exit> {
    let (Some(document), Some(record)) = (&args.document, &args.record) else { unreachable!("clap requires both") };
    let piped = [document, record].into_iter().chain(&args.second).filter(|path| *path == "-");
    ensure!(piped.count() <= 1, "only one of the document and the records can come from standard input");
    let json = |path: &PathBuf| input::read_json::<Box<RawValue>>(path).map(|json| json.get().to_owned());
    let record = SubmittedRecord { record: json(record)?, second: args.second.as_ref().map(json).transpose()? };
    let mut document = Document::read(document)?;
    if let Some(ocr) = &args.ocr {
        document = document.with_ocr(input::read_ocr(ocr)?);
    }
    for attachment in &args.attach {
        document = document.attach(Document::read(attachment)?);
    }
    let ((name, validator), store) = (specs.get(None)?, args.store.open().await?);
    let submitter = Submitter::new(validator, name, args.reading.options(), store.clone()).await?;
    let exit = print(submitter.submit(document, record).await);
    store.close().await;
    exit
}

async fn submit_lines(args: &Args, file: &Path, specs: Specs) -> Result<Exit> {
    let batches = batches::map(input::open_lines(file)?, batches::Batch::clone);
    let store = args.store.open().await?;
    let mut desk = Desk { specs, defaults: args.reading.options(), store, submitters: HashMap::new() };
    let mut worst = None;
    for batch in batches {
        for (number, line) in batch.with_context(|| input::name_of(file))?.lines() {
            let exit = match desk.submit(line).await {
                Ok(outcome) => print(outcome)?,
                Err(error) => {
                    io::stdout().write_all(lines::refusal(number, line, &error).as_bytes())?;
                    Exit::NotJudged
                }
            };
            worst = worst.max(Some(exit));
        }
    }
    desk.store.close().await;
    worst.with_context(|| format!("{}: there are no cases in it", input::name_of(file)))
}

/// Takes lines one at a time, so that of two with one key the earlier holds it.
struct Desk {
    specs: Specs,
    defaults: Options,
    store: Store,
    /// By the line's spec and options.
    submitters: HashMap<String, Submitter>,
}

impl Desk {
    const MAX_KEPT: usize = 64;

    async fn submit(&mut self, line: &[u8]) -> Result<Outcome> {
        let mut case = Case::parse(line)?;
        let id = case.id.context("it has no `id`, which names the document")?.get();
        let mut options = case.options(&self.defaults);
        ensure!(!options.partial, "a stored record must be whole: leave `partial` out");
        let record = SubmittedRecord { record: case.record.get().to_owned(), second: options.second.take() };
        let name = serde_json::from_str(id).unwrap_or_else(|_| id.to_owned());
        let document = Document::from_text(name, case.text);
        options.places = None;
        if self.submitters.len() == Self::MAX_KEPT {
            self.submitters.clear();
        }
        let submitter = match self.submitters.entry(format!("{:?} {options:?}", case.spec)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let (name, validator) = self.specs.get(case.spec)?;
                place.insert(Submitter::new(validator, name, options, self.store.clone()).await?)
            }
        };
        Ok(submitter.submit(document, record).await)
    }
}

fn print(outcome: Outcome) -> Result<Exit> {
    let unstored = outcome.message.clone().filter(|_| outcome.reason.as_deref() == Some(reason::STORE_FAILED));
    let (line, exit) = output::line(outcome);
    io::stdout().write_all(&line)?;
    if let Some(cause) = unstored {
        bail!(cause);
    }
    Ok(exit)
}
