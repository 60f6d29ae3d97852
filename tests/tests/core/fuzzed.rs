//! The smallest form of each input that crashed a fuzz target or held it up.

use serde_json::{Value, json};
use validator_core::{
    Document, Spec,
    wire::{Code, Options},
};

fn codes(spec: &Value, text: &str, record: &Value) -> Vec<Code> {
    let (spec, document) = (Spec::load(&spec.to_string()).unwrap(), Document::new(text.into()).unwrap());
    let report = spec.check(&document, &record.to_string(), &Options::default()).unwrap();
    report.findings.iter().map(|finding| finding.code).collect()
}

#[test]
fn a_rule_pairs_the_items_of_at_most_two_lists() {
    let list_of = |name: &str, field: Value| json!({"type": "array", "items": {"properties": {name: field}}});
    let rows = list_of("parts", list_of("sizes", json!({"type": "array", "items": {"type": "number"}})));
    let load = |rule| Spec::load(&json!({"properties": {"rows": rows}, "x-rules": [rule]}).to_string());
    for rule in [
        "all(rows, any(rows, true))",
        "all(rows, all(parts, any(rows, all(parts, all(sizes, item > 0)))))",
        "all(rows, any(rows, true) and any(rows, true)) or all(rows, true)",
    ] {
        assert!(load(rule).is_ok(), "{rule}");
    }
    for rule in ["all(rows, all(rows, all(rows, true)))", "any(rows, any(parts, any(parts, any(parts, true))))"] {
        assert!(load(rule).err().unwrap().message.contains("only two lists"), "{rule}");
    }
}

#[test]
fn a_pattern_with_billions_of_repeats_is_left_unchecked() {
    for pattern in ["^(a*){4000000000}$", "(){4000000000}", "^a{4000000000}"] {
        let spec = json!({"properties": {"code": {"type": "string", "pattern": pattern}}});
        assert_eq!(codes(&spec, "Code: aaa", &json!({"code": "aaa"})), [Code::Unchecked], "{pattern}");
    }
}
