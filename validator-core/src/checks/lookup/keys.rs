//! The document's entries whose keys name a field, by the spec's own labels.

use crate::{
    checks::context::Check,
    order::sorted_by,
    read::{code, entry::Entry, meaning::Strength},
    rule::Value,
    spec::{Field, FieldId, Fit},
    text::Run,
};

/// A value belongs to one of the last few keys that come before it.
const NEAR_KEYS: usize = 24;

#[derive(Clone, Copy)]
pub struct Key {
    pub entry: Entry,
    pub field: FieldId,
    pub fit: Fit,
    pub strength: Strength,
}

pub struct Keys {
    /// In the order of their values.
    all: Vec<Key>,
    by_field: Vec<Vec<usize>>,
}

impl Keys {
    fn read(check: &Check) -> Self {
        let (labels, mut all) = (&check.spec.labels, Vec::new());
        for &entry in check.document.entries() {
            for (field, fit) in labels.matches(check.text, entry.key) {
                let strength = match fit {
                    Fit::SameWords => Strength::Specific,
                    Fit::SameStems => Strength::General,
                    Fit::HoldsLabel | Fit::SharesWord => Strength::Possible,
                };
                all.push(Key { entry, field, fit, strength });
            }
        }
        // In prose a stated label has no colon or column: "she graduated in 2014".
        for entry in labels.in_sentences(check.text) {
            for (field, fit) in labels.matches(check.text, entry.key) {
                if check.spec.fields[field].has_stated_labels && fit == Fit::SameWords {
                    all.push(Key { entry, field, fit, strength: Strength::General });
                }
            }
        }
        let all = sorted_by(&all, |key| key.entry.value.from);
        let mut by_field = vec![Vec::new(); check.spec.fields.len()];
        all.iter().enumerate().for_each(|(at, key)| by_field[key.field].push(at));
        let mut keys = Self { all, by_field };
        for field in &check.spec.fields {
            keys.longer_name(check, field).into_iter().for_each(|at| keys.all[at].strength = Strength::General);
        }
        keys
    }

    /// "Cumulative GPA" names `gpa` if no other key does, and no other field claims it.
    fn longer_name(&self, check: &Check, field: &Field) -> Option<usize> {
        let is_usable = |at: &usize| {
            let Key { entry, fit, .. } = self.all[*at];
            let is_figure = |(run, value): (Run, Value)| {
                !matches!(value, Value::Text(_))
                    || check.text.token(entry.key.to).mark == b':'
                    || (run.to - run.from < 6 && check.text.has_digits(run))
            };
            // "Container/Seal" has two values, and only one of them is the seal.
            let is_double = || fit == Fit::HoldsLabel && entry.key.tokens().any(|at| code::parts_keys(check.text, at));
            // "Price per night" is no count of nights.
            let is_a_rate = || fit == Fit::HoldsLabel && entry.key.tokens().any(|at| check.text.word(at) == b"per");
            fit >= Fit::HoldsLabel
                && !entry.is_doubtful
                && !is_double()
                && !is_a_rate()
                && check.values_in(field, entry.value).is_some_and(is_figure)
        };
        let mut usable = self.by_field[field.id].iter().copied().filter(is_usable);
        let only = usable.next().filter(|at| self.all[*at].fit == Fit::HoldsLabel && usable.next().is_none())?;
        let entry = self.all[only].entry;
        (!self.over(entry.value).any(|other| other.entry.key == entry.key && other.field != field.id)).then_some(only)
    }

    pub fn over(&self, run: Run) -> impl Iterator<Item = &Key> {
        let end = self.all.partition_point(|key| key.entry.value.from < run.to);
        self.all[..end].iter().rev().take(NEAR_KEYS).filter(move |key| key.entry.value.overlaps(run))
    }
}

impl Check<'_> {
    pub fn keys(&self) -> &Keys {
        self.keys.get_or_init(|| Keys::read(self))
    }

    pub fn entries_of(&self, field: &Field) -> impl Iterator<Item = (Entry, Strength)> {
        let keys = self.spec.labels.covers(field.id).then(|| self.keys());
        let own = keys.into_iter().flat_map(|keys| keys.by_field[field.id].iter().map(|at| &keys.all[*at]));
        own.map(|key| (key.entry, key.strength))
    }
}
