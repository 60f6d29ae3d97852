//! The random sample of accepted records that people check, and what they found.

use super::{Error, Store};

const MILLION: f64 = 1e6;

/// Ids are hashes, so those below a bound are a fair sample: of past and future documents, on every host alike.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Sample {
    millionths: i64,
}

impl Sample {
    pub fn share(self) -> f64 {
        self.millionths as f64 / MILLION
    }

    /// The ids in the sample sort before this.
    pub fn bound(self) -> String {
        let first_digits = u32::try_from((self.millionths << 32) / MILLION as i64);
        first_digits.map_or_else(|_| "g".to_owned(), |digits| format!("{digits:08x}"))
    }

    pub fn holds(self, document_id: &str) -> bool {
        document_id < self.bound().as_str()
    }
}

impl Store {
    pub(crate) async fn audit_sample(&self) -> Result<Sample, Error> {
        let query = || sqlx::query_scalar("SELECT millionths FROM audit_share").fetch_one(self.pool());
        Ok(Sample { millionths: self.patiently(query).await? })
    }

    /// `share` is from 0 to 1.
    pub(crate) async fn set_audit_share(&self, share: f64) -> Result<(), Error> {
        let query = || sqlx::query("UPDATE audit_share SET millionths = $1").bind((share * MILLION).round() as i64);
        self.patiently(|| query().execute(self.pool())).await.map(drop)
    }

    /// Call it before the decision is stored. A mark without its decision counts for nothing.
    pub(crate) async fn mark_audit(&self, document_id: &str, version: i64) -> Result<(), Error> {
        let sql = "INSERT INTO audits SELECT id, $2 FROM documents WHERE id = $1 ON CONFLICT DO NOTHING";
        self.patiently(|| sqlx::query(sql).bind(document_id).bind(version).execute(self.pool())).await.map(drop)
    }

    /// How many records were audited, and how many of them were changed or rejected.
    pub(crate) async fn audit_results(&self) -> Result<(u64, u64), Error> {
        let sql = "SELECT count(*), count(CASE WHEN action = 'reject' OR replaced <> record THEN 1 END)
            FROM audits JOIN decisions USING (document, version) WHERE action <> 'attach'";
        let (audited, wrong): (i64, i64) = self.patiently(|| sqlx::query_as(sql).fetch_one(self.pool())).await?;
        Ok((audited.cast_unsigned(), wrong.cast_unsigned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fingerprint::fingerprint;

    #[test]
    fn a_sample_holds_its_share_of_the_ids() {
        let ids = Vec::from_iter((0..10_000_u32).map(|number| fingerprint(&[&number.to_le_bytes()])));
        let sampled = |millionths| ids.iter().filter(|id| Sample { millionths }.holds(id)).count();
        assert_eq!((sampled(0), sampled(1_000_000)), (0, ids.len()));
        assert!((430..570).contains(&sampled(50_000)));
    }
}
