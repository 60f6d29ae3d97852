//! What each character counts as, once case, accents and width are set aside.

use std::sync::LazyLock;

use crate::{order::sorted_by, table};

/// Stands for every currency sign outside ASCII.
pub const CURRENCY_SIGN: u8 = 1;
/// Stands for a block or a replacement character, where text was hidden or lost.
pub const BLOT: u8 = 2;
/// Stands for every other symbol.
pub const SYMBOL: u8 = 3;
/// Stands for a raised digit.
pub const RAISED: u8 = 4;
/// Stand for an empty box, and for a tick or a box that has one.
pub const EMPTY_BOX: u8 = 5;
pub const TICK: u8 = 6;

pub const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// PDF fonts often give a radical in place of the character that looks the same.
const RADICALS: std::ops::RangeInclusive<char> = '\u{2e80}'..='\u{2fd5}';

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Char {
    Letter,
    /// A letter of a script that has no spaces between its words.
    Unspaced,
    Digit(u8),
    /// Punctuation, as its nearest ASCII.
    Mark(u8),
    Space,
    /// A tab, or a rule between the cells of a table.
    Divider,
    Newline,
    Invisible,
}

pub fn classify(c: char) -> Char {
    /// The zero of each script whose digits documents use: Arabic, Persian, Devanagari, Bengali, Thai.
    const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
    match narrow(c) {
        'a'..='z' | 'A'..='Z' => Char::Letter,
        digit @ '0'..='9' => Char::Digit(digit as u8),
        ' ' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Char::Space,
        '\t' | '|' | '\u{2500}'..='\u{257f}' => Char::Divider,
        '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Char::Newline,
        '\0'..='\u{1f}' | '\u{7f}' | '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' => {
            Char::Invisible
        }
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => Char::Invisible,
        ascii if ascii.is_ascii() => Char::Mark(ascii as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '▲' | '△' => Char::Mark(b'-'),
        '‘' | '’' | '´' | 'ʼ' => Char::Mark(b'\''),
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => Char::Mark(b'"'),
        '\u{66b}' | '。' => Char::Mark(b'.'),
        '\u{66c}' | '、' | '،' => Char::Mark(b','),
        '【' => Char::Mark(b'['),
        '】' => Char::Mark(b']'),
        '\u{66a}' => Char::Mark(b'%'),
        '×' => Char::Mark(b'*'),
        '≤' | '≦' | '⩽' => Char::Mark(b'<'),
        '≥' | '≧' | '⩾' => Char::Mark(b'>'),
        '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' => Char::Mark(RAISED),
        '☐' | '□' | '◻' | '❏' | '❑' | '○' | '◯' | '⬜' => Char::Mark(EMPTY_BOX),
        '☑' | '☒' | '✓' | '✔' | '✗' | '✘' | '⊠' | '▣' | '◉' | '✅' => Char::Mark(TICK),
        'µ' => Char::Letter,
        '°' | 'º' | 'ª' | '№' => Char::Mark(b'#'),
        '¢'..='¥' | '฿' | '\u{20a0}'..='\u{20cf}' | '\u{ffe0}'..='\u{ffe6}' => Char::Mark(CURRENCY_SIGN),
        '\u{2580}'..='\u{25a0}' | '\u{fffd}' => Char::Mark(BLOT),
        other => match ZEROS.iter().map(|zero| (other as u32).wrapping_sub(*zero)).find(|digit| *digit < 10) {
            Some(digit) => Char::Digit(b'0' + digit as u8),
            None => classify_script(other),
        },
    }
}

fn classify_script(c: char) -> Char {
    match c {
        '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{30fa}' | '\u{30fc}'..='\u{d7ff}' | '々' | '〇' => Char::Unspaced,
        '\u{f900}'..='\u{faff}' | '\u{ff66}'..='\u{ff9f}' | '\u{20000}'..='\u{3ffff}' => Char::Unspaced,
        _ if RADICALS.contains(&c) => Char::Unspaced,
        '÷' => Char::Mark(SYMBOL),
        'À'..='\u{1fff}' | '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => Char::Letter,
        _ => Char::Mark(SYMBOL),
    }
}

/// A full-width form as its ASCII.
fn narrow(c: char) -> char {
    if ('\u{ff01}'..='\u{ff5e}').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c }
}

/// Covers Latin, Greek and Cyrillic. It is quicker than the standard library's search.
pub fn lower_case(c: char) -> char {
    let point = c as u32;
    let shift = match c {
        'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | 'Α'..='Ϋ' | 'А'..='Я' => 32,
        'Ѐ'..='Џ' => 80,
        'Ά' => 38,
        'Έ'..='Ί' => 37,
        'Ό' => 64,
        'Ύ' | 'Ώ' => 63,
        'İ' => return 'i',
        'Ÿ' => return 'ÿ',
        'ẞ' => return 'ß',
        // Blocks where each capital stands just before its small letter.
        'Ā'..='ķ' | 'Ŋ'..='ŷ' | 'Ơ' | 'Ǟ'..='ǯ' | 'Ǹ'..='ȳ' | 'Ґ'..='ҿ' | 'Ḁ'..='ẕ' | 'Ạ'..='ỿ' => {
            1 - point % 2
        }
        'Ĺ'..='ň' | 'Ź'..='ž' | 'Ư' | 'Ǎ'..='ǜ' => point % 2,
        _ => 0,
    };
    char::from_u32(point + shift).unwrap_or(c)
}

pub fn is_letter_or_digit(c: char) -> bool {
    matches!(classify(c), Char::Letter | Char::Unspaced | Char::Digit(_))
}

/// Appends a letter in lower case and without its accents.
pub fn push_letter(letter: char, out: &mut Vec<u8>) {
    static PLAIN: LazyLock<Vec<(char, &str)>> = LazyLock::new(|| {
        let rows = table::rows(table::file!("locale/letters.txt"));
        let plain: Vec<_> =
            rows.flat_map(|(base, letters)| letters.flat_map(str::chars).map(move |letter| (letter, base))).collect();
        sorted_by(&plain, |(letter, _)| *letter as usize)
    });
    let lower = lower_case(narrow(letter));
    match PLAIN.binary_search_by_key(&lower, |(letter, _)| *letter) {
        Ok(at) => out.extend_from_slice(PLAIN[at].1.as_bytes()),
        Err(_) => out.extend_from_slice(lower.encode_utf8(&mut [0; 4]).as_bytes()),
    }
}

/// Appends the letters and digits of a string, folded.
pub fn squeeze_into(text: &str, out: &mut Vec<u8>) {
    if text.is_ascii() {
        let start = out.len();
        let mut filled = start;
        out.extend_from_slice(text.as_bytes());
        for at in start..out.len() {
            let byte = out[at];
            out[filled] = byte | 0x20;
            filled += usize::from(byte.is_ascii_alphanumeric());
        }
        return out.truncate(filled);
    }
    for c in text.chars() {
        if c.is_ascii_alphanumeric() {
            out.push(c as u8 | 0x20);
        } else if !c.is_ascii() {
            match classify(c) {
                Char::Letter => push_letter(c, out),
                Char::Unspaced if RADICALS.contains(&c) => push_letter(c, out),
                Char::Unspaced => out.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
                Char::Digit(digit) => out.push(digit),
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lower_case_agrees_with_unicode() {
        let covered = ('A'..='ž').chain('Ǎ'..='ǜ').chain('Ά'..='ώ').chain('Ѐ'..='џ').chain('Ḁ'..='ỿ');
        for c in covered.filter(|c| c.is_alphabetic()) {
            assert_eq!(lower_case(c), c.to_lowercase().next().unwrap(), "{c}");
        }
    }
}
