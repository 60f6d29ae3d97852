//! Lowering for callers that hold serde_json's values. The module does not, and so carries one kind of tree.

use serde_json::Value;

use super::{Plan, complete::Completion, node::Shape};
use crate::{
    json::{Json, Owned, decimal},
    wire::Failure,
};

/// A schema in the form that is sent to the model.
#[derive(Debug)]
pub struct Lowered {
    plan: Plan,
    parts: Vec<Value>,
}

/// Lowers `schema`, and splits it by its top-level properties where one request cannot hold it.
/// Fails, naming the place, on what has no strict form: recursion and references to other files.
pub fn lower(schema: &Value) -> Result<Lowered, Failure> {
    let plan = Plan::new(&from_value(schema))?;
    Ok(Lowered { parts: plan.parts.iter().map(to_value).collect(), plan })
}

impl Lowered {
    /// One strict schema for each request. Most schemas need one.
    pub fn parts(&self) -> &[Value] {
        &self.parts
    }

    /// Merges one reply for each part into a record of the original shape. A reply that already has that
    /// shape is understood too. What fits neither is left as it is, for the validator to name.
    pub fn restore(&self, replies: Vec<Value>) -> Value {
        to_value(&self.plan.restore(replies.iter().map(from_value).collect()))
    }

    /// Adds each required key that a record of the original shape leaves out: as null, as an empty list, or for
    /// the pointers in `may_be_blank` as any empty value. Gives the pointers of those that cannot be filled so.
    pub fn complete(&self, record: &mut Value, may_be_blank: &[String]) -> Vec<String> {
        let root = match &self.plan.root.shape {
            Shape::Object(properties) if self.plan.wrapped => &properties[0].node,
            _ => &self.plan.root,
        };
        let mut completion = Completion { may_be_blank, unfilled: Vec::new() };
        let mut filled = from_value(record);
        completion.fill(root, &mut filled, "");
        *record = to_value(&filled);
        completion.unfilled
    }
}

fn from_value(value: &Value) -> Owned {
    match value {
        Value::Null => Json::Null,
        Value::Bool(value) => Json::Bool(*value),
        // A number goes back as it was written, though a decimal would round or respell it.
        Value::Number(number) => decimal(number.as_str())
            .filter(|exact| exact.to_string() == number.as_str())
            .map_or_else(|| Json::HugeNumber(number.to_string().into()), Json::Number),
        Value::String(text) => Json::text(text),
        Value::Array(items) => Json::Array(items.iter().map(from_value).collect()),
        Value::Object(entries) => {
            Json::Object(entries.iter().map(|(key, value)| (key.clone().into(), from_value(value))).collect())
        }
    }
}

fn to_value(json: &Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(value) => Value::Bool(*value),
        Json::Number(_) | Json::HugeNumber(_) => json.to_string().parse().map_or(Value::Null, Value::Number),
        Json::String(text) => Value::String(text.to_string()),
        Json::Array(items) => items.iter().map(to_value).collect(),
        Json::Object(entries) => entries.iter().map(|(key, value)| (key.to_string(), to_value(value))).collect(),
    }
}
