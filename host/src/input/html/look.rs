//! Works out from an element's styles whether its text can be seen. What is not understood hides nothing.

use scraper::ElementRef;

use super::css::{Declaration, SCREEN_WIDTH, Sheets, pixels};
use crate::input::colour::{self, Color, FAINTEST, WHITE};

/// In pixels.
const SMALLEST_FONT: f32 = 3.0;
const USUAL_FONT: f32 = 16.0;
/// A box that is moved this far up or left has left the page. Layouts use smaller shifts to overlap or centre boxes.
const OFF_SCREEN: f32 = 900.0;

/// What an element hands down to its content.
#[derive(Clone)]
pub struct Look {
    /// It takes no room. This and the next cannot be undone by a child.
    pub is_removed: bool,
    is_out_of_sight: bool,
    is_visible: bool,
    opacity: f32,
    font_size: f32,
    root_font_size: f32,
    zoom: f32,
    /// None where it is not known, as over a picture.
    colour: Option<Color>,
    backdrop: Option<Color>,
    /// Its letters are drawn by a shadow, an outline or the background, whatever their colour.
    has_effect: bool,
}

impl Look {
    pub const PAGE: Self = Self {
        is_removed: false,
        is_out_of_sight: false,
        is_visible: true,
        opacity: 1.0,
        font_size: USUAL_FONT,
        root_font_size: USUAL_FONT,
        zoom: 1.0,
        colour: Some(Color::new(0.0, 0.0, 0.0, 1.0)),
        backdrop: Some(WHITE),
        has_effect: false,
    };

    pub fn shows_boxes(&self) -> bool {
        !self.is_removed && !self.is_out_of_sight && self.is_visible && self.opacity >= FAINTEST
    }

    pub fn shows_text(&self) -> bool {
        let blends_in = self.colour.as_ref().is_some_and(|text| {
            text.a < FAINTEST || self.backdrop.as_ref().is_some_and(|backdrop| colour::blends_in(text, backdrop))
        });
        self.shows_boxes() && self.font_size * self.zoom >= SMALLEST_FONT && (self.has_effect || !blends_in)
    }

    /// The look of a child.
    pub fn within(&self, element: ElementRef<'_>, sheets: &mut Sheets) -> Self {
        let declarations = sheets.cascade(element);
        let (style, name) = (Style(&declarations), element.value().name());
        let font_size = self.font_size_within(element, style);
        let is_shut = element.attr("hidden").is_some() || (name == "dialog" && element.attr("open").is_none());
        let is_removed = style.get(&["display"]).map_or(is_shut, |display| display == "none");
        // Only a layout could tell what lies behind these.
        let has_unknown_backdrop = (sheets.is_incomplete && element.attr("class").is_some())
            || (sheets.has_loose_backdrop && style.get(&["position"]).is_some_and(|it| it != "static"))
            || style.get(&["box-shadow"]).is_some_and(|shadow| shadow.contains("inset"));
        Self {
            is_removed: self.is_removed || is_removed,
            is_out_of_sight: self.is_out_of_sight || style.is_off_screen(font_size) || style.is_cut_away(font_size),
            is_visible: match style.get(&["visibility"]) {
                Some("hidden" | "collapse") => false,
                Some("visible" | "initial") => true,
                _ => self.is_visible,
            },
            opacity: self.opacity * style.opacity(),
            zoom: self.zoom * style.get(&["zoom"]).and_then(share).filter(|zoom| *zoom > 0.0).unwrap_or(1.0),
            root_font_size: if name == "html" { font_size } else { self.root_font_size },
            colour: self.colour_within(element, style),
            backdrop: self
                .backdrop_within(element, style)
                .filter(|own| !has_unknown_backdrop || Some(*own) != self.backdrop),
            has_effect: self.has_effect
                || style.get(&["background-clip", "-webkit-background-clip"]) == Some("text")
                || style.get(&["text-shadow", "-webkit-text-stroke"]).is_some_and(|effect| effect != "none"),
            font_size,
        }
    }

    fn font_size_within(&self, element: ElementRef<'_>, style: Style<'_>) -> f32 {
        let size = |word: &str| match word.strip_suffix('%') {
            Some(_) => Some(share(word)? * self.font_size),
            None if let Some(count) = word.strip_suffix("rem") => {
                Some(count.parse::<f32>().ok()? * self.root_font_size)
            }
            None => pixels(word, self.font_size),
        };
        // A browser passes over a size that it does not understand.
        let is_valid = |it: &&Declaration| {
            let is_a_word = |word: &str| {
                ["small", "large", "medium", "inherit", "initial", "unset", "revert", "("]
                    .iter()
                    .any(|known| word.contains(known))
            };
            it.property == "font" || (it.property == "font-size" && (size(&it.value).is_some() || is_a_word(&it.value)))
        };
        match style.0.iter().rfind(is_valid).map(|it| (&*it.property, &*it.value)) {
            None if element.attr("size").is_some() => USUAL_FONT,
            None | Some((_, "inherit" | "unset" | "smaller" | "larger")) => self.font_size,
            Some(("font-size", value)) => size(value).unwrap_or(USUAL_FONT),
            // As in `700 12px/1.5 serif`, where a bare number is the weight.
            Some((_, value)) => {
                let mut words =
                    value.split([' ', '/']).filter(|word| !word.parse::<f32>().is_ok_and(|weight| weight > 0.0));
                words.find_map(size).unwrap_or(USUAL_FONT)
            }
        }
    }

    fn colour_within(&self, element: ElementRef<'_>, style: Style<'_>) -> Option<Color> {
        let by_attribute = match element.value().name() {
            "font" => element.attr("color"),
            "body" => element.attr("text"),
            "a" if element.attr("href").is_some() => Some("blue"),
            "input" | "select" | "textarea" | "button" | "mark" => Some("unknown"),
            _ => None,
        };
        match style.get(&["-webkit-text-fill-color"]).or(style.get(&["color"])).or(by_attribute) {
            None | Some("inherit" | "unset" | "currentcolor") => self.colour,
            Some(colour) => colour.parse().ok(),
        }
    }

    fn backdrop_within(&self, element: ElementRef<'_>, style: Style<'_>) -> Option<Color> {
        let picture = style.get(&["background-image", "background"]).or(element.attr("background").map(|_| "url("));
        if picture.is_some_and(|value| ["url(", "gradient(", "var("].iter().any(|unknown| value.contains(unknown))) {
            return None;
        }
        let own: Color = match style
            .last(&["background-color", "background"])
            .or(element.attr("bgcolor").map(|value| ("", value)))
        {
            None | Some((_, "none" | "inherit" | "initial" | "unset")) => return self.backdrop,
            Some(("background", value)) => {
                value.parse().ok().or_else(|| value.split(' ').find_map(|word| word.parse().ok()))?
            }
            Some((_, value)) => value.parse().ok()?,
        };
        if own.a >= 1.0 { Some(own) } else { Some(colour::laid_over(&own, self.backdrop.as_ref()?)) }
    }
}

/// An element's own declarations, the weakest first.
#[derive(Clone, Copy)]
struct Style<'a>(&'a [Declaration]);

impl<'a> Style<'a> {
    /// The one that wins among properties that set the same thing.
    fn last(self, properties: &[&str]) -> Option<(&'a str, &'a str)> {
        let winner = self.0.iter().rfind(|declaration| properties.contains(&declaration.property.as_str()))?;
        Some((&winner.property, &winner.value))
    }

    fn get(self, properties: &[&str]) -> Option<&'a str> {
        self.last(properties).map(|(_, value)| value)
    }

    /// What fades in is taken to be there.
    fn opacity(self) -> f32 {
        let is_animated = self.get(&["animation", "animation-name"]).is_some_and(|it| it != "none");
        let stated =
            ["opacity", "fill-opacity"].into_iter().filter_map(|name| self.get(&[name]).filter(|_| !is_animated));
        stated.chain(self.arguments("filter", "opacity")).filter_map(share).map(|it| it.clamp(0.0, 1.0)).product()
    }

    fn is_off_screen(self, font_size: f32) -> bool {
        let length = |value: &str| pixels(value, font_size);
        let of = |property| self.get(&[property]).and_then(length).unwrap_or(0.0);
        let is_placed = matches!(self.get(&["position"]), Some("absolute" | "fixed" | "relative"));
        let is_far = |before, after| of(before) <= -OFF_SCREEN || of(after) >= SCREEN_WIDTH + OFF_SCREEN;
        let is_far_right = of("left") >= 5.0 * SCREEN_WIDTH || of("right") <= -5.0 * SCREEN_WIDTH;
        (is_placed && (is_far("left", "right") || of("top") <= -OFF_SCREEN || is_far_right))
            || ["margin-left", "margin-top", "text-indent"].into_iter().any(|shift| of(shift) <= -OFF_SCREEN)
            || self.arguments("transform", "translate").into_iter().filter_map(length).any(|shift| shift <= -OFF_SCREEN)
    }

    fn is_cut_away(self, font_size: f32) -> bool {
        let length =
            |value: &str| pixels(value.strip_suffix('%').filter(|share| *share == "0").unwrap_or(value), font_size);
        let is_closed = |sizes: [&str; 2], overflow, openers: &[&str]| {
            matches!(self.get(&["overflow", overflow]), Some("hidden" | "clip" | "auto" | "scroll"))
                && sizes.into_iter().any(|size| self.get(&[size]).and_then(length).is_some_and(|size| size <= 1.0))
                && !openers.iter().any(|opener| self.get(&[opener]).is_some_and(|room| length(room) != Some(0.0)))
        };
        let clips_all = match Vec::from_iter(self.arguments("clip", "rect").into_iter().filter_map(length))[..] {
            [top, right, bottom, left] => bottom - top <= 1.0 || right - left <= 1.0,
            _ => false,
        };
        is_closed(["height", "max-height"], "overflow-y", &["min-height", "padding-top", "padding-bottom"])
            || is_closed(["width", "max-width"], "overflow-x", &["min-width", "flex", "flex-grow"])
            || clips_all
            || matches!(self.arguments("clip-path", "inset")[..], [all] if all.ends_with('%') && share(all) >= Some(0.5))
            || self.arguments("clip-path", "circle").first().and_then(|radius| length(radius)) == Some(0.0)
            || self.arguments("transform", "scale").into_iter().filter_map(share).any(|scale| scale.abs() < FAINTEST)
    }

    /// Of the first function in the property's value whose name starts so.
    fn arguments(self, property: &str, function: &str) -> Vec<&'a str> {
        let inside = self.get(&[property]).and_then(|value| value.split_once(function)?.1.split(['(', ')']).nth(1));
        inside.unwrap_or_default().split([' ', ',']).filter(|argument| !argument.is_empty()).collect()
    }
}

/// A number or a percentage.
fn share(value: &str) -> Option<f32> {
    value.strip_suffix('%').map_or(value.parse().ok(), |percent| Some(percent.parse::<f32>().ok()? / 100.0))
}
