//! Whether a printed number is negative: `-5`, `12,50-`, `(12.50)`, `12.50 CR`.

use std::ops::Range;

use super::{currency, spelled};
use crate::text::{Gap, Run, Text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Plus,
    Minus,
    /// "Total - 50.00", "(Rs 1939)".
    Either,
    /// `CR`: negative on a bill, and positive in a bank account.
    Credit,
    /// `DR`: the other way round.
    Debit,
    /// `OD`: a negative balance, and a positive overdraft.
    Overdrawn,
}

/// How statements mark money out and money in, in a column of its own or beside each figure. Alone, these mean little.
const MARKS: [[&[u8]; 2]; 7] = [
    [b"dr", b"cr"],
    [b"db", b"cr"],
    [b"d", b"c"],
    [b"s", b"h"],
    [b"af", b"bij"],
    [b"out", b"in"],
    [b"debit", b"credit"],
];

/// The direction that some words mark, if they are all of a mark.
pub fn marked_by(text: &Text, words: Run) -> Option<Sign> {
    let side = MARKS.iter().find_map(|pair| pair.iter().position(|mark| *mark == text.squeezed(words)))?;
    Some([Sign::Debit, Sign::Credit][side])
}

pub fn of(text: &Text, number: Run) -> Sign {
    let (before, after) = (text.before(number.from), text.token(number.to));
    if text.token(number.from).starts_cell()
        && after.starts_cell()
        && !matches!(before.mark, b'-' | b'(')
        && text.word(number.to).len() != 2
    {
        return Sign::Plus;
    }
    // Finding a currency costs more than seeing that no sign is near.
    let has_mark = |tokens: Range<usize>| tokens.into_iter().any(|at| matches!(text.token(at).mark, b'-' | b'('));
    let has_letters = |tokens: Range<usize>| {
        let may_be_sign =
            |at| matches!(text.word(at), [b'c' | b'd', b'r' | b'b' | b'e', ..] | [b'o', b'd' | b'v', ..] | b"s");
        tokens.into_iter().any(|at| text.token(at).is_letters() && may_be_sign(at))
    };
    let (leading, trailing) = (number.from.saturating_sub(4)..number.from, number.to..number.to + 4);
    let is_formatted = number.to - number.from > 1;
    if !(has_mark(leading.clone())
        || has_mark(trailing.clone())
        || has_letters(trailing)
        || (is_formatted && has_letters(leading)))
    {
        return Sign::Plus;
    }
    let whole = currency::with_sign(text, number);
    let sign = by_dash(text, number, whole).or_else(|| by_brackets(text, number, whole));
    sign.or_else(|| by_letters(text, number, whole)).unwrap_or(Sign::Plus)
}

/// A number with the dash, the brackets or the letters that give it its sign.
pub fn with_marks(text: &Text, number: Run, sign: Sign) -> Run {
    if sign == Sign::Plus {
        return number;
    }
    let whole = currency::with_sign(text, number);
    let is_mark = |at: usize| match sign {
        _ if text.token(at).line() != text.line_of(number) => false,
        Sign::Minus | Sign::Either if at < whole.from => matches!(text.token(at).mark, b'-' | b'('),
        Sign::Minus | Sign::Either => matches!(text.token(at).mark, b'-' | b')') && text.token(at).is_attached(),
        _ => matches!(text.word(at), b"od" | b"overdrawn") || marked_by(text, Run::new(at, at + 1)) == Some(sign),
    };
    // "(CR)", "in credit".
    let last =
        (whole.to..whole.to + 1 + usize::from(!matches!(sign, Sign::Minus | Sign::Either))).rfind(|at| is_mark(*at));
    let from = whole.from - usize::from(whole.from > 0 && is_mark(whole.from - 1));
    Run::new(from, last.map_or(whole.to, |last| last + 1))
}

/// `whole` is the number with its currency.
fn by_dash(text: &Text, number: Run, whole: Run) -> Option<Sign> {
    for start in [number.from, whole.from].into_iter().filter(|start| text.before(*start).mark == b'-') {
        let (dash, ahead) = (text.before(start), text.before(start - 1));
        let is_hyphen = dash.is_attached() && (ahead.is_digits() || ahead.mark == b'-');
        let follows_word = dash.is_attached() && ahead.is_letters() && start == whole.from;
        match text.token(start).gap {
            _ if is_hyphen => {}
            Gap::None if !follows_word => return Some(Sign::Minus),
            Gap::Space if dash.gap == Gap::Cell => return Some(Sign::Minus),
            Gap::None | Gap::Space | Gap::Cell => return Some(Sign::Either),
            _ => {}
        }
    }
    let (after, next) = (text.token(number.to), text.token(number.to + 1));
    (after.mark == b'-' && after.is_attached() && (!next.is_attached() || next.mark == b')')).then_some(Sign::Minus)
}

/// Accountants' brackets are a minus. A writer's hold a remark, or the digits of what was just spelled out.
fn by_brackets(text: &Text, number: Run, whole: Run) -> Option<Sign> {
    let open = [number.from, whole.from].into_iter().find(|start| text.before(*start).mark == b'(')? - 1;
    let close = [number.to, whole.to].into_iter().find(|end| text.token(*end).mark == b')')?;
    let has_currency_outside = whole.from < open;
    let follows_key = text.before(open).mark == b':';
    let ends_its_label = || {
        let restates = (1..=3).any(|back| {
            spelled::is_numeral(text, open.wrapping_sub(back)) || text.token(open.wrapping_sub(back)).is_digits()
        });
        text.token(close + 1).gap >= Gap::Line && !restates && !text.is_prose(text.line_of(number))
    };
    let is_formatted = number.to - number.from > 1;
    let is_minus =
        has_currency_outside || (is_formatted && (text.token(open).starts_cell() || follows_key || ends_its_label()));
    Some(if is_minus { Sign::Minus } else { Sign::Either })
}

fn by_letters(text: &Text, number: Run, whole: Run) -> Option<Sign> {
    let is_led_in = text.word(whole.to) == b"in" && text.token(whole.to + 1).gap == Gap::Space;
    let at = whole.to + usize::from(text.token(whole.to).mark == b'(' || is_led_in);
    let is_its_own = match text.token(whole.to).gap {
        Gap::None | Gap::Space => {
            text.word(at).len() == 2 || text.token(at + 1).starts_cell() || !text.token(at + 1).is_letters()
        }
        Gap::Cell => text.word(at).len() == 2 && text.token(at + 1).starts_cell(),
        _ => false,
    };
    let before = whole.from.wrapping_sub(1);
    let is_led =
        text.token(whole.from).gap == Gap::Space && text.word(before).len() == 2 && number.to - number.from > 1;
    let named = |at| match text.word(at) {
        b"cr" | b"credit" => Some(Sign::Credit),
        b"dr" | b"db" | b"debit" => Some(Sign::Debit),
        b"od" | b"overdrawn" => Some(Sign::Overdrawn),
        // "Soll", or a code for a rate of tax.
        b"s" if text.printed_token(at) == "S" && text.before(number.to - 1).mark == b',' => Some(Sign::Either),
        _ => None,
    };
    named(at).filter(|_| is_its_own).or_else(|| named(before).filter(|_| is_led))
}
