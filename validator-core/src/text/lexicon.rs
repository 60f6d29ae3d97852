//! A dictionary of phrases that finds the longest one starting at a token.
//!
//! Phrases are compared squeezed, so "Sub-total", "SUB TOTAL" and "S u b t o t a l" are one entry.

use super::{Gap, Text, fold, tokenize::eight};

/// No phrase has more tokens than this, even with its letters spaced out.
const LONGEST: usize = 24;

pub struct Lexicon<T> {
    letters: Vec<u8>,
    /// Each phrase's place in `letters`, and its value.
    entries: Vec<(u32, u32, T)>,
    /// An open-addressed table of entry numbers, counted from 1.
    slots: Vec<u32>,
    /// A bit for each beginning of a phrase, so that most words are dismissed with one look.
    beginnings: Vec<u64>,
}

/// A hash of `bytes[at..at + length]` from its length and its first and last eight bytes.
#[inline(always)]
fn hash(bytes: &[u8], at: usize, length: usize) -> usize {
    let head = eight(bytes, at) << (64 - 8 * length.min(8));
    let tail = if length > 8 { eight(bytes, at + length - 8).rotate_left(29) } else { 0 };
    let mixed = (head ^ tail ^ length as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 36) as usize
}

impl<T: Default> Lexicon<T> {
    /// Room for `phrases` phrases, and no more.
    pub fn with_capacity(phrases: usize) -> Self {
        let slots = (2 * phrases + 2).next_power_of_two();
        Self { letters: Vec::new(), entries: Vec::new(), slots: vec![0; slots], beginnings: vec![0; slots] }
    }

    /// Room for every entry of a file in `data/`.
    pub fn for_tables(tables: &[&str]) -> Self {
        Self::with_capacity(tables.iter().map(|table| memchr::memchr2_iter(b',', b':', table.as_bytes()).count()).sum())
    }

    /// The value of a phrase, added if it is new. None for a phrase with no letter or digit.
    pub fn entry(&mut self, phrase: &str) -> Option<&mut T> {
        let at = self.letters.len();
        fold::squeeze_into(phrase, &mut self.letters);
        let length = self.letters.len() - at;
        if length == 0 {
            return None;
        }
        let slot = self.slot(&self.letters[at..], hash(&self.letters, at, length));
        if self.slots[slot] == 0 {
            self.letters.extend_from_slice(&[0; 8]);
            for beginning in 1..=length {
                let (word, bit) = self.bit(hash(&self.letters, at, beginning));
                self.beginnings[word] |= bit;
            }
            self.letters.truncate(at + length);
            self.entries.push((at as u32, (at + length) as u32, T::default()));
            self.slots[slot] = self.entries.len() as u32;
        } else {
            self.letters.truncate(at);
        }
        Some(&mut self.entries[self.slots[slot] as usize - 1].2)
    }

    /// The value of a phrase that is already squeezed.
    pub fn get(&self, phrase: &[u8]) -> Option<&T> {
        if phrase.is_empty() { None } else { self.value(phrase, hash(phrase, 0, phrase.len())) }
    }

    /// The longest phrase that starts at `from` and ends by `limit`: the token after it, and its value.
    #[inline]
    pub fn longest(&self, text: &Text, from: usize, limit: usize) -> Option<(usize, &T)> {
        let start = text.token(from).at as usize;
        let (mut longest, mut read) = (None, 0);
        for index in from..limit.min(from + LONGEST) {
            let length = text.token(index + 1).at as usize - start;
            // Letters that are spaced out may stand a cell apart; words may not.
            if length == 0 || text.token(index).mark == b'(' || (index > from && text.token(index).gap == Gap::Cell && text.word(index).len() > 3 && read > 3)
            {
                break;
            }
            if std::mem::replace(&mut read, length) == length {
                continue;
            }
            let hash = hash(&text.squeezed, start, length);
            let (word, bit) = self.bit(hash);
            if self.beginnings[word] & bit == 0 {
                break;
            }
            if let Some(value) = self.value(&text.squeezed[start..start + length], hash) {
                longest = Some((index + 1, value));
            }
        }
        longest
    }

    #[inline(always)]
    fn bit(&self, hash: usize) -> (usize, u64) {
        ((hash >> 6) & (self.beginnings.len() - 1), 1 << (hash & 63))
    }

    fn value(&self, phrase: &[u8], hash: usize) -> Option<&T> {
        let number = self.slots[self.slot(phrase, hash)];
        Some(&self.entries[number.checked_sub(1)? as usize].2)
    }

    fn slot(&self, phrase: &[u8], hash: usize) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash & mask;
        while let Some(entry) = self.slots[slot].checked_sub(1) {
            let (start, end, _) = self.entries[entry as usize];
            if &self.letters[start as usize..end as usize] == phrase {
                break;
            }
            slot = (slot + 1) & mask;
        }
        slot
    }
}
