//! A record's values as rules and derivations see them.

use chrono::NaiveDate;

use super::{
    context::Check,
    record::{Content, NodeId},
    standing::{Printed, Standing},
};
use crate::{
    read::{
        meaning::{Family, Meaning},
        vocabulary,
    },
    rule::{Evaluation, Operands, Value},
};

impl Check<'_> {
    /// An evaluation in which names are looked up in this value, and in the objects around it.
    pub fn evaluation(&self, id: NodeId) -> Evaluation<'_> {
        let outwards = std::iter::successors(Some(id), |id| (*id > 0).then(|| self.nodes[*id].parent));
        let mut scope: Vec<NodeId> = outwards.filter(|id| !self.nodes[*id].field.properties.is_empty()).collect();
        scope.reverse();
        Evaluation::new(self, scope)
    }

    /// What the source prints for a key that a partial record leaves out. Prose must name it outright.
    pub fn stand_in(&self, id: NodeId) -> Option<&Printed> {
        let field = self.nodes[id].field;
        let is_prose = matches!(field.meaning.and_then(Family::of), Some(Family::ClauseDate))
            || field.meaning == Some(Meaning::Term);
        let is_omitted = self.nodes[id].content == Content::Omitted && !field.is_in_list();
        let printed = is_omitted.then(|| self.printed_for(field).first()).flatten();
        printed.filter(|printed| !is_prose || printed.standing == Standing::Specific)
    }
}

impl Operands for Check<'_> {
    fn child(&self, object: usize, name: &str) -> Option<usize> {
        Check::child(self, object, name)
    }

    fn items(&self, list: usize) -> Option<&[usize]> {
        let node = &self.nodes[list];
        (node.content == Content::List).then_some(&node.children)
    }

    fn value(&self, operand: usize) -> Value {
        match self.nodes[operand].content {
            Content::Number(number) => Value::Number(number),
            Content::Date(date) => Value::Date(date),
            Content::Text(text) => Value::Text(text.into()),
            Content::Bool(value) => Value::Bool(value),
            Content::Object => Value::Bool(true),
            _ => self.stand_in(operand).map_or(Value::Missing, |printed| printed.value.clone()),
        }
    }

    fn places(&self, operand: usize) -> u32 {
        let node = &self.nodes[operand];
        let printed = node
            .hits
            .first()
            .and_then(|hit| hit.number)
            .map(|number| u32::from(number.places).saturating_sub(node.field.minor_units));
        printed.or(node.number().map(|number| number.scale())).unwrap_or(0)
    }

    fn today(&self) -> Option<NaiveDate> {
        self.settings.today
    }

    fn mentions(&self, meaning: Meaning) -> bool {
        vocabulary::phrases(self.text, self.text.all()).any(|phrase| phrase.senses.general.has(meaning))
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
