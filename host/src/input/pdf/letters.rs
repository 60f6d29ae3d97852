//! Which characters a glyph stands for, also where its font hardly says.

use hayro_interpret::{
    font::{Glyph, OutlineGlyph},
    hayro_cmap::BfString,
};
use unicode_normalization::UnicodeNormalization;
use validator_core::layout::{UNKNOWN, is_right_to_left};

use crate::input::symbols::SymbolFont;

/// The accents and letters of Adobe's standard encoding, from 0xC1 on. The interpreter falls back on it for a TrueType
/// font that names no encoding, though such a font has that of Windows.
const STANDARD_FROM_0XC1: &str = "`´ˆ˜¯˘˙¨ ˚¸ ˝˛ˇ—                Æ ª    ŁØŒº     æ      łøœß";

/// Several characters for a ligature. From left to right, whatever the script.
pub fn of(glyph: &Glyph<'_>) -> String {
    let text = match (glyph.as_unicode(), glyph) {
        (Some(BfString::String(text)), _) => text.nfc().collect(),
        (Some(BfString::Char(ligature)), _) if is_ligature(ligature) => ligature.nfkc().collect(),
        (Some(BfString::Char(said)), Glyph::Outline(outline)) => return corrected(Some(said), outline).into(),
        (None, Glyph::Outline(outline)) => return corrected(None, outline).into(),
        (Some(BfString::Char(said)), _) => String::from(said),
        (None, _) => in_windows(glyph.char_code()).unwrap_or(UNKNOWN).into(),
    };
    if text.contains(is_right_to_left) { text.chars().rev().collect() } else { text }
}

fn corrected(said: Option<char>, glyph: &OutlineGlyph) -> char {
    let code = glyph.char_code();
    // Asking for the font is slow, and no font has a tick box at these codes.
    if let Some(letter @ (' '..=')' | '+'..='N' | 'U'..='n' | 's'..='w')) = said {
        return letter;
    }
    let font = glyph.font_data();
    let symbols = font.as_ref().and_then(|font| SymbolFont::named(font.postscript_name.as_ref()?));
    let is_standard =
        |it: &char| (0xc1..=0xff).contains(&code) && STANDARD_FROM_0XC1.chars().nth(code as usize - 0xc1) == Some(*it);
    // A code that is only the number of its glyph says nothing.
    let guess = in_windows(code).filter(|_| glyph.glyph_id().to_u32() != code);
    let letter = said.filter(|it| !(font.is_some() && is_standard(it))).or(guess).or(said).unwrap_or(UNKNOWN);
    symbols.map_or(letter, |font| font.symbol(letter))
}

/// Only for the upper half, which has no digits: a wrong guess there cannot confirm an amount.
fn in_windows(code: u32) -> Option<char> {
    let byte = u8::try_from(code).ok().filter(|byte| !byte.is_ascii())?;
    encoding_rs::WINDOWS_1252.decode_without_bom_handling(&[byte]).0.chars().next()
}

/// Latin ligatures, and the joined forms of Hebrew and Arabic letters.
fn is_ligature(character: char) -> bool {
    matches!(character, '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
