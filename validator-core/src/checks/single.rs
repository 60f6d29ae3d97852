//! A value that the document gives in two ways: "30 days" beside "net 60", "two (3) years", or two invoice numbers
//! in one file. The model can only pick one, so a person must.

use crate::{
    checks::{
        context::Check,
        lookup::{Printed, Standing},
        placement,
        record::NodeId,
    },
    read::{
        code,
        meaning::{Family, Meaning},
    },
    text::Run,
    wire::{Code, Kind},
};

pub const SEVERAL_DOCUMENTS: &str = "several_documents";

pub fn check(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        let Some(place) = node.place().filter(|_| !node.is_faulty) else { continue };
        let field = node.field;
        if matches!(field.kind, Kind::Days | Kind::Months)
            && check.document.durations().iter().any(|found| found.run == place && found.contradicted_by.is_some())
        {
            let message = format!(
                "For {}, the words and the digits of {} disagree on line {}. A person must decide which holds.",
                check.name(id),
                check.quote(place),
                check.text.line_number(place)
            );
            check.raise(Code::SourceConflict, "words_and_digits", id, message).at([place]);
        } else if field.is_single && field.meaning == Some(Meaning::DocumentNumber) {
            other_document(check, id, place);
        } else if field.is_single {
            other_value(check, id, place);
        }
    }
}

fn other_value(check: &mut Check, id: NodeId, place: Run) {
    let printed = check.printed_for(check.nodes[id].field);
    // "Payable within 14 days" in a clause on complaints is no second term, but "net 60" always is.
    let is_plain = |other: &&Printed| {
        let is_for_discount = || check.document.label(other.run, Family::Duration).mentions.has(Meaning::EarlyPayment);
        check.text.word(other.run.from) == b"net" || (other.standing == Standing::Specific && !is_for_discount())
    };
    let Some(other) = printed.iter().filter(is_plain).find(|other| !placement::is_same(check, id, other)).cloned()
    else {
        return;
    };
    let message = format!(
        "The document gives {} twice: {} and {}. A person must decide which holds.",
        check.name(id),
        check.cite(place),
        check.cite(other.run)
    );
    check.raise(Code::SourceConflict, "single", id, message).at([place, other.run]);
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
            && check.document.label(number, Family::Code).strays == 0)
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
