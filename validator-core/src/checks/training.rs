//! What the trainer in `bench/accuracy` needs: checks under other weights, and the cues behind each confidence.

use super::{Settings, examine, report, score::Cues};
use crate::{
    Document, Spec,
    document::date_order,
    text::Run,
    wire::{Failure, Options, Report},
};

pub use super::score::{CUES, POINTS, Weights};

/// The answers that competed for one value, null or list, each as the numbers of its cues in `CUES`.
pub struct Contest {
    pub pointer: String,
    /// The cue that all contests of its sort have: those of values, of nulls, of lists and so on.
    pub class: usize,
    /// The record's.
    pub own: Vec<usize>,
    pub rivals: Vec<Vec<usize>>,
}

pub fn check(
    spec: &Spec,
    document: &Document,
    record: &str,
    options: &Options,
    weights: Weights,
) -> Result<(Report, Vec<Contest>), Failure> {
    let (record, settings) = (crate::checks::parse_record(record)?, Settings { weights, ..Settings::new(options)? });
    let check = examine(spec, document, &record, &settings)?;
    let numbers = |cues: Cues| cues.iter().collect();
    let contests = check.judgements.iter().map(|judgement| Contest {
        pointer: check.nodes[judgement.id].pointer.clone(),
        class: judgement.own.cues.class(),
        own: numbers(judgement.own.cues),
        rivals: judgement.rivals.iter().map(|rival| numbers(rival.cues)).collect(),
    });
    let contests = contests.collect();
    Ok((report::write(check, &[]), contests))
}

/// What a document prints, as a record would hold it, each with the number of its line. Faults are made from these.
pub struct Printed {
    pub numbers: Vec<(u32, String)>,
    pub dates: Vec<(u32, String)>,
    pub times: Vec<(u32, String)>,
    /// Each cell, each value of a key, and each name in a sentence.
    pub words: Vec<(u32, String)>,
}

pub fn printed(document: &Document) -> Printed {
    let text = document.text();
    let numbers = document.numbers().all.iter().filter(|number| !number.is_less_likely);
    let day = |date| date_order::readings(document, date, Default::default())[0];
    let cells = text.cells(text.all()).chain(document.entries().iter().map(|entry| entry.value));
    let mut capitalised: Vec<Run> = Vec::new();
    for at in text.all().tokens().filter(|at| text.is_capitalised(*at) && text.is_prose(text.token(*at).line())) {
        match capitalised.last_mut() {
            Some(last) if last.to == at && !text.token(at).starts_cell() => last.to += 1,
            _ => capitalised.push(Run::new(at, at + 1)),
        }
    }
    let cells = cells.chain(capitalised.into_iter().filter(|run| run.tokens().len() > 1));
    Printed {
        numbers: numbers.map(|number| (text.line_number(number.run), number.value().to_string())).collect(),
        dates: document
            .dates()
            .iter()
            .filter_map(|date| Some((text.line_number(date.run), day(date)?.to_string())))
            .collect(),
        times: document
            .times()
            .iter()
            .map(|time| (text.line_number(time.run), format!("{:02}:{:02}", time.clock.0, time.clock.1)))
            .collect(),
        words: cells.map(|cell| (text.line_number(cell), text.shown(cell).into())).collect(),
    }
}
