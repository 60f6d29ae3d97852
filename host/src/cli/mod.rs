//! The command line: one module for each subcommand, and what they share.

mod check;
mod completions;
mod eval;
mod export;
mod extract;
mod feedback;
mod interrupt;
mod learn;
mod lines;
mod logging;
mod options;
mod person;
mod purge;
mod replacement;
mod review;
mod serve;
mod spec;
mod stats;
mod store_arg;
mod submit;
mod tables;
mod terminal;
mod text;

use std::{
    ffi::OsString,
    io::{self, ErrorKind, Write},
};

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, parser::ValueSource};
use reread::{input, wire::Verdict};

pub use check::explain::write as explain;
pub use text::require_text_layer;

/// Checks what a model extracted against the document itself: accept, confirm, retry, or send to a person.
#[derive(Parser)]
#[command(name = "reread", version, max_term_width = 110)]
#[command(after_help = "\
Examples:
  reread check invoice.pdf record.json --spec invoice    needs no key
  reread extract invoices/ --spec invoice                needs ANTHROPIC_API_KEY
  reread serve                                           review the rest in a browser
  reread export --format csv > records.csv

Exit status: 0 when all is accepted, 1 when something is not, 2 when something could not be judged.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Extract(extract::Args),
    Submit(submit::Args),
    Review(review::Args),
    Serve(serve::Args),
    Export(export::Args),
    Stats(stats::Args),
    Learn(learn::Args),
    Feedback(feedback::Args),
    Eval(eval::Args),
    Purge(purge::Args),
    Spec(spec::Args),
    Text(text::Args),
    Completions(completions::Args),
}

impl Command {
    fn run(self) -> Result<Exit> {
        match self {
            Self::Check(args) => check::run(args),
            Self::Extract(args) => extract::run(args),
            Self::Submit(args) => submit::run(args),
            Self::Review(args) => review::run(args),
            Self::Serve(args) => serve::run(args),
            Self::Export(args) => export::run(args),
            Self::Stats(args) => stats::run(args),
            Self::Learn(args) => learn::run(args),
            Self::Feedback(args) => feedback::run(args),
            Self::Eval(args) => eval::run(args),
            Self::Purge(args) => purge::run(args),
            Self::Spec(args) => spec::run(args),
            Self::Text(args) => text::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}

/// The exit status. A run ends with the greatest that any of its documents got.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    /// Also the success of a command that judges nothing.
    #[default]
    Accepted = 0,
    NotAccepted = 1,
    NotJudged = 2,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        if verdict == Verdict::Accept { Self::Accepted } else { Self::NotAccepted }
    }
}

/// Gives the exit status. The first argument is the program's name.
pub fn main(arguments: Vec<OsString>) -> u8 {
    let exit = run(arguments).unwrap_or_else(|error| {
        match io_kind(&error) {
            // The reader of the output has gone, as `head` does.
            Some(ErrorKind::BrokenPipe) => {}
            // Errors in writing to a file come with its name.
            Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge)
                if error.chain().len() == 1 =>
            {
                terminal::print_error(&error.context("the output cannot be written"));
            }
            _ => terminal::print_error(&error),
        }
        Exit::NotJudged
    });
    let _ = io::stdout().flush();
    exit as u8
}

fn run(arguments: Vec<OsString>) -> Result<Exit> {
    // Kept from clap, which would offer it in completions.
    if arguments.get(1).is_some_and(|command| command == input::CONVERT_COMMAND) {
        input::convert_for_parent()?;
        return Ok(Exit::Accepted);
    }
    logging::init();
    let matches = Cli::command().get_matches_from(arguments);
    let mut command = Cli::from_arg_matches(&matches)?.command;
    if let (Command::Learn(args), Some((_, given))) = (&mut command, matches.subcommand()) {
        args.is_store_named = given.value_source("db") == Some(ValueSource::CommandLine);
    }
    command.run()
}

/// Runs a command that needs tokio. The others start faster without it.
fn block_on<T>(command: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(command);
    // A blocked read of standard input must not keep the program alive.
    runtime.shutdown_background();
    result
}

/// A broken connection to a server is wrapped in its library's error, so it has none.
fn io_kind(error: &anyhow::Error) -> Option<ErrorKind> {
    let direct = error.downcast_ref().map(io::Error::kind);
    direct.or_else(|| error.downcast_ref().and_then(serde_json::Error::io_error_kind))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_and_argument_has_help() {
        let mut commands = vec![super::Cli::command()];
        while let Some(command) = commands.pop() {
            assert!(command.get_about().is_some(), "{command}");
            for argument in command.get_arguments() {
                assert!(argument.get_help().is_some(), "{command}: {}", argument.get_id());
            }
            commands.extend(command.get_subcommands().cloned());
        }
    }
}
