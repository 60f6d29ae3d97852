//! Files with scans or other files inside them.

#[path = "../cli/formats/files.rs"]
mod files;

use reread_tests::mock::{Reply, documents};
use serde_json::json;

use crate::support::*;
use files::*;

const BODY: (&str, &[u8]) = ("Content-Type: text/plain", b"Here is the order.");

#[test]
fn a_scan_is_transcribed_once_whatever_file_it_comes_in() {
    let logo = png(90, 40);
    let files = [
        ("fax.tif", tiff(&[(&[], &[1, 2]), (&[], &[3, 4])]), "application/pdf"),
        ("pasted.docx", docx(&picture(7), &[("image", &png(900, 900))]), "image/png"),
        ("mail.eml", mail(&[BODY, ("Content-Type: image/png", &logo), (&attached("a.png"), &png(9, 9))]), "image/png"),
    ];
    for (name, bytes, sent_as) in files {
        for (site, flags) in [(Site::new(0), ""), (Site::new(0), "--batch"), (Site::on_postgres(0), "")] {
            site.write(&format!("in/{name}"), &bytes);
            site.mock.script("Transcribe", [Reply::text(order(0))]);
            site.mock.otherwise(|_| right(0));
            let line = site.extract(&format!("in {flags}")).only(0);
            assert_eq!(line["verified_against"], "transcription");
            assert_eq!(site.extract("in").only(0), line);
            let [transcription, extraction] = site.mock.requests().try_into().unwrap();
            assert!([&transcription, &extraction].iter().all(|request| request.to_string().contains(sent_as)));
            assert!(documents(&extraction).concat().contains(&order(0)));
        }
    }
}

#[test]
fn messages_that_differ_only_in_their_attachments_are_two_documents_and_can_be_purged() {
    let site = Site::new(0);
    site.mock.otherwise(|request| right(usize::from(documents(request).concat().contains("PX-00001"))));
    site.write("in/0.eml", mail(&[BODY, (&attached("a"), &png(9, 9))]));
    site.write("in/1.eml", mail(&[BODY, (&attached("a"), order(1).as_bytes())]));
    site.mock.script("Transcribe", [Reply::text(order(0))]);
    assert_eq!(
        Vec::from_iter(site.extract("in").ended(0).iter().map(|line| &line["record"])),
        [&record(0), &record(1)]
    );
    site.succeed("purge in/0.eml");
    assert!(site.store_holds("PX-00001") && !site.store_holds("PX-00000"));
}

#[test]
fn an_attached_message_brings_its_own_scans() {
    let site = Site::new(0);
    site.write("order.txt", "Order PX-00000\nBuyer: Quillon Bakery\n");
    site.write("prices.eml", mail(&[BODY, (&attached("a.png"), &png(9, 9))]));
    site.mock.script("Transcribe", [Reply::text("Total: 418.50")]);
    assert_eq!(site.extract("order.txt --attach prices.eml").only(0)["verified_against"], "transcription");
}

#[test]
fn a_message_with_an_unread_attachment_is_not_accepted() {
    let site = Site::new(0);
    site.write(
        "a.eml",
        mail(&[("Content-Type: text/plain", order(0).as_bytes()), (&attached("terms.doc"), b"\xd0\xcf\x11\xe0")]),
    );
    let line = site.extract("a.eml").only(1);
    assert_eq!((&line["reason"], &line["record"]), (&json!("partly_read"), &record(0)));
    assert!(line["message"].as_str().unwrap().contains("terms.doc: it is in an old"));
    site.succeed("review approve a.eml --by ada --reason read");
    site.extract("a.eml").only(0);

    site.write("b.eml", mail(&[BODY, (&attached("a.png"), &png(9, 9))]));
    site.mock.script("Transcribe", [Reply::empty().stop_reason("refusal")]);
    site.extract("b.eml").complains("the attachment a.png: the model refused");
}

#[test]
fn the_users_own_text_stands_for_the_scans_inside() {
    let site = Site::new(0);
    site.write("a.docx", docx(&picture(7), &[("image", &png(900, 900))]));
    site.write("a.txt", order(0));
    assert_eq!((&site.extract("a.docx --ocr a.txt").only(0)["verified_against"], site.calls()), (&json!("ocr"), 1));
}

#[test]
fn a_run_does_not_count_its_own_spec_and_store_as_skipped() {
    let site = Site::new(1);
    site.extract(".").only(0);
    site.extract(".").only(0);
}

#[test]
fn an_eval_reads_the_formats_and_names_a_case_that_it_cannot() {
    let site = Site::new(0);
    site.mock.otherwise(|_| right(0));
    site.write("in/a.eml", mail(&[BODY, (&attached("a.txt"), order(0).as_bytes())]));
    site.write("in/a.json", record(0).to_string());
    site.succeed("eval run in --spec order.json");
    site.write("in/b.doc", "old");
    site.write("in/b.json", record(1).to_string());
    site.run("eval run in --spec order.json").complains("in/b.doc");
}
