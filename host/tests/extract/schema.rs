//! Lowering, judged by the mock's rules for strict schemas.

use reread::claude::schema::{Lowered, lower};
use reread_tests::mock::{Reply, check_schemas};
use serde_json::{Map, Value, json};

use crate::support::*;

#[track_caller]
fn accepted(schema: &Value) -> Lowered {
    let lowered = lower(schema).unwrap_or_else(|error| panic!("{error:#}: {schema}"));
    for part in lowered.parts() {
        assert_eq!(check_schemas(&[part]), Ok(()), "{schema}\n{part}");
    }
    lowered
}

fn object(properties: impl IntoIterator<Item = (String, Value)>) -> Value {
    let properties = Map::from_iter(properties);
    let required: Vec<_> = properties.keys().collect();
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

fn nullable_numbers(count: usize) -> Value {
    object((0..count).map(|index| (format!("f{index}"), json!({"type": ["number", "null"]}))))
}

fn names(schema: &Value) -> Vec<&String> {
    schema["properties"].as_object().unwrap().keys().collect()
}

#[test]
fn each_built_in_spec_takes_one_request_with_its_fields_in_order() {
    let built_in = Vec::from_iter(reread::spec::built_in_names());
    assert!(built_in.contains(&"invoice"));
    for name in built_in {
        let schema = serde_json::from_str(reread::spec::load(name).unwrap().info().schema.get()).unwrap();
        let lowered = accepted(&schema);
        assert_eq!((lowered.parts().len(), names(&lowered.parts()[0])), (1, names(&schema)), "{name}");
    }
}

#[test]
fn a_schema_that_fits_is_sent_as_it_is() {
    let mut schema = object([
        ("a".into(), json!({"type": ["string", "null"], "format": "date", "description": "A."})),
        (
            "b".into(),
            json!({"anyOf": [{"type": "string", "pattern": "^\\d{2,4}$"}, {"type": "null"}], "default": null}),
        ),
        ("c".into(), json!({"type": "array", "minItems": 1, "items": {"type": "string", "enum": ["x", "y"]}})),
    ]);
    schema["required"] = json!(["a", "c"]);
    assert_eq!(accepted(&schema).parts(), [schema]);
}

#[test]
fn what_pydantic_and_zod_export_goes_through_and_comes_back_in_shape() {
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$defs": {
            "Card": {"type": "object", "properties": {"kind": {"const": "card"}, "last": {"type": ["string", "null"]}}},
            "Bank": {"type": "object", "properties": {"kind": {"const": "bank"}, "iban": {"type": ["string", "null"]}}},
            "Named": {"type": "object", "properties": {"name": {"type": "string", "minLength": 1}}, "required": ["name"]},
        },
        "type": "object",
        "properties": {
            "price": {"anyOf": [{"type": "number", "minimum": 0}, {"type": "string", "pattern": "^(?!^[-+.]*$)\\d*$"}]},
            "payment": {"oneOf": [{"$ref": "#/$defs/Card"}, {"$ref": "#/$defs/Bank"}], "discriminator": {"propertyName": "kind"}},
            "seller": {"allOf": [{"$ref": "#/$defs/Named"}, {"properties": {"boss": {"$ref": "#/$defs/Named"}}}]},
            "taxes": {"type": "object", "propertyNames": {"type": "string"}, "additionalProperties": {"type": "number"}},
            "extra": {"type": "object"},
            "point": {"type": "array", "prefixItems": [{"type": "number"}, {"type": "string"}], "minItems": 2, "maxItems": 2},
            "state": {"enum": ["open", "paid", null]},
            "note": {"type": "string", "nullable": true, "format": "password", "examples": ["x"]},
            "anything": {},
        },
    });
    let lowered = accepted(&schema);
    assert!(lowered.parts()[0]["properties"]["price"].to_string().contains("minimum"));
    let reply =
        json!({"payment": {"kind": "bank"}, "taxes": [{"key": "VAT", "value": 20}], "state": "PAID", "price": 3});
    let record = json!({
        "price": 3, "payment": {"kind": "bank", "iban": null}, "taxes": {"VAT": 20}, "state": "paid", "note": null, "anything": null,
    });
    assert_eq!(lowered.restore(vec![reply]).to_string(), record.to_string());
    assert_eq!(lowered.restore(vec![record.clone()]), record);
    let repeated = json!([{"key": "VAT", "value": 20}, {"key": "VAT", "value": 5}]);
    assert_eq!(lowered.restore(vec![json!({"taxes": repeated})])["taxes"], repeated);
}

#[test]
fn a_nullable_enum_goes_as_a_union() {
    let beside_types = json!({"type": ["string", "null"], "enum": ["a", "b", null]});
    assert!(check_schemas(&[&object([("state".into(), beside_types.clone())])]).is_err());
    let union = json!({"anyOf": [{"type": "string", "enum": ["a", "b"]}, {"type": "null"}]});
    let mut described = union.clone();
    described["description"] = "State.".into();
    for (written, sent) in [
        (beside_types.clone(), union.clone()),
        (json!({"enum": ["a", null, "b"], "description": "State."}), described),
        (json!({"type": "string", "enum": ["a", "b", null], "nullable": true}), union.clone()),
        (json!({"type": "array", "items": beside_types}), json!({"type": "array", "items": union})),
        (json!({"type": ["string", "null"], "enum": [null]}), json!({"type": "null"})),
    ] {
        assert_eq!(accepted(&object([("state".into(), written)])).parts()[0]["properties"]["state"], sent);
    }

    // So does an optional one that has to be sent as nullable.
    let crowded =
        json!({"properties": Map::from_iter((0..30).map(|index| (format!("f{index}"), json!({"enum": ["a", "b"]}))))});
    let lowered = accepted(&crowded);
    assert_eq!(lowered.parts()[0]["properties"]["f0"], union);
    assert_eq!(lowered.restore(vec![json!({"f0": null, "f1": "B"})]), json!({"f1": "b"}));
}

#[test]
fn a_branch_with_several_tags_does_not_take_another_branch_s_reply() {
    let card = json!({"properties": {"kind": {"enum": ["credit", "debit"]}, "last": {"type": ["string", "null"]}}});
    let cash = json!({"properties": {"kind": {"const": "cash"}}});
    let lowered = accepted(&json!({"type": "array", "items": {"oneOf": [card, cash]}}));
    let restored = lowered.restore(vec![json!({"value": [{"kind": "cash"}, {"kind": "Debit"}]})]);
    assert_eq!(restored, json!([{"kind": "cash"}, {"kind": "debit", "last": null}]));
}

#[test]
fn a_list_at_the_root_and_rows_too_wide_for_any_request_go_through() {
    let lowered = accepted(&json!({"type": "array", "items": nullable_numbers(43)}));
    let restored = lowered.restore(vec![json!({"value": [{"f0": 1, "f41": [2], "f42": []}]})]);
    assert_eq!(
        ["f0", "f20", "f41", "f42"].map(|name| restored[0].get(name).cloned()),
        [json!(1), Value::Null, json!(2), Value::Null].map(Some)
    );
    assert_eq!(lowered.restore(vec![restored.clone()]), restored);
}

#[test]
fn what_has_no_strict_form_is_refused_with_its_place() {
    let tree = json!({"$ref": "#/$defs/Part", "$defs": {"Part": {"properties": {"parts": {"items": {"$ref": "#/$defs/Part"}}}}}});
    let doubling = (0..30).map(|level| {
        let next = json!({"$ref": format!("#/$defs/{}", level + 1)});
        (level.to_string(), json!({"properties": {"a": next, "b": next}}))
    });
    let doubling: Map<_, _> = doubling.chain([("30".into(), json!({"type": "string"}))]).collect();
    for (schema, complaint) in [
        (tree, "/parts/* contains itself"),
        (json!({"properties": {"self": {"anyOf": [{"$ref": "#"}, {"type": "null"}]}}}), "/self contains itself"),
        (json!({"properties": {"a": {"$ref": "other.json"}}}), "/a refers to other.json"),
        (json!({"$ref": "#/$defs/0", "$defs": doubling}), "more than 20000"),
    ] {
        let error = format!("{:#}", lower(&schema).unwrap_err());
        assert!(error.contains(complaint), "{error}");
    }
}

/// A schema, and a record that has every key.
fn random_field(random: &mut fastrand::Rng, depth: u32) -> (Value, Value) {
    let (schema, value) = match random.u8(..if depth == 0 { 3 } else { 7 }) {
        0 => (json!({"type": "string", "maxLength": 9}), json!("text")),
        1 => (json!({"type": "number"}), serde_json::from_str("12345678901234567890.10").unwrap()),
        2 => (json!({"enum": ["a", "b"]}), json!("b")),
        3 => {
            let (item, value) = random_field(random, depth - 1);
            (json!({"type": "array", "items": item}), json!([value]))
        }
        4 => (json!({"additionalProperties": {"type": "number"}}), json!({"k": 1})),
        _ => random_object(random, depth - 1),
    };
    match random.u8(..4) {
        0 => (schema, value),
        1 => (json!({"oneOf": [schema, {"type": "null"}]}), Value::Null),
        _ => (json!({"anyOf": [schema, {"type": "null"}]}), value),
    }
}

fn random_object(random: &mut fastrand::Rng, depth: u32) -> (Value, Value) {
    let fields = (0..random.usize(1..24)).map(|index| (format!("f{index}"), random_field(random, depth)));
    let (properties, record): (Vec<_>, Map<_, _>) =
        fields.map(|(name, (schema, value))| ((name.clone(), schema), (name, value))).unzip();
    let mut schema = object(properties);
    schema["required"].as_array_mut().unwrap().retain(|_| random.bool());
    (schema, record.into())
}

#[test]
fn random_schemas_are_accepted_and_their_own_records_come_back_unchanged() {
    for seed in 0..100 {
        let (schema, record) = random_object(&mut fastrand::Rng::with_seed(seed), 2);
        let lowered = accepted(&schema);
        let restored = lowered.restore(vec![record.clone(); lowered.parts().len()]);
        assert_eq!(restored.to_string(), record.to_string(), "seed {seed}");
    }
}

#[test]
fn an_oversized_spec_is_split_merged_and_corrected() {
    for flags in ["--mode json", "--mode tool", "--batch"] {
        let site = Site::new(0);
        site.write("order.json", nullable_numbers(90).to_string());
        site.write(
            "wide.txt",
            String::from_iter((0..90).step_by(2).map(|index| format!("Gauge reading {}\n", 7000 + index))),
        );
        let value = |index: usize| if index.is_multiple_of(2) { json!(7000 + index) } else { Value::Null };
        let record: Value = (0..90).map(|index| (format!("f{index}"), value(index))).collect();
        let mut wrong = record.clone();
        wrong["f88"] = 5.into();
        site.mock.script("Gauge", [&wrong, &wrong, &wrong, &record].map(|record| Reply::record(record.clone())));
        let line = site.extract(&format!("wide.txt {flags} --min-confidence 0")).only(0);
        assert_eq!((line["record"].to_string(), &line["attempts"], site.calls()), (record.to_string(), &json!(2), 6));
    }
}

#[test]
fn a_recursive_spec_costs_no_call() {
    let site = Site::new(1);
    site.edit_spec(|spec| spec["properties"]["parent"] = json!({"$ref": "#"}));
    site.extract("in").complains("order.json");
    assert_eq!(site.calls(), 0);
}

#[test]
fn what_the_spec_requires_is_not_made_optional_while_others_are_not() {
    let mut schema = nullable_numbers(20);
    schema["required"] = json!(["f19"]);
    let lowered = accepted(&schema);
    let required = lowered.parts()[0]["required"].as_array().unwrap();
    assert_eq!((required.len(), required.last()), (16, Some(&json!("f19"))));
}
