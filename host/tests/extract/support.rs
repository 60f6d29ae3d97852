//! A folder with a spec and documents, a mock, and the program run in it.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use reread_tests::{
    mock::{Mock, Reply, documents},
    postgres,
};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const MODES: [&str; 2] = ["json", "tool"];

pub fn spec() -> Value {
    json!({"title": "order", "type": "object", "required": ["number", "total", "buyer"], "properties": {
        "number": {"type": "string"}, "total": {"type": "number"}, "buyer": {"type": ["string", "null"]},
    }})
}

pub fn order(number: usize) -> String {
    format!("Order PX-{number:05}\nBuyer: Quillon Bakery\nTotal: 418.50\n")
}

pub fn record(number: usize) -> Value {
    with_total(number, "418.50")
}

pub fn with_total(number: usize, total: &str) -> Value {
    let total: Value = serde_json::from_str(total).unwrap();
    json!({"number": format!("PX-{number:05}"), "total": total, "buyer": "Quillon Bakery"})
}

pub fn right(number: usize) -> Reply {
    Reply::record(record(number))
}

pub fn misread(number: usize, total: &str) -> Reply {
    Reply::record(with_total(number, total))
}

pub struct Site {
    pub mock: Mock,
    pub db: String,
    folder: TempDir,
}

pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The lines, by `id`, of a run that ended with this status.
    #[track_caller]
    pub fn ended(&self, code: i32) -> Vec<Value> {
        assert_eq!(self.code, code, "{}\n{}", self.stdout, self.stderr);
        let mut lines = self.lines();
        lines.sort_by_key(|line| line["id"].to_string());
        lines
    }

    #[track_caller]
    pub fn only(&self, code: i32) -> Value {
        let [line] = self.ended(code).try_into().expect("one line");
        line
    }

    #[track_caller]
    pub fn complains(&self, words: &str) {
        assert!(self.code == 2 && self.stderr.contains(words), "{}: {}", self.code, self.stderr);
    }
}

impl Site {
    /// With orders 0 to `count` in the folder `in`. Unless scripted, the mock reads each one rightly.
    pub fn new(count: usize) -> Self {
        let site = Self { mock: Mock::start(), db: "reread.db".to_owned(), folder: TempDir::new().unwrap() };
        site.write("order.json", spec().to_string());
        (0..count).for_each(|number| site.write(&format!("in/{number}.txt"), order(number)));
        site.mock.otherwise(|request| {
            let number = documents(request)[0].split("PX-").nth(1).and_then(|rest| rest[..5].parse().ok());
            number.map_or(Reply::status(400), right)
        });
        site
    }

    pub fn on_postgres(count: usize) -> Self {
        Self::new(count).with_db(postgres::database())
    }

    pub fn with_db(self, db: String) -> Self {
        Self { db, ..self }
    }

    pub fn on_both(count: usize) -> [Self; 2] {
        [Self::new(count), Self::on_postgres(count)]
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn edit_spec(&self, edit: impl FnOnce(&mut Value)) {
        let mut spec = spec();
        edit(&mut spec);
        self.write("order.json", spec.to_string());
    }

    pub async fn store(&self) -> reread::store::Store {
        let db = if self.db.contains("://") { self.db.clone() } else { self.path(&self.db).display().to_string() };
        reread::store::Store::open(&db).await.unwrap()
    }

    /// A program whose environment leads only to this site's mock and store.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).env_clear();
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")).env("REREAD_DB", &self.db);
        command.envs(self.mock.environment());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_reread"));
        command.args(arguments.split_whitespace());
        command
    }

    pub fn extract_command(&self, arguments: &str) -> Command {
        self.command(&format!("extract --spec order.json --backoff 1 {arguments}"))
    }

    pub fn start(&self, arguments: &str) -> Child {
        self.extract_command(arguments).spawn().unwrap()
    }

    pub fn run(&self, arguments: &str) -> Ran {
        finish(self.command(arguments).spawn().unwrap())
    }

    /// The mock must refuse nothing.
    #[track_caller]
    pub fn extract(&self, arguments: &str) -> Ran {
        let ran = finish(self.start(arguments));
        assert_eq!(self.mock.refusals(), [""; 0]);
        ran
    }

    /// Runs a command that must succeed.
    #[track_caller]
    pub fn succeed(&self, arguments: &str) -> String {
        let ran = self.run(arguments);
        assert_eq!(ran.code, 0, "{arguments}: {}{}", ran.stdout, ran.stderr);
        ran.stdout
    }

    pub fn run_in(&self, folder: &str, arguments: &str) -> Ran {
        let db = if self.db.contains("://") { self.db.clone().into() } else { self.path(&self.db) };
        fs::create_dir_all(self.path(folder)).unwrap();
        finish(self.command(arguments).current_dir(self.path(folder)).env("REREAD_DB", db).spawn().unwrap())
    }

    /// With no right to write to the SQLite store or its folder.
    pub fn run_read_only(&self, arguments: &str) -> Ran {
        let set_mode = |path, mode| fs::set_permissions(self.path(path), fs::Permissions::from_mode(mode)).unwrap();
        set_mode("reread.db", 0o444);
        set_mode("", 0o555);
        // Permissions bind root only once it gives up the right to override them.
        let drop_right = r#"[ "$(id -u)" != 0 ] || set -- setpriv --bounding-set -dac_override "$@"; exec "$@""#;
        let mut shell = self.program("/bin/sh");
        shell.args(["-c", drop_right, "sh", env!("CARGO_BIN_EXE_reread")]).args(arguments.split(' '));
        let ran = finish(shell.spawn().unwrap());
        set_mode("", 0o700);
        ran
    }

    /// The rows that a reader of the export would book.
    pub fn accepted(&self) -> Vec<Value> {
        self.run("export").lines().into_iter().filter(|row| row["status"] == "accepted").collect()
    }

    pub fn rename(&self, from: &str, to: &str) {
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    pub fn calls(&self) -> usize {
        self.mock.requests().len()
    }

    /// Whether any file of the SQLite store holds this text.
    pub fn store_holds(&self, text: &str) -> bool {
        let files = ["", "-wal"].iter().filter_map(|end| fs::read(self.path(&format!("reread.db{end}"))).ok());
        files.into_iter().any(|bytes| memchr::memmem::find(&bytes, text.as_bytes()).is_some())
    }
}

pub fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap_or(-1), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Longer than any test.
pub const NEVER: Duration = Duration::from_secs(3600);
