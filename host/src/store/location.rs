//! Where a store is: a file or a PostgreSQL URL. No message about it shows a password.

use std::path::{Path, PathBuf};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{AnyConnection, ConnectOptions, Connection, any::AnyConnectOptions};

use super::Error;

/// With the log and a wait for the disk, a commit survives the program's death and the machine's.
const SQLITE_SESSION: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
/// A schema of its own keeps reread clear of other tables. The probes free a vanished host's claims in 30 s.
const POSTGRES_SESSION: &str = "SET search_path = reread; SET client_min_messages = error; \
    SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";
/// Keywords of libpq's, ADO.NET's and ODBC's connection strings.
const KEYWORDS: [&str; 9] =
    ["host", "hostaddr", "server", "dbname", "database", "user", "password", "pwd", "sslpassword"];
/// Stands for an address of which no part is known to be free of the password.
const UNNAMED: &str = "that was named";

pub(super) struct Location {
    /// For messages.
    name: String,
    file: Option<PathBuf>,
    pub options: AnyConnectOptions,
    /// Holds the upgraded copy that is read in place of a store which cannot be written.
    _scratch: Option<tempfile::TempDir>,
}

impl Location {
    pub fn parse(path_or_url: &str) -> Result<Self, Error> {
        let refuse = |problem: &str| Err(Error { location: UNNAMED.to_owned(), problem: problem.to_owned() });
        match path_or_url.trim().split_once("://") {
            Some((scheme @ ("postgres" | "postgresql"), rest)) => {
                let (address, parameters) = rest.split_once(['?', '#']).unwrap_or((rest, ""));
                let (authority, database) = address.split_once('/').unwrap_or((address, ""));
                // A password with `/`, `?` or `#` in it ends the authority early, and its parts pass for the address.
                let may_be_cut = parameters.contains('@') && !authority.contains('@') && authority.contains(':');
                if database.contains('@') || (may_be_cut && database.is_empty()) {
                    return refuse("has a malformed URL: percent-encode `/`, `?`, `#` and `@` in the password");
                }
                let place = address.rsplit('@').next().unwrap_or_default();
                let is_plain = |letter: char| letter.is_alphanumeric() || "._-:/%[]".contains(letter);
                let is_safe = place.chars().all(is_plain) && !parameters.contains('@');
                let name = if is_safe { format!("{scheme}://{place}") } else { format!("{scheme}://...") };
                Self::new(name, None, path_or_url.trim())
            }
            _ if may_hold_a_password(path_or_url) && !Path::new(path_or_url).is_file() => refuse(
                "is of an unknown kind: give a file's path, or a URL such as postgres://user:password@host/database",
            ),
            _ => {
                // An absolute path has none of the special meanings that SQLite gives to some names.
                let file = std::path::absolute(path_or_url).unwrap_or_else(|_| path_or_url.into());
                let name = if may_hold_a_password(path_or_url) { UNNAMED } else { path_or_url };
                Self::of_file(name.to_owned(), &file, is_frozen(&file))
            }
        }
    }

    fn of_file(name: String, file: &Path, is_frozen: bool) -> Result<Self, Error> {
        let path = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC).to_string();
        let mode = if is_frozen { "?mode=ro&immutable=true" } else { "" };
        Self::new(name, Some(file.to_owned()), &format!("sqlite://{}{mode}", path.replace("%2F", "/")))
    }

    fn new(name: String, file: Option<PathBuf>, url: &str) -> Result<Self, Error> {
        match url.parse::<AnyConnectOptions>() {
            Ok(options) => Ok(Self { name, file, options: options.disable_statement_logging(), _scratch: None }),
            Err(error) => {
                let problem = format!("has a malformed address ({error}); percent-encode any signs in the password");
                Err(Error { location: UNNAMED.to_owned(), problem })
            }
        }
    }

    /// Another file under this one's name.
    pub fn standing_in(&self, copy: &Path) -> Result<Self, Error> {
        Self::of_file(self.name.clone(), copy, false)
    }

    /// The same file, to be read only, for as long as the `folder` that it is in is kept.
    pub fn frozen_in(&self, folder: tempfile::TempDir) -> Result<Self, Error> {
        let frozen = Self::of_file(self.name.clone(), self.file().expect("it is a file"), true)?;
        Ok(Self { _scratch: Some(folder), ..frozen })
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn file_name(&self) -> Option<&str> {
        Some(&*self.name).filter(|name| self.file.is_some() && *name != UNNAMED)
    }

    pub fn error(&self, problem: String) -> Error {
        Error { location: self.name.clone(), problem }
    }

    /// A connection apart from the pool.
    pub async fn connect(&self) -> sqlx::Result<AnyConnection> {
        let mut connection = self.connect_to_look().await?;
        sqlx::raw_sql(self.session()).execute(&mut connection).await?;
        Ok(connection)
    }

    /// It leaves a file as it is, even its journal mode.
    pub async fn connect_to_look(&self) -> sqlx::Result<AnyConnection> {
        AnyConnection::connect_with(&self.options).await
    }

    pub fn session(&self) -> &'static str {
        if self.file.is_some() { SQLITE_SESSION } else { POSTGRES_SESSION }
    }
}

/// Whether this is some other way to write a database's address: a URL, whole or mistyped, or keywords with values.
fn may_hold_a_password(text: &str) -> bool {
    let ends_in_keyword = |before: &str| {
        let word = before.trim_end().rsplit([' ', '\t', '\n', ';', '?', '&', '\'', '"']).next().unwrap_or_default();
        KEYWORDS.iter().any(|keyword| word.eq_ignore_ascii_case(keyword))
    };
    // The colon of a Windows drive is no sign of one.
    let after_drive =
        text.get(1..).filter(|rest| rest.starts_with(":\\") || rest.starts_with(":/")).map_or(text, |rest| &rest[1..]);
    let has_credentials = after_drive.rsplit_once('@').is_some_and(|(before, _)| before.contains(':'));
    text.contains("://") || has_credentials || text.match_indices('=').any(|(at, _)| ends_in_keyword(&text[..at]))
}

/// Whether the store is whole in its one file and cannot be written. To read it in the ordinary way, SQLite
/// would need a log beside it, and would leave that read-only too.
fn is_frozen(file: &Path) -> bool {
    let mut log = file.as_os_str().to_owned();
    log.push("-wal");
    !Path::new(&log).exists() && is_read_only(file)
}

#[cfg(unix)]
pub(super) fn is_read_only(file: &Path) -> bool {
    let is_writable = |path: &Path| {
        // SAFETY: the pointer is to a live C string.
        std::ffi::CString::new(path.as_os_str().as_encoded_bytes())
            .is_ok_and(|path| unsafe { libc::access(path.as_ptr(), libc::W_OK) } == 0)
    };
    file.is_file() && !(is_writable(file) && file.parent().is_some_and(is_writable))
}

#[cfg(not(unix))]
pub(super) fn is_read_only(_file: &Path) -> bool {
    false
}
