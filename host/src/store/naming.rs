//! Looks documents up by what people call them.

use sqlx::AssertSqlSafe;

use super::{Error, Store, storable};

/// A document that a name may mean.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Named {
    /// For one without an outcome, its `content`.
    pub id: String,
    /// A hash. Files with the same content share it.
    pub content: String,
    /// The absolute path of a file, or the name of an upload.
    pub origin: String,
    /// None until it has an outcome.
    pub status: Option<String>,
}

impl Store {
    /// With `is_whole` false, `id` may be the start of one.
    pub(crate) async fn with_id(&self, id: &str, is_whole: bool) -> Result<Vec<Named>, Error> {
        let finished = if is_whole { "id = $1" } else { "substr(id, 1, length($1)) = $1" };
        self.named(id, finished, Some(("document = $1 OR content = $1", "content = $1"))).await
    }

    pub(crate) async fn at_origin(&self, origin: &str) -> Result<Vec<Named>, Error> {
        self.named(origin, "origin = $1", Some(("origin = $1", "origin = $1"))).await
    }

    pub(crate) async fn with_content(&self, content: &str) -> Result<Vec<Named>, Error> {
        self.named(content, "content = $1", Some(("content = $1", "content = $1"))).await
    }

    /// By the path as it was given to `extract`, in whatever folder.
    pub(crate) async fn given_as(&self, path: &str) -> Result<Vec<Named>, Error> {
        self.named(path, "path = $1", None).await
    }

    /// The conditions are for `documents`, and for `queue` and `calls`. A row of those two counts only while its
    /// content has no outcome, since it does not follow a file that moves.
    async fn named(&self, name: &str, finished: &str, unfinished: Option<(&str, &str)>) -> Result<Vec<Named>, Error> {
        let (queued, called) = unfinished.unwrap_or(("1 = 0", "1 = 0"));
        let sql = format!(
            "SELECT id, content, origin, status FROM documents WHERE {finished}
            UNION SELECT content, content, origin, NULL FROM (
                SELECT content, origin FROM queue WHERE {queued} UNION SELECT content, origin FROM calls WHERE {called}
            ) AS begun WHERE NOT EXISTS (SELECT 1 FROM documents WHERE content = begun.content)
            ORDER BY 1"
        );
        let query = || sqlx::query_as(AssertSqlSafe(sql.as_str())).bind(storable(name)).fetch_all(self.pool());
        let named = |(id, content, origin, status)| Named { id, content, origin, status };
        Ok(self.patiently(query).await?.into_iter().map(named).collect())
    }
}
