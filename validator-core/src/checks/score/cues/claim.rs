//! Cues of the record's own value: what sort of field it is in, how exactly it is printed, and what bears it out.

use crate::{
    checks::{
        context::Check,
        record::{Content, Node, NodeId},
        totals::figures,
    },
    exact::Exact,
    read::{
        code,
        hint::{Hint, Hints},
        meaning::Meaning::{self, *},
    },
    rule::Value,
    spec::Sort,
    text::{Text, squeeze},
    wire::{Kind, Status},
};

pub struct Claim<'c, 'a> {
    check: &'c Check<'a>,
    id: NodeId,
    node: &'c Node<'a>,
    sort: Sort,
}

impl<'c, 'a> Claim<'c, 'a> {
    pub fn new(check: &'c Check<'a>, id: NodeId, sort: Sort) -> Self {
        Self { check, id, node: &check.nodes[id], sort }
    }
}

/// What the model's word is worth before the text is heard.
pub fn value(_: &Claim) -> bool {
    true
}

pub fn plain_schema(claim: &Claim) -> bool {
    claim.node.field.is_inferred
}

pub fn words(claim: &Claim) -> bool {
    claim.sort == Sort::Words && claim.node.field.kind != Kind::Name
}

pub fn party(claim: &Claim) -> bool {
    claim.node.field.meaning == Some(Party)
}

/// The same words in another order or spelling.
pub fn tidied(claim: &Claim) -> bool {
    claim.node.hits.first().is_some_and(|hit| !hit.is_exact)
}

/// Its day and month are not in the order that the document's habits suggest.
pub fn against_the_likely_order(claim: &Claim) -> bool {
    is_turned(claim.node)
}

pub fn is_turned(node: &Node) -> bool {
    matches!(node.content, Content::Date(_)) && node.hits.first().is_some_and(|hit| !hit.is_exact)
}

/// One of its words is a printed one with a letter changed: the OCR's mistake, or the model's.
pub fn letters_changed(claim: &Claim) -> bool {
    has_changed_word(claim.check.text, claim.node)
}

pub fn has_changed_word(text: &Text, node: &Node) -> bool {
    let Some((value, hit)) = node.text().zip(node.hits.first().filter(|hit| !hit.is_exact)) else { return false };
    let is_changed = |word: Vec<u8>| {
        let differences = |printed: &[u8]| printed.iter().zip(&word).filter(|(a, b)| a != b).count();
        let mut printed = hit.run.tokens().map(|at| text.word(at)).filter(|printed| printed.len() == word.len());
        word.len() > 1 && !text.contains(&word, hit.run) && printed.any(|printed| differences(printed) == 1)
    };
    value.split(|c: char| c.is_ascii_whitespace() || c.is_ascii_punctuation()).map(squeeze).any(is_changed)
}

pub fn printed_again(claim: &Claim) -> bool {
    claim.node.hits.len() > 1
}

/// By a derivation of the spec, as a sum of printed parts, or as "tomorrow".
pub fn follows_from_others(claim: &Claim) -> bool {
    claim.node.is_derivable || claim.node.status == Some(Status::Derived)
}

/// It is not printed, and some sum or period happens to give it.
pub fn may_be_worked_out(claim: &Claim) -> bool {
    claim.node.hits.is_empty() && !claim.node.is_derivable
}

/// The lines, the subtotal, the charges and the total agree, and this figure has a part in that.
pub fn closes_a_sum(claim: &Claim) -> bool {
    let (check, amount) = (claim.check, claim.node.amount());
    let is_an_operand = || !check.adjustments().is_empty() || check.lines().is_some();
    match claim.node.field.meaning {
        Some(Subtotal) if check.lines().is_some_and(|lines| Some(lines.sum) == amount) => true,
        Some(Total | Subtotal | Tax | Discount | Shipping | ServiceCharge | Rounding) => {
            is_an_operand() && figures::closes_the_total(check)
        }
        _ => false,
    }
}

/// What was handed over, less the change, is the total; or all of the total is due.
pub fn is_paid_for(claim: &Claim) -> bool {
    let check = claim.check;
    let amount = |meaning: Meaning| {
        let id = check.with_meaning(meaning)?;
        let printed = || match check.printed_for(check.nodes[id].field).first()?.value {
            Value::Number(value) => Some(value),
            _ => None,
        };
        check.nodes[id].amount().or_else(printed)
    };
    let kept = || amount(Paid)?.minus(amount(Change).unwrap_or_default());
    let owed = || amount(Due)?.plus(amount(Paid).unwrap_or_default());
    let is_total = |sum: Option<_>| sum.is_some() && sum == amount(Total);
    match claim.node.field.meaning {
        // The total alone does not show that it was paid.
        Some(Paid) => is_total(kept()) && (amount(Change).is_some() || check.is_labelled(claim.id)),
        Some(Total | Change) => is_total(kept()),
        Some(Due) => is_total(owed()),
        _ => false,
    }
}

pub fn valid_checksum(claim: &Claim) -> bool {
    let letters = || squeeze(claim.node.text().unwrap_or_default());
    match claim.node.field.kind {
        Kind::Iban => code::is_valid_iban(&letters()),
        Kind::TaxId => code::is_valid_vat_id(&letters()) == Some(true),
        _ => false,
    }
}

/// Another field of the same object has the same value.
pub fn repeats_another_value(claim: &Claim) -> bool {
    let (nodes, own) = (&claim.check.nodes, claim.node);
    let is_a_sum =
        matches!(own.field.meaning, Some(Total | Subtotal | Due | Paid)) || own.number().is_some_and(|it| it.is_zero());
    let mut others = nodes[own.parent].children.iter().take(100).filter(|other| **other != claim.id);
    let has_a_place_of_its_own = || own.hits.len() > 1 && claim.check.is_labelled(claim.id);
    !is_a_sum
        && others.any(|other| nodes[*other].content == own.content && nodes[*other].field.role.is_none())
        && !has_a_place_of_its_own()
}

/// "Notify party: same as consignee".
pub fn said_to_be_the_same(claim: &Claim) -> bool {
    let mut entries = claim.check.entries_of(claim.node.field).take(8);
    entries.any(|(entry, _)| Hints::within(claim.check.text, entry.value).has(Hint::Ditto))
        && repeats_another_value(claim)
}
