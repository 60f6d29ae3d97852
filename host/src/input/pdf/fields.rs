//! The values of a form's fields, and typed notes. A program that adds those often leaves it to the viewer to draw them.

use hayro_interpret::{
    hayro_syntax::{
        object::{Array, Dict, Object},
        page::Page,
    },
    kurbo::{Affine, Point, Rect, Size},
};
use validator_core::{
    layout::{Glyph, Sheet},
    wire::Ink,
};

use super::{
    annotations::{self, Annotation},
    drawing::to_page,
    shape::area,
    strings, ticks,
};

/// Flags of a field.
const MULTILINE: u32 = 1 << 12;
const PASSWORD: u32 = 1 << 13;
const PUSH_BUTTON: u32 = 1 << 16;
const COMB: u32 = 1 << 24;
const MOST_PARENTS: usize = 32;
/// In points, for a field that leaves it to the viewer.
const USUAL_SIZE: f64 = 10.0;
/// The usual width of a letter, in ems.
const LETTER: f64 = 0.5;
const PADDING: f64 = 2.0;

struct Field<'a> {
    widget: Dict<'a>,
    is_note: bool,
    is_shown: bool,
    /// From its own top left corner, as its text runs.
    to_page: Affine,
    width: f64,
    height: f64,
}

/// What a field shows in place of an appearance that is missing or out of date.
pub struct Redrawn {
    /// From its own top left corner.
    pub to_page: Affine,
    /// That of the appearance which it replaces, if there is one.
    pub stale: Option<Size>,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub text: String,
    /// On its baseline, in the field.
    pub start: Point,
    pub width: f64,
    pub size: f64,
}

/// The glyphs from `first` on are those of annotations.
pub fn show_values(page: &Page<'_>, annotations: &[Annotation<'_>], sheet: &mut Sheet, first: usize) -> Vec<Redrawn> {
    let form = page.xref().get::<Dict<'_>>(page.xref().root_id()).and_then(|root| root.get::<Dict<'_>>(b"AcroForm"));
    let redraws_all = form.and_then(|form| form.get(b"NeedAppearances")).unwrap_or(false);
    let (end, mut redrawn) = (sheet.glyphs.len(), Vec::new());
    for field in annotations.iter().filter_map(|annotation| Field::new(annotation, page)) {
        if !field.is_shown {
            field.value().into_iter().for_each(|value| field.draw(sheet, &value));
            continue;
        }
        let bounds = field.to_page.transform_rect_bbox(Rect::new(0.0, 0.0, field.width, field.height));
        let is_inside = |glyph: &&mut Glyph| !glyph.ink.clipped && area(bounds).contains(glyph.centre());
        let mut appearance = Vec::from_iter(sheet.glyphs[first..end].iter_mut().filter(is_inside));
        if let Some(is_ticked) = field.tick() {
            appearance.iter_mut().for_each(|glyph| glyph.character = '\0');
            ticks::draw(sheet, bounds, field.degrees(), is_ticked);
            if is_ticked != (field.is_shown_ticked() && field.widget.contains_key(b"AP")) {
                redrawn.push(field.showing(if is_ticked { "X" } else { "" }));
            }
        } else if let Some(value) = field.value().filter(|value| redraws_all || !value.is_empty()) {
            let shown = String::from_iter(appearance.iter().map(|glyph| glyph.character));
            let is_the_same = shown == String::from_iter(value.split_whitespace());
            // A script may have turned 1234.5 into $1,234.50.
            let is_formatted = field.inherited::<Dict<'_>>("AA").is_some_and(|actions| actions.contains_key(b"F"));
            let is_current = is_the_same || (!shown.is_empty() && is_formatted && !redraws_all);
            if !is_current || (is_the_same && field.has(COMB)) {
                appearance.iter_mut().for_each(|glyph| glyph.ink.clipped = true);
                field.draw(sheet, &value);
            }
            redrawn.extend((!is_current).then(|| field.showing(&value)));
        }
    }
    sheet.remove(first, |glyph| glyph.character == '\0');
    redrawn
}

impl<'a> Field<'a> {
    fn new(annotation: &Annotation<'a>, page: &Page<'_>) -> Option<Self> {
        let (widget, rect, is_shown) = (annotation.dict.clone(), annotation.rect, annotation.is_shown());
        let is_note = annotation.kind == "FreeText" && !(annotation.has_appearance() && is_shown);
        let degrees = widget.get::<Dict<'_>>(b"MK").and_then(|look| look.get::<i32>(b"R")).unwrap_or(0);
        let (width, height) =
            if degrees % 180 == 0 { (rect.width(), rect.height()) } else { (rect.height(), rect.width()) };
        let to_page = to_page(page)
            * Affine::translate(rect.center().to_vec2())
            * Affine::rotate(f64::from(degrees).to_radians())
            * Affine::FLIP_Y
            * Affine::translate((-width / 2.0, -height / 2.0));
        (is_note || annotation.kind == "Widget").then_some(Self { widget, is_note, is_shown, to_page, width, height })
    }

    fn inherited<T: TryFrom<Object<'a>>>(&self, key: &str) -> Option<T> {
        let fields = std::iter::successors(Some(self.widget.clone()), |field| field.get(b"Parent"));
        fields.take(MOST_PARENTS).find_map(|field| field.get::<Object<'a>>(key))?.try_into().ok()
    }

    fn text(&self, key: &str) -> Option<String> {
        strings::text(&self.inherited(key)?)
    }

    fn has(&self, flag: u32) -> bool {
        self.inherited::<u32>("Ff").unwrap_or(if self.is_note { MULTILINE } else { 0 }) & flag != 0
    }

    fn degrees(&self) -> f32 {
        let [a, b, ..] = self.to_page.as_coeffs();
        b.atan2(a).to_degrees().round() as f32
    }

    /// None unless it is a tick box or a radio button.
    fn tick(&self) -> Option<bool> {
        self.text("FT").filter(|kind| kind == "Btn" && !self.has(PUSH_BUTTON))?;
        let states = self.widget.get::<Dict<'_>>(b"AP").and_then(|looks| match looks.get(b"N")? {
            Object::Dict(states) => Some(states),
            _ => None,
        });
        // The buttons of a group share a value, which names the state of one.
        let is_alone = self.widget.contains_key(b"V") || self.widget.contains_key(b"T");
        let by_value = self.text("V").and_then(|value| match states {
            _ if value == "Off" || value.is_empty() => Some(false),
            Some(states) if states.contains_key(&value) => Some(true),
            _ if is_alone => Some(true),
            states => states.map(|_| false),
        });
        Some(by_value.unwrap_or_else(|| self.is_shown_ticked()))
    }

    fn is_shown_ticked(&self) -> bool {
        self.widget.get(b"AS").and_then(|it| strings::text(&it)).is_some_and(|state| state != "Off")
    }

    fn value(&self) -> Option<String> {
        if self.is_note {
            return self.text("Contents");
        }
        let kind = self.text("FT").filter(|kind| kind == "Ch" || (kind == "Tx" && !self.has(PASSWORD)))?;
        let chosen = match self.inherited("V")? {
            Object::Array(values) => values.filter_iter().filter_map(|value| strings::text(&value)).collect(),
            value => vec![strings::text(&value)?],
        };
        // An option may be stored under another name than it shows.
        let options = self.inherited::<Array<'_>>("Opt").filter(|_| kind == "Ch");
        let pairs = options.iter().flat_map(Array::filter_iter::<Array<'_>>);
        let pairs =
            Vec::from_iter(pairs.map(|pair| Vec::from_iter(pair.filter_iter().filter_map(|it| strings::text(&it)))));
        let shown = |value: &String| {
            pairs.iter().find(|it| it.first() == Some(value)).and_then(|it| it.last()).unwrap_or(value).clone()
        };
        Some(Vec::from_iter(chosen.iter().map(shown)).join(", "))
    }

    fn size(&self) -> f64 {
        let style = self.text("DA").unwrap_or_default();
        let stated = style.split_once("Tf").and_then(|(font, _)| font.split_whitespace().last()?.parse().ok());
        stated.filter(|size| *size > 0.0).unwrap_or(USUAL_SIZE).min(self.height)
    }

    fn ink(&self) -> Ink {
        let style = self.text("DA").unwrap_or_default();
        let words = Vec::from_iter(style.split_whitespace());
        let stated = [("g", 1), ("rg", 3), ("k", 4)].into_iter().find_map(|(operator, count)| {
            let end = words.iter().rposition(|word| *word == operator)?;
            annotations::colour(&Vec::from_iter(words[end.checked_sub(count)?..end].iter().flat_map(|it| it.parse())))
        });
        Ink { colour: stated.or(Some(0)), opacity: 1.0, clipped: !self.is_shown }
    }

    fn showing(&self, value: &str) -> Redrawn {
        let (room, mut size) = ((self.width - 2.0 * PADDING).max(0.0), self.size());
        let lines =
            if self.has(MULTILINE) { wrapped(value, (room / (LETTER * size)) as usize) } else { vec![value.into()] };
        size = size.min(self.height / lines.len() as f64);
        let (pitch, alignment) = ((1.2 * size).min(self.height / lines.len() as f64), self.inherited::<u8>("Q"));
        let top = if self.has(MULTILINE) { 0.0 } else { (self.height - pitch) / 2.0 };
        let place = |(number, text): (u32, String)| {
            let width = room.min(LETTER * size * text.chars().count() as f64);
            let left = PADDING + (room - width) * f64::from(alignment.unwrap_or(0).min(2)) / 2.0;
            Line { text, start: Point::new(left, top + pitch * (f64::from(number) + 0.5) + 0.3 * size), width, size }
        };
        let lines = (0..).zip(lines).map(place).collect();
        let stale = self.widget.contains_key(b"AP").then(|| Size::new(self.width, self.height));
        Redrawn { to_page: self.to_page, stale, lines }
    }

    fn draw(&self, sheet: &mut Sheet, value: &str) {
        for Line { text, start, width, size } in self.showing(value).lines {
            let Point { x, y } = self.to_page * start;
            let whole = Glyph::new(' ', (x as f32, y as f32), width as f32, size as f32, self.degrees(), self.ink());
            sheet.draw(whole);
            sheet.write(&text, whole);
        }
    }
}

fn wrapped(text: &str, most: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split(['\r', '\n']).filter(|paragraph| !paragraph.trim().is_empty()) {
        let first = lines.len();
        for word in paragraph.split_whitespace() {
            match lines[first..]
                .last_mut()
                .filter(|line: &&mut String| line.chars().count() + word.chars().count() < most)
            {
                Some(line) => line.extend([" ", word]),
                None => lines.push(word.to_owned()),
            }
        }
    }
    lines
}
