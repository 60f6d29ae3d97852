//! Specs: what is refused, what a plain schema gets, and what the model is told.

use serde_json::{Value, json};
use validator_core::{
    BUILT_IN, Document, Spec, limits,
    wire::{self, Confidence, FailureKind, Options, Report, Status, Verdict},
};

/// Raises no doubts: the texts here label nothing.
fn check(spec: &Value, text: &str, record: Value) -> Report {
    Spec::load(&spec.to_string())
        .unwrap()
        .check(
            &Document::new(text.into()).unwrap(),
            &record.to_string(),
            &Options { min_confidence: Some(Confidence::NONE), ..Options::default() },
        )
        .unwrap()
}

fn field(schema: Value) -> Value {
    json!({"properties": {"a": schema}})
}

#[test]
fn a_broken_spec_is_refused_with_its_place_and_a_hint() {
    let doubling = |level: usize| {
        (format!("d{level}"), json!({"allOf": vec![json!({"$ref": format!("#/$defs/d{}", level + 1)}); 2]}))
    };
    let doubling: serde_json::Map<_, _> = (0..40).map(doubling).chain([("d40".into(), json!({}))]).collect();
    for (spec, pointer, expected) in [
        (field(json!({"x-lables": ["b"]})), "/properties/a/x-lables", "did you mean \"x-labels\""),
        (field(json!({"type": "str"})), "/properties/a/type", "string"),
        (field(json!({"x-meaning": "totl"})), "/properties/a/x-meaning", "did you mean \"total\""),
        (field(json!({"pattern": "(a"})), "/properties/a/pattern", "not a regular expression"),
        (field(json!({"$ref": "https://example.org/a"})), "/properties/a/$ref", "into this spec"),
        (field(json!({"$ref": "#/properties/a"})), "/properties/a", "leads back to itself"),
        (field(json!("string")), "/properties/a", "a schema is an object"),
        (json!({"$defs": doubling, "properties": {"a": {"$ref": "#/$defs/d0"}}}), "/$defs", "multiply"),
        (json!({"x-extends": "invoce"}), "/x-extends", "did you mean \"invoice\""),
        (json!({"total": 5}), "", "describes no fields"),
    ] {
        let failure = Spec::load(&spec.to_string()).err().unwrap();
        assert!(
            failure.to_string().contains(expected) && failure.pointer.as_ref().unwrap().starts_with(pointer),
            "{failure}"
        );
    }
}

#[test]
fn standard_keywords_are_enforced() {
    for (schema, good, bad) in [
        (json!({"type": "integer"}), json!(4), json!(4.5)),
        (json!({"exclusiveMaximum": 4.5}), json!(4), json!(4.5)),
        (json!({"multipleOf": 0.4}), json!(4), json!(4.5)),
        (json!({"type": "string", "maxLength": 3}), json!("oak"), json!("teak")),
        (json!({"enum": ["oak", 4]}), json!(4), json!("teak")),
        (json!({"type": "array", "items": {}, "uniqueItems": true}), json!(["oak", "teak"]), json!(["oak", "oak"])),
        (json!({"allOf": [{"type": "number"}, {"minimum": 4.2}]}), json!(4.5), json!(4)),
        (json!({"anyOf": [{"const": "oak"}, {"type": "integer"}]}), json!(4), json!("teak")),
        (json!({"additionalProperties": {"type": "integer"}}), json!({"b": 4}), json!({"b": "oak"})),
    ] {
        let verdict = |value| check(&field(schema.clone()), "oak teak 4 or 4.5", json!({"a": value})).verdict;
        assert_eq!((verdict(good), verdict(bad)), (Verdict::Accept, Verdict::Retry), "{schema}");
    }
}

#[test]
fn unions_and_recursion_are_checked_all_the_way_down() {
    let leaf = json!({"type": "object", "properties": {"kind": {"const": "leaf"}, "weight": {"type": "number"}}, "additionalProperties": false});
    let branch = json!({"type": "object", "properties": {"kind": {"const": "branch"}, "next": {"$ref": "#/$defs/part"}}, "additionalProperties": false});
    let spec = json!({"$defs": {"part": {"oneOf": [leaf, branch]}}, "properties": {"a": {"$ref": "#/$defs/part"}}});
    let record = |weight| json!({"a": {"kind": "branch", "next": {"kind": "branch", "next": {"kind": "leaf", "weight": weight}}}});
    assert_eq!(check(&spec, "It weighs 12 kg.", record(12)).verdict, Verdict::Accept);
    assert_eq!(check(&spec, "It weighs 12 kg.", record(21)).findings[0].field, "/a/next/next/weight");
}

#[test]
fn what_is_not_verified_is_said_to_be_unchecked() {
    let spec = json!({"properties": {"a": {"type": "string"}, "flag": {"type": "boolean"}, "summary": {"type": "string"}, "b": {"type": "string", "not": {"const": "x"}}}});
    let report =
        check(&spec, "oak teak", json!({"a": "oak", "flag": true, "summary": "About wood", "b": "teak", "extra": 1}));
    let unchecked: Vec<_> = report
        .grounding
        .iter()
        .filter(|(_, grounding)| grounding.status == Status::Unchecked)
        .map(|(pointer, _)| pointer)
        .collect();
    assert_eq!(report.verdict, Verdict::Accept);
    assert_eq!(unchecked, ["/flag", "/summary", "/b", "/extra"]);
}

#[test]
fn strings_that_hold_figures_are_compared_as_figures() {
    let text = "From 2:30 PM on, call 020 7946 0958. Since March 2019. Take 2.5 mg.";
    for (right, wrong) in
        [("14:30", "02:30"), ("+442079460958", "+442079460985"), ("2019-03", "2019-04"), ("2.5 mg", "25 mg")]
    {
        let verdict = |value| check(&field(json!({"type": "string"})), text, json!({"a": value})).verdict;
        assert_eq!((verdict(right), verdict(wrong)), (Verdict::Accept, Verdict::Retry), "{right}");
    }
}

#[test]
fn a_team_can_add_tune_and_disable_review_patterns() {
    let values =
        json!({"raw_sql": {"criteria": "SQL is built from input."}, "speculative_performance": {"disabled": true}});
    let pattern = json!({"detected_pattern": {"enum": ["raw_sql"], "x-values": values}});
    let spec = json!({"x-extends": "code-review", "properties": {"findings": {"items": {"properties": pattern}}}});
    let info = Spec::load(&spec.to_string()).unwrap().describe();
    assert!(
        info.prompt.contains("SQL is built from input.")
            && info.prompt.contains("\"speculative_performance\" is switched off")
    );
    assert!(
        ["raw_sql", "null_dereference"].iter().all(|kept| info.schema.get().contains(kept))
            && !info.schema.get().contains("speculative")
    );
}

#[test]
fn the_model_sees_a_plain_schema() {
    for (name, _) in BUILT_IN {
        let info = Spec::load(name).unwrap().describe();
        assert!(
            serde_json::from_str::<Value>(info.schema.get()).unwrap()["properties"].is_object()
                && !info.schema.get().contains("\"x-"),
            "{name}"
        );
    }
}

#[test]
fn what_cannot_be_judged_is_a_failure_that_names_its_cause() {
    let (spec, document) = (Spec::load("invoice").unwrap(), Document::new("Total 5".into()).unwrap());
    let failure = |record: &str, options| spec.check(&document, record, &options).unwrap_err();
    assert!(failure("{\"tax\": 1,}", Options::default()).message.contains("trailing comma at line 1"));
    assert!(failure(&"[".repeat(100_000), Options::default()).message.contains("nested more than"));
    assert_eq!(
        failure("{}", Options { locale: Some("English".into()), ..Options::default() }).kind,
        FailureKind::Options
    );
    assert!(wire::decode::<Options>(r#"{"partail": true}"#).unwrap_err().message.contains("partail"));
    assert_eq!(Document::new(" ".repeat(limits::DOCUMENT_BYTES + 1)).err().unwrap().kind, FailureKind::Document);
}
