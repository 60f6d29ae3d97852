//! Repeated elements as a table. What does not fit its columns follows it, row by row.

use std::collections::{HashMap, HashSet};

use super::{names, node::Node};
use crate::input::table::{CELL_GAP, Cell, MAX_START};

/// The validator reads 160 tokens of a table's line.
const MAX_COLUMNS: usize = 20;
/// Elements with more kinds of value than this are no rows.
const MAX_LABELS: usize = 1000;
/// The last word of a name that is a row even where there is only one.
const ROW_WORDS: [&str; 4] = [" line", " line item", " row", " position"];

pub struct Rows<'a> {
    /// Of every value in any row, in the order in which they first appear.
    labels: Vec<String>,
    /// Those of `labels` that have a column.
    columns: Vec<usize>,
    rows: Vec<Vec<Value<'a>>>,
}

struct Value<'a> {
    label: usize,
    text: &'a str,
    /// It lies in something that its row has several of.
    is_repeated: bool,
}

#[derive(Default)]
struct Labels<'a> {
    by_path: HashMap<Vec<&'a str>, usize>,
    texts: Vec<String>,
    depths: Vec<usize>,
    glossary: names::Glossary,
}

impl<'a> Rows<'a> {
    /// None where they are too few, or too unlike.
    pub fn of(siblings: &'a [Node], glossary: names::Glossary) -> Option<Self> {
        let name = format!(" {}", siblings[0].name);
        let is_named_as_row = ROW_WORDS.iter().any(|word| name.ends_with(word));
        if (siblings.len() < 2 && !is_named_as_row)
            || siblings.iter().any(|row| row.children.is_empty() || !row.value.is_empty())
        {
            return None;
        }
        let mut labels = Labels { glossary, ..Labels::default() };
        let rows = Vec::from_iter(siblings.iter().map(|row| {
            let mut values = Vec::new();
            if !row.qualifier.is_empty() {
                values.push(Value { label: labels.index(&["type"]), text: &row.qualifier, is_repeated: false });
            }
            collect(row, &mut Vec::new(), false, &mut labels, &mut values);
            values
        }));
        if labels.texts.len() > MAX_LABELS {
            return None;
        }
        let columns = choose_columns(&rows, &labels);
        let all: usize = rows.iter().map(Vec::len).sum();
        let in_columns = rows.iter().flatten().filter(|value| columns.contains(&value.label)).count();
        // Otherwise the elements are sections, which hold tables of their own.
        (columns.len() >= 2 && in_columns * 4 >= all).then_some(Self { labels: labels.texts, columns, rows })
    }

    pub fn cells(&self) -> Vec<Vec<Cell>> {
        let headings = Cell::row(self.columns.iter().map(|label| self.labels[*label].clone()));
        let row = |values: &Vec<Value<'_>>| {
            let text = |label: &usize| values.iter().find(|value| value.label == *label).map_or("", |value| value.text);
            Cell::row(self.columns.iter().map(|label| text(label).to_owned()))
        };
        [headings].into_iter().chain(self.rows.iter().map(row)).collect()
    }

    /// The row's number, the label and the text of each value that has no column.
    pub fn details(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        (1..).zip(&self.rows).flat_map(move |(number, values)| {
            let left_over = values.iter().filter(|value| !self.columns.contains(&value.label));
            left_over.map(move |value| (number, self.labels[value.label].as_str(), value.text))
        })
    }
}

impl<'a> Labels<'a> {
    fn index(&mut self, path: &[&'a str]) -> usize {
        self.by_path.get(path).copied().unwrap_or_else(|| {
            self.by_path.insert(path.to_vec(), self.texts.len());
            self.texts.push(names::label(path, self.glossary));
            self.depths.push(path.len());
            self.texts.len() - 1
        })
    }
}

fn collect<'a>(
    parent: &'a Node,
    path: &mut Vec<&'a str>,
    is_repeated: bool,
    labels: &mut Labels<'a>,
    values: &mut Vec<Value<'a>>,
) {
    for siblings in
        parent.children.chunk_by(|left, right| (&left.name, &left.qualifier) == (&right.name, &right.qualifier))
    {
        let (is_repeated, depth) = (is_repeated || siblings.len() > 1, path.len());
        path.extend([&*siblings[0].qualifier].into_iter().filter(|qualifier| !qualifier.is_empty()));
        path.push(&siblings[0].name);
        for node in siblings {
            if labels.texts.len() > MAX_LABELS {
                break;
            }
            if !node.value.is_empty() {
                values.push(Value { label: labels.index(path), text: &node.value, is_repeated });
            }
            collect(node, path, is_repeated, labels, values);
        }
        path.truncate(depth);
    }
}

/// The labels that no row has twice: first those that most rows have, and the shallowest, as many as fit a line.
fn choose_columns(rows: &[Vec<Value<'_>>], labels: &Labels<'_>) -> Vec<usize> {
    const LONGEST_CELL: usize = 60;
    let mut counts = vec![0; labels.texts.len()];
    let mut widths = Vec::from_iter(labels.texts.iter().map(|label| label.chars().count()));
    let mut repeated = HashSet::new();
    let mut last_row = vec![usize::MAX; labels.texts.len()];
    for (number, value) in
        rows.iter().enumerate().flat_map(|(number, row)| row.iter().map(move |value| (number, value)))
    {
        if value.is_repeated || std::mem::replace(&mut last_row[value.label], number) == number {
            repeated.insert(value.label);
        }
        counts[value.label] += 1;
        widths[value.label] = widths[value.label].max(value.text.chars().count().min(LONGEST_CELL));
    }
    let mut columns = Vec::from_iter((0..counts.len()).filter(|label| !repeated.contains(label)));
    columns.sort_by_key(|label| (std::cmp::Reverse(counts[*label]), labels.depths[*label]));
    let mut width = 0;
    columns.retain(|label| {
        width += widths[*label] + CELL_GAP;
        width <= MAX_START
    });
    columns.truncate(MAX_COLUMNS);
    columns.sort_unstable();
    columns
}
