//! Measures how many wrong records the validator lets through, from people's checks of a random sample.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::Error;
use crate::{
    Rate,
    record::differences,
    store::{self, Store},
};

#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Audit {
    /// The share of accepted records that is sampled, from 0 to 1.
    pub share: f64,
    /// Sampled, and not yet looked at.
    pub waiting: i64,
    pub audited: u64,
    /// Those of the audited records that people, at their last word, changed or rejected.
    pub wrong: u64,
    /// Null until a record has been audited.
    pub escape_rate: Option<Rate>,
}

pub async fn audit(store: &Store) -> Result<Audit, store::Error> {
    let (audited, overruled) = store.audit_results().await?;
    let (mut specs, mut wrong) = (HashMap::new(), 0);
    for record in overruled {
        if !specs.contains_key(&record.spec_version) {
            specs.insert(record.spec_version.clone(), store.validator(&record.spec_version).await?);
        }
        let compared = specs[&record.spec_version].as_ref().zip(record.right);
        let is_same =
            compared.is_some_and(|(spec, right)| differences(spec.info(), &record.accepted, &right).is_empty());
        wrong += u64::from(!is_same);
    }
    Ok(Audit {
        share: store.audit_sample().await?.share(),
        waiting: store.queue_counts().await?.audit,
        escape_rate: Rate::of(wrong, audited),
        audited,
        wrong,
    })
}

/// Samples this share of the accepted records, those that are stored already and those to come.
pub async fn set_audit_share(store: &Store, share: f64) -> Result<(), Error> {
    if !(0.0..=1.0).contains(&share) {
        return Err(Error::invalid("the share to audit must be from 0 to 1, or from 0% to 100%"));
    }
    Ok(store.set_audit_share(share).await?)
}
