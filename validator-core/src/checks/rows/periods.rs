//! A figure from the column of another period: last year's, the previous result, the year to date, the running balance.

use crate::read::date::RECENT_YEARS;
use crate::{
    checks::{
        context::Check,
        lookup::{Printed, Standing},
        record::{Hit, NodeId},
        rows::{
            balances,
            headings::{HeadingMatch, by_qualifier},
        },
    },
    document::years,
    read::{
        hint::{Hint, Hints},
        table::Role,
    },
    text::Run,
    wire::Code,
};

pub fn check(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        if node.is_faulty
            || !node.field.is_inferred
            || node.is_derivable
            || node.hits.first().is_none_or(|hit| hit.number.is_none())
        {
            continue;
        }
        // Most values have no second figure beside them, and then no table needs to be read.
        let has_rival = |hit: &Hit| {
            let mut beside = check
                .document
                .numbers()
                .within(check.text.line_around(hit.run))
                .iter()
                .filter(|number| !number.run.overlaps(hit.run));
            beside.any(|number| {
                !number.is_embedded
                    && check.text.cell(number.run.from).tokens().len() <= number.run.tokens().len() + 4
                    && check.text.cell_position(number.run.from) > 0
            })
        };
        if !node.hits.iter().all(has_rival) {
            continue;
        }
        let year = wanted_year(check, id);
        let Some(found) = node.hits.iter().map(|hit| other_period(check, id, year, hit)).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let ((heading, printed), place) = (&found[0], node.hits[0].run);
        let message = format!(
            "{}, but line {} prints that under {}; {}.",
            check.claim(id),
            check.text.line_number(place),
            check.quote_label(*heading),
            check.prints(printed)
        );
        // In a table's scale, the printed figure is not what the record should hold.
        let candidate = Some(printed).filter(|_| !node.hits[0].is_scaled);
        check.raise(Code::WrongFieldPlacement, "columns", id, message).candidate(candidate).at([place]);
    }
}

/// The year of a field's name or description, or else the one that follows from the record's.
fn wanted_year(check: &Check, id: NodeId) -> Option<u32> {
    let field = check.nodes[id].field;
    let is_of_year_before = field.path_hints.has_any(&[Hint::Previous, Hint::Opening]);
    field.year.or_else(|| Some(year_of_record(check, id)? - u32::from(is_of_year_before)))
}

/// The year that a value's one neighbour such as `fiscal_year` holds.
fn year_of_record(check: &Check, id: NodeId) -> Option<u32> {
    let node = &check.nodes[id];
    let neighbours = check.nodes[node.parent].children.iter().take(40).map(|id| &check.nodes[*id]);
    let years = neighbours.filter(|it| it.field.name_hints.has(Hint::Year) && !it.field.name_hints.has(Hint::Previous));
    let mut years = years.filter_map(|other| {
        other.number().and_then(|year| u32::try_from(year).ok()).or_else(|| other.text()?.parse().ok())
    });
    years
        .next()
        .filter(|year| years.next().is_none() && RECENT_YEARS.contains(year) && !node.field.name_hints.has(Hint::Year))
}

/// Whether a field that names no period has the figure of an earlier one from its own row. That may be what is wanted,
/// so it is a doubt and no error.
pub fn is_of_earlier_period(check: &Check, id: NodeId, label: Run) -> bool {
    let (node, text) = (&check.nodes[id], check.text);
    let Some(own) = node.hits.first().and_then(|hit| hit.number) else { return false };
    let hints = node.field.path_hints.union(node.field.description_hints);
    // In a row "Balance", last year's is the opening balance. In a row "Opening balance" it is not.
    let names_period = node.field.year.is_some()
        || hints.has_any(&[Hint::Previous, Hint::Cumulative])
        || (hints.has(Hint::Opening) && !Hints::within(text, label).has(Hint::Opening));
    let line = text.line_of(own.run);
    if names_period
        || !node.field.is_inferred
        || label.is_empty()
        || text.line_of(label) != line
        || text.cell_count(line) < 3
    {
        return false;
    }
    let by_year = || {
        let years = years::of_row(check.document, own.run);
        let wanted = year_of_record(check, id).or(years.iter().map(|(year, _)| *year).max())?;
        let (_, figure) = years.iter().find(|(year, _)| *year == wanted)?;
        Some(figure.magnitude != own.magnitude && years.iter().any(|(_, other)| other.run == own.run))
    };
    let by_heading = || {
        let (table, row) = check.document.tables().row_at(line)?;
        let columns = &check.document.tables().all[table].columns;
        let current = row.cell_in(columns.iter().position(|column| column.hints.has(Hint::Current))?)?;
        Some(columns[row.column_of(own.run)?].hints.has(Hint::Previous) && check.locate(id, current, 1).is_empty())
    };
    by_year().or_else(by_heading) == Some(true)
}

/// The heading that excludes a place, and what its row prints in the one column that may be the field's.
fn other_period(check: &Check, id: NodeId, year: Option<u32>, hit: &Hit) -> Option<(Run, Printed)> {
    let (node, tables) = (&check.nodes[id], check.document.tables());
    let (table, row) = tables.row_at(check.text.line_of(hit.run)).filter(|(_, row)| row.role != Role::Carried)?;
    let columns = &tables.all[table].columns;
    let naming = |column: usize| by_qualifier(node.field, year, &columns[column]);
    let own = row.column_of(hit.run).filter(|column| naming(*column) == HeadingMatch::Excludes)?;
    let is_balance = columns[own].hints.has(Hint::Balance) && columns[own].year.is_none();
    if is_balance && !columns[own].hints.has(Hint::Previous) && !balances::is_running(check, &tables.all[table]) {
        return None;
    }
    let is_amount = |cell: Run| {
        check.document.dates_within(cell).is_empty()
            && check.document.numbers().within(cell).iter().all(|number| !number.is_embedded)
    };
    let figures = row
        .cells
        .iter()
        .filter(|cell| cell.is_figure && is_amount(cell.run))
        .filter_map(|cell| Some((cell.column?, cell.run)));
    let is_wanted = |column: usize| match naming(column) {
        HeadingMatch::Excludes => false,
        HeadingMatch::Qualified => true,
        _ => (year.is_none() || columns[own].year.is_none()) && !columns[column].heading.is_empty(),
    };
    // The column next to it is the likeliest.
    let (column, cell) = figures
        .filter(|(column, _)| is_wanted(*column))
        .min_by_key(|(column, _)| (naming(*column) != HeadingMatch::Qualified, column.abs_diff(own)))?;
    let is_taken = || {
        check.nodes[node.parent].children.iter().any(|other| {
            *other != id
                && check.nodes[*other].place().is_some_and(|place| cell.overlaps(place))
                && !check.nodes[*other].field.name_hints.has_any(&[Hint::Previous, Hint::Cumulative, Hint::Balance])
                && check.nodes[*other].field.year.is_none()
        })
    };
    let (run, value) =
        check.values_in(node.field, cell).filter(|_| !is_taken() && check.locate(id, cell, 1).is_empty())?;
    Some((
        *columns[own].heading.last()?,
        Printed { run, label: *columns[column].heading.last()?, value, standing: Standing::General },
    ))
}
