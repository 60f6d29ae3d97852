//! Cues of an enum, a boolean, a currency or a country. One that the text does not speak of is the model's judgement.

use crate::{
    checks::{
        context::Check,
        record::{Content, Node, NodeId},
        rows::headings::Headings,
        score::Judgement,
    },
    read::country,
    text::{Run, squeeze},
    wire::{Kind, Status},
};

/// How many of an enum's options are looked for.
const OPTIONS: usize = 40;

pub struct Choice<'c, 'a> {
    node: &'c Node<'a>,
    is_own_printed: bool,
    /// Where the document prints an answer that is not the record's.
    other: Option<Run>,
}

pub fn judge(check: &Check, id: NodeId) -> Option<Judgement> {
    let node = &check.nodes[id];
    let is_answered = node.has_value() || node.content == Content::Null;
    if !is_answered || !matches!(node.field.kind, Kind::Choice | Kind::Currency | Kind::Country) {
        return None;
    }
    let mut choice = Choice { node, is_own_printed: false, other: None };
    if !settled(&choice) {
        let (text, line) = (check.text, check.nodes[node.parent].row);
        let within =
            if node.field.is_in_list { line.map_or(Run::default(), |line| text.line(line)) } else { text.all() };
        let place = |option: &str| match &squeeze(option)[..] {
            [] => within.tokens().find(|at| text.printed_token(*at) == option).map(|at| Run::new(at, at + 1)),
            letters => text.find(letters, within).next(),
        };
        choice.is_own_printed = node.text().and_then(place).is_some();
        choice.other = match node.field.kind {
            Kind::Choice => node.field.options().take(OPTIONS).filter(|it| Some(*it) != node.text()).find_map(place),
            _ if node.has_value() => None,
            Kind::Currency => check
                .document
                .currencies()
                .iter()
                .find(|(run, sign)| !sign.is_everyday_word && within.contains(*run))
                .map(|(run, _)| *run),
            _ => country::all(text, within).first().map(|(run, _)| *run),
        };
        if !is_spoken_of(check, &choice) {
            return None;
        }
    }
    Some(Judgement { unexplained: choice.other, ..Judgement::of_cues(id, super::of_choice(&choice)) })
}

fn is_spoken_of(check: &Check, choice: &Choice) -> bool {
    let Node { field, parent, .. } = *choice.node;
    if field.kind != Kind::Choice {
        return choice.other.is_some();
    }
    if field.is_in_list {
        let is_in_doubt = choice.node.has_value() && check.nodes[parent].content == Content::Object;
        let has_column = || Headings::over(check, parent).is_some_and(|headings| headings.column_of(field).is_some());
        return choice.other.is_some() || (is_in_doubt && has_column());
    }
    if choice.node.content == Content::Null
        && check.spec.terms.of(field).options.iter().any(|it| !check.mentions().uses(*it).is_empty())
    {
        return true;
    }
    // A category or a sentiment is the model's own, unless the document has a key or only another word for it.
    if field.may_be_reworded {
        return only_another_option_printed(choice) || check.entries_of(field).next().is_some();
    }
    choice.is_own_printed
        || choice.other.is_some()
        || (check.spec.labels.covers(field.id) && check.mentions_of(field).next().is_some())
}

/// What the model's word is worth before the text is heard.
pub fn choice(_: &Choice) -> bool {
    true
}

/// By a word under its key, a ticked box, a currency's sign or an address.
pub fn settled(choice: &Choice) -> bool {
    matches!(choice.node.status, Some(Status::Printed | Status::Derived))
}

pub fn only_its_option_printed(choice: &Choice) -> bool {
    choice.is_own_printed && choice.other.is_none()
}

pub fn only_another_option_printed(choice: &Choice) -> bool {
    !choice.is_own_printed && choice.other.is_some()
}
