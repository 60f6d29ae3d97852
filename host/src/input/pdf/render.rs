//! A page as a picture, drawn by the interpreter that reads its text, so that boxes fit.

use hayro::{PixmapSettings, RenderCache, RenderSettings, vello_cpu::color::palette::css::WHITE};
use hayro_interpret::InterpreterSettings;
use jpeg_encoder::{ColorType, Encoder};

/// A till roll is narrow and very long.
const MOST_PIXELS: f32 = 24e6;
const LONGEST_SIDE: f32 = 16_000.0;
/// From here on colours are not subsampled, which would blur coloured text.
const QUALITY: u8 = 90;

/// A JPEG. Pages count from 1.
pub fn page(bytes: Vec<u8>, number: usize, pixels_wide: u16) -> Result<Vec<u8>, String> {
    let pdf = super::open(bytes)?;
    let page = pdf.pages().get(number.wrapping_sub(1)).ok_or_else(|| format!("it has no page {number}"))?;
    let (width, height) = page.render_dimensions();
    let largest = (MOST_PIXELS / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height));
    let scale = (f32::from(pixels_wide) / width).min(largest);
    let pixmap = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let drawn =
        hayro::render(page, &RenderCache::new(), &InterpreterSettings::default(), &RenderSettings::default(), &pixmap);

    let mut jpeg = Vec::new();
    let encoded = Encoder::new(&mut jpeg, QUALITY).encode(
        drawn.data_as_u8_slice(),
        drawn.width(),
        drawn.height(),
        ColorType::Rgba,
    );
    encoded.map_err(|error| format!("page {number} cannot be drawn: {error}"))?;
    Ok(jpeg)
}
