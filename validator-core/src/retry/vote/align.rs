//! Finds what another reading says in the place of one of our values, whatever the order of its rows.

use crate::{
    Spec,
    compare::{Mark, is_same, mark, pair, pair_alike, tidy},
    json::{Json, below, key_of, steps},
    spec::{Extras, Field},
    wire::{Finding, Kind},
};

pub struct Alignment<'r, 'j> {
    spec: &'r Spec,
    records: [&'r Json<'j>; 2],
    findings: &'r [Finding],
    is_partial: bool,
    /// By the pointer to each of our lists that was looked into: the partners of its rows.
    lists: Vec<(String, Vec<Option<usize>>)>,
}

/// One place in two records.
pub struct Counterpart<'r, 'j> {
    pub field: &'r Field,
    pub ours: &'r Json<'j>,
    pub theirs: &'r Json<'j>,
    pub agrees: bool,
}

impl<'r, 'j> Alignment<'r, 'j> {
    /// `findings` are on our record, which comes first.
    pub fn new(spec: &'r Spec, records: [&'r Json<'j>; 2], findings: &'r [Finding], is_partial: bool) -> Self {
        Self { spec, records, findings, is_partial, lists: Vec::new() }
    }

    /// None where their record says nothing: it lacks the row, or leaves out a key that ours has.
    pub fn at(&mut self, pointer: &str) -> Option<Counterpart<'r, 'j>> {
        let ([mut ours, mut theirs], mut field, mut read) = (self.records, &self.spec.fields[0], 0);
        for step in steps(pointer) {
            let key = key_of(step);
            (ours, theirs) = match (ours, theirs) {
                (Json::Array(rows), Json::Array(others)) => {
                    let row = step.parse::<usize>().ok().filter(|row| *row < rows.len())?;
                    (&rows[row], &others[self.partners(&pointer[..read], field, rows, others)[row]?])
                }
                (Json::Object(_), Json::Null) => (ours.get(&key).unwrap_or(&Json::Null), theirs),
                (Json::Object(_), Json::Object(_)) => match (ours.get(&key), theirs.get(&key)) {
                    (ours, Some(theirs)) => (ours.unwrap_or(&Json::Null), theirs),
                    (None, None) if !self.is_partial => (&Json::Null, &Json::Null),
                    _ => return None,
                },
                _ => return None,
            };
            (field, read) = (inner(self.spec, field, &key), read + 1 + step.len());
        }
        Some(Counterpart { field, ours, theirs, agrees: agree(self.spec, field, ours, theirs) })
    }

    fn partners(&mut self, list: &str, field: &Field, rows: &[Json], others: &[Json]) -> &[Option<usize>] {
        let at = self.lists.iter().position(|(known, _)| known == list).unwrap_or(self.lists.len());
        if at == self.lists.len() {
            self.lists.push((list.into(), self.pair_rows(list, field, rows, others)));
        }
        &self.lists[at].1
    }

    fn pair_rows(&self, list: &str, field: &Field, rows: &[Json], others: &[Json]) -> Vec<Option<usize>> {
        let (mut ours, theirs) = (marks_of_rows(self.spec, field, rows), marks_of_rows(self.spec, field, others));
        if rows.len() == others.len() {
            return pair(&ours, &theirs);
        }
        // A reading may give only the doubted rows. They then get the first pick, since other rows may be their equals.
        let mut doubted = doubted_rows(self.findings, list, rows.len());
        if doubted.len() < others.len() {
            doubted.clear();
        }
        doubted.iter().enumerate().for_each(|(front, row)| ours.swap(front, *row));
        let mut partners = pair_alike(&ours, &theirs);
        doubted.iter().enumerate().rev().for_each(|(front, row)| partners.swap(front, *row));
        partners
    }
}

/// In order, the rows of the list at this pointer that have a doubt.
pub fn doubted_rows(findings: &[Finding], list: &str, rows: usize) -> Vec<usize> {
    let mut is_doubted = vec![false; rows];
    for doubt in findings.iter().filter(|finding| finding.is_doubt()) {
        let row = below(&doubt.field, list).and_then(|rest| steps(rest).next()?.parse::<usize>().ok());
        row.and_then(|row| is_doubted.get_mut(row)).into_iter().for_each(|flag| *flag = true);
    }
    (0..rows).filter(|row| is_doubted[*row]).collect()
}

/// The field of an object's member or of a list's item.
pub fn inner<'s>(spec: &'s Spec, field: &'s Field, key: &str) -> &'s Field {
    let variants = field.variants.iter().map(|variant| &spec.fields[*variant]);
    let id = [field].into_iter().chain(variants).find_map(|shape| {
        let named = shape.property(key).map(|property| property.field);
        let numbered = key.parse().ok().and_then(|index: usize| shape.tuple.get(index).copied().or(shape.items));
        named.or(numbered).or(if let Extras::Like(any) = shape.extras { Some(any) } else { None })
    });
    id.map_or(&spec.anything, |id| &spec.fields[id])
}

/// Two lists agree if they have the same rows, whatever single values differ: a list's doubt is whether it is whole.
pub fn agree(spec: &Spec, field: &Field, ours: &Json, theirs: &Json) -> bool {
    match (ours, theirs) {
        (Json::Array(rows), Json::Array(others)) => {
            let partners = || pair_alike(&marks_of_rows(spec, field, rows), &marks_of_rows(spec, field, others));
            rows.len() == others.len() && !partners().contains(&None)
        }
        (Json::Array(rows), Json::Null) | (Json::Null, Json::Array(rows)) => rows.is_empty(),
        (Json::Object(_), Json::Object(_) | Json::Null) | (Json::Null, Json::Object(_)) => {
            ours.entries().iter().chain(theirs.entries()).all(|(key, _)| {
                let [ours, theirs] = [ours.get(key), theirs.get(key)].map(|value| value.unwrap_or(&Json::Null));
                agree(spec, inner(spec, field, key), ours, theirs)
            })
        }
        _ => is_same(field.kind, tidied(field, ours).as_deref(), tidied(field, theirs).as_deref()),
    }
}

fn tidied(field: &Field, value: &Json) -> Option<String> {
    match value {
        Json::Null => None,
        Json::String(text) => tidy(field.kind, text),
        Json::Number(_) => tidy(Kind::Number, &value.to_string()),
        _ => Some(value.to_string()),
    }
}

fn marks_of_rows(spec: &Spec, list: &Field, rows: &[Json]) -> Vec<Vec<Mark>> {
    let item = inner(spec, list, "0");
    let marks_of = |row| {
        let mut marks = Vec::new();
        add_marks(spec, item, row, &mut marks);
        marks
    };
    rows.iter().map(marks_of).collect()
}

fn add_marks(spec: &Spec, field: &Field, value: &Json, marks: &mut Vec<Mark>) {
    match value {
        Json::Object(members) => {
            members.iter().for_each(|(key, member)| add_marks(spec, inner(spec, field, key), member, marks));
        }
        Json::Array(rows) => rows.iter().for_each(|row| add_marks(spec, inner(spec, field, "0"), row, marks)),
        _ => marks.extend(tidied(field, value).map(|value| mark(&field.path, &value))),
    }
}
