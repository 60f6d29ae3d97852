//! Cues of who is who: the vendor and the customer of a bill, their details, and the parties to an agreement.

use super::Sighting;
use crate::{
    checks::{lookup::Match, record::Hit},
    read::{
        clause::OPENING,
        hint::{Hint, Hints},
        meaning::Meaning::*,
        party, vocabulary,
    },
    text::Run,
    wire::Kind,
};

/// How far under its heading a name may stand.
const NAME_LINES: usize = 3;

pub fn is_of_party(place: &Sighting) -> bool {
    matches!(place.field.meaning, Some(Vendor | Customer | TaxId | Party))
}

fn is_name(place: &Sighting) -> bool {
    place.field.kind == Kind::Name && !place.means(Party)
}

fn is_vendors_name(place: &Sighting) -> bool {
    is_name(place) && place.means(Vendor)
}

/// A name speaks through all its places.
fn anywhere(place: &Sighting, is_it: &dyn Fn(Run) -> bool) -> bool {
    place.places.iter().take(8).any(|hit: &Hit| is_it(hit.run))
}

fn is_first(place: &Sighting) -> bool {
    anywhere(place, &|run| {
        let mut before = place.text.cells(Run::new(0, place.text.cell(run.from).from));
        place.text.line_of(run) < 3
            && before.all(|cell| party::is_title(place.text, cell) || place.text.has_digits(cell))
    })
}

fn is_on_senders_line(place: &Sighting) -> bool {
    anywhere(place, &|run| party::starts_sender_line(place.text, run))
}

fn is_in_footer(place: &Sighting) -> bool {
    let lines = place.text.line_count();
    lines > 20 && anywhere(place, &|run| place.text.line_of(run) + 8 >= lines)
}

fn is_above_bank_details(place: &Sighting) -> bool {
    let check = place.check;
    let mut details = [TaxId, Iban].into_iter().filter_map(|meaning| check.nodes[check.with_meaning(meaning)?].place());
    let other = check.places_of(if place.means(Vendor) { Customer } else { Vendor });
    details.any(|detail| {
        let nearest = |names: &[Hit]| names.iter().filter_map(|name| check.lines_under(name.run, detail)).min();
        nearest(place.places).is_some_and(|own| nearest(other).is_none_or(|other| own < other))
    })
}

/// Nothing but a title stands before it.
pub fn heads_the_document(place: &Sighting) -> bool {
    is_vendors_name(place) && is_first(place)
}

pub fn near_the_top(place: &Sighting) -> bool {
    is_vendors_name(place) && anywhere(place, &|run| place.text.line_of(run) < 4)
}

pub fn below_another_firm(place: &Sighting) -> bool {
    let first = place.places.iter().map(|hit| place.text.line_of(hit.run)).min().unwrap_or(0);
    let mut above = place.text.cells(place.text.lines(0..first.min(16)));
    is_vendors_name(place) && above.any(|cell| party::firm_in(place.text, cell).is_some())
}

/// Firms bill people more often than people bill firms.
pub fn has_legal_form(place: &Sighting) -> bool {
    (is_name(place) || place.means(Party)) && party::firm_in(place.text, place.run).is_some()
}

pub fn above_an_address(place: &Sighting) -> bool {
    let text = place.text;
    let is_above = |run: Run| {
        let mut below = (1..=4).filter_map(|lines| text.cell_in_line(text.cell(run.from), text.line_of(run) + lines));
        text.token(run.from).starts_cell()
            && below.any(|cell| party::has_postcode(text, cell) && cell.tokens().any(|at| text.token(at).is_letters()))
    };
    is_name(place) && anywhere(place, &is_above)
}

pub fn on_the_senders_line(place: &Sighting) -> bool {
    is_vendors_name(place) && is_on_senders_line(place)
}

pub fn has_own_domain(place: &Sighting) -> bool {
    is_vendors_name(place) && party::has_own_domain(place.text, place.run)
}

pub fn in_the_footer(place: &Sighting) -> bool {
    is_vendors_name(place) && is_in_footer(place)
}

pub fn above_bank_details(place: &Sighting) -> bool {
    is_vendors_name(place) && is_above_bank_details(place)
}

/// Its best place may have no heading, while another is under "Bill to".
pub fn under_the_others_heading(place: &Sighting) -> bool {
    let places = place.places.iter().take(8).filter(|_| is_name(place) && place.naming.label < Match::Possible);
    let mut parties =
        places.filter_map(|hit| party::heading(place.text, hit.run, NAME_LINES)).map(|it| it.party).peekable();
    parties.peek().is_some() && parties.all(|party| !place.means(party))
}

pub fn stands_like_the_vendor(place: &Sighting) -> bool {
    let signs = [is_first, is_on_senders_line, is_in_footer, is_above_bank_details];
    is_name(place) && place.means(Customer) && signs.iter().filter(|sign| sign(place)).nth(1).is_some()
}

/// A bill mostly names its customer after its vendor.
pub fn named_after_the_vendor(place: &Sighting) -> bool {
    let first = |places: &[Hit]| places.iter().map(|hit| hit.run.from).min();
    let vendor = first(place.check.places_of(Vendor));
    is_name(place) && place.means(Customer) && vendor.is_some() && vendor < first(place.places)
}

/// A street or a town is no name.
pub fn reads_like_an_address(place: &Sighting) -> bool {
    if !is_name(place) {
        return false;
    }
    let (text, run) = (place.text, place.run);
    let has_street =
        Hints::within(text, run).has(Hint::Street) || run.tokens().any(|at| text.word(at).ends_with(b"strasse"));
    let has_number = text.token(run.from).is_digits() || text.before(run.to).is_digits();
    let has_street = has_street && text.has_digits(text.cell(run.from));
    (has_street || has_number) && party::firm_in(text, run).is_none()
}

/// "Tax invoice" and "Total" are no names.
pub fn reads_like_a_label(place: &Sighting) -> bool {
    is_name(place)
        && (party::is_label(place.text, place.run) || Hints::of_phrase(place.text, place.run).has(Hint::Greeting))
}

fn is_address(place: &Sighting) -> bool {
    place.field.kind == Kind::Place
}

pub fn under_the_vendors_name(place: &Sighting) -> bool {
    let names = place.check.places_of(Vendor);
    let is_close = |name: &Hit| place.check.lines_under(name.run, place.run).is_some_and(|lines| lines <= 4);
    is_address(place) && (names.iter().any(is_close) || (names.is_empty() && place.line < 6))
}

/// An address has several words, does not stop short of its postcode, and is no key with its value, no firm's name and no sentence.
pub fn unlike_an_address(place: &Sighting) -> bool {
    if !is_address(place) {
        return false;
    }
    let (text, run) = (place.text, place.run);
    let words = run.tokens().filter(|at| text.token(*at).is_letters() && text.word(*at).len() > 2).count();
    let is_one_line = text.before(run.to).line() == place.line;
    let is_another_thing = || {
        run.tokens().any(|at| text.token(at).mark == b':')
            || party::firm_in(text, run).is_some() && !Hints::within(text, run).has(Hint::Street)
    };
    let rest = Run::new(run.to, text.line(text.before(run.to).line() + 1).to.clamp(run.to, run.to + 12));
    let stops_short = || {
        !party::has_postcode(text, run)
            && party::has_postcode(text, rest)
            && rest.tokens().all(|at| text.token(at).mark != b':')
    };
    words < 2 || stops_short() || (is_one_line && is_another_thing())
}

/// It starts a line's cell and has a postcode.
pub fn whole_address(place: &Sighting) -> bool {
    is_address(place) && place.text.token(place.run.from).starts_cell() && party::has_postcode(place.text, place.run)
}

pub fn in_the_vendors_block(place: &Sighting) -> bool {
    place.means(TaxId) && place.check.block_of(place.run) == Some(Vendor)
}

pub fn in_the_customers_block(place: &Sighting) -> bool {
    place.means(TaxId) && place.check.spec.meanings.has(Vendor) && place.check.block_of(place.run) == Some(Customer)
}

/// An agreement names its parties where it says whom it is between, or at least at its start.
pub fn in_the_opening(place: &Sighting) -> bool {
    let before = Run::new(place.run.from.saturating_sub(OPENING / 3), place.run.from);
    let follows_between = || vocabulary::senses_in(place.text, before).general.has(Party);
    place.means(Party) && (place.run.from < OPENING / 4 || (place.run.from < 2 * OPENING && follows_between()))
}

/// "between Acme Inc. and Ann Lee".
pub fn introduced_as_a_party(place: &Sighting) -> bool {
    let before = Run::new(place.run.from.saturating_sub(1), place.run.from);
    let is_joined = || {
        vocabulary::senses_in(place.text, before).general.has(Party)
            || Hints::of_phrase(place.text, before).has(Hint::Conjunction)
    };
    place.means(Party) && is_joined()
}

/// `Ann Lee (the "Employee")`, "Acme, a Delaware corporation".
pub fn described_as_a_party(place: &Sighting) -> bool {
    let (text, run) = (place.text, place.run);
    let next = (run.to..run.to + 3).find(|at| !matches!(text.token(*at).mark, b'.' | b',')).unwrap_or(run.to);
    place.means(Party) && (text.token(next).mark == b'(' || (next > run.to && matches!(text.word(next), b"a" | b"an")))
}

/// A name in a line of its own, as in a letter's head or over a signature.
pub fn stands_alone(place: &Sighting) -> bool {
    let spare =
        |run: Run| place.text.squeezed(place.text.cell(run.from)).len().saturating_sub(place.text.squeezed(run).len());
    place.means(Party) && anywhere(place, &|run| spare(run) <= 4 && place.text.is_capitalised(run.from))
}

/// `(the "Effective Date")` and "the Company" are terms, and no names.
pub fn is_a_defined_term(place: &Sighting) -> bool {
    let is_one = |run: Run| {
        place.text.before(run.from).mark == b'"'
            || [run.from.wrapping_sub(1), run.from]
                .iter()
                .any(|at| matches!(place.text.word(*at), b"the" | b"this" | b"any" | b"such"))
    };
    place.means(Party) && party::firm_in(place.text, place.run).is_none() && is_one(place.run)
}

pub fn signs_at_the_end(place: &Sighting) -> bool {
    let text = place.text;
    let end = Run::new(text.len() - text.len() / 6, text.len());
    place.means(Party) && text.contains(text.squeezed(place.run), end)
}
