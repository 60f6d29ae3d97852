//! Core's way from a page's glyphs to lines, cells and columns.
//!
//! The input is typed onto the page. Bytes 1 to 7 take the next byte as an argument, and change the pen.

#![no_main]

use validator_core::{
    Places,
    layout::{self, Glyph, Sheet},
    wire::Ink,
};

const MIDDLE: f32 = 2e9;

fn draw(typed: &str) -> Sheet {
    let mut pen = Glyph::new(' ', (100.0, 100.0), 5.0, 10.0, 0.0, Ink::BLACK);
    let (mut sheet, mut characters) = (Sheet::new(2.0 * MIDDLE, 2.0 * MIDDLE), typed.chars());
    while let Some(character) = characters.next() {
        // From -64 to 63.
        let mut argument = || f32::from(characters.next().map_or(0, |next| next as u8 % 128)) - 64.0;
        match character {
            '\x01' => pen.x += argument() * pen.size / 16.0,
            '\x02' => pen.y += argument() * pen.size / 16.0,
            '\x03' => pen.size = (10.0 * 1.12f32.powf(argument())).clamp(0.1, 9999.0),
            '\x04' => pen.width = (argument() + 64.0) * pen.size / 64.0,
            '\x05' => pen.x = MIDDLE + argument().powi(5),
            '\x06' => pen.y = MIDDLE + argument().powi(5),
            '\x07' => pen.degrees = 3.0 * argument(),
            '\n' => (pen.x, pen.y) = (100.0, pen.y + 1.2 * pen.size),
            _ => {
                pen.character = character;
                sheet.draw(pen);
                pen.x += pen.width;
            }
        }
    }
    sheet
}

fn ink(characters: impl Iterator<Item = char>) -> Vec<char> {
    let mut ink: Vec<_> = characters.filter(|character| !character.is_whitespace()).collect();
    ink.sort_unstable();
    ink
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sheet = draw(&String::from_utf8_lossy(bytes));
    let mut drawn = ink(sheet.glyphs.iter().map(|glyph| glyph.character));
    let page = layout::join(vec![sheet.read(0, &mut |_, _| None)]);
    assert!(page.text.len() <= 1100 * drawn.len() + 1, "{} glyphs became {} bytes", drawn.len(), page.text.len());
    assert_eq!(Places::parse(&page.places).unwrap().write(), page.places);

    // Only a copy of a glyph may be left out unreported.
    assert!(ink(page.text.chars()).len() <= drawn.len());
    let mut written = ink(page.text.chars().chain(page.hidden.iter().flat_map(|hidden| hidden.text.chars())));
    drawn.dedup();
    written.dedup();
    assert_eq!(written, drawn);
});
