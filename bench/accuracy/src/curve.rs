//! What `learn` achieves from 5 to 100 examples of a kind, on the rest of that kind.

use std::collections::BTreeMap;

use anyhow::Result;
use fastrand::Rng;
use serde_json::{Map, Value, json};
use validator_core::{
    training::Weights,
    wire::{Example, Verdict},
};

use crate::{
    faults,
    measure::{is_refused, outcome_of},
    sample::Sample,
    tally::Tally,
};

const EXAMPLES: [usize; 5] = [0, 5, 10, 30, 100];
/// The count at which one example in ten is also made wrong.
const WITH_WRONG_ONES: usize = 30;
/// So many documents are always left to test on.
const LEFT: usize = 9;
const SHUFFLES: u64 = 5;

/// A field of a built-in spec, a name for it that says nothing to reread, and its type.
type Renamed = (&'static str, &'static str, &'static str);

const RENAMED: [(&str, &[Renamed]); 2] = [
    (
        "receipt",
        &[
            ("vendor_name", "outlet", "string"),
            ("vendor_address", "whereabouts", "string"),
            ("receipt_date", "visited_on", "date"),
            ("stated_total", "spent", "number"),
        ],
    ),
    (
        "contract",
        &[
            ("parties", "signatories", "array"),
            ("effective_date", "kickoff", "date"),
            ("termination_date", "sunset", "date"),
            ("term_months", "lifespan", "integer"),
            ("notice_days", "heads_up", "integer"),
            ("governing_law", "legal_regime", "string"),
        ],
    ),
];

fn under_plain_schema(sample: &Sample) -> Option<Sample> {
    let (_, fields) = RENAMED.iter().find(|(spec, _)| sample.spec == *spec)?;
    let schema = |kind: &str| match kind {
        "date" => json!({"type": ["string", "null"], "format": "date"}),
        "array" => json!({"type": ["array", "null"], "items": {"type": "string"}}),
        _ => json!({"type": [kind, "null"]}),
    };
    let properties = Map::from_iter(fields.iter().map(|(_, name, kind)| (name.to_string(), schema(kind))));
    let record = sample.record.as_ref()?;
    let record =
        Map::from_iter(fields.iter().filter_map(|(old, name, _)| Some((name.to_string(), record.get(old)?.clone()))));
    let (kind, spec) =
        (Some(format!("{}, renamed", sample.kind())), json!({"type": "object", "properties": properties}));
    Some(Sample { kind, spec, record: Some(record.into()), partial: Some(true), ..sample.clone() })
}

pub fn print(samples: &[Sample]) -> Result<()> {
    let mut kinds = BTreeMap::<_, BTreeMap<String, Sample>>::new();
    let plain = samples.iter().filter(|sample| sample.is_plain() && sample.record.is_some()).cloned();
    for sample in plain.chain(samples.iter().filter_map(under_plain_schema)) {
        // A document may be in several files.
        kinds
            .entry((sample.kind().to_owned(), sample.spec.to_string()))
            .or_default()
            .insert(sample.text.clone(), sample);
    }
    let mut tally = Tally::default();
    for ((kind, _), samples) in kinds.into_iter().filter(|(_, samples)| samples.len() > 2 * LEFT) {
        let mut samples = Vec::from_iter(samples.into_values());
        let mut counts = Vec::from(EXAMPLES.map(|count| count.min(samples.len() - LEFT)));
        counts.dedup();
        for seed in 0..SHUFFLES {
            Rng::with_seed(seed).shuffle(&mut samples);
            for &count in &counts {
                let (row, (examples, rest)) = (format!("{kind}: {count:3}"), samples.split_at(count));
                test(&mut tally, &row, examples, rest)?;
                if count == WITH_WRONG_ONES {
                    test(&mut tally, &format!("{row}, 1 in 10 wrong"), &spoilt(examples)?, rest)?;
                }
            }
        }
    }
    tally.print("Examples", &["Settled", "Faults caught", "False alarms"]);
    Ok(())
}

fn spoilt(examples: &[Sample]) -> Result<Vec<Sample>> {
    let mut examples = examples.to_vec();
    for sample in examples.iter_mut().step_by(10) {
        let (opened, rng) = (sample.open()?, &mut Rng::with_seed(sample.seed()));
        let record = sample.record.take().unwrap_or_default();
        let (report, _) = opened.check(&record, true, Weights::built_in())?;
        let faulty = faults::inject(&opened, &record, &report, 1, rng);
        sample.record = Some(rng.choice(faulty).map_or(record, |faulty| faulty.record));
    }
    Ok(examples)
}

fn test(tally: &mut Tally, row: &str, examples: &[Sample], rest: &[Sample]) -> Result<()> {
    let example = |sample: &Sample| Example {
        text: sample.text.clone(),
        record: json!(sample.record).to_string(),
        partial: sample.partial.unwrap_or(true),
        locale: sample.locale.clone(),
        readings: None,
    };
    let mut spec: Value = rest[0].spec.clone();
    if !examples.is_empty() {
        let learning = validator_core::learn(&spec.to_string(), &Vec::from_iter(examples.iter().map(example)))?;
        spec = serde_json::from_str(&learning.spec)?;
    }
    for sample in rest {
        let opened = Sample { spec: spec.clone(), ..sample.clone() }.open()?;
        let (record, partial) = (json!(sample.record), sample.partial.unwrap_or(true));
        let (right, _) = opened.check(&record, partial, Weights::built_in())?;
        tally.count("Examples", row, "Settled", right.verdict == Verdict::Accept);
        tally.count("Examples", row, "False alarms", is_refused(&right));
        for faulty in faults::inject(&opened, &record, &right, 1, &mut Rng::with_seed(!sample.seed())) {
            let (report, _) = opened.check(&faulty.record, partial, Weights::built_in())?;
            tally.count("Examples", row, "Faults caught", outcome_of(&faulty, &report, &right).0);
        }
    }
    Ok(())
}
