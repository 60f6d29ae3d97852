//! Finds words that an OCR may have made of a value: "1O4.5O" of 104.50.

use chrono::{Datelike, Month, NaiveDate};
use rust_decimal::Decimal;

use crate::{
    places::Noise,
    text::{Run, Text, squeeze},
};

/// Each group looks alike in print.
const ALIKE: [&[u8]; 7] = [b"0odq", b"1lit", b"2z", b"5s", b"6gb", b"8b", b"ce"];
/// What it costs to take a character for one that looks like it, and to make any other change.
const LOOK_ALIKE: usize = 1;
const CHANGE: usize = 3;
const LONGEST: usize = 200;

/// The digits, with and without its cents.
pub fn of_number(number: Decimal) -> Vec<Vec<u8>> {
    let (number, zeros) =
        (squeeze(&number.normalize().to_string()), 2usize.saturating_sub(number.normalize().scale() as usize));
    vec![[&number[..], &b"00"[..zeros]].concat(), number]
}

pub fn of_date(date: NaiveDate) -> Vec<Vec<u8>> {
    let (year, month, day) =
        (format!("{:04}", date.year()), format!("{:02}", date.month()), format!("{:02}", date.day()));
    let name = Month::try_from(date.month() as u8).map_or(String::new(), |it| it.name().to_ascii_lowercase());
    let (bare_day, short_name) = (day.trim_start_matches('0'), name.get(..3).unwrap_or_default());
    let short = year.get(2..).unwrap_or_default();
    let orders = [
        [&*day, &month, &year],
        [&month, &day, &year],
        [&year, &month, &day],
        [&day, &month, short],
        [&month, &day, short],
        [bare_day, &name, &year],
        [&name, bare_day, &year],
        [bare_day, short_name, &year],
        [short_name, bare_day, &year],
    ];
    orders.iter().map(|parts| parts.concat().into_bytes()).collect()
}

pub fn differ_in_a_digit(one: NaiveDate, other: NaiveDate) -> bool {
    let (own, theirs) = (&of_date(one)[0], &of_date(other)[0]);
    one.month() == other.month() && own.iter().zip(theirs).filter(|(own, theirs)| own != theirs).count() == 1
}

/// The most that the changes to so many characters may cost.
fn allowance(noise: Noise, length: usize) -> usize {
    match noise {
        Noise::None => 0,
        Noise::Some if length > 3 => CHANGE * (length / 8).max(1),
        Noise::Low | Noise::Some => LOOK_ALIKE * length.min(2),
        Noise::High => CHANGE * (length / 3).max(1),
    }
}

/// The run that the cheapest changes make into the folded `spelling`, and their cost.
pub fn nearest(text: &Text, spelling: &[u8], within: Run, noise: &dyn Fn(Run) -> Noise) -> Option<(usize, Run)> {
    let mut best: Option<(usize, Run)> = None;
    let (most, mut costs) = (allowance(Noise::High, spelling.len()), Vec::new());
    // A part of a number is none.
    let is_an_edge = |at: usize| {
        let joins = |mark: usize| {
            matches!(text.token(mark).mark, b'.' | b',')
                && text.token(mark + 1).is_attached()
                && text.token(mark + 1).is_digits()
        };
        let is_in_a_word = !text.word(at).is_empty() && !text.word(at.wrapping_sub(1)).is_empty();
        !text.token(at).is_attached()
            || !(is_in_a_word || joins(at) || (joins(at - 1) && text.before(at - 1).is_digits()))
    };
    let is_searched = (1..=LONGEST).contains(&spelling.len());
    for from in within.tokens().filter(|at| is_searched && !text.word(*at).is_empty() && is_an_edge(*at)) {
        costs.clear();
        costs.extend((0..=spelling.len()).map(|length| CHANGE * length));
        for at in from..within.to {
            text.word(at).iter().take(2 * LONGEST).for_each(|byte| extend(&mut costs, spelling, *byte));
            if costs.iter().all(|cost| *cost > most) {
                break;
            }
            let (cost, run) = (costs[spelling.len()], Run::new(from, at + 1));
            let is_better = cost <= most && best.is_none_or(|(least, _)| cost < least);
            if is_better && !text.word(at).is_empty() && is_an_edge(at + 1) {
                // With no change at all, it differs in a decimal point or a sign, and a sure OCR has those right.
                let noise = noise(run);
                let is_allowed = cost <= allowance(noise, spelling.len()) && (cost > 0 || noise > Noise::Low);
                best = if is_allowed { Some((cost, run)) } else { best };
            }
        }
    }
    best
}

/// `costs` has the cost of making each start of `spelling` from the characters so far. This takes in one more.
fn extend(costs: &mut [usize], spelling: &[u8], read: u8) {
    let mut diagonal = costs[0];
    costs[0] += CHANGE;
    for (at, wanted) in spelling.iter().enumerate() {
        let is_alike = || ALIKE.iter().any(|group| group.contains(&read) && group.contains(wanted));
        let swap = if read == *wanted {
            0
        } else if is_alike() {
            LOOK_ALIKE
        } else {
            CHANGE
        };
        let cost = (diagonal + swap).min(costs[at].min(costs[at + 1]) + CHANGE);
        diagonal = std::mem::replace(&mut costs[at + 1], cost);
    }
}
