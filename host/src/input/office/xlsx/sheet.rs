//! The filled cells of one sheet, less those that it hides.

use super::Workbook;
use crate::input::markup::{self, Element};

const MAX_COLUMNS: usize = 16_384;

pub struct Filled {
    pub row: u32,
    /// From 0.
    pub column: usize,
    /// More than 1 where cells are merged.
    pub width: usize,
    pub text: String,
    /// Text runs on into empty cells, and numbers do not.
    pub is_text: bool,
    is_hidden: bool,
    blends_in: bool,
    lacks_result: bool,
}

pub struct Sheet {
    /// Row by row.
    pub cells: Vec<Filled>,
    /// The addresses of formulas that were never calculated.
    pub uncalculated: Vec<String>,
}

pub fn read(xml: &str, is_visible: bool, workbook: &mut Workbook) -> Result<Sheet, String> {
    let (mut cells, mut number) = (Vec::new(), 0u32);
    let rest = markup::parse_without(xml, "row", |row| {
        number = row.number("r").unwrap_or(number.saturating_add(1));
        add_row(&row, number, workbook, &mut cells)
    })?;
    cells.sort_by_key(|cell| (cell.row, cell.column));
    cells.dedup_by_key(|cell| (cell.row, cell.column));
    rest.list("mergeCells").iter().for_each(|range| _ = merge(range, &mut cells));

    let mut is_column_hidden = vec![false; MAX_COLUMNS];
    for columns in rest.list("cols").iter().filter(|columns| is_closed(columns, "width")) {
        let [first, last] = ["min", "max"].map(|end| columns.number(end).unwrap_or(1usize).clamp(1, MAX_COLUMNS));
        is_column_hidden[first - 1..last.max(first)].fill(true);
    }
    // These can colour a cell in ways that its own format does not tell.
    let may_be_painted =
        ["tableParts", "conditionalFormatting", "picture"].iter().any(|name| rest.child(name).is_some());
    let mut uncalculated = Vec::new();
    cells.retain(|cell| {
        let is_in_hidden_columns = is_column_hidden[cell.column..][..cell.width].iter().all(|is_hidden| *is_hidden);
        let is_shown = is_visible && !cell.is_hidden && !is_in_hidden_columns && (may_be_painted || !cell.blends_in);
        if is_shown {
            workbook.hidden.end();
            uncalculated.extend(cell.lacks_result.then(|| format!("{}{}", column_name(cell.column), cell.row)));
        } else {
            workbook.hidden.add(&cell.text);
            workbook.hidden.add(" ");
        }
        is_shown && !cell.lacks_result
    });
    workbook.hidden.end();
    Ok(Sheet { cells, uncalculated })
}

fn add_row(row: &Element<'_>, number: u32, workbook: &mut Workbook, cells: &mut Vec<Filled>) -> Result<(), String> {
    let (is_row_hidden, mut next) = (is_closed(row, "ht"), 0);
    for cell in row.children.iter().filter(|child| child.name == "c") {
        let (mut column, mut kind, mut style) = (next, "n".into(), 0);
        for (name, value) in cell.attributes() {
            match name {
                "r" => column = address(&value).map_or(next, |(_, column)| column),
                "s" => style = value.parse().unwrap_or(0),
                "t" => kind = value,
                _ => {}
            }
        }
        next = (column + 1).min(MAX_COLUMNS - 1);
        let (format, value) = (workbook.formats.get(style), cell.child("v").map(|value| &*value.text));
        let written = value.unwrap_or_default();
        let text = match &*kind {
            "s" if !written.is_empty() => {
                let shared = written.trim().parse().ok().and_then(|index: usize| workbook.strings.get(index));
                shared.ok_or("it is damaged: a cell refers to a text that is missing")?.clone()
            }
            "inlineStr" => cell.child("is").map(rich_text).unwrap_or_default(),
            "b" if !written.is_empty() => if written == "0" { "FALSE" } else { "TRUE" }.to_owned(),
            "d" => {
                written.trim_end_matches('Z').trim_end_matches(".000").trim_end_matches("T00:00:00").replace('T', " ")
            }
            "n" if let Ok(number) = written.trim().parse() => format.show(number),
            _ => unescaped(written),
        };
        let is_text = matches!(&*kind, "s" | "str" | "inlineStr");
        let is_formatted_away = if is_text { format.hides_text } else { text.is_empty() && written.parse() != Ok(0.0) };
        let text = if is_formatted_away && !is_text { written.to_owned() } else { text };
        let lacks_result = cell.child("f").is_some()
            && ((text.is_empty() && (value.is_none() || !is_text) && written.is_empty())
                || (workbook.awaits_calculation && written == "0"));
        if lacks_result || !text.trim().is_empty() {
            let (is_hidden, blends_in) = (is_row_hidden || (is_formatted_away && !lacks_result), format.blends_in);
            workbook.count(1, text.len())?;
            cells.push(Filled { row: number, column, width: 1, text, is_text, is_hidden, blends_in, lacks_result });
        }
    }
    Ok(())
}

fn is_closed(row_or_columns: &Element<'_>, size: &str) -> bool {
    row_or_columns.is_set("hidden") || row_or_columns.number::<f32>(size).is_some_and(|size| size < 0.2)
}

/// A merged range shows its first cell only.
fn merge(range: &Element<'_>, cells: &mut [Filled]) -> Option<()> {
    let range = range.attribute("ref")?;
    let (first, last) = range.split_once(':')?;
    let (first, last) = (address(first)?, address(last)?);
    let start = cells.partition_point(|cell| (cell.row, cell.column) < first);
    for cell in cells[start..].iter_mut().take_while(|cell| (cell.row, cell.column) <= last) {
        if (cell.row, cell.column) == first {
            cell.width = last.1.saturating_sub(first.1) + 1;
        } else if (first.1..=last.1).contains(&cell.column) {
            cell.is_hidden = true;
        }
    }
    Some(())
}

/// The row and column of `B7`.
fn address(text: &str) -> Option<(u32, usize)> {
    let (letters, digits) = text
        .split_at(text.bytes().position(|byte| !byte.is_ascii_uppercase()).filter(|count| (1..=3).contains(count))?);
    let column = letters.bytes().fold(0, |column, letter| column * 26 + usize::from(letter - b'A') + 1);
    Some((digits.parse().ok()?, column.min(MAX_COLUMNS) - 1))
}

fn column_name(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_name(column / 26 - 1)) }
}

/// Without the phonetic readings that Japanese Excel keeps beside it.
pub fn rich_text(string: &Element<'_>) -> String {
    let pieces = string.children.iter().filter_map(|child| match child.name {
        "t" => Some(child),
        "r" => child.child("t"),
        _ => None,
    });
    pieces.map(|piece| unescaped(&piece.text)).collect()
}

/// Excel writes a carriage return as `_x000D_`.
fn unescaped(text: &str) -> String {
    let mut pieces = text.split("_x");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let escape = piece.split_once('_').filter(|(code, _)| code.len() == 4);
        match escape.and_then(|(code, rest)| Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, rest))) {
            Some((letter, rest)) => plain.extend([letter].into_iter().chain(rest.chars())),
            None => plain.extend(["_x", piece]),
        }
    }
    plain
}
