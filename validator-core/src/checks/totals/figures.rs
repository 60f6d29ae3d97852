//! The arithmetic of a bill: the record's figures, and the printed amounts that may lie between them.

use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        record::{Content, NodeId},
    },
    exact::Exact,
    locale::money,
    read::{
        meaning::{
            Meaning::{self, *},
            Meanings,
        },
        number::Number,
        sign::Sign,
    },
    spec::Role,
    text::Run,
    wire::Kind,
};

/// What may lie between the lines and the total.
pub const ADJUSTMENTS: Meanings = Meanings::of(&[Discount, Shipping, ServiceCharge, Tax, Rounding, Adjustment]);
/// With more amounts to choose from, some of them add up to any gap by chance.
const COMBINED: usize = 12;
const POOL: usize = 60;

/// One figure of the record.
#[derive(Clone, Copy)]
pub struct Figure {
    pub id: NodeId,
    pub value: Decimal,
}

/// The amounts of a list's items, where every item has one.
pub struct Lines {
    pub list: NodeId,
    pub sum: Decimal,
    pub count: usize,
}

/// A printed amount that may go into a sum, and the signs that it may have there.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub number: &'a Number,
    pub meanings: Meanings,
    signs: &'static [i64],
}

impl<'a> Check<'a> {
    pub fn figure(&self, meaning: Meaning) -> Option<Figure> {
        let id = self.with_meaning(meaning)?;
        Some(Figure { id, value: self.nodes[id].amount()? })
    }

    /// The one list of priced items. Earnings and deductions side by side are no bill.
    pub fn priced_list(&self) -> Option<NodeId> {
        let is_priced = |id: &NodeId| {
            let items = self.nodes[*id]
                .field
                .items
                .filter(|_| self.nodes[*id].parent == 0)
                .map(|items| &self.spec.fields[items]);
            items.is_some_and(|items| {
                items.properties.iter().any(|property| self.spec.fields[property.field].meaning == Some(LineAmount))
            })
        };
        let mut lists = self.nodes[0].children.iter().copied().filter(is_priced);
        let first = lists.next()?;
        let is_bill =
            self.spec.has_role(Role::CalculatedTotal) || self.spec.meanings.meets(Meanings::of(&[Subtotal, Total]));
        (is_bill && (lists.next().is_none() || self.spec.meanings.has(Subtotal))).then_some(first)
    }

    pub fn lines(&self) -> Option<Lines> {
        let list = self.priced_list()?;
        let items = &self.nodes[list].children;
        let amount = |item: &NodeId| {
            let node = &self.nodes[self.child_meaning(*item, LineAmount)?];
            // A row with no price is a heading or a free item; a key left out of a partial record is unknown.
            let is_unpriced =
                || self.child_meaning(*item, UnitPrice).is_none_or(|price| self.nodes[price].content == Content::Null);
            node.amount().or((node.content == Content::Null && is_unpriced()).then_some(Decimal::ZERO))
        };
        let sum = items.iter().try_fold(Decimal::ZERO, |sum, item| sum.plus(amount(item)?))?;
        items.iter().any(|item| amount(item) != Some(Decimal::ZERO)).then_some(Lines { list, sum, count: items.len() })
    }

    /// The record's discount, charges, tax and rounding, each with the sign that it has in the total.
    pub fn adjustments(&self) -> Vec<Figure> {
        let signed = |meaning| {
            let figure = self.figure(meaning).filter(|figure| !figure.value.is_zero())?;
            let is_credit = self.figure(Total).is_some_and(|total| total.value.is_sign_negative());
            Some(if meaning == Discount {
                Figure { value: if is_credit { figure.value.abs() } else { -figure.value.abs() }, ..figure }
            } else {
                figure
            })
        };
        [Discount, Shipping, ServiceCharge, Tax, Rounding].into_iter().filter_map(signed).collect()
    }

    /// The printed amounts that no value accounts for: those under one of the labels, and any in `between`. The
    /// last comes first, since only the first few are combined and a bill's sums stand at its end.
    pub fn spare_amounts(&self, labels: Meanings, between: Run) -> Vec<Part<'a>> {
        let mut pool: Vec<Part> = Vec::new();
        let in_record: Vec<Decimal> = self.adjustments().iter().map(|figure| figure.value.abs()).collect();
        let is_in_custom_field = |number: &Number| {
            self.singles
                .iter()
                .map(|id| &self.nodes[*id])
                .any(|node| node.field.meaning.is_none() && node.place() == Some(number.run))
        };
        // What is still owed from last time may be just as much as this time's total.
        let is_carried_over = |number: &Number| {
            labels.has(Paid)
                && between.contains(number.run)
                && !self.singles.iter().any(|id| self.nodes[*id].place() == Some(number.run))
        };
        for number in self
            .document
            .numbers()
            .all
            .iter()
            .rev()
            .filter(|number| !number.is_zero() && self.is_summary_amount(number))
        {
            let senses = self.document.amount_label(number).senses;
            let is_sum = senses.general.meets(Meanings::of(&[Total, Subtotal, Due]));
            let is_wanted = senses.possible.meets(labels) && !senses.possible.meets(Meanings::of(&[Total, Subtotal]))
                || senses.general.meets(labels);
            let is_repeat = in_record.contains(&number.size())
                || pool.iter().filter(|part| part.number.magnitude == number.magnitude).count() > 1;
            if !is_repeat
                && !is_sum
                && (is_wanted || between.contains(number.run) || is_in_custom_field(number))
                && (!self.is_claimed(number.run) || is_in_custom_field(number) || is_carried_over(number))
            {
                let signs: &[i64] = match number.sign {
                    Sign::Plus if senses.general.meets(Meanings::of(&[Shipping, ServiceCharge])) => &[1],
                    Sign::Plus if senses.general.has(Discount) => &[-1],
                    _ => &[1, -1],
                };
                pool.push(Part { number, meanings: senses.general, signs });
            }
            if pool.len() == POOL {
                break;
            }
        }
        pool
    }

    /// So many of the smallest step of the amounts around a figure.
    pub fn units(&self, id: NodeId, count: usize) -> Decimal {
        let printed =
            self.nodes[id].hits.first().and_then(|hit| hit.number).map_or(0, |number| u32::from(number.decimals));
        Decimal::new(
            count as i64,
            if self.document.numbers().has_decimals { printed.clamp(2, 3) } else { printed.min(3) },
        )
    }
}

/// Every value that a base can reach with some of the adjustments: a subtotal may already hold any of them.
/// The first has all of them, and the last has none.
pub fn reachable(base: Decimal, adjustments: &[Figure]) -> Vec<Decimal> {
    let mut reached = vec![base];
    for adjustment in adjustments {
        reached = reached.iter().filter_map(|sum| sum.plus(adjustment.value)).chain(reached.iter().copied()).collect();
    }
    reached
}

/// Whether the record's subtotal or lines, with all of its adjustments, give its total exactly.
pub fn closes_the_total(check: &Check) -> bool {
    let bases =
        check.figure(Subtotal).map(|subtotal| subtotal.value).into_iter().chain(check.lines().map(|lines| lines.sum));
    let mut reached = bases.filter_map(|base| reachable(base, &check.adjustments()).first().copied());
    check.figure(Total).is_some_and(|total| reached.any(|sum| sum == total.value))
}

/// Whether a total has been rounded to a coin of its currency, by no more than that takes.
pub fn is_cash_rounding(check: &Check, total: Decimal, gap: Decimal) -> bool {
    const STEPS: [i64; 9] = [5, 10, 50, 100, 500, 1_000, 5_000, 10_000, 100_000];
    let is_rounded_to = |step: &Decimal| {
        // Nobody rounds a small sum by much.
        gap.abs() < *step
            && total.is_multiple_of(*step)
            && (*step < Decimal::new(5, 1) || total.over(*step).is_some_and(|steps| steps.abs() >= 50.into()))
    };
    STEPS
        .into_iter()
        .map(|hundredths| Decimal::new(hundredths, 2))
        .find(is_rounded_to)
        .is_some_and(|step| gap.is_zero() || step <= largest_coin(check))
}

fn largest_coin(check: &Check) -> Decimal {
    let printed = check
        .document
        .currencies()
        .iter()
        .find(|(_, sign)| !sign.is_everyday_word)
        .map(|(_, sign)| &sign.currencies[..]);
    let stated = check
        .single(&|field| field.kind == Kind::Currency)
        .and_then(|id| check.nodes[id].text())
        .filter(|code| money::decimals(code).is_some());
    let has_decimals = check.document.numbers().has_decimals;
    match (stated, printed) {
        (Some(code), _) | (None, Some(&[code])) => money::coin(code),
        // Dollars and pounds, whoever's they are.
        (None, Some(codes)) if codes.iter().any(|code| matches!(*code, "USD" | "GBP")) => Decimal::new(1, 1),
        _ if has_decimals => Decimal::ONE,
        _ => Decimal::ONE_HUNDRED,
    }
}

fn ten_thousandths(value: Decimal) -> Option<i64> {
    i64::try_from(value.times(10_000.into())?.rounded(0)).ok().filter(|value| value.abs() < i64::MAX / 64)
}

/// The fewest parts that add up to a gap.
pub fn explain<'a>(gap: Decimal, pool: &[Part<'a>], tolerance: Decimal) -> Option<Vec<Part<'a>>> {
    fn search<'a>(gap: i64, pool: &[(i64, Part<'a>)], left: usize, tolerance: i64) -> Option<Vec<Part<'a>>> {
        if left == 0 {
            return (gap.abs() <= tolerance).then(Vec::new);
        }
        pool.iter().enumerate().find_map(|(at, (size, part))| {
            let mut rest =
                part.signs.iter().find_map(|sign| search(gap - sign * size, &pool[at + 1..], left - 1, tolerance))?;
            rest.push(*part);
            Some(rest)
        })
    }
    let sized: Vec<_> = pool.iter().filter_map(|part| Some((ten_thousandths(part.number.size())?, *part))).collect();
    let (gap, tolerance) = (ten_thousandths(gap)?, ten_thousandths(tolerance)?);
    let most = if pool.len() <= 6 { pool.len() } else { 3 };
    // The longer the sum, the likelier a chance fit, so only short ones get any slack.
    (1..=most).find_map(|count| {
        search(
            gap,
            if count > 1 { &sized[..sized.len().min(COMBINED)] } else { &sized },
            count,
            if count > 2 { 0 } else { tolerance },
        )
    })
}

/// Marks the figures that the document need not print, since they are sums of what it does print.
pub fn mark_derivable(check: &mut Check) {
    for meaning in [Subtotal, Discount, Shipping, ServiceCharge, Tax, Rounding, Paid, Due, Change] {
        let Some(Figure { id, value }) = check.figure(meaning) else { continue };
        if check.is_labelled(id) {
            continue;
        }
        let other = |meaning| {
            check.figure(meaning).filter(|figure| !check.nodes[figure.id].hits.is_empty()).map(|figure| figure.value)
        };
        let is_sum_of_parts = || {
            let labels = if meaning == Tax { Tax.into() } else { Meanings::of(&[meaning, Adjustment]) };
            let parts: Vec<Part> = check
                .spare_amounts(labels, Run::default())
                .into_iter()
                .map(|part| Part { signs: &[1], ..part })
                .collect();
            explain(value.abs(), &parts, Decimal::ZERO).is_some_and(|parts| parts.len() > 1)
        };
        // With no labels to go by, a tax is the sum of two printed amounts if it also closes the totals.
        let closes_totals =
            || other(Total).zip(other(Subtotal)).is_some_and(|(total, subtotal)| total.minus(subtotal) == Some(value));
        let is_sum_of_two = || {
            check.document.numbers().all.iter().take(400).any(|a| {
                a.is_formatted
                    && a.size() < value.abs()
                    && !a.is_zero()
                    && check
                        .document
                        .numbers()
                        .equal(value.abs().minus(a.size()).unwrap_or_default())
                        .any(|b| b.is_formatted)
            })
        };
        let is_derivable = match meaning {
            Subtotal => {
                let less_tax = other(Total).zip(other(Tax)).and_then(|(total, tax)| total.minus(tax));
                check.lines().is_some_and(|lines| lines.sum == value) || less_tax == Some(value)
            }
            Due => other(Total).is_some_and(|total| {
                total.minus(check.figure(Paid).map_or(Decimal::ZERO, |paid| paid.value)) == Some(value)
            }),
            Change => other(Paid).zip(other(Total)).is_some_and(|(paid, total)| paid.minus(total) == Some(value)),
            // A table of taxes prints their bases too, and those add up to the subtotal.
            Tax if !value.is_zero()
                && check
                    .spare_amounts(Subtotal.into(), Run::default())
                    .iter()
                    .any(|it| it.number.size() == value.abs()) =>
            {
                false
            }
            Tax => value.is_zero() || is_sum_of_parts() || (closes_totals() && is_sum_of_two()),
            _ => value.is_zero() || is_sum_of_parts(),
        };
        check.nodes[id].is_derivable |= is_derivable;
    }
}
