//! The values of a list's items, each seen on its row, under its heading and beside those of the next rows.

use std::cell::OnceCell;

use super::{
    Judgement,
    cues::{self, row::InRow},
};
use crate::{
    checks::{
        context::Check,
        record::{Content, NodeId},
        rows::{
            arithmetic,
            headings::{self, HeadingMatch},
        },
    },
    exact::Exact,
    spec::{Field, FieldId, Sort},
    text::Run,
    wire::{Kind, Status},
};
use rust_decimal::Decimal;

/// What one heading says of one field is the same for every row.
#[derive(Default)]
struct KnownHeadings(Vec<((FieldId, usize, usize), HeadingMatch)>);

impl KnownHeadings {
    const KEPT: usize = 64;

    fn naming(&mut self, check: &Check, field: &Field, table: usize, column: usize) -> Option<HeadingMatch> {
        let heading = check.document.tables().all[table].columns.get(column).filter(|it| !it.heading.is_empty())?;
        let key = (field.id, table, column);
        let known = self.0.iter().rev().take(Self::KEPT).find(|(known, _)| *known == key).map(|(_, naming)| *naming);
        known.or_else(|| {
            self.0.push((key, headings::naming(check, field, heading)));
            self.0.last().map(|(_, naming)| *naming)
        })
    }

    /// The best heading over any of a value's places. For a null, the best one over an empty cell of its row.
    fn over(&mut self, check: &Check, id: NodeId, line: usize) -> Option<HeadingMatch> {
        let (node, tables) = (&check.nodes[id], check.document.tables());
        if node.content == Content::Null {
            let (table, row) = tables.row_at(line)?;
            let empty = (0..tables.all[table].columns.len()).filter(|column| row.cell_in(*column).is_none());
            return empty.filter_map(|column| self.naming(check, node.field, table, column)).max();
        }
        let over_hit = |place: Run| {
            let (table, row) = tables.row_at(check.text.line_of(place))?;
            let column = row.column_of(place)?;
            let own = self.naming(check, node.field, table, column)?;
            // A heading that says nothing of any field, as one in another language, is no evidence.
            let mut fields =
                check.nodes[node.parent].children.iter().take(Self::KEPT / 4).map(|id| check.nodes[*id].field);
            (own != HeadingMatch::None
                || fields.any(|field| self.naming(check, field, table, column) >= Some(HeadingMatch::Described)))
            .then_some(own)
        };
        node.hits.iter().map(|hit| hit.run).filter_map(over_hit).max()
    }
}

pub fn judge(check: &Check) -> Vec<Judgement> {
    let (mut judgements, mut headings) = (Vec::new(), KnownHeadings::default());
    for list in
        check.ids().filter(|id| check.nodes[*id].content == Content::List && check.nodes[*id].field.role.is_none())
    {
        let items = &check.nodes[list].children;
        let adds_up = check.listings.iter().any(|listing| listing.list == list && listing.is_complete);
        let summed = if adds_up { Vec::new() } else { summed_fields(check, list) };
        for (position, &item) in
            items.iter().enumerate().filter(|(_, item)| check.nodes[**item].content == Content::Object)
        {
            let neighbours = [position.wrapping_sub(1), position + 1].map(|at| items.get(at).copied());
            let (line, is_proven) = (check.nodes[item].row, arithmetic::proves_its_columns(check, item));
            let multiplies = is_proven || arithmetic::holds(check, item);
            let spare = line.filter(|_| !(is_proven && adds_up)).and_then(|line| spare_cells(check, item, line));
            for id in values_of(check, item) {
                let heading = line.filter(|_| !is_proven).and_then(|line| headings.over(check, id, line));
                let is_summed = summed.contains(&check.nodes[id].field.id);
                let node = &check.nodes[id];
                let in_row = InRow {
                    check,
                    node,
                    line,
                    neighbours,
                    heading,
                    multiplies,
                    adds_up,
                    is_summed,
                    spare,
                    alignment: OnceCell::new(),
                };
                let cues = if node.has_value() { cues::of_row_value(&in_row) } else { cues::of_row_null(&in_row) };
                let unexplained = spare.and_then(|spare| spare.like(node.field));
                judgements.push(Judgement { unexplained, ..Judgement::of_cues(id, cues) });
            }
        }
    }
    judgements
}

/// An item's values and nulls that the text can bear on, those of its inner objects too.
fn values_of(check: &Check, item: NodeId) -> Vec<NodeId> {
    let mut values = Vec::with_capacity(check.nodes[item].children.len());
    for &id in &check.nodes[item].children {
        let node = &check.nodes[id];
        let is_its_own = node.field.may_be_reworded || node.field.role.is_some() || node.field.kind == Kind::Quote;
        let is_found = node.is_looked_up() && (node.status != Some(Status::Unchecked) || node.text().is_none());
        if node.content == Content::Object {
            values.append(&mut values_of(check, id));
        } else if !is_its_own && (is_found || (node.content == Content::Null && super::values::has_rivals(node.field)))
        {
            values.push(id);
        }
    }
    values
}

/// What a row prints that no value of its item accounts for.
#[derive(Clone, Copy)]
pub struct Spare {
    pub figure: Option<Run>,
    pub moment: Option<Run>,
    pub words: Option<Run>,
}

impl Spare {
    pub fn like(self, field: &Field) -> Option<Run> {
        match field.sort() {
            Sort::Number | Sort::Duration => self.figure,
            Sort::Date | Sort::Time => self.moment,
            Sort::Code | Sort::Words => self.words,
        }
    }
}

fn spare_cells(check: &Check, item: NodeId, line: usize) -> Option<Spare> {
    let text = check.text;
    // Another list may have its items on the same lines.
    let is_free = |run: &Run| !check.is_explained(*run);
    let figures = check.document.numbers().within(text.line_around(text.line(line))).iter();
    let figure = figures
        .filter(|number| !number.is_embedded && !number.is_less_likely)
        .map(|it| it.run)
        .filter(is_free)
        .find(|run| !is_no_fields(check, item, *run));
    let words = text.cells_of(line).filter(|cell| text.token(cell.from).is_letters()).find(is_free);
    let has = |sort| check.nodes[item].children.iter().any(|id| check.nodes[*id].field.sort() == sort);
    let dates = if has(Sort::Date) { check.document.dates_within(text.line(line)) } else { &[] };
    let times = if has(Sort::Time) { check.document.times_within(text.line(line)) } else { &[] };
    let moment = dates.iter().map(|it| it.run).chain(times.iter().map(|it| it.run)).find(is_free);
    Some(Spare { figure, moment, words })
}

/// Whether a figure's heading rules out every field of the item: a running balance, or another year.
pub fn is_no_fields(check: &Check, item: NodeId, figure: Run) -> bool {
    let tables = check.document.tables();
    let found = tables.row_at(check.text.line_of(figure));
    let column = found.and_then(|(table, row)| tables.all[table].columns.get(row.column_of(figure)?));
    let mut fields = check.nodes[item].children.iter().take(64).map(|id| check.nodes[*id].field);
    column.is_some_and(|column| {
        fields.all(|field| {
            field.sort() != Sort::Number || headings::by_qualifier(field, field.year, column) == HeadingMatch::Excludes
        })
    })
}

/// The fields of a list's items whose sum the document prints outside the rows.
pub fn summed_fields(check: &Check, list: NodeId) -> Vec<FieldId> {
    let mut sums: Vec<(FieldId, Decimal, usize)> = Vec::new();
    let values = check.nodes[list].children.iter().flat_map(|item| &check.nodes[*item].children);
    for (node, amount) in values.filter_map(|id| Some((&check.nodes[*id], check.nodes[*id].amount()?))) {
        match sums.iter_mut().take(64).find(|(field, ..)| *field == node.field.id) {
            Some((_, sum, count)) => (*sum, *count) = (sum.plus(amount).unwrap_or_default(), *count + 1),
            None => sums.push((node.field.id, amount, 1)),
        }
    }
    // Small counts add up by chance.
    let is_printed = |sum: Decimal| {
        let mut places = check.document.numbers().equal(sum.abs()).take(8);
        (sum.abs() >= 30.into() || !sum.is_whole()) && places.any(|it| !it.is_embedded && !check.is_on_row(it.run))
    };
    sums.iter().filter(|(_, sum, count)| *count > 1 && is_printed(*sum)).map(|(field, ..)| *field).collect()
}
