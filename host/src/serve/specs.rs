//! The specs that a request may name. A name is only ever looked up here: it is never taken for a path.

use axum::http::StatusCode;

use super::Problem;
use crate::{Validator, engine, spec, wire::Offsets};

const COMMONEST: &str = "invoice";

/// Specs by the names that their documents get in the store.
#[derive(Debug, Clone)]
pub struct Specs(Vec<(String, Validator)>);

impl Specs {
    /// These, and then each built-in spec whose name they leave free.
    pub fn with_built_in(mut own: Vec<(String, Validator)>) -> Result<Self, engine::Error> {
        let mut names = Vec::from_iter(spec::built_in_names());
        names.sort_by_key(|name| *name != COMMONEST);
        for name in names {
            if own.iter().all(|(taken, _)| taken != name) {
                own.push((name.to_owned(), Validator::new(name)?));
            }
        }
        Ok(Self(own.into_iter().map(|(name, spec)| (name, spec.with_offsets(Offsets::Utf16))).collect()))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &(String, Validator)> {
        self.0.iter()
    }

    pub(super) fn get(&self, name: &str) -> Result<&Validator, Problem> {
        self.iter().find(|(known, _)| known == name).map(|(_, validator)| validator).ok_or_else(|| {
            let names = Vec::from_iter(self.iter().map(|(name, _)| name.as_str())).join(", ");
            Problem::new(
                StatusCode::UNPROCESSABLE_ENTITY,
                format!("the server has no spec of that name; it has {names}"),
            )
        })
    }
}
