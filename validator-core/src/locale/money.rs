//! Currencies: their codes, decimals and signs.

use std::sync::LazyLock;

use crate::table;

/// A way to print a currency: a code, a sign or a name.
pub struct Sign {
    /// In lower case, with no spaces or dots.
    spelling: String,
    pub currencies: Vec<&'static str>,
    pub is_code: bool,
    /// "ALL" and "TOP" are currencies only where a record says so.
    pub is_everyday_word: bool,
}

struct Money {
    /// Sorted by spelling.
    signs: Vec<Sign>,
    /// Sorted by code.
    decimals: Vec<(&'static str, u8)>,
}

static MONEY: LazyLock<Money> = LazyLock::new(|| {
    let mut money = Money { signs: Vec::new(), decimals: Vec::new() };
    for (key, signs) in table::rows(include_str!("../../data/locale/currencies.txt")) {
        let code = &key[..3];
        money.decimals.push((code, key.as_bytes()[4] - b'0'));
        let sign = money.learn(code, code);
        (sign.is_code, sign.is_everyday_word) = (true, key.ends_with("former"));
        for sign in signs {
            // A lone letter, such as the rand's R, is more often a tax code or a size.
            money.learn(sign, code).is_everyday_word |= sign.len() == 1 && sign != "$";
        }
    }
    for (key, signs) in table::rows(include_str!("../../data/money.txt")) {
        for sign in signs {
            if key == "words" {
                money.sign(sign).is_everyday_word = true;
            } else {
                key.split(' ').for_each(|code| _ = money.learn(sign, code));
            }
        }
    }
    money
});

impl Money {
    fn sign(&mut self, printed: &str) -> &mut Sign {
        let spelling = spelling(printed);
        let at = self.signs.binary_search_by(|sign| sign.spelling.cmp(&spelling)).unwrap_or_else(|at| {
            self.signs.insert(at, Sign { spelling, currencies: Vec::new(), is_code: false, is_everyday_word: false });
            at
        });
        &mut self.signs[at]
    }

    fn learn(&mut self, printed: &str, code: &'static str) -> &mut Sign {
        let sign = self.sign(printed);
        if !sign.currencies.contains(&code) {
            sign.currencies.push(code);
        }
        sign
    }
}

fn spelled(printed: &str) -> impl Iterator<Item = char> {
    printed.chars().filter(|c| !matches!(c, ' ' | '.')).map(|c| match c {
        '￥' => '¥',
        '＄' => '$',
        '￡' => '£',
        _ => c.to_ascii_lowercase(),
    })
}

fn spelling(printed: &str) -> String {
    spelled(printed).collect()
}

pub fn sign(printed: &str) -> Option<&'static Sign> {
    let mut buffer = [0; 24];
    let mut length = 0;
    for c in spelled(printed) {
        length += c.encode_utf8(buffer.get_mut(length..length + 4)?).len();
    }
    let at = MONEY.signs.binary_search_by(|sign| sign.spelling.as_bytes().cmp(&buffer[..length])).ok()?;
    Some(&MONEY.signs[at])
}

/// None for a code that is no currency.
pub fn decimals(code: &str) -> Option<u8> {
    MONEY.decimals.binary_search_by_key(&code, |(code, _)| code).ok().map(|at| MONEY.decimals[at].1)
}
