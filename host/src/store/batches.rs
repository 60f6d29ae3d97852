//! Which calls wait in which Message Batch, so that a restart collects them and does not submit them again.

use std::collections::HashMap;

use super::{CallKey, Error, Store, from_json, now, to_json};

#[derive(Debug, Clone)]
pub(crate) struct OpenBatch {
    pub id: String,
    /// None while it is unknown whether the API took it.
    pub remote_id: Option<String>,
    pub size: usize,
    pub created_at: i64,
}

#[derive(Debug, Clone)]
pub(crate) struct BatchedCall {
    pub custom_id: String,
    pub document_id: String,
    pub key: CallKey,
}

impl Store {
    /// Notes a batch that is about to be submitted.
    pub(crate) async fn open_batch(&self, template: &str, calls: &[BatchedCall]) -> Result<OpenBatch, Error> {
        let id = format!("{:032x}", fastrand::u128(..));
        let batch = OpenBatch { id, remote_id: None, size: calls.len(), created_at: now() };
        self.patiently(|| async {
            let mut transaction = self.pool().begin().await?;
            let query = sqlx::query("INSERT INTO batches VALUES ($1, $2, NULL, $3, $4) ON CONFLICT DO NOTHING");
            let query = query.bind(&batch.id).bind(template).bind(batch.size as i64).bind(batch.created_at);
            query.execute(&mut *transaction).await?;
            for call in calls {
                let sql = "INSERT INTO batched_calls SELECT $1, $2, document, $4 FROM queue WHERE document = $3
                    ON CONFLICT DO NOTHING";
                let query = sqlx::query(sql).bind(&call.custom_id).bind(&batch.id).bind(&call.document_id);
                query.bind(to_json(&call.key)).execute(&mut *transaction).await?;
            }
            transaction.commit().await
        })
        .await?;
        Ok(batch)
    }

    pub(crate) async fn name_batch(&self, id: &str, remote_id: &str) -> Result<(), Error> {
        let query = || sqlx::query("UPDATE batches SET remote_id = $2 WHERE id = $1").bind(id).bind(remote_id);
        self.patiently(|| query().execute(self.pool())).await.map(drop)
    }

    pub(crate) async fn close_batch(&self, id: &str) -> Result<(), Error> {
        let query = || sqlx::query("DELETE FROM batches WHERE id = $1").bind(id);
        self.patiently(|| query().execute(self.pool())).await.map(drop)
    }

    pub(crate) async fn open_batches(&self, template: &str) -> Result<Vec<OpenBatch>, Error> {
        let sql = "SELECT id, remote_id, size, created_at FROM batches WHERE template = $1 ORDER BY created_at";
        let query = || sqlx::query_as::<_, (_, _, i64, _)>(sql).bind(template);
        let rows = self.patiently(|| query().fetch_all(self.pool())).await?.into_iter();
        Ok(rows
            .map(|(id, remote_id, size, created_at)| OpenBatch { id, remote_id, size: size as usize, created_at })
            .collect())
    }

    /// The calls of a batch, by `custom_id`.
    pub(crate) async fn batched_calls(&self, id: &str) -> Result<HashMap<String, CallKey>, Error> {
        self.patiently(|| async {
            let query = sqlx::query_as("SELECT custom_id, call FROM batched_calls WHERE batch = $1").bind(id);
            let rows: Vec<(String, String)> = query.fetch_all(self.pool()).await?;
            rows.into_iter().map(|(custom_id, call)| Ok((custom_id, from_json(&call)?))).collect()
        })
        .await
    }
}
