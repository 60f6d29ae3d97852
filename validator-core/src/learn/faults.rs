//! Mistakes that models make, put into a right record. Most are of the hard kind: a value that the document prints
//! for something else.

use super::{
    dice::Dice,
    observe::{cut_short, places, with_next_lines},
};
use crate::{
    checks::{Check, Content, Hit, NodeId, sort_of},
    json::{Json, Owned},
    rule::Value,
    spec::{Role, Sort, Types, lesson::Holds},
    text::{Run, squeeze},
};

/// A neighbour is one of so many places on either side.
const NEIGHBOURS: usize = 3;
/// About a quarter of the faults are misreadings.
const MISREADINGS: usize = 2;
const MOST_PLACES: usize = 5_000;

pub struct Fault {
    /// The new values, of which the first is the subject's.
    pub changes: Vec<(NodeId, Owned)>,
}

/// Each kind of fault that fits a value, a null or a list.
pub fn of(check: &Check, id: NodeId, holds: Holds, dice: &mut Dice) -> Vec<Fault> {
    let node = &check.nodes[id];
    let mut values = Vec::new();
    if node.field.items.is_some() {
        let items = node.json.as_array().unwrap_or_default();
        let without = |gone: std::ops::Range<usize>| {
            Json::Array([&items[..gone.start], &items[gone.end..]].concat()).into_owned()
        };
        let at = dice.roll(items.len());
        values.extend((!items.is_empty()).then(|| without(at..at + 1)));
        values.extend((items.len() > 1).then(|| without(1 + dice.roll(items.len() - 1)..items.len())));
    } else if holds == Holds::Answers {
        let options: Vec<&str> = node.field.options().filter(|option| Some(*option) != node.text()).collect();
        values.extend(if let Content::Bool(own) = node.content {
            Some(Json::Bool(!own))
        } else {
            dice.pick(&options).map(Json::text)
        });
    } else if node.content == Content::Null || !node.hits.is_empty() {
        values = borrowed(check, id, holds, dice);
        values.extend((0..MISREADINGS).filter_map(|_| misread(node.json, dice)));
        let is_a_field = check.nodes[node.parent].content == Content::Object;
        let says_something = node.has_value() && !node.number().is_some_and(|number| number.is_zero());
        values.extend((is_a_field && says_something && node.field.types.allows(Types::NULL)).then_some(Json::Null));
    }
    let mut faults: Vec<Fault> = values.into_iter().map(|value| Fault { changes: vec![(id, value)] }).collect();
    faults.extend(swapped(check, id, dice));
    faults
}

/// A value from beside its own, one from anywhere, and one that its label may mean.
fn borrowed(check: &Check, id: NodeId, holds: Holds, dice: &mut Dice) -> Vec<Owned> {
    let (node, text) = (&check.nodes[id], check.text);
    let within = check.item_of(id).map_or(text.all(), |item| with_next_lines(text, item.between_rows));
    let mut places = places(check, holds, within, MOST_PLACES);
    places.retain(|place| !check.is_own_place(id, place.run));
    let own = dice.pick(&node.hits).map(|hit| places.partition_point(|place| place.run.from < hit.run.from));
    let beside = own.map_or(&[][..], |at| &places[at.saturating_sub(NEIGHBOURS)..places.len().min(at + NEIGHBOURS)]);
    let labelled: Vec<Hit> =
        check.candidates(node.field).iter().map(|printed| check.hit_at(node.field, printed)).collect();
    let mut values = Vec::new();
    for among in [beside, beside, &places, &labelled] {
        let tries = (0..4).filter_map(|_| dice.pick(among)).filter(|place| !check.is_own_place(id, place.run));
        let value =
            tries.filter_map(|place| value_at(check, id, holds, place.run)).find(|value| differs(node.json, value));
        values.extend(value.filter(|value| !values.contains(value)));
    }
    let first_word =
        node.place().filter(|_| holds == Holds::Values(Sort::Words)).and_then(|place| cut_short(check, place));
    values.extend(first_word.map(|word| Json::text(&text.shown(word))));
    values
}

/// One digit changes, or else one letter.
fn misread(value: &Json, dice: &mut Dice) -> Option<Owned> {
    let mut written =
        value.as_str().map(String::from).or(value.as_number().map(|number| number.to_string()))?.into_bytes();
    let places = |is_it: fn(&u8) -> bool| Vec::from_iter((0..written.len()).filter(|at| is_it(&written[*at])));
    let at = dice.pick(&places(u8::is_ascii_digit)).or_else(|| dice.pick(&places(u8::is_ascii_alphabetic)))?;
    written[at] = match written[at] {
        b'9' | b'z' | b'Z' => written[at] - 1,
        other => other + 1,
    };
    let written = String::from_utf8(written).ok()?;
    if value.as_str().is_some() { Some(Json::text(&written)) } else { crate::json::decimal(&written).map(Json::Number) }
}

/// A place as the record would hold it.
fn value_at(check: &Check, id: NodeId, holds: Holds, run: Run) -> Option<Owned> {
    let node = &check.nodes[id];
    if holds == Holds::Values(Sort::Time) {
        let (hour, minute) = check.document.times_within(run).first()?.clock;
        return Some(Json::text(&format!(
            "{hour:02}:{minute:02}{}",
            node.text().and_then(|own| own.get(5..)).unwrap_or("")
        )));
    }
    let takes_numbers = node.field.types.allows(Types::NUMBER) && node.json.as_str().is_none();
    let value = match check.values_in(node.field, run)?.1 {
        Value::Date(_) if holds != Holds::Values(Sort::Date) => return None,
        Value::Number(number) if takes_numbers => Json::Number(number.normalize()),
        other => Json::text(&other.to_string()),
    };
    node.field.types.allows(Types::of(&value)).then_some(value)
}

/// A value that has another sign, or is a longer or shorter form of the same words, may be as right.
fn differs(own: &Json, other: &Json) -> bool {
    let holds = |whole: &[u8], part: &[u8]| memchr::memmem::find(whole, part).is_some();
    match (own, other) {
        (Json::Number(own), Json::Number(other)) => own.abs() != other.abs(),
        (Json::String(own), Json::String(other)) => {
            let (own, other) = (squeeze(own), squeeze(other));
            !holds(&own, &other) && !holds(&other, &own)
        }
        _ => own != other && !other.as_number().is_some_and(|number| number.is_zero()),
    }
}

/// Two fields of one object change places.
fn swapped(check: &Check, id: NodeId, dice: &mut Dice) -> Option<Fault> {
    let node = &check.nodes[id];
    let fits = |other: &&NodeId| {
        let other = &check.nodes[**other];
        other.is_looked_up()
            && sort_of(other) == sort_of(node)
            && other.field.id != node.field.id
            && differs(node.json, other.json)
    };
    let siblings: Vec<NodeId> = check.nodes[node.parent].children.iter().take(200).filter(fits).copied().collect();
    let other = dice.pick(&siblings).filter(|_| node.is_looked_up())?;
    let value = |id: NodeId| check.nodes[id].json.clone().into_owned();
    Some(Fault { changes: vec![(id, value(other)), (other, value(id))] })
}

impl Fault {
    /// The record with this fault. It lacks its quotes, since a model's would fit its mistake.
    pub fn record(&self, check: &Check) -> Owned {
        let mut record = check.nodes[0].json.clone().into_owned();
        let is_a_quote = |id: &NodeId| {
            let field = check.nodes[*id].field;
            field.quotes.is_some() || (field.role == Some(Role::Evidence) && check.nodes[*id].parent == 0)
        };
        for quote in check.ids().filter(is_a_quote).map(|id| &check.nodes[id]) {
            record.entry_at(&check.nodes[quote.parent].pointer).and_then(|holder| holder.remove(&quote.field.name));
        }
        for (id, value) in &self.changes {
            record.set(&check.nodes[*id].pointer, value.clone());
        }
        record
    }
}
