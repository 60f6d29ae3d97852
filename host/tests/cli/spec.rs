//! `reread spec`.

use serde_json::Value;

use crate::support::{Folder, utf16};

#[test]
fn every_listed_spec_prints_as_a_file_that_means_the_same() {
    let folder = Folder::new();
    let list = folder.run("spec list");
    list.assert_shows(0, &["invoice"]);
    for name in list.stdout.lines().map(|line| line.split(' ').next().unwrap()) {
        let printed = folder.run(&format!("spec print {name}")).stdout;
        folder.write("copy.yaml", utf16(&printed.replace('\n', "\r\n")));
        for part in ["schema", "prompt"] {
            let original = folder.run(&format!("spec {part} {name}"));
            original.assert_shows(0, &["\n"]);
            assert_eq!(folder.run(&format!("spec {part} copy.yaml")).stdout, original.stdout, "{name}");
        }
    }
}

#[test]
fn the_schema_keeps_its_order_and_loses_its_x_keywords() {
    let folder = Folder::new();
    folder.write("s.yaml", "type: object\nproperties:\n  z: {type: string, x-kind: name}\n  a: {type: number}\n");
    let printed = folder.run("spec schema s.yaml").stdout;
    let schema: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(schema["properties"].as_object().unwrap().keys().collect::<Vec<_>>(), ["z", "a"]);
    assert!(!printed.contains("x-kind"));
    assert_eq!(schema["additionalProperties"], false, "strict mode demands it");
    folder.run("spec check s.yaml").assert_shows(0, &["/z  name\n/a  number\n"]);
}

#[test]
fn a_broken_spec_is_shown_with_its_line_and_a_suggestion() {
    let folder = Folder::new();
    folder.write("s.yaml", "type: object\nproperties:\n  who:\n    type: string\n    x-knid: name\n");
    folder.run("spec check s.yaml").assert_shows(2, &["s.yaml:5:5", "x-knid: name\n", "^^^", "help: ", "x-kind"]);

    folder.write(
        "s.json",
        "{\n\t\"type\": \"object\",\n\t\"properties\": {\n\t\t\"who\": {\"x-knid\": \"name\"}\n\t}\n}",
    );
    folder.run("check bill.txt invoice.json --spec s.json").assert_shows(2, &["s.json:4:", "x-kind"]);

    folder.write("s.json", "{\n  // é\n  \"type\": \"object\"\n}");
    folder.run("spec check s.json").assert_shows(2, &["s.json:2:3", "not valid JSON"]);

    folder.write("s.yaml", "type: object\ntitle: Bill: monthly\n");
    folder.run("spec check s.yaml").assert_shows(2, &["s.yaml:2:", "not valid YAML"]);
}
