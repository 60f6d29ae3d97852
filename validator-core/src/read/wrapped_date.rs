//! A date that starts at the end of a cell and ends in the cell below, past the other columns of the page.

use super::date::{self, Date, Form};
use crate::text::{Run, Text};

/// No half of a date has more tokens.
const HALF: usize = 6;

/// Completes the dates that were read in part. Each keeps to the half that was read, since a run has no holes.
pub fn complete(text: &Text, dates: &mut Vec<Date>) {
    let is_in_columns = |line: usize| text.cell_count(line) > 1 || text.cell_count(line + 1) > 1;
    for date in dates.iter_mut().filter(|date| !date.is_complete()) {
        let (cell, line) = (text.cell(date.run.from), text.line_of(date.run));
        let halves = match date.form {
            Form::NoYear if cell.to <= date.run.to + 2 && is_in_columns(line) => {
                text.cell_in_line(cell, line + 1).map(|below| (cell, below))
            }
            Form::NoDay if date.run.from <= cell.from + 2 && line > 0 && is_in_columns(line - 1) => {
                text.cell_in_line(cell, line - 1).map(|above| (above, cell))
            }
            _ => None,
        };
        *date = halves
            .and_then(|(upper, lower)| across(text, upper, lower))
            .map_or(*date, |whole| Date { run: date.run, ..whole });
    }
    // "April" above "14, 2026" leaves no half that is a date.
    for line in (1..text.line_count()).filter(|line| is_in_columns(line - 1)) {
        let is_day_and_year = |cell: &Run| {
            text.token(cell.from).is_digits()
                && text.token(cell.from + 1).mark == b','
                && text.word(cell.from + 2).len() == 4
        };
        for cell in text.cells_of(line).filter(is_day_and_year) {
            let at = dates.partition_point(|date| date.run.to <= cell.from);
            let whole = text.cell_in_line(cell, line - 1).and_then(|above| across(text, above, cell));
            if let Some(whole) = whole.filter(|_| dates.get(at).is_none_or(|next| next.run.from >= cell.from + 3)) {
                dates.insert(at, Date { run: Run::new(cell.from, cell.from + 3), ..whole });
            }
        }
    }
}

fn across(text: &Text, upper: Run, lower: Run) -> Option<Date> {
    let tail = Run::new(upper.from.max(upper.to.saturating_sub(HALF)), upper.to);
    let head = Run::new(lower.from, lower.to.min(lower.from + HALF));
    let joined = Text::new(format!("{} {}", text.printed(tail), text.printed(head)));
    let seam = tail.to - tail.from;
    // In a column of dates without years, the next row's day is no short year.
    date::read(&joined).into_iter().find(|date| {
        date.form == Form::Unambiguous && !date.has_short_year && date.run.from < seam && seam < date.run.to
    })
}
