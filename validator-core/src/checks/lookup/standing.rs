//! How a place in the document stands to a field: under its own label, another's, or none.

use crate::{
    checks::{
        context::Check,
        lookup::{is_money, keys::Key},
        record::{Hit, NodeId},
    },
    read::{
        label::Label,
        meaning::{
            Family,
            Meaning::{self, *},
            Meanings, Strength,
        },
        party,
    },
    spec::{Field, Fit},
    text::Run,
};

/// How many places of a value are asked for their label.
const PLACES: usize = 8;
/// How far under its heading a name may stand.
const NAME_LINES: usize = 3;
const KEY_TOKENS: usize = 8;

/// What the words over a place say of a field. The weakest comes first, and checks compare them with `>=`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    #[default]
    Nothing,
    /// They are a key, and no field's.
    Unrelated,
    OtherField,
    /// They name a figure that a short document prints only once for both: the subtotal for the total.
    StandIn,
    SharesWord,
    /// They may mean the field, or they do but may belong to another value.
    Possible,
    /// The field's description has them.
    Described,
    /// The field's name runs on into the value, with no colon or column to part them.
    RunsOn,
    General,
    Specific,
}

/// The label of a place, by the built-in vocabulary, and its key, by the spec's own words.
#[derive(Debug, Clone, Copy, Default)]
pub struct Naming {
    pub label: Match,
    pub key: Match,
    /// The words of whichever says more.
    pub run: Run,
    /// All that the key stands for.
    pub keyed: Run,
    /// Words of the label that no phrase accounts for.
    pub unknown_words: u8,
}

/// A `Naming` in four steps, which is all that most checks need. The weakest comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Under the label of another field.
    Rival,
    /// No label was found, or one that proves nothing.
    Unlabelled,
    General,
    Specific,
}

impl Naming {
    pub fn standing(&self) -> Standing {
        match self.label.max(self.key) {
            Match::Specific => Standing::Specific,
            Match::General => Standing::General,
            Match::OtherField => Standing::Rival,
            _ => Standing::Unlabelled,
        }
    }
}

impl From<Strength> for Match {
    fn from(strength: Strength) -> Self {
        [Self::Possible, Self::General, Self::Specific][strength as usize]
    }
}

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
    pub fn label_of(&self, hit: &Hit, family: Family) -> Label {
        match hit.number {
            Some(number) if family == Family::Amount => *self.document.amount_label(number),
            _ => self.document.label(hit.run, family),
        }
    }

    /// Whether a value is printed under its own label.
    pub fn is_labelled(&self, id: NodeId) -> bool {
        let node = &self.nodes[id];
        node.hits.iter().take(PLACES).any(|hit| self.standing(node.field, hit) >= Standing::General)
    }

    /// The best standing of a value's places.
    pub fn standing_of(&self, id: NodeId) -> Option<Standing> {
        let node = &self.nodes[id];
        node.hits.iter().take(PLACES).map(|hit| self.standing(node.field, hit)).max()
    }

    pub fn standing(&self, field: &Field, hit: &Hit) -> Standing {
        self.naming(field, hit).standing()
    }

    pub fn naming(&self, field: &Field, hit: &Hit) -> Naming {
        let mut naming = field.meaning.and_then(|meaning| self.by_vocabulary(field, meaning, hit)).unwrap_or_default();
        if let Some((key, words, keyed)) =
            self.spec.labels.covers(field.id).then(|| self.by_key(field, hit.run)).flatten()
        {
            (naming.key, naming.keyed) = (key, keyed);
            naming.run = if key >= naming.label { words } else { naming.run };
        }
        if hit.number.is_some_and(|number| number.is_less_likely && is_money(field)) {
            (naming.label, naming.key) = (naming.label.min(Match::Possible), naming.key.min(Match::Possible));
        }
        naming
    }

    fn by_vocabulary(&self, field: &Field, meaning: Meaning, hit: &Hit) -> Option<Naming> {
        if matches!(meaning, Vendor | Customer) {
            let heading = party::heading(self.text, hit.run, NAME_LINES)?;
            let is_plain = heading.strength == Strength::Specific && heading.distance <= 1;
            let label = match (heading.party == meaning, is_plain) {
                (true, true) => Match::Specific,
                (true, false) => Match::Possible,
                (false, true) => Match::OtherField,
                (false, false) => Match::Unrelated,
            };
            return Some(Naming { label, run: heading.run, ..Naming::default() });
        }
        let family = Family::of(meaning).filter(|family| *family != Family::Words)?;
        let label = self.label_of(hit, family);
        // "By 5 May" may or may not be the due date, but it is not the date of issue.
        let is_one_of_several_dates = meaning == IssueDate && self.document.dates().len() > 1;
        let others = if is_one_of_several_dates { label.senses.possible } else { label.senses.general };
        let others = others.intersection(if field.is_inferred { self.spec.meanings } else { family.meanings() });
        let is_another_fields = !others.is_empty()
            && match label.unknown_words {
                0 => true,
                // "Total Visa" is still a total, and a label as exact as "Delivery date" bears one more word.
                1 if family == Family::Amount || !label.senses.specific.is_empty() => true,
                // The date of issue needs no label, so any other date's label speaks against it.
                _ => meaning == IssueDate,
            };
        let found = match label.senses.strength(meaning) {
            Some(Strength::Specific) if label.unknown_words > 0 => Match::General,
            Some(Strength::General) if label.unknown_words > 1 => Match::Possible,
            Some(strength) => strength.into(),
            None if meaning == Iban => Match::Nothing,
            None if others.meets(stand_ins(meaning)) => Match::StandIn,
            None if meaning == Paid && others.has(Total) && self.says_paid() => Match::StandIn,
            None if is_another_fields => Match::OtherField,
            None if !label.is_empty() => Match::Unrelated,
            None => Match::Nothing,
        };
        Some(Naming { label: found, run: label.run, unknown_words: label.unknown_words, ..Naming::default() })
    }

    fn says_paid(&self) -> bool {
        self.spec.meanings.has(Change) || self.document.mentions().possible.meets(Meanings::of(&[Paid, Receipt]))
    }

    /// The key that says most, its words, and its value.
    fn by_key(&self, field: &Field, run: Run) -> Option<(Match, Run, Run)> {
        let of_a_field = |key: &Key| {
            let found = match (key.field == field.id, key.entry.is_doubtful) {
                // A sentence goes on after its value.
                (true, true)
                    if self.values_in(field, key.entry.value).is_some_and(|(first, _)| first.to <= run.from) =>
                {
                    return None;
                }
                (true, _) if key.fit == Fit::SharesWord => Match::SharesWord,
                (true, true) => Match::Possible,
                (true, false) => key.strength.into(),
                (false, false) if self.is_all_of_its_value(field, key, run) => Match::OtherField,
                (false, _) => return None,
            };
            Some((found, key.entry))
        };
        let sure = self.document.entries_over(run).filter(|(_, entry)| !entry.is_doubtful).map(|(_, entry)| {
            (if self.is_described(field, entry.key) { Match::Described } else { Match::Unrelated }, *entry)
        });
        // A key that is another field's outweighs one that merely may be this field's.
        let rank = |found: Match| (found >= Match::General || found == Match::OtherField, found);
        let best = self.keys().over(run).filter_map(of_a_field).chain(sure).max_by_key(|(found, _)| rank(*found));
        let best = best.map(|(found, entry)| (found, entry.key, entry.value));
        let is_settled = best.is_some_and(|(found, ..)| found >= Match::General);
        (!is_settled).then(|| self.name_before(field, run)).flatten().or(best)
    }

    /// "Advertiser Ann Lee", in a cell that may hold other keys as well.
    fn name_before(&self, field: &Field, run: Run) -> Option<(Match, Run, Run)> {
        let (text, floor) = (self.text, self.text.line_around(run).from.max(run.from.saturating_sub(KEY_TOKENS)));
        let terms = self.spec.terms.of(field);
        let last = self.mentions().within(Run::new(floor, run.from)).last();
        let is_its_name = |key: &Run| {
            !text.word(key.from).is_empty() && self.spec.labels.names(text, *key, &|named| named == field.id)
        };
        let mut keys = (floor..run.from).rev().map(|from| Run::new(from, run.from));
        let may_be = last.is_some_and(|term| terms.is_named_by(term))
            && text.before(run.from).mark != b','
            && !text.is_prose(text.line_of(run));
        let key = may_be.then(|| keys.find(is_its_name))??;
        Some((Match::RunsOn, key, Run::new(run.from, text.cell_end(run.to - 1))))
    }

    /// A part of another field's value, such as the town in an address, is not misplaced.
    fn is_all_of_its_value(&self, field: &Field, key: &Key, run: Run) -> bool {
        let other = &self.spec.fields[key.field];
        let is_most_of = |(value, _): (Run, _)| {
            run.overlaps(value) && 2 * self.text.squeezed(run).len() > self.text.squeezed(value).len()
        };
        // "Organizer" heads the organizer's name, and all else that is theirs.
        let is_of_its_owner = other.name == "name" && field.path.starts_with(other.path.trim_end_matches("name"));
        key.strength >= Strength::General
            && !(is_of_its_owner && other.path != "/name")
            && other.holds_one_value()
            && !other.is_in_list
            && self.values_in(field, key.entry.value).is_some_and(is_most_of)
            && self.values_in(other, key.entry.value).is_some()
    }
}
