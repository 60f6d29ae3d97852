//! Where a document uses the words of the fields' names and descriptions.

use crate::{
    checks::context::Check,
    spec::{Field, Term},
    text::Run,
};

/// Of a word that a document uses more often, only the first uses are followed up.
const USES: usize = 24;

pub struct Mentions {
    of_tokens: Vec<Term>,
    /// For each term, the tokens that are its first uses.
    uses: Vec<Vec<usize>>,
}

impl Mentions {
    pub fn within(&self, run: Run) -> impl Iterator<Item = Term> + Clone {
        self.of_tokens.get(run.tokens()).unwrap_or_default().iter().copied().filter(|term| *term != Term::Filler)
    }

    pub fn uses(&self, term: Term) -> &[usize] {
        if let Term::Own(number) = term { &self.uses[number as usize] } else { &[] }
    }
}

impl Check<'_> {
    pub fn mentions(&self) -> &Mentions {
        self.mentions.get_or_init(|| {
            let of_tokens = self.spec.terms.read(self.text);
            let mut uses = vec![Vec::new(); self.spec.terms.count()];
            for (at, term) in of_tokens.iter().enumerate() {
                if let Term::Own(number) = term
                    && uses[*number as usize].len() < USES
                {
                    uses[*number as usize].push(at);
                }
            }
            Mentions { of_tokens, uses }
        })
    }

    /// The tokens that are words of a field's name.
    pub fn mentions_of(&self, field: &Field) -> impl Iterator<Item = usize> {
        let terms = self.spec.terms.of(field).labels.iter().flatten();
        terms.flat_map(|term| self.mentions().uses(*term)).copied()
    }

    /// Whether a field's name and description have every word of a key.
    pub fn is_described(&self, field: &Field, key: Run) -> bool {
        let terms = self.spec.terms.of(field);
        let words = || self.mentions().within(key);
        !terms.described.is_empty()
            && words().any(|word| terms.described.contains(&word))
            && words().all(|word| terms.described.contains(&word) || terms.is_named_by(word))
    }
}
