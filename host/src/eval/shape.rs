//! The fields of a spec as grading needs them, and whether an expected record fits them.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use serde_json::{Map, Value};

use super::tidy;
use crate::{
    record::child,
    wire::{Kind, SpecInfo},
};

/// Fields are pointers with `*` for each list index.
pub(super) struct Shape {
    kinds: HashMap<String, Kind>,
    /// Lists and objects.
    parents: HashSet<String>,
}

impl Shape {
    pub fn new(spec: &SpecInfo) -> Self {
        let pointers = spec.fields.iter().map(|field| &field.pointer);
        let parents = pointers.flat_map(|pointer| pointer.match_indices('/').map(|(at, _)| pointer[..at].to_owned()));
        let kinds = spec.fields.iter().map(|field| (field.pointer.clone(), field.kind));
        Self { kinds: kinds.collect(), parents: parents.collect() }
    }

    /// None below the place where a schema recurs or allows anything.
    pub fn kind(&self, field: &str) -> Option<Kind> {
        self.kinds.get(field).copied()
    }

    fn has(&self, field: &str) -> bool {
        self.kinds.contains_key(field) || self.parents.contains(field)
    }

    /// The field of an object's member, which is `*` in an object that takes any key.
    pub fn member(&self, field: &str, key: &str) -> String {
        let (named, any) = (child(field, key), child(field, "*"));
        if !self.has(&named) && self.has(&any) { any } else { named }
    }

    /// Refuses what no record could equal, which would otherwise be blamed on the model.
    pub fn admit(&self, expected: &Map<String, Value>) -> Result<(), String> {
        self.admit_members("", expected)
    }

    fn admit_members(&self, field: &str, members: &Map<String, Value>) -> Result<(), String> {
        members.iter().try_for_each(|(key, value)| {
            let member = self.member(field, key);
            let is_structure = value.is_array() || value.is_object();
            // A place where the schema recurs holds no field of its own.
            if self.has(&member) || !self.parents.contains(field) || (is_structure && !field.is_empty()) {
                return self.admit_value(&member, value);
            }
            let plain = |name: &str| name.to_lowercase().replace(['_', '-', ' '], "");
            let alike = self.kinds.keys().chain(&self.parents).find(|known| plain(known) == plain(&member));
            let hint = alike.map(|known| format!("; did you mean {known}?")).unwrap_or_default();
            Err(format!("the spec has no field {member}{hint}"))
        })
    }

    fn admit_value(&self, field: &str, value: &Value) -> Result<(), String> {
        let (kind, is_parent) = (self.kind(field), self.parents.contains(field));
        let is_list = is_parent && self.has(&child(field, "*"));
        let wanted = match (value, kind) {
            (Value::Null, _) => return Ok(()),
            (Value::String(text), _) if text.trim().is_empty() => return Ok(()),
            (Value::Array(rows), _) if is_list || !self.has(field) => {
                return rows.iter().try_for_each(|row| self.admit_value(&child(field, "*"), row));
            }
            (Value::Object(members), _) if is_parent || kind.is_none() => return self.admit_members(field, members),
            (_, None) if is_list => "a list",
            (_, None) if is_parent => "an object",
            (_, Some(Kind::Date)) if !value.as_str().is_some_and(is_iso_date) => "a date as YYYY-MM-DD",
            (_, Some(Kind::Number | Kind::Days | Kind::Months | Kind::DiffLine)) if tidy::decimal(value).is_none() => {
                "a plain number, with no thousands marks and a point for decimals"
            }
            _ => return Ok(()),
        };
        Err(format!("{field} is expected to be {value}: write {wanted}"))
    }
}

fn is_iso_date(text: &str) -> bool {
    text.trim().get(..10).is_some_and(|day| day.parse::<NaiveDate>().is_ok_and(|date| date.to_string() == day))
}
