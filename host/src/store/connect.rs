//! Opens the database, keeps a file private, and brings the tables up to date.

use std::{
    fs::OpenOptions,
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::{
    AnyConnection, ConnectOptions, Connection, SqlSafeStr,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::{Migration, MigrationType, Migrator},
};

use super::{Database, Error, Store, claims::Claims, write::Writer};

/// In order. A released migration is never edited.
const MIGRATIONS: [(&str, &str); 1] = [("initial", include_str!("migrations/0001_initial.sql"))];

/// With the log, a commit survives the program's death without waiting for the disk.
const SQLITE_SESSION: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL";
/// A schema of its own keeps reread clear of other tables. The probes free a vanished host's claims in 30 s.
const POSTGRES_SESSION: &str = "SET search_path = reread; SET client_min_messages = error; \
    SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

pub(super) struct Location {
    /// For messages: without user and password.
    name: String,
    file: Option<PathBuf>,
    options: AnyConnectOptions,
}

impl Location {
    fn parse(path_or_url: &str) -> Result<Self, Error> {
        let (name, file, url) = match path_or_url.split_once("://") {
            Some((scheme @ ("postgres" | "postgresql"), rest)) => {
                let place = rest.rsplit('@').next().and_then(|place| place.split('?').next()).unwrap_or_default();
                (format!("{scheme}://{place}"), None, path_or_url.to_owned())
            }
            Some((scheme, _)) => {
                let problem = "is of an unknown kind: give a file's path or a postgres:// URL".to_owned();
                return Err(Error { location: format!("{scheme}://..."), problem });
            }
            None => {
                // An absolute path has none of the special meanings that SQLite gives to some names.
                let file = std::path::absolute(path_or_url).unwrap_or_else(|_| path_or_url.into());
                let url = format!(
                    "sqlite://{}",
                    percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC)
                        .to_string()
                        .replace("%2F", "/")
                );
                let url = if is_frozen(&file) { format!("{url}?mode=ro&immutable=true") } else { url };
                (path_or_url.to_owned(), Some(file), url)
            }
        };
        match url.parse::<AnyConnectOptions>() {
            Ok(options) => Ok(Self { name, file, options: options.disable_statement_logging() }),
            Err(error) => Err(Error { location: name, problem: format!("has a malformed address: {error}") }),
        }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn error(&self, problem: String) -> Error {
        Error { location: self.name.clone(), problem }
    }

    /// A connection apart from the pool.
    pub async fn connect(&self) -> sqlx::Result<AnyConnection> {
        let mut connection = AnyConnection::connect_with(&self.options).await?;
        sqlx::raw_sql(self.session()).execute(&mut connection).await?;
        Ok(connection)
    }

    fn session(&self) -> &'static str {
        if self.file.is_some() { SQLITE_SESSION } else { POSTGRES_SESSION }
    }
}

pub(super) async fn open(path_or_url: &str, create: bool) -> Result<Store, Error> {
    sqlx::any::install_default_drivers();
    let location = Arc::new(Location::parse(path_or_url)?);
    if let Some(file) = location.file() {
        if !create && !file.exists() {
            return Err(location.error("does not exist: run `reread extract` first, or name it with --db".to_owned()));
        }
        create_private(file).map_err(|error| location.error(format!("cannot be created: {error}")))?;
    }
    let session = location.session();
    let pool = AnyPoolOptions::new()
        .max_connections(4)
        .test_before_acquire(location.file.is_none())
        .after_connect(move |connection, _| {
            Box::pin(async move { sqlx::raw_sql(session).execute(connection).await.map(drop) })
        })
        .connect_lazy_with(location.options.clone());
    let database = Database { pool, location, busiest: Arc::default() };
    let claims = Arc::new(Claims::new(database.clone()));
    let store = Store { writer: Writer::start(database.clone(), claims.clone()), claims, database };
    migrate(&store).await?;
    Ok(store)
}

/// Whether the store is whole in its one file and cannot be written. To read it in the ordinary way, SQLite
/// would need a log beside it, and would leave that read-only too.
#[cfg(unix)]
fn is_frozen(file: &Path) -> bool {
    let is_writable = |path: &Path| {
        // SAFETY: the pointer is to a live C string.
        std::ffi::CString::new(path.as_os_str().as_encoded_bytes())
            .is_ok_and(|path| unsafe { libc::access(path.as_ptr(), libc::W_OK) } == 0)
    };
    let mut log = file.as_os_str().to_owned();
    log.push("-wal");
    file.is_file() && !Path::new(&log).exists() && !(is_writable(file) && file.parent().is_some_and(is_writable))
}

#[cfg(not(unix))]
fn is_frozen(_file: &Path) -> bool {
    false
}

/// Options that create a file which only its owner can read.
pub(super) fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true);
    options
}

/// SQLite gives its log the permissions of this file. One that is in use must not be opened here, because
/// closing it would drop this process's locks on it.
fn create_private(file: &Path) -> io::Result<()> {
    match private().create_new(true).open(file) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
        created => return created.map(drop),
    }
    #[cfg(unix)]
    if file.metadata().is_ok_and(|found| found.is_file() && found.len() == 0) {
        std::fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    }
    Ok(())
}

async fn migrate(store: &Store) -> Result<(), Error> {
    let location = &store.database.location;
    let connection = store.patiently(|| async {
        match location.connect().await {
            // A wrong address should be told at once. Only a server that goes away later is waited for.
            Err(sqlx::Error::Io(error)) => Ok(Err(location.error(format!("cannot be reached: {error}")))),
            other => other.map(Ok),
        }
    });
    let mut connection = connection.await??;
    let applied = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&mut connection).await;
    let (applied, known): (i64, _) = (applied.unwrap_or(0), MIGRATIONS.len() as i64);
    if applied > known {
        return Err(location.error("was written by a newer reread: upgrade to open it".to_owned()));
    }
    if applied < known {
        let _alone = loop {
            match store.claim("migration").await? {
                Some(claim) => break claim,
                None => tokio::time::sleep(Duration::from_millis(20)).await,
            }
        };
        let mut migrator =
            Migrator::with_migrations(Vec::from_iter((1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
                Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
            })));
        if store.is_postgres() {
            migrator.create_schema("reread");
        }
        let migrated = migrator.run_direct(None, &mut connection, false).await;
        migrated.map_err(|error| location.error(format!("cannot be set up: {error}")))?;
    }
    store.patiently(|| sqlx::raw_sql("SELECT 1 FROM export_cursor").execute(store.pool())).await?;
    let _ = connection.close().await;
    Ok(())
}
