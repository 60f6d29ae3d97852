//! Building and changing a tree. Keys keep the order in which they were first given.

use super::{Json, key_of, steps};

/// A tree that borrows nothing.
pub type Owned = Json<'static>;

impl Owned {
    pub const EMPTY_OBJECT: Self = Json::Object(Vec::new());

    pub fn text(text: &str) -> Self {
        Json::String(text.to_owned().into())
    }

    /// An object of one entry.
    pub fn entry(key: &str, value: Self) -> Self {
        Self::EMPTY_OBJECT.with(key, value)
    }

    pub fn with(mut self, key: &str, value: Self) -> Self {
        self.insert(key, value);
        self
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Json::Object(entries) = self else { return None };
        entries.iter_mut().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// Does nothing to what is no object.
    pub fn insert(&mut self, key: &str, value: Self) {
        if let Some(known) = self.get_mut(key) {
            *known = value;
        } else if let Json::Object(entries) = self {
            entries.push((key.to_owned().into(), value));
        }
    }

    pub fn remove(&mut self, key: &str) -> Option<Self> {
        let Json::Object(entries) = self else { return None };
        let at = entries.iter().position(|(name, _)| name == key)?;
        Some(entries.remove(at).1)
    }
}

impl Json<'_> {
    /// The place of a pointer. An object gets the keys that it lacks.
    pub fn entry_at(&mut self, pointer: &str) -> Option<&mut Self> {
        steps(pointer).map(key_of).try_fold(self, |place, key| match place {
            Json::Array(items) => items.get_mut(key.parse::<usize>().ok()?),
            Json::Object(members) => {
                let at = members.iter().position(|(known, _)| *known == key).unwrap_or(members.len());
                members.extend((at == members.len()).then(|| (key.into(), Json::Null)));
                Some(&mut members[at].1)
            }
            _ => None,
        })
    }

    /// Does nothing where the pointer leads nowhere.
    pub fn set(&mut self, pointer: &str, value: Self) {
        if let Some(place) = self.entry_at(pointer) {
            *place = value;
        }
    }
}
