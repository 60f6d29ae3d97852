//! A field in which the model adds up the lines, beside a printed total that says otherwise.

use crate::{
    checks::{context::Check, worked_out},
    exact::Exact,
    read::meaning::{Meaning, Meanings},
    spec::Role,
    text::Run,
    wire::{Code, Status},
};

pub fn check(check: &mut Check) {
    for at in 0..check.singles.len() {
        let id = check.singles[at];
        let node = &check.nodes[id];
        let is_unsettled = node.status == Some(Status::Unchecked)
            || (node.field.role == Some(Role::CalculatedTotal) && node.status.is_none());
        let Some((sum, lines)) =
            node.amount().filter(|_| is_unsettled).and_then(|sum| Some((sum, worked_out::summed_lines(check, id)?)))
        else {
            continue;
        };
        let below = check.text.lines(0..check.text.before(lines.to).line() + 3);
        let next = check
            .document
            .numbers()
            .within(Run::new(lines.to, below.to))
            .iter()
            .find(|number| check.is_summary_amount(number));
        let is_total =
            |senses: Meanings| senses.meets(Meanings::of(&[Meaning::Total, Meaning::Subtotal, Meaning::Due]));
        let Some(total) = next.filter(|number| is_total(check.document.amount_label(number).senses.general)) else {
            continue;
        };
        if !total.value().is_within(check.units(id, 2), sum) {
            let message = format!(
                "{}, as the lines come to, but {} prints another total. A person must decide which is right.",
                check.claim(id),
                check.cite(total.run)
            );
            check.nodes[id].status = Some(Status::Derived);
            check.raise(Code::SourceConflict, "lines", id, message).at([total.run, lines]);
        }
    }
}
