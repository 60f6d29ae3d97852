//! The JSON of Azure Document Intelligence, from version 3 on: as the service sends it, or as an SDK writes it.

use std::collections::BTreeMap;

use serde::Deserialize;
use validator_core::wire::{Page, TableCell, Word};

use super::{page_at, tick, word};

#[derive(Deserialize)]
struct Analysis {
    status: Option<String>,
    #[serde(rename = "analyzeResult")]
    result: Option<Box<Analysis>>,
    pages: Option<Vec<AnalysedPage>>,
    tables: Option<Vec<Table>>,
}

#[derive(Deserialize)]
struct AnalysedPage {
    #[serde(alias = "pageNumber")]
    page_number: usize,
    width: Option<f32>,
    height: Option<f32>,
    words: Option<Vec<Element>>,
    #[serde(alias = "selectionMarks")]
    selection_marks: Option<Vec<Element>>,
}

/// A word or a tick box.
#[derive(Deserialize)]
struct Element {
    content: Option<String>,
    state: Option<String>,
    polygon: Option<Polygon>,
    confidence: Option<f32>,
    span: Option<Span>,
}

#[derive(Deserialize)]
struct Polygon(Vec<serde_json::Value>);

#[derive(Deserialize)]
struct Table {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    #[serde(alias = "rowIndex")]
    row_index: u32,
    #[serde(alias = "columnIndex")]
    column_index: u32,
    spans: Option<Vec<Span>>,
}

/// A stretch of the whole document's content.
#[derive(Deserialize)]
struct Span {
    offset: u64,
    length: u64,
}

pub fn pages(json: &str) -> Result<Vec<Page>, String> {
    let mut analysis: Analysis = serde_json::from_str(json).map_err(|error| error.to_string())?;
    if let Some(status) = analysis.status.as_ref().filter(|status| *status != "succeeded") {
        return Err(format!("its status is {status:?}"));
    }
    let Analysis { pages: analysed, tables, .. } = analysis.result.take().map_or(analysis, |result| *result);
    let (cells, mut pages) = (cells(&tables.unwrap_or_default()), Vec::new());
    for analysed in analysed.ok_or("it has no pages, as one of version 3 or later has")? {
        let page = page_at(&mut pages, analysed.page_number)?;
        for Element { content, state, polygon, confidence, span } in
            [analysed.words, analysed.selection_marks].into_iter().flatten().flatten()
        {
            let (corners, size) = (polygon.and_then(|polygon| polygon.corners()), analysed.width.zip(analysed.height));
            let (corners, size) = corners.zip(size).ok_or("its words have no places. Give reread the file itself")?;
            let text = content.unwrap_or_else(|| tick(state.as_deref() == Some("selected")));
            let cell =
                span.and_then(|it| cells.range(..=it.offset).next_back().filter(|(_, (end, _))| it.offset < *end));
            page.words.push(Word { cell: cell.map(|(_, (_, cell))| *cell), ..word(text, corners, confidence) });
            (page.width, page.height) = size;
        }
    }
    Ok(pages)
}

/// By the start of each of their spans, with its end.
fn cells(tables: &[Table]) -> BTreeMap<u64, (u64, TableCell)> {
    let (mut cells, mut rows_before) = (BTreeMap::new(), 0u32);
    for table in tables {
        let first = rows_before;
        for Cell { row_index, column_index, spans } in &table.cells {
            let cell = TableCell { row: first.saturating_add(*row_index), column: *column_index };
            cells.extend(spans.iter().flatten().map(|it| (it.offset, (it.offset.saturating_add(it.length), cell))));
            rows_before = rows_before.max(cell.row.saturating_add(1));
        }
    }
    cells
}

impl Polygon {
    /// The service writes eight numbers, and some SDKs four points.
    fn corners(&self) -> Option<[(f32, f32); 4]> {
        let numbers = self.0.iter().flat_map(|it| if it.is_object() { vec![&it["x"], &it["y"]] } else { vec![it] });
        let numbers: Vec<f32> = numbers.map(|number| Some(number.as_f64()? as f32)).collect::<Option<_>>()?;
        Vec::from_iter(numbers.chunks_exact(2).map(|point| (point[0], point[1]))).try_into().ok()
    }
}
