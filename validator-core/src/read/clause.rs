//! The label that prose gives a value: the cues of the sentence that it stands in.

use super::{
    label::{self, Label},
    meaning::{Family, Meaning::*, Meanings, Senses, Strength},
    vocabulary::{self, Phrase},
};
use crate::{
    document::Document,
    locale::places::PLACES,
    text::{Run, Text},
};

/// An agreement names its parties and its date within this many tokens.
pub const OPENING: usize = 400;
const SENTENCE: usize = 48;

fn cues(text: &Text, within: Run, family: Family) -> impl Iterator<Item = Phrase> {
    let narrowed = move |phrase: Phrase| Phrase { senses: phrase.senses.within(family.meanings()), ..phrase };
    vocabulary::phrases(text, within).map(narrowed).filter(|phrase| !phrase.senses.is_empty())
}

fn label(phrase: Phrase) -> Label {
    Label { run: phrase.run, senses: phrase.senses, mentions: phrase.senses.possible, strays: 0 }
}

/// `May 4, 2026 (the "Effective Date")`.
fn defined_term(text: &Text, value: Run, family: Family) -> Option<Label> {
    let open = value.to + usize::from(text.token(value.to).mark == b',');
    let close = (open..open + 14).find(|at| text.token(*at).mark == b')').filter(|_| text.token(open).mark == b'(')?;
    let is_name = |phrase: &Phrase| !phrase.senses.general.without(SigningDate.into()).is_empty();
    cues(text, Run::new(open, close), family).filter(is_name).last().map(label)
}

pub fn of_date(document: &Document, value: Run) -> Label {
    let (text, family) = (document.text(), Family::ClauseDate);
    let dates = document.dates();
    let earlier =
        dates[..dates.partition_point(|date| date.run.from < value.from)].iter().rev().find(|date| date.is_complete());
    let window = Run::new(text.sentence(value, 12).from.max(earlier.map_or(0, |date| date.run.to)), value.from);
    let nearest = || {
        let near = cues(text, window, family).filter(|cue| !cue.senses.general.is_empty() || cue.run.to == value.from);
        // "Effective as of" outweighs "made and entered into".
        near.reduce(
            |best, cue| {
                if cue.senses.general == SigningDate.into() && cue.run.from - best.run.to < 3 { best } else { cue }
            },
        )
    };
    let mut found = defined_term(text, value, family)
        .or_else(|| nearest().map(label))
        .unwrap_or_else(|| label::of(text, value, family));
    // A letter's date stands alone under its head.
    let stands_alone = found.is_empty() && text.line_around(value) == value;
    let is_own_date = value.from < OPENING
        && earlier.is_none_or(|first| text.printed(first.run).eq_ignore_ascii_case(text.printed(value)));
    if found.senses.possible.has(SigningDate) || stands_alone {
        let strength = if is_own_date { Strength::General } else { Strength::Possible };
        found.senses = found.senses.and(Senses::new(EffectiveDate, strength));
    }
    found
}

pub fn of_duration(text: &Text, value: Run) -> Label {
    let family = Family::Duration;
    let sentence = text.sentence(value, SENTENCE);
    let is_clause_break = |at: &usize| matches!(text.token(*at).mark, b';' | b',') && !text.token(at + 1).is_attached();
    let after_end =
        (value.to..sentence.to.min(value.to + 7)).find(is_clause_break).unwrap_or(sentence.to.min(value.to + 7));
    let (mut around, mut before, mut after) = (Senses::default(), None, Senses::default());
    for cue in cues(text, sentence, family) {
        around = around.and(cue.senses.doubted());
        if cue.run.to <= value.from && value.from - cue.run.to <= 16 && !cue.senses.general.is_empty() {
            // A renewal or a discount keeps its period, whatever else stands between.
            let kept = before
                .filter(|last: &Phrase| cue.run.from - last.run.to < 3)
                .map_or(Senses::default(), |last| last.senses);
            before = Some(Phrase { senses: cue.senses.and(kept), ..cue });
        } else if cue.run.from >= value.from && cue.run.from < after_end {
            after = after.and(cue.senses);
        }
    }
    let heading = if before.is_none() { label::of(text, value, family) } else { Label::default() };
    let mut near = before.map_or(heading.senses, |cue| cue.senses).and(after);
    if near.general.meets(Meanings::of(&[Renewal, OtherPeriod, EarlyPayment])) {
        let displaced = Meanings::of(&[Term, PaymentTerms]);
        near = near.without(displaced).and(near.within(near.specific).doubted());
        around = around.without(displaced);
    }
    Label {
        run: before.map_or(heading.run, |cue| cue.run),
        senses: near.and(around),
        mentions: around.possible,
        strays: 0,
    }
}

/// Whether a place is named as the governing law, or as where a party is incorporated.
pub fn of_place(text: &Text, value: Run) -> Label {
    let sentence = text.sentence(value, SENTENCE);
    let sure = |within| cues(text, within, Family::Law).filter(|cue| !cue.senses.general.is_empty());
    let nearest = sure(Run::new(sentence.from, value.from))
        .last()
        .or_else(|| sure(Run::new(value.to, sentence.to.min(value.to + 10))).next());
    let mut found = nearest.map(label).unwrap_or_else(|| label::of(text, value, Family::Law));
    let names_law = cues(text, Run::new(value.from.saturating_sub(8), (value.to + 3).min(text.len())), Family::Law)
        .any(|cue| cue.senses.possible.has(GoverningLaw));
    if found.senses.possible.has(Incorporation) {
        return found;
    }
    found.senses = match (names_law, found.is_empty()) {
        (true, true) => Senses::new(GoverningLaw, Strength::Possible),
        (true, false) => found.senses,
        // "Governed by Ohio law and heard in the courts of Texas."
        (false, _) => found.senses.doubted(),
    };
    found
}

/// Every place that the text names.
pub fn places(text: &Text) -> Vec<Run> {
    let mut found: Vec<Run> = Vec::new();
    for index in text.all().tokens().filter(|index| text.token(*index).is_letters()) {
        if found.last().is_none_or(|last| last.to <= index) {
            found.extend(PLACES.longest(text, index, text.len()).map(|(to, _)| Run::new(index, to)));
        }
    }
    found
}
