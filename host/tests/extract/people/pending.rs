//! What waits for extraction is listed with its cause, and can be cancelled.

use reread_tests::mock::Reply;
use serde_json::{Value, json};

use super::{
    server::{Server, command},
    two_in_review,
};
use crate::support::*;

fn submit(server: &Server, number: usize) -> Value {
    server.post(&format!("/api/documents?spec=order&name={number}.txt"), order(number)).with(202)
}

fn cancel(server: &Server, id: &Value) -> super::server::Answer {
    server.send(&format!("DELETE /api/pending/{}", id.as_str().unwrap()), &[], "")
}

fn states(server: &Server) -> Value {
    server.get("/api/pending")["items"].as_array().unwrap().iter().map(|item| item["state"].clone()).collect()
}

#[test]
fn a_cancelled_call_frees_its_slot() {
    for site in Site::on_both(0) {
        site.mock.script("PX-00001", [right(1).after(NEVER)]);
        let server = Server::from(command(&site).args(["--concurrency", "1"]));
        let hanging = submit(&server, 1);
        wait_until(|| site.calls() == 1);
        let next = submit(&server, 2);
        assert_eq!(states(&server), json!(["extracting", "waiting"]));

        cancel(&server, &hanging["id"]).with(200);
        assert_eq!(server.outcome(&next)["result"]["record"], record(2));
        assert_eq!(site.run("export --all").only(0)["path"], "2.txt");
        cancel(&server, &next["id"]).refuses(409, "does not wait");
    }
}

#[test]
fn paused_work_is_listed_with_its_cause_after_a_restart_too() {
    let site = Site::new(0);
    site.mock.otherwise(|_| Reply::error(401, "invalid x-api-key"));
    submit(&Server::start(&site), 1);
    let server = Server::start(&site);
    wait_until(|| states(&server) == json!(["paused"]));
    let item = server.get("/api/pending")["items"][0].take();
    assert!(item["path"] == "1.txt" && item["problem"].as_str().unwrap().contains("invalid x-api-key"), "{item}");
}

#[test]
fn a_cancelled_rerun_leaves_the_document_as_it_was() {
    for site in Site::on_both(2) {
        let case = format!("/api/review/{}", two_in_review(&site)[0]);
        site.mock.script("PX-00000", [right(0).after(NEVER)]);
        let (server, calls) = (Server::start(&site), site.calls());
        let before = server.get(&case);
        server.post(&format!("{case}/attachments?name=slip.txt&by=ada&version=1"), "Delivery slip").with(202);
        wait_until(|| site.calls() > calls);
        assert_eq!(server.get("/api/pending")["items"][0]["is_rerun"], true);
        cancel(&server, &before["id"]).with(200);
        assert_eq!(server.get(&case), before);
    }
}

#[test]
fn what_can_be_seen_to_be_of_another_kind_is_not_paid_for() {
    let site = Site::new(0);
    let server = Server::start(&site);
    assert_eq!(server.get("/api/specs")["specs"][0]["name"], "order");
    let diff = "--- a/cart.js\n+++ b/cart.js\n@@ -1,1 +1,2 @@\n const cart = find(id);\n+cart.items.push(item);\n";
    for (spec, text) in [("code-review", order(1).as_str()), ("invoice", diff)] {
        let refused = server.post(&format!("/api/documents?spec={spec}&name=a.txt&check_kind=true"), text).with(422);
        assert_eq!(refused["report"]["findings"][0]["rule"], "document_kind");
    }
    let insisted = server.post("/api/documents?spec=code-review&name=a.txt", order(1)).with(202);
    assert_eq!((&server.outcome(&insisted)["result"]["status"], site.calls()), (&json!("review"), 0));
}
