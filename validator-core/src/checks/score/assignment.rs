//! All fields together: each place goes to the field that it fits best, and any other that wants it pays.

use super::{Judgement, cues, judgement::Answer};
use crate::{
    checks::context::Check,
    order::sorted_by,
    read::meaning::{Meaning::*, Meanings},
    spec::Field,
};

/// The record's own answer goes before a rival with up to so many points more.
const HEAD_START: i32 = 100;
/// A place that fits a field no better than this is not worth more to it than null.
const NULL: i32 = 100;

pub fn share_out(check: &Check, judgements: &mut [Judgement]) {
    let mut bids = Vec::new();
    for (at, judgement) in judgements.iter().enumerate() {
        bids.push((judgement.own.points + HEAD_START, at, judgement.own.place));
        let rivals = judgement.rivals.iter().filter(|rival| rival.points > NULL);
        bids.extend(rivals.map(|rival| (rival.points, at, rival.place)));
    }
    // For each token the judgement that got it, counted from 1.
    let (mut holders, mut is_served) = (vec![0u32; check.text.len()], vec![false; judgements.len()]);
    for (_, at, place) in sorted_by(&bids, |(points, ..)| (i32::from(i16::MAX) - points).max(0) as usize) {
        // A value that is not printed wants no place.
        if !is_served[at] && holders[place.tokens()].iter().all(|holder| *holder == 0) {
            is_served[at] = !place.is_empty() || check.nodes[judgements[at].id].has_value();
            holders[place.tokens()].fill(at as u32 + 1);
        }
    }
    let fields: Vec<&Field> = judgements.iter().map(|judgement| check.nodes[judgement.id].field).collect();
    for (at, judgement) in judgements.iter_mut().enumerate() {
        let other_holder = |answer: &Answer| {
            let holder = holders[answer.place.tokens()].iter().find(|holder| ![0, at as u32 + 1].contains(holder))?;
            Some(fields[*holder as usize - 1])
        };
        if other_holder(&judgement.own).is_some_and(|other| !may_share(fields[at], other)) {
            judgement.own.cues = judgement.own.cues.union(cues::SHARES_ITS_PLACE);
        }
        for rival in judgement.rivals.iter_mut().filter(|rival| other_holder(rival).is_some()) {
            rival.cues = rival.cues.union(cues::TAKEN);
        }
    }
}

/// A short bill prints one figure for all its sums.
fn may_share(a: &Field, b: &Field) -> bool {
    let is_a_sum = |field: &Field| field.meaning.is_some_and(|it| Meanings::of(&[Total, Subtotal, Due, Paid]).has(it));
    is_a_sum(a) && is_a_sum(b)
}
