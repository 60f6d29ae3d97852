//! Sets each field's thresholds by the trial, and keeps only what makes none of its figures worse.

use super::trial::{Claim, Outcome, Trial};
use crate::{
    spec::lesson::Authority,
    wire::{Confidence, Figures, Gain, Share},
};

/// The thresholds that a lesson may get, in thousandths. Of those that do alike, it gets the nearest to `USUAL`.
const THRESHOLDS: [u16; 16] = [500, 600, 700, 750, 800, 850, 900, 930, 950, 970, 980, 990, 993, 995, 997, 998];
const USUAL: f32 = 0.85;
/// Where every value was a doubt, every fault was caught. A lesson may miss one fault in so many.
const MISSED: usize = 20;
/// A missed fault and a false alarm each cost so many settled documents.
const HARM: f32 = 2.0;
/// What a say must gain, as a share of the documents.
const FOR_A_SAY: f32 = 0.01;
/// One that overrules may raise doubts that the trial did not show, so it must also gain so many documents.
const FOR_OVERRULING: f32 = 1.5;

/// What is kept of a subject's lesson.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Kept {
    pub settings: bool,
    pub says: [Authority; 2],
}

impl Kept {
    pub const ONLY_SETTINGS: Self = Self { settings: true, says: [Authority { threshold: None, overrules: false }; 2] };
    /// The trial notes each confidence, so its own thresholds do not matter.
    pub const ON_TRIAL: Self =
        Self { settings: true, says: [Authority { threshold: Some(Confidence::LIKELY), overrules: true }; 2] };
}

impl Claim {
    fn under(&self, kept: Kept) -> Outcome {
        let say = kept.says[usize::from(self.is_null)];
        match (say.threshold, self.confidence) {
            (None, _) if kept.settings => self.reset,
            (None, _) => self.original,
            _ if !say.overrules && self.reset == Outcome::Settled => self.reset,
            (Some(threshold), Some(confidence)) if confidence < threshold => Outcome::Doubted,
            (Some(_), Some(_)) => Outcome::Settled,
            (Some(_), None) => self.learned,
        }
    }
}

impl Trial {
    /// Only one subject's claims, and the documents that have any.
    fn of(&self, subject: usize) -> Self {
        let own = |claims: &Vec<Claim>| Vec::from_iter(claims.iter().filter(|it| it.subject == Some(subject)).copied());
        let records = self.records.iter().map(own).filter(|claims| !claims.is_empty());
        Self { records: records.collect(), faults: own(&self.faults) }
    }

    fn figures(&self, kept: impl Fn(&Claim) -> Kept) -> Figures {
        let mut figures = Figures::default();
        for claims in &self.records {
            let worst = claims.iter().map(|claim| claim.under(kept(claim))).max();
            figures.settled.add(worst == Some(Outcome::Settled));
            figures.false_alarms.add(worst == Some(Outcome::Refuted));
        }
        self.faults.iter().for_each(|fault| figures.caught.add(fault.under(kept(fault)) != Outcome::Settled));
        figures
    }
}

fn is_no_worse(before: &Figures, after: &Figures) -> bool {
    after.settled.count >= before.settled.count
        && after.false_alarms.count <= before.false_alarms.count
        && after.caught.count >= before.caught.count.min(after.caught.of - after.caught.of / MISSED)
}

/// The share of documents that are settled, less the harm.
pub fn worth(figures: &Figures) -> f32 {
    let share = |it: Share| it.count as f32 / it.of.max(1) as f32;
    share(figures.settled) + HARM * (share(figures.caught) - share(figures.false_alarms))
}

pub fn choose(trial: &Trial, subject: usize, has_settings: bool) -> Kept {
    let trial = trial.of(subject);
    let before = trial.figures(|_| Kept::default());
    let (mut most, mut best) = (worth(&before), Kept::default());
    let on_nulls = says(&trial, true);
    for (on_values, cost) in says(&trial, false) {
        for (on_nulls, further_cost) in &on_nulls {
            let kept = Kept { settings: has_settings, says: [on_values, *on_nulls] };
            let after = trial.figures(|_| kept);
            let worth = worth(&after) - cost - further_cost;
            if worth > most && is_no_worse(&before, &after) {
                (most, best) = (worth, kept);
            }
        }
    }
    best
}

/// Those that a lesson may have on nulls or on values, each with what it must gain.
fn says(trial: &Trial, is_null: bool) -> Vec<(Authority, f32)> {
    let mut says = vec![(Authority::default(), 0.0)];
    // A threshold needs faults that test it. Where the checks refute each wrong value, only a high one is taken.
    let mut faults = trial.faults.iter().filter(|fault| fault.is_null == is_null);
    let is_tested = faults.clone().any(|fault| fault.confidence.is_some());
    if is_tested || (!is_null && faults.next().is_some()) {
        // The cues confirm many a null for want of the field's words, which is just what a lesson knows.
        let for_overruling =
            if is_null { -FOR_A_SAY / 2.0 } else { FOR_OVERRULING / trial.records.len().clamp(1, 50) as f32 };
        for threshold in
            THRESHOLDS.map(Confidence::thousandths).into_iter().filter(|it| is_tested || *it >= Confidence::LIKELY)
        {
            let cost = FOR_A_SAY * (1.0 + 2.0 * (threshold.share() as f32 - USUAL).abs());
            let say = |overrules| Authority { threshold: Some(threshold), overrules };
            says.extend([(say(false), cost), (say(true), cost + for_overruling)]);
        }
    }
    says
}

/// For one subject, or for whole records.
pub fn gain(trial: &Trial, kept: &[Kept], subject: Option<usize>) -> Gain {
    let kept = |claim: &Claim| claim.subject.map_or(Kept::default(), |subject| kept[subject]);
    let mut calls = 0.0;
    for claims in &trial.records {
        let [before, after] = [false, true].map(|is_after| {
            let is_open =
                |claim: &&Claim| claim.under(if is_after { kept(claim) } else { Kept::default() }) != Outcome::Settled;
            let (open, own) =
                (claims.iter().filter(is_open), |claim: &&Claim| subject.is_none() || claim.subject == subject);
            (open.clone().filter(own).count() as f64, open.count() as f64)
        });
        calls += match (before, after) {
            ((own, all), (_, 0.0)) => own / all.max(1.0),
            ((_, 0.0), (own, all)) => -own / all,
            _ => 0.0,
        };
    }
    // Adding 0 turns -0 into 0.
    let calls_saved = libm::round(1000.0 * calls / trial.records.len().max(1) as f64) / 10.0 + 0.0;
    let part = subject.map(|subject| trial.of(subject));
    let part = part.as_ref().unwrap_or(trial);
    Gain { before: part.figures(|_| Kept::default()), after: part.figures(kept), calls_saved }
}
