//! A value's row or column is hard evidence only in a table that was surely read right. Elsewhere it is a suspicion,
//! which the scorer turns into a doubt.

use crate::{
    checks::{
        context::Check,
        record::NodeId,
        rows::{Row, headings::Headings},
    },
    locale::words::WORDS,
    read::table::Role,
    text::Run,
};

/// Whether a list's rows prove where its values belong. A bill's sums and a spec's own meanings vouch for them.
fn is_plain(check: &Check, list: NodeId, rows: &[Row]) -> bool {
    let text = check.text;
    if !check.nodes[rows[0].key].field.is_guessed || check.priced_list() == Some(list) {
        return true;
    }
    let widths = || rows.iter().map(|row| text.cell_count(row.line));
    // An empty cell or two leave no trace. More than that is another table, or a form, beside this one.
    let is_even = widths().max() <= widths().min().map(|least| least + 1);
    let is_mostly_its_own = |row: &Row| text.cell_count(row.line) <= check.nodes[row.item].children.len() + 3;
    // Two lines of a form with other keys around them look like a table too.
    let is_more_than_a_form = || rows.len() > 2 || rows.windows(2).all(|pair| pair[1].line - pair[0].line <= 2);
    let is_named = || Headings::over(check, rows[0].item).is_some_and(|headings| headings.are_of_item());
    !text.has_turned_lines() && ((is_even && is_more_than_a_form() && rows.iter().all(is_mostly_its_own)) || is_named())
}

/// Whether lines that look like a plain list's rows may rightly have no item.
pub fn may_be_no_items(check: &Check, list: NodeId, rows: &[Row], lines: &[Run]) -> bool {
    let has_gap =
        |pair: &&[Row]| lines.iter().take(500).any(|line| (pair[0].run.to..pair[1].run.from).contains(&line.from));
    // A list that leaves out rows all the way through was more likely asked for a selection.
    let is_a_selection = || rows.windows(2).take(500).filter(has_gap).nth(2).is_some();
    // Two rows show too little of a table to know it again further down.
    let is_far = |line: &Run| rows.iter().all(|row| row.line.abs_diff(check.text.line_of(*line)) > 2);
    let is_named = || Headings::over(check, rows[0].item).is_some_and(|headings| headings.are_of_item());
    let is_carried_on =
        || check.tables_of(rows).iter().any(|(table, _)| table.rows.iter().any(|row| row.role == Role::Carried));
    let is_elsewhere = || {
        rows.len() <= 2
            && is_far(&lines[0])
            && (check.missing_rows(rows).is_empty() || !(is_named() || is_carried_on()))
    };
    // "Coverage A" to "Coverage F", or the lines that start with "of which", are a kind of their own.
    let opening = |line: usize| check.text.word(check.text.line(line).from);
    let is_a_kind = || {
        let own = opening(rows[0].line);
        let is_month = WORDS.get(own).is_some_and(|word| word.months != 0);
        let is_worded = rows.len() > 1 && own.len() > 2 && !own[0].is_ascii_digit() && !is_month;
        is_worded
            && rows.iter().all(|row| opening(row.line) == own)
            && lines.iter().all(|line| check.text.word(line.from) != own)
    };
    check.nodes[list].field.is_guessed
        && check.priced_list() != Some(list)
        && (is_a_selection() || is_elsewhere() || is_a_kind())
}

impl Check<'_> {
    /// Whether a value of an item, or a list, may be accused on the evidence of its rows. If not, it becomes a suspect.
    pub fn may_accuse(&mut self, id: NodeId) -> bool {
        let list = if self.nodes[id].children.is_empty() { self.nodes[self.nodes[id].parent].parent } else { id };
        let is_plain = self
            .listings
            .iter()
            .rev()
            .find(|listing| listing.list == list)
            .is_none_or(|listing| *listing.is_plain.get_or_init(|| is_plain(self, list, &listing.rows)));
        self.nodes[id].is_suspect |= !is_plain;
        is_plain
    }
}
