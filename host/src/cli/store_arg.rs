//! The option that names the store.

use anyhow::Result;
use reread::store::Store;

#[derive(Debug, Clone, clap::Args)]
pub struct StoreArg {
    /// The store: a SQLite file, or a postgres:// URL
    #[arg(long, value_name = "PATH_OR_URL", env = "REREAD_DB", hide_env_values = true, default_value = "reread.db")]
    pub db: String,
}

impl StoreArg {
    /// Creates the store if need be.
    pub async fn open(&self) -> Result<Store> {
        Ok(Store::open(&self.db).await?)
    }

    pub async fn open_existing(&self) -> Result<Store> {
        Ok(Store::open_existing(&self.db).await?)
    }
}
