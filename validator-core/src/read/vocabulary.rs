//! The built-in labels, and a spec's own.

use std::sync::LazyLock;

use super::meaning::{Meaning, Meanings, Senses, Strength};
use crate::{
    table,
    text::{Lexicon, Run, Text},
};

const LANGUAGES: [(&str, &str); 10] = [
    ("en", table::file!("labels/en.txt")),
    ("de", table::file!("labels/de.txt")),
    ("fr", table::file!("labels/fr.txt")),
    ("es", table::file!("labels/es.txt")),
    ("it", table::file!("labels/it.txt")),
    ("nl", table::file!("labels/nl.txt")),
    ("pt", table::file!("labels/pt.txt")),
    ("id", table::file!("labels/id.txt")),
    ("ja", table::file!("labels/ja.txt")),
    ("zh", table::file!("labels/zh.txt")),
];

#[derive(Default)]
pub struct Entry {
    pub senses: Senses,
    /// The first language that has the phrase.
    pub language: &'static str,
}

pub static VOCABULARY: LazyLock<Lexicon<Entry>> = LazyLock::new(|| {
    let mut vocabulary = Lexicon::<Entry>::for_tables(&LANGUAGES.map(|(_, table)| table));
    for (language, table) in LANGUAGES {
        for (key, phrases) in table::rows(table) {
            let senses = key.split(' ').filter_map(sense).fold(Senses::default(), Senses::union);
            for phrase in phrases {
                let Some(entry) = vocabulary.entry(phrase) else { continue };
                entry.senses = entry.senses.union(senses);
                if entry.language.is_empty() {
                    entry.language = language;
                }
            }
        }
    }
    vocabulary
});

fn sense(written: &str) -> Option<Senses> {
    let strength = match written.as_bytes().last()? {
        b'!' => Strength::Specific,
        b'?' => Strength::Possible,
        _ => Strength::General,
    };
    Some(Senses::new(Meaning::named(written.trim_end_matches(['!', '?']))?, strength))
}

/// A built-in phrase where a text prints it.
#[derive(Clone, Copy)]
pub struct Phrase {
    pub run: Run,
    pub senses: Senses,
    pub language: &'static str,
}

/// The built-in phrases of a stretch of text, longest first, from left to right.
pub fn phrases(text: &Text, within: Run) -> Phrases<'_> {
    Phrases { text, vocabulary: &VOCABULARY, rest: within }
}

pub struct Phrases<'a> {
    text: &'a Text,
    vocabulary: &'static Lexicon<Entry>,
    rest: Run,
}

impl Iterator for Phrases<'_> {
    type Item = Phrase;

    #[inline(never)]
    fn next(&mut self) -> Option<Phrase> {
        let found = self.vocabulary.first(self.text, self.rest);
        self.rest.from = found.map_or(self.rest.to, |(run, _)| run.to);
        found.map(|(run, entry)| Phrase { run, senses: entry.senses, language: entry.language })
    }
}

/// As `phrases`, and also the last parts of compound words: "Versicherungs|steuer", "Miet|zeitraum".
pub fn phrases_and_compounds(text: &Text, within: Run) -> impl Iterator<Item = Phrase> {
    let (mut whole, mut next) = (phrases(text, within).peekable(), within.from);
    std::iter::from_fn(move || {
        while whole.next_if(|phrase| phrase.run.from < next).is_some() {}
        let limit = whole.peek().map_or(within.to, |phrase| phrase.run.from);
        let found = (next..limit)
            .find_map(|at| compound(text, at).or_else(|| with_digit_for_letter(text, at)))
            .or_else(|| whole.next())?;
        next = found.run.to;
        Some(found)
    })
}

/// "SUBT0TAL".
fn with_digit_for_letter(text: &Text, at: usize) -> Option<Phrase> {
    let letter = match text.word(at + 1) {
        _ if !text.token(at + 1).is_attached() || !text.token(at).is_letters() => return None,
        b"0" => b"o",
        b"1" => b"l",
        b"5" => b"s",
        _ => return None,
    };
    let run = Run::new(at, at + 2 + usize::from(text.token(at + 2).is_attached() && text.token(at + 2).is_letters()));
    let word = [text.word(at), letter, text.squeezed(Run::new(at + 2, run.to))].concat();
    let entry = VOCABULARY.get(&word).filter(|_| word.len() > 4)?;
    Some(Phrase { run, senses: entry.senses, language: entry.language })
}

fn compound(text: &Text, at: usize) -> Option<Phrase> {
    use Meaning::*;
    /// What a first part cannot turn into something else, as it can "date" or "total".
    const KEPT: Meanings = Meanings::of(&[Tax, Discount, OtherDate, Invoice, CreditNote]);
    let word = text.word(at);
    let mut endings = (3..word.len().saturating_sub(5))
        .filter(|_| word.len() > 10)
        .filter_map(|start| VOCABULARY.get(&word[start..]));
    let entry = endings.find(|entry| {
        entry.senses.general.meets(KEPT)
            && !entry.senses.general.has(OtherCode)
            && matches!(entry.language, "de" | "nl")
    })?;
    Some(Phrase { run: Run::new(at, at + 1), senses: entry.senses, language: entry.language })
}

/// All that the phrases of a stretch of text can mean.
pub fn senses_in(text: &Text, within: Run) -> Senses {
    phrases(text, within).fold(Senses::default(), |all, phrase| all.union(phrase.senses))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_meaning_in_the_label_files_exists() {
        for (language, table) in LANGUAGES {
            for written in table::rows(table).flat_map(|(key, _)| key.split(' ')) {
                assert!(sense(written).is_some(), "{language}: {written}");
            }
        }
    }
}
