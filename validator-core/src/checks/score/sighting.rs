//! One place of the document, seen as a field's value: all that its cues ask about.

use crate::{
    checks::{
        context::Check,
        lookup::Naming,
        record::{Hit, NodeId},
    },
    read::{
        hint::Hints,
        meaning::{Family, Meaning},
    },
    spec::{Field, Sort},
    text::{Run, Text},
};

/// How many tokens before a value, and after it, may say what it is.
const WORDS_BEFORE: usize = 10;
const WORDS_AFTER: usize = 5;

pub struct Sighting<'c, 'a> {
    pub check: &'c Check<'a>,
    pub text: &'a Text,
    pub id: NodeId,
    pub field: &'a Field,
    pub sort: Sort,
    pub hit: Hit<'a>,
    pub run: Run,
    pub line: usize,
    /// The first places of the same value, this one among them.
    pub places: &'c [Hit<'a>],
    pub naming: Naming,
    pub is_in_prose: bool,
}

impl<'c, 'a> Sighting<'c, 'a> {
    pub fn new(check: &'c Check<'a>, id: NodeId, sort: Sort, hit: Hit<'a>, places: &'c [Hit<'a>]) -> Self {
        let (text, field, line) = (check.text, check.nodes[id].field, check.text.line_of(hit.run));
        let (naming, is_in_prose) = (check.naming(field, &hit), text.is_prose(line));
        Self { check, text, id, field, sort, hit, run: hit.run, line, places, naming, is_in_prose }
    }

    pub fn means(&self, meaning: Meaning) -> bool {
        self.field.meaning == Some(meaning)
    }

    /// Whether the field's value is named by a sentence, as in an agreement, rather than by a form's label.
    pub fn is_of_clause(&self) -> bool {
        matches!(self.field.meaning.and_then(Family::of), Some(Family::ClauseDate | Family::Duration | Family::Law))
    }

    /// Its sentence, or in a form its line.
    pub fn sentence(&self) -> Run {
        self.text.sentence(self.run, 2 * WORDS_BEFORE)
    }

    /// The words that lead up to the value, since the last figure or clause.
    pub fn words_before(&self) -> Run {
        let floor = self.sentence().from.max(self.run.from.saturating_sub(WORDS_BEFORE));
        let mut words = (floor..self.run.from).rev().skip_while(|at| !self.text.token(*at).is_letters());
        Run::new(words.find(|at| self.is_a_break(*at)).map_or(floor, |at| at + 1), self.run.from)
    }

    /// The words that follow it in its cell, up to the next figure or clause.
    pub fn words_after(&self) -> Run {
        let end = self.sentence().to.min(self.run.to + WORDS_AFTER);
        let is_the_end = |at: &usize| {
            self.is_a_break(*at)
                || self.text.token(*at).mark == b':'
                || (!self.is_in_prose && self.text.token(*at).starts_cell())
        };
        let to = (self.run.to..end).find(is_the_end).unwrap_or(end);
        // Words before a colon are the next value's key.
        Run::new(self.run.to, if self.text.token(to).mark == b':' { self.run.to } else { to })
    }

    fn is_a_break(&self, index: usize) -> bool {
        let token = self.text.token(index);
        token.is_digits() || (matches!(token.mark, b',' | b';') && !self.text.token(index + 1).is_attached())
    }

    /// What the words of its key, or those before it, hint at.
    pub fn hints_before(&self) -> Hints {
        Hints::within(self.text, self.words_before())
    }
}
