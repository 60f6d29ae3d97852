//! Where each word of a long text stands, so that thousands of strings in any order need not each read all of it.

use super::{Run, Text};

/// A hash of each word above its token's index, sorted.
pub struct WordIndex(Vec<u64>);

fn key(word: &[u8]) -> u64 {
    u64::from(word.iter().fold(0u32, |hash, byte| (hash.rotate_left(5) ^ u32::from(*byte)).wrapping_mul(0x9e37_79b9)))
        << 32
}

impl WordIndex {
    pub fn new(text: &Text) -> Self {
        let words = text.all().tokens().filter(|at| !text.word(*at).is_empty());
        let mut entries: Vec<u64> = words.map(|at| key(text.word(at)) | at as u64).collect();
        entries.sort_unstable();
        Self(entries)
    }

    /// The stretches, in order from a token on, that hold a string's rarest word and have room for the rest of it.
    pub fn around(&self, value: &Text, from: usize) -> impl Iterator<Item = Run> {
        let places = |at: usize| {
            let key = key(value.word(at));
            let first = self.0.partition_point(|entry| *entry < key | from as u64);
            &self.0[first..self.0.partition_point(|entry| *entry <= key | u64::from(u32::MAX))]
        };
        let words = value.all().tokens().filter(|at| !value.word(*at).is_empty());
        // The source may have more marks between its words.
        let reach = 2 * value.len();
        words.map(places).min_by_key(|places| places.len()).unwrap_or_default().iter().map(move |entry| {
            let at = *entry as u32 as usize;
            Run::new(at.saturating_sub(reach), at + reach)
        })
    }
}
