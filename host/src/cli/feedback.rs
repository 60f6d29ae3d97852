//! `reread feedback`: accept or dismiss the findings of code reviews.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, anyhow};
use reread::{
    feedback::{self, Feedback, Listed, Query, Verdict, import},
    input,
    store::Store,
};

use super::{
    Exit,
    person::PersonArg,
    store_arg::StoreArg,
    tables::{name, write_table},
    terminal::print_error,
};

/// Accept or dismiss the findings of code reviews; `reread stats` rates each pattern by that
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  reread feedback list --open
  reread feedback dismiss 9fe687ac47778d0b --reason 'The loop has at most ten items'")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List findings with their ids
    List {
        /// Only those that nobody has answered
        #[arg(long)]
        open: bool,
        /// One line of JSON for each, which `import` takes back once it has a verdict
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        store: StoreArg,
    },
    /// Note that findings were right
    Accept(Answer),
    /// Note that findings were wrong, or not worth raising
    Dismiss(Answer),
    /// Read answers from CSV or JSON Lines: id, verdict, and optionally detected_pattern, by and reason
    Import {
        /// Files of answers, or - for standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        store: StoreArg,
    },
}

#[derive(clap::Args)]
struct Answer {
    /// From `reread feedback list`, the finding_ids of `reread extract`, or SARIF
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,
    /// Why; the reasons for dismissals become suggested counter-examples
    #[arg(long)]
    reason: Option<String>,
    #[command(flatten)]
    person: PersonArg,
    /// The detected_pattern, for a finding that the store has not seen
    #[arg(long)]
    pattern: Option<String>,
    #[command(flatten)]
    store: StoreArg,
}

/// Answers, each after the place that an error names.
type Placed = Vec<(Option<String>, Result<Feedback, String>)>;

pub fn run(args: Args) -> Result<Exit> {
    super::block_on(async {
        match args.command {
            Command::List { open, json, store } => list(store.open_existing().await?, open, json).await,
            Command::Accept(answer) => record(answer.store.open_existing().await?, answer.of(Verdict::Accepted)).await,
            Command::Dismiss(answer) => {
                record(answer.store.open_existing().await?, answer.of(Verdict::Dismissed)).await
            }
            Command::Import { files, store } => record(store.open().await?, read(&files)).await,
        }
    })
}

impl Answer {
    fn of(&self, verdict: Verdict) -> Placed {
        let answer = |id: &String| {
            let (detected_pattern, by, reason) = (self.pattern.clone(), self.person.name(), self.reason.clone());
            (None, Ok(Feedback { id: id.clone(), verdict, detected_pattern, by, reason }))
        };
        self.ids.iter().map(answer).collect()
    }
}

fn read(files: &[PathBuf]) -> Placed {
    let read_file = |file: &PathBuf| match input::read_text(file) {
        Ok(text) => {
            let place = |(line, answer)| (Some(format!("{}:{line}", input::name_of(file))), answer);
            import::parse(&text).into_iter().map(place).collect()
        }
        Err(error) => vec![(None, Err(error.to_string()))],
    };
    files.iter().flat_map(read_file).collect()
}

async fn record(store: Store, placed: Placed) -> Result<Exit> {
    let answers = Vec::from_iter(placed.iter().filter_map(|(_, answer)| answer.clone().ok()));
    let mut results = feedback::record(&store, &answers).await?.into_iter();
    store.close().await;
    let (mut accepted, mut dismissed, mut exit) = (0, 0, Exit::Accepted);
    for (place, answer) in placed {
        let stored = answer.and_then(|answer| match results.next() {
            Some(Err(refusal)) => Err(refusal.to_string()),
            _ => Ok(answer.verdict),
        });
        match stored {
            Ok(Verdict::Accepted) => accepted += 1,
            Ok(Verdict::Dismissed) => dismissed += 1,
            Err(cause) => {
                print_error(&anyhow!("{}{cause}", place.map(|place| place + ": ").unwrap_or_default()));
                exit = Exit::NotJudged;
            }
        }
    }
    writeln!(io::stdout(), "Recorded {accepted} accepted and {dismissed} dismissed.")?;
    Ok(exit)
}

async fn list(store: Store, open: bool, json: bool) -> Result<Exit> {
    let mut findings = feedback::list(&store, &Query { open, ..Query::default() }).await?;
    store.close().await;
    findings.sort_by(|a, b| (&a.path, &a.file, a.line).cmp(&(&b.path, &b.file, b.line)));
    let mut out = io::BufWriter::new(io::stdout());
    if json {
        for finding in &findings {
            writeln!(out, "{}", serde_json::to_string(finding)?)?;
        }
    } else if findings.is_empty() {
        writeln!(out, "There are no {}findings.", if open { "open " } else { "" })?;
    } else {
        let rows = findings.into_iter().map(|Listed { id, file, line, detected_pattern, verdict, message, .. }| {
            [id, format!("{file}:{line}"), detected_pattern, name(&verdict), message]
        });
        write_table(&mut out, ["Id", "Place", "Pattern", "Verdict", "Message"], rows)?;
    }
    out.flush()?;
    Ok(Exit::Accepted)
}
