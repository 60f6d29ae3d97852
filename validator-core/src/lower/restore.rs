//! Gives a reply the shape of the schema as it was written. Numbers keep their digits.

use serde_json::{Map, Value};

use super::{
    node::{Absence, Node, Property, Shape},
    read::type_of,
};

pub fn restore(node: &Node, value: Value) -> Value {
    match (&node.shape, value) {
        (Shape::Object(properties), Value::Object(fields)) => Value::Object(object(properties, fields)),
        (Shape::List(item), Value::Array(items)) => items.into_iter().map(|value| restore(item, value)).collect(),
        (Shape::Map(item), value) => match entries(&value).map_or(value, Value::Object) {
            Value::Object(entries) => entries.into_iter().map(|(key, value)| (key, restore(item, value))).collect(),
            other => other,
        },
        (Shape::Union(branches), value) => match branches.iter().find(|branch| takes(branch, &value)) {
            Some(branch) => restore(branch, value),
            None => value,
        },
        (Shape::Scalar(_), Value::String(text)) => enum_member(node, &text).cloned().unwrap_or(Value::String(text)),
        (_, value) => value,
    }
}

fn object(properties: &[Property], mut fields: Map<String, Value>) -> Map<String, Value> {
    let mut restored = Map::with_capacity(properties.len());
    for property in properties {
        let in_list = property.absence == Absence::EmptyList && !property.node.travels_as_list();
        let value = match fields.swap_remove(&property.name) {
            Some(Value::Array(mut items)) if in_list && items.len() <= 1 => items.pop(),
            Some(Value::Null) if !property.required => None,
            value => value,
        };
        if let Some(value) = value.or(property.node.nullable.then_some(Value::Null)) {
            restored.insert(property.name.clone(), restore(&property.node, value));
        }
    }
    restored.extend(fields);
    restored
}

/// A list of `{key, value}` as an object, unless a key is repeated: neither value may vanish unnoticed.
fn entries(value: &Value) -> Option<Map<String, Value>> {
    let list = value.as_array()?;
    let entry = |entry: &Value| Some((entry.get("key")?.as_str()?.to_owned(), entry.get("value")?.clone()));
    list.iter().map(entry).collect::<Option<Map<_, _>>>().filter(|entries| entries.len() == list.len())
}

/// Some models change the capitals of an enum's member.
fn enum_member<'a>(node: &'a Node, text: &str) -> Option<&'a Value> {
    let members = node.keywords.get("enum")?.as_array()?;
    let mut alike = members.iter().filter(|member| member.as_str().is_some_and(|name| name.eq_ignore_ascii_case(text)));
    alike.next().filter(|_| alike.next().is_none())
}

/// A union's branches are told apart by a `const`, or by an `enum` where one branch has several tags.
fn has_tag(node: &Node, value: &Value) -> bool {
    let is_listed = |members: &Vec<Value>| {
        value.is_null() || members.contains(value) || value.as_str().and_then(|text| enum_member(node, text)).is_some()
    };
    match node.keywords.get("const") {
        Some(tag) => tag == value,
        None => value.is_array() || node.keywords.get("enum").and_then(Value::as_array).is_none_or(is_listed),
    }
}

/// Whether this is the branch of a union that the value was written for.
pub fn takes(node: &Node, value: &Value) -> bool {
    match (&node.shape, value) {
        (Shape::Object(properties), Value::Object(fields)) => fields.iter().all(|(name, value)| {
            let property = properties.iter().find(|property| property.name == *name);
            property.is_some_and(|property| has_tag(&property.node, value))
        }),
        (Shape::List(item), Value::Array(items)) => items.first().is_none_or(|first| takes(item, first)),
        (Shape::Map(_), _) => value.is_object() || entries(value).is_some(),
        (Shape::Union(branches), _) => branches.iter().any(|branch| takes(branch, value)),
        (Shape::Scalar(name), _) => name == type_of(value) || (name == "integer" && value.is_number()),
        _ => false,
    }
}
