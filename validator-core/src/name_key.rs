//! A name without what may differ between two right readings of it, for telling whether it has been seen before.

use crate::{
    locale::names::NAME_WORDS,
    text::{Run, Text},
};

/// "The Müller Bros. Ltd" and "MULLER BROTHERS LIMITED" have the same one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NameKey {
    /// The name proper, folded.
    pub words: Vec<u8>,
    /// A bit for each legal form. A name without one may be that of a firm of any form.
    pub legal_forms: u32,
}

impl NameKey {
    /// Keys that are kept must be made again when this changes.
    pub const RULES: &str = include_str!("../data/names.txt");

    pub fn of(name: &str) -> Self {
        let text = Text::new(name.to_owned());
        let (all, mut key) = (text.all(), Self { words: Vec::new(), legal_forms: 0 });
        let (mut at, end) = (all.tokens().start, all.tokens().end);
        while at < end {
            let known = NAME_WORDS.longest(&text, at, end);
            let next = known.map_or(at + 1, |(next, _)| next);
            match known {
                Some((_, word)) if word.is_legal_form => key.legal_forms |= 1 << (word.group % 32),
                Some((_, word)) if word.is_optional => {}
                Some((_, word)) => key.words.extend(format!("<{}>", word.group).bytes()),
                None => key.words.extend(text.squeezed(Run::new(at, next))),
            }
            at = next;
        }
        // "Müller" has been folded to "muller", and is also written "Mueller".
        key.words.dedup_by(|letter, before| *letter == b'e' && b"aou".contains(before));
        if key.words.is_empty() {
            key.words.extend(text.squeezed(all));
        }
        key
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_share_a_key() {
        for (one, other) in [
            ("Harrow & Finch Ltd.", "HARROW AND FINCH LIMITED"),
            ("The Müller Bros. G.m.b.H.", "Muller Brothers Gesellschaft mit beschränkter Haftung"),
            ("Müller & Söhne", "Mueller und Soehne"),
            ("株式会社山田", "(株)山田"),
            ("Lys S.A.R.L.", "Lys Société à responsabilité limitée"),
            ("Oak Tree Inc", "Oaktree, Incorporated"),
        ] {
            assert_eq!(NameKey::of(one), NameKey::of(other));
        }
    }

    #[test]
    fn the_legal_form_stands_apart() {
        let [bare, limited, german] = ["Tessel", "Tessel Ltd", "Tessel GmbH"].map(NameKey::of);
        assert!(bare.words == limited.words && bare.words == german.words);
        assert!(bare.legal_forms == 0 && limited.legal_forms != 0 && limited.legal_forms & german.legal_forms == 0);
        assert_ne!(NameKey::of("Tessel North Ltd").words, limited.words);
        assert_ne!(NameKey::of("The Company").words, NameKey::of("Limited").words);
    }
}
