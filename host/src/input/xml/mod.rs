//! Any XML as a page: each value after its path, which is its label, and repeated elements as the rows of a table.

mod glossary;
mod names;
mod node;
mod rows;

use super::{
    Converted, MAX_BYTES, markup,
    table::{self, CELL_GAP},
    too_much_text,
};
use names::{Glossary, Names};
use node::Node;
use rows::Rows;

const MAX_ATTRIBUTES: usize = 2_000_000;

pub fn convert(xml: &str) -> Result<Converted, String> {
    let root = markup::parse(xml)?;
    if root.descendants().flat_map(markup::Element::attributes).nth(MAX_ATTRIBUTES).is_some() {
        return Err(format!("it has more than {MAX_ATTRIBUTES} attributes"));
    }
    let mut page =
        Page { text: String::new(), glossary: if glossary::applies_to(&root) { glossary::TERMS } else { &[] } };
    let Some(root) = Node::of(&root, &mut Names::default()) else { return Ok(Converted::default()) };
    page.line(&page.label(&[&root.qualifier, &root.name]), &root.value)?;
    page.gap();
    page.children(&root, &mut Vec::new())?;
    Ok(Converted { text: page.text.trim_end().to_owned() + "\n", ..Converted::default() })
}

struct Page {
    text: String,
    glossary: Glossary,
}

impl Page {
    /// `path` leads to the parent, from below the root.
    fn children<'a>(&mut self, parent: &'a Node, path: &mut Vec<&'a str>) -> Result<(), String> {
        let is_at_top = self.label(path).is_empty();
        for siblings in parent.children.chunk_by(|left, right| left.name == right.name) {
            if let Some(rows) = Rows::of(siblings, self.glossary) {
                self.table(&rows, &self.label(&[path.as_slice(), &[&siblings[0].name]].concat()))?;
                continue;
            }
            for node in siblings {
                let depth = path.len();
                // An "ID" right under the root is the document's.
                path.extend((depth == 0 && names::is_bare(&node.name)).then_some(&*parent.name));
                path.extend([&*node.qualifier, &node.name]);
                self.node(node, path, is_at_top)?;
                path.truncate(depth);
            }
        }
        Ok(())
    }

    /// A group at the top is a block under a heading, as a seller's or buyer's details are on paper.
    fn node<'a>(&mut self, node: &'a Node, path: &mut Vec<&'a str>, is_at_top: bool) -> Result<(), String> {
        let is_block = is_at_top && node.value.is_empty();
        if is_block {
            self.gap();
        }
        if is_block || !node.value.is_empty() {
            self.line(&self.label(path), &node.value)?;
        }
        if !node.children.is_empty() {
            self.children(node, path)?;
        }
        if is_block {
            self.gap();
        }
        Ok(())
    }

    fn table(&mut self, rows: &Rows<'_>, title: &str) -> Result<(), String> {
        self.gap();
        self.line(title, "")?;
        table::lay_out(&rows.cells()).iter().try_for_each(|line| self.line(line, ""))?;
        self.gap();
        rows.details()
            .try_for_each(|(number, label, value)| self.line(&format!("{title} #{number}, {label}"), value))?;
        self.gap();
        Ok(())
    }

    fn label(&self, path: &[&str]) -> String {
        names::label(path, self.glossary)
    }

    fn line(&mut self, label: &str, value: &str) -> Result<(), String> {
        match (label, value) {
            ("", "") => {}
            (text, "") | ("", text) => self.text.extend([text, "\n"]),
            _ => self.text.extend([label, ":", &" ".repeat(CELL_GAP), value, "\n"]),
        }
        if self.text.len() > MAX_BYTES { Err(too_much_text()) } else { Ok(()) }
    }

    fn gap(&mut self) {
        if !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }
}
