//! A dictionary of phrases that finds the longest one starting at a token.
//!
//! Phrases are compared squeezed, so "Sub-total", "SUB TOTAL" and "S u b t o t a l" are one entry.

use super::{Gap, Text, Token, fold, tokenize::eight};
use crate::table;

/// No phrase has more tokens than this, even with its letters spaced out.
const LONGEST: usize = 24;

pub struct Lexicon<T> {
    keys: Keys,
    values: Vec<T>,
}

/// All that does not depend on the type of the values, so that the module holds one copy of its code.
struct Keys {
    letters: Vec<u8>,
    /// Each phrase's place in `letters`.
    entries: Vec<(u32, u32)>,
    /// An open-addressed table of entry numbers, counted from 1.
    slots: Vec<u32>,
    /// A bit for each beginning of a phrase, so that most words are dismissed with one look.
    beginnings: Vec<u64>,
}

/// A hash of `bytes[at..at + length]` from its length and its first and last eight bytes.
#[inline(always)]
fn hash(bytes: &[u8], at: usize, length: usize) -> usize {
    let head = eight(bytes, at) & u64::MAX >> (64 - 8 * length.min(8));
    let tail = if length > 8 { eight(bytes, at + length - 8).rotate_left(29) } else { 0 };
    // A product's highest bits depend on all of the factor's, and tables are indexed by the lowest.
    let mixed = (head ^ tail ^ length as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed >> 36 ^ mixed >> 52) as usize
}

impl<T: Default> Lexicon<T> {
    /// Room for `phrases` phrases, and no more.
    pub fn with_capacity(phrases: usize) -> Self {
        let slots = (2 * phrases + 2).next_power_of_two();
        let keys = Keys { letters: Vec::new(), entries: Vec::new(), slots: vec![0; slots], beginnings: vec![0; slots] };
        Self { keys, values: Vec::new() }
    }

    /// Room for every entry of some files in `data/`.
    pub fn for_tables(tables: &[&str]) -> Self {
        Self::with_capacity(tables.iter().map(|table| table::most_entries(table)).sum())
    }

    /// The value of a phrase, added if it is new. None for a phrase with no letter or digit.
    pub fn entry(&mut self, phrase: &str) -> Option<&mut T> {
        self.entry_of(&|letters| fold::squeeze_into(phrase, letters))
    }

    /// As `entry`, for a key that the caller writes.
    pub fn entry_of(&mut self, write: &dyn Fn(&mut Vec<u8>)) -> Option<&mut T> {
        let number = self.keys.add(write)?;
        if number == self.values.len() {
            self.values.push(T::default());
        }
        self.values.get_mut(number)
    }

    /// The value of a phrase that is already squeezed.
    pub fn get(&self, phrase: &[u8]) -> Option<&T> {
        self.values.get(self.keys.number(phrase)?)
    }

    /// The longest phrase that starts at `from` and ends by `limit`: the token after it, and its value.
    #[inline(always)]
    pub fn longest(&self, text: &Text, from: usize, limit: usize) -> Option<(usize, &T)> {
        match self.keys.longest(text, from, limit) {
            Some((to, number)) => Some((to, &self.values[number])),
            None => None,
        }
    }

    /// The first token from `from` at which a phrase may start, or else `limit`.
    pub fn next_start(&self, text: &Text, from: usize, limit: usize) -> usize {
        self.keys.next_start(text, from, limit)
    }
}

impl Keys {
    fn add(&mut self, write: &dyn Fn(&mut Vec<u8>)) -> Option<usize> {
        let at = self.letters.len();
        write(&mut self.letters);
        let length = self.letters.len() - at;
        if length == 0 {
            return None;
        }
        let slot = self.slot(&self.letters[at..], hash(&self.letters, at, length));
        if self.slots[slot] == 0 {
            self.letters.extend_from_slice(&[0; 8]);
            for beginning in 1..length + 1 {
                let (word, bit) = self.bit(hash(&self.letters, at, beginning));
                self.beginnings[word] |= bit;
            }
            self.letters.truncate(at + length);
            self.entries.push((at as u32, (at + length) as u32));
            self.slots[slot] = self.entries.len() as u32;
        } else {
            self.letters.truncate(at);
        }
        Some(self.slots[slot] as usize - 1)
    }

    fn number(&self, phrase: &[u8]) -> Option<usize> {
        if phrase.is_empty() {
            return None;
        }
        let hash = hash(phrase, 0, phrase.len());
        self.begins(hash).then(|| (self.slots[self.slot(phrase, hash)] as usize).checked_sub(1))?
    }

    fn next_start(&self, text: &Text, from: usize, limit: usize) -> usize {
        let tokens = text.tokens.get(from..=limit.min(text.len())).unwrap_or_default();
        let may_start = |pair: &[Token]| {
            let (start, end) = (pair[0].at as usize, pair[1].at as usize);
            end > start && self.begins(hash(&text.squeezed, start, end - start))
        };
        tokens.windows(2).position(may_start).map_or(limit, |passed| from + passed)
    }

    fn longest(&self, text: &Text, from: usize, limit: usize) -> Option<(usize, usize)> {
        let start = text.token(from).at as usize;
        let (mut longest, mut read, mut index) = (None, 0, from);
        while index < limit && index < from + LONGEST {
            let token = text.token(index);
            index += 1;
            let length = text.token(index).at as usize - start;
            // Letters that are spaced out may stand a cell apart; words may not.
            if length == 0 || token.mark == b'(' || (token.gap == Gap::Cell && read > 3 && length > read + 3) {
                break;
            }
            if length > read {
                read = length;
                let hash = hash(&text.squeezed, start, length);
                if !self.begins(hash) {
                    break;
                }
                if let number @ 1.. = self.slots[self.slot(&text.squeezed[start..start + length], hash)] {
                    longest = Some((index, number as usize - 1));
                }
            }
        }
        longest
    }

    #[inline(always)]
    fn bit(&self, hash: usize) -> (usize, u64) {
        ((hash >> 6) & (self.beginnings.len() - 1), 1 << (hash & 63))
    }

    #[inline(always)]
    fn begins(&self, hash: usize) -> bool {
        let (word, bit) = self.bit(hash);
        self.beginnings[word] & bit != 0
    }

    #[inline(always)]
    fn slot(&self, phrase: &[u8], hash: usize) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash & mask;
        while self.slots[slot] != 0 {
            let (start, end) = self.entries[self.slots[slot] as usize - 1];
            // Words are short, and a call of memcmp costs more than this loop.
            if (end - start) as usize == phrase.len()
                && self.letters[start as usize..].iter().zip(phrase).all(|(a, b)| a == b)
            {
                break;
            }
            slot = (slot + 1) & mask;
        }
        slot
    }
}
