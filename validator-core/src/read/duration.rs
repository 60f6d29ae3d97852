//! Lengths of time: "30 days", "two (2) years", "net 30", "the first anniversary".

use super::{date, number::joins_digits};
use crate::{
    locale::words::{UNITS, Unit, WORDS},
    text::{Gap, Run, Text},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Days(u32),
    Months(u32),
}

impl Length {
    fn new(count: u32, unit: Unit) -> Self {
        match unit {
            Unit::Day => Self::Days(count),
            Unit::Week => Self::Days(count * 7),
            Unit::Month => Self::Months(count),
            Unit::Year => Self::Months(count * 12),
        }
    }

    pub fn count(self) -> u32 {
        let (Self::Days(count) | Self::Months(count)) = self;
        count
    }

    /// Three months' notice is 90 days, and 365 days are 12 months.
    pub fn equals(self, other: Self) -> bool {
        match (self, other) {
            (Self::Days(days), Self::Months(months)) | (Self::Months(months), Self::Days(days)) => {
                u64::from(days) == u64::from(months) * 30 || u64::from(days) * 12 == u64::from(months) * 365
            }
            _ => self == other,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Duration {
    pub run: Run,
    pub length: Length,
    /// What the digits say, where "two (3) years" disagrees with itself.
    pub contradicted_by: Option<Length>,
    /// "A year" is as often a figure of speech.
    pub is_article: bool,
}

/// The longest length that is read as one; a larger number before "years" is a year.
const MOST: u32 = 999;

pub fn read(text: &Text, dates: &[date::Date]) -> Vec<Duration> {
    let mut durations: Vec<Duration> = Vec::new();
    let mut dates = dates.iter().peekable();
    let mut next = 0;
    while let Some((words, unit)) = UNITS.first(text, Run::new(next, text.len())) {
        next = words.from + 1;
        let found = match unit {
            Some(unit) => counted(text, words, *unit),
            None => net_terms(text, words.from),
        };
        let Some(found) = found else { continue };
        while dates.next_if(|date| date.run.to <= found.run.from).is_some() {}
        if !dates.peek().is_some_and(|date| date.run.overlaps(found.run)) {
            // "Net 30 days" is found twice.
            match durations.last_mut().filter(|last| last.run.overlaps(found.run)) {
                Some(last) => *last = found,
                None => durations.push(found),
            }
        }
    }
    durations
}

/// The count that stands before a unit.
fn counted(text: &Text, unit_run: Run, unit: Unit) -> Option<Duration> {
    let is_qualifier = |at: usize| WORDS.get(text.word(at)).is_some_and(|word| word.is_qualifier);
    let mut end = unit_run.from;
    while end > 0 && unit_run.from - end < 4 && (text.before(end).mark == b'-' || is_qualifier(end - 1)) {
        end -= 1;
    }
    let is_anniversary = text.word(unit_run.from) == b"anniversary";
    let spelled = |end| {
        let (from, word) = date::word_ending_at(text, end, 0, 5)?;
        Some((from, u32::from(word.cardinal.or(word.ordinal.filter(|_| is_anniversary))?)))
    };
    let digits = |end: usize| {
        let at = end.checked_sub(1 + usize::from(is_anniversary && text.before(end).is_letters()))?;
        Some((at, text.integer(at).filter(|count| *count <= MOST)?))
    };
    let duration = |from, count, other: Option<u32>| Duration {
        run: Run::new(from, unit_run.to),
        length: Length::new(count, unit),
        contradicted_by: other.filter(|other| *other != count).map(|other| Length::new(other, unit)),
        is_article: text.token(from).is_letters()
            && count == 1
            && text.word(from) != b"one"
            && other.is_none()
            && !is_anniversary,
    };
    if text.before(end).mark == b')' {
        let (inner, count) = digits(end - 1).or_else(|| spelled(end - 1))?;
        let open = inner.checked_sub(1).filter(|open| text.token(*open).mark == b'(')?;
        let outer = if text.token(inner).is_digits() { spelled(open) } else { digits(open) };
        // Only numbers up to twenty are sure to be read whole: "two hundred ten (210)" ends in "ten".
        let is_whole = |(from, _): &(usize, u32)| {
            spelled(*from).is_none() && !matches!(text.word(from.wrapping_sub(1)), b"hundred" | b"and")
        };
        return Some(match outer.filter(is_whole).filter(|(from, _)| text.before(*from).mark != b'-') {
            Some((from, words)) if text.word(from).len() > 2 => duration(from, words, Some(count)),
            _ => duration(open, count, Some(count)),
        });
    }
    let (from, count) = digits(end).or_else(|| spelled(end))?;
    if text.token(from).is_digits() && text.before(from).mark != b'-' && joins_digits(text, from.wrapping_sub(1)) {
        let whole = text.integer(from - 2).filter(|years| unit == Unit::Year && count == 5 && *years < 100)?;
        return Some(Duration { length: Length::Months(whole * 12 + 6), ..duration(from - 2, count, None) });
    }
    Some(duration(from, count, None))
}

/// "Net 30", "Net-30", "n/30".
fn net_terms(text: &Text, index: usize) -> Option<Duration> {
    let has_mark = matches!(text.token(index + 1).mark, b'-' | b'/');
    let at = index + 1 + usize::from(has_mark);
    let is_net = text.word(index) == b"net" || (text.word(index) == b"n" && text.token(index + 1).mark == b'/');
    let days = text.integer(at).filter(|days| is_net && *days <= 365 && text.token(at).gap <= Gap::Space)?;
    let is_amount = joins_digits(text, at + 1) || text.token(at + 1).mark == b'%';
    (!is_amount).then_some(Duration {
        run: Run::new(index, at + 1),
        length: Length::Days(days),
        contradicted_by: None,
        is_article: false,
    })
}

#[cfg(test)]
mod tests {
    use super::{Length::*, *};

    fn durations(source: &str) -> Vec<Duration> {
        let text = Text::new(source.into());
        read(&text, &date::read(&text))
    }

    #[test]
    fn reads_lengths_of_time() {
        for (printed, expected) in [
            ("two (2) years", Months(24)),
            ("twenty-four months", Months(24)),
            ("one hundred eighty (180) days", Days(180)),
            ("thirty (30) business days", Days(30)),
            ("2/10 net 30", Days(30)),
            ("Net 45 days", Days(45)),
            ("the second anniversary", Months(24)),
            ("a 1.5-year term", Months(18)),
            ("innerhalb von 14 Tagen", Days(14)),
            ("trois mois", Months(3)),
            ("6 weeks", Days(42)),
            ("2024年5月3日から1年間", Months(12)),
        ] {
            let found: Vec<_> = durations(printed).iter().map(|found| (found.length, found.contradicted_by)).collect();
            assert_eq!(found, [(expected, None)], "{printed}");
        }
    }

    #[test]
    fn notes_words_and_digits_that_disagree() {
        assert_eq!(durations("two (3) years")[0].contradicted_by, Some(Months(36)));
    }
}
