//! Quantity times price against a row's amount.
//!
//! Rounded prices, prices per hundred, line discounts and tax in the amount are no errors.

use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        lookup::{Printed, Standing},
        record::NodeId,
    },
    exact::Exact,
    json::decimal,
    read::{
        meaning::{Meaning, Meanings},
        number::Number,
    },
    rule::Value,
    text::Run,
    wire::Code,
};

/// An item's quantity, price and amount.
fn figures(check: &Check, item: NodeId) -> [Option<(NodeId, Decimal)>; 3] {
    let figure = |id: NodeId| Some((id, check.nodes[id].amount()?.abs()));
    [Meaning::Quantity, Meaning::UnitPrice, Meaning::LineAmount]
        .map(|meaning| check.child_meaning(item, meaning).and_then(figure))
}

/// A price printed to the cent may be out by half a cent for each unit.
fn multiplies(quantity: Decimal, price: Decimal, price_places: u32, amount: Decimal) -> bool {
    let slack =
        quantity.times(Decimal::new(5, price_places.min(20) + 1)).and_then(|slack| slack.plus(Decimal::new(2, 2)));
    let gap = quantity.times(price).and_then(|product| product.minus(amount));
    gap.zip(slack).is_some_and(|(gap, slack)| gap.abs() <= slack)
}

pub fn holds(check: &Check, item: NodeId) -> bool {
    let [Some(quantity), Some(price), Some(amount)] = figures(check, item) else { return false };
    !amount.1.is_zero() && multiplies(quantity.1, price.1, check.nodes[price.0].decimals().max(2), amount.1)
}

/// Whether an item's own figures show that each is from its column: a count, times a price with more decimals, gives
/// the amount. Most rows of most bills do, and then their table need not be read.
pub fn proves_its_columns(check: &Check, item: NodeId) -> bool {
    let [Some(quantity), Some(price), Some(amount)] = figures(check, item) else { return false };
    let printed = |id: NodeId| {
        check.nodes[id]
            .hits
            .first()?
            .number
            .filter(|number| Some(check.text.line_of(number.run)) == check.nodes[item].row)
    };
    let is_count_and_price = printed(quantity.0)
        .zip(printed(price.0))
        .is_some_and(|(quantity, price)| quantity.decimals == 0 && price.decimals > 1);
    let has_no_more = check.nodes[item].children.iter().all(|id| check.nodes[*id].field.meaning.is_some());
    is_count_and_price && has_no_more && printed(amount.0).is_some() && quantity.1.times(price.1) == Some(amount.1)
}

/// A quantity of one, or the third of three figures, need not be printed, where the row prints none in its place.
pub fn mark_derivable(check: &mut Check, item: NodeId, around: Run) {
    let all = figures(check, item);
    let unprinted: Vec<NodeId> =
        all.into_iter().flatten().map(|(id, _)| id).filter(|id| check.nodes[*id].hits.is_empty()).collect();
    let is_one = all[0].is_some_and(|(_, quantity)| quantity == Decimal::ONE);
    let holds = match all {
        _ if unprinted.is_empty() => return,
        [Some(_), Some((_, price)), Some((_, amount))] if is_one => price == amount && unprinted.len() < 3,
        [Some((_, quantity)), Some((_, price)), Some((_, amount))] => {
            let rounded = |value: Option<Decimal>, like: Decimal| value.map(|value| value.rounded(like.scale().max(2)));
            let is_exact = rounded(quantity.times(price), amount) == Some(amount)
                || (unprinted[0] != all[2].map_or(0, |(id, _)| id)
                    && rounded(amount.over(quantity), price) == Some(price));
            let own = check.nodes[unprinted[0]].amount().unwrap_or_default().abs();
            let is_nearly_own = |number: &Number| {
                number.is_formatted && number.size().minus(own).is_some_and(|gap| gap.abs() < Decimal::new(1, 1))
            };
            // OCR may lose the space between them: "235000.00" is 2 at 35000.00.
            let joined = || {
                decimal(&format!("{quantity}{price}"))
                    .is_some_and(|joined| check.document.numbers().equal(joined).next().is_some())
            };
            is_exact
                && (unprinted.len() == 1 || (unprinted.len() == 2 && joined()))
                && !check.document.numbers().within(around).iter().any(is_nearly_own)
        }
        [Some((id, _)), ..] => is_one && unprinted == [id],
        _ => false,
    };
    unprinted.into_iter().for_each(|id| check.nodes[id].is_derivable = holds);
}

pub fn check(check: &mut Check) {
    let rows: Vec<_> = check.listings.iter().flat_map(|listing| &listing.rows).copied().collect();
    for row in rows {
        let [Some(quantity), Some(price), Some(amount)] = figures(check, row.item) else { continue };
        let all = [quantity, price, amount];
        let places = check.nodes[price.0].decimals().max(if check.document.numbers().has_decimals { 2 } else { 0 });
        if multiplies(quantity.1, price.1, places, amount.1) || all.iter().any(|(id, _)| check.nodes[*id].is_faulty) {
            continue;
        }
        let line = check.text.line_around(row.run);
        let is_taken = |run: Run| {
            check.nodes[row.item]
                .children
                .iter()
                .any(|id| check.nodes[*id].place().is_some_and(|place| place.overlaps(run)))
        };
        let others: Vec<_> = check
            .document
            .numbers()
            .within(line)
            .iter()
            .filter(|number| !is_taken(number.run) && !number.is_embedded)
            .collect();
        let per_many = [10, 100, 1000].into_iter().any(|units| {
            amount.1.times(units.into()).is_some_and(|amount| multiplies(quantity.1, price.1, places, amount))
        });
        if per_many {
            continue;
        }
        // Another figure of the row in place of the quantity makes it hold. Other prices and amounts may be true as well.
        let is_on_line = |id: NodeId| check.nodes[id].place().is_some_and(|place| line.contains(place));
        let fixes = |number: &&&Number| {
            !number.is_percent && !number.is_zero() && multiplies(number.size(), price.1, 4, amount.1)
        };
        let better = others.iter().find(fixes).filter(|_| price.1 != amount.1 || !is_on_line(quantity.0));
        let ids = all.map(|(id, _)| id);
        let relation =
            format!("In {}, {} times {} does not give {}", check.name(row.item), quantity.1, price.1, amount.1);
        if let Some(number) = better {
            let printed = Printed {
                run: number.run,
                label: Run::default(),
                value: Value::Number(number.value()),
                standing: Standing::Unlabelled,
            };
            let message = format!("{relation}. Read the columns of {} again.", check.cite(row.run));
            check.raise(Code::TotalMismatch, "row_amount", quantity.0, message).candidate(Some(&printed)).related(&ids);
        } else if let Some(number) =
            others.iter().find(|number| price.1 == amount.1 && multiplies(quantity.1, price.1, places, number.size()))
        {
            let (message, run) =
                (format!("{relation}. Read the columns of {} again.", check.cite(row.run)), number.run);
            check.raise(Code::TotalMismatch, "row_amount", amount.0, message).at([run]).related(&ids);
        } else if ids.into_iter().all(is_on_line)
            && !amount.1.is_zero()
            && !may_be_adjusted(
                check,
                row.line,
                others.iter().any(|number| number.run.from > check.text.cell_end(line.from)),
            )
        {
            let message = format!(
                "{relation}, and {} prints just these. A person must decide which is right.",
                check.cite(row.run)
            );
            check.raise(Code::SourceConflict, "row_amount", amount.0, message).at([row.run]).related(&ids);
        }
    }
}

/// Whether a discount, a tax or a second quantity may lie between the price and the amount.
fn may_be_adjusted(check: &Check, line: usize, has_other_figures: bool) -> bool {
    let around = check.text.lines(line.saturating_sub(1)..line + 2);
    let has_percent = || check.document.numbers().within(around).iter().any(|number| number.is_percent);
    let mentions_one = || check.document.mentions().general.meets(Meanings::of(&[Meaning::Discount, Meaning::Gross]));
    has_other_figures || has_percent() || mentions_one()
}
