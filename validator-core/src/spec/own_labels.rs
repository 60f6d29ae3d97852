//! A spec's own labels (`x-labels`, or field names and titles), and how well a document's key matches them.

use super::{
    Field, FieldId,
    wording::{AMOUNT_SORT, DATE_SORT, NAME_SORT, Wording, is_same_stem, stem},
};
use crate::{
    read::entry::Entry,
    text::{Lexicon, Run, Text},
    wire::Kind,
};

/// A stem that more labels than this share tells none of them apart.
const COMMON: usize = 48;

/// How well a key fits a label.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    SharesWord,
    /// "Cumulative GPA" for `gpa`.
    HoldsLabel,
    SameStems,
    SameWords,
}

struct OwnLabel {
    field: FieldId,
    wording: Wording,
}

pub struct OwnLabels {
    labels: Vec<OwnLabel>,
    exact: Lexicon<Vec<FieldId>>,
    /// Indexes into `labels`, by the first letters of each word, and by initials.
    by_stem: Lexicon<Vec<usize>>,
    has_labels: Vec<bool>,
    has_stated_labels: bool,
}

impl OwnLabels {
    pub fn new(written: &[(FieldId, String)], fields: &[Field]) -> Self {
        let room = written.iter().map(|(_, label)| label.len() + 1).sum();
        let mut own = Self {
            labels: Vec::new(),
            exact: Lexicon::with_capacity(written.len()),
            by_stem: Lexicon::with_capacity(room),
            has_labels: vec![false; fields.len()],
            has_stated_labels: fields.iter().any(|field| field.has_stated_labels),
        };
        for (field, label) in written {
            let Some(owners) = own.exact.entry(label).filter(|owners| owners.last() != Some(field)) else { continue };
            owners.push(*field);
            own.has_labels[*field] = true;
            let text = Text::new(label.clone());
            let mut wording = Wording::of(&text, text.all());
            for word in wording.words.iter().chain([&wording.initials]) {
                own.by_stem
                    .entry_of(&|key| key.extend_from_slice(stem(word)))
                    .into_iter()
                    .for_each(|labels| labels.push(own.labels.len()));
            }
            wording.sorts |= match fields[*field].kind {
                Kind::Date => DATE_SORT,
                Kind::Number => AMOUNT_SORT,
                _ if wording.sorts == 0 => NAME_SORT,
                _ => 0,
            };
            own.labels.push(OwnLabel { field: *field, wording });
        }
        own
    }

    pub fn covers(&self, field: FieldId) -> bool {
        self.has_labels[field]
    }

    /// Whether one of a field's labels has a word of this stem.
    pub fn has_stem(&self, field: FieldId, word: &[u8]) -> bool {
        let labels = self.by_stem.get(stem(word)).into_iter().flatten().take(COMMON).map(|label| &self.labels[*label]);
        labels
            .filter(|label| label.field == field)
            .any(|label| label.wording.words.iter().any(|own| is_same_stem(own, word)))
    }

    /// Whether a key has every word of one of a field's labels, among any others.
    pub fn is_within(&self, field: FieldId, text: &Text, key: Run) -> bool {
        let key = Wording::of(text, key);
        let is_in_key = |own: &Vec<u8>| key.words.iter().any(|word| is_same_stem(own, word));
        let labels = key
            .words
            .iter()
            .filter_map(|word| self.by_stem.get(stem(word)))
            .flatten()
            .take(COMMON)
            .map(|label| &self.labels[*label]);
        labels.filter(|label| label.field == field).any(|label| label.wording.words.iter().all(is_in_key))
    }

    /// The fields that a key may name, and how well.
    pub fn matches(&self, text: &Text, key: Run) -> Vec<(FieldId, Fit)> {
        if self.labels.is_empty() {
            return Vec::new();
        }
        // "Weight (kg)" is `weight` as well as `weight_kg`.
        let bare = Run::new(key.from, key.tokens().skip(1).find(|at| text.token(*at).mark == b'(').unwrap_or(key.to));
        let exact = self.exact.get(text.squeezed(key)).or_else(|| self.exact.get(text.squeezed(bare)));
        let exact = exact.or_else(|| self.exact.get(text.squeezed(key).strip_suffix(b"s")?));
        let mut found: Vec<_> = exact.into_iter().flatten().map(|field| (*field, Fit::SameWords)).collect();
        if !found.is_empty() && self.labels.len() > 10 * COMMON {
            return found;
        }
        // Once the key has its field, only a rare word ties it to another.
        let common = if found.is_empty() { COMMON } else { COMMON / 4 };
        let (whole, short) = (Wording::of(text, key), (bare != key).then(|| Wording::of(text, bare)));
        let as_initials = text.squeezed(bare);
        for word in whole.words.iter().map(Vec::as_slice).chain([as_initials]) {
            for label in self.by_stem.get(stem(word)).filter(|labels| labels.len() <= common).into_iter().flatten() {
                let OwnLabel { field, wording } = &self.labels[*label];
                let is_acronym =
                    as_initials.len() >= 3 && wording.initials == as_initials && text.is_upper_case(key.from);
                let Some(fit) = compare(wording, &whole)
                    .max(short.as_ref().and_then(|short| compare(wording, short)))
                    .max(is_acronym.then_some(Fit::SameStems))
                else {
                    continue;
                };
                match found.iter_mut().find(|(known, _)| known == field) {
                    Some((_, known)) => *known = fit.max(*known),
                    None => found.push((*field, fit)),
                }
            }
        }
        // A key belongs to the field that it fits best; with the others it merely shares a word.
        let best = found.iter().map(|(_, fit)| *fit).max();
        found.iter_mut().filter(|(_, fit)| Some(*fit) < best).for_each(|(_, fit)| *fit = Fit::SharesWord);
        found
    }

    /// Each stated label that a figure follows within two words, wherever it stands.
    pub fn in_sentences(&self, text: &Text) -> Vec<Entry> {
        let mut entries = Vec::new();
        for from in (0..text.len()).take_while(|_| self.has_stated_labels) {
            let Some((to, _)) = self.exact.longest(text, from, text.len()) else { continue };
            let sentence = text.sentence(Run::new(from, to), 8);
            if text.has_digits(Run::new(to, sentence.to.min(to + 3))) {
                entries.push(Entry { key: Run::new(from, to), value: Run::new(to, sentence.to), is_doubtful: false });
            }
        }
        entries
    }

    /// Whether a key has the stems of a label of a field that passes the test.
    pub fn names(&self, text: &Text, key: Run, is_wanted: &dyn Fn(FieldId) -> bool) -> bool {
        self.matches(text, key).iter().any(|(field, fit)| *fit >= Fit::SameStems && is_wanted(*field))
    }
}

/// Whether a field's description has every word of a heading.
pub fn describes(description: &str, text: &Text, heading: Run) -> bool {
    if description.is_empty() {
        return false;
    }
    let description = Text::new(description.into());
    let (own, key) = (Wording::of(&description, description.all()), Wording::of(text, heading));
    !key.words.is_empty() && key.words.iter().all(|word| own.words.iter().any(|own| is_same_stem(own, word)))
}

fn compare(label: &Wording, key: &Wording) -> Option<Fit> {
    let shared = |a: &Wording, b: &Wording| {
        a.words.iter().filter(|own| b.words.iter().any(|other| is_same_stem(own, other))).count()
    };
    let (in_key, in_label) = (shared(label, key), shared(key, label));
    let holds_label = in_key == label.words.len() && key.sorts & !label.sorts == 0;
    // "Next service" is a service, and "Service address" is not; but "Total for stay" is a total.
    let ends_in_label =
        key.words.last().is_some_and(|last| label.words.iter().any(|own| own == b"total" || is_same_stem(own, last)));
    let ends_in_label = ends_in_label
        && !key.words.iter().any(|word| matches!(&word[..], b"next" | b"previous" | b"original" | b"due" | b"to"));
    (in_key > 0).then_some(match holds_label {
        true if in_label == key.words.len() => Fit::SameStems,
        true if ends_in_label && key.words.len() <= label.words.len() + 2 => Fit::HoldsLabel,
        _ => Fit::SharesWord,
    })
}
