//! The phrases that messages are built from. Text from a document or a record is always quoted and kept short.

use crate::{
    checks::{
        context::Check,
        lookup::Printed,
        record::{Content, NodeId},
    },
    json::{Json, quoted},
    read::sign,
    rule::Value,
    text::{Run, fold},
};

const LONGEST_QUOTE: usize = 110;

/// One line, with single spaces.
pub fn excerpt(text: &str) -> String {
    let mut short = String::new();
    for word in text.split_whitespace() {
        short.extend((!short.is_empty()).then_some(' '));
        short.extend(word.chars().take(LONGEST_QUOTE));
        if let Some((cut, _)) = short.char_indices().nth(LONGEST_QUOTE) {
            short.replace_range(cut.., "…");
            break;
        }
    }
    quoted(&short)
}

impl Check<'_> {
    /// `line_items[0].amount`.
    pub fn name(&self, id: NodeId) -> String {
        let node = &self.nodes[id];
        let step = node.pointer.rsplit('/').next().unwrap_or_default();
        let is_plain =
            step.len() < 80 && step.chars().all(|c| fold::is_letter_or_digit(c) || matches!(c, '_' | '-' | ' '));
        let step = if is_plain { step.into() } else { excerpt(step) };
        match (id, node.parent) {
            (0, _) => "the record".into(),
            (_, parent) if self.nodes[parent].content == Content::List => format!("{}[{step}]", self.name(parent)),
            (_, 0) => step,
            (_, parent) => format!("{}.{step}", self.name(parent)),
        }
    }

    /// `stated_total is 120.5`.
    pub fn claim(&self, id: NodeId) -> String {
        let node = &self.nodes[id];
        let value = match (node.content, node.json) {
            (Content::Date(date), _) => date.to_string(),
            (_, Json::String(text)) => excerpt(text),
            (_, Json::HugeNumber(_)) => "a number of more than 28 digits".into(),
            (_, Json::Array(items)) if items.is_empty() => "empty".into(),
            (_, json @ (Json::Array(_) | Json::Object(_))) => json.type_name().into(),
            (_, json) => json.to_string(),
        };
        format!("{} is {value}", self.name(id))
    }

    pub fn quote(&self, run: Run) -> String {
        excerpt(&self.text.shown(run))
    }

    /// `line 6 ("Due Date: 21 August 2026")`.
    pub fn cite(&self, run: Run) -> String {
        let line = self.text.line_around(run);
        let near = Run::new(line.from.max(run.from.saturating_sub(24)), line.to.min(run.to + 24).max(run.to));
        format!("line {} ({})", self.text.line_number(run), self.quote(near))
    }

    /// `line 16 prints "1,299.40" under "Total"`.
    pub fn prints(&self, printed: &Printed) -> String {
        let under = if printed.label.is_empty() {
            String::new()
        } else {
            format!(" under {}", self.quote_label(printed.label))
        };
        format!("line {} prints {}{under}", self.text.line_number(printed.run), self.quote(self.in_full(printed)))
    }

    /// A heading is quoted with all of its lines: "weight" alone may head two columns.
    pub fn quote_label(&self, label: Run) -> String {
        let mut columns = self.document.tables().all.iter().flat_map(|table| &table.columns);
        let stack = columns.find(|column| column.heading.last() == Some(&label)).map(|column| &column.heading[..]);
        let lines: Vec<_> = stack.unwrap_or(&[label]).iter().map(|line| self.text.shown(*line)).collect();
        excerpt(&lines.join(" "))
    }

    /// A number with its sign and its scale word, which may be just what the record has lost.
    fn in_full(&self, printed: &Printed) -> Run {
        let mut readings = self.document.numbers().within(printed.run).iter();
        let longest = readings.rfind(|number| number.run.contains(printed.run) && !number.is_less_likely);
        longest
            .filter(|_| matches!(printed.value, Value::Number(_)))
            .map_or(printed.run, |number| sign::with_marks(self.text, number.run, number.sign_as_balance(self.text)))
    }
}
