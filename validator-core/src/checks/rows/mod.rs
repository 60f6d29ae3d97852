//! Items are rows: each stands on a line of its own, and its values stand on that line or next to it.
//!
//! Catches a description beside another row's amount, and a row that is repeated or invented.

pub mod alignment;
pub mod arithmetic;
pub mod balances;
pub mod bullets;
pub mod carried;
pub mod columns;
pub mod direction;
pub mod dropped;
pub mod empty;
pub mod footing;
pub mod headings;
mod layout;
pub mod missing;
pub mod periods;
mod rates;
mod second_table;
mod side_by_side;
mod transposed;

use std::cell::OnceCell;

use second_table::Elsewhere;

use crate::{
    checks::{
        context::Check,
        presence::{MOST_MISSES, NEAR},
        record::{Content, Hit, NodeId},
    },
    order::sorted_by,
    read::{
        meaning::{Meaning, Meanings},
        number::Number,
    },
    text::{Run, squeeze},
    wire::{Code, Kind, Status},
};

/// How many places are weighed for one item.
const CANDIDATES: usize = 24;
/// How far from its row an item's figures, and its words, may stand.
const FIGURE_LINES: usize = 4;
const WORD_LINES: usize = 40;
/// Items that lie further apart than this are no table.
const TABLE_GAP: usize = 25;
/// With more tokens than this, a row that fits nearby is taken, or each misread row would search the whole text.
const LONG_TEXT: usize = 10_000;

/// A list whose items were found as rows.
pub struct Listing {
    pub list: NodeId,
    /// Each item that has a row, with the value that fixed it, in the order of the document.
    pub rows: Vec<Row>,
    /// The totals have shown that no row is missing.
    pub is_complete: bool,
    is_plain: OnceCell<bool>,
}

#[derive(Clone, Copy)]
pub struct Row {
    pub item: NodeId,
    pub key: NodeId,
    pub run: Run,
    pub line: usize,
}

pub fn check(check: &mut Check) {
    for list in check.ids() {
        let node = &check.nodes[list];
        if node.content == Content::List
            && node.field.role.is_none()
            && node.children.iter().any(|item| check.nodes[*item].content == Content::Object)
            && !transposed::check(check, list)
        {
            let rows = anchor_items(check, list);
            let is_priced = rows.first().is_some_and(|row| is_line_amount(check, row.key));
            let table_of = |row: &Row| check.document.tables().row_at(row.line).map(|(table, _)| table);
            let are_together = |pair: &[Row]| {
                pair[1].line - pair[0].line <= TABLE_GAP
                    || table_of(&pair[0]).is_some_and(|table| table_of(&pair[1]) == Some(table))
            };
            if !rows.is_empty() && (is_priced || rows.windows(2).all(are_together)) {
                check.row_lines.resize(check.text.line_count() + 1, false);
                check.listings.push(Listing {
                    list,
                    rows: rows.clone(),
                    is_complete: false,
                    is_plain: OnceCell::new(),
                });
                for (position, row) in rows.iter().enumerate() {
                    check.row_lines[row.line] = !check.text.is_prose(row.line);
                    check.nodes[row.item].row = Some(row.line);
                    read_row(check, &rows, position);
                }
            }
        }
    }
}

fn is_line_amount(check: &Check, id: NodeId) -> bool {
    check.nodes[id].field.meaning == Some(Meaning::LineAmount)
}

fn values<'c>(check: &'c Check, item: NodeId) -> impl DoubleEndedIterator<Item = NodeId> + Clone + 'c {
    check.nodes[item]
        .children
        .iter()
        .copied()
        .filter(|id| check.nodes[*id].is_looked_up() && !check.nodes[*id].field.may_be_reworded)
}

/// The values that may fix an item's row, the most telling first.
fn keys(check: &Check, item: NodeId, by_words: bool) -> impl Iterator<Item = NodeId> {
    let is_figure =
        |id: &NodeId| check.nodes[*id].number().is_some() && check.nodes[*id].field.meaning != Some(Meaning::Quantity);
    let figure =
        values(check, item).find(|id| is_line_amount(check, *id)).or_else(|| values(check, item).rfind(is_figure));
    let date = values(check, item).find(|id| matches!(check.nodes[*id].content, Content::Date(_)));
    let words = values(check, item)
        .filter(|id| check.nodes[*id].text().is_some())
        .max_by_key(|id| check.nodes[*id].text().map(str::len));
    // Where each item has a column of its own, their figures share a line. Then the words find the rows.
    let figure = figure.filter(|id| is_line_amount(check, *id) || !by_words);
    let (second, third) = if figure.is_some() || by_words { (words, date) } else { (date, words) };
    // The longest words may be the misread ones.
    let other_words = values(check, item)
        .find(|id| check.nodes[*id].text().is_some() && Some(*id) != words)
        .filter(|_| figure.is_none() && date.is_none());
    [figure, second, third, other_words].into_iter().flatten()
}

/// Whether the first two items have their last figures on one row of a table, and their words on other lines.
fn share_a_line(check: &Check, list: NodeId) -> bool {
    let line = |item: &NodeId| {
        let (mut keys, all) = (keys(check, *item, false), check.text.all());
        let figure = keys.next().filter(|id| check.nodes[*id].number().is_some() && !is_line_amount(check, *id))?;
        let [only] = check.locate(figure, all, 2)[..] else { return None };
        let line = check.text.line_of(only.run);
        let words = check.locate(keys.next()?, all, 1).pop()?;
        let own_line = check.text.line_of(words.run);
        (own_line != line && check.text.cell_count(own_line) > 1 && check.text.cell_count(line) > 1).then_some(line)
    };
    matches!(&check.nodes[list].children[..], [first, second, ..] if line(first).is_some_and(|own| line(second) == Some(own)))
}

fn anchor_items(check: &mut Check, list: NodeId) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    // For each line, the row that stands on it, counted from 1.
    let mut taken = vec![0u32; check.text.line_count() + 1];
    let (mut cursor, by_words) = (0, share_a_line(check, list));
    for position in 0..check.nodes[list].children.len() {
        if position - rows.len() > MOST_MISSES {
            break;
        }
        let item = check.nodes[list].children[position];
        let mut repeated = None;
        let found = keys(check, item, by_words).find_map(|key| {
            let is_free =
                |hit: &Hit| match taken[check.text.line_of(hit.run)].checked_sub(1).map(|at| rows[at as usize]) {
                    None => true,
                    Some(row) => {
                        let is_twin = check.nodes[row.item].json == check.nodes[item].json;
                        let (score, is_perfect) = fit(check, item, key, hit);
                        repeated = repeated.or(Some((row, score)).filter(|_| is_perfect || is_twin));
                        !is_twin && !row.run.overlaps(hit.run) && is_perfect
                    }
                };
            let hit = best_place(check, item, key, cursor, is_free)?;
            // A misread amount may equal another row's quantity. Then the item's own words find its row.
            let is_count = |number: &Number| {
                number.is_bare(check.text) && check.document.numbers().has_decimals && !is_last_figure(check, hit.run)
            };
            (!(is_line_amount(check, key) && hit.number.is_some_and(is_count) && !fit(check, item, key, &hit).1))
                .then_some((key, hit))
        });
        // A second copy of a row may find its amount again, among the totals.
        match (found, repeated) {
            (Some((key, hit)), _)
                if repeated.is_none_or(|(row, score)| {
                    check.nodes[row.key].field.id == check.nodes[key].field.id
                        && fit(check, item, key, &hit).0 + 1 >= score
                }) =>
            {
                let line = check.text.line_of(hit.run);
                rows.push(Row { item, key, run: hit.run, line });
                (taken[line], cursor) = (rows.len() as u32, hit.run.to);
                if check.nodes[key].text().is_none() {
                    // "500 ordered, 500 delivered": only the headings tell which of equal figures is the key's.
                    let equal =
                        (!is_line_amount(check, key)).then(|| check.locate(key, check.text.line_around(hit.run), 4));
                    let others = equal.into_iter().flatten().filter(|other| other.run != hit.run);
                    check.nodes[key].hits = [hit].into_iter().chain(others).collect();
                }
            }
            (_, Some((row, _)))
                if check.nodes[row.item].json.says_the_same(check.nodes[item].json)
                    || is_line_amount(check, row.key)
                    || is_usurper(check, &row) =>
            {
                let (item, other) = if is_usurper(check, &row) { (row.item, item) } else { (item, row.item) };
                let message = format!(
                    "{} and {} both rest on {}, which the document prints once.",
                    check.name(other),
                    check.name(item),
                    check.cite(row.run)
                );
                check.raise(Code::NotInSource, "rows", item, message).at([row.run]).related(&[other]);
            }
            _ => {}
        }
    }
    sorted_by(&rows, |row| row.run.from)
}

/// Whether an item holds a row of a table by its key alone, having taken that from its neighbour.
fn is_usurper(check: &Check, row: &Row) -> bool {
    check.text.cell_count(row.line) > 1 && !fit(check, row.item, row.key, &row.run.into()).1
}

/// Rows mostly come in order, so the search starts after the last one and stops at a perfect fit.
fn best_place<'a>(
    check: &Check<'a>,
    item: NodeId,
    key: NodeId,
    cursor: usize,
    mut is_free: impl FnMut(&Hit) -> bool,
) -> Option<Hit<'a>> {
    let mut best: Option<(i32, Hit)> = None;
    let (near, end) = (
        check.text.line_around(Run::new(cursor + NEAR, cursor + NEAR)).to.clamp(cursor, check.text.len()),
        check.text.len(),
    );
    for within in [Run::new(cursor, near), Run::new(near, end), Run::new(0, cursor)]
        .into_iter()
        .filter(|within| !within.is_empty())
    {
        for hit in check.locate(key, within, CANDIDATES).into_iter().filter(&mut is_free) {
            let (score, is_perfect) = fit(check, item, key, &hit);
            if best.is_none_or(|(known, _)| score > known) {
                best = Some((score, hit));
            }
            if is_perfect {
                return best.map(|(_, best)| rightmost(check, key, best));
            }
        }
        if best.is_some() && end > LONG_TEXT {
            break;
        }
    }
    best.map(|(_, best)| rightmost(check, key, best))
}

/// Where the price of one is also the amount, the amount is the later of the two.
fn rightmost<'a>(check: &Check<'a>, key: NodeId, hit: Hit<'a>) -> Hit<'a> {
    let rest = Run::new(hit.run.to, check.text.line_around(hit.run).to);
    if is_line_amount(check, key) && !check.text.is_prose(check.text.line_of(rest)) {
        check.locate(key, rest, 3).pop().unwrap_or(hit)
    } else {
        hit
    }
}

fn is_last_figure(check: &Check, place: Run) -> bool {
    !check.text.has_digits(Run::new(place.to, check.text.line_around(place).to))
}

fn near(check: &Check, place: Run, lines: usize) -> Run {
    let line = check.text.line_of(place);
    let near = check.text.lines(line.saturating_sub(lines)..line + lines + 1);
    Run::new(near.from.max(place.from.saturating_sub(300)), near.to.min(place.to + 300))
}

/// How much of an item stands around a place, and whether all of it stands on that very line.
fn fit(check: &Check, item: NodeId, key: NodeId, hit: &Hit) -> (i32, bool) {
    let text = check.text;
    let (same, near) = (text.line_around(hit.run), near(check, hit.run, 2));
    let (mut score, mut is_perfect) = (0, true);
    for id in values(check, item).filter(|id| *id != key) {
        let words = check.nodes[id].text().map(squeeze);
        let stands_in = |run: Run| match &words {
            Some(needle) => text.has_opening_of(needle, run),
            None => !check.locate(id, run, 1).is_empty(),
        };
        let is_on_line = stands_in(same);
        is_perfect &= is_on_line;
        score += (if words.is_some() { 4 } else { 2 }) * if is_on_line { 3 } else { 2 * i32::from(stands_in(near)) };
    }
    let sums = Meanings::of(&[Meaning::Total, Meaning::Subtotal, Meaning::Due, Meaning::Paid]);
    let is_sum = |number| check.document.amount_label(number).senses.general.meets(sums);
    let is_weak = !is_perfect && hit.number.is_some_and(|number| is_sum(number) || number.is_second_reading);
    let is_last = is_last_figure(check, hit.run);
    (score - 6 * i32::from(is_weak) + i32::from(is_last), is_perfect)
}

/// The lines around a row, up to the rows before and after it. Sentences share lines, so prose reaches onto those too.
fn band(check: &Check, rows: &[Row], position: usize, reach: usize) -> Run {
    let line = rows[position].line;
    let shared = usize::from(check.text.is_prose(line));
    let first = position.checked_sub(1).map_or(0, |before| rows[before].line + 1 - shared).min(line);
    let end = rows.get(position + 1).map_or(usize::MAX, |after| after.line + shared).max(line + 1);
    let lines = check.text.lines(first.max(line.saturating_sub(reach))..end.min(line + 1 + reach));
    let run = rows[position].run;
    Run::new(lines.from.max(run.from.saturating_sub(1_000)), lines.to.min(run.to + 1_000))
}

fn read_row(check: &mut Check, rows: &[Row], position: usize) {
    let row = rows[position];
    let line = check.text.line_around(row.run);
    for id in values(check, row.item).collect::<Vec<_>>() {
        check.nodes[id].row = Some(row.line);
        if !check.nodes[id].hits.is_empty() {
            continue;
        }
        let reach = if check.nodes[id].text().is_some() { WORD_LINES } else { FIGURE_LINES };
        let on_line = check.nodes[id].text().map(|words| check.text.find(&squeeze(words), line).next().is_some());
        let mut hits = if on_line == Some(false) { Vec::new() } else { check.locate(id, line, 4) };
        if hits.is_empty() {
            hits = check.locate(id, band(check, rows, position, reach), 4);
        }
        // Of equal figures, one that the amount has not taken is the better place.
        if let Some(free) = hits.iter().position(|hit| hit.run != row.run) {
            hits.swap(0, free);
        }
        check.nodes[id].hits = hits;
    }
    arithmetic::mark_derivable(check, row.item, line);
    for id in values(check, row.item).collect::<Vec<_>>() {
        if check.nodes[id].hits.is_empty() {
            outside_row(check, rows, row, id);
        }
    }
}

/// A value that is not on its row: misread, or taken from another row, or printed once for many.
fn outside_row(check: &mut Check, rows: &[Row], row: Row, id: NodeId) {
    if check.nodes[id].is_derivable {
        check.nodes[id].status = Some(Status::Derived);
        return;
    }
    let second = (check.strays <= MOST_MISSES).then(|| second_table::find(check, rows, row, id)).flatten();
    if let Some(Elsewhere::Own(hit)) = second {
        check.nodes[id].hits = vec![hit];
        return;
    }
    check.strays += 1;
    if check.strays > MOST_MISSES && !check.findings.is_empty() {
        return;
    }
    let node = &check.nodes[id];
    let others = if let Some(Elsewhere::Others(hit)) = second { Some(hit) } else { None };
    let Some(elsewhere) = others.or_else(|| check.locate(id, check.text.all(), 1).pop()) else { return };
    let line = check.text.line_of(elsewhere.run);
    let is_in_table =
        rows.len() > 1 && (rows[0].line.saturating_sub(1)..=rows[rows.len() - 1].line + 1).contains(&line);
    let is_own = node.field.meaning.is_some_and(|meaning| meaning != Meaning::Description || rows.len() > 1)
        && (!node.field.is_guessed || rows.len() > 1);
    let siblings = || {
        rows.iter()
            .take(200)
            .filter(|other| other.item != row.item)
            .filter_map(|other| check.child(other.item, &node.field.name))
    };
    // A date or a group's heading is printed once, above all the rows that share it.
    let is_shared = node.field.kind != Kind::Number
        && line < row.line
        && siblings().any(|other| check.nodes[other].json == node.json);
    let is_column = || {
        siblings().any(|other| {
            check.nodes[other].place().is_some_and(|place| Some(check.text.line_of(place)) == check.nodes[other].row)
        })
    };
    let is_blank_here = || {
        columns::printed_in_row(check, id).is_none() && check.text.cell_count(row.line) < check.text.cell_count(line)
    };
    // Text taken from a page column by column has no rows: each amount is alone on its line.
    let is_alone = |row: &&Row| {
        check.text.cell_count(row.line) == 1
            && check.text.squeezed(check.text.line(row.line)).len() <= check.text.squeezed(row.run).len() + 3
    };
    if 2 * rows.iter().take(20).filter(is_alone).count() > rows.len().min(20) {
        check.nodes[id].hits = vec![elsewhere];
        return;
    }
    // A column that starts above the first row is printed a line too high throughout.
    let first = siblings().next().and_then(|first| check.nodes[first].place());
    let is_offset = node.field.is_guessed
        && others.is_none()
        && line < row.line
        && first.is_some_and(|it| check.text.line_of(it) < rows[0].line);
    let is_misplaced = is_own
        || others.is_some()
        || if is_shared {
            is_column()
                && !is_blank_here()
                && (node.text().is_some() || !check.document.dates_within(check.text.line(row.line)).is_empty())
        } else {
            is_in_table || is_column()
        };
    check.nodes[id].hits = vec![elsewhere];
    if is_misplaced && is_offset {
        check.nodes[id].is_suspect = true;
    } else if is_misplaced && check.may_accuse(id) {
        let printed = columns::printed_in_row(check, id);
        let message = format!(
            "{}, but that is not on the row of {}, {}.",
            check.claim(id),
            check.name(row.key),
            check.cite(row.run)
        );
        check
            .raise(Code::WrongFieldPlacement, "rows", id, message)
            .candidate(printed.as_ref())
            .at([row.run, elsewhere.run])
            .related(&[row.key]);
    }
}
