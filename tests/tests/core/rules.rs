//! The language of rules.

use serde_json::{Value, json};
use validator_core::{
    Document, Spec,
    wire::{Code, Confidence, Finding, Options, Severity},
};

const TEXT: &str = "Start: 2026-01-31\nEnd: 2026-02-28\nNet: 0.30\n\nLamp   0.10\nDesk   0.20\n";

fn spec(rule: &Value) -> String {
    let (date, number) = (json!({"type": "string", "format": "date"}), json!({"type": ["number", "null"]}));
    let item = json!({"type": "object", "properties": {"name": {"type": "string"}, "sum": number}});
    let properties = json!({"start": date, "end": date, "net": number, "tip": number, "kind": {"enum": ["rent", "sale"]}, "rows": {"type": "array", "items": item}});
    json!({"properties": properties, "x-rules": [rule]}).to_string()
}

fn findings(rule: Value, partial: bool, without: &str) -> Vec<Finding> {
    let rows = json!([{"name": "Lamp", "sum": 0.1}, {"name": "Desk", "sum": 0.2}]);
    let mut record =
        json!({"start": "2026-01-31", "end": "2026-02-28", "net": 0.3, "tip": null, "kind": "rent", "rows": rows});
    record.as_object_mut().unwrap().remove(without);
    let options = Options {
        partial,
        today: Some("2026-06-01".into()),
        min_confidence: Some(Confidence::NONE),
        ..Options::default()
    };
    Spec::load(&spec(&rule))
        .unwrap()
        .check(&Document::new(TEXT.into()).unwrap(), &record.to_string(), &options)
        .unwrap()
        .findings
}

#[test]
fn each_holds_and_its_negation_fails() {
    for rule in [
        "sum(rows.sum) == net",
        "0.1 + 0.2 == 0.3",
        "net + tip == net",
        "2 + 3 * 4 == 14",
        "-net < 0",
        "net ~= 0.31",
        "round(2.5) == 3",
        "round(net / 0.07, 2) == 4.29",
        "end - start == 28",
        "start + 28 == end",
        "add_months(start, 1) == end",
        "months_between(start, end) == 1",
        "end_of_month(end) == '2026-02-28'",
        "year(start) == 2026",
        "end <= today",
        "kind in ['rent', 'lease']",
        "count(rows) == 2",
        "max(rows.sum) > min(rows.sum)",
        "unique(rows.name)",
        "all(rows, sum < net)",
        "any(rows, contains(name, 'DESK'))",
        "not present(tip)",
        "if kind == 'rent' then net > 0 else net < 0",
        "net > 1 or abs(0 - net) == net and true",
    ] {
        assert_eq!(findings(json!(rule), false, ""), [], "{rule}");
        assert_eq!(findings(json!(format!("not ({rule})")), false, "").len(), 1, "not ({rule})");
    }
}

#[test]
fn a_rule_that_lacks_an_operand_is_skipped() {
    for rule in ["tip > 100", "tip * 2 == net", "net / 0 == 1"] {
        assert_eq!(findings(json!(rule), false, ""), [], "{rule}");
    }
}

#[test]
fn an_omitted_operand_is_read_from_the_source() {
    assert_eq!(findings(json!("sum(rows.sum) == net"), true, "net"), []);
    assert_eq!(findings(json!("sum(rows.sum) == net * 2"), true, "net").len(), 1);
}

#[test]
fn the_source_decides_the_remedy_unless_the_rule_does() {
    let outcome = |rule| {
        findings(rule, false, "")
            .iter()
            .map(|finding| (finding.code, finding.severity, finding.retryable))
            .collect::<Vec<_>>()
    };
    assert_eq!(outcome(json!("net > 1")), [(Code::SourceConflict, Severity::Error, false)]);
    assert_eq!(outcome(json!("kind == 'sale'")), [(Code::RuleFailed, Severity::Error, true)]);
    assert_eq!(outcome(json!({"check": "net > 1", "retryable": true})), [(Code::RuleFailed, Severity::Error, true)]);
    assert_eq!(
        outcome(json!({"check": "net > 1", "severity": "warning"})),
        [(Code::RuleFailed, Severity::Warning, false)]
    );
    let named = &findings(json!({"name": "floor", "check": "net > 1", "message": "Too small."}), false, "")[0];
    assert!(named.rule == "floor" && named.field == "/net" && named.message.starts_with("Too small. Here net is 0.3."));
}

#[test]
fn a_broken_rule_is_refused_with_a_hint() {
    let deep = format!("{}1{} == 1", "(".repeat(200), ")".repeat(200));
    for (rule, expected) in [
        ("nett > 1", "did you mean \"net\""),
        ("summ(rows.sum) > 1", "did you mean \"sum\""),
        ("net = 1", "compare with =="),
        ("net + 1", "needs a condition"),
        ("rows.sum > 1", "use sum()"),
        ("start > 3", "needs a date"),
        ("start > 2026-01-01", "quotes around the date"),
        ("tip == null", "present(field)"),
        (&deep, "nests more than"),
    ] {
        let failure = Spec::load(&spec(&json!(rule))).err().unwrap();
        assert!(
            failure.to_string().contains(expected) && failure.pointer.as_deref() == Some("/x-rules/0"),
            "{rule}: {failure}"
        );
    }
}
