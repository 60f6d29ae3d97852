//! `reread extract`: documents in, one line of JSON for each out.

pub(super) mod output;
mod sarif;

use std::{
    num::NonZeroUsize,
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use reread::{
    Validator,
    claude::{Client, Config, Effort, MAX_OUTPUT_TOKENS, Mode, Provider, Recording},
    extract::{Document, Extractor, Feedback, Files, SendOriginal, Settings},
    wire::Policy,
};

use super::{
    Exit,
    interrupt::{INTERRUPTED, until_abandoned},
    options::{ReadingArgs, SpecArg},
    store_arg::StoreArg,
    terminal::note,
};
use output::Output;

/// Extract a record from each document with a model, check it, and have it corrected or confirmed
///
/// Reads ANTHROPIC_API_KEY, or the variables of another --provider, and prints one line of JSON for each document
/// as it is finished. Run the same command again to resume: no stored reply is paid for twice.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  reread extract invoices/ --spec invoice > records.jsonl
  reread extract lease.pdf --spec contract --attach appendix-b.pdf
  reread extract archive/ --spec receipt --batch --token-budget 5000000
  OPENAI_BASE_URL=http://localhost:8080/v1 reread extract in/ --spec receipt --provider openai --model local")]
pub struct Args {
    /// Files, folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    spec: SpecArg,

    #[command(flatten)]
    reading: ReadingArgs,

    /// An appendix or master agreement that belongs to every document; may be repeated
    #[arg(long, value_name = "FILE")]
    attach: Vec<PathBuf>,

    /// Your own text for a scan, in place of a transcription; or a folder with scan.txt for each scan.png
    #[arg(long, value_name = "FILE_OR_FOLDER")]
    ocr: Option<PathBuf>,

    #[command(flatten)]
    store: StoreArg,

    /// Keep nothing: no resuming, review or export
    #[arg(long, conflicts_with = "batch")]
    no_store: bool,

    /// Use Anthropic's Message Batches: half the price, and up to a day for each round
    #[arg(long)]
    batch: bool,

    /// Settle the doubts in records that the store holds as accepted too, which may cost calls and reopen them
    #[arg(long, conflicts_with = "no_store")]
    recheck: bool,

    /// Also write the findings of a code review to this file, as SARIF 2.1.0
    #[arg(long, value_name = "FILE")]
    sarif: Option<PathBuf>,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    api: ApiArgs,
}

/// Which model is asked.
#[derive(Debug, Clone, clap::Args)]
pub struct ModelChoice {
    /// Who serves the models. A model may name another, as in openai:NAME
    #[arg(long, value_enum, default_value_t)]
    pub provider: Provider,

    /// The model [default: claude-sonnet-5-6]
    #[arg(long, required_if_eq("provider", "openai"))]
    model: Option<String>,
}

impl ModelChoice {
    /// Its full name.
    pub fn model(&self) -> String {
        let named = self.model.as_deref().map(|name| self.provider.model(name));
        named.or_else(|| self.provider.default_model()).expect("clap asks for a model where there is no default")
    }
}

/// What is asked of the model, and how.
#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Model")]
pub struct ModelArgs {
    #[command(flatten)]
    pub choice: ModelChoice,

    /// Another model for the blind readings that settle doubts, whose mistakes are less likely to be the same
    #[arg(long, value_name = "MODEL")]
    pub confirm_model: Option<String>,

    /// How the model is held to the schema
    #[arg(long, value_enum, default_value_t)]
    pub mode: Mode,

    /// How hard the model thinks [default: the model's own]
    #[arg(long, value_enum)]
    pub effort: Option<Effort>,

    /// How many corrections a document may get
    #[arg(long, value_name = "N", default_value_t = Policy::default().max_retries)]
    pub max_retries: u32,

    /// The output limit of the first request; each truncation doubles it
    #[arg(long, value_name = "N", default_value_t = Policy::default().max_tokens)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_OUTPUT_TOKENS)))]
    pub max_tokens: u32,

    /// What a correction says
    #[arg(long, value_enum, default_value_t)]
    pub feedback: Feedback,

    /// Send each correction as a new request, not as the next turn
    #[arg(long)]
    pub fresh: bool,

    /// When the model gets the PDF or image itself, beside its text
    #[arg(long, value_enum, default_value_t, value_name = "WHEN")]
    pub send_original: SendOriginal,

    /// How many documents may have a call in flight
    #[arg(long, value_name = "N", default_value_t = Settings::default().concurrency)]
    pub concurrency: NonZeroUsize,
}

impl ModelArgs {
    /// `validator` is what `spec` loaded.
    pub fn settings(&self, spec: &SpecArg, validator: &Validator, reading: &ReadingArgs) -> Settings {
        let spec_name = Some(reread::spec::name(&spec.spec, validator));
        Settings { options: reading.options(), spec_name, ..self.common_settings() }
    }

    /// Those that hold whatever the spec and the documents.
    pub fn common_settings(&self) -> Settings {
        Settings {
            model: self.choice.model(),
            confirm_model: self.confirm_model.as_deref().map(|name| self.choice.provider.model(name)),
            mode: self.mode,
            effort: self.effort,
            policy: Policy { max_retries: self.max_retries, max_tokens: self.max_tokens, ..Policy::default() },
            feedback: self.feedback,
            fresh: self.fresh,
            send_original: self.send_original,
            concurrency: self.concurrency.min(NonZeroUsize::new(4096).expect("not 0")),
            ..Settings::default()
        }
    }
}

/// How the API is reached.
#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "API")]
pub struct ApiArgs {
    /// Stop before the run has spent more than this many tokens, of all kinds together
    #[arg(long, value_name = "TOKENS")]
    pub token_budget: Option<u64>,

    /// How often a request that failed in transport is sent again
    #[arg(long, value_name = "N", default_value_t = 8)]
    pub transport_retries: u32,

    /// The first wait after such a failure, unless the API names one; it doubles up to 8 seconds
    #[arg(long, value_name = "MILLISECONDS", default_value_t = 500)]
    pub backoff: u64,

    /// How long the API may stay silent
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = value_parser!(u64).range(1..=86_400))]
    pub timeout: u64,

    /// Write every exchange with the model into this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "replay")]
    pub record: Option<PathBuf>,

    /// Answer from a folder that --record wrote, with no key and no call
    #[arg(long, value_name = "FOLDER")]
    pub replay: Option<PathBuf>,
}

impl ApiArgs {
    pub fn client(&self) -> Client {
        Client::new(self.config())
    }

    pub fn config(&self) -> Config {
        Config {
            token_budget: self.token_budget,
            transport_retries: self.transport_retries,
            backoff: Duration::from_millis(self.backoff),
            timeout: Duration::from_secs(self.timeout),
            on_delay: Some(|cause| note(&format!("Still trying: {cause}."))),
            recording: self.record.clone().map(Recording::Record).or(self.replay.clone().map(Recording::Replay)),
            ..Config::from_env()
        }
    }
}

pub fn run(args: Args) -> Result<Exit> {
    // The work between calls is so brief that handing it from thread to thread would cost more than it does.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let exit = runtime.block_on(extract(args));
    runtime.shutdown_background();
    exit
}

async fn extract(args: Args) -> Result<Exit> {
    let validator = args.spec.load()?;
    let mut sarif = args.sarif.as_deref().map(|path| sarif::Draft::new(path, &validator)).transpose()?;
    let settings = Settings { recheck: args.recheck, ..args.model.settings(&args.spec, &validator, &args.reading) };
    let client = args.api.client();
    let mut extractor = Extractor::new(validator, client.clone(), settings).with_context(|| args.spec.spec.clone())?;
    let files = files(&args)?;
    let at_best = if skipped(&args, &files).is_empty() { Exit::Accepted } else { Exit::NotJudged };
    let store = if args.no_store { None } else { Some(args.store.open().await?) };
    if let Some(store) = &store {
        extractor = extractor.with_store(store.clone()).await?;
    }

    let interrupted = AtomicBool::new(false);
    let mut output = Output::new(&files, &client, &interrupted);
    let bar = output.bar();
    let work = async {
        let emit = |outcome| {
            sarif.iter_mut().for_each(|sarif| sarif.log.add(&outcome));
            output.print(outcome);
        };
        if args.batch && args.api.replay.is_none() {
            return extractor.run_in_batches(files, emit).await;
        }
        extractor.run(files, emit).await;
        Ok(())
    };
    let stop = || {
        interrupted.store(true, Ordering::Relaxed);
        client.stop(INTERRUPTED);
    };
    until_abandoned(work, &bar, stop).await.transpose()?;
    let exit = output.finish();
    if let Some(sarif) = sarif {
        sarif.write(store.as_ref(), client.stop_reason()).await?;
    }
    if let Some(store) = &store {
        let _ = tokio::time::timeout(Duration::from_secs(5), store.close()).await;
    }
    let exit = exit.context("the output cannot be written")?;
    match client.stop_reason() {
        Some(reason) if store.is_some() => bail!("{reason}. What is done is kept: the same command resumes"),
        Some(reason) => bail!(reason),
        None => Ok(exit.max(at_best)),
    }
}

/// The files in the folders that are not read, other than this run's own spec, store and output.
fn skipped<'a>(args: &Args, files: &'a Files) -> Vec<&'a PathBuf> {
    let store = ["", "-wal", "-shm", "-lock"].map(|end| PathBuf::from(format!("{}{end}", args.store.db)));
    let named = [PathBuf::from(&args.spec.spec), "/dev/stdout".into(), "/dev/stderr".into()];
    let own = named.iter().chain(&store).chain(&args.sarif).chain(&args.attach).chain(&args.ocr);
    let own = Vec::from_iter(own.filter_map(|path| path.canonicalize().ok()));
    files.passed_over().iter().filter(|path| !path.canonicalize().is_ok_and(|path| own.contains(&path))).collect()
}

fn files(args: &Args) -> Result<Files> {
    let mut files = Files::list(&args.paths);
    for path in skipped(args, &files) {
        note(&format!("{}: skipped, since its name is of no format that reread reads", path.display()));
    }
    ensure!(!files.paths().is_empty(), "{}: there are no documents in it", args.paths[0].display());
    if let Some(ocr) = &args.ocr {
        files.use_ocr(ocr.clone())?;
    }
    for attachment in &args.attach {
        files.attach(Document::read(attachment)?);
    }
    Ok(files)
}
