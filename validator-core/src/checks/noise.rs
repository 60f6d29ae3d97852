//! An OCR misreads too. Where it may have, the text neither refutes a value nor confirms it.

use crate::{
    checks::{
        context::Check,
        record::{Content, Hit, NodeId},
        score::{Judgement, learned},
    },
    places::Noise,
    read::misread,
    text::{Run, squeeze},
    wire::{Code, Finding, Kind, Severity, Span, Status},
};

/// So many tokens are searched, for all values together.
const MOST_TOKENS: usize = 2_000_000;

pub fn check(check: &mut Check) {
    if !check.settings.places.has_noise() {
        return;
    }
    let is_unprinted = |id: &NodeId| check.nodes[*id].is_faulty && check.nodes[*id].is_unprinted();
    let unprinted = check.ids().filter(is_unprinted).take(MOST_TOKENS / check.text.len().max(1));
    let misread = Vec::from_iter(unprinted.filter_map(|id| Some((id, misread_place(check, id)?))));
    for (id, run) in &misread {
        let node = &mut check.nodes[*id];
        (node.hits, node.status) = (vec![Hit { is_exact: false, ..(*run).into() }], Some(Status::Printed));
    }

    let unsure = check.text.all().tokens().map(|at| Run::new(at, at + 1)).filter(|it| noise(check, *it) == Noise::High);
    let span = |run| check.text.span(run, check.settings.offsets);
    let shaky = Vec::from_iter(misread.iter().map(|(_, run)| *run).chain(unsure).take(1000).map(span));
    let is_shaky = |it: &Span| shaky.iter().any(|other| it.start < other.end && other.start < it.end);
    for id in check.ids() {
        let is_misread = misread.iter().any(|(other, _)| *other == id);
        let is_unfounded = |error: &Finding| match error.code {
            Code::NotInSource | Code::QuoteNotInSource => is_misread,
            Code::WrongFieldPlacement | Code::MissedValue => is_misread || error.spans.first().is_some_and(is_shaky),
            Code::ValueNotInQuote => is_misread,
            _ => false,
        };
        learned::into_doubt(check, id, &is_unfounded);
    }
    // A quote that holds a misread word is no evidence against its value.
    let is_of_misread = |it: &Finding| misread.iter().any(|(id, _)| it.related.contains(&check.nodes[*id].pointer));
    let findings = std::mem::take(&mut check.findings).into_iter();
    check.findings = findings
        .filter(|it| !(it.code == Code::ValueNotInQuote && it.severity == Severity::Error && is_of_misread(it)))
        .collect();

    for at in 0..check.judgements.len() {
        if is_weak(check, &check.judgements[at]) {
            check.judgements[at].weaken();
        }
    }
}

fn noise(check: &Check, run: Run) -> Noise {
    check.settings.places.noise(check.text.bytes(run))
}

/// Whether a value rests only on words that the OCR was unsure of.
fn is_weak(check: &Check, judgement: &Judgement) -> bool {
    let node = &check.nodes[judgement.id];
    // The tick of an option stands beside it.
    let reach = usize::from(node.field.kind == Kind::Choice);
    let with_tick = |run: Run| Run::new(run.from.saturating_sub(reach), (run.to + reach).min(check.text.len()));
    let is_unsure = |hit: &Hit| noise(check, with_tick(hit.run)) == Noise::High;
    !node.hits.is_empty() && node.hits.iter().all(is_unsure) && !judgement.closes_a_sum()
}

/// The words that are most nearly the value, and that no other value has.
fn misread_place(check: &Check, id: NodeId) -> Option<Run> {
    let node = &check.nodes[id];
    let spellings = match node.content {
        Content::Number(_) => misread::of_number(node.amount()?),
        Content::Date(date) => misread::of_date(date),
        _ => vec![squeeze(node.text()?)],
    };
    let noise_of =
        |run| if check.is_explained(run) && node.field.kind != Kind::Quote { Noise::None } else { noise(check, run) };
    let own_row = check.nodes[node.parent].row.map(|line| check.text.line(line));
    let in_words = own_row.into_iter().chain([check.text.all()]).find_map(|within| {
        let found = spellings.iter().filter_map(|spelling| misread::nearest(check.text, spelling, within, &noise_of));
        found.min_by_key(|(cost, _)| *cost)
    });
    // The month of a date may be a word of any language.
    let as_a_date = || {
        let Content::Date(own) = node.content else { return None };
        let mut dates = check.document.dates().iter().filter(|date| noise_of(date.run) >= Noise::Some);
        dates
            .find(|date| date.first_reading().is_some_and(|read| misread::differ_in_a_digit(own, read)))
            .map(|it| it.run)
    };
    in_words.map(|(_, run)| run).or_else(as_a_date)
}
