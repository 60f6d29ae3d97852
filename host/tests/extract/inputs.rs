//! Folders, standard input, scans, the user's own OCR text, attachments and PDFs.

use std::{io::Write, process::Stdio};

use reread_tests::{
    mock::{Reply, documents},
    pdf,
};
use serde_json::{Value, json};

use crate::support::*;

pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10";

/// A page for each text. An empty one stands for a scan.
fn pdf(pages: &[&str]) -> Vec<u8> {
    let content = |text: &&str| if text.is_empty() { pdf::SCAN.to_owned() } else { pdf::shown(50., 700., text) };
    let contents = Vec::from_iter(pages.iter().map(content));
    pdf::file(&Vec::from_iter(contents.iter().map(String::as_str)), "")
}

pub fn files_in(request: &Value) -> usize {
    request.to_string().matches(r#""type":"base64""#).count()
}

#[test]
fn folders_are_walked_and_a_bad_file_stops_no_other() {
    let site = Site::new(1);
    site.write("in/deeper/page.html", format!("<pre>{}</pre>", order(1)));
    site.write("in/.hidden/2.txt", order(2));
    site.write("in/sheet.ods", "PK");
    site.write("in/empty.txt", "");
    let ran = site.extract("in missing.txt");
    for words in ["in/empty.txt: it is empty", "missing.txt: No such file", "in/sheet.ods: skipped"] {
        ran.complains(words);
    }
    assert_eq!(
        ran.ended(2).iter().map(|line| &line["status"]).collect::<Vec<_>>(),
        ["accepted", "accepted", "failed", "failed"]
    );
    assert_eq!(site.run("export --all").lines().len(), 4);

    site.write("in/empty.txt", order(3));
    site.write("missing.txt", order(4));
    assert!(site.extract("in missing.txt").ended(2).iter().all(|line| line["status"] == "accepted"));
    site.rename("in/sheet.ods", "in/~$sheet.xlsx");
    site.extract("in missing.txt").ended(0);
    assert_eq!(site.run("export --all").lines().len(), 4);
}

#[test]
fn standard_input_is_a_document() {
    for site in Site::on_both(0) {
        let mut run = site.extract_command("-").stdin(Stdio::piped()).spawn().unwrap();
        run.stdin.take().unwrap().write_all(order(7).as_bytes()).unwrap();
        let line = finish(run).only(0);
        assert_eq!((&line["id"], &line["record"]), (&json!("-"), &record(7)));
    }
}

#[test]
fn a_scan_is_transcribed_once_and_says_so() {
    for (site, flags) in Site::on_both(0).into_iter().chain([Site::new(0)]).zip(["", "", "--batch"]) {
        site.write("scan.png", PNG);
        site.mock.script("Transcribe", [Reply::text(order(0))]);
        let line = site.extract(&format!("scan.png {flags}")).only(0);
        assert_eq!(line["verified_against"], "transcription");
        let [transcription, extraction] = site.mock.requests().try_into().unwrap();
        assert!(transcription.get("output_config").is_none());
        assert_eq!((files_in(&transcription), files_in(&extraction)), (1, 1));
        assert_eq!(site.extract("scan.png").only(0), line);
        site.extract("scan.png --send-original never").only(0);
        assert_eq!((site.calls(), files_in(&site.mock.requests()[2])), (3, 0));
    }
}

#[test]
fn an_unfinished_transcription_verifies_nothing() {
    for reply in
        [Reply::text(order(0)).stop_reason("max_tokens"), Reply::empty().stop_reason("refusal"), Reply::empty()]
    {
        let site = Site::new(0);
        site.write("scan.png", PNG);
        site.mock.script("Transcribe", [reply]);
        assert_eq!((&site.extract("scan.png").only(1)["reason"], site.calls()), (&json!("not_transcribed"), 1));
    }
}

#[test]
fn an_image_too_large_to_send_is_refused_before_a_call() {
    let site = Site::new(0);
    site.write("scan.png", [PNG, &vec![0; 8_000_000]].concat());
    site.extract("scan.png").complains("--ocr");
    assert_eq!(site.calls(), 0);
}

#[test]
fn the_users_own_text_replaces_transcription() {
    let site = Site::new(0);
    site.write("in/a.png", PNG);
    site.write("in/a.txt", order(0));
    site.write("in/b.png", [PNG, b"b"].concat());
    site.write("in/b.png.txt", order(1));
    let lines = site.extract("in --ocr in").ended(0);
    assert!(lines.len() == 2 && lines.iter().all(|line| line["verified_against"] == "ocr"));
    assert_eq!(site.extract("in/a.png --ocr in/a.txt").only(0), lines[0]);
    site.extract("in --ocr in/a.txt").complains("only one document");
    assert_eq!(site.calls(), 2);
}

#[test]
fn only_the_scanned_pages_of_a_pdf_are_transcribed() {
    let site = Site::new(0);
    site.write("mixed.pdf", pdf(&["Order PX-00000\nBuyer: Quillon Bakery", "", "Thank you for your custom"]));
    site.mock.script("counted from 1: 2.", [Reply::text("Total: 418.50\n")]);
    assert_eq!(site.extract("mixed.pdf").only(0)["verified_against"], "transcription");
    let text = documents(&site.mock.requests()[1]).remove(0);
    assert!(["Bakery", "418.50", "Thank"].map(|word| text.find(word).unwrap()).is_sorted());
}

#[test]
fn a_pdf_with_text_is_itself_sent_with_the_first_correction() {
    for (flags, files) in [("--mode tool", [0, 1, 1]), ("--fresh", [0, 1, 1]), ("--send-original always", [1, 1, 1])] {
        let site = Site::new(0);
        site.write("order.pdf", pdf(&[&order(0)]));
        site.mock.script("PX", [misread(0, "7"), misread(0, "8"), right(0)]);
        assert_eq!(site.extract(&format!("order.pdf {flags}")).only(0)["verified_against"], "text");
        assert_eq!(site.mock.requests().iter().map(files_in).collect::<Vec<_>>(), files);
    }
}

#[test]
fn an_attachment_supplies_a_value_and_replaces_the_review() {
    let site = Site::new(0);
    site.write("order.txt", "Order PX-00000\nBuyer: Quillon Bakery\n");
    site.write("prices.png", PNG);
    site.mock.script("Transcribe", [Reply::text("Total: 418.50")]);
    site.extract("order.txt --max-retries 0").only(1);
    assert_eq!(site.extract("order.txt --attach prices.png").only(0)["verified_against"], "transcription");
    assert_eq!((&site.run("export --all").only(0)["status"], site.calls()), (&json!("accepted"), 3));
    site.extract("order.txt --attach nowhere.txt").complains("nowhere.txt");
}

#[test]
fn a_correction_goes_without_a_pdf_that_the_api_turns_down() {
    for flags in ["", "--batch"] {
        let site = Site::new(0);
        site.write("order.pdf", pdf(&[&order(0)]));
        site.mock.script("PX", [misread(0, "7"), Reply::status(400).error_code("media_processing_failed"), right(0)]);
        site.extract(&format!("order.pdf {flags}")).only(0);
        assert_eq!(site.mock.requests().iter().map(files_in).collect::<Vec<_>>(), [0, 1, 0]);
    }
}
