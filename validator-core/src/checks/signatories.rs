//! The parties to an agreement are named where it says whom it is between, or where it is signed.
//!
//! Catches a subcontractor or a bank that a clause merely mentions.

use crate::{
    checks::context::Check,
    read::{clause::OPENING, meaning::Meaning, vocabulary},
    text::Run,
    wire::Code,
};

pub fn check(check: &mut Check) {
    if !check.spec.meanings.has(Meaning::Party) {
        return;
    }
    let text = check.text;
    let parties: Vec<_> = check
        .ids()
        .filter(|id| check.nodes[*id].field.meaning == Some(Meaning::Party) && !check.nodes[*id].hits.is_empty())
        .collect();
    let Some(first) = parties
        .iter()
        .map(|id| check.nodes[*id].hits[0].run)
        .min_by_key(|run| run.from)
        .filter(|run| run.from < OPENING)
    else {
        return;
    };
    let is_between = |phrase: &vocabulary::Phrase| phrase.senses.general.has(Meaning::Party);
    let Some(between) =
        vocabulary::phrases(text, Run::new(first.from.saturating_sub(60), first.to + 60)).find(is_between)
    else {
        return;
    };
    // The opening ends at the first numbered clause.
    let is_clause = |at: &usize| {
        matches!(text.integer(*at), Some(1 | 2))
            && !text.token(*at).is_attached()
            && (matches!(text.token(at + 1).mark, b'.' | b'-') || text.before(*at).starts_cell())
            && !text.token(at + 2).is_digits()
    };
    let end =
        (first.to.max(between.run.to)..between.run.to + OPENING).find(is_clause).unwrap_or(between.run.to + OPENING);
    for id in parties {
        if check.nodes[id].hits[0].run.from < end {
            continue;
        }
        let hits = check.locate(id, text.all(), 48);
        let is_signature = |run: Run| {
            run.from > text.len() - text.len() / 8
                || text.token(run.from).starts_cell() && text.line_around(run).to <= run.to + 3
        };
        // A party's name comes up again and again, if only in short.
        let first_word = hits[0].run.tokens().map(|at| text.word(at)).find(|word| word.len() > 3).unwrap_or_default();
        if text.find(first_word, text.all()).nth(2).is_none() && !hits.iter().any(|hit| is_signature(hit.run)) {
            let place = check.nodes[id].hits[0].run;
            let message = format!(
                "{}, but {} only mentions that name; {} says whom the agreement is between.",
                check.claim(id),
                check.cite(place),
                check.cite(between.run)
            );
            check.raise(Code::WrongFieldPlacement, "parties", id, message).at([between.run, place]);
        }
    }
}
