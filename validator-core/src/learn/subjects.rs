//! The fields that something can be learned of.

use super::{Opened, observe::Seen};
use crate::{
    Spec,
    checks::{Check, Content, NodeId, has_rivals, sort_of},
    spec::{
        Field, Sort,
        lesson::{HOLDINGS, Holds},
    },
    wire::{Failure, Kind},
};

/// So many documents show what a field holds.
const VOTERS: usize = 40;

pub struct Subject {
    pub pointer: String,
    /// Going by the spec.
    holds: Holds,
    pub is_list: bool,
}

pub struct Subjects {
    /// In the order of the spec.
    pub all: Vec<Subject>,
    /// By the id of a field. The shapes of a union may each have the same one.
    by_field: Vec<Option<usize>>,
}

impl Subjects {
    pub fn new(spec: &Spec) -> Self {
        let (mut all, mut by_field) = (Vec::<Subject>::new(), Vec::new());
        for field in &spec.fields {
            let known = all.iter().rposition(|subject| subject.pointer == field.path);
            let new = holds(spec, field).map(|holds| Subject {
                pointer: field.path.clone(),
                holds,
                is_list: field.items.is_some(),
            });
            by_field.push(new.as_ref().map(|_| known.unwrap_or(all.len())));
            all.extend(new.filter(|_| known.is_none()));
        }
        Self { all, by_field }
    }

    pub fn of(&self, check: &Check, id: NodeId) -> Option<usize> {
        let node = &check.nodes[id];
        let is_a_claim = !matches!(node.content, Content::Omitted | Content::Object);
        self.of_field(check, node.field).filter(|_| is_a_claim)
    }

    pub fn of_field(&self, check: &Check, field: &Field) -> Option<usize> {
        self.by_field[field.id].filter(|_| !std::ptr::eq(field, &check.spec.anything))
    }

    /// For each subject, those of a check's nodes that pass the test.
    pub fn nodes(&self, check: &Check, is_wanted: impl Fn(NodeId) -> bool) -> Vec<Vec<NodeId>> {
        let mut nodes = vec![Vec::new(); self.all.len()];
        for id in check.ids().filter(|id| is_wanted(*id)) {
            self.of(check, id).into_iter().for_each(|subject| nodes[subject].push(id));
        }
        nodes
    }

    /// What each holds, going by the examples: a plain string may turn out to hold dates, codes or numbers.
    pub fn holdings(&self, spec: &Spec, tried: &[Opened]) -> Result<Vec<Holds>, Failure> {
        let mut votes = vec![[0; HOLDINGS.len()]; self.all.len()];
        for Opened { sample, document } in tried.iter().take(VOTERS) {
            let check = sample.check(spec, document)?;
            for id in check.ids().filter(|id| !check.nodes[*id].hits.is_empty()) {
                let node = &check.nodes[id];
                let is_a_number =
                    node.field.kind == Kind::Text && node.hits[0].number.is_some_and(|it| it.is_formatted);
                let holds = Holds::Values(if is_a_number { Sort::Number } else { sort_of(node) });
                let list = Some(node.parent).filter(|parent| check.nodes[*parent].content == Content::List);
                for subject in [Some(id), list].into_iter().filter_map(|id| self.of(&check, id?)) {
                    votes[subject]
                        .iter_mut()
                        .zip(HOLDINGS)
                        .for_each(|(count, (_, it))| *count += usize::from(it == holds));
                }
            }
        }
        let elected = |(subject, votes): (&Subject, [usize; HOLDINGS.len()])| {
            let most = votes.into_iter().zip(HOLDINGS).filter(|(count, _)| *count > 0).max_by_key(|(count, _)| *count);
            most.filter(|_| matches!(subject.holds, Holds::Values(_))).map_or(subject.holds, |(_, (_, holds))| holds)
        };
        Ok(self.all.iter().zip(votes).map(elected).collect())
    }

    pub fn unseen(&self, spec: &Spec, tried: &[Opened]) -> Result<Vec<Seen>, Failure> {
        Ok(self
            .holdings(spec, tried)?
            .into_iter()
            .zip(&self.all)
            .map(|(holds, it)| Seen::new(holds, it.is_list))
            .collect())
    }
}

fn holds(spec: &Spec, field: &Field) -> Option<Holds> {
    let of_value = |field: &Field| (has_rivals(field) && !field.may_be_reworded).then(|| Holds::Values(field.sort()));
    match field.items.map(|item| &spec.fields[item]) {
        _ if field.role.is_some() => None,
        Some(item) if !item.holds_one_value() => Some(Holds::Rows),
        Some(item) => of_value(item),
        None if field.kind == Kind::Choice && !field.is_in_list && field.holds_one_value() => Some(Holds::Answers),
        None => has_rivals(field).then(|| Holds::Values(field.sort())),
    }
}
