//! Hebrew and Arabic are drawn from the left like all else, and read from the right.

use unicode_bidi::{BidiClass, BidiDataSource, Level, ParagraphBidiInfo};

/// The few classes that decide the order in a cell. Unicode's whole table would add 5 kB to the module.
struct Classes;

impl BidiDataSource for Classes {
    fn bidi_class(&self, character: char) -> BidiClass {
        match character {
            '0'..='9' | '\u{6f0}'..='\u{6f9}' => BidiClass::EN,
            '\u{660}'..='\u{669}' | '\u{66b}' | '\u{66c}' => BidiClass::AN,
            '+' | '-' | '−' => BidiClass::ES,
            '#' | '$' | '%' | '¢'..='¥' | '°' | '\u{66a}' | '\u{20a0}'..='\u{20c0}' => BidiClass::ET,
            ',' | '.' | '/' | ':' | '\u{60c}' => BidiClass::CS,
            '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => BidiClass::R,
            _ if character.is_alphabetic() => BidiClass::L,
            _ => BidiClass::ON,
        }
    }
}

pub fn is_right_to_left(character: char) -> bool {
    character >= '\u{590}' && Classes.bidi_class(character) == BidiClass::R
}

/// From the order of reading to that of drawing, or back. Most letters decide which way the whole runs.
pub fn reordered<T: Copy>(items: Vec<T>, character: impl Fn(&T) -> char) -> Vec<T> {
    if !items.iter().any(|item| is_right_to_left(character(item))) {
        return items;
    }
    let text: String = items.iter().map(character).collect();
    let count = |class| text.chars().filter(|it| Classes.bidi_class(*it) == class).count();
    let level = if count(BidiClass::R) >= count(BidiClass::L) { Level::rtl() } else { Level::ltr() };
    let levels = ParagraphBidiInfo::new_with_data_source(&Classes, &text, Some(level)).levels;
    let levels = Vec::from_iter(text.char_indices().map(|(at, _)| levels[at]));
    ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(|at| items[at]).collect()
}
