//! hOCR, as Tesseract and others write it: HTML whose elements have their boxes in their titles.

use scraper::ElementRef;
use validator_core::wire::Page;

use super::{page_at, word};
use crate::input::html;

const LINES: [&str; 5] = ["ocr_line", "ocrx_line", "ocr_header", "ocr_caption", "ocr_textfloat"];

pub fn pages(source: &str) -> Result<Vec<Page>, String> {
    let (tree, mut pages) = (html::parse(source)?, Vec::new());
    for (number, sheet) in (1..).zip(within(tree.root_element(), &["ocr_page"])) {
        let [left, top, right, bottom] = numbers(sheet, "bbox").ok_or("a page of its hOCR has no bbox")?;
        let page = page_at(&mut pages, number)?;
        (page.width, page.height) = (right - left, bottom - top);
        let lines = within(sheet, &LINES).filter(|line| within(*line, &["ocrx_word"]).next().is_none());
        for element in within(sheet, &["ocrx_word"]).chain(lines) {
            let [x0, y0, x1, y1] = numbers(element, "bbox").ok_or("a word of its hOCR has no bbox")?;
            let holders = || [element].into_iter().chain(element.ancestors().filter_map(ElementRef::wrap).take(3));
            let [angle] = holders().find_map(|it| numbers(it, "textangle")).unwrap_or_default();
            let [slope, _] = holders().find_map(|it| numbers(it, "baseline")).unwrap_or_default();
            // A box is upright around its word, so half of the line's rise is taken off at either end.
            let rise = (slope * (x1 - x0)).clamp(-(y1 - y0).abs() / 2.0, (y1 - y0).abs() / 2.0);
            let (down, up) = (rise.max(0.0), rise.min(0.0));
            let mut corners = [(x0, y0 - up), (x1, y0 + down), (x1, y1 + up), (x0, y1 - down)];
            corners.rotate_right(((angle / 90.0).round() as i32).rem_euclid(4) as usize);
            let text =
                String::from_iter(element.text().map(|piece| if piece.contains('\n') { piece.trim() } else { piece }));
            let confidence = numbers(element, "x_wconf").map(|[percent]| percent / 100.0);
            page.words.push(word(text, corners.map(|(x, y)| (x - left, y - top)), confidence));
        }
    }
    if source.contains("<html") && !source.contains("</html>") {
        return Err("its hOCR is cut short".into());
    }
    if pages.is_empty() { Err("its hOCR has no ocr_page".into()) } else { Ok(pages) }
}

fn within<'a>(holder: ElementRef<'a>, classes: &'a [&str]) -> impl Iterator<Item = ElementRef<'a>> {
    holder.descendent_elements().filter(|element| element.value().classes().any(|class| classes.contains(&class)))
}

fn numbers<const COUNT: usize>(element: ElementRef, name: &str) -> Option<[f32; COUNT]> {
    let values = element.attr("title")?.split(';').find_map(|property| property.trim().strip_prefix(name))?;
    let numbers: Option<Vec<f32>> =
        values.split_whitespace().map(|it| it.parse().ok().filter(|it: &f32| it.is_finite())).collect();
    numbers?.try_into().ok()
}
