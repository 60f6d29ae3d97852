//! Unique keys: what counts as the same, and who holds one.

use std::fs;

use reread_tests::mock::Reply;
use serde_json::{Value, json};

use crate::support::*;

fn with_key(site: Site) -> Site {
    site.edit_spec(|spec| spec["x-unique"] = json!(["buyer", "number"]));
    site
}

/// Both databases, and no store.
fn everywhere() -> impl Iterator<Item = (Site, &'static str)> {
    Site::on_both(0).into_iter().chain([Site::new(0)]).map(with_key).zip(["", "", "--no-store"])
}

fn statuses(lines: &[Value]) -> Vec<&str> {
    lines.iter().map(|line| line["status"].as_str().unwrap()).collect()
}

#[test]
fn a_second_document_with_the_same_key_goes_to_review() {
    for (site, flags) in Site::on_both(2).into_iter().chain([Site::new(2)]).zip(["", "", "--no-store"]) {
        site.edit_spec(|spec| spec["x-unique"] = json!(["buyer", "number"]));
        site.write("in/reminder.txt", order(0) + "Second notice\n");
        site.write("in/same-bytes.txt", order(1));
        let first = site.extract(&format!("in {flags}")).ended(1);
        let duplicates: Vec<_> = first.iter().filter(|line| line["status"] == "review").collect();
        assert_eq!(duplicates.len(), 2, "{first:?}");
        assert!(duplicates.iter().all(|line| line["findings"][0]["code"] == "DUPLICATE_KEY"));
        if flags.is_empty() {
            assert_eq!(site.extract("in").ended(1), first);
            assert_eq!((site.calls(), site.run("export").lines().len()), (3, 2));
        }
    }
}

#[test]
fn a_moved_file_is_not_its_own_duplicate() {
    let site = Site::new(1);
    site.edit_spec(|spec| spec["x-unique"] = json!(["number"]));
    site.extract("in").only(0);
    site.extract("./in/../in/0.txt").only(0);
    site.extract("in --model claude-opus-5-6").only(0);
    fs::rename(site.path("in"), site.path("done")).unwrap();
    site.extract("done").only(0);
    assert_eq!((site.calls(), &site.run("export").only(0)["path"]), (2, &json!("done/0.txt")));
}

#[test]
fn a_name_is_the_same_however_its_legal_form_is_spelt() {
    for (site, flags) in everywhere() {
        let buyers =
            ["Quillon & Sons Ltd", "QUILLON AND SONS LIMITED", "Quillon & Sons", "Quillon & Sons GmbH", "Quillon Ltd"];
        for (index, buyer) in buyers.into_iter().enumerate() {
            site.write(
                &format!("in/{index}.txt"),
                format!("Order PX-00007\nBuyer: {buyer}\nTotal: 418.50\nCopy #{index}\n"),
            );
            site.mock.script(
                &format!("#{index}"),
                [Reply::record(json!({"number": "PX-00007", "total": 418.5, "buyer": buyer}))],
            );
        }
        let lines = site.extract(&format!("in --concurrency 1 {flags}")).ended(1);
        assert_eq!(statuses(&lines), ["accepted", "review", "review", "accepted", "accepted"]);
    }
}

#[test]
fn a_record_that_waits_in_review_holds_no_key() {
    for (site, flags) in everywhere() {
        (1..=2).for_each(|number| site.write(&format!("in/{number}.txt"), order(number)));
        site.mock.script("PX-00001", [right(2)]);
        let lines = site.extract(&format!("in --concurrency 1 {flags}")).ended(1);
        assert_eq!(statuses(&lines), ["review", "accepted"]);
    }
}

#[test]
fn an_approval_overrules_a_duplicate_only_once_it_has_been_shown() {
    for site in Site::on_both(1).map(with_key) {
        site.write("in/again.txt", order(0) + "Second notice\n");
        site.mock.script("PX", [misread(0, "7")]);
        site.extract("in").ended(1);
        site.succeed("review approve in/0.txt --by ada --reason phoned");
        site.run("review approve in/again.txt --by ada --reason phoned").complains("in/0.txt has the same unique key");
        assert!(site.succeed("review show in/again.txt").contains("DUPLICATE_KEY"));
        site.succeed("review approve in/again.txt --by ada --reason billed-twice");

        // The approved duplicate guards the key once the first is gone.
        site.succeed("purge in/0.txt");
        site.write("third.txt", order(0) + "Third notice\n");
        site.mock.script("PX", [right(0)]);
        assert_eq!(site.extract("third.txt").only(1)["findings"][0]["code"], "DUPLICATE_KEY");
    }
}

#[test]
fn a_copy_is_a_duplicate_though_its_record_lacks_a_part_of_the_key() {
    for (site, flags) in everywhere() {
        let text = "Order PX-00000\nTotal: 418.50\n";
        site.write("in/0.txt", text);
        site.write("in/1.txt", text);
        site.write("in/2.txt", format!("{text}Thank you\n"));
        site.mock.script("PX", [Reply::record(json!({"number": "PX-00000", "total": 418.5, "buyer": null}))]);
        let lines = site.extract(&format!("in --concurrency 1 {flags}")).ended(1);
        assert_eq!(statuses(&lines), ["accepted", "review", "accepted"]);
    }
}

#[test]
fn a_key_that_is_added_later_covers_what_is_stored() {
    for site in Site::on_both(2) {
        site.extract("in").ended(0);
        site.succeed("review approve in/1.txt --by ada");
        let site = with_key(site);
        (0..2).for_each(|number| site.write(&format!("new/{number}.txt"), order(number) + "Second notice\n"));
        assert_eq!(statuses(&site.extract("new").ended(1)), ["review", "review"]);
        site.extract("in").ended(0);
    }
}
