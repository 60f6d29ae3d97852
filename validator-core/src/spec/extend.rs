//! `x-extends`: a spec that changes a built-in one, and says only what differs.

use super::Problem;
use crate::json::Json;

/// Lists that an extension adds to. It replaces any other.
const GROWING: [&str; 5] = ["enum", "required", "x-rules", "x-criteria", "x-examples"];

pub fn resolve(spec: Json<'static>) -> Result<Json<'static>, Problem> {
    let Some(name) = spec.get("x-extends") else { return Ok(spec) };
    let mut base = super::parse(super::built_in(name.as_str().unwrap_or_default(), "/x-extends")?)?;
    merge(&mut base, spec);
    Ok(base)
}

/// As JSON Merge Patch does it, where null removes a key.
fn merge(base: &mut Json<'static>, change: Json<'static>) {
    let (Json::Object(entries), Json::Object(_)) = (&mut *base, &change) else { return *base = change };
    let Json::Object(changes) = change else { return };
    for (key, change) in changes {
        match entries.iter().position(|(known, _)| *known == key) {
            None => entries.push((key, change)),
            Some(at) if change == Json::Null => drop(entries.remove(at)),
            Some(at) if GROWING.contains(&&*key) => {
                // The extension's own come first, so that a problem's pointer fits the user's file.
                let is_replaced = |old: &Json| {
                    change
                        .items()
                        .iter()
                        .any(|new| new == old || new.get("name").is_some_and(|name| old.get("name") == Some(name)))
                };
                let kept = entries[at].1.items().iter().filter(|old| !is_replaced(old));
                entries[at].1 = Json::Array(change.items().iter().chain(kept).cloned().collect());
            }
            Some(at) => merge(&mut entries[at].1, change),
        }
    }
}
