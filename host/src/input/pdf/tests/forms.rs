//! Fields and tick boxes.

use reread_tests::pdf::{appearance, with_objects};

use super::*;

/// A page with one field after the label "Name". Object 3 shows "Old".
fn form(entries: &str) -> Vec<u8> {
    let annotation = format!("/Annots[<</Subtype/Widget/T(a)/Rect[100 696 220 712]{entries}>>]");
    let old = appearance(120, 16, &shown(2., 4., "Old"));
    with_objects(&[&shown(50., 700., "Name")], &annotation, &[old])
}

fn with_field(entries: &str) -> Converted {
    convert(form(entries)).unwrap()
}

#[test]
fn the_picture_of_a_field_shows_the_value_that_is_read() {
    let picture = |entries| render::page(form(entries), 1, 300).unwrap();
    let (ines, empty) = (picture("/FT/Tx/V(Ines)"), picture("/FT/Tx"));
    assert!(ines != empty && ines != picture("/FT/Tx/V(Inez)"));
    assert!(ines == picture("/FT/Tx/V(Ines)/AP<</N 3 0 R>>"));
    assert!(empty == picture("/FT/Tx/V(Ines)/F 2"));
    assert!(empty == picture("/FT/Btn/V/Off/AS/On/AP<</N<</On 3 0 R>>>>"));
    assert!(empty != picture("/FT/Btn/V/Yes"));
}

#[test]
fn a_field_shows_its_value_once_whatever_its_appearance() {
    for (entries, cells) in [
        ("/FT/Tx/V(Ines)", &["Name", "Ines"][..]),
        ("/FT/Tx/V<FEFF005A006F00EB>", &["Name", "Zoë"]),
        ("/FT/Tx/V(Ines)/AP<</N 3 0 R>>", &["Name", "Ines"]),
        ("/FT/Tx/V(Old)/AP<</N 3 0 R>>", &["Name", "Old"]),
        ("/Parent<</FT/Tx/V(Ines)>>", &["Name", "Ines"]),
        ("/FT/Ch/V(pt)/Opt[[(es)(Spain)][(pt)(Portugal)]]", &["Name", "Portugal"]),
        ("/FT/Tx/V(Ines)/F 2", &["Name"]),
        ("/FT/Tx/V(Ines)/Ff 8192", &["Name"]),
        ("/FT/Tx/V(Ines)/DA(/F 10 Tf 1 g)", &["Name"]),
        ("/FT/Tx/V(Ines)/DA(/F 10 Tf 1 g)/MK<</BG[0]>>", &["Name", "Ines"]),
        ("/FT/Tx/V()/AP<</N 3 0 R>>", &["Name", "Old"]),
        ("/FT/Btn/V/Yes", &["Name", "☒"]),
        ("/FT/Btn/V/Off", &["Name", "☐"]),
        ("/FT/Btn/V/On/AS/On/AP<</N<</On 3 0 R>>>>", &["Name", "☒"]),
    ] {
        assert_eq!(cells_of(&with_field(entries).text), [cells], "{entries}");
    }
    assert_eq!(with_field("/FT/Tx/V(Ines)/AP<</N 3 0 R>>").hidden[0].text, "Old");
}

#[test]
fn drawn_squares_are_tick_boxes_where_one_is_ticked() {
    let boxes = format!("50 699 9 9 re S {} 120 699 9 9 re S {}", shown(63., 700., "Yes"), shown(133., 700., "No"));
    assert_eq!(cells_of(&text_of(&boxes)), [["Yes", "No"]]);
    for tick in ["121 700 m 128 707 l 121 707 m 128 700 l S".to_owned(), shown(121., 700., "X")] {
        assert_eq!(cells_of(&text_of(&(boxes.clone() + &tick))), [["☐ Yes", "☒ No"]], "{tick}");
    }
}

#[test]
fn annotations_cover_the_page_and_write_on_it_as_a_viewer_draws_them() {
    for (entries, expected) in [
        ("/Subtype/Square/IC[1 1 1]", ""),
        ("/Subtype/Square/C[1 0 0]", "Old"),
        ("/Subtype/FreeText/C[1 1 1]/Contents(New)", "New"),
        ("/Subtype/FreeText/C[1 1 1]/Contents(New)/F 2", "Old"),
        ("/Subtype/Widget/FT/Tx/MK<</BG[1]>>/V(New)", "New"),
        ("/Subtype/Highlight/AP<</N 3 0 R>>", "Old"),
    ] {
        let annotation = format!("/Annots[<</Rect[40 696 160 712]{entries}>>]");
        let file =
            with_objects(&[&shown(50., 700., "Old")], &annotation, &[appearance(120, 16, "1 1 0 rg 0 0 120 16 re f")]);
        assert_eq!(convert(file).unwrap().text.trim(), expected, "{entries}");
    }
}
