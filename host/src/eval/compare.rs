//! Sets two runs side by side, case by case. Totals would let one gain hide one loss.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, ensure};
use serde::Serialize;

use super::{Ending, Graded, Mistake, Run, Summary};

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Comparison {
    pub before: Summary,
    pub after: Summary,
    /// Cases that end worse, or end alike with a mistake that they did not have.
    pub regressions: Vec<Change>,
    pub improvements: Vec<Change>,
    pub unchanged: usize,
    /// The chance of so uneven a split if the two runs were equally good: a two-sided sign test.
    pub p_value: f64,
    /// The rest could not be compared, and are given by id.
    pub added: Vec<String>,
    pub removed: Vec<String>,
    /// What they expect has changed.
    pub edited: Vec<String>,
    /// In either run.
    pub not_judged: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Change {
    pub id: String,
    pub before: Ending,
    pub after: Ending,
    /// The mistakes that only the later run has.
    pub broken: Vec<Mistake>,
    /// Those that only the earlier one has.
    pub mended: Vec<Mistake>,
}

/// Fails where the answer would mean nothing, so that it is not taken for "no regression".
pub fn compare(before: &Run, after: &Run) -> Result<Comparison> {
    ensure!(before.grader.is_some() == after.grader.is_some(), "only one of the runs had a grader for free text");
    let mut earlier = BTreeMap::from_iter(before.cases.iter().map(|case| (&case.id, case)));
    let mut found =
        Comparison { before: before.summary.clone(), after: after.summary.clone(), ..Comparison::default() };
    for new in &after.cases {
        let id = new.id.clone();
        match earlier.remove(&id) {
            None => found.added.push(id),
            Some(old) if [old.ending, new.ending].contains(&Ending::NotJudged) => found.not_judged.push(id),
            Some(old) if old.expectation != new.expectation => found.edited.push(id),
            Some(old) => {
                let (broken, mended) = (only_in(new, old), only_in(old, new));
                let by_mistakes = (broken.is_empty(), !mended.is_empty()).cmp(&(true, false));
                let change = Change { id, before: old.ending, after: new.ending, broken, mended };
                match new.ending.cmp(&old.ending).then(by_mistakes) {
                    std::cmp::Ordering::Less => found.regressions.push(change),
                    std::cmp::Ordering::Greater => found.improvements.push(change),
                    std::cmp::Ordering::Equal => found.unchanged += 1,
                }
            }
        }
    }
    found.removed = earlier.into_keys().cloned().collect();
    let (worse, better) = (found.regressions.len(), found.improvements.len());
    ensure!(worse + better + found.unchanged + found.not_judged.len() > 0, "the runs have no unedited case in common");
    Ok(Comparison { p_value: sign_test(worse, better), ..found })
}

/// Extra rows share a pointer, so mistakes are counted and not only looked up.
fn only_in(case: &Graded, other: &Graded) -> Vec<Mistake> {
    let mut known = HashMap::<&str, i64>::new();
    other.mistakes.iter().for_each(|mistake| *known.entry(&mistake.field).or_default() += 1);
    let is_new = |mistake: &&Mistake| {
        known.get_mut(&*mistake.field).is_none_or(|left| {
            *left -= 1;
            *left < 0
        })
    };
    case.mistakes.iter().filter(is_new).cloned().collect()
}

fn sign_test(worse: usize, better: usize) -> f64 {
    let changed = (worse + better) as f64;
    // In logarithms, since 2 to the power of a large set overflows.
    let (mut log_chance, mut tail) = (-changed * std::f64::consts::LN_2, 0.0);
    for fewer in (0..=worse.min(better)).map(|fewer| fewer as f64) {
        tail += log_chance.exp();
        log_chance += ((changed - fewer) / (fewer + 1.0)).ln();
    }
    f64::min(2.0 * tail, 1.0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_sign_test_is_exact() {
        for (worse, better, expected) in [(0, 0, 1.0), (0, 6, 0.03125), (8, 2, 0.109_375), (4000, 4000, 1.0)] {
            assert!((super::sign_test(worse, better) - expected).abs() < 1e-9, "{worse} {better}");
        }
    }
}
