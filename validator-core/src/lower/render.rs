//! Writes nodes as a strict schema, with properties in their author's order.

use serde_json::{Map, Value, json};

use super::node::{ANNOTATIONS, Absence, Node, Property, Shape};

pub fn render(node: &Node) -> Value {
    render_as(node, node.nullable)
}

fn render_as(node: &Node, nullable: bool) -> Value {
    let mut schema = match &node.shape {
        Shape::Scalar(name) => json!({"type": name}),
        Shape::Object(properties) => object(properties),
        Shape::List(item) => json!({"type": "array", "items": render(item)}),
        Shape::Map(value) => {
            let entry = [("key", Node::scalar("string")), ("value", Node::clone(value))];
            json!({"type": "array", "items": object(&entry.map(|(name, node)| Property::new(name, node, true)))})
        }
        Shape::Union(branches) => {
            let mut branches: Vec<_> = branches.iter().map(render).collect();
            if nullable || branches.is_empty() {
                branches.push(json!({"type": "null"}));
            }
            if branches.len() == 1 { branches.remove(0) } else { json!({"anyOf": branches}) }
        }
    };
    for (keyword, value) in &node.keywords {
        if nullable || !value.is_null() {
            schema[keyword] = value.clone();
        }
    }
    if !nullable || matches!(node.shape, Shape::Union(_)) {
        return schema;
    }
    if schema.get("const").is_some() {
        return json!({"anyOf": [schema, {"type": "null"}]});
    }
    if schema.get("enum").is_some() {
        return nullable_enum(schema);
    }
    schema["type"] = json!([schema["type"], "null"]);
    schema
}

/// The API refuses an `enum` beside a list of types. What describes the whole field stays outside the union.
fn nullable_enum(mut members: Value) -> Value {
    let annotations = ANNOTATIONS.map(|keyword| members.as_object_mut()?.shift_remove_entry(keyword));
    let absent = json!({"type": "null"});
    let mut schema = if members["enum"] == json!([]) { absent } else { json!({"anyOf": [members, absent]}) };
    for (keyword, value) in annotations.into_iter().flatten() {
        schema[keyword] = value;
    }
    schema
}

fn object(properties: &[Property]) -> Value {
    let schemas: Map<_, _> = properties.iter().map(|property| (property.name.clone(), member(property))).collect();
    let required = properties.iter().filter(|property| match property.absence {
        Absence::AsWritten => property.required,
        absence => absence != Absence::Omitted,
    });
    let required: Vec<_> = required.map(|property| &property.name).collect();
    json!({"type": "object", "properties": schemas, "required": required, "additionalProperties": false})
}

fn member(property: &Property) -> Value {
    let node = &property.node;
    match property.absence {
        Absence::AsWritten => render(node),
        Absence::Null => render_as(node, true),
        Absence::EmptyList if !node.travels_as_list() => {
            json!({"type": "array", "description": "One value, or empty for null.", "items": render_as(node, false)})
        }
        Absence::EmptyList | Absence::Omitted => render_as(node, false),
    }
}
