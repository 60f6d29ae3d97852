//! Building and changing a tree. Keys keep the order in which they were first given.

use super::Json;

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
