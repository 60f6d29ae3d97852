//! Grades a record against the expected one, value by value.

use std::collections::HashSet;

use serde_json::{Map, Value};
use validator_core::compare;

use super::{shape::Shape, tidy::tidy};
use crate::record::child;
use crate::wire::Kind;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Right,
    Wrong,
    /// Free text in other words, which code cannot judge.
    Open,
}

/// One graded value or row.
#[derive(Debug)]
pub(super) struct Grade<'a> {
    pub place: Place,
    pub expected: &'a Value,
    pub found: &'a Value,
    pub mark: Mark,
    pub remark: Option<String>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Place {
    /// With `*` for each list index.
    pub field: String,
    /// A pointer into the expected record. A row that it lacks is `-`.
    pub expected: String,
    /// A pointer into the model's record.
    pub found: String,
}

impl Place {
    fn row(&self, expected: Option<usize>, found: Option<usize>) -> Self {
        let step = |list: &str, index: Option<usize>| child(list, &index.map_or("-".into(), |index| index.to_string()));
        Self {
            field: child(&self.field, "*"),
            expected: step(&self.expected, expected),
            found: step(&self.found, found),
        }
    }
}

pub(super) fn grade<'a>(shape: &Shape, expected: &'a Map<String, Value>, record: &'a Value) -> Vec<Grade<'a>> {
    let mut walk = Walk { shape, grades: Vec::new() };
    walk.members(&Place::default(), expected, record);
    if !record.is_object() {
        // No record is not a record of nulls.
        walk.grades.iter_mut().for_each(|grade| grade.mark = Mark::Wrong);
    }
    walk.grades
}

struct Walk<'s, 'a> {
    shape: &'s Shape,
    grades: Vec<Grade<'a>>,
}

impl<'a> Walk<'_, 'a> {
    fn note(&mut self, place: Place, [expected, found]: [&'a Value; 2], mark: Mark, remark: Option<&str>) {
        self.grades.push(Grade { place, expected, found, mark, remark: remark.map(str::to_owned) });
    }

    fn members(&mut self, place: &Place, expected: &'a Map<String, Value>, found: &'a Value) {
        for (key, value) in expected {
            let field = self.shape.member(&place.field, key);
            let place = Place { field, expected: child(&place.expected, key), found: child(&place.found, key) };
            self.value(place, value, &found[key]);
        }
    }

    fn value(&mut self, place: Place, expected: &'a Value, found: &'a Value) {
        let rows_of = |value: &'a Value| value.as_array().map_or(&[][..], Vec::as_slice);
        match (expected, found) {
            (Value::Object(members), _) => self.members(&place, members, found),
            (Value::Array(_), Value::Array(_) | Value::Null) | (Value::Null, Value::Array(_)) => {
                self.rows(&place, rows_of(expected), rows_of(found));
            }
            (Value::Null, Value::Object(members)) if members.values().all(Value::is_null) => {
                self.note(place, [expected, found], Mark::Right, None);
            }
            _ => {
                let mark = mark(self.shape.kind(&place.field), expected, found);
                self.note(place, [expected, found], mark, None);
            }
        }
    }

    /// Whether each row is there is graded too, beside the values of those that are.
    fn rows(&mut self, list: &Place, expected: &'a [Value], found: &'a [Value]) {
        const NONE: &Value = &Value::Null;
        if expected.is_empty() && found.is_empty() {
            return self.note(list.row(None, None), [NONE, NONE], Mark::Right, None);
        }
        let field = child(&list.field, "*");
        let wanted = Vec::from_iter(expected.iter().map(|row| self.leaves(&field, row)));
        let graded = HashSet::<&String>::from_iter(wanted.iter().flatten().map(|(field, _)| field));
        let telling = |leaves: &[(String, Option<String>)]| {
            let leaves = leaves.iter().filter(|(field, _)| graded.contains(field));
            Vec::from_iter(leaves.filter_map(|(field, value)| Some(compare::mark(field, value.as_ref()?))))
        };
        let partners = compare::pair(
            &Vec::from_iter(wanted.iter().map(|leaves| telling(leaves))),
            &Vec::from_iter(found.iter().map(|row| telling(&self.leaves(&field, row)))),
        );
        for (index, (row, partner)) in expected.iter().zip(&partners).enumerate() {
            let place = list.row(Some(index), *partner);
            let Some(other) = partner.map(|partner| &found[partner]) else {
                self.note(place, [row, NONE], Mark::Wrong, Some("this row is missing"));
                continue;
            };
            if row.is_object() {
                self.note(place.clone(), [row, other], Mark::Right, None);
            }
            self.value(place, row, other);
        }
        let taken = HashSet::<usize>::from_iter(partners.into_iter().flatten());
        for (index, row) in found.iter().enumerate().filter(|(index, _)| !taken.contains(index)) {
            self.note(list.row(None, Some(index)), [NONE, row], Mark::Wrong, Some("this row is one too many"));
        }
    }

    /// Every single value below `field`, tidied.
    fn leaves(&self, field: &str, value: &Value) -> Vec<(String, Option<String>)> {
        match value {
            Value::Object(members) => {
                members.iter().flat_map(|(key, value)| self.leaves(&self.shape.member(field, key), value)).collect()
            }
            Value::Array(rows) => rows.iter().flat_map(|row| self.leaves(&child(field, "*"), row)).collect(),
            _ => vec![(field.to_owned(), tidy(self.shape.kind(field), value))],
        }
    }
}

fn mark(kind: Option<Kind>, expected: &Value, found: &Value) -> Mark {
    let [expected, found] = [expected, found].map(|value| tidy(kind, value));
    match kind.unwrap_or(Kind::Choice) {
        kind if compare::is_same(kind, expected.as_deref(), found.as_deref()) => Mark::Right,
        Kind::FreeText if expected.is_some() && found.is_some() => Mark::Open,
        _ => Mark::Wrong,
    }
}
