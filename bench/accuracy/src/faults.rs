//! Mistakes that models make, put into a right record under any spec.

use chrono::{NaiveDate, TimeDelta};
use fastrand::Rng;
use serde_json::Value;
use validator_core::{
    training::{self, Printed},
    wire::{Kind, Report, SpecInfo, Status},
};

use crate::sample::{Opened, is_within};

/// A wrong record.
pub struct Faulty {
    pub kind: &'static str,
    pub record: Value,
    pub wrong: Vec<String>,
}

/// New values, by their pointers. None where the fault does not apply to the place.
type Changes = Option<Vec<(String, Value)>>;
type Fault = fn(&Source, &Place, &mut Rng) -> Changes;

const FAULTS: [(&str, Fault); 12] = [
    ("misread", misread),
    ("neighbour", neighbour),
    ("from elsewhere", from_elsewhere),
    ("swapped", swapped),
    ("columns swapped", columns_swapped),
    ("wrong column", wrong_column),
    ("cut short", cut_short),
    ("untrue null", untrue_null),
    ("borrowed for a null", borrowed),
    ("item dropped", item_dropped),
    ("last items dropped", last_items_dropped),
    ("opposite", opposite),
];

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Number,
    Date,
    Time,
    Words,
}

struct Place<'a> {
    pointer: String,
    value: &'a Value,
    /// None for a list, a choice and the model's own words.
    sort: Option<Sort>,
    line: Option<u32>,
}

struct Source<'a> {
    record: &'a Value,
    places: Vec<Place<'a>>,
    printed: Printed,
}

/// Each kind of fault, at up to `most` places outside the lists and as many within. `report` is the right record's.
pub fn inject(opened: &Opened, record: &Value, report: &Report, most: usize, rng: &mut Rng) -> Vec<Faulty> {
    let info = opened.spec.describe();
    let places = report.grounding.iter().filter_map(|(pointer, grounding)| {
        let (value, line) = (record.pointer(pointer)?, grounding.spans.first().map(|span| span.line));
        let is_about_itself = info.self_checks.all.iter().any(|check| is_within(pointer, check));
        let sort = sort_of(&info, pointer, value).filter(|_| grounding.status != Status::Unchecked);
        (!is_about_itself).then(|| Place { pointer: pointer.clone(), value, sort, line })
    });
    let source = Source { record, places: places.collect(), printed: training::printed(&opened.document) };
    let mut all = Vec::new();
    for (kind, fault) in FAULTS {
        let mut places: Vec<&Place> = source.places.iter().collect();
        rng.shuffle(&mut places);
        let (in_lists, outside): (Vec<_>, Vec<_>) =
            places.into_iter().partition(|place| path(&place.pointer).contains('*'));
        for places in [outside, in_lists] {
            let changes = places.into_iter().filter_map(|place| fault(&source, place, rng));
            all.extend(changes.take(most).map(|changes| apply(kind, record, changes)));
        }
    }
    all
}

fn apply(kind: &'static str, right: &Value, changes: Vec<(String, Value)>) -> Faulty {
    let mut record = right.clone();
    for (pointer, value) in &changes {
        *record.pointer_mut(pointer).expect("the place is the record's") = value.clone();
    }
    // A model's quote fits its mistake, and a quote of the right value would give the fault away.
    if let Some(Value::Array(quotes)) = record.get_mut("evidence") {
        quotes.clear();
    }
    Faulty { kind, record, wrong: changes.into_iter().map(|(pointer, _)| pointer).collect() }
}

/// The pointer with `*` for each index.
pub fn path(pointer: &str) -> String {
    pointer.split('/').map(|step| if step.parse::<usize>().is_ok() { "*" } else { step }).collect::<Vec<_>>().join("/")
}

fn sort_of(info: &SpecInfo, pointer: &str, value: &Value) -> Option<Sort> {
    let path = path(pointer);
    let kind = info.fields.iter().find(|field| field.pointer == path)?.kind;
    match (kind, value) {
        (Kind::Choice | Kind::FreeText | Kind::Quote | Kind::Currency | Kind::Country, _) => None,
        (_, Value::Number(_)) | (Kind::Number | Kind::Days | Kind::Months, Value::Null) => Some(Sort::Number),
        (Kind::Date, Value::Null) => Some(Sort::Date),
        (_, Value::String(text)) if text.parse::<NaiveDate>().is_ok() => Some(Sort::Date),
        (_, Value::String(text)) if text.parse::<chrono::NaiveTime>().is_ok() => Some(Sort::Time),
        (Kind::Date | Kind::Number, _) => None,
        _ => Some(Sort::Words),
    }
}

fn letters(value: &Value) -> String {
    value.as_str().unwrap_or_default().chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A value that differs only in form, in its sign or by a cent may be as right as the other.
fn differ(a: &Value, b: &Value) -> bool {
    match (a.as_f64(), b.as_f64()) {
        (Some(a), Some(b)) => (a.abs() - b.abs()).abs() > 0.051,
        _ if a.is_null() || b.is_null() => a != b,
        _ => !letters(a).contains(&letters(b)) && !letters(b).contains(&letters(a)),
    }
}

fn one(place: &Place, value: Value) -> Changes {
    Some(vec![(place.pointer.clone(), value)])
}

/// One digit or letter changes, or a date moves by a few days.
fn misread(_: &Source, place: &Place, rng: &mut Rng) -> Changes {
    let written = place.value.as_str().map_or_else(|| place.value.to_string(), String::from);
    let mut change = |is_it: fn(&char) -> bool, others: &str| {
        let (at, old) = rng.choice(written.char_indices().filter(|(_, c)| is_it(c)).collect::<Vec<_>>())?;
        let new = rng.choice(others.chars().filter(|c| *c != old).collect::<Vec<_>>())?;
        Some(format!("{}{new}{}", &written[..at], &written[at + 1..]))
    };
    let value = match place.sort.filter(|_| !place.value.is_null())? {
        Sort::Number => change(char::is_ascii_digit, "123456789")?.parse().ok().filter(|it| differ(it, place.value))?,
        Sort::Date => (written.parse::<NaiveDate>().ok()? + TimeDelta::days(rng.i64(2..9))).to_string().into(),
        Sort::Time => return None,
        Sort::Words => {
            change(char::is_ascii_digit, "123456789").or_else(|| change(char::is_ascii_alphabetic, "mvdt"))?.into()
        }
    };
    (value.to_string().to_lowercase() != place.value.to_string().to_lowercase()).then(|| one(place, value))?
}

/// A printed value of the place's sort, from a line that passes the test.
fn printed(source: &Source, place: &Place, rng: &mut Rng, is_in_reach: &dyn Fn(u32) -> bool) -> Changes {
    let sort = place.sort?;
    let Printed { numbers, dates, times, words } = &source.printed;
    let all = [numbers, dates, times, words][sort as usize].iter().filter(|(line, _)| is_in_reach(*line));
    let has_digits = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let as_value = |text: &String| match (sort, place.value.as_str()) {
        (Sort::Number, _) => text.parse().ok().filter(|it: &Value| it.as_f64() != Some(0.0)),
        (Sort::Time, Some(own)) => Some(format!("{text}{}", own.get(5..)?).into()),
        // A model takes a name for a name, and a code for a code.
        (Sort::Words, own)
            if !(3..60).contains(&text.len()) || own.is_some_and(|own| has_digits(own) != has_digits(text)) =>
        {
            None
        }
        _ => Some(text.clone().into()),
    };
    let others: Vec<Value> =
        all.filter_map(|(_, text)| as_value(text)).filter(|other| differ(other, place.value)).collect();
    one(place, rng.choice(others)?)
}

fn neighbour(source: &Source, place: &Place, rng: &mut Rng) -> Changes {
    let own = place.line?;
    printed(source, place, rng, &|line| line.abs_diff(own) <= 2)
}

fn from_elsewhere(source: &Source, place: &Place, rng: &mut Rng) -> Changes {
    place.line.and_then(|_| printed(source, place, rng, &|_| true))
}

fn borrowed(source: &Source, place: &Place, rng: &mut Rng) -> Changes {
    place.value.is_null().then(|| printed(source, place, rng, &|_| true))?
}

fn parent(pointer: &str) -> &str {
    pointer.rsplit_once('/').map_or("", |(parent, _)| parent)
}

/// Another field of the same object, with another value of the same sort.
fn sibling<'s>(source: &'s Source, place: &Place, rng: &mut Rng) -> Option<&'s Place<'s>> {
    let is_one = |other: &&Place| {
        other.sort == place.sort && parent(&other.pointer) == parent(&place.pointer) && differ(other.value, place.value)
    };
    source
        .record
        .pointer(parent(&place.pointer))?
        .as_object()
        .filter(|_| place.sort.is_some() && !place.value.is_null())?;
    rng.choice(source.places.iter().filter(is_one).collect::<Vec<_>>())
}

fn swapped(source: &Source, place: &Place, rng: &mut Rng) -> Changes {
    let other = sibling(source, place, rng)?;
    Some(vec![(place.pointer.clone(), other.value.clone()), (other.pointer.clone(), place.value.clone())])
}

/// Two fields change places in every item of a list.
fn columns_swapped(source: &Source, place: &Place, rng: &mut Rng) -> Changes {
    let list = parent(parent(&place.pointer));
    let items = source.record.pointer(list)?.as_array().filter(|items| items.len() > 1)?;
    let names = [place, sibling(source, place, rng)?].map(|place| place.pointer.rsplit('/').next().unwrap_or_default());
    let swap = |(index, item): (usize, &Value)| {
        let (a, b) = item.get(names[0]).zip(item.get(names[1])).filter(|(a, b)| differ(a, b))?;
        Some([(format!("{list}/{index}/{}", names[0]), b.clone()), (format!("{list}/{index}/{}", names[1]), a.clone())])
    };
    Some(items.iter().enumerate().filter_map(swap).flatten().collect())
}

/// In every item of a list, a field takes the figure that is printed next to its own.
fn wrong_column(source: &Source, place: &Place, rng: &mut Rng) -> Changes {
    let (own_path, step) = (path(&place.pointer), if rng.bool() { 1 } else { -1 });
    let beside = |place: &Place| {
        let row: Vec<&String> =
            source.printed.numbers.iter().filter(|(line, _)| Some(*line) == place.line).map(|(_, it)| it).collect();
        let own =
            row.iter().rposition(|it| it.parse::<f64>().ok().map(f64::abs) == place.value.as_f64().map(f64::abs))?;
        let other = row.get(own.checked_add_signed(step)?)?.parse().ok().filter(|other| differ(other, place.value))?;
        Some((place.pointer.clone(), other))
    };
    let column = source.places.iter().filter(|other| place.value.is_number() && path(&other.pointer) == own_path);
    Some(column.filter_map(beside).collect::<Vec<_>>()).filter(|changes| changes.len() > 1)
}

/// Only the first word of a name is left.
fn cut_short(_: &Source, place: &Place, _: &mut Rng) -> Changes {
    let (first, rest) = place.value.as_str().filter(|_| place.sort == Some(Sort::Words))?.split_once(' ')?;
    (first.len() > 2 && rest.len() > first.len() + 5 && !path(&place.pointer).contains('*'))
        .then(|| one(place, first.into()))?
}

fn untrue_null(_: &Source, place: &Place, _: &mut Rng) -> Changes {
    let is_a_field = !path(&place.pointer).ends_with('*');
    (is_a_field && place.sort.is_some() && place.line.is_some() && place.value.as_f64() != Some(0.0))
        .then(|| one(place, Value::Null))?
}

fn item_dropped(_: &Source, place: &Place, rng: &mut Rng) -> Changes {
    let mut items = place.value.as_array().filter(|items| !items.is_empty())?.clone();
    items.remove(rng.usize(..items.len()));
    one(place, items.into())
}

fn last_items_dropped(_: &Source, place: &Place, rng: &mut Rng) -> Changes {
    let items = place.value.as_array().filter(|items| items.len() > 2)?;
    one(place, items[..rng.usize(1..items.len() - 1)].into())
}

fn opposite(_: &Source, place: &Place, _: &mut Rng) -> Changes {
    one(place, (!place.value.as_bool()?).into())
}
