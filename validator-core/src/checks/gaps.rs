//! A null that is true, but needs a person: its place is illegible, the document points to a paper that was not
//! supplied, or the spec cannot do without the value.

use crate::{
    checks::{
        context::Check,
        record::{Content, NodeId},
    },
    locale::words::WORDS,
    read::{
        gap::Reference,
        label,
        meaning::{
            Family,
            Meaning::{self, *},
            Meanings, Strength,
        },
        vocabulary,
    },
    spec::{Field, Fit},
    text::Run,
    wire::{Code, Kind, SourceKind},
};

pub fn check(check: &mut Check) {
    for id in check.ids().filter(|_| check.spec.source == SourceKind::Text) {
        let field = check.nodes[id].field;
        let is_asked = field.role.is_none() && !field.is_in_list && !matches!(field.kind, Kind::Currency | Kind::Quote);
        let is_gap = is_asked && !check.nodes[id].is_faulty && check.says_nothing(id);
        if is_gap && !illegible(check, id) && !external_reference(check, id) && field.is_essential {
            let message = format!(
                "The document gives no {}. Check that it is the right one, and that no page is missing.",
                check.name(id)
            );
            check.raise(Code::MissingFromSource, "essential", id, message);
        }
    }
}

/// Raises a finding if the field's place is blotted out.
pub fn illegible(check: &mut Check, id: NodeId) -> bool {
    let field = check.nodes[id].field;
    let is_its_place = |gap: &&Run| {
        let by_meaning = |meaning: Meaning| {
            let family = Family::of(meaning)?;
            let label = if family == Family::Amount {
                label::of(check.text, **gap, family)
            } else {
                check.document.label(**gap, family)
            };
            Some(
                label.senses.general.has(meaning)
                    && label.unknown_words == 0
                    && (family != Family::Duration
                        || check.text.sentence(**gap, 3).tokens().any(|at| is_unit(check, at))
                        || !check.text.is_prose(check.text.line_of(**gap))),
            )
        };
        let by_row = check.nodes[check.nodes[id].parent].row == Some(check.text.line_of(**gap));
        let by_key = || {
            check
                .entries_of(field)
                .any(|(entry, strength)| strength >= Strength::General && entry.value.overlaps(**gap))
                || is_after_own_key(check, field, **gap)
        };
        by_row || (!field.is_in_list && (field.meaning.and_then(by_meaning) == Some(true) || by_key()))
    };
    let Some(&gap) = check.document.illegible().iter().take(200).find(is_its_place) else { return false };
    if check.nodes[id].content != Content::Null && !check.printed_for(field).is_empty() {
        return false;
    }
    let message =
        format!("{} cannot be read on {}. Fetch a clearer or unredacted copy.", check.name(id), check.cite(gap));
    check.raise(Code::Illegible, "illegible", id, message).at([gap]);
    true
}

/// A blot has no letters, so it makes no entry.
fn is_after_own_key(check: &Check, field: &Field, gap: Run) -> bool {
    let text = check.text;
    let end = gap.from - usize::from(text.before(gap.from).mark == b':');
    let is_keyed = end > text.line_around(gap).from && (end < gap.from || text.token(end).starts_cell());
    is_keyed && check.spec.labels.names(text, Run::new(text.cell(end - 1).from, end), &|named| named == field.id)
}

fn is_unit(check: &Check, index: usize) -> bool {
    WORDS.get(check.text.word(index)).is_some_and(|word| word.unit.is_some())
}

fn external_reference(check: &mut Check, id: NodeId) -> bool {
    let field = check.nodes[id].field;
    let topics = match field.meaning {
        Some(RenewalDate) => Meanings::of(&[Renewal, RenewalDate]),
        Some(Total) => Meanings::of(&[Total, Pricing]),
        Some(meaning @ (Pricing | PaymentTerms | Term | GoverningLaw | EffectiveDate | EndDate | Notice)) => {
            meaning.into()
        }
        None if check.priced_list() == Some(id) => Pricing.into(),
        _ if check.spec.labels.covers(field.id) => Meanings::NONE,
        _ => return false,
    };
    let is_about_it = |reference: &&Reference| {
        // In a long agreement, "notice" and "term" stand near every other exhibit.
        let is_plain = |phrase: vocabulary::Phrase| {
            phrase.senses.specific.meets(topics)
                || (phrase.senses.general.meets(topics) && topics.meets(Meanings::of(&[Pricing, Renewal])))
        };
        let is_named = || {
            reference.topic.tokens().any(|from| {
                (from + 1..reference.topic.to.min(from + 4) + 1).any(|to| {
                    check.spec.labels.matches(check.text, Run::new(from, to)).contains(&(field.id, Fit::SameWords))
                })
            })
        };
        (reference.topic_meanings.meets(topics) && vocabulary::phrases(check.text, reference.topic).any(is_plain))
            || (check.spec.labels.covers(field.id) && is_named())
    };
    let Some(&reference) = check.document.references().iter().find(is_about_it) else { return false };
    let message = format!(
        "For {}, {} points to {}, which was not supplied. Fetch it and attach it.",
        check.name(id),
        check.cite(reference.paper),
        check.quote(reference.paper)
    );
    check.raise(Code::ExternalReference, "reference", id, message).at([reference.paper]);
    true
}
