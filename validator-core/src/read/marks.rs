//! What squeezing drops and a value depends on: the plus of `O+`, the `<` of `<60`, and a "not" before it.

use super::hint::{Hint, Hints};
use crate::text::{Class, Gap, Run, Text};

/// A mark, and how many letters of its string come before it.
type Placed = (usize, u8);

/// The run with the marks that touch it, and a comparison just before it.
fn widened(text: &Text, run: Run) -> Run {
    let is_lead = |at: &usize| match text.token(*at).mark {
        b'<' | b'>' | b'=' => !text.token(at + 1).starts_cell(),
        b'-' | b'+' => text.token(at + 1).is_attached(),
        _ => false,
    };
    let is_trail = |at: &usize| matches!(text.token(*at).mark, b'+' | b'-' | b'#') && text.token(*at).is_attached();
    let from = (run.from.saturating_sub(2)..run.from).rev().take_while(is_lead).last().unwrap_or(run.from);
    Run::new(from, run.to + (run.to..run.to + 3).take_while(is_trail).count())
}

/// The sign that a token is, where it is a part of a value and no punctuation.
fn sign_at(text: &Text, at: usize) -> Option<u8> {
    let (token, next) = (text.token(at), text.token(at + 1));
    let owner = (at.saturating_sub(3)..at).rev().find(|before| text.token(*before).mark != token.mark);
    let ends_word = |longest| {
        let is_short_word =
            owner.is_some_and(|owner| text.token(owner).class == Class::Word && text.word(owner).len() <= longest);
        token.is_attached() && is_short_word && !(next.is_attached() && next.is_alphanumeric())
    };
    let is_sign = match token.mark {
        b'<' | b'>' => {
            (next.is_digits() || next.mark == b'=')
                && !next.starts_cell()
                && !(token.is_attached() && text.before(at).mark == b'-')
        }
        b'+' => ends_word(3),
        b'#' => ends_word(1) && text.printed_token(at) == "#",
        b'-' => {
            ends_word(3)
                && text.is_upper_case(at - 1)
                && (next.starts_cell() || !next.is_alphanumeric() || !text.is_capitalised(at + 1))
        }
        _ => false,
    };
    is_sign.then_some(token.mark)
}

fn signs(text: &Text, run: Run) -> Vec<Placed> {
    let placed = |at| Some((text.squeezed(Run::new(run.from, at)).len(), sign_at(text, at)?));
    run.tokens().filter(|at| text.token(*at).class == Class::Mark).filter_map(placed).collect()
}

/// A string as a record holds it, for comparing with a run that has the same letters.
pub struct Marked {
    text: Option<Text>,
}

impl Marked {
    pub fn new(value: &str) -> Self {
        // The first byte of `≤`, `≥` and the dashes stands for them.
        let has_marks = value.bytes().any(|byte| matches!(byte, b'<' | b'>' | b'+' | b'-' | b'#' | 0xe2));
        Self { text: has_marks.then(|| Text::new(value.into())) }
    }

    /// `is_bound` says that a `<` or `>` may be left out, since the record says so elsewhere.
    pub fn has_same_signs(&self, source: &Text, run: Run, is_bound: &dyn Fn() -> bool) -> bool {
        let written = self.text.as_ref().map(|text| signs(text, text.all())).unwrap_or_default();
        let mut printed = signs(source, widened(source, run));
        let length = source.squeezed(run).len();
        if written.last().is_some_and(|(at, _)| *at == length) && source.token(run.to).gap == Gap::Space {
            // "O negative".
            let word = Hints::of_word(source, run.to);
            printed.extend(
                [(Hint::Plus, b'+'), (Hint::Minus, b'-')]
                    .iter()
                    .filter(|(hint, _)| word.has(*hint))
                    .map(|(_, mark)| (length, *mark)),
            );
        }
        if written.is_empty() {
            // A hyphen may end a line or a label; only after a short code is it a minus.
            printed.retain(|(at, mark)| match mark {
                b'<' | b'>' => !is_bound(),
                b'-' => *at == length && length <= 3,
                _ => true,
            });
        }
        written == printed && self.has_same_minus(source, run) && self.has_same_strictness(source, run)
    }

    fn has_same_minus(&self, source: &Text, run: Run) -> bool {
        let is_minus = |text: &Text, at: usize| {
            text.token(at).mark == b'-' && text.token(at + 1).is_attached() && !text.token(at).is_attached()
        };
        let is_written = self.text.as_ref().is_some_and(|text| is_minus(text, 0));
        let is_measure =
            source.token(run.from).is_digits() && run.to - run.from <= 6 && source.word(run.from).len() <= 3;
        !is_measure || is_written == is_minus(source, run.from.wrapping_sub(1))
    }

    /// `<` is not `≤`.
    fn has_same_strictness(&self, source: &Text, run: Run) -> bool {
        let allows_equal = |printed: &str| printed.contains(['=', '≤', '≥', '≦', '≧', '⩽', '⩾']);
        let comparison = self.text.as_ref().filter(|text| matches!(text.token(0).mark, b'<' | b'>'));
        // LaTeX's commands for these signs are shown as `<` and `>`.
        let allows = |text: &Text, run: Run| {
            allows_equal(&text.shown(run)) || ["\\le", "\\ge"].iter().any(|command| text.printed(run).contains(command))
        };
        comparison.is_none_or(|text| allows(text, text.all()) == allows(source, widened(source, run)))
    }
}

/// "Not Detected", "non-reactive".
pub fn is_negated(text: &Text, run: Run) -> bool {
    let has_hyphen = text.before(run.from).mark == b'-' && text.token(run.from).is_attached();
    let Some(word) = run.from.checked_sub(1 + usize::from(has_hyphen)) else { return false };
    // "No" also stands for "number".
    let is_number = text.word(word) == b"no"
        && (text.has_digits(run) || (!text.token(word).starts_cell() && text.before(word).is_letters()));
    text.token(run.from).class == Class::Word
        && !text.token(run.from).starts_cell()
        && !is_number
        && Hints::of_word(text, word).has(Hint::Negation)
}
