//! A plain schema leaves reread to guess what a field means and how it is written. Where that goes badly, this tries
//! the other guesses.

use super::{
    Material, Opened,
    trial::{Outcome, outcomes},
};
use crate::{
    Spec,
    checks::Content,
    json::{Json, Owned},
    spec::{
        Sort,
        lesson::{FALLIBLE, Holds},
    },
    wire::{Failure, Severity},
};

/// A guess is tried on so many documents that have the field, and given up if it gains nothing on the first.
const DOCUMENTS: usize = 40;
const FIRST_DOCUMENTS: usize = 6;
/// Other guesses are tried for so many fields.
const MOST_FIELDS: usize = 30;
/// An error is no longer put down to wrong examples if more than one document in so many gets it.
const FREQUENT: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Guesses {
    WaysOfReading,
    Meanings,
}

impl Guesses {
    /// Each is a key of a lesson, and its value.
    fn for_field(self, sort: Sort, is_in_list: bool) -> Vec<(&'static str, Owned)> {
        let each = |key, values: &str| Vec::from_iter(values.split_whitespace().map(|value| (key, Json::text(value))));
        let ways = |kinds| [each("meaning", "none"), each("kind", kinds)].concat();
        match (self, sort, is_in_list) {
            (Self::WaysOfReading, Sort::Number | Sort::Duration, _) => {
                [ways("months days"), vec![("minor-units", Json::Number(2.into()))]].concat()
            }
            (Self::WaysOfReading, Sort::Words, _) => ways("name place"),
            (Self::WaysOfReading, ..) => ways(""),
            (_, Sort::Number, false) => {
                each("meaning", "total subtotal tax discount shipping service_charge amount_paid amount_due change")
            }
            (_, Sort::Duration, false) => each("meaning", "term notice payment_terms"),
            (_, Sort::Date, false) => each("meaning", "issue_date due_date effective_date end_date"),
            (_, Sort::Code, false) => each("meaning", "document_number purchase_order tax_id iban"),
            (_, Sort::Words, false) => each("meaning", "vendor customer governing_law"),
            (_, Sort::Words, true) => each("meaning", "party"),
            _ => Vec::new(),
        }
    }
}

/// In how many documents each of these is true of a subject.
#[derive(Clone, Copy, Default)]
struct Tally {
    documents: usize,
    with_value: usize,
    /// It has a doubt or an error.
    open: usize,
    /// It is printed as a length of time, in the unit of the field.
    periods: usize,
    /// The record has an error anywhere: a wrong meaning may upset the sums.
    refused: usize,
    with_error: [usize; FALLIBLE.len()],
}

impl Tally {
    fn and(self, other: Self) -> Self {
        Self {
            documents: self.documents + other.documents,
            with_value: self.with_value + other.with_value,
            open: self.open + other.open,
            periods: self.periods + other.periods,
            refused: self.refused + other.refused,
            with_error: std::array::from_fn(|code| self.with_error[code] + other.with_error[code]),
        }
    }

    /// An error costs a correction, and may spoil the value.
    fn cost(self) -> usize {
        self.open + 3 * self.refused
    }

    fn is_of_periods(self) -> bool {
        5 * self.periods > 4 * self.with_value
    }

    /// A meaning must suit most examples, or it may fit them by chance. A way of reading must take errors away, or
    /// show the values to be periods.
    fn bears_out(self, guesses: Guesses, before: Self) -> bool {
        self.refused <= before.refused
            && match guesses {
                Guesses::Meanings => 2 * self.cost() <= before.cost(),
                Guesses::WaysOfReading => {
                    self.refused + 1 < before.refused || (self.is_of_periods() && !before.is_of_periods())
                }
            }
    }
}

struct Search<'s> {
    material: &'s Material<'s>,
    guesses: Guesses,
    chosen: Vec<Owned>,
}

/// For each subject, its settings so far with the guess that serves it best, if it is `wanted` and any does.
pub fn choose(material: &Material, guesses: Guesses, so_far: &[Owned], wanted: &[bool]) -> Result<Vec<Owned>, Failure> {
    let Material { draft, original, subjects, tried, .. } = material;
    let (mut search, spec) = (Search { material, guesses, chosen: so_far.to_vec() }, draft.load(subjects, so_far)?);
    let first = tried.iter().map(|opened| search.tallies(&spec, opened)).collect::<Result<Vec<_>, _>>()?;
    let is_troubled = |at: &usize| wanted[*at] && first.iter().filter(|tallies| tallies[*at].open > 0).count() > 1;
    let holdings = subjects.holdings(&spec, tried)?;
    for at in (0..wanted.len()).filter(is_troubled).take(MOST_FIELDS) {
        let field = original.fields.iter().find(|field| field.path == subjects.all[at].pointer);
        // What the spec's author has stated stands.
        let guesses = match (holdings[at], field.filter(|field| field.is_inferred && field.holds_one_value())) {
            (Holds::Values(sort), Some(field)) => guesses.for_field(sort, field.is_in_list),
            _ => Vec::new(),
        };
        let documents = tried.iter().zip(&first).filter(|(_, tallies)| tallies[at].with_value > 0);
        search.improve(at, &Vec::from_iter(documents.map(|(opened, _)| opened).take(DOCUMENTS)), guesses)?;
    }
    Ok(search.chosen)
}

impl Search<'_> {
    fn improve(&mut self, at: usize, documents: &[&Opened], guesses: Vec<(&str, Owned)>) -> Result<(), Failure> {
        let first = &documents[..documents.len().min(FIRST_DOCUMENTS)];
        let (before, on_first, so_far) = (self.tally(at, documents)?, self.tally(at, first)?, self.chosen[at].clone());
        let mut best: Option<(Tally, Owned)> = None;
        for (key, value) in guesses {
            if self.guesses == Guesses::Meanings && self.chosen.iter().any(|other| other.get(key) == Some(&value)) {
                continue;
            }
            self.chosen[at] = so_far.clone().with(key, value);
            let early = self.tally(at, first)?;
            let may_take_errors_away = before.refused > 1 && early.refused <= on_first.refused;
            if early.cost() < on_first.cost().max(1) || early.periods > on_first.periods || may_take_errors_away {
                let after = early.and(self.tally(at, &documents[first.len()..])?);
                if after.bears_out(self.guesses, before) && best.as_ref().is_none_or(|(it, _)| after.cost() < it.cost())
                {
                    best = Some((after, self.chosen[at].clone()));
                }
            }
        }
        let (tally, mut settings) = best.unwrap_or((before, so_far));
        let is_frequent = |(_, count): &(_, usize)| *count > 2 && FREQUENT * count > tally.documents;
        let frequent = FALLIBLE.into_iter().zip(tally.with_error).filter(is_frequent);
        let codes: Vec<Owned> = frequent.map(|((code, _), _)| Json::text(code)).collect();
        if !codes.is_empty() {
            settings.insert("mere-doubts", Json::Array(codes));
        }
        self.chosen[at] = settings;
        Ok(())
    }

    fn tally(&self, at: usize, documents: &[&Opened]) -> Result<Tally, Failure> {
        let spec = self.material.draft.load(&self.material.subjects, &self.chosen)?;
        documents.iter().try_fold(Tally::default(), |sum, opened| Ok(sum.and(self.tallies(&spec, opened)?[at])))
    }

    /// For each subject, in one document.
    fn tallies(&self, spec: &Spec, Opened { sample, document }: &Opened) -> Result<Vec<Tally>, Failure> {
        let check = sample.check(spec, document)?;
        let (vouched, outcomes) = (sample.vouched(&check), outcomes(&check));
        let errors = || check.findings.iter().filter(|finding| finding.severity == Severity::Error);
        let blank = Tally { documents: 1, refused: errors().take(1).count(), ..Tally::default() };
        let mut tallies = vec![blank; self.chosen.len()];
        for id in check.ids().filter(|id| vouched[*id]) {
            let (node, Some(subject)) = (&check.nodes[id], self.material.subjects.of(&check, id)) else { continue };
            let is_a_period = |place| document.durations_within(place).iter().any(|period| period.run == place);
            let tally = &mut tallies[subject];
            tally.with_value |= usize::from(node.content != Content::Null);
            tally.open |= usize::from(outcomes[id].outcome != Outcome::Settled);
            tally.periods |= usize::from(node.field.sort() == Sort::Duration && node.place().is_some_and(is_a_period));
            for ((_, code), count) in FALLIBLE.iter().zip(&mut tally.with_error).take_while(|_| node.is_faulty) {
                *count |= usize::from(errors().any(|error| error.code == *code && error.field == node.pointer));
            }
        }
        Ok(tallies)
    }
}
