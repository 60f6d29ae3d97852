//! Words with their places on a page, as a PDF reader or an OCR service gives them.

use serde::{Deserialize, Serialize};

use super::Confidence;

/// A page as it is displayed. Its lengths are in any one unit, and count from its top left corner.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Page {
    pub width: f32,
    pub height: f32,
    /// In any order, but for those of a PDF, which come as they are drawn.
    pub words: Vec<Word>,
    /// What a PDF draws beside its text, in that order.
    #[serde(default)]
    pub fills: Vec<Fill>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Word {
    /// It may be several words.
    pub text: String,
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
    /// How far its box is turned clockwise about the corner at `left` and `top`.
    #[serde(default)]
    pub degrees: f32,
    /// How sure the OCR was of it, from 0 to 1.
    #[serde(default)]
    pub confidence: Option<f32>,
    /// Where the OCR found it in a table.
    #[serde(default)]
    pub cell: Option<TableCell>,
    /// For the text of a PDF. That may be a part of a word, or a space, and its height is the size of its font.
    #[serde(default)]
    pub ink: Option<Ink>,
    /// For a PDF's `/ActualText`: how many of the words before it it stands for. It then takes their place.
    #[serde(default)]
    pub replaces: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct TableCell {
    /// Counted through all tables of the page.
    pub row: u32,
    pub column: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Ink {
    /// As 0xRRGGBB. Null for a pattern.
    pub colour: Option<u32>,
    /// From 0 to 1. Invisible text has 0.
    pub opacity: f32,
    /// It lies outside the area that may be drawn on.
    #[serde(default)]
    pub clipped: bool,
}

/// An area that is painted.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Fill {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    /// As 0xRRGGBB. Null for a picture or a pattern.
    pub colour: Option<u32>,
    /// From 0 to 1: how far it hides what was drawn before.
    pub opacity: f32,
    #[serde(default)]
    pub picture: bool,
    /// Some of the area may stay unpainted: it is a shape, or a picture with a mask.
    #[serde(default)]
    pub partial: bool,
    /// How many words were drawn before it.
    pub after: usize,
}

/// Pages as the text that records are checked against.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct LaidOut {
    /// Each page ends with a form feed.
    pub text: String,
    /// For the option of that name.
    pub places: String,
    /// Text that a person would not see. It is left out of `text`.
    pub hidden: Vec<Hidden>,
    /// The pages, from 1, that show more than their words tell: scans, as a rule.
    pub pages_without_text: Vec<usize>,
    /// Some of the words were read by an OCR.
    pub is_ocr: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct Hidden {
    /// From 1, in a document that has pages.
    pub page: Option<usize>,
    pub text: String,
}

/// Where some of a span stands, in fractions of the page as it is displayed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
pub struct PageBox {
    /// From 1.
    pub page: u32,
    pub left: Fraction,
    pub top: Fraction,
    pub right: Fraction,
    pub bottom: Fraction,
    /// The attachment that has the page, from 1. Left out for the document itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attachment: Option<u32>,
}

/// A number from 0 to 1, in thousandths.
pub type Fraction = Confidence;

impl Ink {
    pub const BLACK: Self = Self { colour: Some(0), opacity: 1.0, clipped: false };
}
