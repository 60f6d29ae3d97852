//! A long passage that copies the document's but for a figure, a "not" or an opposite. It is no summary.

use rust_decimal::Decimal;

use super::{
    hint::{Hint, Hints},
    number::Numbers,
    spelled,
};
use crate::{
    table,
    text::{Run, Text, squeeze},
};

/// So many words in a row tie a passage to a place.
const ANCHOR: usize = 3;
const LONGEST: usize = 300;
const PLACES: usize = 4;
/// So many tokens on either side of a change show where it is.
const CONTEXT: usize = 5;

fn words(text: &Text, run: Run) -> Vec<usize> {
    run.tokens().filter(|at| !text.word(*at).is_empty()).collect()
}

/// Where the value is an altered copy of a passage: the document's words around the first change.
pub fn altered(source: &Text, value: &str) -> Option<Run> {
    let copy = Text::new(value.into());
    let own = Some(words(&copy, copy.all())).filter(|own| (2 * ANCHOR..=LONGEST).contains(&own.len()))?;
    let last = own.len() - ANCHOR;
    let mut best: Option<Vec<(usize, usize)>> = None;
    for start in [0, last / 2, last] {
        let anchor = Run::new(own[start], own[start + ANCHOR - 1] + 1);
        for hit in source.find(copy.squeezed(anchor), source.all()).take(PLACES) {
            let slack = 8 + copy.len() / 4;
            let window = Run::new(
                hit.from.saturating_sub(anchor.from + slack),
                source.len().min(hit.from + copy.len() - anchor.from + slack),
            );
            let pairs = shared_words(&copy, &own, source, &words(source, window));
            best = best.filter(|best| best.len() >= pairs.len()).or(Some(pairs));
        }
    }
    let pairs = best.filter(|pairs| 4 * pairs.len() >= 3 * own.len())?;
    let (first, last) = (pairs[0], pairs[pairs.len() - 1]);
    let between = pairs.windows(2).map(|pair| (Run::new(pair[0].0 + 1, pair[1].0), Run::new(pair[0].1 + 1, pair[1].1)));
    let tail = (Run::new(last.0 + 1, copy.len()), Run::new(last.1 + 1, source.len().min(last.1 + copy.len() - last.0)));
    let (_, change) =
        between.chain([tail]).find(|(written, printed)| changes_sense(&copy, *written, source, *printed))?;
    Some(Run::new(change.from.saturating_sub(CONTEXT).max(first.1), (change.to + CONTEXT).min(tail.1.to)))
}

/// The longest common subsequence, as pairs of tokens.
fn shared_words(copy: &Text, own: &[usize], source: &Text, theirs: &[usize]) -> Vec<(usize, usize)> {
    let width = theirs.len() + 1;
    let mut lengths = vec![0u16; (own.len() + 1) * width];
    let is_same = |i: usize, j: usize| copy.word(own[i]) == source.word(theirs[j]);
    for i in (0..own.len()).rev() {
        for j in (0..theirs.len()).rev() {
            let at = i * width + j;
            lengths[at] =
                if is_same(i, j) { lengths[at + width + 1] + 1 } else { lengths[at + width].max(lengths[at + 1]) };
        }
    }
    let (mut i, mut j, mut pairs) = (0, 0, Vec::new());
    while i < own.len() && j < theirs.len() {
        if is_same(i, j) {
            pairs.push((own[i], theirs[j]));
            (i, j) = (i + 1, j + 1);
        } else if lengths[(i + 1) * width + j] >= lengths[i * width + j + 1] {
            i += 1;
        } else {
            j += 1;
        }
    }
    pairs
}

fn changes_sense(copy: &Text, written: Run, source: &Text, printed: Run) -> bool {
    if written.is_empty() && printed.is_empty() {
        return false;
    }
    let (own, theirs) = (figures(copy, written), figures(source, printed));
    let is_bare_negation = |text: &Text, run: Run| Hints::of_phrase(text, run).has(Hint::Negation);
    (!theirs.is_empty() && own.iter().any(|figure| !theirs.contains(figure)))
        || (is_bare_negation(copy, written) && source.squeezed(printed).is_empty())
        || (is_bare_negation(source, printed) && copy.squeezed(written).is_empty())
        || are_opposites(copy.squeezed(written), source.squeezed(printed))
}

fn are_opposites(a: &[u8], b: &[u8]) -> bool {
    table::rows(table::file!("opposites.txt")).any(|(word, mut opposites)| {
        let word = squeeze(word);
        (word == a || word == b) && opposites.any(|opposite| squeeze(opposite) == if word == a { b } else { a })
    })
}

fn figures(text: &Text, run: Run) -> Vec<Decimal> {
    if run.is_empty() || run.to - run.from > 12 {
        return Vec::new();
    }
    let part = Text::new(text.printed(run).into());
    let in_digits = Numbers::read(&part).all.into_iter().map(|number| number.size());
    in_digits.chain(spelled::read(&part).into_iter().map(|spelled| spelled.value)).collect()
}
