//! Gives a reply the shape of the schema as it was written. Numbers keep their digits.

use super::{
    node::{Absence, Node, Property, Shape},
    read::type_of,
};
use crate::json::{Json, Owned, has_repeats};

pub fn restore(node: &Node, value: &mut Owned) {
    match (&node.shape, &mut *value) {
        (Shape::Object(properties), Json::Object(_)) => object(properties, value),
        (Shape::List(item), Json::Array(items)) => items.iter_mut().for_each(|value| restore(item, value)),
        (Shape::Map(item), _) => {
            if let Some(object) = entries(value) {
                *value = object;
            }
            if let Json::Object(entries) = value {
                entries.iter_mut().for_each(|(_, value)| restore(item, value));
            }
        }
        (Shape::Union(branches), _) => {
            if let Some(branch) = branches.iter().find(|branch| takes(branch, value)) {
                restore(branch, value);
            }
        }
        (Shape::Scalar(_), Json::String(text)) => {
            if let Some(member) = enum_member(node, text) {
                *value = member.clone();
            }
        }
        _ => {}
    }
}

/// The schema's properties come first, in its order.
fn object(properties: &[Property], fields: &mut Owned) {
    let mut restored = Vec::with_capacity(properties.len());
    for property in properties {
        let in_list = property.absence == Absence::EmptyList && !property.node.travels_as_list();
        let value = match fields.remove(&property.name) {
            Some(Json::Array(mut items)) if in_list && items.len() <= 1 => items.pop(),
            Some(Json::Null) if !property.required => None,
            value => value,
        };
        if let Some(mut value) = value.or(property.node.nullable.then_some(Json::Null)) {
            restore(&property.node, &mut value);
            restored.push((property.name.clone().into(), value));
        }
    }
    if let Json::Object(others) = fields {
        restored.append(others);
    }
    *fields = Json::Object(restored);
}

/// A list of `{key, value}` as an object, unless a key is repeated: neither value may vanish unnoticed.
fn entries(list: &Owned) -> Option<Owned> {
    let (mut keys, mut entries) = (Vec::new(), Vec::new());
    for entry in list.as_array()? {
        let key = entry.get("key")?;
        entries.push((key.as_str()?.to_owned().into(), entry.get("value")?.clone()));
        keys.push(key.clone());
    }
    (!has_repeats(&keys)).then_some(Json::Object(entries))
}

/// Some models change the capitals of an enum's member.
fn enum_member<'a>(node: &'a Node, text: &str) -> Option<&'a Owned> {
    let members = node.keywords.get("enum")?.as_array()?;
    let mut alike = members.iter().filter(|member| member.as_str().is_some_and(|name| name.eq_ignore_ascii_case(text)));
    alike.next().filter(|_| alike.next().is_none())
}

/// A union's branches are told apart by a `const`, or by an `enum` where one branch has several tags.
fn has_tag(node: &Node, value: &Owned) -> bool {
    let is_listed = |members: &[Owned]| {
        *value == Json::Null
            || members.contains(value)
            || value.as_str().and_then(|text| enum_member(node, text)).is_some()
    };
    match node.keywords.get("const") {
        Some(tag) => tag == value,
        None => value.as_array().is_some() || node.keywords.get("enum").and_then(Json::as_array).is_none_or(is_listed),
    }
}

/// Whether this is the branch of a union that the value was written for.
pub fn takes(node: &Node, value: &Owned) -> bool {
    match (&node.shape, value) {
        (Shape::Object(properties), Json::Object(fields)) => fields.iter().all(|(name, value)| {
            let property = properties.iter().find(|property| property.name == *name);
            property.is_some_and(|property| has_tag(&property.node, value))
        }),
        (Shape::List(item), Json::Array(items)) => items.first().is_none_or(|first| takes(item, first)),
        (Shape::Map(_), _) => value.is_object() || entries(value).is_some(),
        (Shape::Union(branches), _) => branches.iter().any(|branch| takes(branch, value)),
        (Shape::Scalar(name), _) => name == type_of(value) || (name == "integer" && type_of(value) == "number"),
        _ => false,
    }
}
