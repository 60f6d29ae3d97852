//! `reread eval run`, `arms` and `compare`.

use std::{
    cell::RefCell,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use indicatif::ProgressBar;
use reread::{
    claude::Client,
    eval::{self, Comparison, Eval, Run, Set},
};
use serde_json::json;

use super::{
    files::{for_run, read_run},
    show,
};
use crate::cli::{
    Exit,
    extract::{ApiArgs, ModelArgs},
    interrupt::{INTERRUPTED, until_abandoned},
    options::{ReadingArgs, SpecArg},
    terminal::print_error,
};

// A doc comment here would become the help of each subcommand that flattens it.
#[derive(clap::Args)]
pub struct Common {
    /// Files of cases (JSON Lines, JSON or YAML), or folders with NAME.expected.json beside each document
    #[arg(required = true, value_name = "SET")]
    sets: Vec<PathBuf>,

    #[command(flatten)]
    spec: SpecArg,

    #[command(flatten)]
    reading: ReadingArgs,

    /// Have a model grade free text, which is otherwise left ungraded
    #[arg(long, value_name = "MODEL", num_args = 0..=1, require_equals = true, default_missing_value = "")]
    grader: Option<String>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    model: ModelArgs,

    #[command(flatten)]
    api: ApiArgs,
}

#[derive(clap::Args)]
pub struct RunArgs {
    /// Save the run, to compare others with
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Compare with this saved run; the exit status is then 1 only for a regression
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,

    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
pub struct CompareArgs {
    /// The earlier run, as `reread eval run --out` saved it
    before: PathBuf,

    /// The later run
    after: PathBuf,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Common {
    /// Tells what is wrong with the set before the first call.
    fn prepare(&self) -> Result<(Eval, Set)> {
        let validator = self.spec.load()?;
        let set = Set::load(&self.sets, validator.info());
        set.problems.iter().for_each(|problem| print_error(&anyhow!("{problem}")));
        if set.cases.is_empty() && !set.unconfirmed.is_empty() {
            bail!("all the cases are drafts, which count only once confirmed: see `reread eval confirm`");
        }
        ensure!(!set.cases.is_empty(), "there is no case to run");
        let settings = self.model.settings(&self.spec, &validator, &self.reading);
        let provider = self.model.choice.provider;
        let grader = self.grader.as_deref().map(|name| match name {
            "" => provider.default_model().unwrap_or_else(|| settings.model.clone()),
            name => provider.model(name),
        });
        Ok((Eval { validator, settings, grader }, set))
    }
}

pub async fn run(RunArgs { out, baseline, common }: RunArgs) -> Result<Exit> {
    let baseline = baseline.as_deref().map(read_run).transpose()?;
    let file = out.as_deref().map(for_run).transpose()?;
    let (eval, set) = common.prepare()?;
    let (client, bar) = (common.api.client(), ProgressBar::new(set.cases.len() as u64));
    let run = until_abandoned(eval.run(&client, &set, |_| bar.inc(1)), &bar, || client.stop(INTERRUPTED)).await;
    bar.finish_and_clear();
    let run = run.context(INTERRUPTED)?.with_context(|| common.spec.spec.clone())?;
    // A run in which nothing was judged must not replace a baseline.
    if run.summary.not_judged == run.summary.cases
        && let Some(reason) = client.stop_reason()
    {
        bail!(reason);
    }
    let file = file.filter(|_| run.summary.not_judged < run.summary.cases);
    let is_interrupted = client.stop_reason().as_deref() == Some(INTERRUPTED);
    let saved = file.map(|file| {
        ensure!(
            !is_interrupted || !file.path().exists(),
            "{INTERRUPTED}, so {} is left as it was",
            file.path().display()
        );
        file.write(&(serde_json::to_string_pretty(&run)? + "\n"))
    });
    let comparison = baseline.as_ref().map(|baseline| eval::compare(baseline, &run));

    let mut stdout = io::BufWriter::new(io::stdout());
    let shown = comparison.as_ref().and_then(|comparison| comparison.as_ref().ok());
    if common.json {
        let mut whole = serde_json::to_value(&run)?;
        whole["comparison"] = json!(shown);
        writeln!(stdout, "{whole}")?;
    } else {
        show::run(&mut stdout, &run)?;
        shown.map_or(Ok(()), |comparison| show::comparison(&mut stdout, "\nAgainst the baseline", comparison))?;
    }
    stdout.flush()?;
    saved.transpose()?;
    let exit = match comparison.transpose()? {
        Some(comparison) => exit_of(&comparison),
        None if run.summary.passed < run.summary.cases => Exit::NotAccepted,
        None => Exit::Accepted,
    };
    Ok(exit.max(completeness(&run)))
}

pub async fn arms(common: Common) -> Result<Exit> {
    let (eval, set) = common.prepare()?;
    ensure!(eval.settings.policy.max_retries > 0, "with --max-retries 0 the three arms are the same");
    let bar = ProgressBar::new(3 * set.cases.len() as u64);
    let calling = RefCell::new(None::<Client>);
    let arms = eval.arms(common.api.config(), &set, |client| _ = calling.replace(Some(client.clone())), |_| bar.inc(1));
    let arms =
        until_abandoned(arms, &bar, || calling.borrow().iter().for_each(|client| client.stop(INTERRUPTED))).await;
    bar.finish_and_clear();
    let arms = arms.context(INTERRUPTED)??;
    let ((_, exact), others) = arms.split_first().context("no arm was run")?;
    let comparisons = others.iter().map(|(arm, run)| Ok((*arm, eval::compare(run, exact)?)));
    let comparisons = comparisons.collect::<Result<Vec<_>>>()?;
    let mut out = io::BufWriter::new(io::stdout());
    if common.json {
        let arm = |(arm, run): &(_, Run)| {
            let against = comparisons.iter().find(|(other, _)| other == arm).map(|(_, comparison)| comparison);
            json!({"arm": arm, "run": run, "exact_against_it": against})
        };
        writeln!(out, "{}", json!({"arms": Vec::from_iter(arms.iter().map(arm))}))?;
    } else {
        show::arms(&mut out, &arms, &comparisons)?;
    }
    out.flush()?;
    Ok(arms.iter().map(|(_, run)| completeness(run)).max().unwrap_or_default())
}

pub fn compare(args: &CompareArgs) -> Result<Exit> {
    let after = read_run(&args.after)?;
    let comparison = eval::compare(&read_run(&args.before)?, &after)?;
    let mut out = io::BufWriter::new(io::stdout());
    if args.json {
        writeln!(out, "{}", json!(comparison))?;
    } else {
        show::comparison(&mut out, "The second run against the first", &comparison)?;
    }
    out.flush()?;
    after.problems.iter().for_each(|problem| print_error(&anyhow!("the second run could not read {problem}")));
    Ok(exit_of(&comparison).max(completeness(&after)))
}

fn exit_of(comparison: &Comparison) -> Exit {
    match (comparison.not_judged.is_empty(), comparison.regressions.is_empty()) {
        (false, _) => Exit::NotJudged,
        (_, false) => Exit::NotAccepted,
        _ => Exit::Accepted,
    }
}

fn completeness(run: &Run) -> Exit {
    if run.is_complete() { Exit::Accepted } else { Exit::NotJudged }
}
