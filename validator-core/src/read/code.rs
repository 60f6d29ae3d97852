//! Identifiers: invoice numbers, tax ids, IBANs. They match whole, whatever their spaces and separators.

use super::vocabulary::VOCABULARY;
use crate::read::date::RECENT_YEARS;
use crate::{
    locale::places,
    text::{Class, Gap, Run, Text},
};

/// Each of two codes that share a slash has so many letters and digits.
const PAIRED_LENGTH: usize = 6;
/// No double key has more tokens.
const KEY_TOKENS: usize = 8;

fn is_link(text: &Text, mark: usize) -> bool {
    let next = text.token(mark.wrapping_add(1));
    matches!(text.token(mark).mark, b'-' | b'/' | b'.' | b'_' | b',')
        && (text.token(mark).is_attached() && text.before(mark).is_alphanumeric())
        && (next.is_attached() && next.is_alphanumeric())
}

/// Whether the identifier goes on to the left of this token. A label that touches it is no part of it.
fn continues_before(text: &Text, from: usize) -> bool {
    let is_label = |at: usize, least| text.word(at).len() >= least && VOCABULARY.get(text.word(at)).is_some();
    match text.before(from) {
        _ if !text.token(from).is_attached() => false,
        before if before.is_alphanumeric() => !is_label(from - 1, 4) && !matches!(text.word(from - 1), b"no" | b"nr"),
        before if before.mark == b'.' => is_link(text, from - 1) && text.before(from - 1).is_digits(),
        before if before.mark == b',' => false,
        _ => is_link(text, from.wrapping_sub(1)) && !is_label(from - 2, 4),
    }
}

fn continues_after(text: &Text, to: usize) -> bool {
    let next = text.token(to);
    let is_decimal = || text.token(to + 1).is_digits() && text.before(to).is_digits();
    (next.is_attached() && next.is_alphanumeric())
        || (is_link(text, to) && (!matches!(next.mark, b'.' | b',') || is_decimal()))
}

/// Whether the token goes on with an identifier that is printed in groups: `DE89 3704 0044`.
fn is_next_group(text: &Text, index: usize) -> bool {
    let token = text.token(index);
    token.gap == Gap::Space
        && token.is_digits()
        && text.before(index).is_alphanumeric()
        && text.word(index).len() <= 5
        && !is_link(text, index + 1)
}

pub fn is_whole(text: &Text, run: Run) -> bool {
    let is_grouped = run.tokens().skip(1).filter(|index| text.token(*index).gap == Gap::Space).count() > 1;
    let is_split_by_cells = run
        .tokens()
        .skip(1)
        .any(|at| text.token(at).gap == Gap::Cell && text.word(at).len() > 4 && text.before(at).is_digits());
    let is_cut_short =
        (continues_after(text, run.to) && !parts_pair(text, run.to)) || (is_grouped && is_next_group(text, run.to));
    let starts_late = continues_before(text, run.from) && !parts_pair(text, run.from - 1);
    !(starts_late || is_cut_short || is_split_by_cells)
}

/// Whether a slash stands between two codes, as another does between their keys: "Container/Seal".
fn parts_pair(text: &Text, slash: usize) -> bool {
    if text.token(slash).mark != b'/' {
        return false;
    }
    let (pair, line) = (around(text, slash - 1), text.line_around(Run::new(slash, slash)));
    // A year, or zeros in front, show the parts of one serial number.
    let is_code = |half: Run| {
        let is_year = |at| text.integer(at).is_some_and(|year| RECENT_YEARS.contains(&year));
        text.squeezed(half).len() >= PAIRED_LENGTH
            && text.has_digits(half)
            && !text.squeezed(half).starts_with(b"00")
            && !half.tokens().any(|at| is_year(at) || text.token(at).mark == b'/')
    };
    let before = (line.from..pair.from).rev().take(KEY_TOKENS).take_while(|at| !text.token(*at).is_digits());
    let above = text.line_of(pair).checked_sub(1).and_then(|above| text.cell_in_line(text.cell(slash), above));
    is_code(Run::new(pair.from, slash))
        && is_code(Run::new(slash + 1, pair.to))
        && before
            .chain(above.filter(|key| !text.has_digits(*key)).unwrap_or_default().tokens())
            .any(|at| parts_keys(text, at))
}

/// Whether a token is the slash of a double key. "B/L" is one key.
pub fn parts_keys(text: &Text, at: usize) -> bool {
    text.token(at).mark == b'/' && text.token(at + 1).is_letters() && text.word(at + 1).len() > 1
}

/// The whole identifier that a token is part of.
pub fn around(text: &Text, index: usize) -> Run {
    let mut run = Run::new(index, index + 1);
    while index - run.from < 40 && continues_before(text, run.from) {
        run.from -= 1 + usize::from(text.before(run.from).class == Class::Mark);
    }
    while run.to - index < 40 && (continues_after(text, run.to) || is_next_group(text, run.to)) {
        run.to += 1 + usize::from(text.token(run.to).class == Class::Mark);
    }
    let has_country =
        text.token(run.from).gap == Gap::Space && places::is_country(text.printed_token(run.from.wrapping_sub(1)));
    if has_country && text.squeezed(run).len() >= 8 && !matches!(text.word(run.from - 1), b"no" | b"nr" | b"id") {
        run.from -= 1;
    }
    run
}

/// Everything with a digit in it that could be an identifier.
pub fn all(text: &Text) -> Vec<Run> {
    let mut codes: Vec<Run> = Vec::new();
    for index in text.all().tokens().filter(|index| text.token(*index).is_digits()) {
        if codes.last().is_none_or(|last| last.to <= index) {
            codes.push(around(text, index));
        }
    }
    codes
}

fn has_iban_shape(code: &[u8]) -> bool {
    (15..=34).contains(&code.len())
        && code[..2].iter().all(u8::is_ascii_lowercase)
        && code[2..4].iter().all(u8::is_ascii_digit)
}

/// The mod 97 check, on a squeezed IBAN.
pub fn is_valid_iban(iban: &[u8]) -> bool {
    let fold = |rest: u32, byte: &u8| match byte {
        b'0'..=b'9' => (rest * 10 + u32::from(byte - b'0')) % 97,
        _ => (rest * 100 + u32::from(byte.wrapping_sub(b'a')) + 10) % 97,
    };
    has_iban_shape(iban) && iban[4..].iter().chain(&iban[..4]).fold(0, fold) == 1
}

/// The valid IBAN that starts at a token.
pub fn iban_at(text: &Text, from: usize) -> Option<Run> {
    if !text.token(from + 1).is_digits()
        || text.word(from).len() != 2
        || text.token(from).class != Class::Word
        || text.word(from + 1).len() < 2
        || !places::is_country(text.printed_token(from))
    {
        return None;
    }
    let ends = (from + 2..from + 24).take_while(|to| text.before(*to).is_alphanumeric());
    ends.map(|to| Run::new(from, to))
        .filter(|run| has_own_length(text.squeezed(*run)) && is_valid_iban(text.squeezed(*run)))
        .find(|run| !continues_after(text, run.to))
}

/// One in 97 of any letters and digits passes the checksum, so a search also goes by the length that each country has.
fn has_own_length(iban: &[u8]) -> bool {
    const FROM_15: &str = "no,be,,dk fi fk fo gl nl sd,mk si,at ba ee kz lt lu mn xk,ch hr li lv,\
        bg bh cr de gb ge ie im gg je me rs va,ae gi il iq om so tl,ad cz es md pk ro sa se sk tn vg,ly pt st,is tr,\
        bi dj fr gr it mc mr sm gf gp mq re yt nc pf pm wf bl mf,al az by cy do gt hn hu lb ni pl sv ma,br eg ps qa ua,jo kw mu ye,mt sc,lc,ru";
    let countries = iban.len().checked_sub(15).and_then(|more| FROM_15.split(',').nth(more));
    countries.is_some_and(|countries| countries.split(' ').any(|country| country.as_bytes() == &iban[..2]))
}

/// Whether a squeezed VAT id passes its country's checksum. None where reread knows no checksum for it.
pub fn is_valid_vat_id(id: &[u8]) -> Option<bool> {
    let (country, number) = id.split_at_checked(2)?;
    let digits: Vec<u64> =
        number.iter().map(|byte| byte.is_ascii_digit().then(|| u64::from(byte - b'0'))).collect::<Option<_>>()?;
    let value = |digits: &[u64]| digits.iter().fold(0, |value, digit| value * 10 + digit);
    let weighted = |weights: &[u64]| weights.iter().zip(&digits).map(|(weight, digit)| weight * digit).sum::<u64>();
    Some(match (country, digits.len()) {
        (b"de", 9) => digits.iter().fold(10, |product, digit| ((product + digit + 9) % 10 + 1) * 2 % 11) == 2,
        (b"fr", 11) => value(&digits[..2]) == (12 + 3 * (value(&digits[2..]) % 97)) % 97,
        (b"it", 11) => {
            digits.iter().enumerate().map(|(at, d)| if at % 2 == 1 { d * 2 % 10 + d / 5 } else { *d }).sum::<u64>() % 10
                == 0
        }
        (b"be", 10) => 97 - value(&digits[..8]) % 97 == value(&digits[8..]),
        (b"pl", 10) => weighted(&[6, 5, 7, 2, 3, 4, 5, 6, 7]) % 11 == digits[9],
        (b"de" | b"fr" | b"it" | b"be" | b"pl", _) => false,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::squeeze;

    fn is_found(code: &str, source: &str) -> bool {
        let text = Text::new(source.into());
        text.find(&squeeze(code), text.all()).any(|run| is_whole(&text, run))
    }

    #[test]
    fn identifiers_match_whole() {
        assert!(is_found("7781", "Invoice No.7781, dated"));
        assert!(is_found("9015852843", "NIT: 901.585.284-3"));
        assert!(is_found("A-12", "請求書番号A-12です"));
        assert!(!is_found("7300", "Invoice INV-7300"));
        assert!(!is_found("R-2026", "R-2026-118"));
        assert!(!is_found("DE89 3704 0044 0532 0130", "DE89 3704 0044 0532 0130 00"));
    }

    #[test]
    fn checksums_catch_a_changed_digit() {
        assert!(is_valid_iban(b"gb82west12345698765432") && !is_valid_iban(b"gb82west12345698765423"));
        for id in ["de136695976", "fr40303265045", "it00743110157", "be0403019261", "pl8567346215"] {
            let changed = format!("{}{}", &id[..id.len() - 1], (id.as_bytes()[id.len() - 1] + 1) % 10);
            assert_eq!(
                (is_valid_vat_id(id.as_bytes()), is_valid_vat_id(changed.as_bytes())),
                (Some(true), Some(false)),
                "{id}"
            );
        }
    }
}
