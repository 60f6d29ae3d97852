//! Numbers in words: "three hundred dollars and fifty cents", "zweitausendvierhundert", "壹万贰仟元".

use std::sync::LazyLock;

use rust_decimal::Decimal;

use super::currency;
use crate::{
    table,
    text::{Class, Gap, Lexicon, Run, Text},
};

#[derive(Debug, Clone, Copy)]
pub struct Spelled {
    pub run: Run,
    pub value: Decimal,
    /// A currency stands beside it, or it is too long to be a figure of speech.
    pub may_be_money: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Numeral {
    Plus(u64),
    Times(u64),
    #[default]
    And,
    Point,
}

static NUMERALS: LazyLock<Lexicon<Numeral>> = LazyLock::new(|| {
    let tables = [table::file!("locale/numerals.txt"), table::file!("numerals.txt")];
    let mut numerals = Lexicon::for_tables(&tables);
    for (key, words) in tables.into_iter().flat_map(table::rows) {
        let numeral = match (key.strip_prefix("times "), key.parse()) {
            (Some(factor), _) => Numeral::Times(factor.parse().unwrap_or(1)),
            (_, Ok(number)) => Numeral::Plus(number),
            _ if key == "point" => Numeral::Point,
            _ => Numeral::And,
        };
        words.for_each(|word| numerals.entry(word).into_iter().for_each(|entry| *entry = numeral));
    }
    numerals
});

pub fn is_numeral(text: &Text, index: usize) -> bool {
    text.word(index).len() > 2 && matches!(NUMERALS.get(text.word(index)), Some(Numeral::Plus(_) | Numeral::Times(_)))
}

/// The numerals of the word at a token, and the token after it.
fn word_at(text: &Text, at: usize) -> Option<(usize, Vec<Numeral>)> {
    let (token, word) = (text.token(at), text.word(at));
    if token.is_digits() {
        // "1億2000万".
        let touches_script = text.token(at + 1).class == Class::Unspaced && text.before(at).mark == 0;
        return Some((at + 1, vec![Numeral::Plus(text.integer(at).filter(|_| touches_script)?.into())]));
    }
    if let Some((to, numeral)) = NUMERALS.longest(text, at, at + 3).filter(|_| token.is_letters()) {
        return Some((to, vec![*numeral]));
    }
    let (mut rest, mut parts) = (Some(word).filter(|word| (7..100).contains(&word.len()))?, Vec::new());
    while !rest.is_empty() {
        let lengths = (2..=rest.len().min(12)).rev();
        let (length, numeral) =
            lengths.into_iter().find_map(|length| Some((length, *NUMERALS.get(&rest[..length])?)))?;
        parts.push(numeral);
        rest = &rest[length..];
    }
    Some((at + 1, parts))
}

/// The value with one more numeral, if that can be a part of the same number.
fn extended(value: u64, last: Option<Numeral>, numeral: Numeral) -> Option<u64> {
    match numeral {
        Numeral::Plus(number) => {
            let has_room = value.is_multiple_of(10u64.pow(number.max(1).ilog10() + 1));
            let is_french = matches!(value % 100, 60 | 80) && number < 20;
            let follows_units = last == Some(Numeral::And) && value % 100 < 10 && (20..100).contains(&number);
            (has_room || is_french || follows_units).then(|| value.checked_add(number))?
        }
        Numeral::Times(factor) if last != Some(Numeral::And) => {
            (value % factor).max(1).checked_mul(factor)?.checked_add(value - value % factor)
        }
        Numeral::And => last.is_some().then_some(value),
        _ => None,
    }
}

/// The whole number that starts at a token, and the token after it.
fn whole_at(text: &Text, from: usize) -> Option<(usize, u64)> {
    let (mut at, mut value, mut last, mut found) = (from, 0, None, None);
    while let Some((to, numerals)) = word_at(text, at).filter(|_| at == from || text.token(at).gap != Gap::Cell) {
        // French "cents" are hundreds, and English ones are not.
        if text.word(at).starts_with(b"cent") && text.word(at).len() <= 5 && is_english(text, at.wrapping_sub(1)) {
            break;
        }
        for numeral in numerals {
            let Some(next) = extended(value, last, numeral) else { return found };
            (value, last) = (next, Some(numeral));
        }
        found = if last == Some(Numeral::And) { found } else { Some((to, value)) };
        let follows_thousands = text.token(to).mark == b',' && matches!(last, Some(Numeral::Times(1_000..)));
        at = to + usize::from(text.token(to).mark == b'-' || follows_thousands);
    }
    found
}

fn is_english(text: &Text, index: usize) -> bool {
    let word = text.word(index);
    word.ends_with(b"ty")
        || word.ends_with(b"teen")
        || matches!(
            word,
            b"one"
                | b"two"
                | b"three"
                | b"four"
                | b"five"
                | b"seven"
                | b"eight"
                | b"nine"
                | b"ten"
                | b"eleven"
                | b"twelve"
        )
}

/// What follows a whole number as its fraction: "and 50/100", "dollars and five cents", "point two five", "and a half".
fn fraction_at(text: &Text, from: usize) -> Option<(usize, Decimal)> {
    let is = |at: usize, numeral| NUMERALS.get(text.word(at)) == Some(&numeral);
    if is(from, Numeral::Point) {
        let digit = |at| {
            NUMERALS
                .get(text.word(at))
                .and_then(|numeral| if let Numeral::Plus(digit @ ..10) = numeral { Some(*digit as i64) } else { None })
        };
        let digits: Vec<i64> = (from + 1..from + 7).map_while(digit).collect();
        return Some((
            from + 1 + digits.len(),
            Decimal::new(digits.iter().fold(0, |all, digit| 10 * all + digit), digits.len() as u32),
        ));
    }
    let after_currency = from + usize::from(is_currency(text, from));
    let at = after_currency + usize::from(is(after_currency, Numeral::And) || text.token(after_currency).mark == b'&');
    if text.token(at + 1).mark == b'/' && text.word(at + 2) == b"100" {
        return Some((at + 3, Decimal::new(text.integer(at)?.into(), 2)));
    }
    let half = at + 1 + usize::from(text.token(at + 1).mark == b'-');
    if at > from && is(at, Numeral::Plus(1)) && text.word(half) == b"half" {
        return Some((half + 1, Decimal::new(5, 1)));
    }
    let is_coin =
        |at| matches!(text.word(at), b"cent" | b"cents" | b"pence" | b"paise" | b"centimes" | b"centavos" | b"sen");
    let at = at + usize::from(is_coin(at));
    let (to, cents) = whole_at(text, at).filter(|(to, cents)| *cents < 100 && (is_coin(*to) || is_coin(at - 1)))?;
    Some((to, Decimal::new(cents as i64, 2)))
}

fn is_currency(text: &Text, at: usize) -> bool {
    at < text.len()
        && (currency::is_currency_word(text, at)
            || matches!(text.word(at), b"pound" | b"pounds" | b"francs" | b"pesos"))
}

pub fn read(text: &Text) -> Vec<Spelled> {
    let (mut found, mut from) = (Vec::new(), 0);
    while from < text.len() {
        let Some((end, whole)) = whole_at(text, from) else {
            from += 1;
            continue;
        };
        let (to, fraction) = fraction_at(text, end).unwrap_or((end, Decimal::ZERO));
        let run = Run::new(from, to);
        let has_currency = is_currency(text, end) || is_currency(text, from.wrapping_sub(1));
        // An article is no count, and "3万" is read with the digits.
        let is_slight = to == from + 1 && (text.word(from).len() <= 2 || text.token(from).is_digits());
        if !is_slight {
            found.push(Spelled {
                run,
                value: Decimal::from(whole) + fraction,
                may_be_money: has_currency || to > end || whole > 100,
            });
        }
        from = to;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_amounts_in_words() {
        for (printed, expected) in [
            ("Four Thousand, Six Hundred and Twenty-One Dollars", "4621"),
            ("nineteen hundred and 05/100", "1900.05"),
            ("twelve dollars and forty cents", "12.40"),
            ("Rupees Two Lakh Five Thousand Only", "205000"),
            ("zweitausendvierhundertfünfundsechzig Euro", "2465"),
            ("deux cents quatre-vingt-dix-sept euros", "297"),
            ("mil quinientos treinta y dos", "1532"),
            ("壹万贰仟零伍拾元", "12050"),
            ("1億2000万円", "120000000"),
            ("six point two five", "6.25"),
            ("two or three", "2 3"),
        ] {
            let found: Vec<_> = read(&Text::new(printed.into())).iter().map(|found| found.value.to_string()).collect();
            assert_eq!(found.join(" "), expected, "{printed}");
        }
    }
}
