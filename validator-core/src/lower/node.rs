//! A schema with its references resolved and only the distinctions that strict mode makes.

use crate::json::{Json, Owned};

/// Keywords that describe a field and do not restrict it.
pub const ANNOTATIONS: [&str; 3] = ["title", "description", "default"];

#[derive(Debug, Clone)]
pub struct Node {
    pub shape: Shape,
    pub nullable: bool,
    /// Keywords that strict mode takes as they are, such as `description` and `enum`.
    pub keywords: Owned,
}

#[derive(Debug, Clone)]
pub enum Shape {
    /// The name of a JSON type.
    Scalar(String),
    Object(Vec<Property>),
    List(Box<Node>),
    /// An object with keys of the model's choosing. It travels as a list of `{key, value}`.
    Map(Box<Node>),
    /// The branches other than null.
    Union(Vec<Node>),
}

#[derive(Debug, Clone)]
pub struct Property {
    pub name: String,
    pub node: Node,
    pub required: bool,
    pub absence: Absence,
}

/// How the model says that a property has no value. Strict mode rations the first two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Absence {
    Null,
    Omitted,
    /// The value travels in a list of at most one item, unless it is a list already.
    EmptyList,
    AsWritten,
}

impl Node {
    pub fn new(shape: Shape) -> Self {
        Self { shape, nullable: false, keywords: Json::EMPTY_OBJECT }
    }

    pub fn scalar(name: &str) -> Self {
        Self::new(Shape::Scalar(name.to_owned()))
    }

    /// Whether it is a union even without null.
    pub fn has_alternatives(&self) -> bool {
        matches!(&self.shape, Shape::Union(branches) if branches.len() > 1)
    }

    pub fn travels_as_list(&self) -> bool {
        match &self.shape {
            Shape::List(_) | Shape::Map(_) => true,
            Shape::Union(branches) => branches.iter().any(Self::travels_as_list),
            Shape::Scalar(_) | Shape::Object(_) => false,
        }
    }

    pub fn describe(&mut self, sentence: &str) {
        let description = match self.keywords.get("description").and_then(Json::as_str) {
            Some(written) => format!("{written}\n{sentence}"),
            None => sentence.to_owned(),
        };
        self.keywords.insert("description", Json::String(description.into()));
    }
}

impl Property {
    pub fn new(name: &str, node: Node, required: bool) -> Self {
        Self { name: name.to_owned(), node, required, absence: Absence::AsWritten }
    }
}
