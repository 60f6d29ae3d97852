//! How a place in the document stands to a field, and what the document prints in the field's own place.

use rust_decimal::Decimal;

use super::{
    context::Check,
    locate::is_money,
    record::{Hit, NodeId},
};
use crate::{
    exact::Exact,
    gather::Gather,
    locale::places::PLACES,
    read::{
        code,
        date::Date,
        date_order,
        duration::Length,
        entry::Entry,
        label::{self, Label},
        meaning::{Family, Meaning, Meaning::*, Meanings, Strength},
        number::Number,
        party,
    },
    rule::Value,
    spec::{Field, FieldId, Fit},
    text::Run,
    wire::Kind,
};

/// What a form writes where it has no value.
const BLANKS: [&[u8]; 12] = [
    b"",
    b"na",
    b"none",
    b"nil",
    b"null",
    b"tbd",
    b"tba",
    b"tbc",
    b"unknown",
    b"notapplicable",
    b"notprovided",
    b"pending",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Under the label of something else.
    Rival,
    /// No label was found, or one that proves nothing.
    Unlabelled,
    General,
    Specific,
}

impl From<Strength> for Standing {
    fn from(strength: Strength) -> Self {
        [Self::Unlabelled, Self::General, Self::Specific][strength as usize]
    }
}

/// A value under a field's own label.
#[derive(Debug, Clone)]
pub struct Printed {
    pub run: Run,
    pub label: Run,
    /// As a record would hold it.
    pub value: Value,
    pub standing: Standing,
}

/// The document's entries that the spec's own labels name.
pub struct NamedEntries {
    all: Vec<(Entry, FieldId, Strength)>,
    by_field: Vec<Vec<usize>>,
}

/// Labels that a document may use for this meaning when it prints the amount only once.
fn stand_ins(meaning: Meaning) -> Meanings {
    Meanings::of(match meaning {
        Total => &[Due, Subtotal, Paid],
        Subtotal | Due => &[Total],
        Shipping | ServiceCharge => &[Adjustment],
        EffectiveDate => &[SigningDate],
        RenewalDate => &[EndDate],
        _ => &[],
    })
}

impl Check<'_> {
    fn named_entries(&self) -> &NamedEntries {
        self.named_entries.get_or_init(|| {
            let mut named = NamedEntries { all: Vec::new(), by_field: vec![Vec::new(); self.spec.fields.len()] };
            let mut fits = Vec::new();
            for entry in self.document.entries() {
                for (field, fit) in self.spec.labels.matches(self.text, entry.key) {
                    let strength =
                        [Strength::Possible, Strength::Possible, Strength::General, Strength::Specific][fit as usize];
                    named.by_field[field].push(named.all.len());
                    named.all.push((*entry, field, strength));
                    fits.push(fit);
                }
            }
            // "Cumulative GPA" names `gpa` if no other key does, and no other field claims it.
            let is_shared = |at: usize| {
                [at.wrapping_sub(1), at + 1].iter().any(|other| {
                    named
                        .all
                        .get(*other)
                        .is_some_and(|other| other.0.key == named.all[at].0.key && other.1 != named.all[at].1)
                })
            };
            let is_usable = |at: &usize| {
                let (entry, field) = (named.all[*at].0, &self.spec.fields[named.all[*at].1]);
                let is_figure = |(_, value): (Run, Value)| {
                    !matches!(value, Value::Text(_)) || self.text.token(entry.key.to).mark == b':'
                };
                fits[*at] >= Fit::HoldsLabel
                    && !entry.is_doubtful
                    && self.values_in(field, entry.value).is_some_and(is_figure)
            };
            let only = |own: &Vec<usize>| {
                Some(own.iter().copied().filter(is_usable).take(2).gather())
                    .filter(|usable| usable.len() == 1)
                    .map(|usable| usable[0])
            };
            for at in self
                .spec
                .fields
                .iter()
                .filter_map(|field| only(&named.by_field[field.id]))
                .filter(|at| fits[*at] == Fit::HoldsLabel && !is_shared(*at))
                .gather()
            {
                named.all[at].2 = Strength::General;
            }
            named
        })
    }

    /// The entries whose keys name this field, by the spec's own labels.
    pub fn entries_of(&self, field: &Field) -> impl Iterator<Item = (Entry, Strength)> {
        let named = self.spec.labels.covers(field.id).then(|| self.named_entries());
        named
            .into_iter()
            .flat_map(|named| named.by_field[field.id].iter().map(|at| (named.all[*at].0, named.all[*at].2)))
    }

    pub fn label_of(&self, hit: &Hit, family: Family) -> Label {
        match hit.number {
            Some(number) if family == Family::Amount => *self.document.amount_label(number),
            _ => self.document.label(hit.run, family),
        }
    }

    /// Whether a value is printed under its own label.
    pub fn is_labelled(&self, id: NodeId) -> bool {
        let node = &self.nodes[id];
        node.hits.iter().take(8).any(|hit| self.standing(node.field, hit).0 >= Standing::General)
    }

    /// The standing of a place, and the label that gives it.
    pub fn standing(&self, field: &Field, hit: &Hit) -> (Standing, Run) {
        let built_in = field.meaning.and_then(|meaning| self.standing_by_meaning(field, meaning, hit));
        let own = self.standing_by_own_labels(field, hit.run);
        let (standing, label) = [built_in, own]
            .into_iter()
            .flatten()
            .max_by_key(|(standing, _)| *standing)
            .unwrap_or((Standing::Unlabelled, Run::default()));
        let is_doubtful = hit.number.is_some_and(|number| number.is_second_reading && is_money(field));
        (if is_doubtful { standing.min(Standing::Unlabelled) } else { standing }, label)
    }

    fn standing_by_meaning(&self, field: &Field, meaning: Meaning, hit: &Hit) -> Option<(Standing, Run)> {
        let family = Family::of(meaning).filter(|family| *family != Family::Words)?;
        let label = self.label_of(hit, family);
        // "By 5 May" may or may not be the due date, but it is not the date of issue.
        let others = if meaning == IssueDate && self.document.dates().len() > 1 {
            label.senses.possible
        } else {
            label.senses.general
        };
        let rivals = others.within(if field.is_guessed { self.spec.meanings } else { family.meanings() });
        let standing = match label.senses.strength(meaning) {
            Some(Strength::Specific) if label.strays > 0 => Standing::General,
            Some(Strength::General) if label.strays > 1 => Standing::Unlabelled,
            Some(strength) => strength.into(),
            None if rivals.meets(stand_ins(meaning)) || (meaning == Paid && rivals.has(Total) && self.says_paid()) => {
                Standing::Unlabelled
            }
            None if !rivals.is_empty()
                && (label.strays <= u8::from(family == Family::Amount || !label.senses.specific.is_empty()) || meaning == IssueDate) =>
            {
                Standing::Rival
            }
            None if family == Family::Law
                && self
                    .document
                    .places()
                    .iter()
                    .take(200)
                    .any(|place| self.document.label(*place, family).senses.possible.has(meaning)) =>
            {
                Standing::Rival
            }
            None if family == Family::Amount && self.is_mere_count(hit, meaning) => Standing::Rival,
            None => return None,
        };
        Some((standing, label.run))
    }

    /// A figure on an item's row, or bare digits in a document whose amounts all have decimals.
    fn is_mere_count(&self, hit: &Hit, meaning: Meaning) -> bool {
        let is_bare = |number: &Number| number.is_bare(self.text) && !self.text.token(number.run.to).starts_cell();
        let is_an_items = self.is_on_row(hit.run) && !matches!(meaning, Total | Subtotal | Due | Paid);
        hit.number.is_some_and(|number| {
            !number.is_zero() && (is_an_items || (self.document.numbers().has_decimals && is_bare(number)))
        })
    }

    fn says_paid(&self) -> bool {
        self.spec.meanings.has(Change) || self.document.mentions().possible.meets(Meanings::of(&[Paid, Receipt]))
    }

    fn standing_by_own_labels(&self, field: &Field, run: Run) -> Option<(Standing, Run)> {
        if !self.spec.labels.covers(field.id) {
            return None;
        }
        let own =
            self.entries_of(field).filter(|(entry, _)| entry.value.overlaps(run)).max_by_key(|(_, strength)| *strength);
        if let Some((entry, strength)) = own {
            return Some((strength.into(), entry.key));
        }
        // A part of another field's value, such as the town in an address, is not misplaced.
        let is_all_of = |entry: &Entry| {
            self.values_in(field, entry.value).is_some_and(|(value, _)| {
                run.overlaps(value) && 2 * self.text.squeezed(run).len() > self.text.squeezed(value).len()
            })
        };
        let is_rival = |(entry, other, strength): &&(Entry, FieldId, Strength)| {
            let other = &self.spec.fields[*other];
            entry.value.overlaps(run)
                && *strength >= Strength::General
                && !entry.is_doubtful
                && other.holds_one_value()
                && !other.is_in_list()
                && is_all_of(entry)
        };
        self.named_entries().all.iter().find(is_rival).map(|(entry, ..)| (Standing::Rival, entry.key))
    }

    /// What the document prints under the field's own label, the surest first.
    pub fn printed_for(&self, field: &Field) -> &[Printed] {
        self.printed[field.id].get_or_init(|| {
            let mut found = Vec::new();
            if let Some(meaning) = field.meaning.filter(|_| {
                !field.is_in_list()
                    && !matches!(field.kind, Kind::Country)
                    && (field.kind != Kind::Place || field.meaning == Some(GoverningLaw))
            }) {
                self.printed_by_meaning(field, meaning, &mut found);
            }
            for (entry, strength) in
                self.entries_of(field).filter(|(entry, strength)| *strength >= Strength::General && !entry.is_doubtful)
            {
                let is_next_key =
                    || !self.text.has_digits(entry.value) && self.spec.labels.names(self.text, entry.value, &|_| true);
                if let Some((run, value)) =
                    self.values_in(field, entry.value).filter(|(run, _)| !self.is_on_row(*run) && !is_next_key())
                {
                    found.push(Printed { run, label: entry.key, value, standing: strength.into() });
                }
            }
            let (mut surest, rest): (Vec<_>, Vec<_>) =
                found.into_iter().partition(|printed| printed.standing == Standing::Specific);
            surest.extend(rest);
            surest
        })
    }

    /// The first value of the field's kind in a stretch of the document.
    pub fn values_in(&self, field: &Field, within: Run) -> Option<(Run, Value)> {
        let text = self.text;
        let date = || {
            self.document
                .dates_within(within)
                .iter()
                .find(|date| date.is_complete())
                .and_then(|date| self.date_value(date))
        };
        let is_in_date = |number: &Number| {
            self.document.dates_within(within).iter().any(|date| date.run.overlaps(number.run))
                && number.size().mantissa() < 1000
        };
        let number = || {
            let mut numbers = self
                .document
                .numbers()
                .within(within)
                .iter()
                .filter(|number| !number.is_second_reading && !is_in_date(number));
            numbers
                .find(|number| !is_money(field) || number.is_amount())
                .map(|number| (number.run, number_value(field, number)))
        };
        let duration = || {
            let found = self.document.durations().iter().find(|duration| within.contains(duration.run))?;
            Some((found.run, Value::Number(length_for(field, found.length)?)))
        };
        let cell = Run::new(within.from, text.cell_end(within.from).min(within.to));
        let is_blank = text.printed(cell).contains("***") || BLANKS.contains(&text.squeezed(cell))
            || matches!(text.word(cell.from), b"not" | b"none")
            || self.document.illegible().iter().any(|gap| gap.overlaps(cell));
        match field.kind {
            _ if is_blank => None,
            Kind::Date => date(),
            Kind::Number => number(),
            Kind::Days | Kind::Months => duration().or_else(number),
            Kind::Choice | Kind::FreeText => None,
            _ if field.name.to_ascii_lowercase().contains("date") => date(),
            _ => date()
                .filter(|(run, _)| run.from == within.from)
                .or_else(|| Some((cell, Value::Text(text.printed(cell).into())))),
        }
    }

    fn date_value(&self, date: &Date) -> Option<(Run, Value)> {
        Some((date.run, Value::Date(date_order::readings(self.document, date, self.settings.locale.date_order)[0]?)))
    }

    /// Whether a number looks like one of the document's sums, rather than a count or a stray digit.
    pub fn is_summary_amount(&self, number: &Number) -> bool {
        let (text, numbers) = (self.text, self.document.numbers());
        let ends_cell = || {
            text.token(number.run.to).starts_cell()
                && (!numbers.has_decimals
                    || text.token(number.run.from).starts_cell() && text.word(number.run.from).len() < 7)
        };
        number.is_amount()
            && !number.is_second_reading
            && !self.is_on_row(number.run)
            && (number.is_formatted || ends_cell() || !number.is_bare(text))
    }

    fn printed_by_meaning(&self, field: &Field, meaning: Meaning, found: &mut Vec<Printed>) {
        let (document, text) = (self.document, self.text);
        let Some(family) = Family::of(meaning) else { return };
        let mut offer = |run: Run, label: &Label, value: &dyn Fn() -> Option<Value>| {
            let Some(strength) = label.senses.strength(meaning).filter(|strength| *strength >= Strength::General)
            else {
                return;
            };
            let is_loose_guess = field.is_guessed && strength == Strength::General && text.is_prose(text.line_of(run));
            let is_remark = family == Family::Amount && meaning != Total && (label::is_aside(text, run.from) && text.token(run.to + 1).is_letters() || text.is_prose(text.line_of(run)));
            if label.strays == 0 && !is_loose_guess && !is_remark && !self.is_on_row(run) {
                found.extend(value().map(|value| Printed { run, label: label.run, value, standing: strength.into() }));
            }
        };
        let as_text = |run: Run| Some(Value::Text(text.printed(run).into()));
        match family {
            Family::Amount => {
                for number in document
                    .numbers()
                    .all
                    .iter()
                    .filter(|number| self.is_summary_amount(number) && !self.is_among_rows(number.run))
                {
                    offer(number.run, document.amount_label(number), &|| Some(number_value(field, number)));
                }
            }
            Family::Date | Family::ClauseDate => {
                for date in document.dates().iter().filter(|date| date.is_complete() && !self.is_on_row(date.run)) {
                    offer(date.run, &document.label(date.run, family), &|| Some(self.date_value(date)?.1));
                }
            }
            Family::Code if meaning == Iban => {
                let ibans = text.all().tokens().filter_map(|at| code::iban_at(text, at));
                found.extend(ibans.map(|run| Printed {
                    run,
                    label: Run::default(),
                    value: Value::Text(text.printed(run).into()),
                    standing: Standing::General,
                }));
            }
            Family::Code => {
                for (run, label) in document.labelled_codes() {
                    let least = if meaning == TaxId {
                        7
                    } else if label.senses.specific.has(meaning) {
                        1
                    } else {
                        2
                    };
                    let is_customers = || meaning == TaxId && self.is_customers(*run, label);
                    offer(*run, label, &|| {
                        as_text(*run).filter(|_| text.squeezed(*run).len() >= least && !is_customers())
                    });
                }
            }
            Family::Duration => {
                for duration in document.durations().iter().filter(|duration| !duration.is_article) {
                    let Some(count) = length_for(field, duration.length) else { continue };
                    offer(duration.run, &document.label(duration.run, family), &|| Some(Value::Number(count)));
                }
            }
            Family::Law => {
                for run in document.places().iter().filter(|run| PLACES.get(text.squeezed(**run)).is_some()) {
                    offer(*run, &document.label(*run, family), &|| as_text(*run));
                }
            }
            Family::Words => {
                let is_heading = |entry: &&Entry| {
                    !entry.is_doubtful && party::named_by(text, entry.key) == Some((meaning, Strength::Specific))
                };
                let is_name = |run: Run| {
                    text.token(run.from).is_letters() && !text.has_digits(run) && party::named_by(text, run).is_none()
                };
                for entry in document.entries().iter().filter(is_heading) {
                    let name = self.values_in(field, entry.value).filter(|(run, _)| is_name(*run));
                    found.extend(name.map(|(run, value)| Printed {
                        run,
                        label: entry.key,
                        value,
                        standing: Standing::Specific,
                    }));
                }
            }
        }
    }
}

fn number_value(field: &Field, number: &Number) -> Value {
    let value = if matches!(field.meaning, Some(Discount | Paid | Change)) { number.size() } else { number.value() };
    let mut scaled = value.times(10u64.pow(field.minor_units).into()).unwrap_or(value);
    scaled.rescale(u32::from(number.places).saturating_sub(field.minor_units).max(scaled.normalize().scale()));
    Value::Number(scaled)
}

/// A length in the field's unit, where it is printed in a unit that the field is likely to be given in.
fn length_for(field: &Field, length: Length) -> Option<Decimal> {
    match (field.kind, length) {
        (Kind::Days, Length::Days(count)) | (Kind::Months, Length::Months(count)) => Some(count.into()),
        (Kind::Days, Length::Months(count @ ..=6)) if field.meaning != Some(PaymentTerms) => Some((30 * count).into()),
        _ => None,
    }
}
