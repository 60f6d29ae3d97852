//! What a gradient paints at some place.

use std::cell::OnceCell;

use hayro_interpret::{
    Paint,
    kurbo::Rect,
    pattern::{Pattern, ShadingPattern},
    shading::ShadingType,
};
use validator_core::layout::{Area, Patch};

use super::annotations::colour;

/// Channels that differ by less are one colour.
const SAME: f32 = 0.06;
/// Between samples, in points.
const STEP: f32 = 6.0;

pub struct Gradient {
    pattern: ShadingPattern,
    samples: OnceCell<Samples>,
}

struct Samples {
    /// Red, green, blue and opacity, row by row.
    colours: Vec<[f32; 4]>,
    columns: usize,
    rows: usize,
}

impl Gradient {
    /// None for a mesh too, which is slow to sample.
    pub fn of(paint: &Paint<'_>) -> Option<Self> {
        let Paint::Pattern(pattern) = paint else { return None };
        let Pattern::Shading(pattern) = &**pattern else { return None };
        matches!(*pattern.shading.shading_type, ShadingType::RadialAxial { .. })
            .then(|| Self { pattern: pattern.clone(), samples: OnceCell::new() })
    }

    /// `whole` is all that it fills, which is sampled once.
    pub fn look(&self, whole: Area, part: Area) -> Option<Patch> {
        let Samples { colours, columns, rows } = self.samples.get_or_init(|| {
            let place = Rect::new(whole.left.into(), whole.top.into(), whole.right.into(), whole.bottom.into());
            let mut colours = Vec::new();
            let (columns, rows, _) = self.pattern.encode().sample_texture(place, 1.0 / STEP, |it| colours.push(it));
            Samples { colours, columns: columns as usize, rows: rows as usize }
        });
        let index = |length: f32, count: usize| ((length / STEP) as usize).min(count.saturating_sub(1));
        let at = |x: f32, y: f32| colours.get(index(y - whole.top, *rows) * columns + index(x - whole.left, *columns));
        let Area { left, top, right, bottom } = part;
        let corners @ [first, ..] = [at(left, top)?, at(right, top)?, at(left, bottom)?, at(right, bottom)?];
        let is_plain = corners.iter().all(|it| it.iter().zip(first).all(|(one, other)| (one - other).abs() < SAME));
        let opacity = corners.iter().map(|it| it[3]).fold(1.0, f32::min);
        let plain = colour(&first[..3]).filter(|_| is_plain);
        Some(Patch { plain, opacity: if is_plain { opacity } else { opacity.max(f32::EPSILON) }, lines_of_text: 0 })
    }
}
