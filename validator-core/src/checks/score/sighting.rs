//! One place of the document, seen as a field's value: all that its cues ask about.

use crate::{
    checks::{
        context::Check,
        lookup::Naming,
        record::{Hit, NodeId},
    },
    read::meaning::{Family, Meaning},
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
    /// Its sentence, or in a form its line.
    pub sentence: Run,
    /// The words that lead up to the value, since the last figure or clause.
    pub words_before: Run,
    /// The words that follow it in its cell, up to the next figure or clause.
    pub words_after: Run,
}

impl<'c, 'a> Sighting<'c, 'a> {
    pub fn new(check: &'c Check<'a>, id: NodeId, sort: Sort, hit: Hit<'a>, places: &'c [Hit<'a>]) -> Self {
        let (text, field, line) = (check.text, check.nodes[id].field, check.text.line_of(hit.run));
        let (naming, is_in_prose) = (check.naming(field, &hit), text.is_prose(line));
        let (run, sentence) = (hit.run, text.sentence(hit.run, 2 * WORDS_BEFORE));
        let (words_before, words_after) =
            (words_before(text, run, sentence), words_after(text, run, sentence, is_in_prose));
        Self {
            check,
            text,
            id,
            field,
            sort,
            hit,
            run,
            line,
            places,
            naming,
            is_in_prose,
            sentence,
            words_before,
            words_after,
        }
    }

    pub fn means(&self, meaning: Meaning) -> bool {
        self.field.meaning == Some(meaning)
    }

    /// Whether the field's value is named by a sentence, as in an agreement, rather than by a form's label.
    pub fn is_of_clause(&self) -> bool {
        matches!(self.field.meaning.and_then(Family::of), Some(Family::ClauseDate | Family::Duration | Family::Law))
    }
}

fn words_before(text: &Text, run: Run, sentence: Run) -> Run {
    let floor = sentence.from.max(run.from.saturating_sub(WORDS_BEFORE));
    let mut words = (floor..run.from).rev().skip_while(|at| !text.token(*at).is_letters());
    Run::new(words.find(|at| is_a_break(text, *at)).map_or(floor, |at| at + 1), run.from)
}

fn words_after(text: &Text, run: Run, sentence: Run, is_in_prose: bool) -> Run {
    let end = sentence.to.min(run.to + WORDS_AFTER);
    let is_the_end = |at: &usize| {
        is_a_break(text, *at) || text.token(*at).mark == b':' || (!is_in_prose && text.token(*at).starts_cell())
    };
    let to = (run.to..end).find(is_the_end).unwrap_or(end);
    // Words before a colon are the next value's key.
    Run::new(run.to, if text.token(to).mark == b':' { run.to } else { to })
}

fn is_a_break(text: &Text, index: usize) -> bool {
    let token = text.token(index);
    token.is_digits() || (matches!(token.mark, b',' | b';') && !text.token(index + 1).is_attached())
}
