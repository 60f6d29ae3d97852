//! `reread export`: the cursor, and tables for spreadsheets.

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

/// One order with two items, and one with none. Their records are not checked.
fn with_items() -> Site {
    let site = Site::new(2);
    site.edit_spec(|spec| {
        let item = json!({"properties": {"code": {"type": "string"}, "price": {"type": ["number", "string"], "x-kind": "number"}}});
        spec["properties"]["items"] = json!({"type": "array", "items": item});
        spec["properties"]["due"] = json!({"type": "string", "format": "date"});
    });
    let first = r#"{"number": "2026-03-01", "total": 418.50, "buyer": "=1+1", "due": "2026-03-01",
        "items": [{"code": "007", "price": "12.50"}, {"code": "1e3", "price": 12345678901234567.89}]}"#;
    for (number, record) in [first, r#"{"number": "B", "total": 1, "buyer": null, "items": []}"#].iter().enumerate() {
        site.write("record.json", record);
        site.run(&format!("submit in/{number}.txt record.json --spec order.json")).only(1);
    }
    site
}

#[test]
fn each_item_gets_a_row_and_a_document_without_any_keeps_one() {
    let site = with_items();
    let rows = site.run("export --all --rows items").lines();
    let told =
        Value::from_iter(rows.iter().map(|row| json!([row["path"], row["item"], row["record"]["items"]["code"]])));
    assert_eq!(told, json!([["in/0.txt", 1, "007"], ["in/0.txt", 2, "1e3"], ["in/1.txt", null, null]]));
    let csv = site.succeed("export --all --rows items --format csv");
    assert!(
        csv.lines().next().unwrap().ends_with(r#""item","number","total","buyer","due","items.code","items.price""#),
        "{csv}"
    );
    site.run("export --rows itmes").complains("no list named itmes; their lists are items");
}

#[test]
fn a_workbook_has_typed_cells_in_which_text_stays_text() {
    let site = with_items();
    let bytes = site.command("export --all --rows items --format xlsx").output().unwrap().stdout;
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&bytes)).unwrap();
    let sheet = std::io::read_to_string(zip.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
    for text in ["2026-03-01", "=1+1", "007", "1e3", "12345678901234567.89"] {
        assert!(sheet.contains(&format!("<t>{text}</t>")), "{text}");
    }
    // The last is the day's number.
    for number in ["418.5", "12.5", "46082"] {
        assert!(sheet.contains(&format!("<v>{number}</v>")), "{number}");
    }
    assert!(!sheet.contains("<f>"));
    assert!(reread::input::from_bytes("records.xlsx", bytes).unwrap().text.contains("418.50"));
}
