//! One place in a record, with all that the spec says of it.

use super::{constraint::Constraint, lesson::Lesson};
use crate::{
    exact::Exact,
    json::Json,
    read::{hint::Hints, meaning::Meaning},
    rule::{Expression, Rule},
    wire::{Code, Confidence, Kind},
};

/// An index into `Spec::fields`.
pub type FieldId = usize;

/// A set of JSON Schema's types.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Types(u8);

impl Types {
    pub const NAMES: [&str; 7] = ["null", "boolean", "integer", "number", "string", "array", "object"];
    pub const NONE: Self = Self(0);
    pub const NULL: Self = Self(1);
    pub const BOOLEAN: Self = Self(2);
    pub const INTEGER: Self = Self(4);
    pub const FRACTION: Self = Self(8);
    pub const NUMBER: Self = Self(12);
    pub const STRING: Self = Self(16);
    pub const ARRAY: Self = Self(32);
    pub const OBJECT: Self = Self(64);
    pub const ANY: Self = Self(127);

    pub fn named(name: &str) -> Option<Self> {
        let at = Self::NAMES.iter().position(|known| *known == name)?;
        Some(if name == "number" { Self::NUMBER } else { Self(1 << at) })
    }

    pub fn of(value: &Json) -> Self {
        match value {
            Json::Null => Self::NULL,
            Json::Bool(_) => Self::BOOLEAN,
            Json::Number(number) if number.is_whole() => Self::INTEGER,
            Json::Number(_) | Json::HugeNumber(_) => Self::FRACTION,
            Json::String(_) => Self::STRING,
            Json::Array(_) => Self::ARRAY,
            Json::Object(_) => Self::OBJECT,
        }
    }

    pub fn allows(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// "number or null".
    pub fn spelled(self) -> String {
        let is_listed = |at: usize| self.0 & 1 << at != 0 && !(at == 2 && self.allows(Self::FRACTION));
        (0..7).rev().filter(|at| is_listed(*at)).map(|at| Self::NAMES[at]).collect::<Vec<_>>().join(" or ")
    }
}

/// The self-check fields, which keep their meaning in any spec.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    CalculatedTotal,
    DiscrepancyFlag,
    ConflictFlag,
    ConflictDetails,
    MissingFields,
    Evidence,
}

impl Role {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "calculated_total" | "calculatedTotal" => Self::CalculatedTotal,
            "total_discrepancy_detected" | "totalDiscrepancyDetected" => Self::DiscrepancyFlag,
            "conflict_detected" | "conflictDetected" => Self::ConflictFlag,
            "conflict_details" | "conflictDetails" => Self::ConflictDetails,
            "missing_fields" | "missingFields" => Self::MissingFields,
            "evidence" => Self::Evidence,
            _ => return None,
        })
    }
}

/// What an object may hold beside its named properties.
#[derive(Clone, Copy)]
pub enum Extras {
    Unchecked,
    Forbidden,
    Like(FieldId),
}

pub struct Property {
    pub name: String,
    /// Its name as a step of a JSON pointer.
    pub step: String,
    pub field: FieldId,
    pub is_required: bool,
}

pub struct Field {
    pub id: FieldId,
    pub name: String,
    /// A JSON pointer, with `*` for each list index.
    pub path: String,
    pub is_in_list: bool,

    pub types: Types,
    pub constraints: Vec<Constraint>,
    /// Standard keywords that reread cannot enforce.
    pub unenforced: Vec<String>,
    pub properties: Vec<Property>,
    pub extras: Extras,
    /// Keys that are required, and have no schema of their own.
    pub required_extras: Vec<String>,
    /// The first items of a list, where each has a schema of its own.
    pub tuple: Vec<FieldId>,
    pub items: Option<FieldId>,
    /// The shapes of an `anyOf` or `oneOf`; a value is checked as the first that it fits.
    pub variants: Vec<FieldId>,
    /// A value must fit only one of them.
    pub has_exclusive_variants: bool,

    pub kind: Kind,
    pub meaning: Option<Meaning>,
    /// The spec did not state the kind or the meaning. They follow from the field's name, type and value, and may be
    /// wrong: so the field gets a doubt in many places where one with a stated meaning gets an error.
    pub is_inferred: bool,
    pub has_stated_labels: bool,
    /// The hints of its own name.
    pub name_hints: Hints,
    /// The hints of its name, and of the names that lead to it.
    pub path_hints: Hints,
    /// The hints of its description.
    pub description_hints: Hints,
    /// The one year that its name or description gives.
    pub year: Option<u32>,
    /// Its description, as the words that a heading may share with it.
    pub description: String,
    /// The neighbour whose value this field quotes the document for.
    pub quotes: Option<FieldId>,
    /// The model may well use its own words here, so a value that is not printed is merely unchecked.
    pub may_be_reworded: bool,
    /// Its name asks for something about an amount, as `discount_code` does.
    pub is_no_amount: bool,
    /// Set on a self-check field and on all that it holds.
    pub role: Option<Role>,
    /// The record holds the printed number times ten to this power.
    pub minor_units: u32,
    pub derivations: Vec<Expression>,
    /// When this holds and a derivation has a result, null is an error.
    pub derive_when: Option<Expression>,
    pub needs_quote: bool,
    pub is_essential: bool,
    /// `x-single`: a document that gives it two values contradicts itself.
    pub must_appear_once: bool,
    pub min_confidence: Option<Confidence>,
    pub rules: Vec<Rule>,
    pub lesson: Option<Lesson>,
    /// Errors that its right values have often got, and that are therefore only doubts.
    pub mere_doubts: Vec<Code>,
}

impl Field {
    pub fn new(id: FieldId, name: &str, path: String) -> Self {
        Self {
            id,
            name: name.into(),
            is_in_list: path.contains('*'),
            path,
            types: Types::ANY,
            constraints: Vec::new(),
            unenforced: Vec::new(),
            properties: Vec::new(),
            extras: Extras::Unchecked,
            items: None,
            variants: Vec::new(),
            has_exclusive_variants: false,
            required_extras: Vec::new(),
            tuple: Vec::new(),
            kind: Kind::Text,
            meaning: None,
            is_inferred: true,
            has_stated_labels: false,
            name_hints: Hints::default(),
            path_hints: Hints::default(),
            description_hints: Hints::default(),
            year: None,
            description: String::new(),
            quotes: None,
            may_be_reworded: false,
            is_no_amount: false,
            role: None,
            minor_units: 0,
            derivations: Vec::new(),
            derive_when: None,
            needs_quote: false,
            is_essential: false,
            must_appear_once: false,
            min_confidence: None,
            rules: Vec::new(),
            lesson: None,
            mere_doubts: Vec::new(),
        }
    }

    pub fn property(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|property| property.name == name)
    }

    /// The strings of its enum.
    pub fn options(&self) -> impl Iterator<Item = &str> {
        let listed = self
            .constraints
            .iter()
            .filter_map(|constraint| if let Constraint::OneOf(values) = constraint { Some(values) } else { None });
        listed.take(1).flatten().filter_map(Json::as_str)
    }

    pub fn holds_one_value(&self) -> bool {
        self.properties.is_empty()
            && self.items.is_none()
            && self.tuple.is_empty()
            && self.variants.is_empty()
            && !matches!(self.extras, Extras::Like(_))
    }
}
