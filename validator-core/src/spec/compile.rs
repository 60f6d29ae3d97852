//! From a schema to a tree of fields. Each use of a `$ref` becomes fields of its own, since labels follow names.

use super::{
    Extras, Field, FieldId, OwnLabels, Problem, Role, Spec, Types,
    constraint::{self, Compiled, Constraint},
    field::Property,
    guess, keywords,
};
use crate::{
    json::{Json, pointer_to},
    limits,
    read::meaning::Meanings,
};

type Schema = Json<'static>;

/// One schema object that speaks of a field, with its place in the spec.
#[derive(Clone)]
pub struct Layer<'a> {
    pub schema: &'a Schema,
    pub at: String,
}

impl<'a> Layer<'a> {
    pub fn child(&self, key: &str) -> Option<Layer<'a>> {
        Some(Layer { schema: self.schema.get(key)?, at: pointer_to(&self.at, key) })
    }

    pub fn items(&self) -> Vec<Layer<'a>> {
        let at = |index: usize| {
            if matches!(self.schema, Json::Array(_)) { format!("{}/{index}", self.at) } else { self.at.clone() }
        };
        self.schema.items().iter().enumerate().map(|(index, schema)| Layer { schema, at: at(index) }).collect()
    }

    pub fn entries(&self) -> Vec<(&'a str, Layer<'a>)> {
        self.schema
            .entries()
            .iter()
            .map(|(key, schema)| (&**key, Layer { schema, at: pointer_to(&self.at, key) }))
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
#[derive(Default)]
struct Flat<'a> {
    layers: Vec<Layer<'a>>,
    choices: Vec<Layer<'a>>,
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
    open: Vec<(&'a Schema, FieldId)>,
    steps: usize,
}

pub fn compile(schema: Schema) -> Result<Spec, Problem> {
    if !matches!(schema, Json::Object(_)) {
        return Err(Problem::new("", format!("a spec is a JSON Schema object, not {}", schema.type_name())));
    }
    let root = Layer { schema: &schema, at: String::new() };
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
    compiler
        .field(std::slice::from_ref(&root), Place { name: "", owner: "", path: String::new(), role: None, depth: 0 })?;
    if compiler.fields[0].holds_one_value() {
        let problem = Problem::new("", "the spec describes no fields, so nothing could be checked");
        return Err(problem.suggest("a spec is a JSON Schema: list the fields under \"properties\""));
    }
    keywords::compile_expressions(&mut compiler)?;
    let (source, documents, unique) = keywords::of_whole_spec(&root, &compiler.fields)?;
    let Compiler { fields, labels, guidance, .. } = compiler;
    let meanings =
        fields.iter().filter_map(|field| field.meaning).fold(Meanings::NONE, |all, meaning| all.and(meaning.into()));
    let labels = OwnLabels::new(&labels, &fields);
    let anything = Field::new(0, "", "*".into());
    Ok(Spec { schema, fields, anything, labels, source, documents, meanings, unique, guidance })
}

/// Where a field stands in the record.
#[derive(Clone)]
struct Place<'a> {
    name: &'a str,
    /// The name of the object that holds it.
    owner: &'a str,
    path: String,
    role: Option<Role>,
    depth: usize,
}

impl<'a> Compiler<'a> {
    fn field(&mut self, schemas: &[Layer<'a>], place: Place<'a>) -> Result<FieldId, Problem> {
        let mut flat = Flat::default();
        let mut types = Types::ANY;
        for schema in schemas {
            types = types.and(self.flatten(schema, &mut flat, place.depth)?);
        }
        let body = flat.layers.iter().find_map(|layer| layer.schema.get("properties"));
        if let Some(&(_, id)) = self.open.iter().find(|(open, _)| body.is_some_and(|body| std::ptr::eq(*open, body))) {
            // The recursive use may be null where the first is not.
            let again = self.add(&place, types, &schemas[0])?;
            self.fields[again].variants.push(id);
            return Ok(again);
        }
        let id = self.add(&place, types, &schemas[0])?;
        if !flat.choices.is_empty() {
            let without_choices = flat
                .layers
                .iter()
                .filter(|layer| ["anyOf", "oneOf", "$ref", "allOf"].iter().all(|key| layer.schema.get(key).is_none()));
            let shared: Vec<Layer> = without_choices.cloned().collect();
            for choice in flat.choices {
                let variant =
                    self.field(&[&[choice], &shared[..]].concat(), Place { depth: place.depth + 1, ..place.clone() })?;
                self.fields[id].variants.push(variant);
            }
            return flat.layers.iter().try_for_each(|layer| keywords::apply(self, id, layer)).map(|()| id);
        }
        for layer in &flat.layers {
            self.constraints(id, layer)?;
        }
        self.open.extend(body.map(|body| (body, id)));
        self.children(id, &flat.layers, &place)?;
        self.open.truncate(self.open.len() - usize::from(body.is_some()));
        for layer in flat.layers.iter().rev() {
            keywords::apply(self, id, layer)?;
        }
        let labels = guess::complete(&mut self.fields[id], place.owner, &flat.layers);
        self.labels.extend(labels.into_iter().map(|label| (id, label)));
        Ok(id)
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
            types = types.and(self.flatten(&self.resolve(&reference)?, flat, depth + 1)?);
        }
        for part in layer.child("allOf").iter().flat_map(Layer::items) {
            types = types.and(self.flatten(&part, flat, depth + 1)?);
        }
        if let Some(choices) = layer.child("anyOf").or_else(|| layer.child("oneOf")) {
            types = types.and(self.flatten_choices(choices.items(), flat, depth + 1)?);
        }
        Ok(if layer.schema.get("nullable") == Some(&Json::Bool(true)) { types.or(Types::NULL) } else { types })
    }

    /// Choices of different types, such as "a number or null", make one field: each keyword judges its own type.
    fn flatten_choices(
        &mut self,
        choices: Vec<Layer<'a>>,
        flat: &mut Flat<'a>,
        depth: usize,
    ) -> Result<Types, Problem> {
        let (mut merged, mut all, mut is_simple) = (Flat::default(), Types::NONE, true);
        let mut shapes = 0;
        for choice in &choices {
            let types = self.flatten(choice, &mut merged, depth)?;
            shapes += usize::from(types != Types::NULL);
            is_simple &= !all.allows(types);
            all = all.or(types);
        }
        let has_enum =
            merged.layers.iter().any(|layer| layer.schema.get("enum").or(layer.schema.get("const")).is_some());
        if shapes <= 1 || (is_simple && !has_enum && merged.choices.is_empty()) {
            flat.layers.append(&mut merged.layers);
            flat.choices.append(&mut merged.choices);
        } else {
            flat.choices.extend(choices);
        }
        Ok(all)
    }

    fn resolve(&self, reference: &Layer<'a>) -> Result<Layer<'a>, Problem> {
        let Some(pointer) = reference.text()?.strip_prefix('#') else {
            return Err(reference
                .problem("a $ref must point into this spec")
                .suggest("copy the definition under \"$defs\" and write \"#/$defs/Name\""));
        };
        let mut schema = self.root;
        for step in pointer.split('/').skip(1) {
            let key = step.replace("~1", "/").replace("~0", "~").replace("%20", " ");
            let found = schema.get(&key).or_else(|| schema.items().get(key.parse::<usize>().ok()?));
            let mut known = schema.entries().iter().map(|(key, _)| &**key);
            schema = found.ok_or_else(|| Problem::unknown(&reference.at, "definition", &key, &mut known))?;
        }
        Ok(Layer { schema, at: pointer.into() })
    }

    fn constraints(&mut self, id: FieldId, layer: &Layer<'a>) -> Result<(), Problem> {
        let field = &mut self.fields[id];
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
                Compiled::Nothing if keyword == "items" && matches!(value.schema, Json::Array(_)) => {
                    field.unenforced.push(keyword.into())
                }
                Compiled::Nothing => {}
            }
        }
        Ok(())
    }

    fn children(&mut self, id: FieldId, layers: &[Layer<'a>], place: &Place<'a>) -> Result<(), Problem> {
        let all = |key: &str| layers.iter().filter_map(|layer| layer.child(key)).collect::<Vec<_>>();
        let inner = |name, owner, step: &str| Place {
            name,
            owner,
            path: pointer_to(&place.path, step),
            role: place.role,
            depth: place.depth + 1,
        };
        let (bodies, required) = (all("properties"), all("required"));
        if let Some(body) = bodies.iter().find(|body| !matches!(body.schema, Json::Object(_))) {
            return Err(body.problem("properties takes an object of names and their schemas"));
        }
        self.scope.extend((!bodies.is_empty()).then_some(id));
        for (position, body) in bodies.iter().enumerate() {
            for (name, schema) in body.entries() {
                if bodies[..position].iter().any(|earlier| earlier.schema.get(name).is_some()) {
                    continue;
                }
                let schemas: Vec<_> = [schema]
                    .into_iter()
                    .chain(bodies[position + 1..].iter().filter_map(|later| later.child(name)))
                    .collect();
                let role = place.role.or_else(|| Role::named(name).filter(|_| !place.path.contains('*')));
                let field = self.field(&schemas, Place { role, ..inner(name, place.name, name) })?;
                let is_required =
                    required.iter().flat_map(|names| names.schema.items()).any(|listed| listed.as_str() == Some(name));
                self.fields[id].properties.push(Property {
                    name: name.into(),
                    step: pointer_to("", name),
                    field,
                    is_required,
                });
            }
        }
        self.scope.truncate(self.scope.len() - usize::from(!bodies.is_empty()));
        let mut items = all("items");
        items.retain(|items| !matches!(items.schema, Json::Array(_)) && all("prefixItems").is_empty());
        if !items.is_empty() {
            self.fields[id].items = Some(self.field(&items, inner(place.name, place.owner, "*"))?);
        }
        if let Some(extras) = all("additionalProperties").first().filter(|_| all("patternProperties").is_empty()) {
            self.fields[id].extras = match extras.schema {
                Json::Bool(false) => Extras::Forbidden,
                Json::Bool(true) => Extras::Unchecked,
                _ => Extras::Like(self.field(std::slice::from_ref(extras), inner("", place.name, "*"))?),
            };
        }
        Ok(())
    }
}

fn own_types(layer: &Layer) -> Result<Types, Problem> {
    let Some(names) = layer.child("type") else {
        let listed = layer.schema.get("enum").map(Json::items).or(layer.schema.get("const").map(std::slice::from_ref));
        return Ok(listed.map_or(Types::ANY, |values| values.iter().map(Types::of).fold(Types::NONE, Types::or)));
    };
    names.items().iter().try_fold(Types::NONE, |types, name| {
        // YAML reads an unquoted null as no string at all.
        let text = if *name.schema == Json::Null { "null" } else { name.text()? };
        Ok(types.or(Types::named(text)
            .ok_or_else(|| Problem::unknown(&name.at, "type", text, &mut Types::NAMES.into_iter()))?))
    })
}
