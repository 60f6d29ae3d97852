//! What each cue is worth. `accuracy fit` writes `data/weights.txt`.

use std::sync::LazyLock;

use super::{CUES, Cues};
use crate::table;

/// The points of each cue, in the order of `CUES`.
#[derive(Clone, Copy)]
pub struct Weights(pub [i16; CUES.len()]);

static BUILT_IN: LazyLock<Weights> = LazyLock::new(|| Weights::read(table::file!("weights.txt")));

impl Weights {
    pub fn built_in() -> Self {
        *BUILT_IN
    }

    /// A cue that the table lacks has not been fitted yet, and is worth its first guess.
    pub fn read(table: &str) -> Self {
        let mut weights = Self(CUES.map(|(_, guess)| guess));
        for (name, mut entries) in table::rows(table) {
            if let Some(at) = CUES.iter().position(|(known, _)| *known == name) {
                weights.0[at] = entries.next().and_then(|points| points.parse().ok()).unwrap_or(weights.0[at]);
            }
        }
        weights
    }

    pub fn points(&self, cues: Cues) -> i32 {
        cues.iter().map(|cue| i32::from(self.0[cue])).sum()
    }
}
