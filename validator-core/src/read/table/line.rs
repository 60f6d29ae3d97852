//! One line as a row: its cells, and its role.

use super::{Cell, Role};
use crate::{
    locale::words::WORDS,
    read::{
        currency,
        hint::{Hint, Hints},
        label::Label,
        meaning::{Family, Meaning, Meanings},
        number::joins_digits,
        vocabulary,
    },
    text::{Gap, Run, Text},
};

/// No figure, and no label of a sum, has more tokens.
const SHORT: usize = 14;

fn is_figure(text: &Text, run: Run) -> bool {
    let letters = text.squeezed(run);
    let starts_with_words = text.token(run.from).is_letters()
        && text.token(run.from + 1).is_letters()
        && text.token(run.from + 2).is_letters();
    if run.to - run.from > SHORT || starts_with_words {
        return false;
    }
    let digits = letters.iter().filter(|byte| byte.is_ascii_digit()).count();
    if digits == 0 {
        return false;
    }
    let most_letters = match text.token(run.from) {
        // "A-14" is a code, and "Bed 2" a name.
        first
            if first.is_letters()
                && !currency::is_currency_word(text, run.from)
                && WORDS.get(text.word(run.from)).is_none_or(|word| word.months == 0) =>
        {
            return false;
        }
        first if first.is_digits() => 3.max(digits * 3 / 2),
        first if first.is_letters() => 3.max(text.word(run.from).len()),
        _ => 3,
    };
    letters.len() - digits <= most_letters
}

/// Empty for a line that is one stretch of words.
pub fn cells(text: &Text, line: usize) -> Vec<Cell> {
    let cell = |run| Cell { run, column: None, is_figure: is_figure(text, run) };
    if text.cell_count(line) == 1 {
        return run_on(text, line).into_iter().map(cell).collect();
    }
    let mut cells: Vec<Cell> = Vec::with_capacity(text.cell_count(line));
    for run in text.cells_of(line) {
        let is_currency = |run: Run| {
            run.to == run.from + 1 && text.word(run.from).is_empty() && currency::spelled(text, run).is_some()
        };
        // Accountants set a currency's sign apart from its figure, and "CR" too.
        match cells.last_mut().filter(|_| !text.is_grid(line)) {
            Some(last) if is_currency(last.run) => *last = cell(Run::new(last.run.from, run.to)),
            Some(last) if last.is_figure && matches!(text.squeezed(run), b"cr" | b"dr") => last.run.to = run.to,
            _ => cells.push(cell(run)),
        }
    }
    cells
}

/// A row whose spaces were collapsed: words, and figures that end in an amount.
fn run_on(text: &Text, line: usize) -> Vec<Run> {
    let whole = text.line(line);
    let ends_in_amount = (whole.to.saturating_sub(4).max(whole.from)..whole.to).any(|at| {
        matches!(text.token(at).mark, b'.' | b',')
            && joins_digits(text, at)
            && text.word(at + 1).len() == 2
            && !joins_digits(text, at + 2)
    });
    if !ends_in_amount || whole.to - whole.from > 4 * SHORT || text.is_prose(line) {
        return Vec::new();
    }
    let (mut runs, mut to) = (Vec::new(), whole.to);
    for from in (whole.from + 1..whole.to).rev().filter(|at| text.token(*at).gap == Gap::Space) {
        let run = Run::new(from, to);
        if is_figure(text, run) {
            runs.push(run);
            to = from;
        } else if !runs.is_empty() || text.squeezed(run).len() > 3 {
            break;
        }
    }
    runs.extend((!runs.is_empty()).then_some(Run::new(whole.from, to)));
    runs.reverse();
    runs
}

/// `is_measurement` says whether the row is one of a table of results, which are not added up.
pub fn role(text: &Text, cells: &[Cell], is_measurement: &dyn Fn() -> bool) -> Role {
    let mut words =
        cells.iter().filter(|cell| !cell.is_figure && !text.squeezed(cell.run).is_empty()).map(|cell| cell.run);
    let Some(run) = words.next().filter(|run| run.to - run.from <= SHORT) else { return Role::Item };
    let hints = Hints::within(text, run);
    let is_old_balance = hints.has(Hint::Balance)
        && (hints.has_any(&[Hint::Previous, Hint::Start, Hint::End, Hint::Current])
            || Hints::of_phrase(text, run).has(Hint::Balance));
    if hints.has(Hint::Carried) || is_old_balance {
        return Role::Carried;
    }
    if !vocabulary::senses_in(text, run).general.meets(SUMS) {
        return Role::Item;
    }
    let label = Label::read(text, run, Family::Amount);
    // "Total protein" is a test where it has a unit or stands among results, and "Total Care shampoo" is no sum.
    let has_more_words = words.any(|other| text.squeezed(other) != text.squeezed(run));
    if label.unknown_words == 0 || (label.unknown_words == 1 && !has_more_words && !is_measurement()) {
        Role::Sum
    } else {
        Role::Item
    }
}

const SUMS: Meanings = Meanings::of(&[Meaning::Total, Meaning::Subtotal, Meaning::Due]);
