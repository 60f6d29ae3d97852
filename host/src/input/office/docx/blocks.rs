//! Lays out paragraphs and tables.

use super::{
    Reader, content,
    runs::Paragraph,
    setting,
    styles::{Backdrop, shaded},
};
use crate::input::{
    MAX_BYTES,
    markup::Element,
    table::{self, Cell},
    too_much_text,
};

/// Word's tables have at most 63 columns, on a grid that can be finer.
const MAX_SPAN: usize = 1000;

impl Reader<'_> {
    /// The lines of a body, a cell or a text box, with no blank one at either end.
    pub fn blocks(&mut self, parent: &Element<'_>, backdrop: &Backdrop) -> Result<Vec<String>, String> {
        let (mut lines, mut tabbed) = (Vec::new(), Vec::new());
        for block in content(parent, &["p", "tbl", "altChunk"]) {
            match block.name {
                "p" => {
                    let Paragraph { text, boxes, is_joined_to_next } = self.paragraph(block, backdrop)?;
                    if !(text.is_empty() && is_joined_to_next) {
                        tabbed.extend(text.split('\n').map(|line| line.trim_end().to_owned()));
                    }
                    if !boxes.is_empty() {
                        self.line_up(std::mem::take(&mut tabbed), &mut lines)?;
                        lines.extend(boxes);
                    }
                }
                "tbl" => {
                    self.line_up(std::mem::take(&mut tabbed), &mut lines)?;
                    lines.push(String::new());
                    lines.extend(self.table(block, backdrop)?);
                    lines.push(String::new());
                }
                _ => self.inserts.extend(block.attribute("id").map(|file| (file.into_owned(), f32::INFINITY))),
            }
        }
        self.line_up(tabbed, &mut lines)?;
        lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
        lines.pop_if(|line| line.is_empty());
        Ok(lines.into_iter().skip_while(String::is_empty).collect())
    }

    /// Lines with tabs that follow each other are a table.
    fn line_up(&mut self, tabbed: Vec<String>, lines: &mut Vec<String>) -> Result<(), String> {
        let tabs = |line: &String| line.matches('\t').count();
        for group in tabbed.chunk_by(|upper, lower| upper.contains('\t') && lower.contains('\t')) {
            // Otherwise, tabs were typed until the line looked right, and their number says nothing.
            let is_one_tab_a_column = group.iter().all(|line| tabs(line) == tabs(&group[0]));
            let row = |line: &String| {
                let cells = line.split('\t').map(str::trim).filter(|cell| is_one_tab_a_column || !cell.is_empty());
                Cell::row(cells.map(str::to_owned))
            };
            match group {
                [line] if !line.contains('\t') => lines.push(line.clone()),
                _ => lines.extend(self.lay_out(&Vec::from_iter(group.iter().map(row)))?),
            }
        }
        Ok(())
    }

    fn table(&mut self, table: &Element<'_>, around: &Backdrop) -> Result<Vec<String>, String> {
        let backdrop = self.styles.table_backdrop(table.child("tblPr"), around);
        let count = |properties: Option<&Element<'_>>, name| {
            properties.and_then(|properties| setting(properties, name)?.parse().ok()).unwrap_or(0).min(MAX_SPAN)
        };
        let mut rows = Vec::new();
        for row in content(table, &["tr"]).into_iter().filter(|row| row.at(&["trPr", "del"]).is_none()) {
            let (mut cells, mut column) = (Vec::new(), count(row.child("trPr"), "gridBefore"));
            for cell in content(row, &["tc"]) {
                let properties = cell.child("tcPr");
                let columns = column..column + count(properties, "gridSpan").max(1);
                column = columns.end;
                if column > 10 * MAX_SPAN {
                    return Err(format!("it has a table of more than {} columns", 10 * MAX_SPAN));
                }
                let merge = properties.and_then(|properties| properties.child("vMerge"));
                // Word shows only the first of the cells that are merged downwards.
                if merge.is_some_and(|merge| merge.attribute("val").as_deref() != Some("restart")) {
                    cell.descendants()
                        .filter(|element| element.name == "t")
                        .for_each(|text| self.hidden.add(&text.text));
                    self.hidden.add(" ");
                } else {
                    cells.push(Cell { lines: self.blocks(cell, &shaded(properties, &backdrop))?, columns });
                }
            }
            rows.push(cells);
        }
        self.lay_out(&rows)
    }

    fn lay_out(&mut self, rows: &[Vec<Cell>]) -> Result<Vec<String>, String> {
        let lines = table::lay_out(rows);
        self.count(lines.iter().map(String::len).sum())?;
        Ok(lines)
    }

    /// Padding and numbering can make far more text than the file holds.
    pub fn count(&mut self, bytes: usize) -> Result<(), String> {
        self.size += bytes;
        if self.size > MAX_BYTES { Err(too_much_text()) } else { Ok(()) }
    }
}
