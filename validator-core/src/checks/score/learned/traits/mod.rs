//! The traits of a place: the `words` around it, its `position` and its `shape`. A lesson gives each its points.
//!
//! Users' specs name these traits, so a name must keep its meaning. One that is unknown is worth nothing.

mod position;
mod row;
mod shape;
mod words;

pub use row::cell_kinds;

use crate::{
    checks::{
        context::Check,
        record::{Hit, NodeId},
    },
    read::currency,
    spec::lesson::{self, Group, Holds, Lesson},
    text::{Run, Text},
};

/// With more, a place's odds would overflow.
const MOST_POINTS: i32 = 5_000;
const ORDINALS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// Looks at places as those of one value, null or list.
pub struct TraitScorer<'v, 'a> {
    pub check: &'v Check<'a>,
    pub id: NodeId,
    pub holds: Holds,
    /// Without one, every trait is worked out, and none has points.
    pub lesson: Option<&'v Lesson>,
}

#[derive(Clone, Copy)]
pub struct Score {
    pub points: i32,
    /// The part of them that the document's words bring.
    pub of_words: i32,
}

pub struct Trait {
    pub group: Group,
    pub name: Vec<u8>,
    pub points: i32,
}

struct Place<'v, 'a> {
    check: &'v Check<'a>,
    text: &'a Text,
    id: NodeId,
    lesson: Option<&'v Lesson>,
    hit: Hit<'a>,
    /// With the sign of its currency.
    run: Run,
    line: usize,
    is_in_prose: bool,
    score: Score,
    listed: Option<&'v mut Vec<Trait>>,
}

impl<'v, 'a> TraitScorer<'v, 'a> {
    pub fn score(&self, hit: Hit<'a>, listed: Option<&mut Vec<Trait>>) -> Score {
        let mut place = Place { listed, ..self.place(hit) };
        place.run = if hit.number.is_some() { currency::with_sign(place.text, hit.run) } else { hit.run };
        place.is_in_prose = place.text.is_prose(place.line);
        match self.holds {
            Holds::Values(sort) => {
                words::add(&mut place, sort);
                position::add(&mut place, sort);
                shape::add(&mut place);
            }
            Holds::Rows | Holds::Answers => row::add(&mut place),
        }
        Score { points: place.score.points.clamp(-MOST_POINTS, MOST_POINTS), ..place.score }
    }

    /// The points of a place by its shape alone, which are quick to tell.
    pub fn shape(&self, hit: Hit<'a>) -> i32 {
        let mut place = self.place(hit);
        shape::add(&mut place);
        place.score.points
    }

    fn place(&self, hit: Hit<'a>) -> Place<'v, 'a> {
        let Self { check, id, lesson, .. } = *self;
        let (text, score) = (check.text, Score { points: lesson.map_or(0, |lesson| lesson.base), of_words: 0 });
        let (run, line) = (hit.run, text.line_of(hit.run));
        Place { check, text, id, lesson, hit, run, line, is_in_prose: false, score, listed: None }
    }
}

impl Place<'_, '_> {
    /// The trait's name is these words, with spaces between them.
    fn has(&mut self, group: Group, words: &[&[u8]]) {
        let points = self.lesson.map_or(0, |lesson| lesson.points(lesson::key(group, words)));
        self.score.points += points;
        let is_of_words = group.holds_words() && words.iter().any(|word| word.len() > 1);
        self.score.of_words += if is_of_words { points } else { 0 };
        if let Some(listed) = self.listed.as_mut().filter(|_| !words.is_empty()) {
            listed.push(Trait { group, name: words.join(&b' '), points });
        }
    }

    fn stands(&mut self, name: &str, is_true: bool) {
        if is_true {
            self.has(Group::Place, &[name.as_bytes()]);
        }
    }

    /// "second line", for a count of 1.
    fn stands_nth(&mut self, count: usize, among: &str) {
        self.has(Group::Place, &[ORDINALS.get(count).unwrap_or(&"later").as_bytes(), among.as_bytes()]);
    }

    /// Whether a group has a say at all. Some take a while to work out.
    fn uses(&self, group: Group) -> bool {
        self.lesson.is_none_or(|lesson| lesson.uses(group))
    }

    /// The same for one trait of its position.
    fn asks(&self, name: &str) -> bool {
        self.lesson.is_none_or(|lesson| lesson.points(lesson::key(Group::Place, &[name.as_bytes()])) != 0)
    }
}
