//! `reread check` on a record that the text leaves open.

use serde_json::json;

use crate::support::Folder;

const CHECK: &str = "check bill.txt record.json --spec doubting.json";

fn folder() -> Folder {
    let folder = Folder::new();
    let total = json!({"type": "number", "x-min-confidence": 1});
    folder.write("doubting.json", json!({"type": "object", "properties": {"total": total}}).to_string());
    folder.write("record.json", r#"{"total": 12.50}"#);
    folder
}

#[test]
fn a_doubt_is_shown_in_its_line_and_is_no_acceptance() {
    let folder = folder();
    let shown = ["doubt[UNCONFIRMED]", "12.50", "the record's", "confirm: no errors, 1 doubt for a second reading\n"];
    folder.run(CHECK).assert_shows(1, &shown);
    folder.run(&format!("{CHECK} --json")).assert_shows(1, &[r#""verdict":"confirm""#]);
    folder.run(&format!("{CHECK} --min-confidence 0")).assert_shows(0, &["accept: no errors\n"]);
    folder.run(&format!("{CHECK} --explain")).assert_shows(1, &["Confidence", "\ntotal  12.50     2  ", "doubted"]);
}

#[test]
fn a_second_record_settles_it_only_by_agreeing() {
    let (folder, with_second) = (folder(), format!("{CHECK} --explain --second -"));
    folder.pipe(r#"{"total": 12.5}"#, &with_second).assert_shows(0, &["accept: no errors\n", "confirmed by readings"]);
    folder.pipe(r#"{"total": 21.5}"#, &with_second).assert_shows(1, &["Another reading gives 21.5."]);
    folder.pipe("7", &with_second).assert_shows(2, &["the second reading cannot be used"]);
    folder.run("check bill.txt - --spec doubting.json --second -").assert_shows(2, &["standard input"]);
}

#[test]
fn each_line_may_bring_its_own_second_record_and_threshold() {
    let extras = [("second", json!({"total": 12.5})), ("second", json!(null)), ("min_confidence", json!(0))];
    let lines = extras
        .map(|(key, value)| format!("{}\n", json!({"text": "Total 12.50", "record": {"total": 12.5}, key: value})));
    let verdicts = |flags: &str| {
        let reports =
            folder().pipe(lines.concat(), &format!("check --jsonl - --spec doubting.json{flags}")).json_lines();
        Vec::from_iter(reports.into_iter().map(|mut report| report["verdict"].take()))
    };
    assert_eq!(verdicts(""), ["accept", "confirm", "accept"]);
    assert_eq!(verdicts(" --min-confidence 0"), ["accept"; 3]);
}
