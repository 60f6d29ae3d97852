//! The examples that a store holds for [`Validator::learn`](crate::Validator::learn).

use std::collections::HashMap;

use serde_json::Value;
use validator_core::limits::EXAMPLE_BYTES;

use crate::{
    Validator,
    store::{Entry, Error, Status, Store},
    wire::Example,
};

/// More would teach little, and take longer.
const MOST: u32 = 2_000;

/// Each with its document's path: the latest records that people accepted, and then as many as there is room for of
/// those that had a second reading. `name` is the type of document.
pub async fn examples(store: &Store, name: &str, spec: &Validator) -> Result<Vec<(String, Example)>, Error> {
    let (mut examples, mut room, mut lacks_fields) = (Vec::new(), EXAMPLE_BYTES / 2, HashMap::new());
    for id in store.examples(name, MOST).await? {
        // It may have been purged meanwhile.
        let (Some(entry), Some(source)) = (store.get(&id).await?, store.source(&id).await?) else { continue };
        let Some(example) = example(&entry, source.text) else { continue };
        let Some(left) = room.checked_sub(example.text.len() + example.record.len()) else { break };
        room = left;
        // A record says nothing of a field that was added after it.
        if !lacks_fields.contains_key(&entry.spec_version) {
            let then = store.validator(&entry.spec_version).await?;
            let has_all = then.is_some_and(|then| spec.info().fields.iter().all(|it| then.info().fields.contains(it)));
            lacks_fields.insert(entry.spec_version.clone(), !has_all);
        }
        examples.push((entry.outcome.id, Example { partial: lacks_fields[&entry.spec_version], ..example }));
    }
    // Of two with the same text, the last counts.
    examples.reverse();
    Ok(examples)
}

fn example(Entry { outcome, decided, locale, .. }: &Entry, text: String) -> Option<Example> {
    let blind = outcome.history.iter().filter(|attempt| attempt.question.is_some() && attempt.record != Value::Null);
    let readings = Vec::from_iter(blind.map(|attempt| attempt.record.to_string()));
    let is_a_persons = *decided && outcome.status == Status::Accepted;
    let is_usable = !outcome.record.is_null() && !text.trim().is_empty() && (is_a_persons || !readings.is_empty());
    is_usable.then(|| Example {
        text,
        record: outcome.record.to_string(),
        partial: false,
        locale: locale.clone(),
        readings: (!is_a_persons).then_some(readings),
    })
}
