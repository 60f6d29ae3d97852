//! Values that are right without being printed: a due date from the terms, or the tax of two rates together.

use crate::{
    checks::{
        context::Check,
        operands::{self, Purpose},
        record::{Content, NodeId},
        totals::figures,
    },
    rule::{Expression, Outcome, Value},
    wire::Code,
};

pub fn check(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        if node.field.derivations.is_empty() {
            continue;
        }
        if node.has_value() && !check.is_labelled(id) {
            let own = check.value(id, Purpose::Deriving);
            check.nodes[id].is_derivable = node
                .field
                .derivations
                .iter()
                .any(|derivation| derive(check, id, derivation).is_some_and(|(value, _)| value == own));
        } else if node.content == Content::Null {
            left_out(check, id);
        }
    }
    figures::mark_derivable(check);
}

/// The result and its operands, if each of those rests on the document.
fn derive(check: &Check, id: NodeId, derivation: &Expression) -> Option<(Value, Vec<NodeId>)> {
    let Outcome { value, used, .. } = check.evaluate(check.nodes[id].parent, derivation, Purpose::Deriving);
    let is_grounded = |operand: &NodeId| {
        let node = &check.nodes[*operand];
        !node.hits.is_empty() || node.is_derivable || !node.is_looked_up()
    };
    (value != Value::Missing && used.iter().all(is_grounded)).then_some((value, used))
}

fn left_out(check: &mut Check, id: NodeId) {
    let field = check.nodes[id].field;
    let is_wanted =
        |condition| check.evaluate(check.nodes[id].parent, condition, Purpose::Faulting).value == Value::Bool(true);
    if field.derive_when.as_ref().is_some_and(is_wanted)
        && let Some((_, operands)) = field.derivations.iter().find_map(|derivation| derive(check, id, derivation))
    {
        let names: Vec<String> = operands.iter().map(|operand| check.name(*operand)).collect();
        let places: Vec<_> = operands.iter().filter_map(|operand| check.nodes[*operand].place()).collect();
        let message = format!(
            "{}, but it follows from {}. Work it out from what the document says.",
            check.claim(id),
            operands::listed(&names)
        );
        check.raise(Code::DerivableDateMissing, "derived", id, message).related(&operands).at(places);
    }
}
