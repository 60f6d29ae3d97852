//! Tick boxes that are drawn as a small square, with lines or a mark in it.

use hayro_interpret::kurbo::{Point, Rect};
use validator_core::{
    layout::{Glyph, Sheet},
    wire::Ink,
};

use super::shape::{Shape, area};

/// The side of a box, in points.
const SIDES: std::ops::Range<f64> = 5.0..20.0;
/// A page with more small shapes is a drawing.
const MOST_SHAPES: usize = 600;
const MARKS: &str = "xX×✓✔✕✖✗✘■●";

#[derive(Default)]
pub struct Ticks {
    squares: Vec<Rect>,
    marks: Vec<Rect>,
}

impl Ticks {
    pub fn may_concern(shape: &Shape) -> bool {
        shape.bounds.width().min(shape.bounds.height()) > 2.0 && shape.bounds.size().max_side() < SIDES.end * 1.5
    }

    pub fn note(&mut self, shape: &Shape, is_stroked: bool, (colour, opacity): (Option<u32>, Option<f32>)) {
        let (bounds, is_visible) = (shape.bounds, colour != Some(0xff_ffff) && opacity != Some(0.0));
        let is_square =
            shape.is_rectangle && SIDES.contains(&bounds.width()) && (bounds.width() - bounds.height()).abs() < 1.5;
        if is_visible && is_square && is_stroked {
            self.squares.push(bounds);
        } else if is_visible {
            self.marks.push(bounds);
        }
    }

    /// Squares are tick boxes only on a page where one is ticked, and only if they stand apart and hold no text.
    pub fn show(self, sheet: &mut Sheet) {
        if self.squares.len() > MOST_SHAPES || self.marks.len() > MOST_SHAPES {
            return;
        }
        let mut boxes: Vec<(Rect, bool)> = Vec::new();
        for square in &self.squares {
            let is_near = |other: &Rect| (other.center() - square.center()).length() < square.width() / 2.0;
            let is_in_a_grid = self.squares.iter().any(|it| !is_near(it) && it.overlaps(square.inflate(1.0, 1.0)));
            let inside = Vec::from_iter(sheet.glyphs.iter().filter(|glyph| area(*square).contains(glyph.centre())));
            // A square's own background is no mark.
            let is_a_mark = |it: &Rect| {
                is_near(it) && (*it != *square || self.marks.iter().filter(|other| *other == it).count() > 1)
            };
            if !is_in_a_grid
                && inside.iter().all(|it| MARKS.contains(it.character))
                && !boxes.iter().any(|(it, _)| is_near(it))
            {
                boxes.push((*square, inside.iter().any(|it| it.ink.opacity > 0.0) || self.marks.iter().any(is_a_mark)));
            }
        }
        if boxes.iter().any(|(_, is_ticked)| *is_ticked) {
            sheet.remove(0, |glyph| boxes.iter().any(|(square, _)| area(*square).contains(glyph.centre())));
            let degrees = sheet.glyphs.first().map_or(0.0, |glyph| glyph.degrees);
            boxes.into_iter().for_each(|(square, is_ticked)| draw(sheet, square, degrees, is_ticked));
        }
    }
}

pub fn draw(sheet: &mut Sheet, square: Rect, degrees: f32, is_ticked: bool) {
    let (side, Point { x, y }) = (square.size().min_side() as f32, square.center());
    let mut glyph = Glyph::new(if is_ticked { '☒' } else { '☐' }, (0.0, 0.0), side, side, degrees, Ink::BLACK);
    let centre = glyph.centre();
    (glyph.x, glyph.y) = (x as f32 - centre.0, y as f32 - centre.1);
    sheet.draw(glyph);
}
