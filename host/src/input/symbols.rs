//! Fonts whose codes draw tick boxes and bullets, and no letters.

#[derive(Clone, Copy)]
pub enum SymbolFont {
    Wingdings,
    Wingdings2,
}

impl SymbolFont {
    /// Takes the name of a family, or that of a font in a PDF: "ABCDEF+Wingdings-Regular".
    pub fn named(name: &str) -> Option<Self> {
        match name.split_once("Wingdings")?.1.trim_start_matches([' ', '-']).chars().next() {
            Some('2') => Some(Self::Wingdings2),
            Some('3') => None,
            _ => Some(Self::Wingdings),
        }
    }

    /// What a letter draws. These fonts have their glyphs at ordinary codes, or at those plus 0xF000.
    pub fn symbol(self, letter: char) -> char {
        let code = u32::from(letter);
        match (self, code.checked_sub(0xf000).unwrap_or(code)) {
            (Self::Wingdings, 0x78 | 0xfd | 0xfe) | (Self::Wingdings2, 0x51..=0x54) => '☒',
            (Self::Wingdings, 0x6f..=0x72 | 0xa8) | (Self::Wingdings2, 0x2a | 0xa3) => '☐',
            (Self::Wingdings, 0xfc) | (Self::Wingdings2, 0x50) => '✓',
            (Self::Wingdings, 0xfb) | (Self::Wingdings2, 0x4f) => '✗',
            (_, 0x21..=0xff) => '•',
            _ => letter,
        }
    }
}
