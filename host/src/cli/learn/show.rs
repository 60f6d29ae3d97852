//! What was learned, and how well it did.

use std::{
    io::{self, Write},
    path::Path,
};

use reread::wire::{Figures, Gain, Learning, LearningResult, Share, Suspect, Suspicion};
use serde_json::Value;

use crate::cli::tables::{one_line, write_table};

/// With fewer examples, the figures swing by tens of points.
const FEW: usize = 20;
const SUSPECTS_SHOWN: usize = 10;

/// `names` has a name for each example.
pub fn table(out: &mut impl Write, learning: &Learning, names: &[String], file: &Path) -> io::Result<()> {
    let Learning { examples, tried, records, fields, suspects, .. } = learning;
    let some = if tried < examples { format!("{tried} of them were") } else { "Each was".to_owned() };
    writeln!(
        out,
        "Learned from {examples} documents. {some} checked by what the others taught, right and with made-up faults."
    )?;
    let rows = fields.iter().map(|field| row(&field.pointer, field.examples, &field.gain, words(field.result)));
    let headings =
        ["Field", ">Examples", ">Settled", ">Faults caught", ">False alarms", ">Calls saved per 100", "Result"];
    write_table(out, headings, rows.chain([row("Whole records", *examples, records, "")]))?;

    if !suspects.is_empty() {
        writeln!(out, "\nThese look wrong, and were not learned from:")?;
    }
    for Suspect { example, pointer, cause } in suspects.iter().take(SUSPECTS_SHOWN) {
        let cause = match cause {
            Suspicion::Contradicted => format!("the other examples contradict {pointer}"),
            Suspicion::NotPrinted => format!("the text does not print {pointer}"),
            Suspicion::OtherDocument => "the record does not fit its text, or the spec".to_owned(),
        };
        writeln!(out, "  {}", one_line(&format!("{}: {cause}", names[*example])))?;
    }
    if suspects.len() > SUSPECTS_SHOWN {
        writeln!(out, "  and {} more (see --json)", suspects.len() - SUSPECTS_SHOWN)?;
    }
    for field in fields.iter().filter(|field| !field.mere_doubts.is_empty()) {
        let (name, codes) = (one_line(&field.pointer), field.mere_doubts.join(" and "));
        writeln!(
            out,
            "\nMany examples of {name} got {codes}. That is now a doubt there, which two readings can settle. If \
             those examples are wrong, fix them and learn again."
        )?;
    }
    if *examples < FEW {
        writeln!(
            out,
            "\n{examples} examples are too few for more than rough figures. Learn again when you have about 30."
        )?;
    }
    let advice = match fields.iter().any(|field| field.result == LearningResult::Learned) {
        true => "Give it to --spec from now on.",
        false => "Nothing was worth keeping, so it judges as the original does.",
    };
    writeln!(out, "\nWrote {}. {advice}", one_line(&file.display().to_string()))
}

pub fn json(out: &mut impl Write, learning: &Learning, names: &[String]) -> io::Result<()> {
    let mut figures = serde_json::to_value(learning)?;
    figures.as_object_mut().and_then(|figures| figures.shift_remove("spec"));
    for (at, suspect) in learning.suspects.iter().enumerate() {
        figures["suspects"][at]["example"] = Value::from(&*names[suspect.example]);
    }
    writeln!(out, "{figures}")
}

fn words(result: LearningResult) -> &'static str {
    match result {
        LearningResult::Learned => "learned",
        LearningResult::NotNeeded => "settled already",
        LearningResult::NoGain => "no gain: not kept",
        LearningResult::TooFewExamples => "too few examples",
    }
}

fn row(name: &str, examples: usize, gain: &Gain, result: &str) -> [String; 7] {
    let change = |of: fn(&Figures) -> Share| match of(&gain.before).of {
        0 => "-".to_owned(),
        _ => format!("{} -> {:>4}", percent(of(&gain.before)), percent(of(&gain.after))),
    };
    let [settled, caught, false_alarms] =
        [change(|it| it.settled), change(|it| it.caught), change(|it| it.false_alarms)];
    [
        if name.is_empty() { "The list" } else { name }.into(),
        examples.to_string(),
        settled,
        caught,
        false_alarms,
        format!("{:.0}", gain.calls_saved.round() + 0.0),
        result.into(),
    ]
}

/// Whole numbers, as the examples are few. Only all is 100%, and only none is 0%.
fn percent(Share { count, of }: Share) -> String {
    let rounded = (200 * count + of) / (2 * of.max(1));
    format!("{}%", rounded.clamp(usize::from(count > 0), 100 - usize::from(count < of)))
}
