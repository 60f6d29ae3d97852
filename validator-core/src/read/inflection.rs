//! Names that a sentence has bent to its grammar: "der Freien Universität", "w Krakowie". See `data/endings.txt`.

use crate::{
    table,
    text::{Text, squeeze},
};

const SHORTEST_STEM: usize = 3;
/// No name has more words.
const NAME_WORDS: usize = 4;

/// Whether a word of a name is printed at this token with another ending, after a word that calls for one.
pub fn is_bent(word: &[u8], source: &Text, at: usize) -> bool {
    let printed = source.word(at);
    let shared = word.iter().zip(printed).take_while(|(a, b)| a == b).count();
    if shared < SHORTEST_STEM || !source.is_capitalised(at) {
        return false;
    }
    let Some(governor) = (at.saturating_sub(NAME_WORDS)..at).rfind(|before| !source.is_capitalised(*before)) else {
        return false;
    };
    let mut languages = table::rows(table::file!("endings.txt"));
    let governs = |words: &str| table::parts(words, b' ').any(|known| squeeze(known) == source.word(governor));
    let Some((_, endings)) = languages.find(|(words, _)| governs(words)) else { return false };
    let endings: Vec<Vec<u8>> = endings.map(squeeze).collect();
    let is_ending = |rest: &[u8]| endings.iter().any(|ending| ending == rest);
    (SHORTEST_STEM..=shared).any(|stem| is_ending(&printed[stem..]) && (stem == word.len() || is_ending(&word[stem..])))
}
