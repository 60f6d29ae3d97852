//! Quotes, in `evidence` or beside their values: each must be in the document, and must hold its value.

use crate::{
    checks::{
        context::Check,
        lookup::quote_pieces,
        record::{Content, Hit, NodeId},
        wording,
    },
    order::sorted_by,
    spec::Role,
    text::Run,
    wire::{Code, Kind, Status},
};

pub fn check(check: &mut Check) {
    let mut quoted: Vec<NodeId> = Vec::new();
    let mut all_places: Vec<Run> = Vec::new();
    if let Some(evidence) = check.with_role(Role::Evidence) {
        let node = &check.nodes[evidence];
        let entries = if node.children.is_empty() { vec![evidence] } else { node.children.clone() };
        for (quote, subject) in entries.into_iter().filter_map(|entry| read_entry(check, entry)).collect::<Vec<_>>() {
            let places = find(check, quote, subject);
            match subject {
                Some(subject) => {
                    holds_value(check, quote, subject, &places);
                    quoted.push(subject);
                }
                None => all_places.extend(places),
            }
        }
    }
    for (quote, subject) in check.ids().filter_map(|id| Some((id, subject_of(check, id)?))).collect::<Vec<_>>() {
        let places = find(check, quote, Some(subject));
        holds_value(check, quote, subject, &places);
        quoted.push(subject);
    }
    let quoted = sorted_by(&quoted, |id| *id);
    for id in check.ids() {
        let node = &check.nodes[id];
        let is_covered = || {
            [id, node.parent].iter().any(|id| quoted.binary_search(id).is_ok())
                || all_places.iter().any(|place| !check.locate(id, *place, 1).is_empty())
        };
        if node.field.needs_quote && node.has_value() && !node.is_faulty && !is_covered() {
            let (message, place) =
                (format!("{} has no quote in evidence. Copy the words that give it.", check.name(id)), node.place());
            check.raise(Code::EvidenceMissing, "quote", id, message).at(place);
        }
    }
}

/// The value that a quote stands beside: `total` for `total_quote`. A quote that is not printed has its error already.
fn subject_of(check: &Check, quote: NodeId) -> Option<NodeId> {
    let node = Some(&check.nodes[quote]).filter(|node| node.status == Some(Status::Printed))?;
    let subject = node.field.quotes?;
    check.nodes[node.parent].children.iter().copied().find(|id| check.nodes[*id].field.id == subject)
}

/// An entry's quote, and the value that it is for.
fn read_entry(check: &Check, entry: NodeId) -> Option<(NodeId, Option<NodeId>)> {
    let node = &check.nodes[entry];
    if node.content != Content::Object {
        let is_keyed =
            check.nodes[node.parent].content == Content::Object && check.nodes[node.parent].field.role.is_some();
        let key = node.pointer.rsplit('/').next().filter(|_| is_keyed);
        return node.text().map(|_| (entry, key.and_then(|key| resolve(check, key))));
    }
    let texts = || node.children.iter().copied().filter(|child| check.nodes[*child].text().is_some());
    let is_name = |child: &NodeId| check.nodes[*child].field.name.starts_with("field");
    let is_quote = |child: &NodeId| {
        ["text", "quote", "source", "excerpt", "snippet"]
            .iter()
            .any(|word| check.nodes[*child].field.name.contains(word))
    };
    Some((texts().find(is_quote)?, texts().find(is_name).and_then(|name| resolve(check, check.nodes[name].text()?))))
}

/// Takes `/line_items/0/amount`, `line_items[0].amount` and `stated_total`.
pub fn resolve(check: &Check, name: &str) -> Option<NodeId> {
    let mut steps = name.trim_start_matches(['#', '$']).split(['/', '.', '[', ']']).filter(|step| !step.is_empty());
    let step = |id: NodeId, step: &str| {
        check
            .child(id, step)
            .filter(|_| check.nodes[id].content == Content::Object)
            .or_else(|| check.nodes[id].children.get(step.parse::<usize>().ok()?).copied())
    };
    steps.try_fold(0, step).filter(|id| *id > 0)
}

/// Every place of each of a quote's pieces.
fn find(check: &mut Check, quote: NodeId, subject: Option<NodeId>) -> Vec<Run> {
    let text = check.text;
    let near = subject
        .and_then(|subject| check.nodes[subject].place())
        .map(|place| text.lines(text.line_of(place).saturating_sub(6)..text.line_of(place) + 7));
    let mut places = Vec::new();
    for piece in quote_pieces(check.nodes[quote].text().unwrap_or_default()) {
        let before = places.len();
        for within in near.into_iter().chain([text.all()]) {
            if places.len() == before {
                places.extend(text.find(&piece, within).take(16));
            }
            if places.len() == before {
                places.extend(text.find_wrapped(&piece, within));
            }
        }
        if places.len() == before {
            let about =
                subject.map_or_else(|| check.name(quote), |subject| format!("The quote for {}", check.name(subject)));
            let words = wording::excerpt(check.nodes[quote].text().unwrap_or_default());
            let (message, place) = (
                format!("{about}, {words}, is not in the document. Copy its words exactly."),
                subject.and_then(|subject| check.nodes[subject].place()),
            );
            check.nodes[quote].status = Some(Status::NotFound);
            check.raise(Code::QuoteNotInSource, "quote", subject.unwrap_or(quote), message).related(&[quote]).at(place);
            return Vec::new();
        }
    }
    check.nodes[quote].hits.extend(places.first().copied().map(Hit::from));
    check.nodes[quote].status = Some(Status::Printed);
    places
}

fn holds_value(check: &mut Check, quote: NodeId, subject: NodeId, places: &[Run]) {
    let node = &check.nodes[subject];
    let is_printed = node.is_looked_up()
        && node.status == Some(Status::Printed)
        && !node.is_derivable
        && node.field.kind != Kind::Quote;
    // A quote of a name or an address may stop short of its end.
    let holds = |place: &Run| {
        node.hits.iter().any(|hit| hit.run.overlaps(*place)) || !check.locate(subject, *place, 1).is_empty()
    };
    if is_printed && !places.is_empty() && !places.iter().any(holds) {
        let message =
            format!("{}, but its quote, {}, does not hold that value.", check.claim(subject), check.quote(places[0]));
        check.raise(Code::ValueNotInQuote, "quote", subject, message).related(&[quote]).at([places[0]]);
    }
}
