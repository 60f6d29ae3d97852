//! The PDFs and images that documents were read from.

use base64::{Engine, prelude::BASE64_STANDARD};
use sqlx::AnyConnection;

use super::{Error, Finished, Store};

impl Store {
    pub(crate) async fn original(&self, document_id: &str, content: &str) -> Result<Option<Vec<u8>>, Error> {
        let sql = "SELECT bytes FROM originals WHERE document = $1 AND content = $2";
        self.patiently(|| sqlx::query_scalar(sql).bind(document_id).bind(content).fetch_optional(self.pool())).await
    }
}

/// Adds those that are new, and drops those of attachments that were taken away.
pub(super) async fn put(connection: &mut AnyConnection, row: &Finished) -> sqlx::Result<()> {
    let id = &row.outcome.document_id;
    let mut stored: Vec<String> = Vec::new();
    if row.replaces > 0 {
        let query = sqlx::query_scalar("SELECT content FROM originals WHERE document = $1").bind(id);
        stored = query.fetch_all(&mut *connection).await?;
    }
    for gone in stored.iter().filter(|content| !row.originals.contains_key(*content)) {
        let query = sqlx::query("DELETE FROM originals WHERE document = $1 AND content = $2").bind(id).bind(gone);
        query.execute(&mut *connection).await?;
    }
    for (content, base64) in row.originals.iter().filter(|(content, _)| !stored.contains(content)) {
        let bytes = BASE64_STANDARD.decode(base64).map_err(|error| sqlx::Error::Encode(error.into()))?;
        let query = sqlx::query("INSERT INTO originals VALUES ($1, $2, $3)").bind(id).bind(content).bind(bytes);
        query.execute(&mut *connection).await?;
    }
    Ok(())
}
