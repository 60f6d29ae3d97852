//! The command line.

use reread_tests::mock::{Reply, documents};
use serde_json::{Value, json};

use super::{exported, two_in_review};
use crate::support::{Site, finish, misread, record, right, with_total};

fn listed(site: &Site, arguments: &str) -> Vec<Value> {
    site.run(&format!("review list --json {arguments}")).lines().iter().map(|item| item["path"].clone()).collect()
}

#[test]
fn the_queue_has_the_source_every_attempt_and_the_findings() {
    for site in Site::on_both(3) {
        let ids = two_in_review(&site);
        assert_eq!(listed(&site, ""), ["in/0.txt", "in/1.txt"]);
        assert_eq!(listed(&site, "--limit 1 --spec order"), ["in/0.txt"]);
        assert_eq!(listed(&site, "--rule none"), [""; 0]);

        let case = site.run("review show in/0.txt --json").only(0);
        assert_eq!(case["history"].as_array().unwrap().len(), 2);
        assert_eq!(case["findings"][0]["code"], "NOT_IN_SOURCE");
        assert_eq!(listed(&site, &format!("--rule {}", case["findings"][0]["rule"].as_str().unwrap())).len(), 2);
        let shown = site.run(&format!("review show {}", &ids[0][..8])).stdout;
        for part in ["in/0.txt: review", "3  Total: 418.50", "Attempt 2", "error[NOT_IN_SOURCE]"] {
            assert!(shown.contains(part), "{part} is not in {shown}");
        }
        site.run("review show in/9.txt").complains("in/9.txt: the store has no such document");
    }
}

#[test]
fn a_correction_is_checked_and_exported_with_who_and_when() {
    for site in Site::on_both(2) {
        two_in_review(&site);
        let wrong = site.run("review correct in/0.txt --set total=999 --by ada");
        assert!(wrong.code == 1 && wrong.stdout.contains("Nothing was stored"), "{}", wrong.stdout);
        assert_eq!(exported(&site, "in/0.txt")["decisions"], json!([]));
        site.run("review correct in/0.txt --set totl=418.50 --by ada").complains("no field /totl");
        site.run("review correct in/0.txt --set total=418.50").complains("--by");

        assert_eq!(site.run("review correct in/0.txt --set total=418.50 --by ada").code, 0);
        site.write("mended.json", format!("\u{feff}{:#}\r\n", record(1)));
        assert_eq!(site.run("review correct in/1.txt mended.json --by bo").code, 0);
        for (number, by) in ["ada", "bo"].into_iter().enumerate() {
            let row = exported(&site, &format!("in/{number}.txt"));
            assert_eq!((&row["status"], &row["record"]), (&json!("accepted"), &record(number)));
            assert_eq!((&row["decisions"][0]["action"], &row["decisions"][0]["by"]), (&json!("correct"), &json!(by)));
            assert!(chrono::DateTime::parse_from_rfc3339(row["decisions"][0]["at"].as_str().unwrap()).is_ok());
        }
        assert_eq!(listed(&site, ""), [""; 0]);
    }
}

#[test]
fn an_approval_needs_a_reason_and_a_record_of_the_right_shape() {
    let site = Site::new(2);
    two_in_review(&site);
    site.run("review approve in/0.txt --by ada").complains("needs a reason");
    assert_eq!(site.run("review approve in/0.txt --by ada --reason phoned --set total=much").code, 1);
    assert_eq!(site.run("review approve in/0.txt --by ada --reason phoned --set number=4417").code, 0);
    let row = exported(&site, "in/0.txt");
    assert_eq!(row["record"]["number"], "4417");
    assert_eq!(row["record"]["total"], with_total(0, "481.50")["total"]);
    assert_eq!(row["decisions"][0]["reason"], "phoned");
}

#[test]
fn a_decision_is_overruled_only_by_one_who_has_seen_it() {
    for site in Site::on_both(2) {
        two_in_review(&site);
        assert_eq!(site.run("review reject in/0.txt --by ada").code, 0);
        site.run("review approve in/0.txt --by bo --reason fine").complains("`reject` by ada");
        site.run("review approve in/0.txt --by bo --reason fine --if-version 1").complains("now at version 2");
        assert_eq!(exported(&site, "in/0.txt")["status"], "rejected");
        assert_eq!(site.run("review approve in/0.txt --by bo --reason fine --if-version 2").code, 0);
        assert_eq!(exported(&site, "in/0.txt")["decisions"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn an_attachment_reaches_the_model_and_the_validator() {
    for site in Site::on_both(0) {
        site.write("in/0.txt", "Order PX-00000\nBuyer: Quillon Bakery\n");
        site.write("prices.txt", "Total: 418.50\n");
        site.mock.otherwise(
            |request| if documents(request).concat().contains("418.50") { right(0) } else { misread(0, "7") },
        );
        site.extract("in").only(1);

        let mut keyless = site.command("review attach in/0.txt prices.txt --by ada");
        finish(keyless.env_remove("ANTHROPIC_API_KEY").spawn().unwrap()).complains("ANTHROPIC_API_KEY");
        site.run("review rerun in/0.txt --by ada").complains("nothing new is attached");
        assert_eq!(site.run("review attach in/0.txt prices.txt --by ada").only(0)["record"], record(0));
        let row = exported(&site, "in/0.txt");
        assert_eq!((&row["status"], &row["decisions"][0]["reason"]), (&json!("accepted"), &json!("prices.txt")));
    }
}

#[test]
fn a_failed_document_is_run_again_from_the_store() {
    let site = Site::new(1);
    site.mock.script("PX-00000", [Reply::status(400), right(0)]);
    site.extract("in").only(2);
    std::fs::remove_file(site.path("in/0.txt")).unwrap();
    assert_eq!(site.run("review rerun in/0.txt --by ada").only(0)["status"], "accepted");
}

#[test]
fn only_the_sample_counts_towards_the_escape_rate() {
    for site in Site::on_both(40) {
        site.extract("in").ended(0);
        assert_eq!(listed(&site, ""), [""; 0]);
        site.run("review audit --share 50").complains("from 0 to 1");
        let waiting = site.run("review audit --share 50% --json").only(0)["waiting"].as_u64().unwrap();
        let sample = listed(&site, "--audit");
        assert!((10..30).contains(&waiting) && sample.len() as u64 == waiting, "{waiting}");

        let outside = (0..40).map(|number| format!("in/{number}.txt")).find(|path| !sample.contains(&json!(path)));
        let decisions = ["approve", "approve", "reject", "approve --set buyer=Other --reason renamed"];
        let paths = sample.iter().map(|path| path.as_str().unwrap());
        for (decision, path) in decisions.into_iter().zip(paths).chain([("reject", outside.unwrap().as_str())]) {
            assert_eq!(site.run(&format!("review {decision} {path} --by ada")).code, 0);
        }
        assert_eq!(listed(&site, "").len(), sample.len() - 4);
        let audit = site.run("review audit --share 0 --json").only(0);
        assert_eq!([&audit["audited"], &audit["wrong"], &audit["waiting"]], [4, 2, 0]);
        assert_eq!(audit["escape_rate"]["rate"], 0.5);
    }
}
