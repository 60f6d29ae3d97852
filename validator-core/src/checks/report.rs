//! From what the checks learned to the report.

use crate::{
    checks::{context::Check, record::Content},
    retry::feedback,
    spec::Role,
    wire::{Code, Confidence, ConfirmedBy, Finding, Grounding, Groundings, Report, Severity, Status, Verdict},
};

pub fn write(mut check: Check, callers: &[Finding]) -> Report {
    for id in check.ids() {
        let node = &check.nodes[id];
        if !node.field.unenforced.is_empty() && !matches!(node.content, Content::Null | Content::Omitted) {
            let message = format!(
                "{} was not checked against {}, which reread cannot enforce.",
                check.name(id),
                node.field.unenforced.join(", ")
            );
            check.warn(Code::Unchecked, "unenforced", id, message);
            check.nodes[id].status = Some(Status::Unchecked);
        }
    }
    let mut confidences = vec![None; check.nodes.len()];
    for id in check.ids().skip(1) {
        let node = &check.nodes[id];
        let is_open = node.status.is_some_and(|status| status != Status::Unchecked) || node.is_denied();
        if node.field.role.is_some() || !(is_open || node.content == Content::List) {
            continue;
        }
        let confidence = if node.is_faulty { Confidence::NONE } else { Confidence::HIGHEST };
        let asked = check.settings.min_confidence;
        let least = node.field.min_confidence.filter(|_| asked != Some(Confidence::NONE)).or(asked);
        let is_doubted = !node.is_faulty && least.is_some_and(|least| confidence < least);
        confidences[id] = Some((confidence, !node.is_faulty && !is_doubted));
        if is_doubted {
            let (message, place) = (format!("{}, which the text does not settle.", check.claim(id)), node.place());
            let mut raised = check.warn(Code::Unconfirmed, "confidence", id, message);
            (raised.at(place).finding().severity, raised.finding().retryable) = (Severity::Doubt, true);
        }
    }
    let Check { spec, text, settings, nodes, mut findings, .. } = check;
    findings.extend_from_slice(callers);
    let verdict = Verdict::of(&findings);
    let mut grounding = Vec::with_capacity(nodes.len());
    for (node, confidence) in nodes.into_iter().zip(confidences) {
        let is_about_record = matches!(node.field.role, Some(Role::Evidence | Role::MissingFields));
        let has_value = node.has_value() || node.content == Content::Invalid;
        if node.status.is_some() || confidence.is_some() || (has_value && !is_about_record) {
            let spans: Vec<_> = node.place().map(|run| text.span(run, settings.offsets)).into_iter().collect();
            let status = match node.status {
                Some(Status::Printed) if node.hits.first().is_some_and(|hit| !hit.is_exact) => Status::Similar,
                None if node.is_denied() => Status::Absent,
                None if node.content == Content::List => Status::Printed,
                status => status.unwrap_or(Status::Unchecked),
            };
            let (confidence, is_confirmed) = confidence.unwrap_or_default();
            let confirmed_by = is_confirmed.then_some(ConfirmedBy::Text);
            grounding.push((node.pointer, Grounding { status, spans, confidence, confirmed_by, reasons: Vec::new() }));
        }
    }
    let feedback = (verdict == Verdict::Retry).then(|| feedback::write(spec, &findings));
    Report { verdict, findings, grounding: Groundings(grounding), feedback }
}
