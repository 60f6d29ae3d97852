//! Every printed row of a table needs its item. Catches a dropped page, and one row of nulls in place of all items.

use std::cell::OnceCell;

use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        record::{Content, NodeId},
        rows::{Row, headings::Headings},
    },
    exact::Exact,
    read::{
        hint::Hint,
        label::Label,
        meaning::{Family, Meaning},
        number::Number,
        table::{self, Role, Table},
    },
    text::Run,
};

/// How many claimed rows show what a row of the list looks like.
const MODELS: usize = 200;

impl<'a> Check<'a> {
    /// The tables that a list's items stand in, each with those rows. A table that holds a stray few is left out.
    pub fn tables_of(&self, rows: &[Row]) -> Vec<(&'a Table, Vec<&'a table::Row>)> {
        let tables = self.document.tables();
        let mut found: Vec<(&Table, Vec<&table::Row>)> = Vec::new();
        for (number, row) in rows.iter().filter_map(|row| tables.row_at(row.line)) {
            match found.iter_mut().rev().take(4).find(|(known, _)| std::ptr::eq(*known, &tables.all[number])) {
                Some((_, claimed)) => claimed.push(row),
                None => found.push((&tables.all[number], vec![row])),
            }
        }
        found.retain(|(_, claimed)| claimed.len() > 1 || rows.len() <= 2);
        found
    }

    /// The lines of a list's tables that are like its rows, and that no value of the record accounts for.
    pub fn missing_rows(&self, rows: &[Row]) -> Vec<usize> {
        let list = self.nodes[rows[0].item].parent;
        let mut missing = Vec::new();
        let used = OnceCell::new();
        for (table, claimed) in self.tables_of(rows) {
            let models = &claimed[..claimed.len().min(MODELS)];
            let needed = OnceCell::new();
            let is_free =
                |row: &&table::Row| !self.row_lines[row.line] && !used.get_or_init(|| self.used_lines())[row.line];
            let is_like = |row: &&table::Row| {
                is_like_models(
                    self,
                    table,
                    row,
                    models,
                    needed.get_or_init(|| needed_columns(self, list, table, models)),
                )
            };
            // A file may hold the same page twice, as an original and a copy.
            let is_copy = |row: &table::Row| {
                let letters = |row: &table::Row| self.text.squeezed(self.text.line(row.line));
                models.iter().any(|model| model.page != row.page && letters(model) == letters(row))
            };
            if !table.items().any(|row| is_free(&row)) {
                continue;
            }
            let lines = self
                .parts_claimed(rows[0].item, table)
                .into_iter()
                .filter(is_free)
                .filter(is_like)
                .filter(|row| !is_copy(row) && !self.is_summary_line(list, row.line));
            missing.extend(lines.map(|row| row.line));
        }
        missing
    }

    /// The items of those parts of a table that a list is about. One table may hold earnings above deductions.
    ///
    /// A sum ends a part. So does a blank line, unless the headings are those of the list's items.
    fn parts_claimed(&self, item: NodeId, table: &'a Table) -> Vec<&'a table::Row> {
        let (text, list) = (self.text, self.nodes[item].parent);
        let is_named = Headings::new(self, self.nodes[item].field, table).are_of_item();
        let unnamed_sums = if self.priced_list() == Some(list) { Vec::new() } else { self.unnamed_sums(table) };
        let is_unnamed_sum = |row: &table::Row| row.role == Role::Item && unnamed_sums.binary_search(&row.line).is_ok();
        let is_sum = |row: &table::Row| {
            row.role == Role::Sum
                || is_unnamed_sum(row)
                || (row.role != Role::Carried && !self.row_lines[row.line] && self.is_summary_line(list, row.line))
        };
        let is_one_part = |upper: &table::Row, lower: &table::Row| {
            let has_blank = || (upper.line + 1..=lower.line).any(|line| text.follows_blank_line(line));
            if upper.page == lower.page {
                !is_sum(upper) && (is_named || !has_blank())
            } else {
                is_named || !is_sum(upper)
            }
        };
        let mut is_own = vec![false; text.line_count()];
        self.nodes[list].children.iter().filter_map(|item| self.nodes[*item].row).for_each(|line| is_own[line] = true);
        let is_claimed = |part: &&[table::Row]| part.iter().any(|row| is_own[row.line]);
        let parts: Vec<&[table::Row]> = table.rows.chunk_by(is_one_part).collect();
        // A list with rows in several parts is about all that lie between them, and a bill is about all before its total.
        let (first, last) =
            (parts.iter().position(is_claimed).unwrap_or(0), parts.iter().rposition(is_claimed).unwrap_or(0));
        // A bare "Subtotal" says that more of the same follows.
        let goes_on = || {
            let label = parts.get(last).and_then(|part| part.last()?.label(text)).unwrap_or_default();
            let label = Label::read(text, label, Family::Amount);
            self.listings.len() == 1
                && label.unknown_words == 0
                && label.senses.general.has(Meaning::Subtotal)
                && table.rows.last().is_some_and(|row| row.role == Role::Sum)
        };
        let is_whole_table = is_named && (first < last || self.priced_list() == Some(list) || goes_on());
        let wanted = if is_whole_table { &parts[..] } else { &parts[first..=last] };
        wanted
            .iter()
            .flat_map(|part| part.iter())
            .filter(|row| row.role == Role::Item && !is_unnamed_sum(row))
            .collect()
    }

    /// The lines without an item whose last figure adds up the rows above: "Gross profit", in any language.
    fn unnamed_sums(&self, table: &Table) -> Vec<usize> {
        let mut lines = Vec::new();
        // The rows since the last sum, which may itself go into the next.
        let (mut count, mut part, mut last_sum) = (0, Decimal::ZERO, Decimal::ZERO);
        for row in &table.rows {
            let figure = row
                .cells
                .last()
                .and_then(|cell| self.document.numbers().within(cell.run).first())
                .map_or(Decimal::ZERO, Number::value);
            let is_near = |sum: Option<Decimal>| sum.is_some_and(|sum| sum.is_within(Decimal::new(2, 2), figure));
            let adds_up = (count > 1 && is_near(Some(part)))
                || (count > 0
                    && !last_sum.is_zero()
                    && (is_near(last_sum.plus(part)) || is_near(last_sum.minus(part))));
            // Small counts add up by chance.
            if row.role != Role::Item || (adds_up && figure.abs() >= Decimal::ONE_HUNDRED) {
                lines.extend((!self.row_lines[row.line]).then_some(row.line));
                (count, part, last_sum) = (0, Decimal::ZERO, figure);
            } else {
                (count, part) = (count + 1, part.plus(figure).unwrap_or_default());
            }
        }
        lines
    }

    /// For each line, whether a value is printed there and nowhere else, or an item has a figure there.
    fn used_lines(&self) -> Vec<bool> {
        let mut used = vec![false; self.text.line_count() + 1];
        for node in self.nodes.iter() {
            let is_only_there = node.field.is_in_list || node.hits.len() == 1 || node.field.meaning.is_some();
            let is_shared = matches!(node.content, Content::Date(_));
            node.place()
                .filter(|_| is_only_there && !is_shared)
                .into_iter()
                .for_each(|place| used[self.text.line_of(place)] = true);
        }
        used
    }

    /// The headings and the first row of a table that has columns for a list's items.
    pub fn first_row_for(&self, list: NodeId) -> Option<(Run, Run)> {
        let item = &self.spec.fields[self.nodes[list].field.items?];
        self.document.tables().all.iter().take(200).find_map(|table| {
            let headings = Some(Headings::new(self, item, table)).filter(Headings::are_of_item)?;
            let row = table.items().map(|row| self.text.line(row.line)).find(|line| !self.is_claimed(*line))?;
            let label = headings.label(headings.owners.iter().position(Option::is_some)?);
            Some((self.text.line_around(label), row))
        })
    }
}

/// Money in and money out count as one column, unless the list is of only one of them.
fn merged(check: &Check, list: NodeId, table: &Table, column: usize) -> usize {
    let is_flow = |column: &table::Column| column.hints.has_any(&[Hint::Inflow, Hint::Outflow]);
    let is_merged = is_flow(&table.columns[column])
        && !check.nodes[list].field.name_hints.has_any(&[Hint::Inflow, Hint::Outflow, Hint::Reduction]);
    table.columns.iter().position(is_flow).filter(|_| is_merged).unwrap_or(column)
}

fn filled(check: &Check, list: NodeId, table: &Table, row: &table::Row) -> Vec<usize> {
    let cells = row.cells.iter().filter(|cell| !check.text.squeezed(cell.run).is_empty());
    cells
        .filter_map(|cell| cell.column)
        .filter(|column| *column < table.columns.len())
        .map(|column| merged(check, list, table, column))
        .collect()
}

/// The list, and the columns that every one of its rows fills. None where some cell's column is unknown.
struct Needed {
    list: NodeId,
    columns: Option<Vec<usize>>,
}

fn needed_columns(check: &Check, list: NodeId, table: &Table, models: &[&table::Row]) -> Needed {
    let placed = models.iter().map(|model| filled(check, list, table, model)).filter(|columns| columns.len() > 1);
    let columns = placed.reduce(|all, own| all.into_iter().filter(|column| own.contains(column)).collect());
    Needed { list, columns: columns.filter(|columns| columns.len() > 1) }
}

fn is_like_models(check: &Check, table: &Table, row: &table::Row, models: &[&table::Row], needed: &Needed) -> bool {
    let numbers = |row: &table::Row| check.document.numbers().within(check.text.line(row.line));
    let has_amount = |row: &table::Row| {
        numbers(row).iter().any(|number| number.is_amount() && number.is_formatted && !number.is_zero())
    };
    let is_priced = (table.columns.len() < 3 && !table.has_results()) || check.priced_list() == Some(needed.list);
    if is_priced && !has_amount(row) && models.iter().all(|model| has_amount(model)) {
        return false;
    }
    let own = filled(check, needed.list, table, row);
    let fills_its_columns = needed
        .columns
        .as_ref()
        .filter(|_| own.len() > 1)
        .map(|columns| columns.iter().all(|column| own.contains(column)));
    let starts_alike = || models.iter().any(|model| model.cells[0].is_figure == row.cells[0].is_figure);
    // Without positions, an empty cell of a wide row leaves no trace.
    let lacks_a_cell = |model: &table::Row| {
        let ends = |row: &table::Row| [0, row.cells.len() - 2, row.cells.len() - 1].map(|at| row.cells[at].is_figure);
        own.is_empty()
            && row.cells.len() > 3
            && model.cells.len().abs_diff(row.cells.len()) == 1
            && ends(model) == ends(row)
    };
    let is_shaped_alike = || models.iter().any(|model| model.is_shaped_like(row) || lacks_a_cell(model));
    let is_keyed = |row: &table::Row| check.text.before(row.cells[0].run.to).mark == b':';
    let has_headings = table.columns.iter().filter(|column| !column.heading.is_empty()).count() > 2;
    let is_alike = fills_its_columns.map_or_else(is_shaped_alike, |fills| {
        fills && (is_shaped_alike() || (row.cells.len() > 2 && (has_headings || starts_alike())))
    });
    is_alike && (!is_keyed(row) || is_keyed(models[0]))
}
