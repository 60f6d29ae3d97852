//! Code reviews as a SARIF 2.1.0 log, which GitHub code scanning and editors show beside the code.

use std::collections::{BTreeMap, BTreeSet};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use validator_core::wire::Severity;

use crate::{
    feedback::remark::{self, Remark},
    store::{self, Outcome, Status, Store},
};

const SCHEMA: &str = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// Gathers outcomes. The log does not depend on the order in which they come.
#[derive(Debug, Default)]
pub struct Log {
    /// By the diff's path and the place in its record: the finding's id, and its result.
    results: BTreeMap<(String, usize), (String, Value)>,
    /// Why the results are not the whole review.
    gaps: BTreeSet<String>,
}

impl Log {
    /// Takes the findings that passed validation, or that a person approved.
    pub fn add(&mut self, outcome: &Outcome) {
        if matches!(outcome.status, Status::Review | Status::Failed) {
            let why = outcome.message.as_deref().unwrap_or_default();
            self.add_gap(format!("The review of {} was not accepted: {why}", outcome.id));
        }
        let errors = || outcome.findings.iter().filter(|finding| finding.severity == Severity::Error);
        let names = outcome.finding_ids.iter().zip(&outcome.finding_files);
        for (index, (remark, (id, file))) in remark::all(&outcome.record).zip(names).enumerate() {
            let own = format!("/findings/{index}/");
            let is_sound = match outcome.status {
                Status::Accepted => true,
                Status::Review => !errors().any(|error| format!("{}/", error.field).starts_with(&own)),
                Status::Failed | Status::Rejected => false,
            };
            if is_sound {
                self.results.insert((outcome.id.clone(), index), (id.clone(), result(id, file, &remark)));
            }
        }
    }

    /// Marks the run as unsuccessful, so that missing results are not taken for a clean review.
    pub fn add_gap(&mut self, why: String) {
        self.gaps.insert(why);
    }

    /// With a store, the findings that people have dismissed are marked as suppressed.
    pub async fn finish(self, store: Option<&Store>) -> Result<Value, store::Error> {
        let ids = Vec::from_iter(self.results.values().map(|(id, _)| id.as_str()));
        let dismissed = match store {
            Some(store) => store.dismissed(&ids).await?,
            None => Default::default(),
        };
        let mut results = Vec::new();
        for (id, mut result) in self.results.into_values() {
            if let Some(reason) = dismissed.get(&id) {
                let justification = reason.as_deref().unwrap_or("Dismissed.");
                result["suppressions"] =
                    json!([{"kind": "external", "status": "accepted", "justification": justification}]);
            }
            results.push(result);
        }
        let patterns = BTreeSet::from_iter(results.iter().filter_map(|result| result["ruleId"].as_str()));
        let rule = |id: &&str| json!({"id": id, "shortDescription": message(&id.replace('_', " "))});
        let notification = |gap: &String| json!({"level": "error", "message": message(gap)});
        Ok(json!({"$schema": SCHEMA, "version": "2.1.0", "runs": [{
            "tool": {"driver": {
                "name": "reread",
                "semanticVersion": env!("CARGO_PKG_VERSION"),
                "rules": Vec::from_iter(patterns.iter().map(rule)),
            }},
            "invocations": [{
                "executionSuccessful": self.gaps.is_empty(),
                "toolExecutionNotifications": Vec::from_iter(self.gaps.iter().map(notification)),
            }],
            "results": results,
        }]}))
    }
}

fn result(id: &str, file: &str, remark: &Remark) -> Value {
    let mut text = [remark.message, remark.pattern][usize::from(remark.message.trim().is_empty())].to_owned();
    if let Some(fix) = remark.whole["suggested_fix"].as_str() {
        text = format!("{text}\n\nSuggested fix: {fix}");
    }
    let mut properties = json!({"id": id});
    for key in ["category", "severity", "detected_pattern_detail"] {
        if !remark.whole[key].is_null() {
            properties[key] = remark.whole[key].clone();
        }
    }
    let uri = utf8_percent_encode(file, ESCAPED).to_string();
    json!({
        "ruleId": remark.pattern,
        "level": if remark.whole["severity"] == "nit" { "note" } else { "warning" },
        "message": message(&text),
        "locations": [{"physicalLocation": {
            "artifactLocation": {"uri": uri, "uriBaseId": "%SRCROOT%"},
            "region": {"startLine": remark.line.max(1)},
        }}],
        "partialFingerprints": {"reread/v1": id},
        "properties": properties,
    })
}

/// In SARIF's messages, braces are placeholders and `[text](target)` is a link. The model's words stay text.
fn message(text: &str) -> Value {
    json!({"text": text.replace('{', "{{").replace('}', "}}").replace("](", "] (")})
}
