//! Reads a JSON Schema into nodes: inlines references, merges `allOf`, and turns refused keywords into prose.

use percent_encoding::percent_decode_str;
use serde_json::{Map, Value, json};

use super::node::{ANNOTATIONS, Node, Property, Shape};

type Schema = Map<String, Value>;

/// Inlining can multiply a small schema.
const MAX_NODES: usize = 20_000;
const MAX_DEPTH: usize = 64;
const FORMATS: [&str; 10] =
    ["date-time", "time", "date", "duration", "email", "hostname", "uri", "ipv4", "ipv6", "uuid"];
/// Keywords that the shape expresses, or that mean nothing to a model.
const STRUCTURAL: [&str; 14] = [
    "type",
    "properties",
    "required",
    "additionalProperties",
    "unevaluatedProperties",
    "items",
    "anyOf",
    "$defs",
    "definitions",
    "$schema",
    "$id",
    "$comment",
    "discriminator",
    "nullable",
];

pub fn read(root: &Value) -> Result<Node, String> {
    Reader { root, open: Vec::new(), nodes: 0 }.node(root, "", 0)
}

struct Reader<'a> {
    root: &'a Value,
    /// The schemas with references that are being filled in, and their fields. To meet one again is recursion.
    open: Vec<(Value, String)>,
    nodes: usize,
}

impl Reader<'_> {
    fn node(&mut self, schema: &Value, field: &str, depth: usize) -> Result<Node, String> {
        let outer = self.open.len();
        if schema.get("$ref").or(schema.get("allOf")).is_some() {
            if let Some((_, first)) = self.open.iter().find(|(open, _)| open == schema) {
                return Err(format!(
                    "{first} contains itself, and strict mode has no recursion; \
                     write out the levels that you need, or use a flat list whose rows name their parent"
                ));
            }
            self.open.push((schema.clone(), field.to_owned()));
        }
        let schema = self.flatten(schema, field, depth)?;
        let mut node = match schema.get("anyOf").and_then(Value::as_array) {
            Some(branches) if branches.iter().any(adds_structure) => self.union(&schema, branches, field, depth)?,
            _ => self.typed(&schema, field, depth)?,
        };
        node.nullable |= schema.get("nullable") == Some(&Value::Bool(true));
        self.open.truncate(outer);
        Ok(node)
    }

    /// The schema with its `$ref` and `allOf` merged into it, and `oneOf` called `anyOf`.
    fn flatten(&mut self, schema: &Value, field: &str, depth: usize) -> Result<Schema, String> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Err(format!("it has more than {MAX_NODES} parts once its references are filled in"));
        }
        if depth > MAX_DEPTH {
            return Err(format!("{field} is nested, or refers on, more than {MAX_DEPTH} deep"));
        }
        let mut own = schema.as_object().cloned().unwrap_or_default();
        if let Some(branches) = own.shift_remove("oneOf") {
            own.entry("anyOf").or_insert(branches);
        }
        let mut merged = Schema::new();
        if let Some(Value::String(reference)) = own.shift_remove("$ref") {
            let pointer = reference.strip_prefix('#').map(|pointer| percent_decode_str(pointer).decode_utf8_lossy());
            let Some(target) = pointer.and_then(|pointer| self.root.pointer(&pointer)) else {
                return Err(format!(
                    "{field} refers to {reference}, which is not in this schema; copy that definition into $defs"
                ));
            };
            merged = self.flatten(target, field, depth + 1)?;
        }
        if let Some(Value::Array(members)) = own.shift_remove("allOf") {
            for member in &members {
                merge(&mut merged, self.flatten(member, field, depth + 1)?);
            }
        }
        merge(&mut merged, own);
        Ok(merged)
    }

    fn union(&mut self, schema: &Schema, branches: &[Value], field: &str, depth: usize) -> Result<Node, String> {
        // Strict mode refuses a type beside `anyOf`, so each branch gets a copy of it.
        let (mut shared, annotations): (Schema, Schema) = schema
            .clone()
            .into_iter()
            .filter(|(keyword, _)| keyword != "anyOf")
            .partition(|(keyword, _)| !ANNOTATIONS.contains(&keyword.as_str()));
        shared.retain(|keyword, _| !matches!(keyword.as_str(), "$defs" | "definitions"));
        let (mut alternatives, mut nullable) = (Vec::new(), false);
        for branch in branches {
            let branch = self.node(&json!({"allOf": [shared, branch]}), field, depth + 1)?;
            nullable |= branch.nullable;
            match branch.shape {
                Shape::Union(inner) => alternatives.extend(inner),
                _ => alternatives.push(Node { nullable: false, ..branch }),
            }
        }
        Ok(Node { shape: Shape::Union(alternatives), nullable, keywords: annotations })
    }

    fn typed(&mut self, schema: &Schema, field: &str, depth: usize) -> Result<Node, String> {
        let mut types = types(schema);
        let nullable = types.contains(&"null");
        types.retain(|name| *name != "null");
        let mut node = match types[..] {
            [] => return Ok(Node { nullable, ..Node::new(Shape::Union(Vec::new())) }),
            [name] => Node::new(self.shape(name, schema, field, depth)?),
            _ => {
                let shapes = types.iter().map(|name| self.shape(name, schema, field, depth).map(Node::new));
                Node::new(Shape::Union(shapes.collect::<Result<_, _>>()?))
            }
        };
        node.nullable = nullable;
        keep_keywords(&mut node, schema);
        Ok(node)
    }

    fn shape(&mut self, name: &str, schema: &Schema, field: &str, depth: usize) -> Result<Shape, String> {
        let mut each = |schema: &Value| self.node(schema, &format!("{field}/*"), depth + 1).map(Box::new);
        let properties = schema.get("properties").and_then(Value::as_object).filter(|named| !named.is_empty());
        Ok(match (name, properties) {
            ("array", _) => Shape::List(each(&item_schema(schema))?),
            ("object", None) => match value_schema(schema) {
                Value::Bool(false) => Shape::Object(Vec::new()),
                values => Shape::Map(each(&values)?),
            },
            ("object", Some(named)) => {
                let required = schema.get("required").and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
                let mut properties = Vec::new();
                for (name, property) in named.iter().filter(|(_, property)| **property != Value::Bool(false)) {
                    let node = self.node(property, &format!("{field}/{name}"), depth + 1)?;
                    properties.push(Property::new(name, node, required.iter().any(|listed| listed == name)));
                }
                Shape::Object(properties)
            }
            _ => Shape::Scalar(name.to_owned()),
        })
    }
}

/// A branch such as `{"required": ["a"]}` only restricts the schema around it.
fn adds_structure(branch: &Value) -> bool {
    ["type", "properties", "items", "enum", "const", "$ref", "allOf", "anyOf", "oneOf"]
        .iter()
        .any(|keyword| branch.get(keyword).is_some())
}

fn merge(into: &mut Schema, other: Schema) {
    for (keyword, value) in other {
        match (keyword.as_str(), into.get_mut(&keyword), value) {
            ("required", Some(Value::Array(names)), Value::Array(more)) => names.extend(more),
            ("properties", Some(Value::Object(properties)), Value::Object(more)) => {
                for (name, property) in more {
                    match properties.get_mut(&name) {
                        Some(earlier) if *earlier != property => *earlier = json!({"allOf": [earlier, property]}),
                        _ => drop(properties.insert(name, property)),
                    }
                }
            }
            (_, _, value) => drop(into.insert(keyword, value)),
        }
    }
}

/// The types that the schema states or implies.
fn types(schema: &Schema) -> Vec<&str> {
    let listed = schema.get("enum").and_then(Value::as_array).map(Vec::as_slice);
    let listed = listed.or(schema.get("const").map(std::slice::from_ref));
    let has = |keywords: &[&str]| keywords.iter().any(|keyword| schema.contains_key(*keyword));
    match (schema.get("type"), listed) {
        (Some(Value::String(name)), _) => vec![name],
        (Some(Value::Array(names)), _) => names.iter().filter_map(Value::as_str).collect(),
        (_, Some(values)) => {
            let mut names = Vec::new();
            for name in values.iter().map(type_of) {
                if let Err(at) = names.binary_search(&name) {
                    names.insert(at, name);
                }
            }
            names
        }
        _ if has(&["properties", "additionalProperties", "patternProperties"]) => vec!["object"],
        _ if has(&["items", "prefixItems"]) => vec!["array"],
        // Strict mode has no "anything"; single values are the nearest to it.
        _ => vec!["string", "number", "boolean", "null"],
    }
}

pub fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

/// A tuple becomes a list of any of its members.
fn item_schema(schema: &Schema) -> Value {
    let mut members: Vec<&Value> = Vec::new();
    for listed in ["prefixItems", "items"].iter().filter_map(|keyword| schema.get(*keyword)) {
        for member in listed.as_array().map_or(std::slice::from_ref(listed), Vec::as_slice) {
            if member.is_object() && !members.contains(&member) {
                members.push(member);
            }
        }
    }
    match members[..] {
        [only] => only.clone(),
        _ => json!({"anyOf": members}),
    }
}

fn value_schema(schema: &Schema) -> Value {
    match schema.get("patternProperties").and_then(Value::as_object) {
        Some(patterns) => json!({"anyOf": patterns.values().collect::<Vec<_>>()}),
        None => schema.get("additionalProperties").cloned().unwrap_or(Value::Bool(true)),
    }
}

fn keep_keywords(node: &mut Node, schema: &Schema) {
    let scalar = matches!(node.shape, Shape::Scalar(_));
    let mut unenforced = Schema::new();
    for (keyword, value) in schema {
        let accepted = match keyword.as_str() {
            "title" | "description" => true,
            "default" => !matches!(node.shape, Shape::Map(_)),
            "enum" | "const" => scalar,
            "format" => scalar && value.as_str().is_some_and(|format| FORMATS.contains(&format)),
            "pattern" => scalar && value.as_str().is_some_and(is_simple_pattern),
            "minItems" => matches!(node.shape, Shape::List(_)) && value.as_u64().is_some_and(|least| least <= 1),
            _ if STRUCTURAL.contains(&keyword.as_str()) || keyword.starts_with("x-") => continue,
            _ => false,
        };
        (if accepted { &mut node.keywords } else { &mut unenforced }).insert(keyword.clone(), value.clone());
    }
    if let Some(Value::Array(members)) = node.keywords.get_mut("enum") {
        node.nullable &= members.contains(&Value::Null);
        members.retain(|member| !member.is_null());
    }
    if !unenforced.is_empty() {
        node.describe(&format!("Must also satisfy {}", Value::Object(unenforced)));
    }
}

/// No group modifier or lookaround, backreference, word boundary, Unicode class or count above 99.
fn is_simple_pattern(pattern: &str) -> bool {
    let mut escapes = pattern.split('\\').skip(1).filter_map(|rest| rest.chars().next());
    let counts = pattern.split('{').skip(1).filter_map(|rest| rest.split('}').next());
    !pattern.contains("(?")
        && !escapes.any(|escaped| escaped.is_ascii_alphanumeric() && !"dDwWsS".contains(escaped))
        && counts.flat_map(|count| count.split(',')).all(|bound| bound.len() <= 2)
}
