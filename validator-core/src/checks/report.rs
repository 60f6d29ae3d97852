//! From what the checks learned to the report.

use crate::{
    checks::{
        context::Check,
        correction,
        record::{Content, NodeId},
        score::{self, CUES, Judgement},
        validators,
    },
    json::{below, quoted},
    spec::Role,
    wire::{Code, Confidence, ConfirmedBy, Finding, Grounding, Groundings, Reason, Report, Severity, Status, Verdict},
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
    if let Some(hidden) = check.settings.hidden.as_deref().filter(|hidden| !hidden.is_empty()) {
        let message =
            format!("The file also holds text that a person does not see, which was left out: {}.", quoted(hidden));
        check.warn(Code::HiddenText, "hidden_text", 0, message);
    }
    score::learned::distrust_strange_layout(&mut check);
    let mut judged = vec![None; check.nodes.len()];
    let judgements = std::mem::take(&mut check.judgements);
    judgements.iter().for_each(|judgement| judged[judgement.id] = Some(judgement));
    let doubts = score::doubts(&check, &judged);
    let callers = Vec::from_iter(callers.iter().filter_map(|given| validators::settle(&check, &judged, given)));
    let is_corrected = check.findings.iter().chain(&callers).any(|finding| finding.severity == Severity::Error);
    let remarks = if is_corrected { score::unlikely_nulls(&check, &judged) } else { Vec::new() };
    let mut grounding = Vec::with_capacity(check.nodes.len());
    for id in check.ids() {
        if let Some(found) = ground(&check, id, judged[id]) {
            grounding.push((std::mem::take(&mut check.nodes[id].pointer), found));
        }
    }
    let mut findings = without_echoes(check.findings);
    findings.extend(callers);
    findings.extend(doubts);
    let verdict = Verdict::of(&findings);
    let feedback = (verdict == Verdict::Retry).then(|| correction::write(check.spec, &findings, &remarks));
    let breaks_schema = findings.iter().any(Finding::is_about_form);
    Report { verdict, findings, grounding: Groundings(grounding), feedback, breaks_schema }
}

/// A misread figure also fails each sum that it has a part in. Those errors add nothing, and most name a right value.
fn without_echoes(findings: Vec<Finding>) -> Vec<Finding> {
    let is_echo = |at: usize, sum: &Finding| {
        let is_cause = |other: &Finding| {
            let is_its_figure = other.field == sum.field;
            let is_an_operand = || sum.related.iter().any(|operand| below(&other.field, operand).is_some());
            match other.code {
                _ if other.severity != Severity::Error || !other.retryable => false,
                Code::TotalMismatch => is_its_figure && other.spans == sum.spans,
                // Without a candidate, the sum is further evidence against that operand.
                _ => is_its_figure || (other.candidate.is_some() && is_an_operand()),
            }
        };
        sum.code == Code::TotalMismatch
            && sum.retryable
            && sum.candidate.is_none()
            && findings[..at].iter().any(is_cause)
    };
    let mut echoes = Vec::from_iter(findings.iter().enumerate().map(|(at, finding)| is_echo(at, finding))).into_iter();
    findings.into_iter().filter(|_| echoes.next() == Some(false)).collect()
}

fn ground(check: &Check, id: NodeId, judgement: Option<&Judgement>) -> Option<Grounding> {
    let node = &check.nodes[id];
    let is_about_record = matches!(node.field.role, Some(Role::Evidence | Role::MissingFields));
    let status = match (node.status, node.content) {
        (Some(Status::Printed), _) if node.hits.first().is_some_and(|hit| !hit.is_exact) => Status::Similar,
        (Some(status), _) => status,
        (None, Content::Object | Content::Omitted) => return None,
        _ if is_about_record => return None,
        _ if node.is_denied() => Status::Absent,
        (None, Content::List) if judgement.is_some() => Status::Printed,
        _ => Status::Unchecked,
    };
    // What the scorer does not judge, such as a quote, is either there or not.
    let is_found = matches!(status, Status::Printed | Status::Derived);
    let (confidence, is_confirmed) = match judgement {
        _ if node.is_faulty => (Confidence::NONE, false),
        _ if node.is_ambiguous_date() => (Confidence::UNKNOWN, false),
        Some(judged) => {
            // A threshold of 0 silences doubts, and confirms nothing.
            let asked = Some(score::threshold(check, judged)).filter(|asked| *asked > Confidence::NONE);
            (judged.final_confidence(), judged.final_confidence() >= asked.unwrap_or(Confidence::LIKELY))
        }
        None => (if is_found { Confidence::HIGHEST } else { Confidence::UNKNOWN }, is_found),
    };
    Some(Grounding {
        status,
        spans: node.place().map(|run| check.span(run)).into_iter().collect(),
        confidence,
        confirmed_by: is_confirmed.then_some(ConfirmedBy::Text),
        reasons: judgement.filter(|_| check.settings.explain).map(|judged| reasons(check, judged)).unwrap_or_default(),
    })
}

fn reasons(check: &Check, judgement: &Judgement) -> Vec<Reason> {
    if let Some(learned) = &judgement.learned {
        return learned.reasons.clone();
    }
    let own = judgement.own.cues.iter().map(|cue| (CUES[cue].0, check.settings.weights.0[cue].into()));
    let against = (!judgement.rivals.is_empty()).then(|| ("rivals", -judgement.points_against()));
    own.chain(against)
        .filter(|(_, points)| *points != 0)
        .map(|(cue, points)| Reason { cue: cue.into(), points })
        .collect()
}
