//! The host's way from a page's glyphs to lines, cells and columns.
//!
//! The input is typed onto the page. Bytes 1 to 6 take the next byte as an argument, and change the pen.

#![no_main]

#[path = "../../host/src/input/pdf/cells.rs"]
mod cells;
#[path = "../../host/src/input/pdf/columns.rs"]
mod columns;
#[path = "../../host/src/input/pdf/lines.rs"]
mod lines;

/// Stands in for the host's module, which would bring in the PDF interpreter.
mod glyphs {
    #[derive(Clone, Copy)]
    pub struct Glyph {
        pub character: char,
        pub x: f32,
        pub y: f32,
        pub width: f32,
        pub size: f32,
        pub follows_space: bool,
    }

    impl Glyph {
        pub fn end(&self) -> f32 {
            self.x + self.width
        }
    }
}

use glyphs::Glyph;

/// Stands in for the host's, for the same reason.
fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}

/// Sizes and widths stay within what the host takes as legible.
fn draw(typed: &str) -> Vec<Glyph> {
    let mut pen = Glyph { character: ' ', x: 0.0, y: 0.0, width: 5.0, size: 10.0, follows_space: false };
    let (mut glyphs, mut characters) = (Vec::new(), typed.chars());
    while let Some(character) = characters.next() {
        // From -64 to 63.
        let mut argument = || f32::from(characters.next().map_or(0, |next| next as u8 % 128)) - 64.0;
        match character {
            '\x01' => pen.x += argument() * pen.size / 16.0,
            '\x02' => pen.y += argument() * pen.size / 16.0,
            '\x03' => pen.size = (10.0 * 1.12f32.powf(argument())).clamp(0.1, 9999.0),
            '\x04' => pen.width = (argument() + 64.0) * pen.size / 64.0,
            '\x05' => pen.x = argument().powi(5),
            '\x06' => pen.y = argument().powi(5),
            '\n' => (pen.x, pen.y) = (0.0, pen.y + 1.2 * pen.size),
            _ if character.is_whitespace() || character.is_control() => {
                (pen.x, pen.follows_space) = (pen.end(), true);
            }
            _ => {
                glyphs.push(Glyph { character, ..pen });
                (pen.x, pen.follows_space) = (pen.end(), false);
            }
        }
    }
    glyphs
}

fn ink(characters: impl Iterator<Item = char>) -> Vec<char> {
    let mut ink: Vec<_> = characters.filter(|character| !character.is_whitespace()).collect();
    ink.sort_unstable();
    ink
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let glyphs = draw(&String::from_utf8_lossy(bytes));
    let lines = lines::group(&glyphs);
    assert_eq!(lines.iter().flatten().map(|run| run.len()).sum::<usize>(), glyphs.len(), "each glyph is in one line");

    let spacing = cells::Spacing::of(&glyphs);
    let rows: Vec<_> = lines.into_iter().map(|line| cells::read(line, spacing)).collect();
    let mut text = String::new();
    columns::write(&rows, &mut text);

    // Only a copy of a glyph may be left out.
    let (mut drawn, mut written) = (ink(glyphs.iter().map(|glyph| glyph.character)), ink(text.chars()));
    assert!(written.len() <= drawn.len());
    drawn.dedup();
    written.dedup();
    assert_eq!(written, drawn);
    assert!(text.len() <= 1100 * glyphs.len(), "{} glyphs became {} bytes", glyphs.len(), text.len());
});
