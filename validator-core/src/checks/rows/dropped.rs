//! A list claims to have all its rows. Catches a printed line that is shaped like the others and has no item.
//!
//! Where the totals show that a priced list is whole, they have the last word.

use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        record::{Content, NodeId},
        rows::{Listing, Row, TABLE_GAP, direction, layout, side_by_side},
    },
    exact::Exact,
    order::sorted_by,
    read::{
        hint::{Hint, Hints},
        label::Label,
        meaning::{Family, Meaning},
        number::Number,
        table::{self, Role},
    },
    text::{Class, Gap, Run},
    wire::Code,
};

/// What a line must share with a row to be one: how many cells, which hold digits, and how it starts.
fn shape(check: &Check, line: usize) -> (usize, u64, Class) {
    let text = check.text;
    let starts_with_figure = |cell: Run| {
        (cell.from..cell.to.min(cell.from + 3)).any(|at| text.token(at).is_digits())
            && text.squeezed(cell).iter().filter(|byte| byte.is_ascii_digit()).count() * 3 >= text.squeezed(cell).len()
    };
    let (count, figures) = text
        .cells_of(line)
        .fold((0, 0), |(count, figures), cell| (count + 1, figures << 1 | u64::from(starts_with_figure(cell))));
    (count, figures, text.token(text.line(line).from).class)
}

/// Among results, only the table's arithmetic tells "Total assets" from "Total protein".
fn is_worded_as_sum(check: &Check, row: &table::Row) -> bool {
    let label = row.label(check.text).filter(|_| row.cells.len() <= 3).unwrap_or_default();
    Label::read(check.text, label, Family::Amount).senses.general.has(Meaning::Total)
}

impl<'a> Check<'a> {
    /// Whether a value of the record is printed here.
    pub fn is_claimed(&self, run: Run) -> bool {
        self.is_on_row(run)
            || self.singles.iter().any(|id| self.nodes[*id].claimed_places().any(|place| place.overlaps(run)))
    }

    /// The amounts of this size that no value of the record accounts for.
    pub fn unclaimed_amount(&self, size: Decimal, within: Run) -> impl Iterator<Item = &'a Number> {
        let amounts = self
            .document
            .numbers()
            .equal(size.abs())
            .take(200)
            .filter(move |number| within.contains(number.run) && !number.is_zero());
        amounts.filter(|number| self.is_summary_amount(number) && !self.is_claimed(number.run))
    }

    /// Under a bill's items, "Tax" is no item. Among a payslip's deductions it is one.
    pub fn is_summary_line(&self, list: NodeId, line: usize) -> bool {
        let text = self.text;
        let words = text.cells_of(line).find(|cell| text.token(cell.from).is_letters()).unwrap_or_default();
        let label = Label::read(text, words, Family::Amount);
        let sums = [Meaning::Total, Meaning::Subtotal, Meaning::Due, Meaning::Paid, Meaning::OtherAmount];
        let is_result = || {
            let tables = self.document.tables();
            tables.row_at(line).is_some_and(|(table, row)| row.role == Role::Item && tables.all[table].has_results())
        };
        let is_full_row = label.strays > 0 && (text.cell_count(line) > 3 || is_result())
            || !self.document.dates_within(text.line(line)).is_empty() && text.cell_count(line) > 2;
        let is_labelled = !label.senses.general.is_empty()
            && ((label.strays == 0 && self.priced_list() == Some(list))
                || sums.iter().any(|sum| label.senses.general.has(*sum)));
        // "Class average" sums up, and "Mean cell volume" is an item.
        let is_average = words.tokens().next_back().is_some_and(|last| Hints::of_word(text, last).has(Hint::Average));
        is_average
            || !is_full_row
                && (is_labelled || self.spec.labels.names(text, words, &|field| !self.spec.fields[field].is_in_list))
    }

    /// The lines that are like a list's rows and have no item, in order.
    pub fn unclaimed_rows(&self, rows: &[Row]) -> Vec<usize> {
        let tables = self.document.tables();
        let is_no_item = |line: &usize| match tables.row_at(*line) {
            Some((_, row)) => matches!(row.role, Role::Carried | Role::Sum) || is_worded_as_sum(self, row),
            None => (1..=3)
                .filter_map(|down| tables.row_at(line + down))
                .any(|(table, _)| tables.all[table].is_headed_on(self.text, *line)),
        };
        let mut lines = self.missing_rows(rows);
        lines.append(&mut side_by_side::missing_rows(self, rows));
        lines.append(&mut direction::other_section(self, rows));
        lines.extend(self.neighbouring_rows(rows).into_iter().filter(|line| !is_no_item(line)));
        lines = sorted_by(&lines, |line| *line);
        lines.dedup();
        lines
    }

    /// The lines among and next to a list's rows that have their shape. This needs no table: blocks and till rolls have none.
    fn neighbouring_rows(&self, rows: &[Row]) -> Vec<usize> {
        let text = self.text;
        let mut shapes = Vec::new();
        for shape in rows.iter().take(50).map(|row| shape(self, row.line)) {
            shapes.extend((!shapes.contains(&shape)).then_some(shape));
        }
        let key = &self.nodes[rows[0].key];
        let list = self.nodes[rows[0].item].parent;
        let is_bill = self.priced_list() == Some(list);
        let model = text.line(rows[0].line);
        // Words alone are a row only below the first, since above it stand the headings.
        let is_set_like_model = |line: Run| {
            let starts = |line: Run| text.cells(line).map(|cell| text.columns(cell).start);
            rows.len() > 1 && line.from > model.from && text.is_padded() && starts(line).eq(starts(model))
        };
        let has_key = |line: Run| match key.content {
            Content::Number(_) => {
                let is_formatted =
                    key.hits.first().and_then(|hit| hit.number).is_some_and(|number| number.is_formatted);
                let width = text.word(rows[0].run.from).len();
                self.document.numbers().within(line).iter().any(|number| {
                    if is_formatted {
                        let is_result = !is_bill && shapes[0].0 > 2 && text.cell(number.run.from) == number.run;
                        (number.is_formatted || is_result) && !number.is_zero()
                    } else {
                        shapes[0].0 > 1 || text.word(number.run.from).len() == width
                    }
                })
            }
            Content::Date(_) => !self.document.dates_within(line).is_empty(),
            _ => text.cell_count(text.line_of(line)) > 1 && (text.has_digits(line) || is_set_like_model(line)),
        };
        let is_summary = |line: usize| self.is_summary_line(list, line);
        let mut used = vec![false; text.line_count() + 1];
        self.nodes
            .iter()
            .flat_map(|node| node.claimed_places())
            .for_each(|place| used[text.line_of(place)..=text.before(place.to).line()].fill(true));
        // A row may have a cell more or less than the others, such as a flag.
        let lines_up = |line: usize| {
            let (count, margin) = (text.cell_count(line), |line| text.columns(text.cell(text.line(line).from)).start);
            let under_key = text
                .cell_in_line(text.cell(rows[0].run.from), line)
                .is_some_and(|cell| text.has_digits(cell) && shape(self, line).1 != 0);
            count >= 3
                && shapes[0].0 >= 3
                && count.abs_diff(shapes[0].0) <= 1
                && margin(line) == margin(rows[0].line)
                && under_key
                && shape(self, line).2 == shapes[0].2
        };
        // Where each item is a block of keys and values, a row starts with the same key.
        let opening = |line: usize| text.word(text.line(line).from);
        let is_keyed = model.tokens().take(4).any(|at| text.token(at).mark == b':' && text.before(at).is_letters())
            && rows.iter().take(3).all(|row| opening(row.line) == opening(rows[0].line))
            && rows.len() > 1;
        let is_row = |line: &usize| {
            !used[*line]
                && (!is_keyed || opening(*line) == opening(rows[0].line))
                && (shapes.contains(&shape(self, *line)) || lines_up(*line))
                && has_key(text.line(*line))
                && !is_summary(*line)
        };

        let (first, last) = (rows[0].line, rows[rows.len() - 1].line);
        let stride = rows
            .windows(2)
            .map(|pair| pair[1].line - pair[0].line)
            .min()
            .unwrap_or(if shapes[0].0 > 2 || (shapes[0].0 > 1 && key.number().is_none()) { 3 } else { 1 })
            .clamp(1, 8)
            + usize::from(shapes[0].0 > 2);
        let is_spaced = (rows.len() == 1 && shapes[0].0 > 3)
            || rows.windows(2).any(|pair| {
                (pair[0].line + 1..=pair[1].line).any(|line| text.token(text.line(line).from).gap == Gap::Paragraph)
            });
        let is_joined = |upper: usize, lower: usize| {
            is_spaced || (upper + 1..=lower).all(|line| text.token(text.line(line).from).gap != Gap::Paragraph)
        };
        let step_up = |line: &usize| {
            (line.saturating_sub(stride)..*line)
                .rev()
                .find(|upper| is_row(upper) && is_joined(*upper, *line) && !(upper + 1..*line).any(is_summary))
        };
        let step_down = |line: &usize| {
            (line + 1..text.line_count().min(line + 1 + stride))
                .find(|lower| is_row(lower) && is_joined(*line, *lower) && !(line + 1..*lower).any(is_summary))
        };
        let (above, below) =
            (std::iter::successors(step_up(&first), step_up), std::iter::successors(step_down(&last), step_down));
        let between =
            rows.windows(2).map(|pair| pair[0].line..pair[1].line).filter(|gap| is_bill || gap.len() <= TABLE_GAP);
        above.chain(between.flatten().filter(is_row)).chain(below).collect()
    }
}

/// Whether the next figure in a list's column is the sum of its rows and these lines. Then the table was read right.
fn complete_a_sum(check: &Check, rows: &[Row], lines: &[Run]) -> Option<bool> {
    let tables = check.document.tables();
    let column = tables.row_at(rows[0].line)?.1.column_of(rows[0].run)?;
    let figure = |line: usize| {
        let cell = tables.row_at(line)?.1.cell_in(column)?;
        check.document.numbers().within(cell).first().filter(|number| number.is_formatted).map(Number::value)
    };
    let all = || rows.iter().map(|row| row.line).chain(lines.iter().map(|line| check.text.line_of(*line)));
    let is_item = |line: &usize| tables.row_at(*line).is_none_or(|(_, row)| row.role != Role::Carried);
    let sum = all().filter(is_item).try_fold(Decimal::ZERO, |sum, line| sum.plus(figure(line)?))?;
    Some((all().max()? + 1..).take(TABLE_GAP).find_map(figure)? == sum)
}

pub fn check(check: &mut Check) {
    for listing in 0..check.listings.len() {
        let Listing { list, ref rows, is_complete, .. } = check.listings[listing];
        let has_faulty_item = || {
            check.nodes[list].children.len() > rows.len()
                && check.nodes[list].children.iter().any(|item| {
                    check.nodes[*item].row.is_none()
                        && check.nodes[*item].children.iter().any(|id| check.nodes[*id].is_faulty)
                })
        };
        let field = check.nodes[list].field;
        let is_selection = field.called.union(field.described).has(Hint::Selection) && field.is_guessed;
        if is_complete || is_selection || check.nodes[list].is_faulty || has_faulty_item() {
            continue;
        }
        let lines: Vec<Run> = check.unclaimed_rows(rows).iter().map(|line| check.text.line(*line)).collect();
        let is_proved = !lines.is_empty() && complete_a_sum(check, rows, &lines) == Some(true);
        if !lines.is_empty() && layout::may_be_no_items(check, list, rows, &lines) {
            check.nodes[list].is_suspect = true;
        } else if let Some(first) = lines.first().filter(|_| is_proved || check.may_accuse(list)) {
            let more =
                if lines.len() > 1 { format!(", nor for {} more like it", lines.len() - 1) } else { String::new() };
            let message = format!("{} has no item for {}{more}.", check.name(list), check.cite(*first));
            check.raise(Code::MissedValue, "rows", list, message).at(lines);
        }
    }
}
