//! Money out keeps its sign. A statement shows the direction by its columns, by `CR` and `DR`, or by its balance.

use crate::{
    checks::{
        context::Check,
        record::NodeId,
        rows::{Row, balances},
    },
    read::{
        hint::{Hint, Hints},
        number::Number,
        sign::{self, Sign},
        table::{self, Table},
    },
    text::Run,
    wire::{Code, Kind},
};

/// How far above a row its section's title is looked for.
const SECTION_LINES: usize = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    In,
    Out,
}

impl Flow {
    fn of(hints: Hints) -> Option<Self> {
        match (hints.has(Hint::Inflow), hints.has(Hint::Outflow)) {
            (true, false) => Some(Self::In),
            (false, true) => Some(Self::Out),
            _ => None,
        }
    }

    /// The direction that a figure's own letters, or its column, gives it.
    pub fn printed(table: &Table, row: &table::Row, number: &Number) -> Option<Self> {
        Self::of_sign(number.sign).or_else(|| {
            Self::of(table.columns.get(row.column_of(number.run)?)?.hints).filter(|_| Self::has_columns(table))
        })
    }

    fn of_sign(sign: Sign) -> Option<Self> {
        match sign {
            Sign::Credit => Some(Self::In),
            Sign::Debit => Some(Self::Out),
            _ => None,
        }
    }

    fn has_columns(table: &Table) -> bool {
        [Self::Out, Self::In]
            .iter()
            .all(|flow| table.columns.iter().any(|column| Self::of(column.hints) == Some(*flow)))
    }

    /// The direction of a whole section, from the title nearest above a row: "Withdrawals".
    fn titled(check: &Check, line: usize) -> Option<Self> {
        let text = check.text;
        let is_title = |line: &usize| text.cell_count(*line) == 1 && !text.has_digits(text.line(*line));
        let title = (line.saturating_sub(SECTION_LINES)..line).rfind(is_title)?;
        let starts_section = title == 0 || text.follows_blank_line(title);
        Self::of(Hints::within(text, text.line(title))).filter(|_| starts_section && !text.is_prose(title))
    }

    /// The direction that a mark gives, after the figure or in a cell of a dated row. On a till roll it is a tax code.
    fn marked(check: &Check, row: &table::Row, number: &Number) -> Option<Self> {
        let after = Run::new(number.run.to, check.text.cell_end(number.run.from));
        let mut places = [after].into_iter().chain(row.cells.iter().map(|cell| cell.run));
        let sign = places.find_map(|place| sign::marked_by(check.text, place))?;
        Self::of_sign(sign).filter(|_| !check.document.dates_within(check.text.line(row.line)).is_empty())
    }
}

/// The rows under "Withdrawals", where the record's only list has those under "Deposits" and is named after neither.
pub fn other_section(check: &Check, rows: &[Row]) -> Vec<usize> {
    let (list, tables) = (&check.nodes[check.nodes[rows[0].item].parent], check.document.tables());
    let is_for_both = check.listings.len() == 1
        && list.field.is_inferred
        && check.priced_list().is_none()
        && !list.field.path_hints.union(list.field.description_hints).has_any(&[
            Hint::Inflow,
            Hint::Outflow,
            Hint::Reduction,
        ]);
    let own = is_for_both.then(|| Flow::titled(check, rows[0].line)).flatten();
    let Some((own, (_, model))) = own.zip(tables.row_at(rows[0].line)) else { return Vec::new() };
    let is_missing = |row: &&table::Row| {
        !check.row_lines[row.line]
            && row.cells.len() > 2
            && row.is_shaped_like(model)
            && Flow::titled(check, row.line).is_some_and(|flow| flow != own)
    };
    tables.all.iter().flat_map(Table::items).filter(is_missing).map(|row| row.line).collect()
}

/// One value of an item, with the way that the document says it went.
struct Movement {
    id: NodeId,
    flow: Flow,
    place: Run,
    is_negative: bool,
}

pub fn check(check: &mut Check) {
    for listing in 0..check.listings.len() {
        let rows = check.listings[listing].rows.clone();
        for position in 0..check.nodes[rows[0].item].children.len() {
            let movements = movements(check, &rows, position);
            wrong_sign(check, &movements);
            movements.iter().for_each(|movement| wrong_type(check, movement));
        }
    }
}

/// The movements of one field, in every row that shows its direction.
fn movements(check: &Check, rows: &[Row], position: usize) -> Vec<Movement> {
    let figures = rows.iter().filter_map(|row| {
        let id = *check.nodes[row.item].children.get(position)?;
        let node = Some(&check.nodes[id])
            .filter(|node| node.field.is_inferred && !node.is_faulty && !node.field.name_hints.has(Hint::Balance))?;
        let number = node
            .hits
            .first()?
            .number
            .filter(|number| number.sign != Sign::Minus && !number.is_zero() && number.is_formatted)?;
        Some((id, number, check.document.tables().row_at(check.text.line_of(number.run))?))
    });
    let figures: Vec<_> = figures.collect();
    // Where only the credits are marked, the others are debits.
    let has = |sign| figures.iter().any(|(_, number, _)| number.sign == sign);
    let unmarked = (has(Sign::Credit) && !has(Sign::Debit)).then_some(Flow::Out);
    let is_negative = |id: NodeId| check.nodes[id].json.to_string().trim_start_matches('"').starts_with('-');
    // Where the page has no signs, the record needs none. If it has some, they must be right.
    let has_signs = figures.iter().any(|(id, ..)| is_negative(*id));
    let are_all_marked = figures.iter().all(|(_, number, (_, row))| Flow::marked(check, row, number).is_some());
    let needs_signs = |id: NodeId| has_signs || !holds_mark(check, check.nodes[id].parent);
    let movement = |&(id, number, (table, row)): &(NodeId, &Number, (usize, &table::Row))| {
        let table = &check.document.tables().all[table];
        let by_mark = || (are_all_marked && needs_signs(id)).then(|| Flow::marked(check, row, number))?;
        let by_balance = || {
            let has_lost_its_column = Flow::has_columns(table) && row.column_of(number.run).is_none();
            (has_signs || has_lost_its_column).then(|| balances::flow(check, table, row, number))?
        };
        let by_title = || (has_signs && !Flow::has_columns(table)).then(|| Flow::titled(check, row.line))?;
        let flow =
            Flow::printed(table, row, number).or(unmarked).or_else(by_mark).or_else(by_balance).or_else(by_title)?;
        Some(Movement { id, flow, place: number.run, is_negative: is_negative(id) })
    };
    figures.iter().filter_map(movement).collect()
}

/// Whether an item copies the mark into a field of its own.
fn holds_mark(check: &Check, item: NodeId) -> bool {
    let mut places = check.nodes[item].children.iter().filter_map(|id| check.nodes[*id].place());
    places.any(|place| sign::marked_by(check.text, place).is_some())
}

/// Either direction may be the negative one, but in all rows alike.
fn wrong_sign(check: &mut Check, movements: &[Movement]) {
    let Some(first) = movements.first().map(|first| &check.nodes[first.id]) else { return };
    let count = |flow, is_negative| {
        movements.iter().filter(|movement| movement.flow == flow && movement.is_negative == is_negative).count()
    };
    let is_signed =
        first.field.description_hints.has(Hint::Signed) && !first.field.description_hints.has(Hint::Negation);
    let goes_both_ways =
        [Flow::In, Flow::Out].iter().all(|flow| movements.iter().any(|movement| movement.flow == *flow));
    let is_unsigned = count(Flow::In, true) + count(Flow::Out, true) == 0;
    if is_unsigned && !(goes_both_ways && (is_signed || !check.has_direction(first.parent))) {
        return;
    }
    let is_marked_credit = || {
        movements.iter().all(|movement| {
            check.nodes[movement.id].hits[0].number.is_some_and(|number| {
                (number.sign == Sign::Credit) == (movement.flow == Flow::In) && number.sign != Sign::Debit
            })
        })
    };
    let negative = if count(Flow::In, true) > count(Flow::Out, true) || (is_unsigned && is_marked_credit()) {
        Flow::In
    } else {
        Flow::Out
    };
    for movement in movements.iter().filter(|movement| movement.is_negative != (movement.flow == negative)) {
        let message = format!(
            "{}, but {} shows it as {}, which is {} in this list.",
            check.claim(movement.id),
            check.cite(movement.place),
            words(movement.flow),
            if movement.is_negative { "positive" } else { "negative" }
        );
        check.raise(Code::NotInSource, "sign", movement.id, message).at([movement.place]);
    }
}

/// A neighbour such as `type: debit`.
fn wrong_type(check: &mut Check, movement: &Movement) {
    let says_otherwise = |id: &NodeId| {
        let node = &check.nodes[*id];
        node.field.kind == Kind::Choice
            && !node.is_faulty
            && node.text().and_then(|value| Flow::of(Hints::of(value))).is_some_and(|flow| flow != movement.flow)
    };
    if let Some(id) = check.nodes[check.nodes[movement.id].parent].children.iter().copied().find(says_otherwise) {
        let message =
            format!("{}, but {} shows {}.", check.claim(id), check.cite(movement.place), words(movement.flow));
        check.raise(Code::WrongFieldPlacement, "sign", id, message).at([movement.place]).related(&[movement.id]);
    }
}

fn words(flow: Flow) -> &'static str {
    if flow == Flow::In { "a credit" } else { "a debit" }
}
