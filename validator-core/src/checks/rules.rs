//! The spec's own rules. When one fails, the source decides who is at fault: the model, if an operand is misread
//! or a row is missing, and the document if every operand is copied faithfully.

use rust_decimal::Decimal;

use crate::{
    checks::{
        context::Check,
        operands::{self, Purpose},
        record::{Content, NodeId},
    },
    exact::Exact,
    read::{duration::Length, hint::Hint, sign::Sign},
    rule::{Outcome, Rule, Value},
    text::Run,
    wire::{Code, Kind, Severity, Status},
};

pub fn check(check: &mut Check) {
    for id in check.ids() {
        let node = &check.nodes[id];
        if node.has_value() || matches!(node.content, Content::Object | Content::List) {
            node.field.rules.iter().for_each(|rule| apply(check, id, rule));
        }
    }
}

fn apply(check: &mut Check, id: NodeId, rule: &Rule) {
    let Outcome { value: Value::Bool(false), used, gaps } = check.evaluate(id, &rule.check, Purpose::Faulting) else {
        return;
    };
    let is_omitted = |operand: &NodeId| check.nodes[*operand].content == Content::Omitted;
    let is_unknown = |operand: &NodeId| {
        check.nodes[*operand].content == Content::Invalid
            || (is_omitted(operand) && gaps.is_empty() && check.stand_in(*operand, Purpose::Faulting).is_none())
    };
    if used.iter().any(is_unknown) || (!used.is_empty() && used.iter().all(is_omitted)) {
        return;
    }
    let is_models_own = |operand: &NodeId| {
        let node = &check.nodes[*operand];
        let is_in_faulty_list = node.field.is_in_list && check.nodes[check.nodes[node.parent].parent].is_faulty;
        node.is_faulty || is_in_faulty_list || (node.has_value() && node.status != Some(Status::Printed))
    };
    let has_list =
        used.iter().any(|operand| check.nodes[*operand].field.is_in_list && check.nodes[*operand].parent != id);
    let dropped = gaps
        .iter()
        .filter(|_| has_list)
        .find_map(|gap| check.unclaimed_amount(*gap, check.text.all()).next())
        .map(|number| number.run);
    let unsigned = gaps.iter().find_map(|gap| lost_sign(check, &used, *gap));
    // Where some operands stand under their labels, one that does not was probably taken from the wrong place.
    let known = || {
        used.iter().take(8).filter(|operand| {
            check.nodes[**operand].field.meaning.is_some()
                && !check.nodes[**operand].field.is_in_list
                && check.nodes[**operand].place().is_some()
        })
    };
    let unlabelled = known()
        .find(|operand| !check.is_labelled(**operand) || !is_in_own_unit(check, **operand))
        .filter(|_| gaps.is_empty() && known().any(|operand| check.is_labelled(*operand)));
    let is_models_fault = used.is_empty()
        || unlabelled.is_some()
        || used.iter().any(is_models_own)
        || dropped.is_some()
        || unsigned.is_some();
    let retryable = rule.retryable.unwrap_or(is_models_fault);

    let claimed = || used.iter().filter(|operand| !is_omitted(operand));
    let subject = claimed()
        .find(|operand| check.nodes[**operand].is_faulty)
        .or_else(|| claimed().find(|operand| !check.nodes[**operand].field.is_in_list));
    let subject = unsigned.as_ref().or(unlabelled).or(subject).or(claimed().next()).copied().unwrap_or(id);
    let shown = |operand: &NodeId| {
        if is_omitted(operand) {
            format!("{} is {}", check.name(*operand), check.value(*operand, Purpose::Faulting))
        } else {
            check.claim(*operand)
        }
    };
    let values = operands::listed(&used.iter().take(8).map(shown).collect::<Vec<_>>());
    let failed = rule.message.clone().unwrap_or_else(|| format!("The rule `{}` does not hold.", rule.written));
    let remedy = match (dropped, retryable, is_models_fault) {
        (Some(run), ..) => format!(" No item matches {}.", check.cite(run)),
        (None, true, _) if unsigned.is_some() => format!(" Check the sign of {}.", check.name(subject)),
        (None, false, false) => {
            " The document prints these very values, so a person must decide which is right.".into()
        }
        _ => String::new(),
    };
    let message = format!("{failed} Here {}.{remedy}", if values.is_empty() { "there is no value" } else { &values });
    let lists = used
        .iter()
        .filter(|operand| has_list && check.nodes[**operand].field.is_in_list)
        .map(|operand| check.nodes[check.nodes[*operand].parent].parent);
    let related: Vec<NodeId> = lists.take(1).filter(|list| *list > 0).chain(used.iter().copied()).collect();
    let places: Vec<Run> = dropped
        .into_iter()
        .chain([subject].iter().chain(&used).filter_map(|operand| check.nodes[*operand].place()))
        .take(8)
        .collect();

    // A key that is left out is never an error, so the document's own oddity about it is only mentioned.
    let is_about_omitted = !is_models_fault && gaps.is_empty() && used.iter().any(is_omitted);
    let is_warning = rule.severity == Severity::Warning || is_about_omitted;
    // A rule that fails on values copied faithfully is the document's own conflict, unless its author says otherwise.
    let code = if retryable || rule.retryable.is_some() || rule.severity == Severity::Warning {
        rule.code
    } else {
        Code::SourceConflict
    };
    let mut raised = if is_warning {
        check.warn(code, &rule.name, subject, message)
    } else {
        check.raise_without_faulting(code, &rule.name, subject, message)
    };
    raised.related(&related).at(places).finding().retryable &= retryable;
}

/// An operand that is printed without a minus, and whose other sign would close the gap: alone, or with its whole column.
fn lost_sign(check: &Check, used: &[NodeId], gap: Decimal) -> Option<NodeId> {
    let half = gap.over(Decimal::TWO)?.abs();
    let is_open = |id: &NodeId| {
        let node = &check.nodes[*id];
        let may_be_signed = node.field.is_in_list || node.field.path_hints.has(Hint::Reduction);
        may_be_signed
            && node
                .hits
                .first()
                .and_then(|hit| hit.number)
                .is_some_and(|number| number.sign != Sign::Minus || node.number() > Some(Decimal::ZERO))
    };
    let open = || used.iter().copied().filter(is_open);
    let column = |id: NodeId| {
        let place = check.nodes[id].place()?;
        check.document.tables().row_at(check.text.line_of(place))?.1.column_of(place)
    };
    let column_closes = |id: &NodeId| {
        let sum = open()
            .filter(|other| column(*other) == column(*id))
            .try_fold(Decimal::ZERO, |sum, other| sum.plus(check.nodes[other].number()?));
        column(*id).is_some() && sum.is_some_and(|sum| sum.abs() == half)
    };
    open()
        .find(|id| check.nodes[*id].number().is_some_and(|value| value.abs() == half))
        .or_else(|| open().take(12).find(column_closes))
}

/// "Sixty days" are two months, but no term of two months is written so.
fn is_in_own_unit(check: &Check, id: NodeId) -> bool {
    let node = &check.nodes[id];
    let printed = check
        .document
        .durations()
        .iter()
        .filter(|_| node.field.kind == Kind::Months)
        .find(|duration| Some(duration.run) == node.place());
    printed.is_none_or(|duration| matches!(duration.length, Length::Months(_)))
}
