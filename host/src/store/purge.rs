//! Erases documents, with everything that was said about them.

use std::collections::BTreeSet;

use sqlx::{AnyConnection, AssertSqlSafe, Row};

use super::{Error, Named, Store, write::reserve_sequence};

/// Which documents to erase.
#[derive(Debug, Clone)]
pub enum Purge {
    /// Those that [`crate::naming::exactly`] found.
    Documents(Vec<Named>),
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
        let contents: BTreeSet<String> = match which {
            Purge::Documents(named) => named.iter().map(|named| named.content.clone()).collect(),
            Purge::Before(time) => {
                let sql = "SELECT content FROM (
                    SELECT content, updated_at AS at FROM documents UNION ALL SELECT content, created_at FROM queue
                    UNION ALL SELECT content, created_at FROM calls
                ) AS touched GROUP BY content HAVING max(at) < $1";
                sqlx::query_scalar(sql).bind(time).fetch_all(&mut *transaction).await?.into_iter().collect()
            }
        };
        let list = sql_list(&contents);
        let transcriptions = sql_list(&attachments_only_of(&mut transaction, &list).await?);
        // An answer to a finding stays while another diff has that finding.
        let sql = format!(
            "UPDATE feedback SET document = coalesce((SELECT min(document) FROM remarks WHERE id = feedback.remark
                AND document NOT IN (SELECT id FROM documents WHERE content IN ({list}))), document)
            WHERE document IN (SELECT id FROM documents WHERE content IN ({list}))"
        );
        sqlx::query(AssertSqlSafe(sql)).persistent(false).execute(&mut *transaction).await?;
        let delete = |table: &str, list: &str, returning: &str| {
            let sql = format!("DELETE FROM {table} WHERE content IN ({list}) RETURNING {returning}");
            sqlx::query_scalar::<_, String>(AssertSqlSafe(sql)).persistent(false)
        };
        let mut documents = BTreeSet::from_iter(delete("documents", &list, "id").fetch_all(&mut *transaction).await?);
        documents.extend(delete("queue", &list, "document").fetch_all(&mut *transaction).await?);
        delete("calls", &format!("{list}, {transcriptions}"), "job").fetch_all(&mut *transaction).await?;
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

/// Contents are hashes in hex. One list makes it one scan of each table, however many there are.
fn sql_list(contents: &BTreeSet<String>) -> String {
    let hashes = contents.iter().filter(|hash| hash.bytes().all(|byte| byte.is_ascii_hexdigit()));
    format!("'{}'", Vec::from_iter(hashes.map(String::as_str)).join("','"))
}

/// The contents of the scans that were transcribed as attachments to the listed documents, and to no others.
async fn attachments_only_of(connection: &mut AnyConnection, list: &str) -> sqlx::Result<BTreeSet<String>> {
    let sql = format!(
        "SELECT scan.content FROM (
            SELECT DISTINCT content FROM calls WHERE NOT EXISTS (SELECT 1 FROM documents WHERE content = calls.content)
                AND NOT EXISTS (SELECT 1 FROM queue WHERE content = calls.content)
        ) AS scan JOIN (
            SELECT content, input FROM details JOIN documents ON id = document WHERE input IS NOT NULL
            UNION ALL SELECT content, input FROM queue
        ) AS holder ON holder.input LIKE '%' || scan.content || '%'
        GROUP BY scan.content HAVING count(*) = count(CASE WHEN holder.content IN ({list}) THEN 1 END)"
    );
    Ok(sqlx::query_scalar(AssertSqlSafe(sql)).persistent(false).fetch_all(connection).await?.into_iter().collect())
}
