//! A workbook as a person sees it: each visible sheet as a table of formatted values.

mod formats;
mod grid;
mod sheet;

use super::{
    is_caption,
    package::{Links, Package},
};
use crate::input::{
    Converted, MAX_BYTES, enclosed,
    hidden::Stretches,
    markup::{self, Element},
    too_much_text,
};
use formats::Formats;

const MAX_CELLS: usize = 2_000_000;

/// What the sheets share.
struct Workbook {
    strings: Vec<String>,
    formats: Formats,
    /// Its writer left the calculating to Excel, and may have saved 0 for every result.
    awaits_calculation: bool,
    hidden: Stretches,
    cells: usize,
    size: usize,
}

impl Workbook {
    /// One long string can stand in any number of cells.
    fn count(&mut self, cells: usize, bytes: usize) -> Result<(), String> {
        (self.cells, self.size) = (self.cells + cells, self.size + bytes);
        match () {
            () if self.cells > MAX_CELLS => Err(format!("it has more than {MAX_CELLS} filled cells")),
            () if self.size > MAX_BYTES => Err(too_much_text()),
            () => Ok(()),
        }
    }
}

pub fn convert(bytes: &[u8]) -> Result<Converted, String> {
    let mut package = Package::open(bytes)?;
    let main = package.main_part()?;
    let (links, contents) = (package.links(&main)?, package.text(&main)?);
    let contents = markup::parse(&contents)?;
    let counts_from_1904 = contents.child("workbookPr").is_some_and(|properties| properties.is_set("date1904"));
    let mut workbook = Workbook {
        strings: shared_strings(&package.linked_text(&links, "sharedStrings")?)?,
        formats: Formats::new(&markup::parse(&package.linked_text(&links, "styles")?)?, counts_from_1904),
        awaits_calculation: contents.child("calcPr").is_some_and(|it| it.is_set("fullCalcOnLoad")),
        hidden: Stretches::default(),
        cells: 0,
        size: 0,
    };

    let mut converted = Converted::default();
    for entry in contents.list("sheets") {
        let name = entry.attribute("name").unwrap_or_default();
        // Macro sheets of old Excel have no part.
        let Some(part) = entry.attribute("id").and_then(|id| links.by_id(&id)) else { continue };
        let is_visible = entry.attribute("state").is_none_or(|state| state == "visible");
        let sheet = sheet::read(&package.text(part)?, is_visible, &mut workbook)?;
        if let [first, others @ ..] = &sheet.uncalculated[..] {
            let more = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
            converted.unread.push(format!(
                "sheet {name}: no result is saved for the formula in {first}{more}; open the workbook and save it again"
            ));
        }
        let mut lines = grid::lay_out(sheet.cells);
        if is_visible {
            let sheet_links = package.links(part)?;
            add_drawings(&mut package, &sheet_links, &mut lines, &mut converted)?;
        }
        if !lines.is_empty() {
            let gap = if converted.text.is_empty() { "" } else { "\n" };
            converted.text.extend([gap, "[", &name, "]\n\n"]);
            converted.text.extend(lines.iter().flat_map(|line| [line, "\n"]));
        }
        if converted.text.len() > MAX_BYTES {
            return Err(too_much_text());
        }
    }
    Ok(Converted { hidden: workbook.hidden.finish(), ..converted })
}

fn shared_strings(xml: &str) -> Result<Vec<String>, String> {
    let mut strings = Vec::new();
    markup::parse_without(xml, "si", |string| {
        strings.push(sheet::rich_text(&string));
        if strings.len() > 2 * MAX_CELLS { Err(format!("it has more than {MAX_CELLS} filled cells")) } else { Ok(()) }
    })?;
    Ok(strings)
}

/// Text boxes follow the cells. The pictures of a sheet with hardly any text are taken for scans.
fn add_drawings(
    package: &mut Package<'_>,
    sheet_links: &Links,
    lines: &mut Vec<String>,
    converted: &mut Converted,
) -> Result<(), String> {
    const SMALLEST_SCAN_PIXELS: usize = 512 * 512;
    for part in sheet_links.of_kind("drawing") {
        let xml = package.text(part)?;
        let drawing = markup::parse(&xml)?;
        let words = |paragraph: &Element<'_>| {
            String::from_iter(paragraph.descendants().filter_map(|element| match element.name {
                "t" => Some(&*element.text),
                "br" => Some("\n"),
                _ => None,
            }))
        };
        let is_shown =
            |shape: &&Element<'_>| shape.name == "sp" && !shape.find("cNvPr").is_some_and(|own| own.is_set("hidden"));
        let paragraphs = drawing.descendants().filter(is_shown).flat_map(|shape| shape.list("txBody"));
        lines.extend(paragraphs.map(words).filter(|line| !line.trim().is_empty()));
        if is_caption(&*lines) {
            for picture in package.links(part)?.of_kind("image") {
                let file = package.file(picture)?;
                let size = imagesize::blob_size(&file.bytes).map(|size| size.width.saturating_mul(size.height));
                if lines.is_empty() || size.is_ok_and(|pixels| pixels > SMALLEST_SCAN_PIXELS) {
                    converted.files.push(file);
                }
                if converted.files.len() > enclosed::MAX_FILES {
                    return Err(enclosed::too_many());
                }
            }
        }
    }
    Ok(())
}
