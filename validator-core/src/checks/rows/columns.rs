//! Does each figure of a row stand in its own column? Catches quantity and price swapped, or a debit as a credit.
//!
//! It needs a line of headings, and cells that line up with it.

use crate::{
    checks::{
        context::Check,
        lookup::{Printed, Standing},
        record::{Content, NodeId},
        rows::Row,
    },
    read::{
        label::Label,
        meaning::{Family, Meaning, Strength},
    },
    rule::Value,
    spec::{Field, Fit},
    text::Run,
    wire::{Code, Kind},
};

/// How far above the first row its headings may stand.
const HEADING_LINES: usize = 8;

/// How surely a heading names a field of an item.
fn names(check: &Check, field: &Field, heading: Run) -> Option<Strength> {
    let built_in = field.meaning.and_then(|meaning| {
        let label = Label::read(
            check.text,
            heading,
            if meaning == Meaning::Description { Family::Words } else { Family::Amount },
        );
        // "Total" and "Price" may head the amounts as well.
        let may_be_amount =
            meaning == Meaning::LineAmount && !label.is_empty() && !label.senses.general.has(Meaning::Quantity);
        label.senses.strength(meaning).or(may_be_amount.then_some(Strength::Possible))
    });
    let own = check.spec.labels.matches(check.text, heading).into_iter().find(|(named, _)| *named == field.id);
    built_in.max(own.map(|(_, fit)| if fit >= Fit::HoldsLabel { Strength::General } else { Strength::Possible }))
}

/// The headings of one line that surely name a field, each with its field.
struct Headings<'a> {
    line: usize,
    named: Vec<(Run, &'a Field)>,
}

impl<'a> Headings<'a> {
    /// The nearest line above a row that names two of an item's fields.
    fn above(check: &Check<'a>, item: NodeId, row: usize, reach: usize) -> Option<Self> {
        let fields = || check.nodes[item].field.properties.iter().map(|property| &check.spec.fields[property.field]);
        (row.saturating_sub(reach)..row)
            .rev()
            .filter(|line| !check.row_lines[*line] && check.text.cell_count(*line) > 1)
            .find_map(|line| {
                let sure = |cell: Run| {
                    fields()
                        .find(|field| names(check, field, cell) >= Some(Strength::General))
                        .map(|field| (cell, field))
                };
                let named: Vec<_> =
                    check.text.cells_of(line).filter(|cell| !check.text.has_digits(*cell)).filter_map(sure).collect();
                (named.len() >= 2).then_some(Self { line, named })
            })
    }

    /// A field's one heading. "Price" twice over says nothing.
    fn of(&self, field: &Field) -> Option<Run> {
        let mut own = self.named.iter().filter(|(_, named)| named.id == field.id);
        own.next().filter(|_| own.next().is_none()).map(|(cell, _)| *cell)
    }

    /// The cell of a row that surely stands under a heading.
    fn cell_under(&self, check: &Check, heading: Run, line: usize) -> Option<Run> {
        let text = check.text;
        let cell = text.cell_in_line(heading, line)?;
        let (above, below) = (text.columns(heading), text.columns(cell));
        let lines_up =
            text.is_padded() && (above.start.abs_diff(below.start) <= 1 || above.end.abs_diff(below.end) <= 1);
        (lines_up || text.cell_count(self.line) == text.cell_count(line)).then_some(cell)
    }

    /// Whether a row is laid out as the headings are. A figure under a heading for words shows that it is not.
    fn fits(&self, check: &Check, row: &Row) -> bool {
        let values = || check.nodes[row.item].children.iter().map(|id| &check.nodes[*id]);
        self.named.iter().all(|(heading, field)| {
            let cell =
                self.cell_under(check, *heading, row.line).filter(|_| field.kind != Kind::Number).unwrap_or_default();
            let has_words = values()
                .any(|node| node.field.kind != Kind::Number && node.hits.iter().any(|hit| hit.run.overlaps(cell)));
            has_words
                || !values().any(|node| {
                    node.field.kind == Kind::Number && node.place().is_some_and(|place| cell.contains(place))
                })
        })
    }

    fn printed(&self, check: &Check, field: &Field, line: usize) -> Option<Printed> {
        let label = self.of(field)?;
        let (run, value) = check.values_in(field, self.cell_under(check, label, line)?)?;
        Some(Printed { run, label, value, standing: Standing::General })
    }
}

pub fn has_headings_above(check: &Check, item: NodeId, line: usize, reach: usize) -> bool {
    Headings::above(check, item, line, reach).is_some()
}

/// What a row prints in a value's column.
pub fn printed_in_row(check: &Check, id: NodeId) -> Option<Printed> {
    let (field, item) = (check.nodes[id].field, check.nodes[id].parent);
    let line = check.nodes[item].row?;
    Headings::above(check, item, line, 60).and_then(|headings| headings.printed(check, field, line)).or_else(|| {
        let last = check
            .document
            .numbers()
            .within(check.text.line(line))
            .iter()
            .rfind(|number| number.is_amount() && number.is_formatted)?;
        let (run, value) = check.values_in(field, last.run).filter(|_| field.meaning == Some(Meaning::LineAmount))?;
        Some(Printed { run, label: Run::default(), value, standing: Standing::Unlabelled })
    })
}

pub fn check(check: &mut Check) {
    for table in 0..check.tables.len() {
        let rows = check.tables[table].rows.clone();
        let Some(headings) = Headings::above(check, rows[0].item, rows[0].line, HEADING_LINES) else { continue };
        for row in rows.into_iter().filter(|row| headings.fits(check, row)).collect::<Vec<_>>() {
            for id in check.nodes[row.item].children.clone() {
                let node = &check.nodes[id];
                match node.content {
                    _ if node.is_faulty || node.field.may_be_reworded || headings.of(node.field).is_none() => {}
                    Content::Null => null_under_heading(check, &headings, id, row.line),
                    _ if node.is_looked_up() && node.field.meaning != Some(Meaning::Description) => {
                        under_other_heading(check, &headings, id, row.line)
                    }
                    _ => {}
                }
            }
        }
    }
}

fn null_under_heading(check: &mut Check, headings: &Headings, id: NodeId, line: usize) {
    let siblings = &check.nodes[check.nodes[id].parent].children;
    let is_taken = |printed: &Printed| {
        siblings.iter().any(|sibling| check.nodes[*sibling].hits.iter().any(|hit| hit.run.overlaps(printed.run)))
    };
    let is_zero = |printed: &Printed| printed.value == Value::Number(0.into());
    if let Some(printed) =
        headings.printed(check, check.nodes[id].field, line).filter(|printed| !is_taken(printed) && !is_zero(printed))
    {
        let message = format!("{}, but {}.", check.claim(id), check.prints(&printed));
        check.raise(Code::MissedValue, "columns", id, message).candidate(Some(&printed));
    }
}

fn under_other_heading(check: &mut Check, headings: &Headings, id: NodeId, line: usize) {
    let node = &check.nodes[id];
    let own_cell = headings.of(node.field).and_then(|heading| headings.cell_under(check, heading, line));
    if own_cell
        .is_some_and(|cell| node.hits.iter().any(|hit| hit.run.overlaps(cell)) || !check.locate(id, cell, 1).is_empty())
    {
        return;
    }
    if is_in_order(check, headings, id) {
        return;
    }
    // Cells that merely pair off in order prove nothing unless the row's other figures pair off too.
    let strays = |other: &&NodeId| {
        let other = &check.nodes[**other];
        let is_in = |cell: Option<Run>| cell.is_some_and(|cell| other.hits.iter().any(|hit| hit.run.overlaps(cell)));
        let is_on_line = other.place().is_some_and(|place| check.text.line_of(place) == line);
        let is_swapped = || {
            is_in(own_cell)
                && headings
                    .of(other.field)
                    .and_then(|heading| headings.cell_under(check, heading, line))
                    .is_some_and(|cell| node.hits.iter().any(|hit| hit.run.overlaps(cell)))
        };
        other.field.id != node.field.id
            && is_on_line
            && headings
                .of(other.field)
                .is_some_and(|heading| !is_in(headings.cell_under(check, heading, line)) && !is_swapped())
    };
    if !check.text.is_padded() && check.nodes[node.parent].children.iter().any(|other| strays(&other)) {
        return;
    }
    let printed = headings.printed(check, node.field, line);
    let is_rival = |(heading, other): &&(Run, &Field)| {
        let holds_it = |cell: Run| {
            !node.hits.is_empty()
                && node
                    .hits
                    .iter()
                    .all(|hit| cell.contains(hit.run) && (other.kind == node.field.kind || printed.is_some()))
        };
        other.id != node.field.id
            && headings.cell_under(check, *heading, line).is_some_and(holds_it)
            && (printed.is_some() || names(check, node.field, *heading).is_none())
    };
    let rival = headings.named.iter().find(is_rival).map(|(heading, _)| *heading);
    let is_implied = node.hits.is_empty() && node.field.meaning == Some(Meaning::Quantity) && printed.is_some();
    let is_plain_column = node.field.meaning.is_none() && node.field.kind == Kind::Number && printed.is_some();
    if (rival.is_some() && (printed.is_some() || check.text.is_padded())) || is_implied || is_plain_column {
        let under = rival.map(|heading| {
            format!("line {} prints that under {}", check.text.line_number(check.text.line(line)), check.quote(heading))
        });
        let reasons: Vec<String> =
            under.into_iter().chain(printed.as_ref().map(|printed| check.prints(printed))).collect();
        let (message, place) = (format!("{}, but {}.", check.claim(id), reasons.join("; ")), node.place());
        check.raise(Code::WrongFieldPlacement, "columns", id, message).candidate(printed.as_ref()).at(place);
    }
}

/// A quantity and a price that come in the order of their headings are not swapped, however the cells run together.
fn is_in_order(check: &Check, headings: &Headings, id: NodeId) -> bool {
    let item = check.nodes[id].parent;
    let start = |meaning| {
        let node = &check.nodes[check.child_meaning(item, meaning)?];
        Some((headings.of(node.field)?.from, node.hits.first()?.run.from, node.hits.last()?.run.from))
    };
    let is_either = matches!(check.nodes[id].field.meaning, Some(Meaning::Quantity | Meaning::UnitPrice));
    let pair = is_either.then(|| start(Meaning::Quantity).zip(start(Meaning::UnitPrice))).flatten();
    pair.is_some_and(|(quantity, price)| {
        [quantity.1, quantity.2].iter().any(|at| (quantity.0 < price.0) == (*at < price.1))
    })
}
