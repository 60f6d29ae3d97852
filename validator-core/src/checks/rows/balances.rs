//! A running balance moves by each row's amount. Where it does not, the document is misprinted or its OCR misread it.

use rust_decimal::Decimal;

use crate::{
    checks::{context::Check, record::NodeId, rows::direction::Flow},
    exact::Exact,
    read::{
        hint::Hint,
        number::Number,
        sign::Sign,
        table::{Role, Row, Table},
    },
    text::Run,
    wire::Code,
};

/// So many rows show what kind of column a balance is.
const SAMPLED_ROWS: usize = 12;

/// One row, as far as the balance goes.
#[derive(Clone, Copy)]
struct Entry {
    line: Run,
    /// None where the row has figures that are not understood.
    movement: Option<Decimal>,
    /// Whether the movement's sign is known.
    has_direction: bool,
    balance: Option<Decimal>,
}

fn balance_column(table: &Table) -> Option<usize> {
    let mut columns = (0..table.columns.len()).filter(|at| table.columns[*at].hints.has(Hint::Balance));
    columns.next().filter(|_| columns.next().is_none())
}

pub fn has_balance(check: &Check, line: usize) -> bool {
    let tables = check.document.tables();
    tables.row_at(line).is_some_and(|(table, _)| balance_column(&tables.all[table]).is_some())
}

fn amount_in<'a>(check: &Check<'a>, cell: Run) -> Option<&'a Number> {
    let mut amounts =
        check.document.numbers().within(cell).iter().filter(|number| number.is_amount() && !number.is_less_likely);
    amounts.next().filter(|_| check.document.dates_within(cell).is_empty())
}

fn balance_of(check: &Check, row: &Row, column: usize) -> Option<Decimal> {
    amount_in(check, row.cell_in(column)?).map(|number| {
        if matches!(number.sign_as_balance(check.text), Sign::Debit | Sign::Overdrawn) {
            -number.size()
        } else {
            number.value()
        }
    })
}

/// The direction of a figure by the way that the balance beside it moves. Without headings, the last figure is tried.
pub fn flow(check: &Check, table: &Table, row: &Row, number: &Number) -> Option<Flow> {
    let column = balance_column(table).or_else(|| row.cells.last()?.column)?;
    let before = table.rows.get(table.rows.element_offset(row)?.checked_sub(1)?)?;
    let change = balance_of(check, row, column)?.minus(balance_of(check, before, column)?)?;
    (change.abs() == number.size()).then_some(if change.is_sign_negative() { Flow::Out } else { Flow::In })
}

fn entry(check: &Check, table: &Table, row: &Row, column: usize) -> Entry {
    let has_decimals = check.document.numbers().has_decimals;
    let cells = row.cells.iter().filter(|cell| cell.is_figure && cell.column != Some(column) && row.role == Role::Item);
    let mut amounts = cells
        .filter_map(|cell| amount_in(check, cell.run))
        .filter(|number| !number.is_zero() && (number.is_formatted || !has_decimals));
    let (only, is_one) = (amounts.next(), amounts.next().is_none());
    let flow = only.and_then(|number| Flow::printed(table, row, number));
    let movement =
        only.map(
            |number| {
                if flow == Some(Flow::Out) && number.sign != Sign::Minus { -number.size() } else { number.value() }
            },
        );
    Entry {
        line: check.text.line(row.line),
        movement: if row.role == Role::Carried { Some(Decimal::ZERO) } else { movement.filter(|_| is_one) },
        has_direction: flow.is_some() || only.is_none_or(|number| number.sign == Sign::Minus),
        balance: balance_of(check, row, column),
    }
}

/// How many steps from one printed balance to the next hold, and the lines where one does not.
fn steps(entries: impl Iterator<Item = Entry>, opening: Option<Decimal>) -> (usize, Vec<Run>) {
    let (mut held, mut broken) = (0, Vec::new());
    let (mut last, mut moved, mut rows, mut has_direction) = (opening, Some(Decimal::ZERO), 0, true);
    for entry in entries {
        moved = moved.zip(entry.movement).and_then(|(moved, movement)| moved.plus(movement));
        (rows, has_direction) = (rows + 1, has_direction && entry.has_direction);
        let Some(balance) = entry.balance else { continue };
        // A card's balance grows with what is spent, so only the size of a step counts.
        match last.and_then(|last| balance.minus(last)).zip(moved) {
            Some((change, moved)) if change.abs() == moved.abs() => held += usize::from(!moved.is_zero()),
            Some((_, moved)) if (rows == 1 || has_direction) && !moved.is_zero() => broken.push(entry.line),
            _ => {}
        }
        (last, moved, rows, has_direction) = (Some(balance), Some(Decimal::ZERO), 0, true);
    }
    (held, broken)
}

/// Whether a table's "Balance" runs on from row to row. It may also be what is left of each invoice, account or item.
pub fn is_running(check: &Check, table: &Table) -> bool {
    let Some(column) = balance_column(table) else { return false };
    let rows = table.rows.iter().filter(|row| matches!(row.role, Role::Item | Role::Carried)).take(SAMPLED_ROWS);
    let entries: Vec<Entry> = rows.map(|row| entry(check, table, row, column)).collect();
    let (held, broken) = best_order(&entries, None);
    (held > 0 && broken.len() <= 2 * held)
        || table.columns.iter().any(|column| column.hints.has_any(&[Hint::Inflow, Hint::Outflow]))
}

/// The newest row may come first.
fn best_order(entries: &[Entry], opening: Option<Decimal>) -> (usize, Vec<Run>) {
    let [upwards, downwards] = [steps(entries.iter().rev().copied(), opening), steps(entries.iter().copied(), opening)];
    if upwards.0 > downwards.0 { upwards } else { downwards }
}

pub fn check(check: &mut Check) {
    for listing in 0..check.listings.len() {
        // A bill whose sums close has no balance that could matter.
        if check.listings[listing].is_complete && !check.spec.documents.is_empty() {
            continue;
        }
        let (list, tables) = (check.listings[listing].list, check.tables_of(&check.listings[listing].rows));
        let is_only = tables.len() == 1 && check.listings.len() == 1;
        for (table, _) in tables {
            first_break(check, table, is_only).into_iter().for_each(|line| raise(check, list, line));
        }
    }
}

fn first_break(check: &Check, table: &Table, is_only: bool) -> Option<Run> {
    let column = balance_column(table)?;
    let rows = table.rows.iter().filter(|row| matches!(row.role, Role::Item | Role::Carried));
    let entries: Vec<Entry> = rows.map(|row| entry(check, table, row, column)).collect();
    let opening = check.single(&|field| field.name_hints.has(Hint::Balance) && field.name_hints.has(Hint::Start));
    let opening = opening
        .filter(|id| is_only && !check.nodes[*id].is_faulty && check.is_labelled(*id))
        .and_then(|id| check.nodes[id].amount());
    let (held, broken) = best_order(&entries, opening);
    // One misprinted balance breaks two steps. Where more break than that, the column is no running balance.
    broken.first().copied().filter(|_| held > 0 && broken.len() <= 2.max(held / 2))
}

fn raise(check: &mut Check, list: NodeId, line: Run) {
    let message = format!(
        "In {}, the balance on {} does not follow from the one before it and the amount. A person must decide which is right.",
        check.name(list),
        check.cite(line)
    );
    check.raise(Code::SourceConflict, "running_balance", list, message).at([line]);
}
