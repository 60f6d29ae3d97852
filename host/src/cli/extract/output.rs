//! The lines of `reread extract`, and its progress on a terminal.

use std::{
    io::{self, IsTerminal, Write},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use anyhow::anyhow;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use reread::{
    claude::Client,
    extract::{Files, Outcome, Status, reason},
};

use crate::cli::{
    Exit,
    terminal::{note, print_error},
};

pub struct Output<'a> {
    client: &'a Client,
    interrupted: &'a AtomicBool,
    bar: ProgressBar,
    shares_screen: bool,
    /// How many documents ended in each [`Exit`].
    counts: [u64; 3],
    exit: Exit,
    written: io::Result<()>,
}

impl<'a> Output<'a> {
    pub fn new(files: &Files, client: &'a Client, interrupted: &'a AtomicBool) -> Self {
        let style = ProgressStyle::with_template("{bar:24} {human_pos}/{human_len} {elapsed} {wide_msg}");
        let bar = ProgressBar::new(files.paths().len() as u64).with_style(style.expect("the template is valid"));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(500));
        }
        Self {
            client,
            interrupted,
            bar,
            shares_screen: io::stdout().is_terminal(),
            counts: [0; 3],
            exit: Exit::Accepted,
            written: Ok(()),
        }
    }

    pub fn bar(&self) -> ProgressBar {
        self.bar.clone()
    }

    pub fn print(&mut self, outcome: Outcome) {
        let is = |code| outcome.reason.as_deref() == Some(code);
        if self.written.is_err() || (is(reason::STOPPED) && self.interrupted.load(Ordering::Relaxed)) {
            return;
        }
        // What stops the run is told once, at its end.
        if outcome.status == Status::Failed && !is(reason::STOPPED) && !is(reason::STORE_FAILED) {
            let message = outcome.message.as_deref().unwrap_or_default();
            let error =
                if is(reason::UNREADABLE) { anyhow!("{message}") } else { anyhow!("{}: {message}", outcome.id) };
            self.bar.suspend(|| print_error(&error));
        }
        let (line, exit) = line(outcome);
        self.exit = self.exit.max(exit);
        self.counts[exit as usize] += 1;

        let write = || io::stdout().write_all(&line);
        self.written = if self.shares_screen { self.bar.suspend(write) } else { write() };
        if self.written.is_err() {
            self.client.stop("the output cannot be written");
        }
        if !self.bar.is_hidden() {
            self.bar.set_message(self.summary());
            self.bar.inc(1);
        }
    }

    fn summary(&self) -> String {
        let [accepted, review, failed] = self.counts.map(HumanCount);
        format!(
            "{accepted} accepted, {review} for review, {failed} failed; {} tokens",
            HumanCount(self.client.usage().total())
        )
    }

    pub fn finish(self) -> io::Result<Exit> {
        if !self.bar.is_hidden() {
            self.bar.finish_and_clear();
            note(&self.summary());
        }
        self.written.map(|()| self.exit)
    }
}

/// What is printed for an outcome, with its line feed.
pub fn line(mut outcome: Outcome) -> (Vec<u8>, Exit) {
    let exit = match outcome.status {
        Status::Accepted => {
            (outcome.reason, outcome.message, outcome.history) = (None, None, Vec::new());
            Exit::Accepted
        }
        Status::Review => Exit::NotAccepted,
        Status::Rejected => {
            (outcome.status, outcome.reason) = (Status::Review, Some("rejected".to_owned()));
            Exit::NotAccepted
        }
        Status::Failed => Exit::NotJudged,
    };
    let mut line = serde_json::to_vec(&outcome).expect("an outcome is JSON");
    line.push(b'\n');
    (line, exit)
}
