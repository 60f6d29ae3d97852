//! The lines of a table against the subtotal printed under them, whether or not the spec has a field for it.

use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        rows::{Listing, carried},
    },
    exact::Exact,
    read::{
        hint::Hint,
        label::Label,
        meaning::{Family, Meaning, Meanings},
        number::Number,
        table::{Role, Row, Table},
    },
    text::Run,
    wire::{Code, Severity},
};

pub fn check(check: &mut Check) {
    // After any other error, the record is read again or seen by a person anyway.
    if check.findings.iter().any(|finding| finding.severity == Severity::Error) {
        return;
    }
    let shortfall = |at: usize| {
        let listing = Some(&check.listings[at]).filter(|listing| !listing.is_complete)?;
        let [(table, _)] = check.tables_of(&listing.rows)[..] else { return None };
        Some((at, listing.list, shortfall(check, listing, table)?))
    };
    if let Some((listing, list, (sum, foot))) = (0..check.listings.len()).find_map(shortfall)
        && !carried::is_listed(check, listing)
    {
        let message = format!(
            "The lines of {} come to {sum}, but {} prints another sum. All are copied as printed, so a person must decide which is right.",
            check.name(list),
            check.cite(foot)
        );
        check.raise(Code::SourceConflict, "lines", list, message).at([foot]);
    }
}

/// The sum of the items' amounts and the figure under them, where the two differ.
fn shortfall(check: &Check, listing: &Listing, table: &Table) -> Option<(Decimal, Run)> {
    let text = check.text;
    let (first, last) = (listing.rows.first()?, listing.rows.last()?);
    let foot = table.rows.iter().find(|row| row.role == Role::Sum).filter(|foot| foot.line > last.line)?;
    let label = Label::read(text, foot.label(text)?, Family::Amount);
    // A total may hold a tax or a charge that no row shows.
    let has_charges = || {
        check.document.mentions().possible.meets(Meanings::of(&[
            Meaning::Tax,
            Meaning::Discount,
            Meaning::Shipping,
            Meaning::Gross,
        ]))
    };
    if !(label.senses.general.has(Meaning::Subtotal) || (label.senses.general.has(Meaning::Total) && !has_charges())) {
        return None;
    }
    let amount = |item| check.child_meaning(item, Meaning::LineAmount).map(|id| &check.nodes[id]);
    let column_of = |item, line| Some(check.document.tables().row_at(line)?.1.column_of(amount(item)?.place()?));
    let column = column_of(first.item, first.line)?;
    // Debits and credits in columns of their own have a total each.
    let is_flow = |column: usize| {
        table.columns.get(column).is_some_and(|column| column.hints.has_any(&[Hint::Inflow, Hint::Outflow]))
    };
    if column.is_some_and(is_flow) && listing.rows.iter().any(|row| column_of(row.item, row.line) != Some(column)) {
        return None;
    }
    let figure = |row: &Row| -> Option<&Number> {
        let cell = column.and_then(|column| row.cell_in(column)).or_else(|| {
            row.cells
                .last()
                .map(|cell| cell.run)
                .filter(|_| column.is_none_or(|column| column + 1 == table.columns.len()))
        })?;
        check.document.numbers().within(cell).iter().find(|number| number.is_amount() && !number.is_less_likely)
    };
    let printed = figure(foot)?;
    let above = || table.rows.iter().take_while(|row| row.line < foot.line);
    let is_whole = listing.rows.len() == check.nodes[listing.list].children.len()
        && above().all(|row| row.role != Role::Item || check.row_lines[row.line]);
    let mut amounts = listing
        .rows
        .iter()
        .map(|row| amount(row.item).filter(|node| node.hits.first().is_some_and(|hit| !hit.is_scaled))?.amount());
    let sum = amounts.try_fold(Decimal::ZERO, |sum, amount| sum.plus(amount?))?;
    let brought = above().next().filter(|row| row.role == Role::Carried).and_then(figure).map(Number::value);
    let tolerance = Decimal::new(1 + 2 * listing.rows.len().isqrt() as i64, printed.decimals.min(3).into());
    let holds = [Some(sum), brought.and_then(|brought| sum.plus(brought))]
        .into_iter()
        .flatten()
        .any(|sum| sum.abs().is_within(tolerance, printed.size()));
    (is_whole && !holds && listing.rows.len() > 1).then_some((sum, printed.run))
}
