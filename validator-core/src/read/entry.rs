//! A document's keys and their values, found by layout alone: no word needs to be known.

use super::currency;
use crate::text::{Class, Gap, Run, Text};

const KEY_WORDS: usize = 7;
/// How many lines of a block, such as an address, belong to its heading.
const BLOCK_LINES: usize = 4;

#[derive(Debug, Clone, Copy)]
pub struct Entry {
    pub key: Run,
    pub value: Run,
    /// The value may belong to the key, but the layout does not prove it.
    pub is_doubtful: bool,
}

fn is_key(text: &Text, run: Run) -> bool {
    let count = |class| run.tokens().filter(|at| text.token(*at).class == class).count();
    (1..=KEY_WORDS).contains(&(count(Class::Word) + count(Class::Unspaced).div_ceil(3)))
        && run.to - run.from <= 3 * KEY_WORDS
}

fn colon_in(text: &Text, run: Run) -> Option<usize> {
    let is_in_value = |at: usize| {
        text.token(at + 1).is_attached() && (text.before(at).is_digits() || text.token(at + 1).mark == b'/')
    };
    run.tokens().find(|at| text.token(*at).mark == b':' && !is_in_value(*at))
}

/// Where a cell's leading words give way to something with a digit in it: "Total $5", "Policy AB-12".
fn start_of_figure(text: &Text, cell: Run) -> Option<usize> {
    let is_rate = |at: usize| {
        (at + 1..at + 4)
            .take_while(|next| text.token(*next).is_attached() || *next == at + 1)
            .any(|next| text.token(next).mark == b'%')
    };
    let digits = cell.tokens().find(|at| text.token(*at).is_digits() && !is_rate(*at))?;
    let touches = |at: &usize| text.token(*at).is_attached() && text.before(*at).class != Class::Unspaced;
    let from = (cell.from..=digits).rev().find(|at| !touches(at)).unwrap_or(cell.from);
    let has_currency =
        from > cell.from && (!text.before(from).is_letters() || currency::is_currency_word(text, from - 1));
    Some(from - usize::from(has_currency))
}

/// A form may line up its colons, away from their keys: "Name     : Ann Lee".
fn cells_of(text: &Text, line: usize) -> Vec<Run> {
    let mut cells: Vec<Run> = Vec::new();
    for cell in text.cells_of(line) {
        match cells.last_mut() {
            Some(key) if text.token(cell.from).mark == b':' => key.to = cell.to,
            _ => cells.push(cell),
        }
    }
    cells
}

pub fn read(text: &Text) -> Vec<Entry> {
    let mut entries = Vec::new();
    for line in 0..text.line_count() {
        read_line(text, line, &mut entries);
    }
    // A key in two languages: "Gewicht / Weight".
    for at in 0..entries.len() {
        let entry @ Entry { key, .. } = entries[at];
        if let Some(slash) = key.tokens().find(|at| text.token(*at).mark == b'/' && !text.token(*at).is_attached()) {
            entries.push(Entry { key: Run::new(key.from, slash), ..entry });
            entries.push(Entry { key: Run::new(slash + 1, key.to), ..entry });
        }
    }
    entries
}

/// The entries whose keys stand on one line.
pub fn read_line(text: &Text, line: usize, entries: &mut Vec<Entry>) {
    let cells = cells_of(text, line);
    for (position, &cell) in cells.iter().enumerate() {
        let (cell, later) = (without_numbering(text, cell), &cells[position + 1..]);
        match (colon_in(text, cell).or_else(|| dash_in(text, cell)), start_of_figure(text, cell)) {
            (Some(colon), _) => read_keyed(text, cell, colon, later, entries),
            (None, Some(from)) if is_key(text, Run::new(cell.from, from)) => {
                let words = |run: Run| run.tokens().filter(|at| text.token(*at).class == Class::Word).count();
                let is_sentence = words(Run::new(cell.from, from)) > 3
                    || words(Run::new(from, cell.to)) > 3
                    || text.token(from).mark == b'(';
                // "March 3, 2026" and "Suite 400" are no entries, but then no field is named so.
                entries.push(Entry {
                    key: Run::new(cell.from, from),
                    value: Run::new(from, cell.to),
                    is_doubtful: is_sentence,
                });
                entries.extend(beside(text, cell, later).filter(|entry| text.has_digits(entry.value)));
            }
            (None, None) if is_key(text, cell) => {
                let right = beside(text, cell, later)
                    .filter(|entry| cells.len() == 2 || text.has_digits(entry.value) || position % 2 == 0);
                let is_settled = right.is_some_and(|entry| text.has_digits(entry.value));
                let is_paired = cells.len() == 2
                    || (cells.len() == 4 && [line.wrapping_sub(1), line + 1].iter().any(|near| has_pairs(text, *near)));
                entries.extend(right.map(|entry| Entry { is_doubtful: !is_settled && !is_paired, ..entry }));
                if !is_settled {
                    below(text, cell, cell, entries);
                }
            }
            _ => {}
        }
    }
}

/// The boxes of a form may be numbered: "7. Gross weight".
fn without_numbering(text: &Text, cell: Run) -> Run {
    let first = cell.from + 1 + usize::from(matches!(text.token(cell.from + 1).mark, b'.' | b')'));
    let is_numbered = first < cell.to
        && text.integer(cell.from).is_some_and(|number| number < 100)
        && text.is_capitalised(first)
        && !text.token(first).is_attached();
    if is_numbered { Run::new(first, cell.to) } else { cell }
}

/// A sign that stands for a colon: "Holder - Ann Lee".
fn dash_in(text: &Text, cell: Run) -> Option<usize> {
    let sign = cell.tokens().find(|at| !text.token(*at).is_letters())?;
    let is_spaced = !text.token(sign).is_attached() && !text.token(sign + 1).is_attached() && sign + 1 < cell.to;
    (matches!(text.token(sign).mark, b'-' | b'=')
        && is_spaced
        && sign > cell.from
        && text.token(cell.to).gap >= Gap::Line)
        .then_some(sign)
}

/// Whether a line is two keys, each with a figure beside it.
fn has_pairs(text: &Text, line: usize) -> bool {
    const KEY: bool = false;
    const FIGURE: bool = true;
    line < text.line_count() && text.cells_of(line).map(|cell| text.has_digits(cell)).eq([KEY, FIGURE, KEY, FIGURE])
}

/// A cell with colons in it, which may hold several entries: "Name: Ann Lee Age: 41".
fn read_keyed(text: &Text, cell: Run, mut colon: usize, later: &[Run], entries: &mut Vec<Entry>) {
    let mut key = Run::new(cell.from, colon);
    while let Some(next) = colon_in(text, Run::new(colon + 1, cell.to)) {
        let is_key_word =
            |at: &usize| text.token(*at).class == Class::Word || matches!(text.token(*at).mark, b'.' | b'#');
        let from = (colon + 2..next).rev().take_while(is_key_word).take(3).last().unwrap_or(next);
        let end = if text.before(from).mark == b';' { from - 1 } else { next };
        entries.push(Entry { key, value: Run::new(colon + 1, end), is_doubtful: from == next });
        (key, colon) = (Run::new(from, next), next);
    }
    if !is_key(text, key) {
        return;
    }
    let rest = Run::new(colon + 1, cell.to);
    if !text.squeezed(rest).is_empty() {
        entries.push(Entry { key, value: rest, is_doubtful: false });
    } else if let Some(entry) = beside(text, key, later) {
        entries.push(entry);
    } else {
        below(text, key, cell, entries);
    }
}

/// The next cell, with the figures that follow it.
fn beside(text: &Text, key: Run, later: &[Run]) -> Option<Entry> {
    let mut later = later.iter().skip_while(|cell| text.squeezed(**cell).is_empty()).take(12);
    let has_own_key = |cell: Run| {
        colon_in(text, cell).is_some()
            || start_of_figure(text, cell).is_some_and(|from| {
                from > cell.from + 1 && text.token(key.to).mark == b':' && !text.is_capitalised(from - 1)
            })
    };
    let first = later.next().filter(|cell| !has_own_key(**cell))?;
    let last = later.take_while(|cell| start_of_figure(text, **cell) == Some(cell.from)).last().unwrap_or(first);
    Some(Entry { key, value: Run::new(first.from, last.to), is_doubtful: false })
}

/// The cells under a heading. Only the first surely belongs to it, and not even that in a table of many rows.
fn below(text: &Text, key: Run, cell: Run, entries: &mut Vec<Entry>) {
    let line = text.line_of(cell);
    let width = |line| text.cell_count(line);
    let is_ruled = line + 1 < text.line_count() && text.squeezed(text.line(line + 1)).is_empty();
    let first = line + 1 + usize::from(is_ruled && text.cell_count(line) > 1);
    let is_table = width(line) > 2
        && first + 1 < text.line_count()
        && width(first + 1) + 1 >= width(line)
        && text.has_digits(text.line(first + 1))
        && text.token(text.line(first + 1).from).gap == Gap::Line;
    for lower in (first..text.line_count()).take(BLOCK_LINES) {
        let is_first = lower == first;
        let Some(value) = text.cell_in_line(cell, lower).filter(|value| colon_in(text, *value).is_none()) else {
            break;
        };
        if !is_first && text.follows_blank_line(lower) {
            break;
        }
        let has_own_value = !text.has_digits(value) && width(lower) >= 2 * width(line);
        entries.push(Entry { key, value, is_doubtful: !is_first || is_table || has_own_value });
    }
}
