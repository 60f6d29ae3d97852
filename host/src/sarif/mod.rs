//! Code reviews as a SARIF 2.1.0 log, which GitHub code scanning and editors show beside the code.
//!
//! GitHub discards a run that says it was unsuccessful, and closes every alert that the next run of the same category
//! lacks. So an incomplete review is a successful run in a category of its own, with an alert for each gap.

mod alert;
mod github;
mod rules;
mod text;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use serde_json::{Value, json};
use validator_core::wire::Severity;

use crate::{
    Validator, input,
    record::remark,
    store::{self, Outcome, Status, Store},
};
use alert::{Alert, Place};
use rules::Rules;

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/// Gathers outcomes. The log does not depend on the order in which they come.
#[derive(Debug, Default)]
pub struct Log {
    name: String,
    rules: Rules,
    /// By the diff's path and the place in its record.
    findings: BTreeMap<(String, usize), Alert>,
    /// The diffs that have no accepted review, by their paths.
    unreviewed: BTreeMap<String, Unreviewed>,
    /// Other reasons why the findings are not the whole review.
    gaps: BTreeSet<String>,
}

#[derive(Debug)]
struct Unreviewed {
    document_id: String,
    why: String,
    /// A line that the diff changes, if a finding has shown one.
    place: Option<Place>,
}

impl Log {
    /// The rules are described from the validator's spec. `name` tells this log from others of the same repository,
    /// and should be the same in every run. Columns are right if the validator's spans count UTF-16 units.
    pub fn new(validator: &Validator, name: &str) -> Self {
        Self { name: name.to_owned(), rules: Rules::of(validator), ..Self::default() }
    }

    /// Takes the findings that passed validation, or that a person approved.
    pub fn add(&mut self, outcome: &Outcome) {
        let errors = || outcome.findings.iter().filter(|finding| finding.severity == Severity::Error);
        let names = outcome.finding_ids.iter().zip(&outcome.finding_files);
        let mut first_place = None;
        for (index, (remark, (id, file))) in remark::all(&outcome.record).zip(names).enumerate() {
            let own = format!("/findings/{index}/");
            let is_sound = match outcome.status {
                Status::Accepted => true,
                Status::Review => !errors().any(|error| format!("{}/", error.field).starts_with(&own)),
                Status::Failed | Status::Rejected => false,
            };
            if is_sound {
                let span = outcome.grounding.get(&format!("{own}line")).and_then(|line| line.spans.first());
                let file = if file.is_empty() { &outcome.id } else { file };
                let place =
                    Place::new(file, remark.line.into(), span.map_or(0, |span| (span.end - span.start) as usize));
                first_place.get_or_insert_with(|| place.clone());
                self.findings.insert((outcome.id.clone(), index), Alert::of_finding(id, &remark, place));
            }
        }
        if outcome.status != Status::Accepted {
            let cause = outcome
                .message
                .as_deref()
                .filter(|_| outcome.status != Status::Rejected)
                .unwrap_or("a person rejected it");
            let why = format!("The review of {} was not accepted: {cause}", outcome.id);
            let unreviewed = Unreviewed { document_id: outcome.document_id.clone(), why, place: first_place };
            self.unreviewed.insert(outcome.id.clone(), unreviewed);
        }
    }

    /// Marks the review as incomplete, so that missing results are not taken for a clean one.
    pub fn add_gap(&mut self, why: String) {
        self.gaps.insert(why);
    }

    /// What the file should hold until [`Self::finish`] replaces it.
    pub fn unfinished(&self) -> Value {
        self.write(&[gap_of_run("The run ended before it had written its findings.", None)])
    }

    /// With a store, the findings that people have dismissed are left out.
    pub async fn finish(self, store: Option<&Store>) -> Result<Value, store::Error> {
        let mut alerts = Vec::new();
        for (path, Unreviewed { document_id, why, place }) in &self.unreviewed {
            let place = first_change(path, document_id, store).await?.or_else(|| place.clone());
            alerts.push(Alert::of_gap(path, why, place.unwrap_or_else(|| Place::new(path, 1, 0))));
        }
        let beside = alerts.first().or(self.findings.values().next()).map(|alert| alert.place.clone());
        alerts.extend(self.gaps.iter().map(|why| gap_of_run(why, beside.clone())));

        let ids = Vec::from_iter(self.findings.values().map(|alert| alert.id.as_str()));
        let dismissed = match store {
            Some(store) => store.dismissed(&ids).await?,
            None => Default::default(),
        };
        alerts.extend(self.findings.values().filter(|alert| !dismissed.contains(&alert.id)).cloned());
        Ok(self.within_limits(alerts))
    }

    /// GitHub refuses a whole file that is too large, so the least severe alerts make way for one that says so.
    fn within_limits(&self, mut alerts: Vec<Alert>) -> Value {
        if alerts.len() <= github::MOST_RESULTS
            && let log = self.write(&alerts)
            && github::is_small_enough(&log)
        {
            return log;
        }
        alerts.sort_by_key(|alert| alert.level);
        let mut kept = alerts.len().min(github::MOST_RESULTS) - 1;
        loop {
            let why = format!("{} findings are left out, because GitHub takes no larger file.", alerts.len() - kept);
            let gap = Alert::of_gap("size", &why, alerts[0].place.clone());
            let log = self.write(&[&[gap], &alerts[..kept]].concat());
            if kept == 0 || github::is_small_enough(&log) {
                return log;
            }
            kept = kept * 3 / 4;
        }
    }

    fn write(&self, alerts: &[Alert]) -> Value {
        let incomplete = |alerts| {
            let mut run = self.run(alerts);
            run["automationDetails"] = json!({"id": format!("reread-incomplete/{}/", self.name)});
            run
        };
        let runs = if alerts.iter().any(Alert::is_gap) {
            vec![incomplete(alerts)]
        } else {
            // The empty run closes the alerts of an earlier, incomplete review.
            vec![self.run(alerts), incomplete(&[])]
        };
        json!({"$schema": SCHEMA, "version": "2.1.0", "runs": runs})
    }

    fn run(&self, alerts: &[Alert]) -> Value {
        let rules = BTreeSet::from_iter(alerts.iter().map(|alert| alert.rule.as_str()));
        let notification = |gap: &Alert| json!({"level": "warning", "message": text::message(&gap.text)});
        json!({
            "tool": {"driver": {
                "name": "reread",
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "rules": Vec::from_iter(rules.into_iter().map(|id| self.rules.describe(id))),
            }},
            "invocations": [{
                "executionSuccessful": true,
                "toolExecutionNotifications": Vec::from_iter(alerts.iter().filter(|alert| alert.is_gap()).map(notification)),
            }],
            "originalUriBaseIds": {alert::ROOT: {"description": text::message("The root of the repository.")}},
            "columnKind": "utf16CodeUnits",
            "results": Vec::from_iter(alerts.iter().map(Alert::result)),
        })
    }
}

/// A gap that is no one diff's.
fn gap_of_run(why: &str, place: Option<Place>) -> Alert {
    Alert::of_gap(why, why, place.unwrap_or_else(|| Place::new(".", 1, 0)))
}

/// A pull request shows only the alerts that stand on a line that it changes.
async fn first_change(path: &str, document_id: &str, store: Option<&Store>) -> Result<Option<Place>, store::Error> {
    let stored = match store {
        Some(store) => store.source(document_id).await?.map(|source| source.text),
        None => None,
    };
    let diff = stored.or_else(|| Path::new(path).is_file().then(|| input::read_text(path).ok())?);
    Ok(diff.and_then(Place::first_change))
}
