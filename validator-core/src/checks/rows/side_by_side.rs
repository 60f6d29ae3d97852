//! Two lists whose tables share their lines, as earnings and deductions do on a payslip. Each has only its own columns.

use crate::{
    checks::{context::Check, rows::Row},
    read::{
        label::Label,
        meaning::{Family, Meaning, Meanings},
        table,
    },
    text::Run,
};

/// So many first rows show whether lists share their lines.
const SAMPLED_ROWS: usize = 20;

/// The lines that fill a list's columns and have none of its items, down to the sum of those columns.
pub fn missing_rows(check: &Check, rows: &[Row]) -> Vec<usize> {
    let list = check.nodes[rows[0].item].parent;
    let has_line = |rows: &[Row], line| rows.binary_search_by_key(&line, |row| row.line).is_ok();
    let is_shared = |row: &&Row| {
        check.listings.iter().take(SAMPLED_ROWS).any(|other| other.list != list && has_line(&other.rows, row.line))
    };
    let tables = check.document.tables();
    let shared = rows.iter().take(SAMPLED_ROWS).find(is_shared);
    let Some((item, (table, model))) = shared.and_then(|row| Some((row.item, tables.row_at(row.line)?))) else {
        return Vec::new();
    };
    let places = check.nodes[item].children.iter().filter_map(|id| check.nodes[*id].place());
    let columns: Vec<usize> = places.filter_map(|place| model.column_of(place)).collect();
    let is_own = |cell: &&table::Cell| cell.column.is_some_and(|column| columns.contains(&column));
    let mut missing = Vec::new();
    for row in &tables.all[table].rows {
        let Some(words) = row.cells.iter().filter(is_own).find(|cell| !cell.is_figure) else { continue };
        if is_sum(check, words.run) {
            break;
        }
        if !has_line(rows, row.line) && columns.len() > 1 && columns.iter().all(|column| row.cell_in(*column).is_some())
        {
            missing.push(row.line);
        }
    }
    missing
}

fn is_sum(check: &Check, words: Run) -> bool {
    let sums = Meanings::of(&[Meaning::Total, Meaning::Subtotal, Meaning::Gross, Meaning::Net]);
    Label::read(check.text, words, Family::Amount).all_meanings.meets(sums)
}
