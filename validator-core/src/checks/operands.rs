//! A record's values as rules and derivations see them.

use chrono::NaiveDate;

use crate::{
    checks::{
        context::Check,
        lookup::Printed,
        record::{Content, NodeId},
    },
    read::meaning::{Family, Meaning},
    rule::{self, Expression, Operands, Outcome, Value},
};

impl Check<'_> {
    /// Evaluates with names looked up in this value, and in the objects around it.
    pub fn evaluate(&self, id: NodeId, expression: &Expression, purpose: Purpose) -> Outcome {
        let outwards = std::iter::successors(Some(id), |id| (*id > 0).then(|| self.nodes[*id].parent));
        let mut scope: Vec<NodeId> = outwards.filter(|id| !self.nodes[*id].field.properties.is_empty()).collect();
        scope.reverse();
        rule::evaluate(expression, &Record { check: self, purpose }, scope)
    }

    /// What the source prints for a key that a partial record leaves out.
    pub fn stand_in(&self, id: NodeId, purpose: Purpose) -> Option<&Printed> {
        let field = self.nodes[id].field;
        let is_prose =
            field.meaning.and_then(Family::of) == Some(Family::ClauseDate) || field.meaning == Some(Meaning::Term);
        let is_omitted = self.nodes[id].content == Content::Omitted && !field.is_in_list;
        (is_omitted && (!is_prose || purpose == Purpose::Deriving)).then(|| self.printed_for(field).first())?
    }

    pub fn value(&self, id: NodeId, purpose: Purpose) -> Value {
        match self.nodes[id].content {
            Content::Number(number) => Value::Number(number),
            Content::Date(date) => Value::Date(date),
            Content::Text(text) => Value::Text(text.into()),
            Content::Bool(value) => Value::Bool(value),
            Content::Object => Value::Bool(true),
            _ => self.stand_in(id, purpose).map_or(Value::Missing, |printed| printed.value.clone()),
        }
    }
}

/// A value guessed from prose is good enough to bear a record out, but not to fault it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Deriving,
    Faulting,
}

struct Record<'c> {
    check: &'c Check<'c>,
    purpose: Purpose,
}

impl Operands for Record<'_> {
    fn child(&self, object: usize, name: &str) -> Option<usize> {
        self.check.child(object, name)
    }

    fn previous(&self, item: usize) -> Option<usize> {
        let items = &self.check.nodes[self.check.nodes[item].parent].children;
        items.get(items.binary_search(&item).ok()?.checked_sub(1)?).copied()
    }

    fn items(&self, list: usize) -> Option<&[usize]> {
        let node = &self.check.nodes[list];
        (node.content == Content::List).then_some(&node.children)
    }

    fn value(&self, operand: usize) -> Value {
        self.check.value(operand, self.purpose)
    }

    fn places(&self, operand: usize) -> u32 {
        self.check.nodes[operand].decimals()
    }

    fn today(&self) -> Option<NaiveDate> {
        self.check.settings.today
    }

    fn mentions(&self, meaning: Meaning) -> bool {
        self.check.document.mentions().general.has(meaning)
    }
}

/// "a, b and c", each once.
pub fn listed(names: &[String]) -> String {
    let mut distinct: Vec<&str> = Vec::new();
    for name in names.iter().take(8) {
        distinct.extend((!distinct.contains(&&**name)).then_some(&**name));
    }
    match distinct.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => distinct.concat(),
    }
}
