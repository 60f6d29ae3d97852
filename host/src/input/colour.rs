//! Tells whether text can be told from what lies behind it.

pub use csscolorparser::Color;

pub const WHITE: Color = Color::new(1.0, 1.0, 1.0, 1.0);
/// The least difference in red, green or blue that a reader notices. `#f0f0f0` on white is just below it.
pub const FAINTEST: f32 = 0.06;

pub fn blends_in(text: &Color, background: &Color) -> bool {
    let differences = [text.r - background.r, text.g - background.g, text.b - background.b];
    differences.iter().all(|difference| difference.abs() * text.a < FAINTEST)
}

/// What is seen where `top` covers the opaque `below`.
pub fn laid_over(top: &Color, below: &Color) -> Color {
    let mix = |above: f32, under: f32| above * top.a + under * (1.0 - top.a);
    Color::new(mix(top.r, below.r), mix(top.g, below.g), mix(top.b, below.b), 1.0)
}
