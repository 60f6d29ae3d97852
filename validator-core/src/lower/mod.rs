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
mod values;

use crate::{
    Spec,
    json::{Json, Owned},
    limits,
    wire::{Failure, FailureKind, SpecInfo},
};
use node::{Node, Property, Shape};
pub use values::{Lowered, lower};

/// The property that holds a record which is not itself an object.
const WRAPPER: &str = "value";

/// A spec's prompt, with what a model must know of a lowered schema: the whole of it, or one part.
pub fn instructions(prompt: &str, is_one_part: bool) -> String {
    const OMISSION: &str =
        "\n\nWhere the schema has no null for an optional property, leaving the property out means null.";
    const ONE_PART: &str = "\n\nThe record is too large for one reply, so this schema holds some of its fields. \
        Give those, and pass over any correction that concerns the others.";
    [prompt.trim_end(), OMISSION, if is_one_part { ONE_PART } else { "" }].concat()
}

/// What is sent to the model, and how each value travels.
#[derive(Debug)]
pub struct Plan {
    root: Node,
    wrapped: bool,
    parts: Vec<Owned>,
}

impl Spec {
    /// The spec's plain schema, lowered.
    pub fn lower(&self) -> Result<Plan, Failure> {
        Plan::of(&self.describe())
    }
}

fn unsendable(cause: String) -> Failure {
    Failure::new(FailureKind::Spec, format!("the schema cannot be sent to the model: {cause}"))
}

impl Plan {
    pub(crate) fn of(spec: &SpecInfo) -> Result<Self, Failure> {
        Self::new(&Json::parse(spec.schema.get()).map_err(unsendable)?.into_owned())
    }

    fn new(schema: &Owned) -> Result<Self, Failure> {
        let root = read::read(schema).map_err(unsendable)?;
        let wrapped = root.nullable || !matches!(root.shape, Shape::Object(_));
        let mut root = if wrapped { Node::new(Shape::Object(vec![Property::new(WRAPPER, root, true)])) } else { root };
        let parts = fit::split(&mut root).map_err(unsendable)?.iter().map(render::render).collect();
        Ok(Self { root, wrapped, parts })
    }

    /// JSON text: a list with one strict schema for each request.
    pub fn into_parts_text(self) -> String {
        Json::Array(self.parts).to_string()
    }

    /// As [`Lowered::restore`], from JSON text to JSON text. A reply that is not JSON, or is too large for a record,
    /// is given back as it is, for the validator to name.
    pub fn restore_text(&self, replies: &[String]) -> Result<String, Failure> {
        if replies.len() != self.parts.len() {
            let message = format!("expected {} replies, one for each part, found {}", self.parts.len(), replies.len());
            return Err(Failure::new(FailureKind::Record, message));
        }
        let mut values = Vec::new();
        for reply in replies {
            match (reply.len() <= limits::RECORD_BYTES).then(|| Json::parse(reply)) {
                Some(Ok(value)) => values.push(value.into_owned()),
                _ => return Ok(reply.clone()),
            }
        }
        Ok(self.restore(values).to_string())
    }

    /// As [`Lowered::complete`].
    pub(crate) fn complete(&self, record: &mut Owned, may_be_blank: &[String]) -> Vec<String> {
        let root = match &self.root.shape {
            Shape::Object(properties) if self.wrapped => &properties[0].node,
            _ => &self.root,
        };
        let mut completion = complete::Completion { may_be_blank, unfilled: Vec::new() };
        completion.fill(root, record, "");
        completion.unfilled
    }

    fn restore(&self, replies: Vec<Owned>) -> Owned {
        let mut record = self.merge(replies);
        if self.wrapped && !matches!(record.entries(), [(only, _)] if only == WRAPPER) {
            record = Json::entry(WRAPPER, record);
        }
        restore::restore(&self.root, &mut record);
        if self.wrapped { record.remove(WRAPPER).unwrap_or(Json::Null) } else { record }
    }

    fn merge(&self, mut replies: Vec<Owned>) -> Owned {
        if replies.len() == 1 {
            return replies.remove(0);
        }
        let owner = |name: &str| {
            self.parts.iter().position(|part| read::entries_of(part, "properties").iter().any(|(own, _)| own == name))
        };
        let mut merged = Vec::new();
        for (index, reply) in replies.into_iter().enumerate() {
            let Json::Object(fields) = reply else { return reply };
            for (name, value) in fields {
                if owner(&name).is_none_or(|owner| owner == index) {
                    merged.push((name, value));
                }
            }
        }
        Json::Object(merged)
    }
}
