//! A dictionary of phrases that finds the longest one starting at a token.
//!
//! Phrases are compared squeezed, so "Sub-total", "SUB TOTAL" and "S u b t o t a l" are one entry.

use super::{Gap, Run, Text, Token, fold, tokenize::eight};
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
    /// Each phrase's key, and where its letters start.
    entries: Vec<(Key, u32)>,
    /// An open-addressed table of entry numbers, counted from 1.
    slots: Vec<u32>,
    /// Flags for each hash, so that most words are dismissed with one look.
    filter: Vec<u8>,
}

/// Some phrase with this hash is whole; some phrase goes on after a beginning with this hash.
const IS_PHRASE: u8 = 1;
const GOES_ON: u8 = 2;
const FILTER_BYTES_A_SLOT: usize = 8;

/// The length of some letters, and their first and last eight. That is all of most phrases.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Key {
    head: u64,
    tail: u64,
    length: usize,
}

impl Key {
    /// `length` is not 0.
    #[inline(always)]
    fn of(bytes: &[u8], at: usize, length: usize) -> Self {
        let head = eight(bytes, at) & u64::MAX >> (64 - 8 * length.min(8));
        Self { head, tail: if length > 8 { eight(bytes, at + length - 8) } else { 0 }, length }
    }

    #[inline(always)]
    fn hash(self) -> usize {
        // A product's highest bits depend on all of the factor's, and tables are indexed by the lowest.
        let mixed = (self.head ^ self.tail.rotate_left(29) ^ self.length as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> 36 ^ mixed >> 52) as usize
    }
}

impl<T: Default> Lexicon<T> {
    /// Room for `phrases` phrases, and no more.
    pub fn with_capacity(phrases: usize) -> Self {
        let slots = (2 * phrases + 2).next_power_of_two();
        let filter = vec![0; FILTER_BYTES_A_SLOT * slots];
        let keys = Keys { letters: Vec::new(), entries: Vec::new(), slots: vec![0; slots], filter };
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

    /// The first phrase of a stretch of text, as long as it can be.
    #[inline(always)]
    pub fn first(&self, text: &Text, within: Run) -> Option<(Run, &T)> {
        let (run, number) = self.keys.first(text, within)?;
        Some((run, &self.values[number]))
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
        let key = Key::of(&self.letters, at, length);
        let slot = self.slot(key, &self.letters[at..]);
        if self.slots[slot] == 0 {
            self.letters.extend_from_slice(&[0; 8]);
            for beginning in 1..length + 1 {
                let place = Key::of(&self.letters, at, beginning).hash() & (self.filter.len() - 1);
                self.filter[place] |= if beginning == length { IS_PHRASE } else { GOES_ON };
            }
            self.letters.truncate(at + length);
            self.entries.push((key, at as u32));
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
        let key = Key::of(phrase, 0, phrase.len());
        (self.flags(key) & IS_PHRASE != 0).then(|| (self.slots[self.slot(key, phrase)] as usize).checked_sub(1))?
    }

    fn first(&self, text: &Text, within: Run) -> Option<(Run, usize)> {
        let tokens = text.tokens.get(within.from..=within.to.min(text.len()))?;
        for (at, pair) in tokens.windows(2).enumerate() {
            // Most small words begin some phrase's letters, and the next word shows that they begin no phrase.
            let may_start = match self.flags_between(text, &pair[0], &pair[1]) {
                0 => false,
                GOES_ON => tokens.get(at + 2).is_some_and(|end| self.flags_between(text, &pair[0], end) != 0),
                _ => true,
            };
            if may_start && let Some((to, number)) = self.longest(text, within.from + at, within.to) {
                return Some((Run::new(within.from + at, to), number));
            }
        }
        None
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
                let key = Key::of(&text.squeezed, start, length);
                let flags = self.flags(key);
                if flags & IS_PHRASE != 0
                    && let number @ 1.. = self.slots[self.slot(key, &text.squeezed[start..start + length])]
                {
                    longest = Some((index, number as usize - 1));
                }
                if flags & GOES_ON == 0 {
                    break;
                }
            }
        }
        longest
    }

    #[inline(always)]
    fn flags_between(&self, text: &Text, start: &Token, end: &Token) -> u8 {
        match end.at - start.at {
            0 => 0,
            length => self.flags(Key::of(&text.squeezed, start.at as usize, length as usize)),
        }
    }

    #[inline(always)]
    fn flags(&self, key: Key) -> u8 {
        self.filter[key.hash() & (self.filter.len() - 1)]
    }

    #[inline(always)]
    fn slot(&self, key: Key, phrase: &[u8]) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = key.hash() & mask;
        while self.slots[slot] != 0 {
            let (known, start) = self.entries[self.slots[slot] as usize - 1];
            if known == key && (key.length <= 16 || self.letters[start as usize..].starts_with(phrase)) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        slot
    }
}
