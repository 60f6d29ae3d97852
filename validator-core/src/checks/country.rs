//! A country is seldom printed as its code. It is borne out by its name, a region, or the prefix of a tax id.

use crate::{
    checks::{
        context::Check,
        record::{Hit, NodeId},
    },
    locale::places::{self, PLACES},
    read::{country, meaning::Meaning},
    text::{Run, squeeze},
    wire::{Code, Kind, Status},
};

/// The ISO code of a record's country, which a plain schema may give by name.
pub fn code_of(value: &str) -> Option<&str> {
    if places::is_country(value) {
        Some(value)
    } else {
        PLACES.get(&squeeze(value))?.country.or((value == "UK").then_some("GB"))
    }
}

pub fn check(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        let (Kind::Country, Some(value)) = (node.field.kind, node.text()) else { continue };
        match code_of(value).filter(|code| node.field.is_inferred || *code == value) {
            Some(code) => judge(check, id, code),
            None if node.field.is_inferred => {
                check.nodes[id].hits.extend(check.text.find(&squeeze(value), check.text.all()).take(1).map(Hit::from));
                check.nodes[id].status = check.nodes[id].place().map(|_| Status::Printed);
            }
            None => {
                let message = format!("{}, but it must be an ISO 3166 code of two capital letters.", check.claim(id));
                check.raise(Code::InvalidFormat, "format", id, message);
            }
        }
    }
}

fn judge(check: &mut Check, id: NodeId, code: &str) {
    let text = check.text;
    let is_vendors = check.nodes[id].field.meaning == Some(Meaning::Vendor);
    let tax_id = check
        .with_meaning(Meaning::TaxId)
        .filter(|tax_id| is_vendors && !check.nodes[*tax_id].is_faulty)
        .and_then(|tax_id| check.nodes[tax_id].place());
    let by_tax_id = tax_id.and_then(|run| Some((run, places::country_of_prefix(text.squeezed(run))?)));
    if let Some((run, _)) = by_tax_id.as_ref().filter(|(_, country)| country == code) {
        return settle(check, id, *run, Status::Derived);
    }
    let named = |within: Run| country::all(text, within);
    let mention = |within: Run| {
        let as_code = || text.find(code.to_ascii_lowercase().as_bytes(), within).find(|run| text.printed(*run) == code);
        // "Georgia" is a state to `named`, and may be the country here.
        let by_name = || {
            within.tokens().find_map(|at| {
                PLACES
                    .longest(text, at, within.to)
                    .filter(|(_, place)| place.country == Some(code))
                    .map(|(to, _)| Run::new(at, to))
            })
        };
        named(within).iter().find(|(_, country)| country == code).map(|(run, _)| *run).or_else(as_code).or_else(by_name)
    };
    // The lines under the vendor's name are its address; elsewhere the customer's country may be printed.
    let name =
        check.with_meaning(Meaning::Vendor).filter(|_| is_vendors).and_then(|vendor| check.nodes[vendor].place());
    let address = name.map(|name| Run::new(name.to, text.lines(0..text.line_of(name) + 5).to));
    let keyed = check.printed_for(check.nodes[id].field).first().map(|printed| printed.run);
    let own = [keyed, address].into_iter().flatten().find_map(mention);
    let first = |within: Option<Run>| named(within?).first().map(|(run, _)| *run);
    let is_last_on_line = |run: &Run| text.token(run.to).starts_cell() || text.has_digits(*run);
    let account = check.with_meaning(Meaning::Iban).filter(|_| is_vendors).and_then(|iban| check.nodes[iban].place());
    let elsewhere = || first(address).filter(is_last_on_line).or(account).filter(|_| mention(text.all()).is_none());
    let contrary = by_tax_id
        .map(|(run, _)| run)
        .filter(|_| address.is_some() || mention(text.all()).is_none())
        .or_else(|| first(keyed))
        .or_else(elsewhere);
    match (own, contrary) {
        (Some(run), _) => settle(check, id, run, Status::Printed),
        (None, Some(run)) => {
            let message = format!("{}, but {} points to another country.", check.claim(id), check.cite(run));
            check.nodes[id].status = Some(Status::NotFound);
            check.raise(Code::NotInSource, "country", id, message).at([run]);
        }
        (None, None) => mention(text.all()).into_iter().for_each(|run| settle(check, id, run, Status::Printed)),
    }
}

fn settle(check: &mut Check, id: NodeId, run: Run, status: Status) {
    check.nodes[id].hits = vec![run.into()];
    check.nodes[id].status = Some(status);
}
