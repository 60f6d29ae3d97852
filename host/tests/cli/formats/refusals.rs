use reread::input;

use super::{files::*, xlsx::workbook, xml::UBL};
use crate::support::utf16;

/// A part that says that it unpacks to this size.
fn claiming(size: u32) -> Vec<u8> {
    let mut file = docx(&"<p/>".repeat(100), &[]);
    let entry = memchr::memmem::find(&file, b"PK\x01\x02").unwrap();
    file[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
    file
}

#[test]
fn the_library_refuses_with_the_cause() {
    let xml = |text: &str| format!("<?xml version='1.0'?>{text}").into_bytes();
    let compound = |stream| [b"\xd0\xcf\x11\xe0".to_vec(), utf16(stream)].concat();
    let cut = |file: Vec<u8>| file[..file.len() - 20].to_vec();
    let nested = (0..10).fold(mail(&[]), |inner, _| mail(&[("Content-Type: message/rfc822", &inner)]));
    let long = format!("<si><t>{}</t></si>", "a".repeat(1 << 20));
    let page: TiffPage<'_> = (&[], &[0; 2]);
    for (file, cause) in [
        (compound("WordDocument"), "(.doc); save it as DOCX"),
        (compound("Workbook"), "(.xls); save it as XLSX"),
        (compound("__substg1.0_"), "(.msg); save it as .eml"),
        (compound("EncryptedPackage"), "password"),
        (zip(&[("a.txt".into(), vec![])]), "ZIP archive; unpack it"),
        (cut(docx("", &[])), "cut short"),
        (docx("<p/>", &[]), "it is empty"),
        (claiming(1 << 30), "unpacks to more than 256 MiB"),
        (claiming(10), "damaged"),
        (docx(&"<tbl><tr><tc>".repeat(10_000), &[]), "nested more than 256"),
        (workbook(&[("", &"<row><c t='s'><v>0</v></c></row>".repeat(100))], &[], &long), "more than 64 MiB of text"),
        (xml("<!DOCTYPE a [<!ENTITY b 'c'><!ENTITY d '&b;&b;'>]><a>&d;</a>"), "entity &d;"),
        (xml("<!DOCTYPE a [<!ENTITY b SYSTEM 'other.txt'>]><a>&b;</a>"), "entity &b;"),
        (xml("<a>\n<b></a>"), "(line 2)"),
        (xml("<a><b>1</b>"), "cut short"),
        (b"<?xml version='1.0' encoding='EBCDIC'?><a/>".to_vec(), "character set \"EBCDIC\""),
        (b"<?xml version='1.0'?><a>\xf6</a>".to_vec(), "line 1 is not UTF-8"),
        (cut(mail(&[(&attached("a.txt"), &[b'a'; 99])])), "cut short"),
        (mail(&[("Content-Type: application/pkcs7-mime", b"0")]), "encrypted"),
        (nested, "nested more than 8"),
        (mail(&vec![("Content-Type: text/csv", b"a".as_slice()); 201]), "more than 200 files"),
        (tiff(&[page, (&[(256, 100_000), (257, 100_000)], &[0])]), "page 2 has 100000 by 100000 pixels"),
        (tiff(&vec![page; 2001]), "more than 2000 pages"),
        (tiff(&[(&[(259, 4), (257, 900)], &[0xff])]), "page 1: it is damaged"),
    ] {
        let error = input::from_bytes("file", file).map(|input| input.text).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn damage_makes_no_parser_panic() {
    let mut random = fastrand::Rng::with_seed(15);
    let body = "<tbl><tr><tc><tcPr><gridSpan val='2'/></tcPr><p><r><t>1</t><tab/></r></p></tc></tr></tbl>";
    let sheet = "<cols><col min='1' max='2' hidden='1'/></cols><row r='2'><c r='C2' s='0'><v>46085.5</v></c></row>\
        <mergeCells><mergeCell ref='C2:D3'/></mergeCells>";
    let page =
        "<html><style>@media screen{p>b,.c{font:1px/2 a;clip:rect(0,1em,2%,3)}}</style><p style='color:#fff'><b>1</b>";
    for _ in 0..200 {
        let mut damaged = |file: &[u8]| {
            let mut file = file.to_vec();
            let at = random.usize(..file.len());
            file[at] = random.choice(*b"\0\t019AZ:;'<>&(-").unwrap();
            file
        };
        let mut text = |part: &str| String::from_utf8(damaged(part.as_bytes())).unwrap();
        let in_text = [
            docx(&text(body), &[]),
            workbook(&[("", &text(sheet))], &[&text("#,##0.0;d/m/yy")], ""),
            text(UBL).into(),
            text(page).into(),
        ];
        let whole =
            [mail(&[(&attached("a.txt"), b"a")]), tiff(&[(&[(259, 4)], &[0x2f, 0x78]), (&[(258, 8)], &[9; 16])])];
        for file in in_text.into_iter().chain(whole.map(|file| damaged(&file))) {
            let error =
                input::from_bytes("file", file.clone()).err().map(|error| error.to_string()).unwrap_or_default();
            assert!(!error.contains("cannot handle"), "{}", file.escape_ascii());
        }
    }
}
