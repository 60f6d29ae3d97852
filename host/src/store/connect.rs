//! Opens the database, if it is reread's, and keeps a file private.

use std::{fs::OpenOptions, io, path::Path, sync::Arc};

use sqlx::any::AnyPoolOptions;

use super::{
    Database, Error, Store,
    claims::Claims,
    location::{Location, is_read_only},
    upgrade::{self, Found},
    write::Writer,
};

pub(super) async fn open(path_or_url: &str, create: bool) -> Result<Store, Error> {
    sqlx::any::install_default_drivers();
    let location = Location::parse(path_or_url)?;
    let missing = "does not exist: run `reread extract` first, or name it with --db";
    if let Some(file) = location.file().filter(|file| !file.exists()) {
        if !create {
            return Err(location.error(missing.to_owned()));
        }
        create_private(file).map_err(|error| location.error(format!("cannot be created: {error}")))?;
    }
    let store = start(location);
    let location = &store.database.location;
    match (upgrade::look(&store).await?, location.file()) {
        (Found::Current, _) => {}
        (Found::Foreign, _) => {
            let problem = "holds another program's tables, and is left as it is: name reread's own with --db";
            return Err(location.error(problem.to_owned()));
        }
        (Found::Newer, _) => return Err(location.error("was written by a newer reread: upgrade to open it".to_owned())),
        (Found::Nothing, _) if !create => return Err(location.error(missing.to_owned())),
        (Found::Older, Some(file)) if is_read_only(file) => return upgraded_copy(&store).await,
        (Found::Nothing, Some(file)) => {
            make_private(file).map_err(|error| location.error(format!("cannot be made private: {error}")))?;
            upgrade::run(&store).await?;
        }
        (Found::Older | Found::Nothing, _) => upgrade::run(&store).await?,
    }
    Ok(store)
}

/// It connects when it is first used.
fn start(location: Location) -> Store {
    let session = location.session();
    let pool = AnyPoolOptions::new()
        .max_connections(4)
        .test_before_acquire(location.file().is_none())
        .after_connect(move |connection, _| {
            Box::pin(async move { sqlx::raw_sql(session).execute(connection).await.map(drop) })
        })
        .connect_lazy_with(location.options.clone());
    let database = Database { pool, location: Arc::new(location), busiest: Arc::default() };
    let claims = Arc::new(Claims::new(database.clone()));
    Store { writer: Writer::start(database.clone(), claims.clone()), claims, database }
}

/// An older store that cannot be written, such as a backup, is read through a copy that can be upgraded.
async fn upgraded_copy(original: &Store) -> Result<Store, Error> {
    let location = &original.database.location;
    let mut folder = tempfile::Builder::new();
    #[cfg(unix)]
    folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let folder =
        folder.tempdir().map_err(|error| location.error(format!("cannot be copied to upgrade it: {error}")))?;
    let file = folder.path().join("copy.db");
    let copy_it = || async {
        let query = sqlx::query("VACUUM INTO $1").bind(file.display().to_string());
        query.execute(&mut location.connect_to_look().await?).await
    };
    original.patiently(copy_it).await?;
    let copy = start(location.standing_in(&file)?);
    upgrade::run(&copy).await?;
    copy.close().await;
    Ok(start(copy.database.location.frozen_in(folder)?))
}

/// Options that create a file which only its owner can read.
pub(super) fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true);
    options
}

/// One that is in use must not be opened here, because closing it would drop this process's locks on it.
fn create_private(file: &Path) -> io::Result<()> {
    match private().create_new(true).open(file) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        created => created.map(drop),
    }
}

/// For an empty file that somebody else made. SQLite gives its log the same permissions.
fn make_private(file: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if file.is_file() {
        std::fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    }
    Ok(())
}
