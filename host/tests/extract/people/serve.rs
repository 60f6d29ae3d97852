//! The HTTP API.

use std::time::Duration;

use reread_tests::mock::{Reply, documents};
use serde_json::{Value, json};

use super::{
    exported,
    server::{Server, command},
    two_in_review,
};
use crate::support::{NEVER, Site, misread, order, record, right, spec, wait_until, with_total};

const SUBMIT: &str = "/api/documents?spec=order&name=order.txt";

#[test]
fn without_a_key_all_works_but_extraction() {
    let site = Site::new(2);
    two_in_review(&site);
    let server = Server::from(command(&site).env_remove("ANTHROPIC_API_KEY"));
    assert_eq!(server.get("/api/health")["extraction"], "no_key");
    server.post(SUBMIT, order(7)).refuses(503, "ANTHROPIC_API_KEY");
    assert_eq!(server.get("/api/stats")["failures"][0]["field"], "/total");
    assert_eq!(server.get("/api/stats?spec=other")["totals"]["documents"], 0);
    for spec in [json!("order"), spec()] {
        let check = |record| {
            server.post("/api/check", json!({"spec": spec, "text": format!("😀\n{}", order(0)), "record": record}))
        };
        assert_eq!(check(with_total(0, "481.50")).with(200)["verdict"], "retry");
        assert_eq!(check(record(0)).with(200)["grounding"]["/number"]["spans"][0]["start"], 9);
    }
}

#[test]
fn a_submitted_document_is_extracted_once() {
    for site in Site::on_both(0) {
        let server = Server::start(&site);
        let submitted = server.post(SUBMIT, order(7)).with(202);
        assert_eq!(server.outcome(&submitted)["result"]["record"], record(7));
        let again = server.post(SUBMIT, order(7)).with(202);
        assert_eq!((&again["id"], &again["pending"], site.calls()), (&submitted["id"], &json!(false), 1));

        let results = server.get("/api/documents");
        assert_eq!(results["items"], json!(site.run("export").lines()));
        assert_eq!(server.get(&format!("/api/documents?since={}", results["cursor"]))["items"], json!([]));
    }
}

#[test]
fn submissions_survive_a_kill_and_a_refused_key() {
    for site in Site::on_both(0) {
        site.mock.script("PX-00001", [right(1).after(NEVER), right(1)]);
        let server = Server::start(&site);
        let first = server.post(SUBMIT, order(1)).with(202);
        wait_until(|| site.calls() == 1);
        drop(server);

        let server = Server::from(command(&site).env("ANTHROPIC_API_KEY", "another-dummy"));
        wait_until(|| server.get("/api/health")["extraction"] == "paused");
        let second = server.post(SUBMIT, order(2)).with(202);
        assert!(second["pending"] == true && second["problem"].is_string(), "{second}");
        drop(server);

        let server = Server::start(&site);
        assert_eq!(server.outcome(&first)["result"]["record"], record(1));
        assert_eq!(server.outcome(&second)["result"]["record"], record(2));
    }
}

#[test]
fn a_stopping_server_keeps_the_reply_that_it_paid_for() {
    let site = Site::new(0);
    site.mock.script("PX-00001", [right(1).after(Duration::from_millis(500))]);
    let server = Server::start(&site);
    server.post(SUBMIT, order(1)).with(202);
    wait_until(|| site.calls() == 1);
    assert_eq!(server.terminate(), Some(0));
    assert_eq!(exported(&site, "order.txt")["record"], record(1));
}

#[test]
fn the_queue_comes_in_pages() {
    for site in Site::on_both(5) {
        two_in_review(&site);
        let server = Server::start(&site);
        assert_eq!(server.send("PUT /api/audit", &[], r#"{"share": 1}"#).with(200)["waiting"], 3);
        for (audit, expected) in
            [(false, vec!["in/0.txt", "in/1.txt"]), (true, vec!["in/2.txt", "in/3.txt", "in/4.txt"])]
        {
            let (mut paths, mut after) = (Vec::new(), json!(""));
            while let Some(cursor) = after.as_str() {
                let page = server.get(&format!("/api/review?audit={audit}&limit=1&after={cursor}"));
                assert_eq!(page["counts"], json!({"review": 2, "failed": 0, "audit": 3}));
                paths.extend(page["items"][0]["path"].as_str().map(str::to_owned));
                after = page["next"].clone();
            }
            paths.sort();
            assert_eq!(paths, expected);
        }
    }
}

#[test]
fn of_reviewers_who_decide_at_once_one_wins() {
    for site in Site::on_both(2) {
        let path = format!("/api/review/{}/decision", two_in_review(&site)[0]);
        let servers = [Server::start(&site), Server::start(&site)];
        let mut statuses = std::thread::scope(|scope| {
            let (servers, path) = (&servers, &path);
            let decide = |at: usize| {
                let judgement = json!({"action": "correct", "version": 1, "by": format!("r{at}"), "record": record(0)});
                scope.spawn(move || servers[at % 2].post(path, judgement).status)
            };
            Vec::from_iter((0..6).map(decide)).into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);
        assert_eq!(exported(&site, "in/0.txt")["decisions"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn the_server_checks_every_record_itself() {
    for site in Site::on_both(2) {
        site.edit_spec(|spec| spec["x-unique"] = json!(["number"]));
        let path = format!("/api/review/{}/decision", two_in_review(&site)[0]);
        let server = Server::start(&site);
        let correction = json!({"action": "correct", "version": 1, "by": "ada", "record": with_total(0, "999")});
        assert_eq!(server.post(&path, correction).with(422)["report"]["findings"][0]["code"], "NOT_IN_SOURCE");

        let enter = |text: String, record: Value| {
            server.post(
                "/api/records",
                json!({"spec": "order", "name": "typed.txt", "text": text, "record": record, "by": "ada"}),
            )
        };
        assert_eq!(enter(order(5), with_total(5, "999")).with(422)["report"]["verdict"], "retry");
        assert_eq!(server.get("/api/stats")["totals"]["documents"], 2);
        let result = &enter(order(5), record(5)).with(200)["result"];
        assert_eq!((&result["record"], &result["decisions"][0]["by"]), (&record(5), &json!("ada")));
        enter(order(5), record(5)).refuses(409, "already");
        enter(order(5) + "A copy.", record(5)).refuses(422, "same unique key");
    }
}

#[test]
fn an_attachment_runs_the_document_again_and_a_failure_is_told() {
    for site in Site::on_both(0) {
        site.mock.otherwise(|request| match documents(request).concat() {
            text if text.contains("Unwelcome") => Reply::status(400),
            text if text.contains("418.50") => right(0).after(Duration::from_millis(50)),
            _ => misread(0, "7"),
        });
        let server = Server::start(&site);
        let submitted = server.post(SUBMIT, "Order PX-00000\nBuyer: Quillon Bakery\n").with(202);
        let waiting = &server.outcome(&submitted)["result"];
        assert_eq!((&waiting["status"], &waiting["record"]), (&json!("review"), &Value::Null));

        let attach = |version: u8, text: &str| {
            let id = submitted["id"].as_str().unwrap();
            server.post(&format!("/api/review/{id}/attachments?name=prices.txt&by=ada&version={version}"), text)
        };
        let failed = server.outcome(&attach(1, "Unwelcome").with(202));
        assert!(failed["problem"].is_string() && failed["result"]["status"] == "review", "{failed}");
        assert_eq!(server.outcome(&attach(1, "Total: 418.50\n").with(202))["result"]["record"], record(0));
        attach(1, "More terms").refuses(409, "version 2");
    }
}

#[test]
fn dismissed_findings_reach_the_stats() {
    for site in Site::on_both(0) {
        let server = Server::start(&site);
        let unknown = json!({"id": "unknown", "verdict": "dismissed"});
        server.post("/api/feedback", json!([unknown])).refuses(422, "unknown");
        let named = json!({"id": "elsewhere-1", "verdict": "dismissed", "detected_pattern": "null_dereference"});
        let result = server.post("/api/feedback", json!([unknown, named])).with(200);
        assert_eq!((&result["recorded"], &result["refused"][0]["id"]), (&json!(1), &json!("unknown")));
        let pattern = &server.get("/api/stats")["patterns"][0];
        assert_eq!((&pattern["dismissed"], &pattern["recommendation"]), (&json!(1), &json!("too_early")));
    }
}

#[test]
fn the_description_refers_only_to_schemas_that_it_holds() {
    let site = Site::new(0);
    let description = Server::start(&site).get("/api/openapi.json");
    let text = description.to_string();
    let references = Vec::from_iter(text.split(r##""$ref":"#"##).skip(1).map(|rest| rest.split('"').next().unwrap()));
    assert!(references.contains(&"/components/schemas/Report"));
    assert!(references.iter().all(|pointer| description.pointer(pointer).is_some()));
    let check = &description["paths"]["/api/check"]["post"];
    assert_eq!(
        check["requestBody"]["content"]["application/json"]["schema"]["required"],
        json!(["spec", "text", "record"])
    );
}
