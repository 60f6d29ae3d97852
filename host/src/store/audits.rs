//! The random sample of accepted records that people check, and what they found.

use serde_json::Value;

use super::{Error, Store, from_json};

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

/// An audited record, and what people last made of it.
#[derive(Debug)]
pub(crate) struct Overruled {
    pub accepted: Value,
    /// None if they rejected it.
    pub right: Option<Value>,
    pub spec_version: String,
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

    /// How many records were audited, and the audits whose record was rejected or is no longer the same text.
    ///
    /// People's last word on a record counts, not their first. It ends where the model gives another record.
    pub(crate) async fn audit_results(&self) -> Result<(u64, Vec<Overruled>), Error> {
        let sql = "WITH rulings AS (
                SELECT document, version AS first, (
                    SELECT max(version) FROM decisions AS later
                    WHERE later.document = audits.document AND later.version >= audits.version
                        AND later.version - audits.version + 1 = (
                            SELECT count(*) FROM decisions WHERE document = later.document
                                AND version BETWEEN audits.version AND later.version
                                AND action IN ('correct', 'approve', 'reject'))
                ) AS last FROM audits
            )
            SELECT CASE WHEN last.action = 'reject' OR first.replaced <> last.record THEN first.replaced END,
                CASE WHEN last.action <> 'reject' AND first.replaced <> last.record THEN last.record END,
                last.spec_version
            FROM rulings JOIN decisions AS first ON first.document = rulings.document AND first.version = rulings.first
                JOIN decisions AS last ON last.document = rulings.document AND last.version = rulings.last";
        self.patiently(|| async {
            let rows: Vec<(Option<String>, Option<String>, String)> =
                sqlx::query_as(sql).fetch_all(self.pool()).await?;
            let (audited, mut overruled) = (rows.len() as u64, Vec::new());
            for (accepted, right, spec_version) in rows {
                if let Some(accepted) = accepted {
                    let right = right.as_deref().map(from_json).transpose()?;
                    overruled.push(Overruled { accepted: from_json(&accepted)?, right, spec_version });
                }
            }
            Ok((audited, overruled))
        })
        .await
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
