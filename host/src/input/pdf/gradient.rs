//! What a gradient paints at some place.

use hayro_interpret::{
    Paint,
    encode::EncodedShadingPattern,
    kurbo::Rect,
    pattern::{Pattern, ShadingPattern},
    shading::ShadingType,
};
use validator_core::layout::{Area, Patch};

use super::annotations::colour;

/// Channels that differ by less are one colour.
const SAME: f32 = 0.06;

pub struct Gradient {
    pattern: ShadingPattern,
    prepared: std::cell::OnceCell<EncodedShadingPattern>,
}

impl Gradient {
    /// None for a mesh too, which is slow to sample.
    pub fn of(paint: &Paint<'_>) -> Option<Self> {
        let Paint::Pattern(pattern) = paint else { return None };
        let Pattern::Shading(pattern) = &**pattern else { return None };
        matches!(*pattern.shading.shading_type, ShadingType::RadialAxial { .. })
            .then(|| Self { pattern: pattern.clone(), prepared: Default::default() })
    }

    pub fn look(&self, Area { left, top, right, bottom }: Area) -> Option<Patch> {
        let (place, mut samples) = (Rect::new(left.into(), top.into(), right.into(), bottom.into()), Vec::new());
        let prepared = self.prepared.get_or_init(|| self.pattern.encode());
        prepared.sample_texture(place, 3.0 / (right - left), |sample| samples.push(sample));
        let first = *samples.first()?;
        let is_plain =
            samples.iter().all(|sample| sample.iter().zip(first).all(|(one, other)| (one - other).abs() < SAME));
        let opacity = samples.iter().map(|sample| sample[3]).fold(1.0, f32::min);
        let plain = colour(&first[..3]).filter(|_| is_plain);
        Some(Patch { plain, opacity: if is_plain { opacity } else { opacity.max(f32::EPSILON) }, lines_of_text: 0 })
    }
}
