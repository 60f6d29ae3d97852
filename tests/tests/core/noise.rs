//! Records against what an OCR has read.

use serde_json::{Value, json};
use validator_core::{
    Document, Spec, layout,
    wire::{Code, Options, Report, Severity, Verdict},
};

use crate::pages::{page, word};

/// The OCR has read the number and the total with this confidence.
fn check(number: &str, total: &str, confidence: f32, record: &Value) -> Report {
    let laid_out = layout::lay_out(&[page(vec![
        word("Invoice number:", 60.0, 80.0, 0.99),
        word(number, 300.0, 80.0, confidence),
        word("Total:", 60.0, 160.0, 0.99),
        word(total, 300.0, 160.0, confidence),
    ])])
    .unwrap();
    let fields = json!({"invoice_number": {"type": "string"}, "total": {"type": "number"}});
    let spec = Spec::load(&json!({"type": "object", "properties": fields}).to_string()).unwrap();
    let options = Options { places: Some(laid_out.places), ..Options::default() };
    spec.check(&Document::new(laid_out.text).unwrap(), &record.to_string(), &options).unwrap()
}

fn right() -> Value {
    json!({"invoice_number": "KB-20815", "total": 104.5})
}

fn severities(report: &Report) -> Vec<(&str, Severity)> {
    report.findings.iter().map(|finding| (&*finding.field, finding.severity)).collect()
}

#[test]
fn sure_words_confirm_a_value_and_give_its_box() {
    let report = check("KB-20815", "104.50", 0.99, &right());
    assert_eq!(report.verdict, Verdict::Accept);
    let found = report.grounding.get("/total").unwrap().spans[0].boxes[0];
    let edges = [found.left, found.top, found.right, found.bottom].map(|edge| edge.share());
    assert!(edges.iter().zip([0.5, 0.2, 0.56, 0.2125]).all(|(edge, it)| (edge - it).abs() < 0.002), "{edges:?}");
}

#[test]
fn unsure_words_confirm_nothing() {
    let report = check("KB-20815", "104.50", 0.4, &right());
    assert_eq!(severities(&report), [("/invoice_number", Severity::Doubt), ("/total", Severity::Doubt)]);
}

#[test]
fn a_value_that_is_nearly_what_was_read_is_a_doubt() {
    for (number, total, confidence) in
        [("KB-2O8l5", "1O4.5O", 0.99), ("KB-20315", "104.30", 0.5), ("K8-20815", "104 50", 0.85)]
    {
        let report = check(number, total, confidence, &right());
        assert_eq!(severities(&report), [("/invoice_number", Severity::Doubt), ("/total", Severity::Doubt)], "{total}");
    }
}

#[test]
fn any_other_value_is_still_refuted() {
    for (total, confidence) in [("104.30", 0.99), ("987.21", 0.4)] {
        let report = check("KB-20815", total, confidence, &right());
        assert!(report.findings.iter().any(|it| it.code == Code::NotInSource && it.field == "/total"), "{total}");
    }
}
