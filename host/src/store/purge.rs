//! Erases documents, with everything that was said about them.

use std::collections::BTreeSet;

use sqlx::{AssertSqlSafe, Row};

use super::{Error, Store, write::reserve_sequence};

/// Which documents to erase.
#[derive(Debug, Clone)]
pub enum Purge {
    /// By id, by path as it was given, or by absolute path.
    Document(String),
    /// All whose outcome was last changed before this time, in milliseconds since 1970.
    Before(i64),
}

impl Store {
    /// Deletes the documents under every spec, with their copies, replies and decisions, and counts them.
    /// Call [`Self::compact`] afterwards: deleted rows stay in the database's files until then.
    pub async fn purge(&self, which: &Purge) -> Result<u64, Error> {
        self.patiently(|| self.try_to_purge(which)).await
    }

    async fn try_to_purge(&self, which: &Purge) -> sqlx::Result<u64> {
        let mut transaction = self.pool().begin().await?;
        reserve_sequence(&mut transaction, 0).await?;
        let query = match which {
            Purge::Document(name) => sqlx::query_scalar(
                "SELECT content FROM documents WHERE id = $1 OR path = $1 OR origin = $1
                UNION SELECT content FROM queue WHERE document = $1 OR origin = $1
                UNION SELECT content FROM calls WHERE origin = $1",
            )
            .bind(name),
            Purge::Before(time) => sqlx::query_scalar(
                "SELECT content FROM (
                    SELECT content, updated_at AS at FROM documents UNION ALL SELECT content, created_at FROM queue
                    UNION ALL SELECT content, created_at FROM calls
                ) AS touched GROUP BY content HAVING max(at) < $1",
            )
            .bind(time),
        };
        let contents: Vec<String> = query.fetch_all(&mut *transaction).await?;
        // Contents are hashes in hex. One list makes it one scan of each table, however many there are.
        let hashes = contents.iter().filter(|hash| hash.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let list = Vec::from_iter(hashes.map(String::as_str)).join("','");
        let delete = |table: &str, returning: &str| {
            let sql = format!("DELETE FROM {table} WHERE content IN ('{list}') RETURNING {returning}");
            sqlx::query_scalar::<_, String>(AssertSqlSafe(sql)).persistent(false)
        };
        let mut documents = BTreeSet::from_iter(delete("documents", "id").fetch_all(&mut *transaction).await?);
        documents.extend(delete("queue", "document").fetch_all(&mut *transaction).await?);
        delete("calls", "job").fetch_all(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(documents.len().max(contents.len()) as u64)
    }

    /// Rewrites the database's files without what was deleted.
    pub async fn compact(&self) -> Result<(), Error> {
        if self.is_postgres() {
            let sql = "SELECT string_agg(quote_ident(tablename), ', ') FROM pg_tables WHERE schemaname = 'reread'";
            let tables: String = self.patiently(|| sqlx::query_scalar(sql).fetch_one(self.pool())).await?;
            let vacuum = || sqlx::raw_sql(AssertSqlSafe(format!("VACUUM (FULL, ANALYZE) {tables}")));
            return self.patiently(|| vacuum().execute(self.pool())).await.map(drop);
        }
        self.patiently(|| sqlx::raw_sql("VACUUM").execute(self.pool())).await?;
        let checkpoint = self.patiently(|| sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(self.pool()));
        match checkpoint.await?.try_get::<i64, _>(0) {
            Ok(0) => Ok(()),
            _ => Err(self.database.location.error(
                "is being read by another program, so its files still hold the deleted text: purge again".to_owned(),
            )),
        }
    }
}
