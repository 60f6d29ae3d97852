//! Lessons as a spec holds them.

use rust_decimal::Decimal;

use super::{fit::Fitted, keep::Kept, observe::Seen, subjects::Subjects};
use crate::{
    Spec,
    json::{Json, Owned},
    spec::{
        self,
        lesson::{GROUPS, HOLDINGS, KEYWORD, SAYS},
    },
    wire::{Confidence, Failure},
};

/// Lists with more items are not told apart.
const LENGTHS: usize = 4;

/// The spec as its author wrote it, without what was learned before.
pub struct Draft {
    original: Owned,
    /// What `x-learned` holds beside its fields.
    head: Owned,
}

impl Draft {
    pub fn new(spec: &str) -> Result<Self, Failure> {
        let mut original =
            if spec::is_name(spec) { Json::entry("x-extends", Json::text(spec)) } else { spec::parse(spec)? };
        let name = original.remove(KEYWORD).and_then(|mut learned| learned.remove("name"));
        let head = name.map_or(Json::EMPTY_OBJECT, |name| Json::entry("name", name));
        Ok(Self { original, head })
    }

    pub fn count(&mut self, examples: usize) {
        self.head.insert("examples", Json::Number(examples.into()));
    }

    pub fn original(&self) -> Result<Spec, Failure> {
        Spec::load(&self.original.to_string())
    }

    /// With an object for each subject. An empty one is left out.
    pub fn text(&self, subjects: &Subjects, lessons: &[Owned]) -> String {
        let lessons = subjects.all.iter().zip(lessons).filter(|(_, lesson)| !lesson.entries().is_empty());
        let fields =
            Json::Object(lessons.map(|(subject, lesson)| (subject.pointer.clone().into(), lesson.clone())).collect());
        self.original.clone().with(KEYWORD, self.head.clone().with("fields", fields)).to_string()
    }

    pub fn load(&self, subjects: &Subjects, lessons: &[Owned]) -> Result<Spec, Failure> {
        Spec::load(&self.text(subjects, lessons))
    }
}

fn share(confidence: Confidence) -> Owned {
    Json::Number(Decimal::new((confidence.share() * 1000.0 + 0.5) as i64, 3).normalize())
}

/// Adds what was fitted to a subject's settings.
pub fn lesson(settings: Owned, kept: Kept, seen: &Seen, fitted: &Fitted, lengths: &[usize]) -> Owned {
    let holds = HOLDINGS.iter().find(|(_, holds)| *holds == seen.holds).map_or("", |(name, _)| name);
    let mut lesson = settings.with("holds", Json::text(holds));
    for (key, say) in SAYS.into_iter().zip(kept.says) {
        let Some(threshold) = say.threshold else { continue };
        let written = Json::entry("threshold", share(threshold));
        lesson.insert(key, if say.overrules { written.with("overrules", Json::Bool(true)) } else { written });
    }
    lesson = lesson.with("absent", absent(lengths, seen.is_list)).with("base", Json::Number(fitted.base.into()));
    let mut traits: Vec<_> = seen.traits.iter().zip(&fitted.points).filter(|(_, points)| **points != 0).collect();
    traits.sort_by_key(|(it, points)| (-**points, &it.name));
    for (key, group) in GROUPS {
        let of_group = traits.iter().filter(|(it, _)| it.group == group);
        let entries: Vec<_> = of_group
            .map(|(it, points)| {
                (String::from_utf8_lossy(&it.name).into_owned().into(), Json::Number((**points).into()))
            })
            .collect();
        if !entries.is_empty() {
            lesson.insert(key, Json::Object(entries));
        }
    }
    lesson
}

/// The share of nulls, or for a list the share that end at each length. A few examples never show that it is 0 or 1.
fn absent(lengths: &[usize], is_list: bool) -> Owned {
    let share_ending = |length: usize| {
        // The last share is for all longer lists too.
        let last = if length == LENGTHS { usize::MAX } else { length };
        let ended = lengths.iter().filter(|it| (length..=last).contains(it)).count();
        let reached: usize = lengths.iter().map(|it| (last.min(*it) + 1).saturating_sub(length)).sum();
        let hundredths = (1000 * ended + 300) / (10 * reached + 6);
        Json::Number(Decimal::new(hundredths.clamp(1, 99) as i64, 2).normalize())
    };
    if is_list { Json::Array((0..=LENGTHS).map(share_ending).collect()) } else { share_ending(0) }
}
