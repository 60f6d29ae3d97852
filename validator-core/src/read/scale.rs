//! Thousands and millions: said after one amount ("1.2 million"), or once for a table ("in thousands", "€ m").

use super::{
    currency,
    hint::{Hint, Hints},
    number::Number,
};
use crate::{
    locale::words::WORDS,
    text::{Gap, Run, Text},
};

/// The words by which a table says that its figures are scaled.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    pub run: Run,
    /// Of ten.
    pub power: u32,
}

fn word_at(text: &Text, at: usize) -> Option<(usize, u32)> {
    let (to, word) = WORDS.longest(text, at, at + 2).filter(|_| text.token(at).is_letters())?;
    Some((to, word.scale?.into()))
}

/// The end and the power of the word that scales a number.
pub fn after(text: &Text, number: Run) -> Option<(usize, u32)> {
    let at = number.to;
    if !text.token(at).is_letters() || text.token(at).starts_cell() {
        return None;
    }
    let currency = || currency::beside(text, number).map(|(_, sign)| sign);
    let is_in_rupees = || currency().is_some_and(|sign| sign.currencies.contains(&"INR"));
    match text.word(at) {
        b"cr" if is_in_rupees() || (currency().is_none() && text.printed_token(at) == "Cr") => Some((at + 1, 7)),
        b"l" if is_in_rupees() => Some((at + 1, 5)),
        b"mm" if currency().is_some() => Some((at + 1, 6)),
        _ => word_at(text, at).filter(|(to, _)| !starts_name(text, at, *to)),
    }
}

/// "Thousand Oaks".
fn starts_name(text: &Text, from: usize, to: usize) -> bool {
    text.is_capitalised(from)
        && text.token(to).gap == Gap::Space
        && text.is_capitalised(to)
        && !text.is_upper_case(to)
        && !is_money(text, to)
        && !starts_exception(text, to)
}

/// In "Million Dollar Homes" and "a million dollar view", the currency is no unit of any figure.
fn describes_next_word(text: &Text, money: usize) -> bool {
    let next = text.token(money + 1);
    text.word(money).len() > 3 && next.gap == Gap::Space && next.is_letters() && !starts_exception(text, money + 1)
}

fn starts_exception(text: &Text, at: usize) -> bool {
    matches!(text.word(at), b"except" | b"unless")
}

fn is_money(text: &Text, at: usize) -> bool {
    at < text.len()
        && (currency::spelled(text, Run::new(at, at + 1)).is_some()
            || matches!(text.word(at), b"pounds" | b"francs" | b"shares" | b"units"))
}

/// Every statement of a scale, in order.
pub fn statements(text: &Text) -> Vec<Scale> {
    text.all()
        .tokens()
        .filter_map(|at| in_words(text, at).or_else(|| in_zeros(text, at)).or_else(|| in_code(text, at)))
        .collect()
}

/// "In thousands of dollars", "(millions)", "€ million", "$m", "Mio. EUR", "百万円".
fn in_words(text: &Text, at: usize) -> Option<Scale> {
    let (to, power) = word_at(text, at)?;
    let before = at.wrapping_sub(1);
    let is_near = |at: usize| !text.token(at).starts_cell();
    let follows_number = is_near(at) && (text.before(at).is_digits() || word_at(text, before).is_some());
    let sign = before.wrapping_sub(usize::from(text.before(at).mark == b'.'));
    let is_after_money = is_near(at) && is_money(text, sign) && !text.before(sign).is_digits();
    let is_introduced =
        text.word(at).len() > 2 && (matches!(text.word(before), b"in" | b"en" | b"em") || text.before(at).mark == b'(');
    let is_before_money = (to..to + 4)
        .take_while(|next| is_near(*next) && !text.token(*next).is_digits())
        .take(if text.word(at).len() > 1 { 4 } else { 1 })
        .any(|next| is_money(text, next) && (is_introduced || !describes_next_word(text, next)));
    let stands_alone = !is_near(to) || !text.token(to).is_alphanumeric() || starts_exception(text, to);
    let is_statement =
        (is_after_money && !starts_name(text, at, to)) || is_before_money || (is_introduced && stands_alone);
    (is_statement && !follows_number && !starts_name(text, at, to)).then_some(Scale { run: Run::new(at, to), power })
}

/// "£'000", "$000s", "(000)".
fn in_zeros(text: &Text, at: usize) -> Option<Scale> {
    let is_led = matches!(text.before(at).mark, b'\'' | b'(') && !text.before(at - 1).is_digits();
    let is_statement =
        text.word(at) == b"000" && (is_led || is_money(text, at.wrapping_sub(1)) || text.word(at + 1) == b"s");
    let is_million = text.token(at + 1).is_attached() && text.word(at + 2) == b"000";
    // The last group of "1'000" is none.
    let ends_number = text.token(at).is_attached() && text.before(at.wrapping_sub(1)).is_digits();
    (is_statement && !ends_number).then_some(Scale { run: Run::new(at, at + 1), power: if is_million { 6 } else { 3 } })
}

/// "TEUR", "kEUR", "MSEK", "EURm", "T€".
fn in_code(text: &Text, at: usize) -> Option<Scale> {
    let printed =
        Some(text.printed_token(at)).filter(|printed| matches!(printed.len(), 1 | 4) && printed.is_ascii())?;
    let is_code = |code: &str| {
        crate::locale::money::sign(code).is_some_and(|sign| sign.currencies == [code] && !sign.is_everyday_word)
    };
    let letter = match printed.split_at(1) {
        (letter, "") if text.token(at + 1).is_attached() && text.printed_token(at + 1) == "€" && letter == "T" => {
            letter
        }
        (letter, code) if !code.is_empty() && is_code(code) => letter,
        _ => printed.get(3..).filter(|letter| matches!(*letter, "m" | "k") && is_code(&printed[..3]))?,
    };
    let power = match letter {
        "T" | "k" | "K" => 3,
        "M" | "m" => 6,
        _ => return None,
    };
    Some(Scale { run: Run::new(at, at + 1), power })
}

/// The statement that holds for a number: the last before it, or else the first after it, as a footnote.
pub fn governing(statements: &[Scale], number: Run) -> Option<Scale> {
    let passed = statements.partition_point(|scale| scale.run.from < number.from);
    statements.get(passed.saturating_sub(1)).copied()
}

/// Whether a figure is of a sort that a statement leaves out. `named` has the hints of the name that it goes by.
pub fn leaves_out(text: &Text, scale: Scale, number: &Number, named: Hints) -> bool {
    let line = text.line_around(number.run);
    // "Dividends ($0.24 per share)" labels the sum of them all.
    let label = Run::new(line.from, line.tokens().find(|at| text.token(*at).is_digits()).unwrap_or(line.from));
    let unit = Run::new(number.run.to, text.cell_end(number.run.from).min(number.run.to + 3));
    let hints = Hints::within(text, label).union(Hints::within(text, unit)).union(named);
    let is_per_share = hints.has(Hint::PerShare) && !hints.has(Hint::Headcount) && number.decimals > 0;
    let is_people_among_money = Hints::of_phrase(text, label).has(Hint::People)
        && text.line_around(scale.run).tokens().any(|at| is_money(text, at));
    is_per_share || is_people_among_money || counts_next_word(text, number)
}

/// "212 employees", "14 depots".
fn counts_next_word(text: &Text, number: &Number) -> bool {
    let next = number.run.to;
    // "Versus" and "across" are no plurals.
    let is_plural = matches!(text.word(next), [_, _, .., last, b's'] if !b"su".contains(last));
    text.token(next).gap == Gap::Space
        && (Hints::of_word(text, next).has(Hint::People)
            || (is_plural && number.is_bare(text) && !is_money(text, next)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn powers(source: &str) -> Vec<u32> {
        statements(&Text::new(source.into())).iter().map(|scale| scale.power).collect()
    }

    #[test]
    fn reads_the_scale_of_a_table() {
        for (printed, power) in [
            ("(In thousands, except per share data)", 3),
            ("Amounts in millions of U.S. dollars", 6),
            ("£'000", 3),
            ("$000s", 3),
            ("in TEUR", 3),
            ("Mio. €", 6),
            ("$m", 6),
            ("EUR bn", 9),
            ("(₹ in lakhs)", 5),
            ("Rs. crore", 7),
            ("単位：百万円", 6),
            ("MSEK", 6),
        ] {
            assert_eq!(powers(printed).first(), Some(&power), "{printed}");
        }
    }

    #[test]
    fn a_name_or_one_amount_is_no_statement() {
        for printed in [
            "Amiodarone 200",
            "Offices in Thousand Oaks",
            "thousands of customers",
            "a $5 million loan",
            "1'000 CHF",
            "$12,000",
        ] {
            assert_eq!(powers(printed), [0; 0], "{printed}");
        }
    }
}
