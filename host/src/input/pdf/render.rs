//! A page as a picture, drawn by the interpreter that reads its text, so that boxes fit.

use hayro::{
    PixmapSettings, RenderCache, RenderSettings,
    vello_cpu::{
        Pixmap,
        color::{
            AlphaColor, Srgb,
            palette::css::{TRANSPARENT, WHITE},
        },
    },
};
use hayro_interpret::{InterpreterCache, InterpreterSettings, hayro_syntax::page::Page};
use jpeg_encoder::{ColorType, Encoder};

use super::{annotations, drawing::Drawing, overlay};

/// A till roll is narrow and very long.
const MOST_PIXELS: f32 = 24e6;
const LONGEST_SIDE: f32 = 16_000.0;
/// From here on colours are not subsampled, which would blur coloured text.
const QUALITY: u8 = 90;

/// A JPEG. Pages count from 1.
pub fn page(bytes: Vec<u8>, number: usize, pixels_wide: u16) -> Result<Vec<u8>, String> {
    let pdf = super::open(bytes)?;
    let page = pdf.pages().get(number.wrapping_sub(1)).ok_or_else(|| format!("it has no page {number}"))?;
    let scale = within_limits(page, f32::from(pixels_wide) / page.render_dimensions().0);
    let drawn = with_fields(page, scale)?;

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

pub(super) fn within_limits(page: &Page<'_>, scale: f32) -> f32 {
    let (width, height) = page.render_dimensions();
    scale.min((MOST_PIXELS / (width * height)).sqrt()).min(LONGEST_SIDE / width.max(height))
}

pub(super) fn draw(page: &Page<'_>, scale: f32, bg_color: AlphaColor<Srgb>) -> Pixmap {
    let pixmap = PixmapSettings { x_scale: scale, y_scale: scale, bg_color };
    hayro::render(page, &RenderCache::new(), &InterpreterSettings::default(), &RenderSettings::default(), &pixmap)
}

/// A reviewer must see the values that are checked, whatever appearances the file keeps for them.
fn with_fields(page: &Page<'_>, scale: f32) -> Result<Pixmap, String> {
    let mut drawn = draw(page, scale, WHITE);
    let has_fields = annotations::of(page).iter().any(|annotation| annotation.kind != "Link");
    let fields = if has_fields { Drawing::of(page, &InterpreterCache::new()).redrawn } else { Vec::new() };
    if !fields.is_empty() {
        let values = super::open(overlay::pdf(&fields, page.render_dimensions()))?;
        let values = draw(&values.pages()[0], scale, TRANSPARENT);
        for (below, above) in drawn.data_as_u8_slice_mut().chunks_mut(4).zip(values.data_as_u8_slice().chunks(4)) {
            let through = u16::from(255 - above[3]);
            (0..3).for_each(|at| below[at] = above[at].saturating_add((u16::from(below[at]) * through / 255) as u8));
        }
    }
    Ok(drawn)
}
