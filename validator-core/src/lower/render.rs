//! Writes nodes as a strict schema, with properties in their author's order.

use super::{
    node::{ANNOTATIONS, Absence, Node, Property, Shape},
    read::any_of,
};
use crate::json::{Json, Owned};

pub fn render(node: &Node) -> Owned {
    render_as(node, node.nullable)
}

fn typed(name: &str) -> Owned {
    Json::entry("type", Json::text(name))
}

fn render_as(node: &Node, nullable: bool) -> Owned {
    let mut schema = match &node.shape {
        Shape::Scalar(name) => typed(name),
        Shape::Object(properties) => object(properties),
        Shape::List(item) => typed("array").with("items", render(item)),
        Shape::Map(value) => {
            let key = Property::new("key", Node::scalar("string"), true);
            typed("array").with("items", object(&[key, Property::new("value", Node::clone(value), true)]))
        }
        Shape::Union(branches) => {
            let mut branches: Vec<_> = branches.iter().map(render).collect();
            if nullable || branches.is_empty() {
                branches.push(typed("null"));
            }
            if branches.len() == 1 { branches.remove(0) } else { any_of(branches) }
        }
    };
    for (keyword, value) in node.keywords.entries() {
        if nullable || *value != Json::Null {
            schema.insert(keyword, value.clone());
        }
    }
    if !nullable || matches!(node.shape, Shape::Union(_)) {
        return schema;
    }
    if schema.get("const").is_some() {
        return or_null(schema);
    }
    if schema.get("enum").is_some() {
        return nullable_enum(schema);
    }
    if let Some(name) = schema.get_mut("type") {
        *name = Json::Array(vec![name.clone(), Json::text("null")]);
    }
    schema
}

fn or_null(schema: Owned) -> Owned {
    any_of(vec![schema, typed("null")])
}

/// The API refuses an `enum` beside a list of types. What describes the whole field stays outside the union.
fn nullable_enum(mut members: Owned) -> Owned {
    let annotations = ANNOTATIONS.map(|keyword| members.remove(keyword));
    let has_none = members.get("enum").is_some_and(|listed| listed.items().is_empty());
    let mut schema = if has_none { typed("null") } else { or_null(members) };
    for (keyword, value) in ANNOTATIONS.iter().zip(annotations) {
        if let Some(value) = value {
            schema.insert(keyword, value);
        }
    }
    schema
}

fn object(properties: &[Property]) -> Owned {
    let (mut schemas, mut required) = (Vec::new(), Vec::new());
    for property in properties {
        schemas.push((property.name.clone().into(), member(property)));
        let is_required = match property.absence {
            Absence::AsWritten => property.required,
            absence => absence != Absence::Omitted,
        };
        if is_required {
            required.push(Json::text(&property.name));
        }
    }
    typed("object")
        .with("properties", Json::Object(schemas))
        .with("required", Json::Array(required))
        .with("additionalProperties", Json::Bool(false))
}

fn member(property: &Property) -> Owned {
    let node = &property.node;
    match property.absence {
        Absence::AsWritten => render(node),
        Absence::Null => render_as(node, true),
        Absence::EmptyList if !node.travels_as_list() => typed("array")
            .with("description", Json::text("One value, or empty for null."))
            .with("items", render_as(node, false)),
        Absence::EmptyList | Absence::Omitted => render_as(node, false),
    }
}
