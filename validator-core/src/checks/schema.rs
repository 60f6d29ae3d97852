//! Pairs each value with its field, and holds it to the schema: types, required keys, bounds and formats.

use crate::{
    checks::{
        context::Check,
        record::{Content, Node, NodeId},
        wording::excerpt,
    },
    json::{Json, decimal, pointer_to},
    limits,
    read::{date, time},
    spec::{Extras, Field, Types, nearest},
    wire::{Code, Failure, FailureKind, Kind, Status},
};

pub fn read<'a>(check: &mut Check<'a>, record: &'a Json<'a>) -> Result<(), Failure> {
    let spec = check.spec;
    Walk { check, steps: 0 }.value(&spec.fields[0], record, 0, String::new())?;
    check.singles = check.ids().filter(|id| !check.nodes[*id].field.is_in_list).collect();
    for id in check.singles.iter().rev() {
        if let Some(meaning) = check.nodes[*id].field.meaning {
            check.by_meaning[meaning as usize] = *id as u32;
        }
    }
    Ok(())
}

struct Walk<'c, 'a> {
    check: &'c mut Check<'a>,
    steps: usize,
}

impl<'a> Walk<'_, 'a> {
    fn add(
        &mut self,
        field: &'a Field,
        json: &'a Json<'a>,
        content: Content<'a>,
        parent: NodeId,
        pointer: String,
    ) -> Result<NodeId, Failure> {
        self.steps += 1;
        if self.steps > limits::RECORD_VALUES {
            return Err(Failure::new(
                FailureKind::Record,
                format!("the record has more than {} values", limits::RECORD_VALUES),
            ));
        }
        let (children, hits) = (Vec::new(), Vec::new());
        let node = Node {
            pointer,
            field,
            json,
            content,
            parent,
            children,
            hits,
            status: None,
            is_derivable: false,
            is_faulty: false,
            is_suspect: false,
            row: None,
        };
        self.check.nodes.push(node);
        Ok(self.check.nodes.len() - 1)
    }

    fn refuse(&mut self, code: Code, id: NodeId, demand: &str) {
        let message = format!("{}, but it must {demand}.", self.check.claim(id));
        self.check.raise(code, if code == Code::InvalidFormat { "format" } else { "schema" }, id, message);
        if !matches!(self.check.nodes[id].content, Content::Object | Content::List) {
            self.check.nodes[id].content = Content::Invalid;
        }
    }

    fn value(
        &mut self,
        field: &'a Field,
        json: &'a Json<'a>,
        parent: NodeId,
        pointer: String,
    ) -> Result<NodeId, Failure> {
        let fits = field.types.allows(Types::of(json));
        if fits && !field.variants.is_empty() && *json != Json::Null {
            return self.best_variant(field, json, parent, pointer);
        }
        let id = self.add(field, json, if fits { content(field, json) } else { Content::Invalid }, parent, pointer)?;
        if !fits {
            self.refuse(Code::SchemaViolation, id, &format!("be of type {}", field.types.spelled()));
            return Ok(id);
        }
        let demand =
            field.constraints.iter().filter(|_| *json != Json::Null).find_map(|constraint| constraint.demand(json));
        match (demand, json) {
            (Some((code, demand)), _) => self.refuse(code, id, &demand),
            (_, Json::HugeNumber(_)) => self.refuse(Code::SchemaViolation, id, "have at most 28 digits"),
            _ if self.check.nodes[id].content == Content::Invalid => {
                let demand =
                    if field.kind == Kind::Date { "be a real date, written YYYY-MM-DD" } else { "be a plain number" };
                self.refuse(Code::InvalidFormat, id, demand);
            }
            _ => {}
        }
        match json {
            Json::Object(_) => self.object(id)?,
            Json::Array(items) if field.items.is_none() && field.tuple.is_empty() && !items.is_empty() => {
                self.leave_unchecked(id)
            }
            Json::Array(items) => {
                let fields = field.tuple.iter().copied().chain(std::iter::from_fn(|| field.items));
                for (index, (item, item_field)) in items.iter().zip(fields).enumerate() {
                    let pointer = pointer_to(&self.check.nodes[id].pointer, &index.to_string());
                    let child = self.value(&self.check.spec.fields[item_field], item, id, pointer)?;
                    self.check.nodes[id].children.push(child);
                }
            }
            _ => {}
        }
        Ok(id)
    }

    fn leave_unchecked(&mut self, id: NodeId) {
        let node = &mut self.check.nodes[id];
        node.status = Some(Status::Unchecked);
        if node.content == Content::List {
            node.content = Content::Invalid;
        }
    }

    /// Reads a value as the first shape that it fits, or else as the one that it comes nearest.
    fn best_variant(
        &mut self,
        field: &'a Field,
        json: &'a Json<'a>,
        parent: NodeId,
        pointer: String,
    ) -> Result<NodeId, Failure> {
        let (nodes, findings) = (self.check.nodes.len(), self.check.findings.len());
        let fields = &self.check.spec.fields;
        let of_its_type = || {
            field
                .variants
                .iter()
                .map(|variant| &fields[*variant])
                .filter(|variant| variant.types.allows(Types::of(json)))
        };
        let mut likely: Vec<&Field> = of_its_type().filter(|variant| !self.has_other_tag(variant, json)).collect();
        if likely.is_empty() {
            likely.extend(of_its_type().chain([&fields[field.variants[0]]]).take(of_its_type().count().max(1)));
        }
        // What a partial record leaves out may be what tells the shapes apart.
        let is_exclusive = field.has_exclusive_variants && !self.check.settings.partial;
        let mut tried = Vec::new();
        for variant in &likely {
            let id = self.value(variant, json, parent, pointer.clone())?;
            let errors = self.check.findings.len() - findings;
            if likely.len() == 1 || (errors == 0 && !is_exclusive) {
                return Ok(id);
            }
            tried.push((errors, variant.id));
            self.check.nodes.truncate(nodes);
            self.check.findings.truncate(findings);
        }
        let nearest = tried.iter().min().map_or(field.variants[0], |(_, variant)| *variant);
        let id = self.value(&fields[nearest], json, parent, pointer)?;
        if tried.iter().filter(|(errors, _)| *errors == 0).count() > 1 {
            self.refuse(Code::SchemaViolation, id, "fit only one of the shapes of its oneOf");
        }
        Ok(id)
    }

    /// Whether a key such as `kind` rules a shape out, so that its other values need not be tried.
    fn has_other_tag(&self, variant: &Field, json: &Json) -> bool {
        variant.properties.iter().any(|property| {
            let tag = &self.check.spec.fields[property.field];
            tag.options().next().is_some()
                && json
                    .get(&property.name)
                    .and_then(Json::as_str)
                    .is_some_and(|value| tag.options().all(|option| option != value))
        })
    }

    fn missing(&mut self, id: NodeId, name: &str) {
        self.check.raise(
            Code::SchemaViolation,
            "schema",
            id,
            format!("{name} is missing, and the schema requires it."),
        );
    }

    fn object(&mut self, id: NodeId) -> Result<(), Failure> {
        let Node { field, json, .. } = self.check.nodes[id];
        let (fields, entries) = (&self.check.spec.fields, json.entries());
        let mut is_named = vec![false; entries.len()];
        let mut next = 0;
        self.check.nodes[id].children.reserve(field.properties.len());
        for property in &field.properties {
            let inner = &fields[property.field];
            let pointer = [&*self.check.nodes[id].pointer, &property.step].concat();
            // Keys mostly come in the schema's order, so the search starts after the last one found.
            let child = match (next..entries.len()).chain(0..next).find(|at| entries[*at].0 == property.name) {
                Some(at) => {
                    (is_named[at], next) = (true, at + 1);
                    self.value(inner, &entries[at].1, id, pointer)?
                }
                None if self.check.settings.partial => self.add(inner, &Json::Null, Content::Omitted, id, pointer)?,
                None => {
                    let child = self.add(inner, &Json::Null, Content::Null, id, pointer)?;
                    if property.is_required {
                        self.missing(child, &self.check.name(child));
                    }
                    child
                }
            };
            self.check.nodes[id].children.push(child);
        }
        for key in field.required_extras.iter().filter(|key| json.get(key).is_none()) {
            if !self.check.settings.partial {
                self.missing(id, &format!("In {}, {}", self.check.name(id), excerpt(key)));
            }
        }
        for ((key, value), _) in entries.iter().zip(is_named).filter(|(_, is_named)| !is_named) {
            self.extra(id, key, value)?;
        }
        Ok(())
    }

    /// A key that the schema does not name, or one that the record has twice.
    fn extra(&mut self, id: NodeId, key: &str, value: &'a Json<'a>) -> Result<(), Failure> {
        let field = self.check.nodes[id].field;
        let pointer = pointer_to(&self.check.nodes[id].pointer, key);
        let problem = match field.extras {
            _ if field.property(key).is_some() => " twice".into(),
            Extras::Forbidden => {
                let known: Vec<&str> = field.properties.iter().take(200).map(|property| &*property.name).collect();
                let hint = nearest(key, &known).map(|near| format!("; the schema has {near}")).unwrap_or_default();
                format!(", which the schema does not allow{hint}")
            }
            Extras::Like(inner) => {
                let child = self.value(&self.check.spec.fields[inner], value, id, pointer)?;
                self.check.nodes[id].children.push(child);
                return Ok(());
            }
            Extras::Unchecked => {
                return self.add(&self.check.spec.anything, value, Content::Invalid, id, pointer).map(drop);
            }
        };
        let message = format!("{} has the key {}{problem}.", self.check.name(id), excerpt(key));
        self.check.raise(Code::SchemaViolation, "schema", id, message).finding().field = pointer;
        Ok(())
    }
}

fn content<'a>(field: &Field, json: &'a Json) -> Content<'a> {
    match json {
        Json::Null => Content::Null,
        Json::Bool(value) => Content::Bool(*value),
        Json::Number(number) => Content::Number(*number),
        Json::HugeNumber(_) => Content::Invalid,
        Json::Array(_) => Content::List,
        Json::Object(_) => Content::Object,
        Json::String(text) if text.trim().is_empty() => Content::Null,
        Json::String(text) => {
            let date = text
                .get(..10)
                .filter(|_| text.len() == 10 || text[10..].starts_with(['T', ' ']))
                .and_then(date::parse_iso);
            let date = date.filter(|_| text.len() == 10 || time::parse_iso(&text[11..]).is_some());
            match field.kind {
                Kind::Date => date.map_or(Content::Invalid, Content::Date),
                Kind::Text => date.map_or(Content::Text(text), Content::Date),
                Kind::Number | Kind::Days | Kind::Months => {
                    let other = if field.is_inferred { Content::Text(text) } else { Content::Invalid };
                    decimal(text.trim()).map_or(other, Content::Number)
                }
                _ => Content::Text(text),
            }
        }
    }
}
