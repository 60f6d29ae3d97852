//! One kind of right or wrong reading after another. Every case must hold.

use reread_tests::cases::{self, Case};
use serde_json::{Value, json};
use validator_core::{
    Document, Spec,
    wire::{Options, Report, Status, Verdict},
};

fn check(spec: &str, text: String, record: &Value) -> Report {
    let options = Options { partial: true, ..Options::default() };
    Spec::load(spec).unwrap().check(&Document::new(text).unwrap(), &record.to_string(), &options).unwrap()
}

#[test]
fn every_case_holds() {
    let failed = |case: &Case| {
        Some(case.check_natively()).filter(|report| !case.holds(report)).map(|report| case.describe(&report))
    };
    let failures: Vec<String> = cases::load(&cases::folder().join("kinds")).iter().filter_map(failed).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn an_inexact_match_is_not_reported_as_printed() {
    let status = |name| {
        let report = check("invoice", "HALD0R TIMBER LTD\nTotal 5.00".into(), &json!({"vendor_name": name}));
        report.grounding.get("/vendor_name").unwrap().status
    };
    assert_eq!([status("Hald0r Timber Ltd."), status("Haldor Timber Ltd")], [Status::Printed, Status::Similar]);
}

#[test]
fn the_last_of_many_small_rows_are_missed() {
    let rows: String = (0..2_000).map(|row| format!("Call {row:<8}0.02\n")).collect();
    let text = format!("Description  Amount\n{rows}Subtotal    40.00\nTotal       40.00");
    let verdict = |count| {
        let items: Vec<_> =
            (0..count).map(|row| json!({"description": format!("Call {row}"), "amount": 0.02})).collect();
        check("invoice", text.clone(), &json!({"line_items": items, "subtotal": 40, "stated_total": 40})).verdict
    };
    assert_eq!([verdict(2_000), verdict(1_990)], [Verdict::Accept, Verdict::Retry]);
}

/// Quadratic work would not end.
#[test]
fn a_long_list_of_dates_is_checked_in_any_order() {
    let days: Vec<String> = chrono::NaiveDate::from_ymd_opt(1900, 1, 1)
        .unwrap()
        .iter_days()
        .take(50_000)
        .map(|day| day.to_string())
        .collect();
    let backwards: Vec<_> = days.iter().rev().collect();
    let spec = r#"{"properties": {"days": {"type": "array", "items": {"type": "string", "format": "date"}}}}"#;
    let report = check(spec, days.join("\n"), &json!({"days": backwards}));
    assert_eq!(
        report.grounding.iter().filter(|(_, grounding)| grounding.status == Status::Printed).count(),
        days.len() + 1
    );
}

#[test]
fn a_long_list_of_strings_is_checked_in_any_order() {
    let names: Vec<String> = (0..20_000).map(|number| format!("Member {number} Ltd")).collect();
    let mut shuffled: Vec<&str> = (0..names.len()).map(|at| names[at * 7_919 % names.len()].as_str()).collect();
    shuffled.push("Member 20000 Ltd");
    let spec = r#"{"properties": {"members": {"type": "array", "items": {"type": "string"}}}}"#;
    let report = check(spec, names.join("\n"), &json!({"members": shuffled}));
    let faulted: Vec<_> = report.findings.iter().map(|finding| finding.field.as_str()).collect();
    assert_eq!(faulted, ["/members/20000"]);
}

#[test]
fn a_long_text_anchors_rows_as_a_short_one_does() {
    let bill = "Description    Qty    Price    Amount\nOak shelf        2    25.00     50.00\nBirch stool      1    70.00     70.00\n\
        Total                          120.00\nPaid                            50.00\n";
    let items = json!([
        {"description": "Birch stool", "quantity": 1, "unit_price": 70, "amount": 70},
        {"description": "Oak shelf", "quantity": 2, "unit_price": 25, "amount": 50},
    ]);
    for sentences in [0, 3_000] {
        let text = bill.to_owned() + &"The goods remain ours until they are paid for.\n".repeat(sentences);
        let report = check("invoice", text, &json!({"line_items": items, "stated_total": 120}));
        assert!(!report.verdict.has_errors(), "{sentences}: {:?}", report.findings);
    }
}

#[test]
fn a_misread_total_gets_one_error() {
    let text = "Lamp      40.00\nDesk      60.00\nSubtotal 100.00\nTax       20.00\nTotal    120.00\nPaid      20.00\nAmount due 100.00";
    let items = json!([{"description": "Lamp", "amount": 40}, {"description": "Desk", "amount": 60}]);
    let report = check(
        "invoice",
        text.into(),
        &json!({"line_items": items, "subtotal": 100, "tax": 20, "stated_total": 210, "amount_paid": 20, "amount_due": 100}),
    );
    assert_eq!(Vec::from_iter(report.findings.iter().map(|it| it.code)), [validator_core::wire::Code::NotInSource]);
}

#[test]
fn a_date_that_may_be_another_day_is_not_confirmed() {
    let report = check("invoice", "Invoice date: 01/02/2026".into(), &json!({"invoice_date": "2026-02-01"}));
    assert_eq!((report.verdict, report.grounding.get("/invoice_date").unwrap().confirmed_by), (Verdict::Review, None));
}
