//! Which words a learned spec may hold. It is meant to be committed, so it must tell nothing of any one document.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    checks::Check,
    text::{Run, Text},
    wire::Kind,
};

/// A word or a phrase needs so many documents.
pub const LEAST_DOCUMENTS: usize = 3;
/// A word is a value's own if it is part of a value in more than one of so many documents that print it.
const OF_VALUES: usize = 5;

#[derive(Default)]
pub struct Words {
    uses: BTreeMap<Vec<u8>, Uses>,
    /// The letters of each string of any record.
    values: BTreeSet<Vec<u8>>,
}

#[derive(Default)]
struct Uses {
    documents: usize,
    in_values: usize,
    /// It is printed as no name is: in small letters, or before a colon or a figure.
    is_no_name: bool,
    /// The documents that print it only in an answer, after a colon.
    in_answers: usize,
}

impl Words {
    pub fn add(&mut self, check: &Check) {
        let mut of_values = BTreeSet::new();
        // A quote repeats its label, and the model's own words may be any.
        let is_a_value = |kind| !matches!(kind, Kind::Quote | Kind::FreeText | Kind::Choice | Kind::Currency);
        for node in check.nodes.iter().filter(|node| is_a_value(node.field.kind)) {
            let Some(value) = node.json.as_str().map(|value| Text::new(value.into())) else { continue };
            self.values.insert(value.squeezed(value.all()).into());
            of_values.extend(value.all().tokens().map(|at| value.word(at).to_vec()));
            of_values
                .extend(node.place().iter().flat_map(|place| place.tokens()).map(|at| check.text.word(at).to_vec()));
        }
        let text = check.text;
        let (mut printed, mut is_in_answer) = (BTreeMap::<&[u8], (bool, bool)>::new(), false);
        for at in text.all().tokens() {
            let (token, next) = (text.token(at), text.token(at + 1));
            is_in_answer = token.mark == b':' || (is_in_answer && text.cell(at).from < at);
            if token.is_letters() {
                let is_a_label =
                    next.mark == b':' || (next.is_digits() && text.line_of(Run::new(at + 1, at + 2)) == token.line());
                let (is_no_name, is_only_in_answers) = printed.entry(text.word(at)).or_insert((false, true));
                *is_no_name |= is_a_label || !text.is_capitalised(at);
                *is_only_in_answers &= is_in_answer;
            }
        }
        for (word, (is_no_name, is_only_in_answers)) in printed {
            let uses = self.uses.entry(word.into()).or_default();
            uses.is_no_name |= is_no_name && !of_values.contains(word);
            uses.in_answers += usize::from(is_only_in_answers);
            uses.documents += 1;
            uses.in_values += usize::from(of_values.contains(word));
        }
    }

    /// Takes words with spaces between them. A figure or a mark may stand for a word.
    pub fn allow(&self, phrase: &[u8]) -> bool {
        let words: Vec<&[u8]> = phrase.split(|byte| *byte == b' ').collect();

        let is_allowed = |word: &&[u8]| match word {
            [mark] if mark.is_ascii_punctuation() => true,
            // A letter by itself is mostly noise.
            [_] if words.len() == 1 => false,
            _ => self.uses.get(*word).is_some_and(Uses::is_common),
        };
        let mut parts = (1..=words.len()).flat_map(|length| words.windows(length));
        words.iter().all(is_allowed) && !parts.any(|part| self.values.contains(&part.concat()))
    }
}

impl Uses {
    fn is_common(&self) -> bool {
        let may_be_a_name = !self.is_no_name && (self.in_values > 0 || OF_VALUES * self.in_answers > self.documents);
        self.documents >= LEAST_DOCUMENTS && OF_VALUES * self.in_values <= self.documents && !may_be_a_name
    }
}
