//! From a schema to a tree of fields. Each use of a `$ref` becomes fields of its own, since labels follow names.

use percent_encoding::percent_decode_str;

use super::{
    Field, FieldId, OwnLabels, Problem, Role, Spec, Terms, Types,
    constraint::{self, Compiled, Constraint},
    guess, keywords, lesson,
};
use crate::{
    json::{Json, key_of, pointer_to},
    limits,
    read::meaning::{Meaning, Meanings},
    wire::Kind,
};

type Schema = Json<'static>;

/// One schema object that speaks of a field, with its place in the spec.
#[derive(Clone)]
pub struct Layer<'a> {
    pub schema: &'a Schema,
    pub at: String,
    /// It stands beside a union, and is being read again for one of the choices.
    pub is_shared: bool,
}

impl<'a> Layer<'a> {
    pub fn child(&self, key: &str) -> Option<Layer<'a>> {
        Some(Layer { schema: self.schema.get(key)?, at: pointer_to(&self.at, key), ..*self })
    }

    pub fn items(&self) -> Vec<Layer<'a>> {
        let at = |index: usize| {
            if matches!(self.schema, Json::Array(_)) { format!("{}/{index}", self.at) } else { self.at.clone() }
        };
        self.schema.items().iter().enumerate().map(|(index, schema)| Layer { schema, at: at(index), ..*self }).collect()
    }

    pub fn entries(&self) -> Vec<(&'a str, Layer<'a>)> {
        self.schema
            .entries()
            .iter()
            .map(|(key, schema)| (&**key, Layer { schema, at: pointer_to(&self.at, key), ..*self }))
            .collect()
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem::new(&self.at, message)
    }

    pub fn text(&self) -> Result<&'a str, Problem> {
        self.schema
            .as_str()
            .ok_or_else(|| self.problem(format!("this takes a string, not {}", self.schema.type_name())))
    }
}

/// All that `$ref`, `allOf` and a simple `anyOf` say of one field, side by side.
#[derive(Default, Clone)]
pub struct Flat<'a> {
    layers: Vec<Layer<'a>>,
    unions: Vec<Union<'a>>,
}

/// An `anyOf` or a `oneOf` whose choices must be told apart.
#[derive(Clone)]
struct Union<'a> {
    choices: Vec<Layer<'a>>,
    is_exclusive: bool,
}

impl<'a> Flat<'a> {
    pub fn all(&self, keyword: &str) -> Vec<Layer<'a>> {
        self.layers.iter().filter_map(|layer| layer.child(keyword)).collect()
    }

    /// What tells this object's shape from every other.
    fn shape(&self) -> Vec<*const Schema> {
        self.layers.iter().filter_map(|layer| layer.schema.get("properties")).map(std::ptr::from_ref).collect()
    }
}

pub struct Compiler<'a> {
    root: &'a Schema,
    pub fields: Vec<Field>,
    pub labels: Vec<(FieldId, String)>,
    pub guidance: String,
    /// Keywords that name other fields, with the objects around them. They wait until all fields exist.
    pub expressions: Vec<(FieldId, &'a str, Layer<'a>, Vec<FieldId>)>,
    /// The objects around the field at hand, outermost first.
    pub scope: Vec<FieldId>,
    /// The `properties` being written out, by which a recursive schema meets itself.
    open: Vec<(Vec<*const Schema>, FieldId)>,
    steps: usize,
}

pub fn compile(schema: Schema) -> Result<Spec, Problem> {
    if !matches!(schema, Json::Object(_)) {
        return Err(Problem::new("", format!("a spec is a JSON Schema object, not {}", schema.type_name())));
    }
    let root = Layer { schema: &schema, at: String::new(), is_shared: false };
    let mut compiler = Compiler {
        root: &schema,
        fields: Vec::new(),
        labels: Vec::new(),
        guidance: String::new(),
        expressions: Vec::new(),
        scope: Vec::new(),
        open: Vec::new(),
        steps: 0,
    };
    compiler.field(std::slice::from_ref(&root), Place::default())?;
    if compiler.fields[0].holds_one_value() {
        let problem = Problem::new("", "the spec describes no fields, so nothing could be checked");
        return Err(problem.suggest("a spec is a JSON Schema: list the fields under \"properties\""));
    }
    keywords::compile_expressions(&mut compiler)?;
    if let Some(learned) = root.child(lesson::KEYWORD) {
        lesson::apply(&learned, &mut compiler)?;
    }
    let (source, documents, unique) = keywords::of_whole_spec(&root, &compiler.fields)?;
    let Compiler { fields, labels, guidance, .. } = compiler;
    let meanings =
        fields.iter().filter_map(|field| field.meaning).fold(Meanings::NONE, |all, meaning| all.union(meaning.into()));
    let (terms, labels) = (Terms::new(&labels, &fields), OwnLabels::new(&labels, &fields));
    let anything = Field::new(0, "", "*".into());
    let title = schema.get("title").and_then(Json::as_str).unwrap_or_default();
    let is_for_invoices =
        if documents.is_empty() { guess::is_for_invoices(title, &fields) } else { documents.has(Meaning::Invoice) };
    Ok(Spec { schema, fields, anything, labels, terms, source, documents, is_for_invoices, meanings, unique, guidance })
}

/// Where a field stands in the record.
#[derive(Clone, Default)]
pub struct Place<'a> {
    pub name: &'a str,
    /// What says what it means: its name, or for the `value` beside a quote, the name of their object.
    pub label: &'a str,
    pub is_quote: bool,
    /// The name of the object that holds it.
    pub owner: &'a str,
    pub path: String,
    pub role: Option<Role>,
    pub depth: usize,
}

impl<'a> Compiler<'a> {
    pub(super) fn field(&mut self, schemas: &[Layer<'a>], place: Place<'a>) -> Result<FieldId, Problem> {
        let mut flat = Flat::default();
        let mut types = Types::ANY;
        for schema in schemas {
            types = types.intersection(self.flatten(schema, &mut flat, place.depth)?);
        }
        self.shaped(flat, types, place, &schemas[0], true)
    }

    /// `may_recur` is false for a choice that adds no properties to those of its union.
    fn shaped(
        &mut self,
        mut flat: Flat<'a>,
        types: Types,
        place: Place<'a>,
        at: &Layer<'a>,
        may_recur: bool,
    ) -> Result<FieldId, Problem> {
        let (id, shape) = (self.add(&place, types, at)?, flat.shape());
        if let Some((_, first)) = self.open.iter().find(|(open, _)| may_recur && !shape.is_empty() && *open == shape) {
            // The recursive use may be null where the first is not.
            self.fields[id].variants.push(*first);
            return Ok(id);
        }
        self.open.push((shape, id));
        match flat.unions.pop() {
            Some(union) => self.variants(id, &union, &flat, &place)?,
            None => {
                flat.layers.iter().try_for_each(|layer| self.constraints(id, layer))?;
                self.properties(id, &flat, &place)?;
                self.items(id, &flat, &place)?;
            }
        }
        self.open.pop();
        if place.is_quote && types.allows(Types::STRING) && !types.allows(Types::NUMBER) {
            (self.fields[id].kind, self.fields[id].is_inferred) = (Kind::Quote, false);
        }
        let expressions = self.expressions.len();
        flat.layers.iter().rev().try_for_each(|layer| keywords::apply(self, id, layer))?;
        if self.fields[id].variants.is_empty() {
            let labels = guess::complete(&mut self.fields[id], place.label, place.owner, &flat.layers);
            self.labels.extend(labels.into_iter().map(|label| (id, label)));
        } else {
            // A value is read as one of the variants, which have the rules.
            self.expressions.truncate(expressions);
        }
        Ok(id)
    }

    /// Each choice, together with all that stands beside the union.
    fn variants(
        &mut self,
        id: FieldId,
        union: &Union<'a>,
        shared: &Flat<'a>,
        place: &Place<'a>,
    ) -> Result<(), Problem> {
        self.fields[id].has_exclusive_variants = union.is_exclusive;
        for choice in &union.choices {
            let mut flat = Flat::default();
            let types = self.fields[id].types.intersection(self.flatten(choice, &mut flat, place.depth + 1)?);
            let may_recur = !flat.shape().is_empty();
            flat.layers.extend(shared.layers.iter().map(|layer| Layer { is_shared: true, ..layer.clone() }));
            flat.unions.extend_from_slice(&shared.unions);
            let variant =
                self.shaped(flat, types, Place { depth: place.depth + 1, ..place.clone() }, choice, may_recur)?;
            self.fields[id].variants.push(variant);
        }
        Ok(())
    }

    fn add(&mut self, place: &Place, types: Types, schema: &Layer) -> Result<FieldId, Problem> {
        let id = self.fields.len();
        if id >= limits::SPEC_FIELDS {
            return Err(schema.problem(format!(
                "the spec has more than {} fields once each $ref is written out",
                limits::SPEC_FIELDS
            )));
        }
        self.fields.push(Field { types, role: place.role, ..Field::new(id, place.name, place.path.clone()) });
        Ok(id)
    }

    /// Collects a schema's layers, and returns the types that it allows.
    fn flatten(&mut self, layer: &Layer<'a>, flat: &mut Flat<'a>, depth: usize) -> Result<Types, Problem> {
        self.steps += 1;
        if depth > limits::SPEC_DEPTH || self.steps > 10 * limits::SPEC_FIELDS {
            let problem = layer.problem(format!(
                "the spec nests more than {} deep, or its $refs multiply without end",
                limits::SPEC_DEPTH
            ));
            return Err(problem.suggest("look for a $ref that leads back to itself with no object between"));
        }
        match layer.schema {
            Json::Bool(allowed) => return Ok(if *allowed { Types::ANY } else { Types::NONE }),
            Json::Object(_) => flat.layers.push(layer.clone()),
            other => {
                return Err(layer
                    .problem(format!("a schema is an object, not {}", other.type_name()))
                    .suggest("for example {\"type\": \"string\"}"));
            }
        }
        let mut types = own_types(layer)?;
        if let Some(reference) = layer.child("$ref") {
            types = types.intersection(self.flatten(&self.resolve(&reference)?, flat, depth + 1)?);
        }
        for part in layer.child("allOf").iter().flat_map(Layer::items) {
            types = types.intersection(self.flatten(&part, flat, depth + 1)?);
        }
        for (keyword, is_exclusive) in [("anyOf", false), ("oneOf", true)] {
            if let Some(choices) = layer.child(keyword) {
                types = types.intersection(self.flatten_union(
                    Union { choices: choices.items(), is_exclusive },
                    flat,
                    depth + 1,
                )?);
            }
        }
        Ok(if layer.schema.get("nullable") == Some(&Json::Bool(true)) { types.union(Types::NULL) } else { types })
    }

    /// Choices of different types, such as "a number or null", make one field: each keyword judges its own type.
    fn flatten_union(&mut self, union: Union<'a>, flat: &mut Flat<'a>, depth: usize) -> Result<Types, Problem> {
        let (mut merged, mut all, mut is_simple) = (Flat::default(), Types::NONE, true);
        let (mut shapes, mut nullable) = (0, 0);
        for choice in &union.choices {
            let types = self.flatten(choice, &mut merged, depth)?;
            shapes += usize::from(types != Types::NULL);
            nullable += usize::from(types.allows(Types::NULL));
            is_simple &= !all.allows(types);
            all = all.union(types);
        }
        // Nothing but its type judges a null, so one that fits two shapes is known here.
        if union.is_exclusive && nullable > 1 {
            all = all.without(Types::NULL);
        }
        let has_enum =
            merged.layers.iter().any(|layer| layer.schema.get("enum").or(layer.schema.get("const")).is_some());
        if shapes <= 1 || (is_simple && !has_enum && merged.unions.is_empty()) {
            flat.layers.append(&mut merged.layers);
            flat.unions.append(&mut merged.unions);
        } else {
            flat.unions.push(union);
        }
        Ok(all)
    }

    fn resolve(&self, reference: &Layer<'a>) -> Result<Layer<'a>, Problem> {
        let Some(pointer) = reference.text()?.strip_prefix('#') else {
            return Err(reference
                .problem("a $ref must point into this spec")
                .suggest("copy the definition under \"$defs\" and write \"#/$defs/Name\""));
        };
        let (pointer, mut schema) = (percent_decode_str(pointer).decode_utf8_lossy(), self.root);
        for step in pointer.split('/').skip(1) {
            let key = key_of(step);
            let found = schema.get(&key).or_else(|| schema.items().get(key.parse::<usize>().ok()?));
            let mut known = schema.entries().iter().map(|(key, _)| &**key);
            schema = found.ok_or_else(|| Problem::unknown(&reference.at, "definition", &key, &mut known))?;
        }
        Ok(Layer { schema, at: pointer.into(), is_shared: false })
    }

    fn key_constraints(&mut self, id: FieldId, names: &Layer<'a>) -> Result<(), Problem> {
        let (mut flat, mut constraints) = (Flat::default(), Vec::new());
        let mut is_whole = self.flatten(names, &mut flat, 0)?.allows(Types::STRING) && flat.unions.is_empty();
        for (keyword, value) in flat.layers.iter().flat_map(Layer::entries) {
            match constraint::compile(keyword, value.schema, &value.at)? {
                Compiled::Enforced(constraint) => constraints.push(constraint),
                Compiled::Unenforced => is_whole = false,
                Compiled::Nothing => {}
            }
        }
        self.fields[id].constraints.push(Constraint::Keys(constraints));
        self.fields[id].unenforced.extend((!is_whole).then(|| "propertyNames".into()));
        Ok(())
    }

    fn constraints(&mut self, id: FieldId, layer: &Layer<'a>) -> Result<(), Problem> {
        if let Some(names) = layer.child("propertyNames") {
            self.key_constraints(id, &names)?;
        }
        let field = &mut self.fields[id];
        // A length of time is often worked out from its two ends.
        field.may_be_reworded |= layer.schema.get("format").and_then(Json::as_str) == Some("duration");
        let disabled = keywords::disabled_values(layer.schema);
        for (keyword, value) in layer.entries() {
            match constraint::compile(keyword, value.schema, &value.at)? {
                Compiled::Enforced(Constraint::OneOf(mut values)) => {
                    values.retain(|value| !value.as_str().is_some_and(|value| disabled.contains(&value)));
                    field.constraints.push(Constraint::OneOf(values));
                }
                Compiled::Enforced(constraint) => field.constraints.push(constraint),
                // Exporters spell a format out as a pattern too; the format covers it.
                Compiled::Unenforced if keyword == "pattern" && layer.schema.get("format").is_some() => {}
                Compiled::Unenforced => field.unenforced.push(keyword.into()),
                Compiled::Nothing => {}
            }
        }
        Ok(())
    }
}

fn own_types(layer: &Layer) -> Result<Types, Problem> {
    let Some(names) = layer.child("type") else {
        let listed = layer.schema.get("enum").map(Json::items).or(layer.schema.get("const").map(std::slice::from_ref));
        return Ok(listed.map_or(Types::ANY, |values| values.iter().map(Types::of).fold(Types::NONE, Types::union)));
    };
    names.items().iter().try_fold(Types::NONE, |types, name| {
        // YAML reads an unquoted null as no string at all.
        let text = if *name.schema == Json::Null { "null" } else { name.text()? };
        Ok(types.union(
            Types::named(text)
                .ok_or_else(|| Problem::unknown(&name.at, "type", text, &mut Types::NAMES.into_iter()))?,
        ))
    })
}
