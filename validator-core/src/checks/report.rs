//! From what the checks learned to the report.

use crate::{
    checks::{context::Check, record::Content},
    retry::feedback,
    spec::Role,
    wire::{Code, Finding, Grounding, Groundings, Report, Severity, Status, Verdict},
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
    let Check { spec, text, settings, nodes, mut findings, .. } = check;
    findings.extend_from_slice(callers);
    let mut errors = findings.iter().filter(|finding| finding.severity == Severity::Error).peekable();
    let verdict = match errors.peek() {
        None => Verdict::Accept,
        Some(_) => {
            if errors.any(|error| error.retryable) {
                Verdict::Retry
            } else {
                Verdict::Review
            }
        }
    };
    let mut grounding = Vec::with_capacity(nodes.len());
    for node in nodes {
        let is_about_record = matches!(node.field.role, Some(Role::Evidence | Role::MissingFields));
        if node.status.is_some() || ((node.has_value() || node.content == Content::Invalid) && !is_about_record) {
            let spans: Vec<_> = node.place().map(|run| text.span(run, settings.offsets)).into_iter().collect();
            let status = match node.status {
                Some(Status::Printed) if node.hits.first().is_some_and(|hit| !hit.is_exact) => Status::Similar,
                status => status.unwrap_or(Status::Unchecked),
            };
            grounding.push((node.pointer, Grounding { status, spans }));
        }
    }
    let feedback = (verdict == Verdict::Retry).then(|| feedback::write(spec, &findings));
    Report { verdict, findings, grounding: Groundings(grounding), feedback }
}
