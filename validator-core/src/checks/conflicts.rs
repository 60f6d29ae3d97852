//! A value that the document gives in two ways: "30 days" beside "net 60", "two (3) years", two totals, or two
//! invoice numbers in one file. The model can only pick one, so a person must.

use chrono::Datelike;

use crate::{
    checks::{
        context::Check,
        lookup::{Printed, Standing},
        record::{Content, NodeId},
        totals::figures,
    },
    exact::Exact,
    read::{
        code, currency,
        hint::{Hint, Hints},
        meaning::{Family, Meaning, Meanings},
        number::Number,
        table::Role,
        vocabulary,
    },
    rule::Value,
    text::Run,
    wire::{Code, Kind},
};

pub const SEVERAL_DOCUMENTS: &str = "several_documents";

/// How many amounts are tried as a second total.
const OTHER_TOTALS: usize = 200;

pub fn check(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        let Some(place) = node.place().filter(|_| !node.is_faulty) else { continue };
        let field = node.field;
        if matches!(field.kind, Kind::Days | Kind::Months)
            && check
                .document
                .durations_within(place)
                .iter()
                .any(|found| found.run == place && found.contradicted_by.is_some())
        {
            let message = format!(
                "For {}, the words and the digits of {} disagree on line {}. A person must decide which holds.",
                check.name(id),
                check.quote(place),
                check.text.line_number(place)
            );
            check.raise(Code::SourceConflict, "words_and_digits", id, message).at([place]);
        } else if field.must_appear_once && field.meaning == Some(Meaning::DocumentNumber) {
            other_document(check, id, place);
        } else if field.must_appear_once {
            other_value(check, id, place);
        } else if let Some(other) = second_total(check, id).or_else(|| second_date(check, id)) {
            given_twice(check, id, place, other);
        } else if let Some([first, second]) = two_terms(check, id) {
            given_twice(check, id, first, second);
        }
    }
}

/// "Payable within 14 days" in a clause on complaints is no term of payment, but "net 60" always is.
fn is_plain_term(check: &Check, run: Run, is_named: bool) -> bool {
    let is_for_discount = || {
        let reductions = Meanings::of(&[Meaning::EarlyPayment, Meaning::Discount]);
        vocabulary::senses_in(check.text, check.text.sentence(run, 24)).possible.meets(reductions)
            || check.document.label(run, Family::Duration).all_meanings.has(Meaning::EarlyPayment)
    };
    check.text.word(run.from) == b"net" || (is_named && !is_for_discount())
}

/// Two terms of payment put the due date in doubt, though no field asks for them.
fn two_terms(check: &Check, id: NodeId) -> Option<[Run; 2]> {
    let field = check.nodes[id].field;
    if field.meaning != Some(Meaning::DueDate) || field.is_in_list || check.spec.meanings.has(Meaning::PaymentTerms) {
        return None;
    }
    let mut terms = check.document.durations().iter().filter(|term| {
        let label = check.document.label(term.run, Family::Duration);
        label.run.to + 4 > term.run.from
            && label.senses.general.has(Meaning::PaymentTerms)
            && is_plain_term(check, term.run, label.senses.specific.has(Meaning::PaymentTerms))
    });
    let first = terms.next()?;
    Some([first.run, terms.find(|other| !other.length.equals(first.length))?.run])
}

fn other_value(check: &mut Check, id: NodeId, place: Run) {
    let printed = check.printed_for(check.nodes[id].field);
    let is_plain = |other: &&Printed| {
        let is_afterthought = other.label.to <= place.from && is_further_on(check, place, other.run);
        is_plain_term(check, other.run, other.standing == Standing::Specific && !is_afterthought)
    };
    // "Net 30" in a string, and "30 days" further down.
    let lengths = |run: Run| check.document.durations_within(run).iter().map(|duration| duration.length);
    let is_same = |other: &Printed| {
        let is_words = check.nodes[id].text().is_some();
        check.holds(id, other)
            || (is_words
                && (lengths(place).next().is_none()
                    || lengths(place).any(|own| lengths(other.run).any(|other| other == own))))
    };
    let Some(other) = printed.iter().filter(is_plain).find(|other| !is_same(other)).cloned() else { return };
    if is_further_on(check, other.run, place) && check.document.label(place, Family::Duration).is_empty() {
        let message = format!("{}, but {}.", check.claim(id), check.prints(&other));
        check.raise(Code::WrongFieldPlacement, "placement", id, message).at([place, other.run]);
    } else {
        given_twice(check, id, place, other.run);
    }
}

/// "Terms: 30 days, claims to be made within 3 days" has gone on to another matter.
fn is_further_on(check: &Check, first: Run, later: Run) -> bool {
    check.text.line_of(first) == check.text.line_of(later)
        && (first.to..later.from).filter(|at| check.text.token(*at).is_letters()).count() > 1
}

/// Another amount that is called the total, and that no charge, payment or rounding leads to.
fn second_total(check: &Check, id: NodeId) -> Option<Run> {
    let (node, text) = (&check.nodes[id], check.text);
    let own = node
        .amount()
        .filter(|_| matches!(node.field.meaning, Some(Meaning::Total | Meaning::Due)) && !node.field.is_in_list)?;
    let numbers = check.document.numbers();
    let label_of = |number: &Number| {
        Some(check.document.amount_label(number)).filter(|label| {
            label.senses.general.meets(Meanings::of(&[Meaning::Total, Meaning::Due]))
                && label.unknown_words == 0
                && text.line_of(label.run) == text.line_of(number.run)
        })
    };
    // "Total" and "Total due" are one thing. "Total incl. VAT" may be another, and so may what is still due.
    let are_one_thing = |own: &Number, other: &Number| {
        let Some((own, other)) = label_of(own).zip(label_of(other)) else { return false };
        let plain = Meanings::of(&[Meaning::Total, Meaning::Due, Meaning::Filler, Meaning::Invoice, Meaning::Subtotal]);
        let both = |meaning| own.senses.general.has(meaning) && other.senses.general.has(meaning);
        own.all_meanings.without(plain) == other.all_meanings.without(plain)
            && (node.field.meaning.is_some_and(both) || both(Meaning::Due))
    };
    let is_alone = |number: &&Number| {
        number.is_formatted
            && !number.is_zero()
            && numbers.within(text.line_around(number.run)).iter().all(|other| {
                other.run.overlaps(number.run)
                    || label_of(number).is_some_and(|label| other.run.to <= label.run.from && !other.is_formatted)
            })
    };
    let own_number = node
        .hits
        .iter()
        .take(8)
        .filter_map(|hit| hit.number)
        .filter(is_alone)
        .find(|number| label_of(number).is_some())?;
    let place = own_number.run;
    let currency = |run| currency::beside(text, run).map(|(_, sign)| &sign.currencies);
    let is_unexplained = |other: &&Number| {
        let (value, gap) = (other.value(), own.abs().minus(other.size()).unwrap_or_default().abs());
        let is_another_figure = || {
            check
                .singles
                .iter()
                .take(400)
                .any(|id| check.nodes[*id].amount().is_some_and(|figure| figure.abs() == other.size()))
        };
        let between = Run::new(place.from.min(other.run.from), place.from.max(other.run.from));
        let is_same_currency = || currency(place).zip(currency(other.run)).is_none_or(|(own, other)| own == other);
        let is_gap_explained = || {
            let spare = || check.spare_amounts(figures::ADJUSTMENTS.union(Meaning::Paid.into()), between);
            [own, value].into_iter().any(|total| figures::is_cash_rounding(check, total, gap))
                || figures::reachable(value, &check.adjustments()).contains(&own)
                || figures::explain(gap, &spare(), check.units(id, 1)).is_some()
        };
        let differs = gap > check.units(id, 5) && numbers.equal(gap).next().is_none();
        differs
            && are_one_thing(own_number, other)
            && is_same_currency()
            && !is_another_figure()
            && !is_under_other_items(check, place, other.run)
            && !is_gap_explained()
    };
    let others =
        numbers.all.iter().filter(|number| number.is_formatted && check.is_summary_amount(number)).filter(is_alone);
    others.take(OTHER_TOTALS).find(is_unexplained).filter(|_| !node.hits[0].is_scaled).map(|other| other.run)
}

/// Each of several tables has a total of its own.
fn is_under_other_items(check: &Check, own: Run, other: Run) -> bool {
    let (tables, [first, last]) = (
        check.document.tables(),
        [own.from.min(other.from), own.from.max(other.from)].map(|at| check.text.token(at).line()),
    );
    let is_priced = |line: usize| {
        check
            .document
            .numbers()
            .within(check.text.line(line))
            .iter()
            .any(|number| number.decimals > 1 || number.is_formatted)
    };
    let is_item = |line: usize| tables.row_at(line).is_some_and(|(_, row)| row.role == Role::Item) && is_priced(line);
    (first + 1..last).any(is_item) && (0..first).any(is_item)
}

/// Another day that is named outright as the one on which an agreement renews or ends, or a bill is due.
fn second_date(check: &Check, id: NodeId) -> Option<Run> {
    let node = &check.nodes[id];
    let Content::Date(own) = node.content else { return None };
    let is_wanted = matches!(node.field.meaning, Some(Meaning::RenewalDate | Meaning::EndDate | Meaning::DueDate))
        && !node.field.is_in_list;
    let is_named = || node.hits.iter().take(8).any(|hit| check.standing(node.field, hit) == Standing::Specific);
    let named = check
        .printed_for(Some(node.field).filter(|_| is_wanted && is_named())?)
        .iter()
        .filter(|printed| printed.standing == Standing::Specific);
    let own_label = named.clone().find(|printed| printed.value == Value::Date(own))?.label;
    // "Previous policy end date" is another label than "End date".
    let with_qualifiers = |label: Run| Run::new(check.text.cell(label.from).from.min(label.from), label.to);
    let is_rival = |other: &&Printed| {
        let Value::Date(day) = other.value else { return false };
        // Renewals come round each year, and a contract has many things that end.
        let is_anniversary = (day.day(), day.month()) == (own.day(), own.month());
        let is_same_label = check.text.squeezed(with_qualifiers(other.label))
            == check.text.squeezed(with_qualifiers(own_label))
            && !check.text.is_prose(check.text.line_of(other.run));
        day != own
            && !Hints::within(check.text, with_qualifiers(other.label)).has(Hint::Previous)
            && if node.field.meaning == Some(Meaning::RenewalDate) {
                !is_anniversary || is_same_label
            } else {
                is_same_label
            }
    };
    named.clone().find(is_rival).map(|other| other.run)
}

fn given_twice(check: &mut Check, id: NodeId, place: Run, other: Run) {
    let message = format!(
        "The document gives {} twice: {} on {} and {} on {}. A person must decide which holds.",
        check.name(id),
        check.quote(place),
        check.cite(place),
        check.quote(other),
        check.cite(other)
    );
    check.raise(Code::SourceConflict, "single", id, message).at([place, other]);
}

/// The number's own label, printed again over another number.
fn other_document(check: &mut Check, id: NodeId, place: Run) {
    let text = check.text;
    let label = check.document.label(place, Family::Code);
    if !label.senses.general.has(Meaning::DocumentNumber) {
        return;
    }
    let is_same_line = text.line_of(label.run) == text.line_of(place);
    let number_at = |again: Run| {
        let cell = if is_same_line {
            Run::new(again.to, again.to + (place.to - label.run.to) + 1)
        } else {
            text.cell_in_line(text.cell(again.from), text.line_of(again) + 1)?
        };
        let number = code::around(text, cell.tokens().find(|at| text.token(*at).is_digits())?);
        let is_alike = number.to - number.from == place.to - place.from
            && text.squeezed(number).len().abs_diff(text.squeezed(place).len()) <= 1;
        (is_alike
            && text.squeezed(number) != text.squeezed(place)
            && check.document.label(number, Family::Code).unknown_words == 0)
            .then_some(number)
    };
    let is_placed_alike = |again: &Run| {
        text.token(again.from).starts_cell() && text.columns(*again).start.abs_diff(text.columns(label.run).start) <= 2
    };
    // Each invoice has a total of its own; a list of earlier invoices has not.
    let has_total_between =
        |other: &Run| {
            let between = Run::new(place.from.min(other.from), place.from.max(other.from));
            check.document.numbers().within(between).iter().any(|number| {
                number.is_amount() && check.document.amount_label(number).senses.general.has(Meaning::Total)
            }) && check.document.numbers().within(Run::new(between.to, text.len())).iter().any(|number| {
                number.is_amount() && check.document.amount_label(number).senses.general.has(Meaning::Total)
            })
        };
    let Some(other) = text
        .find(text.squeezed(label.run), text.all())
        .take(200)
        .filter(is_placed_alike)
        .filter_map(number_at)
        .take(4)
        .find(has_total_between)
    else {
        return;
    };
    let message = format!(
        "The file holds more than one {}: see {} and {}. Split it, and send each on its own.",
        check.spec.title(),
        check.cite(place),
        check.cite(other)
    );
    check.raise(Code::SourceConflict, SEVERAL_DOCUMENTS, id, message).at([place, other]);
}
