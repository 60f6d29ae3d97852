//! A spec's own labels (`x-labels`, or field names and titles), and how well a document's key matches them.

use super::{Field, FieldId};
use crate::{
    read::meaning::Strength,
    text::{Lexicon, Run, Text},
    wire::Kind,
};

/// Words that say what sort of value follows, and little about which. "Policy No." is `policy_number`.
const SORTS: [&[&str]; 4] = [
    &["number", "no", "nr", "num", "id", "ref", "reference", "code"],
    &["date", "on", "at", "dated"],
    &["name", "full"],
    &["amount", "amt", "total", "value", "sum"],
];
const GLUE: [&str; 8] = ["of", "the", "for", "in", "a", "s", "per", "your"];
/// A stem that more labels than this share tells none of them apart.
const COMMON: usize = 48;

/// A label or a key, as the words that tell it from others.
#[derive(Default)]
struct Wording<W> {
    words: Vec<W>,
    /// A bit for each of `SORTS`.
    sorts: u8,
    initials: Vec<u8>,
}

impl<'a> Wording<&'a [u8]> {
    fn of(text: &'a Text, run: Run) -> Self {
        let mut wording = Self::default();
        for at in run.tokens() {
            let word = if text.token(at).mark == b'#' { b"no" } else { text.word(at) };
            let is_in = |list: &[&str]| list.iter().any(|known| known.as_bytes() == word);
            wording.initials.extend(word.first());
            match SORTS.iter().position(|sort| is_in(sort)) {
                Some(sort) => wording.sorts |= 1 << sort,
                None if word.is_empty() || is_in(&GLUE) => {}
                None => wording.words.push(word),
            }
        }
        wording
    }
}

struct OwnLabel {
    field: FieldId,
    wording: Wording<Vec<u8>>,
}

pub struct OwnLabels {
    labels: Vec<OwnLabel>,
    exact: Lexicon<Vec<FieldId>>,
    /// Indexes into `labels`, by the first letters of each word, and by initials.
    by_stem: Lexicon<Vec<usize>>,
    has_labels: Vec<bool>,
}

fn stem(word: &[u8]) -> &str {
    (3..=4).find_map(|length| std::str::from_utf8(&word[..length.min(word.len())]).ok()).unwrap_or_default()
}

/// "Issued" and "issue", "expiry" and "expiration", "prem." and "premium".
fn is_same_stem(a: &[u8], b: &[u8]) -> bool {
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (short, long) = (a.len().min(b.len()), a.len().max(b.len()));
    // "Employer" and "employee" differ in their last letter, and are two people.
    a == b
        || (a[0].is_ascii_alphabetic()
            && (shared == short && short >= 3 || shared >= 5 && shared + 1 == short && long > short))
}

impl OwnLabels {
    pub fn new(written: &[(FieldId, String)], fields: &[Field]) -> Self {
        let room = written.iter().map(|(_, label)| label.len() + 1).sum();
        let mut own = Self {
            labels: Vec::new(),
            exact: Lexicon::with_capacity(written.len()),
            by_stem: Lexicon::with_capacity(room),
            has_labels: vec![false; fields.len()],
        };
        for (field, label) in written {
            let Some(owners) = own.exact.entry(label).filter(|owners| owners.last() != Some(field)) else { continue };
            owners.push(*field);
            own.has_labels[*field] = true;
            let text = Text::new(label.clone());
            let Wording { words, mut sorts, initials } = Wording::of(&text, text.all());
            for stem in words.iter().map(|word| stem(word)).chain([stem(&initials)]) {
                own.by_stem.entry(stem).into_iter().for_each(|labels| labels.push(own.labels.len()));
            }
            sorts |= match fields[*field].kind {
                Kind::Date => 2,
                Kind::Number => 8,
                _ if sorts == 0 => 4,
                _ => 0,
            };
            let words = words.into_iter().map(<[u8]>::to_vec).collect();
            own.labels.push(OwnLabel { field: *field, wording: Wording { words, sorts, initials } });
        }
        own
    }

    pub fn covers(&self, field: FieldId) -> bool {
        self.has_labels[field]
    }

    /// The fields that a key may name. The same words are specific, the same stems general, a shared word possible.
    pub fn matches(&self, text: &Text, key: Run) -> Vec<(FieldId, Strength)> {
        // "Weight (kg)" is `weight` as well as `weight_kg`.
        let bare = Run::new(key.from, key.tokens().skip(1).find(|at| text.token(*at).mark == b'(').unwrap_or(key.to));
        let exact = self.exact.get(text.squeezed(key)).or_else(|| self.exact.get(text.squeezed(bare)));
        let mut found: Vec<_> = exact.into_iter().flatten().map(|field| (*field, Strength::Specific)).collect();
        let (whole, short) = (Wording::of(text, key), Wording::of(text, bare));
        let as_initials = text.squeezed(bare);
        for stem in whole.words.iter().map(|word| stem(word)).chain([stem(as_initials)]) {
            for label in self.by_stem.get(stem.as_bytes()).filter(|labels| labels.len() <= COMMON).into_iter().flatten()
            {
                let OwnLabel { field, wording } = &self.labels[*label];
                let is_acronym =
                    as_initials.len() >= 3 && wording.initials == as_initials && text.is_upper_case(key.from);
                let strength =
                    compare(wording, &whole).max(compare(wording, &short)).max(is_acronym.then_some(Strength::General));
                match (found.iter_mut().find(|(known, _)| known == field), strength) {
                    (Some((_, known)), Some(strength)) => *known = strength.max(*known),
                    (None, Some(strength)) => found.push((*field, strength)),
                    (_, None) => {}
                }
            }
        }
        // A key belongs to the field that it fits best; to the others it is at most possible.
        let best = found.iter().map(|(_, strength)| *strength).max();
        found
            .into_iter()
            .map(|(field, strength)| (field, if Some(strength) < best { Strength::Possible } else { strength }))
            .collect()
    }
}

fn compare(label: &Wording<Vec<u8>>, key: &Wording<&[u8]>) -> Option<Strength> {
    let in_key = label.words.iter().filter(|own| key.words.iter().any(|word| is_same_stem(own, word))).count();
    let in_label = key.words.iter().filter(|word| label.words.iter().any(|own| is_same_stem(own, word))).count();
    let is_same = in_key == label.words.len() && in_label == key.words.len() && key.sorts & !label.sorts == 0;
    (in_key > 0).then_some(if is_same { Strength::General } else { Strength::Possible })
}
