//! An item may span two tables: its vehicle in one, and its premium in another.

use crate::{
    checks::{
        context::Check,
        record::{Hit, NodeId},
        rows::Row,
    },
    read::table,
    text::Run,
};

/// How many places of a value are tried.
const PLACES: usize = 48;

pub enum Elsewhere<'a> {
    /// On the item's own row or column of the other table.
    Own(Hit<'a>),
    /// On another item's.
    Others(Hit<'a>),
}

/// Where a value stands in a table other than its row's, if that table names the items.
pub fn find<'a>(check: &Check<'a>, rows: &[Row], row: Row, id: NodeId) -> Option<Elsewhere<'a>> {
    let tables = check.document.tables();
    let home = tables.row_at(row.line).map(|(table, _)| table);
    if check.text.cell_count(row.line) < 2 {
        return None;
    }
    let hits = check.locate(id, check.text.all(), PLACES);
    let places = || {
        hits.iter().filter_map(|hit| {
            Some((hit, tables.row_at(check.text.line_of(hit.run)).filter(|(table, _)| Some(*table) != home)?))
        })
    };
    let is_of = |owner: &Row, hit: &Hit, (table, other): (usize, &table::Row)| {
        let heading = other
            .column_of(hit.run)
            .and_then(|column| tables.all[table].columns.get(column))
            .map_or(&[][..], |column| &column.heading);
        let keys = other
            .cells
            .iter()
            .take(2)
            .map(|cell| cell.run)
            .filter(|key| !key.overlaps(hit.run))
            .chain(heading.iter().copied());
        keys.into_iter().any(|key| names_row(check, key, owner))
    };
    let own = places().find(|(hit, place)| is_of(&row, hit, *place)).map(|(hit, _)| Elsewhere::Own(*hit));
    own.or_else(|| {
        places()
            .find(|(hit, place)| rows.iter().take(PLACES).any(|owner| is_of(owner, hit, *place)))
            .map(|(hit, _)| Elsewhere::Others(*hit))
    })
}

/// Whether a cell is one of a row's first cells, or ends with one: "Vehicle 2" for "2".
fn names_row(check: &Check, key: Run, row: &Row) -> bool {
    let text = check.text;
    text.cells_of(row.line)
        .take(2)
        .map(|cell| text.squeezed(cell))
        .any(|own| text.find(own, key).any(|found| found.to == key.to))
}
