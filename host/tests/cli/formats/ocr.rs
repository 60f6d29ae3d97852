//! The results of OCR services and programs.

use serde_json::{Value, json};

use super::*;
use crate::support::Folder;

/// The text and the left and top of each, on a page of 1000 by 1000. A letter is 12 wide and 20 high.
const WORDS: [(&str, u32, u32); 4] = [("12.50", 500, 200), ("Total", 100, 200), ("Paid", 130, 300), ("☒", 100, 300)];

fn corners((text, left, top): (&str, u32, u32)) -> [u32; 8] {
    let (right, bottom) = (left + 12 * text.chars().count() as u32, top + 20);
    [left, top, right, top, right, bottom, left, bottom]
}

fn textract() -> Value {
    let block = |word: (&str, u32, u32)| {
        let points = corners(word).map(|length| f64::from(length) / 1000.0);
        let polygon = Vec::from_iter(points.chunks(2).map(|point| json!({"X": point[0], "Y": point[1]})));
        let mut block = json!({"Id": word.0, "Confidence": 99.1, "Geometry": {"Polygon": polygon}});
        let (kind, key, value) = match word.0 {
            "☒" => ("SELECTION_ELEMENT", "SelectionStatus", "SELECTED"),
            text => ("WORD", "Text", text),
        };
        (block["BlockType"], block[key]) = (kind.into(), value.into());
        block
    };
    let blocks = [&[json!({"BlockType": "PAGE"})][..], &WORDS.map(block)].concat();
    json!({"DocumentMetadata": {"Pages": 1}, "Blocks": blocks})
}

fn azure() -> Value {
    let words = Vec::from_iter(
        WORDS[..3].iter().map(|it| json!({"content": it.0, "polygon": corners(*it), "confidence": 0.99})),
    );
    let marks = [json!({"state": "selected", "polygon": corners(WORDS[3]), "confidence": 0.99})];
    let page = json!({"pageNumber": 1, "width": 1000, "height": 1000, "words": words, "selectionMarks": marks});
    json!({"status": "succeeded", "analyzeResult": {"pages": [page]}})
}

fn hocr() -> String {
    let words = WORDS.map(|word| {
        let [left, top, _, _, right, bottom, ..] = corners(word);
        format!("<span class='ocrx_word' title='bbox {left} {top} {right} {bottom}; x_wconf 96'>{}</span>", word.0)
    });
    format!("<html><body><div class='ocr_page' title='bbox 0 0 1000 1000'>{}</div></body></html>", words.concat())
}

#[test]
fn each_format_gives_the_same_rows_and_boxes_alone_or_beside_its_scan() {
    let folder = Folder::new();
    folder.write("scan.png", files::png(9, 9));
    folder.write("spec.json", crate::support::SCHEMA);
    folder.write("record.json", r#"{"total": 12.5, "paid": true}"#);
    for file in [textract().to_string(), json!([textract()]).to_string(), azure().to_string(), hocr()] {
        let input = read(&*file);
        let lines = input.text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
        assert_eq!(Vec::from_iter(lines.filter(|line| !line.is_empty())), ["Total 12.50", "☒ Paid"], "{file}");
        folder.write("read", &file);
        for document in ["read", "scan.png --ocr read"] {
            let report =
                folder.run(&format!("check {document} record.json --spec spec.json --json")).json_lines().remove(0);
            let found = &report["grounding"]["/total"]["spans"][0]["boxes"][0];
            let is_at = |edge: &str, share: f64| (found[edge].as_f64().unwrap() - share).abs() < 0.002;
            assert!(
                is_at("left", 0.5) && is_at("top", 0.2) && is_at("right", 0.56) && is_at("bottom", 0.22),
                "{found}"
            );
            assert_eq!((&report["verdict"], &report["verified_against"]), (&json!("accept"), &json!("ocr")));
        }
    }
}

#[test]
fn a_result_that_is_not_whole_is_refused() {
    let with = |mut result: Value, key: &str, value: &str| {
        result[key] = value.into();
        result.to_string()
    };
    for (file, cause) in [
        (with(textract(), "NextToken", "abc"), "Fetch the further responses"),
        (with(textract(), "JobStatus", "IN_PROGRESS"), "IN_PROGRESS"),
        (textract().to_string()[..200].to_owned(), "not a whole result of Textract"),
        (with(azure(), "status", "failed"), "its status is \"failed\""),
        (azure().to_string().replace("\"pageNumber\":1", "\"pageNumber\":4000000000"), "pages count from 1"),
        (hocr().replace("</html>", ""), "cut short"),
    ] {
        let error = input::from_bytes("file", file.into()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
