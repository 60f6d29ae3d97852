//! What strict mode refuses in a schema, and what it lets a model write.

use serde_json::{Map, Value};

use super::{
    Refusal,
    request::{list, require},
};

const KEYWORDS: &str = "type properties required additionalProperties items default title description enum const \
    anyOf allOf $ref $defs definitions minItems pattern format";
const FORMATS: &str = "date-time time date duration email hostname uri ipv4 ipv6 uuid";
const TYPES: &str = "object array string number integer boolean null";

/// Checks all the strict schemas of one request. The limits of earlier models apply to every model.
pub fn check_schemas(schemas: &[&Value]) -> Result<(), Refusal> {
    let mut tally = Tally::default();
    for root in schemas {
        tally.check(root, root, &mut vec!["#"]).map_err(|refusal| format!("schema: {}", refusal.message))?;
    }
    require(tally.optional <= 24, &format!("Schemas contains too many optional parameters ({})", tally.optional))?;
    require(tally.unions <= 16, "Schemas contains too many parameters with union types")
}

#[derive(Default)]
struct Tally {
    optional: usize,
    unions: usize,
}

fn is_one_of(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

impl Tally {
    fn check<'a>(&mut self, root: &'a Value, schema: &'a Value, open: &mut Vec<&'a str>) -> Result<(), Refusal> {
        let keywords = schema.as_object().ok_or("a schema must be an object")?;
        check_keywords(keywords)?;
        if let Some(reference) = schema["$ref"].as_str() {
            require(!open.contains(&reference), "recursive schemas are not supported")?;
            let target = reference.strip_prefix('#').and_then(|pointer| root.pointer(pointer));
            open.push(reference);
            self.check(root, target.ok_or("only local references are supported")?, open)?;
            open.pop();
        }
        for (name, property) in schema["properties"].as_object().into_iter().flatten() {
            self.optional += usize::from(!list(&schema["required"]).iter().any(|required| required == name));
            self.unions += usize::from(property["anyOf"].is_array() || property["type"].is_array());
            self.check(root, property, open)?;
        }
        let mut inner = list(&schema["anyOf"]).iter().chain(list(&schema["allOf"])).chain(schema.get("items"));
        inner.try_for_each(|inner| self.check(root, inner, open))
    }
}

fn check_keywords(schema: &Map<String, Value>) -> Result<(), Refusal> {
    let get = |keyword| schema.get(keyword).unwrap_or(&Value::Null);
    let has_any = |schema: &Map<String, Value>, keywords| schema.keys().any(|keyword| is_one_of(keywords, keyword));
    if let Some(keyword) = schema.keys().find(|keyword| !is_one_of(KEYWORDS, keyword)) {
        return Err(format!("property '{keyword}' is not supported").into());
    }
    require(has_any(schema, "type enum const anyOf allOf $ref"), "a schema must have a type")?;
    let types: Vec<_> = list(get("type")).iter().chain([get("type")]).filter_map(Value::as_str).collect();
    require(types.iter().all(|name| is_one_of(TYPES, name)), "unknown type")?;
    require(!get("type").is_array() || !schema.contains_key("enum"), "enum cannot stand beside a list of types")?;
    require(!types.contains(&"object") || *get("additionalProperties") == false, "additionalProperties must be false")?;
    require(
        !get("anyOf").is_array() || !has_any(schema, "type properties"),
        "anyOf cannot stand beside type or properties",
    )?;
    let members = list(get("allOf"));
    let nests = members.iter().filter_map(Value::as_object).any(|member| has_any(member, "$ref anyOf allOf"));
    let mut member_types = members.iter().filter_map(|member| member.get("type"));
    require(members.len() < 2 || !nests, "this allOf is not supported")?;
    require(member_types.next().is_none_or(|first| member_types.all(|other| other == first)), "conflicting allOf")?;
    let is_scalar = |member: &Value| !member.is_object() && !member.is_array();
    require(list(get("enum")).iter().chain([get("const")]).all(is_scalar), "enum members must be scalars")?;
    require(get("minItems").as_u64().is_none_or(|least| least <= 1), "minItems above 1 is not supported")?;
    require(get("format").as_str().is_none_or(|format| is_one_of(FORMATS, format)), "this format is not supported")?;
    let pattern = get("pattern").as_str().unwrap_or_default();
    let is_large =
        |count: &str| count.split([',', '}']).take(2).any(|bound| bound.parse().is_ok_and(|bound: u32| bound > 100));
    let is_refused =
        ["(?=", "(?!", "(?<=", "(?<!", r"\b", r"\1", r"\2", r"\k"].iter().any(|part| pattern.contains(part));
    require(!is_refused && !pattern.split('{').skip(1).any(is_large), "this pattern is not supported")
}

/// The value without the keys, and the nulls, for which the schema has no place.
pub fn conform(schema: &Value, value: &Value) -> Value {
    let branches = || list(&schema["anyOf"]).iter().chain([schema]);
    match value {
        Value::Object(fields) => {
            let mut objects = branches().filter_map(|branch| branch["properties"].as_object());
            let (Some(properties), None) = (objects.next(), objects.next()) else { return value.clone() };
            let placed = properties.iter().filter_map(|(name, property)| Some((name, property, fields.get(name)?)));
            let written = placed.filter(|(_, property, value)| !value.is_null() || allows_null(property));
            written.map(|(name, property, value)| (name.clone(), conform(property, value))).collect()
        }
        Value::Array(items) => {
            let item = branches().find_map(|branch| branch.get("items")).unwrap_or(&Value::Null);
            items.iter().map(|value| conform(item, value)).collect()
        }
        _ => value.clone(),
    }
}

fn allows_null(schema: &Value) -> bool {
    list(&schema["type"]).iter().chain([&schema["type"]]).any(|name| name == "null")
        || list(&schema["anyOf"]).iter().any(allows_null)
}
