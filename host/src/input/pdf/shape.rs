//! A path on the page, and what lies within it.

use std::rc::Rc;

use hayro_interpret::{
    FillRule,
    kurbo::{BezPath, PathEl, Point, Rect, Shape as _},
};
use validator_core::layout::Area;

/// Testing each glyph against a longer path would take too long.
const MOST_PARTS: usize = 400;

#[derive(Clone)]
pub struct Shape {
    pub path: Rc<BezPath>,
    pub bounds: Rect,
    /// It fills its bounds.
    pub is_rectangle: bool,
    rule: FillRule,
}

pub fn area(rect: Rect) -> Area {
    Area { left: rect.x0 as f32, top: rect.y0 as f32, right: rect.x1 as f32, bottom: rect.y1 as f32 }
}

impl Shape {
    pub fn new(mut path: BezPath, rule: FillRule) -> Self {
        let bounds = path.control_box();
        if path.elements().last().is_some_and(|last| *last != PathEl::ClosePath) {
            path.close_path();
        }
        let is_rectangle = path.elements().len() < 8 && path.area().abs() >= 0.99 * bounds.area();
        Self { path: Rc::new(path), bounds, is_rectangle, rule }
    }

    pub fn is_simple(&self) -> bool {
        self.path.elements().len() <= MOST_PARTS
    }

    /// None where that is not worked out.
    pub fn contains(&self, (x, y): (f32, f32)) -> Option<bool> {
        let is_in_bounds = area(self.bounds).contains((x, y));
        if self.is_rectangle || !is_in_bounds {
            return Some(is_in_bounds);
        }
        let winding = self.is_simple().then(|| self.path.winding(Point::new(x.into(), y.into())))?;
        Some(if self.rule == FillRule::EvenOdd { winding % 2 != 0 } else { winding != 0 })
    }
}
