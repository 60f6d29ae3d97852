//! Writes out the required keys that a record leaves out, where leaving one out says as much as a value would.

use super::{
    node::{Node, Shape},
    restore::takes,
};
use crate::json::{Json, Owned, pointer_to};

pub struct Completion<'a> {
    /// Pointers to fields that may be false or empty too, because that claims nothing.
    pub may_be_blank: &'a [String],
    pub unfilled: Vec<String>,
}

impl Completion<'_> {
    pub fn fill(&mut self, node: &Node, value: &mut Owned, pointer: &str) {
        let inner = |step: &str| pointer_to(pointer, step);
        match (&node.shape, value) {
            (Shape::Object(properties), fields @ Json::Object(_)) => {
                for property in properties {
                    let pointer = inner(&property.name);
                    if property.required && fields.get(&property.name).is_none() {
                        match self.blank(&property.node, &pointer) {
                            Some(blank) => fields.insert(&property.name, blank),
                            None => self.unfilled.push(pointer.clone()),
                        }
                    }
                    if let Some(value) = fields.get_mut(&property.name) {
                        self.fill(&property.node, value, &pointer);
                    }
                }
            }
            (Shape::List(item), Json::Array(items)) => {
                for (index, value) in items.iter_mut().enumerate() {
                    self.fill(item, value, &inner(&index.to_string()));
                }
            }
            (Shape::Map(item), Json::Object(entries)) => {
                entries.iter_mut().for_each(|(key, value)| self.fill(item, value, &inner(key)));
            }
            (Shape::Union(branches), value) => {
                // The first branch that the value can be completed for, or else the first that it was written for.
                let mut tried = Vec::from_iter(branches.iter().filter(|branch| takes(branch, value)).map(|branch| {
                    let (mut filled, mut trial) = (value.clone(), Completion { unfilled: Vec::new(), ..*self });
                    trial.fill(branch, &mut filled, pointer);
                    (filled, trial.unfilled)
                }));
                tried.sort_by_key(|(filled, unfilled)| (!unfilled.is_empty(), filled != value));
                if let Some((filled, unfilled)) = tried.into_iter().next() {
                    *value = filled;
                    self.unfilled.extend(unfilled);
                }
            }
            _ => {}
        }
    }

    fn blank(&self, node: &Node, pointer: &str) -> Option<Owned> {
        match &node.shape {
            _ if node.nullable => Some(Json::Null),
            Shape::List(_) => Some(Json::Array(Vec::new())),
            _ if self.may_be_blank.iter().all(|allowed| allowed != pointer) => None,
            Shape::Object(_) | Shape::Map(_) => Some(Json::EMPTY_OBJECT),
            Shape::Scalar(name) if name == "boolean" => Some(Json::Bool(false)),
            Shape::Scalar(name) if name == "string" => Some(Json::text("")),
            Shape::Scalar(_) | Shape::Union(_) => None,
        }
    }
}
