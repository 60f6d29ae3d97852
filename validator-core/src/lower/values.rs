//! Lowering for callers that hold serde_json's values.

use serde_json::Value;

use super::Plan;
use crate::{
    json::{from_value, to_value},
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
        let mut filled = from_value(record);
        let unfilled = self.plan.complete(&mut filled, may_be_blank);
        *record = to_value(&filled);
        unfilled
    }
}
