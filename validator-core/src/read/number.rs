//! Numbers in every common convention, each with all the readings that the document leaves open.

use rust_decimal::Decimal;

use super::{
    currency, scale,
    sign::{self, Sign},
};
use crate::text::{
    Class, Gap, Run, Text,
    fold::{CURRENCY_SIGN, RAISED, RAISED_DIGITS},
};

/// A number's size, with no trailing zeros, so that equal numbers are equal here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Magnitude {
    digits: u64,
    scale: u8,
}

impl Magnitude {
    fn new(mut digits: u64, mut scale: u8) -> Self {
        while scale > 0 && digits.is_multiple_of(10) {
            (digits, scale) = (digits / 10, scale - 1);
        }
        Self { digits, scale }
    }

    pub fn of(value: Decimal) -> Option<Self> {
        Some(Self::new(value.mantissa().unsigned_abs().try_into().ok()?, value.scale() as u8))
    }

    fn key(self) -> u64 {
        (self.digits ^ u64::from(self.scale) << 56).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
    }
}

/// One reading of a printed number.
#[derive(Debug, Clone, Copy)]
pub struct Number {
    pub run: Run,
    pub magnitude: Magnitude,
    /// Decimals as printed.
    pub decimals: u8,
    pub sign: Sign,
    pub is_percent: bool,
    /// Part of a date, a time or a code.
    pub is_embedded: bool,
    /// Has decimals or a thousands mark.
    pub is_formatted: bool,
    /// The less likely of two readings of the same digits.
    pub is_less_likely: bool,
    /// `1.234` read with three decimals, in a document that does not say which mark is decimal.
    pub is_unsettled_fraction: bool,
    /// A word such as "million" follows it, so no scale of its table applies.
    pub has_scale_word: bool,
}

impl Number {
    pub fn size(&self) -> Decimal {
        Decimal::from_i128_with_scale(self.magnitude.digits.into(), self.magnitude.scale.into())
    }

    pub fn value(&self) -> Decimal {
        if self.sign == Sign::Minus && !self.is_zero() { -self.size() } else { self.size() }
    }

    pub fn is_zero(&self) -> bool {
        self.magnitude.digits == 0
    }

    /// After a balance, a lone `D` is a debit. After a price it may be a code for a rate of tax.
    pub fn sign_as_balance(&self, text: &Text) -> Sign {
        let mark = sign::marked_by(text, Run::new(self.run.to, text.cell_end(self.run.from)));
        mark.filter(|mark| *mark == Sign::Debit && self.sign != Sign::Minus).unwrap_or(self.sign)
    }

    /// Whether it stands by itself, and is the likelier reading of its digits.
    pub fn is_standalone(&self) -> bool {
        !self.is_embedded && !self.is_less_likely
    }

    /// Whether it could be a sum of money.
    pub fn is_amount(&self) -> bool {
        !(self.is_percent || self.is_embedded || self.is_unsettled_fraction)
    }

    /// Whether nothing but digits tells it from a count or a page number.
    pub fn is_bare(&self, text: &Text) -> bool {
        !self.is_formatted && currency::beside(text, self.run).is_none_or(|(_, sign)| sign.is_everyday_word)
    }
}

pub struct Numbers {
    /// In the order of their first token.
    pub all: Vec<Number>,
    /// The key of each magnitude above its index in `all`, sorted.
    index: Vec<u64>,
    /// Whether more numbers show a decimal comma than a decimal point.
    pub has_decimal_comma: bool,
    /// Whether any number has decimals at all.
    pub has_decimals: bool,
}

impl Numbers {
    pub fn read(text: &Text) -> Self {
        let mut reader = Reader { text, all: Vec::new(), undecided: Vec::new(), as_decimal: [0; 2], as_group: [0; 2] };
        let mut index = 0;
        while index < text.len() {
            index = if text.token(index).is_digits() { reader.chain(index) } else { index + 1 };
        }
        reader.settle();
        let Reader { all, as_decimal: [points, commas], .. } = reader;
        let mut index: Vec<u64> = all.iter().zip(0..).map(|(number, at)| number.magnitude.key() << 32 | at).collect();
        index.sort_unstable();
        Self { all, index, has_decimal_comma: commas > points, has_decimals: points + commas > 0 }
    }

    /// The readings of this size that start at or after a token, in order.
    pub fn equal_from(&self, value: Decimal, token: usize) -> impl Iterator<Item = &Number> {
        let magnitude = Magnitude::of(value);
        let key = magnitude.map_or(u64::MAX, Magnitude::key);
        let first = if token == 0 { 0 } else { self.all.partition_point(|number| number.run.from < token) };
        self.index[self.index.partition_point(|entry| *entry < key << 32 | first as u64)..]
            .iter()
            .take_while(move |entry| *entry >> 32 == key)
            .map(|entry| &self.all[*entry as u32 as usize])
            .filter(move |number| Some(number.magnitude) == magnitude)
    }

    pub fn equal(&self, value: Decimal) -> impl Iterator<Item = &Number> {
        self.equal_from(value, 0)
    }

    pub fn within(&self, run: Run) -> &[Number] {
        let first_from = |token| self.all.partition_point(|number| number.run.from < token);
        &self.all[first_from(run.from)..first_from(run.to.max(run.from))]
    }
}

struct Reader<'a> {
    text: &'a Text,
    all: Vec<Number>,
    /// Each `1.234`: where its two readings start in `all`, and whether its mark is a comma.
    undecided: Vec<(usize, bool)>,
    /// How often the point, and the comma, is surely decimal.
    as_decimal: [u32; 2],
    /// How often each surely groups thousands.
    as_group: [u32; 2],
}

impl Reader<'_> {
    /// Reads digits joined by marks, and returns the token after them.
    fn chain(&mut self, from: usize) -> usize {
        let text = self.text;
        let mut to = from + 1;
        while matches!(text.token(to).mark, b'.' | b',' | b'\'') && joins_digits(text, to) {
            to += 2;
        }
        if let Some(end) = self.with_cents_apart(Run::new(from, to)) {
            return end;
        }
        if !self.number(Run::new(from, to)) {
            // A list without spaces, a date or a version.
            let mut start = from;
            for end in (from + 1..=to).step_by(2).filter(|end| *end == to || text.token(*end).mark == b',') {
                if !self.number(Run::new(start, end)) {
                    (start..end).step_by(2).for_each(|part| self.push(Run::new(part, part + 1), 0).is_embedded = true);
                }
                start = end + 1;
            }
        }
        to
    }

    /// A price whose cents are raised, or follow its currency: `34⁹⁵`, `27,⁴⁹`, `27€49`. Returns the token after it.
    fn with_cents_apart(&mut self, whole: Run) -> Option<usize> {
        let text = self.text;
        let at = whole.to + usize::from(matches!(text.token(whole.to).mark, b'.' | b','));
        let raised = |at| {
            RAISED_DIGITS.iter().position(|digit| text.printed_token(at).starts_with(*digit)).map(|digit| digit as u32)
        };
        let two_digits = |at| text.integer(at).filter(|_| text.word(at).len() == 2 && !joins_digits(text, at + 1));
        let (cents, end) = match text.token(at).mark {
            RAISED if text.token(at + 2).mark != RAISED => (10 * raised(at)? + raised(at + 1)?, at + 2),
            b'^' if text.token(at + 1).mark == b'{' => (two_digits(at + 2)?, at + 4),
            b'^' => (two_digits(at + 1)?, at + 2),
            CURRENCY_SIGN if at == whole.to && text.token(at).is_attached() && text.token(at + 1).is_attached() => {
                (two_digits(at + 1)?, at + 2)
            }
            _ => return None,
        };
        let is_power = text.squeezed(whole) == b"10" && text.token(end).mark == b'/';
        let is_whole = whole.to == whole.from + 1 || is_grouped(text, whole);
        if text.token(at).starts_cell() || is_power || !is_whole || text.squeezed(whole).len() > 12 {
            return None;
        }
        let run = Run::new(whole.from, end.min(text.len()));
        let number = self.push(whole, 0);
        let magnitude = Magnitude::new(100 * number.magnitude.digits + u64::from(cents), 2);
        *number = Number { run, magnitude, decimals: 2, is_formatted: true, is_embedded: false, ..*number };
        if text.token(at).mark == CURRENCY_SIGN {
            self.join_spaced_groups(run, 2);
        }
        Some(run.to)
    }

    /// False if the run is no single number.
    fn number(&mut self, run: Run) -> bool {
        let text = self.text;
        let last = run.to - 1;
        if text.squeezed(run).len() > 19 {
            return run.from == last;
        }
        if run.from == last {
            let lead = text.before(run.from);
            let is_fraction =
                matches!(lead.mark, b'.' | b',') && text.token(run.from).is_attached() && !lead.is_attached();
            // In a cell of its own, ".44" is nothing else.
            if !(is_fraction && lead.gap == Gap::Cell) {
                self.push(run, 0);
            }
            if is_fraction {
                self.push(run, text.word(last).len());
            }
            self.join_spaced_groups(run, 0);
            self.scale(self.all.len() - 1, run);
            return true;
        }
        let (first_mark, mark, tail) = (text.token(run.from + 1).mark, text.before(last).mark, text.word(last).len());
        let is_comma = mark == b',';
        let is_evidence = text.token(run.to).mark != b'%';
        if run.to - run.from == 3 && mark != b'\'' {
            if tail == 3 && is_grouped(text, run) {
                self.undecided.push((self.all.len(), is_comma));
                self.push(run, 0);
                self.push(run, 3);
                self.join_spaced_groups(run, 3);
                // Either reading may be the one that the word scales: "1,250 million", "1.250 billion".
                for reading in self.all.len() - 2..self.all.len() {
                    self.scale(reading, run);
                }
                return true;
            }
            self.as_decimal[usize::from(is_comma)] += u32::from(is_evidence && tail == 2);
        } else if mark == first_mark && is_grouped(text, run) {
            self.as_group[usize::from(is_comma)] += u32::from(mark != b'\'');
            self.push(run, 0);
            return true;
        } else if mark != b'\'' && (mark != first_mark || tail == 2) && is_grouped(text, Run::new(run.from, last - 1)) {
            self.as_decimal[usize::from(is_comma)] += u32::from(mark != first_mark);
        } else {
            return false;
        }
        self.push(run, tail);
        self.join_spaced_groups(run, tail);
        self.scale(self.all.len() - 1, run);
        true
    }

    fn push(&mut self, run: Run, places: usize) -> &mut Number {
        let text = self.text;
        let digits = text.squeezed(run).iter().take(19).fold(0, |value, digit| value * 10 + u64::from(digit - b'0'));
        let is_plain = run.to - run.from == 1;
        let links = |at: usize| matches!(text.token(at).mark, b'/' | b':' | b'-') && joins_digits(text, at);
        let follows_letters = |at: usize| text.token(at).is_attached() && text.before(at).class == Class::Word;
        let is_in_code = if text.before(run.from).mark == b'-' {
            text.token(run.from).is_attached() && follows_letters(run.from - 1) && currency::beside(text, run).is_none()
        } else {
            follows_letters(run.from)
                && text.word(run.from - 1) != b"x"
                && text.token(run.to).is_attached()
                && text.token(run.to).class == Class::Word
        };
        let is_padded = text.word(run.from).len() > 2 && text.word(run.from)[0] == b'0';
        self.all.push(Number {
            run,
            magnitude: Magnitude::new(digits, places.min(19) as u8),
            decimals: places as u8,
            sign: sign::of(text, run),
            is_percent: text.token(run.to).mark == b'%' && !text.token(run.to).starts_cell(),
            is_embedded: is_plain
                && places == 0
                && (links(run.to) || links(run.from.wrapping_sub(1)) || is_padded || is_in_code),
            is_formatted: !is_plain || places > 0,
            is_less_likely: false,
            is_unsettled_fraction: false,
            has_scale_word: false,
        });
        self.all.last_mut().expect("just pushed")
    }

    /// `1 234,56` is one number, or a quantity and a price.
    fn join_spaced_groups(&mut self, last: Run, places: usize) {
        let text = self.text;
        let follows_group = |at: usize| {
            text.word(at).len() == 3
                && text.token(at).gap == Gap::Space
                && text.integer(at.wrapping_sub(1)).is_some_and(|n| n < 1000)
        };
        let goes_on = places == 0 && text.token(last.to).is_digits() && follows_group(last.to);
        if last.to - last.from > 3 || !follows_group(last.from) || goes_on {
            return;
        }
        let stands_alone =
            |at: usize| !(text.token(at).is_attached() && text.before(at).mark != 0 && joins_digits(text, at - 1));
        let mut from = last.from;
        while follows_group(from) && stands_alone(from - 1) && last.from - from < 4 {
            from -= 1;
        }
        let run = Run::new(from, last.to);
        if from == last.from || text.word(from)[0] == b'0' || text.squeezed(run).len() > 19 {
            return;
        }
        // Those who write a decimal point seldom group with ordinary spaces.
        let is_likely = currency::beside(text, Run::new(from, from + 1)).is_some()
            || text.token(last.from + 1).mark != b'.'
            || places == 0
            || !text.printed(run).is_ascii();
        let first_part = self.all.iter().rposition(|number| number.run.from < from).map_or(0, |before| before + 1);
        let undecided = self.undecided.last_mut().filter(|(at, _)| *at >= first_part);
        undecided.into_iter().for_each(|(at, _)| *at += 1);
        for part in &mut self.all[first_part..] {
            part.is_less_likely = is_likely;
            part.is_embedded &= !is_likely;
        }
        self.push(run, places).is_less_likely = !is_likely;
        self.all[first_part..].rotate_right(1);
    }

    /// "1.2 million", "35万".
    fn scale(&mut self, reading: usize, run: Run) {
        if let Some((to, power)) = scale::after(self.text, run)
            && let Some(plain) = self.all.get_mut(reading)
            && let Some(digits) = plain.magnitude.digits.checked_mul(10u64.pow(power))
        {
            // "5 m" may be metres, and "3.60 Cr" a credit.
            let is_less_likely = self.text.word(run.to).len() == 1 || self.text.word(run.to) == b"cr";
            plain.has_scale_word = !is_less_likely;
            let magnitude = Magnitude::new(digits, plain.magnitude.scale);
            let sign = if plain.sign == Sign::Credit { Sign::Plus } else { plain.sign };
            let scaled =
                Number { run: Run::new(run.from, to), magnitude, sign, is_less_likely, has_scale_word: true, ..*plain };
            self.all.push(scaled);
        }
    }

    /// Keeps the readings of each `1.234` that the document's other numbers allow.
    fn settle(&mut self) {
        let undecided = std::mem::take(&mut self.undecided);
        let count = |is_comma| undecided.iter().filter(|(_, comma)| *comma == is_comma).count() as u32;
        let counts = [count(false), count(true)];
        let has_fine_currency =
            !undecided.is_empty() && self.as_decimal == [0; 2] && currency::has_three_decimals(self.text, &self.all);
        let mut dropped = vec![false; self.all.len()];
        for (at, is_comma) in undecided {
            let (own, other) = (usize::from(is_comma), usize::from(!is_comma));
            let (decimal, group) = (self.as_decimal[own], self.as_group[own] + self.as_decimal[other]);
            let [thousands, fraction] = &mut self.all[at..at + 2] else { continue };
            if fraction.is_percent
                || (decimal > group && 2 * decimal >= counts[own])
                || (has_fine_currency && group == 0)
            {
                dropped[at] = true;
            } else if group > decimal {
                dropped[at + 1] = true;
            } else {
                fraction.is_less_likely = true;
                fraction.is_unsettled_fraction = decimal == 0;
                thousands.is_formatted = true;
            }
        }
        let mut dropped = dropped.into_iter();
        self.all.retain(|_| dropped.next() == Some(false));
    }
}

/// Whether the mark at this token has digits touching it on both sides.
pub fn joins_digits(text: &Text, mark: usize) -> bool {
    let next = text.token(mark.wrapping_add(1));
    text.token(mark).is_attached() && text.before(mark).is_digits() && next.is_digits() && next.is_attached()
}

/// Whether one mark parts the digits in threes, or in the Indian way: pairs, then three.
fn is_grouped(text: &Text, run: Run) -> bool {
    let (lead, mark) = (text.word(run.from), text.token(run.from + 1).mark);
    let inner = || (run.from + 2..run.to - 1).step_by(2).map(|group| text.word(group).len());
    run.to - run.from >= 3
        && lead.len() <= 3
        && lead[0] != b'0'
        && text.word(run.to - 1).len() == 3
        && (run.from + 1..run.to).step_by(2).all(|at| text.token(at).mark == mark)
        && (inner().all(|length| length == 3) || (mark == b',' && inner().all(|length| length == 2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first readings of a text's amounts.
    fn amounts(source: &str) -> String {
        let numbers = Numbers::read(&Text::new(source.into()));
        let first = numbers.all.iter().filter(|number| number.is_amount() && !number.is_less_likely);
        first.map(|number| number.value().to_string()).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn reads_every_convention() {
        for (printed, expected) in [
            ("1.234,56  1,234.56  1'234.50  12,34,567.50", "1234.56 1234.56 1234.5 1234567.5"),
            ("1 234,56  12\u{202f}345\u{202f}678.90", "1234.56 12345678.9"),
            ("12,50-  (12.50)  -$5  $-5  \u{2212}7,00 €  ▲300", "-12.5 -12.5 -5 -5 -7 -300"),
            ("12,-  12.–  12:-  9,9000  -0,00", "12 12 12 9.9 0"),
            ("１２３  ١٢٣٫٥", "123 123.5"),
            ("two (2) on 2024-05-03 at 10:30, 19%", "2"),
            ("4,27.50,110.00", "4 27.5 110"),
        ] {
            assert_eq!(amounts(printed), expected, "{printed}");
        }
    }

    #[test]
    fn other_numbers_settle_a_lone_mark() {
        assert_eq!(amounts("1.234  5,60"), "1234 5.6");
        assert_eq!(amounts("1.234  5.60"), "1.234 5.6");
        assert_eq!(amounts("56.181  61,799"), "56181 61799");
        assert_eq!(amounts("KWD 12.500"), "12.5");
    }
}
