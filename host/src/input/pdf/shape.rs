//! A path on the page, and what lies within it.

use std::rc::Rc;

use hayro_interpret::{
    FillRule,
    kurbo::{BezPath, PathEl, Point, Rect, Shape as _},
};
use validator_core::layout::{Area, Patch};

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

/// What is painted in the middle of an area by a fill that lies within all of `shapes`. The stroke of a signature
/// crosses a letter, and does not cover it.
pub fn look(shapes: &[Shape], colour: Option<u32>, Area { left, top, right, bottom }: Area) -> Option<Patch> {
    const POINTS: [(f32, f32); 5] = [(0.5, 0.5), (0.3, 0.3), (0.7, 0.3), (0.3, 0.7), (0.7, 0.7)];
    let mut painted = 0;
    for (across, down) in POINTS {
        let point = (left + across * (right - left), top + down * (bottom - top));
        painted += usize::from(shapes.iter().try_fold(true, |so_far, shape| Some(so_far && shape.contains(point)?))?);
    }
    let (plain, opacity) = match painted {
        0 => (None, 0.0),
        _ if painted == POINTS.len() => (colour, 1.0),
        _ => (None, f32::EPSILON),
    };
    Some(Patch { plain, opacity, lines_of_text: 0 })
}

impl Shape {
    pub fn new(open: BezPath, rule: FillRule) -> Self {
        let (bounds, mut path) = (open.control_box(), BezPath::with_capacity(open.elements().len() + 1));
        for part in open.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))) {
            path.extend(
                part.iter().copied().chain((part.last() != Some(&PathEl::ClosePath)).then_some(PathEl::ClosePath)),
            );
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
