//! Makes sure that one worker at a time pays for a job.
//!
//! A claim is a lock that the kernel or PostgreSQL holds for as long as its owner lives: a byte of a file
//! beside the store, or an advisory lock. There is no lease to renew or to wait out.

use std::{
    collections::HashSet,
    fs::File,
    io,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError},
};

use file_guard::{FileGuard, Lock};
use sqlx::AnyConnection;

use super::{Database, Error, Store, connect::private};
use crate::fingerprint::fingerprint;

pub(super) struct Claims {
    database: Database,
    /// Neither kind of lock keeps out the process that holds it.
    held: Mutex<HashSet<i64>>,
    file: OnceLock<io::Result<Arc<File>>>,
    session: tokio::sync::Mutex<Session>,
}

#[derive(Default)]
struct Session {
    connection: Option<AnyConnection>,
    locked: HashSet<i64>,
}

/// Released when dropped.
pub(crate) struct Claim {
    claims: Arc<Claims>,
    key: i64,
    byte: Option<FileGuard<Arc<File>>>,
    advisory: bool,
}

impl Store {
    /// `None` if a living worker, this one included, holds the name.
    pub(crate) async fn claim(&self, name: &str) -> Result<Option<Claim>, Error> {
        let key = i64::from_str_radix(&fingerprint(&[name.as_bytes()])[..15], 16).expect("60 bits fit");
        if !self.claims.held().insert(key) {
            return Ok(None);
        }
        let mut claim = Claim { claims: self.claims.clone(), key, byte: None, advisory: false };
        let location = &self.database.location;
        match location.file() {
            Some(store) => {
                let locked = self.claims.lock_byte(store, key);
                claim.byte = locked.map_err(|error| location.error(format!("cannot be locked: {error}")))?;
            }
            None => claim.advisory = self.patiently(|| self.claims.lock_advisory(key)).await?,
        }
        Ok((claim.byte.is_some() || claim.advisory).then_some(claim))
    }
}

impl Claims {
    pub fn new(database: Database) -> Self {
        Self { database, held: Mutex::default(), file: OnceLock::new(), session: Default::default() }
    }

    /// How many this process holds.
    pub fn count(&self) -> usize {
        self.held().len()
    }

    fn held(&self) -> MutexGuard<'_, HashSet<i64>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lock_byte(&self, store: &Path, key: i64) -> io::Result<Option<FileGuard<Arc<File>>>> {
        let file = self.file.get_or_init(|| {
            let mut path = store.canonicalize()?.into_os_string();
            path.push("-lock");
            private().create(true).truncate(false).open(path).map(Arc::new)
        });
        let file = file.as_ref().map_err(|error| io::Error::new(error.kind(), error.to_string()))?;
        match file_guard::try_lock(file.clone(), Lock::Exclusive, key as usize >> 1, 1) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
            locked => locked.map(Some),
        }
    }

    async fn lock_advisory(&self, key: i64) -> sqlx::Result<bool> {
        let try_lock = |key: i64| sqlx::query_scalar::<_, bool>("SELECT pg_try_advisory_lock($1)").bind(key);
        let mut session = self.session.lock().await;
        // The connection is put back only if it works.
        let mut connection = match session.connection.take() {
            Some(connection) => connection,
            None => {
                // A restart of the server drops the locks of calls that are still in flight.
                let mut connection = self.database.location.connect().await?;
                for key in session.locked.clone() {
                    try_lock(key).fetch_one(&mut connection).await?;
                }
                connection
            }
        };
        let locked = try_lock(key).fetch_one(&mut connection).await?;
        session.connection = Some(connection);
        session.locked.extend(locked.then_some(key));
        Ok(locked)
    }

    async fn unlock_advisory(&self, key: i64) {
        let mut session = self.session.lock().await;
        session.locked.remove(&key);
        if let Some(mut connection) = session.connection.take()
            && sqlx::query("SELECT pg_advisory_unlock($1)").bind(key).execute(&mut connection).await.is_ok()
        {
            session.connection = Some(connection);
        }
        self.held().remove(&key);
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let (claims, key) = (self.claims.clone(), self.key);
        self.byte = None;
        match tokio::runtime::Handle::try_current() {
            Ok(runtime) if self.advisory => drop(runtime.spawn(async move { claims.unlock_advisory(key).await })),
            _ => drop(claims.held().remove(&key)),
        }
    }
}
