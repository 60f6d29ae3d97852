//! The answers that compete for one field, and the share of the record's own.

use super::{Cues, Weights, cues, learned::Learned};
use crate::{
    checks::{lookup::Naming, record::NodeId},
    text::Run,
    wire::Confidence,
};

/// So many points multiply the odds by e.
pub const POINTS: f32 = 100.0;

/// One value that a field may have.
#[derive(Clone, Copy, Default)]
pub struct Answer {
    pub cues: Cues,
    pub points: i32,
    /// Empty for a null, and for a value that is not printed.
    pub place: Run,
    pub naming: Naming,
    /// For a rival, its number among the field's candidates.
    pub candidate: usize,
}

pub struct Judgement {
    pub id: NodeId,
    /// The record's.
    pub own: Answer,
    /// The likeliest first, once they are weighed.
    pub rivals: Vec<Answer>,
    /// What else a person should look at: a figure or a line that nothing accounts for.
    pub unexplained: Option<Run>,
    /// By the cues alone.
    pub confidence: Confidence,
    /// Where the field has a lesson, and that lesson may decide.
    pub learned: Option<Learned>,
    /// The text gives the field another value so plainly that no number of readings may confirm this one.
    pub is_contested: bool,
}

impl Judgement {
    pub fn new(id: NodeId, own: Answer) -> Self {
        Self {
            id,
            own,
            rivals: Vec::new(),
            unexplained: None,
            confidence: Confidence::UNKNOWN,
            learned: None,
            is_contested: false,
        }
    }

    pub fn of_cues(id: NodeId, cues: Cues) -> Self {
        Self::new(id, Answer { cues, ..Answer::default() })
    }

    pub fn weigh(&mut self, weights: &Weights) {
        self.own.points = weights.points(self.own.cues);
        self.rivals.iter_mut().for_each(|rival| rival.points = weights.points(rival.cues));
        if let Some(best) = (0..self.rivals.len()).rev().max_by_key(|at| self.rivals[*at].points) {
            self.rivals.swap(0, best);
        }
        self.confidence = confidence(self.own.points - self.points_against());
    }

    pub fn final_confidence(&self) -> Confidence {
        self.learned.as_ref().map_or(self.confidence, |learned| learned.confidence)
    }

    /// Makes it a doubt, whatever the cues and lessons say.
    pub fn weaken(&mut self) {
        (self.confidence, self.learned) = (self.final_confidence().min(Confidence::UNKNOWN), None);
    }

    /// Whether a lesson holds the record's answer to be more likely than not.
    pub fn is_favoured(&self) -> bool {
        self.learned.as_ref().is_some_and(|learned| learned.confidence >= Confidence::UNKNOWN)
    }

    pub fn closes_a_sum(&self) -> bool {
        self.own.cues.meets(cues::IN_A_SUM)
    }

    pub fn is_called_outdated(&self) -> bool {
        self.own.cues.meets(cues::OUTDATED)
    }

    pub fn is_unrivalled(&self) -> bool {
        !self.own.cues.meets(cues::A_RIVAL_FITS_AS_WELL)
    }

    /// What the rivals take from the record's value.
    pub fn points_against(&self) -> i32 {
        together(self.rivals.iter().map(|rival| rival.points))
    }
}

/// The points of "any of these answers, or none of them".
pub fn together(answers: impl Iterator<Item = i32>) -> i32 {
    let odds: f32 = answers.map(|points| libm::expf(points as f32 / POINTS)).sum();
    if odds == 0.0 { 0 } else { (libm::logf(1.0 + odds) * POINTS) as i32 }
}

pub fn confidence(points: i32) -> Confidence {
    let share = 1.0 / (1.0 + libm::expf(-points as f32 / POINTS));
    Confidence::new(share.into()).unwrap_or_default().min(Confidence::HIGHEST)
}
