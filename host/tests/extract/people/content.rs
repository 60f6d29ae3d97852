//! A decision belongs to a document's content, whatever becomes of its file.

use serde_json::{Value, json};

use super::server::Server;
use crate::support::*;

fn paths(rows: &[Value]) -> Vec<&str> {
    rows.iter().map(|row| row["path"].as_str().unwrap()).collect()
}

fn with_and_without_key() -> impl Iterator<Item = (Site, bool)> {
    [false, true].into_iter().flat_map(|has_key| {
        Site::on_both(1).map(|site| {
            site.edit_spec(|spec| spec["x-unique"] = if has_key { json!(["number"]) } else { json!([]) });
            (site, has_key)
        })
    })
}

#[test]
fn a_copy_of_a_rejected_document_is_rejected() {
    for (site, _) in with_and_without_key() {
        let id = site.extract("in").only(0)["document_id"].take();
        site.succeed("review reject in/0.txt --by ada");
        site.write("in/copy.txt", order(0));
        for flags in ["", "--batch", "--model claude-opus-5-6"] {
            for line in site.extract(&format!("in {flags}")).ended(1) {
                assert_eq!((&line["reason"], &line["document_id"]), (&json!("rejected"), &id));
            }
        }
        assert_eq!((paths(&site.run("export").lines()), site.calls()), (vec!["in/0.txt"], 1));

        // Nor does it get through while the first waits to be decided again.
        site.edit_spec(|spec| spec["properties"]["courier"] = json!({"type": ["string", "null"]}));
        for _ in 0..2 {
            assert!(site.extract("in").ended(1).iter().all(|line| line["reason"] == "decided_before"));
        }
        assert_eq!(site.run("export").only(0)["status"], "review");
    }
}

#[test]
fn a_renamed_file_keeps_its_document_when_another_takes_its_name() {
    for is_rejected in [false, true] {
        for (site, _) in with_and_without_key() {
            let id = site.extract("in").only(0)["document_id"].take();
            if is_rejected {
                site.succeed("review reject in/0.txt --by ada");
            }
            site.rename("in/0.txt", "in/old.txt");
            site.write("in/0.txt", order(1));
            let lines = site.extract("in").ended(i32::from(is_rejected));
            assert_eq!((&lines[1]["id"], &lines[1]["document_id"]), (&json!("in/old.txt"), &id));
            let rows = site.run("export").lines();
            assert_eq!(paths(&rows), ["in/old.txt", "in/0.txt"]);
            assert_eq!(rows[0]["status"], if is_rejected { "rejected" } else { "accepted" });
        }
    }
}

#[test]
fn a_copy_of_a_corrected_document_is_never_exported_beside_it() {
    for (site, has_key) in with_and_without_key() {
        site.mock.script("PX", [right(9)]);
        site.extract("in").only(1);
        site.succeed("review correct in/0.txt --set number=PX-00000 --by ada");
        site.write("copy.txt", order(0));
        site.mock.script("PX", [right(0)]);
        let copy = site.extract("copy.txt --mode tool").only(i32::from(has_key));
        assert_eq!(copy["findings"][0]["code"] == "DUPLICATE_KEY", has_key);
        assert_eq!(paths(&site.accepted()), ["in/0.txt"]);
    }
}

#[test]
fn a_decision_sends_the_stored_copies_that_it_contradicts_to_review() {
    for decision in ["reject", "approve --set buyer=Quillon --reason shortened", "approve"] {
        for site in Site::on_both(1) {
            site.write("in/copy.txt", order(0));
            site.extract("in").ended(0);
            site.succeed(&format!("review {decision} in/copy.txt --by ada"));
            let is_contradicted = decision != "approve";
            for _ in 0..2 {
                let first = site.run("review show in/0.txt --json").only(0);
                assert_eq!(first["status"], if is_contradicted { "review" } else { "accepted" });
                assert_eq!(
                    first["message"].to_string().contains("in/copy.txt, which has the same text"),
                    is_contradicted
                );
                assert_eq!(paths(&site.accepted()).contains(&"in/0.txt"), !is_contradicted);
                site.extract("in");
            }
        }
    }
}

#[test]
fn a_copy_in_review_is_decided_only_by_one_who_has_seen_the_decision_on_its_twin() {
    for (site, _) in with_and_without_key() {
        site.mock.script("PX", [misread(0, "7")]);
        site.write("in/before.txt", order(0));
        site.extract("in").ended(1);
        site.succeed("review reject in/0.txt --by ada --reason forged");
        site.write("after.txt", order(0).replace('\n', "\r\n"));
        site.extract("after.txt").only(1);
        for copy in ["in/before.txt", "after.txt"] {
            site.run(&format!("review correct {copy} --set total=418.50 --by bo")).complains("ada rejected in/0.txt");
        }
        let version = site.run("review show after.txt --json").only(0)["version"].take();
        site.succeed(&format!("review correct after.txt --set total=418.50 --by bo --if-version {version}"));
    }
}

#[test]
fn the_same_text_in_other_bytes_does_not_get_past_a_decision() {
    for (site, _) in with_and_without_key() {
        site.extract("in").only(0);
        site.succeed("review reject in/0.txt --by ada");
        let resaved = order(0).replace('\n', "\r\n");
        let entered = json!({"spec": "order", "name": "a.txt", "text": resaved, "record": record(0), "by": "bo"});
        Server::start(&site).post("/api/records", entered).refuses(409, "has this document already");
        site.write("resaved.txt", resaved);
        assert_eq!(site.extract("resaved.txt").only(1)["reason"], "decided_before");
    }
}

#[test]
fn a_document_that_waits_to_be_decided_again_keeps_its_key() {
    for (site, _) in with_and_without_key().filter(|(_, has_key)| *has_key) {
        site.extract("in").only(0);
        site.write("in/copy.txt", order(0));
        site.write("in/reminder.txt", order(0) + "Second notice\n");
        site.write("terms.txt", "Terms");
        site.succeed("review approve in/0.txt --set total=400 --reason phoned --by ada");
        site.run("review attach in/0.txt terms.txt --by ada --if-version 2").only(1);
        let lines = site.extract("in").ended(1);
        assert!(lines[1..].iter().all(|line| line["findings"][0]["code"] == "DUPLICATE_KEY"), "{lines:?}");
        site.succeed("review approve in/0.txt --reason again --by ada");
        assert_eq!(paths(&site.accepted()), ["in/0.txt"]);
    }
}

#[test]
fn rejecting_a_duplicate_leaves_the_first_and_rejecting_the_first_frees_no_copy() {
    for (site, _) in with_and_without_key().filter(|(_, has_key)| *has_key) {
        site.extract("in").only(0);
        site.write("in/second.txt", order(0));
        site.write("in/third.txt", order(0));
        site.extract("in").ended(1);
        site.succeed("review reject in/second.txt --by ada");
        site.extract("in").ended(1);
        assert_eq!(paths(&site.accepted()), ["in/0.txt"]);
        site.succeed("review reject in/0.txt --by ada");
        let reasons = Vec::from_iter(site.extract("in").ended(1).iter().map(|line| line["reason"].clone()));
        assert_eq!(reasons, ["rejected", "rejected", "decided_before"]);
    }
}

#[test]
fn copies_keep_their_ids_as_they_move() {
    let site = Site::new(1);
    site.extract("in").only(0);
    site.write("in/b.txt", order(0));
    let ids = |site: &Site| Vec::from_iter(site.extract("in").ended(0).iter().map(|line| line["document_id"].clone()));
    let before = ids(&site);
    site.rename("in/b.txt", "in/a.txt");
    assert_eq!(ids(&site), before);
    site.write("in/b.txt", order(0));
    let after = ids(&site);
    assert!(after[..2] == before && !before.contains(&after[2]));
}
