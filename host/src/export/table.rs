//! Records as a table, with a column for each field.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use serde_json::Value;

use super::Rows;
use crate::store::Exported;

const ABOUT: [&str; 10] =
    ["cursor", "id", "path", "spec", "status", "verified_against", "updated_at", "decisions", "reason", "item"];

/// It reads the rows twice, first for their fields, so that they need not fit in memory.
pub struct Table<'a> {
    rows: Rows<'a>,
    until: i64,
    /// The first columns, which tell of the document.
    pub about: &'static [&'static str],
    /// The others, by dotted name.
    pub fields: Vec<String>,
}

impl<'a> Table<'a> {
    pub async fn of(rows: Rows<'a>) -> Result<Self> {
        let (mut fields, mut filled, mut until) = (Vec::new(), HashMap::new(), 0);
        rows.each(i64::MAX, |row| {
            until = row.document.cursor.max(until);
            for (name, value) in cells(&row.document.record) {
                *filled.entry(name).or_insert_with_key(|name| {
                    fields.push(name.clone());
                    false
                }) |= !value.is_null();
            }
            Ok(())
        })
        .await?;
        // An object that is null in some records needs no column beside those of its fields.
        let objects: HashSet<_> =
            filled.keys().flat_map(|name| name.match_indices('.').map(|(at, _)| &name[..at])).collect();
        fields.retain(|name| filled[name] || !objects.contains(name.as_str()));
        let about = &ABOUT[..ABOUT.len() - usize::from(rows.list.is_none())];
        Ok(Self { rows, until, about, fields })
    }

    pub fn headings(&self) -> impl Iterator<Item = String> {
        let heading = |field: &String| {
            if self.about.contains(&field.as_str()) { format!("record.{field}") } else { field.clone() }
        };
        self.about.iter().map(|name| (*name).to_owned()).chain(self.fields.iter().map(heading))
    }

    /// Gives each row's document, without its record, and its cells.
    pub async fn each(&self, mut take: impl FnMut(&Exported, &[&Value]) -> Result<()>) -> Result<()> {
        let as_cells = |mut row: super::Row| {
            let record = row.document.record.take();
            let (about, values) = (serde_json::to_value(&row)?, HashMap::<_, _>::from_iter(cells(&record)));
            let values = self.fields.iter().map(|field| values.get(field).copied().unwrap_or(&Value::Null));
            take(&row.document, &Vec::from_iter(self.about.iter().map(|column| &about[column]).chain(values)))
        };
        self.rows.each(self.until, as_cells).await
    }
}

/// The record's values by dotted name. A list stays one cell.
fn cells(record: &Value) -> Vec<(String, &Value)> {
    let Value::Object(fields) = record else {
        return if record.is_null() { Vec::new() } else { vec![("record".to_owned(), record)] };
    };
    let mut found = Vec::new();
    for (name, value) in fields {
        match value {
            Value::Object(_) => {
                found.extend(cells(value).into_iter().map(|(inner, value)| (format!("{name}.{inner}"), value)))
            }
            _ => found.push((name.clone(), value)),
        }
    }
    found
}
