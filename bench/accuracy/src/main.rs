//! Fits the scorer's weights, and measures accuracy on issuers and kinds that took no part in the fit.

mod curve;
mod faults;
mod fit;
mod measure;
mod sample;
mod tally;

use std::{fs, path::PathBuf};

use anyhow::Result;
use clap::{Parser, Subcommand, ValueEnum};

/// Each line of a JSONL file has `id`, `spec` and `text`, and a right `record`, real `answers` or both.
/// docs/confidence.md describes them.
#[derive(Parser)]
#[command(name = "accuracy")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the weights that fit all the documents, in the format of validator-core/data/weights.txt
    Fit {
        #[arg(required = true)]
        folders: Vec<PathBuf>,
    },
    /// Print the accuracy figures, each document judged by weights that were fitted without it
    Measure {
        #[arg(required = true)]
        folders: Vec<PathBuf>,
        /// What is left out together, under built-in specs. Under plain schemas it is always a whole kind.
        #[arg(long, value_enum, default_value_t = Split::Issuer)]
        by: Split,
        /// Write the weights that judged each document to this file, as JSON by the document's id
        #[arg(long)]
        keep: Option<PathBuf>,
    },
    /// Print what `learn` achieves from 5 to 100 examples of each kind under a plain schema, on the rest of that kind
    Curve {
        #[arg(required = true)]
        folders: Vec<PathBuf>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Split {
    Issuer,
    Source,
}

const FOLDS: usize = 6;

fn main() -> Result<()> {
    match Arguments::parse().command {
        Command::Fit { folders } => {
            let examples = fit::examples(&sample::load(&folders)?)?;
            print!("{}", fit::table(&fit::weights(examples.iter().flatten())));
        }
        Command::Curve { folders } => curve::print(&sample::load(&folders)?)?,
        Command::Measure { folders, by, keep } => {
            let samples = sample::load(&folders)?;
            let (examples, folds) = (fit::examples(&samples)?, sample::folds(&samples, by, FOLDS));
            let without =
                |fold| examples.iter().zip(&folds).filter(move |(_, own)| **own != fold).flat_map(|(all, _)| all);
            let fitted: Vec<_> = (0..FOLDS).map(|fold| fit::weights(without(fold))).collect();
            let judges: Vec<_> = folds.iter().map(|fold| fitted[*fold]).collect();
            measure::print(&samples, &judges)?;
            if let Some(path) = keep {
                let by_id =
                    samples.iter().zip(&judges).map(|(sample, judge)| (sample.id.clone(), judge.0.to_vec().into()));
                fs::write(path, serde_json::Value::Object(by_id.collect()).to_string())?;
            }
        }
    }
    Ok(())
}
