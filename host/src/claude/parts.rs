//! The requests that together ask for one record. A part whose grammar the API finds too large gives way to its halves.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering},
};

use serde_json::{Map, Value};

use super::Template;

/// An id holds the number of the lowered schema's part in these bits, and above them the way down to the half.
const WHOLE_BITS: u32 = 16;

/// Makes the request for a schema. It is told whether that is only a part of the record's.
type Build = dyn Fn(&Value, bool) -> Template + Send + Sync;

pub struct Part {
    /// The same in every run, so that stored replies find their part.
    pub id: usize,
    pub template: Template,
    schema: Value,
    build: Arc<Build>,
    halves: OnceLock<Option<Box<[Part; 2]>>>,
    too_large: AtomicBool,
}

impl Part {
    /// One for each of a lowered schema's parts.
    pub fn all(schemas: &[Value], build: impl Fn(&Value, bool) -> Template + Send + Sync + 'static) -> Vec<Self> {
        let build: Arc<Build> = Arc::new(build);
        let part = |(id, schema): (_, &Value)| Self::new(id, schema.clone(), schemas.len() > 1, &build);
        schemas.iter().enumerate().map(part).collect()
    }

    fn new(id: usize, schema: Value, is_partial: bool, build: &Arc<Build>) -> Self {
        let (template, build) = (build(&schema, is_partial), build.clone());
        Self { id, template, schema, build, halves: OnceLock::new(), too_large: AtomicBool::new(false) }
    }

    /// None for a part with a single value, list or union.
    pub fn halves(&self) -> Option<&[Self; 2]> {
        let divide = || {
            let (whole, way) = (self.id % (1 << WHOLE_BITS), self.id >> WHOLE_BITS);
            let half = |schema, step| Self::new(whole | (2 * way + step) << WHOLE_BITS, schema, true, &self.build);
            halve(&self.schema).map(|[first, second]| Box::new([half(first, 1), half(second, 2)]))
        };
        self.halves.get_or_init(divide).as_deref()
    }

    /// The part with this id: this one, or one of the halves below it.
    pub fn find(parts: &[Self], id: usize) -> Option<&Self> {
        match id >> WHOLE_BITS {
            0 => parts.get(id),
            way => {
                let parent = Self::find(parts, (id % (1 << WHOLE_BITS)) | ((way - 1) / 2) << WHOLE_BITS)?;
                parent.halves().map(|halves| &halves[(way - 1) % 2])
            }
        }
    }

    /// The API has refused it for another document, and need not be asked again.
    pub fn is_known_too_large(&self) -> bool {
        self.too_large.load(Ordering::Relaxed)
    }

    pub fn note_too_large(&self) {
        self.too_large.store(true, Ordering::Relaxed);
    }

    /// The parts that are asked for in this one's place.
    pub fn leaves<'a>(&'a self, is_divided: &impl Fn(usize) -> bool) -> Vec<&'a Self> {
        match is_divided(self.id).then(|| self.halves()).flatten() {
            Some(halves) => halves.iter().flat_map(|half| half.leaves(is_divided)).collect(),
            None => vec![self],
        }
    }

    /// Puts the answers to those together. `answer` is None for a part that was divided.
    pub fn join(&self, answer: &mut impl FnMut(usize) -> Option<Value>) -> Value {
        answer(self.id).unwrap_or_else(|| match self.halves() {
            Some([first, second]) => merge([first.join(answer), second.join(answer)], [&first.schema, &second.schema]),
            None => Value::Null,
        })
    }

    /// The names of its top-level properties, for messages.
    pub fn fields(&self) -> String {
        Vec::from_iter(properties(&self.schema).into_iter().flat_map(Map::keys).map(String::as_str)).join(", ")
    }
}

/// The pointer to the object in a schema: none for an object, else its one branch beside null.
fn way_to_object(schema: &Value) -> &'static str {
    match schema["anyOf"].as_array().map(Vec::as_slice) {
        Some([_, null]) if null["type"] == "null" => "/anyOf/0",
        _ => "",
    }
}

fn properties(schema: &Value) -> Option<&Map<String, Value>> {
    schema.pointer(way_to_object(schema))?["properties"].as_object()
}

/// By its properties or, where it has only one, by those of that one.
fn halve(schema: &Value) -> Option<[Value; 2]> {
    let all = Vec::from_iter(properties(schema)?.clone());
    let shares = match &all[..] {
        [] => return None,
        [(name, only)] => halve(only)?.map(|half| vec![(name.clone(), half)]),
        _ => <[_; 2]>::from(all.split_at(all.len() / 2)).map(<[_]>::to_vec),
    };
    Some(shares.map(|share| {
        let (mut half, share) = (schema.clone(), Map::from_iter(share));
        let object = half.pointer_mut(way_to_object(schema)).expect("its properties were read from there");
        if let Some(Value::Array(required)) = object.get_mut("required") {
            required.retain(|name| name.as_str().is_some_and(|name| share.contains_key(name)));
        }
        object["properties"] = share.into();
        half
    }))
}

/// Each half is believed about its own properties only.
fn merge(answers: [Value; 2], schemas: [&Value; 2]) -> Value {
    match answers {
        [Value::Object(mut merged), Value::Object(second)] => {
            for (name, value) in second {
                let [ours, theirs] = schemas.map(|schema| properties(schema).and_then(|all| all.get(&name)));
                let value = match (merged.get_mut(&name), ours, theirs) {
                    (Some(first), Some(ours), Some(theirs)) => merge([first.take(), value], [ours, theirs]),
                    (_, Some(_), None) => continue,
                    _ => value,
                };
                merged.insert(name, value);
            }
            Value::Object(merged)
        }
        // An object that may be null is there if either half found something for it.
        [Value::Null, other] | [other, Value::Null] => other,
        [Value::Object(_), misshapen] | [misshapen, _] => misshapen,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn halves_go_down_to_single_values_and_join_up_again() {
        let object = |properties: Value| {
            let required = Vec::from_iter(properties.as_object().unwrap().keys().cloned());
            json!({"type": "object", "properties": properties, "required": required})
        };
        let text = json!({"type": "string"});
        let optional = json!({"anyOf": [object(json!({"c": text, "d": text, "e": text})), {"type": "null"}]});
        let schema = object(json!({"a": text, "b": optional}));
        let parts = Part::all(&[schema], |_, _| Template::new("model", None, "system", None));
        let leaves = parts[0].leaves(&|_| true);
        assert_eq!(Vec::from_iter(leaves.iter().map(|leaf| leaf.fields())), ["a", "b", "b", "b"]);
        assert_eq!(leaves[3].schema["properties"]["b"]["anyOf"][0]["required"], json!(["e"]));
        assert!(leaves.iter().all(|leaf| std::ptr::eq(Part::find(&parts, leaf.id).unwrap(), *leaf)));

        let answers =
            [json!({"a": "1"}), json!({"b": {"c": "2"}, "a": "no"}), json!({"b": null}), json!({"b": {"e": "4"}})];
        let mut answer = |id| leaves.iter().position(|leaf| leaf.id == id).map(|at| answers[at].clone());
        assert_eq!(parts[0].join(&mut answer), json!({"a": "1", "b": {"c": "2", "e": "4"}}));
    }
}
