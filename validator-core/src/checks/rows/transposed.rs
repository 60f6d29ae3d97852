//! A list with an item for each column of a table: a year, a plan, a quarter. Its fields are the table's rows.

use crate::{
    checks::{
        context::Check,
        record::{Hit, NodeId},
        rows::values,
    },
    read::table::Table,
    text::Run,
    wire::Code,
};

/// No table has more columns of items.
const MOST_ITEMS: usize = 16;
const TRIED_TABLES: usize = 50;
const PLACES: usize = 24;

/// An item, the value that names it, and the column that this heads.
struct Headed {
    item: NodeId,
    name: NodeId,
    column: usize,
}

/// Checks the list against such a table. False where there is none.
pub fn check(check: &mut Check, list: NodeId) -> bool {
    let items = &check.nodes[list].children;
    let is_plain_figure = |id: NodeId| check.nodes[id].field.is_inferred && check.nodes[id].number().is_some();
    if items.len() > MOST_ITEMS || !values(check, items[0]).any(is_plain_figure) {
        return false;
    }
    let mut tables =
        check.document.tables().all.iter().take(TRIED_TABLES).filter(|table| table.columns.len() >= items.len());
    let Some((table, headed)) = tables.find_map(|table| Some((table, columns_of(check, items, table)?))) else {
        return false;
    };
    for own in &headed {
        for id in check.nodes[own.item].children.clone() {
            if id != own.name && check.nodes[id].number().is_some() && check.nodes[id].is_looked_up() {
                keeps_to_column(check, table, own, id);
            }
        }
    }
    let is_missing = |at: &usize| table.columns[*at].year.is_some() && headed.iter().all(|own| own.column != *at);
    let is_by_year = headed.len() > 1 && headed.iter().all(|own| table.columns[own.column].year.is_some());
    let is_other_year = |at: &usize| headed.iter().all(|own| table.columns[own.column].year != table.columns[*at].year);
    if let Some(column) = (0..table.columns.len()).filter(is_missing).find(is_other_year).filter(|_| is_by_year) {
        let heading = heading_of(table, column);
        let message = format!("{} has no item for the column {}.", check.name(list), check.quote(heading));
        check.raise(Code::MissedValue, "rows", list, message).at([heading]);
    }
    true
}

fn heading_of(table: &Table, column: usize) -> Run {
    table.columns[column].heading.last().copied().unwrap_or_default()
}

/// Each item's column, if every item has a value that heads one of its own, and a figure below it.
fn columns_of(check: &Check, items: &[NodeId], table: &Table) -> Option<Vec<Headed>> {
    let mut headed: Vec<Headed> = Vec::new();
    for &item in items {
        let heads = |name: NodeId, column: usize| {
            let is_name = check.nodes[name].number().is_none() || table.columns[column].year.is_some();
            is_name && table.columns[column].heading.iter().any(|words| !check.locate(name, *words, 1).is_empty())
        };
        let is_free = |column: &usize| headed.iter().all(|other| other.column != *column);
        let own = values(check, item).take(3).find_map(|name| {
            let column = (0..table.columns.len()).filter(is_free).find(|column| heads(name, *column))?;
            Some(Headed { item, name, column })
        });
        headed.push(own?);
    }
    let has_figure = |own: &Headed| {
        let mut figures = values(check, own.item).filter(|id| *id != own.name && check.nodes[*id].number().is_some());
        figures.any(|id| places(check, table, id).iter().any(|(_, column)| *column == Some(own.column)))
    };
    let is_telling = headed.len() > 1 || table.columns[headed[0].column].year.is_some();
    (is_telling && headed.iter().any(has_figure)).then_some(headed)
}

/// Where the table's rows print a value, and in which column.
fn places<'a>(check: &Check<'a>, table: &Table, id: NodeId) -> Vec<(Hit<'a>, Option<usize>)> {
    let body = check.text.lines(table.rows[0].line..table.rows[table.rows.len() - 1].line + 1);
    let column = |run| check.document.tables().row_at(check.text.line_of(run))?.1.column_of(run);
    check.locate(id, body, PLACES).into_iter().map(|hit| (hit, column(hit.run))).collect()
}

fn keeps_to_column(check: &mut Check, table: &Table, own: &Headed, id: NodeId) {
    let places = places(check, table, id);
    let heading = heading_of(table, own.column);
    if let Some((hit, _)) = places.iter().find(|(_, column)| column.is_none_or(|column| column == own.column)) {
        check.nodes[id].hits = vec![*hit];
    } else if !places.is_empty() && check.locate(id, check.text.all(), PLACES).len() == places.len() {
        let place = places[0].0.run;
        let message =
            format!("{}, but on {} that is not under {}.", check.claim(id), check.cite(place), check.quote(heading));
        check.raise(Code::WrongFieldPlacement, "columns", id, message).at([place, heading]).related(&[own.name]);
    }
}
