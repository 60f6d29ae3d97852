//! Writes out the required keys that a record leaves out, where leaving one out says as much as a value would.

use serde_json::{Map, Value};

use super::{
    node::{Node, Shape},
    restore::takes,
};

pub struct Completion<'a> {
    /// Pointers to fields that may be false or empty too, because that claims nothing.
    pub may_be_blank: &'a [String],
    pub unfilled: Vec<String>,
}

impl Completion<'_> {
    pub fn fill(&mut self, node: &Node, value: &mut Value, pointer: &str) {
        let inner = |step: &str| format!("{pointer}/{}", step.replace('~', "~0").replace('/', "~1"));
        match (&node.shape, value) {
            (Shape::Object(properties), Value::Object(fields)) => {
                for property in properties {
                    let pointer = inner(&property.name);
                    if property.required && !fields.contains_key(&property.name) {
                        match self.blank(&property.node, &pointer) {
                            Some(blank) => drop(fields.insert(property.name.clone(), blank)),
                            None => self.unfilled.push(pointer.clone()),
                        }
                    }
                    if let Some(value) = fields.get_mut(&property.name) {
                        self.fill(&property.node, value, &pointer);
                    }
                }
            }
            (Shape::List(item), Value::Array(items)) => {
                for (index, value) in items.iter_mut().enumerate() {
                    self.fill(item, value, &inner(&index.to_string()));
                }
            }
            (Shape::Map(item), Value::Object(entries)) => {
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

    fn blank(&self, node: &Node, pointer: &str) -> Option<Value> {
        match &node.shape {
            _ if node.nullable => Some(Value::Null),
            Shape::List(_) => Some(Value::Array(Vec::new())),
            _ if self.may_be_blank.iter().all(|allowed| allowed != pointer) => None,
            Shape::Object(_) | Shape::Map(_) => Some(Value::Object(Map::new())),
            Shape::Scalar(name) if name == "boolean" => Some(false.into()),
            Shape::Scalar(name) if name == "string" => Some("".into()),
            Shape::Scalar(_) | Shape::Union(_) => None,
        }
    }
}
