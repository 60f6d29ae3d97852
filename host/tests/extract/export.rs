//! `reread export`: the cursor, and CSV for spreadsheets.

use reread_tests::mock::Reply;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn the_cursor_gives_each_change_once() {
    for site in Site::on_both(3) {
        site.mock.script("PX-00001", [misread(1, "7"), right(1)]);
        site.extract("in/0.txt in/1.txt --max-retries 0").ended(1);
        let first = site.run("export").only(0);
        assert_eq!((&first["path"], &first["record"]), (&json!("in/0.txt"), &record(0)));
        assert_eq!(site.run("export --all").lines().len(), 2);
        assert!(site.run("export --spec invoice").lines().is_empty());

        site.extract("in --locale en-GB").ended(0);
        let later = site.run(&format!("export --since {}", first["cursor"])).lines();
        assert!(later.len() == 2 && later.iter().all(|row| row["id"] != first["id"]));
        assert!(site.run(&format!("export --since {}", later[1]["cursor"])).lines().is_empty());

        site.extract("in/1.txt --max-retries 0").only(1);
        let withdrawn = site.run(&format!("export --since {}", later[1]["cursor"])).only(0);
        assert_eq!((&withdrawn["status"], &withdrawn["record"]), (&json!("review"), &Value::Null));
    }
}

#[test]
fn csv_holds_no_formula_and_keeps_numbers() {
    let site = Site::new(0);
    site.write("=cmd.txt", order(0));
    let mut record = with_total(0, "-0.10");
    (record["buyer"], record["number"]) = (" =HYPERLINK(\"x\"),\nÅsa".into(), "@A;=1+1".into());
    site.mock.script("PX", [Reply::record(record)]);
    site.extract("=cmd.txt").only(1);
    let csv = site.run("export --all --format csv").stdout;
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let (names, row) = (reader.headers().unwrap().clone(), reader.records().next().unwrap().unwrap());
    let cell = |name| &row[names.iter().position(|heading| heading == name).unwrap()];
    assert_eq!(
        ["path", "number", "total", "buyer"].map(cell),
        ["'=cmd.txt", "'@A;'=1+1", "-0.10", "' =HYPERLINK(\"x\"),\nÅsa"]
    );
    assert!(csv.starts_with('\u{feff}') && csv.contains("\"'@A;'=1+1\""));
}

#[test]
fn a_missing_store_is_not_created() {
    let site = Site::new(0);
    site.run("export").complains("reread.db does not exist");
    assert!(!site.path("reread.db").exists());
}
