//! Which glyphs a person sees. The others are not printed, unless they are the OCR layer of a scan.

use super::{Area, Glyph, Look, Sheet};
use crate::{places::Noise, wire::Fill};

/// In points. The smallest print of real documents has about 4.
const SMALLEST_SIZE: f32 = 1.5;
/// The same for the width of each of several letters in a row.
const NARROWEST: f32 = 0.3;
/// Ink cannot be seen whose red, green and blue each differ from the ground's by less than this, of 255.
const FAINTEST: f32 = 14.0;
const OPAQUE: f32 = 0.95;
const WHITE: u32 = 0xff_ffff;
/// Pictures that cover less of a page are logos, and no scans.
const SMALLEST_SCAN: f32 = 0.05;
/// The fills are sorted into so many bands of the page, so that a glyph meets few of them.
const BANDS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Sight {
    Seen,
    Hidden,
    /// Invisible over this fill, which is a picture, or under it.
    WithPicture(usize),
}

struct Stack<'s> {
    sheet: &'s Sheet,
    /// The fills that reach into each band, in the order of drawing.
    bands: Vec<Vec<u32>>,
}

impl Fill {
    pub fn area(&self) -> Area {
        Area { left: self.left, top: self.top, right: self.right, bottom: self.bottom }
    }
}

/// Leaves on the sheet what is printed, and gives the rest.
pub fn take_hidden(sheet: &mut Sheet, look: &mut Look) -> Vec<Glyph> {
    let (stack, glyphs) = (Stack::new(sheet), &sheet.glyphs);
    let mut sights = Vec::with_capacity(glyphs.len());
    let is_crowded = |last: &Glyph, next: &Glyph| {
        last.width.max(next.width) < NARROWEST && (next.x - last.x).abs() + (next.y - last.y).abs() < 2.0 * NARROWEST
    };
    for crowd in glyphs.chunk_by(is_crowded) {
        let is_squeezed = crowd.len() > 3 && !crowd[0].is_given;
        for glyph in crowd {
            sights.push(if is_squeezed { Sight::Hidden } else { stack.sight(glyph, sights.len(), look) });
        }
    }
    if sights.iter().all(|sight| *sight == Sight::Seen) {
        return Vec::new();
    }
    let count = |is_it: fn(&Sight) -> bool| sights.iter().filter(|sight| is_it(sight)).count();
    let (seen, with_picture) = (count(|it| *it == Sight::Seen), count(|it| matches!(it, Sight::WithPicture(_))));
    let is_a_scan = with_picture > seen && (seen == 0 || picture_share(sheet) > SMALLEST_SCAN);

    let (mut hidden, mut printed) = (Vec::new(), Vec::with_capacity(glyphs.len()));
    let paired = Vec::from_iter(glyphs.iter().zip(sights));
    for stretch in paired.chunk_by(|(_, one), (_, other)| one == other) {
        let glyphs = stretch.iter().map(|(glyph, _)| **glyph);
        match stretch[0].1 {
            Sight::Seen => printed.extend(glyphs),
            Sight::WithPicture(fill) if is_a_scan || shows_print(sheet, fill, glyphs.clone(), look) => {
                printed.extend(glyphs.map(|glyph| Glyph { noise: glyph.noise.max(Noise::Some), ..glyph }));
            }
            _ => hidden.extend(glyphs),
        }
    }
    sheet.glyphs = printed;
    hidden
}

pub fn picture_share(sheet: &Sheet) -> f32 {
    let pictures = sheet.fills.iter().filter(|fill| fill.picture);
    pictures.map(|fill| fill.area().shared(sheet.bounds).size()).sum::<f32>() / sheet.bounds.size()
}

/// Whether a picture, on a page that is mostly text, is a scan with print where these glyphs stand.
fn shows_print(sheet: &Sheet, fill: usize, glyphs: impl Iterator<Item = Glyph>, look: &mut Look) -> bool {
    let whole = sheet.fills[fill].area();
    let place = glyphs.map(|glyph| around(&glyph)).reduce(Area::union).unwrap_or_default();
    whole.size() > SMALLEST_SCAN * sheet.bounds.size() && look(fill, place).is_some_and(|it| it.lines_of_text > 0)
}

fn around(glyph: &Glyph) -> Area {
    let ((x, y), reach) = (glyph.centre(), glyph.size / 2.0);
    Area { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }
}

impl<'s> Stack<'s> {
    fn new(sheet: &'s Sheet) -> Self {
        let mut stack = Self { sheet, bands: vec![Vec::new(); BANDS] };
        for (number, fill) in (0..).zip(&sheet.fills) {
            (stack.band(fill.top)..=stack.band(fill.bottom)).for_each(|band| stack.bands[band].push(number));
        }
        stack
    }

    fn band(&self, y: f32) -> usize {
        ((y / self.sheet.bounds.bottom * BANDS as f32) as usize).min(BANDS - 1)
    }

    fn sight(&self, glyph: &Glyph, number: usize, look: &mut Look) -> Sight {
        if glyph.is_given {
            return Sight::Seen;
        }
        let centre = glyph.centre();
        if glyph.ink.clipped || glyph.size < SMALLEST_SIZE || !self.sheet.bounds.contains(centre) {
            return Sight::Hidden;
        }
        let fills =
            self.bands[self.band(centre.1)].iter().rev().map(|at| (*at as usize, &self.sheet.fills[*at as usize]));
        let fills = fills.filter(|(_, fill)| fill.area().contains(centre));
        // A rule through a word does not hide it.
        let is_thin = |fill: &Fill| (fill.bottom - fill.top).min(fill.right - fill.left) < 0.45 * glyph.size;
        if glyph.ink.opacity == 0.0 {
            let mut pictures = fills.clone().filter(|(_, fill)| fill.picture);
            let large =
                pictures.clone().find(|(_, fill)| fill.area().size() > SMALLEST_SCAN * self.sheet.bounds.size());
            let Some((scan, _)) = large.or(pictures.next_back()) else { return Sight::Hidden };
            let mut over_it =
                fills.take_while(|(at, _)| *at > scan).filter(|(_, it)| it.opacity > OPAQUE && !is_thin(it));
            let is_covered = over_it.any(|(at, it)| {
                !it.partial || (!it.picture && look(at, around(glyph)).is_some_and(|it| it.opacity > OPAQUE))
            });
            return if is_covered { Sight::Hidden } else { Sight::WithPicture(scan) };
        }
        let contrast = |ground: [f32; 3]| {
            let difference = |ink: [f32; 3]| (0..3).map(|at| (ink[at] - ground[at]).abs()).fold(0.0, f32::max);
            glyph.ink.colour.map_or(255.0, |colour| difference(channels(colour)))
        };
        let is_pale = contrast(channels(WHITE)) < 3.0 * FAINTEST;

        // From the top down: what lies over the glyph, and then what shows through around it.
        let (mut strength, mut ground, mut unpainted) = (glyph.ink.opacity, [0.0; 3], 1.0);
        for (at, fill) in fills {
            let is_over = fill.after > number;
            // Thin strips may make up its ground.
            if is_thin(fill) && (is_over || !is_pale) {
                continue;
            }
            let is_worth_a_look = if fill.picture && !is_over { is_pale } else { fill.partial };
            let patch = if is_worth_a_look { look(at, around(glyph)) } else { None };
            if patch.is_some_and(|patch| patch.opacity == 0.0) || (is_over && fill.partial && patch.is_none()) {
                continue;
            }
            let opacity = fill.opacity * patch.map_or(1.0, |patch| patch.opacity);
            match (is_over, patch.map_or(fill.colour.filter(|_| !fill.partial), |patch| patch.plain)) {
                (true, _) if opacity * strength > OPAQUE && fill.picture => return Sight::WithPicture(at),
                (true, _) => strength *= 1.0 - opacity,
                (false, Some(colour)) => {
                    paint(&mut ground, colour, unpainted * opacity);
                    unpainted *= 1.0 - opacity;
                }
                (false, None) => return if 255.0 * strength < FAINTEST { Sight::Hidden } else { Sight::Seen },
            }
            if unpainted < 1.0 - OPAQUE {
                break;
            }
        }
        paint(&mut ground, WHITE, unpainted);
        if contrast(ground) * strength < FAINTEST { Sight::Hidden } else { Sight::Seen }
    }
}

fn channels(colour: u32) -> [f32; 3] {
    [16, 8, 0].map(|shift| (colour >> shift & 0xff) as f32)
}

fn paint(ground: &mut [f32; 3], colour: u32, share: f32) {
    ground.iter_mut().zip(channels(colour)).for_each(|(ground, channel)| *ground += share * channel);
}
