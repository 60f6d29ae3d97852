//! Does each value of a row stand in its own column? Catches quantity and price swapped, or a debit as a credit.

use crate::checks::rows::Evidence;
use crate::{
    checks::{
        context::Check,
        lookup::{Printed, Standing},
        record::{Content, Node, NodeId},
        rows::headings::{self, HeadingMatch, Headings},
    },
    read::{meaning::Meaning, table::Row},
    rule::Value,
    spec::Field,
    text::Run,
    wire::{Code, Kind},
};

/// A printed row under its headings.
struct Line<'h, 'a> {
    headings: &'h Headings<'a>,
    row: &'a Row,
}

impl Line<'_, '_> {
    fn cell_of(&self, field: &Field) -> Option<Run> {
        self.row.cell_in(self.headings.column_of(field)?)
    }

    fn printed(&self, check: &Check, field: &Field) -> Option<Printed> {
        let column = self.headings.column_of(field)?;
        let (run, value) = check.values_in(field, self.row.cell_in(column)?)?;
        let label = self.headings.label(column);
        (!check.is_amount_instead(field, label, run)).then_some(Printed {
            run,
            label,
            value,
            standing: Standing::General,
        })
    }

    /// Whether the row is laid out as the headings are. A figure under a heading for words shows that it is not.
    fn fits(&self, check: &Check, item: NodeId) -> bool {
        let values = || check.nodes[item].children.iter().map(|id| &check.nodes[*id]);
        let mut of_words = self
            .headings
            .owners
            .iter()
            .enumerate()
            .filter(|(_, owner)| owner.is_some_and(|(_, field)| !is_figure(field)));
        of_words.all(|(column, _)| {
            let cell = self.row.cell_in(column).unwrap_or_default();
            values().any(|node| !is_figure(node.field) && stands_in(node, Some(cell)))
                || !values().any(|node| is_figure(node.field) && node.place().is_some_and(|place| cell.contains(place)))
        })
    }
}

fn is_figure(field: &Field) -> bool {
    matches!(field.kind, Kind::Number | Kind::Days | Kind::Months)
}

fn stands_in(node: &Node, cell: Option<Run>) -> bool {
    cell.is_some_and(|cell| node.hits.iter().any(|hit| hit.run.overlaps(cell)))
}

/// What a row prints in a value's column.
pub fn printed_in_row(check: &Check, id: NodeId) -> Option<Printed> {
    let (field, item) = (check.nodes[id].field, check.nodes[id].parent);
    let line = check.nodes[item].row?;
    let under_heading = || {
        let headings = Headings::over(check, item).filter(Headings::are_of_item)?;
        Line { headings: &headings, row: check.document.tables().row_at(line)?.1 }.printed(check, field)
    };
    under_heading().or_else(|| {
        let last = check
            .document
            .numbers()
            .within(check.text.line(line))
            .iter()
            .rfind(|number| number.is_amount() && number.is_formatted)?;
        let is_last_column = field.meaning == Some(Meaning::LineAmount) && !super::balances::has_balance(check, line);
        let (run, value) = check.values_in(field, last.run).filter(|_| is_last_column)?;
        Some(Printed { run, label: Run::default(), value, standing: Standing::Unlabelled })
    })
}

pub fn check(check: &mut Check) {
    let document = check.document;
    let items: Vec<_> = check
        .listings
        .iter()
        .flat_map(|listing| &listing.rows)
        .filter(|row| !super::arithmetic::proves_its_columns(check, row.item))
        .filter_map(|row| Some((row.item, document.tables().row_at(row.line)?)))
        .collect();
    items.iter().for_each(|(item, _)| super::rates::check(check, *item));
    let kind = |(item, (table, _)): &(NodeId, (usize, &Row))| (check.nodes[*item].field.id, *table);
    for alike in items.chunk_by(|a, b| kind(a) == kind(b)).collect::<Vec<_>>() {
        let Some(headings) = Headings::over(check, alike[0].0).filter(Headings::are_of_item) else { continue };
        for &(item, (_, row)) in alike {
            let line = Line { headings: &headings, row };
            if line.fits(check, item) {
                check.nodes[item].children.clone().into_iter().for_each(|id| keeps_to_column(check, &line, id));
            }
        }
    }
}

fn keeps_to_column(check: &mut Check, line: &Line, id: NodeId) {
    let node = &check.nodes[id];
    match node.content {
        _ if node.is_faulty || node.field.may_be_reworded || line.headings.column_of(node.field).is_none() => {}
        Content::Null => null_under_heading(check, line, id),
        _ if node.is_looked_up() && node.field.meaning != Some(Meaning::Description) => {
            outside_own_column(check, line, id)
        }
        _ => {}
    }
}

fn null_under_heading(check: &mut Check, line: &Line, id: NodeId) {
    let siblings = &check.nodes[check.nodes[id].parent].children;
    let is_taken =
        |printed: &Printed| siblings.iter().any(|sibling| stands_in(&check.nodes[*sibling], Some(printed.run)));
    let is_zero = |printed: &Printed| printed.value == Value::Number(0.into());
    if let Some(printed) =
        line.printed(check, check.nodes[id].field).filter(|printed| !is_taken(printed) && !is_zero(printed))
        && check.hold_rows_against(id) == Evidence::Hard
    {
        let message = format!("{}, but {}.", check.claim(id), check.prints(&printed));
        check.raise(Code::MissedValue, "columns", id, message).candidate(Some(&printed));
    }
}

/// A value that is not under its own heading: it stands under another, or its own column prints something else.
fn outside_own_column(check: &mut Check, line: &Line, id: NodeId) {
    let node = &check.nodes[id];
    let own_cell = line.cell_of(node.field);
    if stands_in(node, own_cell)
        || own_cell.is_some_and(|cell| !check.locate(id, cell, 1).is_empty())
        || is_in_order(check, line.headings, id)
    {
        return;
    }
    // Cells that merely pair off in order prove nothing unless the row's other values pair off too.
    let is_out_of_place = |other: &NodeId| {
        let other = &check.nodes[*other];
        let is_on_line = other.place().is_some_and(|place| check.text.line_of(place) == line.row.line);
        let is_swapped = || stands_in(other, own_cell) && stands_in(node, line.cell_of(other.field));
        other.field.id != node.field.id
            && is_on_line
            && line.headings.column_of(other.field).is_some()
            && !stands_in(other, line.cell_of(other.field))
            && !is_swapped()
    };
    if !check.text.is_padded() && check.nodes[node.parent].children.iter().any(is_out_of_place) {
        return;
    }
    let printed = line.printed(check, node.field);
    let is_rival = |column: &usize| {
        let Some((_, other)) = line.headings.owners[*column].filter(|(_, other)| other.id != node.field.id) else {
            return false;
        };
        let holds_it = |cell: Run| !node.hits.is_empty() && node.hits.iter().all(|hit| cell.contains(hit.run));
        let may_be_its_own = || {
            other.kind != node.field.kind
                || headings::naming(check, node.field, &line.headings.table.columns[*column]) > HeadingMatch::None
        };
        line.row.cell_in(*column).is_some_and(holds_it) && (printed.is_some() || !may_be_its_own())
    };
    let rival = (0..line.headings.owners.len()).find(is_rival).map(|column| line.headings.label(column));
    // A quantity of 1 need not be printed, unless the row has one.
    let overlooks_quantity = node.hits.is_empty() && node.field.meaning == Some(Meaning::Quantity) && printed.is_some();
    let has_other_figure = node.field.meaning.is_none() && node.field.kind == Kind::Number && printed.is_some();
    if (rival.is_some() && (printed.is_some() || check.text.is_padded())) || overlooks_quantity || has_other_figure {
        let under = rival.map(|heading| {
            format!(
                "line {} prints that under {}",
                check.text.line_number(check.text.line(line.row.line)),
                check.quote_label(heading)
            )
        });
        let reasons: Vec<String> =
            under.into_iter().chain(printed.as_ref().map(|printed| check.prints(printed))).collect();
        let (message, place) = (format!("{}, but {}.", check.claim(id), reasons.join("; ")), node.place());
        // A figure on a line that is no item's row may belong to a column that is printed askew.
        let is_just_above = |place: Run| !check.is_on_row(place) && check.text.line_of(place) + 1 == line.row.line;
        let is_askew =
            check.nodes[id].is_suspect || (check.nodes[id].field.is_inferred && place.is_some_and(is_just_above));
        check.nodes[id].is_suspect |= is_askew;
        if !is_askew && check.hold_rows_against(id) == Evidence::Hard {
            check.raise(Code::WrongFieldPlacement, "columns", id, message).candidate(printed.as_ref()).at(place);
        }
    }
}

/// A quantity and a price that come in the order of their headings are not swapped, however the cells run together.
fn is_in_order(check: &Check, headings: &Headings, id: NodeId) -> bool {
    let printed = |meaning| {
        let node = &check.nodes[check.child_meaning(check.nodes[id].parent, meaning)?];
        Some((headings.column_of(node.field)?, &node.hits[..]))
    };
    let is_either = matches!(check.nodes[id].field.meaning, Some(Meaning::Quantity | Meaning::UnitPrice));
    let pair = is_either.then(|| printed(Meaning::Quantity).zip(printed(Meaning::UnitPrice))).flatten();
    let Some(((quantity_column, quantities), (price_column, [price, ..]))) = pair else { return false };
    // The quantity's figure may be on the row more than once.
    let mut outermost = quantities.first().into_iter().chain(quantities.last());
    outermost.any(|quantity| (quantity.run.from < price.run.from) == (quantity_column < price_column))
}
