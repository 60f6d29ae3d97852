//! Layers that are switched off. The interpreter leaves them out, unless the rule for one is written in place.

use hayro_interpret::hayro_syntax::{
    object::{Array, Dict, ObjRef},
    page::Page,
};

use super::strings;

#[derive(Default)]
pub struct Layers {
    off: Vec<ObjRef>,
    starts_with_all_off: bool,
}

impl Layers {
    pub fn of(page: &Page<'_>) -> Option<Self> {
        let root = page.xref().get::<Dict<'_>>(page.xref().root_id())?;
        let usual = root.get::<Dict<'_>>(b"OCProperties")?.get::<Dict<'_>>(b"D")?;
        let starts_with_all_off = name(&usual, "BaseState").is_some_and(|state| state == "OFF");
        Some(Self { off: references(&usual, "OFF"), starts_with_all_off })
    }

    pub fn any_is_off(&self) -> bool {
        self.starts_with_all_off || !self.off.is_empty()
    }

    /// Takes the properties of marked content.
    pub fn hide(&self, rule: &Dict<'_>) -> bool {
        let layers = references(rule, "OCGs");
        let off = layers.iter().filter(|layer| self.off.contains(layer)).count();
        !layers.is_empty()
            && match name(rule, "P").as_deref() {
                Some("AllOn") => off > 0,
                Some("AnyOff") => off == 0,
                Some("AllOff") => off < layers.len(),
                _ => off == layers.len(),
            }
    }
}

fn name(dict: &Dict<'_>, key: &str) -> Option<String> {
    strings::text(&dict.get(key)?)
}

/// One, or a list of them.
fn references(dict: &Dict<'_>, key: &str) -> Vec<ObjRef> {
    match dict.get::<Array<'_>>(key) {
        Some(list) => list.raw_iter().filter_map(|item| item.as_obj_ref()).collect(),
        None => Vec::from_iter(dict.get_ref(key)),
    }
}
