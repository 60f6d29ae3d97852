//! Collects the characters that a page draws, each with its place.

use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps, InterpreterCache,
    InterpreterSettings, SoftMask, TransformExt,
    font::{self, GlyphRun},
    hayro_cmap::{BfString, WritingMode},
    hayro_syntax::page::Page,
    interpret_page,
    kurbo::{Affine, BezPath, PathEl, Point, Rect, Vec2},
};
use unicode_normalization::{UnicodeNormalization, char::compose};

/// Glyphs are measured in thousandths of the font's size.
const EM: f64 = 1000.0;
const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

/// One visible character. Lengths are in points, and `y` grows down the page.
#[derive(Debug, Clone, Copy)]
pub struct Glyph {
    pub character: char,
    /// The start of its baseline.
    pub x: f32,
    pub y: f32,
    pub width: f32,
    /// The font's size.
    pub size: f32,
    /// The direction in which the text runs, clockwise from left to right.
    pub degrees: f32,
    /// Whether a space was drawn just before it. Many PDFs draw none, and only leave room.
    pub follows_space: bool,
}

impl Glyph {
    pub fn end(&self) -> f32 {
        self.x + self.width
    }
}

#[derive(Default)]
pub struct Drawn {
    pub glyphs: Vec<Glyph>,
    bounds: Rect,
    image_area: f64,
    curves: usize,
    after_space: bool,
}

pub fn collect<'a>(page: &Page<'a>, fonts: &InterpreterCache<'a>) -> Drawn {
    let (width, height) = page.render_dimensions();
    let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
    let to_page = page.initial_transform(true).to_kurbo();
    let mut drawn = Drawn { bounds, ..Drawn::default() };
    interpret_page(
        page,
        &mut Context::new(to_page, bounds, fonts, page.xref(), InterpreterSettings::default()),
        &mut drawn,
    );
    drawn
}

impl Drawn {
    /// Whether the page shows more than its glyphs tell: it is a scan, perhaps with a line stamped on it, or its
    /// letters were turned into outlines, or its fonts do not say which letters they draw.
    pub fn lacks_text_layer(&self) -> bool {
        const STAMP_CHARACTERS: usize = 100;
        const CURVES_IN_A_FEW_LINES: usize = 1500;

        let image_share = self.image_area / self.bounds.area();
        let is_unknown = |glyph: &&Glyph| matches!(glyph.character, UNKNOWN | '\u{e000}'..='\u{f8ff}');
        match self.glyphs.len() {
            0 => image_share > 0.05 || self.curves > CURVES_IN_A_FEW_LINES,
            1..STAMP_CHARACTERS if image_share > 0.5 => true,
            count => self.glyphs.iter().filter(is_unknown).count() * 3 > count,
        }
    }

    fn add(&mut self, shape: &Shape, origin: Point) {
        if !shape.is_legible() || !self.bounds.inflate(shape.size, shape.size).contains(origin) {
            return;
        }
        let mut start = origin;
        for character in shape.text.chars() {
            self.push(Glyph {
                character,
                x: start.x as f32,
                y: start.y as f32,
                width: shape.width as f32,
                size: shape.size as f32,
                degrees: shape.degrees as f32,
                follows_space: self.after_space,
            });
            start += shape.direction * shape.width;
        }
    }

    fn push(&mut self, mut glyph: Glyph) {
        self.after_space = glyph.character.is_whitespace();
        glyph.character = match glyph.character {
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => return,
            _ if self.after_space => return,
            // A soft hyphen that is drawn is a hyphen, or a minus.
            '\u{ad}' => '-',
            control if control.is_control() => UNKNOWN,
            character => character,
        };
        if let Some(previous) = self.glyphs.last_mut()
            && let Some(accented) = with_accent(previous, &glyph).or_else(|| with_accent(&glyph, previous))
        {
            *previous = Glyph { follows_space: previous.follows_space, ..accented };
        } else {
            self.glyphs.push(glyph);
        }
    }
}

/// What is the same each time that a run draws one glyph of its font.
struct Shape {
    code: u32,
    /// Several characters for a ligature. From left to right, whatever the script.
    text: String,
    /// Of each character.
    width: f64,
    size: f64,
    /// A unit vector.
    direction: Vec2,
    degrees: f64,
}

impl Shape {
    fn of(glyph: &font::Glyph<'_>, to_page: Affine, mode: WritingMode) -> Self {
        let [a, b, c, d, ..] = to_page.as_coeffs();
        let advance = match glyph {
            font::Glyph::Outline(glyph) => glyph.advance_width(),
            font::Glyph::Type3(glyph) => glyph.advance_width(),
        };
        let (along, advance) = match mode {
            WritingMode::Horizontal => (Vec2::new(a, b), advance.map_or(EM / 2.0, f64::from)),
            WritingMode::Vertical => (Vec2::new(-c, -d), EM),
        };
        let scale = along.length();
        let width = advance.abs() * scale;
        let mut size = to_page.determinant().abs() / scale * EM;
        // A Type 3 font has a scale of its own choosing, so only its widths tell its size.
        if matches!(glyph, font::Glyph::Type3(_)) && !(0.15..1.5).contains(&(width / size)) {
            size = width * 2.0;
        }
        let text = match glyph.as_unicode() {
            Some(BfString::Char(ligature)) if is_ligature(ligature) => in_drawn_order(ligature.nfkc().collect()),
            Some(BfString::Char(character)) => character.into(),
            Some(BfString::String(text)) => in_drawn_order(text.nfc().collect()),
            None => UNKNOWN.into(),
        };
        Self {
            code: glyph.char_code(),
            width: width / text.chars().count() as f64,
            text,
            size,
            direction: along / scale,
            degrees: along.atan2().to_degrees(),
        }
    }

    /// Also false where a transform gave infinite or undefined lengths.
    fn is_legible(&self) -> bool {
        (0.1..1e4).contains(&self.size) && self.width < 1e5
    }
}

/// Latin ligatures, and the joined forms of Hebrew and Arabic letters.
fn is_ligature(character: char) -> bool {
    matches!(character, '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

fn in_drawn_order(text: String) -> String {
    if text.contains(super::cells::is_right_to_left) { text.chars().rev().collect() } else { text }
}

/// TeX and others draw an accent as a glyph of its own, over its letter.
fn with_accent(letter: &Glyph, accent: &Glyph) -> Option<Glyph> {
    let combining = match accent.character {
        '`' => '\u{300}',
        'ˆ' => '\u{302}',
        'ˇ' => '\u{30c}',
        '´' | '¨' | '¯' | '¸' | '˘'..='˝' => accent.character.nfkd().last()?,
        _ => return None,
    };
    let offset = (letter.x + letter.width / 2.0 - accent.x - accent.width / 2.0).abs();
    let is_over = offset < letter.width.max(accent.width) / 3.0 && (letter.y - accent.y).abs() < letter.size / 2.0;
    let base = if letter.character == 'ı' { 'i' } else { letter.character };
    Some(Glyph { character: compose(base, combining).filter(|_| is_over)?, ..*letter })
}

impl Device<'_> for Drawn {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, '_>, props: DrawProps<'_>, _: &DrawMode) {
        // Asking the font is the slow part. A run has one font at one size, so once for each code is enough.
        let mut shapes: Vec<Shape> = Vec::with_capacity(run.glyphs().len().min(64));
        for glyph in run.glyphs() {
            let (to_page, code) = (props.transform * glyph.transform(), glyph.char_code());
            let known = shapes.iter().position(|shape| shape.code == code).unwrap_or_else(|| {
                shapes.push(Shape::of(glyph, to_page, run.writing_mode()));
                shapes.len() - 1
            });
            self.add(&shapes[known], to_page * Point::ZERO);
        }
    }

    fn draw_image(&mut self, image: Image<'_, '_>, props: ImageDrawProps<'_>) {
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        self.image_area += props.transform.transform_rect_bbox(pixels).intersect(self.bounds).area();
    }

    fn draw_path(&mut self, path: &BezPath, _: DrawProps<'_>, _: &DrawMode) {
        self.curves += path.iter().filter(|part| matches!(part, PathEl::CurveTo(..) | PathEl::QuadTo(..))).count();
    }

    fn draw_rect(&mut self, _: &Rect, _: DrawProps<'_>, _: &DrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(&mut self, _: f32, _: Option<SoftMask<'_>>, _: BlendMode, _: bool, _: bool) {}
    fn pop_transparency_group(&mut self) {}
}
