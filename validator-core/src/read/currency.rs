//! The currency signs, codes and names that stand beside numbers.

use super::{number::Number, vocabulary::VOCABULARY};
use crate::{
    locale::money::{self, SIGNS, Sign},
    text::{Class, Gap, Run, Text, fold::CURRENCY_SIGN},
};

fn is_symbol(text: &Text, index: usize) -> bool {
    matches!(text.token(index).mark, b'$' | CURRENCY_SIGN)
}

/// The currency that a run spells. Codes count only in capitals.
pub fn spelled(text: &Text, run: Run) -> Option<&'static Sign> {
    let sign = match (is_symbol(text, run.from), is_symbol(text, run.to - 1)) {
        (false, false) => SIGNS.get(text.squeezed(run))?,
        (true, true) => SIGNS.get(text.printed(run).as_bytes()).or_else(|| money::sign(text.printed(run)))?,
        _ => money::sign(text.printed(run))?,
    };
    (sign.decimals.is_none() || text.is_upper_case(run.from)).then_some(sign)
}

/// Whether this token is a currency's code or name, or the letters of its sign.
pub fn is_currency_word(text: &Text, index: usize) -> bool {
    is_symbol(text, index + 1) && text.token(index + 1).is_attached() && text.word(index).len() <= 3
        || spelled(text, Run::new(index, index + 1)).is_some_and(|sign| !sign.is_everyday_word)
}

fn ending_at(text: &Text, end: usize) -> Option<(Run, &'static Sign)> {
    let last = end.checked_sub(1)?;
    let token = text.token(last);
    let is_qualified =
        token.is_attached() && text.before(last).class == Class::Word && (is_symbol(text, last) || token.mark == b'.');
    let qualified = is_qualified.then(|| Run::new(last - 1, end));
    let alone = (token.is_letters() || is_symbol(text, last)).then_some(Run::new(last, end));
    qualified.into_iter().chain(alone).find_map(|run| Some((run, spelled(text, run)?)))
}

fn starting_at(text: &Text, from: usize) -> Option<(Run, &'static Sign)> {
    let token = text.token(from);
    if token.starts_cell() || !(token.is_letters() || is_symbol(text, from)) {
        return None;
    }
    let next = text.token(from + 1);
    let pair =
        (!next.starts_cell() && (next.is_letters() || is_symbol(text, from + 1))).then_some(Run::new(from, from + 2));
    pair.into_iter().chain([Run::new(from, from + 1)]).find_map(|run| Some((run, spelled(text, run)?)))
}

fn before(text: &Text, number: Run) -> Option<(Run, &'static Sign)> {
    let end = number.from - usize::from(matches!(text.before(number.from).mark, b'-' | b'('));
    // Accounting formats put the sign at the far left of its cell.
    let is_near = !text.token(end).starts_cell()
        || (text.token(end).line() == text.before(end).line() && text.before(end).starts_cell());
    if is_near { ending_at(text, end) } else { None }
}

/// The currency just before or after a number.
pub fn beside(text: &Text, number: Run) -> Option<(Run, &'static Sign)> {
    let after = || starting_at(text, number.to);
    match before(text, number) {
        // "$100 CAD": the code says which dollar.
        Some(first) if first.1.currencies.len() > 1 || first.1.is_everyday_word => after().or(Some(first)),
        first => first.or_else(after),
    }
}

/// A number together with its currency.
pub fn with_sign(text: &Text, number: Run) -> Run {
    let from = before(text, number).map_or(number.from, |(sign, _)| sign.from);
    Run::new(from, starting_at(text, number.to).map_or(number.to, |(sign, _)| sign.to))
}

/// Every currency that a document prints: beside a number, as a symbol, or as a code on its own.
pub fn printed(text: &Text, numbers: &[Number]) -> Vec<(Run, &'static Sign)> {
    let is_in_code = |number: &Number| {
        !number.is_formatted
            && (text.word(number.run.from).len() > 7
                || text.token(number.run.to).is_attached() && text.token(number.run.to).mark == b'-')
    };
    let amounts = numbers.iter().filter(|number| number.is_amount() && !is_in_code(number));
    // In a line of capitals, three of them are a currency only after a word such as "total" or "in".
    let is_in_name = |at: usize| {
        text.token(at).gap == Gap::Space && text.is_upper_case(at - 1) && VOCABULARY.get(text.word(at - 1)).is_none()
    };
    let mut found: Vec<_> = amounts.filter_map(|number| beside(text, number.run)).collect();
    let beside_numbers = found.len();
    for index in text.all().tokens() {
        let is_code = text.word(index).len() == 3
            && text.is_upper_case(index)
            && (!text.token(index + 1).is_digits() || text.token(index + 1).starts_cell())
            && !is_in_name(index);
        if (is_code || is_symbol(text, index))
            && let Some((run, sign)) = ending_at(text, index + 1)
            && (sign.decimals.is_some() || !is_code)
            && found[..beside_numbers].binary_search_by_key(&run.to, |(known, _)| known.to).is_err()
        {
            found.push((run, sign));
        }
    }
    found
}

pub fn has_three_decimals(text: &Text, numbers: &[Number]) -> bool {
    let is_fine = |code: &&str| money::decimals(code) == Some(3);
    printed(text, numbers).iter().any(|(_, sign)| sign.currencies.iter().all(is_fine))
}
