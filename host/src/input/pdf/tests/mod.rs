//! Small PDFs written here.

mod boxes;
mod forms;
mod hidden;

use reread_tests::pdf::{SCAN, file as pdf, shown};

use super::*;

/// The cells of each line that is not blank.
fn cells_of(text: &str) -> Vec<Vec<&str>> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect()).collect()
}

fn text_of(content: &str) -> String {
    convert(pdf(&[content], "")).unwrap().text
}

fn totals() -> String {
    [shown(200., 686., "12.50"), shown(50., 700., "Net amount"), shown(50., 686., "Tax"), shown(200., 700., "62.50")]
        .concat()
}

#[test]
fn rows_are_read_by_place_and_not_by_drawing_order() {
    assert_eq!(cells_of(&text_of(&totals())), [["Net amount", "62.50"], ["Tax", "12.50"]]);
}

#[test]
fn turned_pages_and_turned_text_read_the_same() {
    let upright = text_of(&totals());
    for degrees in [90, 180, 270] {
        assert_eq!(convert(pdf(&[&totals()], &format!("/Rotate {degrees}"))).unwrap().text, upright);
    }
    assert_eq!(text_of(&format!("0 1 -1 0 800 100 cm {}", totals())), upright);
    assert_eq!(text_of(&format!("0.9986 0.0523 -0.0523 0.9986 40 0 cm {}", totals())), upright);
}

#[test]
fn a_watermark_stays_out_of_the_rows() {
    let text = text_of(&format!("{} BT /F 30 Tf .7 .7 -.7 .7 120 670 Tm (COPY) Tj ET", totals()));
    assert_eq!(cells_of(&text), [vec!["Net amount", "62.50"], vec!["Tax", "12.50"], vec!["COPY"]]);
}

#[test]
fn glyphs_become_the_characters_that_a_person_sees() {
    for (content, expected) in [
        (shown(50., 700., "Bill 1100") + &shown(50.3, 700.2, "Bill 1100"), "Bill 1100"),
        (format!("2 Tr {}", shown(50., 700., "Bill 1100")), "Bill 1100"),
        (shown(50., 700., "of\\001ce"), "office"),
        ("BT /F 10 Tf 50 700 Td [(M) -111 (\\002) 444 (uller)] TJ ET".to_owned(), "Müller"),
        ("BT /F 10 Tf 50 700 Td [(T) 80 (otal) -280 (due)] TJ ET".to_owned(), "Total due"),
        (format!("2.5 Tc {}", shown(50., 700., "AMOUNT DUE")), "AMOUNT DUE"),
        (format!("2.5 Tc {}", shown(50., 700., "DUE IN 24 DAYS")), "DUE IN 24 DAYS"),
        (format!("1.5 Tc {}", shown(50., 700., "24")), "24"),
        ("BT /F 10 Tf 50 700 Td 3 Tc (DUE DATE:) Tj 0 Tc ( 1 May) Tj ET".to_owned(), "DUE DATE: 1 May"),
        ("BT /F 10 Tf 50 700 Td ($416) Tj /F 7 Tf 3 Ts (50) Tj ET".to_owned(), "$416⁵⁰"),
        (shown(50., 700., "on the page") + &shown(900., 700., "beside it"), "on the page"),
    ] {
        assert_eq!(cells_of(&text_of(&content)), [[expected]], "{content}");
    }
}

#[test]
fn words_stay_whole_in_a_font_that_is_not_embedded() {
    let content = "BT /Narrow 10 Tf 50 700 Td (Common) Tj 20 0 Td (women) Tj 50 0 Td (41) Tj ET";
    assert_eq!(cells_of(&text_of(content)), [["Common women", "41"]]);
}

#[test]
fn text_that_overflows_into_the_next_column_is_not_shuffled_with_it() {
    let text = text_of(&(shown(50., 700., "Maintenance of 2000 valves") + &shown(120., 700., "2000.00")));
    assert_eq!(cells_of(&text), [["Maintenance of 2000 valves", "2000.00"]]);
}

#[test]
fn pages_end_with_form_feeds_and_scans_are_listed() {
    let stamped = format!("{SCAN}{}", shown(50., 20., "Scanned on Monday"));
    let with_ocr = format!("{SCAN} 3 Tr {}", shown(10., 700., &"read by OCR ".repeat(9)) + &totals());
    let pages = [&totals(), SCAN, "", &stamped, &with_ocr, &shown(50., 700., "\\003\\003\\003")];
    let converted = convert(pdf(&pages, "")).unwrap();
    assert_eq!(converted.pages_without_text, [2, 4, 6]);
    assert_eq!(converted.text.matches('\x0c').count(), 6);
    assert!(converted.text.split('\x0c').nth(4).unwrap().contains("62.50"));
}

#[test]
fn damaged_and_oversized_files_are_refused() {
    let whole = pdf(&[&totals(), &totals()], "");
    assert!(convert(whole[..whole.len() - 200].to_vec()).unwrap_err().contains("cut short"));
    assert!(convert(b"%PDF-1.4\n%%EOF".to_vec()).unwrap_err().contains("damaged"));
    assert!(convert(pdf(&[""; MAX_PAGES + 1], "")).unwrap_err().contains("2001 pages"));
}

#[test]
fn many_pages_keep_their_order() {
    let pages: Vec<_> = (0..41).map(|page| shown(50., 700., &page.to_string())).collect();
    let text = convert(pdf(&pages.iter().map(String::as_str).collect::<Vec<_>>(), "")).unwrap().text;
    assert_eq!(text, (0..41).map(|page| format!("{page}\n\x0c")).collect::<String>());
}

#[test]
fn a_page_whose_content_was_corrupted_is_listed() {
    let uncompressed_level = 0;
    let zlib = miniz_oxide::deflate::compress_to_vec_zlib(totals().as_bytes(), uncompressed_level);
    let one_digit_changed: Vec<_> = zlib.iter().map(|byte| if *byte == b'6' { b'7' } else { *byte }).collect();
    let with_stream = |stream: &[u8]| {
        let plain = String::from_utf8(pdf(&["@"], "")).unwrap();
        let plain = plain.replace("/Length 1>>", &format!("/Length {}/Filter/FlateDecode>>", stream.len()));
        let (before, after) = plain.split_once('@').unwrap();
        convert([before.as_bytes(), stream, after.as_bytes()].concat()).unwrap().pages_without_text
    };
    assert!(with_stream(&zlib).is_empty());
    assert!(with_stream(&zlib[..zlib.len() - 4]).is_empty(), "only the checksum is missing");
    assert_eq!(with_stream(&one_digit_changed), [1]);
    assert_eq!(with_stream(&zlib[..60]), [1]);
    assert_eq!(with_stream(b"no deflate data at all"), [1]);
}

#[test]
fn actual_text_stands_for_glyphs_that_say_nothing_and_never_for_plain_print() {
    let marked = |said: &str, drawn: &str| format!("/Span <</ActualText ({said})>> BDC {drawn} EMC");
    assert_eq!(text_of(&marked("418", &shown(50., 700., "\\003\\003\\003"))), "418\n\x0c");
    assert_eq!(text_of(&marked("Quillon", "50 700 40 10 re f")), "Quillon\n\x0c");
    let lying = convert(pdf(&[&marked("918.50", &shown(50., 700., "418.50"))], "")).unwrap();
    assert_eq!((&*lying.text, &*lying.hidden[0].text), ("418.50\n\x0c", "918.50"));
}

/// A picture of so many lines of print, as wide as the page.
fn picture_of_print(lines: usize, bottom: u32, height: u32) -> String {
    let rows = ["ff".repeat(25).repeat(6), "cc".repeat(25).repeat(3)].concat().repeat(lines);
    format!("q 595 0 0 {height} 0 {bottom} cm BI /W 200 /H {} /BPC 1 /CS /G /F /AHx ID {rows}> EI Q ", 9 * lines)
}

#[test]
fn a_scan_is_listed_whatever_text_stands_on_it_or_beside_it() {
    let letter = shown(50., 800., &"We enclose the receipt that you asked us for.\n".repeat(12));
    let pages = [
        format!("{SCAN}{}", shown(50., 40., "Received 3 March by the accounts office\nApproved for payment")),
        picture_of_print(20, 0, 400) + &letter,
        format!("q 595 0 0 400 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q {letter}"),
        format!("{SCAN}{letter}"),
        picture_of_print(6, 700, 100) + &shown(50., 40., "Received 3 March"),
        picture_of_print(40, 0, 842) + "3 Tr " + &shown(50., 40., "Received 3 March"),
    ];
    let converted = convert(pdf(&pages.each_ref().map(String::as_str), "")).unwrap();
    assert_eq!(converted.pages_without_text, [1, 2, 5, 6], "a plain picture or a letter's paper is no scan");
}

#[test]
fn a_code_that_its_font_does_not_explain_is_read_as_windows_has_it() {
    assert_eq!(text_of(&shown(50., 700., "Stra\\337e \\2005")).replace(' ', ""), "Straße€5\n\x0c");
}
