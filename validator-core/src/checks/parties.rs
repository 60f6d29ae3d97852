//! Are the vendor and the customer the right way round, and is the tax id the vendor's?
//!
//! Headings say most. Without them, the vendor is whoever stands by the bank details, on the sender's line and first.

use crate::{
    checks::{
        context::Check,
        lookup::{Printed, Standing},
        record::NodeId,
    },
    locale::names::NAME_WORDS,
    read::{
        label::Label,
        meaning::{
            Family,
            Meaning::{self, *},
            Meanings, Strength,
        },
        party, vocabulary,
    },
    text::{Class, Gap, Run},
    wire::{Code, Kind},
};

/// How far under its heading a name may stand, and a tax id.
const NAME_LINES: usize = 3;
const BLOCK_LINES: usize = 9;

pub fn check(check: &mut Check) {
    let (vendor, customer) = (name_of(check, Vendor), name_of(check, Customer));
    // On a purchase order it is the buyer who writes, and the supplier who is written to.
    let is_guessed = [vendor, customer].into_iter().flatten().any(|id| check.nodes[id].field.is_guessed);
    let bills = Meanings::of(&[Invoice, CreditNote, Receipt]);
    if is_guessed && !vocabulary::senses_in(check.text, check.text.lines(0..12)).general.meets(bills) {
        return;
    }
    let headings = [vendor, customer].map(|id| id.map_or(0, |id| weigh_headings(check, id)));
    let is_settled = headings[0] > 0 && headings[1] <= 0 || headings[1] < 0 && headings[0] >= 0;
    match (vendor, customer) {
        (Some(vendor), Some(customer))
            if !is_settled
                && check.nodes[vendor].place() != check.nodes[customer].place()
                && is_swapped(check, vendor, customer, headings) =>
        {
            let places = [vendor, customer].map(|id| check.nodes[id].hits[0].run);
            let message = format!(
                "{} and {}, but the document has them the other way round: see {} and {}.",
                check.claim(vendor),
                check.claim(customer),
                check.cite(places[0]),
                check.cite(places[1])
            );
            check.nodes[customer].is_faulty = true;
            check.raise(Code::WrongFieldPlacement, "parties", vendor, message).at(places).related(&[customer]);
        }
        _ => {
            vendor.into_iter().for_each(|id| under_own_heading(check, id, headings[0]));
            customer.into_iter().for_each(|id| under_own_heading(check, id, -headings[1]));
        }
    }
    tax_id_is_the_vendors(check);
}

fn name_of(check: &Check, party: Meaning) -> Option<NodeId> {
    let name = check.single(&|field| field.meaning == Some(party) && field.kind == Kind::Name);
    name.filter(|id| !check.nodes[*id].hits.is_empty() && !check.nodes[*id].is_faulty)
}

/// Above zero where headings make a name the vendor's, below where they make it the customer's.
fn weigh_headings(check: &mut Check, id: NodeId) -> i32 {
    let (mut vendor, mut customer) = ((0, 0), (0, 0));
    for (at, hit) in check.nodes[id].hits.iter().enumerate().take(8) {
        let Some(heading) = party::heading(check.text, hit.run, NAME_LINES) else { continue };
        let weight = 2 * (heading.strength as i32) + 2 - (heading.distance as i32).max(1);
        let best = if heading.party == Vendor { &mut vendor } else { &mut customer };
        *best = (*best).max((weight, at));
    }
    let (_, clearest) = if vendor.0 > customer.0 { vendor } else { customer };
    check.nodes[id].hits.swap(0, clearest);
    vendor.0 - customer.0
}

fn is_swapped(check: &Check, vendor: NodeId, customer: NodeId, headings: [i32; 2]) -> bool {
    let text = check.text;
    let places = |id: NodeId| check.nodes[id].hits.iter().map(|hit| hit.run);
    let mut for_swap = headings[1] - headings[0];
    let mut vote = |weight: i32, favours: &dyn Fn(NodeId) -> Option<usize>| {
        let (as_given, swapped) = (favours(vendor).unwrap_or(usize::MAX), favours(customer).unwrap_or(usize::MAX));
        for_swap += weight * (as_given.cmp(&swapped) as i32);
    };
    vote(1, &|id| places(id).map(|run| run.from).min());
    vote(1, &|id| places(id).any(|run| text.line_of(run) == 0).then_some(0));
    vote(1, &|id| places(id).any(|run| has_legal_form(check, run)).then_some(0));
    vote(2, &|id| places(id).any(|run| starts_sender_line(check, run)).then_some(0));
    vote(2, &|id| places(id).next().filter(|run| has_own_domain(check, *run)).map(|_| 0));
    vote(1, &|id| {
        places(id).any(|run| text.line_of(run) + 8 >= text.line_count() && text.line_count() > 20).then_some(0)
    });
    for detail in [TaxId, Iban].into_iter().filter_map(|meaning| check.nodes[check.with_meaning(meaning)?].place()) {
        let lines_above = |run: Run| {
            text.line_of(detail)
                .checked_sub(text.line_of(run))
                .filter(|lines| *lines <= BLOCK_LINES && is_same_column(check, run, detail))
        };
        vote(2, &|id| places(id).filter_map(lines_above).min());
    }
    for_swap >= 2
}

fn is_same_column(check: &Check, upper: Run, lower: Run) -> bool {
    let text = check.text;
    let start = |run: Run| text.columns(text.cell(run.from)).start;
    text.line_of(upper) == text.line_of(lower) || start(upper).abs_diff(start(lower)) <= 12
}

/// "Weber Elektro GmbH · Hauptstraße 4 · 70173 Stuttgart".
fn starts_sender_line(check: &Check, name: Run) -> bool {
    let text = check.text;
    let rest = Run::new(
        name.to,
        if text.token(name.to).class == Class::Mark { text.line_around(name).to } else { text.cell_end(name.to - 1) },
    );
    let separators = rest.tokens().filter(|at| {
        text.token(*at).class == Class::Mark && !text.token(at + 1).is_attached() && text.token(*at).mark != b'.'
    });
    text.token(name.from).starts_cell()
        && separators.count() >= 2
        && rest.tokens().any(|at| text.token(at).is_digits() && (4..=6).contains(&text.word(at).len()))
}

/// Firms bill people more often than people bill firms.
fn has_legal_form(check: &Check, name: Run) -> bool {
    name.tokens()
        .skip(1)
        .any(|at| NAME_WORDS.longest(check.text, at, name.to).is_some_and(|(_, word)| word.is_legal_form))
}

/// Whether a web address carries the name. An email address may be the customer's contact.
fn has_own_domain(check: &Check, name: Run) -> bool {
    let text = check.text;
    let Some(word) = name.tokens().map(|at| text.word(at)).find(|word| word.len() > 3) else { return false };
    text.find(b"www", text.all()).take(8).any(|www| memchr::memmem::find(text.word(www.to + 1), word).is_some())
}

/// `weight` is above zero where the name stands under its own party's heading, and below under the other's.
fn under_own_heading(check: &mut Check, id: NodeId, weight: i32) {
    if weight > 0
        || check.nodes[id].hits.iter().any(|hit| check.standing(check.nodes[id].field, hit).0 >= Standing::General)
    {
        return;
    }
    let (field, place) = (check.nodes[id].field, check.nodes[id].hits[0].run);
    let heading = party::heading(check.text, place, NAME_LINES);
    let is_only_there =
        || check.nodes[id].hits.iter().take(8).all(|hit| party::heading(check.text, hit.run, NAME_LINES).is_some());
    let rival = heading.filter(|heading| weight <= -4 && heading.strength == Strength::Specific && is_only_there());
    // A vendor's name is in its letterhead, whatever else is printed under "Remit to".
    let is_near = |printed: &&Printed| {
        check.nodes[id]
            .hits
            .iter()
            .any(|hit| check.text.line_of(hit.run).abs_diff(check.text.line_of(printed.run)) <= NAME_LINES + 1)
    };
    let printed = if rival.is_some() || field.meaning == Some(Customer) { check.printed_for(field) } else { &[] };
    let competitor =
        printed.first().filter(|_| rival.is_some() || !printed.iter().any(|printed| is_near(&printed))).cloned();
    let reasons = rival.map(|heading| {
        format!("line {} prints that under {}", check.text.line_number(place), check.quote(heading.run))
    });
    let reasons: Vec<String> =
        reasons.into_iter().chain(competitor.as_ref().map(|printed| check.prints(printed))).collect();
    if !reasons.is_empty() {
        let message = format!("{}, but {}.", check.claim(id), reasons.join("; "));
        check.raise(Code::WrongFieldPlacement, "parties", id, message).candidate(competitor.as_ref()).at([place]);
    }
}

impl Check<'_> {
    /// Whether a tax id is labelled as the customer's, or stands in the customer's block.
    pub fn is_customers(&self, id: Run, label: &Label) -> bool {
        let text = self.text;
        if label.mentions.has(Customer) || label.mentions.has(Vendor) {
            return !label.mentions.has(Vendor);
        }
        let keyed = if text.line_of(label.run) == text.line_of(id) && !label.run.is_empty() { label.run } else { id };
        let lines_under = |party| {
            let names = name_of(self, party).into_iter().flat_map(|name| &self.nodes[name].hits).filter(|hit| {
                text.token(hit.run.from).starts_cell()
                    && (is_same_column(self, hit.run, keyed) || is_same_column(self, hit.run, id))
            });
            let heading = party::heading(text, keyed, BLOCK_LINES)
                .filter(|heading| heading.party == party)
                .map(|heading| heading.distance);
            names
                .filter_map(|hit| text.line_of(id).checked_sub(text.line_of(hit.run)))
                .chain(heading)
                .min()
                .filter(|lines| *lines <= BLOCK_LINES)
        };
        lines_under(Customer).is_some_and(|customer| lines_under(Vendor).is_none_or(|vendor| customer < vendor))
    }
}

fn tax_id_is_the_vendors(check: &mut Check) {
    let Some(id) = check.with_meaning(TaxId).filter(|_| check.spec.meanings.has(Vendor)) else { return };
    let node = &check.nodes[id];
    let label_of = |run| check.document.label(run, Family::Code);
    if node.hits.is_empty()
        || check.findings.iter().any(|finding| finding.rule == "parties")
        || node.is_faulty
        || !node.hits.iter().take(8).all(|hit| check.is_customers(hit.run, &label_of(hit.run)))
    {
        return;
    }
    let place = node.hits[0].run;
    let own = check
        .printed_for(node.field)
        .iter()
        .find(|printed| printed.standing == Standing::Specific || check.text.word(printed.run.from).len() == 2)
        .cloned();
    let is_plain = label_of(place).mentions.has(Customer)
        || party::heading(check.text, place, 5).is_some_and(|heading| {
            heading.party == Customer
                && heading.strength == Strength::Specific
                && check
                    .text
                    .lines(check.text.line_of(heading.run) + 1..check.text.line_of(place) + 1)
                    .tokens()
                    .all(|at| check.text.token(at).gap < Gap::Paragraph)
        });
    if own.is_some() || is_plain {
        let hint = own.as_ref().map(|printed| format!("; {}", check.prints(printed))).unwrap_or_default();
        let message = format!("{}, but {} gives that for the customer{hint}.", check.claim(id), check.cite(place));
        check.raise(Code::WrongFieldPlacement, "parties", id, message).candidate(own.as_ref()).at([place]);
    }
}
