//! The documents that can be learned from: a person has accepted them, or they may have had a second reading.

use sqlx::AssertSqlSafe;

use super::{Error, Store};

/// A call that is neither the first nor a correction is a blind reading, or seldom a request that was sent again.
const IS_EXAMPLE: &str = "((status = 'accepted' AND decided = 1)
    OR (status IN ('accepted', 'review') AND attempts > corrections + 1))";

impl Store {
    /// Their ids: people's first, and then the latest.
    pub(crate) async fn examples(&self, spec_name: &str, limit: u32) -> Result<Vec<String>, Error> {
        let sql = format!(
            "SELECT id FROM documents WHERE spec_name = $1 AND {IS_EXAMPLE} ORDER BY decided DESC, sequence DESC LIMIT $2"
        );
        let query = || sqlx::query_scalar(AssertSqlSafe(sql.clone())).bind(spec_name).bind(i64::from(limit));
        self.patiently(|| query().fetch_all(self.pool())).await
    }

    pub(crate) async fn count_examples(&self, spec_name: &str) -> Result<u64, Error> {
        let sql = format!("SELECT count(*) FROM documents WHERE spec_name = $1 AND {IS_EXAMPLE}");
        let query = || sqlx::query_scalar(AssertSqlSafe(sql.clone())).bind(spec_name).fetch_one(self.pool());
        self.patiently(query).await.map(i64::cast_unsigned)
    }

    /// The version and the JSON of the spec that judged the latest document of a type.
    pub(crate) async fn latest_spec(&self, spec_name: &str) -> Result<Option<(String, String)>, Error> {
        let sql = "SELECT version, json FROM specs WHERE version =
            (SELECT spec_version FROM documents WHERE spec_name = $1 ORDER BY sequence DESC LIMIT 1)";
        self.patiently(|| sqlx::query_as(sql).bind(spec_name).fetch_optional(self.pool())).await
    }

    /// The type of document, and the JSON of a spec with this version.
    pub async fn named_spec(&self, version: &str) -> Result<Option<(String, String)>, Error> {
        let query = || sqlx::query_as("SELECT name, json FROM specs WHERE version = $1").bind(version);
        self.patiently(|| query().fetch_optional(self.pool())).await
    }
}
