//! Turns what people corrected in review into cases, so that a mistake which was made once is looked for ever after.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Result, bail};
use serde_json::{Map, Value};

use super::{Case, Expect};
use crate::store::{self, Store, VerifiedAgainst};

/// The cases of one type of document, read one at a time.
pub struct Corrections<'a> {
    store: &'a Store,
    ids: std::vec::IntoIter<(String, String)>,
}

impl<'a> Corrections<'a> {
    /// A set has one spec, so `spec` must name one if there are several. With `approved`, records that people
    /// approved unchanged are taken too.
    pub async fn find(store: &'a Store, spec: Option<&str>, approved: bool) -> Result<Self> {
        let mut ids = store.vouched_for(approved).await?;
        let names = BTreeSet::from_iter(ids.iter().map(|(_, name)| name.clone()));
        if spec.map_or(names.len() > 1, |spec| !names.is_empty() && !names.contains(spec)) {
            bail!(
                "choose the type of document with --spec; there are corrections for {}",
                Vec::from_iter(names).join(", ")
            );
        }
        ids.retain(|(_, name)| spec.is_none_or(|spec| spec == name));
        Ok(Self { store, ids: ids.into_iter() })
    }

    pub async fn next(&mut self) -> Result<Option<Case>, store::Error> {
        for (id, _) in self.ids.by_ref() {
            if let Some(case) = case_of(self.store, &id).await? {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }
}

/// None for a document that has been purged meanwhile, or has no text.
async fn case_of(store: &Store, id: &str) -> Result<Option<Case>, store::Error> {
    let (Some(entry), Some(source)) = (store.get(id).await?, store.source(id).await?) else { return Ok(None) };
    let mut outcome = entry.outcome;
    let decision = outcome.decisions.into_iter().rfind(|decision| decision.action.is_ruling());
    let (Some(decision), Value::Object(record)) = (decision, outcome.record.take()) else { return Ok(None) };
    if source.text.trim().is_empty() {
        return Ok(None);
    }
    // In a record an omitted key means null. In a case it would mean "not graded".
    let validator = store.validator(&entry.spec_version).await?;
    let spec = validator.as_ref().and_then(|validator| serde_json::from_str::<Value>(validator.spec_json()).ok());
    let keys = spec.iter().filter_map(|spec| spec["properties"].as_object()).flat_map(Map::keys);
    let mut expected = Map::from_iter(keys.map(|key| (key.clone(), Value::Null)));
    expected.extend(record);
    // A person who corrects a value does not vouch for the model's account of its own work.
    let self_checks = validator.as_ref().map_or(&[][..], |validator| &validator.info().self_checks.all);
    expected.retain(|key, _| !self_checks.contains(&format!("/{key}")));

    let name = Path::new(&outcome.id).file_name().unwrap_or_default().to_string_lossy();
    let scan = (outcome.verified_against != VerifiedAgainst::Text).then(|| "The text is that of a scan.".to_owned());
    let is_faultless = outcome.findings.iter().all(|finding| finding.severity != crate::wire::Severity::Error);
    Ok(Some(Case {
        id: format!("{name}-{}", &id[..id.len().min(8)]),
        note: decision.reason.into_iter().chain(scan).reduce(|reason, scan| format!("{reason} {scan}")),
        text: Some(source.text),
        locale: entry.locale,
        // The day of the decision: the record was right then.
        today: Some(decision.at.date_naive().to_string()),
        status: if is_faultless { Expect::Accepted } else { Expect::Either },
        labelled_by: Some(decision.by),
        expected,
        ..Case::default()
    }))
}
