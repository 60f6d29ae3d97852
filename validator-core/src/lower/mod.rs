//! Lowers a JSON Schema to what Claude's strict mode accepts, and gives replies their own shape back.
//!
//! Nothing is lost by lowering: what strict mode cannot enforce moves into a description, and the validator
//! checks the record against the original.

mod complete;
mod fit;
mod node;
mod read;
mod render;
mod restore;

use serde_json::{Map, Value};

use crate::{
    Spec,
    json::Json,
    limits,
    wire::{Failure, FailureKind},
};
use node::{Node, Property, Shape};

/// The property that holds a record which is not itself an object.
const WRAPPER: &str = "value";

/// A schema in the form that is sent to the model.
#[derive(Debug)]
pub struct Lowered {
    root: Node,
    wrapped: bool,
    parts: Vec<Value>,
}

/// Lowers `schema`, and splits it by its top-level properties where one request cannot hold it.
/// Fails, naming the place, on what has no strict form: recursion and references to other files.
pub fn lower(schema: &Value) -> Result<Lowered, Failure> {
    let root = read::read(schema).map_err(unsendable)?;
    let wrapped = root.nullable || !matches!(root.shape, Shape::Object(_));
    let mut root = if wrapped { Node::new(Shape::Object(vec![Property::new(WRAPPER, root, true)])) } else { root };
    let parts = fit::split(&mut root).map_err(unsendable)?.iter().map(render::render).collect();
    Ok(Lowered { root, wrapped, parts })
}

impl Spec {
    /// The spec's plain schema, lowered.
    pub fn lower(&self) -> Result<Lowered, Failure> {
        lower(&Json::parse(self.describe().schema.get()).map_err(unsendable)?.to_value())
    }
}

fn unsendable(cause: String) -> Failure {
    Failure::new(FailureKind::Spec, format!("the schema cannot be sent to the model: {cause}"))
}

impl Lowered {
    /// One strict schema for each request. Most schemas need one.
    pub fn parts(&self) -> &[Value] {
        &self.parts
    }

    /// Merges one reply for each part into a record of the original shape. A reply that already has that
    /// shape is understood too. What fits neither is left as it is, for the validator to name.
    pub fn restore(&self, replies: Vec<Value>) -> Value {
        let mut record = self.merge(replies);
        if self.wrapped {
            if !record.as_object().is_some_and(|fields| fields.len() == 1 && fields.contains_key(WRAPPER)) {
                record = Value::Object(Map::from_iter([(WRAPPER.to_owned(), record)]));
            }
            return restore::restore(&self.root, record)[WRAPPER].take();
        }
        restore::restore(&self.root, record)
    }

    /// Adds each required key that a record of the original shape leaves out: as null, as an empty list, or for
    /// the pointers in `may_be_blank` as any empty value. Gives the pointers of those that cannot be filled so.
    pub fn complete(&self, record: &mut Value, may_be_blank: &[String]) -> Vec<String> {
        let root = match &self.root.shape {
            Shape::Object(properties) if self.wrapped => &properties[0].node,
            _ => &self.root,
        };
        let mut completion = complete::Completion { may_be_blank, unfilled: Vec::new() };
        completion.fill(root, record, "");
        completion.unfilled
    }

    /// As [`Self::restore`], from JSON text to JSON text. A reply that is not JSON, or is too large for a record,
    /// is given back as it is, for the validator to name.
    pub fn restore_text(&self, replies: &[String]) -> Result<String, Failure> {
        if replies.len() != self.parts.len() {
            let message = format!("expected {} replies, one for each part, found {}", self.parts.len(), replies.len());
            return Err(Failure::new(FailureKind::Record, message));
        }
        let mut values = Vec::new();
        for reply in replies {
            match (reply.len() <= limits::RECORD_BYTES).then(|| Json::parse(reply)) {
                Some(Ok(value)) => values.push(value.to_value()),
                _ => return Ok(reply.clone()),
            }
        }
        Ok(self.restore(values).to_string())
    }

    fn merge(&self, mut replies: Vec<Value>) -> Value {
        if replies.len() == 1 {
            return replies.remove(0);
        }
        let mut merged = Map::new();
        for (index, reply) in replies.into_iter().enumerate() {
            let Value::Object(fields) = reply else { return reply };
            let owner = |name: &str| self.parts.iter().position(|part| part["properties"].get(name).is_some());
            merged.extend(fields.into_iter().filter(|(name, _)| owner(name).is_none_or(|owner| owner == index)));
        }
        Value::Object(merged)
    }
}
