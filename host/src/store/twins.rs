//! Files with the same content under the same spec. Each may be a document of its own, but they share decisions.

use sqlx::AnyConnection;

use super::{Error, Store, storable};

/// A new file is compared with no more of them than this, however many copies there are.
const COMPARED: i64 = 8;

#[derive(Debug, Clone)]
pub(crate) struct Twin {
    pub id: String,
    pub origin: String,
    pub has_key: bool,
    /// A person has corrected, approved or rejected it, now or earlier.
    pub was_ruled_on: bool,
}

/// A document's file has a new path.
#[derive(Debug)]
pub(crate) struct Move {
    pub document_id: String,
    pub from: String,
    pub path: String,
    pub origin: String,
}

impl Store {
    /// The one at `origin` first, then any that holds a key, then those that people ruled on, then the oldest.
    pub(crate) async fn twins(&self, spec_name: &str, content: &str, origin: &str) -> Result<Vec<Twin>, Error> {
        let sql = "SELECT id, origin, CAST(CASE WHEN unique_key IS NULL THEN 0 ELSE 1 END AS BIGINT) AS keys,
                (SELECT count(*) FROM decisions
                    WHERE document = documents.id AND action IN ('correct', 'approve', 'reject')) AS rulings
            FROM documents WHERE content = $1 AND spec_name || '' = $2
            ORDER BY origin = $3 DESC, keys DESC, rulings DESC, created_at, id LIMIT $4";
        let query = || sqlx::query_as(sql).bind(content).bind(spec_name).bind(origin).bind(COMPARED);
        let ask = || self.database.on_busiest(async |connection| query().fetch_all(connection).await);
        let twin = |(id, origin, keys, rulings): (_, _, i64, i64)| Twin {
            id,
            origin,
            has_key: keys > 0,
            was_ruled_on: rulings > 0,
        };
        Ok(self.patiently(ask).await?.into_iter().map(twin).collect())
    }
}

/// False if another file has taken the document meanwhile.
pub(super) async fn follow(connection: &mut AnyConnection, moved: &Move) -> sqlx::Result<bool> {
    let query = sqlx::query("UPDATE documents SET path = $3, origin = $4 WHERE id = $1 AND origin = $2");
    let query = query.bind(&moved.document_id).bind(&moved.from).bind(storable(&moved.path)).bind(&moved.origin);
    Ok(query.execute(connection).await?.rows_affected() == 1)
}

/// The id and version of each twin that a decision on this document holds for too. There are none while a twin holds
/// a unique key: this document is then its duplicate, and a decision on it is about the second file alone. An
/// accepted record fits only a twin with the same fields and attachments.
pub(super) async fn sharing(
    connection: &mut AnyConnection,
    id: &str,
    is_rejection: bool,
) -> sqlx::Result<Vec<(String, i64)>> {
    let sql = "SELECT twin.id, twin.version, twin.unique_key, twin.question, own.question FROM documents AS own
        JOIN documents AS twin ON twin.content = own.content AND twin.spec_name || '' = own.spec_name
        WHERE own.id = $1 AND twin.id <> $1 ORDER BY twin.sequence";
    let twins: Vec<(String, i64, Option<String>, String, String)> =
        sqlx::query_as(sql).bind(id).fetch_all(connection).await?;
    let is_duplicate = twins.iter().any(|(_, _, key, ..)| key.is_some());
    let sharing = twins.into_iter().filter(|(.., theirs, ours)| !is_duplicate && (is_rejection || theirs == ours));
    Ok(sharing.map(|(id, version, ..)| (id, version)).collect())
}
