//! What a viewer draws for an annotation that brings no appearance of its own.

use hayro_interpret::{
    hayro_syntax::{
        object::{self, Array, Dict},
        page::Page,
    },
    kurbo::Rect,
};

use super::{drawing::to_page, strings};

const NOT_SHOWN: u32 = 1 << 1 | 1 << 5;

pub struct Annotation<'a> {
    pub dict: Dict<'a>,
    pub kind: String,
    /// In the page's own space, and as the page is displayed.
    pub rect: Rect,
    pub bounds: Rect,
}

pub fn of<'a>(page: &Page<'a>) -> Vec<Annotation<'a>> {
    let read = |dict: Dict<'a>| {
        let (kind, edges) = (strings::text(&dict.get(b"Subtype")?)?, dict.get::<object::Rect>(b"Rect")?);
        let rect = Rect::new(edges.x0, edges.y0, edges.x1, edges.y1).abs();
        Some(Annotation { dict, kind, rect, bounds: to_page(page).transform_rect_bbox(rect) })
    };
    page.raw().get::<Array<'a>>(b"Annots").iter().flat_map(Array::filter_iter).filter_map(read).collect()
}

impl Annotation<'_> {
    pub fn is_shown(&self) -> bool {
        self.dict.get::<u32>(b"F").unwrap_or(0) & NOT_SHOWN == 0
    }

    pub fn has_appearance(&self) -> bool {
        self.dict.contains_key(b"AP")
    }

    /// The colour and opacity with which it covers the page.
    pub fn background(&self) -> Option<(u32, f32)> {
        let components: Array<'_> = match &*self.kind {
            _ if self.has_appearance() || !self.is_shown() => None,
            "Square" => self.dict.get(b"IC"),
            "FreeText" => self.dict.get(b"C"),
            "Widget" => self.dict.get::<Dict<'_>>(b"MK")?.get(b"BG"),
            _ => None,
        }?;
        Some((colour(&Vec::from_iter(components.filter_iter()))?, self.dict.get(b"CA").unwrap_or(1.0)))
    }
}

/// From grey, RGB or CMYK.
pub fn colour(components: &[f32]) -> Option<u32> {
    let channels = match *components {
        [grey] => [grey; 3],
        [red, green, blue] => [red, green, blue],
        [cyan, magenta, yellow, black] => [cyan, magenta, yellow].map(|ink| 1.0 - ink - black),
        _ => return None,
    };
    Some(channels.iter().fold(0, |colour, channel| colour << 8 | u32::from((channel * 255.0) as u8)))
}
