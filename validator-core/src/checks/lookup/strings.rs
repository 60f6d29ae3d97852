//! Where a document prints a string: as it is, as the figure that it holds, or tidied.

use std::cell::LazyCell;

use chrono::{Datelike, NaiveDate};

use crate::{
    checks::{
        context::Check,
        record::{Hit, NodeId},
    },
    json::decimal,
    locale::places,
    read::{
        code, currency, date, elapsed,
        hint::Hint,
        marks::{self, Marked},
        net_address::NetAddress,
        number::joins_digits,
        time,
        wording::Wording,
    },
    text::{Run, Text, squeeze},
    wire::Kind,
};

/// Over more tokens than this, the strings of a list are found through an index.
const INDEXED_TOKENS: usize = 20_000;

impl<'a> Check<'a> {
    /// Tries a figure, an address, the very letters, the letters over several lines, and last the words tidied or reordered.
    pub(super) fn locate_text(&self, id: NodeId, value: &str, within: Run, most: usize) -> Vec<Hit<'a>> {
        let (text, field) = (self.text, self.nodes[id].field);
        let needle = squeeze(value);
        if needle.is_empty() {
            let mark = within.tokens().find(|at| value.trim().starts_with(text.printed_token(*at)));
            return mark.map(|at| Run::new(at, at + 1).into()).into_iter().collect();
        }
        let is_code = matches!(field.kind, Kind::Identifier | Kind::Iban | Kind::TaxId);
        if let Some(hits) = (!is_code).then(|| self.locate_decimal(id, value, within, most)).flatten() {
            return hits;
        }

        if let Some(address) = NetAddress::new(value) {
            return address.find(text, within, most).into_iter().map(Hit::from).collect();
        }
        let is_like_code = is_code
            || (field.kind == Kind::Text
                && field.meaning.is_none()
                && !value.contains(' ')
                && needle.iter().any(u8::is_ascii_digit));
        let marked = LazyCell::new(|| Marked::new(value));
        let is_the_value = |run: &Run| match field.kind {
            _ if is_code => code::is_whole(text, *run) && !self.is_sum_of_money(*run),
            Kind::Quote => has_same_decimals(text, *run, value),
            _ => {
                (!is_like_code || code::is_whole(text, *run) || is_year(value))
                    && ((is_like_code && needle.len() > 6) || has_same_decimals(text, *run, value))
                    && marked.has_same_signs(text, *run, &|| self.may_be_bound(id))
                    && (field.kind != Kind::Text || !marks::is_negated(text, *run))
            }
        };
        if field.is_in_list
            && within.tokens().len() > INDEXED_TOKENS
            && let Some(hits) = self.find_indexed(value, within, most, &is_the_value)
        {
            return hits;
        }
        let mut found: Vec<Run> = text.find(&needle, within).filter(is_the_value).take(most).collect();
        // Where its letters are printed and are something else, nothing looser may stand in.
        let has_its_letters = !found.is_empty() || text.contains(&needle, within);
        if !has_its_letters {
            let ends_whole = |run: &Run| !is_code || code::around(text, run.to - 1).to == run.to;
            found.extend(text.find_wrapped(&needle, within).filter(ends_whole));
        }
        let tidied = || {
            let runs = self.locate_tidied(id, value, within);
            runs.into_iter().map(|run| Hit { is_exact: false, ..run.into() }).collect()
        };
        let runs = match field.kind {
            _ if !found.is_empty() => found,
            Kind::TaxId => {
                locate_tax_id(text, &needle, within).into_iter().filter(|run| !self.is_sum_of_money(*run)).collect()
            }
            Kind::Identifier | Kind::Iban => Vec::new(),
            Kind::Quote => self.locate_quote(value, within).into_iter().collect(),
            Kind::Name | Kind::Place => return tidied(),
            _ => match self.locate_figure(value, &needle, within) {
                Some(runs) => runs,
                None if is_like_code || has_its_letters => Vec::new(),
                None => return tidied(),
            },
        };
        runs.into_iter().map(Hit::from).collect()
    }

    /// None where no part of the document prints the string word for word, so that a full search must decide.
    fn find_indexed(
        &self,
        value: &str,
        within: Run,
        most: usize,
        is_it: &dyn Fn(&Run) -> bool,
    ) -> Option<Vec<Hit<'a>>> {
        let words = Text::new(value.into());
        let search = |within: Run, most: usize| {
            let mut hits: Vec<Hit> = Vec::new();
            let mut from = within.from;
            for near in self.document.words().around(&words, from) {
                if near.from >= within.to || hits.len() == most {
                    break;
                }
                let near = Run::new(near.from.max(from), near.to.min(within.to));
                if let Some(run) = self.text.find(words.squeezed(words.all()), near).find(is_it) {
                    hits.push(run.into());
                    from = run.to;
                }
            }
            hits
        };
        Some(search(within, most)).filter(|hits| !hits.is_empty() || !search(self.text.all(), 1).is_empty())
    }

    fn locate_tidied(&self, id: NodeId, value: &str, within: Run) -> Vec<Run> {
        let (field, wording) = (self.nodes[id].field, Wording::new(value));
        if field.kind == Kind::Text && field.is_in_list && within != self.text.all() {
            return wording.find_description(self.text, within).into_iter().collect();
        }
        wording.find_tidied(
            self.text,
            within,
            field.kind == Kind::Place || (field.kind == Kind::Text && wording.may_be_place()),
        )
    }

    /// `$12.00` is no identifier.
    pub fn is_sum_of_money(&self, run: Run) -> bool {
        let is_short_decimal = run.to - run.from <= 7
            && self.text.word(run.to - 1).len() == 2
            && matches!(self.text.before(run.to - 1).mark, b'.' | b',');
        is_short_decimal
            && self.document.numbers().within(run).iter().any(|number| {
                number.run == run
                    && number.decimals == 2
                    && (run.to - run.from == 3 || currency::beside(self.text, run).is_some())
            })
    }

    /// Whether the field's name or a neighbour says that the value is a limit.
    fn may_be_bound(&self, id: NodeId) -> bool {
        let node = &self.nodes[id];
        let is_comparison = |other: &NodeId| {
            *other != id
                && self.nodes[*other]
                    .text()
                    .is_some_and(|text| squeeze(text).is_empty() && text.starts_with(['<', '>', '≤', '≥']))
        };
        node.field.path_hints.has_any(&[Hint::Low, Hint::High])
            || self.nodes[node.parent].children.iter().take(24).any(is_comparison)
    }

    /// A string such as "-12.50" is a number, with a sign, wherever the document has a number of that size.
    fn locate_decimal(&self, id: NodeId, value: &str, within: Run, most: usize) -> Option<Vec<Hit<'a>>> {
        let number = decimal(value).filter(|_| value.contains('.'))?;
        let mut hits = self.locate_number(id, number, within, most);
        let is_limit = |hit: &Hit| {
            matches!(self.text.before(hit.run.from).mark, b'<' | b'>') && !self.text.token(hit.run.from).starts_cell()
        };
        let is_a_number = !hits.is_empty() || self.document.numbers().equal(number).next().is_some();
        hits.retain(|hit| !is_limit(hit) || self.may_be_bound(id));
        is_a_number.then_some(hits)
    }

    /// A string that holds a time, a length of time, a month or a phone number. None for any other string.
    fn locate_figure(&self, value: &str, needle: &[u8], within: Run) -> Option<Vec<Run>> {
        let text = self.text;
        if let Some(clocks) = clocks_of(value) {
            let times = self.document.times_within(within).windows(clocks.len());
            let agreeing = times.filter(|times| times.iter().zip(&clocks).all(|(time, clock)| time.may_be(*clock)));
            return Some(
                agreeing.map(|times| Run::new(times[0].run.from, times[times.len() - 1].run.to)).take(48).collect(),
            );
        }
        if let Some(seconds) = elapsed::parse_iso(value) {
            return Some(elapsed::find(text, self.document.durations(), seconds, within, 48));
        }
        if let Some(month) = date::parse_month(value) {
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
        // The country's prefix replaces a national zero, or nothing.
        let national = (1..=3).flat_map(|prefix| [needle[prefix..].to_vec(), [b"0", &needle[prefix..]].concat()]);
        (value.starts_with('+') && needle.len() > 8)
            .then(|| national.filter_map(|digits| text.find(&digits, within).next()).collect())
    }

    /// A quote's pieces, which dots may join. Each must be printed; the run is the first.
    pub fn locate_quote(&self, quote: &str, within: Run) -> Option<Run> {
        let find =
            |piece: &Vec<u8>| self.text.find(piece, within).next().or_else(|| self.text.find_wrapped(piece, within));
        quote_pieces(quote).iter().map(find).reduce(|first, later| first.filter(|_| later.is_some()))?
    }
}

/// The time, or the two ends of a range, that a string consists of.
fn clocks_of(value: &str) -> Option<Vec<time::Clock>> {
    let is_range = value.len() == 11 && value.as_bytes()[5] == b'-';
    if let Some(clock) = time::parse_iso(value).filter(|_| !is_range) {
        return Some(vec![clock]);
    }
    let has_half = value.ends_with(['m', 'M']) || value.ends_with("m.");
    let text =
        (value.len() < 30 && value.starts_with(|c: char| c.is_ascii_digit()) && (value.contains(':') || has_half))
            .then(|| Text::new(value.into()))?;
    let times = time::read(&text);
    let is_covered = |at: usize| {
        text.word(at).is_empty() || text.word(at) == b"to" || times.iter().any(|time| time.run.tokens().contains(&at))
    };
    (!times.is_empty() && text.all().tokens().all(is_covered)).then(|| times.iter().map(|time| time.clock).collect())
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
    let bytes = value.as_bytes();
    let written = (1..bytes.len()).filter(|at| matches!(bytes[*at], b'.' | b',')).filter(|at| {
        let decimals = bytes[at + 1..].iter().take(3).take_while(|byte| byte.is_ascii_digit()).count();
        bytes[at - 1].is_ascii_digit() && matches!(decimals, 1 | 2)
    });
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
