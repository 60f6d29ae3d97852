//! One go at learning: under given settings, lessons are fitted, tried, and kept or dropped.

use super::{
    LEAST_EXAMPLES, Material,
    fit::{self, Fitted},
    keep::{self, Kept},
    observe::{self, Contest, Seen},
    trial::{Specs, Trial},
    words::LEAST_DOCUMENTS,
    write,
};
use crate::{
    json::{Json, Owned},
    wire::Failure,
};

/// A lesson keeps so many traits, and all together so many as a spec has room for.
const TRAITS: usize = 80;
const ALL_TRAITS: usize = 20_000;
const FOLDS: usize = 10;
/// With so many examples, fewer folds give as good a picture.
const MANY: usize = 200;
const FOLDS_OF_MANY: usize = 3;
const FOLDS_FOR_WEEDING: usize = 5;
/// One example in so many may be wrong.
const WRONG_EXAMPLES: usize = 10;
/// An example is contradicted where its own place has fewer points than the first, and another more than the second.
const CONTRADICTED: (i32, i32) = (-80, 80);

pub struct Course {
    /// All but the trial have an entry for each subject.
    settings: Vec<Owned>,
    pub seen: Vec<Seen>,
    freedom: Vec<Vec<f32>>,
    pub kept: Vec<Kept>,
    /// The values that were not learned from, as the other examples contradict them.
    pub weeded: Vec<Vec<Contest>>,
    pub trial: Trial,
}

impl Course {
    /// Only the subjects that are `wanted` get a lesson.
    pub fn run(material: &Material, settings: Vec<Owned>, wanted: &[bool]) -> Result<Self, Failure> {
        let Material { draft, original, samples, subjects, words, tried } = material;
        let has_settings = |subject: &Owned| !subject.entries().is_empty();
        let reset = settings.iter().any(has_settings).then(|| draft.load(subjects, &settings)).transpose()?;
        let spec = reset.as_ref().unwrap_or(original);
        let mut seen = subjects.unseen(spec, tried)?;
        for (at, sample) in samples.iter().enumerate() {
            let document = sample.open()?;
            let check = sample.check(spec, &document)?;
            observe::observe(material, &check, at, wanted, &mut seen);
        }
        let freedom = seen.iter().map(|seen| fit::freedom(seen, words)).collect();
        let kept =
            wanted.iter().map(|is_wanted| if *is_wanted { Kept::ON_TRIAL } else { Kept::ONLY_SETTINGS }).collect();
        let mut course = Self { settings, seen, freedom, kept, weeded: Vec::new(), trial: Trial::default() };

        let folds = if samples.len() < MANY { FOLDS.min(samples.len()) } else { FOLDS_OF_MANY };
        course.weeded = (0..wanted.len()).map(|subject| course.weed(subject, folds.min(FOLDS_FOR_WEEDING))).collect();
        for fold in 0..folds {
            let lessons =
                Vec::from_iter((0..wanted.len()).map(|subject| course.lesson(subject, |at| at % folds != fold)));
            let specs = Specs { reset: reset.as_ref(), learned: &draft.load(subjects, &lessons)? };
            for (at, opened) in tried.iter().enumerate().filter(|(at, _)| at % folds == fold) {
                let weeded = course.weeded.iter().flatten().filter(|contest| contest.sample == at);
                let suspects: Vec<&str> = weeded.map(|contest| &*contest.pointer).collect();
                course.trial.add(material, &specs, &course.seen, opened, &suspects)?;
            }
        }
        for (subject, kept) in course.kept.iter_mut().enumerate() {
            let has_enough = course.seen[subject].documents >= LEAST_EXAMPLES;
            *kept = if has_enough {
                keep::choose(&course.trial, subject, has_settings(&course.settings[subject]))
            } else {
                Kept::default()
            };
        }
        Ok(course)
    }

    fn contests(&self, subject: usize, is_in: impl Fn(usize) -> bool) -> Vec<&Contest> {
        self.seen[subject].contests.iter().filter(|contest| is_in(contest.sample)).collect()
    }

    fn fit(&self, subject: usize, contests: &[&Contest]) -> Fitted {
        fit::fit(contests, &self.freedom[subject], TRAITS.min(ALL_TRAITS / self.seen.len()))
    }

    /// What is kept of a subject, as learned from some of the samples.
    pub fn lesson(&self, subject: usize, is_in: impl Fn(usize) -> bool) -> Owned {
        let (kept, seen, contests) = (self.kept[subject], &self.seen[subject], self.contests(subject, &is_in));
        let mut settings = if kept.settings { self.settings[subject].clone() } else { Json::EMPTY_OBJECT };
        if kept.says == Kept::ONLY_SETTINGS.says || contests.is_empty() {
            return settings;
        }
        let lengths =
            Vec::from_iter(seen.lengths.iter().filter(|(sample, _)| is_in(*sample)).map(|(_, length)| *length));
        let outdated = seen.outdated.iter().filter(|sample| is_in(**sample)).count();
        if outdated >= LEAST_DOCUMENTS && WRONG_EXAMPLES * outdated > seen.documents {
            settings.insert("may-be-outdated", Json::Bool(true));
        }
        write::lesson(settings, kept, seen, &self.fit(subject, &contests), &lengths)
    }

    fn weed(&mut self, subject: usize, folds: usize) -> Vec<Contest> {
        let fit = |fold| self.fit(subject, &self.contests(subject, |sample| sample % folds != fold));
        let fitted: Vec<_> = (0..folds).map(fit).collect();
        let is_contradicted = |contest: &mut Contest| {
            let fitted = &fitted[contest.sample % folds];
            let (own, other) = (fitted.best(&contest.own), fitted.best(&contest.others));
            own.is_none_or(|own| own < CONTRADICTED.0) && other.is_some_and(|other| other > CONTRADICTED.1)
        };
        self.seen[subject].contests.extract_if(.., is_contradicted).collect()
    }

    /// Takes over all of one subject from another course.
    pub fn adopt(&mut self, other: &mut Self, subject: usize) {
        std::mem::swap(&mut self.settings[subject], &mut other.settings[subject]);
        std::mem::swap(&mut self.seen[subject], &mut other.seen[subject]);
        std::mem::swap(&mut self.freedom[subject], &mut other.freedom[subject]);
        std::mem::swap(&mut self.weeded[subject], &mut other.weeded[subject]);
        self.kept[subject] = other.kept[subject];
        self.trial.adopt(&other.trial, subject);
    }
}
