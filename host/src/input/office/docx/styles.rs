//! The formatting that decides what a run of text shows: its own, and that of its styles.

use crate::input::symbols::SymbolFont;
use std::collections::HashMap;

use super::{is_on, setting};
use crate::input::{
    colour::{self, Color},
    markup::Element,
};

/// In half points.
const SMALLEST_FONT: f32 = 5.0;
/// In percent of a letter's usual width.
const NARROWEST: f32 = 10.0;
const LONGEST_LINEAGE: usize = 16;

/// The colour behind text. None where it is not known.
pub type Backdrop = Option<Color>;

/// Each is None where nothing sets it.
#[derive(Clone, Default)]
pub struct Format {
    pub is_hidden: Option<bool>,
    pub is_raised: Option<bool>,
    size: Option<f32>,
    is_squeezed: bool,
    lacks_fill: bool,
    has_outline: bool,
    /// None also for the automatic colour, which always stands out.
    colour: Option<Color>,
    fill: Option<Color>,
    pub symbols: Option<SymbolFont>,
    pub paragraph_fill: Option<Color>,
    pub list: Option<u32>,
    pub level: Option<usize>,
}

impl Format {
    pub fn is_seen_on(&self, backdrop: &Backdrop) -> bool {
        let pair = self.colour.as_ref().zip(self.fill.as_ref().or(backdrop.as_ref()));
        self.is_hidden != Some(true)
            && !self.is_squeezed
            && (!self.lacks_fill || self.has_outline)
            && self.size.is_none_or(|size| size >= SMALLEST_FONT)
            && !pair.is_some_and(|(text, behind)| colour::blends_in(text, behind))
    }

    pub fn symbol_of(symbol: &Element<'_>) -> Option<char> {
        let letter = char::from_u32(u32::from_str_radix(&symbol.attribute("char")?, 16).ok()?)?;
        let symbols = symbol.attribute("font").and_then(|font| SymbolFont::named(&font));
        Some(symbols.map_or(letter, |font| font.symbol(letter)))
    }

    fn apply(&mut self, run_properties: &Element<'_>) {
        for property in &run_properties.children {
            let value = || property.attribute("val").unwrap_or_default();
            match property.name {
                "vanish" => self.is_hidden = Some(is_on(property)),
                "vertAlign" => self.is_raised = Some(value() == "superscript"),
                "sz" => self.size = value().parse().ok(),
                "color" if is_of_page(property) => self.colour = Some(colour::WHITE),
                "color" => self.colour = value().parse().ok(),
                "w" => self.is_squeezed = value().trim_end_matches('%').parse().is_ok_and(|it: f32| it < NARROWEST),
                "textFill" => self.lacks_fill = property.child("noFill").is_some(),
                "textOutline" => self.has_outline = property.child("solidFill").is_some(),
                "shd" => self.fill = fill_of(property).or(self.fill),
                "highlight" => self.fill = value().parse().ok().or(self.fill),
                "rFonts" if let Some(font) = property.attribute("ascii") => self.symbols = SymbolFont::named(&font),
                _ => {}
            }
        }
    }

    fn apply_style(&mut self, style: &Element<'_>) {
        style.child("rPr").into_iter().for_each(|properties| self.apply(properties));
        self.paragraph_fill = style.at(&["pPr", "shd"]).and_then(fill_of).or(self.paragraph_fill);
        if let Some(list) = style.at(&["pPr", "numPr"]) {
            self.list = setting(list, "numId").and_then(|id| id.parse().ok()).or(self.list);
            self.level = setting(list, "ilvl").and_then(|level| level.parse().ok()).or(self.level);
        }
    }
}

pub struct Styles<'a> {
    by_id: HashMap<String, &'a Element<'a>>,
    defaults: Format,
    usual_paragraph: String,
}

impl<'a> Styles<'a> {
    pub fn new(styles: &'a Element<'a>) -> Self {
        let mut defaults = Format::default();
        styles.at(&["docDefaults", "rPrDefault"]).into_iter().for_each(|style| defaults.apply_style(style));
        let id = |style: &Element<'_>| style.attribute("styleId").map(String::from);
        let is_usual =
            |style: &&Element<'_>| style.is_set("default") && style.attribute("type").as_deref() == Some("paragraph");
        Self {
            by_id: styles.children.iter().filter_map(|style| Some((id(style)?, style))).collect(),
            usual_paragraph: styles.children.iter().find(is_usual).and_then(id).unwrap_or_default(),
            defaults,
        }
    }

    pub fn of_paragraph(&self, properties: Option<&Element<'_>>) -> Format {
        let id = properties.and_then(|properties| setting(properties, "pStyle"));
        let mut format = self.defaults.clone();
        self.lineage(id.as_deref().unwrap_or(&self.usual_paragraph)).for_each(|style| format.apply_style(style));
        format
    }

    pub fn of_run(&self, properties: Option<&Element<'_>>, paragraph: &Format) -> Format {
        let mut format = paragraph.clone();
        if let Some(properties) = properties {
            let styles = setting(properties, "rStyle").into_iter().flat_map(|id| self.lineage(&id));
            styles.for_each(|style| format.apply_style(style));
            format.apply(properties);
        }
        format
    }

    /// A table's style shades some rows and not others, so under one that shades any, the backdrop is not known.
    pub fn table_backdrop(&self, properties: Option<&Element<'_>>, around: &Backdrop) -> Backdrop {
        let id = properties.and_then(|properties| setting(properties, "tblStyle")).unwrap_or_default();
        let mut in_style = self.lineage(&id).flat_map(Element::descendants);
        let is_shaded = in_style.any(|element| element.name == "shd" && fill_of(element).is_some());
        shaded(properties, if is_shaded { &None } else { around })
    }

    /// The style, after those that it is based on.
    fn lineage(&self, id: &str) -> impl Iterator<Item = &'a Element<'a>> + use<'a> {
        let base = |style: &&'a Element<'a>| self.by_id.get(&*setting(style, "basedOn")?).copied();
        Vec::from_iter(std::iter::successors(self.by_id.get(id).copied(), base).take(LONGEST_LINEAGE)).into_iter().rev()
    }
}

/// The backdrop within a table, cell or paragraph that has these properties.
pub fn shaded(properties: Option<&Element<'_>>, around: &Backdrop) -> Backdrop {
    properties.and_then(|properties| fill_of(properties.child("shd")?)).or(*around)
}

/// A theme's colour goes before the one that is spelt out.
fn is_of_page(colour: &Element<'_>) -> bool {
    matches!(colour.attribute("themeColor").as_deref(), Some("background1" | "light1"))
        && colour.attribute("themeShade").is_none()
}

fn fill_of(shading: &Element<'_>) -> Option<Color> {
    let colour = |attribute| shading.attribute(attribute)?.parse::<Color>().ok();
    let pattern = shading.attribute("val").unwrap_or_default();
    let cover =
        if pattern == "solid" { Some(100.0) } else { pattern.strip_prefix("pct").and_then(|share| share.parse().ok()) };
    let Some(cover) = cover else { return colour("fill") };
    let ink = Color { a: cover / 100.0, ..colour("color").unwrap_or_default() };
    Some(colour::laid_over(&ink, &colour("fill").unwrap_or(colour::WHITE)))
}
