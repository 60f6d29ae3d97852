//! Finds the points under which a field's own places win, and the others lose even to "none of these".

use super::{
    observe::{Contest, Place, Seen},
    words::{LEAST_DOCUMENTS, Words},
};
use crate::{order::sorted_by, spec::lesson::Group};

/// The fit is surer of itself than new documents bear out, so a weight of 1 gives fewer than the 100 points that it means.
const POINTS: f32 = 80.0;
/// A trait with fewer points is noise.
const LEAST_POINTS: i32 = 20;
/// Before any trait counts, a place is this unlikely to be the field's.
const BASE: f32 = -4.0;
/// The size of the first steps, and how hard each pass draws the weights towards 0.
const PACE: f32 = 0.15;
const STIFFNESS: f32 = 0.3;
/// How much it counts that the other places lose in a document that lacks the field.
const IF_ABSENT: f32 = 0.7;
/// The passes are as many as make so many steps, within bounds.
const STEPS: usize = 3_000;
const PASSES: (usize, usize) = (3, 30);

pub struct Fitted {
    pub base: i32,
    /// For each trait that was seen.
    pub points: Vec<i32>,
}

struct Fit<'a> {
    contests: &'a [&'a Contest],
    /// For each trait, how readily its weight moves. Those that are not used have 0.
    freedom: Vec<f32>,
    weights: Vec<f32>,
    base: f32,
}

/// For each trait, how readily its weight moves: a label's most, and not at all one that a spec must not hold.
pub fn freedom(seen: &Seen, words: &Words) -> Vec<f32> {
    let counts = documents(&Vec::from_iter(&seen.contests), seen.traits.len());
    let freedom = seen.traits.iter().zip(counts).map(|(it, count)| match it.group {
        _ if count < LEAST_DOCUMENTS || (it.group.holds_words() && !words.allow(&it.name)) => 0.0,
        Group::After | Group::Under | Group::Label => 2.0,
        _ => 1.0,
    });
    freedom.collect()
}

/// For each trait, how many documents have it.
fn documents(contests: &[&Contest], traits: usize) -> Vec<usize> {
    let (mut counts, mut last) = (vec![0; traits], vec![usize::MAX; traits]);
    for contest in contests {
        for number in contest.own.iter().chain(&contest.others).flatten().map(|number| *number as usize) {
            counts[number] += usize::from(std::mem::replace(&mut last[number], contest.sample) != contest.sample);
        }
    }
    counts
}

/// Fits all traits, and then only the `most` that got most weight.
pub fn fit(contests: &[&Contest], freedom: &[f32], most: usize) -> Fitted {
    let counts = documents(contests, freedom.len());
    let freedom = counts.iter().zip(freedom).map(|(count, it)| if *count < LEAST_DOCUMENTS { 0.0 } else { *it });
    let mut fit = Fit { contests, freedom: freedom.collect(), weights: Vec::new(), base: BASE };
    let used = fit.descend();
    let lightest_first = sorted_by(&used, |at| (fit.weights[*at].abs() * 1e4) as usize);
    lightest_first.iter().rev().skip(most).for_each(|at| fit.freedom[*at] = 0.0);
    fit.descend();
    // Round numbers read better, and change less from one run to the next.
    let points = |weight: f32| libm::roundf(weight * POINTS / 5.0) as i32 * 5;
    let kept = fit.weights.iter().map(|it| Some(points(*it)).filter(|it| it.abs() >= LEAST_POINTS).unwrap_or(0));
    Fitted { base: points(fit.base), points: kept.collect() }
}

impl Fitted {
    /// The points of the best of some places.
    pub fn best(&self, places: &[Place]) -> Option<i32> {
        let points = |place: &Place| place.iter().map(|number| self.points[*number as usize]).sum::<i32>();
        places.iter().map(|place| self.base + points(place)).max()
    }
}

impl Fit<'_> {
    /// Gradient descent from the start, one contest at a time. Tells which traits it used.
    fn descend(&mut self) -> Vec<usize> {
        (self.weights, self.base) = (vec![0.0; self.freedom.len()], BASE);
        let used: Vec<usize> = (0..self.freedom.len()).filter(|at| self.freedom[*at] > 0.0).collect();
        let passes = (STEPS / self.contests.len().max(1)).clamp(PASSES.0, PASSES.1);
        for pass in 0..passes {
            let pace = PACE * (1.0 - pass as f32 / passes as f32);
            self.contests.iter().for_each(|contest| self.step(contest, pace * contest.weight));
            used.iter().for_each(|at| self.weights[*at] *= 1.0 - pace * STIFFNESS);
        }
        used
    }

    fn step(&mut self, contest: &Contest, pace: f32) {
        let places = || contest.own.iter().chain(&contest.others);
        let odds: Vec<f32> = places().map(|place| self.odds(place)).collect();
        let (own, others) = odds.split_at(contest.own.len());
        let (own_odds, other_odds): (f32, f32) = (own.iter().sum(), 1.0 + others.iter().sum::<f32>());
        let all = own_odds + other_odds;
        for (at, (place, odds)) in places().zip(&odds).enumerate() {
            let slope = match (at < own.len(), own.is_empty()) {
                (true, _) => odds / all - odds / own_odds,
                (false, true) => odds / other_odds,
                (false, false) => odds / all + IF_ABSENT * odds / other_odds,
            };
            if slope.abs() > 1e-3 {
                self.base -= pace * slope;
                place.iter().for_each(|at| self.weights[*at as usize] -= pace * slope * self.freedom[*at as usize]);
            }
        }
    }

    fn odds(&self, place: &Place) -> f32 {
        let sum: f32 = place.iter().map(|number| self.weights[*number as usize]).sum();
        libm::expf((self.base + sum).clamp(-30.0, 30.0))
    }
}
