//! The text of one paragraph.

use validator_core::layout::raised;

use super::{
    Reader, is_on, setting,
    styles::{Backdrop, Format, shaded},
};
use crate::input::markup::Element;

/// In square points.
const A4: f32 = 595.0 * 842.0;
const UNITS_PER_POINT: f32 = 12_700.0;

#[derive(Default)]
pub struct Paragraph {
    /// With its tabs and line breaks.
    pub text: String,
    /// The lines of the text boxes that hang on it.
    pub boxes: Vec<String>,
    /// Its end is deleted or hidden.
    pub is_joined_to_next: bool,
}

/// What a paragraph's runs share.
struct Surroundings {
    format: Format,
    backdrop: Backdrop,
}

impl Reader<'_> {
    pub fn paragraph(&mut self, element: &Element<'_>, backdrop: &Backdrop) -> Result<Paragraph, String> {
        let properties = element.child("pPr");
        let style = self.styles.of_paragraph(properties);
        let backdrop = shaded(properties, &style.paragraph_fill.or(*backdrop));
        let list = properties.and_then(|properties| properties.child("numPr"));
        let list_id = list.and_then(|list| setting(list, "numId")?.parse().ok()).or(style.list);
        let level = list.and_then(|list| setting(list, "ilvl")?.parse().ok()).or(style.level).unwrap_or(0);
        let end = properties.and_then(|properties| properties.child("rPr"));
        let is_gone = |mark: &Element<'_>| matches!(mark.name, "del" | "moveFrom" | "vanish") && is_on(mark);

        let is_joined_to_next = end.is_some_and(|end| end.children.iter().any(is_gone));
        let mut paragraph = Paragraph { is_joined_to_next, ..Paragraph::default() };
        self.add_runs(element, &Surroundings { format: style, backdrop }, &mut paragraph)?;
        self.hidden.add(" ");
        let takes_number = !(paragraph.text.is_empty() && is_joined_to_next);
        if let Some(number) = list_id.filter(|_| takes_number).and_then(|list| self.numbering.next(list, level)) {
            self.count(number.len())?;
            paragraph.text = format!("{number} {}", paragraph.text);
        }
        Ok(paragraph)
    }

    fn add_runs(
        &mut self,
        parent: &Element<'_>,
        around: &Surroundings,
        paragraph: &mut Paragraph,
    ) -> Result<(), String> {
        for child in &parent.children {
            match child.name {
                "pPr" | "sdtPr" | "sdtEndPr" | "del" | "moveFrom" | "Fallback" | "rt" => {}
                "r" => self.add_run(child, around, paragraph)?,
                _ => self.add_runs(child, around, paragraph)?,
            }
        }
        Ok(())
    }

    fn add_run(&mut self, run: &Element<'_>, around: &Surroundings, paragraph: &mut Paragraph) -> Result<(), String> {
        let format = self.styles.of_run(run.child("rPr"), &around.format);
        let is_shown = format.is_seen_on(&around.backdrop);
        for child in &run.children {
            let text = match child.name {
                "fldChar" => self.pass_field_mark(child),
                _ if self.fields.contains(&false) => continue,
                "t" if let Some(font) = format.symbols => child.text.chars().map(|it| font.symbol(it)).collect(),
                "t" => child.text.replace(['\u{ad}', '\u{200b}'], "").replace(['\u{a0}', '\n', '\r'], " "),
                "tab" | "ptab" => "\t".to_owned(),
                "br" | "cr" => "\n".to_owned(),
                "noBreakHyphen" => "-".to_owned(),
                "sym" => Format::symbol_of(child).into_iter().collect(),
                "footnoteReference" | "endnoteReference" if is_shown => {
                    let kind = if child.name == "footnoteReference" { "footnote" } else { "endnote" };
                    self.notes.push((kind, child.attribute("id").unwrap_or_default().into_owned()));
                    format!(" [{}]", self.notes.len())
                }
                "ruby" => {
                    self.add_runs(child, around, paragraph)?;
                    continue;
                }
                "drawing" | "pict" | "object" | "AlternateContent" if format.is_hidden != Some(true) => {
                    self.add_drawing(child, 0.0, paragraph)?;
                    continue;
                }
                _ => continue,
            };
            if !is_shown {
                self.hidden.add(&text);
                // White text still takes its room.
                paragraph
                    .text
                    .extend(text.chars().filter(|gap| matches!(gap, '\t' | '\n') && format.is_hidden != Some(true)));
                if format.is_hidden != Some(true)
                    && text.contains(' ')
                    && !paragraph.text.ends_with(char::is_whitespace)
                {
                    paragraph.text.push(' ');
                }
                continue;
            }
            if !text.trim().is_empty() {
                self.hidden.end();
            }
            // Raised cents must not become more digits of an amount.
            let is_raised = format.is_raised == Some(true) && paragraph.text.ends_with(char::is_numeric);
            paragraph.text.extend(text.chars().map(|it| raised(it).filter(|_| is_raised).unwrap_or(it)));
        }
        Ok(())
    }

    /// Gives what a form's tick box or list shows, since those have no result.
    fn pass_field_mark(&mut self, mark: &Element<'_>) -> String {
        match mark.attribute("fldCharType").as_deref() {
            Some("begin") if self.fields.len() < 100 => self.fields.push(false),
            Some("separate") => self.fields.last_mut().into_iter().for_each(|has_result| *has_result = true),
            Some("end") => drop(self.fields.pop()),
            _ => {}
        }
        if let Some(tick_box) = mark.at(&["ffData", "checkBox"]) {
            let is_ticked = tick_box.child("checked").or(tick_box.child("default")).is_some_and(is_on);
            return if is_ticked { "☒" } else { "☐" }.to_owned();
        }
        let chosen = mark.at(&["ffData", "ddList"]).and_then(|list| {
            let index = setting(list, "result").or(setting(list, "default")).and_then(|index| index.parse().ok());
            list.children.iter().filter(|child| child.name == "listEntry").nth(index.unwrap_or(0))?.attribute("val")
        });
        chosen.unwrap_or_default().into_owned()
    }

    /// `share` is how much of a page the drawing around this element covers.
    fn add_drawing(&mut self, element: &Element<'_>, share: f32, paragraph: &mut Paragraph) -> Result<(), String> {
        let share = share_of_page(element).unwrap_or(share);
        match element.name {
            "Fallback" => {}
            "blip" | "imagedata" => {
                let link = element.attribute("embed").or(element.attribute("id"));
                self.inserts.extend(link.map(|link| (link.into_owned(), share)));
            }
            // A text box may be filled, or lie over anything.
            "txbxContent" => {
                let lines = self.blocks(element, &None)?;
                paragraph.boxes.extend(lines);
            }
            _ => element.children.iter().try_for_each(|child| self.add_drawing(child, share, paragraph))?,
        }
        Ok(())
    }
}

fn share_of_page(shape: &Element<'_>) -> Option<f32> {
    if let Some(extent) = shape.child("extent") {
        return Some(extent.number::<f32>("cx")? * extent.number::<f32>("cy")? / UNITS_PER_POINT.powi(2) / A4);
    }
    let style = shape.attribute("style")?;
    let points = |name: &str| {
        let length = style.split(';').find_map(|declaration| declaration.trim().strip_prefix(name))?;
        Some(crate::input::html::pixels(length.trim(), 0.0)? * 0.75)
    };
    Some(points("width:")? * points("height:")? / A4)
}
