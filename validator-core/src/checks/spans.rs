//! In a plain schema, a start and an end side by side are a span of time. It does not run backwards, and it is as
//! long as the term beside it.

use chrono::{Months, NaiveDate};

use crate::{
    checks::{
        context::Check,
        record::{Content, Node, NodeId},
    },
    read::{
        date,
        duration::{Duration, Length},
        hint::{Hint, Hints},
        meaning::{Family, Meaning},
        time,
    },
    text::Run,
    wire::{Code, Kind},
};

/// Contracts round a term to whole months, and count to the anniversary or to the day before.
const SLACK_DAYS: i64 = 31;

pub fn check(check: &mut Check) {
    for object in check.ids() {
        let is_plain = |id: &&NodeId| check.nodes[**id].field.is_inferred && check.nodes[**id].has_value();
        if check.nodes[object].content != Content::Object
            || check.nodes[object].children.iter().filter(is_plain).count() < 2
        {
            continue;
        }
        let only = |is_it: &dyn Fn(NodeId) -> bool| {
            let is_sound = |id: &NodeId| {
                check.nodes[*id].field.is_inferred && !check.nodes[*id].is_faulty && check.nodes[*id].has_value()
            };
            let mut found = check.nodes[object].children.iter().copied().filter(is_sound).filter(|id| is_it(*id));
            found.next().filter(|_| found.next().is_none())
        };
        let named = |id: NodeId, hint, word: &[u8]| {
            let field = check.nodes[id].field;
            field.name_hints.has(hint) || check.spec.labels.has_stem(field.id, word)
        };
        let is_day = |id: NodeId| {
            day(check, id).is_some()
                || month(&check.nodes[id]).is_some()
                || check.nodes[id].field.name_hints.has(Hint::Year)
        };
        let is_time = |id: NodeId| check.nodes[id].text().and_then(time::parse_iso).is_some();
        let ends = |is_moment: &dyn Fn(NodeId) -> bool| {
            only(&|id| is_moment(id) && named(id, Hint::Start, b"start"))
                .zip(only(&|id| is_moment(id) && named(id, Hint::End, b"end")))
        };
        let meaning = |meaning| only(&|id| check.nodes[id].field.meaning == Some(meaning));
        let term = only(&|id| check.nodes[id].field.name_hints.has(Hint::Term) && printed_months(check, id).is_some());
        let (days, times, payment) =
            (ends(&is_day), ends(&is_time), meaning(Meaning::IssueDate).zip(meaning(Meaning::DueDate)));
        for (start, end) in [days, times, payment].into_iter().flatten() {
            runs_forwards(check, start, end);
        }
        if let Some((start, end)) = days {
            lasts_its_term(check, start, end, term);
        }
    }
}

fn day(check: &Check, id: NodeId) -> Option<NaiveDate> {
    if let Content::Date(day) = check.nodes[id].content { Some(day) } else { None }
}

/// The first day of a month such as `2024-03`.
fn month(node: &Node) -> Option<NaiveDate> {
    date::parse_month(node.text()?)
}

fn runs_forwards(check: &mut Check, start: NodeId, end: NodeId) {
    let (first, last) = (&check.nodes[start], &check.nodes[end]);
    let is_backwards = match (first.content, last.content) {
        (Content::Date(start), Content::Date(end)) => start > end,
        (Content::Number(start), Content::Number(end)) => start > end,
        _ if month(last).is_some() => month(first) > month(last),
        // A night shift ends at an earlier hour, but is not printed end first.
        (Content::Text(start), Content::Text(end)) => {
            let is_end_first = |start: usize| last.hits.iter().any(|hit| (hit.run.to..hit.run.to + 3).contains(&start));
            time::parse_iso(start) > time::parse_iso(end) && first.hits.iter().any(|hit| is_end_first(hit.run.from))
        }
        _ => false,
    };
    // A flight departs before it arrives; a guest arrives before departing.
    if is_backwards && !first.field.name_hints.has(Hint::Arrival) {
        let is_of_earlier_span = |node: &Node| {
            let before = |place: Run| Run::new(check.text.line_around(place).from, place.from);
            node.place().is_some_and(|place| Hints::within(check.text, before(place)).has(Hint::Previous))
        };
        let is_as_printed = (first.text().is_none() || month(first).is_some())
            && is_of_earlier_span(first) == is_of_earlier_span(last)
            && ((check.is_labelled(start) && check.is_labelled(end)) || is_printed_range(check, start, end));
        let (code, remedy) = if is_as_printed {
            (Code::SourceConflict, " Both are as printed, so a person must decide which is right.")
        } else {
            (Code::DateOrderInvalid, "")
        };
        let message = format!("{} and {}, so it ends before it starts.{remedy}", check.claim(start), check.claim(end));
        let places = [start, end].map(|id| check.nodes[id].place().unwrap_or_default());
        check.raise(code, "span", end, message).related(&[start]).at(places);
    }
}

/// "From 1 May 2026 to 30 April 2025", "begins on … and ends on …".
fn is_printed_range(check: &Check, start: NodeId, end: NodeId) -> bool {
    let Some((start, end)) = check.nodes[start].place().zip(check.nodes[end].place()) else { return false };
    let has = |run, meaning| check.document.label(run, Family::ClauseDate).senses.possible.has(meaning);
    let is_joined = end.from == start.to + 1 && check.text.token(start.to).mark == b'-';
    (start.to..start.to + 12).contains(&end.from) && (is_joined || has(end, Meaning::EndDate))
}

/// The length in months that a value is printed as.
fn printed_months(check: &Check, id: NodeId) -> Option<u32> {
    let node = &check.nodes[id];
    let place = node.place()?;
    let duration = check.document.durations_within(place).first();
    match duration.map(|duration| duration.length) {
        Some(Length::Months(months)) => Some(months),
        Some(Length::Days(_)) => None,
        None => u32::try_from(node.number()?).ok().filter(|_| node.field.kind == Kind::Months && check.is_labelled(id)),
    }
}

/// The place and the months of the term in the record, if the document bears it out as one.
fn held_term(check: &Check, term: NodeId) -> Option<(Run, u32)> {
    let place = check.nodes[term].place()?;
    let is_term = check.is_labelled(term)
        || check.document.durations().len() == 1
        || check.document.label(place, Family::Duration).senses.general.has(Meaning::Term);
    Some((place, printed_months(check, term).filter(|_| is_term && check.is_unrivalled(term))?))
}

/// The same for a term that no field asks for: the one length on a form that is called its term.
fn stated_term(check: &Check) -> Option<(Run, u32)> {
    let mut terms = check.document.durations().iter().filter(|term| {
        let label = check.document.label(term.run, Family::Duration);
        let is_whole_label =
            check.text.token(label.run.from).starts_cell() && check.text.before(term.run.from).mark == b':';
        is_whole_label
            && label.senses.general == Meaning::Term.into()
            && !check.text.is_prose(check.text.line_of(term.run))
    });
    match (terms.next()?, terms.next()) {
        (&Duration { run, length: Length::Months(months), .. }, None) => Some((run, months)),
        _ => None,
    }
}

fn lasts_its_term(check: &mut Check, start: NodeId, end: NodeId, term: Option<NodeId>) {
    let Some((from, to)) = day(check, start).zip(day(check, end)) else { return };
    let printed = match term {
        Some(term) => held_term(check, term),
        None if check.nodes[start].parent == 0 && check.is_labelled(end) => stated_term(check),
        None => None,
    };
    let Some((place, months)) = printed else { return };
    let is_off = from <= to
        && from.checked_add_months(Months::new(months)).is_some_and(|due| (to - due).num_days().abs() > SLACK_DAYS);
    if is_off && ((check.is_labelled(start) && check.is_labelled(end)) || is_printed_range(check, start, end)) {
        let claim = term.map_or_else(|| format!("The term is {}", check.quote(place)), |term| check.claim(term));
        let message = format!(
            "{claim}, which does not lead from {from} to {to}. All are as printed, so a person must decide which is right."
        );
        let places = [check.nodes[start].place(), check.nodes[end].place(), Some(place)];
        check
            .raise(Code::SourceConflict, "span", term.unwrap_or(end), message)
            .related(&[start, end])
            .at(places.into_iter().flatten());
    }
}
