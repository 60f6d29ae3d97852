//! The specs that were asked for last. A server gets the same one with request after request, and compiling it and
//! its labels takes many times as long as a check.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use crate::wire::SpecInfo;

/// Each thread's instance keeps these specs compiled, so both bounds are small.
const MAX_SPECS: usize = 32;
const MAX_BYTES: usize = 512 << 10;

/// A spec's JSON text, and its description.
pub type Described = (Arc<str>, Arc<SpecInfo>);

/// The most recently used comes first.
pub struct Recent(Mutex<VecDeque<Described>>);

impl Recent {
    pub const fn new() -> Self {
        Self(Mutex::new(VecDeque::new()))
    }

    pub fn get(&self, json: &str) -> Option<Described> {
        let mut specs = self.specs();
        let at = specs.iter().position(|(known, _)| **known == *json)?;
        let found = specs.remove(at)?;
        specs.push_front(found.clone());
        Some(found)
    }

    pub fn add(&self, spec: Described) {
        let mut specs = self.specs();
        specs.push_front(spec);
        while specs.len() > MAX_SPECS || specs.iter().map(|(json, _)| json.len()).sum::<usize>() > MAX_BYTES {
            specs.pop_back();
        }
    }

    fn specs(&self) -> MutexGuard<'_, VecDeque<Described>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Validator;

    #[test]
    fn the_least_recently_used_makes_room() {
        let (recent, info) = (Recent::new(), Arc::new(Validator::new("receipt").unwrap().info().clone()));
        let add = |json: &str| recent.add((json.into(), info.clone()));
        for number in 0..MAX_SPECS {
            add(&number.to_string());
        }
        assert!(recent.get("0").is_some());
        add("one more");
        assert!(recent.get("0").is_some() && recent.get("1").is_none());
        add(&" ".repeat(MAX_BYTES));
        assert!(recent.get("0").is_none());
    }
}
