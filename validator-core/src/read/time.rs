//! Times of day: `14:30`, `2:30 PM`, `14h30`, "at 3", "2–4 pm", "noon".

use super::number::joins_digits;
use crate::{
    locale::words::WORDS,
    text::{Run, Text},
};

/// An hour and a minute.
pub type Clock = (u32, u32);

#[derive(Debug, Clone, Copy)]
pub struct Time {
    pub run: Run,
    pub clock: Clock,
    /// Nothing says which half of the day it is in.
    pub is_open: bool,
}

impl Time {
    pub fn may_be(&self, (hour, minute): Clock) -> bool {
        minute == self.clock.1 && (hour == self.clock.0 || (self.is_open && hour == self.clock.0 + 12))
    }
}

/// A record's time: `14:30`, with or without seconds and a zone.
pub fn parse_iso(text: &str) -> Option<Clock> {
    let [_, _, b':', _, _, rest @ ..] = text.as_bytes() else { return None };
    let (hour, minute) = (text.get(..2)?.parse().ok()?, text.get(3..5)?.parse().ok()?);
    let is_tail = rest.iter().all(|byte| byte.is_ascii_digit() || b":.+-Zz".contains(byte));
    (hour < 24 && minute < 60 && is_tail).then_some((hour, minute))
}

pub fn read(text: &Text) -> Vec<Time> {
    let mut times: Vec<Time> = Vec::new();
    for from in text.all().tokens() {
        if times.last().is_none_or(|last| last.run.to <= from)
            && let Some(time) = in_digits(text, from, true).or_else(|| in_words(text, from))
        {
            times.push(time);
        }
    }
    // Who writes 14:30 or 07:15 does not write 10:30 for the evening.
    let counts_to_24 = |time: &Time| {
        text.token(time.run.from + 1).mark == b':'
            && (text.integer(time.run.from) > Some(12) || text.word(time.run.from).starts_with(b"0"))
    };
    if times.iter().any(counts_to_24) {
        times.iter_mut().filter(|time| time.clock.0 >= 10).for_each(|time| time.is_open = false);
    }
    times
}

fn in_words(text: &Text, from: usize) -> Option<Time> {
    let hour = WORDS.get(text.word(from))?.hour?;
    Some(Time { run: Run::new(from, from + 1), clock: (hour.into(), 0), is_open: false })
}

/// The token after "am" or "p.m.", and the hours that it adds.
fn half_at(text: &Text, at: usize) -> Option<(usize, u32)> {
    [at + 3, at + 1].into_iter().find_map(|to| match text.squeezed(Run::new(at, to)) {
        _ if !text.before(to).is_letters() => None,
        b"am" => Some((to, 0)),
        b"pm" => Some((to, 12)),
        b"a" if text.token(at).is_attached() => Some((to, 0)),
        b"p" if text.token(at).is_attached() => Some((to, 12)),
        _ => None,
    })
}

/// "Mon–Fri 9–5". As days of a month, the two would not run backwards.
fn opens_hours(text: &Text, from: usize) -> bool {
    text.token(from.wrapping_add(1)).mark == b'-'
        && WORDS.get(text.word(from.wrapping_sub(1))).is_some_and(|word| word.weekday.is_some())
        && text.integer(from).zip(text.integer(from + 2)).is_some_and(|(start, end)| end < start && start <= 12)
        && !joins_digits(text, from + 3)
}

fn in_digits(text: &Text, from: usize, may_start_range: bool) -> Option<Time> {
    let number = text.integer(from)?;
    if joins_digits(text, from.wrapping_sub(1)) && text.before(from).mark != b'-' {
        return None;
    }
    let is_hour_sign = |at: usize| {
        matches!(text.word(at), b"h" | b"hrs" | b"uhr" | b"o")
            || ["時", "时", "点"].iter().any(|sign| text.word(at) == sign.as_bytes())
    };
    let has_minutes = (matches!(text.token(from + 1).mark, b':' | b'.') || is_hour_sign(from + 1))
        && text.word(from + 2).len() == 2
        && !text.token(from + 2).starts_cell();
    let (hour, minute, mut to) = match text.integer(from + 2).filter(|_| has_minutes) {
        Some(minute) => (number, minute, from + 3),
        None if text.word(from).len() > 2 => (number / 100, number % 100, from + 1),
        None => (number, 0, from + 1),
    };
    if hour > 24 || minute > 59 {
        return None;
    }
    to += if text.token(to).mark == b':' && joins_digits(text, to) { 2 } else { 0 };
    let half = half_at(text, to).filter(|_| hour <= 12);
    let is_link = text.token(to).mark == b'-' || matches!(text.word(to), b"to" | b"until" | b"till" | b"and" | b"bis");
    let end = (may_start_range && is_link).then(|| in_digits(text, to + 1, false)).flatten();
    let is_announced = text.word(from).len() <= 2
        && ((matches!(text.word(from.wrapping_sub(1)), b"at" | b"um" | b"las") && !joins_digits(text, to))
            || opens_hours(text, from)
            || opens_hours(text, from.wrapping_sub(2)));
    if to == from + 1 && half.is_none() && end.is_none() && !is_announced && !is_hour_sign(to) {
        return None;
    }
    // In "2–4 pm" the start is in the end's half of the day, and in "11–1 pm" it is not.
    let by_end = end.filter(|end| {
        half_at(text, end.run.to - 1).or(half_at(text, end.run.to.wrapping_sub(3))).is_some() && hour <= 12
    });
    let by_end = by_end.map(|end| if (hour % 12 <= end.clock.0 % 12) == (end.clock.0 >= 12) { 12 } else { 0 });
    let added = half.map(|(_, added)| added).or(by_end);
    Some(Time {
        run: Run::new(from, half.map_or(to, |(to, _)| to)),
        clock: (added.map_or(hour % 24, |added| hour % 12 + added), minute),
        is_open: added.is_none() && hour < 12 && !text.word(from).starts_with(b"0"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_times_and_ranges() {
        for (printed, right, wrong) in [
            ("at 3:30", (15, 30), (3, 0)),
            ("2–4 p.m.", (14, 0), (2, 0)),
            ("11:15-1:00pm", (11, 15), (23, 15)),
            ("9:00-10:45", (10, 45), (10, 0)),
            ("07:05", (7, 5), (19, 5)),
            ("14h30", (14, 30), (2, 30)),
            ("0930 hrs", (9, 30), (21, 30)),
            ("until noon", (12, 0), (0, 0)),
            ("12 am", (0, 0), (12, 0)),
        ] {
            let times = read(&Text::new(printed.into()));
            assert_eq!(
                [right, wrong].map(|clock| times.iter().any(|time| time.may_be(clock))),
                [true, false],
                "{printed}"
            );
        }
    }
}
