//! Is the value printed under its own label? Catches the due date in `invoice_date`, or the cash in `stated_total`.
//!
//! Where no label is found, as in a language that reread has none for, it says nothing.

use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        lookup::{self, Printed, Standing},
        record::{Content, NodeId},
        totals::figures,
    },
    exact::Exact,
    read::meaning::{Family, Meaning, Meanings},
    rule::Value,
    text::{Run, squeeze},
    wire::{Code, Kind, Status},
};

pub fn check(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        let is_labelled = node.field.meaning.is_some() || check.spec.labels.covers(node.field.id);
        if is_labelled && node.is_looked_up() && !node.field.is_in_list && (node.is_derivable || !node.hits.is_empty())
        {
            place(check, id);
        }
    }
}

/// Puts the best place first, and returns its standing and its label.
pub fn best_standing(check: &mut Check, id: NodeId) -> Option<(Standing, Run)> {
    let node = &check.nodes[id];
    let mut best: Option<(usize, (Standing, Run))> = None;
    for (at, hit) in node.hits.iter().enumerate() {
        let standing = check.standing(node.field, hit);
        if best.is_none_or(|(_, (known, _))| standing.0 > known) {
            best = Some((at, standing));
        }
        if standing.0 == Standing::Specific {
            break;
        }
    }
    let (at, standing) = best?;
    check.nodes[id].hits.swap(0, at);
    Some(standing)
}

fn place(check: &mut Check, id: NodeId) {
    let field = check.nodes[id].field;
    let (mut standing, label) = best_standing(check, id).unwrap_or((Standing::Unlabelled, Run::default()));
    if check.nodes[id].is_derivable && standing < Standing::General {
        // A printed due date outranks the terms; a contract's loose wording does not outrank its own dates.
        let is_form = matches!(field.meaning.and_then(Family::of), None | Some(Family::Date | Family::Amount));
        let is_coincidence = standing == Standing::Rival || field.kind != Kind::Number;
        check.nodes[id].hits.retain(|_| !is_coincidence);
        standing = if is_form { Standing::Unlabelled } else { Standing::General };
    }
    let is_proven = standing == Standing::General
        && field.meaning != Some(Meaning::Paid)
        && !check.adjustments().is_empty()
        && figures::closes_the_total(check);
    // A document may print several tax ids and several orders, all of them true.
    let enough = if (field.is_single && (field.kind == Kind::Days || field.meaning == Some(Meaning::PaymentTerms)))
        || matches!(
            field.meaning,
            Some(Meaning::TaxId | Meaning::PurchaseOrder | Meaning::Iban | Meaning::GoverningLaw)
        )
        || (field.meaning.and_then(Family::of) == Some(Family::Amount) && is_proven)
    {
        Standing::General
    } else {
        Standing::Specific
    };
    if standing >= enough
        || (matches!(field.meaning, Some(Meaning::Vendor | Meaning::Customer))
            && !(field.is_guessed && standing == Standing::Rival))
    {
        return;
    }
    let printed = check.printed_for(field);
    let stronger = || printed.iter().filter(|printed| printed.standing > standing);
    if stronger().any(|printed| is_same(check, id, printed)) {
        return;
    }
    // In prose, a period with no clear cue yields only to one that is named outright.
    let is_loose = |printed: &&Printed| {
        field.meaning.and_then(Family::of) == Some(Family::Duration)
            && standing > Standing::Rival
            && printed.standing < Standing::Specific
    };
    let competitor = stronger()
        .filter(|printed| !is_loose(printed))
        .find(|printed| !is_reconciled(check, id, printed, standing))
        .cloned();
    let competitor = competitor.or_else(|| larger_total(check, id).filter(|_| standing == Standing::Unlabelled));
    // A label that is no field's, such as "Standard rate", does not outweigh sums that come out.
    let is_borne_out = || {
        let label = check.label_of(&check.nodes[id].hits[0], Family::Amount);
        !label.senses.general.meets(check.spec.meanings.without(Meaning::UnitPrice.into()))
            && !label.is_empty()
            && figures::closes_the_total(check)
    };
    if competitor.is_none() && (standing > Standing::Rival || (lookup::is_money(field) && is_borne_out())) {
        return;
    }
    let claim = check.claim(id);
    let Some(place) = check.nodes[id].place() else {
        let message =
            format!("{claim}, but {}.", competitor.as_ref().map(|printed| check.prints(printed)).unwrap_or_default());
        check.nodes[id].status = Some(Status::NotFound);
        check.raise(Code::NotInSource, "printed", id, message).candidate(competitor.as_ref());
        return;
    };
    let found = if label.is_empty() {
        format!("that comes from {}", check.cite(place))
    } else {
        format!("line {} prints that under {}", check.text.line_number(place), check.quote(label))
    };
    let own = competitor.as_ref().map(|printed| format!("; {}", check.prints(printed))).unwrap_or_default();
    let owner = owner_of(check, id, place);
    let message = format!("{claim}, but {found}{own}.");
    check
        .raise(Code::WrongFieldPlacement, "placement", id, message)
        .candidate(competitor.as_ref())
        .at([place])
        .related(owner.as_slice());
}

/// For a total that stands under nothing like one: a larger amount that does, further down.
fn larger_total(check: &Check, id: NodeId) -> Option<Printed> {
    let node = &check.nodes[id];
    let (own, place) = node.amount().zip(node.place()).filter(|_| node.field.meaning == Some(Meaning::Total))?;
    let sums = Meanings::of(&[Meaning::Total, Meaning::Due, Meaning::Paid]);
    if node.hits.iter().any(|hit| check.label_of(hit, Family::Amount).senses.possible.meets(sums)) {
        return None;
    }
    let later = check.document.numbers().within(Run::new(place.to, check.text.len()));
    later.iter().filter(|number| check.is_summary_amount(number) && number.size() > own.abs()).find_map(|number| {
        let label = check.document.amount_label(number);
        let is_total = label.senses.possible.has(Meaning::Total)
            && !label.senses.possible.has(Meaning::Paid)
            && label.mentions.has(Meaning::Total)
            && label.strays == 0;
        let (run, value) = check.values_in(node.field, number.run).filter(|_| is_total)?;
        Some(Printed { run, label: label.run, value, standing: Standing::Unlabelled })
    })
}

pub fn is_same(check: &Check, id: NodeId, printed: &Printed) -> bool {
    let node = &check.nodes[id];
    match (node.content, &printed.value) {
        (Content::Number(own), Value::Number(other)) if own.abs() == other.abs() => true,
        (Content::Date(own), Value::Date(other)) if own == *other => true,
        _ => node.hits.iter().any(|hit| {
            hit.run.overlaps(printed.run)
                && hit.number.is_none_or(|number| {
                    !number.is_second_reading || number.run.contains(printed.run) || node.field.meaning.is_none()
                })
        }),
    }
}

/// Whether the other value can be true as well as the record's.
fn is_reconciled(check: &Check, id: NodeId, printed: &Printed, standing: Standing) -> bool {
    let node = &check.nodes[id];
    if let (Some(own), Value::Text(other), true) = (node.text(), &printed.value, node.field.is_guessed) {
        // The same person, written in two ways; or not the same sort of value at all.
        let has_digits = |text: &str| text.bytes().any(|byte| byte.is_ascii_digit());
        let shares_name = !has_digits(own)
            && own.split(' ').map(squeeze).any(|word| word.len() > 3 && check.text.contains(&word, printed.run))
            && own.split(' ').count() <= 3;
        return standing > Standing::Rival && (has_digits(own) != has_digits(other) || shares_name);
    }
    let (Some(own), Value::Number(other)) = (node.number(), &printed.value) else { return false };
    match node.field.meaning {
        // Before and after cash rounding.
        Some(Meaning::Total | Meaning::Due) => own.minus(*other).is_some_and(|gap| {
            figures::is_cash_rounding(check, own, gap)
                || figures::is_cash_rounding(check, *other, gap)
                || gap.abs() <= Decimal::new(2, 2)
        }),
        // The parts of a sum of rates or charges, or a line that is printed empty.
        Some(Meaning::Tax | Meaning::Discount | Meaning::Shipping | Meaning::ServiceCharge) => {
            let is_whole = node.is_derivable || (standing >= Standing::General && other.abs() < own.abs());
            other.is_zero()
                || (!own.is_zero() && (is_whole || (standing > Standing::Rival && figures::closes_the_total(check))))
        }
        Some(Meaning::Subtotal) => {
            standing > Standing::Rival
                && check.lines().is_some_and(|lines| lines.sum == own)
                && other.abs() < own.abs()
                && printed.standing < Standing::Specific
        }
        None => [1_000, 1_000_000].into_iter().any(|scale: i32| other.times(scale.into()) == Some(own)),
        Some(Meaning::Paid) => other.is_zero() || (node.is_derivable && !own.is_zero()),
        _ => false,
    }
}

/// The field whose label the place stands under.
fn owner_of(check: &Check, id: NodeId, place: Run) -> Option<NodeId> {
    let hit = check.nodes[id].hits[0];
    check.singles.iter().copied().take(400).find(|other| {
        let field = check.nodes[*other].field;
        let is_alike = field.kind == check.nodes[id].field.kind && field.holds_one_value();
        *other != id && is_alike && hit.run == place && check.standing(field, &hit).0 >= Standing::General
    })
}
