//! A value's row or column is hard evidence only in a table that was surely read right. Elsewhere it is a suspicion,
//! which the scorer turns into a doubt.

use crate::{
    checks::{
        context::Check,
        record::NodeId,
        rows::{Row, headings::Headings},
    },
    read::table::{self, Role},
    text::Run,
};

/// Whether a list's rows prove where its values belong. A bill's sums and a spec's own meanings vouch for them.
fn is_reliable(check: &Check, list: NodeId, rows: &[Row]) -> bool {
    let text = check.text;
    if !check.nodes[rows[0].anchor].field.is_inferred || check.priced_list() == Some(list) {
        return true;
    }
    let widths = || rows.iter().map(|row| text.cell_count(row.line));
    // An empty cell or two leave no trace. More than that is another table, or a form, beside this one.
    let is_even = widths().max() <= widths().min().map(|least| least + 1);
    let is_mostly_its_own = |row: &Row| text.cell_count(row.line) <= check.nodes[row.item].children.len() + 3;
    // Two lines of a form with other keys around them look like a table too.
    let is_more_than_a_form = || rows.len() > 2 || rows.windows(2).all(|pair| pair[1].line - pair[0].line <= 2);
    !text.has_turned_lines()
        && ((is_even && is_more_than_a_form() && rows.iter().all(is_mostly_its_own)) || is_named(check, rows))
}

fn is_named(check: &Check, rows: &[Row]) -> bool {
    Headings::over(check, rows[0].item).is_some_and(|headings| headings.are_of_item())
}

/// Whether lines that look like the rows of an inferred list may rightly have no item.
pub fn may_be_no_items(check: &Check, list: NodeId, rows: &[Row], lines: &[Run]) -> bool {
    let has_gap =
        |pair: &&[Row]| lines.iter().take(500).any(|line| (pair[0].run.to..pair[1].run.from).contains(&line.from));
    // A list that leaves out rows all the way through was more likely asked for a selection.
    let is_a_selection = || rows.windows(2).take(500).filter(has_gap).nth(2).is_some();
    // Two rows show too little of a table to know it again further down.
    let is_far = |line: &Run| rows.iter().all(|row| row.line.abs_diff(check.text.line_of(*line)) > 2);
    let is_a_next_page = |row: &table::Row| row.page > 0 || row.role == Role::Carried;
    let goes_on = || {
        check.tables_of(rows).iter().any(|(table, _)| table.rows.iter().any(is_a_next_page)) || is_named(check, rows)
    };
    let is_elsewhere = || rows.len() <= 2 && is_far(&lines[0]) && (check.missing_rows(rows).is_empty() || !goes_on());
    // "Coverage A" to "Coverage F", or the lines that start with "of which", are a kind of their own.
    let opening = |line: usize| check.text.word(check.text.line(line).from);
    let is_a_kind = || {
        let own = opening(rows[0].line);
        let is_dated = !check.document.dates_within(check.text.line(rows[0].line)).is_empty();
        let is_worded = rows.len() > 1 && own.len() > 2 && !own[0].is_ascii_digit() && !is_dated;
        is_worded
            && rows.iter().all(|row| opening(row.line) == own)
            && lines.iter().all(|line| check.text.word(line.from) != own)
    };
    check.nodes[list].field.is_inferred
        && check.priced_list() != Some(list)
        && (is_a_selection() || is_elsewhere() || is_a_kind())
}

#[derive(PartialEq, Eq)]
pub enum Evidence {
    /// The caller may raise an error.
    Hard,
    /// The value has been made a suspect instead.
    Weak,
}

impl Check<'_> {
    /// Takes a value of an item, or a list, that its rows speak against. Call it last, once that much is sure.
    pub fn hold_rows_against(&mut self, id: NodeId) -> Evidence {
        let list = if self.nodes[id].children.is_empty() { self.nodes[self.nodes[id].parent].parent } else { id };
        let is_reliable = self
            .listings
            .iter()
            .rev()
            .find(|listing| listing.list == list)
            .is_none_or(|listing| *listing.is_reliable.get_or_init(|| is_reliable(self, list, &listing.rows)));
        self.nodes[id].is_suspect |= !is_reliable;
        if is_reliable { Evidence::Hard } else { Evidence::Weak }
    }
}
