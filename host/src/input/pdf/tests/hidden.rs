//! What a person sees, and what not.

use reread_tests::pdf::{appearance, with_objects};

use super::*;

const IBAN: &str = "DE44 5001 0517";

/// The cells of the page's text, and what it hides.
fn read(before: &str, after: &str) -> (bool, String) {
    let content =
        format!("{} q {before} {} Q {after}", shown(50., 780., "Invoice of the bakery"), shown(50., 700., IBAN));
    let converted = convert(pdf(&[&content], "")).unwrap();
    assert!(converted.text.contains("Invoice of the bakery") && !converted.is_ocr, "{content}");
    (converted.text.contains(IBAN), converted.hidden.into_iter().map(|hidden| hidden.text).collect())
}

#[test]
fn text_that_cannot_be_seen_is_left_out_and_reported() {
    for (before, after) in [
        ("1 g", ""),
        ("0 0 0 0 k", ""),
        (".98 .98 .98 rg", ""),
        ("3 Tr", ""),
        ("/Clear gs", ""),
        ("0 0 10 10 re W n", ""),
        ("0 0 m 595 0 l 595 842 l h W n", ""),
        (".02 0 0 .02 50 600 cm", ""),
        ("1 Tz", ""),
        ("1 0 0 1 900 0 cm", ""),
        ("0 0 1 rg 40 690 200 30 re f", ""),
        ("", "1 g 40 690 200 30 re f"),
        ("", "40 690 200 30 re f"),
        ("", "40 690 200 30 re W n /White sh"),
        ("q 40 690 200 30 re W n /White sh Q 1 g", ""),
        ("", "1 g 40 690 m 240 690 l 260 700 260 710 240 720 c 40 720 l f"),
        ("", "1 G 30 w 40 704 m 240 704 l S"),
        ("", "200 0 0 30 40 690 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID ff> EI"),
        ("q 200 0 0 30 40 690 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID ff> EI Q 1 g", ""),
    ] {
        assert_eq!(read(before, after), (false, IBAN.to_owned()), "{before} | {after}");
    }
}

#[test]
fn text_that_can_be_seen_stays() {
    for (before, after) in [
        ("40 690 200 30 re f 1 g", ""),
        ("40 690 m 240 690 l 260 700 260 710 240 720 c 40 720 l f 1 g", ""),
        ("30 w 40 704 m 240 704 l S 1 g", ""),
        ("q 200 0 0 30 40 690 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 20> EI Q 1 g", ""),
        (".8 g", ""),
        ("q 40 690 200 30 re W n /White sh Q", ""),
        ("q 40 690 200 30 re W n /Dark sh Q 1 g", ""),
        ("1 g 1 Tr", ""),
        ("/Half gs", ""),
        (".4 0 0 .4 50 400 cm", ""),
        ("40 690 200 30 re W n", ""),
        ("", "/Half gs 1 1 0 rg 40 690 200 30 re f"),
        ("", "40 702 200 1 re f"),
        ("", "40 690 200 30 re S"),
        // The stroke of a pen, through the middle of a digit.
        ("", "55 680 m 57 680 l 78 726 l 76 726 l f"),
    ] {
        assert_eq!(read(before, after), (true, String::new()), "{before} | {after}");
    }
}

#[test]
fn a_value_that_was_painted_over_gives_way_to_the_new_one() {
    let content = [shown(50., 700., IBAN), "1 g 40 690 200 30 re f 0 g ".into(), shown(50., 700., "DE89 3704 0044")];
    let converted = convert(pdf(&[&content.concat()], "")).unwrap();
    assert_eq!((&*converted.text, &*converted.hidden[0].text), ("DE89 3704 0044\n\x0c", IBAN));
}

#[test]
fn invisible_text_on_a_scan_or_under_it_is_its_ocr() {
    for content in [format!("{SCAN} 3 Tr {}", totals()), totals() + SCAN] {
        let converted = convert(pdf(&[&content], "")).unwrap();
        assert!(converted.is_ocr && converted.hidden.is_empty() && converted.pages_without_text.is_empty());
        assert_eq!(converted.text, text_of(&totals()));
    }
}

#[test]
fn invisible_text_on_a_letters_paper_is_no_ocr() {
    let letter = shown(50., 800., &"We thank you for your order of last week.\n".repeat(12));
    let converted = convert(pdf(&[&format!("{SCAN}{letter} 3 Tr {}", shown(50., 300., IBAN))], "")).unwrap();
    assert_eq!((converted.is_ocr, converted.text.contains(IBAN), &*converted.hidden[0].text), (false, false, IBAN));
}

#[test]
fn a_word_that_was_painted_out_of_a_scan_is_no_longer_its_ocr() {
    let content = format!("{SCAN} 3 Tr {} {} 1 g 40 590 200 30 re f", totals(), shown(50., 600., IBAN));
    let converted = convert(pdf(&[&content], "")).unwrap();
    assert_eq!((converted.text, &*converted.hidden[0].text), (text_of(&totals()), IBAN));
}

#[test]
fn text_that_a_mask_or_a_blend_hides_is_left_out() {
    let read = |mask: &str, before: &str, after: &str| {
        let mask = appearance(595, 842, mask).replace("/Form", "/Form/Group<</S/Transparency>>");
        let content = format!("{} q {before} {} Q {after}", shown(50., 780., "Invoice"), shown(50., 700., IBAN));
        let converted = convert(with_objects(&[&content], "", &[mask])).unwrap();
        assert!(converted.text.contains("Invoice"));
        (converted.text.contains(IBAN), String::from_iter(converted.hidden.into_iter().map(|hidden| hidden.text)))
    };
    let (seen, hidden) = ((true, String::new()), (false, IBAN.to_owned()));
    assert_eq!(read("1 g 0 0 595 842 re f", "/Masked gs", ""), seen);
    assert_eq!(read("1 g 0 0 595 100 re f", "/Masked gs", ""), hidden);
    // A blend needs a painted ground.
    let ground = "1 g 40 690 200 30 re f 0 g";
    assert_eq!(read("", &format!("{ground} /Lighten gs"), ""), hidden);
    assert_eq!(read("", ground, "/Lighten gs 1 g 40 690 200 30 re f"), hidden);
    assert_eq!(read("", ground, "/Lighten gs .3 g 40 690 200 30 re f"), seen);
}

#[test]
fn letters_that_are_painted_through_a_mask_are_read() {
    let mask = appearance(595, 842, &shown(50., 700., IBAN)).replace("/Form", "/Form/Group<</S/Transparency>>");
    let text = |paint: &str| {
        convert(with_objects(&[&format!("/Masked gs {paint}")], "", std::slice::from_ref(&mask))).unwrap().text
    };
    assert!(text("40 690 200 30 re W n /Dark sh").contains(IBAN));
    assert!(!text("1 g 40 690 200 30 re f").contains(IBAN) && !text("").contains(IBAN));
}
