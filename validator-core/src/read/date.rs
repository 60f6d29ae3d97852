//! Dates in digits, with month names, and in CJK characters.

use chrono::{Datelike, NaiveDate};

use super::{calendar, number::joins_digits};
use crate::{
    locale::{
        places::DateOrder,
        words::{Unit, WORDS, Word},
    },
    text::{Class, Gap, Run, Text},
};

/// Four bare digits in this range are taken for a year, in a heading or a field's name.
pub const RECENT_YEARS: std::ops::Range<u32> = 1990..2100;

/// Stands in for a year that is not printed. A leap year, so that 29 February exists.
const ANY_YEAR: i32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Only the order of its parts, which the document may or may not show, picks a reading.
    Digits { separator: u8 },
    /// With a month's name, or a four-digit year first.
    Unambiguous,
    /// "3 May".
    NoYear,
    /// "May 2024", read as the first of the month.
    NoDay,
}

#[derive(Debug, Clone, Copy)]
pub struct Date {
    pub run: Run,
    pub form: Form,
    /// Read day first, month first and year first.
    pub readings: [Option<NaiveDate>; 3],
    pub has_short_year: bool,
}

impl Date {
    fn sure(run: Run, form: Form, order: DateOrder, date: NaiveDate) -> Self {
        let mut readings = [None; 3];
        readings[order as usize] = Some(date);
        Self { run, form, readings, has_short_year: false }
    }

    pub fn is_complete(&self) -> bool {
        matches!(self.form, Form::Digits { .. } | Form::Unambiguous)
    }

    pub fn read_as(&self, order: DateOrder) -> Option<NaiveDate> {
        self.readings[order as usize]
    }

    pub fn first_reading(&self) -> Option<NaiveDate> {
        self.readings.into_iter().flatten().next()
    }

    /// What its readings are indexed by. A key leaves out the century, as a short year does.
    pub fn keys(&self) -> impl Iterator<Item = u32> {
        self.readings.iter().flatten().map(|reading| keys_of(*reading)[usize::from(self.form == Form::NoYear)])
    }

    /// Whether a reading of this date can be `value`, given what its form leaves out.
    pub fn agrees(&self, reading: NaiveDate, value: NaiveDate) -> bool {
        let same_day = (reading.month(), reading.day()) == (value.month(), value.day());
        match self.form {
            Form::NoDay => false,
            Form::NoYear => same_day,
            _ if self.has_short_year && value.year() >= 1930 => {
                same_day && (reading.year() - value.year()) % 100 == 0 && value.year() < 2100
            }
            _ => reading == value,
        }
    }
}

/// The keys of the dates that may be this day: those with a year, and those without.
pub fn keys_of(day: NaiveDate) -> [u32; 2] {
    [day.year().rem_euclid(100) as u32, 100].map(|year| (year * 16 + day.month()) * 32 + day.day())
}

/// A record's date: `2026-03-04`, and nothing after it.
pub fn parse_iso(text: &str) -> Option<NaiveDate> {
    let [_, _, _, _, b'-', _, _, b'-', _, _] = text.as_bytes() else { return None };
    let part = |range: std::ops::Range<usize>| {
        text.get(range).filter(|part| part.bytes().all(|b| b.is_ascii_digit()))?.parse().ok()
    };
    NaiveDate::from_ymd_opt(part(0..4)? as i32, part(5..7)?, part(8..10)?)
}

/// "11/13" or "13.11.", as a statement prints the days of its rows. Either order is taken.
pub fn without_year(text: &Text, value: NaiveDate, within: Run) -> Option<Run> {
    let is_it = |at: &usize| {
        let (first, second) = (text.integer(*at), text.integer(at + 2));
        let is_closed = text.token(at + 1).mark != b'.' || text.token(at + 3).mark == b'.';
        let is_same = [(first, second), (second, first)].contains(&(Some(value.day()), Some(value.month())));
        is_same
            && is_closed
            && joins_digits(text, at + 1)
            && !joins_digits(text, at + 3)
            && !text.token(*at).is_attached()
    };
    within
        .tokens()
        .filter(|at| matches!(text.token(at + 1).mark, b'/' | b'.' | b'-'))
        .find(is_it)
        .map(|at| Run::new(at, at + 3))
}

/// The first day of a month that is written `2024-03`.
pub fn parse_month(text: &str) -> Option<NaiveDate> {
    (text.len() == 7).then(|| parse_iso(&format!("{text}-01")))?
}

pub fn read(text: &Text) -> Vec<Date> {
    let mut dates: Vec<Date> = Vec::new();
    let mut index = 0;
    while index < text.len() {
        if !text.token(index).is_digits() {
            let is_year_sign = text.token(index).class == Class::Unspaced && text.word(index) == "年".as_bytes();
            if is_year_sign && let Some((run, date)) = calendar::in_numerals(text, index) {
                dates.push(Date::sure(run, Form::Unambiguous, DateOrder::YearFirst, date));
                index = run.to;
            } else {
                index += 1;
            }
            continue;
        }
        let floor = dates.last().map_or(0, |date| date.run.to);
        let is_short = text.word(index).len() <= 8;
        let found = is_short
            .then(|| {
                in_digits(text, index)
                    .or_else(|| in_characters(text, index))
                    .or_else(|| with_persian_month(text, index))
            })
            .flatten();
        // Most digits are part of an amount, and no month's name stands next to them.
        let is_in_amount = joins_digits(text, index.wrapping_sub(1))
            && !text.token(index + 1).is_attached()
            && text.before(index).mark != b'-'
            && text.word(index).len() < 4;
        let is_near_word = is_short
            && !is_in_amount
            && (text.token(index + 1).is_letters()
                || text.token(index + 2).is_letters()
                || text.before(index).is_letters()
                || text.before(index.wrapping_sub(1)).is_letters());
        match found.or_else(|| is_near_word.then(|| with_month_name(text, index, floor, &mut dates)).flatten()) {
            Some(date) => {
                index = date.run.to;
                dates.push(date);
            }
            None => index += 1,
        }
    }
    dates
}

fn year(text: &Text, index: usize) -> Option<i32> {
    match (text.word(index).len(), text.integer(index)? as i32) {
        (2, year @ 50..) if calendar::is_thai(text, index) => Some(2500 + year - calendar::THAI_LEAD),
        (2, year) => Some(year + if year < 70 { 2000 } else { 1900 }),
        (4, year @ 1800..2300) => Some(year),
        (4, year @ 2480..2700) => Some(year - calendar::THAI_LEAD),
        _ => None,
    }
}

fn day_or_month(text: &Text, index: usize) -> Option<u32> {
    text.integer(index).filter(|value| text.word(index).len() <= 2 && (1..=31).contains(value))
}

fn in_digits(text: &Text, from: usize) -> Option<Date> {
    if text.word(from).len() == 8 {
        let value = text.integer(from).filter(|value| (19_700_000..20_700_000).contains(value))?;
        let date = NaiveDate::from_ymd_opt((value / 10_000) as i32, value / 100 % 100, value % 100)?;
        let stands_alone = !text.token(from).is_attached() && !joins_digits(text, from + 1);
        return stands_alone
            .then(|| Date::sure(Run::new(from, from + 1), Form::Unambiguous, DateOrder::YearFirst, date));
    }
    let separator = text.token(from + 1).mark;
    let run = Run::new(from, from + 5);
    let is_longer = |mark: usize| text.token(mark).mark == separator && joins_digits(text, mark);
    if !matches!(separator, b'/' | b'.' | b'-')
        || text.token(from + 3).mark != separator
        || (from + 1..run.to).any(|index| text.token(index).starts_cell() && text.token(index).gap != Gap::Line)
        || (separator != b'-' && (is_longer(from.wrapping_sub(1)) || is_longer(run.to)))
    {
        return None;
    }
    let (first, second, third) = (from, from + 2, from + 4);
    let date = |y, m, d| NaiveDate::from_ymd_opt(year(text, y)?, day_or_month(text, m)?, day_or_month(text, d)?);
    let persian = |y, d| calendar::from_persian(text.integer(y)?, day_or_month(text, second)?, day_or_month(text, d)?);
    if let Some(date) = persian(first, third).or_else(|| persian(third, first)) {
        return Some(Date::sure(run, Form::Unambiguous, DateOrder::YearFirst, date));
    }
    if let Some((from, year)) = calendar::year_of_era(text, first) {
        let date = NaiveDate::from_ymd_opt(year, day_or_month(text, second)?, day_or_month(text, third)?)?;
        return Some(Date::sure(Run::new(from, run.to), Form::Unambiguous, DateOrder::YearFirst, date));
    }
    if text.word(first).len() == 4 {
        return Some(Date::sure(run, Form::Unambiguous, DateOrder::YearFirst, date(first, second, third)?));
    }
    let readings = [date(third, second, first), date(third, first, second), date(first, second, third)];
    let has_short_year = text.word(third).len() == 2;
    readings.iter().any(Option::is_some).then_some(Date {
        run,
        form: Form::Digits { separator },
        readings,
        has_short_year,
    })
}

fn word_at(text: &Text, index: usize) -> Option<(usize, &'static Word)> {
    if text.token(index).is_letters() { WORDS.longest(text, index, text.len()) } else { None }
}

/// The longest word that ends just before a token, and its start.
pub fn word_ending_at(text: &Text, end: usize, floor: usize, reach: usize) -> Option<(usize, &'static Word)> {
    let starts = (end.saturating_sub(reach).max(floor)..end).filter(|from| text.token(*from).is_letters());
    starts
        .filter_map(|from| WORDS.longest(text, from, end).filter(|(to, _)| *to == end).map(|(_, word)| (from, word)))
        .next()
}

/// `2024年5月3日`, `2024년 5월 3일`, `令和6年5月3日`, `令和元年5月3日`.
fn in_characters(text: &Text, index: usize) -> Option<Date> {
    let is_month_sign = |at| ["月", "월"].iter().any(|sign| text.word(at) == sign.as_bytes());
    let is_year_sign = |at| word_at(text, at).is_some_and(|(_, word)| word.unit == Some(Unit::Year));
    if text.token(index + 1).class != Class::Unspaced {
        return None;
    }
    let is_first_year = is_month_sign(index + 1) && text.printed_token(index.wrapping_sub(2)) == "元";
    let year_at = if is_first_year { index - 2 } else { index };
    if !is_year_sign(year_at + 1) || !is_month_sign(year_at + 3) {
        return None;
    }
    let (from, year) = calendar::year_of_era(text, year_at).or_else(|| Some((year_at, year(text, year_at)?)))?;
    let day = day_or_month(text, year_at + 4).filter(|_| text.token(year_at + 5).class == Class::Unspaced);
    let date = NaiveDate::from_ymd_opt(year, day_or_month(text, year_at + 2)?, day.unwrap_or(1))?;
    let (to, form) = if day.is_some() { (year_at + 6, Form::Unambiguous) } else { (year_at + 4, Form::NoDay) };
    Some(Date::sure(Run::new(from, to), form, DateOrder::YearFirst, date))
}

/// `۱۵ فروردین ۱۴۰۵`.
fn with_persian_month(text: &Text, index: usize) -> Option<Date> {
    let year = text.integer(index + 2).filter(|year| calendar::PERSIAN_YEARS.contains(year))?;
    let date =
        calendar::from_persian(year, word_at(text, index + 1)?.1.persian_month?.into(), day_or_month(text, index)?)?;
    Some(Date::sure(Run::new(index, index + 3), Form::Unambiguous, DateOrder::DayFirst, date))
}

fn is_joiner(text: &Text, index: usize) -> bool {
    let token = text.token(index);
    match token.class {
        Class::Mark => matches!(token.mark, b'.' | b',' | b'-' | b'/' | b'\'' | b'#' | b'_'),
        Class::Word => text.word(index).len() == 1 || WORDS.get(text.word(index)).is_some_and(|word| word.is_joiner),
        _ => false,
    }
}

fn month_at(text: &Text, index: usize) -> Option<(usize, u16)> {
    word_at(text, index).filter(|(_, word)| word.months != 0).map(|(to, word)| (to, word.months))
}

/// The first token from `index` that is not a joiner.
fn past_joiners(text: &Text, index: usize) -> usize {
    (index..index + 6).find(|at| !is_joiner(text, *at) || month_at(text, *at).is_some()).unwrap_or(index)
}

/// The token after the last one before `end` that is not a joiner.
fn before_joiners(text: &Text, end: usize, floor: usize) -> usize {
    (end.saturating_sub(6).max(floor)..=end).rev().find(|at| !is_joiner(text, at.wrapping_sub(1))).unwrap_or(floor)
}

/// The year that follows a day and month. Two digits may as well be an hour or an amount.
fn year_after(text: &Text, end: usize) -> Option<(usize, i32)> {
    let at = past_joiners(text, end);
    // "พ.ศ. 2568" names its era.
    let at = word_at(text, at).filter(|(_, word)| word.is_joiner).map_or(at, |(to, _)| past_joiners(text, to));
    let is_short = text.word(at).len() == 2;
    let is_something_else =
        joins_digits(text, at + 1) && text.token(at + 1).mark != b'-' || text.token(at).starts_cell();
    (!(is_short && is_something_else)).then_some((at + 1, year(text, at)?))
}

/// A date around the digits at `index`, which are its day or its year.
fn with_month_name(text: &Text, index: usize, floor: usize, dates: &mut Vec<Date>) -> Option<Date> {
    let build = |from, month_end, months: u16, day, order| {
        let year = year_after(text, month_end);
        let date = |month| NaiveDate::from_ymd_opt(year.map_or(ANY_YEAR, |(_, year)| year), month, day);
        let form = if year.is_some() { Form::Unambiguous } else { Form::NoYear };
        let mut found = Date::sure(
            Run::new(from, year.map_or(month_end, |(to, _)| to)),
            form,
            order,
            date(months.trailing_zeros())?,
        );
        if months.count_ones() > 1 {
            found.readings[DateOrder::YearFirst as usize] = date(months.ilog2());
        }
        found.has_short_year = year.is_some_and(|(to, _)| text.word(to - 1).len() == 2);
        Some(found)
    };
    let is_free = !(text.token(index).is_attached()
        && joins_digits(text, index.wrapping_sub(1))
        && text.before(index).mark != b'-');
    let day = day_or_month(text, index).filter(|_| is_free);
    let month_after = month_at(text, past_joiners(text, index + 1));
    let month_end = before_joiners(text, index, floor);
    let reach = if text.before(month_end).class == Class::Unspaced { 12 } else { 1 };
    let month_before = word_ending_at(text, month_end, floor, reach).filter(|(_, word)| word.months != 0);

    if let Some(day) = day {
        let day_first = month_after.and_then(|(to, months)| build(index, to, months, day, DateOrder::DayFirst));
        let month_first =
            month_before.and_then(|(from, word)| build(from, index + 1, word.months, day, DateOrder::MonthFirst));
        // "3 May 12, 2024" is a list's third entry, and "Clause 3 may" is no date.
        let is_numbering = |date: &Date| match date.form {
            Form::NoYear => day_or_month(text, date.run.to).is_some() && year_after(text, date.run.to + 1).is_some(),
            _ => date.has_short_year && year_after(text, date.run.to).is_some(),
        };
        let is_plausible =
            |date: &Date| date.is_complete() || !date.run.tokens().skip(1).any(|at| text.token(at).starts_cell());
        let mut found =
            [day_first.filter(|date| !is_numbering(date)), month_first].into_iter().flatten().filter(is_plausible);
        let date = found.clone().find(Date::is_complete).or_else(|| found.next())?;
        dates.extend(start_of_range(text, &date, floor));
        return Some(date);
    }
    let year = year(text, index).filter(|_| text.word(index).len() == 4)?;
    if let Some((from, word)) = month_before {
        let ordinal = word_ending_at(text, before_joiners(text, from, floor), floor, 3)
            .and_then(|(at, word)| Some((at, word.ordinal?)));
        let (from, day, form) = ordinal.map_or((from, 1, Form::NoDay), |(at, day)| (at, day.into(), Form::Unambiguous));
        let date = NaiveDate::from_ymd_opt(year, word.months.trailing_zeros(), day)?;
        return Some(Date::sure(Run::new(from, index + 1), form, DateOrder::DayFirst, date));
    }
    let (to, months) = month_after?;
    let day_at = past_joiners(text, to);
    let date = NaiveDate::from_ymd_opt(year, months.trailing_zeros(), day_or_month(text, day_at)?)?;
    let is_own_date = year_after(text, day_at + 1).is_none() && !text.token(index + 1).starts_cell();
    is_own_date.then(|| Date::sure(Run::new(index, day_at + 1), Form::Unambiguous, DateOrder::YearFirst, date))
}

/// The first day of "3–7 May 2024", which shares the month and year of the last.
fn start_of_range(text: &Text, last: &Date, floor: usize) -> Option<Date> {
    let link = last.run.from.checked_sub(1)?;
    let is_link =
        text.token(link).mark == b'-' || (text.token(link).class == Class::Word && text.word(link).len() <= 3);
    let at = before_joiners(text, link, floor).checked_sub(1).filter(|at| is_link && *at >= floor)?;
    let end = last.read_as(DateOrder::DayFirst)?;
    let start = end.with_day(day_or_month(text, at)?).filter(|start| *start < end)?;
    let is_one_phrase =
        !text.token(at).is_attached() && (at + 1..=last.run.from).all(|index| !text.token(index).starts_cell());
    is_one_phrase.then(|| Date::sure(Run::new(at, link), Form::NoYear, DateOrder::DayFirst, start))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn complete(source: &str) -> Vec<String> {
        let dates = read(&Text::new(source.into())).into_iter().filter(Date::is_complete);
        dates.filter_map(|date| Some(date.first_reading()?.to_string())).collect()
    }

    #[test]
    fn reads_the_third_of_may() {
        for printed in [
            "2024-05-03",
            "03.05.2024",
            "3/5/24",
            "20240503",
            "3 May 2024",
            "May 3rd, 2024",
            "03-MAY-24",
            "3. Mai 2024",
            "the 3rd day\nof May, 2024",
            "the third day of May 2024",
            "3 de mayo de 2024",
            "3º maggio 2024",
            "3 maja 2024 r.",
            "3. toukokuuta 2024",
            "2024. május 3.",
            "3 мая 2024",
            "2024年5月3日",
            "2024년 5월 3일",
            "2024. 5. 3.",
            "令和6年5月3日",
            "民國113年5月3日",
            "3/5/2567",
            "3 พ.ค. 67",
            "3 พฤษภาคม พ.ศ. 2567",
            "日付 R6.5.3",
            "令和6年5⽉3⽇",
            "日期 113.05.03",
            "۱۴ اردیبهشت ۱۴۰۳",
            "1403/02/14",
            "2024\u{ad}05\u{ad}03",
            "２０２４／０５／０３",
            "1. May 3, 2024",
            "2024-05-03T10:00:00Z",
        ] {
            assert_eq!(complete(printed), ["2024-05-03"], "{printed}");
        }
    }

    #[test]
    fn reads_no_date_where_there_is_none() {
        for printed in
            ["May 2024", "___ day of May, 2024", "10.12.13.14", "2/10 net 30", "Clause 3 may apply", "31/02/2024"]
        {
            assert_eq!(complete(printed), [""; 0], "{printed}");
        }
    }
}
