//! The records that people type, correct or approve, as others get them.

use reread_tests::mock::Reply;
use serde_json::{Value, json};

use super::server::Server;
use crate::support::*;

const INVOICE: &str = "Invoice 77\n\nItem       Amount\nBolts       40.00\nWashers     60.00\n\nTotal      100.00\n";

fn invoice(changes: Value) -> Value {
    let row = |description, amount| json!({"description": description, "quantity": null, "unit_price": null, "amount": amount});
    let mut record = json!({"invoice_number": "77", "line_items": [row("Bolts", 40), row("Washers", 60)], "tax": null,
        "calculated_total": 100, "stated_total": 100, "total_discrepancy_detected": false, "evidence": [],
        "missing_fields": [], "conflict_detected": false});
    record.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    record
}

/// What is exported once a person has decided so on what the model gave.
fn after(text: &str, given: Value, decision: &str) -> Value {
    let site = Site::new(0);
    site.write("a.txt", text);
    site.mock.script("Invoice", [Reply::record(given)]);
    site.run("extract a.txt --spec invoice --max-retries 0").only(1);
    site.succeed(&format!("review {decision} a.txt --by ada --reason seen"));
    site.run("export").only(0)["record"].take()
}

fn totals(record: &Value) -> Value {
    json!([record["stated_total"], record["calculated_total"], record["total_discrepancy_detected"]])
}

#[test]
fn a_typed_record_is_exported_with_every_required_key() {
    let site = Site::new(0);
    let server = Server::start(&site);
    let typed = json!({"invoice_number": "77", "stated_total": 100,
        "line_items": [{"description": "Bolts", "amount": 40}, {"description": "Washers", "amount": 60}]});
    let entered = json!({"spec": "invoice", "name": "a.txt", "text": INVOICE, "record": typed, "by": "ada"});
    server.post("/api/records", entered).with(200);
    assert_eq!(site.run("export").only(0)["record"], invoice(json!({})));
}

#[test]
fn required_keys_are_written_out_in_references_and_unions_too() {
    let site = Site::new(1);
    site.edit_spec(|spec| {
        let kind = |name: &str| {
            json!({"type": "object", "required": ["kind", name], "properties": {
            "kind": {"const": name}, name: {"anyOf": [{"type": "string"}, {"type": "null"}]}}})
        };
        spec["$defs"] = json!({"Card": kind("card"), "Bank": kind("bank")});
        spec["properties"]["payment"] =
            json!({"anyOf": [{"$ref": "#/$defs/Card"}, {"$ref": "#/$defs/Bank"}, {"type": "null"}]});
        spec["properties"]["day"] = json!({"type": ["string", "null"], "format": "date"});
    });
    site.extract("in").only(0);
    site.write("typed.json", json!({"number": "PX-00000", "total": 418.5, "payment": {"kind": "bank"}}).to_string());
    assert_eq!(site.run("review approve in/0.txt typed.json --set day=19/05 --reason seen --by ada").code, 1);
    site.succeed("review approve in/0.txt typed.json --reason seen --by ada");
    let expected =
        json!({"number": "PX-00000", "total": 418.5, "buyer": null, "payment": {"kind": "bank", "bank": null}});
    assert_eq!(site.run("export").only(0)["record"], expected);
}

#[test]
fn a_persons_record_is_made_to_fit_a_stricter_schema_or_returns_to_review() {
    for site in Site::on_both(1) {
        let with_note = |spec: &mut Value| spec["properties"]["note"] = json!({"type": ["string", "null"]});
        site.edit_spec(with_note);
        site.extract("in").only(0);
        site.write("typed.json", record(0).to_string());
        site.succeed("review approve in/0.txt typed.json --by ada");
        let cursor = site.run("export").only(0)["cursor"].take();

        site.edit_spec(|spec| {
            with_note(spec);
            spec["required"].as_array_mut().unwrap().push("note".into());
        });
        site.extract("in").only(0);
        let again = site.run(&format!("export --since {cursor}")).only(0);
        assert_eq!((again["record"].get("note"), site.calls()), (Some(&Value::Null), 1));

        site.edit_spec(|spec| {
            with_note(spec);
            spec["properties"]["total"]["maximum"] = 10.into();
        });
        assert_eq!(site.extract("in").only(1)["reason"], "decided_before");
    }
}

#[test]
fn the_self_checks_follow_a_corrected_figure() {
    let misread = invoice(json!({"stated_total": 190, "total_discrepancy_detected": true}));
    assert_eq!(totals(&after(INVOICE, misread, "correct --set stated_total=100")), json!([100, 100, false]));

    let without_lines = invoice(json!({"line_items": [], "stated_total": 190, "calculated_total": 190}));
    let corrected = after("Invoice 77\nTotal 100.00\n", without_lines, "correct --set stated_total=100");
    assert_eq!(totals(&corrected), json!([100, 100, false]));

    let mut wrong_line = invoice(json!({"calculated_total": 130, "total_discrepancy_detected": true}));
    wrong_line["line_items"][1]["amount"] = 90.into();
    assert_eq!(totals(&after(INVOICE, wrong_line, "correct --set line_items/1/amount=60")), json!([100, 100, false]));

    // A document whose own sums fail keeps its discrepancy.
    let faulty = INVOICE.replace("100.00", "150.00");
    assert_eq!(totals(&after(&faulty, invoice(json!({})), "approve --set stated_total=150")), json!([150, 100, true]));

    let typed_sum = after(
        &faulty,
        invoice(json!({"stated_total": 150, "calculated_total": 150})),
        "approve --set calculated_total=100",
    );
    assert_eq!(totals(&typed_sum), json!([150, 100, true]));
    let all_changed = "approve --set line_items/0/amount=10 --set stated_total=70";
    assert_eq!(totals(&after(&faulty, invoice(json!({})), all_changed)), json!([70, 70, false]));

    let unnumbered = invoice(json!({"invoice_number": null, "missing_fields": ["invoice_number", "iban"], "tax": 5}));
    let numbered = after(INVOICE, unnumbered, "correct --set invoice_number=77 --set tax=null");
    assert_eq!(numbered["missing_fields"], json!(["iban"]));
}

#[test]
fn the_escape_rate_goes_by_the_last_word_and_by_value() {
    for site in Site::on_both(5) {
        site.extract("in").ended(0);
        site.succeed("review audit --share 100%");
        site.write("right.json", record(3).to_string());
        let audits: [(&[&str], u64); 5] = [
            (&["correct --set total=418.500"], 0),
            (&["approve --set total=418.5"], 0),
            (&["reject", "approve --reason misclicked"], 0),
            (&["correct --set buyer=QUILLON", "correct right.json"], 0),
            (&["approve", "approve --set total=4 --reason phoned"], 1),
        ];
        for (number, (decisions, wrong)) in audits.into_iter().enumerate() {
            for (version, decision) in (1..).zip(decisions) {
                let (action, rest) = decision.split_once(' ').unwrap_or((decision, ""));
                site.succeed(&format!("review {action} in/{number}.txt {rest} --by ada --if-version {version}"));
            }
            let audit = site.run("review audit --json").only(0);
            assert_eq!([&audit["audited"], &audit["wrong"]], [number as u64 + 1, wrong]);
        }
    }
}

#[test]
fn a_record_can_be_typed_for_a_document_whose_extraction_failed() {
    let site = Site::new(0);
    site.mock.script("PX", [Reply::error(400, "not supported")]);
    let server = Server::start(&site);
    let submitted = server.post("/api/documents?spec=order&name=a.txt", order(1)).with(202);
    assert_eq!(server.outcome(&submitted)["result"]["status"], "failed");
    let typed = json!({"spec": "order", "name": "a.txt", "text": order(1), "record": record(1), "by": "ada"});
    assert_eq!(server.post("/api/records", &typed).with(200)["result"]["record"], record(1));
    assert_eq!(server.post("/api/records", &typed).with(409)["document_id"], submitted["id"]);
}

#[test]
fn a_typed_record_with_errors_needs_a_reason() {
    let site = Site::new(0);
    let server = Server::start(&site);
    let mut typed =
        json!({"spec": "order", "name": "a.txt", "text": order(1), "record": with_total(1, "7"), "by": "ada"});
    server.post("/api/records", &typed).refuses(422, "was not stored");
    typed["reason"] = "Agreed by phone".into();
    let stored = server.post("/api/records", &typed).with(200)["result"].take();
    assert_eq!([&stored["status"], &stored["decisions"][0]["reason"]], ["accepted", "Agreed by phone"]);
}
