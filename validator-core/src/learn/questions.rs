//! An enum or a boolean is settled by the answer under its label. This finds the label.

use std::collections::BTreeMap;

use super::{Material, Opened, words::LEAST_DOCUMENTS};
use crate::{
    checks::{self, Content},
    json::{Json, Owned},
    rule::Value,
    wire::{Failure, Kind},
};

/// A field may have a label for each of so many layouts.
const MOST_LABELS: usize = 6;

/// The documents in which the answer under a key is the record's, with that answer, and those in which it is not.
#[derive(Default)]
struct Tally {
    agreeing: Vec<(usize, String)>,
    differing: usize,
}

/// Adds to the settings of each subject that is a choice.
pub fn add_labels(material: &Material, settings: &mut [Owned]) -> Result<(), Failure> {
    let mut tallies = Vec::from_iter(settings.iter().map(|_| BTreeMap::<String, Tally>::new()));
    for (at, Opened { sample, document }) in material.tried.iter().enumerate() {
        let check = sample.check(&material.original, document)?;
        let vouched = sample.vouched(&check);
        for id in check.ids().filter(|id| vouched[*id] && check.nodes[*id].field.kind == Kind::Choice) {
            let (node, Some(subject)) = (&check.nodes[id], material.subjects.of(&check, id)) else { continue };
            let own = match node.content {
                Content::Bool(value) => Value::Bool(value),
                Content::Text(option) => Value::Text(option.into()),
                _ => continue,
            };
            for answer in checks::answers_under_any_key(&check, node.field) {
                let words =
                    answer.label.tokens().filter(|at| check.text.token(*at).is_letters()).map(|at| check.text.word(at));
                let key = words.collect::<Vec<_>>().join(&b' ');
                if material.words.allow(&key) {
                    let tally = tallies[subject].entry(String::from_utf8_lossy(&key).into()).or_default();
                    tally.differing += usize::from(answer.value != own);
                    tally.agreeing.extend((answer.value == own).then(|| (at, own.to_string())));
                }
            }
        }
    }
    for (settings, tallies) in settings.iter_mut().zip(tallies) {
        let labels = best(tallies);
        if !labels.is_empty() {
            settings.insert("labels", Json::Array(labels));
        }
    }
    Ok(())
}

/// The key that explains most documents, then the one that explains most of the rest, and so on.
fn best(mut tallies: BTreeMap<String, Tally>) -> Vec<Owned> {
    let mut labels = Vec::new();
    while labels.len() < MOST_LABELS {
        tallies.retain(|_, tally| tally.is_convincing());
        let worth = |tally: &Tally| tally.agreeing.len() - tally.differing;
        let Some(most) = tallies.values().map(worth).max() else { break };
        let mut leaders = tallies.extract_if(.., |_, tally| worth(tally) == most).collect::<Vec<_>>();
        let (key, tally) = leaders.remove(0);
        let is_covered = |document: &usize| tally.agreeing.iter().any(|(other, _)| other == document);
        // Two questions that got the same answers in every example cannot be told apart.
        let is_alone =
            leaders.iter().all(|(_, other)| !other.agreeing.iter().all(|(document, _)| is_covered(document)));
        labels.extend(is_alone.then(|| Json::text(&key)));
        tallies.extend(leaders);
        tallies.values_mut().for_each(|other| other.agreeing.retain(|(document, _)| !is_covered(document)));
    }
    labels
}

impl Tally {
    /// A question that always gets the same answer agrees with any field that does.
    fn is_convincing(&self) -> bool {
        let others = |answer: &String| self.agreeing.iter().filter(|(_, other)| other != answer).count();
        self.agreeing.len() > LEAST_DOCUMENTS
            && 8 * self.differing <= self.agreeing.len()
            && self.agreeing.iter().all(|(_, answer)| others(answer) > 1)
    }
}
