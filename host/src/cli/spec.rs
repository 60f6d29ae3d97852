//! `reread spec`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::ValueHint::FilePath;
use reread::{claude, spec};
use serde_json::Value;

use super::{Exit, terminal::printable};

/// List, print and check specs, and show what the model gets from one
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the built-in specs
    List,
    /// Print a built-in spec as YAML, to read or to start your own from
    Print {
        /// The built-in spec
        #[arg(value_parser = clap::builder::PossibleValuesParser::new(spec::built_in_names()))]
        name: String,
    },
    /// Check a spec, and show how each of its fields is looked for in documents
    Check {
        /// A YAML or JSON file, or a built-in spec
        #[arg(value_hint = FilePath)]
        file: String,
    },
    /// Print the JSON Schema as the model gets it: one for each request, if it has to be split
    Schema {
        /// A built-in spec, or a YAML or JSON file
        #[arg(value_hint = FilePath)]
        spec: String,
    },
    /// Print the instructions that a spec gives the model
    Prompt {
        /// A built-in spec, or a YAML or JSON file
        #[arg(value_hint = FilePath)]
        spec: String,
    },
}

pub fn run(args: Args) -> Result<Exit> {
    let output = match args.command {
        Command::List => list()?,
        Command::Print { name } => spec::built_in_yaml(&name).unwrap_or_default().to_owned(),
        Command::Check { file } => check(&file)?,
        Command::Schema { spec } => schema(&spec)?,
        Command::Prompt { spec } => spec::load(spec)?.info().prompt.clone(),
    };
    writeln!(io::stdout(), "{}", printable(output.trim_end()))?;
    Ok(Exit::Accepted)
}

fn list() -> Result<String> {
    let mut rows = Vec::new();
    for name in spec::built_in_names() {
        let whole: Value = serde_json::from_str(spec::load(name)?.spec_json())?;
        let about = whole["description"].as_str().or(whole["title"].as_str()).unwrap_or_default();
        rows.push((name, about.lines().next().unwrap_or_default().to_owned()));
    }
    Ok(two_columns(&rows))
}

fn check(file: &str) -> Result<String> {
    let validator = spec::load(file)?;
    let mut rows = Vec::new();
    for field in &validator.info().fields {
        rows.push((field.pointer.as_str(), super::tables::name(&field.kind)));
    }
    Ok(format!("{file} is a valid spec. Its fields, and the kind of value that each holds:\n\n{}", two_columns(&rows)))
}

fn schema(spec: &str) -> Result<String> {
    let schema: Value = serde_json::from_str(spec::load(spec)?.info().schema.get())?;
    let lowered = claude::schema::lower(&schema).with_context(|| spec.to_owned())?;
    Ok(lowered.parts().iter().map(|part| format!("{part:#}\n")).collect())
}

fn two_columns(rows: &[(&str, String)]) -> String {
    let width = rows.iter().map(|(left, _)| left.chars().count()).max().unwrap_or(0).min(80);
    rows.iter().map(|(left, right)| format!("{left:width$}  {right}\n")).collect()
}
