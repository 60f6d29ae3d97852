//! Checks the examples, right and with faults, under lessons that were learned without them.

use std::collections::BTreeSet;

use super::{Material, Opened, dice::Dice, faults, observe::Seen};
use crate::{
    Spec,
    checks::{self, Check, NodeId, Settings},
    json::{Json, below},
    wire::{Confidence, Failure, Severity},
};

/// So many faults of each field are enough for its threshold, and so many of all fields take a few seconds.
const FAULTS: usize = 240;
const ALL_FAULTS: usize = 3_000;
/// Faults are put into so many items of a list.
const ITEMS: usize = 2;

/// The specs that a document is checked under, beside the original.
pub struct Specs<'s> {
    /// With the settings that were chosen, if there are any.
    pub reset: Option<&'s Spec>,
    pub learned: &'s Spec,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Settled,
    Doubted,
    Refuted,
}

/// What one check made of a value, a null or a list.
#[derive(Clone, Copy)]
pub struct Judged {
    pub outcome: Outcome,
    /// Where a lesson has a say, so that its threshold decides whether this is a doubt.
    confidence: Option<Confidence>,
}

const REFUTED: Judged = Judged { outcome: Outcome::Refuted, confidence: None };

/// What became of one value, null or list under each of the specs.
#[derive(Clone, Copy)]
pub struct Claim {
    /// None for what nothing can be learned of.
    pub subject: Option<usize>,
    /// A null, or a list: both say that the document has no more.
    pub is_null: bool,
    pub original: Outcome,
    pub reset: Outcome,
    pub learned: Outcome,
    pub confidence: Option<Confidence>,
}

impl Claim {
    fn new(subject: Option<usize>, is_null: bool, [original, reset, learned]: [Judged; 3]) -> Self {
        let (original, reset, confidence) = (original.outcome, reset.outcome, learned.confidence);
        Self { subject, is_null, original, reset, learned: learned.outcome, confidence }
    }
}

#[derive(Default)]
pub struct Trial {
    /// The claims of each right record.
    pub records: Vec<Vec<Claim>>,
    pub faults: Vec<Claim>,
}

impl Trial {
    /// The values at the pointers in `suspects` get no faults.
    pub fn add(
        &mut self,
        material: &Material,
        specs: &Specs,
        seen: &[Seen],
        Opened { sample, document }: &Opened,
        suspects: &[&str],
    ) -> Result<(), Failure> {
        let Material { original, subjects, tried, .. } = material;
        let check = sample.check(specs.reset.unwrap_or(original), document)?;
        let of_record = |spec| Ok::<_, Failure>(outcomes(&sample.check(spec, document)?));
        let judged = of_record(original)?.into_iter().zip(outcomes(&check)).zip(of_record(specs.learned)?);
        let claim = |(id, ((original, reset), learned))| {
            Claim::new(subjects.of(&check, id), !check.nodes[id].has_value(), [original, reset, learned])
        };
        self.records.push(judged.enumerate().map(claim).collect());

        let (vouched, mut dice) = (sample.vouched(&check), Dice::new(!sample.hash));
        let is_sound = |id: NodeId| vouched[id] && !suspects.contains(&&*check.nodes[id].pointer);
        let settings = Settings { partial: true, ..sample.settings.clone() };
        let for_each = FAULTS.min(ALL_FAULTS / seen.iter().filter(|seen| seen.documents > 0).count().max(1));
        for (subject, mut ids) in subjects.nodes(&check, is_sound).into_iter().enumerate() {
            let Seen { documents: documents @ 1.., holds, .. } = seen[subject] else { continue };
            dice.keep(&mut ids, ITEMS);
            let mut faults = Vec::from_iter(ids.iter().flat_map(|id| faults::of(&check, *id, holds, &mut dice)));
            dice.keep(&mut faults, for_each.div_ceil(documents.min(tried.len())));
            for fault in faults {
                let (record, (id, value)) = (fault.record(&check), &fault.changes[0]);
                let judge = |spec| {
                    let faulty = checks::examine(spec, document, &record, &settings)?;
                    Ok::<_, Failure>(of_fault(&faulty, &check.nodes[*id].pointer))
                };
                let (before, is_null) = (judge(original)?, matches!(value, Json::Null | Json::Array(_)));
                let reset = specs.reset.map_or(Ok(before), judge)?;
                self.faults.push(Claim::new(Some(subject), is_null, [before, reset, judge(specs.learned)?]));
            }
        }
        Ok(())
    }

    /// Takes one subject's claims from another trial of the same documents.
    pub fn adopt(&mut self, other: &Self, subject: usize) {
        let theirs = other.records.iter().chain([&other.faults]);
        for (own, theirs) in self.records.iter_mut().chain([&mut self.faults]).zip(theirs) {
            own.retain(|claim| claim.subject != Some(subject));
            own.extend(theirs.iter().filter(|claim| claim.subject == Some(subject)));
        }
    }
}

/// For each node. The record itself stands for each error that is about no value.
pub fn outcomes(check: &Check) -> Vec<Judged> {
    let mut outcomes = vec![Judged { outcome: Outcome::Settled, confidence: None }; check.nodes.len()];
    for judgement in &check.judgements {
        let learned = judgement.learned.as_ref().filter(|_| checks::stated_threshold(check, judgement.id).is_none());
        let is_doubted = judgement.final_confidence() < checks::threshold(check, judgement);
        let outcome = if is_doubted { Outcome::Doubted } else { Outcome::Settled };
        outcomes[judgement.id] = Judged { outcome, confidence: learned.map(|learned| learned.confidence) };
    }
    let errors = check.findings.iter().filter(|finding| finding.severity == Severity::Error);
    let mut faulted: BTreeSet<&str> = errors.map(|error| &*error.field).collect();
    for (node, judged) in check.nodes.iter().zip(&mut outcomes) {
        *judged = if faulted.remove(&*node.pointer) { REFUTED } else { *judged };
    }
    outcomes[0] = if faulted.is_empty() { outcomes[0] } else { REFUTED };
    outcomes
}

/// An error counts that names the value, a part of it, or the item that it is in.
fn of_fault(check: &Check, pointer: &str) -> Judged {
    let errors = check.findings.iter().filter(|finding| finding.severity == Severity::Error);
    let mut named = errors.flat_map(|error| error.related.iter().chain([&error.field]));
    let item =
        pointer.rsplit_once('/').map(|(item, _)| item).filter(|item| item.ends_with(|c: char| c.is_ascii_digit()));
    match check.nodes.iter().position(|node| node.pointer == pointer) {
        Some(id) if !named.any(|it| below(it, pointer).is_some() || Some(&**it) == item) => outcomes(check)[id],
        _ => REFUTED,
    }
}
