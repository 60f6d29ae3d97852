//! Amazon Textract's JSON: one response, or a list of those that a long job gives.

use std::collections::HashMap;

use serde::Deserialize;
use validator_core::wire::{Page, TableCell};

use super::{page_at, tick, word};

/// The usual width of a letter, in heights of its word.
const LETTER: f32 = 0.6;

#[derive(Deserialize, Default)]
#[serde(rename_all = "PascalCase", default)]
struct Response {
    blocks: Vec<Block>,
    #[serde(alias = "IdentityDocuments")]
    expense_documents: Vec<Response>,
    next_token: Option<String>,
    job_status: Option<String>,
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "PascalCase", default)]
struct Block {
    block_type: String,
    id: String,
    page: Option<usize>,
    text: Option<String>,
    selection_status: Option<String>,
    confidence: Option<f32>,
    geometry: Option<Geometry>,
    row_index: Option<u32>,
    column_index: Option<u32>,
    relationships: Option<Vec<Relationship>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Geometry {
    bounding_box: Option<Bounds>,
    polygon: Option<Vec<Point>>,
}

#[derive(Deserialize, Clone, Copy)]
#[serde(rename_all = "PascalCase")]
struct Bounds {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Point {
    x: f32,
    y: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Relationship {
    r#type: String,
    ids: Vec<String>,
}

pub fn pages(json: &str) -> Result<Vec<Page>, String> {
    let is_list = json.trim_start().starts_with('[');
    let responses: Vec<Response> =
        if is_list { serde_json::from_str(json) } else { serde_json::from_str(json).map(|one| vec![one]) }
            .map_err(|error| error.to_string())?;
    if let Some(status) = responses.iter().filter_map(|it| it.job_status.as_ref()).find(|status| *status != "SUCCEEDED")
    {
        return Err(format!("its job's status is {status:?}"));
    }
    if responses.last().is_some_and(|last| last.next_token.is_some()) {
        return Err("it has a NextToken. Fetch the further responses, and give all of them as one list".into());
    }
    let all = responses.iter().flat_map(|response| response.expense_documents.iter().chain([response]));
    let blocks = Vec::from_iter(all.flat_map(|response| &response.blocks));
    let (cells, mut number, mut by_page) = (cells(&blocks), 0, Vec::<(usize, Vec<&Block>)>::new());
    let mut pages = Vec::new();
    for block in &blocks {
        // Each page of a list of single pages calls itself the first.
        let is_page = block.block_type == "PAGE";
        number = if is_page { block.page.unwrap_or(0).max(number + 1) } else { number.max(1) };
        if is_page || by_page.is_empty() {
            by_page.push((number, Vec::new()));
        }
        let stated = block.page.and_then(|page| by_page.iter().rposition(|(it, _)| *it == page && page > 1));
        let at = stated.unwrap_or(by_page.len() - 1);
        by_page[at].1.extend(matches!(&*block.block_type, "WORD" | "SELECTION_ELEMENT").then_some(*block));
    }
    for (number, blocks) in by_page {
        let (page, width) = (page_at(&mut pages, number)?, width(&blocks));
        page.width = width;
        for block in blocks {
            let corners = block.corners().ok_or("a word has no Geometry")?.map(|(x, y)| (x * width, y));
            let text =
                block.text.clone().unwrap_or_else(|| tick(block.selection_status.as_deref() == Some("SELECTED")));
            page.words.push(word(text, corners, block.confidence.map(|percent| percent / 100.0)));
            page.words.last_mut().into_iter().for_each(|word| word.cell = cells.get(&*block.id).copied());
        }
    }
    if blocks.is_empty() { Err("it has no Blocks".into()) } else { Ok(pages) }
}

/// By the ids of the words in them.
fn cells<'b>(blocks: &[&'b Block]) -> HashMap<&'b str, TableCell> {
    let of_type = |name: &'static str| blocks.iter().filter(move |block| block.block_type == name);
    let by_id: HashMap<&str, &Block> = of_type("CELL").map(|cell| (&*cell.id, *cell)).collect();
    let (mut cells, mut rows_before) = (HashMap::new(), 0u32);
    for table in of_type("TABLE") {
        let first = rows_before;
        for cell in table.children().filter_map(|id| by_id.get(id)) {
            let (row, column) = (first.saturating_add(cell.row_index.unwrap_or(0)), cell.column_index.unwrap_or(0));
            cells.extend(cell.children().map(|id| (id, TableCell { row, column })));
            rows_before = rows_before.max(row);
        }
    }
    cells
}

/// In heights of the page. Textract gives fractions of a page whose shape it does not say, so the letters must tell.
fn width(words: &[&Block]) -> f32 {
    let estimate = |block: &&Block| {
        let ([start, end, _, below], letters) = (block.corners()?, block.text.as_ref()?.chars().count());
        let length = |to: (f32, f32)| (to.0 - start.0).hypot(to.1 - start.1);
        let stretch = LETTER * letters as f32 * length(below) / length(end);
        let is_upright = (end.0 - start.0).abs() / length(end) > (below.0 - start.0).abs() / length(below);
        Some(if is_upright { stretch } else { 1.0 / stretch }).filter(|width| letters > 2 && width.is_normal())
    };
    let mut widths = Vec::from_iter(words.iter().filter_map(estimate));
    widths.sort_by(f32::total_cmp);
    widths.get(widths.len() / 2).copied().unwrap_or(1.0)
}

impl Block {
    fn children(&self) -> impl Iterator<Item = &str> {
        let children = self.relationships.iter().flatten().filter(|it| it.r#type == "CHILD");
        children.flat_map(|it| &it.ids).map(String::as_str)
    }

    fn corners(&self) -> Option<[(f32, f32); 4]> {
        let Geometry { bounding_box, polygon } = self.geometry.as_ref()?;
        let of_polygon = Vec::from_iter(polygon.iter().flatten().map(|point| (point.x, point.y))).try_into().ok();
        let of_box = |Bounds { left, top, width, height }| {
            [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
        };
        of_polygon.or(bounding_box.map(of_box))
    }
}
