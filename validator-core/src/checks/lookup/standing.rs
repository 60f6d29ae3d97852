//! How a place in the document stands to a field: under its own label, another's, or none.

use crate::{
    checks::{
        context::Check,
        lookup::is_money,
        record::{Hit, NodeId},
    },
    read::{
        entry::Entry,
        label::Label,
        meaning::{
            Family,
            Meaning::{self, *},
            Meanings, Strength,
        },
        number::Number,
    },
    rule::Value,
    spec::{Field, FieldId, Fit},
    text::Run,
};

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
            // In prose a stated label has no colon or column: "she graduated in 2014".
            for entry in self.spec.labels.in_sentences(self.text) {
                for (field, fit) in self.spec.labels.matches(self.text, entry.key) {
                    if self.spec.fields[field].has_stated_labels && fit == Fit::SameWords {
                        named.by_field[field].push(named.all.len());
                        named.all.push((entry, field, Strength::General));
                        fits.push(fit);
                    }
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
                let is_figure = |(run, value): (Run, Value)| {
                    !matches!(value, Value::Text(_))
                        || self.text.token(entry.key.to).mark == b':'
                        || (run.to - run.from < 6 && self.text.has_digits(run))
                };
                fits[*at] >= Fit::HoldsLabel
                    && !entry.is_doubtful
                    && self.values_in(field, entry.value).is_some_and(is_figure)
            };
            let only = |own: &Vec<usize>| {
                Some(own.iter().copied().filter(is_usable).take(2).collect::<Vec<_>>())
                    .filter(|usable| usable.len() == 1)
                    .map(|usable| usable[0])
            };
            for at in self
                .spec
                .fields
                .iter()
                .filter_map(|field| only(&named.by_field[field.id]))
                .filter(|at| fits[*at] == Fit::HoldsLabel && !is_shared(*at))
                .collect::<Vec<_>>()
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
                && (label.strays <= u8::from(family == Family::Amount || !label.senses.specific.is_empty())
                    || meaning == IssueDate) =>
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
        let own = self.entries_of(field).filter(|(entry, _)| entry.value.overlaps(run));
        let own = own.max_by_key(|(entry, strength)| (*strength, !entry.is_doubtful));
        if let Some((entry, strength)) = own.filter(|(entry, _)| !entry.is_doubtful) {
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
                && !other.is_in_list
                && is_all_of(entry)
                && self.values_in(other, entry.value).is_some()
        };
        let by_key = self.named_entries().all.iter().find(is_rival).map(|(entry, ..)| entry.key);
        if let (None, Some((entry, strength))) = (by_key, own) {
            return Some((strength.into(), entry.key));
        }
        // A spec that names the field's labels expects it under one, and not among the values of some item.
        let is_an_items = field.has_stated_labels && !field.is_in_list && self.is_on_row(run);
        by_key.or(is_an_items.then_some(Run::default())).map(|label| (Standing::Rival, label))
    }
}
