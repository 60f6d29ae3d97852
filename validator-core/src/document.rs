//! A source text and its index. Each part of the index is built when a check first asks for it, and kept.

use std::cell::OnceCell;

use crate::{
    gather::Gather,
    limits,
    locale::money::Sign,
    read::{
        clause, code, currency,
        date::{self, Date},
        date_order::Evidence,
        diff,
        duration::{self, Duration},
        entry::{self, Entry},
        gap::{self, Reference},
        label::{self, Label},
        meaning::{Family, Senses},
        number::{Number, Numbers},
        vocabulary,
    },
    text::{Run, Text},
    wire::{Failure, FailureKind},
};

/// A document, read once for any number of checks.
pub struct Document {
    text: Text,
    index: Index,
}

#[derive(Default)]
struct Index {
    numbers: OnceCell<Numbers>,
    amount_labels: OnceCell<Vec<OnceCell<Label>>>,
    dates: OnceCell<Vec<Date>>,
    /// For dates with slashes, dots and dashes.
    date_evidence: [OnceCell<Evidence>; 3],
    durations: OnceCell<Vec<Duration>>,
    codes: OnceCell<Vec<(Run, Label)>>,
    currencies: OnceCell<Vec<(Run, &'static Sign)>>,
    places: OnceCell<Vec<Run>>,
    entries: OnceCell<Vec<Entry>>,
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
        Ok(Self { text: Text::new(text), index: Index::default() })
    }

    pub(crate) fn text(&self) -> &Text {
        &self.text
    }

    pub(crate) fn numbers(&self) -> &Numbers {
        self.index.numbers.get_or_init(|| Numbers::read(&self.text))
    }

    /// Takes one of `numbers()`.
    pub(crate) fn amount_label(&self, number: &Number) -> &Label {
        let all = &self.numbers().all;
        let labels = self.index.amount_labels.get_or_init(|| vec![OnceCell::new(); all.len()]);
        let at = all.element_offset(number).expect("the number is this document's");
        labels[at].get_or_init(|| label::of_amount(self, number))
    }

    /// The label of anything but an amount.
    pub(crate) fn label(&self, value: Run, family: Family) -> Label {
        match family {
            Family::ClauseDate => clause::of_date(self, value),
            Family::Duration => clause::of_duration(&self.text, value),
            Family::Law => clause::of_place(&self.text, value),
            _ => label::of(&self.text, value, family),
        }
    }

    pub(crate) fn dates(&self) -> &[Date] {
        self.index.dates.get_or_init(|| date::read(&self.text))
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
                    .is_some_and(|n| n.run == *run && (n.places > 0 || n.is_percent));
                let is_remark = self.text.before(run.from).mark == b'(' && self.text.token(run.to).mark == b')';
                is_amount
                    || is_remark
                    || self.dates_within(*run).first().is_some_and(|date| date.run.to - date.run.from > 1)
            };
            let codes = code::all(&self.text).into_iter().filter(|run| !is_figure(run));
            codes.map(|run| (run, self.label(run, Family::Code))).filter(|(_, label)| !label.is_empty()).gather()
        })
    }

    pub(crate) fn currencies(&self) -> &[(Run, &'static Sign)] {
        self.index.currencies.get_or_init(|| currency::printed(&self.text, &self.numbers().all))
    }

    pub(crate) fn places(&self) -> &[Run] {
        self.index.places.get_or_init(|| clause::places(&self.text))
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        self.index.entries.get_or_init(|| entry::read(&self.text))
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
