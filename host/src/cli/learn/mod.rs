//! `reread learn`: from right records to a spec that knows where their documents print each field.

mod jsonl;
mod show;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use reread::{
    Validator, engine, input, spec,
    wire::{Example, FailureKind, Learning, LearningResult},
};
use serde_json::Value;
use validator_core::LEAST_EXAMPLES;

use super::{Exit, replacement::Replacement, store_arg::StoreArg};

/// Learn where your documents print each field, so that fewer values need a second reading
#[derive(clap::Args)]
#[command(after_help = "\
The examples are the store's: what people accepted, and what two readings agreed on. About 30 documents are enough.

Examples:
  reread learn --spec order.yaml --out order-learned.yaml
  reread learn --spec invoice --jsonl right-records.jsonl --out our-invoice.yaml")]
pub struct Args {
    /// A built-in spec, a YAML or JSON file, or the version of a spec in the store
    #[arg(long, value_hint = clap::ValueHint::FilePath)]
    spec: String,

    /// Take the examples from this file, or - for standard input. Each line is {text, record, partial?, locale?}
    #[arg(long, value_name = "FILE")]
    jsonl: Option<PathBuf>,

    /// Where to write the learned spec: as YAML if the name ends in .yaml or .yml, and else as JSON
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    /// For lines that do not say: an omitted key is unknown, and does not mean null
    #[arg(long, requires = "jsonl")]
    partial: bool,

    /// For examples that have none: settles dates such as 01/02/2026, for example en-US or de-DE
    #[arg(long, value_name = "TAG")]
    locale: Option<String>,

    /// Print the figures as one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    store: StoreArg,
}

/// The spec to learn from.
struct Original {
    validator: Validator,
    /// The type of document, as the store knows it.
    name: String,
    /// As its author wrote it.
    text: String,
}

pub fn run(args: Args) -> Result<Exit> {
    let is_store_named =
        std::env::args_os().any(|word| word == "--db" || word.as_encoded_bytes().starts_with(b"--db="));
    ensure!(args.jsonl.is_none() || !is_store_named, "give --jsonl or --db, not both");
    let out = Replacement::shared(&args.out)?;
    refuse_to_overwrite(&args)?;
    let (original, named) = match &args.jsonl {
        Some(file) => (load(&args.spec)?, jsonl::read(file, args.partial)?),
        None => super::block_on(from_store(&args))?,
    };
    let (names, mut examples): (Vec<String>, Vec<Example>) = named.into_iter().unzip();
    examples.iter_mut().for_each(|example| example.locale = example.locale.take().or_else(|| args.locale.clone()));
    let learning = original.validator.learn(&examples).map_err(|error| about_example(error, &names))?;
    refuse_too_few(&learning, &original, args.jsonl.is_none())?;

    out.write(&file_text(&learning, &original, &args.out)?)?;
    let mut stdout = io::BufWriter::new(io::stdout());
    if args.json {
        show::json(&mut stdout, &learning, &names)?;
    } else {
        show::table(&mut stdout, &learning, &names, &args.out)?;
    }
    stdout.flush()?;
    Ok(Exit::Accepted)
}

fn load(name_or_path: &str) -> Result<Original> {
    let (validator, source) = spec::load_with_source(name_or_path)?;
    let text = if spec::built_in_yaml(name_or_path).is_some() { format!("x-extends: {name_or_path}") } else { source };
    Ok(Original { name: spec::name(name_or_path, &validator), validator, text })
}

async fn from_store(args: &Args) -> Result<(Original, Vec<(String, Example)>)> {
    let store = args.store.open_existing().await?;
    let original = match store.named_spec(&args.spec).await?.filter(|_| !Path::new(&args.spec).exists()) {
        Some((name, json)) => Original { validator: Validator::new(&json)?, name, text: json },
        None => load(&args.spec)?,
    };
    let examples = reread::learn::examples(&store, &original.name, &original.validator).await?;
    store.close().await;
    Ok((original, examples))
}

/// A slip of the hand must not put a spec in the place of the examples, or of another spec that someone wrote.
fn refuse_to_overwrite(Args { spec, out, .. }: &Args) -> Result<()> {
    let is_taken =
        out.metadata().is_ok_and(|old| old.len() > 0) && out.canonicalize().ok() != Path::new(spec).canonicalize().ok();
    let was_learned = || {
        let is_learned = |line: &str| line.trim_start().trim_start_matches('"').starts_with("x-learned");
        input::read_text(out).is_ok_and(|text| text.lines().any(is_learned))
    };
    ensure!(!is_taken || was_learned(), "{}: it is not a learned spec, so it is not overwritten", out.display());
    Ok(())
}

fn about_example(error: engine::Error, names: &[String]) -> anyhow::Error {
    let engine::Error::Refused(failure) = &error else { return error.into() };
    let number = failure.pointer.as_deref().and_then(|pointer| pointer.strip_prefix('/')?.parse::<usize>().ok());
    match number.and_then(|number| names.get(number)).filter(|_| failure.kind != FailureKind::Spec) {
        Some(name) => anyhow!("{name}: {}", failure.message),
        None => error.into(),
    }
}

fn refuse_too_few(learning: &Learning, original: &Original, is_from_store: bool) -> Result<()> {
    let most = learning.fields.iter().map(|field| field.examples).max().unwrap_or(learning.examples);
    let is_enough = learning.fields.iter().any(|field| field.result != LearningResult::TooFewExamples);
    let cause = match (learning.examples >= LEAST_EXAMPLES, is_from_store) {
        (true, false) => "Are these the records of this spec?".to_owned(),
        (false, false) => "Examples with the same text count once.".to_owned(),
        (_, true) => format!(
            "An example is a record of {} that a person accepted, or a value that two readings gave.",
            original.name
        ),
    };
    ensure!(
        is_enough,
        "too few examples: no field has more than {most}. It takes {LEAST_EXAMPLES}, and about 30 to do well. {cause} Nothing was written."
    );
    Ok(())
}

fn file_text(learning: &Learning, original: &Original, out: &Path) -> Result<String> {
    let mut spec: Value = serde_json::from_str(&learning.spec).context("the learned spec")?;
    if original.name != original.validator.info().title {
        spec::keep_name(&mut spec, &original.name);
    }
    let is_yaml =
        out.extension().is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"));
    Ok(if is_yaml { spec::to_yaml(&spec, &original.text) } else { format!("{spec:#}\n") })
}
