//! Turns the names of elements into the words of a label.

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

const LONGEST_NAME: usize = 100;

/// The words of each name that has been met.
#[derive(Default)]
pub struct Names(HashMap<String, Rc<str>>);

impl Names {
    pub fn words(&mut self, name: &str) -> Rc<str> {
        if let Some(words) = self.0.get(name) {
            return words.clone();
        }
        self.0.entry(name.to_owned()).or_insert(split(name).into()).clone()
    }
}

/// `BICCode`, `bic_code` and `bic-code` are two words. Only abbreviations keep their capitals.
pub fn split(name: &str) -> String {
    let letters = Vec::from_iter(name.chars().take(LONGEST_NAME));
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let before = index.checked_sub(1).map_or(' ', |before| letters[before]);
        let starts_word = !before.is_uppercase() || letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        if letter.is_uppercase() && starts_word {
            spaced.push(' ');
        }
        spaced.push(if matches!(letter, '_' | '-' | '.') { ' ' } else { letter });
    }
    let word = |word: &str| if word.chars().any(char::is_lowercase) { word.to_lowercase() } else { word.to_owned() };
    Vec::from_iter(spaced.split_whitespace().map(word)).join(" ")
}

/// Whether a name says what kind of value it holds, and not whose.
pub fn is_bare(name: &str) -> bool {
    ["id", "number", "no", "date", "name", "type", "code"].iter().any(|bare| name.eq_ignore_ascii_case(bare))
}

/// Phrases, and what is written in their place.
pub type Glossary = &'static [(&'static str, &'static str)];

/// Names repeat their parents' words, as in `Seller/SellerName`. Each word stays where it stands last.
pub fn label(path: &[&str], glossary: Glossary) -> String {
    let mut words = Vec::from_iter(path.iter().flat_map(|name| name.split_whitespace()));
    for (jargon, plain) in glossary {
        let length = jargon.split(' ').count();
        while let Some(start) = words.windows(length).position(|stretch| jargon.split(' ').eq(stretch.iter().copied()))
        {
            words.splice(start..start + length, plain.split_whitespace());
        }
    }
    let mut said = HashSet::new();
    let mut words = Vec::from_iter(words.into_iter().rev().filter(|word| said.insert(*word)));
    words.reverse();
    let label = words.join(" ");
    let mut letters = label.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
