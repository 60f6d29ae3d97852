//! An element as names and values, with its attributes folded in.

use std::rc::Rc;

use super::names::{self, Names};
use crate::input::markup::{Element, without_prefix};

#[derive(Default)]
pub struct Node {
    /// In words.
    pub name: Rc<str>,
    /// What an attribute adds to the name, as in `<amount type="net">`.
    pub qualifier: String,
    pub value: String,
    pub children: Vec<Node>,
}

impl Node {
    /// None for an element that says nothing.
    pub fn of(element: &Element<'_>, names: &mut Names) -> Option<Self> {
        let is_prose = element.children.iter().any(|child| child.name.is_empty());
        let pieces =
            if is_prose { Vec::from_iter(element.descendants().map(|part| &*part.text)) } else { vec![&*element.text] };
        let is_file = is_base64(&element.text) || element.attribute("mimeCode").is_some();
        let words = Vec::from_iter(pieces.iter().filter(|_| !is_file).flat_map(|piece| piece.split_whitespace()));
        let mut node = Self { name: names.words(element.name), value: words.join(" "), ..Self::default() };

        let has_text = !node.value.is_empty();
        let mut kind = None;
        for (key, value) in element.attributes() {
            let (name, value) = (names.words(without_prefix(key)), Vec::from_iter(value.split_whitespace()).join(" "));
            match &*name.to_lowercase() {
                _ if key.starts_with("xml") || key.starts_with("xsi:") || value.is_empty() || is_base64(&value) => {}
                "currency" | "currency id" | "currency code" | "ccy" if has_text => {
                    node.value = format!("{} {value}", node.value)
                }
                "format" if let Some(date) = coded_date(&node.value, &value) => node.value = date,
                "type" | "kind" | "role" if kind.is_none() => kind = Some((name, value)),
                "name" | "key" | "label" if has_text && kind.is_none() && is_blank_name(&node.name) => {
                    kind = Some((name, value))
                }
                _ => node.children.push(Self { name, value, ..Self::default() }),
            }
        }
        if !is_prose {
            node.children.extend(element.children.iter().filter_map(|child| Self::of(child, names)));
        }
        match kind {
            Some((name, value)) if value.len() > LONGEST_QUALIFIER || (!has_text && node.children.is_empty()) => {
                node.children.push(Self { name, value, ..Self::default() });
            }
            Some((_, value)) if value.contains(|letter: char| letter.is_numeric()) => node.qualifier = value,
            Some((_, value)) => node.qualifier = names::split(&value),
            None => {}
        }
        (has_text || !node.children.is_empty()).then_some(node)
    }
}

const LONGEST_QUALIFIER: usize = 60;

/// Whether the element leaves it to an attribute to say what it is, as in `<field name="Total">`.
fn is_blank_name(name: &str) -> bool {
    ["field", "property", "attribute", "entry", "value", "data", "cell", "column", "param", "parameter"].contains(&name)
}

/// By the codes of UN/EDIFACT list 2379.
fn coded_date(digits: &str, code: &str) -> Option<String> {
    let pattern = match code {
        "102" => "####-##-##",
        "203" => "####-##-## ##:##",
        "204" => "####-##-## ##:##:##",
        "610" => "####-##",
        _ => return None,
    };
    let fits = digits.len() == pattern.matches('#').count() && digits.bytes().all(|digit| digit.is_ascii_digit());
    let mut digits = digits.chars();
    fits.then(|| pattern.chars().filter_map(|mark| if mark == '#' { digits.next() } else { Some(mark) }).collect())
}

/// Embedded files and signatures. Their lines are longer than any word, and no identifier is as long as they are.
fn is_base64(text: &str) -> bool {
    text.len() >= 160
        && text.split_ascii_whitespace().rev().skip(1).all(|line| line.len() >= 60)
        && text.trim().len() >= 160
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte.is_ascii_whitespace() || b"+/=".contains(&byte))
}
