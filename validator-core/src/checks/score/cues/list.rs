//! Cues of a list: is it complete?

use crate::{
    checks::{
        context::Check,
        record::{Content, Node, NodeId},
        rows::{Row, balances},
        score::{Judgement, rows::summed_fields, values::has_rivals},
        totals::figures::{self, Lines},
    },
    read::{
        hint::{Hint, Hints},
        meaning::{
            Meaning::{Party, Subtotal, Total},
            Strength,
        },
        number::Number,
        table::{self, Role, Table},
    },
    spec::Field,
    text::Run,
};

/// How many lines before its first row, and after its last, a list may go on.
const LINES_BEFORE: usize = 6;
const LINES_AFTER: usize = 80;

pub struct List<'c, 'a> {
    check: &'c Check<'a>,
    id: NodeId,
    node: &'c Node<'a>,
    item: &'a Field,
    rows: &'c [Row],
    adds_up: bool,
    /// A row of its table that has no item.
    row_left: Option<usize>,
    /// A line with no item that is laid out as its rows are.
    look_alike: Option<usize>,
}

pub fn judge(check: &Check, id: NodeId) -> Option<Judgement> {
    let (node, listing) = (&check.nodes[id], check.listings.iter().find(|listing| listing.list == id));
    let item = &check.spec.fields[node.field.items?];
    let is_own_words = item.holds_one_value() && (item.may_be_reworded || !has_rivals(item));
    let is_prose = item.holds_one_value()
        && !node.children.is_empty()
        && node.children.iter().all(|id| check.nodes[*id].text().is_some() && check.nodes[*id].hits.is_empty());
    if is_own_words || is_prose {
        return None;
    }
    let (rows, adds_up) = listing.map_or((&[][..], false), |listing| (&listing.rows[..], listing.is_complete));
    let mut list = List { check, id, node, item, rows, adds_up, row_left: None, look_alike: None };
    if !adds_up && !rows.is_empty() {
        (list.row_left, list.look_alike) = (list.find_row_left(), list.find_look_alike());
    }
    let unexplained = list.row_left.or(list.look_alike).map(|line| check.text.line(line));
    Some(Judgement { unexplained, ..Judgement::of_cues(id, super::of_list(&list)) })
}

impl List<'_, '_> {
    fn is_free(&self, line: usize) -> bool {
        let text = self.check.text;
        let last_figure =
            self.check.document.numbers().within(text.line_around(text.line(line))).last().map(|it| it.run);
        let is_a_values = last_figure.is_some_and(|run| self.check.is_claimed(run));
        !self.check.is_on_row(text.line(line)) && !is_a_values && !self.check.is_summary_line(self.id, line)
    }

    fn find_row_left(&self) -> Option<usize> {
        let tables = self.check.tables_of(self.rows);
        let left_in = |(table, claimed): &(&Table, Vec<&table::Row>)| {
            // A second line of headings has no figure where the rows have theirs, and a bare sum has no words.
            let ends = |row: &table::Row| [row.cells.first(), row.cells.last()].map(|cell| cell.map(|it| it.is_figure));
            let is_like = |row: &&table::Row| claimed.iter().take(16).any(|model| ends(model) == ends(row));
            table
                .items()
                .filter(is_like)
                .map(|row| row.line)
                .find(|line| !self.is_part_of_an_item(*line) && self.is_free(*line))
        };
        tables.iter().find_map(left_in)
    }

    /// An item may go on over several lines.
    fn is_part_of_an_item(&self, line: usize) -> bool {
        let mut cells = self.check.text.cells_of(line);
        cells.all(|cell| self.check.is_explained(cell))
    }

    fn find_look_alike(&self) -> Option<usize> {
        let (text, numbers) = (self.check.text, self.check.document.numbers());
        let shape = |line: usize| {
            let figures = numbers.within(text.line_around(text.line(line))).iter().filter(|it| !it.is_less_likely);
            (
                text.cell_count(line),
                figures.clone().any(|it| it.is_formatted),
                figures.count() > 0,
                text.token(text.line(line).from).is_digits(),
            )
        };
        let shapes: Vec<_> = self.rows.iter().take(16).map(|row| shape(row.line)).collect();
        let (first, last) = (self.rows.first()?.line, self.rows.last()?.line);
        let mut lines = first.saturating_sub(LINES_BEFORE)..text.line_count().min(last + LINES_AFTER);
        lines.find(|line| {
            !self.check.is_on_row(text.line(*line))
                && shapes.contains(&shape(*line))
                && shape(*line).2
                && !self.is_part_of_an_item(*line)
                && self.is_free(*line)
        })
    }

    fn places(&self) -> impl Iterator<Item = Run> {
        self.node.children.iter().take(50).filter_map(|item| self.check.nodes[*item].place())
    }
}

/// What the model's word is worth before the text is heard.
pub fn list(_: &List) -> bool {
    true
}

pub fn adds_up_to_its_total(list: &List) -> bool {
    list.adds_up
}

/// The lines reach their total only with a rounding, or with amounts that the record does not hold.
pub fn adds_up_with_help(list: &List) -> bool {
    let is_the_sum = |lines: Lines| {
        let reached = figures::reachable(lines.sum, &list.check.adjustments());
        [Subtotal, Total].iter().filter_map(|it| list.check.figure(*it)).any(|figure| reached.contains(&figure.value))
    };
    list.adds_up && !list.check.lines().is_some_and(is_the_sum)
}

pub fn a_column_adds_up(list: &List) -> bool {
    !list.adds_up && !summed_fields(list.check, list.id).is_empty()
}

/// Each row's balance follows from the one before it, so none is left out between them.
pub fn balance_runs_through(list: &List) -> bool {
    let tables = || list.check.tables_of(list.rows);
    fills_its_table(list) && tables().iter().all(|(table, _)| balances::is_running(list.check, table))
}

pub fn fills_its_table(list: &List) -> bool {
    !list.adds_up && list.row_left.is_none() && !list.rows.is_empty() && !list.check.tables_of(list.rows).is_empty()
}

pub fn row_left_in_table(list: &List) -> bool {
    list.row_left.is_some()
}

pub fn line_like_its_rows(list: &List) -> bool {
    list.look_alike.is_some()
}

/// A total, or the end of the document, follows its last row.
pub fn ends_with_a_sum(list: &List) -> bool {
    let Some(next) = list.rows.last().map(|row| row.line + 1).filter(|_| !list.adds_up) else { return false };
    let is_a_sum = || list.check.document.tables().row_at(next).is_some_and(|(_, row)| row.role == Role::Sum);
    next == list.check.text.line_count() || is_a_sum() || list.check.is_summary_line(list.id, next)
}

pub fn empty(list: &List) -> bool {
    list.node.content == Content::Null || list.node.children.is_empty()
}

/// An empty list, beside a line of words and a figure that no value accounts for.
pub fn priced_line_left(list: &List) -> bool {
    let (check, text) = (list.check, list.check.text);
    let is_left =
        |line: usize| text.has_digits(text.line(line)) && !check.is_explained(text.line(line)) && list.is_free(line);
    let has_text_left = || (0..text.line_count()).take(400).any(|line| text.is_prose(line) || is_left(line));
    empty(list) && has_text_left()
}

/// The bill prints an amount that no label makes one of its sums.
pub fn no_lines_on_a_bill(list: &List) -> bool {
    let (check, document) = (list.check, list.check.document);
    let is_a_price = |number: &Number| {
        let label = || document.amount_label(number);
        number.is_formatted
            && check.is_summary_amount(number)
            && (label().senses.general.is_empty() || label().unknown_words > 0)
    };
    empty(list) && check.priced_list() == Some(list.id) && document.numbers().all.iter().any(is_a_price)
}

pub fn empty_but_mentioned(list: &List) -> bool {
    let is_mentioned =
        |field: &Field| list.check.spec.labels.covers(field.id) && list.check.mentions_of(field).next().is_some();
    empty(list) && (is_mentioned(list.node.field) || is_mentioned(list.item))
}

/// Its items are all that its key has: "Drivers: Ann Lee, Bo Lee".
pub fn fills_its_key(list: &List) -> bool {
    let (check, text) = (list.check, list.check.text);
    let is_listed = |at: usize| {
        !text.token(at).is_alphanumeric()
            || check.is_explained(Run::new(at, at + 1))
            || Hints::of_word(text, at).has(Hint::Conjunction)
    };
    let mut entries =
        check.entries_of(list.item).filter(|(_, strength)| *strength >= Strength::General).take(50).peekable();
    list.item.holds_one_value()
        && !empty(list)
        && entries.peek().is_some()
        && entries.all(|(entry, _)| entry.value.tokens().all(is_listed))
}

/// A comma or an "and" joins one of its items to words that are no item.
pub fn enumeration_goes_on(list: &List) -> bool {
    let (check, text) = (list.check, list.check.text);
    let is_joint = |at: usize| {
        matches!(text.token(at).mark, b',' | b';' | b'&') || Hints::of_word(text, at).has(Hint::Conjunction)
    };
    let goes_on = |place: Run| {
        let is_like = |at: usize| {
            text.token(at).is_alphanumeric()
                && text.is_capitalised(at) == text.is_capitalised(place.from)
                && !check.is_explained(Run::new(at, at + 1))
        };
        let next = (place.to..place.to + 3).find(|at| !is_joint(*at)).filter(|next| *next > place.to);
        next.is_some_and(is_like) || (place.from > 1 && is_joint(place.from - 1) && is_like(place.from - 2))
    };
    list.item.meaning != Some(Party) && list.places().any(goes_on)
}

pub fn names_both_sides(list: &List) -> bool {
    list.item.meaning == Some(Party) && list.node.children.len() > 1
}
