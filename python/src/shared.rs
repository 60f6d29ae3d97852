//! What all calls of a process share: threads, connections and open stores.

use std::{
    collections::HashMap,
    path::Path,
    sync::{Mutex, PoisonError},
};

use anyhow::Result;
use reread::{
    claude::{Client, Config},
    store::Store,
};
use tokio::{runtime::Runtime, sync::Semaphore};

/// However many calls a program starts at once, a provider gets no more than these.
const DOCUMENTS_AT_ONCE: usize = 32;

pub struct Shared {
    process: u32,
    pub runtime: Runtime,
    pub slots: Semaphore,
    /// With the environment that it was made in.
    client: Mutex<Option<(HashMap<String, String>, Client)>>,
    stores: tokio::sync::Mutex<HashMap<String, Store>>,
}

impl Shared {
    /// A forked process has none of its parent's threads, and gets its own.
    pub fn get() -> Result<&'static Self> {
        static LATEST: Mutex<Option<&Shared>> = Mutex::new(None);
        let (mut latest, process) = (LATEST.lock().unwrap_or_else(PoisonError::into_inner), std::process::id());
        if let Some(shared) = latest.filter(|shared| shared.process == process) {
            return Ok(shared);
        }
        let (runtime, slots) = (Runtime::new()?, Semaphore::new(DOCUMENTS_AT_ONCE));
        let shared = Self { process, runtime, slots, client: Mutex::default(), stores: Default::default() };
        Ok(*latest.insert(Box::leak(Box::new(shared))))
    }

    pub fn client(&self, config: Config) -> Client {
        let mut kept = self.client.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(environment, client)| *environment != config.environment || client.stop_reason().is_some());
        kept.get_or_insert_with(|| (config.environment.clone(), Client::for_many_jobs(config))).1.clone()
    }

    /// `db` is a URL or an absolute path.
    pub async fn store(&self, db: &str) -> Result<Store> {
        let mut stores = self.stores.lock().await;
        let is_gone = Path::new(db).is_absolute() && !Path::new(db).exists();
        if is_gone && let Some(old) = stores.remove(db) {
            old.close().await;
        }
        if !stores.contains_key(db) {
            stores.insert(db.to_owned(), Store::open(db).await?);
        }
        Ok(stores[db].clone())
    }
}
