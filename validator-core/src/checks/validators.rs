//! Failures of a schema's own validators, such as Pydantic's or Zod's. As with a rule, the source decides who is at
//! fault: the document if every value concerned is printed letter for letter, and else the model.

use crate::{
    checks::{
        context::Check,
        operands,
        record::{Content, Node, NodeId},
        score::Judgement,
    },
    wire::{Code, Confidence, Finding, Severity, Span, Status},
};

const NAMED: usize = 8;

/// None for one that says again what the schema's own check has said.
pub fn settle(check: &Check, judged: &[Option<&Judgement>], given: &Finding) -> Option<Finding> {
    if given.rule != Finding::VALIDATOR {
        return Some(Finding {
            spans: given.spans.iter().map(|span| completed(check, span)).collect(),
            ..given.clone()
        });
    }
    // They are written for a whole record.
    if check.settings.partial {
        return None;
    }
    if given.code == Code::SchemaViolation {
        let is_of_form = |own: &&Finding| matches!(own.code, Code::SchemaViolation | Code::InvalidFormat);
        let is_said = check.findings.iter().filter(is_of_form).any(|own| holds(&own.field, &given.field));
        return (!is_said).then(|| given.clone());
    }
    let named = if given.related.is_empty() { std::slice::from_ref(&given.field) } else { &given.related };
    let is_concerned = |id: &NodeId| {
        let node = &check.nodes[*id];
        node.children.is_empty() && named.iter().any(|outer| holds(outer, &node.pointer))
    };
    let values = Vec::from_iter(check.ids().filter(is_concerned));
    let retryable = !is_the_documents_fault(check, judged, &values);
    let shown = &values[..values.len().min(NAMED)];
    let claims = operands::listed(&Vec::from_iter(shown.iter().map(|id| check.claim(*id))));
    let mut message = given.message.clone();
    if !claims.is_empty() {
        message += &format!(" Here {claims}.");
    }
    if !retryable {
        message += " The document prints these very values, so a person must decide which is right.";
    }
    Some(Finding {
        code: if retryable { given.code } else { Code::SourceConflict },
        related: shown.iter().map(|id| check.nodes[*id].pointer.clone()).filter(|it| *it != given.field).collect(),
        spans: shown.iter().filter_map(|id| check.nodes[*id].place()).map(|run| check.span(run)).collect(),
        retryable,
        message,
        ..given.clone()
    })
}

fn completed(check: &Check, span: &Span) -> Span {
    if span.line > 0 {
        return span.clone();
    }
    let (text, unit) = (check.text, check.settings.offsets);
    let bytes = text.byte_at(span.start, unit)..text.byte_at(span.end.max(span.start), unit);
    let line = text.source().as_bytes()[..bytes.start].iter().filter(|byte| **byte == b'\n').count() as u32 + 1;
    Span { line, boxes: check.settings.places.boxes(text.source(), bytes), ..*span }
}

fn is_the_documents_fault(check: &Check, judged: &[Option<&Judgement>], values: &[NodeId]) -> bool {
    let errors = || check.findings.iter().filter(|finding| finding.severity == Severity::Error);
    // A contradiction in the document is itself what makes its values unlikely.
    let has_conflict = errors().any(|error| error.code == Code::SourceConflict);
    let is_likely = |id: &NodeId| judged[*id].is_none_or(|it| it.final_confidence() >= Confidence::UNKNOWN);
    let given = Vec::from_iter(values.iter().map(|id| &check.nodes[*id]).filter(|node| node.content != Content::Null));
    // A validator may have read more values than it names, so any misreading may be the cause.
    !errors().any(|error| error.retryable)
        && (has_conflict || values.iter().all(is_likely))
        && !given.is_empty()
        && given.iter().all(|node| is_copied(check, node))
}

/// Whether `pointer` is at or below `outer`, in which `*` stands for any step.
fn holds(outer: &str, pointer: &str) -> bool {
    let mut steps = pointer.split('/');
    outer.split('/').all(|wanted| steps.next().is_some_and(|step| wanted == "*" || wanted == step))
}

fn is_copied(check: &Check, node: &Node) -> bool {
    let Some(hit) = node.hits.first().filter(|hit| hit.is_exact) else { return false };
    let line = check.text.printed(check.text.line_around(hit.run));
    // A search ignores case and accents, and a validator need not.
    let is_spelt_so =
        !matches!(node.content, Content::Text(text) if !text.split_whitespace().all(|it| line.contains(it)));
    node.status == Some(Status::Printed) && !node.is_faulty && is_spelt_so
}
