//! The label that prose gives a value: the hints of the sentence that it stands in.

use super::{
    date::Date,
    label::{self, Label},
    meaning::{Family, Meaning::*, Meanings, Senses, Strength},
    vocabulary::{self, Phrase},
};
use crate::{
    locale::places::PLACES,
    text::{Run, Text},
};

/// An agreement names its parties and its date within this many tokens.
pub const OPENING: usize = 400;
const SENTENCE: usize = 48;

fn hints(text: &Text, within: Run, family: Family) -> impl Iterator<Item = Phrase> {
    let narrowed = move |phrase: Phrase| Phrase { senses: phrase.senses.intersection(family.meanings()), ..phrase };
    vocabulary::phrases(text, within).map(narrowed).filter(|phrase| !phrase.senses.is_empty())
}

fn label(phrase: Phrase) -> Label {
    Label { run: phrase.run, senses: phrase.senses, all_meanings: phrase.senses.possible, unknown_words: 0 }
}

/// A contract may have a cover sheet.
fn in_form(text: &Text, value: Run, family: Family) -> Label {
    let line = text.line_around(value);
    if line.to - line.from > 24 { Label::default() } else { label::of(text, value, family) }
}

/// `May 4, 2026 (the "Effective Date")`.
fn defined_term(text: &Text, value: Run, family: Family) -> Option<Label> {
    let open = value.to + usize::from(text.token(value.to).mark == b',');
    let close = (open..open + 14).find(|at| text.token(*at).mark == b')').filter(|_| text.token(open).mark == b'(')?;
    let is_name = |phrase: &Phrase| !phrase.senses.general.without(SigningDate.into()).is_empty();
    hints(text, Run::new(open, close), family).filter(is_name).last().map(label)
}

/// `"Effective Date" means the day of delivery, May 4, 2026`.
fn definition(text: &Text, value: Run, floor: usize) -> Option<Label> {
    let mut phrases =
        vocabulary::phrases(text, Run::new(value.from.saturating_sub(30).max(floor), value.from)).peekable();
    while let Some(phrase) = phrases.next() {
        let is_defined = phrases
            .peek()
            .is_some_and(|next| next.senses.general.has(Definition) && next.run.from <= phrase.run.to + 1);
        if is_defined && phrase.senses.specific.meets(Family::ClauseDate.meanings()) {
            return Some(label(Phrase { senses: phrase.senses.intersection(Family::ClauseDate.meanings()), ..phrase }));
        }
    }
    None
}

pub fn of_date(text: &Text, dates: &[Date], value: Run) -> Label {
    let family = Family::ClauseDate;
    let earlier =
        dates[..dates.partition_point(|date| date.run.from < value.from)].iter().rev().find(|date| date.is_complete());
    let window = Run::new(text.sentence(value, 12).from.max(earlier.map_or(0, |date| date.run.to)), value.from);
    let nearest = || {
        let near =
            hints(text, window, family).filter(|hint| !hint.senses.general.is_empty() || hint.run.to == value.from);
        // "Effective as of" outweighs "made and entered into".
        near.reduce(|best, hint| {
            if hint.senses.general == SigningDate.into() && hint.run.from - best.run.to < 3 { best } else { hint }
        })
    };
    let mut found = defined_term(text, value, family)
        .or_else(|| definition(text, value, earlier.map_or(0, |date| date.run.to)))
        .or_else(|| nearest().map(label))
        .unwrap_or_else(|| in_form(text, value, family));
    // A letter's date stands alone under its head.
    let stands_alone = found.is_empty() && text.line_around(value) == value;
    let is_own_date = value.from < OPENING
        && earlier.is_none_or(|first| {
            (!stands_alone && text.line_around(first.run) == first.run)
                || text.printed(first.run).eq_ignore_ascii_case(text.printed(value))
        });
    if found.senses.possible.has(SigningDate) || stands_alone {
        let strength = if is_own_date { Strength::General } else { Strength::Possible };
        found.senses = found.senses.union(Senses::new(EffectiveDate, strength));
    }
    found
}

pub fn of_duration(text: &Text, value: Run) -> Label {
    let family = Family::Duration;
    if let Some(named) = defined_term(text, value, family)
        .filter(|named| named.senses.specific.has(Term) && !named.senses.possible.has(Renewal))
    {
        return named;
    }
    let sentence = text.sentence(value, SENTENCE);
    let is_clause_break = |at: &usize| matches!(text.token(*at).mark, b';' | b',') && !text.token(at + 1).is_attached();
    let reach = sentence.to.min(value.to + 7);
    let following = Run::new(value.from, (value.to..reach).find(is_clause_break).unwrap_or(reach));
    let (mut around, mut before, mut after) = (Senses::default(), None, None);
    for hint in hints(text, sentence, family) {
        around = around.union(hint.senses.at_most_possible());
        if hint.run.to <= value.from && value.from - hint.run.to <= 16 && !hint.senses.general.is_empty() {
            // Hints that stand together, as in "renewal term", count together.
            let kept = before.filter(|last: &Phrase| hint.run.from - last.run.to < 3).map(|last| last.senses);
            before = Some(Phrase { senses: hint.senses.union(kept.unwrap_or_default()), ..hint });
        } else if following.contains(hint.run) && !hint.senses.general.is_empty() && after.is_none() {
            after = Some(Phrase { senses: Senses::new(hint.senses.general, Strength::General), ..hint });
        }
    }
    // A key that has had its figure does not reach into the next sentence of its line.
    let is_spent = |key: &Label| {
        text.line_of(key.run) == text.line_of(value) && text.has_digits(Run::new(key.run.to, sentence.from))
    };
    let by_key = || Some(in_form(text, value, family)).filter(|key| !is_spent(key)).unwrap_or_default();
    let first = before.map_or_else(by_key, label);
    let mut near = first.senses.union(after.map(|hint| hint.senses).unwrap_or_default());
    let is_ahead = vocabulary::senses_in(text, Run::new(value.to, following.to.min(value.to + 3))).general.has(Ahead);
    let mut displaced = Meanings::NONE;
    if text.before(value.from).mark == b'%' && text.word(value.from) != b"net" {
        // "2% 10 days, net 45".
        return Label {
            run: first.run,
            senses: Senses::new(EarlyPayment, Strength::General),
            all_meanings: EarlyPayment.into(),
            unknown_words: 0,
        };
    } else if is_ahead {
        // "Ninety days before the term ends" is notice, whatever stands nearer.
        (near, displaced) = (near.union(Senses::new(Notice, Strength::General)), Meanings::of(&[Term, OtherPeriod]));
    } else if after.is_some_and(|hint| hint.senses.general.has(PaymentTerms) && hint.run.from <= value.to) {
        // "10 days 2%, 30 days net".
        displaced = Meanings::of(&[EarlyPayment]);
    } else if near.general.has(OtherPeriod) {
        displaced = Meanings::of(&[Term, PaymentTerms, Notice]);
    } else if near.general.meets(Meanings::of(&[Renewal, EarlyPayment])) {
        displaced = Meanings::of(&[Term, PaymentTerms]);
    }
    let senses = near.union(around).without(displaced).union(near.intersection(near.specific).at_most_possible());
    let run = after.filter(|_| first.senses.general.is_empty()).map_or(first.run, |hint| hint.run);
    let run = if run.is_empty() && is_ahead { Run::new(value.to, following.to.min(value.to + 3)) } else { run };
    Label { run, senses, all_meanings: around.possible, unknown_words: 0 }
}

/// Whether a place is named as the governing law, or as where a party is incorporated.
pub fn of_place(text: &Text, value: Run) -> Label {
    let sentence = text.sentence(value, SENTENCE);
    let sure = |within| hints(text, within, Family::Law).filter(|hint| !hint.senses.general.is_empty());
    let nearest = sure(Run::new(sentence.from, value.from))
        .last()
        .or_else(|| sure(Run::new(value.to, sentence.to.min(value.to + 10))).next());
    let mut found = nearest.map(label).unwrap_or_else(|| in_form(text, value, Family::Law));
    let names_law = hints(text, Run::new(value.from.saturating_sub(8), (value.to + 3).min(text.len())), Family::Law)
        .any(|hint| hint.senses.possible.has(GoverningLaw));
    if found.senses.possible.has(Incorporation) {
        return found;
    }
    found.senses = match (names_law, found.is_empty()) {
        (true, true) => Senses::new(GoverningLaw, Strength::Possible),
        (true, false) => found.senses,
        // "Governed by Ohio law and heard in the courts of Texas."
        (false, _) => found.senses.at_most_possible(),
    };
    found
}

/// Every place that a stretch of text names.
pub fn places(text: &Text, mut within: Run) -> Vec<Run> {
    let mut found = Vec::new();
    while let Some((run, _)) = PLACES.first(text, within) {
        found.push(run);
        within.from = run.to;
    }
    found
}
