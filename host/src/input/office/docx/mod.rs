//! A Word document as it is printed: its headers, its body, its notes and its footers.

mod blocks;
mod numbering;
mod runs;
mod styles;

use std::collections::HashSet;

use super::{
    is_caption,
    package::{Links, Package},
};
use crate::input::{
    Converted,
    colour::WHITE,
    enclosed,
    hidden::Stretches,
    markup::{self, Element},
};
use numbering::Numbering;
use styles::{Backdrop, Styles};

/// Of an A4 page. A picture that covers less is taken for a logo, a signature or a chart.
const SCAN_SHARE: f32 = 0.33;
/// The same, in a document that has hardly any text.
const SCAN_SHARE_BY_CAPTION: f32 = 0.05;

/// What is kept from one paragraph to the next.
struct Reader<'a> {
    styles: Styles<'a>,
    numbering: Numbering<'a>,
    hidden: Stretches,
    /// For each open field, whether its result has begun. What comes before that is its code.
    fields: Vec<bool>,
    /// The kind and id of each note that the text refers to.
    notes: Vec<(&'static str, String)>,
    /// The link to each picture or embedded file of the part being read, and the share of a page that it covers.
    inserts: Vec<(String, f32)>,
    size: usize,
}

pub fn convert(bytes: &[u8]) -> Result<Converted, String> {
    let mut package = Package::open(bytes)?;
    let main = package.main_part()?;
    let (links, document) = (package.links(&main)?, package.text(&main)?);
    let [styles, numbering, settings, footnotes, endnotes] =
        ["styles", "numbering", "settings", "footnotes", "endnotes"].map(|kind| package.linked_text(&links, kind));
    let (styles, numbering, settings, footnotes, endnotes) = (styles?, numbering?, settings?, footnotes?, endnotes?);
    let (document, styles, numbering) =
        (markup::parse(&document)?, markup::parse(&styles)?, markup::parse(&numbering)?);
    let body = document.child("body").ok_or("it is damaged: its document has no body")?;

    let margin_parts = shown_margins(body, &markup::parse(&settings)?, &links);
    let margins: Vec<_> = margin_parts.iter().map(|part| package.text(part)).collect::<Result<_, _>>()?;
    let margins: Vec<_> = margins.iter().map(|xml| markup::parse(xml)).collect::<Result<_, _>>()?;
    let page = page_backdrop(&document, &margins);

    let mut reader = Reader {
        styles: Styles::new(&styles),
        numbering: Numbering::new(&numbering),
        hidden: Stretches::default(),
        fields: Vec::new(),
        notes: Vec::new(),
        inserts: Vec::new(),
        size: 0,
    };
    let mut sections = vec![reader.blocks(body, &page)?];
    let mut inserts = reader.take_inserts(&links);
    let is_frame = is_caption(&sections[0]);
    let is_blank = sections[0].is_empty();
    sections.push(reader.notes(&markup::parse(&footnotes)?, &markup::parse(&endnotes)?, &page)?);
    reader.inserts.clear();
    let mut headers = Vec::new();
    for (part, margin) in margin_parts.iter().zip(&margins) {
        let lines = reader.blocks(margin, &page)?;
        let place = if margin.name == "hdr" { &mut headers } else { &mut sections };
        if !place.contains(&lines) {
            place.push(lines);
        }
        // Beside a body, a header's picture is stationery, however large.
        let pictures = reader.take_inserts(&package.links(part)?);
        inserts.extend(pictures.into_iter().filter(|_| is_blank));
    }

    let texts = headers.iter().chain(&sections).filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n") + "\n");
    let text = Vec::from_iter(texts).join("\n");
    let smallest = match () {
        () if text.is_empty() => 0.0,
        () if is_frame => SCAN_SHARE_BY_CAPTION,
        () => SCAN_SHARE,
    };
    let mut seen = HashSet::new();
    inserts.retain(|(part, share)| *share >= smallest && seen.insert(part.clone()));
    if inserts.len() > enclosed::MAX_FILES {
        return Err(enclosed::too_many());
    }
    let files = inserts.iter().map(|(part, _)| package.file(part)).collect::<Result<_, _>>()?;
    Ok(Converted { text, files, hidden: reader.hidden.finish(), ..Converted::default() })
}

impl Reader<'_> {
    fn take_inserts(&mut self, links: &Links) -> Vec<(String, f32)> {
        self.inserts.drain(..).filter_map(|(id, share)| Some((links.by_id(&id)?.to_owned(), share))).collect()
    }

    fn notes(
        &mut self,
        footnotes: &Element<'_>,
        endnotes: &Element<'_>,
        page: &Backdrop,
    ) -> Result<Vec<String>, String> {
        let all = footnotes.children.iter().chain(&endnotes.children);
        let mut by_id: std::collections::HashMap<_, _> =
            all.filter_map(|note| Some(((note.name, note.attribute("id")?.into_owned()), note))).collect();
        let mut lines = Vec::new();
        for (number, key) in (1..).zip(std::mem::take(&mut self.notes)) {
            let Some(note) = by_id.remove(&key) else { continue };
            lines.push(format!("[{number}] {}", self.blocks(note, page)?.join("\n").trim_start()));
        }
        Ok(lines)
    }
}

/// The headers and footers that some page shows. A file keeps those of first and even pages when they are turned off.
fn shown_margins(body: &Element<'_>, settings: &Element<'_>, links: &Links) -> Vec<String> {
    let sections = Vec::from_iter(body.descendants().filter(|element| element.name == "sectPr"));
    let has_first = sections.iter().any(|section| section.child("titlePg").is_some_and(is_on));
    let is_shown = |reference: &&Element<'_>| match reference.attribute("type").as_deref() {
        _ if !matches!(reference.name, "headerReference" | "footerReference") => false,
        Some("first") => has_first,
        Some("even") => settings.child("evenAndOddHeaders").is_some_and(is_on),
        _ => true,
    };
    let mut seen = HashSet::new();
    let references = sections.iter().flat_map(|section| &section.children).filter(is_shown);
    let parts = references.filter_map(|reference| links.by_id(&reference.attribute("id")?));
    parts.filter(|part| seen.insert(*part)).map(str::to_owned).collect()
}

/// Where a shape floats behind the text, only a layout could tell which words lie over it.
fn page_backdrop(document: &Element<'_>, margins: &[Element<'_>]) -> Backdrop {
    let is_behind_text = |element: &Element<'_>| match element.name {
        "anchor" => element.is_set("behindDoc"),
        "rect" | "shape" => element.attribute("style").is_some_and(|style| style.contains("z-index:-")),
        _ => false,
    };
    if [document].into_iter().chain(margins).flat_map(Element::descendants).any(is_behind_text) {
        return None;
    }
    let colour = document.child("background").and_then(|background| background.attribute("color")?.parse().ok());
    Some(colour.unwrap_or(WHITE))
}

/// Most of Word's settings are the `val` of a child.
fn setting<'a>(properties: &Element<'a>, name: &str) -> Option<std::borrow::Cow<'a, str>> {
    properties.child(name)?.attribute("val")
}

fn is_on(switch: &Element<'_>) -> bool {
    !matches!(switch.attribute("val").as_deref(), Some("0" | "false" | "off"))
}

/// The elements with these names, also those inside content controls and tracked insertions.
fn content<'e, 'a>(parent: &'e Element<'a>, names: &[&str]) -> Vec<&'e Element<'a>> {
    let mut found = Vec::new();
    for child in &parent.children {
        match child.name {
            name if names.contains(&name) => found.push(child),
            "sdt" | "sdtContent" | "customXml" | "ins" | "moveTo" => found.extend(content(child, names)),
            "AlternateContent" => {
                found.extend(child.children.first().into_iter().flat_map(|choice| content(choice, names)))
            }
            _ => {}
        }
    }
    found
}
