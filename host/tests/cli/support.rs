//! Runs the program in a scratch folder.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

/// A spec of the plainest kind, and a document for it whose offsets differ between bytes and UTF-16.
pub const SCHEMA: &str = r#"{"type":"object","properties":{"total":{"type":"number"},"paid":{"type":"boolean"}}}"#;
pub const TEXT: &str = "Café 🧾\nTotal  12.50\n";

/// A folder that holds a copy of the examples, `schema.json` and `bill.txt`.
pub struct Folder(TempDir);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples");
        for name in ["invoice.pdf", "invoice.html", "invoice.json", "invoice-misread.json"] {
            folder.write(name, fs::read(examples.join(name)).unwrap());
        }
        folder.write("schema.json", SCHEMA);
        folder.write("bill.txt", TEXT);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// `arguments` are split at spaces. Nothing is inherited from the environment.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_reread"));
        command.args(arguments.split(' ')).current_dir(&self.0).env_clear();
        command.env("REREAD_CACHE_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.pipe("", arguments)
    }

    pub fn pipe(&self, stdin: impl AsRef<[u8]>, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments), stdin.as_ref())
    }
}

impl Run {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn assert_shows(&self, status: i32, parts: &[&str]) {
        let output = if status == 2 { &self.stderr } else { &self.stdout };
        let missing: Vec<_> = parts.iter().filter(|part| !output.contains(**part)).collect();
        assert!(
            self.status == status && missing.is_empty(),
            "status {}, lacks {missing:?}\n{}{}",
            self.status,
            self.stdout,
            self.stderr
        );
    }
}

pub fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}
