use super::{files::*, hidden, read, xml::UBL};
use crate::support::Folder;

const HTML: &str = "Content-Type: text/html";
const LOGO: &str = "Content-Type: image/png\r\nContent-ID: <logo>";

#[test]
fn headers_body_and_attachments_are_one_text() {
    let forwarded = mail(&[(&attached("order.docx"), &docx("<p><r><t>Order 7</t></r></p>", &[]))]);
    let input = read(mail(&[
        ("Content-Type: text/plain; charset=koi8-r", b"\xf3\xde\xc5\xd4"),
        ("Content-Type: text/xml; name=a.xml", b"<?xml version='1.0' encoding='latin1'?><city>K\xf6ln</city>"),
        ("Content-Type: text/csv; charset=windows-1252; name=b.csv", b"12 \x80"),
        ("Content-Type: message/rfc822", &forwarded),
    ]));
    let own = "\
From mailbox:   Jo Marsh <jo@post.example>
To mailbox:     Accounts <ap@post.example>
Sent:           14 Mar 2026 09:30:00 +0000
Subject:        Grüße
File:           a.xml
File:           b.csv
File:           unnamed.eml

Счет
";
    assert_eq!(input.own_text(), own);
    assert!(["Счет", "Köln", "12 €", "order.docx", "Order 7"].map(|part| input.text.find(part).unwrap()).is_sorted());
}

#[test]
fn only_the_version_that_is_shown_is_read() {
    let versions = mail(&[("Content-Type: text/plain", b"Total 99"), (HTML, b"<p>Total 12<p hidden>Total 13")]);
    let input = read(String::from_utf8(versions).unwrap().replace("mixed", "alternative"));
    assert!(input.text.ends_with("Grüße\n\nTotal 12\n"), "{}", input.text);
    assert_eq!(hidden(&input), ["Total 13"]);
}

#[test]
fn a_logo_is_no_scan() {
    for (width, headers, size, is_scan) in [
        ("", LOGO, (400, 400), false),
        ("", LOGO, (1200, 250), false),
        ("width=120", LOGO, (1500, 1500), false),
        ("", LOGO, (300, 900), true),
        ("", &attached("small.png"), (200, 200), true),
    ] {
        let input = read(mail(&[
            (HTML, format!("Hi<img src='cid:logo' {width}>").as_bytes()),
            (headers, &png(size.0, size.1)),
        ]));
        assert_eq!(input.needs_transcription(), is_scan, "{size:?}");
    }
}

#[test]
fn the_envelope_accuses_no_value_of_the_invoice_in_it() {
    let folder = Folder::new();
    folder.write(
        "a.eml",
        mail(&[(HTML, b"See the invoice"), (LOGO, &png(90, 40)), (&attached("a.pdf"), &folder.read("invoice.pdf"))]),
    );
    folder.run("check a.eml invoice.json --spec invoice").assert_shows(0, &["accept"]);
    for wrong in [r#"{"invoice_date": "2026-03-14"}"#, r#"{"vendor_name": "Jo Marsh"}"#] {
        folder.pipe(wrong, "check a.eml - --spec invoice --partial").assert_shows(1, &[]);
    }
}

#[test]
fn check_names_the_attachment_that_it_lacks() {
    let folder = Folder::new();
    for (name, bytes, cause) in
        [("old.doc", b"\xd0\xcf\x11\xe0".to_vec(), "it is in an old"), ("scan.png", png(9, 9), "it is an image")]
    {
        let message = mail(&[(&attached(name), &bytes), (&attached("a.xml"), UBL.as_bytes())]);
        folder.pipe(&message, "check - invoice.json --spec invoice").assert_shows(2, &[&format!("{name}: {cause}")]);
        assert!(folder.pipe(&message, "text -").stdout.contains("LW-2026-0417"));
    }
}

#[test]
fn line_ends_do_not_change_a_message() {
    let message = String::from_utf8(mail(&[(HTML, b"Total 12"), (&attached("a.txt"), b"Order 7")])).unwrap();
    let text = |message: String| reread::input::from_bytes("a.eml", message.into()).unwrap().text;
    for (from, to) in [("\r\n", "\n"), ("\r\n", "\r"), ("base64\r", "base64 \r"), ("--part\r", "--part \r")] {
        assert_eq!(text(message.replace(from, to)), text(message.clone()), "{to:?}");
    }
}
