//! A source text and its index. Each part of the index is built when a check first asks for it, and kept.

pub mod date_order;
pub mod years;

use std::cell::{Cell, OnceCell};

use chrono::NaiveDate;

use crate::{
    limits,
    locale::money::Sign,
    order::sorted_by,
    places::Places,
    read::{
        clause, code, currency,
        date::{self, Date},
        diff,
        duration::{self, Duration},
        entry::{self, Entry},
        gap::{self, Reference},
        hint::Hints,
        label::{self, Label},
        meaning::{Family, Meaning, Senses, Strength},
        number::{Magnitude, Number, Numbers},
        party,
        relative::{self, Relative},
        scale::{self, Scale},
        spelled::{self, Spelled},
        table::{Tables, stacked},
        ticks,
        time::{self, Time},
        vocabulary, wrapped_date,
    },
    text::{Run, Text, WordIndex},
    wire::{Failure, FailureKind, Span},
};
use date_order::{COMPARED, Evidence};

const RECENT_LABELS: usize = 31;
/// A value belongs to one of the last few entries that start before it.
const NEAR_ENTRIES: usize = 12;

type RecentLabel = ((Run, Family), Label);

/// A document, read once for any number of checks.
pub struct Document {
    text: Text,
    index: Index,
}

#[derive(Default)]
struct Index {
    words: OnceCell<WordIndex>,
    numbers: OnceCell<Numbers>,
    amount_labels: OnceCell<Vec<OnceCell<Label>>>,
    largest_amount: OnceCell<Option<Magnitude>>,
    scales: OnceCell<Vec<Scale>>,
    spelled: OnceCell<Vec<Spelled>>,
    times: OnceCell<Vec<Time>>,
    relative_dates: OnceCell<Vec<Relative>>,
    hints: OnceCell<Hints>,
    ticks: OnceCell<Vec<ticks::Group>>,
    tables: OnceCell<Tables>,
    labels: OnceCell<Vec<Cell<Option<RecentLabel>>>>,
    dates: OnceCell<Vec<Date>>,
    unambiguous_dates: OnceCell<Vec<Date>>,
    /// The key of each reading above its date's index, sorted.
    dates_by_day: OnceCell<Vec<u64>>,
    /// For dates with slashes, dots and dashes.
    date_evidence: [OnceCell<Evidence>; 3],
    durations: OnceCell<Vec<Duration>>,
    codes: OnceCell<Vec<(Run, Label)>>,
    currencies: OnceCell<Vec<(Run, &'static Sign)>>,
    places: OnceCell<Vec<Run>>,
    entries: OnceCell<Vec<Entry>>,
    party_entries: OnceCell<Vec<(Entry, Meaning, Strength)>>,
    illegible: OnceCell<Vec<Run>>,
    references: OnceCell<Vec<Reference>>,
    mentions: OnceCell<Senses>,
    diff: OnceCell<Vec<diff::File>>,
}

impl Document {
    pub fn new(text: String) -> Result<Self, Failure> {
        if text.len() > limits::DOCUMENT_BYTES {
            let message =
                format!("the document has {} bytes of text; the limit is {}", text.len(), limits::DOCUMENT_BYTES);
            return Err(Failure::new(FailureKind::Document, message));
        }
        let mut text = Text::new(text);
        let stacked = stacked::rows(&text);
        if !stacked.is_empty() {
            text.join_rows(&stacked);
        }
        Ok(Self { text, index: Index::default() })
    }

    pub(crate) fn text(&self) -> &Text {
        &self.text
    }

    /// Each word of one page, with its box, going by the `places` that came with the text.
    pub fn words_on(&self, places: &str, attachment: u32, page: u32) -> Result<Vec<Span>, Failure> {
        Ok(Places::parse(places)?.words_on(self.text.source(), attachment, page))
    }

    pub(crate) fn words(&self) -> &WordIndex {
        self.index.words.get_or_init(|| WordIndex::new(&self.text))
    }

    pub(crate) fn numbers(&self) -> &Numbers {
        self.index.numbers.get_or_init(|| Numbers::read(&self.text))
    }

    pub(crate) fn largest_amount(&self) -> Option<Magnitude> {
        *self.index.largest_amount.get_or_init(|| {
            let amounts =
                self.numbers().all.iter().filter(|it| it.is_formatted && it.is_amount() && it.is_standalone());
            amounts.max_by_key(|number| number.size()).map(|number| number.magnitude)
        })
    }

    /// Takes one of `numbers()`.
    pub(crate) fn amount_label(&self, number: &Number) -> &Label {
        let all = &self.numbers().all;
        let labels = self.index.amount_labels.get_or_init(|| vec![OnceCell::new(); all.len()]);
        let at = all.element_offset(number).expect("the number is this document's");
        labels[at].get_or_init(|| label::of_amount(&self.text, self.numbers(), number))
    }

    /// The label of anything but an amount.
    pub(crate) fn label(&self, value: Run, family: Family) -> Label {
        // Several checks ask about the same few values.
        let recent =
            &self.index.labels.get_or_init(|| vec![Cell::new(None); RECENT_LABELS])[value.from % RECENT_LABELS];
        if let Some((_, label)) = recent.get().filter(|(asked, _)| *asked == (value, family)) {
            return label;
        }
        let label = match family {
            Family::ClauseDate => clause::of_date(&self.text, self.dates(), value),
            Family::Duration => clause::of_duration(&self.text, value),
            Family::Law => clause::of_place(&self.text, value),
            _ => label::of(&self.text, value, family),
        };
        recent.set(Some(((value, family), label)));
        label
    }

    /// The first dates whose day and month cannot be confused.
    pub(crate) fn unambiguous_dates(&self) -> &[Date] {
        self.index.unambiguous_dates.get_or_init(|| {
            self.dates().iter().filter(|date| date.form == date::Form::Unambiguous).take(COMPARED).copied().collect()
        })
    }

    pub(crate) fn durations_within(&self, run: Run) -> &[Duration] {
        let all = self.durations();
        let first = all.partition_point(|duration| duration.run.to <= run.from);
        &all[first..first + all[first..].partition_point(|duration| duration.run.from < run.to)]
    }

    pub(crate) fn dates(&self) -> &[Date] {
        self.index.dates.get_or_init(|| {
            let mut dates = date::read(&self.text);
            wrapped_date::complete(&self.text, &mut dates);
            dates
        })
    }

    /// The dates within a run that can be read as this day, in order.
    pub(crate) fn dates_on(&self, day: NaiveDate, within: Run) -> impl Iterator<Item = &Date> {
        let dates = self.dates();
        let index = self.index.dates_by_day.get_or_init(|| {
            let keys =
                dates.iter().zip(0..).flat_map(|(date, at)| date.keys().map(move |key| u64::from(key) << 32 | at));
            let mut index: Vec<u64> = keys.collect();
            index.sort_unstable();
            index.dedup();
            index
        });
        let first = dates.partition_point(|date| date.run.from < within.from) as u64;
        let [mut with_year, mut without] = date::keys_of(day).map(u64::from).map(|key| {
            let from = index.partition_point(|entry| *entry < key << 32 | first);
            index[from..]
                .iter()
                .take_while(move |entry| *entry >> 32 == key)
                .map(|entry| *entry as u32 as usize)
                .peekable()
        });
        let in_order = std::iter::from_fn(move || match (with_year.peek(), without.peek()) {
            (Some(a), Some(b)) if b < a => without.next(),
            _ => with_year.next().or_else(|| without.next()),
        });
        in_order.map(|at| &dates[at]).take_while(move |date| date.run.from < within.to)
    }

    pub(crate) fn relative_dates(&self) -> &[Relative] {
        self.index.relative_dates.get_or_init(|| relative::read(&self.text, self.durations()))
    }

    pub(crate) fn times(&self) -> &[Time] {
        self.index.times.get_or_init(|| time::read(&self.text))
    }

    pub(crate) fn times_within(&self, run: Run) -> &[Time] {
        let first_from = |token| self.times().partition_point(|time| time.run.from < token);
        &self.times()[first_from(run.from)..first_from(run.to.max(run.from))]
    }

    /// The scale that a table or a page states for one of `numbers()`.
    pub(crate) fn scale_of(&self, number: &Number) -> Option<Scale> {
        let statements = self.index.scales.get_or_init(|| scale::statements(&self.text));
        scale::governing(statements, number.run)
            .filter(|_| !number.has_scale_word && !number.is_percent && !number.is_embedded)
    }

    pub(crate) fn spelled_numbers(&self) -> &[Spelled] {
        self.index.spelled.get_or_init(|| spelled::read(&self.text))
    }

    pub(crate) fn tables(&self) -> &Tables {
        self.index.tables.get_or_init(|| Tables::read(&self.text))
    }

    pub(crate) fn ticks(&self) -> &[ticks::Group] {
        self.index.ticks.get_or_init(|| ticks::read(&self.text))
    }

    pub(crate) fn hints(&self) -> Hints {
        *self.index.hints.get_or_init(|| Hints::within(&self.text, self.text.all()))
    }

    pub(crate) fn dates_within(&self, run: Run) -> &[Date] {
        let first_from = |token| self.dates().partition_point(|date| date.run.from < token);
        &self.dates()[first_from(run.from)..first_from(run.to.max(run.from))]
    }

    pub(crate) fn date_evidence(&self, separator: u8) -> Evidence {
        let slot = b"/.".iter().position(|known| *known == separator).unwrap_or(2);
        *self.index.date_evidence[slot].get_or_init(|| Evidence::gather(self, separator))
    }

    pub(crate) fn durations(&self) -> &[Duration] {
        self.index.durations.get_or_init(|| duration::read(&self.text, self.dates()))
    }

    /// The identifiers that stand under a label.
    pub(crate) fn labelled_codes(&self) -> &[(Run, Label)] {
        self.index.codes.get_or_init(|| {
            let is_figure = |run: &Run| {
                let is_amount = self
                    .numbers()
                    .within(*run)
                    .first()
                    .is_some_and(|n| n.run == *run && (n.decimals > 0 || n.is_percent));
                let is_remark = self.text.before(run.from).mark == b'(' && self.text.token(run.to).mark == b')';
                is_amount
                    || is_remark
                    || self.dates_within(*run).first().is_some_and(|date| date.run.to - date.run.from > 1)
            };
            let codes = code::all(&self.text).into_iter().filter(|run| !is_figure(run));
            codes.map(|run| (run, self.label(run, Family::Code))).filter(|(_, label)| !label.is_empty()).collect()
        })
    }

    pub(crate) fn currencies(&self) -> &[(Run, &'static Sign)] {
        self.index.currencies.get_or_init(|| currency::printed(&self.text, &self.numbers().all))
    }

    pub(crate) fn place_names(&self) -> &[Run] {
        self.index.places.get_or_init(|| clause::places(&self.text, self.text.all()))
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        self.index.entries.get_or_init(|| sorted_by(&entry::read(&self.text), |entry| entry.value.from))
    }

    /// The entries whose values have a part in a run, with their numbers.
    pub(crate) fn entries_over(&self, run: Run) -> impl Iterator<Item = (usize, &Entry)> {
        let end = self.entries().partition_point(|entry| entry.value.from < run.to);
        let near = self.entries()[..end].iter().enumerate().rev().take(NEAR_ENTRIES);
        near.filter(move |(_, entry)| entry.value.overlaps(run))
    }

    /// The entries whose keys name the vendor or the customer.
    pub(crate) fn party_entries(&self) -> &[(Entry, Meaning, Strength)] {
        self.index.party_entries.get_or_init(|| party::entries(&self.text))
    }

    pub(crate) fn illegible(&self) -> &[Run] {
        self.index.illegible.get_or_init(|| gap::illegible(&self.text))
    }

    pub(crate) fn references(&self) -> &[Reference] {
        self.index.references.get_or_init(|| gap::references(&self.text))
    }

    /// All that the document's phrases can mean.
    pub(crate) fn mentions(&self) -> Senses {
        *self.index.mentions.get_or_init(|| vocabulary::senses_in(&self.text, self.text.all()))
    }

    /// If the text is a diff, the path, the number and the text (with its sign) of the first line that it adds or removes.
    pub fn first_change(&self) -> Option<(&str, u64, &str)> {
        self.diff().iter().find_map(|file| {
            let line = file.lines.iter().find(|line| line.change != diff::Change::Kept)?;
            Some((file.path.as_str(), line.number, &self.text.source()[line.bytes.clone()]))
        })
    }

    pub(crate) fn diff(&self) -> &[diff::File] {
        self.index.diff.get_or_init(|| diff::read(self.text.source()))
    }
}
