//! Finds the glyphs and shapes that each `/ActualText` stands for.

use hayro_interpret::{hayro_syntax::object::Dict, kurbo::Rect};
use validator_core::{
    layout::{Glyph, Sheet},
    wire::Ink,
};

use super::strings;

#[derive(Default)]
pub struct Replacements {
    depth: usize,
    /// The outermost counts.
    open: Option<Open>,
}

struct Open {
    depth: usize,
    text: String,
    first: usize,
    /// Around the shapes and pictures in it.
    drawn: Option<Rect>,
}

impl Replacements {
    pub fn begin(&mut self, properties: Option<&Dict<'_>>, sheet: &Sheet) {
        self.depth += 1;
        if self.open.is_none() {
            let text = properties.and_then(|it| strings::text(&it.get(b"ActualText")?));
            self.open = text.map(|text| Open { depth: self.depth, text, first: sheet.glyphs.len(), drawn: None });
        }
    }

    pub fn cover(&mut self, bounds: Rect) {
        if let Some(open) = &mut self.open {
            open.drawn = Some(open.drawn.map_or(bounds, |drawn| drawn.union(bounds)));
        }
    }

    pub fn end(&mut self, sheet: &mut Sheet) {
        let closed = self.open.take_if(|open| open.depth == self.depth);
        self.depth = self.depth.saturating_sub(1);
        let Some(Open { text, first, drawn, .. }) = closed else { return };
        let in_its_place = |it: Rect| {
            let (start, ink) = ((it.x0 as f32, (it.y1 - 0.2 * it.height()) as f32), Ink { colour: None, ..Ink::BLACK });
            Glyph::new(' ', start, it.width() as f32, it.height().min(30.0) as f32, 0.0, ink)
        };
        sheet.take_actual_text(first, &text, drawn.map(in_its_place));
    }
}
