//! `reread completions`.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;

use super::{Cli, Exit};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:\n  reread completions bash > ~/.local/share/bash-completion/completions/reread")]
pub struct Args {
    /// The shell to write it for
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> Result<Exit> {
    // The generator panics if a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "reread", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Accepted)
}
