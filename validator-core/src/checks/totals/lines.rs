//! The lines against the subtotal or the total.

use super::{
    dropped_row,
    sum::{Sum, figure_or_printed},
};
use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        lookup::Printed,
        record::{Content, NodeId},
        rows::{Row, arithmetic, carried, columns},
        totals::figures::{self, ADJUSTMENTS, Figure, Lines},
    },
    exact::Exact,
    read::{meaning::Meaning::*, number::Number, table::Role},
    rule::Value,
    text::Run,
    wire::Code,
};

pub fn lines_add_up(check: &mut Check, lines: &Lines, adjustments: &[Figure]) {
    let (subtotal, total) = (figure_or_printed(check, Subtotal), figure_or_printed(check, Total));
    // Where several figures are called the subtotal and the record names none, only the total is sure.
    let is_one_of_many = |id: NodeId| {
        let printed = || check.printed_for(check.nodes[id].field);
        !check.nodes[id].has_value() && printed().windows(2).any(|pair| pair[0].value != pair[1].value)
    };
    let subtotal = subtotal.filter(|(subtotal, _)| total.is_none() || !is_one_of_many(subtotal.id));
    let listing = check.listings.iter().position(|listing| listing.list == lines.list);
    let after = listing.and_then(|listing| check.listings[listing].rows.last()).map(|row| row.run);
    let sum = |target: Figure, reached: Vec<Decimal>, operands: Vec<NodeId>| Sum {
        rule: "lines",
        target,
        operands,
        reached,
        after,
        labels: ADJUSTMENTS,
        terms: lines.count + 1,
    };
    let falls_short =
        |_: &Run| total.is_some_and(|(total, _)| !figures::reachable(lines.sum, adjustments).contains(&total.value));
    let brought = after.filter(falls_short).and_then(|row| old_balance(check, row)?.plus(lines.sum));
    let to_total = total.map(|(total, _)| {
        sum(
            total,
            [Some(lines.sum), brought]
                .into_iter()
                .flatten()
                .flat_map(|base| figures::reachable(base, adjustments))
                .collect(),
            [lines.list].into_iter().chain(adjustments.iter().map(|figure| figure.id)).collect(),
        )
    });
    let to_subtotal = subtotal.map(|(subtotal, _)| {
        // The lines may be gross, and the subtotal may be net of the discount or hold the charges.
        let signed = |figure: &Figure| {
            if check.nodes[figure.id].field.meaning == Some(Tax) {
                Figure { value: -figure.value, ..*figure }
            } else {
                *figure
            }
        };
        let mut reached = figures::reachable(lines.sum, &adjustments.iter().map(signed).collect::<Vec<_>>());
        // Most subtotals hold no adjustment, so that reading comes first.
        reached.reverse();
        sum(subtotal, reached, vec![lines.list])
    });
    let sums = || [&to_subtotal, &to_total].into_iter().flatten();
    let is_nothing = |sum: &Sum, gap: Decimal| gap.abs() <= check.units(sum.target.id, 1);
    let closes_as_written = sums().any(|sum| sum.gaps().next().is_some_and(|gap| is_nothing(sum, gap)));
    let closes_with_some_adjustments = sums().any(|sum| sum.gaps().any(|gap| is_nothing(sum, gap)));
    if !closes_with_some_adjustments
        && (unpriced_item(check, lines.list) || listing.is_some_and(|at| carried::is_listed(check, at)))
    {
        return;
    }
    if !closes_as_written {
        let dropped = |sum: &Option<Sum>, target: Option<(Figure, Option<Run>)>| {
            let (sum, rows) = (sum.as_ref()?, &check.listings[listing?].rows);
            Some((dropped_row::find(check, sum, target?.1, rows, closes_with_some_adjustments)?, sum.target.id))
        };
        if let Some((run, target)) = dropped(&to_subtotal, subtotal).or_else(|| dropped(&to_total, total)) {
            return dropped_row::raise(check, lines.list, target, &[run]);
        }
    }
    let closes_within_rounding = sums().any(|sum| sum.holds(check));
    let stated = sums().find(|sum| check.nodes[sum.target.id].has_value());
    // Rows with no item may be just what makes a sum seem to hold.
    let is_carried = |row: &Row| {
        !arithmetic::proves_its_columns(check, row.item)
            && check.document.tables().row_at(row.line).is_some_and(|(_, row)| row.role == Role::Carried)
    };
    let has_carried_item = || listing.is_some_and(|listing| check.listings[listing].rows.iter().any(is_carried));
    let lacks_rows = (!closes_with_some_adjustments || has_carried_item())
        && listing.is_some_and(|listing| !check.missing_rows(&check.listings[listing].rows).is_empty());
    let has_misread_item = || {
        check.nodes[lines.list]
            .children
            .iter()
            .flat_map(|item| &check.nodes[*item].children)
            .any(|id| check.nodes[*id].is_faulty)
    };
    // Rows without items get their own error from `rows::dropped`, which the sum would only repeat.
    if lacks_rows && !has_misread_item() {
        return;
    }
    let is_sound = match stated {
        Some(sum) if !closes_within_rounding => sum.raise_unless_sound(check),
        _ => closes_within_rounding,
    };
    if let Some(listing) = listing {
        check.listings[listing].is_complete = is_sound && !lacks_rows;
    }
}

/// What a statement's table opens with, and adds into its total. A sum carried from an earlier page is not that.
fn old_balance(check: &Check, row: Run) -> Option<Decimal> {
    let tables = check.document.tables();
    let (table, _) = tables.row_at(check.text.line_of(row))?;
    let first = tables.all[table].rows.first().filter(|first| first.role == Role::Carried)?;
    let amount = check.document.numbers().within(first.cells.last()?.run).first()?;
    // The earlier page, whose items may be the missing ones, ends with the same sum.
    let is_carried = |number: &Number| {
        tables.row_at(check.text.line_of(number.run)).is_some_and(|(other, row)| {
            row.role == Role::Carried
                && tables.all[other].rows[0].role == Role::Item
                && tables.all[other].rows.last().is_some_and(|last| last.line == row.line)
        })
    };
    let mut earlier =
        check.document.numbers().equal(amount.size()).take_while(|other| other.run.from < amount.run.from);
    (!earlier.any(is_carried)).then(|| amount.value())
}

/// Raises a finding for an item whose amount is null, where its row prints one.
pub fn unpriced_item(check: &mut Check, list: NodeId) -> bool {
    let amounts = check.nodes[list].children.iter().filter_map(|item| check.child_meaning(*item, LineAmount));
    let mut denied =
        amounts.filter(|id| check.nodes[*id].content == Content::Null && !check.nodes[*id].is_faulty).take(50);
    let is_amount = |id: NodeId, printed: &Printed| {
        let mut neighbours =
            check.nodes[check.nodes[id].parent].children.iter().filter_map(|other| check.nodes[*other].place());
        printed.value != Value::Number(Decimal::ZERO) && !neighbours.any(|place| place.overlaps(printed.run))
    };
    let Some((id, printed)) =
        denied.find_map(|id| Some((id, columns::printed_in_row(check, id).filter(|printed| is_amount(id, printed))?)))
    else {
        return false;
    };
    let message = format!("{}, but {}.", check.claim(id), check.prints(&printed));
    check.raise(Code::MissedValue, "columns", id, message).candidate(Some(&printed));
    true
}
