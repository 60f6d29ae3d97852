//! Values that live in the module while a caller holds their number.

use validator_core::wire::{Failure, FailureKind};

/// Numbers are never reused, so a stale one is an error and not somebody else's value.
pub struct Handles<T> {
    /// Sorted by number.
    held: Vec<(u32, Box<T>)>,
    issued: u32,
    kind: FailureKind,
}

impl<T> Handles<T> {
    pub const fn new(kind: FailureKind) -> Self {
        Self { held: Vec::new(), issued: 0, kind }
    }

    pub fn insert(&mut self, value: T) -> u32 {
        self.issued += 1;
        self.held.push((self.issued, Box::new(value)));
        self.issued
    }

    pub fn get(&self, handle: u32) -> Result<&T, Failure> {
        let at = self.position(handle).ok_or_else(|| Failure::new(self.kind, "it has been closed"))?;
        Ok(&self.held[at].1)
    }

    pub fn remove(&mut self, handle: u32) {
        if let Some(at) = self.position(handle) {
            self.held.remove(at);
        }
    }

    fn position(&self, handle: u32) -> Option<usize> {
        self.held.binary_search_by_key(&handle, |(number, _)| *number).ok()
    }
}
