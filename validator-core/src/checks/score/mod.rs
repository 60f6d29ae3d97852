//! The scorer: how likely is each value, null and list to be right?
//!
//! A value competes with the document's other candidates for its field, and with "none of these". Each of those
//! answers gets its `cues`, the `weights` turn cues into points, `assignment` makes two fields pay for sharing a
//! place, and the points become a confidence. `refute` and `doubt` then say what follows from it.

mod assignment;
mod cues;
mod doubt;
mod judgement;
pub mod learned;
mod refute;
mod rows;
mod sighting;
pub mod values;
mod weights;

pub use cues::{CUES, Cues};
pub use doubt::{doubts, stated_threshold, threshold, unlikely_nulls};
pub use judgement::{Judgement, POINTS};
pub use refute::keep_sure_candidates;
pub use weights::Weights;

use crate::{
    checks::{context::Check, record::Content, rows::periods},
    wire::SourceKind,
};

/// Judges the values that stand alone, before the sums ask which of them are misplaced.
pub fn single_values(check: &mut Check) {
    let mut judgements = Vec::with_capacity(check.singles.len());
    for id in check.ids().filter(|_| check.spec.source == SourceKind::Text) {
        judgements.extend(values::judge(check, id));
    }
    assignment::share_out(check, &mut judgements);
    for judgement in &mut judgements {
        judgement.weigh(&check.settings.weights);
        if refute::has_twin(check, judgement)
            || periods::is_of_earlier_period(check, judgement.id, judgement.own.naming.run)
        {
            judgement.weaken();
        }
        learned::revise(check, judgement);
        refute::value(check, judgement);
    }
    check.judgements = judgements;
}

/// Judges rows, lists and choices, once the other checks have said what they know of them.
pub fn the_rest(check: &mut Check) {
    if check.spec.source != SourceKind::Text {
        return;
    }
    let mut judgements = rows::judge(check);
    for id in check.ids().filter(|id| check.nodes[*id].field.role.is_none()) {
        judgements.extend(match check.nodes[id].content {
            Content::List | Content::Null if check.nodes[id].field.items.is_some() => cues::list::judge(check, id),
            _ => cues::choice::judge(check, id),
        });
    }
    for judgement in &mut judgements {
        let node = &check.nodes[judgement.id];
        if node.is_suspect || cues::claim::is_turned(node) {
            judgement.own.cues = judgement.own.cues.union(cues::SUSPECTED);
        }
        judgement.weigh(&check.settings.weights);
        learned::revise(check, judgement);
    }
    check.judgements.append(&mut judgements);
}
