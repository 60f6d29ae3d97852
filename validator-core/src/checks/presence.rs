//! Is the value printed at all? Catches misread digits, wrong scales and invented values.
//!
//! It cannot see a wrong value that the document prints elsewhere; `score` and `rows` do.

use crate::{
    checks::{
        context::Check,
        gaps,
        lookup::{Printed, Standing},
        record::{Content, NodeId},
        rows::columns,
        worked_out,
    },
    read::{
        meaning::{Meaning, Strength},
        near_copy, time,
    },
    text::{Run, squeeze},
    wire::{Code, Kind, Status},
};

/// How many places of one value are weighed.
const MOST_HITS: usize = 48;
/// After so many values that are not printed, the rest of the lists are left unchecked.
pub const MOST_MISSES: usize = 60;
/// A search of this many tokens is quick.
pub const NEAR: usize = 1_000;
/// A longer string in a plain schema is prose.
const MOST_WORDS: usize = 12;

pub fn find_values(check: &mut Check) {
    // A search that fails reads the whole document, so a wrong record of many rows must not get one for each.
    // Values that need not be printed are counted apart, so that they leave the others their searches.
    let (mut expected_misses, mut other_misses, mut cursors) = (0, 0, vec![0; check.spec.fields.len()]);
    for id in check.ids() {
        let node = &check.nodes[id];
        if node.is_looked_up() && node.status.is_none() && node.hits.is_empty() && !node.is_faulty {
            let (is_in_list, may_miss) =
                (node.field.is_in_list, may_be_unprinted(check, id) || !node.field.derivations.is_empty());
            let misses = if may_miss { &mut expected_misses } else { &mut other_misses };
            if is_in_list && *misses >= MOST_MISSES {
                check.nodes[id].status = Some(Status::Unchecked);
                continue;
            }
            // Items mostly come in the document's order, so each search starts at the last one found.
            let cursor = &mut cursors[node.field.id];
            let later = if is_in_list && (*cursor > NEAR || check.text.len() > 8 * NEAR) {
                check.locate(id, Run::new(*cursor, check.text.len().min(*cursor + NEAR)), 1)
            } else {
                Vec::new()
            };
            check.nodes[id].hits = if later.is_empty() {
                check.locate(id, check.text.all(), if is_in_list { 1 } else { MOST_HITS })
            } else {
                later
            };
            *cursor = check.nodes[id].place().map_or(*cursor, |place| place.from);
            *misses += usize::from(check.nodes[id].hits.is_empty());
        }
    }
}

pub fn check(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        if !node.is_looked_up() || node.status.is_some() {
            continue;
        }
        let status = match (node.hits.is_empty(), node.is_derivable) {
            (false, _) => Status::Printed,
            (true, true) => Status::Derived,
            (true, false) if may_be_unprinted(check, id) => Status::Unchecked,
            (true, false) if worked_out::is_possible(check, id) => Status::Unchecked,
            (true, false) => Status::NotFound,
        };
        check.nodes[id].status = Some(status);
        match status {
            _ if check.nodes[id].is_faulty => {}
            Status::NotFound => not_found(check, id),
            Status::Unchecked => altered_copy(check, id),
            Status::Printed if !check.nodes[id].hits[0].is_exact => altered_passage(check, id),
            Status::Printed => {
                ambiguous_date(check, id);
                time_of_day(check, id);
            }
            _ => {}
        }
    }
}

pub fn may_be_unprinted(check: &Check, id: NodeId) -> bool {
    let node = &check.nodes[id];
    let is_plain =
        node.field.is_inferred && node.field.kind == Kind::Text && node.field.meaning != Some(Meaning::Description);
    let is_prose = |text: &str| {
        text.split_whitespace().count() > MOST_WORDS || (text.ends_with('.') && text.split_whitespace().count() > 5)
    };
    node.field.may_be_reworded || (is_plain && node.text().is_some_and(is_prose))
}

/// Words that may be the model's own, but are the document's with a sign, a figure or a "not" changed.
fn altered_copy(check: &mut Check, id: NodeId) {
    let node = &check.nodes[id];
    let Some(value) = node.text() else { return };
    // Its letters stand in its own place, and were not taken for it: "O-" for "O+", "Not approved" for "approved".
    let row = node.row.or(check.nodes[node.parent].row).map(|line| check.text.line(line));
    let keyed = check
        .entries_of(node.field)
        .filter(|(_, strength)| *strength >= Strength::General)
        .map(|(entry, _)| entry.value);
    let own_place = row.into_iter().chain(keyed.take(8)).find(|place| check.text.contains(&squeeze(value), *place));
    // A code with a sign is nobody's own wording, so its letters with another sign are its place too.
    let with_other_sign = || {
        let letters = squeeze(Some(value).filter(|value| value.len() <= 4 && value.ends_with(['+', '-', '#']))?);
        let is_signed = |run: &Run| {
            matches!(check.text.token(run.to).mark, b'+' | b'-' | b'#') && !check.text.token(run.to + 1).is_attached()
        };
        check.text.find(&letters, check.text.all()).find(is_signed).map(|run| Run::new(run.from, run.to + 1))
    };
    match own_place.or_else(with_other_sign) {
        Some(place) => changed(check, id, place, "Copy its words exactly."),
        None => altered_passage(check, id),
    }
}

fn altered_passage(check: &mut Check, id: NodeId) {
    let value =
        check.nodes[id].text().filter(|_| check.nodes[id].field.kind == Kind::Text && check.nodes[id].row.is_none());
    if let Some(passage) = value.and_then(|value| near_copy::altered(check.text, value)) {
        changed(check, id, passage, "Correct that part, and keep the rest.");
    }
}

fn changed(check: &mut Check, id: NodeId, passage: Run, advice: &str) {
    let message = format!(
        "{}, which changes what line {} says: {}. {advice}",
        check.claim(id),
        check.text.line_number(passage),
        check.quote(passage)
    );
    check.nodes[id].status = Some(Status::NotFound);
    check.raise(Code::NotInSource, "printed", id, message).at([passage]);
}

fn not_found(check: &mut Check, id: NodeId) {
    let (field, parent) = (check.nodes[id].field, check.nodes[id].parent);
    if gaps::illegible(check, id) {
        return;
    }
    let printed =
        if field.is_in_list { columns::printed_in_row(check, id) } else { check.printed_for(field).first().cloned() };
    let printed = printed.or_else(|| misread_date(check, id)).or_else(|| only_date(check, id));
    let row = check.nodes[parent].row.map(|line| check.text.line(line));
    let hint = match (&printed, row) {
        (Some(printed), _) => format!("; {}", check.prints(printed)),
        (None, Some(row)) => format!("; its row is {}", check.cite(row)),
        (None, None) => String::new(),
    };
    let message = format!("{}, which the document does not print{hint}.", check.claim(id));
    let (code, rule) =
        if field.kind == Kind::Quote { (Code::QuoteNotInSource, "quote") } else { (Code::NotInSource, "printed") };
    check.raise(code, rule, id, message).candidate(printed.as_ref()).at(row.filter(|_| printed.is_none()));
}

/// The printed date that gives the record's only when read in the wrong order.
fn misread_date(check: &Check, id: NodeId) -> Option<Printed> {
    let Content::Date(value) = check.nodes[id].content else { return None };
    let date = check.document.dates().iter().find(|date| date.readings.contains(&Some(value)))?;
    let (run, value) = check.values_in(check.nodes[id].field, date.run)?;
    Some(Printed { run, label: Run::default(), value, standing: Standing::Unlabelled })
}

/// A document's own date needs no label, where there is no other to take for it.
fn only_date(check: &Check, id: NodeId) -> Option<Printed> {
    let field = Some(check.nodes[id].field).filter(|it| it.meaning == Some(Meaning::IssueDate) && !it.is_in_list)?;
    let mut free = check.candidates(field).iter().filter(|date| !check.is_explained(date.run));
    let first = free.next()?;
    free.all(|other| other.value == first.value).then(|| first.clone())
}

fn ambiguous_date(check: &mut Check, id: NodeId) {
    let node = &check.nodes[id];
    let (Some(other), Content::Date(own)) = (node.hits[0].other_reading, node.content) else { return };
    if node.is_ambiguous_date() {
        let run = node.hits[0].run;
        let message = format!(
            "{}: {} on line {} may be {own} or {other}, and the document does not show which. Decide from the issuer's country, or set the locale.",
            check.name(id),
            check.quote(run),
            check.text.line_number(run),
        );
        check.raise(Code::AmbiguousDate, "date_order", id, message).at([run]);
    }
}

/// The time of a date-time, where the document prints one after the date. A zone may shift the hour.
fn time_of_day(check: &mut Check, id: NodeId) {
    let node = &check.nodes[id];
    let written =
        node.json.as_str().filter(|_| matches!(node.content, Content::Date(_))).and_then(|text| text.get(11..));
    let Some((written, (hour, minute))) = written.and_then(|text| Some((text, time::parse_iso(text)?))) else {
        return;
    };
    let after =
        |hit: Run| check.document.times_within(Run::new(hit.to, check.text.line_around(hit).to.min(hit.to + 12)));
    let has_minutes = |time: &&time::Time| check.text.token(time.run.from + 1).mark == b':';
    let times: Vec<_> = node.hits.iter().flat_map(|hit| after(hit.run)).filter(has_minutes).collect();
    let has_zone = written.contains(['Z', 'z', '+', '-']);
    if !times.is_empty()
        && (hour, minute) != (0, 0)
        && !times.iter().any(|time| time.may_be((hour, minute)) || (has_zone && time.clock.1 == minute))
    {
        let message =
            format!("{} has the time {written}, but {} prints another.", check.name(id), check.cite(times[0].run));
        check.raise(Code::NotInSource, "printed", id, message).at([times[0].run]);
    }
}
