//! The timings that Python cannot take for `bench/run`.
//!
//! `stopwatch wasmtime|native|specs CASES SECONDS` prints each case's shortest time, in microseconds.
//! `stopwatch process RESULT PROGRAM ARGUMENT...` writes the time, CPU time and peak memory of a process to a file.

mod checks;
#[cfg(unix)]
mod process;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        #[cfg(unix)]
        [mode, result, program, rest @ ..] if mode == "process" => process::measure(result, program, rest),
        [mode, cases, seconds] => checks::measure(mode, cases, seconds.parse()?),
        _ => bail!("this program is started by bench/run"),
    }
}
