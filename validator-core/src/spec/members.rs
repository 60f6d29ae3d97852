//! The members of an object and of a list, as fields.

use super::{
    Extras, FieldId, Problem, Role,
    compile::{Compiler, Flat, Layer, Place},
    field::Property,
    guess,
};
use crate::json::{Json, pointer_to};

impl<'a> Place<'a> {
    fn member(&self, name: &'a str, owner: &'a str, step: &str) -> Self {
        Self {
            name,
            label: name,
            is_quote: false,
            owner,
            path: pointer_to(&self.path, step),
            role: self.role,
            depth: self.depth + 1,
        }
    }

    fn item(&self, step: &str) -> Self {
        Self { label: self.label, ..self.member(self.name, self.owner, step) }
    }
}

impl<'a> Compiler<'a> {
    pub(super) fn properties(&mut self, id: FieldId, flat: &Flat<'a>, place: &Place<'a>) -> Result<(), Problem> {
        let bodies = flat.all("properties");
        if let Some(body) = bodies.iter().find(|body| !matches!(body.schema, Json::Object(_))) {
            return Err(body.problem("properties takes an object of names and their schemas"));
        }
        let lists = flat.all("required");
        let required: Vec<&str> =
            lists.iter().flat_map(|names| names.schema.items()).filter_map(Json::as_str).collect();
        let names: Vec<&str> = bodies.iter().flat_map(|body| body.schema.entries()).map(|(name, _)| &**name).collect();
        let quoted = |name: &str| guess::quoted_by(name, &names).filter(|_| place.role.is_none());
        let is_wrapper = !place.name.is_empty()
            && names.contains(&"value")
            && names.iter().any(|name| quoted(name) == Some("value"));
        let mut quotes = Vec::new();
        self.scope.extend((!bodies.is_empty()).then_some(id));
        for (position, body) in bodies.iter().enumerate() {
            let is_new = |name: &str| bodies[..position].iter().all(|earlier| earlier.schema.get(name).is_none());
            for (name, schema) in body.entries().into_iter().filter(|(name, _)| is_new(name)) {
                let later = bodies[position + 1..].iter().filter_map(|later| later.child(name));
                let (subject, mut inner) = (quoted(name), place.member(name, place.name, name));
                inner.is_quote = subject.is_some() || (place.role.is_none() && guess::is_verbatim(name));
                inner.role =
                    place.role.or_else(|| Role::named(name).filter(|_| !place.path.contains('*') && !inner.is_quote));
                if is_wrapper && name == "value" {
                    (inner.label, inner.owner) = (place.label, place.owner);
                }
                let field = self.field(&[schema].into_iter().chain(later).collect::<Vec<_>>(), inner)?;
                // Beside a value and its quote, a page number or a confidence is about the reading, and is not printed.
                self.fields[field].may_be_reworded |=
                    is_wrapper && name != "value" && subject.is_none() && !place.path.ends_with('*');
                quotes.extend(subject.map(|subject| (field, subject)));
                let is_required = required.contains(&name);
                self.fields[id].properties.push(Property {
                    name: name.into(),
                    step: pointer_to("", name),
                    field,
                    is_required,
                });
            }
        }
        self.scope.truncate(self.scope.len() - usize::from(!bodies.is_empty()));
        for (quote, subject) in quotes {
            self.fields[quote].quotes = self.fields[id].property(subject).map(|property| property.field);
        }
        self.fields[id].required_extras =
            required.into_iter().filter(|name| !names.contains(name)).map(String::from).collect();
        self.extras(id, flat, place)
    }

    fn extras(&mut self, id: FieldId, flat: &Flat<'a>, place: &Place<'a>) -> Result<(), Problem> {
        let mut schemas = flat.all("additionalProperties");
        schemas.retain(|extras| *extras.schema != Json::Bool(true));
        if !schemas.is_empty() && flat.all("patternProperties").is_empty() {
            let is_forbidden = schemas.iter().any(|extras| *extras.schema == Json::Bool(false));
            self.fields[id].extras = if is_forbidden {
                Extras::Forbidden
            } else {
                Extras::Like(self.field(&schemas, place.member("", place.name, "*"))?)
            };
        }
        Ok(())
    }

    /// Before draft 2020-12, a tuple was a list under `items`, and its rest was `additionalItems`.
    pub(super) fn items(&mut self, id: FieldId, flat: &Flat<'a>, place: &Place<'a>) -> Result<(), Problem> {
        let (mut tuples, mut rest): (Vec<Layer>, Vec<Layer>) =
            flat.all("items").into_iter().partition(|items| matches!(items.schema, Json::Array(_)));
        if !tuples.is_empty() {
            rest.extend(flat.all("additionalItems"));
        }
        tuples.extend(flat.all("prefixItems"));
        let tuples: Vec<Vec<Layer>> = tuples.iter().map(Layer::items).collect();
        for position in 0..tuples.iter().map(Vec::len).max().unwrap_or(0) {
            let schemas: Vec<Layer> = tuples.iter().filter_map(|tuple| tuple.get(position)).cloned().collect();
            // One label cannot say which of a tuple's members it heads.
            let field = self.field(&schemas, Place { label: "", ..place.item(&position.to_string()) })?;
            self.fields[id].tuple.push(field);
        }
        if !rest.is_empty() {
            self.fields[id].items = Some(self.field(&rest, place.item("*"))?);
        }
        Ok(())
    }
}
