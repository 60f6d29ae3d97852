//! Which year a figure is of, where its table's columns cannot be made out: figures come in the order of their years.

use super::Document;
use crate::read::date::RECENT_YEARS;
use crate::{read::number::Number, text::Run};

/// How far above a row its years may stand.
const REACH: usize = 60;

/// The years of the nearest line above that has several, each with the figure that the row prints for it.
pub fn of_row(document: &Document, place: Run) -> Vec<(u32, &Number)> {
    let (text, line) = (document.text(), document.text().line_of(place));
    let is_year = |number: &Number| {
        !number.is_formatted && text.integer(number.run.from).is_some_and(|it| RECENT_YEARS.contains(&it))
    };
    let numbers = |line: usize| {
        document.numbers().within(text.line_around(text.line(line))).iter().filter(|it| !it.is_less_likely)
    };
    // A cell that spans columns may be repeated in each.
    let years_on = |line: usize| {
        let mut years: Vec<u32> =
            numbers(line).filter(|it| is_year(it)).filter_map(|it| text.integer(it.run.from)).collect();
        years.dedup();
        (years.len() > 1).then_some(years)
    };
    // Short bare digits are the marks of notes.
    let is_figure =
        |it: &&Number| it.is_amount() && !is_year(it) && (it.is_formatted || text.word(it.run.from).len() > 2);
    let mut figures: Vec<&Number> = numbers(line).filter(is_figure).collect();
    figures.dedup_by_key(|figure| figure.magnitude);
    let is_a_row = figures.len() > 1 && !numbers(line).any(is_year);
    let years =
        (line.saturating_sub(REACH)..line).rev().take_while(|_| is_a_row).find_map(years_on).unwrap_or_default();
    // Each year may also head a group of figures, such as an amount and its share.
    if years.len() > 2 && figures.len() > years.len() && figures.len().is_multiple_of(years.len()) {
        return Vec::new();
    }
    years.into_iter().zip(figures).collect()
}
