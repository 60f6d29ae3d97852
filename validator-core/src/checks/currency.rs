//! Is the currency the one that the document prints? Where it prints none, or only "$", the vendor's country decides.
//!
//! A printed foreign currency is never an error: exports are billed in one.

use crate::{
    checks::{
        context::Check,
        country,
        lookup::{Printed, Standing},
        record::{Content, Hit, Node, NodeId},
    },
    locale::{money, places},
    read::{currency, hint::Hint, meaning::Meaning, vocabulary},
    rule::Value,
    text::Run,
    wire::{Code, Kind, Status},
};

pub fn check(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        match node.content {
            _ if node.field.kind != Kind::Currency || node.is_faulty => {}
            Content::Null if !node.field.is_in_list => overlooked(check, id),
            Content::Text(value) => match (money::decimals(value), money::sign(value)) {
                (Some(_), _) => judge(check, id, &[value]),
                (None, Some(sign)) if node.field.is_inferred => judge(check, id, &sign.currencies),
                (None, None) if node.field.is_inferred => {}
                _ => {
                    let message =
                        format!("{}, but it must be an ISO 4217 code of three capital letters.", check.claim(id));
                    check.raise(Code::InvalidFormat, "format", id, message);
                }
            },
            _ => {}
        }
    }
}

/// A bill may repeat its tax or total in the local currency. The record's amounts are in the record's.
pub fn doubt_conversions(check: &mut Check) {
    let own = check.single(&|field| field.kind == Kind::Currency).map(|id| &check.nodes[id]);
    let own = own.filter(|node| !node.is_faulty).and_then(|node| node.text());
    let Some(own) = own.filter(|code| money::decimals(code).is_some()) else { return };
    let is_foreign = |hit: &Hit| {
        currency::beside(check.text, hit.run)
            .is_some_and(|(_, it)| !it.is_everyday_word && !it.currencies.contains(&own))
    };
    let figures = [Meaning::Subtotal, Meaning::Tax, Meaning::Total, Meaning::Due].map(|it| check.with_meaning(it));
    let is_converted = |id: &NodeId| !check.nodes[*id].hits.is_empty() && check.nodes[*id].hits.iter().all(is_foreign);
    let converted = figures.map(|id| id.filter(is_converted));
    check.judgements.iter_mut().filter(|it| converted.contains(&Some(it.id))).for_each(|it| it.weaken());
}

/// A place that names one currency and no other.
fn plainly_printed(check: &Check) -> Option<Printed> {
    let (run, sign) =
        check.document.currencies().iter().find(|(_, sign)| sign.currencies.len() == 1 && !sign.is_everyday_word)?;
    Some(Printed {
        run: *run,
        label: Run::default(),
        value: Value::Text(sign.currencies[0].into()),
        standing: Standing::General,
    })
}

fn overlooked(check: &mut Check, id: NodeId) {
    if let Some(printed) = plainly_printed(check) {
        let message = format!("{}, but {}.", check.claim(id), check.prints(&printed));
        check.raise(Code::MissedValue, "left_empty", id, message).candidate(Some(&printed));
    }
}

/// The evidence, the strongest first: the currencies beside the amounts, that of the total, any that the document
/// prints, and the vendor's country.
fn judge(check: &mut Check, id: NodeId, claimed: &[&str]) {
    let is_claimed = |code: &&str| claimed.contains(code);
    let agrees = |sign: &money::Sign| sign.currencies.iter().any(is_claimed);
    if let Some((run, sign)) =
        of_the_amounts(check, id).filter(|found| !found.iter().any(|(_, sign)| agrees(sign))).map(|found| found[0])
    {
        return mismatch(check, id, run, sign);
    }
    let total = check.with_meaning(Meaning::Total).and_then(|total| check.nodes[total].place());
    let beside_total =
        total.and_then(|run| currency::beside(check.text, run)).filter(|(_, sign)| !sign.is_everyday_word);
    let (printed, total_settles_it) = match &beside_total {
        Some(found) if found.1.currencies.len() == 1 && !check.nodes[id].field.is_in_list && agrees(found.1) => {
            (std::slice::from_ref(found), true)
        }
        _ => (check.document.currencies(), false),
    };
    // "EUR" names one currency, and "$" is shared by many.
    let exact = printed.iter().find(|(_, sign)| agrees(sign) && (sign.currencies.len() == 1 || claimed.len() > 1));
    let shared = printed.iter().find(|(_, sign)| agrees(sign));
    // "$" with "CAD" somewhere is Canadian, and a total in euros stays so beside a conversion into dollars.
    let outranks = |(run, sign): &&(Run, &money::Sign)| {
        let is_in_passing = || {
            shared.is_some()
                && check.text.is_prose(check.text.line_of(*run))
                && !is_declared(check, *run)
                && !check.text.before(run.from).is_digits()
        };
        !sign.is_everyday_word
            && !is_in_passing()
            && !agrees(sign)
            && shared
                .is_none_or(|(_, shared)| sign.currencies.len() == 1 && shared.currencies.contains(&sign.currencies[0]))
    };
    let against_total = beside_total.as_ref().filter(|(_, sign)| {
        !total_settles_it && !agrees(sign) && check.single(&|field| field.kind == Kind::Currency) == Some(id)
    });
    let contrary = against_total.or_else(|| printed.iter().find(outranks).filter(|_| exact.is_none()));
    if let Some(&(run, sign)) = contrary {
        return mismatch(check, id, run, sign);
    }
    let place = exact.or(shared).map(|(run, _)| *run);
    check.nodes[id].hits.extend(place.map(Hit::from));
    check.nodes[id].status = place.map(|_| Status::Printed);
    if exact.is_none() {
        against_country(check, id, claimed, shared.map(|(_, sign)| *sign));
    }
}

fn mismatch(check: &mut Check, id: NodeId, run: Run, sign: &money::Sign) {
    let printed = Printed {
        run,
        label: Run::default(),
        value: Value::Text(sign.currencies[0].into()),
        standing: Standing::General,
    };
    let message = format!("{}, but {} prints another currency.", check.claim(id), check.cite(run));
    check.nodes[id].status = Some(Status::NotFound);
    check
        .raise(Code::CurrencyMismatch, "currency", id, message)
        .candidate(Some(&printed).filter(|_| sign.currencies.len() == 1))
        .at([run]);
}

/// "Currency: EUR", "All amounts are in CAD", "CAD $20".
fn is_declared(check: &Check, sign: Run) -> bool {
    let before = Run::new(check.text.line_around(sign).from.max(sign.from.saturating_sub(5)), sign.from);
    vocabulary::senses_in(check.text, before).general.has(Meaning::Currency) || check.text.printed_token(sign.to) == "$"
}

/// The currencies beside the amounts that a currency field goes with, or else the declared ones. A currency that
/// the page only mentions is neither.
fn of_the_amounts(check: &Check, id: NodeId) -> Option<Vec<(Run, &'static money::Sign)>> {
    let neighbours = || check.nodes[check.nodes[id].parent].children.iter().map(|id| &check.nodes[*id]);
    if neighbours().filter(|node| node.field.kind == Kind::Currency).count() > 1 {
        return None;
    }
    let places = neighbours().flat_map(|node| node.hits.iter().take(8)).filter(|hit| hit.number.is_some());
    let is_sure = |(_, sign): &(Run, &money::Sign)| !sign.is_everyday_word;
    let mut found: Vec<_> = places.filter_map(|hit| currency::beside(check.text, hit.run)).filter(is_sure).collect();
    // A declaration says which dollar is meant.
    let is_open = found.iter().all(|(_, sign)| sign.currencies.len() > 1);
    if is_open && !check.nodes[id].field.is_in_list {
        let declared = check
            .document
            .currencies()
            .iter()
            .copied()
            .filter(is_sure)
            .filter(|(run, sign)| sign.currencies.len() == 1 && is_declared(check, *run));
        found = Some(declared.take(8).collect::<Vec<_>>()).filter(|declared| !declared.is_empty()).unwrap_or(found);
    }
    (!found.is_empty()).then_some(found)
}

fn against_country(check: &mut Check, id: NodeId, claimed: &[&str], shared: Option<&money::Sign>) {
    let is_vendors = |node: &Node| {
        node.field.kind == Kind::Country
            && (node.field.meaning == Some(Meaning::Vendor) || node.field.path_hints.has(Hint::Vendor))
    };
    let Some((vendor, code)) = check
        .nodes
        .iter()
        .position(is_vendors)
        .and_then(|vendor| Some((vendor, country::code_of(check.nodes[vendor].text()?)?)))
    else {
        return;
    };
    let is_local = places::currencies_of(code).any(|local| claimed.contains(&local));
    // A bare "$" may be the US dollar anywhere, and means nothing else where the local money has another sign.
    let is_plausible = |sign: &money::Sign| {
        claimed.contains(&"USD") || !places::currencies_of(code).any(|local| sign.currencies.contains(&local))
    };
    if is_local {
        check.nodes[id].status.get_or_insert(Status::Derived);
    } else if !shared.is_some_and(is_plausible) && places::currencies_of(code).next().is_some() {
        let message = format!(
            "{}, which the document does not name and which is not the currency of the vendor's country, {code}.",
            check.claim(id)
        );
        check.nodes[id].status = Some(Status::NotFound);
        check.raise(Code::CurrencyMismatch, "currency", id, message).related(&[vendor]);
    }
}
