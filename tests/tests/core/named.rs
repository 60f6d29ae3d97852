//! The named cases: each says what it must, and its whole report is the one that every runtime is held to.

use std::{env, fs};

use reread_tests::cases::{self, Case};
use serde_json::json;
use validator_core::wire::{Code, Options, Severity};

fn named() -> Vec<Case> {
    cases::load(&cases::folder().join("named.yaml"))
}

#[test]
fn every_case_holds() {
    let failed = |case: &Case| {
        Some(case.check_natively()).filter(|report| !case.holds(report)).map(|report| case.describe(&report))
    };
    let failures: Vec<String> = named().iter().filter_map(failed).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_code_has_a_case_and_a_line_in_the_docs() {
    let raised: Vec<_> =
        named().iter().flat_map(|case| case.check_natively().findings).map(|finding| json!(finding.code)).collect();
    let docs = fs::read_to_string(cases::folder().join("../../docs/findings.md")).unwrap();
    let schema = schemars::schema_for!(Code);
    for code in schema.get("enum").unwrap().as_array().unwrap() {
        // Only the host's store can see a duplicate.
        assert!(raised.contains(code) || code == "DUPLICATE_KEY", "no case raises {code}");
        assert!(docs.contains(code.as_str().unwrap()), "docs/findings.md lacks {code}");
    }
}

#[test]
fn reports_are_as_expected() {
    let line = |case: &Case| {
        let Options { partial, locale, today, hidden, .. } = &case.options;
        let mut options = json!({"partial": partial, "locale": locale, "today": today});
        hidden.iter().for_each(|text| options["hidden"] = json!(text));
        let (record, report) = (case.record.to_string(), case.check_natively());
        format!(
            "{}\n",
            json!({"id": case.id, "spec": case.spec, "text": case.text, "record": record, "options": options, "report": report})
        )
    };
    let (lines, path): (String, _) = (named().iter().map(line).collect(), cases::folder().join("expected.jsonl"));
    if env::var_os("UPDATE_EXPECTED").is_some() {
        fs::write(&path, &lines).unwrap();
    }
    let expected = fs::read_to_string(path).unwrap();
    assert_eq!(lines.lines().count(), expected.lines().count(), "see tests/cases/README.md");
    for (found, expected) in lines.lines().zip(expected.lines()) {
        assert_eq!(found, expected, "see tests/cases/README.md");
    }
}

#[test]
fn feedback_has_each_retryable_error_and_allows_null() {
    for case in named().iter().filter(|case| case.spec != "code-review") {
        let report = case.check_natively();
        let Some(feedback) = report.feedback else { continue };
        assert!(feedback.contains("null unless the document lacks it"), "{}", case.id);
        let errors = report.findings.iter().filter(|finding| finding.severity == Severity::Error);
        for error in errors.filter(|error| error.code != Code::TotalMismatch) {
            assert_eq!(feedback.contains(&error.message), error.retryable, "{}", case.id);
        }
        assert!(feedback.contains("\n1. "), "{}", case.id);
    }
}

fn feedback_on_a_till_slip(record: serde_json::Value) -> String {
    let amount = json!({"type": ["number", "null"]});
    let fields = json!({"date": {"type": ["string", "null"], "format": "date"}, "total": amount, "cash": amount, "change": amount});
    let spec = validator_core::Spec::load(&json!({"properties": fields}).to_string()).unwrap();
    let text = "Kedai Melati\n17/03/2026 10:42\nTea      8.000\nTotal   38.000\nCash    50.000\nChange  12.000\n";
    let document = validator_core::Document::new(text.into()).unwrap();
    spec.check(&document, &record.to_string(), &Default::default()).unwrap().feedback.unwrap()
}

#[test]
fn feedback_says_how_a_printed_value_is_written() {
    let feedback = feedback_on_a_till_slip(json!({"date": "1703-10-26", "total": 38, "cash": 50000, "change": 12000}));
    assert!(feedback.contains(r#""38.000" under "Total". In JSON the printed value is 38000."#), "{feedback}");
    assert!(feedback.contains(r#"line 2 prints "17/03/2026"."#), "{feedback}");
}

#[test]
fn feedback_does_not_accuse_a_right_figure_for_a_misread_one() {
    let feedback =
        feedback_on_a_till_slip(json!({"date": "2026-03-17", "total": 8000, "cash": 50000, "change": 12000}));
    assert!(feedback.contains("total is 8000") && !feedback.contains("change is"), "{feedback}");
}

#[test]
fn feedback_names_an_unlikely_null_apart_from_the_errors() {
    let feedback = feedback_on_a_till_slip(json!({"date": null, "total": 38, "cash": 50000, "change": 12000}));
    assert!(feedback.contains("may be errors too:\n- date is null, but line 2 prints"), "{feedback}");
}

#[test]
fn feedback_never_gives_the_value_that_would_make_a_sum_hold() {
    let mut case = named().into_iter().find(|case| case.id == "misprinted total").unwrap();
    case.record["stated_total"] = json!(89);
    let feedback = case.check_natively().feedback.unwrap();
    assert!(feedback.contains("98.00") && !feedback.contains("88"), "{feedback}");
}

#[test]
fn a_stray_review_finding_is_to_be_withdrawn() {
    let case = named().into_iter().find(|case| case.id == "review: an old line").unwrap();
    assert!(case.check_natively().feedback.unwrap().contains("Withdraw this finding; do not move it"));
}
