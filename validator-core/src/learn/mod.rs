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
    wire::{Example, Failure, FailureKind, FieldLearning, Learning, LearningResult, SourceKind, Suspect, Suspicion},
};
use course::Course;
use examples::Sample;
use keep::Kept;
use settings::Guesses;
use subjects::Subjects;
use words::Words;
use write::Draft;

/// With fewer, no word is left that three of the others print.
const LEAST_EXAMPLES: usize = 4;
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
    let mut draft = Draft::new(spec)?;
    let original = draft.original()?;
    if original.source != SourceKind::Text {
        return Err(Failure::new(FailureKind::Spec, "a review of a diff has no printed values to learn of"));
    }
    let (subjects, mut words) = (Subjects::new(&original), Words::default());
    let (mut samples, mut strays) = (Vec::new(), Vec::new());
    for sample in examples::read(examples)? {
        let document = sample.open()?;
        let check = sample.check(&original, &document)?;
        words.add(&check);
        if examples::is_stray(&check) { strays.push(sample.number) } else { samples.push(sample) }
    }
    if strays.len() > samples.len() {
        let message = format!(
            "{} of the {} records do not fit their texts or the spec: hardly any of their values are printed, or their \
             keys are unknown. Is each record with its own document, and is this their spec?",
            strays.len(),
            strays.len() + samples.len()
        );
        return Err(Failure::new(FailureKind::Options, message));
    }
    draft.count(samples.len());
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
    conclude(&material, &course, &strays)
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

fn conclude(material: &Material, course: &Course, strays: &[usize]) -> Result<Learning, Failure> {
    let most = course.seen.iter().map(|seen| seen.documents).max().unwrap_or(material.samples.len());
    if most < LEAST_EXAMPLES {
        let message = format!(
            "too few examples: no field has more than {most}, and those with the same text count once. It takes \
             {LEAST_EXAMPLES}, and about 30 to do well."
        );
        return Err(Failure::new(FailureKind::Options, message));
    }
    let suspect = |example: usize, pointer: &str, cause| Suspect { example, pointer: pointer.into(), cause };
    let mut suspects = Vec::from_iter(strays.iter().map(|number| suspect(*number, "", Suspicion::OtherDocument)));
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
        let lesson = course.lesson(subject, |_| true);
        let codes = lesson.get("mere-doubts").and_then(Json::as_array).unwrap_or_default();
        let mere_doubts = codes.iter().filter_map(Json::as_str).map(String::from).collect();
        fields.push(FieldLearning { pointer, examples, result, mere_doubts, gain });
        lessons.push(lesson);
        let of = |sample: usize, pointer, cause| suspect(material.samples[sample].number, pointer, cause);
        suspects.extend(course.weeded[subject].iter().map(|it| of(it.sample, &it.pointer, Suspicion::Contradicted)));
        suspects.extend(course.seen[subject].unprinted.iter().map(|(at, it)| of(*at, it, Suspicion::NotPrinted)));
    }
    suspects.sort_by_key(|suspect| suspect.example);
    suspects.dedup();
    Ok(Learning {
        spec: material.draft.text(&material.subjects, &lessons),
        examples: material.samples.len(),
        tried: material.tried.len(),
        records: keep::gain(&course.trial, &course.kept, None),
        fields,
        suspects,
    })
}
