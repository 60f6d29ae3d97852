//! Any XML as a page: each value after its path, which is its label, and repeated elements as the rows of a table.

mod names;
mod node;
mod rows;

use super::{
    Converted, MAX_BYTES, markup,
    table::{self, CELL_GAP},
    too_much_text,
};
use node::Node;
use rows::Rows;

pub fn convert(xml: &str) -> Result<Converted, String> {
    let root = markup::parse(xml)?;
    let Some(root) = Node::of(&root, &mut names::Names::default()) else { return Ok(Converted::default()) };
    let title = names::label(&[&root.name]);
    let mut page = Page::default();
    if root.value.is_empty() {
        page.line(&[&title])?;
    } else {
        page.line(&[&title, &root.value])?;
    }
    page.gap();
    page.children(&root, &mut Vec::new())?;
    Ok(Converted { text: page.text.trim_end().to_owned() + "\n", ..Converted::default() })
}

#[derive(Default)]
struct Page {
    text: String,
}

impl Page {
    fn children<'a>(&mut self, parent: &'a Node, path: &mut Vec<&'a str>) -> Result<(), String> {
        for siblings in parent.children.chunk_by(|left, right| left.name == right.name) {
            let is_block = path.is_empty() && !siblings[0].children.is_empty() && siblings[0].value.is_empty();
            if is_block {
                self.gap();
            }
            path.push(&siblings[0].name);
            match Rows::of(siblings) {
                Some(rows) => self.table(&rows, path)?,
                None => siblings.iter().try_for_each(|node| self.node(node, parent, path))?,
            }
            path.pop();
            if is_block {
                self.gap();
            }
        }
        Ok(())
    }

    fn node<'a>(&mut self, node: &'a Node, parent: &'a Node, path: &mut Vec<&'a str>) -> Result<(), String> {
        let depth = path.len();
        if !node.qualifier.is_empty() {
            path.insert(depth - 1, &node.qualifier);
        }
        if !node.value.is_empty() {
            // An "ID" right under the root is the document's.
            let is_bare = path.len() == 1 && names::is_bare(&node.name);
            let label = if is_bare { names::label(&[&parent.name, &node.name]) } else { names::label(path) };
            self.line(&[&label, &node.value])?;
        }
        self.children(node, path)?;
        if path.len() > depth {
            path.remove(depth - 1);
        }
        Ok(())
    }

    fn table(&mut self, rows: &Rows<'_>, path: &[&str]) -> Result<(), String> {
        let title = names::label(path);
        self.gap();
        self.line(&[&title])?;
        table::lay_out(&rows.cells()).iter().try_for_each(|line| self.line(&[line]))?;
        self.gap();
        for (number, label, value) in rows.details() {
            self.line(&[&format!("{title} #{number}: {label}"), value])?;
        }
        self.gap();
        Ok(())
    }

    fn line(&mut self, cells: &[&str]) -> Result<(), String> {
        self.text += &cells.join(&" ".repeat(CELL_GAP));
        self.text.push('\n');
        if self.text.len() > MAX_BYTES { Err(too_much_text()) } else { Ok(()) }
    }

    fn gap(&mut self) {
        if !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }
}
