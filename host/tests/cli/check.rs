//! `reread check DOCUMENT RECORD` and `reread text`.

use serde_json::json;

use crate::support::{Folder, Run, TEXT, utf16};

const MISREAD: &str = "check invoice.pdf invoice-misread.json --spec invoice --today 2026-06-01";

#[test]
fn the_example_is_accepted_as_pdf_and_as_html() {
    for document in ["invoice.pdf", "invoice.html"] {
        let run = Folder::new().run(&format!("check {document} invoice.json --spec invoice --today 2026-06-01"));
        run.assert_shows(0, &["accept: no errors\n"]);
    }
}

#[test]
fn the_misread_example_is_shown_in_its_line() {
    let run = Folder::new().run(MISREAD);
    run.assert_shows(1, &["error[WRONG_FIELD_PLACEMENT]", "invoice.pdf:", "5 March 2026\n", "^^^^^^^^^^^^", "retry: "]);
}

#[test]
fn colour_is_only_for_those_who_want_it() {
    let folder = Folder::new();
    let is_coloured = |variables: &[&str]| {
        let run = Run::of(folder.command(MISREAD).envs(variables.iter().map(|name| (name, "1"))), b"");
        run.stdout.contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn control_characters_of_a_document_never_reach_the_terminal() {
    let folder = Folder::new();
    let text = folder.run("text invoice.pdf").stdout.replace("Orchard", "\x1b]0;title\x07\u{9b}\u{202e}");
    folder.write("invoice.txt", text);
    let mut command = folder.command(&MISREAD.replace("invoice.pdf", "invoice.txt"));
    let run = Run::of(command.env("CLICOLOR_FORCE", "1"), b"");
    run.assert_shows(1, &["]0;title"]);
    assert!(!run.stdout.contains("\x1b]") && !run.stdout.contains(['\x07', '\u{9b}', '\u{202e}']));
}

#[test]
fn an_accepted_record_names_what_was_not_checked() {
    let run = Folder::new().pipe(r#"{"total": 12.5, "paid": true}"#, "check bill.txt - --spec schema.json");
    run.assert_shows(0, &["values: 1 printed in the document, 1 unchecked\n", "unchecked: paid\n"]);
}

#[test]
fn json_counts_utf16_units_however_the_files_were_saved() {
    let folder = Folder::new();
    let record = r#"{"total": 12.5}"#;
    let saves: [fn(&str) -> Vec<u8>; 3] = [|text| text.into(), |text| format!("\u{feff}{text}").into(), utf16];
    for save in saves {
        folder.write("bill.txt", save(TEXT));
        folder.write("record.json", save(record));
        let report = &folder.run("check bill.txt record.json --spec schema.json --json").json_lines()[0];
        assert_eq!((&report["id"], &report["verdict"]), (&json!("bill.txt"), &json!("accept")));
        assert_eq!(report["grounding"]["/total"]["spans"], json!([{"start": 15, "end": 20, "line": 2}]));
    }
}

#[test]
fn a_pdf_is_recognised_on_standard_input() {
    let folder = Folder::new();
    let run = folder.pipe(folder.read("invoice.pdf"), &MISREAD.replace("invoice.pdf", "-"));
    run.assert_shows(1, &["standard input:", "retry: "]);
}

#[test]
fn today_is_the_local_date_unless_given() {
    let folder = Folder::new();
    folder.write("late.txt", "Invoice date: 12 March 2096\n");
    folder.write("late.json", r#"{"invoice_date": "2096-03-12"}"#);
    folder.run("check late.txt late.json --spec invoice --partial").assert_shows(1, &["review: "]);
    folder.run("check late.txt late.json --spec invoice --partial --today 2096-03-12").assert_shows(0, &["accept: "]);
}

#[test]
fn bad_input_is_named_with_its_cause() {
    let folder = Folder::new();
    folder.write("cut.pdf", &folder.read("invoice.pdf")[..9000]);
    folder.write("cut.json", "{\n\"total\": 12,");
    folder.write("latin.txt", b"Caf\xe9");
    folder.write("photo.png", b"\x89PNG\r\n\x1a\n");
    for (arguments, parts) in [
        ("absent.txt invoice.json --spec invoice", ["absent.txt: ", "os error 2"]),
        ("bill.txt absent.json --spec invoice", ["absent.json: ", "os error 2"]),
        ("bill.txt cut.json --spec invoice", ["cut.json: it is not valid JSON", "line 2"]),
        ("cut.pdf invoice.json --spec invoice", ["cut.pdf: ", "cut short"]),
        ("latin.txt invoice.json --spec invoice", ["latin.txt: ", "not UTF-8"]),
        ("photo.png invoice.json --spec invoice", ["photo.png: ", "transcribe"]),
        ("bill.txt invoice.json --spec invoce", ["invoce: ", "the built-in specs are"]),
        ("bill.txt invoice.json", ["required", "--spec"]),
        ("bill.txt invoice.json --spec invoice --today 01-02-26", ["--today", "YYYY-MM-DD"]),
        ("- - --spec invoice", ["only one", "standard input"]),
    ] {
        folder.run(&format!("check {arguments}")).assert_shows(2, &parts);
    }
}

#[test]
fn completions_offer_the_options() {
    Folder::new().run("completions bash").assert_shows(0, &["--jsonl", "--partial"]);
}
