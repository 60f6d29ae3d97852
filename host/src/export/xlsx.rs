//! The table as a workbook. Numbers and dates get cells of their type, and no text becomes one, or a formula.

use std::{
    collections::{BTreeMap, HashMap},
    io::Write,
};

use anyhow::Result;
use rust_decimal::Decimal;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};
use serde_json::Value;

use super::{Unfit, items::keys, table::Table};
use crate::{Validator, wire::Kind};

/// A spreadsheet rounds away any further digits.
const DIGITS: usize = 15;

pub async fn write(table: Table<'_>, specs: &BTreeMap<String, Validator>, out: &mut impl Write) -> Result<()> {
    let kinds = HashMap::<_, _>::from_iter(specs.iter().map(|(name, spec)| (name, kinds(&table, spec))));
    let (mut workbook, headings) = (Workbook::new(), Vec::from_iter(table.headings()));
    let sheet = workbook.add_worksheet_with_constant_memory()?.set_name("Records")?.set_freeze_panes(1, 0)?;
    for (column, heading) in (0..).zip(&headings) {
        sheet.write_string_with_format(0, column, heading, &Format::new().set_bold()).map_err(|_| too_large())?;
        sheet.set_column_width(column, heading.chars().count().clamp(16, 40) as f64 + 3.0)?;
    }
    let mut last = 0;
    table
        .each(|document, cells| {
            last += 1;
            for (column, value) in cells.iter().enumerate() {
                let kind = kinds.get(&document.spec).and_then(|kinds| kinds[column]);
                let written = match headings[column].as_str() {
                    "updated_at" => ExcelDateTime::from_timestamp(document.updated_at.timestamp())
                        .and_then(|time| write_time(sheet, (last, column as u16), &time, "yyyy-mm-dd hh:mm")),
                    _ => write_cell(sheet, (last, column as u16), value, kind),
                };
                written.map_err(|error| match error {
                    XlsxError::MaxStringLengthExceeded => Unfit(format!(
                        "{}: {} is too long for a cell; give a list rows of its own, or export CSV",
                        document.path, headings[column]
                    )),
                    _ => too_large(),
                })?;
            }
            Ok(())
        })
        .await?;
    sheet.autofilter(0, 0, last, headings.len() as u16 - 1)?;
    Ok(out.write_all(&workbook.save_to_buffer()?)?)
}

fn too_large() -> Unfit {
    Unfit("a sheet has too few rows or columns for these records: export fewer, or CSV".to_owned())
}

/// By column.
fn kinds(table: &Table, spec: &Validator) -> Vec<Option<Kind>> {
    let named = HashMap::<_, _>::from_iter(spec.info().fields.iter().map(|it| (keys(&it.pointer).join("."), it.kind)));
    table.about.iter().map(|_| None).chain(table.fields.iter().map(|name| named.get(name).copied())).collect()
}

fn write_cell(
    sheet: &mut Worksheet,
    at @ (row, column): (u32, u16),
    value: &Value,
    kind: Option<Kind>,
) -> Result<(), XlsxError> {
    match value {
        Value::Null => Ok(()),
        Value::Array(items) if items.is_empty() => Ok(()),
        Value::Bool(flag) => sheet.write_boolean(row, column, *flag).map(drop),
        Value::Number(number) => write_number(sheet, at, number.as_str()),
        // So Pydantic writes a Decimal.
        Value::String(text) if kind == Some(Kind::Number) => write_number(sheet, at, text),
        Value::String(text)
            if kind == Some(Kind::Date)
                && let Some(date) = date(text) =>
        {
            write_time(sheet, at, &date, "yyyy-mm-dd")
        }
        Value::String(text) => sheet.write_string(row, column, text).map(drop),
        other => sheet.write_string(row, column, other.to_string()).map(drop),
    }
}

/// It shows as many decimals as the record has, and is text where a cell would change it.
fn write_number(sheet: &mut Worksheet, (row, column): (u32, u16), text: &str) -> Result<(), XlsxError> {
    let fits = |number: &Decimal| {
        number.to_string() == text && number.normalize().mantissa().unsigned_abs().to_string().len() <= DIGITS
    };
    let Some((exact, number)) = text.parse().ok().filter(fits).zip(text.parse::<f64>().ok()) else {
        return sheet.write_string(row, column, text).map(drop);
    };
    let shown = format!("{:.*}", exact.scale() as usize, 0.0);
    sheet.write_number_with_format(row, column, number, &Format::new().set_num_format(shown)).map(drop)
}

/// None for a time of day too, and for a day before 1900, which a cell cannot hold.
fn date(text: &str) -> Option<ExcelDateTime> {
    text.parse::<chrono::NaiveDate>().ok().and_then(|_| ExcelDateTime::parse_from_str(text).ok())
}

fn write_time(
    sheet: &mut Worksheet,
    (row, column): (u32, u16),
    time: &ExcelDateTime,
    shown: &str,
) -> Result<(), XlsxError> {
    sheet.write_datetime_with_format(row, column, time, &Format::new().set_num_format(shown)).map(drop)
}
