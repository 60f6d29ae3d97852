//! JSON Schema means what it says: on generated records, reread refuses just what the `jsonschema` crate refuses.

use std::fs;

use fastrand::Rng;
use reread_tests::cases;
use serde_json::{Map, Value, json};
use validator_core::{
    Document, Spec,
    wire::{Options, Verdict},
};

const KEYS: [&str; 4] = ["a", "b", "small", "large"];

fn any_scalar(random: &mut Rng) -> Value {
    let all = json!([
        null,
        true,
        0,
        2,
        3,
        8,
        -1,
        2.5,
        12.5,
        "card",
        "none",
        "small",
        "1234",
        "12.50",
        "123.456",
        "x",
        "a long one"
    ]);
    all[random.usize(..all.as_array().unwrap().len())].clone()
}

/// A value that mostly follows the schema.
fn sample(schema: &Value, root: &Value, random: &mut Rng, depth: usize) -> Value {
    let pick = |values: &Value, random: &mut Rng| random.choice(values.as_array()?).cloned();
    if depth > 8 || random.u8(..16) == 0 {
        return any_scalar(random);
    } else if let Some(pointer) = schema["$ref"].as_str() {
        let pointer = pointer[1..].replace("%5B", "[").replace("%5D", "]");
        return sample(root.pointer(&pointer).unwrap(), root, random, depth + 1);
    } else if let Some(listed) = schema.get("const").cloned().or_else(|| pick(&schema["enum"], random)) {
        return listed;
    }
    let choices = ["anyOf", "oneOf"].iter().filter_map(|keyword| pick(&schema[keyword], random));
    let parts: Vec<Value> = choices.chain(schema["allOf"].as_array().into_iter().flatten().cloned()).collect();
    let mut values: Vec<Value> = parts.iter().map(|part| sample(part, root, random, depth + 1)).collect();
    if values.is_empty() || schema.get("properties").is_some() {
        values.push(of_type(schema, root, random, depth + 1));
    }
    let merge = |all: Value, next: Value| match (all, next) {
        (Value::Object(all), Value::Object(next)) => Value::Object(all.into_iter().chain(next).collect()),
        (_, next) => next,
    };
    values.into_iter().reduce(merge).unwrap()
}

fn of_type(schema: &Value, root: &Value, random: &mut Rng, depth: usize) -> Value {
    let name = schema["type"].as_str().unwrap_or(if schema.get("properties").is_some() { "object" } else { "" });
    match name {
        "object" => {
            let mut object = Map::new();
            for (key, inner) in schema["properties"].as_object().into_iter().flatten() {
                object.extend((random.u8(..8) > 0).then(|| (key.clone(), sample(inner, root, random, depth))));
            }
            for key in KEYS.into_iter().filter(|key| schema["properties"].get(key).is_none()) {
                let is_required = schema["required"].as_array().is_some_and(|keys| keys.contains(&json!(key)));
                let odds = if is_required {
                    14
                } else if schema.get("properties").is_some() {
                    1
                } else {
                    3
                };
                object.extend(
                    (random.u8(..16) < odds)
                        .then(|| (key.into(), sample(&schema["additionalProperties"], root, random, depth))),
                );
            }
            Value::Object(object)
        }
        "array" => {
            let tuple = schema["prefixItems"].as_array().or(schema["items"].as_array()).map_or(&[][..], Vec::as_slice);
            let rest = if schema["items"].is_array() { &schema["additionalItems"] } else { &schema["items"] };
            let length = (tuple.len() + random.usize(..4)).saturating_sub(1);
            (0..length).map(|at| sample(tuple.get(at).unwrap_or(rest), root, random, depth)).collect()
        }
        "null" => Value::Null,
        "string" => json!(random.choice(["1234", "12.50", "bank", "x"])),
        "number" | "integer" => json!(random.choice([2, 4, 7, 8])),
        _ => any_scalar(random),
    }
}

fn generated_schema(random: &mut Rng, depth: usize) -> Value {
    let inner = |random: &mut Rng| generated_schema(random, depth + 1);
    let object = |random: &mut Rng| json!({"type": "object", "properties": {"a": inner(random), "b": inner(random)}, "required": KEYS[..random.usize(..3)]});
    match random.u8(..if depth < 3 { 14 } else { 6 }) {
        0 => json!({"type": "integer", "minimum": random.u8(..5)}),
        1 => json!({"type": ["number", "null"], "exclusiveMaximum": 8}),
        2 => json!({"type": "string", "maxLength": 4}),
        3 => json!({"type": "string", "pattern": "^(?!x)\\w+$"}),
        4 => json!({"enum": ["card", 2, "small"]}),
        5 => json!({"$ref": "#/$defs/List%5Bint%5D"}),
        6 => json!({"anyOf": [inner(random), {"type": "null"}]}),
        7 => json!({"anyOf": [inner(random), inner(random)]}),
        8 => json!({"oneOf": [inner(random), inner(random)]}),
        9 => json!({"type": "array", "items": inner(random), "uniqueItems": random.bool()}),
        10 => json!({"allOf": [object(random), object(random)]}),
        11 => {
            json!({"type": "object", "properties": {"a": inner(random), "b": inner(random)}, "oneOf": [{"required": ["a"]}, {"required": ["b"]}]})
        }
        12 => {
            json!({"type": "object", "properties": {"small": inner(random)}, "anyOf": [object(random), object(random)]})
        }
        _ => object(random),
    }
}

/// Returns how many of the records are valid.
fn compare(schema: &Value, records: usize, random: &mut Rng) -> usize {
    let theirs = jsonschema::validator_for(schema).unwrap();
    let ours = Spec::load(&schema.to_string()).unwrap_or_else(|failure| panic!("{schema}: {failure}"));
    let document = Document::new("Nothing".into()).unwrap();
    let is_valid = |record: &Value| {
        let report = ours.check(&document, &record.to_string(), &Options::default()).unwrap();
        let violation = report.findings.iter().find(|finding| matches!(&*finding.rule, "schema" | "format"));
        assert_eq!(violation.is_none(), theirs.is_valid(record), "{record} under {schema}: {violation:?}");
        violation.is_none()
    };
    (0..records).map(|_| sample(schema, schema, random, 0)).filter(is_valid).count()
}

#[test]
fn agrees_on_what_pydantic_and_zod_export() {
    let mut random = Rng::with_seed(1);
    for file in ["pydantic.json", "zod.json"] {
        let schemas: Vec<Value> =
            serde_json::from_str(&fs::read_to_string(cases::folder().join("exports").join(file)).unwrap()).unwrap();
        for schema in schemas {
            let valid = compare(&schema, 300, &mut random);
            assert!((3..297).contains(&valid), "{valid} records fit {schema}");
        }
    }
}

#[test]
fn agrees_on_generated_schemas() {
    let mut random = Rng::with_seed(2);
    let mut valid = 0;
    for _ in 0..300 {
        let list = json!({"type": "array", "items": {"type": "integer"}, "maxItems": 1});
        let schema = json!({"$defs": {"List[int]": list}, "type": "object", "properties": {"a": generated_schema(&mut random, 0)}});
        valid += compare(&schema, 30, &mut random);
    }
    assert!((2_000..8_000).contains(&valid), "{valid}");
}

#[test]
fn a_word_character_is_any_letter_as_in_pydantic() {
    let spec = Spec::load(r#"{"properties": {"name": {"type": "string", "pattern": "^\\w+$"}}}"#).unwrap();
    let document = Document::new("Søren Å".into()).unwrap();
    let verdict =
        |name| spec.check(&document, &json!({"name": name}).to_string(), &Options::default()).unwrap().verdict;
    assert_eq!([verdict("Søren"), verdict("Søren Å")], [Verdict::Confirm, Verdict::Retry]);
}
