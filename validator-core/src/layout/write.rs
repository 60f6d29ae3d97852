//! Writes rows as text, and notes where each of its words stands.

use std::iter::repeat_n;

use super::{
    Area, Glyph,
    cells::Row,
    columns::{self, CELL_GAP},
};
use crate::places::{Place, Places};

const MAX_BLANK_LINES: f32 = 2.0;

pub struct Writer {
    pub text: String,
    pub places: Places,
    bounds: Area,
    page: u32,
}

impl Writer {
    pub fn new(bounds: Area, page: usize) -> Self {
        Self { text: String::new(), places: Places::default(), bounds, page: page as u32 }
    }

    /// `turn` takes the rows back to where they stand on the page.
    pub fn write(&mut self, rows: &[Row], turn: (f32, f32)) {
        self.text.extend((!self.text.is_empty()).then_some('\n'));
        let mut above: Option<&Row> = None;
        for (row, starts) in rows.iter().zip(columns::positions(rows)) {
            let lines_down = above.map_or(0.0, |above| (row.baseline - above.baseline) / above.size.max(row.size));
            self.text.extend(repeat_n('\n', (lines_down - 1.0).clamp(0.0, MAX_BLANK_LINES) as usize));
            let mut written = 0;
            for (cell, start) in row.cells.iter().zip(starts) {
                let spaces = start.saturating_sub(written).max(if written == 0 { 0 } else { CELL_GAP });
                self.text.extend(repeat_n(' ', spaces));
                for piece in cell.letters.chunk_by(|one, other| one.zip(*other).is_some_and(are_of_one_piece)) {
                    self.piece(piece, turn);
                }
                written += spaces + cell.letters.len();
            }
            self.text.push('\n');
            above = Some(row);
        }
    }

    fn piece(&mut self, letters: &[Option<&Glyph>], turn: (f32, f32)) {
        let start = self.text.len() as u32;
        self.text.extend(letters.iter().map(|letter| letter.map_or(' ', |glyph| glyph.character)));
        let Some(first) = letters[0] else { return };
        let upright =
            |it: &&Glyph| Area { left: it.x, top: it.y - it.extent.0, right: it.end(), bottom: it.y + it.extent.1 };
        let area = letters.iter().flatten().map(upright).fold(upright(&first), Area::union).turned(turn);
        let (across, down) = (1000.0 / self.bounds.right, 1000.0 / self.bounds.bottom);
        // Rounded outwards.
        let edges = [area.left * across, area.top * down, area.right * across + 0.99, area.bottom * down + 0.99];
        let (end, edges) = (self.text.len() as u32, edges.map(|edge| (edge as u16).min(1000)));
        self.places.push(Place { start, end, edges, page: self.page, noise: first.noise, attachment: 0 });
    }
}

/// A value may be part of a word, as in "No.:4711" and "12.50EUR", so each such part has a box.
fn are_of_one_piece((one, other): (&Glyph, &Glyph)) -> bool {
    let kind = |glyph: &Glyph| match glyph.character {
        '0'..='9' | '.' | ',' => 0,
        // These scripts have no spaces.
        '\u{2e80}'.. => glyph.character as u32,
        letter if letter.is_alphabetic() => 1,
        mark => mark as u32,
    };
    kind(one) == kind(other) && one.noise == other.noise
}
