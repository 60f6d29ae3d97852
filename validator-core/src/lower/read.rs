//! Reads a JSON Schema into nodes: inlines references, merges `allOf`, and turns refused keywords into prose.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use rust_decimal::Decimal;

use super::node::{ANNOTATIONS, Node, Property, Shape};
use crate::json::{Json, Owned};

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

pub fn read(root: &Owned) -> Result<Node, String> {
    Reader { root, open: Vec::new(), nodes: 0 }.node(root, "", 0)
}

struct Reader<'a> {
    root: &'a Owned,
    /// The schemas with references that are being filled in, and their fields. To meet one again is recursion.
    open: Vec<(Owned, String)>,
    nodes: usize,
}

impl Reader<'_> {
    fn node(&mut self, schema: &Owned, field: &str, depth: usize) -> Result<Node, String> {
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
        let mut node = match schema.get("anyOf").and_then(Json::as_array) {
            Some(branches) if branches.iter().any(adds_structure) => self.union(&schema, branches, field, depth)?,
            _ => self.typed(&schema, field, depth)?,
        };
        node.nullable |= schema.get("nullable") == Some(&Json::Bool(true));
        self.open.truncate(outer);
        Ok(node)
    }

    /// The schema with its `$ref` and `allOf` merged into it, and `oneOf` called `anyOf`.
    fn flatten(&mut self, schema: &Owned, field: &str, depth: usize) -> Result<Owned, String> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Err(format!("it has more than {MAX_NODES} parts once its references are filled in"));
        }
        if depth > MAX_DEPTH {
            return Err(format!("{field} is nested, or refers on, more than {MAX_DEPTH} deep"));
        }
        let mut own = Json::Object(schema.entries().to_vec());
        if let Some(branches) = own.remove("oneOf").filter(|_| own.get("anyOf").is_none()) {
            own.insert("anyOf", branches);
        }
        let mut merged = Json::EMPTY_OBJECT;
        if let Some(Json::String(reference)) = own.remove("$ref") {
            let pointer = reference.strip_prefix('#').map(|pointer| percent_decode_str(pointer).decode_utf8_lossy());
            let Some(target) = pointer.and_then(|pointer| self.root.at(&pointer)) else {
                return Err(format!(
                    "{field} refers to {reference}, which is not in this schema; copy that definition into $defs"
                ));
            };
            merged = self.flatten(target, field, depth + 1)?;
        }
        if let Some(Json::Array(members)) = own.remove("allOf") {
            for member in &members {
                merge(&mut merged, self.flatten(member, field, depth + 1)?);
            }
        }
        merge(&mut merged, own);
        Ok(merged)
    }

    fn union(&mut self, schema: &Owned, branches: &[Owned], field: &str, depth: usize) -> Result<Node, String> {
        // Strict mode refuses a type beside `anyOf`, so each branch gets a copy of it.
        let (mut shared, mut annotations) = (Json::EMPTY_OBJECT, Json::EMPTY_OBJECT);
        for (keyword, value) in schema.entries() {
            match &**keyword {
                "anyOf" | "$defs" | "definitions" => {}
                keyword if ANNOTATIONS.contains(&keyword) => annotations.insert(keyword, value.clone()),
                keyword => shared.insert(keyword, value.clone()),
            }
        }
        let (mut alternatives, mut nullable) = (Vec::new(), false);
        for branch in branches {
            let branch = self.node(&both(&shared, branch), field, depth + 1)?;
            nullable |= branch.nullable;
            match branch.shape {
                Shape::Union(inner) => alternatives.extend(inner),
                _ => alternatives.push(Node { nullable: false, ..branch }),
            }
        }
        Ok(Node { shape: Shape::Union(alternatives), nullable, keywords: annotations })
    }

    fn typed(&mut self, schema: &Owned, field: &str, depth: usize) -> Result<Node, String> {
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

    fn shape(&mut self, name: &str, schema: &Owned, field: &str, depth: usize) -> Result<Shape, String> {
        let mut each = |schema: &Owned| self.node(schema, &format!("{field}/*"), depth + 1).map(Box::new);
        let properties = Some(entries_of(schema, "properties")).filter(|named| !named.is_empty());
        Ok(match (name, properties) {
            ("array", _) => Shape::List(each(&item_schema(schema))?),
            ("object", None) => match value_schema(schema) {
                Json::Bool(false) => Shape::Object(Vec::new()),
                values => Shape::Map(each(&values)?),
            },
            ("object", Some(named)) => {
                let required = schema.get("required").and_then(Json::as_array).unwrap_or_default();
                let mut properties = Vec::new();
                for (name, property) in named.iter().filter(|(_, property)| *property != Json::Bool(false)) {
                    let node = self.node(property, &format!("{field}/{name}"), depth + 1)?;
                    properties.push(Property::new(
                        name,
                        node,
                        required.iter().any(|listed| listed.as_str() == Some(name)),
                    ));
                }
                Shape::Object(properties)
            }
            _ => Shape::Scalar(name.to_owned()),
        })
    }
}

/// A branch such as `{"required": ["a"]}` only restricts the schema around it.
fn adds_structure(branch: &Owned) -> bool {
    ["type", "properties", "items", "enum", "const", "$ref", "allOf", "anyOf", "oneOf"]
        .iter()
        .any(|keyword| branch.get(keyword).is_some())
}

pub fn entries_of<'a>(schema: &'a Owned, keyword: &str) -> &'a [(Cow<'static, str>, Owned)] {
    schema.get(keyword).map_or(&[], Json::entries)
}

pub fn any_of(branches: Vec<Owned>) -> Owned {
    Json::entry("anyOf", Json::Array(branches))
}

fn both(first: &Owned, second: &Owned) -> Owned {
    Json::entry("allOf", Json::Array(vec![first.clone(), second.clone()]))
}

fn merge(into: &mut Owned, other: Owned) {
    let Json::Object(entries) = other else { return };
    for (keyword, value) in entries {
        match (&*keyword, into.get_mut(&keyword), value) {
            ("required", Some(Json::Array(names)), Json::Array(mut more)) => names.append(&mut more),
            ("properties", Some(properties @ Json::Object(_)), Json::Object(more)) => {
                for (name, property) in more {
                    match properties.get_mut(&name) {
                        Some(earlier) if *earlier != property => *earlier = both(earlier, &property),
                        _ => properties.insert(&name, property),
                    }
                }
            }
            (_, _, value) => into.insert(&keyword, value),
        }
    }
}

/// The types that the schema states or implies.
fn types(schema: &Owned) -> Vec<&str> {
    let listed = schema.get("enum").and_then(Json::as_array);
    let listed = listed.or(schema.get("const").map(std::slice::from_ref));
    let has = |keywords: &[&str]| keywords.iter().any(|keyword| schema.get(keyword).is_some());
    match (schema.get("type"), listed) {
        (Some(Json::String(name)), _) => vec![name],
        (Some(Json::Array(names)), _) => names.iter().filter_map(Json::as_str).collect(),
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

pub fn type_of(value: &Owned) -> &'static str {
    match value {
        Json::Null => "null",
        Json::Bool(_) => "boolean",
        Json::Number(_) | Json::HugeNumber(_) => "number",
        Json::String(_) => "string",
        Json::Array(_) => "array",
        Json::Object(_) => "object",
    }
}

/// A tuple becomes a list of any of its members.
fn item_schema(schema: &Owned) -> Owned {
    let mut members: Vec<Owned> = Vec::new();
    for listed in ["prefixItems", "items"].iter().filter_map(|keyword| schema.get(keyword)) {
        for member in listed.items() {
            if member.is_object() && !members.contains(member) {
                members.push(member.clone());
            }
        }
    }
    if members.len() == 1 { members.remove(0) } else { any_of(members) }
}

fn value_schema(schema: &Owned) -> Owned {
    match schema.get("patternProperties") {
        Some(Json::Object(patterns)) => any_of(patterns.iter().map(|(_, values)| values.clone()).collect()),
        _ => schema.get("additionalProperties").cloned().unwrap_or(Json::Bool(true)),
    }
}

fn keep_keywords(node: &mut Node, schema: &Owned) {
    let scalar = matches!(node.shape, Shape::Scalar(_));
    let mut unenforced = Json::EMPTY_OBJECT;
    for (keyword, value) in schema.entries() {
        let accepted = match &**keyword {
            "title" | "description" => true,
            "default" => !matches!(node.shape, Shape::Map(_)),
            "enum" | "const" => scalar,
            "format" => scalar && value.as_str().is_some_and(|format| FORMATS.contains(&format)),
            "pattern" => scalar && value.as_str().is_some_and(is_simple_pattern),
            "minItems" => {
                matches!(node.shape, Shape::List(_)) && value.as_number().is_some_and(|least| least <= Decimal::ONE)
            }
            _ if STRUCTURAL.contains(&&**keyword) || keyword.starts_with("x-") => continue,
            _ => false,
        };
        (if accepted { &mut node.keywords } else { &mut unenforced }).insert(keyword, value.clone());
    }
    if let Some(Json::Array(members)) = node.keywords.get_mut("enum") {
        node.nullable &= members.contains(&Json::Null);
        members.retain(|member| *member != Json::Null);
    }
    if !unenforced.entries().is_empty() {
        node.describe(&format!("Must also satisfy {unenforced}"));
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
