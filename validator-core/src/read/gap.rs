//! What a document says that it does not hold: illegible places, and references to papers not supplied.

use super::{
    meaning::{Meaning, Meanings},
    vocabulary::{self, Phrase},
};
use crate::text::{
    Class, Run, Text,
    fold::{BLOT, SYMBOL},
};

/// Places where text was lost or hidden: `[illegible]`, `[***]`, `████`, `???`, `(cid:12)`.
pub fn illegible(text: &Text) -> Vec<Run> {
    let mut found: Vec<Run> = Vec::new();
    for index in text.all().tokens() {
        let mark = text.token(index).mark;
        if !matches!(mark, b'[' | b'(' | b'<' | b'?' | BLOT) || found.last().is_some_and(|last| last.to > index) {
            continue;
        }
        let repeats = |from: usize, mark| (from..from + 200).take_while(|at| text.token(*at).mark == mark).count();
        if matches!(mark, b'?' | BLOT) {
            let count = repeats(index, mark);
            found.extend((count > 1).then_some(Run::new(index, index + count)));
        } else if let Some(close) =
            (index + 2..index + 12).find(|at| matches!(text.token(*at).mark, b']' | b')' | b'>'))
        {
            let inside = Run::new(index + 1, close);
            let is_starred =
                mark == b'[' && [b'*', b'?'].iter().any(|star| repeats(inside.from, *star) == close - inside.from);
            if is_starred || vocabulary::senses_in(text, inside).general.has(Meaning::Illegible) {
                found.push(Run::new(index, close + 1));
            }
        }
    }
    found
}

/// The first code in a text that is mostly codes, which a PDF gives when its font names no characters:
/// `(cid:44)`, `GLYPH<c=3>`, `/uni0041`, `���`.
pub fn garbled(text: &Text) -> Option<Run> {
    let is_lost = |c: char| matches!(c, '\u{fffd}' | '\u{e000}'..='\u{f8ff}');
    let is_code = |at: &usize| match text.word(*at) {
        b"cid" | b"glyph" => text.token(at + 1).class == Class::Mark,
        b"uni" | b"gid" => text.token(at + 1).is_digits(),
        b"" => matches!(text.token(*at).mark, BLOT | SYMBOL) && text.printed_token(*at).starts_with(is_lost),
        _ => false,
    };
    // Where most of a text is codes, some stand at its start or in its middle.
    [0, text.len() / 2].into_iter().flat_map(|from| from..from + 24).find(is_code)?;
    let codes = text.all().tokens().filter(is_code).count();
    let words = text
        .all()
        .tokens()
        .filter(|at| text.token(*at).is_letters() && text.word(*at).len() > 1 && !is_code(at))
        .count();
    text.all().tokens().find(is_code).filter(|_| codes > 1 && codes > words).map(|at| Run::new(at, at + 1))
}

/// "Prices are set out in Appendix B", where no Appendix B follows.
#[derive(Debug, Clone, Copy)]
pub struct Reference {
    /// The name of the missing paper.
    pub paper: Run,
    /// The words around it that say what it holds.
    pub topic: Run,
    pub topic_meanings: Meanings,
}

pub fn references(text: &Text) -> Vec<Reference> {
    let (mut pointed, mut headings) = (Vec::new(), Vec::new());
    let mut pointer: Option<Phrase> = None;
    for phrase in vocabulary::phrases(text, text.all()) {
        if phrase.senses.general.has(Meaning::Annex) {
            let paper = with_its_letter(text, phrase.run);
            let follows_pointer =
                pointer.filter(|pointer| paper.from - pointer.run.to <= 4 && paper.from >= pointer.run.to);
            let is_pointed_after = text.token(paper.from).class == Class::Unspaced && !is_heading(text, paper);
            if follows_pointer.is_some() || is_pointed_after {
                pointed.push((follows_pointer.map_or(paper.from, |pointer| pointer.run.from), paper));
            } else if is_heading(text, paper) {
                headings.push(text.squeezed(paper));
            }
        } else if phrase.senses.general.has(Meaning::Reference) {
            pointer = Some(phrase);
        }
    }
    pointed.truncate(500);
    let missing = pointed.into_iter().filter(|(_, paper)| !headings.contains(&text.squeezed(*paper)));
    missing
        .map(|(from, paper)| {
            let sentence = text.sentence(Run::new(from, paper.to), 9);
            // "See Appendix B for prices" names its topic last.
            let topic = if from - sentence.from < 2 { sentence } else { Run::new(sentence.from, paper.from) };
            Reference { paper, topic, topic_meanings: vocabulary::senses_in(text, topic).general }
        })
        .collect()
}

/// "Appendix" with its "B", "Schedule" with its "2".
fn with_its_letter(text: &Text, noun: Run) -> Run {
    let at = noun.to + usize::from(text.token(noun.to).mark == b'"');
    let is_letter = (text.is_upper_case(at) || text.token(at).is_digits())
        && text.word(at).len() <= 3
        && !text.token(at).starts_cell();
    Run::new(noun.from, if is_letter { at + 1 } else { noun.to })
}

fn is_heading(text: &Text, paper: Run) -> bool {
    let line = text.line_around(paper);
    let starts_line = text.squeezed(Run::new(line.from, paper.from)).is_empty();
    starts_line
        && line.to - paper.to <= 12
        && text.token(paper.to).mark != b','
        && (text.before(line.to).mark != b'.' || line.to == paper.to + 1)
}
