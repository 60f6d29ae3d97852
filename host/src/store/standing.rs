//! Keeps a document whose decision stands up to date with its file and its spec.

use serde_json::Value;
use sqlx::AnyConnection;

use super::{storable, to_json};
use crate::record::UniqueKey;

#[derive(Debug)]
pub(crate) struct Upkeep {
    pub document_id: String,
    /// The version and the origin that were read.
    pub read: (i64, String),
    pub path: String,
    pub origin: String,
    pub spec_version: String,
    /// With the keys that this version of the spec requires, where it lacked some.
    pub completed: Option<Value>,
    pub unique_key: Option<UniqueKey>,
}

/// False if the document has changed since it was read.
pub(super) async fn keep_up(connection: &mut AnyConnection, upkeep: &Upkeep, sequence: i64) -> sqlx::Result<bool> {
    let Upkeep { document_id, read: (version, origin), spec_version, unique_key, .. } = upkeep;
    let sql = "UPDATE documents SET path = $4, origin = $5, spec_version = $6, unique_key = $7, legal_forms = $8
        WHERE id = $1 AND version = $2 AND origin = $3";
    let query = sqlx::query(sql).bind(document_id).bind(version).bind(origin).bind(storable(&upkeep.path));
    let query = query.bind(&upkeep.origin).bind(spec_version).bind(unique_key.as_ref().map(|key| &key.hash));
    let query = query.bind(unique_key.as_ref().map_or(0, |key| key.legal_forms));
    if query.execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(false);
    }
    let query = sqlx::query("UPDATE findings SET spec_version = $2 WHERE document = $1");
    query.bind(document_id).bind(spec_version).execute(&mut *connection).await?;
    if let Some(record) = &upkeep.completed {
        export_again(connection, document_id, record, sequence).await?;
    }
    Ok(true)
}

/// Replaces a record by one that says the same in another form.
pub(super) async fn export_again(
    connection: &mut AnyConnection,
    id: &str,
    record: &Value,
    sequence: i64,
) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE details SET record = $2 WHERE document = $1").bind(id).bind(to_json(record));
    query.execute(&mut *connection).await?;
    let query = sqlx::query("UPDATE documents SET sequence = $2 WHERE id = $1").bind(id).bind(sequence);
    query.execute(connection).await.map(drop)
}
