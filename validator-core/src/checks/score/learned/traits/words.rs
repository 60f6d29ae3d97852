//! The words around a place, and what the built-in vocabulary makes of them.

use super::Place;
use crate::{
    checks::lookup::Standing,
    locale::places::PLACES,
    read::meaning::{Family, MEANINGS},
    spec::{
        Sort,
        lesson::{self, FIGURE, Group},
    },
    text::{Class, Run, Text},
};

/// How many words before a value are near it, in a form and in a sentence.
pub const NEAR_IN_FORM: usize = 6;
const NEAR_IN_PROSE: usize = 16;
/// How many lines over a value belong to its section, and how far up its heading may stand.
const SECTION_LINES: usize = 4;
const HEADING_LINES: usize = 30;
const HEADING_TOKENS: usize = 8;

/// Words, and `FIGURE` for each number, date or code.
#[derive(Default)]
pub struct Terms<'a> {
    all: [&'a [u8]; NEAR_IN_PROSE],
    count: usize,
}

impl<'a> Terms<'a> {
    pub fn first(text: &'a Text, run: Run, most: usize) -> Self {
        let mut terms = Self::default();
        terms.add(text, run, most, false);
        terms
    }

    fn add(&mut self, text: &'a Text, run: Run, most: usize, is_backwards: bool) {
        let (end, mut is_in_figure) = ((self.count + most).min(NEAR_IN_PROSE), false);
        for step in 0..run.tokens().len() {
            if self.count == end {
                break;
            }
            let at = if is_backwards { run.to - 1 - step } else { run.from + step };
            let (is_figure, is_word) = (is_of_figure(text, at), text.token(at).is_letters());
            is_in_figure &= text.token(at + usize::from(is_backwards)).is_attached() && (is_figure || !is_word);
            if !is_in_figure && (is_figure || is_word) {
                self.all[self.count] = if is_figure { &[FIGURE] } else { text.word(at) };
                self.count += 1;
            }
            is_in_figure |= is_figure;
        }
        if is_backwards {
            self.all[..self.count].reverse();
        }
    }

    pub fn words(&self) -> &[&'a [u8]] {
        &self.all[..self.count]
    }
}

/// Letters that touch digits belong to a code.
pub fn is_of_figure(text: &Text, at: usize) -> bool {
    let (token, next) = (text.token(at), text.token(at + 1));
    let touches_digits =
        || (token.is_attached() && text.before(at).is_digits()) || (next.is_attached() && next.is_digits());
    token.is_digits() || (token.class == Class::Word && touches_digits())
}

pub fn add(place: &mut Place, sort: Sort) {
    beside(place);
    if place.uses(Group::Under) {
        under(place);
    }
    if !place.is_in_prose {
        let below = place.text.line(place.text.before(place.run.to).line() + 1);
        place.has(Group::Over, Terms::first(place.text, below, 1).words());
    }
    if place.uses(Group::Section) && !place.is_in_prose {
        section(place);
    }
    if place.uses(Group::Heading) {
        heading(place);
    }
    if place.uses(Group::Label) {
        labels(place, sort);
    }
}

/// Each word once, however often it stands there.
pub fn each(place: &mut Place, group: Group, words: &[&[u8]]) {
    for (at, word) in words.iter().enumerate() {
        if **word != [FIGURE] && !words[..at].contains(word) {
            place.has(group, &[word]);
        }
    }
}

fn beside(place: &mut Place) {
    let (text, run, line) = (place.text, place.run, place.text.line_around(place.run));
    let may_be_in_sentence = place.is_in_prose || (place.line > 0 && text.is_prose(place.line - 1));
    let sentence = if may_be_in_sentence { text.sentence(run, 2 * NEAR_IN_PROSE) } else { line };
    let around = Run::new(sentence.from.min(line.from), sentence.to.max(line.to));
    let is_in_sentence = place.is_in_prose || sentence.from < line.from;
    let (mut terms, most) = (Terms::default(), if is_in_sentence { NEAR_IN_PROSE } else { NEAR_IN_FORM });
    terms.add(text, Run::new(around.from, run.from), most, true);
    let (before, after) = (terms.words(), Terms::first(text, Run::new(run.to, around.to), Group::Before.most_words()));
    (1..=Group::After.most_words().min(before.len()))
        .for_each(|length| place.has(Group::After, &before[before.len() - length..]));
    (1..=after.count).for_each(|length| place.has(Group::Before, &after.all[..length]));
    each(place, Group::Near, before);
    for (group, at) in [(Group::After, run.from.wrapping_sub(1)), (Group::Before, run.to)] {
        let mark = text.token(at).mark;
        if mark.is_ascii_punctuation() && mark != FIGURE && around.tokens().contains(&at) {
            place.has(group, &[&[mark]]);
        }
    }
    // A form may ask for a "Name" twice, and a bill print several totals.
    if let Some(label) = before.iter().rfind(|word| **word != [FIGURE]).filter(|_| !is_in_sentence) {
        let (earlier, later) = (Run::new(0, around.from), Run::new(around.to, text.len()));
        for (name, elsewhere) in [("its label stands earlier too", earlier), ("its label stands later too", later)] {
            place.stands(name, place.asks(name) && text.contains(label, elsewhere));
        }
    }
}

fn cell_in(place: &Place, line: usize) -> Option<Run> {
    place.text.cell_in_line(place.text.cell(place.hit.run.from), line)
}

fn under(place: &mut Place) {
    let (text, check) = (place.text, place.check);
    // Finding tables takes a while, which only the values of a list have spent already.
    let of_table = || {
        let tables = check.nodes[place.id].field.is_in_list.then(|| check.document.tables())?;
        let (table, row) = tables.row_at(place.line)?;
        Some(&tables.all[table].columns.get(row.column_of(place.hit.run)?)?.heading[..]).filter(|it| !it.is_empty())
    };
    let lines = (place.line.saturating_sub(2)..place.line).rev().take_while(|_| !place.is_in_prose);
    let cell = lines.filter_map(|line| cell_in(place, line)).find(|cell| text.token(cell.from).is_letters());
    for heading in of_table().unwrap_or(cell.as_slice()) {
        let terms = Terms::first(text, *heading, Group::Heading.most_words());
        each(place, Group::Under, terms.words());
        if terms.count > 1 {
            place.has(Group::Under, &terms.all[..terms.count.min(Group::Under.most_words())]);
        }
    }
}

fn section(place: &mut Place) {
    let mut terms = Terms::default();
    for line in place.line.saturating_sub(SECTION_LINES)..place.line {
        terms.add(place.text, cell_in(place, line).unwrap_or(place.text.line(line)), 2, false);
    }
    each(place, Group::Section, terms.words());
}

/// The nearest line above that is a few words by themselves.
pub fn heading(place: &mut Place) {
    let text = place.text;
    let is_heading = |line: &Run| {
        line.tokens().len() <= HEADING_TOKENS
            && text.cell_end(line.from) == line.to
            && !text.before(line.to).is_digits()
            && line.tokens().any(|at| text.token(at).is_letters())
            && (line.from..line.to - 1).all(|at| text.token(at).mark != b':')
    };
    let mut lines = (place.line.saturating_sub(HEADING_LINES)..place.line).rev().map(|line| text.line(line));
    let terms = Terms::first(text, lines.find(is_heading).unwrap_or_default(), Group::Heading.most_words());
    let words = terms.words();
    place.has(Group::Heading, &words[words.iter().take_while(|word| **word == [FIGURE]).count()..]);
}

fn labels(place: &mut Place, sort: Sort) {
    let families: &[Family] = match sort {
        Sort::Number => &[Family::Amount],
        Sort::Duration => &[Family::Duration],
        Sort::Date if place.is_in_prose => &[Family::ClauseDate],
        Sort::Date => &[Family::Date, Family::ClauseDate],
        Sort::Code => &[Family::Code],
        Sort::Words if PLACES.get(place.text.squeezed(place.run)).is_some() => &[Family::Law],
        Sort::Words | Sort::Time => &[],
    };
    for family in families {
        let senses = place.check.label_of(&place.hit, *family).senses;
        for meaning in senses.general.iter().take_while(|_| !senses.general.is_empty()) {
            let words = [b"plainly", MEANINGS[meaning as usize].0.as_bytes()];
            place.has(Group::Label, &words[1..]);
            place.has(Group::Label, &words[..2 * usize::from(senses.specific.has(meaning))]);
        }
    }
    let own: &[&[u8]] = &[b"its own"];
    if place.lesson.is_none_or(|lesson| lesson.points(lesson::key(Group::Label, own)) != 0)
        && place.check.standing(place.check.nodes[place.id].field, &place.hit) >= Standing::General
    {
        place.has(Group::Label, own);
    }
}
