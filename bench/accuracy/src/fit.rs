//! Finds the weights under which right answers win their contests, and wrong ones lose them.

use std::{collections::BTreeMap, fmt::Write};

use anyhow::Result;
use fastrand::Rng;
use validator_core::{
    training::{CUES, Contest, POINTS, Weights},
    wire::{Report, Severity},
};

use crate::{
    faults::{self, path},
    sample::Sample,
};

/// Each kind of fault is put into so many places of a record.
const PLACES: usize = 4;
/// The fit sees as many wrong values as right ones. These are the odds that a value is right before the text is heard.
/// Less is known of a plain schema's fields, so their values have more to prove.
const BUILT_IN_ODDS: f64 = 18.0;
const PLAIN_ODDS: f64 = 4.5;
/// A table has many cells, and each is less often wrong than a value that stands alone.
const PLAIN_CELL_ODDS: f64 = 8.0;
/// A model that cannot find a value answers null, so a null has more to prove still.
const PLAIN_NULL_ODDS: f64 = 1.5;
/// What it costs to move a weight by 100 points from its first guess, in misjudged documents.
const STIFFNESS: f64 = 2.0;
/// The scorer has little to add about a fault that some other check refutes.
const IF_REFUTED: f64 = 0.2;
/// The documents are few, and a cue that they say nothing for may matter on others.
const LEAST_SHARE: f64 = 0.25;
/// A guess of so much against a value is not fitted.
const DECISIVE: f64 = -7.0;
const STEPS: usize = 300;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Example {
    /// Right and wrong examples weigh alike within each class: values, nulls, lists and so on, plain or built-in.
    class: (bool, usize),
    is_right: bool,
    own: Vec<usize>,
    rivals: Vec<Vec<usize>>,
}

pub type Weighed = (Example, f64);

/// Those of each sample. They come from the first guesses, so no fitted weight shapes them.
pub fn examples(samples: &[Sample]) -> Result<Vec<Vec<Weighed>>> {
    let mut kinds = BTreeMap::new();
    samples.iter().for_each(|sample| *kinds.entry(sample.kind()).or_insert(0.0) += 1.0);
    // The hundredth document of a kind teaches less than the first of another.
    let share =
        |sample: &Sample| (10.0 / f64::max(kinds[sample.kind()], if sample.is_plain() { 4.0 } else { 10.0 })).sqrt();
    samples.iter().map(|sample| of_sample(sample, share(sample))).collect()
}

fn of_sample(sample: &Sample, share: f64) -> Result<Vec<Weighed>> {
    let (opened, guesses, mut all) = (sample.open()?, Weights::read(""), Vec::new());
    let mut add = |contests: Vec<Contest>, is_right: bool, weight: f64| {
        let mut of_field = BTreeMap::new();
        contests.iter().for_each(|contest| *of_field.entry(path(&contest.pointer)).or_insert(0.0) += 1.0);
        for Contest { pointer, own, rivals, class } in contests {
            // The rows of one table are much alike.
            let weight = share * weight / f64::sqrt(of_field[&path(&pointer)]);
            all.push((Example { class: (sample.is_plain(), class), is_right, own, rivals }, weight));
        }
    };
    let wrong_ones = |(report, mut contests): (Report, Vec<Contest>), wrong: &[String]| {
        contests.retain(|contest| wrong.contains(&contest.pointer));
        (contests, if is_refuted_otherwise(&report, wrong) { IF_REFUTED } else { 1.0 })
    };
    if let Some(record) = &sample.record {
        let partial = sample.partial.unwrap_or(true);
        let (report, contests) = opened.check(record, partial, guesses)?;
        add(contests, true, 1.0);
        for faulty in faults::inject(&opened, record, &report, PLACES, &mut Rng::with_seed(sample.seed())) {
            let (contests, weight) = wrong_ones(opened.check(&faulty.record, partial, guesses)?, &faulty.wrong);
            add(contests, false, weight);
        }
    }
    for answer in &sample.answers {
        let checked = opened.check(&answer.record, answer.partial, guesses)?;
        if answer.wrong.is_empty() {
            add(checked.1, true, 1.0 / sample.answers.len() as f64);
        } else {
            let (contests, weight) = wrong_ones(checked, &answer.wrong);
            add(contests, false, 2.0 * weight);
        }
    }
    Ok(all)
}

fn is_refuted_otherwise(report: &Report, wrong: &[String]) -> bool {
    let errors = report.findings.iter().filter(|finding| finding.severity == Severity::Error);
    errors.filter(|error| !matches!(&*error.rule, "placement" | "null")).any(|error| wrong.contains(&error.field))
}

/// Equal examples as one, with the right and the wrong ones of each class weighing the same.
fn balanced<'a>(examples: impl Iterator<Item = &'a Weighed>) -> Vec<(&'a Example, f64)> {
    let (mut merged, mut masses) = (BTreeMap::new(), BTreeMap::<_, [f64; 2]>::new());
    for (example, weight) in examples {
        *merged.entry(example).or_insert(0.0) += weight;
        masses.entry(example.class).or_default()[usize::from(example.is_right)] += weight;
    }
    let scale = |example: &Example| {
        let [wrong, right] = masses[&example.class];
        f64::sqrt(wrong * right) / if example.is_right { right } else { wrong }
    };
    merged.into_iter().map(|(example, weight)| (example, weight * scale(example))).collect()
}

/// Gradient descent with Adam's steps, from the first guesses.
pub fn weights<'a>(examples: impl Iterator<Item = &'a Weighed>) -> Weights {
    let examples = balanced(examples);
    let guesses = CUES.map(|(_, guess)| f64::from(guess) / f64::from(POINTS));
    let bounds = CUES.map(|(name, guess)| bounds(name, f64::from(guess) / f64::from(POINTS)));
    let (mut weights, mut mean, mut square) = (guesses, [0.0; CUES.len()], [0.0; CUES.len()]);
    for step in 0..STEPS {
        let mut slope: [f64; CUES.len()] = std::array::from_fn(|cue| 2.0 * STIFFNESS * (weights[cue] - guesses[cue]));
        examples.iter().for_each(|(example, weight)| add_slope(example, *weight, &weights, &mut slope));
        let pace = 0.08 * (1.0 - step as f64 / STEPS as f64);
        for cue in 0..CUES.len() {
            mean[cue] = 0.8 * mean[cue] + 0.2 * slope[cue];
            square[cue] = 0.98 * square[cue] + 0.02 * slope[cue] * slope[cue];
            let moved = weights[cue] - pace * mean[cue] / (square[cue].sqrt() + 1e-9);
            weights[cue] = moved.clamp(bounds[cue].0, bounds[cue].1);
        }
    }
    Weights(weights.map(|weight| (weight * f64::from(POINTS)).round() as i16))
}

/// A weight keeps its sign, and a share of its guess. The model's word alone must confirm nothing, so what it is worth cannot grow.
fn bounds(cue: &str, guess: f64) -> (f64, f64) {
    match cue {
        "value" | "value_of_an_item" | "list" | "choice" => (0.0, guess),
        // What a check suspects, or what fraud would look like, must be a doubt however seldom it is wrong.
        _ if guess <= DECISIVE => (guess, guess),
        _ if guess > 0.0 => (guess * LEAST_SHARE, f64::INFINITY),
        _ => (f64::NEG_INFINITY, guess * LEAST_SHARE),
    }
}

fn prior_odds(example: &Example) -> f64 {
    match example.class {
        (false, _) => BUILT_IN_ODDS,
        (true, class) if CUES[class].0 == "null" => PLAIN_NULL_ODDS,
        (true, class) if CUES[class].0 == "value_of_an_item" => PLAIN_CELL_ODDS,
        (true, _) => PLAIN_ODDS,
    }
}

/// The slope of an example's log loss.
fn add_slope(example: &Example, weight: f64, weights: &[f64], slope: &mut [f64]) {
    let odds = |cues: &[usize]| cues.iter().map(|cue| weights[*cue]).sum::<f64>().exp();
    let against = 1.0 + example.rivals.iter().map(|rival| odds(rival)).sum::<f64>();
    let own = odds(&example.own) / prior_odds(example);
    let excess = weight * (own / (own + against) - f64::from(example.is_right));
    example.own.iter().for_each(|cue| slope[*cue] += excess);
    for rival in &example.rivals {
        let share = odds(rival) / against;
        rival.iter().for_each(|cue| slope[*cue] -= excess * share);
    }
}

pub fn table(weights: &Weights) -> String {
    let mut table = String::from(
        "# The points of each cue, written by `accuracy fit`. docs/confidence.md names the documents that they come from.\n",
    );
    CUES.iter().zip(weights.0).for_each(|((name, _), points)| _ = writeln!(table, "{name}: {points}"));
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(cue: &str, right: f64, wrong: f64) -> (i16, i16) {
        let number = |name| CUES.iter().position(|(known, _)| *known == name).unwrap();
        let example = |is_right, own| Example { class: (false, 0), is_right, own, rivals: Vec::new() };
        let (plain, with_cue) = (vec![number("null")], vec![number("null"), number(cue)]);
        let examples = [
            (example(true, plain.clone()), 1000.0),
            (example(false, plain), 1000.0),
            (example(true, with_cue.clone()), right),
            (example(false, with_cue), wrong),
        ];
        (CUES[number(cue)].1, weights(examples.iter()).0[number(cue)])
    }

    #[test]
    fn a_cue_gets_the_log_of_the_odds_that_it_brings() {
        assert!((285..=305).contains(&fitted("printed_again", 4000.0, 200.0).1));
    }

    #[test]
    fn a_cue_keeps_its_sign_and_without_examples_its_guess() {
        assert_eq!(fitted("printed_again", 10.0, 1000.0).1, 10);
        let (guess, weight) = fitted("printed_again", 0.0, 0.0);
        assert_eq!(weight, guess);
    }
}
