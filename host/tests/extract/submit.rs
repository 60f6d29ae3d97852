//! Records that another pipeline extracted.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use crate::{people::server::Server, support::*};

fn submit(site: &Site, number: usize, record: &Value, more: &str) -> Ran {
    site.write("record.json", record.to_string());
    site.run(&format!("submit in/{number}.txt record.json --spec order.json {more}"))
}

#[test]
fn a_record_is_accepted_or_waits_and_counts_like_any_other() {
    for site in Site::on_both(2) {
        assert_eq!(submit(&site, 0, &record(0), "").only(0)["record"], record(0));
        let wrong = submit(&site, 1, &with_total(1, "481.50"), "").only(1);
        assert_eq!((&wrong["reason"], &wrong["findings"][0]["field"]), (&json!("refuted"), &json!("/total")));
        assert_eq!(site.run("review list --json").lines()[0]["path"], "in/1.txt");

        let stats: Value = serde_json::from_str(&site.succeed("stats --json")).unwrap();
        assert!(
            stats.to_string().contains(r#""accepted":1,"review":1"#) && stats.to_string().contains("/total"),
            "{stats}"
        );
        site.succeed("review audit --share 1");
        assert_eq!(site.run("review list --audit --json").lines()[0]["path"], "in/0.txt");
        assert_eq!((site.accepted().len(), site.calls()), (1, 0));
    }
}

#[test]
fn a_later_record_replaces_an_earlier_one_but_no_persons_decision() {
    let site = Site::new(1);
    submit(&site, 0, &with_total(0, "1"), "").only(1);
    submit(&site, 0, &record(0), "").only(0);
    let exported = site.accepted();
    submit(&site, 0, &record(0), "").only(0);
    assert_eq!(site.accepted(), exported, "the same again changes nothing");
    site.succeed("review reject in/0.txt --by Ada --reason cancelled");
    assert_eq!(submit(&site, 0, &record(0), "").only(1)["reason"], "rejected");
}

#[tokio::test]
async fn a_second_record_settles_doubts_and_makes_an_example_to_learn_from() {
    let site = Site::new(2);
    site.edit_spec(|spec| spec["properties"]["buyer"]["x-min-confidence"] = 1.into());
    assert_eq!(submit(&site, 0, &record(0), "").only(1)["reason"], "unconfirmed");
    let settled = submit(&site, 1, &record(1), "--second record.json").only(0);
    assert_eq!(settled["grounding"]["/buyer"]["confirmed_by"], "readings");
    let spec = reread::spec::load(site.path("order.json")).unwrap();
    let examples = reread::learn::examples(&site.store().await, "order", &spec).await.unwrap();
    assert_eq!(Vec::from_iter(examples.iter().map(|(path, _)| path.as_str())), ["in/1.txt"]);
}

#[test]
fn an_attachment_has_the_same_record_checked_again_with_no_model() {
    let site = Site::new(0);
    site.write("in/0.txt", "Order PX-00000\nTotal: 418.50\n");
    site.write("cover.txt", "Buyer: Quillon Bakery\n");
    submit(&site, 0, &record(0), "").only(1);
    let mut attach = site.command("review attach in/0.txt cover.txt --by Ada");
    assert_eq!(finish(attach.env_remove("ANTHROPIC_API_KEY").spawn().unwrap()).only(0)["record"], record(0));
    assert_eq!(site.calls(), 0);
}

#[test]
fn a_scan_waits_unchecked_unless_its_ocr_comes_with_it() {
    let site = Site::new(1);
    site.write("scan.pdf", reread_tests::pdf::file(&[reread_tests::pdf::SCAN], ""));
    site.write("record.json", record(0).to_string());
    let unread = site.run("submit scan.pdf record.json --spec order.json").only(1);
    assert_eq!((&unread["reason"], &unread["record"]), (&json!("not_transcribed"), &record(0)));
    let read = site.run("submit scan.pdf record.json --spec order.json --ocr in/0.txt").only(0);
    assert_eq!((&read["verified_against"], site.calls()), (&json!("ocr"), 0));
}

#[test]
fn lines_are_stored_in_order_and_a_bad_one_stops_no_other() {
    let site = Site::new(0);
    site.edit_spec(|spec| spec["x-unique"] = json!(["number"]));
    let lines = [
        json!({"id": "first", "text": order(0), "record": record(0)}),
        json!({"text": order(1), "record": record(1)}),
        json!({"id": 3, "text": order(0) + "Copy\n", "record": record(0)}),
        json!({"id": "half", "text": order(2), "record": {}, "partial": true}),
        json!({"id": "no object", "text": order(3), "record": [1]}),
    ];
    site.write("cases.jsonl", lines.map(|line| format!("{line}\n")).concat());
    let ran = site.run("submit --jsonl cases.jsonl --spec order.json");
    let lines = ran.lines();
    assert_eq!(
        Value::from_iter(lines.iter().map(|line| line["status"].clone())),
        json!(["accepted", null, "review", null, "review"])
    );
    assert_eq!(
        (ran.code, &lines[2]["id"], &lines[2]["findings"][0]["code"]),
        (2, &json!("3"), &json!("DUPLICATE_KEY"))
    );
    assert!(lines[1]["error"].as_str().unwrap().starts_with("line 2: it has no `id`"));
}

#[test]
fn the_server_takes_a_text_or_a_file_and_needs_no_key() {
    let site = Site::new(0);
    let server = Server::from(crate::people::server::command(&site).env_remove("ANTHROPIC_API_KEY"));
    let post = |body: Value| server.post("/api/submissions", body.to_string());
    let file = BASE64_STANDARD.encode(order(0));
    let accepted = post(json!({"spec": "order", "name": "a.txt", "file": file, "record": record(0)})).with(200);
    assert_eq!(accepted["result"]["record"], record(0));
    let waiting =
        post(json!({"spec": "order", "name": "b", "text": "Order PX-00001\nTotal: 418.50\n", "record": record(1)}))
            .with(200);
    assert_eq!(waiting["result"]["status"], "review");
    let attach = format!("/api/review/{}/attachments?name=cover.txt&by=Ada", waiting["id"].as_str().unwrap());
    assert_eq!(server.post(&attach, "Buyer: Quillon Bakery\n").with(202)["result"]["status"], "accepted");
    post(json!({"spec": "order", "name": "c", "record": {}})).refuses(400, "`text` or `file`");
}
