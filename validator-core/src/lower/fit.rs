//! Keeps each request within strict mode's ration of unions and optional properties.

use super::node::{Absence, Node, Property, Shape};

const MAX_UNIONS: usize = 16;
const MAX_OPTIONAL: usize = 24;

/// The schemas to send. Notes in `root` how each property travels, for restoring replies.
pub fn split(root: &mut Node) -> Result<Vec<Node>, String> {
    let Shape::Object(properties) = &mut root.shape else { unreachable!("other roots are wrapped") };
    let mut parts = Vec::new();
    let mut rest = properties.as_mut_slice();
    while !rest.is_empty() || parts.is_empty() {
        let mut need = Need::default();
        let fitting = rest.iter_mut().position(|property| {
            need.add(std::slice::from_mut(property));
            !need.can_be_met()
        });
        let length = fitting.map_or(rest.len(), |count| count.max(1));
        let (part, later) = rest.split_at_mut(length);
        ration(part)?;
        parts.push(Node { shape: Shape::Object(part.to_vec()), nullable: false, keywords: root.keywords.clone() });
        rest = later;
    }
    Ok(parts)
}

#[derive(Default)]
struct Need {
    /// Unions that no rewriting avoids.
    alternatives: usize,
    /// Other properties that may lack a value: each takes a union or an optional.
    may_be_absent: usize,
    nullable: usize,
    optional: usize,
}

impl Need {
    fn add(&mut self, properties: &mut [Property]) {
        each_property(properties, &mut |property| {
            self.alternatives += unions_among_items(&property.node);
            self.optional += usize::from(!property.required);
            if property.node.has_alternatives() {
                self.alternatives += 1;
            } else {
                self.nullable += usize::from(property.node.nullable);
                self.may_be_absent += usize::from(property.node.nullable || !property.required);
            }
        });
    }

    fn is_met_as_written(&self) -> bool {
        self.alternatives + self.nullable <= MAX_UNIONS && self.optional <= MAX_OPTIONAL
    }

    fn can_be_met(&self) -> bool {
        self.alternatives <= MAX_UNIONS && self.alternatives + self.may_be_absent <= MAX_UNIONS + MAX_OPTIONAL
    }
}

/// Spends unions first, and on required properties first: a model may skip an optional one that has a value.
fn ration(part: &mut [Property]) -> Result<(), String> {
    let mut need = Need::default();
    need.add(part);
    if need.is_met_as_written() {
        return Ok(());
    }
    if need.alternatives > MAX_UNIONS {
        return Err(format!(
            "/{} holds {} fields that each allow several types, and a request can take {MAX_UNIONS}; \
         give some of them a single type",
            part[0].name, need.alternatives
        ));
    }
    let (mut unions, mut optional) = (MAX_UNIONS - need.alternatives, MAX_OPTIONAL);
    let mut assign = |property: &mut Property| {
        property.absence = if property.required && !property.node.nullable {
            Absence::AsWritten
        } else if property.node.has_alternatives() {
            Absence::Null
        } else if unions > 0 {
            unions -= 1;
            Absence::Null
        } else if optional > 0 {
            optional -= 1;
            Absence::Omitted
        } else {
            Absence::EmptyList
        };
    };
    for required in [true, false] {
        each_property(part, &mut |property| {
            if property.required == required {
                assign(property);
            }
        });
    }
    Ok(())
}

fn each_property(properties: &mut [Property], visit: &mut impl FnMut(&mut Property)) {
    fn inside(node: &mut Node, visit: &mut impl FnMut(&mut Property)) {
        match &mut node.shape {
            Shape::Scalar(_) => {}
            Shape::Object(properties) => each_property(properties, visit),
            Shape::List(item) | Shape::Map(item) => inside(item, visit),
            Shape::Union(branches) => branches.iter_mut().for_each(|branch| inside(branch, visit)),
        }
    }
    for property in properties {
        visit(property);
        inside(&mut property.node, visit);
    }
}

fn unions_among_items(node: &Node) -> usize {
    match &node.shape {
        Shape::List(item) | Shape::Map(item) => {
            usize::from(item.nullable || item.has_alternatives()) + unions_among_items(item)
        }
        Shape::Union(branches) => branches.iter().map(unions_among_items).sum(),
        Shape::Scalar(_) | Shape::Object(_) => 0,
    }
}
