//! Where a document prints a value. Values are compared, not strings: `1240` is `1.240,00 €`.

use chrono::{Datelike, NaiveDate};
use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        record::{Content, Hit, Node, NodeId},
    },
    exact::Exact,
    json::decimal,
    locale::{places, words::WORDS},
    read::{
        code, currency,
        date::{self, Form},
        date_order,
        duration::Length,
        label,
        meaning::{Family, Meaning, Meanings},
        number::{Number, Sign, joins_digits},
        vocabulary,
        wording::Wording,
    },
    spec::Field,
    table,
    text::{Run, Text, fold::squeeze},
    wire::Kind,
};

/// Stems of the names of figures that are taken off, and so are printed with or without a minus.
const REDUCTIONS: [&str; 10] =
    ["deduct", "discount", "debit", "withdraw", "withh", "refund", "credit", "paid", "payment", "fee"];

/// How a table says that its figures are in thousands or millions.
const SCALES: [(&str, u32); 2] =
    [("thousand '000 TEUR Tsd k€ milliers", 1_000), ("million mio millones M€ €m $m £m", 1_000_000)];

/// Whether the field holds money, which no percentage or part of a date can be.
pub fn is_money(field: &Field) -> bool {
    field.meaning.is_some_and(|meaning| Family::Amount.meanings().has(meaning) && meaning != Meaning::Quantity)
}

impl<'a> Check<'a> {
    /// The first places, up to `most`, where a value is printed within a stretch of the document.
    pub fn locate(&self, id: NodeId, within: Run, most: usize) -> Vec<Hit<'a>> {
        let node = &self.nodes[id];
        let mut hits = Vec::new();
        match (node.content, node.field.kind) {
            (Content::Number(_), Kind::Days | Kind::Months) => self.locate_duration(id, within, &mut hits),
            (Content::Number(_), _) => self.locate_number(id, within, most, &mut hits),
            (Content::Date(value), _) => self.locate_date(value, node.field.is_in_list, within, most, &mut hits),
            (Content::Text(value), _) => {
                hits.extend(self.locate_text(node.field, value, within, most).into_iter().map(Hit::from))
            }
            _ => {}
        }
        hits
    }

    fn locate_number(&self, id: NodeId, within: Run, most: usize, hits: &mut Vec<Hit<'a>>) {
        let node = &self.nodes[id];
        let Some(value) = node.amount() else { return };
        let equal = |value| {
            self.document.numbers().equal_from(value, within.from).take_while(move |number| number.run.from < within.to)
        };
        let as_hit = |number: &'a Number| Hit { number: Some(number), ..number.run.into() };
        let is_price = node.field.meaning == Some(Meaning::UnitPrice);
        let can_be = |number: &&Number| {
            number.is_amount() || (is_price && number.is_unsettled_fraction) || self.may_be_figure(node.field, number)
        };
        hits.extend(
            equal(value).filter(can_be).filter(|number| self.sign_agrees(id, value, number)).take(most).map(as_hit),
        );
        if hits.is_empty() && !is_money(node.field) {
            let as_percent = value.times(Decimal::ONE_HUNDRED).into_iter().flat_map(equal);
            hits.extend(as_percent.filter(|number| number.is_percent).take(most).map(as_hit));
            for (words, scale) in SCALES {
                let is_printed = |word: &str| {
                    [self.text.squeezed(self.text.all()), self.text.source().as_bytes()]
                        .iter()
                        .any(|text| memchr::memmem::find(text, word.as_bytes()).is_some())
                };
                let is_said = || table::parts(words, b' ').any(is_printed);
                if let Some(scaled) = value.over(scale.into()).filter(|scaled| {
                    hits.is_empty() && scaled.abs() >= Decimal::ONE && equal(*scaled).next().is_some() && is_said()
                }) {
                    hits.extend(
                        equal(scaled).filter(|number| self.sign_agrees(id, value, number)).take(most).map(as_hit),
                    );
                }
            }
            let count = u16::try_from(value).ok().filter(|_| value.is_whole());
            let spelled = |from| {
                WORDS
                    .longest(self.text, from, within.to)
                    .filter(|(_, word)| word.cardinal.or(word.ordinal) == count && self.text.word(from).len() > 2)
            };
            let words = within
                .tokens()
                .take_while(|_| count.is_some() && within.to - within.from > 40)
                .filter(|at| self.text.token(*at).is_letters());
            hits.extend(words.filter_map(|from| Some(Hit::from(Run::new(from, spelled(from)?.0)))).take(most));
        }
    }

    /// What is no amount may be a figure of another sort, but "€ 68.000" is not 68, nor "01.03.2027" a count of 3.
    fn may_be_figure(&self, field: &Field, number: &Number) -> bool {
        let is_in_date = || {
            let line = self.text.line_around(number.run);
            self.document.dates_within(line).iter().any(|date| date.is_complete() && date.run.contains(number.run))
        };
        let is_named = |part| field.name.to_ascii_lowercase().contains(part);
        let is_thousands = number.is_unsettled_fraction
            && currency::beside(self.text, number.run).is_some()
            && !["price", "rate"].into_iter().any(is_named);
        let is_part_of_date = number.is_embedded && is_in_date() && !["year", "month", "day"].into_iter().any(is_named);
        !(is_money(field) || is_thousands || is_part_of_date)
    }

    fn sign_agrees(&self, id: NodeId, value: Decimal, number: &Number) -> bool {
        use Meaning::*;
        let is_negative = value.is_sign_negative();
        if value.is_zero() || number.sign == Sign::Either || is_negative == (number.sign == Sign::Minus) {
            return true;
        }
        let Node { field, parent, .. } = self.nodes[id];
        let line_has = |meanings| {
            vocabulary::senses_in(self.text, self.text.line_around(number.run)).possible.meets(Meanings::of(meanings))
        };
        match field.meaning {
            Some(Discount | Paid | Change | Quantity | UnitPrice) => true,
            Some(Rounding) => is_negative,
            // Tax that is included is often shown in brackets.
            Some(Tax) if !is_negative => self.figure(Total).is_none_or(|total| total.value >= Decimal::ZERO),
            _ if is_negative && (self.is_credit_note() || line_has(&[Discount, Adjustment])) => true,
            _ if !field.is_guessed && field.meaning.is_some() => false,
            _ if !is_negative && line_has(&[Discount, Adjustment]) && !field.is_in_list => true,
            _ if REDUCTIONS.iter().any(|stem| field.path.to_ascii_lowercase().contains(stem)) => true,
            _ if !field.is_in_list => false,
            // A statement may show the direction by its columns, and a record by a field of its own.
            _ if is_negative => {
                let line = self.text.line_of(number.run);
                let near = self.document.numbers().within(self.text.lines(line.saturating_sub(5)..line + 6));
                !near.iter().take(200).any(|other| other.sign == Sign::Minus && other.is_formatted)
            }
            _ => {
                let has_direction = self.nodes[parent].children.iter().any(|sibling| {
                    self.nodes[*sibling].field.kind == Kind::Choice || self.nodes[*sibling].field.may_be_reworded
                });
                let is_negative_too =
                    |other: &Node| other.field.id == field.id && other.number().is_some_and(|n| n < Decimal::ZERO);
                has_direction && !self.nodes.iter().take(2_000).any(is_negative_too)
            }
        }
    }

    /// A credit note may carry its sign in its heading alone.
    fn is_credit_note(&self) -> bool {
        let head = Run::new(0, self.text.len().min(600));
        *self.is_credit_note.get_or_init(|| vocabulary::senses_in(self.text, head).general.has(Meaning::CreditNote))
    }

    fn locate_duration(&self, id: NodeId, within: Run, hits: &mut Vec<Hit<'a>>) {
        let node = &self.nodes[id];
        let count = node.number().filter(|count| count.is_whole()).and_then(|count| u32::try_from(count).ok());
        let length = count.map(if node.field.kind == Kind::Days { Length::Days } else { Length::Months });
        let durations = self.document.durations().iter().filter(|duration| within.overlaps(duration.run));
        let is_it = |printed: Length| length.is_some_and(|length| printed.equals(length));
        hits.extend(
            durations
                .filter(|found| is_it(found.length) || found.contradicted_by.is_some_and(is_it))
                .map(|found| Hit::from(found.run)),
        );
        if count == Some(0) {
            let on_receipt =
                vocabulary::phrases(self.text, within).filter(|phrase| phrase.senses.general.has(Meaning::OnReceipt));
            hits.extend(on_receipt.map(|phrase| Hit::from(phrase.run)));
        }
        if hits.is_empty() {
            // "Term (months): 12".
            self.locate_number(id, within, 16, hits);
            let is_keyed = |hit: &Hit| {
                node.field
                    .meaning
                    .is_some_and(|meaning| label::of(self.text, hit.run, Family::Duration).senses.specific.has(meaning))
            };
            hits.retain(|hit| {
                (node.field.is_guessed || is_keyed(hit))
                    && !self.document.durations().iter().any(|duration| duration.run.overlaps(hit.run))
            });
        }
    }

    fn locate_date(&self, value: NaiveDate, is_in_list: bool, within: Run, most: usize, hits: &mut Vec<Hit<'a>>) {
        let is_year_printed = || {
            let is_near = |date: &date::Date| {
                date.form != Form::NoYear
                    && date.first_reading().is_some_and(|other| (other - value).num_days().abs() < 330)
            };
            self.document.dates().iter().take(200).any(is_near)
        };
        let may_be = |date: &&date::Date| date.readings.iter().flatten().any(|reading| date.agrees(*reading, value));
        for date in self.document.dates_within(within).iter().filter(may_be) {
            let readings = date_order::readings(self.document, date, self.settings.locale.date_order);
            if let Some(own) =
                readings.iter().position(|reading| reading.is_some_and(|reading| date.agrees(reading, value)))
                && (date.form != Form::NoYear || is_year_printed())
            {
                let other_reading = readings[1 - own].filter(|_| matches!(date.form, Form::Digits { .. }));
                hits.push(Hit { other_reading, ..date.run.into() });
            }
            if hits.len() == most {
                break;
            }
        }
        if hits.is_empty() && is_in_list && is_year_printed() {
            hits.extend(date::without_year(self.text, value, within).map(Hit::from));
        }
    }

    fn locate_text(&self, field: &Field, value: &str, within: Run, most: usize) -> Vec<Run> {
        let text = self.text;
        let needle = squeeze(value);
        let is_code = matches!(field.kind, Kind::Identifier | Kind::Iban | Kind::TaxId);
        let is_like_code = is_code
            || (field.kind == Kind::Text
                && field.meaning.is_none()
                && !value.contains(' ')
                && needle.iter().any(u8::is_ascii_digit));
        let fits = |run: &Run| {
            (!is_like_code || code::is_whole(text, *run) || is_year(value))
                && (is_code || (is_like_code && needle.len() > 6) || has_same_decimals(text, *run, value))
        };
        let mut found: Vec<Run> = text.find(&needle, within).filter(fits).take(most).collect();
        if needle.is_empty() {
            return within
                .tokens()
                .filter(|at| value.trim().starts_with(text.printed_token(*at)))
                .map(|at| Run::new(at, at + 1))
                .take(1)
                .collect();
        }
        if found.is_empty() && !text.contains(&needle, within) {
            let ends_whole = |run: &Run| !is_code || code::around(text, run.to - 1).to == run.to;
            found.extend(text.find_wrapped(&needle, within).filter(ends_whole));
        }
        if !found.is_empty() {
            return found;
        }
        match field.kind {
            Kind::TaxId => locate_tax_id(text, &needle, within),
            Kind::Identifier | Kind::Iban => found,
            Kind::Quote => self.locate_quote(value, within).into_iter().collect(),
            Kind::Name | Kind::Place => Wording::new(value).find_tidied(text, within, field.kind == Kind::Place),
            _ => self.locate_figure(value, &needle, within).unwrap_or_else(|| match () {
                _ if is_like_code || text.contains(&needle, within) => Vec::new(),
                _ if field.is_in_list && within != text.all() => {
                    Wording::new(value).find_description(text, within).into_iter().collect()
                }
                _ => Wording::new(value).find_tidied(text, within, false),
            }),
        }
    }

    /// A string that holds a number, a time, a month or a phone number. None for any other string.
    fn locate_figure(&self, value: &str, needle: &[u8], within: Run) -> Option<Vec<Run>> {
        let text = self.text;
        if let Some(time) = date::parse_time(value) {
            let times =
                within.tokens().filter(|at| !joins_digits(text, at.wrapping_sub(1)) || text.before(*at).mark == b'-');
            return Some(
                times
                    .filter_map(|at| date::time_at(text, at))
                    .filter(|(_, printed)| *printed == time)
                    .map(|(run, _)| run)
                    .collect(),
            );
        }
        if let Some(month) = date::parse_iso(&format!("{value}-01")) {
            let is_in_month = |day: NaiveDate| (day.year(), day.month()) == (month.year(), month.month());
            let named = self
                .document
                .dates_within(within)
                .iter()
                .filter(|date| date.readings.into_iter().flatten().any(is_in_month));
            let in_digits =
                [format!("{:02}{}", month.month(), month.year()), format!("{}{}", month.month(), month.year())];
            return Some(
                named
                    .map(|date| date.run)
                    .chain(in_digits.iter().flat_map(|digits| text.find(digits.as_bytes(), within)))
                    .collect(),
            );
        }
        if value.starts_with('+') && needle.len() > 8 {
            // The country's prefix replaces a national zero, or nothing.
            let national = (1..=3).flat_map(|prefix| [needle[prefix..].to_vec(), [b"0", &needle[prefix..]].concat()]);
            return Some(national.filter_map(|digits| text.find(&digits, within).next()).collect());
        }
        let number = decimal(value).filter(|_| value.contains('.'))?;
        Some(
            self.document
                .numbers()
                .equal(number)
                .map(|number| number.run)
                .filter(|run| within.contains(*run))
                .collect(),
        )
    }

    /// A quote's pieces, which dots may join. Each must be printed; the run is the first.
    pub fn locate_quote(&self, quote: &str, within: Run) -> Option<Run> {
        let find =
            |piece: &Vec<u8>| self.text.find(piece, within).next().or_else(|| self.text.find_wrapped(piece, within));
        quote_pieces(quote).iter().map(find).reduce(|first, later| first.filter(|_| later.is_some()))?
    }
}

pub fn quote_pieces(quote: &str) -> Vec<Vec<u8>> {
    quote.split('…').flat_map(|part| part.split("...")).map(squeeze).filter(|piece| !piece.is_empty()).collect()
}

fn is_year(value: &str) -> bool {
    value.len() == 4 && (value.starts_with("19") || value.starts_with("20"))
}

/// "2.5 mg" and "25 mg" squeeze to the same letters.
fn has_same_decimals(text: &Text, run: Run, value: &str) -> bool {
    let printed = run.tokens().filter(|at| {
        matches!(text.token(*at).mark, b'.' | b',') && joins_digits(text, *at) && text.word(at + 1).len() < 3
    });
    let written = value
        .as_bytes()
        .windows(3)
        .filter(|w| w[0].is_ascii_digit() && matches!(w[1], b'.' | b',') && w[2].is_ascii_digit());
    let is_cut = |mark: usize| matches!(text.token(mark).mark, b'.') && joins_digits(text, mark);
    let digit_groups = value.split(|c: char| !c.is_ascii_digit()).filter(|group| !group.is_empty());
    let has_same_groups = || run.tokens().filter(|at| text.token(*at).is_digits()).count() == digit_groups.count();
    let (printed, written) = (printed.count(), written.count());
    (printed == written
        || (printed < written && text.squeezed(run).len() > 3 && value.contains(','))
        || has_same_groups())
        && !is_cut(run.from.wrapping_sub(1))
}

/// A tax id is the same with or without its country's letters.
fn locate_tax_id(text: &Text, needle: &[u8], within: Run) -> Vec<Run> {
    let is_prefix =
        |at: usize| places::is_country(text.printed_token(at)) || matches!(text.word(at), b"el" | b"xi" | b"che");
    let without_suffix =
        [&b"mwst"[..], b"tva", b"iva", b"mva"].iter().find_map(|suffix| needle.strip_suffix(*suffix)).unwrap_or(needle);
    let has_prefix = places::country_of_prefix(needle).is_some();
    let ends_whole = |run: &Run| code::around(text, run.to - 1).to == run.to;
    if has_prefix {
        let bare = text
            .find(&without_suffix[2..], within)
            .filter(|run| code::is_whole(text, *run) && !is_prefix(run.from.wrapping_sub(1)));
        return bare.chain(text.find(without_suffix, within).filter(ends_whole)).collect();
    }
    text.find(without_suffix, within)
        .filter(|run| (is_prefix(run.from.wrapping_sub(1)) || code::is_whole(text, *run)) && ends_whole(run))
        .collect()
}
