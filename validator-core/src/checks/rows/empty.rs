//! A list with nothing in it, where the document prints its first item.

use crate::{
    checks::{context::Check, record::NodeId},
    read::meaning::Meaning::{Subtotal, Total},
    text::Run,
    wire::{Code, SourceKind},
};

pub fn check(check: &mut Check) {
    for list in check.ids().filter(|_| check.spec.source == SourceKind::Text) {
        let node = &check.nodes[list];
        if node.field.role.is_some() || node.field.is_in_list || node.is_faulty || !check.says_nothing(list) {
            continue;
        }
        if let Some(place) = first_item(check, list) {
            let is_hollow = !node.children.is_empty();
            let claim =
                if is_hollow { format!("{} has only items of nulls", check.name(list)) } else { check.claim(list) };
            let message = format!("{claim}, but {} prints an item.", check.cite(place));
            check.raise(Code::MissedValue, "left_empty", list, message).at([place]);
        }
    }
}

/// The first row of a table whose headings name two of an item's fields, or the first entry under the list's own name.
fn first_item(check: &Check, list: NodeId) -> Option<Run> {
    let items = &check.spec.fields[check.nodes[list].field.items?];
    if items.holds_one_value() {
        return check.printed_for(items).first().map(|printed| printed.run);
    }
    // A bill that asks for money has a priced line above its total, with or without headings.
    let above_total = || {
        let is_a_bill = check.priced_list() == Some(list) && !check.nodes[list].children.is_empty();
        let sum = check.figure(Subtotal).or(check.figure(Total)).filter(|sum| is_a_bill && !sum.value.is_zero())?;
        Some(check.text.line(check.text.line_of(check.nodes[sum.id].place()?)))
    };
    check.first_row_for(list).map(|(_, row)| row).or_else(above_total)
}
