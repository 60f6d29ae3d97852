//! The documents whose accepted record a person vouches for.

use super::{Error, Store};

impl Store {
    /// The id and spec name of each whose record a person changed, or with `unchanged` also only approved.
    pub(crate) async fn vouched_for(&self, unchanged: bool) -> Result<Vec<(String, String)>, Error> {
        let sql = "SELECT id, spec_name FROM documents WHERE status = 'accepted' AND decided = 1
            AND id IN (SELECT document FROM decisions WHERE replaced <> record OR $1 = 1) ORDER BY path, id";
        self.patiently(|| sqlx::query_as(sql).bind(i64::from(unchanged)).fetch_all(self.pool())).await
    }
}
