//! Reads one value that a person typed or pointed at, with the readers that read the document.

use chrono::NaiveDate;
use rust_decimal::Decimal;

use crate::{
    Document, checks,
    document::date_order,
    locale::places::{self, DateOrder},
    read::{
        country, currency,
        date::{Date, Form},
        duration::Length,
        number::Number,
        sign::{self, Sign},
    },
    text::{Class, Run, Text},
    wire::{Failure, GivenValue, Kind, Options, ReadValue},
};

/// A click in a longer cell, which is prose, takes one word.
const CELL_TOKENS: usize = 24;

/// A value, and the tokens that spell it.
type Found = (Run, Vec<String>);

impl Document {
    /// Where the value leaves a choice, as `1.234` and `03/04/2026` do, this document settles it if it can.
    pub fn read_value(&self, given: &GivenValue) -> Result<ReadValue, Failure> {
        let settings = checks::Settings::new(&Options { locale: given.locale.clone(), ..Options::default() })?;
        let order = settings.locale.date_order;
        if let Some(typed) = &given.typed {
            let source = Self::new(typed.trim().to_owned())?;
            let values = Reader { source: &source, document: self, order }.whole(given.kind, source.text().all());
            return Ok(ReadValue { text: typed.trim().to_owned(), values });
        }
        let (text, reader) = (self.text(), Reader { source: self, document: self, order });
        let first = token_at(text, given.start);
        let (run, values) = match given.end {
            _ if first == text.len() => return Ok(ReadValue { text: String::new(), values: Vec::new() }),
            Some(end) => {
                let last = token_at(text, end.saturating_sub(1)).clamp(first, text.len() - 1);
                let run = Run::new(first, last + 1);
                (run, reader.whole(given.kind, run))
            }
            None => reader.around(given.kind, first),
        };
        Ok(ReadValue { text: in_one_line(text, run), values })
    }
}

struct Reader<'a> {
    /// What holds the value: the document, or what was typed.
    source: &'a Document,
    document: &'a Document,
    order: Option<DateOrder>,
}

impl Reader<'_> {
    /// The value that a run spells. Words and signs may stand beside it, but no other digits.
    fn whole(&self, kind: Kind, run: Run) -> Vec<String> {
        let text = self.source.text();
        let is_all = |(part, _): &Found| {
            let is_suffix = |at: usize| text.token(at).is_attached() && text.token(at).class == Class::Word;
            // Such letters may be a scale. One alone may be even if it is a currency's sign too, as in "12k".
            let is_currency = || currency::with_sign(text, *part).to > part.to && text.printed_token(part.to).len() > 1;
            let has_suffix = kind == Kind::Number && part.to < run.to && is_suffix(part.to) && !is_currency();
            !text.has_digits(Run::new(run.from, part.from))
                && !text.has_digits(Run::new(part.to, run.to))
                && !has_suffix
        };
        match self.all_in(kind, run) {
            Some(found) => found.into_iter().find(is_all).map(|(_, values)| values).unwrap_or_default(),
            None => vec![in_one_line(text, run)],
        }
    }

    /// The value of which a token is a part.
    fn around(&self, kind: Kind, token: usize) -> Found {
        let text = self.source.text();
        let (word, cell) = (word_around(text, token), text.cell(token));
        if let Some(found) = self.all_in(kind, text.line_around(word)) {
            let is_hit = |(run, _): &Found| currency::with_sign(text, *run).overlaps(word);
            return found.into_iter().find(is_hit).unwrap_or((word, Vec::new()));
        }
        let colon = (cell.from..token).rfind(|at| text.token(*at).mark == b':' && !text.token(at + 1).is_attached());
        let value = Run::new(colon.map_or(cell.from, |colon| colon + 1), cell.to);
        let run = match kind {
            Kind::Identifier | Kind::Iban | Kind::TaxId => code_around(text, word, value),
            _ if value.to - value.from > CELL_TOKENS => word,
            _ => value,
        };
        (run, vec![in_one_line(text, run)])
    }

    /// The likelier first. None for a kind that is taken as it is written.
    fn all_in(&self, kind: Kind, run: Run) -> Option<Vec<Found>> {
        let (source, text) = (self.source, self.source.text());
        Some(match kind {
            Kind::Number | Kind::DiffLine => self.numbers(run),
            Kind::Days | Kind::Months => {
                let durations = source.durations_within(run).iter();
                let found = Vec::from_iter(durations.map(|it| (it.run, Vec::from_iter(length_as(kind, it.length)))));
                [found, self.numbers(run)].concat()
            }
            Kind::Date => {
                let dates = source.dates().iter().filter(|date| date.run.overlaps(run) && date.is_complete());
                dates.map(|date| (date.run, self.days(date).iter().map(NaiveDate::to_string).collect())).collect()
            }
            Kind::Currency => {
                let runs = run.tokens().flat_map(|at| [2, 1].map(|length| Run::new(at, run.to.min(at + length))));
                runs.filter_map(|run| Some((run, owned(&currency::spelled(text, run)?.currencies)))).collect()
            }
            Kind::Country => {
                let codes = run.tokens().map(|at| (Run::new(at, at + 1), text.printed_token(at).to_owned()));
                let codes = codes.filter(|(_, code)| places::is_country(code));
                country::all(text, run).into_iter().chain(codes).map(|(run, code)| (run, vec![code])).collect()
            }
            _ => return None,
        })
    }

    fn numbers(&self, run: Run) -> Vec<Found> {
        let (text, all) = (self.source.text(), self.source.numbers().within(run));
        // "1 234,56" and "1.2 million" are read whole before they are read in parts.
        let is_part = |it: &Number| all.iter().any(|other| other.run != it.run && other.run.contains(it.run));
        let read = |number: &Number| {
            let readings = Vec::from_iter(all.iter().filter(|other| other.run == number.run));
            let values = self.likeliest(readings).into_iter().flat_map(|it| signed(text, it));
            (sign::with_marks(text, number.run, number.sign), values.map(|value| value.to_string()).collect())
        };
        let (parts, wholes): (Vec<_>, Vec<_>) = all.iter().partition(|it| is_part(it) || it.is_less_likely);
        wholes.into_iter().chain(parts).map(read).collect()
    }

    /// Of the readings of `1.234`, the one that the document prints, or else the one that fits its decimal mark.
    fn likeliest<'n>(&self, mut readings: Vec<&'n Number>) -> Vec<&'n Number> {
        let theirs = self.document.numbers();
        let is_printed = |it: &Number| theirs.equal(it.size()).any(|printed| !printed.is_embedded);
        let has_comma = |it: &Number| self.source.text().printed(it.run).contains(',');
        let fits =
            |it: &Number| theirs.has_decimals && (it.decimals > 0) == (has_comma(it) == theirs.has_decimal_comma);
        for test in [&is_printed as &dyn Fn(&Number) -> bool, &fits] {
            if readings.iter().any(|it| test(it)) {
                readings.retain(|it| test(it));
            }
        }
        readings
    }

    fn days(&self, date: &Date) -> Vec<NaiveDate> {
        let document = self.document;
        let printed = document.dates().iter().find(|it| it.form == date.form && it.readings == date.readings);
        let days = match (printed, date.form) {
            (Some(printed), _) if !date_order::is_guessed(document, printed, self.order) => {
                date_order::readings(document, printed, self.order)
            }
            (_, Form::Digits { separator }) => {
                let order = document.date_evidence(separator).shown.or(self.order);
                let [day_first, month_first, year_first] = date.readings;
                order.and_then(|order| date.read_as(order)).map_or_else(
                    || [day_first.or(month_first).or(year_first), month_first],
                    |settled| [Some(settled), None],
                )
            }
            _ => [date.first_reading(), None],
        };
        let mut days = Vec::from_iter(days.into_iter().flatten());
        days.dedup();
        days
    }
}

/// With the decimals as printed. Brackets and `CR` leave the sign to the person.
fn signed(text: &Text, number: &Number) -> Vec<Decimal> {
    let mut size = number.size();
    if !number.has_scale_word {
        size.rescale(number.decimals.into());
    }
    let has_own_dash = text.source().starts_with('-') && number.run.from <= 2;
    match number.sign {
        _ if number.is_zero() => vec![size],
        _ if has_own_dash => vec![-size],
        Sign::Plus => vec![size],
        Sign::Minus => vec![-size],
        _ => vec![size, -size],
    }
}

fn length_as(kind: Kind, length: Length) -> Option<String> {
    match (kind, length) {
        (Kind::Days, Length::Months(months)) => Some(months.checked_mul(30)?),
        (Kind::Months, Length::Days(days)) => days.is_multiple_of(30).then_some(days / 30),
        _ => Some(length.count()),
    }
    .map(|count| count.to_string())
}

fn owned(codes: &[&str]) -> Vec<String> {
    codes.iter().map(|code| (*code).to_owned()).collect()
}

/// The token at a UTF-16 offset, or else the next one.
fn token_at(text: &Text, offset: u32) -> usize {
    let mut units = 0;
    let mut letters = text.source().char_indices();
    let byte = letters.find(|(_, letter)| {
        units += letter.len_utf16();
        units > offset as usize
    });
    let byte = byte.map_or(text.source().len(), |(byte, _)| byte);
    let next = text.run_of_bytes(byte..byte).from;
    if next > 0 && text.bytes(Run::new(next - 1, next)).end > byte { next - 1 } else { next }
}

/// The tokens that touch one another, without a label's colon or a sentence's marks at their ends.
fn word_around(text: &Text, token: usize) -> Run {
    let joins = |at: usize| at < text.len() && text.token(at).is_attached() && text.before(at).mark != b':';
    let (mut from, mut to) = (token, token + 1);
    while from > 0 && joins(from) {
        from -= 1;
    }
    while joins(to) {
        to += 1;
    }
    while to > token + 1 && matches!(text.before(to).mark, b'.' | b',' | b';' | b':') {
        to -= 1;
    }
    Run::new(from + usize::from(from < token && text.token(from).mark == b'#'), to)
}

/// A code may be printed in groups, as an IBAN is. Each has a digit, or is a few capitals.
fn code_around(text: &Text, word: Run, within: Run) -> Run {
    let is_group = |run: Run| {
        let printed = text.printed(run);
        text.has_digits(run) || (printed.len() <= 4 && printed.bytes().all(|byte| byte.is_ascii_uppercase()))
    };
    let goes_on = |at: usize| !text.token(at).is_attached() && !matches!(text.before(at).mark, b',' | b';');
    let mut run = word;
    while run.to < within.to && goes_on(run.to) && is_group(word_around(text, run.to)) {
        run.to = word_around(text, run.to).to;
    }
    while run.from > within.from && goes_on(run.from) && text.has_digits(word_around(text, run.from - 1)) {
        run.from = word_around(text, run.from - 1).from;
    }
    // A country's prefix, but not a label such as "VAT".
    let before = word_around(text, run.from.saturating_sub(1));
    if run.from > within.from && places::is_country(text.printed(before)) {
        run.from = before.from;
    }
    run
}

fn in_one_line(text: &Text, run: Run) -> String {
    if run.is_empty() { String::new() } else { Vec::from_iter(text.shown(run).split_whitespace()).join(" ") }
}
