//! How a cell's format shows its value.

use std::collections::HashMap;

use ssfmt::{
    DateSystem, FormatOptions, NumberFormat,
    ast::{DatePart, FormatPart},
};

use crate::input::markup::Element;

/// Excel takes no longer format.
const LONGEST_CODE: usize = 255;
/// The serial number of the year 10000.
const END_OF_DATES: f64 = 2_958_466.0;
const MAX_FORMATS: usize = 65_536;

pub struct Formats {
    by_style: Vec<CellFormat>,
    general: CellFormat,
}

#[derive(Default)]
pub struct CellFormat {
    /// None for General.
    number: Option<std::rc::Rc<NumberFormat>>,
    options: FormatOptions,
    pub hides_text: bool,
    /// Its font has the colour of its fill, or is too small to be told from it.
    pub blends_in: bool,
}

impl Formats {
    pub fn new(styles: &Element<'_>, counts_from_1904: bool) -> Self {
        let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let own_code =
            |format: &Element<'_>| Some((format.number("numFmtId")?, format.attribute("formatCode")?.into_owned()));
        let codes: HashMap<u32, String> = styles.list("numFmts").iter().filter_map(own_code).collect();
        let mut parsed = HashMap::new();
        let format = |style: &Element<'_>| {
            let id = style.number("numFmtId").unwrap_or(0);
            let code = codes.get(&id).map(String::as_str).or(built_in(id)).filter(|code| code.len() <= LONGEST_CODE);
            let listed = |list, index| styles.list(list).get(style.number(index).unwrap_or(0usize));
            CellFormat {
                number: parsed.entry(id).or_insert_with(|| code.and_then(parse).map(Into::into)).clone(),
                options: FormatOptions { date_system, ..FormatOptions::default() },
                hides_text: code.is_some_and(|code| code.split(';').nth(3) == Some("")),
                blends_in: blends_in(code.unwrap_or_default(), listed("fonts", "fontId"), listed("fills", "fillId")),
            }
        };
        Self {
            by_style: styles.list("cellXfs").iter().take(MAX_FORMATS).map(format).collect(),
            general: CellFormat::default(),
        }
    }

    pub fn get(&self, style: usize) -> &CellFormat {
        self.by_style.get(style).unwrap_or(&self.general)
    }
}

impl CellFormat {
    pub fn show(&self, value: f64) -> String {
        let fits =
            |format: &&std::rc::Rc<NumberFormat>| !format.is_date_format() || (0.0..END_OF_DATES).contains(&value);
        let format = |value| self.number.as_ref().filter(fits)?.try_format(rounding_up(value), &self.options).ok();
        // Some formats show a negative number only by its colour.
        let lacks_sign = |text: &String| {
            value < 0.0
                && text.contains(|it| matches!(it, '1'..='9'))
                && format(-value).is_some_and(|it| it.trim() == text.trim())
        };
        let formatted = format(value).map(|text| if lacks_sign(&text) { format!("-{}", text.trim()) } else { text });
        // Accounting formats pad a value, which would split it into cells.
        formatted.map_or_else(|| general(value), |text| Vec::from_iter(text.split_whitespace()).join(" "))
    }
}

/// The standard leaves these to the reader's region.
fn built_in(id: u32) -> Option<&'static str> {
    match id {
        5 | 6 | 41 | 42 => Some("#,##0"),
        7 | 8 | 43 | 44 => Some("#,##0.00"),
        27..=31 | 36 | 50 | 51 | 54 | 57 | 58 => Some("yyyy-mm-dd"),
        32..=35 => Some("h:mm:ss"),
        _ => ssfmt::format_code_from_id(id),
    }
}

/// A whole date is written as ISO 8601: the file knows which number is the day, and `03/04/26` would lose that.
fn parse(code: &str) -> Option<NumberFormat> {
    use DatePart::*;
    if code.eq_ignore_ascii_case("general") || code == "@" {
        return None;
    }
    if code.chars().all(|letter| letter == ';') {
        return NumberFormat::parse(r#""";"";"""#).ok();
    }
    let format = NumberFormat::parse(code).ok()?;
    let parts = &format.sections().first()?.parts;
    let has = |wanted: &[DatePart]| {
        parts.iter().any(|part| matches!(part, FormatPart::DatePart(part) if wanted.contains(part)))
    };
    let iso = match () {
        () if !(has(&[Day, Day2]) && has(&[Year2, Year3, Year4])) => return Some(format),
        () if has(&[Second, Second2]) => "yyyy-mm-dd hh:mm:ss",
        () if has(&[Hour, Hour2]) => "yyyy-mm-dd hh:mm",
        () => "yyyy-mm-dd",
    };
    NumberFormat::parse(iso).ok()
}

/// Excel keeps 15 digits.
fn as_excel_holds(value: f64) -> f64 {
    if value.fract() == 0.0 { value } else { format!("{value:.14e}").parse().unwrap_or(value) }
}

/// Excel rounds the decimal 1.005 up, and the nearest binary number lies just below it.
fn rounding_up(value: f64) -> f64 {
    if value.abs() < 1e12 { as_excel_holds(value) * (1.0 + 2.0 * f64::EPSILON) } else { value }
}

/// Nine decimals, as a wide cell shows, leave out what is only the noise of a subtraction.
fn general(value: f64) -> String {
    let value = as_excel_holds(value);
    let shown = match value.abs() {
        _ if value.fract() == 0.0 => value,
        size if size < 1e-4 => format!("{value:.5e}").parse().unwrap_or(value),
        _ => format!("{value:.9}").parse().unwrap_or(value),
    };
    if shown.abs() >= 1e21 || (shown != 0.0 && shown.abs() < 1e-9) {
        format!("{shown:E}")
    } else {
        (shown + 0.0).to_string()
    }
}

fn blends_in(code: &str, font: Option<&Element<'_>>, fill: Option<&Element<'_>>) -> bool {
    const WHITE: &str = "FFFFFF";
    let name = |colour: &Element<'_>| {
        let is_tinted = colour.number::<f32>("tint").is_some_and(|tint| tint != 0.0);
        match (colour.attribute("rgb"), colour.number::<u8>("theme"), colour.number::<u8>("indexed")) {
            _ if is_tinted => None,
            (Some(rgb), ..) => rgb.get(rgb.len().saturating_sub(WHITE.len())..).map(str::to_ascii_uppercase),
            (_, Some(0), _) | (_, _, Some(1 | 9)) => Some(WHITE.to_owned()),
            (_, theme, _) => theme.map(|theme| format!("theme {theme}")),
        }
    };
    let pattern = fill.and_then(|fill| fill.child("patternFill"));
    let behind = match pattern.map(|pattern| (pattern, pattern.attribute("patternType"))) {
        Some((pattern, Some(kind))) if kind == "solid" => pattern.child("fgColor").and_then(name),
        Some((_, kind)) if kind.as_deref().is_none_or(|kind| kind == "none") => Some(WHITE.to_owned()),
        _ => None,
    };
    // A format such as `[Red]0` has a colour of its own.
    let is_white = |section: &str| section.is_empty() || section.to_ascii_lowercase().contains("[white]");
    let ink = match () {
        () if !code.contains('[') || code.contains("[$") => font.and_then(|font| name(font.child("color")?)),
        () => code.split(';').all(is_white).then(|| WHITE.to_owned()),
    };
    let size = font.and_then(|font| font.child("sz")?.number::<f32>("val"));
    (behind.is_some() && behind == ink) || size.is_some_and(|points| points <= 2.0)
}
