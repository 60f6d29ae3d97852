//! A field of a list is read from the same column in every row. This needs no headings, so it works in any language.
//!
//! Catches the running balance in one row's `amount`, or one row's quantity and price swapped.

use crate::checks::rows::Evidence;
use crate::{
    checks::{
        context::Check,
        record::NodeId,
        rows::{Row, arithmetic, direction::Flow, headings::Headings},
    },
    read::{hint::Hint, meaning::Meaning},
    text::Run,
    wire::{Code, Kind},
};

/// How many other rows have a say.
const WITNESSES: usize = 6;

pub fn check(check: &mut Check) {
    for listing in 0..check.listings.len() {
        let rows = check.listings[listing].rows.clone();
        for (position, row) in rows.iter().enumerate() {
            let first = position.saturating_sub(WITNESSES / 2);
            let others: Vec<Row> =
                rows[first..].iter().take(WITNESSES + 1).filter(|other| other.line != row.line).copied().collect();
            for at in 0..check.nodes[row.item].children.len() {
                let id = check.nodes[row.item].children[at];
                if check.nodes[id].field.kind == Kind::Number
                    && !check.nodes[id].is_faulty
                    && is_out_of_line(check, id, row, &others, at)
                    && !is_under_its_heading(check, id, row)
                    && check.hold_rows_against(id) == Evidence::Hard
                {
                    let message = format!(
                        "{}, but on {} that is not what stands in this field's column.",
                        check.claim(id),
                        check.cite(row.run)
                    );
                    let place = check.nodes[id].place();
                    check.raise(Code::WrongFieldPlacement, "columns", id, message).at(place).related(&[row.item]);
                }
            }
        }
    }
}

/// Where a value stands on its row, by the best measure that the line has.
#[derive(Clone, Copy, PartialEq)]
enum Column {
    /// On a line without cells: how many figures follow it.
    FromRight(usize),
    /// An empty cell moves all later ones along, except where the markup counts them.
    InGrid(usize),
    Cell(usize),
}

fn column(check: &Check, place: Run, line: usize) -> Option<Column> {
    let text = check.text;
    let later = || check.document.numbers().within(Run::new(place.to, text.line_around(place).to));
    match text.cell_count(line) {
        _ if text.line_of(place) != line || text.is_prose(line) => None,
        ..=2 => {
            let figures = later().iter().filter(|it| it.is_formatted && !it.is_percent && !it.is_less_likely);
            Some(Column::FromRight(figures.count()))
        }
        _ if text.is_grid(line) => Some(Column::InGrid(text.columns(place).start)),
        _ => Some(Column::Cell(text.cell_position(place.from))),
    }
}

fn is_out_of_line(check: &Check, id: NodeId, row: &Row, others: &[Row], at: usize) -> bool {
    let (text, node) = (check.text, &check.nodes[id]);
    if is_after_times_sign(check, id) {
        return true;
    }
    let has_price =
        check.child_meaning(row.item, Meaning::UnitPrice).is_some_and(|price| check.nodes[price].has_value());
    if (text.cell_count(row.line) <= 2 && !has_price)
        || is_money_in_or_out(check, id, row)
        || arithmetic::proves_its_columns(check, row.item)
    {
        return false;
    }
    let Some(own) = node.place().and_then(|place| column(check, place, row.line)) else { return false };
    let agrees = |other: &Row| {
        check.nodes[other.item].children.get(at).and_then(|peer| column(check, check.nodes[*peer].place()?, other.line))
            == Some(own)
    };
    if !node.field.is_inferred && others.first().is_some_and(agrees) {
        return false;
    }
    let alike = others.iter().filter(|other| text.cell_count(other.line) == text.cell_count(row.line));
    let peers = alike.filter_map(|other| Some((other.line, *check.nodes[other.item].children.get(at)?)));
    // Where a row prints its figure twice, a plain schema does not say which of them is meant.
    let is_sure =
        |(line, peer): &(usize, NodeId)| !node.field.is_inferred || check.locate(*peer, text.line(*line), 2).len() < 2;
    let peers = peers.filter(is_sure).map(|(line, peer)| (line, &check.nodes[peer]));
    let (mut agreed, mut witnesses) = (None, 0);
    for (line, peer) in peers.filter(|(_, peer)| {
        peer.field.id == node.field.id
            && !peer.is_faulty
            && peer.hits.len() == 1
            && peer.number().is_some_and(|number| !number.is_zero())
    }) {
        let Some(theirs) = column(check, peer.hits[0].run, line) else { continue };
        if *agreed.get_or_insert(theirs) != theirs {
            return false;
        }
        witnesses += 1;
    }
    let Some(agreed) = agreed.filter(|agreed| *agreed != own) else { return false };
    let is_there_too = check
        .locate(id, text.line_around(row.run), 8)
        .iter()
        .any(|hit| column(check, hit.run, row.line) == Some(agreed));
    let has_figure_there = check
        .document
        .numbers()
        .within(text.line_around(row.run))
        .iter()
        .any(|number| column(check, number.run, row.line) == Some(agreed));
    !is_there_too && has_figure_there && (witnesses > 1 || (others.len() == 1 && text.cell_count(row.line) > 2))
}

/// A footnote's mark may be a cell of its own, and move the count along.
fn is_under_its_heading(check: &Check, id: NodeId, row: &Row) -> bool {
    let node = &check.nodes[id];
    let cell =
        || check.document.tables().row_at(row.line)?.1.cell_in(Headings::over(check, row.item)?.column_of(node.field)?);
    check.text.is_padded() && cell().is_some_and(|cell| node.hits.iter().any(|hit| hit.run.overlaps(cell)))
}

/// One field may take from both of these columns.
fn is_money_in_or_out(check: &Check, id: NodeId, row: &Row) -> bool {
    let node = &check.nodes[id];
    let flow = || {
        let tables = check.document.tables();
        let (table, row) = tables.row_at(row.line)?;
        Flow::printed(&tables.all[table], row, node.hits.first()?.number?)
    };
    node.field.is_inferred
        && !node.field.name_hints.has_any(&[Hint::Balance, Hint::Inflow, Hint::Outflow])
        && flow().is_some()
}

/// In "2 x 3.49" the quantity is not the second.
fn is_after_times_sign(check: &Check, id: NodeId) -> bool {
    let (text, node) = (check.text, &check.nodes[id]);
    let price =
        check.child_meaning(node.parent, Meaning::UnitPrice).and_then(|price| check.nodes[price].hits.first()?.number);
    let Some((quantity, price)) = node
        .hits
        .first()
        .and_then(|hit| hit.number)
        .zip(price)
        .filter(|_| node.field.meaning == Some(Meaning::Quantity))
    else {
        return false;
    };
    let is_times = text.word(price.run.to) == b"x" || matches!(text.token(price.run.to).mark, b'*' | b'@');
    is_times
        && (price.run.to + 1..=price.run.to + 2).contains(&quantity.run.from)
        && quantity.decimals == 2
        && !price.is_formatted
}
