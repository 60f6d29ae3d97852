//! Which accepted document holds a unique key.

use sqlx::AnyConnection;

use super::Likeness;
use crate::record::UniqueKey;

/// The path of another document that holds this key, or holds one and has the same text. One that holds the key
/// already keeps it, whatever duplicates people have approved since.
pub(super) async fn holder(
    connection: &mut AnyConnection,
    key: &UniqueKey,
    id: &str,
    Likeness { spec_name, content, wording }: &Likeness,
) -> sqlx::Result<Option<String>> {
    let sql = "SELECT id, path, unique_key, legal_forms FROM documents WHERE unique_key = $1
        UNION ALL SELECT id, path, $1, 0 FROM documents
            WHERE (content = $2 OR wording = $5) AND spec_name || '' = $3 AND id <> $4 AND unique_key || '' <> ''";
    let query = sqlx::query_as(sql).bind(&key.hash).bind(content).bind(spec_name).bind(id).bind(wording);
    let rows: Vec<(String, String, String, i64)> = query.fetch_all(connection).await?;
    let clashing = rows.into_iter().filter_map(|(holder, path, hash, legal_forms)| {
        key.clashes_with(&UniqueKey { hash, legal_forms }).then_some((holder, path))
    });
    let mut clashing = Vec::from_iter(clashing);
    Ok(if clashing.iter().any(|(holder, _)| holder == id) { None } else { clashing.pop().map(|(_, path)| path) })
}
