//! Elapsed time, which a record writes as `PT1H30M` and a document as "1 h 30 min", "90 minutes", "1.5 hours" or "1:30".

use super::{
    duration::{Duration, Length},
    number::joins_digits,
};
use crate::{
    locale::words::WORDS,
    text::{Run, Text},
};

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const MONTH: f64 = 30.0 * DAY;
/// Half of the least that a stopwatch shows.
const PRECISION: f64 = 0.0005;

/// The seconds of an ISO 8601 duration. As in Pydantic, a month has 30 days and a year 365.
pub fn parse_iso(value: &str) -> Option<f64> {
    let text = Text::new(value.strip_prefix('P')?.into());
    let is_all_time = text.word(0) == b"t";
    let (mut at, mut seconds, mut is_time) = (usize::from(is_all_time), None, is_all_time);
    while at < text.len() {
        let (count, end) = count_at(&text, at)?;
        let unit = match text.word(end) {
            b"m" if is_time => MINUTE,
            b"y" | b"yt" => 365.0 * DAY,
            b"m" | b"mt" => MONTH,
            b"w" => 7.0 * DAY,
            b"d" | b"dt" => DAY,
            b"h" if is_time => HOUR,
            b"s" if is_time => 1.0,
            _ => return None,
        };
        is_time |= text.word(end).ends_with(b"t");
        (at, seconds) = (end + 1, Some(seconds.unwrap_or(0.0) + count * unit));
    }
    seconds
}

/// Where the text prints so many seconds. `long` has its days, weeks, months and years.
pub fn find(text: &Text, long: &[Duration], seconds: f64, within: Run, most: usize) -> Vec<Run> {
    let (mut found, mut from) = (Vec::new(), within.from);
    while from < within.to && found.len() < most {
        let (mut at, mut to, mut sum, mut slack, mut last_unit) = (from, from + 1, 0.0, PRECISION, f64::MAX);
        while let Some(part) = part_at(text, long, at, last_unit).filter(|part| part.unit < last_unit) {
            (to, sum, last_unit) = (part.to, sum + part.count * part.unit, part.unit);
            slack += part.slack;
            at = to + usize::from(matches!(text.token(to).mark, b',' | b'.' | b':') || text.word(to) == b"and");
        }
        // "1:30" is hours and minutes, or minutes and seconds.
        let may_be_minutes = to == from + 3 && text.token(from + 1).mark == b':';
        let fits = |sum: f64| (-PRECISION..slack).contains(&(seconds - sum));
        if last_unit < f64::MAX && (fits(sum) || (may_be_minutes && fits(sum / 60.0))) {
            found.push(Run::new(from, to));
        }
        from = to;
    }
    found
}

/// One count with its unit.
struct Part {
    count: f64,
    unit: f64,
    /// How many seconds longer it may be, as months are not all 30 days long.
    slack: f64,
    to: usize,
}

fn part_at(text: &Text, long: &[Duration], at: usize, last_unit: f64) -> Option<Part> {
    if let Some(printed) = long.get(long.partition_point(|it| it.run.from < at)).filter(|it| it.run.from == at) {
        // As one unit, so that the 6 months of "1 year 6 months" are a smaller one.
        let (unit, slack) = match printed.length {
            Length::Days(days) => (f64::from(days) * DAY, 0.0),
            Length::Months(months) => (f64::from(months) * MONTH, f64::from(months) * DAY / 2.0),
        };
        return Some(Part { count: 1.0, unit, slack, to: printed.run.to });
    }
    let (count, end) = count_at(text, at)?;
    let (next, has_word) = (text.token(end), text.token(end).is_letters() && !text.token(end).starts_cell());
    // The figures of "1:30:15", and the last of "1h30", have their units by their place.
    if last_unit <= HOUR && text.token(at).is_attached() && !(has_word && next.is_attached()) {
        return Some(Part { count, unit: last_unit / 60.0, slack: 0.0, to: end });
    }
    if next.mark == b':' && joins_digits(text, end) {
        return Some(Part { count, unit: HOUR, slack: 0.0, to: end });
    }
    let word = Some(text.word(end)).filter(|_| has_word)?;
    let starts = |stems: &[&str]| stems.iter().any(|stem| word.starts_with(stem.as_bytes()));
    // Most languages share the stems of minutes and seconds. Each has its own word for hours.
    let unit = match word {
        b"d" => DAY,
        _ if word == b"m" || starts(&["min", "мин", "分"]) => MINUTE,
        _ if word == b"s" || starts(&["sec", "sek", "seg", "сек", "秒"]) => 1.0,
        _ => HOUR,
    };
    Some(Part { count, unit, slack: 0.0, to: end + 1 })
}

/// A count in digits or in a word, and the token after it.
fn count_at(text: &Text, at: usize) -> Option<(f64, usize)> {
    let whole = text.integer(at).or_else(|| WORDS.get(text.word(at))?.cardinal.map(u32::from))?;
    if !matches!(text.token(at + 1).mark, b'.' | b',') || !joins_digits(text, at + 1) {
        return Some((whole.into(), at + 1));
    }
    let fraction = text.word(at + 2).iter().rfold(0.0, |later, digit| (later + f64::from(digit & 0xf)) / 10.0);
    Some((f64::from(whole) + fraction, at + 3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::{date, duration};

    fn is_printed(value: &str, source: &str) -> bool {
        let text = Text::new(source.into());
        let long = duration::read(&text, &date::read(&text));
        !find(&text, &long, parse_iso(value).unwrap(), text.all(), 1).is_empty()
    }

    #[test]
    fn a_length_is_found_in_any_units() {
        for source in ["1 h 30 min", "90 minutes", "1.5 hours", "1,5 Std.", "1:30", "01:30:00", "1h30", "1h30m"] {
            assert!(is_printed("PT1H30M", source), "{source}");
        }
        for (value, source) in [
            ("PT2H", "two hours"),
            ("PT2H5M", "2 godz. 5 min"),
            ("PT3M45S", "3:45"),
            ("PT58.31S", "58.31 s"),
            ("P2DT4H", "2 days and 4 hours"),
            ("P14D", "two (2) weeks"),
            ("P1Y", "12 months"),
            ("P545D", "1 year, 6 months"),
            ("P1M", "30 days"),
        ] {
            assert!(is_printed(value, source), "{source}");
        }
    }

    #[test]
    fn a_part_of_a_length_or_another_unit_is_not_it() {
        for source in ["2 hours 30 minutes", "2 minutes", "2 days", "12 hours", "2.5 hours", "2", "2:10"] {
            assert!(!is_printed("PT2H", source), "{source}");
        }
        assert!(!is_printed("PT30M", "2 hours 30 minutes") && !is_printed("P2M", "2 minutes"));
        assert!(!is_printed("P121D", "120 days") && is_printed("P121D", "4 months"));
    }

    #[test]
    fn a_code_is_no_length() {
        assert!(["P", "PT", "P12", "PO4471", "P2H", "Paris"].into_iter().all(|value| parse_iso(value).is_none()));
    }
}
