//! A real PostgreSQL for tests, started by `scripts/with-postgres`.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::LazyLock,
};

/// A throwaway server. It stops when dropped, or when this process ends.
pub struct Server {
    url: String,
    pg_ctl: String,
    psql: String,
    script: Child,
}

/// The URL of a new, empty database on a server that all tests of this process share.
pub fn database() -> String {
    static SHARED: LazyLock<Server> = LazyLock::new(Server::start);
    SHARED.database()
}

impl Server {
    pub fn start() -> Self {
        // The script lives until its standard input closes.
        let tell_and_wait = r#"echo "$REREAD_TEST_POSTGRES"; echo "$REREAD_TEST_PG_CTL"; command -v psql; cat"#;
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../scripts/with-postgres"))
            .args(["sh", "-c", tell_and_wait])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("scripts/with-postgres runs");
        let mut lines = BufReader::new(script.stdout.take().expect("it is piped")).lines();
        let mut line = || lines.next().and_then(Result::ok).expect("scripts/with-postgres starts a server");
        Self { url: line(), pg_ctl: line(), psql: line(), script }
    }

    /// The URL of a new, empty database.
    pub fn database(&self) -> String {
        let name = format!("test_{}", fastrand::u64(..));
        run(Command::new(&self.psql).args(["-Xq", "-c", &format!("CREATE DATABASE {name}"), &self.url]));
        format!("{}{name}", self.url.trim_end_matches("postgres"))
    }

    /// Cuts every connection, as a crash would, and comes back.
    pub fn restart(&self) {
        run(Command::new(&self.pg_ctl).args(["restart", "--mode", "immediate"]));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Waiting closes its standard input first.
        let _ = self.script.wait();
    }
}

fn run(command: &mut Command) {
    assert!(command.status().is_ok_and(|status| status.success()), "{:?} failed", command.get_program());
}
