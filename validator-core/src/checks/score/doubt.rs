//! Whatever is neither refuted nor confirmed is a doubt. Its message takes no side.

use super::Judgement;
use crate::{
    checks::{
        context::Check,
        lookup::Standing,
        record::{Content, NodeId},
    },
    wire::{Code, Confidence, Finding, Severity},
};

const SHOWN_RIVALS: usize = 3;
const MOST_REMARKS: usize = 5;
/// A rival with so many points fewer than the best is not worth a look.
const FAR_BEHIND: i32 = 250;
/// Nor is one with no more points than this.
const FAINT: i32 = -400;

/// What the spec's author or the caller says goes before what was learned.
pub fn threshold(check: &Check, judgement: &Judgement) -> Confidence {
    let learned = judgement.learned.as_ref().map(|learned| learned.threshold);
    match check.settings.min_confidence {
        Some(Confidence::NONE) => Confidence::NONE,
        asked => stated_threshold(check, judgement.id).or(asked).or(learned).unwrap_or(Confidence::LIKELY),
    }
}

/// A list's or an object's `x-min-confidence` holds for all within it that has none.
pub fn stated_threshold(check: &Check, id: NodeId) -> Option<Confidence> {
    let mut holders = std::iter::successors(Some(id), |id| (*id > 0).then(|| check.nodes[*id].parent));
    holders.find_map(|id| check.nodes[id].field.min_confidence)
}

/// In the order of the record. A value that has an error needs no doubt.
pub fn doubts(check: &Check, judged: &[Option<&Judgement>]) -> Vec<Finding> {
    let is_doubted = |judgement: &&&Judgement| {
        judgement.final_confidence() < threshold(check, judgement) && !check.nodes[judgement.id].is_faulty
    };
    judged.iter().flatten().filter(is_doubted).map(|judgement| doubt(check, judgement)).collect()
}

/// Nulls that are more likely wrong than right, beside a value that fits. A correction that is sent anyway names them.
pub fn unlikely_nulls(check: &Check, judged: &[Option<&Judgement>]) -> Vec<String> {
    let remark = |judgement: &&Judgement| {
        let node = &check.nodes[judgement.id];
        if node.content != Content::Null || node.is_faulty || judgement.final_confidence() >= Confidence::UNKNOWN {
            return None;
        }
        let rival = &check.candidates(node.field)[judgement.rivals.first()?.candidate];
        let fits = judgement.is_contested || rival.standing >= Standing::General;
        fits.then(|| format!("{}, but {}.", check.claim(judgement.id), check.prints(rival)))
    };
    judged.iter().flatten().filter_map(remark).take(MOST_REMARKS).collect()
}

fn doubt(check: &Check, judgement: &Judgement) -> Finding {
    let (id, node) = (judgement.id, &check.nodes[judgement.id]);
    let best = judgement.rivals.first().map_or(0, |best| best.points);
    let near = judgement.rivals.iter().filter(|rival| rival.points > (best - FAR_BEHIND).max(FAINT));
    let learned = judgement.learned.as_ref().and_then(|learned| learned.rival);
    let near = near.map(|rival| rival.place).filter(|place| Some(*place) != learned);
    let mut others: Vec<_> = learned.into_iter().chain(near).take(SHOWN_RIVALS).collect();
    others.extend(judgement.unexplained.filter(|place| !others.contains(place)));
    let open = match node.content {
        Content::List => format!("The text does not settle whether {} is complete.", check.name(id)),
        _ => format!("{}, which the text does not settle.", check.claim(id)),
    };
    let compare = others.first().map(|other| format!(" Compare {}.", check.cite(*other))).unwrap_or_default();
    Finding {
        code: Code::Unconfirmed,
        rule: "confidence".into(),
        severity: Severity::Doubt,
        retryable: !judgement.is_contested,
        field: node.pointer.clone(),
        related: Vec::new(),
        spans: node.place().into_iter().chain(others).map(|run| check.span(run)).collect(),
        message: open + &compare + if judgement.is_contested { " Readings that agree cannot confirm it." } else { "" },
        candidate: None,
    }
}
