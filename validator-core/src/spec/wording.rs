//! The words that tell one field's name, or one key of a document, from another.

use std::sync::LazyLock;

use crate::{
    table,
    text::{Lexicon, Run, Text},
};

/// Words that say what sort of value follows, and little about which. "Policy No." is `policy_number`.
const SORTS: [&str; 4] = [
    "number no nr num id ref reference code nummer numero",
    "date on at dated datum fecha data",
    "name full nom nombre nome",
    "amount amt value sum price cost reading betrag montant importe",
];
/// A set of sorts has a bit for each line of `SORTS`.
pub const DATE_SORT: u8 = 1 << 1;
pub const NAME_SORT: u8 = 1 << 2;
pub const AMOUNT_SORT: u8 = 1 << 3;
/// Small words, and the units that a field's name may end in.
const GLUE: &str =
    "of the for in a s is has was per your our by de del der di du d la le am c kg km usd eur gbp percent pct";
const ENDINGS: [&str; 12] = ["ation", "ment", "ing", "ion", "ed", "er", "ee", "or", "al", "s", "e", "y"];

#[derive(Default, Clone, Copy)]
pub enum Known {
    #[default]
    Glue,
    Sort(u8),
    SynonymOf(&'static str),
}

pub static KNOWN: LazyLock<Lexicon<Known>> = LazyLock::new(|| {
    let mut known = Lexicon::with_capacity(250);
    let mut learn = |words: table::Parts, meaning| {
        words.for_each(|word| known.entry(word).into_iter().for_each(|entry| *entry = meaning))
    };
    learn(table::parts(GLUE, b' '), Known::Glue);
    (0..).zip(SORTS).for_each(|(sort, words)| learn(table::parts(words, b' '), Known::Sort(1 << sort)));
    table::rows(table::file!("synonyms.txt")).for_each(|(first, words)| learn(words, Known::SynonymOf(first)));
    known
});

/// A label or a key, as the words that tell it from others.
#[derive(Default)]
pub struct Wording {
    pub words: Vec<Vec<u8>>,
    /// A bit for each of `SORTS`.
    pub sorts: u8,
    pub initials: Vec<u8>,
}

impl Wording {
    pub fn of(text: &Text, run: Run) -> Self {
        let (mut wording, mut next) = (Self::default(), run.from);
        for at in run.tokens() {
            wording.initials.extend(text.word(at).first());
            wording.sorts |= u8::from(text.token(at).mark == b'#');
            if at >= next && !text.word(at).is_empty() {
                let known = KNOWN.longest(text, at, run.to);
                next = known.map_or(at + 1, |(to, _)| to);
                match known.map(|(_, known)| *known) {
                    Some(Known::Glue) => {}
                    Some(Known::Sort(sort)) => wording.sorts |= sort,
                    Some(Known::SynonymOf(first)) => wording.words.push(first.into()),
                    None => wording.words.push(text.word(at).into()),
                }
            }
        }
        wording
    }
}

pub fn stem(word: &[u8]) -> &[u8] {
    &word[..word.len().min(3)]
}

/// "Approver" and "approved", "prem." and "premium"; but an employer is no employee.
pub fn is_same_stem(a: &[u8], b: &[u8]) -> bool {
    if a == b || a.len() < 4 || a.first_chunk::<4>() != b.first_chunk() {
        return a == b;
    }
    let split = |word: &[u8]| {
        ENDINGS
            .iter()
            .find(|ending| word.len() > ending.len() + 3 && word.ends_with(ending.as_bytes()))
            .copied()
            .unwrap_or_default()
    };
    let (a_ending, b_ending) = (split(a), split(b));
    let (a_stem, b_stem) = (&a[..a.len() - a_ending.len()], &b[..b.len() - b_ending.len()]);
    let are_two_people = (a_ending == "ee") != (b_ending == "ee")
        && [a_ending, b_ending].iter().any(|ending| matches!(*ending, "er" | "or"));
    let begins =
        |short: &[u8], long: &[u8]| short.len() >= 4 && long.len() <= short.len() + 3 && long.starts_with(short);
    a[0].is_ascii_alphabetic() && !are_two_people && (begins(a_stem, b_stem) || begins(b_stem, a_stem))
}
