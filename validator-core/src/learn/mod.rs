//! Learns from right records where a user's documents print each field, and writes that into their spec.
//!
//! `settings` corrects wrong guesses of how to read a field, and `questions` finds the labels of choices. In a
//! `course`, `observe` gathers the traits of each field's places and `fit` gives them points. `trial` then checks
//! each example under lessons from the others, and `keep` decides by that.

mod course;
mod dice;
mod examples;
mod faults;
mod fit;
mod keep;
mod observe;
mod questions;
mod settings;
mod subjects;
mod trial;
mod words;
mod write;

use crate::{
    Document, Spec,
    json::Json,
    wire::{Example, Failure, FailureKind, FieldLearning, Learning, LearningResult, SourceKind, Suspect},
};
use course::Course;
use examples::Sample;
use keep::Kept;
use settings::Guesses;
use subjects::Subjects;
use words::Words;
use write::Draft;

/// With fewer, no word is left that three of the others print.
pub const LEAST_EXAMPLES: usize = 4;
/// The trial takes so many documents, and so much text.
const TRIED: usize = 120;
const TRIED_BYTES: usize = 4 << 20;
/// A field that is settled in fewer of 100 documents may do better with a built-in meaning.
const SETTLED_ENOUGH: usize = 90;
/// And it gets one only for a gain of this share of the documents.
const FOR_A_MEANING: f32 = 0.03;

struct Opened<'a> {
    sample: &'a Sample<'a>,
    document: Document,
}

struct Material<'a> {
    draft: Draft,
    original: Spec,
    subjects: Subjects,
    samples: &'a [Sample<'a>],
    words: Words,
    /// The first of the samples.
    tried: Vec<Opened<'a>>,
}

/// Takes a built-in spec's name, or a spec as JSON text. A failure that is about an example points to its number.
pub fn learn(spec: &str, examples: &[Example]) -> Result<Learning, Failure> {
    let samples = examples::read(examples)?;
    let draft = Draft::new(spec, samples.len())?;
    let original = draft.original()?;
    if original.source != SourceKind::Text {
        return Err(Failure::new(FailureKind::Spec, "a review of a diff has no printed values to learn of"));
    }
    let (subjects, mut words) = (Subjects::new(&original), Words::default());
    for sample in &samples {
        words.add(&sample.check(&original, &sample.open()?)?);
    }
    let material = Material { draft, original, subjects, words, samples: &samples, tried: open_some(&samples)? };
    let all = 0..material.subjects.all.len();

    let (none, every) = (vec![Json::EMPTY_OBJECT; all.len()], vec![true; all.len()]);
    let mut readings = settings::choose(&material, Guesses::WaysOfReading, &none, &every)?;
    questions::add_labels(&material, &mut readings)?;
    let mut course = Course::run(&material, readings.clone(), &every)?;

    // A meaning brings labels in many languages, but also checks that may not suit. So it is the second choice.
    let settled = |subject| keep::gain(&course.trial, &course.kept, Some(subject)).after.settled;
    let is_weak: Vec<bool> = all.clone().map(settled).map(|it| 100 * it.count < SETTLED_ENOUGH * it.of).collect();
    let meanings = settings::choose(&material, Guesses::Meanings, &readings, &is_weak)?;
    let has_meaning: Vec<bool> = meanings.iter().zip(&readings).map(|(new, old)| new != old).collect();
    if has_meaning.contains(&true) {
        let mut other = Course::run(&material, meanings, &has_meaning)?;
        for subject in all.filter(|subject| has_meaning[*subject]) {
            let [old, new] =
                [&course, &other].map(|it| keep::worth(&keep::gain(&it.trial, &it.kept, Some(subject)).after));
            if new > old + FOR_A_MEANING {
                course.adopt(&mut other, subject);
            }
        }
    }
    Ok(conclude(&material, &course))
}

fn open_some<'a>(samples: &'a [Sample<'a>]) -> Result<Vec<Opened<'a>>, Failure> {
    let mut bytes = 0;
    let fits = |sample: &&Sample| {
        let before = bytes;
        bytes += sample.text.len();
        before < TRIED_BYTES
    };
    samples.iter().take(TRIED).take_while(fits).map(|sample| Ok(Opened { sample, document: sample.open()? })).collect()
}

fn conclude(material: &Material, course: &Course) -> Learning {
    let (mut lessons, mut fields) = (Vec::new(), Vec::new());
    for (subject, pointer) in material.subjects.all.iter().map(|it| it.pointer.clone()).enumerate() {
        let (gain, examples) = (keep::gain(&course.trial, &course.kept, Some(subject)), course.seen[subject].documents);
        let result = if course.kept[subject] != Kept::default() {
            LearningResult::Learned
        } else if examples < LEAST_EXAMPLES {
            LearningResult::TooFewExamples
        } else if gain.before.settled.count == gain.before.settled.of {
            LearningResult::NotNeeded
        } else {
            LearningResult::NoGain
        };
        fields.push(FieldLearning { pointer, examples, result, gain });
        lessons.push(course.lesson(subject, |_| true));
    }
    let weeded = course.weeded.iter().flatten();
    let suspect = |contest: &observe::Contest| Suspect {
        example: material.samples[contest.sample].number,
        pointer: contest.pointer.clone(),
    };
    let mut suspects: Vec<Suspect> = weeded.map(suspect).collect();
    suspects.sort_by_key(|suspect| suspect.example);
    suspects.dedup();
    Learning {
        spec: material.draft.text(&material.subjects, &lessons),
        examples: material.samples.len(),
        tried: material.tried.len(),
        records: keep::gain(&course.trial, &course.kept, None),
        fields,
        suspects,
    }
}
