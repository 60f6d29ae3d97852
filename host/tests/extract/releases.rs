//! Every release must open the stores of those before it, whole.
//!
//! `stores/VERSION.db` was written by that release, with `write_the_store_of_this_release`, and is never changed.

use std::{fs, path::PathBuf};

use reread_tests::mock::Reply;
use serde_json::{Value, json};

use crate::support::*;

const DIFF: &str = "--- a/cart.py\n+++ b/cart.py\n@@ -1,1 +1,2 @@\n def total(cart):\n+    log(cart.owner.name)\n";

fn stores() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/extract/stores")
}

#[test]
#[ignore = "run once for each release"]
fn write_the_store_of_this_release() {
    let site = Site::new(0);
    site.mock.script("PX-00001", [misread(1, "481.50"), right(1)]);
    (2..=3).for_each(|number| site.mock.script(&format!("PX-0000{number}"), [misread(number, "481.50")]));
    let finding = json!({"file": "cart.py", "line": 2, "category": "correctness", "severity": "important",
        "detected_pattern": "null_dereference", "message": "A guest's cart has no owner."});
    site.mock.script("cart", [Reply::record(json!({"findings": [finding]}))]);
    let lines = Vec::from_iter((0..4).map(|number| extract(&site, &order(number), "order.json")));
    let id = extract(&site, DIFF, "code-review")["finding_ids"][0].take();
    for command in [
        format!(
            "review correct {} --set total=418.50 --by ada --reason retyped",
            lines[2]["document_id"].as_str().unwrap()
        ),
        format!("feedback dismiss {} --by bo --reason checked-above", id.as_str().unwrap()),
        "review audit --share 100%".to_owned(),
        format!("review approve {} --by cy", lines[0]["document_id"].as_str().unwrap()),
    ] {
        let ran = site.run(&command);
        assert_eq!(ran.code, 0, "{}", ran.stderr);
    }
    assert!(!site.path("reread.db-wal").exists());
    let mut kept = fs::File::create_new(stores().join(concat!(env!("CARGO_PKG_VERSION"), ".db"))).unwrap();
    std::io::copy(&mut fs::File::open(site.path("reread.db")).unwrap(), &mut kept).unwrap();
}

/// From standard input, so that the store holds no path of the machine that wrote it.
fn extract(site: &Site, text: &str, spec_and_flags: &str) -> Value {
    site.write("input", text);
    let mut command = site.command(&format!("extract - --spec {spec_and_flags}"));
    finish(command.stdin(fs::File::open(site.path("input")).unwrap()).spawn().unwrap()).lines().remove(0)
}

#[test]
fn the_store_of_each_release_is_read_whole_and_can_be_written() {
    let files = Vec::from_iter(fs::read_dir(stores()).unwrap().map(|entry| entry.unwrap().path()));
    assert!(!files.is_empty());
    for file in files {
        let site = Site::new(0);
        site.write("reread.db", fs::read(file).unwrap());
        let rows = site.run("export --all --spec order").lines();
        let row = |number| rows.iter().find(|row| row["record"]["number"] == record(number)["number"]).unwrap();
        let show = |number| site.run(&format!("review show {} --json", row(number)["id"].as_str().unwrap())).only(0);
        for number in 0..3 {
            assert_eq!((&row(number)["status"], &row(number)["record"]), (&json!("accepted"), &record(number)));
        }

        let mended = show(1);
        assert_eq!((&mended["text"], &mended["history"][0]["record"]), (&json!(order(1)), &with_total(1, "481.50")));
        assert_eq!(mended["history"][0]["findings"][0]["code"], "NOT_IN_SOURCE");
        let decision = &row(2)["decisions"][0];
        assert_eq!([&decision["action"], &decision["by"], &decision["reason"]], ["correct", "ada", "retyped"]);
        assert_eq!(show(3)["status"], "review");

        let answer = site.run("feedback list --json").only(0);
        assert_eq!([&answer["file"], &answer["verdict"]], ["cart.py", "dismissed"]);
        let stats = site.run("stats --json").only(0);
        assert_eq!([&stats["totals"]["documents"], &stats["failures"][0]["documents"]], [5, 3]);
        assert_eq!([&stats["patterns"][0]["dismissed"], &stats["audit"]["audited"]], [1, 1]);

        // What was paid for is not paid for again, and a person's decision stands.
        assert_eq!((extract(&site, &order(2), "order.json")["record"].take(), site.calls()), (record(2), 0));
        let correct = format!("review correct {} --set total=418.50 --by ada", row(3)["id"].as_str().unwrap());
        assert_eq!(site.run(&correct).code, 0);
        assert_eq!(site.run("export --spec order").lines().len(), 4);
    }
}

#[test]
fn what_a_release_accepted_is_neither_reopened_nor_paid_for_again() {
    for is_reworded in [false, true] {
        let site = Site::new(0);
        site.write("reread.db", fs::read(stores().join("0.1.0.db")).unwrap());
        if is_reworded {
            site.edit_spec(|spec| spec["properties"]["total"]["description"] = "What the order comes to".into());
        }
        let exported = |site: &Site| Vec::from_iter(site.accepted().iter().map(|row| row["cursor"].clone()));
        let before = exported(&site);
        for _ in 0..2 {
            let line = extract(&site, &order(1), "order.json --min-confidence 1");
            assert_eq!(json!([line["status"], line["record"], line["attempts"]]), json!(["accepted", record(1), 2]));
        }
        assert_eq!((exported(&site), site.calls()), (before, 0));
        assert_eq!(site.run("stats --json").only(0)["totals"]["mended_by_retry"], 1);

        let line = extract(&site, &order(1), "order.json --min-confidence 1 --recheck");
        assert_eq!(line["grounding"]["/total"]["confirmed_by"], "readings");
        assert_eq!(site.calls(), 1 + usize::from(is_reworded));
    }
}
