//! The words of each field's name and description, numbered, so that one pass finds them all in a document.

use super::{
    Field, FieldId,
    wording::{KNOWN, Known, Wording, is_same_stem, stem},
};
use crate::text::{Lexicon, Text};

/// What descriptions say of any field.
const COMMONPLACES: &str = "and any are be document e eg example exactly field format from given if it its not null only or \
    printed separators shown such symbol symbols that this to when where which with without";
/// A description says what matters first.
const DESCRIPTION_WORDS: usize = 12;
/// A spec may have any number of words with the same first letters. Only so many are told apart.
const OF_ONE_STEM: usize = 64;

/// A word of the spec, in any of its forms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Term {
    /// A mark, a figure or a word such as "of".
    Filler,
    /// A word that the spec does not have.
    Foreign,
    Own(u32),
}

#[derive(Default, Clone)]
pub struct FieldTerms {
    /// The words of each of its labels.
    pub labels: Vec<Vec<Term>>,
    pub described: Vec<Term>,
    /// The words of its enum.
    pub options: Vec<Term>,
}

impl FieldTerms {
    pub fn is_named_by(&self, term: Term) -> bool {
        self.labels.iter().any(|label| label.contains(&term))
    }
}

pub struct Terms {
    by_stem: Lexicon<Vec<(Vec<u8>, u32)>>,
    /// For each term, whether it is in the name of a field outside the lists.
    is_in_a_name: Vec<bool>,
    of_fields: Vec<FieldTerms>,
}

impl Terms {
    pub fn new(labels: &[(FieldId, String)], fields: &[Field]) -> Self {
        let room = labels.iter().map(|(_, label)| label.len() + 2 * DESCRIPTION_WORDS).sum();
        let mut terms = Self {
            by_stem: Lexicon::with_capacity(room),
            is_in_a_name: Vec::new(),
            of_fields: vec![FieldTerms::default(); fields.len()],
        };
        let is_telling = |word: &Vec<u8>| {
            word.len() > 2
                && !word[0].is_ascii_digit()
                && !COMMONPLACES.split(' ').any(|known| known.as_bytes() == word)
        };
        for (id, label) in labels {
            let field = &fields[*id];
            if terms.of_fields[*id].labels.is_empty() {
                let words = words_of(&field.description).into_iter().filter(is_telling).take(DESCRIPTION_WORDS);
                terms.of_fields[*id].described = words.map(|word| terms.learn(word, false)).collect();
                let words = field.options().flat_map(words_of).filter(is_telling).take(DESCRIPTION_WORDS);
                terms.of_fields[*id].options = words.map(|word| terms.learn(word, false)).collect();
            }
            let words = words_of(label).into_iter().map(|word| terms.learn(word, !field.is_in_list)).collect();
            terms.of_fields[*id].labels.push(words);
        }
        terms
    }

    fn learn(&mut self, word: Vec<u8>, is_in_a_name: bool) -> Term {
        let Some(known) = self.by_stem.entry_of(&|key| key.extend_from_slice(stem(&word))) else { return Term::Filler };
        let found = known.iter().take(OF_ONE_STEM).find(|(other, _)| is_same_stem(other, &word)).map(|(_, at)| *at);
        let number = found.unwrap_or_else(|| {
            known.push((word, self.is_in_a_name.len() as u32));
            self.is_in_a_name.push(false);
            self.is_in_a_name.len() as u32 - 1
        });
        self.is_in_a_name[number as usize] |= is_in_a_name;
        Term::Own(number)
    }

    pub fn count(&self) -> usize {
        self.is_in_a_name.len()
    }

    pub fn of(&self, field: &Field) -> &FieldTerms {
        &self.of_fields[field.id]
    }

    pub fn is_in_a_name(&self, term: Term) -> bool {
        matches!(term, Term::Own(number) if self.is_in_a_name[number as usize])
    }

    /// The term of each token.
    pub fn read(&self, text: &Text) -> Vec<Term> {
        let mut terms = vec![Term::Filler; text.len()];
        let mut at = 0;
        while at < text.len() {
            if !text.token(at).is_letters() {
                at += 1;
                continue;
            }
            let known = KNOWN.longest(text, at, text.len());
            terms[at] = match known.map(|(_, known)| known) {
                Some(Known::Glue | Known::Sort(_)) => Term::Filler,
                Some(Known::SynonymOf(first)) => self.find(first.as_bytes()),
                None => self.find(text.word(at)),
            };
            at = known.map_or(at + 1, |(to, _)| to);
        }
        terms
    }

    fn find(&self, word: &[u8]) -> Term {
        let mut alike = self.by_stem.get(stem(word)).into_iter().flatten().take(OF_ONE_STEM);
        alike.find(|(own, _)| is_same_stem(own, word)).map_or(Term::Foreign, |(_, number)| Term::Own(*number))
    }
}

fn words_of(phrase: &str) -> Vec<Vec<u8>> {
    let text = Text::new(phrase.into());
    Wording::of(&text, text.all()).words
}
