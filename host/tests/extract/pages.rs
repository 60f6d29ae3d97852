//! What the model is shown of a page, and the boxes that come back.

use reread_tests::{
    mock::{Reply, documents},
    pdf::{self, SCAN, shown},
};
use serde_json::Value;

use crate::{inputs::files_in, support::*};

fn box_of_total(outcome: &Value) -> &Value {
    &outcome["grounding"]["/total"]["spans"][0]["boxes"][0]
}

#[test]
fn hidden_text_is_neither_sent_nor_taken_as_printed() {
    let site = Site::new(0);
    site.write(
        "order.pdf",
        pdf::file(&[&format!("{} 1 g {}", shown(50., 700., &order(0)), shown(50., 600., "Total: 977.25"))], ""),
    );
    site.mock.script("PX", [misread(0, "977.25"), right(0)]);
    let line = site.extract("order.pdf").only(0);
    let requests = site.mock.requests();
    assert!(requests.iter().all(|request| files_in(request) == 0 && !documents(request).concat().contains("977")));
    assert_eq!((&line["record"], requests.len()), (&record(0), 2));
    let warning = line["findings"].as_array().unwrap().iter().find(|it| it["code"] == "HIDDEN_TEXT").unwrap();
    assert!(warning["message"].as_str().unwrap().contains("Total: 977.25"));
}

#[test]
fn a_scans_ocr_layer_is_used_and_the_model_sees_the_picture() {
    let site = Site::new(0);
    site.write("scan.pdf", pdf::file(&[&format!("{SCAN} 3 Tr {}", shown(50., 700., &order(0)))], ""));
    assert_eq!(site.extract("scan.pdf").only(0)["verified_against"], "ocr");
    assert_eq!(Vec::from_iter(site.mock.requests().iter().map(files_in)), [1]);
}

#[test]
fn a_value_that_the_ocr_misread_gets_a_second_reading_of_the_picture_and_no_correction() {
    let site = Site::new(0);
    let layer = shown(50., 700., &order(0).replace("418.50", "4l8.5O"));
    site.write("scan.pdf", pdf::file(&[&format!("{SCAN} 3 Tr {layer}")], ""));
    assert_eq!(site.extract("scan.pdf").only(0)["record"], record(0));
    let requests = site.mock.requests();
    assert_eq!(Vec::from_iter(requests.iter().map(files_in)), [1, 1]);
    assert_eq!(requests[1]["messages"].as_array().unwrap().len(), 1);
}

#[test]
fn boxes_are_in_the_outcome_and_the_store_and_name_their_attachment() {
    for site in Site::on_both(0) {
        site.write("order.pdf", pdf::file(&["", &shown(50., 700., &order(0))], ""));
        let line = site.extract("order.pdf").only(0);
        assert_eq!((&box_of_total(&line)["page"], box_of_total(&line).get("attachment")), (&2.into(), None));
        assert_eq!((site.extract("order.pdf").only(0), site.calls()), (line, 1));

        site.write("order.txt", "Order PX-00001\nBuyer: Quillon Bakery\n");
        site.write("prices.pdf", pdf::file(&[&shown(50., 700., "Total: 418.50")], ""));
        let line = site.extract("order.txt --attach prices.pdf").only(0);
        assert_eq!([&box_of_total(&line)["page"], &box_of_total(&line)["attachment"]], [1, 1]);
    }
}

#[test]
fn a_stamped_scan_is_transcribed_and_keeps_its_stamp_apart() {
    let site = Site::new(0);
    site.write("scan.pdf", pdf::file(&[&format!("{SCAN}{}", shown(50., 40., "4 March: received\nBatch 17"))], ""));
    site.mock.script("Transcribe", [Reply::text(order(0).trim_end())]);
    assert_eq!(site.extract("scan.pdf").only(0)["verified_against"], "transcription");
    assert!(documents(&site.mock.requests()[1])[0].contains("418.50\n4 March"));
}
