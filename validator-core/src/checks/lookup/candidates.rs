//! The values of a document that may be a field's: those of its sort under or near any words that may name it.

use super::{Printed, Standing, printed::length_for};
use crate::{
    checks::{context::Check, record::Hit},
    locale::places::PLACES,
    order::sorted_by,
    read::{
        code, currency,
        duration::Length,
        label::{self, Label},
        meaning::{
            Family,
            Meaning::{self, *},
            Strength,
        },
        number::Number,
        party,
    },
    rule::Value,
    spec::{Field, Sort},
    text::Run,
    wire::Kind,
};

/// Unlabelled candidates past so many say nothing new.
const UNLABELLED: usize = 24;
/// How many tokens may lie between a word of a field's name and its value.
const REACH: usize = 14;
/// How many figures of one key, or of one sentence, are candidates.
const FIGURES: usize = 6;
/// A letterhead lies within so many lines of the top.
const LETTERHEAD_LINES: usize = 16;

struct Search<'c, 'a> {
    check: &'c Check<'a>,
    field: &'c Field,
    found: Vec<Printed>,
    unlabelled: usize,
}

impl Check<'_> {
    /// The surest first.
    pub fn candidates(&self, field: &Field) -> &[Printed] {
        self.candidates[field.id].get_or_init(|| {
            let mut search = Search { check: self, field, found: Vec::new(), unlabelled: 0 };
            let is_an_address =
                matches!(field.kind, Kind::Country | Kind::Place) && field.meaning != Some(GoverningLaw);
            if let Some(meaning) = field.meaning.filter(|_| !field.is_in_list && !is_an_address) {
                search.by_vocabulary(meaning);
            }
            if self.spec.labels.covers(field.id) {
                search.by_keys(true);
                if !search.has_its_own_label() {
                    search.by_keys(false);
                    search.by_mentions();
                }
            }
            if search.has_its_own_label() {
                search.found.retain(|printed| printed.standing >= Standing::General);
            }
            sorted_by(&search.found, |printed| Standing::Specific as usize - printed.standing as usize)
        })
    }

    /// What the document prints plainly under the field's own label, the surest first.
    pub fn printed_for(&self, field: &Field) -> &[Printed] {
        let all = self.candidates(field);
        &all[..all.partition_point(|printed| printed.standing >= Standing::General)]
    }
}

impl Search<'_, '_> {
    /// Beside a value under the field's very label, one that merely stands near its words is no candidate.
    fn has_its_own_label(&self) -> bool {
        self.found.iter().any(|printed| printed.standing == Standing::Specific)
    }

    /// `strength` is None where nothing plainly gives the value to the field.
    fn offer(&mut self, run: Run, label: Run, strength: Option<Strength>, value: &dyn Fn() -> Option<Value>) {
        let standing = match strength.filter(|_| !self.check.is_on_row(run)) {
            Some(Strength::Specific) => Standing::Specific,
            Some(Strength::General) => Standing::General,
            _ => Standing::Unlabelled,
        };
        if standing == Standing::Unlabelled {
            let is_known = || self.found.iter().rev().take(2 * UNLABELLED).any(|known| known.run == run);
            if self.unlabelled == UNLABELLED || self.check.is_on_row(run) || is_known() {
                return;
            }
            self.unlabelled += 1;
        }
        self.found.extend(value().map(|value| Printed { run, label, value, standing }));
    }

    fn offer_labelled(&mut self, meaning: Meaning, run: Run, label: &Label, value: &dyn Fn() -> Option<Value>) {
        let text = self.check.text;
        let Some(strength) = label.senses.strength(meaning) else { return };
        let is_in_prose = || text.is_prose(text.line_of(run));
        let is_loose_guess =
            self.field.is_inferred && strength == Strength::General && (is_in_prose() || label.run.is_empty());
        let is_remark = Family::Amount.meanings().has(meaning)
            && meaning != Total
            && (label::is_aside(text, run.from) && text.token(run.to + 1).is_letters() || is_in_prose());
        let is_plain = label.unknown_words == 0 && !is_loose_guess && !is_remark;
        self.offer(run, label.run, is_plain.then_some(strength), value);
    }

    fn by_vocabulary(&mut self, meaning: Meaning) {
        let (check, field) = (self.check, self.field);
        let (document, text) = (check.document, check.text);
        let as_text = |run: Run| Some(Value::Text(text.printed(run).into()));
        match Family::of(meaning) {
            Some(Family::Amount) => {
                for (number, label) in check.labelled_amounts() {
                    self.offer_labelled(meaning, number.run, label, &|| Some(check.number_value(field, number)));
                }
                // A ticket may print its price with no word for it.
                let is_open = meaning == Total && self.found.is_empty();
                for number in document.numbers().all.iter().take_while(|_| is_open) {
                    if check.is_summary_amount(number) && currency::beside(text, number.run).is_some() {
                        self.offer(number.run, Run::default(), None, &|| Some(check.number_value(field, number)));
                    }
                }
            }
            Some(family @ (Family::Date | Family::ClauseDate)) => {
                for date in document.dates().iter().filter(|date| date.is_complete() && !check.is_on_row(date.run)) {
                    let (label, value) = (document.label(date.run, family), || Some(check.date_value(date)?.1));
                    self.offer_labelled(meaning, date.run, &label, &value);
                    // A document's own date needs no label.
                    if label.is_empty() && matches!(meaning, IssueDate | EffectiveDate) {
                        self.offer(date.run, Run::default(), None, &value);
                    }
                }
            }
            Some(Family::Code) if meaning == Iban => {
                for run in text.all().tokens().filter_map(|at| code::iban_at(text, at)) {
                    self.offer(run, Run::default(), Some(Strength::General), &|| as_text(run));
                }
            }
            Some(Family::Code) => {
                for (run, label) in
                    document.labelled_codes().iter().filter(|(_, label)| label.senses.possible.has(meaning))
                {
                    let shortest =
                        if meaning == TaxId { 7 } else { 2 - usize::from(label.senses.specific.has(meaning)) };
                    let is_postcode = text.token(run.from).starts_cell()
                        && !text.token(run.to).starts_cell()
                        && text.is_capitalised(run.to);
                    let is_customers = || meaning == TaxId && check.block_of(*run) == Some(Customer);
                    if text.squeezed(*run).len() >= shortest && !is_postcode && !is_customers() {
                        self.offer_labelled(meaning, *run, label, &|| as_text(*run));
                    }
                }
            }
            Some(family @ Family::Duration) => {
                for duration in document.durations().iter().filter(|duration| !duration.is_article) {
                    let is_in_words = field.kind == Kind::Text && matches!(duration.length, Length::Days(_));
                    let count = length_for(field, duration.length).map(Value::Number);
                    if count.is_some() || is_in_words {
                        let value = || count.clone().or_else(|| as_text(duration.run));
                        self.offer_labelled(meaning, duration.run, &document.label(duration.run, family), &value);
                    }
                }
            }
            Some(family @ Family::Law) => {
                for run in document.place_names().iter().filter(|run| PLACES.get(text.squeezed(**run)).is_some()) {
                    self.offer_labelled(meaning, *run, &document.label(*run, family), &|| as_text(*run));
                }
            }
            Some(Family::Words) if matches!(meaning, Vendor | Customer) => self.names(meaning),
            _ => {}
        }
    }

    /// The names under a party's heading, and the firms of the letterhead.
    fn names(&mut self, party: Meaning) {
        let (check, text) = (self.check, self.check.text);
        let is_name = |run: Run| text.token(run.from).is_letters() && party::named_by(text, run).is_none();
        for (entry, _, strength) in check.document.party_entries().iter().filter(|(_, named, _)| *named == party) {
            let name =
                check.values_in(self.field, entry.value).filter(|(run, _)| is_name(*run) && !text.has_digits(*run));
            if let Some((run, value)) = name {
                self.offer(run, entry.key, Some(*strength).filter(|it| *it == Strength::Specific), &|| {
                    Some(value.clone())
                });
            }
        }
        if let Some(other) = check.places_of(if party == Vendor { Customer } else { Vendor }).first() {
            self.offer(other.run, Run::default(), None, &|| Some(Value::Text(text.shown(other.run).into())));
        }
        for cell in text.cells(text.lines(0..LETTERHEAD_LINES)).take(4 * LETTERHEAD_LINES) {
            let is_first = cell.from == 0 && party == Vendor && !text.has_digits(cell) && !party::is_title(text, cell);
            if let Some(run) = party::firm_in(text, cell).or(is_first.then_some(cell)).filter(|run| is_name(*run)) {
                self.offer(run, Run::default(), None, &|| Some(Value::Text(text.shown(run).into())));
            }
        }
    }

    /// Under the keys that name the field, or else under those that only may.
    fn by_keys(&mut self, is_named: bool) {
        let (check, field) = (self.check, self.field);
        for (entry, strength) in check.entries_of(field).filter(|(_, it)| (*it > Strength::Possible) == is_named) {
            let is_next_key = || {
                let slash = entry.value.tokens().find(|at| code::parts_keys(check.text, *at));
                let first = Run::new(entry.value.from, slash.unwrap_or(entry.value.to));
                !check.text.has_digits(entry.value) && check.spec.labels.names(check.text, first, &|_| true)
            };
            let is_its_value =
                |(run, _): &(Run, Value)| !is_next_key() && !check.is_amount_instead(field, entry.key, *run);
            if let Some((run, value)) = check.values_in(field, entry.value).filter(is_its_value) {
                let is_sure =
                    !entry.is_doubtful && (field.sort() != Sort::Time || !check.document.times_within(run).is_empty());
                self.offer(run, entry.key, is_sure.then_some(strength), &|| Some(value.clone()));
                self.figures_in(Run::new(run.to, entry.value.to.max(run.to)));
            }
        }
    }

    fn by_mentions(&mut self) {
        let (check, field, text) = (self.check, self.field, self.check.text);
        let described = check.spec.terms.of(field).described.iter().flat_map(|term| check.mentions().uses(*term));
        for (at, is_name) in check.mentions_of(field).map(|at| (at, true)).chain(described.map(|at| (*at, false))) {
            if self.unlabelled == UNLABELLED {
                return;
            }
            let word = Run::new(at, at + 1);
            let next_lines = Run::new(at, text.lines(0..text.line_of(word) + 2).to.min(at + 2 * REACH));
            for (_, entry) in check.document.entries_over(next_lines).filter(|(_, entry)| entry.key.contains(word)) {
                if let Some((run, value)) =
                    check.values_in(field, entry.value).filter(|_| check.is_described(field, entry.key))
                {
                    self.offer(run, entry.key, None, &|| Some(value.clone()));
                }
            }
            if is_name {
                self.figures_in(text.sentence(word, REACH));
            }
        }
        // Dates and times are few, and any of them may be the one.
        if matches!(field.sort(), Sort::Date | Sort::Time) {
            self.figures_in(text.all());
        }
    }

    /// The first values of the field's sort, unless it holds words.
    fn figures_in(&mut self, within: Run) {
        let (check, field, document) = (self.check, self.field, self.check.document);
        let places: Vec<Run> = match field.sort() {
            Sort::Number => {
                let numbers = document.numbers().within(within).iter();
                numbers
                    .filter(|number| !number.is_embedded && !number.is_less_likely)
                    .map(|it| it.run)
                    .take(FIGURES)
                    .collect()
            }
            Sort::Duration => document.durations_within(within).iter().map(|it| it.run).take(FIGURES).collect(),
            Sort::Date => document.dates_within(within).iter().map(|it| it.run).take(UNLABELLED).collect(),
            Sort::Time => document.times_within(within).iter().map(|it| it.run).take(FIGURES).collect(),
            Sort::Code | Sort::Words => return,
        };
        for run in places {
            self.offer(run, Run::default(), None, &|| Some(check.values_in(field, run)?.1));
        }
    }
}

impl<'a> Check<'a> {
    /// The place of a candidate, with its number if it is one.
    pub fn hit_at(&self, field: &Field, printed: &Printed) -> Hit<'a> {
        // "30 days" is no number of the document's, and a contract's numbers are then never read.
        let is_length = field.meaning.is_some_and(|meaning| Family::Duration.meanings().has(meaning))
            && self.text.before(printed.run.to).is_letters();
        let numbers = (matches!(printed.value, Value::Number(_)) && !is_length)
            .then(|| self.document.numbers().within(printed.run));
        let number = numbers.into_iter().flatten().find(|number| number.run == printed.run && !number.is_less_likely);
        number.map_or(printed.run.into(), Hit::from)
    }

    /// The amounts outside the rows that have a label of any kind.
    fn labelled_amounts(&self) -> impl Iterator<Item = (&'a Number, &'a Label)> {
        let (document, numbers) = (self.document, &self.document.numbers().all);
        let is_one = |number: &Number| {
            self.is_summary_amount(number)
                && !self.is_among_rows(number.run)
                && !document.amount_label(number).is_empty()
        };
        let found =
            self.labelled_amounts.get_or_init(|| (0..numbers.len()).filter(|at| is_one(&numbers[*at])).collect());
        found.iter().map(|at| (&numbers[*at], document.amount_label(&numbers[*at])))
    }
}
