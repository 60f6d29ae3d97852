//! Whether text shows, where a soft mask, a blend mode or a pattern has a say. Only drawing the page can tell.

use hayro::vello_cpu::{Pixmap, color::palette::css::WHITE};
use hayro_interpret::hayro_syntax::page::Page;
use validator_core::layout::{Area, Glyph, Sheet};

use super::render;

const PIXELS_PER_POINT: f32 = 1.5;
/// Ink cannot be seen whose red, green and blue each differ from the ground's by less than this.
const FAINTEST: u8 = 14;
/// Of more such fills, each is taken to lie over text, which spares the search.
const MOST_SEARCHED: usize = 64;
/// The renderer may have no font for other scripts, and then draws nothing.
const END_OF_LATIN: char = '\u{250}';

pub struct Rendered {
    pixmap: Pixmap,
    scale: f32,
    in_question: Area,
}

impl Rendered {
    /// `glyphs` is the area of those whose own paint is unknown. None for a page with no text in question, as most are.
    pub fn of(page: &Page<'_>, sheet: &Sheet, glyphs: Option<Area>) -> Option<Self> {
        let unknown = sheet.fills.iter().filter(|fill| fill.opacity == 0.0).enumerate();
        let over_text = unknown.filter(|(number, fill)| {
            let mut earlier = sheet.glyphs.iter().take(fill.after);
            *number >= MOST_SEARCHED || earlier.any(|it| it.ink.opacity > 0.0 && fill.area().contains(it.centre()))
        });
        let in_question = over_text.map(|(_, fill)| fill.area()).chain(glyphs).reduce(Area::union)?;
        let scale = render::within_limits(page, PIXELS_PER_POINT);
        Some(Self { pixmap: render::draw(page, scale, WHITE), scale, in_question })
    }

    /// Whether all is of one colour where the glyph should be.
    pub fn lacks(&self, glyph: &Glyph) -> bool {
        if glyph.ink.opacity == 0.0 || glyph.character >= END_OF_LATIN || !self.in_question.contains(glyph.centre()) {
            return false;
        }
        let (Area { left, top, right, bottom }, width) = (around(glyph), self.pixmap.width());
        let pixels =
            |from: f32, to: f32, end: u16| (from * self.scale) as u16..end.min((to * self.scale).ceil() as u16);
        let mut colours = pixels(top, bottom, self.pixmap.height())
            .flat_map(|y| pixels(left, right, width).map(move |x| self.pixmap.sample(x, y).to_u8_array()));
        let Some(first) = colours.next() else { return false };
        colours.all(|colour| colour.iter().zip(first).all(|(own, first)| own.abs_diff(first) < FAINTEST))
    }
}

/// A little less than its line's height, so that the next lines stay out.
pub fn around(glyph: &Glyph) -> Area {
    let ((x, y), reach) = (glyph.centre(), 0.4 * glyph.size);
    Area { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }
}
