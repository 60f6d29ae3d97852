//! A path on the page, and what lies within it.

use std::{cell::Cell, rc::Rc};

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
    /// Around the last point that was asked about, an area that no edge crosses, and whether it is inside.
    known: Cell<(Rect, bool)>,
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
        Self { path: Rc::new(path), bounds, is_rectangle, rule, known: Cell::default() }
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
        let point = Point::new(x.into(), y.into());
        if self.is_simple() && !self.known.get().0.contains(point) {
            let winding = self.path.winding(point);
            let is_inside = if self.rule == FillRule::EvenOdd { winding % 2 != 0 } else { winding != 0 };
            self.known.set((self.clearing(point), is_inside));
        }
        self.is_simple().then(|| self.known.get().1)
    }

    /// It is empty if the point is close to an edge.
    fn clearing(&self, point: Point) -> Rect {
        self.path.segments().map(|edge| edge.bounding_box()).fold(self.bounds, |clear, edge| {
            let sides = [
                Rect { x0: edge.x1.max(clear.x0), ..clear },
                Rect { x1: edge.x0.min(clear.x1), ..clear },
                Rect { y0: edge.y1.max(clear.y0), ..clear },
                Rect { y1: edge.y0.min(clear.y1), ..clear },
            ];
            let around = sides.into_iter().filter(|side| side.contains(point));
            around.max_by(|one, other| one.area().total_cmp(&other.area())).unwrap_or_default()
        })
    }
}
