//! What is wrong with a spec, where, and what was probably meant.

use crate::{
    json::quoted,
    wire::{Failure, FailureKind},
};

#[derive(Debug)]
pub struct Problem(Box<Failure>);

impl Problem {
    pub fn new(pointer: &str, message: impl Into<String>) -> Self {
        Self(Box::new(Failure { pointer: Some(pointer.into()), ..Failure::new(FailureKind::Spec, message) }))
    }

    pub fn suggest(mut self, suggestion: impl Into<String>) -> Self {
        self.0.suggestion = Some(suggestion.into());
        self
    }

    /// A name that is none of the known ones.
    pub fn unknown(pointer: &str, what: &str, name: &str, known: &mut dyn Iterator<Item = &str>) -> Self {
        let known: Vec<&str> = known.take(1_000).collect();
        Self::new(pointer, format!("there is no {what} {}", quoted(name))).suggest(match nearest(name, &known) {
            Some(near) => format!("did you mean {}?", quoted(near)),
            None => format!("choose from {}", known[..known.len().min(40)].join(", ")),
        })
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        *problem.0
    }
}

/// The known name that is at most a few slips away.
pub fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let scored = known.iter().filter(|_| name.len() < 100).map(|known| (edit_distance(name, known), *known));
    scored
        .min_by_key(|(distance, _)| *distance)
        .filter(|(distance, _)| *distance <= 1 + name.len() / 4)
        .map(|(_, known)| known)
}

fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: Vec<usize> = (0..=a.len()).collect();
    for other in b.bytes().take(100) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, own) in a.bytes().enumerate() {
            let best =
                (diagonal + usize::from(!own.eq_ignore_ascii_case(&other))).min(row[at] + 1).min(row[at + 1] + 1);
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row[a.len()]
}
