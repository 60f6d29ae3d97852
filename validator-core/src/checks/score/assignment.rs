//! All fields together: each place goes to the field that it fits best, and any other that wants it pays.

use super::{Cues, Judgement, cues, judgement::Answer};
use crate::{
    checks::context::Check,
    order::sorted_by,
    read::meaning::{Meaning::*, Meanings},
    spec::Field,
    text::Run,
};

/// The record's own answer goes before a rival with up to so many points more.
const HEAD_START: i32 = 100;
/// A place that fits a field no better than this is not worth more to it than null.
const NULL: i32 = 50;
/// A place of more tokens is a passage, which may well hold other values.
const PASSAGE: usize = 24;
/// Two places whose points differ by less fit a field alike.
pub const CLOSE: i32 = 80;

pub fn share_out(check: &Check, judgements: &mut [Judgement]) {
    let mut bids = Vec::new();
    for (at, judgement) in judgements.iter().enumerate() {
        bids.push((judgement.own.points + HEAD_START, at, judgement.own.place));
        let rivals = judgement.rivals.iter().filter(|rival| rival.points > NULL);
        bids.extend(rivals.map(|rival| (rival.points, at, rival.place)));
    }
    // For each token the judgement that got it, counted from 1.
    let (mut holders, mut is_served) = (vec![0u32; check.text.len()], vec![false; judgements.len()]);
    let mut winners = Vec::new();
    for (_, at, place) in sorted_by(&bids, |(points, ..)| (i32::from(i16::MAX) - points).max(0) as usize) {
        // A value that is not printed wants no place.
        if !is_served[at] && (place.is_empty() || holders[place.tokens()].contains(&0)) {
            is_served[at] = !place.is_empty() || check.nodes[judgements[at].id].has_value();
            hold(&mut holders, place, at);
            winners.extend((place == judgements[at].own.place).then_some(at));
        }
    }
    // A value that has its place also explains the free places where it is printed again.
    for at in winners {
        check.nodes[judgements[at].id].hits.iter().for_each(|hit| hold(&mut holders, hit.run, at));
    }
    let fields: Vec<&Field> = judgements.iter().map(|judgement| check.nodes[judgement.id].field).collect();
    for (at, judgement) in judgements.iter_mut().enumerate() {
        // The 1 of "1 June" may be a count as well, so a place is lost only as a whole.
        let other_holder = |answer: &Answer| {
            let holders = &holders[answer.place.tokens()];
            let is_lost = holders.iter().all(|holder| ![0, at as u32 + 1].contains(holder));
            holders.first().filter(|_| is_lost).map(|holder| fields[*holder as usize - 1])
        };
        if other_holder(&judgement.own).is_some_and(|other| !may_share(fields[at], other)) {
            judgement.own.cues = judgement.own.cues.union(cues::SHARES_ITS_PLACE);
        }
        for rival in judgement.rivals.iter_mut().filter(|rival| other_holder(rival).is_some()) {
            rival.cues = rival.cues.union(cues::TAKEN);
        }
        judgement.own.cues = judgement.own.cues.union(margin(judgement));
        if !judgement.is_unrivalled() && !check.nodes[judgement.id].has_value() {
            judgement.own.cues = judgement.own.cues.union(cues::NULL_BESIDE_A_RIVAL);
        }
    }
}

fn hold(holders: &mut [u32], place: Run, judgement: usize) {
    if place.tokens().len() <= PASSAGE {
        holders[place.tokens()]
            .iter_mut()
            .filter(|holder| **holder == 0)
            .for_each(|holder| *holder = judgement as u32 + 1);
    }
}

/// How the record's answer stands to the best rival that no other field has got.
fn margin(judgement: &Judgement) -> Cues {
    let free = judgement
        .rivals
        .iter()
        .filter(|rival| rival.points > NULL && !rival.cues.meets(cues::TAKEN.union(cues::BOTH_TRUE)));
    let own = if judgement.own.place.is_empty() { NULL + 2 * CLOSE } else { judgement.own.points };
    match free.map(|rival| rival.points - own).max() {
        Some(lead) if lead > 2 * CLOSE => cues::A_RIVAL_FITS_BETTER,
        Some(lead) if lead > -CLOSE => cues::A_RIVAL_FITS_AS_WELL,
        _ => Cues::default(),
    }
}

/// A short bill prints one figure for all its sums.
fn may_share(a: &Field, b: &Field) -> bool {
    let is_a_sum = |field: &Field| field.meaning.is_some_and(|it| Meanings::of(&[Total, Subtotal, Due, Paid]).has(it));
    is_a_sum(a) && is_a_sum(b)
}
