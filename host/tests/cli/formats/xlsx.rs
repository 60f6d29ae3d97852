use rust_decimal::{Decimal, RoundingStrategy};

use super::{files::office, hidden, read};

/// Each sheet is its attributes and its content. Style `n` has the number format `formats[n]`.
pub fn workbook(sheets: &[(&str, &str)], formats: &[&str], strings: &str) -> Vec<u8> {
    let each = |count, write: &dyn Fn(usize) -> String| String::from_iter((0..count).map(write));
    let id = |n: usize| formats[n].parse().ok().filter(|id| *id > 0).unwrap_or(200 + n);
    let styles = format!(
        "<styleSheet><numFmts>{}</numFmts><cellXfs>{}</cellXfs></styleSheet>",
        each(formats.len(), &|n| format!("<numFmt numFmtId='{}' formatCode='{}'/>", 200 + n, formats[n])),
        each(formats.len(), &|n| format!("<xf numFmtId='{}'/>", id(n))),
    );
    let mut parts =
        Vec::from_iter(sheets.iter().map(|(_, xml)| ("worksheet", format!("<worksheet>{xml}</worksheet>"))));
    parts.extend([("styles", styles), ("sharedStrings", format!("<sst>{strings}</sst>"))]);
    let list = each(sheets.len(), &|n| format!("<sheet name='S{n}' r:id='r{n}' {}/>", sheets[n].0));
    let parts = Vec::from_iter(parts.iter().map(|(kind, xml)| (*kind, xml.as_bytes())));
    office("xl", "workbook.xml", &format!("<workbook><sheets>{list}</sheets></workbook>"), &parts)
}

/// A line for each value and its format.
fn shown(values: &[(&str, &str)]) -> Vec<String> {
    let rows =
        values.iter().enumerate().map(|(style, (value, _))| format!("<row><c s='{style}'><v>{value}</v></c></row>"));
    let formats = Vec::from_iter(values.iter().map(|(_, format)| *format));
    read(workbook(&[("", &String::from_iter(rows))], &formats, "")).text.lines().skip(2).map(str::to_owned).collect()
}

fn text(address: &str, text: &str) -> String {
    format!("<c r='{address}' t='inlineStr'><is><t>{text}</t></is></c>")
}

#[test]
fn values_are_shown_by_their_format() {
    let cases = [
        ("0.30000000000000004", "General", "0.3"),
        ("9.9999999999994316E-2", "General", "0.1"),
        ("4012345678901", "General", "4012345678901"),
        ("42", "00000", "00042"),
        ("0.195", "0.0%", "19.5%"),
        ("1234567", "#,##0,", "1,235"),
        ("-1234.5", "#,##0.00_);(#,##0.00)", "(1,234.50)"),
        ("1234.5", "#,##0.00\\ [$€-407]", "1,234.50 €"),
        ("-1234.5", "#,##0.00;[Red]#,##0.00", "-1,234.50"),
        ("46085", "14", "2026-03-04"),
        ("46085.5", "dd/mm/yy hh:mm", "2026-03-04 12:00"),
        ("46085", "mmmm yyyy", "March 2026"),
        ("1.5", "[h]:mm", "36:00"),
    ];
    assert_eq!(shown(&cases.map(|(value, format, _)| (value, format))), cases.map(|(.., expected)| expected));
}

#[test]
fn half_a_cent_is_rounded_as_a_decimal() {
    let mut random = fastrand::Rng::with_seed(15);
    let amounts = Vec::from_iter((0..500).map(|_| Decimal::new(random.i64(-10_000_000..10_000_000) * 10 + 5, 3)));
    let written = Vec::from_iter(amounts.iter().map(Decimal::to_string));
    let rounded = amounts
        .iter()
        .map(|amount| amount.round_dp_with_strategy(2, RoundingStrategy::MidpointAwayFromZero).to_string());
    assert_eq!(shown(&Vec::from_iter(written.iter().map(|value| (value.as_str(), "0.00")))), Vec::from_iter(rounded));
}

#[test]
fn titles_merges_and_far_cells_leave_the_columns_in_line() {
    let sheet = format!(
        "<row r='1'>{}</row><row r='2'>{}{}{}</row><row r='3'><c t='s'><v>0</v></c><c><v>2</v></c><c><f>B3*40</f><v>80</v></c></row>\
         <row r='4'>{}{}<c><v>80</v></c></row><row r='1048576'>{}</row><mergeCells><mergeCell ref='A4:B4'/></mergeCells>",
        text("A1", "A title that is long"),
        text("A2", "Item"),
        text("B2", "Qty"),
        text("C2", "Sum"),
        text("A4", "Total"),
        text("B4", "covered"),
        text("XFD1048576", "far"),
    );
    let input = read(workbook(&[("", &sheet)], &[], "<si><r><t>Do</t></r><r><t>or</t></r><rPh><t>x</t></rPh></si>"));
    assert_eq!(
        input.text,
        "[S0]\n\nA title that is long\nItem   Qty   Sum\nDoor   2     80\nTotal        80\n\n                  far\n"
    );
    assert_eq!(hidden(&input), ["covered"]);
}

#[test]
fn what_is_hidden_is_set_aside() {
    let first = format!(
        "<cols><col min='2' max='2' hidden='1'/></cols><row>{}{}{}</row><row hidden='true'>{}</row><row>{}<c r='C3' s='1'><v>7</v></c></row>",
        text("A1", "a"),
        text("B1", "column"),
        text("C1", "b"),
        text("A2", "row"),
        text("A3", "c"),
    );
    let second = format!("<row>{}</row>", text("A1", "sheet"));
    let input = read(workbook(&[("", &first), ("state='veryHidden'", &second)], &["General", ";;;"], ""));
    assert_eq!(Vec::from_iter(input.text.split_whitespace()), ["[S0]", "a", "b", "c"]);
    assert_eq!(hidden(&input), ["column", "row", "7", "sheet"]);
}

#[test]
fn a_formula_with_no_saved_result_is_named() {
    let sheet = "<row><c><v>1</v></c><c t='str'><f>T(A1)</f><v></v></c><c r='AB1'><f>A1*2</f><v/></c></row>";
    let [unread] = read(workbook(&[("", sheet)], &[], "")).unread.try_into().unwrap();
    assert!(unread.starts_with("sheet S0: no result is saved for the formula in AB1;"), "{unread}");
}

#[test]
fn a_zero_that_stands_for_an_uncalculated_formula_is_no_result() {
    let sheet = b"<worksheet><row><c><v>0</v></c><c><f>A1+5</f><v>0</v></c></row></worksheet>";
    for (setting, unread) in [("", 0), ("<calcPr fullCalcOnLoad='1'/>", 1)] {
        let book = format!("<workbook><sheets><sheet name='S' r:id='r0'/></sheets>{setting}</workbook>");
        assert_eq!(read(office("xl", "workbook.xml", &book, &[("worksheet", sheet)])).unread.len(), unread);
    }
}
