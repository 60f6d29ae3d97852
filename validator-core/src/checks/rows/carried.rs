//! A sum that is carried from page to page is no item. A list that has it counts the rows above it twice.

use rust_decimal::Decimal;

use crate::{
    checks::{context::Check, rows::Row},
    exact::Exact,
    read::table::Role,
    wire::Code,
};

/// For a list that does not add up: raises a finding if it has such an item.
pub fn is_listed(check: &mut Check, listing: usize) -> bool {
    let list = check.listings[listing].list;
    let Some(row) = first_carried(check, &check.listings[listing].rows) else { return false };
    let message = format!(
        "{} is {}, which only carries forward the sum of the rows above it. Leave out every such row.",
        check.name(row.item),
        check.cite(row.run)
    );
    check.raise(Code::TotalMismatch, "lines", list, message).at([row.run]).related(&[row.item]);
    true
}

fn first_carried(check: &Check, rows: &[Row]) -> Option<Row> {
    let mut sum = Decimal::ZERO;
    for row in rows {
        let amount = check.nodes[row.anchor].amount().unwrap_or_default();
        let role = || check.document.tables().row_at(row.line).map(|(_, printed)| printed.role);
        if amount == sum && !sum.is_zero() && role() == Some(Role::Carried) {
            return Some(*row);
        }
        sum = sum.plus(amount)?;
    }
    None
}
