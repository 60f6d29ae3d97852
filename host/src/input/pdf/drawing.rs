//! Follows a page's drawing instructions, and puts its glyphs and fills on a sheet.

use std::{collections::HashSet, sync::Arc};

use hayro_interpret::{
    BlendMode, CacheKey, ClipPath, Context, Device, DrawMode, DrawProps, FillRule, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, Paint, RenderContent, SoftMask, TransformExt,
    font::{FontQuery, GlyphRun},
    hayro_syntax::{object::Dict, page::Page},
    interpret_page,
    kurbo::{self, Affine, BezPath, PathEl, Rect},
};
use validator_core::{
    layout::{Area, Glyph, Sheet},
    wire::{Fill, Ink},
};

use super::{
    actual_text::Replacements,
    annotations::{self, Annotation},
    fields, glyphs,
    gradient::Gradient,
    layers::Layers,
    rendered::{self, Rendered},
    shape::{Shape, area},
    stand_in,
    ticks::Ticks,
};

/// A broader line is an area, on which text may stand.
const THIN_LINE: f64 = 3.0;

#[derive(Default)]
pub struct Drawing {
    pub sheet: Sheet,
    /// For each fill.
    pub details: Vec<Detail>,
    pub curves: usize,
    pub redrawn: Vec<fields::Redrawn>,
    pictures: usize,
    clips: Vec<Clip>,
    /// Of each open group, with those around it. None where a mask or a blend leaves it unknown.
    opacities: Vec<Option<f32>>,
    replacements: Replacements,
    ticks: Ticks,
    layers: Layers,
    /// For each open stretch of marked content, whether its layer is off.
    in_hidden_layer: Vec<bool>,
    /// The letters of the soft mask that was met last, until something is painted through them.
    mask_letters: Vec<Glyph>,
    masks_met: HashSet<u128>,
    /// Holds the glyphs whose colour or opacity is unknown.
    in_question: Option<Area>,
    rendered: Option<Rendered>,
}

/// What it takes to look at a part of a fill.
pub enum Detail {
    None,
    /// It paints what lies within all of these.
    Shapes(Vec<Shape>),
    Gradient(Box<Gradient>, Vec<Shape>),
    /// Its number among the page's pictures.
    Picture(usize),
}

struct Clip {
    /// Within those before it.
    bounds: Rect,
    shape: Shape,
    /// The first of the glyphs whose outlines it may be.
    of_glyphs: Option<usize>,
}

pub fn to_page(page: &Page<'_>) -> Affine {
    page.initial_transform(true).to_kurbo()
}

pub fn interpret<'a>(
    page: &Page<'a>,
    fonts: &InterpreterCache<'a>,
    parts: RenderContent,
    device: &mut impl Device<'a>,
) {
    let (width, height) = page.render_dimensions();
    let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
    let font_resolver = Arc::new(|_: &FontQuery| Some((stand_in::FONT.clone(), 0)));
    let settings = InterpreterSettings { render_content: parts, font_resolver, ..InterpreterSettings::default() };
    interpret_page(page, &mut Context::new(to_page(page), bounds, fonts, page.xref(), settings), device);
}

impl Drawing {
    pub fn of<'a>(page: &Page<'a>, fonts: &InterpreterCache<'a>) -> Self {
        let mut drawing = Self::of_content(page, fonts, None);
        if let Some(rendered) = Rendered::of(page, &drawing.sheet, drawing.in_question) {
            drawing = Self { rendered: None, ..Self::of_content(page, fonts, Some(rendered)) };
        }
        let (first_of_annotations, ticks) = (drawing.sheet.glyphs.len(), std::mem::take(&mut drawing.ticks));
        let (first_fill, annotations) = (drawing.sheet.fills.len(), annotations::of(page));
        (drawing.clips, drawing.opacities, drawing.in_hidden_layer) = Default::default();
        interpret(page, fonts, RenderContent::ANNOTATIONS, &mut drawing);
        annotations.iter().for_each(|annotation| drawing.finish(annotation, first_fill));
        drawing.redrawn = fields::show_values(page, &annotations, &mut drawing.sheet, first_of_annotations);
        ticks.show(&mut drawing.sheet);
        drawing
    }

    fn of_content<'a>(page: &Page<'a>, fonts: &InterpreterCache<'a>, rendered: Option<Rendered>) -> Self {
        let (width, height) = page.render_dimensions();
        let (sheet, layers) = (Sheet::new(width, height), Layers::of(page).unwrap_or_default());
        let mut drawing = Self { sheet, layers, rendered, ..Self::default() };
        interpret(page, fonts, RenderContent::PAGE, &mut drawing);
        drawing
    }

    /// Does what a viewer does beyond drawing an appearance. The fills from `first` on are those of annotations.
    fn finish(&mut self, annotation: &Annotation<'_>, first: usize) {
        if let Some((colour, opacity)) = annotation.background() {
            self.fill(annotation.bounds, Some(colour), Some(opacity), Detail::None, false);
        } else if annotation.kind == "Highlight" {
            let own = area(annotation.bounds.inflate(1.0, 1.0));
            let is_own = |it: &&mut Fill| own.contains((it.left, it.top)) && own.contains((it.right, it.bottom));
            self.sheet.fills[first..].iter_mut().filter(is_own).for_each(|fill| fill.opacity /= 2.0);
        }
    }

    /// A browser prints text in a gradient by painting through a mask of its letters.
    fn meet(&mut self, mask: Option<&SoftMask<'_>>) {
        if let Some(mask) = mask.filter(|it| it.transfer_function().is_none() && self.masks_met.insert(it.cache_key()))
        {
            let mut inner = Self::default();
            mask.interpret(&mut inner);
            self.mask_letters = inner.sheet.glyphs;
        }
    }

    /// Tells whether this paint goes through a mask's letters.
    fn show_mask_letters(&mut self, bounds: Rect, colour: Option<u32>) -> bool {
        let before = self.sheet.glyphs.len();
        for mut glyph in self.mask_letters.extract_if(.., |glyph| area(bounds).contains(glyph.centre())) {
            glyph.ink.colour = colour;
            self.sheet.glyphs.push(glyph);
        }
        self.sheet.glyphs.len() > before
    }

    /// The colour and the opacity, as far as they can be told.
    fn paint(&self, paint: &Paint<'_>, mask: Option<&SoftMask<'_>>) -> (Option<u32>, Option<f32>) {
        let of_groups = self.of_groups().filter(|opacity| mask.is_none() || *opacity == 0.0);
        let Paint::Color(colour) = paint else { return (None, of_groups.filter(|opacity| *opacity == 0.0)) };
        let [red, green, blue, alpha] = colour.to_rgba().to_rgba8();
        let opacity = if alpha == 0 { Some(0.0) } else { of_groups.map(|it| it * f32::from(alpha) / 255.0) };
        (Some(u32::from_be_bytes([0, red, green, blue])), opacity)
    }

    fn of_groups(&self) -> Option<f32> {
        if self.in_hidden_layer.last() == Some(&true) {
            Some(0.0)
        } else {
            self.opacities.last().copied().unwrap_or(Some(1.0))
        }
    }

    fn fill(&mut self, bounds: Rect, colour: Option<u32>, opacity: Option<f32>, detail: Detail, is_partial: bool) {
        self.replacements.cover(bounds);
        if opacity == Some(0.0)
            || self.show_clipping_glyphs()
            || (opacity.is_none() && self.show_mask_letters(bounds, colour))
        {
            return;
        }
        let within = area(self.clips.last().map_or(bounds, |clip| clip.bounds.intersect(bounds)));
        let shaped_clips = self.clips.iter().filter(|clip| !clip.shape.is_rectangle).map(|clip| clip.shape.clone());
        let (picture, partial) = (matches!(detail, Detail::Picture(_)), is_partial || shaped_clips.clone().count() > 0);
        self.details.push(match detail {
            Detail::Shapes(own) if partial => Detail::Shapes(own.into_iter().chain(shaped_clips).collect()),
            Detail::Gradient(it, own) => Detail::Gradient(it, own.into_iter().chain(shaped_clips).collect()),
            Detail::Shapes(_) | Detail::None => Detail::None,
            picture => picture,
        });
        // What is unknown hides nothing, and may be the ground of any ink.
        let (colour, opacity) = opacity.map_or((None, 0.0), |opacity| (colour, opacity));
        let (left, top, right, bottom, after) =
            (within.left, within.top, within.right, within.bottom, self.sheet.glyphs.len());
        self.sheet.fills.push(Fill { left, top, right, bottom, colour, opacity, picture, partial, after });
    }

    /// Text may be drawn invisibly as a clip, and then be painted through it. Tells whether this paint is such.
    fn show_clipping_glyphs(&mut self) -> bool {
        let Some(first) = self.clips.last().and_then(|clip| clip.of_glyphs) else { return false };
        let clipping = self.sheet.glyphs.iter_mut().skip(first).take_while(|glyph| glyph.ink.opacity == 0.0);
        clipping.for_each(|glyph| glyph.ink = Ink { colour: None, opacity: 1.0, ..glyph.ink });
        true
    }

    fn fill_shape(&mut self, shape: Shape, props: &DrawProps<'_>) {
        self.meet(props.soft_mask.as_ref());
        let (colour, opacity) = self.paint(&props.paint, props.soft_mask.as_ref());
        let (bounds, is_partial, is_normal) =
            (shape.bounds, !shape.is_rectangle, props.blend_mode == BlendMode::Normal);
        match Gradient::of(&props.paint).filter(|_| is_normal && props.soft_mask.is_none()) {
            Some(it) => self.fill(bounds, None, self.of_groups(), Detail::Gradient(it.into(), vec![shape]), true),
            None => self.fill(bounds, colour, opacity.filter(|_| is_normal), Detail::Shapes(vec![shape]), is_partial),
        }
    }
}

impl Device<'_> for Drawing {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, '_>, props: DrawProps<'_>, mode: &DrawMode) {
        let (colour, opacity) = self.paint(&props.paint, props.soft_mask.as_ref());
        let keeps_its_colour = matches!(props.blend_mode, BlendMode::Normal | BlendMode::Multiply | BlendMode::Darken);
        let is_known = opacity.is_some() && keeps_its_colour;
        let opacity = if matches!(mode, DrawMode::Invisible) { 0.0 } else { opacity.unwrap_or(1.0) };
        let ink = Ink { colour: colour.filter(|_| keeps_its_colour), opacity, clipped: false };
        let first = self.sheet.glyphs.len();
        glyphs::draw(&mut self.sheet, run, props.transform, ink);
        for glyph in &mut self.sheet.glyphs[first..] {
            glyph.ink.clipped = self.clips.iter().any(|clip| !clip.shape.contains(glyph.centre()).unwrap_or(true))
                || self.rendered.as_ref().is_some_and(|page| page.lacks(glyph));
            if !is_known && opacity > 0.0 {
                let own = rendered::around(glyph);
                self.in_question = Some(self.in_question.map_or(own, |earlier| earlier.union(own)));
            }
        }
    }

    fn draw_image(&mut self, image: Image<'_, '_>, props: ImageDrawProps<'_>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        let has_mask = match &image {
            Image::Raster(raster) => {
                ["SMask", "Mask", "SMaskInData"].iter().any(|key| raster.stream().dict().contains_key(key))
            }
            Image::Stencil(_) => true,
        };
        let is_plain = props.soft_mask.is_none() && props.blend_mode == BlendMode::Normal;
        self.meet(props.soft_mask.as_ref());
        let opacity = self.of_groups().filter(|_| is_plain);
        let [a, b, c, d, ..] = props.transform.as_coeffs();
        let is_turned = a * b != 0.0 || c * d != 0.0;
        let bounds = props.transform.transform_rect_bbox(pixels);
        self.fill(bounds, None, opacity, Detail::Picture(self.pictures), has_mask || is_turned);
        self.pictures += 1;
    }

    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'_>, mode: &DrawMode) {
        self.curves += path.iter().filter(|part| matches!(part, PathEl::CurveTo(..) | PathEl::QuadTo(..))).count();
        let (rule, stroke) = match mode {
            DrawMode::Fill(rule) => (Some(*rule), None),
            DrawMode::Stroke(stroke) => (None, Some(stroke)),
            DrawMode::FillAndStroke(rule, stroke) => (Some(*rule), Some(stroke)),
            DrawMode::Invisible => return,
        };
        let shape = Shape::new(props.transform * path, rule.unwrap_or(FillRule::NonZero));
        if Ticks::may_concern(&shape) {
            self.ticks.note(&shape, stroke.is_some(), self.paint(&props.paint, None));
        }
        let breadth = stroke.map_or(0.0, |it| f64::from(it.line_width) * props.transform.determinant().abs().sqrt());
        if breadth > THIN_LINE && shape.is_simple() {
            let style = kurbo::Stroke::new(breadth).with_caps(kurbo::Cap::Butt);
            let outline = kurbo::stroke(shape.path.iter(), &style, &kurbo::StrokeOpts::default(), 0.5);
            self.fill_shape(Shape::new(outline, FillRule::NonZero), &props);
        }
        if rule.is_some() {
            self.fill_shape(shape, &props);
        }
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        let shape = Shape::new(clip.path.clone(), clip.fill);
        let bounds = self.clips.last().map_or(shape.bounds, |outer| outer.bounds.intersect(shape.bounds));
        // The outline of a letter has parts of its own, and is no larger than the letter.
        let (glyphs, near) = (&self.sheet.glyphs, area(shape.bounds));
        let invisible =
            glyphs.iter().rev().take_while(|it| it.ink.opacity == 0.0 && near.contains(it.centre())).count();
        let parts = clip.path.iter().filter(|part| matches!(part, PathEl::MoveTo(_))).count();
        let is_of_glyphs = invisible > 0 && parts >= invisible && clip.path.elements().len() > 8 * invisible;
        self.clips.push(Clip { bounds, shape, of_glyphs: is_of_glyphs.then(|| glyphs.len() - invisible) });
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn push_transparency_group(
        &mut self,
        opacity: f32,
        mask: Option<SoftMask<'_>>,
        blend: BlendMode,
        _: bool,
        _: bool,
    ) {
        self.meet(mask.as_ref());
        let outer = self.of_groups();
        let is_plain = mask.is_none() && blend == BlendMode::Normal;
        let is_invisible = opacity == 0.0 || outer == Some(0.0);
        self.opacities.push(if is_invisible { Some(0.0) } else { outer.filter(|_| is_plain).map(|it| it * opacity) });
    }

    fn pop_transparency_group(&mut self) {
        self.opacities.pop();
    }

    fn begin_marked_content(&mut self, _: &[u8], properties: Option<&Dict<'_>>) {
        let is_within_one = self.in_hidden_layer.last() == Some(&true);
        self.in_hidden_layer.push(is_within_one || properties.is_some_and(|rule| self.layers.hide(rule)));
        self.replacements.begin(properties, &self.sheet);
    }

    fn end_marked_content(&mut self) {
        self.in_hidden_layer.pop();
        self.replacements.end(&mut self.sheet);
    }
}
