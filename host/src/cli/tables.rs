//! Tables and figures for people.

use std::io::{self, Write};

use comfy_table::{CellAlignment, Table, presets};
use reread::Rate;

use super::terminal::printable;

/// Writes a table after an empty line, unless it has no rows. A heading that starts with `>` is set to the right.
pub fn write_table<const N: usize>(
    out: &mut impl Write,
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> io::Result<()> {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).set_header(headings.map(|heading| heading.trim_start_matches('>')));
    table.add_rows(rows.into_iter().map(|row| row.map(|cell| one_line(&cell))));
    for (column, heading) in table.column_iter_mut().zip(headings) {
        column.set_padding((0, 2));
        if heading.starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    if table.is_empty() { Ok(()) } else { writeln!(out, "\n{}", table.trim_fmt()) }
}

/// Text from a document or a model, which must not pass for further lines of ours.
pub fn one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

pub fn write_indented(out: &mut impl Write, depth: usize, text: &str) -> io::Result<()> {
    text.lines().try_for_each(|line| writeln!(out, "{:depth$}{}", "", printable(line)))
}

/// Only all is 100%, and only none is 0%.
pub fn percent(rate: Option<f64>) -> String {
    match rate {
        None => "-".to_owned(),
        Some(0.0) => "0%".to_owned(),
        Some(1.0) => "100%".to_owned(),
        Some(rate) => format!("{:.1}%", (rate * 100.0).clamp(0.1, 99.9)),
    }
}

pub fn interval(rate: &Rate) -> String {
    format!("{} to {}", percent(Some(rate.low)), percent(Some(rate.high)))
}

/// The name that a member has in JSON.
pub fn name(member: &impl serde::Serialize) -> String {
    serde_json::to_value(member).ok().and_then(|name| name.as_str().map(str::to_owned)).unwrap_or_default()
}
