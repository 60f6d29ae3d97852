//! Currencies: their codes, decimals and signs.

use std::sync::LazyLock;

use rust_decimal::Decimal;

use crate::{
    table,
    text::{Lexicon, fold},
};

/// A way to print a currency: a code, a sign or a name.
#[derive(Default)]
pub struct Sign {
    pub currencies: Vec<&'static str>,
    /// Set for an ISO code alone.
    pub decimals: Option<u8>,
    /// "ALL" and "TOP" are currencies only where a record says so.
    pub is_everyday_word: bool,
}

/// By spelling: a sign's folded letters, and its symbols.
pub static SIGNS: LazyLock<Lexicon<Sign>> = LazyLock::new(|| {
    let (standard, more) = (table::file!("locale/currencies.txt"), table::file!("money.txt"));
    let mut signs = Lexicon::for_tables(&[standard, standard, more]);
    for (key, symbols) in table::rows(standard) {
        let code = &key[..3];
        let own = learn(&mut signs, code, code);
        (own.decimals, own.is_everyday_word) = (Some(key.as_bytes()[4] - b'0'), key.ends_with("former"));
        for symbol in symbols {
            // One or two letters, such as the rand's R, are more often a tax code or a size.
            learn(&mut signs, symbol, code).is_everyday_word |=
                symbol.len() <= 2 && symbol.bytes().all(|byte| byte.is_ascii_alphabetic());
        }
    }
    for (key, names) in table::rows(more) {
        for name in names {
            for code in table::parts(key, b' ') {
                learn(&mut signs, name, code).is_everyday_word = code == "words";
            }
        }
    }
    signs
});

fn learn<'a>(signs: &'a mut Lexicon<Sign>, printed: &str, code: &'static str) -> &'a mut Sign {
    let sign = signs.entry_of(&|spelling| spell(printed, spelling)).expect("no sign is empty");
    if code.len() == 3 && !sign.currencies.contains(&code) {
        sign.currencies.push(code);
    }
    sign
}

fn spell(printed: &str, spelling: &mut Vec<u8>) {
    for c in printed.chars() {
        let buffer = &mut [0; 4];
        match c {
            '￥' => spelling.extend_from_slice("¥".as_bytes()),
            '＄' => spelling.push(b'$'),
            ' ' | '.' => {}
            _ if fold::is_letter_or_digit(c) => fold::squeeze_into(c.encode_utf8(buffer), spelling),
            _ => spelling.extend_from_slice(c.encode_utf8(buffer).as_bytes()),
        }
    }
}

pub fn sign(printed: &str) -> Option<&'static Sign> {
    let mut spelling = Vec::with_capacity(printed.len());
    spell(printed, &mut spelling);
    SIGNS.get(&spelling)
}

/// None for anything but an ISO code, in capitals.
pub fn decimals(code: &str) -> Option<u8> {
    sign(code).filter(|sign| sign.currencies.contains(&code))?.decimals
}

/// The largest step that a total in this currency is rounded to.
pub fn coin(code: &str) -> Decimal {
    let mut steps = table::rows(table::file!("coins.txt"));
    let listed = steps.find_map(|(step, mut codes)| codes.any(|listed| listed == code).then(|| step.parse().ok())?);
    Decimal::new(listed.unwrap_or(if decimals(code) == Some(0) { 1_000 } else { 5 }), 2)
}
