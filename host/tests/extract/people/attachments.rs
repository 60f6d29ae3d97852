//! Attaching and removing files, and what that does to earlier decisions.

use reread_tests::mock::{Reply, documents};
use serde_json::{Value, json};

use super::server::Server;
use crate::support::*;

/// With `prices.txt` attached, the mock takes the total from there.
fn with_prices(site: Site) -> Site {
    site.write("prices.txt", "Revised total: 600.00\n");
    site.mock.otherwise(
        |request| if documents(request).concat().contains("600.00") { misread(0, "600.00") } else { right(0) },
    );
    site.extract("in").only(0);
    site
}

fn case(site: &Site) -> Value {
    site.run("review show in/0.txt --json").only(0)
}

fn actions(case: &Value) -> Vec<&str> {
    case["decisions"].as_array().unwrap().iter().map(|decision| decision["action"].as_str().unwrap()).collect()
}

#[test]
fn a_decided_document_returns_to_review_with_the_persons_record() {
    for decision in ["reject", "approve", "approve --set buyer=Quillon --reason short", "correct --set buyer=QUILLON"] {
        for site in Site::on_both(1).map(with_prices) {
            site.succeed(&format!("review {decision} in/0.txt --by ada"));
            let theirs = case(&site)["record"].take();
            let attached = site.run("review attach in/0.txt prices.txt --by bo --if-version 2").only(1);
            assert_eq!(attached["reason"], "decided_before", "{decision}");
            assert_eq!(site.extract("in").only(1), attached);

            let (case, row) = (case(&site), site.run("export").only(0));
            assert_eq!((&row["status"], &row["record"]), (&json!("review"), &Value::Null));
            assert_eq!(
                site.run("review show in/0.txt --record --attempt 1").stdout,
                format!("{:#}\n", with_total(0, "600.00"))
            );
            if decision != "reject" {
                assert_eq!(case["record"], theirs);
                assert!(case["message"].as_str().unwrap().contains("ada's, and the model's new one differs in"));
            }
        }
    }
}

#[test]
fn a_persons_record_outlasts_a_run_that_gives_none_and_gains_new_fields() {
    let site = with_prices(Site::new(1));
    site.succeed("review correct in/0.txt --set buyer=QUILLON --by ada");
    site.edit_spec(|spec| spec["properties"]["courier"] = json!({"type": ["string", "null"]}));
    let again = site.extract("in").only(1);
    assert_eq!(
        again["record"].get("courier").zip(again["record"].get("buyer")),
        Some((&Value::Null, &json!("QUILLON")))
    );
    site.mock.script("PX", [Reply::empty().stop_reason("refusal")]);
    assert_eq!(site.extract("in --attach prices.txt").only(1)["record"]["buyer"], "QUILLON");
}

#[test]
fn an_attachment_whose_run_fails_is_not_attached() {
    for site in Site::on_both(1).map(with_prices) {
        let before = case(&site);
        site.mock.script("600.00", [Reply::status(400), Reply::status(400), misread(0, "600.00")]);
        site.run("review attach in/0.txt prices.txt --by ada").complains("The document is as it was");
        let server = Server::start(&site);
        let attach =
            format!("/api/review/{}/attachments?name=prices.txt&by=ada&version=1", before["id"].as_str().unwrap());
        let submitted = server.post(&attach, "Revised total: 600.00\n").with(202);
        assert!(server.outcome(&submitted)["problem"].is_string());
        assert_eq!(case(&site), before);

        server.outcome(&server.post(&attach, "Revised total: 600.00\n").with(202));
        let after = case(&site);
        assert_eq!((actions(&after), &after["attachments"]), (vec!["attach"], &json!(["prices.txt"])));
    }
}

#[test]
fn two_attachments_of_one_name_are_told_apart() {
    let site = with_prices(Site::new(1));
    for text in ["Wrong terms", "Right terms"] {
        site.write("terms.txt", text);
        site.succeed("review attach in/0.txt terms.txt --by ada");
    }
    site.succeed("review detach in/0.txt terms.txt --by ada");
    let case = case(&site);
    assert!(case["attachments"] == json!(["terms.txt (2)"]) && case["text"].as_str().unwrap().ends_with("Right terms"));
}

#[test]
fn an_attachment_stays_until_a_person_removes_it() {
    for site in Site::on_both(1).map(with_prices) {
        let attached = site.run("review attach in/0.txt ./prices.txt --by ada").lines().remove(0);
        assert_eq!(site.extract("in").lines()[0]["record"], attached["record"]);
        let calls = site.calls();
        site.run("review detach in/0.txt price.txt --by ada").complains("it has ./prices.txt");
        let mut keyless = site.command("review detach in/0.txt prices.txt --by ada");
        assert_eq!(finish(keyless.env_remove("ANTHROPIC_API_KEY").spawn().unwrap()).only(0)["record"], record(0));
        assert_eq!((site.extract("in").only(0)["record"].take(), site.calls()), (record(0), calls));
        let case = case(&site);
        assert_eq!((actions(&case), &case["text"]), (vec!["attach", "detach"], &json!(order(0))));
    }
}

#[test]
fn an_uploaded_message_is_read_with_its_attachments() {
    let site = Site::new(0);
    site.mock.otherwise(|_| right(0));
    let server = Server::start(&site);
    let message = format!(
        "From: jo@post.example\nContent-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/plain; name=a.txt\n\n{}\n\
         --b\nContent-Type: application/pdf; name=b.pdf\n\ncut\n--b--\n",
        order(0)
    );
    let upload = |route| server.send(route, &["Content-Type: application/octet-stream"], &message);
    let read = upload("POST /api/text?name=upload").with(200);
    assert!(
        read["text"].as_str().unwrap().contains(&order(0)) && read["unread"][0].as_str().unwrap().starts_with("b.pdf")
    );
    let outcome = server.outcome(&upload("POST /api/documents?spec=order&name=upload").with(202));
    assert!(outcome["message"].as_str().unwrap().contains("b.pdf: it is damaged"), "{outcome}");
}
