//! Years of other calendars: Japan's eras, Minguo, the Thai and the Persian.

use std::ops::RangeInclusive;

use chrono::{Days, NaiveDate};

use super::date::word_ending_at;
use crate::{
    locale::words::WORDS,
    text::{Class, Run, Text},
};

pub const BEFORE_MINGUO: i32 = 1911;
pub const THAI_LEAD: i32 = 543;
/// Later years are more likely the Islamic calendar's, whose months depend on sightings of the moon.
pub const PERSIAN_YEARS: RangeInclusive<u32> = 1300..=1425;

const THAI: RangeInclusive<char> = '\u{e00}'..='\u{e7f}';
const CJK: RangeInclusive<char> = '\u{2e80}'..='\u{9fff}';
/// How many tokens away a script may stand and still say which calendar is meant.
const REACH: usize = 60;

fn is_near(text: &Text, index: usize, script: RangeInclusive<char>) -> bool {
    let is_of_script =
        |at| text.token(at).class == Class::Unspaced && text.printed_token(at).starts_with(|c| script.contains(&c));
    !text.is_ascii() && (index.saturating_sub(REACH)..index + REACH).any(is_of_script)
}

pub fn is_thai(text: &Text, index: usize) -> bool {
    is_near(text, index, THAI)
}

/// The first token and the Western number of the year at `index`, where it counts from an era: `令和7`, `R7`, `115`.
pub fn year_of_era(text: &Text, index: usize) -> Option<(usize, i32)> {
    if text.is_ascii() {
        return None;
    }
    let count = text.integer(index).unwrap_or(1) as i32;
    let named = word_ending_at(text, index, 0, 2).and_then(|(from, word)| Some((from, word.era?)));
    let initial = || {
        let letter = index.checked_sub(1 + usize::from(text.before(index).mark == b'.'))?;
        let era = WORDS.get(text.word(letter))?.era_initial?;
        (text.is_upper_case(letter) && count < 65 && is_near(text, index, CJK)).then_some((letter, era))
    };
    match named.or_else(initial) {
        Some((from, era)) => Some((from, i32::from(era) + count)),
        None => (text.word(index).len() == 3 && count < 150 && is_near(text, index, CJK))
            .then_some((index, BEFORE_MINGUO + count)),
    }
}

/// The count that Chinese numerals write from this token, and the token after it: `二十四`, `二〇二五`, `元`.
fn numerals_at(text: &Text, from: usize) -> Option<(usize, u32)> {
    let digit = |at| {
        "〇一二三四五六七八九十"
            .chars()
            .position(|digit| text.printed_token(at).starts_with(digit))
            .map(|digit| digit as u32)
    };
    let digits: Vec<u32> = (from..from + 4).map_while(digit).collect();
    let count = match digits[..] {
        [] => return (text.printed_token(from) == "元").then_some((from + 1, 1)),
        [10, units] => 10 + units,
        [tens, 10] => 10 * tens,
        [tens, 10, units] => 10 * tens + units,
        _ => digits.iter().fold(0, |count, digit| 10 * count + digit),
    };
    Some((from + digits.len(), count))
}

/// `令和七年三月十五日`, around the `年` at this token.
pub fn in_numerals(text: &Text, year_sign: usize) -> Option<(Run, NaiveDate)> {
    let (month_sign, month) = numerals_at(text, year_sign + 1).filter(|(to, _)| text.word(*to) == "月".as_bytes())?;
    let (day_sign, day) = numerals_at(text, month_sign + 1)?;
    let (from, count) = (year_sign.saturating_sub(4)..year_sign)
        .find_map(|from| numerals_at(text, from).filter(|(to, _)| *to == year_sign).map(|(_, count)| (from, count)))?;
    let era = word_ending_at(text, from, 0, 2).and_then(|(from, word)| Some((from, word.era?)));
    let (from, era) = era.or((count > 1800).then_some((from, 0)))?;
    Some((
        Run::new(from, text.len().min(day_sign + 1)),
        NaiveDate::from_ymd_opt(i32::from(era) + count as i32, month, day)?,
    ))
}

/// By the 33-year cycle, which agrees with the observed calendar throughout `PERSIAN_YEARS`.
pub fn from_persian(year: u32, month: u32, day: u32) -> Option<NaiveDate> {
    let days_before = |year: u32| 365 * (year - 1) + (8 * year + 21) / 33;
    let length = match month {
        _ if !PERSIAN_YEARS.contains(&year) => return None,
        1..=6 => 31,
        7..=11 => 30,
        12 => days_before(year + 1) - days_before(year) - 336,
        _ => return None,
    };
    let first = *PERSIAN_YEARS.start();
    let days = days_before(year) - days_before(first) + 30 * (month - 1) + (month - 1).min(6) + day.checked_sub(1)?;
    NaiveDate::from_ymd_opt(1921, 3, 21)?.checked_add_days(Days::new(days.into())).filter(|_| day <= length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn persian_dates_fall_on_their_days() {
        for ((year, month, day), expected) in
            [((1357, 11, 22), "1979-02-11"), ((1403, 1, 1), "2024-03-20"), ((1403, 12, 30), "2025-03-20")]
        {
            assert_eq!(from_persian(year, month, day).unwrap().to_string(), expected);
        }
        assert_eq!(from_persian(1404, 12, 30), None);
    }
}
