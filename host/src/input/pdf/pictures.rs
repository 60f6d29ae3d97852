//! Looks at the pixels of a page's pictures, where its text alone does not tell what a person sees.

use hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageData, ImageDrawProps, InterpreterCache, LumaData,
    RenderContent, SoftMask,
    font::GlyphRun,
    hayro_syntax::page::Page,
    kurbo::{Affine, BezPath, Point},
};
use validator_core::layout::{Area, Patch};

use super::drawing;

/// Decoding takes a while, so only this many pictures of a page are looked at, up to this size.
const MOST_PICTURES: usize = 8;
const MOST_PIXELS: u64 = 80_000_000;
const SAMPLES_PER_POINT: f32 = 1.5;
const MOST_SAMPLES: f32 = 1200.0;
/// Greys that differ by less, of 255, are one colour. Those that differ by the second figure are ink and paper.
const SAME_GREY: u8 = 16;
const INK: u8 = 50;
/// A crooked scan's lines are still level within each of so many strips.
const STRIPS: usize = 4;
/// Across a line of text, paper and ink change places so many times more often than across the rules of a table.
const STROKES: usize = 6;

pub struct Pictures<'p, 'a> {
    page: &'p Page<'a>,
    fonts: &'p InterpreterCache<'a>,
    decoded: Vec<(usize, Option<Pixels>)>,
}

struct Pixels {
    /// To fractions of the picture.
    from_page: Affine,
    greys: LumaData,
    opacities: Option<LumaData>,
}

impl<'p, 'a> Pictures<'p, 'a> {
    pub fn new(page: &'p Page<'a>, fonts: &'p InterpreterCache<'a>) -> Self {
        Self { page, fonts, decoded: Vec::new() }
    }

    pub fn look(&mut self, picture: usize, area: Area) -> Option<Patch> {
        if self.decoded.len() < MOST_PICTURES && self.decoded.iter().all(|(number, _)| *number != picture) {
            // A picture can be decoded only while it is being drawn.
            let mut decoder = Decoder { to_pass: Some(picture), pixels: None };
            drawing::interpret(self.page, self.fonts, RenderContent::all(), &mut decoder);
            self.decoded.push((picture, decoder.pixels));
        }
        Some(self.decoded.iter().find(|(number, _)| *number == picture)?.1.as_ref()?.patch(area))
    }
}

impl Pixels {
    fn patch(&self, Area { left, top, right, bottom }: Area) -> Patch {
        let count = |length: f32| (length * SAMPLES_PER_POINT).clamp(2.0, MOST_SAMPLES) as usize;
        let (columns, rows) = (count(right - left), count(bottom - top));
        let (mut greys, mut opacity) = (Vec::with_capacity(columns * rows), u8::MAX);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let x = left + (right - left) * (column as f32 + 0.5) / columns as f32;
            let y = top + (bottom - top) * (row as f32 + 0.5) / rows as f32;
            let at = self.from_page * Point::new(x.into(), y.into());
            let grey = sample(&self.greys, at);
            let alpha =
                grey.and_then(|_| self.opacities.as_ref().map_or(Some(u8::MAX), |it| sample(it, at))).unwrap_or(0);
            opacity = opacity.min(alpha);
            greys.push(255 - (u16::from(255 - grey.unwrap_or(255)) * u16::from(alpha) / 255) as u8);
        }
        let middle = greys.len() / 2;
        let paper = *greys.clone().select_nth_unstable(middle).1;
        let is_plain = greys.iter().all(|grey| grey.abs_diff(paper) < SAME_GREY);
        let is_ink = |at: usize| greys[at].abs_diff(paper) > INK;
        let is_mostly_paper = 3 * (0..greys.len()).filter(|at| is_ink(*at)).count() < greys.len();
        let lines = lines_of_text(rows, columns, |row, column| is_ink(row * columns + column)).max(lines_of_text(
            columns,
            rows,
            |column, row| is_ink(row * columns + column),
        ));
        // Ink over the clear part of a picture shows only against what the rest of it paints.
        let is_clear_in_part = opacity == 0 && !is_plain;
        Patch {
            plain: is_plain.then_some(0x01_0101 * u32::from(paper)),
            opacity: if is_clear_in_part { f32::EPSILON } else { f32::from(opacity) / 255.0 },
            lines_of_text: if is_mostly_paper { lines } else { 0 },
        }
    }
}

fn sample(image: &LumaData, at: Point) -> Option<u8> {
    let is_inside = (0.0..1.0).contains(&at.x) && (0.0..1.0).contains(&at.y);
    let (column, row) = ((at.x * f64::from(image.width)) as usize, (at.y * f64::from(image.height)) as usize);
    image.data.get(row * image.width as usize + column).copied().filter(|_| is_inside)
}

/// The most bands that any strip has in which ink and paper often change places.
fn lines_of_text(rows: usize, columns: usize, is_ink: impl Fn(usize, usize) -> bool) -> usize {
    let width = (columns / STRIPS).max(columns.min(100));
    let in_strip = |start: usize| {
        let changes =
            |row| (start + 1..columns.min(start + width)).filter(|at| is_ink(row, *at) != is_ink(row, at - 1)).count();
        let changes = Vec::from_iter((0..rows).map(changes));
        let of_rules = *changes.clone().select_nth_unstable(rows / 8).1;
        let is_text = Vec::from_iter(changes.iter().map(|count| *count >= of_rules + STROKES));
        is_text.chunk_by(|one, other| one == other).filter(|band| band[0] && (3..40).contains(&band.len())).count()
    };
    (0..columns).step_by(width).map(in_strip).max().unwrap_or(0)
}

struct Decoder {
    to_pass: Option<usize>,
    pixels: Option<Pixels>,
}

impl Device<'_> for Decoder {
    fn draw_image(&mut self, image: Image<'_, '_>, props: ImageDrawProps<'_>) {
        let (is_wanted, (width, height)) = (self.to_pass == Some(0), (image.width(), image.height()));
        self.to_pass = self.to_pass.and_then(|count| count.checked_sub(1));
        if !is_wanted || u64::from(width) * u64::from(height) > MOST_PIXELS {
            return;
        }
        let from_page = (props.transform * Affine::scale_non_uniform(width.into(), height.into())).inverse();
        let mut keep = |greys, opacities| self.pixels = Some(Pixels { from_page, greys, opacities });
        let enough = Some((width.min(MOST_SAMPLES as u32), height.min(MOST_SAMPLES as u32)));
        match image {
            Image::Raster(raster) => raster.with_rgba(|colours, opacities| keep(in_grey(colours), opacities), enough),
            Image::Stencil(stencil) => stencil.with_stencil(
                |mask, _| keep(LumaData { data: vec![0], width: 1, height: 1, ..mask }, Some(mask)),
                enough,
            ),
        }
    }

    fn draw_glyph_run(&mut self, _: &GlyphRun<'_, '_>, _: DrawProps<'_>, _: &DrawMode) {}
    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'_>, _: &DrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'_>>, _: BlendMode, _: bool, _: bool) {}
    fn pop_transparency_group(&mut self) {}
}

fn in_grey(image: ImageData) -> LumaData {
    match image {
        ImageData::Luma(greys) => greys,
        ImageData::Rgb(rgb) => {
            let grey = |pixel: &[u8]| (pixel.iter().map(|channel| u16::from(*channel)).sum::<u16>() / 3) as u8;
            let (data, interpolate, scale_factors) = (rgb.data.chunks(3).map(grey).collect(), false, (1.0, 1.0));
            LumaData { data, width: rgb.width, height: rgb.height, interpolate, scale_factors }
        }
    }
}
