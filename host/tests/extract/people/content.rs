//! A decision belongs to a document's content, whatever becomes of its file.

use serde_json::{Value, json};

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
fn a_decision_reaches_the_copies_that_are_stored_already() {
    for site in Site::on_both(1) {
        site.write("in/copy.txt", order(0));
        site.extract("in").ended(0);
        site.succeed("review approve in/copy.txt --set buyer=Quillon --reason shortened --by ada");
        let rows = site.accepted();
        assert!(rows.len() == 2 && rows.iter().all(|row| row["record"]["buyer"] == "Quillon"), "{rows:?}");
        site.succeed("review reject in/0.txt --by bo --if-version 2");
        site.extract("in").ended(1);
        assert_eq!(site.accepted(), [Value::Null; 0]);
    }
}

#[test]
fn rejecting_a_duplicate_leaves_the_first_but_not_the_other_way_round() {
    for (site, _) in with_and_without_key().filter(|(_, has_key)| *has_key) {
        site.extract("in").only(0);
        site.write("in/second.txt", order(0));
        site.write("in/third.txt", order(0));
        site.extract("in").ended(1);
        site.succeed("review reject in/second.txt --by ada");
        site.extract("in").ended(1);
        assert_eq!(paths(&site.accepted()), ["in/0.txt"]);
        site.succeed("review reject in/0.txt --by ada");
        assert!(site.extract("in").ended(1).iter().all(|line| line["reason"] == "rejected"));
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
