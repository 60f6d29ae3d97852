//! Is a null true? It is not where the document prints a value under the field's label. It is true, but needs a
//! person, where the place is illegible or the document points to a paper that was not supplied.

use crate::{
    checks::{
        context::Check,
        lookup::{Printed, Standing},
        record::{Content, NodeId},
    },
    locale::{names::NAME_WORDS, words::WORDS},
    read::{
        gap::Reference,
        label,
        meaning::{
            Family,
            Meaning::{self, *},
            Meanings, Strength,
        },
        number::Number,
        party, vocabulary,
    },
    rule::Value,
    spec::{Field, Fit},
    text::Run,
    wire::{Code, Kind, SourceKind},
};

pub fn check(check: &mut Check) {
    if check.spec.source == SourceKind::Diff {
        return;
    }
    for id in check.ids() {
        let node = &check.nodes[id];
        let field = node.field;
        if !(node.is_denied() || is_hollow(check, id))
            || node.is_faulty
            || field.role.is_some()
            || field.is_in_list
            || matches!(field.kind, Kind::Currency | Kind::Quote)
        {
            continue;
        }
        if let Some(printed) = overlooked(check, id) {
            let claim = if node.children.is_empty() {
                check.claim(id)
            } else {
                format!("{} has only items of nulls", check.name(id))
            };
            let message = format!("{claim}, but {}.", check.prints(&printed));
            check
                .raise(Code::MissedValue, "null", id, message)
                .candidate(Some(&printed).filter(|_| field.holds_one_value()))
                .at([printed.run]);
        } else if !illegible(check, id) && !external_reference(check, id) && field.is_essential {
            let message = format!(
                "The document gives no {}. Check that it is the right one, and that no page is missing.",
                check.name(id)
            );
            check.raise(Code::MissingFromSource, "essential", id, message);
        }
    }
}

fn overlooked(check: &Check, id: NodeId) -> Option<Printed> {
    let field = check.nodes[id].field;
    if !field.holds_one_value() {
        return first_row(check, id);
    }
    let is_evidence = |printed: &&Printed| match (field.meaning, &printed.value) {
        (Some(Total), _) => true,
        (Some(meaning), Value::Number(value)) if Family::Amount.meanings().has(meaning) => {
            // "Total to pay" is the amount due as well, but a record need not say so twice.
            let is_repeat = matches!(meaning, Due | Paid | Subtotal)
                && check.figure(Total).is_some_and(|total| total.value.abs() == value.abs());
            // Where the lines include the tax, the net amount of a tax summary is no subtotal.
            let is_net_of_lines = meaning == Subtotal
                && printed.standing < Standing::Specific
                && check.lines().is_some_and(|lines| lines.sum != *value);
            !value.is_zero()
                && !is_net_of_lines
                && !(is_repeat && (meaning != Subtotal || printed.standing < Standing::Specific))
        }
        // An agreement has many periods and dates, and only plain words say which is which.
        (Some(Notice), _) if printed.standing < Standing::Specific => {
            let label = check.document.label(printed.run, Family::Duration);
            label.senses.general.has(Term) && !label.mentions.has(OtherPeriod)
        }
        (Some(Term | Notice | EndDate | RenewalDate), _) => printed.standing == Standing::Specific,
        (Some(PaymentTerms), _) => {
            printed.standing == Standing::Specific || !check.text.is_prose(check.text.line_of(printed.run))
        }
        _ => true,
    };
    // A key that merely resembles the field's name may be another field's.
    let is_held_rightly = |printed: &Printed| {
        let is_loose = field.is_guessed && printed.standing < Standing::Specific;
        is_loose
            && check.singles.iter().map(|id| &check.nodes[*id]).take(400).any(|other| {
                other.place().is_some_and(|place| place.overlaps(printed.run)) && other.field.meaning != field.meaning
            })
    };
    let labelled = check.printed_for(field).iter().filter(is_evidence).find(|printed| !is_held_rightly(printed));
    labelled
        .cloned()
        .or_else(|| unlabelled(check, field).filter(|_| !field.is_guessed || matches!(field.meaning, Some(Total))))
}

/// Every bill has a date, a total and an issuer, whether or not a label names them.
fn unlabelled(check: &Check, field: &Field) -> Option<Printed> {
    let (document, text) = (check.document, check.text);
    let run = match field.meaning? {
        IssueDate => {
            let is_free = |run: &Run| {
                !check.is_claimed(*run) && document.label(*run, Family::Date).senses.without(IssueDate).is_empty()
            };
            let dates = document.dates().iter().filter(|date| date.is_complete() && date.run.to - date.run.from > 1);
            dates.map(|date| date.run).filter(|run| !text.is_prose(text.line_of(*run))).find(is_free)?
        }
        Total => {
            let may_be = |number: &&Number| {
                check.is_summary_amount(number)
                    && !number.is_zero()
                    && document.amount_label(number).senses.possible.has(Total)
            };
            let is_legible = document.illegible().is_empty();
            document.numbers().all.iter().filter(may_be).find(|number| is_legible && !number.is_bare(text))?.run
        }
        // An agreement that names no other day takes effect when it is signed.
        EffectiveDate => {
            let is_signing = |run: &Run| {
                run.from > text.len() * 2 / 3
                    && document.label(*run, Family::ClauseDate).senses.possible.has(SigningDate)
            };
            document.dates().iter().filter(|date| date.is_complete()).map(|date| date.run).rfind(is_signing)?
        }
        Vendor if field.kind == Kind::Name => {
            let is_firm = |cell: &Run| {
                let is_form = |at| {
                    NAME_WORDS.longest(text, at, cell.to).is_some_and(|(to, word)| {
                        word.is_legal_form && text.squeezed(Run::new(to, cell.to)).is_empty() && text.word(at).len() > 2
                    })
                };
                cell.tokens().skip(1).any(is_form)
                    && !text.has_digits(*cell)
                    && !check.is_claimed(*cell)
                    && party::heading(text, *cell, 2).is_none()
            };
            text.cells(text.lines(0..2)).find(is_firm)?
        }
        _ => return None,
    };
    let (run, value) = check.values_in(field, run)?;
    Some(Printed { run, label: Run::default(), value, standing: Standing::Unlabelled })
}

/// The first row of a table whose headings name two of an item's fields, or the first entry under the list's own name.
fn first_row(check: &Check, list: NodeId) -> Option<Printed> {
    let items = &check.spec.fields[check.nodes[list].field.items?];
    if items.holds_one_value() {
        return check.printed_for(items).first().cloned();
    }
    // A bill that asks for money has a priced line above its total, with or without headings.
    let above_total = || {
        let sum = check
            .figure(Subtotal)
            .or(check.figure(Total))
            .filter(|sum| !sum.value.is_zero() && check.priced_list() == Some(list))?;
        let line = check.text.line(check.text.line_of(check.nodes[sum.id].place()?));
        (!check.nodes[list].children.is_empty()).then_some((Run::default(), line))
    };
    let (label, run) = check.first_row_for(list).or_else(above_total)?;
    Some(Printed { run, label, value: Value::Missing, standing: Standing::General })
}

/// A list whose items hold nothing says no more than an empty one.
fn is_hollow(check: &Check, list: NodeId) -> bool {
    let is_empty = |item: &NodeId| {
        let values = || check.nodes[*item].children.iter().map(|id| check.nodes[*id].content);
        check.nodes[*item].content == Content::Object
            && values().all(|value| matches!(value, Content::Null | Content::Omitted))
            && values().any(|value| value == Content::Null)
    };
    check.nodes[list].content == Content::List && check.nodes[list].children.iter().all(is_empty)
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
                    && label.strays == 0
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
