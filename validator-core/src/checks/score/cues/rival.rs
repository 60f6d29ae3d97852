//! Cues of a value that the document offers in place of the record's. Most say why both may be true.

use super::Sighting;
use crate::{
    checks::{
        lookup::{Printed, Standing, is_money},
        record::{Content, Node},
        totals::figures,
    },
    exact::Exact,
    read::{meaning::Meaning::*, party},
    rule::Value,
    text::{Run, squeeze},
};
use rust_decimal::Decimal;

pub struct Rival<'s, 'c, 'a> {
    pub sighting: &'s Sighting<'c, 'a>,
    pub printed: &'s Printed,
}

impl Rival<'_, '_, '_> {
    fn claim(&self) -> &Node<'_> {
        &self.sighting.check.nodes[self.sighting.id]
    }

    fn number(&self) -> Option<Decimal> {
        if let Value::Number(number) = self.printed.value { Some(number) } else { None }
    }
}

/// What a candidate is worth that the model passed over.
pub fn rival(_: &Rival) -> bool {
    true
}

pub fn rival_of_a_null(rival: &Rival) -> bool {
    rival.claim().content == Content::Null
}

/// An IBAN needs no label.
pub fn account_for_a_null(rival: &Rival) -> bool {
    rival.sighting.means(Iban) && rival_of_a_null(rival)
}

/// A firm and its contact stand under one heading.
pub fn in_the_same_block(rival: &Rival) -> bool {
    let is_close = |own: Run| {
        let (text, other) = (rival.sighting.text, rival.sighting.run);
        text.line_of(own).abs_diff(text.line_of(other)) <= 2 && party::is_same_column(text, own, other)
    };
    rival.sighting.means(Customer) && rival.claim().place().is_some_and(is_close)
}

/// A charge of zero, or the total under a second name: a record need not say so twice.
pub fn nothing_to_report(rival: &Rival) -> bool {
    let Sighting { check, field, .. } = *rival.sighting;
    let Some(amount) = rival.number().filter(|_| is_money(field) && field.meaning != Some(Total)) else { return false };
    let is_named_outright = field.meaning == Some(Subtotal) && rival.printed.standing == Standing::Specific;
    let is_the_total = || check.figure(Total).is_some_and(|total| total.value.abs() == amount.abs());
    let may_repeat =
        rival_of_a_null(rival) && matches!(field.meaning, Some(Due | Paid | Subtotal)) && !is_named_outright;
    amount.is_zero() || (may_repeat && is_the_total())
}

/// One rate of a tax or one base of a subtotal that holds them all, or a shorter form of the same name.
pub fn part_of_the_value(rival: &Rival) -> bool {
    let (Sighting { check, id, field, .. }, claim) = (rival.sighting, rival.claim());
    if let Some(words) = claim.text().filter(|words| !words.contains(|c: char| c.is_ascii_digit())) {
        let shared =
            words.split(' ').map(squeeze).filter(|word| word.len() > 3 && check.text.contains(word, rival.printed.run));
        return 2 * shared.count() >= words.split(' ').count();
    }
    let is_smaller = |whole: Decimal| rival.number().is_some_and(|part| part.abs() < whole.abs());
    let is_borne_out = || claim.is_derivable || check.is_labelled(*id) || figures::closes_the_total(check);
    match field.meaning {
        Some(Tax | Discount | Shipping | ServiceCharge | Paid) => {
            claim.number().is_some_and(is_smaller) && is_borne_out()
        }
        // Where the lines include the tax, the net amount of a tax summary is no subtotal.
        Some(Subtotal) if rival.printed.standing < Standing::Specific => check
            .lines()
            .is_some_and(|lines| is_smaller(lines.sum) && claim.number().is_none_or(|own| own == lines.sum)),
        _ => false,
    }
}

/// A total before and after cash rounding, or a figure before and after its table's scale.
pub fn same_but_for_rounding(rival: &Rival) -> bool {
    let check = rival.sighting.check;
    let Some((own, other)) = rival.claim().number().zip(rival.number()) else { return false };
    match rival.sighting.field.meaning {
        Some(Total | Due) => own.minus(other).is_some_and(|gap| {
            gap.abs() <= Decimal::new(2, 2)
                || [own, other].iter().any(|total| figures::is_cash_rounding(check, *total, gap))
        }),
        _ => {
            rival.sighting.field.is_inferred
                && [1_000, 1_000_000].iter().any(|scale: &i32| other.times((*scale).into()) == Some(own))
        }
    }
}

/// Words where the record has a code, or a code where it has words: the key's value was not found.
pub fn other_sort_of_value(rival: &Rival) -> bool {
    let has_digits = |text: &str| text.bytes().any(|byte| byte.is_ascii_digit());
    matches!((rival.claim().text(), &rival.printed.value), (Some(own), Value::Text(other)) if has_digits(own) != has_digits(other))
}
