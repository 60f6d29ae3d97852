//! Values as people type them or point at them, and the bookkeeping of their records.

use validator_core::{
    Document, Spec,
    wire::{GivenValue, History, Kind, Options, Step},
};

const GERMAN: &str = "Rechnung Nr.: RE-2026/17\nDatum: 03.04.2026   Fällig: 24.04.2026\n\
    Firma: Möbel & Söhne GmbH    USt-IdNr. DE 123 456 789\nIBAN DE89 3704 0044 0532 0130 00\n\
    Schrauben   1.250   0,80   1.000,00\nGesamt   1.676,40 €\nZahlbar in 3 Wochen";
const BRITISH: &str = "🧾 Invoice #A-17, issued 12 March 2026.\nTotal   £1,676.40\nRefund   (25.00)";

fn read(text: &str, given: GivenValue) -> String {
    Document::new(text.into()).unwrap().read_value(&given).unwrap().values.join(" or ")
}

fn given(kind: Kind) -> GivenValue {
    GivenValue { kind, typed: None, start: 0, end: None, locale: None }
}

fn offset(text: &str, part: &str) -> u32 {
    text[..text.find(part).unwrap()].encode_utf16().count() as u32
}

#[test]
fn typed_values_are_read_as_the_document_would_print_them() {
    for (text, kind, typed, expected) in [
        (GERMAN, Kind::Number, "1.676,40", "1676.40"),
        (GERMAN, Kind::Number, "1 676,40 €", "1676.40"),
        (GERMAN, Kind::Number, "1676.4", "1676.4"),
        (GERMAN, Kind::Number, "1.250", "1250"),
        (GERMAN, Kind::Number, "2,500", "2.500"),
        (GERMAN, Kind::Number, "0,8", "0.8"),
        (BRITISH, Kind::Number, "£1,676.40", "1676.40"),
        (BRITISH, Kind::Number, " EUR 1'676.40 ", "1676.40"),
        (BRITISH, Kind::Number, "2,500", "2500"),
        (BRITISH, Kind::Number, "-25", "-25"),
        (BRITISH, Kind::Number, "-£25.00", "-25.00"),
        (BRITISH, Kind::Number, "25.00-", "-25.00"),
        (BRITISH, Kind::Number, ".5", "0.5"),
        (BRITISH, Kind::Number, "1.2 million", "1200000"),
        (BRITISH, Kind::Number, "20%", "20"),
        (BRITISH, Kind::Number, "1676.", "1676"),
        (BRITISH, Kind::Number, "12o5", ""),
        (BRITISH, Kind::Number, "1.2.3", ""),
        (BRITISH, Kind::Number, "none", ""),
        (BRITISH, Kind::Number, "", ""),
        ("No figures", Kind::Number, "1.250", "1250 or 1.250"),
        (BRITISH, Kind::Number, "12k", "12000"),
        (BRITISH, Kind::Number, "12EUR", "12"),
        (BRITISH, Kind::Date, "12 March 2026", "2026-03-12"),
        (BRITISH, Kind::Date, "März 12, 2026", "2026-03-12"),
        (BRITISH, Kind::Date, "2026-03-04", "2026-03-04"),
        (BRITISH, Kind::Date, "12 March", ""),
        (BRITISH, Kind::Date, "31/02/2026", ""),
        (GERMAN, Kind::Date, "03.04.2026", "2026-04-03"),
        (GERMAN, Kind::Date, "5.6.26", "2026-06-05"),
        ("No dates", Kind::Date, "03/04/2026", "2026-04-03 or 2026-03-04"),
        ("No dates", Kind::Date, "04/23/2026", "2026-04-23"),
        (BRITISH, Kind::Days, "3 weeks", "21"),
        (BRITISH, Kind::Days, "30", "30"),
        (BRITISH, Kind::Months, "two years", "24"),
        (BRITISH, Kind::Currency, "€", "EUR"),
        (BRITISH, Kind::Country, "Germany", "DE"),
        (BRITISH, Kind::Identifier, "007123", "007123"),
    ] {
        assert_eq!(read(text, GivenValue { typed: Some(typed.into()), ..given(kind) }), expected, "{typed}");
    }
    let american = GivenValue { typed: Some("03/04/2026".into()), locale: Some("en-US".into()), ..given(Kind::Date) };
    assert_eq!(read("No dates", american), "2026-03-04");
}

#[test]
fn a_click_takes_the_whole_value_and_leaves_its_label() {
    for (text, kind, at, expected) in [
        (GERMAN, Kind::Number, "676", "1676.40"),
        (GERMAN, Kind::Number, "€", "1676.40"),
        (GERMAN, Kind::Number, "1.250", "1250"),
        (GERMAN, Kind::Number, "Gesamt", ""),
        (GERMAN, Kind::Date, "04.2026", "2026-04-03"),
        (GERMAN, Kind::Days, "Wochen", "21"),
        (GERMAN, Kind::Name, "Söhne", "Möbel & Söhne GmbH"),
        (GERMAN, Kind::Identifier, "2026/17", "RE-2026/17"),
        (GERMAN, Kind::TaxId, "456", "DE 123 456 789"),
        (GERMAN, Kind::Iban, "0044", "DE89 3704 0044 0532 0130 00"),
        (GERMAN, Kind::Currency, "€", "EUR"),
        (BRITISH, Kind::Identifier, "17", "A-17"),
        (BRITISH, Kind::Date, "arch", "2026-03-12"),
        (BRITISH, Kind::Number, "£", "1676.40"),
    ] {
        assert_eq!(read(text, GivenValue { start: offset(text, at), ..given(kind) }), expected, "{at}");
    }
    let (start, end) = (offset(GERMAN, "Möbel"), Some(offset(GERMAN, " GmbH")));
    assert_eq!(read(GERMAN, GivenValue { start, end, ..given(Kind::Name) }), "Möbel & Söhne");
}

#[test]
fn any_place_can_be_pointed_at() {
    let kinds = [Kind::Number, Kind::Days, Kind::Date, Kind::Iban, Kind::Name, Kind::Currency, Kind::Country];
    for text in [GERMAN, BRITISH, "", " ", ": #.", "| a | 1 |\n|---|---|\n| <b>c</b> | 2 |"] {
        let document = Document::new(text.into()).unwrap();
        for (kind, start) in kinds.iter().flat_map(|kind| (0..text.len() as u32 + 2).map(|start| (*kind, start))) {
            for end in [None, Some(0), Some(start + 7)] {
                let read = document.read_value(&GivenValue { start, end, ..given(kind) }).unwrap();
                let first_word = read.text.split(' ').next().unwrap();
                assert!(text.contains('<') || text.contains(first_word), "{read:?} is not in {text}");
            }
        }
    }
}

#[test]
fn a_typed_invoice_gets_its_self_checks() {
    let (spec, options) = (Spec::load("invoice").unwrap(), Options::default());
    let document = Document::new("Invoice\nPens   2   4.50   9.00\nTotal   9.00".into()).unwrap();
    let typed = r#"{"line_items": [{"description": "Pens", "quantity": 2, "unit_price": 4.50, "amount": 9.00}],
        "stated_total": 9.00}"#;
    assert!(spec.check(&document, typed, &options).unwrap().verdict.has_errors());
    let tidied = spec.tidy(&document, "null", typed, &options).unwrap();
    assert!(tidied.unfilled.is_empty() && tidied.record.contains(r#""calculated_total":9.00"#), "{tidied:?}");
    assert!(!spec.check(&document, &tidied.record, &options).unwrap().verdict.has_errors());
}

#[test]
fn no_review_is_asked_of_what_is_no_diff() {
    let first_step = |text: &str| {
        let history = History { options: Options::default(), policy: Default::default(), events: Vec::new() };
        Spec::load("code-review").unwrap().decide(&Document::new(text.into()).unwrap(), &history).unwrap().step
    };
    assert!(matches!(first_step(BRITISH), Step::Review { message, .. } if message.contains("not a unified diff")));
    assert!(matches!(first_step("--- a/a\n+++ b/a\n@@ -1 +1 @@\n-a\n+b\n"), Step::Ask { .. }));
}
