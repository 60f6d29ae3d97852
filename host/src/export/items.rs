//! One row for each item of a list.

use serde::Serialize;
use serde_json::Value;

use super::Unfit;
use crate::{Validator, store::Exported};

#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    pub document: Exported,
    /// From 1. The row of a document without items has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<usize>,
}

/// The keys that lead to it.
pub struct List(Vec<String>);

impl List {
    pub fn named<'a>(name: &str, specs: impl ExactSizeIterator<Item = &'a Validator>) -> Result<Self, Unfit> {
        if specs.len() == 0 {
            return Err(Unfit("no stored document is of such a spec; `reread stats` names those there are".to_owned()));
        }
        let pointers = specs.flat_map(|spec| &spec.info().fields).map(|field| field.pointer.as_str());
        let lists = pointers.flat_map(|pointer| pointer.match_indices("/*").map(|(at, _)| keys(&pointer[..at])));
        let mut lists = Vec::from_iter(
            lists.map(|keys| if keys.is_empty() { ("record".to_owned(), keys) } else { (keys.join("."), keys) }),
        );
        lists.sort();
        lists.dedup();
        let names = Vec::from_iter(lists.iter().map(|(name, _)| name.as_str())).join(", ");
        let found = lists.into_iter().find(|(known, _)| known == name).map(|(_, keys)| Self(keys));
        let others =
            if names.is_empty() { "they have no lists".to_owned() } else { format!("their lists are {names}") };
        found.ok_or_else(|| Unfit(format!("the stored documents have no list named {name}; {others}")))
    }

    /// The item stands in the list's place. A document without items keeps one row, so that none goes missing.
    pub fn rows(&self, mut document: Exported) -> impl Iterator<Item = Row> {
        let (record, ids) = (document.record.take(), std::mem::take(&mut document.finding_ids));
        let is_of_findings = self.0 == ["findings"];
        spread(record, &self.0).into_iter().scan(0, move |count, (record, has_item)| {
            let finding_ids = if is_of_findings { Vec::from_iter(ids.get(*count).cloned()) } else { ids.clone() };
            *count += usize::from(has_item);
            Some(Row {
                document: Exported { record, finding_ids, ..document.clone() },
                item: has_item.then_some(*count),
            })
        })
    }
}

/// The keys in a pointer, without its lists' stars.
pub fn keys(pointer: &str) -> Vec<String> {
    pointer
        .split('/')
        .skip(1)
        .filter(|step| *step != "*")
        .map(|key| key.replace("~1", "/").replace("~0", "~"))
        .collect()
}

/// A copy of the value for each item at the end of the keys, with whether it has one. Lists on the way are spread too.
fn spread(mut value: Value, keys: &[String]) -> Vec<(Value, bool)> {
    match (&mut value, keys) {
        (Value::Array(items), _) if items.is_empty() => vec![(Value::Null, false)],
        (Value::Array(items), []) => items.drain(..).map(|item| (item, true)).collect(),
        (Value::Array(items), _) => items.drain(..).flat_map(|item| spread(item, keys)).collect(),
        (Value::Object(fields), [key, rest @ ..]) if fields.contains_key(key) => {
            let inner = spread(fields[key].take(), rest);
            let in_place = |(inner, has_item)| {
                let mut copy = value.clone();
                copy[key] = inner;
                (copy, has_item)
            };
            inner.into_iter().map(in_place).collect()
        }
        _ => vec![(value, false)],
    }
}
