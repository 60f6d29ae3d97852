use reread::wire::{Options, Verdict};
use serde_json::{Value, json};

use super::read;

pub const UBL: &str = include_str!("ubl-invoice.xml");
const CII: &str = include_str!("cii-invoice.xml");

#[test]
fn an_electronic_invoice_confirms_its_record_and_refutes_its_other_values() {
    let invoice = reread::spec::load("invoice").unwrap();
    let mut right: Value = serde_json::from_str(include_str!("../../../../examples/invoice.json")).unwrap();
    (right["evidence"], right["missing_fields"], right["amount_due"]) = (json!([]), json!([]), json!(3162));
    for xml in [UBL, CII] {
        let text = read(xml).text;
        let verdict = |record: &Value, partial| {
            invoice.check(&text, &record.to_string(), &Options { partial, ..Options::default() }).unwrap().verdict
        };
        assert_eq!(verdict(&right, false), Verdict::Accept, "{text}");
        for wrong in [
            json!({"stated_total": 2635}),
            json!({"stated_total": 527}),
            json!({"stated_total": 1540}),
            json!({"vendor_name": right["customer_name"], "customer_name": right["vendor_name"]}),
            json!({"vendor_tax_id": "GB123456782"}),
            json!({"invoice_date": "2026-03-05"}),
        ] {
            assert_ne!(verdict(&wrong, true), Verdict::Accept, "{wrong}");
            let mut whole = right.clone();
            whole.as_object_mut().unwrap().extend(wrong.as_object().unwrap().clone());
            assert_eq!(verdict(&whole, false), Verdict::Retry, "{wrong}");
        }
    }
}

#[test]
fn paths_are_labels_and_repeated_elements_are_rows() {
    let xml = format!(
        "<?xml version='1.0'?><deal id='7'><TradeDate format='102'>20260304</TradeDate><scan>{}</scan>\
         <party role='buyer'><legal_name>Ash &amp; <![CDATA[<Oak>]]></legal_name><BICCode>AB</BICCode></party>\
         <leg qty='2'><amount ccy='EUR'>8.50</amount><tag>a</tag><tag>b</tag></leg><leg qty='10'><amount ccy='EUR'>1</amount></leg>\
         <note>Pay <b>now</b> please</note></deal>",
        "QUJD".repeat(100)
    );
    let expected = "\
Deal

Deal id:   7
Trade date:   2026-03-04

Buyer party
Buyer party legal name:   Ash & <Oak>
Buyer party BIC code:   AB

Leg
Qty   Amount
2     8.50 EUR
10    1 EUR

Leg #1, Tag:   a
Leg #1, Tag:   b

Note:   Pay now please
";
    assert_eq!(read(xml).text, expected);
}

#[test]
fn no_value_is_lost_or_doubled_in_any_tree() {
    fn element(random: &mut fastrand::Rng, depth: u32, count: &mut u32) -> String {
        let name = random.choice(["Line", "Party", "Name", "TaxTotal"]).unwrap();
        *count += 1;
        let mut content = format!(" ref='v{count}x'>");
        if depth == 0 || random.u8(..4) == 0 {
            *count += 1;
            content += &format!("v{count}x");
        } else {
            (0..random.u8(1..5)).for_each(|_| content += &element(random, depth - 1, count));
        }
        format!("<{name}{content}</{name}>")
    }
    for seed in 0..100 {
        let mut count = 0;
        let xml = element(&mut fastrand::Rng::with_seed(seed), 4, &mut count);
        let text = read(format!("<?xml version='1.0'?>{xml}")).text;
        assert!((1..=count).all(|value| text.matches(&format!("v{value}x")).count() == 1), "{xml}\n{text}");
    }
}

#[test]
fn a_declared_character_set_is_honoured() {
    for file in [
        b"<?xml version='1.0' encoding='ISO-8859-15'?><a>Gr\xf6\xdfe \xa4</a>".as_slice(),
        b"<html><meta charset=windows-1252>Gr\xf6\xdfe \x80",
        b"<html><meta http-equiv=Content-Type content='text/html; charset=iso-8859-15'>Gr\xf6\xdfe \xa4",
        "\u{feff}<html><meta charset=windows-1252>Größe €".as_bytes(),
        "<?xml version='1.0' encoding='UTF-16'?><a>Größe €</a>".as_bytes(),
    ] {
        assert!(read(file).text.ends_with("Größe €\n"), "{}", file.escape_ascii());
    }
}

#[test]
fn a_second_byte_order_mark_changes_nothing() {
    let twice = reread::input::from_bytes("bill.xml", format!("\u{feff}\u{feff}{UBL}").into()).unwrap();
    assert_eq!(twice.text, read(UBL).text);
}
