//! `reread stats`, and the walk from a planted fault to a spec that fixes it.

use std::fs;

use reread::store::{Decision, Ruling};
use reread_tests::mock::{Reply, documents};
use serde_json::{Value, json};

use crate::{store::decision, support::*};

fn invoice(number: usize) -> String {
    let country = if number.is_multiple_of(4) { "Ireland" } else { "Canada" };
    format!(
        "From: Ébène Tools, {country}\nInvoice No: K-{number:03}\nInvoice date: 3 March 2026\nDue date: 2 April 2026\n\
         Total: 75.00\n"
    )
}

fn invoice_record(number: usize, date: &str) -> Value {
    json!({"invoice_number": format!("K-{number:03}"), "invoice_date": date, "due_date": "2026-04-02",
        "vendor_name": "Ébène Tools", "vendor_country": if number.is_multiple_of(4) { "IE" } else { "CA" }, "stated_total": 75,
        "line_items": [], "evidence": [], "missing_fields": [], "conflict_detected": false,
        "total_discrepancy_detected": false})
}

/// In Irish invoices the mock takes the due date for the date of issue, unless its prompt warns of that.
/// Feedback fixes every other one.
fn plant_fault(site: &Site) {
    (0..40).for_each(|number| site.write(&format!("in/{number:02}.txt"), invoice(number)));
    site.mock.otherwise(|request| {
        let number: usize = documents(request)[0].split("K-").nth(1).unwrap()[..3].parse().unwrap();
        let is_warned = request["system"].to_string().contains("Due date");
        let is_mended = number.is_multiple_of(8) && request["messages"].as_array().unwrap().len() > 1;
        let is_wrong = number.is_multiple_of(4) && !is_warned && !is_mended;
        Reply::record(invoice_record(number, if is_wrong { "2026-04-02" } else { "2026-03-03" }))
    });
}

fn stats(site: &Site, flags: &str) -> Value {
    site.run(&format!("stats --json {flags}")).only(0)
}

#[tokio::test]
async fn a_planted_fault_is_named_corrected_exported_and_mended() {
    for site in Site::on_both(0) {
        plant_fault(&site);
        let lines = site.run("extract in --spec invoice --today 2026-06-01").ended(1);
        let found = stats(&site, "");
        let standout = &found["standouts"][0];
        assert_eq!(found["standouts"].as_array().unwrap().len(), 1, "{found:#}");
        assert_eq!(
            json!([standout["code"], standout["field"], standout["documents"], standout["mend_rate"]]),
            json!(["WRONG_FIELD_PLACEMENT", "/invoice_date", 10, 0.5])
        );
        assert!(standout["summary"].as_str().unwrap().contains("100% of those with the country IE"), "{standout:#}");
        assert_eq!(standout["examples"].as_array().unwrap().len(), 3);
        assert!(site.run("stats").stdout.contains("The rule placement stands out"));

        let (store, validator) = (site.store().await, reread::spec::load("invoice").unwrap());
        for number in [4, 12] {
            let record = invoice_record(number, "2026-03-03");
            let report = validator.check(&invoice(number), &record.to_string(), &Default::default()).unwrap();
            let mended = Decision { record: Some((record, report)), ..decision(&lines[number], 1, Ruling::Correct) };
            store.decide(&mended).await.unwrap();
        }
        store.decide(&decision(&lines[20], 1, Ruling::Reject)).await.unwrap();
        let exported = site.run("eval export");
        let cases = exported.ended(0);
        assert_eq!((cases.len(), &cases[0]["labelled_by"]), (2, &json!("ines")));
        assert_eq!(cases[0]["expected"].get("iban"), Some(&Value::Null));
        assert_eq!(cases[0]["expected"].get("evidence"), None);
        site.write("cases.jsonl", exported.stdout);
        assert_eq!(
            site.run("eval run cases.jsonl --spec invoice --out before.json --json").only(1)["summary"]["caught"],
            2
        );

        let remedies = standout["remedies"].as_array().unwrap();
        assert_eq!(Vec::from_iter(remedies.iter().map(|remedy| &remedy["kind"])), ["criterion", "example", "labels"]);
        site.write("mended.yaml", remedies[0]["spec_lines"].as_str().unwrap());
        let after = site.run("eval run cases.jsonl --spec mended.yaml --baseline before.json --json").only(0);
        assert_eq!(after["comparison"]["improvements"].as_array().unwrap().len(), 2);
        site.write("shown.yaml", remedies[1]["spec_lines"].as_str().unwrap());
        assert!(site.run("spec prompt shown.yaml").stdout.contains("\"Invoice date: 3 March 2026\" gives 2026-03-03."));
        assert!(remedies[2]["spec_lines"].as_str().unwrap().ends_with("x-labels:\n      - 'Due date'\n"));
        assert_eq!(site.mock.refusals(), [""; 0]);
    }
}

#[tokio::test]
async fn records_that_people_approve_unchanged_point_at_the_validator() {
    for site in Site::on_both(6) {
        (0..6).for_each(|number| site.mock.script(&format!("PX-{number:05}"), [misread(number, "7")]));
        let lines = site.extract("in").ended(1);
        let first_remedy = || stats(&site, "")["standouts"][0]["remedies"][0].take();
        assert_eq!(first_remedy()["kind"], "criterion");
        let store = site.store().await;
        for line in &lines[..3] {
            store.decide(&decision(line, 1, Ruling::Approve)).await.unwrap();
        }
        assert_eq!(first_remedy()["spec_lines"], "properties:\n  total:\n    x-derived: true\n");
        assert_eq!([site.run("eval export").ended(0).len(), site.run("eval export --approved").ended(0).len()], [0, 3]);
    }
}

#[test]
fn totals_count_documents_calls_and_tokens() {
    for site in Site::on_both(5) {
        site.mock.script("PX-00001", [misread(1, "7"), right(1)]);
        site.mock.script("PX-00002", [misread(2, "7")]);
        site.mock.script("PX-00003", [Reply::status(400)]);
        site.edit_spec(|spec| {
            spec["x-rules"] = json!([{"name": "known", "check": "number != 'PX-00004'", "retryable": false}]);
        });
        let lines = site.extract("in --locale en-GB").ended(2);
        let usages = lines.iter().flat_map(|line| line["usage"].as_object().unwrap().values());
        let tokens: u64 = usages.map(|count| count.as_u64().unwrap()).sum();
        let found = stats(&site, "");
        let totals = json!({"documents": 5, "accepted": 2, "review": 2, "failed": 1, "rejected": 0, "first_pass": 1,
            "first_pass_rate": 0.25, "mended_by_retry": 1, "calls": 6, "calls_saved": 3, "tokens": tokens,
            "tokens_per_accepted": tokens as f64 / 2.0});
        assert_eq!(found["totals"], totals);
        let failure = json!({"code": "NOT_IN_SOURCE", "rule": "printed", "field": "/total", "documents": 2, "count": 3,
            "retried": 2, "mended": 1, "mend_rate": 0.5});
        assert_eq!((&found["failures"][0], &found["by_locale"][0]["failures"][0]), (&failure, &failure));
        assert_eq!(found["standouts"], json!([]));
        assert_eq!(stats(&site, "--locale en-gb --spec order")["totals"], totals);
        assert_eq!(stats(&site, "--locale de-DE")["totals"]["first_pass_rate"], Value::Null);
        site.extract("in --locale en-GB");
        assert_eq!(stats(&site, ""), found);
    }
}

#[test]
fn rows_are_folded_and_a_document_counts_once() {
    for site in Site::on_both(1) {
        site.edit_spec(|spec| spec["properties"]["fees"] = json!({"type": "array", "items": {"type": "number"}}));
        let mut wrong = record(0);
        wrong["fees"] = json!([11, 12, 13]);
        site.mock.script("PX", [Reply::record(wrong), right(0)]);
        site.extract("in").only(0);
        let by_field = &stats(&site, "")["by_field"][0];
        assert_eq!(json!([by_field["name"], by_field["documents"], by_field["count"]]), json!(["/fees/*", 1, 3]));
        site.run("purge in/0.txt");
        assert_eq!(stats(&site, "")["failures"], json!([]));
    }
}

#[test]
fn scattered_failures_name_no_rule() {
    let site = Site::new(18);
    site.edit_spec(|spec| {
        let rule = |group: usize| {
            let check = Vec::from_iter((0..6).map(|at| format!("number != 'PX-{:05}'", group * 6 + at))).join(" and ");
            json!({"name": format!("rule_{group}"), "check": check, "retryable": false})
        };
        spec["x-rules"] = (0..3).map(rule).collect();
    });
    site.extract("in").ended(1);
    let found = stats(&site, "");
    assert_eq!((found["by_rule"].as_array().unwrap().len(), &found["standouts"]), (3, &json!([])));
}

#[test]
fn an_audit_gives_the_escape_rate_and_a_case() {
    for site in Site::on_both(2) {
        let lines = site.extract("in").ended(0);
        assert!(site.run("stats").stdout.contains("Escape rate not measured"));
        let [wrong, right] = [0, 1].map(|index| lines[index]["document_id"].as_str().unwrap());
        for command in [
            "audit --share 1",
            &format!("correct {wrong} --set buyer=Quillon --by ines"),
            &format!("approve {right} --reason fine --by ines"),
        ] {
            let ran = site.run(&format!("review {command}"));
            assert_eq!(ran.code, 0, "{command}: {}", ran.stderr);
        }
        assert_eq!(stats(&site, "")["audit"]["escape_rate"]["rate"], 0.5);
        assert!(
            site.run("stats").stdout.contains("Escape rate 50.0% (1 wrong of 2 audited; 95% interval 9.5% to 90.5%)")
        );
        assert_eq!(site.run("eval export").only(0)["expected"]["buyer"], "Quillon");
    }
}

#[test]
fn a_copy_costs_no_call() {
    let site = Site::new(1);
    site.write("in/copy.txt", order(0));
    site.extract("in").ended(0);
    let totals = &stats(&site, "")["totals"];
    assert_eq!(json!([totals["documents"], totals["calls"]]), json!([2, site.calls()]));
}

#[test]
fn a_missing_store_is_not_created() {
    let site = Site::new(0);
    site.run("stats").complains("does not exist");
    assert!(!fs::exists(site.path("reread.db")).unwrap());
}
