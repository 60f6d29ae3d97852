//! A row's rate taken for its amount. The heading says that it is a rate, and the row multiplies it into another figure.

use rust_decimal::Decimal;

use crate::{
    checks::{context::Check, record::NodeId},
    exact::Exact,
    read::{hint::Hint, meaning::Meaning, number::Number},
    wire::Code,
};

pub fn check(check: &mut Check, item: NodeId) {
    let Some(id) = check.child_meaning(item, Meaning::LineAmount) else { return };
    if let Some((rate, product)) = as_rate(check, id) {
        let message = format!(
            "{}, but on {} that is the rate, which gives {}.",
            check.claim(id),
            check.cite(rate.run),
            check.quote(product.run)
        );
        check.raise(Code::WrongFieldPlacement, "columns", id, message).at([product.run, rate.run]);
    }
}

/// The rate that a value was read from, and the amount that it gives.
fn as_rate<'a>(check: &Check<'a>, id: NodeId) -> Option<(&'a Number, &'a Number)> {
    let (node, tables) = (&check.nodes[id], check.document.tables());
    let rate = node.hits.first()?.number.filter(|_| node.field.is_inferred && !node.is_faulty)?;
    let (table, row) = tables.row_at(check.text.line_of(rate.run))?;
    tables.all[table].columns.get(row.column_of(rate.run)?).filter(|column| column.hints.has(Hint::Ratio))?;
    let numbers = check.document.numbers().within(check.text.line_around(rate.run));
    let (bases, later) = numbers.split_at(numbers.element_offset(rate)?);
    let gives = |base: &Number, amount: &Number| {
        let product = base.size().times(rate.size());
        let results = [product, product.and_then(|product| product.over(Decimal::ONE_HUNDRED))];
        results.iter().flatten().any(|result| result.is_within(Decimal::new(1, 2), amount.size()))
    };
    let product =
        later.iter().find(|amount| amount.run.from >= rate.run.to && bases.iter().any(|base| gives(base, amount)))?;
    (product.size() != rate.size()).then_some((rate, product))
}
