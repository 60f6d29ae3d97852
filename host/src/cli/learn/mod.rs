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
    wire::{Example, FailureKind, Learning},
};
use serde_json::Value;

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

    /// By `--db`, and not by its variable or default.
    #[arg(skip)]
    pub is_store_named: bool,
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
    ensure!(args.jsonl.is_none() || !args.is_store_named, "give --jsonl or --db, not both");
    let out = Replacement::shared(&args.out)?;
    let (original, named) = match &args.jsonl {
        Some(file) => (load(&args.spec)?, jsonl::read(file, args.partial)?),
        None => super::block_on(from_store(&args))?,
    };
    refuse_to_overwrite(&args.out, &original)?;
    let (names, mut examples): (Vec<String>, Vec<Example>) = named.into_iter().unzip();
    examples.iter_mut().for_each(|example| example.locale = example.locale.take().or_else(|| args.locale.clone()));
    let learning = original.validator.learn(&examples).map_err(|error| explain(error, &names, &args))?;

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

/// Only what was learned may be lost: not the examples, another spec, or what someone has added to this one.
fn refuse_to_overwrite(out: &Path, original: &Original) -> Result<()> {
    if !out.metadata().is_ok_and(|old| old.len() > 0) {
        return Ok(());
    }
    let (name, old) = (out.display(), input::read_text(out).ok().and_then(|text| spec::unlearned(&text)));
    let (old, was_learned) = old.unwrap_or_default();
    let is_the_same = spec::unlearned(&original.text).is_some_and(|(new, _)| new == old);
    ensure!(is_the_same || was_learned, "{name}: it is not a learned spec, so it is not overwritten");
    ensure!(
        is_the_same,
        "{name}: it differs from --spec in more than what was learned, so it is not overwritten. \
         Give it as --spec to keep what it says, or else delete it"
    );
    Ok(())
}

fn explain(error: engine::Error, names: &[String], args: &Args) -> anyhow::Error {
    let engine::Error::Refused(failure) = &error else { return error.into() };
    let number = failure.pointer.as_deref().and_then(|pointer| pointer.strip_prefix('/')?.parse::<usize>().ok());
    match number.and_then(|number| names.get(number)).filter(|_| failure.kind != FailureKind::Spec) {
        Some(name) => anyhow!("{name}: {}", failure.message),
        None if failure.kind == FailureKind::Options && args.jsonl.is_none() => anyhow!(
            "{} A stored example is a record that a person accepted, or a value that two readings gave.",
            failure.message
        ),
        None => error.into(),
    }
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
