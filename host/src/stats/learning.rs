//! When `reread learn` would pay.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Doubted,
    tally::{grouped, judged},
};
use crate::{
    spec,
    store::{Error, Store, counts::Documents},
};

/// With fewer examples, little is learned.
const EXAMPLES: u64 = 20;
/// With doubts in a smaller share of the documents, little is saved.
const DOUBTED: f64 = 0.1;

/// A type of document that has many doubts, and enough examples to learn from.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct WorthLearning {
    pub document_type: String,
    /// Documents that a person accepted, or that had a second reading.
    pub examples: u64,
    pub summary: String,
    /// For a shell. It names a store that is a file, unless that is the default.
    pub command: String,
}

/// `doubts` has the most doubted field first.
pub(super) async fn find(
    store: &Store,
    documents: &[&Documents],
    doubts: &[Doubted],
) -> Result<Vec<WorthLearning>, Error> {
    let mut found = Vec::new();
    for (name, groups) in grouped(documents, |group| &group.traits.spec_name) {
        let most = doubts.iter().find(|field| field.document_type == *name && field.doubt_rate >= Some(DOUBTED));
        let Some(Doubted { field, doubted, .. }) = most else { continue };
        let (examples, Some((version, json))) = (store.count_examples(name).await?, store.latest_spec(name).await?)
        else {
            continue;
        };
        // A spec that was learned is worth learning again from twice as many.
        let known = spec::learned(&json).map(|learned| learned.examples);
        if examples < EXAMPLES.max(2 * known.unwrap_or(0)) {
            continue;
        }
        let all: u64 = groups.iter().map(|group| judged(group)).sum();
        let since = known.map(|known| format!(", and the spec was learned from {known}")).unwrap_or_default();
        let summary = format!(
            "Learning would pay for {name}: {field} was doubted in {doubted} of {all} documents. There are {examples} examples{since}."
        );
        let spec = if spec::built_in_json(name) == Some(&json) { name } else { &version };
        found.push(WorthLearning {
            document_type: name.clone(),
            examples,
            summary,
            command: command(store, spec, name),
        });
    }
    Ok(found)
}

fn command(store: &Store, spec: &str, name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let out = Vec::from_iter(words.chain(["learned.yaml"])).join("-").to_lowercase();
    let db = store.file_name().filter(|file| *file != "reread.db").into_iter().flat_map(|file| ["--db", file]);
    shlex::try_join(["reread", "learn", "--spec", spec].into_iter().chain(db).chain(["--out", &out]))
        .unwrap_or_default()
}
