//! `x-learned`: what `learn` found out about each field. docs/learning.md describes the format.

use super::{
    Field, Problem, Sort,
    compile::{Compiler, Layer},
    guess,
    keywords::{self, choose, flag, refuse_others},
};
use crate::{
    order::sorted_by,
    text::fold,
    wire::{Code, Confidence},
};

pub const KEYWORD: &str = "x-learned";
/// In a phrase, this stands for any number, date or code.
pub const FIGURE: u8 = b'#';
/// No trait counts for more, so that no sum of them overflows.
const MOST_POINTS: i32 = 10_000;
/// A phrase with so many points is worth a search of the document.
const LEADS: i32 = 25;
const MOST_LEADS: usize = 7;

/// The groups of a place's traits. Those up to `Heading` lead to a value, and those before `Label` hold the
/// document's words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    After,
    Under,
    Near,
    Section,
    Heading,
    Before,
    Over,
    With,
    Label,
    Place,
    Shape,
}

pub const GROUPS: [(&str, Group); 11] = [
    ("after", Group::After),
    ("under", Group::Under),
    ("near", Group::Near),
    ("section", Group::Section),
    ("heading", Group::Heading),
    ("before", Group::Before),
    ("over", Group::Over),
    ("with", Group::With),
    ("label", Group::Label),
    ("place", Group::Place),
    ("shape", Group::Shape),
];

/// What competes for a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    Values(Sort),
    /// The lines of a list of objects.
    Rows,
    /// The options of an enum, or yes and no. These are known by their labels alone.
    Answers,
}

pub const HOLDINGS: [(&str, Holds); 7] = [
    ("number", Holds::Values(Sort::Number)),
    ("period", Holds::Values(Sort::Duration)),
    ("date", Holds::Values(Sort::Date)),
    ("time", Holds::Values(Sort::Time)),
    ("code", Holds::Values(Sort::Code)),
    ("words", Holds::Values(Sort::Words)),
    ("rows", Holds::Rows),
];

/// The errors that come of reading a document, as against those of the schema, of rules and of sums.
pub const FALLIBLE: [(&str, Code); 3] = [
    ("NOT_IN_SOURCE", Code::NotInSource),
    ("WRONG_FIELD_PLACEMENT", Code::WrongFieldPlacement),
    ("MISSED_VALUE", Code::MissedValue),
];

/// How far a lesson may decide on values, or on nulls and the ends of lists.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Authority {
    /// The confidence that it needs to confirm one. Without this it decides nothing.
    pub threshold: Option<Confidence>,
    /// It may also doubt what the cues confirm.
    pub overrules: bool,
}

pub const SAYS: [&str; 2] = ["values", "nulls"];

pub struct Lesson {
    pub holds: Holds,
    /// In the order of `SAYS`.
    pub says: [Authority; 2],
    /// The share of documents that lack the field. For a list, of those with at least 0, 1, 2... items, the share
    /// that have no more.
    pub absent: Vec<Confidence>,
    /// The meaning of the field is the lesson's guess, and not the spec's.
    pub gives_meaning: bool,
    /// Words such as "closed" and "replaced" stand by its right values.
    pub may_be_outdated: bool,
    /// The points of a place before any of its traits count.
    pub base: i32,
    /// The words by which the field's places are found.
    pub leads: Vec<Lead>,
    /// A bit for each group that has traits.
    groups: u16,
    /// A hash table of keys and their points, at most half full.
    traits: Vec<(u32, i32)>,
}

#[derive(Clone, PartialEq)]
pub struct Lead {
    pub letters: Vec<u8>,
    /// It stands over the value, and not before it.
    pub is_above: bool,
}

impl Group {
    pub fn holds_words(self) -> bool {
        self < Self::Label
    }

    pub const fn most_words(self) -> usize {
        match self {
            Self::Heading => 4,
            Self::After | Self::Under => 3,
            Self::Before => 2,
            _ => 1,
        }
    }
}

impl Lesson {
    pub fn uses(&self, group: Group) -> bool {
        self.groups & 1 << group as u16 != 0
    }

    /// Takes a trait's `key`.
    pub fn points(&self, key: u32) -> i32 {
        self.traits[self.slot(key)].1
    }

    /// The key's own slot, or the empty one that it would get.
    fn slot(&self, key: u32) -> usize {
        let mut slots = (key as usize >> 16..).map(|slot| slot & (self.traits.len() - 1));
        slots.find(|slot| [0, key].contains(&self.traits[*slot].0)).unwrap_or_default()
    }
}

/// A hash of a trait, whose name is these words with spaces between them. It is never 0.
pub fn key(group: Group, words: &[&[u8]]) -> u32 {
    let mix = |hash: u32, byte: &u8| (hash.rotate_left(5) ^ u32::from(*byte)).wrapping_mul(0x9e37_79b9);
    words.iter().fold(group as u32, |hash, word| word.iter().fold(mix(hash, &b' '), mix)) | 1
}

/// Gives each field its lesson.
pub fn apply(learned: &Layer, Compiler { fields, labels, .. }: &mut Compiler) -> Result<(), Problem> {
    refuse_others(learned, "key", &["name", "examples", "fields"])?;
    for (pointer, written) in learned.child("fields").iter().flat_map(Layer::entries) {
        if !fields.iter().any(|field| field.path == pointer) {
            let problem = written.problem(format!("the spec no longer has the field {pointer}"));
            return Err(problem.suggest("delete what was learned of it, or learn again"));
        }
        // The shapes of a union may each have the field.
        for field in fields.iter_mut().filter(|field| field.path == pointer) {
            teach(field, &written)?;
            for label in written.child("labels").iter().flat_map(Layer::items) {
                labels.push((field.id, label.text()?.into()));
                field.has_stated_labels = true;
            }
        }
    }
    Ok(())
}

fn teach(field: &mut Field, written: &Layer) -> Result<(), Problem> {
    const SETTINGS: [&str; 11] = [
        "holds",
        "labels",
        "kind",
        "minor-units",
        "meaning",
        "mere-doubts",
        "may-be-outdated",
        "values",
        "nulls",
        "absent",
        "base",
    ];
    let known: Vec<&str> = SETTINGS.into_iter().chain(GROUPS.map(|(name, _)| name)).collect();
    refuse_others(written, "key", &known)?;
    let count: usize = written.schema.entries().iter().map(|(_, group)| group.entries().len()).sum();
    let mut lesson = Lesson {
        holds: Holds::Values(field.sort()),
        says: [Authority::default(); 2],
        absent: Vec::new(),
        base: 0,
        gives_meaning: false,
        may_be_outdated: false,
        leads: Vec::new(),
        groups: 0,
        traits: vec![(0, 0); (2 * count + 1).next_power_of_two()],
    };
    let (mut leads, is_inferred) = (Vec::new(), field.is_inferred);
    for (keyword, value) in written.entries() {
        match keyword {
            "holds" => lesson.holds = choose(&value, "sort of value", &HOLDINGS)?,
            // What the author has stated since stands.
            "kind" | "meaning" if !is_inferred => {}
            "kind" => field.kind = choose(&value, "kind", &keywords::KINDS)?,
            "minor-units" => field.minor_units = keywords::minor_units(&value)?,
            "meaning" if value.text()? == "none" => field.meaning = None,
            "meaning" => {
                let meaning = keywords::meaning(&value)?;
                (field.meaning, field.is_inferred, lesson.gives_meaning) = (Some(meaning), false, true);
                field.kind = guess::kind_of(meaning, field.kind, true).unwrap_or(field.kind);
            }
            "mere-doubts" => {
                for code in value.items() {
                    field.mere_doubts.push(choose(&code, "error that may be a doubt", &FALLIBLE)?);
                }
            }
            "values" | "nulls" => lesson.says[usize::from(keyword == "nulls")] = say(&value)?,
            "absent" => lesson.absent = value.items().iter().map(keywords::share).collect::<Result<_, _>>()?,
            "may-be-outdated" => lesson.may_be_outdated = flag(&value)?,
            "base" => lesson.base = points(&value)?,
            _ => {
                let Some(&(_, group)) = GROUPS.iter().find(|(name, _)| *name == keyword) else { continue };
                if !value.schema.is_object() {
                    return Err(value.problem("this takes an object of traits and their points"));
                }
                lesson.groups |= 1 << group as u16;
                for (name, worth) in value.entries() {
                    let (name, worth) = (if group.holds_words() { phrase(name) } else { name.into() }, points(&worth)?);
                    if group.holds_words() && name.split(|byte| *byte == b' ').count() > group.most_words() {
                        return Err(value.problem(format!("a trait here has at most {} words", group.most_words())));
                    }
                    let (key, letters) = (key(group, &[&name]), lead_in(&name));
                    let slot = lesson.slot(key);
                    lesson.traits[slot] = (key, worth);
                    if worth >= LEADS && group <= Group::Heading && letters.len() > 2 {
                        leads.push((worth, Lead { letters, is_above: !matches!(group, Group::After | Group::Near) }));
                    }
                }
            }
        }
    }
    for (_, lead) in sorted_by(&leads, |(worth, _)| (MOST_POINTS - worth) as usize) {
        let is_new = !lesson.leads.contains(&lead) && lesson.leads.len() < MOST_LEADS;
        lesson.leads.extend(is_new.then_some(lead));
    }
    field.lesson = Some(lesson).filter(|lesson| lesson.says.iter().any(|say| say.threshold.is_some()));
    Ok(())
}

fn say(written: &Layer) -> Result<Authority, Problem> {
    refuse_others(written, "key", &["threshold", "overrules"])?;
    Ok(Authority {
        threshold: written.child("threshold").as_ref().map(keywords::share).transpose()?,
        overrules: written.child("overrules").as_ref().map_or(Ok(false), flag)?,
    })
}

fn points(layer: &Layer) -> Result<i32, Problem> {
    let whole = layer.schema.as_number().filter(|number| number.scale() == 0).map(|number| number.mantissa());
    let points = whole.filter(|points| points.abs() <= MOST_POINTS.into());
    points.map(|points| points as i32).ok_or_else(|| layer.problem("points are a whole number from -10000 to 10000"))
}

/// A phrase as documents are read, so that a person may write "Order No." for "order no". A lone mark stays.
fn phrase(written: &str) -> Vec<u8> {
    let mut words = Vec::with_capacity(written.len());
    for word in written.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && c != FIGURE as char) {
        let length = words.len();
        words.extend((length > 0).then_some(b' '));
        let start = words.len();
        match word.bytes().any(|byte| byte == FIGURE || byte.is_ascii_digit()) {
            true => words.push(FIGURE),
            false => fold::squeeze_into(word, &mut words),
        }
        words.truncate(if words.len() == start { length } else { words.len() });
    }
    if words.is_empty() { written.into() } else { words }
}

/// The letters of a phrase's first words, up to a figure.
fn lead_in(phrase: &[u8]) -> Vec<u8> {
    let letters =
        phrase.iter().copied().filter(|byte| *byte == FIGURE || byte.is_ascii_alphabetic() || !byte.is_ascii());
    letters.skip_while(|byte| *byte == FIGURE).take_while(|byte| *byte != FIGURE).collect()
}
